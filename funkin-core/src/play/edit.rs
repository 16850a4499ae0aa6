//! What plugins change about single notes.

use crate::model::{Look, Note, NoteKindId};
use crate::time::Millis;

/// One note as it is played, which is as the chart has it until a plugin edits it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NoteEdit {
    /// The note.
    pub note: Note,
    /// What the steps of its hold do.
    pub hold_kind: NoteKindId,
    /// How its head looks.
    pub head: Look,
    /// How its hold looks.
    pub hold: Look,
    /// It is neither seen nor played.
    pub removed: bool,
}

impl From<Note> for NoteEdit {
    fn from(note: Note) -> Self {
        Self { note, hold_kind: note.kind, head: Look::PLAIN, hold: Look::PLAIN, removed: false }
    }
}

/// The steps at which a hold pulses.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HoldSteps {
    /// When the first is due.
    pub first: Millis,
    /// The time between two.
    pub length: Millis,
    /// How many there are.
    pub count: u32,
}
