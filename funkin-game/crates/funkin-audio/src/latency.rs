//! How far the latency that a device reports can be trusted.
//!
//! PulseAudio's is an estimate, which can wander off by over 10 ms within seconds and take ten more to
//! come back, while its requests keep their pace. A latency that really changes does so in one step.

use funkin_core::time::Millis;

/// A device first fills its buffer, and says nothing true of its latency until it has played a while.
const STARTING: Millis = Millis(200.0);

/// The usual latency is the mean of the reports up to here, and then follows them only slowly.
const FIRST_REPORTS: Millis = Millis(700.0);
const USUAL_SMOOTHING: Millis = Millis(180_000.0);
/// A report that is further off moves the usual latency no more than one this far off.
const LARGEST_PULL: Millis = Millis(3.0);

const RECENT_SMOOTHING: Millis = Millis(500.0);
/// A latency that is further from the recent ones has made a step.
const LEAST_STEP: Millis = Millis(10.0);
/// After a step that lasts so long, the latency is learnt anew.
const LASTING_STEP: Millis = Millis(200.0);

/// How much more than the usual latency a device reports.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wander {
    pub(crate) latest: Millis,
    /// Of the last half second, so that a single late request hardly counts.
    pub(crate) recent: Millis,
}

/// What has been learnt of one device's latency.
#[derive(Default)]
pub(crate) struct Latency {
    usual: Millis,
    recent: Millis,
    /// How much sound has been asked for in all, and since a step.
    asked: Millis,
    asked_since_step: Millis,
}

impl Latency {
    /// Takes note of a request for `span` of sound. Gives by how much its `latency` may be wrong, or
    /// `None` while the device is starting.
    pub(crate) fn wander(&mut self, latency: Millis, span: Millis) -> Option<Wander> {
        if self.asked < STARTING {
            (self.usual, self.recent) = (latency, latency);
            self.asked += span;
            return None;
        }
        if (latency - self.recent).abs() > LEAST_STEP {
            self.asked_since_step += span;
            if self.asked_since_step > LASTING_STEP {
                *self = Self::default();
            }
            return Some(Wander::default());
        }
        (self.asked, self.asked_since_step) = (self.asked + span, Millis::ZERO);
        self.recent += (latency - self.recent) * (span / RECENT_SMOOTHING).min(1.0);
        let wander = latency - self.usual;
        if self.asked < FIRST_REPORTS && span > Millis::ZERO {
            self.usual += wander * (span / (self.asked - STARTING + span));
        } else {
            self.usual += wander.max(-LARGEST_PULL).min(LARGEST_PULL) * (span / USUAL_SMOOTHING);
        }
        Some(Wander { latest: wander, recent: self.recent - self.usual })
    }
}
