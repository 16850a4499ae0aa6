//! A note that is on or near the screen.

use super::hold::Hold;
use crate::model::{Look, Note, NoteKindId};
use crate::time::Millis;

/// What has become of a note's head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteState {
    /// Nothing yet.
    Waiting,
    /// It was hit, and is gone.
    Hit,
    /// It was hit so badly that it scrolls on.
    Fumbled,
    /// It went by.
    Passed,
}

/// A note that is on or near the screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LiveNote {
    /// The note.
    pub note: Note,
    /// What has become of its head.
    pub state: NoteState,
    pub(super) hold: Hold,
    pub(super) hold_kind: NoteKindId,
    /// Of its head and its hold, unless both are plain.
    pub(super) looks: Option<Box<[Look; 2]>>,
}

impl LiveNote {
    /// The note as the steps of its hold are announced, whose kind may be another.
    pub fn held_note(&self) -> Note {
        let mut note = self.note;
        note.kind = self.hold_kind;
        note
    }

    /// How its head and its hold look.
    pub fn looks(&self) -> &[Look; 2] {
        self.looks.as_deref().unwrap_or(&[Look::PLAIN; 2])
    }

    /// How many steps of its hold are still to be played.
    pub fn steps_left(&self) -> u32 {
        if self.hold.is_over() { 0 } else { self.hold.steps().count }
    }

    /// Whether its hold is being held.
    pub fn is_held(&self) -> bool {
        self.hold.is_held()
    }

    /// Whether its hold can no longer be played.
    pub fn is_dropped(&self) -> bool {
        self.hold.is_dropped()
    }

    /// The time from which its hold is still to be seen, unless it is being held.
    pub fn hold_start(&self) -> Millis {
        self.hold.used_up_to()
    }
}
