//! A value in a document, not yet read.

use std::fmt;
use std::ops::ControlFlow;

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Document, FromJson, Object};
use crate::diagnostic::{Code, Diagnostic, Location, Report};
use crate::limits::{MOST_ENTRIES, bounded};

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

    /// Gives up on the whole file: no more items are visited, and [`Document::read`] fails.
    pub fn refuse(self, fault: Diagnostic) {
        self.report().add(self.document.refusal.get_or_init(|| fault).clone());
    }

    /// Gives up on the whole file, because this is one more than the `most` of `what` it may have.
    pub(crate) fn refuse_beyond(self, most: usize, what: &str) {
        let message = format!("there are more than {most} {what} by here, which is more than can be loaded");
        self.refuse(self.location().error(Code::TooLarge, message));
    }

    /// Reports that this is not the `expected` kind of value.
    pub fn expected(self, expected: &str) {
        self.report().add(self.mismatch(expected));
    }

    /// The error that this is not the `expected` kind of value.
    pub fn mismatch(self, expected: &str) -> Diagnostic {
        const MOST_QUOTED: usize = 30;
        let found = match self.raw {
            raw if raw.parse::<f64>().is_ok_and(|number| bounded(number).is_none()) => "a number this large",
            _ if self.is_object() => "an object",
            raw if raw.len() <= MOST_QUOTED => raw,
            _ if self.is_array() => "this list",
            _ => "this value",
        };
        let subject = if self.key.is_empty() { "the file".to_owned() } else { format!("\"{}\"", self.key) };
        self.location().error(Code::BadValue, format!("{subject} needs {expected} here, not {found}"))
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

    /// Its value, or nothing if it is `null`, an editor's blank box or, with a report, of another type.
    pub fn read<T: FromJson>(self) -> Option<T> {
        let value = self.peek();
        if value.is_none() && !self.is_null() && self.raw != "\"\"" {
            self.expected(T::EXPECTED);
        }
        value
    }

    /// Its value if it has that type. Unlike [`read`](Self::read), this reports nothing.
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

    fn visit(self, mut visit: impl FnMut(Node<'a>) -> ControlFlow<()>) {
        if self.is_array() {
            let items = Items(|raw| match self.document.refusal.get() {
                Some(_) => ControlFlow::Break(()),
                None => visit(self.child(raw)),
            });
            // The syntax is sound, so this fails only by stopping before the list's end.
            let _ = serde_json::Deserializer::from_str(self.raw).deserialize_seq(items);
        } else if !self.is_null() {
            self.expected("a list");
        }
    }

    /// Visits the items of a list without holding them all. The caller limits what it keeps.
    pub fn for_each(self, mut visit: impl FnMut(Node<'a>)) {
        self.visit(|item| {
            visit(item);
            ControlFlow::Continue(())
        });
    }

    /// The items of a list inside an entry, such as an event's parameters. The first `included`
    /// are part of that entry, and only the rest count towards the file's [`MOST_ENTRIES`].
    pub(crate) fn items_of_entry(self, included: usize) -> Vec<Node<'a>> {
        let left = self.document.allowance.get();
        self.document.allowance.set(left.saturating_add(included));
        let items = self.items();
        self.document.allowance.set(self.document.allowance.get().min(left));
        items
    }

    /// The items of a list. They count towards the file's [`MOST_ENTRIES`].
    pub fn items(self) -> Vec<Node<'a>> {
        let mut items = Vec::new();
        self.for_each(|item| match self.document.allowance.get().checked_sub(1) {
            Some(left) => {
                self.document.allowance.set(left);
                items.push(item);
            }
            None => {
                item.refuse_beyond(MOST_ENTRIES, "entries in the file's lists");
                items.clear();
            }
        });
        items
    }

    /// The first `N` items of a list, those that are absent or `null` as nothing.
    pub fn tuple<const N: usize>(self) -> [Option<Node<'a>>; N] {
        let mut items = [None; N];
        let mut slots = items.iter_mut();
        self.visit(|item| match slots.next() {
            Some(slot) => {
                *slot = (!item.is_null()).then_some(item);
                ControlFlow::Continue(())
            }
            None => ControlFlow::Break(()),
        });
        items
    }
}

struct Items<F>(F);

impl<'a, F: FnMut(&'a RawValue) -> ControlFlow<()>> Visitor<'a> for Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items.next_element()?.is_some_and(|item| (self.0)(item).is_continue()) {}
        Ok(())
    }
}
