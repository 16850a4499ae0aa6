//! From an error in time to a judgement.

use crate::model::{Effect, Judgement, Points, Rules};
use crate::time::Millis;

/// Slower speeds look ahead and wait for a miss no longer than this one does.
pub(super) const SLOWEST_SCROLL: f32 = 0.05;

impl Rules {
    /// The judgement of a hit that is `error` early or late, and what it is worth; nothing if
    /// the note is out of reach.
    pub fn judge(&self, error: Millis) -> Option<(Judgement, Effect)> {
        if error.abs() > self.hit_window() {
            return None;
        }
        let error = if self.whole_milliseconds { error.0.abs().trunc() } else { error.0.abs() };
        let judgement = *self.judgements.iter().find(|judgement| error <= judgement.window.0)?;
        let score = match judgement.points {
            Points::Fixed(points) => points,
            Points::Curve => curve(error),
        };
        Some((judgement, Effect { score, health: judgement.health }))
    }

    /// How early or late a note can be hit.
    pub fn hit_window(&self) -> Millis {
        self.judgements.last().map_or(Millis::ZERO, |widest| widest.window)
    }

    /// How long after its time a note counts as missed.
    pub fn miss_time(&self, scroll_speed: f32, step: Millis) -> Millis {
        let Some(at_speed_one) = self.miss_after else { return self.hit_window() };
        let time = at_speed_one * (1.0 / f64::from(scroll_speed.max(SLOWEST_SCROLL)));
        if self.miss_after_a_step { time.max(step) } else { time }
    }
}

/// V-Slice's PBOT1: a logistic fall from the full score.
fn curve(error: f64) -> f64 {
    const FULL: f64 = 500.0;
    const LEAST: f64 = 9.0;
    const PERFECT_BELOW: f64 = 5.0;
    const MIDPOINT: f64 = 54.99;
    const SLOPE: f64 = 0.08;
    if error < PERFECT_BELOW {
        FULL
    } else {
        (FULL / (1.0 + (SLOPE * (error - MIDPOINT)).exp()) + LEAST).trunc()
    }
}
