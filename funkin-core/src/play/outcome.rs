//! What becomes of notes. Each is announced before it takes effect, and a plugin may change it then.

use crate::model::{Direction, Effect, Judgement, Lane, Note};
use crate::time::Millis;

/// A note is hit, or held for another step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The note.
    pub note: Note,
    /// Its place in the chart.
    pub place: usize,
    /// It is a step of the hold, not the head.
    pub held: bool,
    /// Its strumline is the player's to hit, by keys or by botplay.
    pub is_played: bool,
    /// How it is judged, which says whether it breaks the combo. Only the heads of the player's
    /// scored notes are.
    pub judgement: Option<Judgement>,
    /// How late it is; negative if early.
    pub error: Millis,
    /// What it adds to score and health.
    pub effect: Effect,
    /// It lengthens the combo, unless its judgement breaks that.
    pub adds_to_combo: bool,
    /// The singers take its pose.
    pub pose: bool,
    /// Its receptor lights up.
    pub glow: bool,
    /// Its receptor splashes.
    pub splash: bool,
    /// Its grade and the combo pop up, if it has a judgement.
    pub popup: bool,
    /// The player's hit sound is heard, if they have chosen one.
    pub sound: bool,
    /// A voice that a miss has silenced is heard again.
    pub unmutes: bool,
    /// The combo that it ended, once it is counted.
    pub lost_combo: u32,
}

impl Hit {
    /// The hit of a head that is not judged, and is worth nothing.
    pub fn new(note: Note, place: usize, is_played: bool) -> Self {
        Self {
            note,
            place,
            held: false,
            is_played,
            judgement: None,
            error: Millis::ZERO,
            effect: Effect::default(),
            adds_to_combo: false,
            pose: true,
            glow: true,
            splash: false,
            popup: true,
            sound: false,
            unmutes: true,
            lost_combo: 0,
        }
    }
}

/// Why the player misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissCause {
    /// The note, or a piece of its hold, went by.
    Passed,
    /// A continuous hold was let go too early.
    Dropped,
    /// A hurt note was hit.
    Hurt,
    /// A key was pressed with nothing to hit.
    Stray,
}

/// The player misses.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Miss {
    /// In which lane.
    pub lane: Lane,
    /// The pose in which it is missed.
    pub direction: Direction,
    /// The note, unless the press is stray.
    pub note: Option<Note>,
    /// That note's place in the chart.
    pub place: Option<usize>,
    /// It is the hold that is missed, not the head.
    pub held: bool,
    /// Why.
    pub cause: MissCause,
    /// What it adds to score and health.
    pub effect: Effect,
    /// It ends the combo.
    pub breaks_combo: bool,
    /// It counts among the misses, and so against the accuracy.
    pub is_counted: bool,
    /// The singers take its pose.
    pub pose: bool,
    /// The sound of a miss is heard.
    pub sound: bool,
    /// The singer's voice falls silent.
    pub mutes: bool,
    /// The combo that it ended, once it is counted.
    pub lost_combo: u32,
}

impl Miss {
    /// The miss of a note's head.
    pub fn new(note: Note, place: usize, cause: MissCause, effect: Effect) -> Self {
        let miss = Self::stray(note.lane, effect, true);
        Self { note: Some(note), place: Some(place), cause, is_counted: cause != MissCause::Dropped, ..miss }
    }

    /// A press with nothing to hit, which `is_miss` in some engines and only costs in others.
    pub fn stray(lane: Lane, effect: Effect, is_miss: bool) -> Self {
        Self {
            lane,
            direction: lane.direction,
            note: None,
            place: None,
            held: false,
            cause: MissCause::Stray,
            effect,
            breaks_combo: is_miss,
            is_counted: is_miss,
            pose: true,
            sound: true,
            mutes: true,
            lost_combo: 0,
        }
    }
}

/// Something for the [`Score`](super::Score) to count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// A hit.
    Hit(Hit),
    /// A miss.
    Miss(Miss),
    /// What a hold has earned or cost, with nothing to announce.
    Hold(Effect),
}

impl Outcome {
    /// What it adds to score and health.
    pub fn effect_mut(&mut self) -> &mut Effect {
        match self {
            Self::Hit(Hit { effect, .. }) | Self::Miss(Miss { effect, .. }) | Self::Hold(effect) => effect,
        }
    }
}
