//! Requests to end the program, such as Ctrl+C, after which the game still does its closing work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::signal;
use signal_hook::flag;

const SIGNALS: &[i32] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
    #[cfg(windows)]
    signal::SIGBREAK,
];

pub(crate) struct QuitSignal(Arc<AtomicBool>);

impl QuitSignal {
    /// From now on the first signal only sets this. A second Ctrl+C ends a game that is stuck.
    pub(crate) fn listen() -> Self {
        let is_set = Arc::new(AtomicBool::new(false));
        let listening = flag::register_conditional_default(signal::SIGINT, is_set.clone()).and_then(|_| {
            SIGNALS.iter().try_for_each(|&signal| flag::register(signal, is_set.clone()).map(drop))
        });
        if let Err(error) = listening {
            log::warn!("a signal will end the game without saving: {error}");
        }
        Self(is_set)
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
