//! How long a screen that is loading works between two of its frames.

use std::time::{Duration, Instant};

/// Work gets this many times as long as a frame took, which counts where a CPU rasterises.
const WORK_PER_FRAME: u32 = 8;
const SHORTEST: Duration = Duration::from_millis(12);
/// Keys are still answered, and a load as short as this shows no frame at all.
const LONGEST: Duration = Duration::from_millis(200);

/// When the last stretch of work ended.
#[derive(Clone, Copy, Default)]
pub(super) struct LoadBudget(Option<Instant>);

impl LoadBudget {
    /// Gives `work` the time by which it must stop.
    pub(super) fn run<T>(&mut self, work: impl FnOnce(Instant) -> T) -> T {
        let length =
            self.0.map_or(LONGEST, |ended| (ended.elapsed() * WORK_PER_FRAME).clamp(SHORTEST, LONGEST));
        let result = work(Instant::now() + length);
        self.0 = Some(Instant::now());
        result
    }
}
