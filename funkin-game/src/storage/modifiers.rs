//! The choices that make a song another challenge.

use std::fmt;
use std::ops::RangeInclusive;

use funkin_core::model::PerSide;
use funkin_stage::Options;
use serde::{Deserialize, Serialize};

pub(crate) const HEALTH_PERCENTS: RangeInclusive<u32> = 0..=500;
pub(crate) const SPEED_PERCENTS: RangeInclusive<u32> = 50..=200;

/// Whose notes the player plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PlayedSide {
    Player,
    Opponent,
    Both,
}

/// Runs are ranked only against runs with equal modifiers. The numbers are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Modifiers {
    pub(crate) side: PlayedSide,
    pub(crate) mirror: bool,
    pub(crate) speed: u32,
    pub(crate) health_gain: u32,
    pub(crate) health_loss: u32,
    pub(crate) sudden_death: bool,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self {
            side: PlayedSide::Player,
            mirror: false,
            speed: 100,
            health_gain: 100,
            health_loss: 100,
            sudden_death: false,
        }
    }
}

impl Modifiers {
    pub(crate) fn are_default(&self) -> bool {
        *self == Self::default()
    }

    /// These with every number in its range, as a file edited by hand may not have them.
    pub(super) fn clamped(self) -> Self {
        let clamp = |percent: u32, range: RangeInclusive<u32>| percent.clamp(*range.start(), *range.end());
        Self {
            speed: clamp(self.speed, SPEED_PERCENTS),
            health_gain: clamp(self.health_gain, HEALTH_PERCENTS),
            health_loss: clamp(self.health_loss, HEALTH_PERCENTS),
            ..self
        }
    }

    /// The song's speed, 1 being its own.
    pub(crate) fn playback_speed(self) -> f32 {
        self.clamped().speed as f32 / 100.0
    }

    pub(super) fn apply(self, options: &mut Options) {
        let Self { side, mirror, health_gain, health_loss, sudden_death, speed: _ } = self.clamped();
        options.played_sides =
            PerSide { player: side != PlayedSide::Opponent, opponent: side != PlayedSide::Player };
        options.mirror = mirror;
        options.health_gain = f64::from(health_gain) / 100.0;
        options.health_loss = f64::from(health_loss) / 100.0;
        options.sudden_death = sudden_death;
    }
}

/// Names those that are not the default, with commas between them.
impl fmt::Display for Modifiers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        let mut name = |is_set: bool, words: fmt::Arguments<'_>| {
            if is_set { write!(f, "{}{words}", std::mem::replace(&mut separator, ", ")) } else { Ok(()) }
        };
        name(self.side == PlayedSide::Opponent, format_args!("as the opponent"))?;
        name(self.side == PlayedSide::Both, format_args!("both sides"))?;
        name(self.mirror, format_args!("mirror"))?;
        name(self.speed != 100, format_args!("speed {}%", self.speed))?;
        name(self.health_gain != 100, format_args!("health gain {}%", self.health_gain))?;
        name(self.health_loss != 100, format_args!("health loss {}%", self.health_loss))?;
        name(self.sudden_death, format_args!("sudden death"))
    }
}
