//! How much of what was written to the device has been heard.
//!
//! The device's reports come in bursts and with jitter. Between them, *device time* runs with the monotonic
//! clock, a fixed lag behind it, and each report nudges that lag.

use std::time::Instant;

use funkin_core::time::Millis;

use crate::latency::{Latency, Wander};

/// The time over which reports are averaged.
const SMOOTHING: Millis = Millis(5000.0);

/// The time over which the speed of the device's crystal is learnt, which damps the two critically.
const DRIFT_SMOOTHING: Millis = Millis(4.0 * SMOOTHING.0);

/// A report that is further off than this is an outlier, or the first sign that the device slipped.
const LARGE_ERROR: Millis = Millis(3.0);

/// So many large errors in a row, all to one side, mean that the device slipped.
const ERRORS_TO_SNAP: u32 = 8;

/// What the device says when it asks for more.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) at: Instant,
    /// How long until the first frame that is asked for will be heard.
    pub(crate) latency: Millis,
}

pub(crate) struct Clock {
    epoch: Instant,
    line: Line,
    /// The line before the latest snap, which still answers for the instants before it.
    previous: Line,
    reports_since_snap: u32,
    /// How much the lag grows in a millisecond.
    drift: f64,
    slip: Slip,
    /// A server that asks earlier or later from now on, and says so, has another usual latency.
    pace_step: Slip,
    latency: Latency,
}

/// Device time as it rises with the monotonic clock, up to a limit.
#[derive(Clone, Copy)]
struct Line {
    lag: Millis,
    limit: Millis,
}

impl Line {
    fn at(self, elapsed: Millis) -> Millis {
        (elapsed - self.lag).min(self.limit)
    }
}

/// A run of large errors to one side.
#[derive(Default)]
struct Slip {
    count: u32,
    smallest: Millis,
}

impl Slip {
    /// The size of the slip, once it is certain.
    fn confirm(&mut self, error: Millis) -> Option<Millis> {
        let is_large = error.abs() > LARGE_ERROR;
        if is_large && self.count > 0 && error.0.signum() == self.smallest.0.signum() {
            self.count += 1;
            self.smallest = if error.abs() < self.smallest.abs() { error } else { self.smallest };
        } else {
            *self = Self { count: is_large.into(), smallest: error };
        }
        (self.count >= ERRORS_TO_SNAP).then_some(self.smallest)
    }
}

impl Clock {
    /// A clock that stands at 0 until the first report.
    pub(crate) fn new(epoch: Instant) -> Self {
        let line = Line { lag: Millis::ZERO, limit: Millis::ZERO };
        Self {
            epoch,
            line,
            previous: line,
            reports_since_snap: 0,
            drift: 0.0,
            slip: Slip::default(),
            pace_step: Slip::default(),
            latency: Latency::default(),
        }
    }

    /// The device time that is heard at an instant. It never passes what was written.
    pub(crate) fn heard(&self, at: Instant) -> Millis {
        let elapsed = self.elapsed(at);
        self.line.at(elapsed).max(self.previous.at(elapsed))
    }

    /// Takes note that the device asked for the device times from `start` to `end`. Tells whether it
    /// has fallen behind, as it does when it runs dry.
    pub(crate) fn report(&mut self, request: Request, start: Millis, end: Millis) -> bool {
        let (lag_before, was_settled) = (self.line.lag, self.reports_since_snap >= ERRORS_TO_SNAP);
        let now = self.elapsed(request.at);
        let reported = now + request.latency - start - self.line.lag;
        let wander =
            self.latency.wander(request.latency, end - start).filter(|_| self.reports_since_snap > 0);
        let Wander { latest, recent } = wander.unwrap_or_default();
        let (by_pace, by_latency) = (reported - latest, reported - recent);
        // A device that slips or drifts moves both. A late request or a wrong estimate moves only one.
        let error = if by_pace.abs() < by_latency.abs() { by_pace } else { by_latency };
        let pace_alone = if error.abs() > LARGE_ERROR { Millis::ZERO } else { by_pace };
        if self.pace_step.confirm(pace_alone).is_some() {
            (self.latency, self.pace_step) = Default::default();
        }
        let ran_dry = now - self.line.lag >= start && error > LARGE_ERROR;
        if wander.is_none() || ran_dry {
            self.snap(request.at, self.line.lag + error);
        } else if let Some(slip) = self.slip.confirm(error) {
            self.snap(request.at, self.line.lag + slip);
        } else {
            let (error, span) = (error.max(-LARGE_ERROR).min(LARGE_ERROR), end - start);
            let share = (span / SMOOTHING).min(1.0);
            // A plain mean at first, so that one report's jitter is soon forgotten after a snap.
            let weight = share.max(1.0 / f64::from(self.reports_since_snap + 1));
            self.drift += error / DRIFT_SMOOTHING * share;
            self.line.lag += error * weight + span * self.drift;
        }
        self.reports_since_snap = (self.reports_since_snap + 1).min(u32::MAX - 1);
        self.line.limit = end;
        was_settled && self.line.lag - lag_before > LARGE_ERROR
    }

    /// Goes on from where it is by the monotonic clock alone, until the next report.
    pub(crate) fn run_free(&mut self, now: Instant) {
        self.snap(now, self.elapsed(now) - self.heard(now));
        self.line.limit = Millis(f64::INFINITY);
        self.latency = Latency::default();
    }

    fn snap(&mut self, now: Instant, lag: Millis) {
        self.previous = Line { limit: self.heard(now), ..self.line };
        self.line.lag = lag;
        self.reports_since_snap = 0;
        self.slip = Slip::default();
    }

    fn elapsed(&self, at: Instant) -> Millis {
        Millis::from_seconds(at.saturating_duration_since(self.epoch).as_secs_f64())
    }
}
