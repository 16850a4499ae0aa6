//! How long a script may run.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// What one call into a script may take.
pub(super) const CALL: Duration = Duration::from_millis(700);
/// A note type's script walks the whole chart, and gets this much more for each note.
const PER_NOTE: Duration = Duration::from_micros(20);
/// An engine function that takes longer is reading files, which is not the script's time.
const LOADING: Duration = Duration::from_millis(1);
const MOST_LOADING: Duration = Duration::from_secs(20);
/// What one script may hold.
pub(super) const MEMORY: usize = 128 << 20;

/// The deadline of the call that a script is in. Calls within it share it.
pub(super) struct Budget {
    allowed: Duration,
    deadline: Cell<Option<Instant>>,
    excused: Cell<Duration>,
}

impl Budget {
    pub(super) fn new(notes: usize) -> Self {
        let allowed = CALL + PER_NOTE * u32::try_from(notes).unwrap_or(u32::MAX);
        Self { allowed, deadline: Cell::new(None), excused: Cell::default() }
    }

    pub(super) fn allowed(&self) -> Duration {
        self.allowed
    }

    /// Runs a call, and tells whether it overran.
    pub(super) fn spend<T>(&self, call: impl FnOnce() -> T) -> (T, bool) {
        let is_outermost = self.deadline.get().is_none();
        if is_outermost {
            self.deadline.set(Some(Instant::now() + self.allowed));
            self.excused.take();
        }
        let spent = (call(), self.is_spent());
        self.deadline.set(self.deadline.get().filter(|_| !is_outermost));
        spent
    }

    pub(super) fn is_spent(&self) -> bool {
        self.deadline.get().is_some_and(|deadline| Instant::now() > deadline + self.excused.get())
    }

    /// Runs a function of the engine.
    pub(super) fn excuse<T>(&self, function: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = function();
        let taken = began.elapsed();
        if taken > LOADING {
            self.excused.set((self.excused.get() + taken).min(MOST_LOADING));
        }
        result
    }
}
