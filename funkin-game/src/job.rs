//! Work that would hold up a frame.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Instant;

/// A result that a thread is making. Dropping it abandons the result.
///
/// If the work panics, so does whoever asks for the result, who would otherwise wait for ever.
pub(crate) struct Job<T>(Receiver<thread::Result<T>>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        if let Err(error) = thread::Builder::new()
            .name("job".into())
            .spawn(move || sender.send(catch_unwind(AssertUnwindSafe(work))).ok())
        {
            log::error!("no thread can be started: {error}");
        }
        Self(result)
    }

    /// Returns the result if it is ready. It is returned only once.
    pub(crate) fn poll(&self) -> Option<T> {
        self.wait_until(Instant::now())
    }

    /// Like [`Job::poll`], but waits for the result until a deadline.
    pub(crate) fn wait_until(&self, deadline: Instant) -> Option<T> {
        let result = self.0.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()?;
        Some(result.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}
