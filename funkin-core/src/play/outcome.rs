//! What becomes of notes.

use crate::model::{Direction, Effect, Judgement, Note};
use crate::time::Millis;

/// A note was hit, or held for another step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The note.
    pub note: Note,
    /// It is a step of the hold, not the head.
    pub held: bool,
    /// How it was judged. Only the heads of the player's scored notes are.
    pub judgement: Option<Judgement>,
    /// How late it was; negative if early.
    pub error: Millis,
    /// The combo that it ended, if it ended one.
    pub lost_combo: u32,
}

/// Why the player missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MissCause {
    /// The note, or a piece of its hold, went by.
    Passed,
    /// A hold was let go too early. It is not counted among the misses.
    Dropped,
    /// A hurt note was hit.
    Hurt,
    /// A key was pressed with nothing to hit. It is not counted among the misses.
    Stray,
}

/// The player missed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Miss {
    /// In which lane.
    pub direction: Direction,
    /// The note, unless the press was stray.
    pub note: Option<Note>,
    /// Why.
    pub cause: MissCause,
    /// The combo that it ended.
    pub lost_combo: u32,
}

/// Something for the [`Score`](super::Score) to count, with what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// A hit.
    Hit(Hit, Effect),
    /// A miss.
    Miss(Miss, Effect),
    /// What a hold has earned or cost, with nothing to announce.
    Hold(Effect),
}

impl Outcome {
    pub(super) fn hit(note: Note, judgement: Option<Judgement>, error: Millis, effect: Effect) -> Self {
        Self::Hit(Hit { note, held: false, judgement, error, lost_combo: 0 }, effect)
    }

    pub(super) fn held(note: Note, health: f64) -> Self {
        let hit = Hit { note, held: true, judgement: None, error: Millis::ZERO, lost_combo: 0 };
        Self::Hit(hit, Effect { score: 0.0, health })
    }

    pub(super) fn miss(note: Note, cause: MissCause, effect: Effect) -> Self {
        Self::Miss(Miss { direction: note.lane.direction, note: Some(note), cause, lost_combo: 0 }, effect)
    }
}
