//! Work that would hold up a frame.

use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Instant;

/// A result that a thread is making. Dropping it abandons the result.
pub(crate) struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        if let Err(error) = thread::Builder::new().name("job".into()).spawn(move || sender.send(work()).ok())
        {
            log::error!("no thread can be started: {error}");
        }
        Self(result)
    }

    /// The result, once.
    pub(crate) fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    /// The same, if it comes by a deadline.
    pub(crate) fn wait_until(&self, deadline: Instant) -> Option<T> {
        self.0.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
    }
}
