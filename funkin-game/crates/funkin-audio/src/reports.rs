//! The latest reports of a device, which say in two ways how far it lags behind the monotonic clock.

use std::collections::VecDeque;

use funkin_core::time::Millis;

/// A server asks in bursts of up to three, so one of these is the last of a burst, and most likely prompt.
const KEPT: usize = 8;

/// A device that starts, or has run dry, first fills its buffer, faster than it plays.
const FILLING: Millis = Millis(100.0);

/// One request, as two lags of device time behind the monotonic clock.
#[derive(Clone, Copy)]
pub(crate) struct Report {
    /// The lag if the last frame that it asks for were heard at once. A late request raises this.
    pub(crate) pace: Millis,
    /// The lag by the latency that the device states. A wrong estimate moves this.
    pub(crate) stated: Millis,
    /// How much sound it asks for.
    pub(crate) span: Millis,
}

pub(crate) struct Reports {
    kept: VecDeque<Report>,
    /// How much sound was asked for while the buffer filled.
    filled: Millis,
}

impl Reports {
    pub(crate) fn new() -> Self {
        Self { kept: VecDeque::with_capacity(KEPT), filled: Millis::ZERO }
    }

    /// Begins again with a device that has to fill its buffer.
    pub(crate) fn clear(&mut self) {
        self.kept.clear();
        self.filled = Millis::ZERO;
    }

    /// Returns the report that is no longer among the latest.
    pub(crate) fn push(&mut self, report: Report) -> Option<Report> {
        if self.filled < FILLING {
            self.filled += report.span;
            return None;
        }
        let oldest = if self.are_enough() { self.kept.pop_front() } else { None };
        self.kept.push_back(report);
        oldest
    }

    pub(crate) fn are_enough(&self) -> bool {
        self.kept.len() == KEPT
    }

    /// The pace of the promptest. A request can be late, but none comes before the buffer has room for it.
    pub(crate) fn pace(&self) -> Millis {
        self.kept.iter().map(|report| report.pace).fold(Millis(f64::INFINITY), Millis::min)
    }

    /// The mean of the lags that they state.
    pub(crate) fn stated(&self) -> Millis {
        Millis(self.kept.iter().map(|report| report.stated.0).sum::<f64>() / self.kept.len() as f64)
    }
}
