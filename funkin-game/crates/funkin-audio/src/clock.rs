//! How much of what was written to the device has been heard.
//!
//! The device's reports come in bursts and with jitter. Between them, *device time* runs with the monotonic
//! clock, a fixed lag behind it. That lag follows the pace of the promptest requests, plus the [`Latency`].

use std::time::Instant;

use funkin_core::time::Millis;

use crate::latency::Latency;
use crate::reports::{Report, Reports};

/// The time over which the pace is averaged.
const SMOOTHING: Millis = Millis(2000.0);

/// The time over which the speed of the device's crystal is learnt, which damps the two critically.
const DRIFT_SMOOTHING: Millis = Millis(4.0 * SMOOTHING.0);

const WANDER_SMOOTHING: Millis = Millis(100.0);

/// A pace that is further off than this has made a step.
const LARGE_ERROR: Millis = Millis(3.0);

/// A step this near to the length of a period is a missed one.
const SAME_SPAN: Millis = Millis(0.5);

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
    /// The line before its latest large step, which still answers for the instants before it.
    previous: Line,
    reports: Reports,
    /// How many reports the pace has been averaged over since it last made a step.
    averaged: u32,
    /// How much the lag grows in a millisecond.
    drift: f64,
    /// How much more lag than the line's the device stated before the latest reports.
    wander: Millis,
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

impl Clock {
    /// A clock that stands at 0 until the first report.
    pub(crate) fn new(epoch: Instant) -> Self {
        let line = Line { lag: Millis::ZERO, limit: Millis::ZERO };
        Self {
            epoch,
            line,
            previous: line,
            reports: Reports::new(),
            averaged: 0,
            drift: 0.0,
            wander: Millis::ZERO,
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
        let now = self.elapsed(request.at);
        let report = Report { pace: now - end, stated: now + request.latency - start, span: end - start };
        let ran_dry = self.reports.are_enough()
            && now - self.line.lag >= start
            && self.pace_error(report.pace).min(self.stated_error(report.stated)) > LARGE_ERROR;
        if ran_dry {
            self.reports.clear();
        }
        let mut slipped = false;
        if let Some(oldest) = self.reports.push(report) {
            self.wander += self.stated_error(oldest.stated) * (oldest.span / WANDER_SMOOTHING).min(1.0);
            slipped = self.catch_slip(request.at, report.span);
            self.follow_pace(request.at, report.span);
            self.learn_latency(request.at, report);
        } else {
            self.start(request.at, report);
        }
        self.line.limit = end;
        ran_dry || slipped
    }

    /// Goes on from where it is by the monotonic clock alone, until the next report.
    pub(crate) fn run_free(&mut self, now: Instant) {
        self.set_lag(now, self.elapsed(now) - self.heard(now));
        self.line.limit = Millis(f64::INFINITY);
        self.reports.clear();
        self.latency = Latency::default();
    }

    /// Believes what the device states until it has a pace. Running dry has not changed its latency.
    fn start(&mut self, now: Instant, report: Report) {
        if !self.reports.are_enough() {
            return self.set_lag(now, report.stated);
        }
        if self.latency.is_new() {
            self.latency.believed = self.reports.stated() - self.reports.pace();
        }
        self.set_lag(now, self.reports.pace() + self.latency.believed);
        (self.averaged, self.wander) = (0, report.stated - self.line.lag);
    }

    /// Tells whether the device has slipped behind.
    fn catch_slip(&mut self, now: Instant, span: Millis) -> bool {
        let error = self.pace_error(self.reports.latest_pace());
        // A device that slips moves both its pace and what it states. libpulse does not notice one missed period.
        let is_confirmed =
            self.stated_error(self.reports.stated()) / error > 0.5 || (error - span).abs() < SAME_SPAN;
        if error.abs() <= LARGE_ERROR || !is_confirmed {
            return false;
        }
        self.set_lag(now, self.line.lag + error);
        self.reports.keep_latest();
        self.averaged = 0;
        error > Millis::ZERO
    }

    fn follow_pace(&mut self, now: Instant, span: Millis) {
        let pace = self.reports.pace();
        let error = self.pace_error(pace);
        if error.abs() <= LARGE_ERROR {
            self.averaged = self.averaged.saturating_add(1);
            let share = (span / SMOOTHING).min(1.0);
            self.drift += error / DRIFT_SMOOTHING * share;
            // A plain mean at first, so that one report's jitter is soon forgotten.
            self.line.lag += error * share.max(1.0 / f64::from(self.averaged)) + span * self.drift;
            return;
        }
        // The device asks earlier or later from now on, or has no regular pace. It is followed as far as it states the same.
        let by_stated = self.reports.stated() - self.line.lag;
        self.correct(now, by_stated.max(error.min(Millis::ZERO)).min(error.max(Millis::ZERO)));
        (self.latency.believed, self.drift) = (self.line.lag - pace, 0.0);
    }

    fn learn_latency(&mut self, now: Instant, report: Report) {
        let change = self.latency.learn(report.stated - self.reports.pace(), report.span);
        self.correct(now, change);
    }

    /// Moves the line although the device has not slipped, so that what it states stays where it was.
    fn correct(&mut self, now: Instant, change: Millis) {
        self.set_lag(now, self.line.lag + change);
        self.wander -= change;
    }

    /// How much further the device lags than the line, by a pace.
    fn pace_error(&self, pace: Millis) -> Millis {
        pace + self.latency.believed - self.line.lag
    }

    /// The same by what it states, as far as that is news.
    fn stated_error(&self, stated: Millis) -> Millis {
        stated - self.wander - self.line.lag
    }

    fn set_lag(&mut self, now: Instant, lag: Millis) {
        if (lag - self.line.lag).abs() > LARGE_ERROR {
            self.previous = Line { limit: self.heard(now), ..self.line };
        }
        self.line.lag = lag;
    }

    fn elapsed(&self, at: Instant) -> Millis {
        Millis::from_seconds(at.saturating_duration_since(self.epoch).as_secs_f64())
    }
}
