//! The limit on work that cannot be counted, such as copying a vast string in one step.
//!
//! It goes by the thread's CPU time, which neither a busy machine nor a pause adds to. What the
//! counted operations of a tick would take on a slow machine is allowed for, so only a script that
//! hides much work in few operations meets this limit.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use funkin_core::time::Millis;
use funkin_haxe::{Error, Heap, Result};

/// Asking for the CPU time is slow, so it is done once in this much of the interpreters' time.
const PERIOD: Duration = Duration::from_millis(4);
const MAX_DEBT: Duration = Duration::from_millis(500);
const FORGIVEN_EACH_TICK: Duration = Duration::from_millis(4);
const NANOSECONDS_PER_OPERATION: u64 = if cfg!(debug_assertions) { 4000 } else { 100 };

/// Measures the time in which an interpreter runs, and not the engine's functions, which pay for themselves.
#[derive(Default)]
pub(crate) struct Stopwatch {
    tick: Cell<Millis>,
    /// When the interpreter last took over from the engine, or the engine from it.
    since: Cell<Option<Instant>>,
    running: Cell<Duration>,
    /// The engine's time since the last reading. It is by the wall clock, and so never too little.
    paused: Cell<Duration>,
    /// The last reading, with the operations that were left then.
    reading: Cell<Option<(ThreadTime, u64)>>,
    debt: Cell<Duration>,
}

impl Stopwatch {
    fn lap(&self) -> Duration {
        let now = Instant::now();
        self.since.replace(Some(now)).map_or(Duration::ZERO, |since| now - since)
    }

    /// An interpreter takes over, at the game time `tick`.
    pub(crate) fn resume(&self, tick: Millis) {
        self.paused.set(self.paused.get() + self.lap());
        if self.tick.replace(tick) != tick {
            self.debt.set(self.debt.get().saturating_sub(FORGIVEN_EACH_TICK));
            self.running.take();
            self.reading.take();
        }
    }

    /// Counts the time since the interpreter took over, or since this was last called.
    pub(crate) fn check(&self, heap: &Heap) -> Result<()> {
        self.running.set(self.running.get() + self.lap());
        if self.running.get() < PERIOD {
            return Ok(());
        }
        self.running.take();
        let (Ok(now), left, paused) = (ThreadTime::try_now(), heap.operations_left(), self.paused.take())
        else {
            return Ok(());
        };
        if let Some((before, had)) = self.reading.replace(Some((now, left))) {
            let counted = Duration::from_nanos(had.saturating_sub(left) * NANOSECONDS_PER_OPERATION);
            self.debt.set(self.debt.get() + now.duration_since(before).saturating_sub(paused + counted));
        }
        if self.debt.get() > MAX_DEBT {
            self.debt.set(MAX_DEBT / 2);
            return Err(Error::limit("it spends too long on very large strings or tables"));
        }
        Ok(())
    }
}
