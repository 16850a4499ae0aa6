//! A tolerant XML reader on top of `quick-xml`.
//!
//! Haxe's parser, for which mods are written, accepts much that XML forbids: a bare `&` or `<` in
//! a value, attributes without spaces between them, a declaration that is never closed.

mod tree;

pub use self::tree::Tree;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::diagnostic::{Code, Diagnostic, Location};
use crate::limits::{MOST_ENTRIES, bounded};
use crate::text::{Text, leading_number};

/// An opening tag.
#[derive(Debug)]
pub struct Element<'a> {
    text: &'a Text,
    offset: usize,
    /// The bytes between its `<` and its `>` or `/>`, as written.
    length: usize,
    /// How many elements it lies in.
    depth: usize,
    tag: BytesStart<'a>,
}

impl Element<'_> {
    /// Whether it has this name.
    pub fn is(&self, name: &str) -> bool {
        self.tag.name().as_ref() == name.as_bytes()
    }

    /// Where it starts.
    pub fn location(&self) -> Location {
        self.text.locate(self.offset)
    }

    /// An attribute's value. A malformed entity in it is kept as written.
    pub fn get(&self, name: &str) -> Option<String> {
        let attribute = self
            .tag
            .attributes()
            .with_checks(false)
            .flatten()
            .find(|found| found.key.as_ref() == name.as_bytes())?;
        Some(unescape_each(&String::from_utf8_lossy(&attribute.value)))
    }

    /// The number that begins an attribute's value.
    pub fn number(&self, name: &str) -> Option<f32> {
        bounded(leading_number(&self.get(name)?)?)
    }
}

fn unescape_each(raw: &str) -> String {
    let mut parts = raw.split('&');
    let mut value = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (entity, rest) = part.split_at(part.find(';').map_or(0, |end| end + 1));
        let written = format!("&{entity}");
        value.push_str(unescape(&written).as_deref().unwrap_or(&written));
        value.push_str(rest);
    }
    value
}

/// Visits every opening tag, in file order.
///
/// # Errors
/// Points at a tag, comment or root that never ends. The tags before it have been visited.
pub fn elements<'a>(text: &'a Text, mut visit: impl FnMut(Element<'a>)) -> Result<(), Diagnostic> {
    let source = text.as_str();
    let start = after_declarations(source);
    let mut reader = Reader::from_str(&source[start..]);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;
    let (mut count, mut open_root, mut depth) = (0, None, 0_usize);
    loop {
        let offset = start + reader.buffer_position() as usize;
        let (tag, opens) = match reader.read_event() {
            Ok(Event::Start(tag)) => (tag, true),
            Ok(Event::Empty(tag)) => (tag, false),
            Ok(Event::End(tag)) => {
                depth = depth.saturating_sub(1);
                open_root.take_if(|root: &mut Vec<u8>| root.eq_ignore_ascii_case(tag.trim_ascii()));
                continue;
            }
            Ok(Event::Eof) => break,
            Ok(_) => continue,
            Err(error) => {
                let message = format!("{error}; check the quotes and brackets from here on");
                return Err(text
                    .locate(start + reader.error_position() as usize)
                    .error(Code::Syntax, message));
            }
        };
        let length = tag.len();
        let tag = without_leading_space(tag);
        if count == 0 && opens {
            open_root = Some(tag.name().as_ref().to_vec());
        }
        if count == MOST_ENTRIES {
            let message = format!(
                "there are more than {MOST_ENTRIES} elements by here, which is more than can be loaded"
            );
            return Err(text.locate(offset).error(Code::TooLarge, message));
        }
        count += 1;
        visit(Element { text, offset, length, depth, tag });
        depth += usize::from(opens);
    }
    let Some(root) = open_root else { return Ok(()) };
    let message =
        format!("the file ends before </{}>, so it may be cut short", String::from_utf8_lossy(&root));
    Err(text.locate(source.trim_end().len()).error(Code::Syntax, message))
}

/// Haxe allows `< name`, in which quick-xml sees no name.
fn without_leading_space(tag: BytesStart<'_>) -> BytesStart<'_> {
    if !tag.first().is_some_and(u8::is_ascii_whitespace) {
        return tag;
    }
    let content = String::from_utf8_lossy(tag.trim_ascii_start()).into_owned();
    let name_length = content.find(|c: char| c.is_ascii_whitespace()).unwrap_or(content.len());
    BytesStart::from_content(content, name_length)
}

/// The declaration says nothing that matters, and is the part that is most often broken.
fn after_declarations(source: &str) -> usize {
    let mut rest = source;
    loop {
        // quick-xml would skip a byte order mark without counting it in its positions.
        rest = rest.trim_start_matches(|c: char| c != '<');
        match rest.strip_prefix("<?").and_then(|inside| Some((inside, inside.find(['<', '>'])?))) {
            Some((inside, end)) => rest = &inside[end..],
            None => return source.len() - rest.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_haxe_accepts_is_read() {
        let text = Text::new(
            "a.xml",
            "<?xml version=\"1.0\"> & <a n=\"<&\"x='1px'/><a n = \"&amp;&#65;\" x=\"2\"></b>\0",
        );
        let mut seen = Vec::new();
        elements(&text, |element| seen.push((element.get("n").unwrap(), element.number("x").unwrap())))
            .unwrap();
        assert_eq!(seen, [("<&".to_owned(), 1.0), ("&A".to_owned(), 2.0)]);
    }

    #[test]
    fn an_unfinished_tag_is_pointed_at() {
        let error = elements(&Text::new("a.xml", "<a>\n <b x=\"1"), drop).unwrap_err();
        assert_eq!((error.location.line, error.location.column), (Some(2), Some(2)));
    }

    #[test]
    fn a_tag_with_space_before_its_name_ends_where_it_is_written() {
        let text = Text::new("a.xml", "<a><  b n=\"é\">words</b></a>");
        let root = Tree::parse(&text).unwrap();
        let child = &root.children()[0];
        assert_eq!(&text.as_str()[child.span()], "  b n=\"é\"");
        assert_eq!(child.text(), "words");
    }

    #[test]
    fn attributes_are_listed_in_file_order() {
        let text = Text::new("a.xml", "<a y='&amp;' x='2'/>");
        let expected = [("y".to_owned(), "&".to_owned()), ("x".to_owned(), "2".to_owned())];
        assert_eq!(Tree::parse(&text).unwrap().attributes(), expected);
    }
}
