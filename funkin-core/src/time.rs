//! Units of time.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::Serialize;

/// A moment or a duration in milliseconds. As a song time, 0 is the instrumental's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub struct Millis(pub f64);

/// A position or a duration in beats.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub struct Beats(pub f64);

/// A position or a duration in steps, four to the beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub struct Steps(pub f64);

/// The number of steps in a beat.
pub const STEPS_PER_BEAT: i64 = 4;

/// The length of one tick of game logic. Mods are tuned to 60 Hz.
pub const TICK: Millis = Millis(1000.0 / 60.0);

/// The `decay` for which `exp(-decay * seconds)` leaves a share of a value after each [`TICK`].
pub(crate) fn decay_per_second(left_after_a_tick: f32) -> f32 {
    -left_after_a_tick.ln() / TICK.seconds() as f32
}

impl Millis {
    /// No time at all.
    pub const ZERO: Self = Self(0.0);

    /// A time given in seconds.
    pub const fn from_seconds(seconds: f64) -> Self {
        Self(seconds * 1000.0)
    }

    /// This time in seconds.
    pub const fn seconds(self) -> f64 {
        self.0 / 1000.0
    }

    /// The earlier of two times.
    pub const fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// The later of two times.
    pub const fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// This duration without its sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }
}

impl From<Beats> for Steps {
    fn from(beats: Beats) -> Self {
        Self(beats.0 * STEPS_PER_BEAT as f64)
    }
}

impl From<Steps> for Beats {
    fn from(steps: Steps) -> Self {
        Self(steps.0 / STEPS_PER_BEAT as f64)
    }
}

impl Add for Millis {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Millis {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Millis {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl SubAssign for Millis {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Neg for Millis {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f64> for Millis {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor)
    }
}

impl Div for Millis {
    type Output = f64;
    fn div(self, other: Self) -> f64 {
        self.0 / other.0
    }
}
