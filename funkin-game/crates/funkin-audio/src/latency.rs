//! How long after a prompt request its last frame is heard, learnt from the latency that a device states.
//!
//! What libpulse states is a line that it fits to a few timings of its server. One bad timing tilts the line
//! for some 15 seconds: by several milliseconds with PulseAudio, and by up to 100 with PipeWire behind it. A latency
//! that really changes does so in one step, and then holds.

use funkin_core::time::Millis;

/// Reports are taken as their mean over this much sound.
const WINDOW: Millis = Millis(100.0);

/// A new device is believed for this long. If libpulse's very first timing was bad, its line is right at about
/// the end of this, and then overshoots.
const LEARNING: Millis = Millis(1100.0);

/// Reports are steady while they stay this near to one value.
const STEADY_WITHIN: Millis = Millis(0.7);

/// Steady reports are believed after a time that no tilt lasts.
const LONG_STEADY: Millis = Millis(20_000.0);
/// If they are far off, a little more than between two of libpulse's timings is enough, and less if they jumped there.
const FAR_OFF: Millis = Millis(10.0);
const STEADY_FAR_OFF: Millis = Millis(2000.0);
const STEADY_AFTER_JUMP: Millis = Millis(400.0);

/// A mean over time.
#[derive(Default)]
struct Mean {
    value: Millis,
    span: Millis,
}

impl Mean {
    fn add(&mut self, value: Millis, span: Millis) {
        if span > Millis::ZERO {
            self.span += span;
            self.value += (value - self.value) * (span / self.span);
        }
    }
}

/// What has been learnt of one device's latency.
#[derive(Default)]
pub(crate) struct Latency {
    pub(crate) believed: Millis,
    /// How much sound it has been learnt from.
    age: Millis,
    window: Mean,
    /// The windows since the reports last moved.
    steady: Mean,
    has_jumped: bool,
}

impl Latency {
    pub(crate) fn is_new(&self) -> bool {
        self.age < LEARNING
    }

    /// Takes note of the latency that is `stated` for a `span` of sound. Returns how much the believed one grows.
    pub(crate) fn learn(&mut self, stated: Millis, span: Millis) -> Millis {
        self.window.add(stated, span);
        if self.window.span < WINDOW {
            return Millis::ZERO;
        }
        let window = std::mem::take(&mut self.window);
        let moved = (window.value - self.steady.value).abs();
        if moved > STEADY_WITHIN {
            (self.steady, self.has_jumped) = (Mean::default(), moved > FAR_OFF);
        }
        self.steady.add(window.value, window.span);

        let error = self.steady.value - self.believed;
        let enough = match (error.abs() > FAR_OFF, self.has_jumped) {
            (true, true) => STEADY_AFTER_JUMP,
            (true, false) => STEADY_FAR_OFF,
            (false, _) => LONG_STEADY,
        };
        let change = if self.is_new() {
            (window.value - self.believed) * 0.5
        } else if self.steady.span >= enough {
            self.steady.span = Millis::ZERO;
            error
        } else {
            Millis::ZERO
        };
        self.age += window.span;
        self.believed += change;
        change
    }
}
