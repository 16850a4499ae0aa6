//! An engine's scoring, as data.

use serde::Serialize;

use crate::time::Millis;

/// How well a note was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The best, which splashes.
    Sick,
    /// The second.
    Good,
    /// The third.
    Bad,
    /// The worst that is not a miss.
    Shit,
}

impl Grade {
    /// From the best to the worst.
    pub const ALL: [Self; 4] = [Self::Sick, Self::Good, Self::Bad, Self::Shit];
    /// What every engine calls them, in that order.
    pub const NAMES: [&'static str; 4] = ["sick", "good", "bad", "shit"];
}

/// What a hit scores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Points {
    /// So many.
    Fixed(f64),
    /// From 500 down to 9 along V-Slice's PBOT1 curve.
    Curve,
}

/// What becomes of a hit within a window.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Judgement {
    /// Its grade.
    pub grade: Grade,
    /// The largest error, early or late.
    pub window: Millis,
    /// What it scores.
    pub points: Points,
    /// Added to health.
    pub health: f64,
    /// What it counts towards accuracy, from 0 to 1.
    pub accuracy: f64,
    /// It resets the combo, and the note scrolls on in grey.
    pub breaks_combo: bool,
}

/// A change of score and health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Effect {
    /// Added to the score.
    pub score: f64,
    /// Added to health.
    pub health: f64,
}

/// How many pieces a hold of so many steps has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PieceCount {
    /// Its whole steps and one more; none under one step.
    WholeAndOne,
    /// Its steps, rounded.
    Rounded,
    /// Its steps, rounded, and one more; none under half a step.
    RoundedAndOne,
    /// One for each step that is begun by more than 10 ms; none up to three quarters of a step.
    Begun,
}

/// Holds as a row of pieces, one a step, each hit by having the key down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pieces {
    /// How many there are.
    pub count: PieceCount,
    /// The step is that of the song's first tempo, not of the tempo at the note.
    pub by_first_tempo: bool,
    /// They start later by a step divided by the scroll speed.
    pub delayed: bool,
    /// How early one can be hit.
    pub early: Millis,
    /// Added to health by each.
    pub health: f64,
    /// Each stands alone. Otherwise they need their head, and a hold is missed at most once.
    pub independent: bool,
}

/// How holds are played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HoldRule {
    /// A hold pays for as long as the key stays down, and cannot be caught again.
    Continuous {
        /// Paid for each second held.
        per_second: Effect,
        /// Added to the score for each second left when it is dropped.
        dropped_per_second: f64,
        /// Letting go with no more than this left is free.
        grace: Millis,
    },
    /// A hold is a row of pieces.
    Pieces(Pieces),
}

/// The names for how well a song went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ranking {
    /// What a miss counts towards the measure that is ranked, where a hit counts its accuracy.
    pub miss_weight: f64,
    /// Each name, with the least measure that earns it, the best first.
    pub names: &'static [(f64, &'static str)],
    /// The name for nothing but the best grade, if it has one of its own.
    pub flawless: Option<&'static str>,
}

/// Everything that decides score, health and combo.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rules {
    /// From the narrowest window to the widest, outside which a note cannot be hit.
    pub judgements: Vec<Judgement>,
    /// The share of that widest window by which a note can be hit early.
    pub early_reach: f64,
    /// Errors are cut to whole milliseconds before they are judged.
    pub whole_milliseconds: bool,
    /// If given, a note is missed this long after its time, divided by the scroll speed, not
    /// when its window closes.
    pub miss_after: Option<Millis>,
    /// That time is never less than a step.
    pub miss_after_a_step: bool,
    /// A miss.
    pub miss: Effect,
    /// A press with nothing to hit, unless that is free.
    pub stray_press: Option<Effect>,
    /// What such a press costs once the player has turned ghost tapping off.
    pub stray_cost: Effect,
    /// Such a press, unless it is free, ends the combo and counts among the misses.
    pub stray_is_miss: bool,
    /// Added to health by hitting a hurt note.
    pub hurt: f64,
    /// Added to health by each piece of one.
    pub hurt_piece: f64,
    /// How holds are played.
    pub holds: HoldRule,
    /// What the result is called.
    pub ranking: Ranking,
}
