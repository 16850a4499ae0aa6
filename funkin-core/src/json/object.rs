//! An object's fields, and which of them were read.

use std::cell::RefCell;
use std::fmt;

use hashbrown::HashMap;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{FromJson, Node};
use crate::diagnostic::{Code, Diagnostic, Location, suggestion};
use crate::limits::MOST_ENTRIES;

/// The fields of an object. `null` counts as absent, and of repeated keys the last wins.
#[derive(Clone, Debug)]
pub struct Object<'a> {
    node: Node<'a>,
    fields: Vec<(&'a RawValue, &'a RawValue)>,
    asked: RefCell<Vec<&'static str>>,
}

/// A key as written, without its quotes.
fn spelling(key: &RawValue) -> &str {
    let quoted = key.get();
    &quoted[1..quoted.len() - 1]
}

impl<'a> Object<'a> {
    pub(super) fn new(node: Node<'a>) -> Self {
        let mut fields = Vec::new();
        if node.is_object() {
            // The syntax is sound, so this fails only by stopping before the object's end.
            let _ = serde_json::Deserializer::from_str(node.raw()).deserialize_map(Fields(&mut fields));
        }
        if let Some(&(key, _)) = fields.get(MOST_ENTRIES) {
            node.child(key).refuse_beyond(MOST_ENTRIES, "fields in this object");
            fields.clear();
        }
        Self { node, fields, asked: RefCell::default() }
    }

    /// The object as a value.
    pub fn node(&self) -> Node<'a> {
        self.node
    }

    /// A field.
    pub fn field(&self, key: &'static str) -> Option<Node<'a>> {
        self.asked.borrow_mut().push(key);
        self.entry(key)
    }

    /// A field whose key is data. [`finish`](Self::finish) does not count it as read.
    pub fn entry(&self, key: &str) -> Option<Node<'a>> {
        // Python's writer escapes every letter outside ASCII.
        let is_escaped =
            |written| !key.is_ascii() && self.node.child(written).peek::<String>().as_deref() == Some(key);
        let &(key, value) =
            self.fields.iter().rfind(|(written, _)| spelling(written) == key || is_escaped(written))?;
        let node = self.node.child(value).named(spelling(key));
        (!node.is_null()).then_some(node)
    }

    /// Every field with its key, in file order.
    pub fn entries(&self) -> impl Iterator<Item = (String, Node<'a>)> {
        let mut last: HashMap<_, _> =
            self.fields.iter().map(|&(key, value)| (spelling(key), value)).collect();
        self.fields.iter().filter_map(move |&(key, _)| {
            let node = self.node.child(last.remove(spelling(key))?).named(spelling(key));
            self.node.child(key).peek().filter(|_| !node.is_null()).map(|key| (key, node))
        })
    }

    /// Whether a field is there.
    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    /// Whether any of some fields is there.
    pub(crate) fn has_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.has(key))
    }

    /// A field's value.
    pub fn get<T: FromJson>(&self, key: &'static str) -> Option<T> {
        self.field(key)?.read()
    }

    /// A field's value, or `default`.
    pub fn or<T: FromJson>(&self, key: &'static str, default: T) -> T {
        self.get(key).unwrap_or(default)
    }

    /// A field's text, unless it is blank.
    pub fn text(&self, key: &'static str) -> Option<String> {
        self.get::<String>(key).filter(|text| !text.trim().is_empty())
    }

    /// A field that is an object; an empty one if it is absent.
    pub fn object(&self, key: &'static str) -> Self {
        self.field(key).map_or_else(|| self.empty(), Node::object)
    }

    /// An object without fields, in this one's place.
    pub(crate) fn empty(&self) -> Self {
        Self { node: self.node, fields: Vec::new(), asked: RefCell::default() }
    }

    /// The items of a field that is a list; none if it is absent.
    pub fn items(&self, key: &'static str) -> Vec<Node<'a>> {
        self.field(key).map(Node::items).unwrap_or_default()
    }

    /// Where a field is or, if it is absent, the object.
    pub fn location(&self, key: &str) -> Location {
        self.entry(key).unwrap_or(self.node).location()
    }

    /// The error for a field that must be there, and is absent or blank.
    pub fn missing(&self, key: &str, purpose: &str) -> Diagnostic {
        self.location(key)
            .error(Code::MissingField, format!("\"{key}\" is missing or empty; it gives {purpose}"))
    }

    /// Warns of each field that was not asked for and is not among the `hints`, which are the
    /// fields that editors write and that mean nothing in play.
    pub fn finish(&self, hints: &[&str]) {
        let asked = self.asked.borrow();
        for &(key, value) in &self.fields {
            let name = spelling(key);
            if !name.is_empty() && value.get() != "null" && !asked.contains(&name) && !hints.contains(&name) {
                let hint = suggestion(name, asked.iter().copied());
                self.node
                    .child(key)
                    .warn(Code::UnknownField, format!("the field \"{name}\" has no effect here{hint}"));
            }
        }
    }
}

struct Fields<'a, 'f>(&'f mut Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Visitor<'a> for Fields<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        self.0.extend(std::iter::from_fn(|| map.next_entry().ok()?).take(MOST_ENTRIES + 1));
        Ok(())
    }
}
