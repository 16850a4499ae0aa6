//! Which run time each frame of the device carries.
//!
//! The device plays on through a pause, and a pause is heard later than it is asked for. Keeping the two
//! counts apart lets run time stop and start at the very sample at which the sound does.

use std::collections::VecDeque;

use funkin_core::time::Millis;

use crate::rate::Rate;

/// Only the latest pauses and resumptions can still be in the device's buffer or under a key's stamp.
const REMEMBERED_SPANS: usize = 32;

pub(crate) struct Timeline {
    rate: Rate,
    /// Frames to a second of run time. Fewer than the device's make the game faster.
    pace: Rate,
    /// The run time of the latest restart.
    base: Millis,
    /// Frames given to the device, in all.
    written: u64,
    /// Frames given to the device while running, since the restart.
    played: u64,
    spans: VecDeque<Span>,
}

/// A stretch that is all running or all paused, with the two counts at its start.
struct Span {
    written: u64,
    played: u64,
    is_running: bool,
}

impl Timeline {
    pub(crate) fn new(rate: Rate) -> Self {
        Self { rate, pace: rate, base: Millis::ZERO, written: 0, played: 0, spans: VecDeque::new() }
    }

    pub(crate) fn restart(&mut self, run_time: Millis) {
        self.base = run_time;
        self.played = 0;
        self.spans.clear();
    }

    /// Only for a timeline that has just been restarted.
    pub(crate) fn set_pace(&mut self, pace: Rate) {
        self.pace = pace;
    }

    pub(crate) fn is_running(&self) -> bool {
        self.spans.back().is_some_and(|span| span.is_running)
    }

    pub(crate) fn set_running(&mut self, is_running: bool) {
        if is_running != self.is_running() {
            if self.spans.len() == REMEMBERED_SPANS {
                self.spans.pop_front();
            }
            self.spans.push_back(Span { written: self.written, played: self.played, is_running });
        }
    }

    pub(crate) fn advance(&mut self, frames: u64) {
        self.written += frames;
        if self.is_running() {
            self.played += frames;
        }
    }

    /// The device time of the next frame to be written.
    pub(crate) fn written(&self) -> Millis {
        self.rate.time(self.written)
    }

    /// The next frame to be played, counted from the restart.
    pub(crate) fn played(&self) -> i64 {
        self.played as i64
    }

    /// The frame that has a run time, counted from the restart.
    pub(crate) fn frame_at(&self, run_time: Millis) -> i64 {
        self.pace.frames(run_time - self.base)
    }

    pub(crate) fn run_time(&self, device_time: Millis) -> Millis {
        let has_begun = |span: &&Span| self.rate.time(span.written) <= device_time;
        let Some(span) = self.spans.iter().rfind(has_begun).or(self.spans.front()) else { return self.base };
        let into_span = (device_time - self.rate.time(span.written)).max(Millis::ZERO);
        let speed = f64::from(self.rate.0) / f64::from(self.pace.0);
        self.base
            + self.pace.time(span.played)
            + if span.is_running { into_span * speed } else { Millis::ZERO }
    }
}
