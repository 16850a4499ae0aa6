//! The latest reports of a device, which say in two ways how far it lags behind the monotonic clock.

use std::collections::VecDeque;

use funkin_core::time::Millis;

/// A server asks in bursts of up to three, so one of these is the last of a burst, and most likely prompt.
const LATEST: usize = 8;

/// If the server's blocks are not as long as the periods, it takes some dozens for one to come at the first moment.
const KEPT: usize = 64;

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
        if self.kept.len() == KEPT {
            self.kept.pop_front();
        }
        self.kept.push_back(report);
        self.kept.iter().rev().nth(LATEST).copied()
    }

    /// Forgets the reports from before a slip.
    pub(crate) fn keep_latest(&mut self) {
        self.kept.drain(..self.kept.len().saturating_sub(LATEST));
    }

    pub(crate) fn are_enough(&self) -> bool {
        self.kept.len() >= LATEST
    }

    /// The pace of the promptest. A request can be late, but none comes before the buffer has room for it.
    pub(crate) fn pace(&self) -> Millis {
        self.promptest_of(KEPT)
    }

    /// The same of the latest, which show a slip sooner.
    pub(crate) fn latest_pace(&self) -> Millis {
        self.promptest_of(LATEST)
    }

    fn promptest_of(&self, count: usize) -> Millis {
        self.kept.iter().rev().take(count).map(|report| report.pace).fold(Millis(f64::INFINITY), Millis::min)
    }

    /// The mean of the lags that the latest state.
    pub(crate) fn stated(&self) -> Millis {
        Millis(self.kept.iter().rev().take(LATEST).map(|report| report.stated.0).sum::<f64>() / LATEST as f64)
    }
}
