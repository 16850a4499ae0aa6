//! One file of a chart, with its long lists taken out of its text.
//!
//! What is left, the *header*, is short enough to be edited as a [`Document`]. A marker stands in it
//! for each list. Writing the file puts the lists back, with the bytes of every item that has not changed.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use funkin_core::dialect::write::one_line;
use funkin_core::json::to_jsonc;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::Value;

use super::item::Origin;
use crate::document::{Document, json};

/// What a marker starts with, as a string and as that is written. No text field can hold it.
const MARKER: &str = "\u{1}list";
const WRITTEN_MARKER: &str = "\"\\u0001list";

#[derive(Clone, Debug, Default)]
struct List {
    /// With its brackets.
    span: Range<usize>,
    items: Vec<Range<usize>>,
    /// Which items have become notes or events. The others are written back as they are.
    is_taken: Vec<bool>,
}

/// An item to be written.
pub(super) struct Entry {
    /// The place that it had in its list, if it is to stay there.
    pub(super) place: Option<usize>,
    pub(super) time: f64,
    pub(super) text: String,
}

/// The entries of each list that is written anew, in time order.
pub(super) type Entries = BTreeMap<usize, Vec<Entry>>;

#[derive(Clone, Debug)]
pub(super) struct ChartFile {
    pub(super) name: String,
    pub(super) header: Document,
    source: Arc<str>,
    /// The file's own text, if a slip in its syntax had to be mended. It stands until something is changed.
    written: Option<Arc<str>>,
    has_crlf: bool,
    lists: Arc<Vec<List>>,
    /// Those beyond `lists` have been added since, and are empty.
    list_count: usize,
}

/// Where a value lies in a chart.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// It is a list of notes or events, or holds one for each difficulty.
    List,
    Strumline,
    Elsewhere,
}

/// Collects the lists of notes and events. They are known by their keys, in every engine's files.
fn find_lists(value: &ast::Value<'_>, start: usize, place: Place, lists: &mut Vec<List>) {
    let span = |value: &ast::Value<'_>| start + value.range().start..start + value.range().end;
    match value {
        ast::Value::Array(array) if place == Place::List => {
            let items: Vec<_> = array.elements.iter().map(span).collect();
            lists.push(List { span: span(value), is_taken: vec![false; items.len()], items });
        }
        ast::Value::Array(array) => {
            for item in &array.elements {
                find_lists(item, start, place, lists);
            }
        }
        ast::Value::Object(object) => {
            for field in &object.properties {
                let inner = match field.name.as_str() {
                    _ if place == Place::List => Place::List,
                    "events" | "sectionNotes" => Place::List,
                    // Psych's `notes` are its sections, which stay in the header.
                    "notes" if place == Place::Strumline || field.value.as_object().is_some() => Place::List,
                    "strumLines" => Place::Strumline,
                    _ => Place::Elsewhere,
                };
                find_lists(&field.value, start, inner, lists);
            }
        }
        _ => {}
    }
}

impl ChartFile {
    /// Returns `None` if the text is no JSON object.
    pub(super) fn parse(name: &str, written: &str) -> Option<Self> {
        let (jsonc, body) = to_jsonc(written);
        let (text, mut lists) = (jsonc.as_str(), Vec::new());
        find_lists(&json::parse_tree(text, body.clone())?, body.start, Place::Elsewhere, &mut lists);
        let (mut header, mut copied) = (String::new(), 0);
        for (number, list) in lists.iter().enumerate() {
            header += &format!("{}{WRITTEN_MARKER}{number}\"", &text[copied..list.span.start]);
            copied = list.span.end;
        }
        let header = Document::new(header + &text[copied..]);
        (header.is_sound() && !text.contains(WRITTEN_MARKER)).then(|| Self {
            name: name.to_owned(),
            header,
            source: text.into(),
            written: (written != text).then(|| written.into()),
            has_crlf: text.contains('\r'),
            list_count: lists.len(),
            lists: lists.into(),
        })
    }

    /// The list that a value of the header stands for.
    pub(super) fn list_of(value: &Value) -> Option<usize> {
        value.as_str()?.strip_prefix(MARKER)?.parse().ok()
    }

    /// The list at a path of the header.
    pub(super) fn list(&self, path: &str) -> Option<usize> {
        Self::list_of(self.header.get(path))
    }

    /// The marker of a new, empty list.
    pub(super) fn new_list(&mut self) -> Value {
        self.list_count += 1;
        format!("{MARKER}{}", self.list_count - 1).into()
    }

    /// Sets aside the lists that a copy of this file has made, so that no later list is taken for one of them.
    pub(super) fn reserve_lists_of(&mut self, copy: &Self) {
        self.list_count = self.list_count.max(copy.list_count);
    }

    /// The list at a path of the header, which is made if there is none.
    pub(super) fn make_list(&mut self, path: &str) -> usize {
        self.list(path).unwrap_or_else(|| {
            let marker = self.new_list();
            self.header.set(path, &marker);
            self.list_count - 1
        })
    }

    /// Offers each item of a list to `take`, which says whether it has made notes or events of it.
    pub(super) fn take_items(&mut self, list: usize, mut take: impl FnMut(&Value, Origin) -> bool) {
        let Some(List { items, is_taken, .. }) = Arc::make_mut(&mut self.lists).get_mut(list) else { return };
        for (place, span) in items.iter().enumerate() {
            let text = &self.source[span.clone()];
            is_taken[place] =
                take(&json::parse_value(text), Origin { text: Some(text.into()), home: Some((list, place)) });
        }
    }

