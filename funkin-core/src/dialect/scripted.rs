//! What scripts ask of a dialect. Theirs is Psych, whichever dialect their song is in.

use serde_json::{Map, Value};

use super::{Files, psych};
use crate::diagnostic::Report;
use crate::model::{Event, NoteKind};
use crate::time::Millis;

/// The event with a name and two values, with its actions if it is a built-in one.
pub fn event(time: Millis, name: &str, values: [String; 2]) -> Event {
    psych::event::understood(Event::custom(time, name, values))
}

/// The kind of note with a name.
pub fn note_kind(name: &str) -> NoteKind {
    let mut kind = NoteKind { name: name.to_owned(), ..NoteKind::default() };
    psych::chart::apply_type(&mut kind);
    kind
}

/// The settings that a mod declares, each with its default value.
pub fn settings(files: &dyn Files, report: &Report) -> Map<String, Value> {
    psych::manifest::settings(files, report).unwrap_or_default()
}
