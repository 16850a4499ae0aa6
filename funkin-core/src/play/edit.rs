//! What plugins change about single notes.

use crate::color::Color;
use crate::geometry::Vec2;
use crate::model::{Note, NoteKindId};
use crate::time::Millis;

/// How a note's head or hold differs from the others of its lane.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// Whether it is drawn.
    pub visible: bool,
    /// Multiplies its opacity.
    pub alpha: f32,
    /// Multiplies its colours.
    pub tint: Color,
    /// Moves it.
    pub shift: Vec2,
    /// Turns a head, in degrees clockwise.
    pub angle: f32,
    /// Multiplies its size.
    pub scale: Vec2,
    /// Multiplies how fast it scrolls.
    pub speed: f32,
    /// It moves across with its receptor. Otherwise it keeps to where that started.
    pub follows_across: bool,
    /// It fades with its receptor.
    pub follows_alpha: bool,
    /// It turns with its receptor.
    pub follows_angle: bool,
}

impl Look {
    /// Like all the others.
    pub const PLAIN: Self = Self {
        visible: true,
        alpha: 1.0,
        tint: Color::WHITE,
        shift: Vec2::ZERO,
        angle: 0.0,
        scale: Vec2::ONE,
        speed: 1.0,
        follows_across: true,
        follows_alpha: true,
        follows_angle: true,
    };
}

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