    /// Its text. A list that is not among the `entries` has just the items that were never taken.
    pub(super) fn text(&self, entries: &Entries) -> String {
        let text = self.fill(|number, indent| {
            let entries = entries.get(&number).map_or(&[][..], Vec::as_slice);
            self.list_text(self.lists.get(number).unwrap_or(&List::default()), entries, indent)
        });
        self.written.as_deref().filter(|_| *self.source == text).map_or(text, str::to_owned)
    }

    /// Its text with nothing in any list but the `entries`.
    pub(super) fn outline(&self, entries: &Entries) -> String {
        self.fill(|number, _| {
            let texts = entries.get(&number).into_iter().flatten().map(|entry| entry.text.as_str());
            format!("[{}]", texts.collect::<Vec<_>>().join(", "))
        })
    }

    fn fill(&self, list_text: impl Fn(usize, Option<&str>) -> String) -> String {
        let mut parts = self.header.text().split(WRITTEN_MARKER);
        let mut before = parts.next().unwrap_or_default();
        let mut text = before.to_owned();
        for part in parts {
            let (number, after) = part.split_once('"').unwrap_or((part, ""));
            let line = before.rsplit_once('\n').map(|(_, line)| line);
            let indent = line.map(|line| &line[..line.len() - line.trim_start().len()]);
            text += &list_text(number.parse().unwrap_or(usize::MAX), indent);
            text += after;
            before = after;
        }
        text
    }

    /// Items that stay keep their order, and each of the others goes before the first later one.
    fn list_text(&self, list: &List, entries: &[Entry], indent: Option<&str>) -> String {
        let mut staying = vec![None; list.items.len()];
        let mut arriving = Vec::new();
        for entry in entries {
            match entry.place.and_then(|place| staying.get_mut(place)) {
                Some(slot @ None) => *slot = Some(entry),
                _ => arriving.push(entry),
            }
        }
        let mut arriving = arriving.into_iter().peekable();
        let mut items: Vec<(Option<usize>, &str)> = Vec::new();
        for (place, entry) in staying.into_iter().enumerate() {
            if let Some(entry) = entry {
                while let Some(earlier) = arriving.next_if(|new| new.time < entry.time) {
                    items.push((None, &earlier.text));
                }
                items.push((Some(place), &entry.text));
            } else if !list.is_taken[place] {
                items.push((Some(place), &self.source[list.items[place].clone()]));
            }
        }
        items.extend(arriving.map(|entry| (None, entry.text.as_str())));
        self.join(list, &items, indent)
    }

    /// Lays items out as the list's first two were. Neighbours keep what stood between them.
    fn join(&self, list: &List, items: &[(Option<usize>, &str)], indent: Option<&str>) -> String {
        if items.is_empty() {
            let was_empty = list.items.is_empty() && !list.span.is_empty();
            return if was_empty { &self.source[list.span.clone()] } else { "[]" }.to_owned();
        }
        let gap_after =
            |place: usize| Some(&self.source[list.items[place].end..list.items.get(place + 1)?.start]);
        let newline = if self.has_crlf { "\r\n" } else { "\n" };
        let (open, close) = match (list.items.first(), list.items.last(), indent) {
            (Some(first), Some(last), _) => (
                self.source[list.span.start..first.start].to_owned(),
                self.source[last.end..list.span.end].to_owned(),
            ),
            (.., Some(indent)) => {
                let step = if indent.contains('\t') { "\t" } else { "  " };
                (format!("[{newline}{indent}{step}"), format!("{newline}{indent}]"))
            }
            _ => ("[".to_owned(), "]".to_owned()),
        };
        let first_gap = list.items.first().and_then(|_| gap_after(0)).filter(|gap| gap.trim() == ",");
        let usual_gap =
            first_gap.map_or_else(|| format!(",{}", &open[open.trim_end().len()..]), str::to_owned);

        let mut text = open;
        for (number, &(place, item)) in items.iter().enumerate() {
            text += item;
            let Some(&(next, _)) = items.get(number + 1) else { break };
            let keeps = |&(place, gap): &(usize, &str)| next == Some(place + 1) || gap.contains('/');
            let own = place.and_then(|place| Some((place, gap_after(place)?))).filter(keeps);
            text += own.map_or(&usual_gap, |(_, gap)| gap);
        }
        text + &close
    }
}

/// A field of a note or of an event.
pub(super) struct Field {
    pub(super) key: &'static str,
    pub(super) value: Value,
    /// It is not what the item's text says.
    pub(super) differs: bool,
}

/// An object's text with the fields that differ set. A new object has just those.
pub(super) fn object_text(written: Option<&str>, fields: &[Field]) -> String {
    let changed: Vec<_> = fields.iter().filter(|field| field.differs).collect();
    match written {
        Some(text) if changed.is_empty() => text.to_owned(),
        Some(text) => {
            let mut document = Document::new(text.to_owned());
            for Field { key, value, .. } in changed {
                if value.is_null() { document.remove(key) } else { document.set(key, value) }
            }
            document.text().to_owned()
        }
        None => {
            let present = changed.into_iter().filter(|field| !field.value.is_null());
            let fields: Vec<_> =
                present.map(|field| format!("\"{}\": {}", field.key, one_line(&field.value))).collect();
            format!("{{{}}}", fields.join(", "))
        }
    }
}
