//! A call after a time, with the timing of Flixel's `FlxTimer`.

use funkin_core::time::Millis;

use super::{Callback, ROUNDING};

/// A running timer. One that has finished or was cancelled no longer exists.
#[derive(Clone)]
pub struct Timer {
    /// The time between calls.
    pub period: Millis,
    /// How many periods it lasts; 0 is for ever.
    pub loops: u32,
    /// It stands still.
    pub paused: bool,
    /// The time since the last period ended.
    pub elapsed: Millis,
    /// How many periods have ended.
    pub elapsed_loops: u32,
    /// Called in each tick in which a period ends, once however many do.
    pub call: Callback,
    pub(super) ignores_freeze: bool,
}

impl Timer {
    /// Whether its last period has ended, as it has during its last call.
    pub fn is_finished(&self) -> bool {
        self.loops > 0 && self.elapsed_loops >= self.loops
    }

    /// Moves it on by a tick, and tells whether a period has ended.
    pub(super) fn advance(&mut self, tick: Millis) -> bool {
        self.elapsed += tick;
        if self.elapsed + ROUNDING < self.period {
            return false;
        }
        // Flixel never returns from an endless timer of no length.
        let periods =
            if self.period > Millis::ZERO { ((self.elapsed + ROUNDING) / self.period) as u32 } else { 1 };
        let left = if self.loops == 0 { u32::MAX } else { self.loops.saturating_sub(self.elapsed_loops) };
        let periods = periods.min(left);
        self.elapsed -= self.period * f64::from(periods);
        self.elapsed_loops = self.elapsed_loops.saturating_add(periods);
        true
    }
}
