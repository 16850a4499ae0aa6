//! Editing XML in place: the root's attributes, its elements, and theirs.

use std::ops::Range;

use funkin_core::text::Text;
use funkin_core::xml::Tree;
use serde_json::Value;

use super::edit::Edit;

fn value(element: &Tree<'_>) -> Value {
    let children: Value = element.children().iter().map(value).collect();
    let attributes = element.attributes().into_iter().map(|(name, text)| (name, text.into()));
    attributes.chain([("tag".to_owned(), element.name().into()), ("children".to_owned(), children)]).collect()
}

pub(super) fn read(text: &str) -> Option<Value> {
    Some(value(&Tree::parse(&Text::new("", text)).ok()?))
}

fn written(value: &Value) -> String {
    let escape = |letter: char| {
        if "&<>\"'".contains(letter) { format!("&#{};", u32::from(letter)) } else { letter.into() }
    };
    value.as_str().map_or_else(|| value.to_string(), |text| text.chars().map(escape).collect())
}

/// Where an attribute lies in a tag, and where its value does.
fn attribute(text: &str, tag: Range<usize>, name: &str) -> Option<(Range<usize>, Range<usize>)> {
    let mut at = tag.start;
    loop {
        let open = at + text.get(at..tag.end)?.find(['"', '\''])?;
        let close = open + 1 + text[open + 1..tag.end].find(&text[open..=open])?;
        let before = text[at..open].trim_end().strip_suffix('=')?.trim_end();
        if before.rsplit(char::is_whitespace).next() == Some(name) {
            return Some((
                at + before[..before.len() - name.len()].trim_end().len()..close + 1,
                open + 1..close,
            ));
        }
        at = close + 1;
    }
}

/// Where each of the root's elements lies, with all that is in it.
fn extents(text: &str, root: &Tree<'_>) -> Option<(Vec<Range<usize>>, usize)> {
    let end = text.rfind("</").filter(|&end| end >= root.span().end)?;
    let starts = root.children().iter().map(|child| child.span().start - 1);
    let extent = |((child, start), next): ((&Tree<'_>, usize), usize)| {
        let is_empty = text[child.span().end..].starts_with("/>");
        let closer = || start + text[start..next].rfind("</").unwrap_or(0);
        let last = if is_empty { child.span().end } else { closer() };
        Some(start..last + text[last..].find('>')? + 1)
    };
    let nexts = starts.clone().skip(1).chain([end]);
    Some((root.children().iter().zip(starts).zip(nexts).map(extent).collect::<Option<_>>()?, end))
}

pub(super) fn edit(text: &str, steps: &[&str], edit: Edit<'_>) -> Option<String> {
    let source = Text::new("", text);
    let root = Tree::parse(&source).ok()?;
    let spliced = |range: Range<usize>, new: &str| {
        Some([text.get(..range.start)?, new, text.get(range.end..)?].concat())
    };
    let (element, name) = match steps {
        [name] => (&root, name),
        ["children", place, name] => (root.children().get(place.parse::<usize>().ok()?)?, name),
        ["children", place] => {
            let ((extents, end), place) = (extents(text, &root)?, place.parse::<usize>().ok()?);
            let newline = if text.contains('\r') { "\r\n" } else { "\n" };
            let (own, next) = (extents.get(place).cloned(), extents.get(place + 1).cloned());
            return match edit {
                Edit::Insert(item) => {
                    let fields = item.as_object()?.iter().filter(|(name, _)| *name != "tag");
                    let attributes: String =
                        fields.map(|(name, value)| format!(" {name}=\"{}\"", written(value))).collect();
                    let at = text[..own.map_or(end, |own| own.start)].trim_end().len();
                    spliced(at..at, &format!("{newline}\t<{}{attributes}/>", item["tag"].as_str()?))
                }
                Edit::Remove => own.and_then(|own| spliced(text[..own.start].trim_end().len()..own.end, "")),
                Edit::Swap => {
                    let (own, next) = own.zip(next)?;
                    spliced(
                        own.start..next.end,
                        &[&text[next.clone()], text.get(own.end..next.start)?, &text[own.clone()]].concat(),
                    )
                }
                Edit::Duplicate => {
                    let own = own?;
                    spliced(own.end..own.end, &text[text[..own.start].trim_end().len()..own.end])
                }
                Edit::Set(_) => None,
            };
        }
        _ => return None,
    };
    match (edit, attribute(text, element.span(), name)) {
        (Edit::Set(value), Some((_, own))) => spliced(own, &written(value)),
        (Edit::Set(value), None) => {
            let end = text.get(..element.span().end)?.trim_end().len();
            spliced(end..end, &format!(" {name}=\"{}\"", written(value)))
        }
        (Edit::Remove, Some((whole, _))) => spliced(whole, ""),
        _ => None,
    }
}
