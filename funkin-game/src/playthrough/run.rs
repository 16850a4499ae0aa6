//! All that decides an attempt, beside its song.

use funkin_core::model::Direction;
use funkin_core::time::Millis;
use funkin_stage::{Options, Outside};

use super::Signal;

/// One of the player's keys going down or up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Input {
    /// How many ticks had passed when it arrived.
    pub tick: u64,
    /// The run time at which the key moved, by which it is judged.
    pub time: Millis,
    /// The key's lane.
    pub direction: Direction,
    /// It went down.
    pub down: bool,
}

/// How a song is attempted. Two attempts with equal runs go exactly alike.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// Decides all that is left to chance.
    pub seed: u64,
    /// The player's notes play themselves, and keys do nothing.
    pub botplay: bool,
    /// The player's choices.
    pub options: Options,
    /// The inputs of an earlier attempt, to be played again.
    pub inputs: Vec<Input>,
    /// Its signals, each with the number of ticks before it.
    pub signals: Vec<(u64, Signal)>,
    /// The clock and the saved data at its start.
    pub outside: Outside,
    /// Nobody is there to press the key that a plugin may wait for, so a countdown or an ending
    /// that is held for long is released.
    pub unattended: bool,
}

impl Run {
    /// A run that plays itself, with nobody watching.
    pub fn perfect() -> Self {
        Self { botplay: true, unattended: true, ..Self::default() }
    }
}
