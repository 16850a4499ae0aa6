//! A value in a document, not yet read.

use std::fmt;

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Document, FromJson, Object};
use crate::diagnostic::{Code, Location, Report};

/// A value and its place. Reading it as the wrong type reports that and gives nothing.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    document: &'a Document<'a>,
    raw: &'a str,
    /// The field that it is, or lies in.
    key: &'a str,
}

impl<'a> Node<'a> {
    pub(super) fn new(document: &'a Document<'a>, raw: &'a str) -> Self {
        Self { document, raw, key: "" }
    }

    pub(super) fn child(self, raw: &'a RawValue) -> Self {
        Self { raw: raw.get(), ..self }
    }

    pub(super) fn named(self, key: &'a str) -> Self {
        Self { key, ..self }
    }

    /// Its JSON text.
    pub fn raw(self) -> &'a str {
        self.raw
    }

    /// Where it starts.
    pub fn location(self) -> Location {
        self.document.locate(self.raw.as_ptr().addr() - self.document.json().as_ptr().addr())
    }

    /// Where its document's faults go.
    pub fn report(self) -> &'a Report {
        &self.document.report
    }

    /// Reports an error here.
    pub fn error(self, code: Code, message: impl Into<String>) {
        self.report().add(self.location().error(code, message));
    }

    /// Reports a warning here.
    pub fn warn(self, code: Code, message: impl Into<String>) {
        self.report().add(self.location().warning(code, message));
    }

    /// Reports that this is not the `expected` kind of value.
    pub fn expected(self, expected: &str) {
        const MOST_QUOTED: usize = 30;
        let found = match self.raw {
            _ if self.is_object() => "an object",
            raw if raw.len() <= MOST_QUOTED => raw,
            _ if self.is_array() => "this list",
            _ => "this value",
        };
        let subject = if self.key.is_empty() { "the file".to_owned() } else { format!("\"{}\"", self.key) };
        self.error(Code::BadValue, format!("{subject} needs {expected} here, not {found}"));
    }

    /// Whether it is `null`.
    pub fn is_null(self) -> bool {
        self.raw == "null"
    }

    /// Whether it is an object.
    pub fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    /// Whether it is a list.
    pub fn is_array(self) -> bool {
        self.raw.starts_with('[')
    }

    /// Whether it is a string.
    pub fn is_string(self) -> bool {
        self.raw.starts_with('"')
    }

    /// Its value, or nothing if it is `null` or, with a report, of another type.
    pub fn read<T: FromJson>(self) -> Option<T> {
        let value = self.peek();
        if value.is_none() && !self.is_null() {
            self.expected(T::EXPECTED);
        }
        value
    }

    /// Its value if it has that type, without a word otherwise.
    pub fn peek<T: FromJson>(self) -> Option<T> {
        if self.is_null() { None } else { T::from_json(self) }
    }

    /// Its fields; none, with a report, if it is not an object.
    pub fn object(self) -> Object<'a> {
        if !self.is_object() && !self.is_null() {
            self.expected("an object");
        }
        Object::new(self)
    }

    /// Visits the items of a list without holding them all.
    pub fn for_each(self, mut visit: impl FnMut(Node<'a>)) {
        let items = Items(|raw| visit(self.child(raw)));
        if !self.is_null() && serde_json::Deserializer::from_str(self.raw).deserialize_seq(items).is_err() {
            self.expected("a list");
        }
    }

    /// The items of a list.
    pub fn items(self) -> Vec<Node<'a>> {
        let mut items = Vec::new();
        self.for_each(|item| items.push(item));
        items
    }

    /// The first `N` items of a list, those that are absent or `null` as nothing.
    pub fn tuple<const N: usize>(self) -> [Option<Node<'a>>; N] {
        let mut items = [None; N];
        let mut slots = items.iter_mut();
        self.for_each(|item| {
            if let Some(slot) = slots.next() {
                *slot = Some(item).filter(|item| !item.is_null());
            }
        });
        items
    }
}

struct Items<F>(F);

impl<'a, F: FnMut(&'a RawValue)> Visitor<'a> for Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            (self.0)(item);
        }
        Ok(())
    }
}
