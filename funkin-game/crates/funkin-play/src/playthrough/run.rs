//! All that decides an attempt, beside its song.

use funkin_core::dialect::DIALECTS;
use funkin_core::model::{Key, Rules};
use funkin_core::time::Millis;
use funkin_stage::{Options, Outside};

use super::{EarlierAttempt, Signal};

/// One of the player's keys going down or up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    /// How many ticks had passed when it arrived.
    pub tick: u64,
    /// The run time at which the key moved, by which it is judged.
    pub time: Millis,
    /// The key.
    pub key: Key,
    /// It went down.
    pub down: bool,
}

/// How a song is attempted. Two attempts with equal runs go exactly alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    /// Decides all that is left to chance.
    pub seed: u64,
    /// The player's notes play themselves, and keys do nothing.
    pub botplay: bool,
    /// Up to this time after the instrumental's start, the song plays itself and counts for nothing.
    pub start: Option<Millis>,
    /// Running out of health does not end the attempt.
    pub no_fail: bool,
    /// Whether a press with no note to hit is free. If absent: as the rules have it.
    pub ghost_tapping: Option<bool>,
    /// The name of the dialect whose rules score the song, in place of its own.
    pub scoring: Option<String>,
    /// The attempt is left after so many ticks, as the one that it plays again was.
    pub last_tick: Option<u64>,
    /// The player's choices.
    pub options: Options,
    /// The inputs of an earlier attempt, to be played again.
    pub inputs: Vec<Input>,
    /// Its signals, each with the number of ticks before it.
    pub signals: Vec<(u64, Signal)>,
    /// The attempts that went before it in the same scene, which are played first.
    pub earlier: Vec<EarlierAttempt>,
    /// The clock and the saved data at the start of the first of them all.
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

    /// The rules of a song as this run changes them.
    pub(super) fn rules(&self, own: &Rules) -> Rules {
        let chosen = DIALECTS.iter().find(|dialect| Some(dialect.name()) == self.scoring.as_deref());
        let mut rules = chosen.and_then(|dialect| dialect.rules()).unwrap_or_else(|| own.clone());
        match self.ghost_tapping {
            Some(true) => rules.stray_press = None,
            Some(false) => rules.stray_press = Some(rules.stray_cost),
            None => {}
        }
        rules
    }
}
