//! The device's sample rate, which relates frames to time.

use funkin_core::time::Millis;

/// A mod may ask for any time. Eleven days is as good as never, and keeps sums of frames from overflowing.
const FARTHEST: f64 = 1e9;

/// Frames per second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate(pub(crate) u32);

impl Rate {
    /// The nearest whole number of frames.
    pub(crate) fn frames(self, time: Millis) -> i64 {
        (time.0.clamp(-FARTHEST, FARTHEST) * f64::from(self.0) / 1000.0).round() as i64
    }

    pub(crate) fn time(self, frames: u64) -> Millis {
        Millis(frames as f64 * 1000.0 / f64::from(self.0))
    }
}
