//! Stores changes off the frame's thread, as a disk can take many frames to confirm a write.

use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::backlog::Backlog;
use super::file::StorageError;
use super::folders::Folders;

/// How soon what could not be written is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// Keeps every change until it is on the disk. Dropping it makes a last try.
#[derive(Debug)]
pub(super) struct Writer {
    shared: Arc<Shared>,
    wake: SyncSender<()>,
}

#[derive(Debug)]
struct Shared {
    folders: Folders,
    /// Never locked for long, so that the game does not wait for the disk.
    incoming: Mutex<Backlog>,
    /// Locked while it is being written.
    unwritten: Mutex<Unwritten>,
    errors: Mutex<Vec<StorageError>>,
}

#[derive(Debug, Default)]
struct Unwritten {
    backlog: Backlog,
    /// The errors that have been reported since all was last written, which a retry does not repeat.
    reported: Vec<String>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    /// Tells whether all is on the disk.
    fn store(&self) -> bool {
        let Unwritten { backlog, reported } = &mut *lock(&self.unwritten);
        backlog.append(std::mem::take(&mut *lock(&self.incoming)));
        backlog.store(&self.folders, &mut |error| {
            if !reported.contains(&error.summary()) {
                reported.push(error.summary());
                lock(&self.errors).push(error);
            }
        });
        if backlog.is_empty() {
            reported.clear();
        }
        backlog.is_empty()
    }
}

impl Writer {
    pub(super) fn start(folders: Folders) -> Self {
        let shared = Arc::new(Shared {
            folders,
            incoming: Mutex::default(),
            unwritten: Mutex::default(),
            errors: Mutex::default(),
        });
        let (wake, woken) = sync_channel(1);
        let own = shared.clone();
        let work = move || {
            while woken.recv_timeout(RETRY) != Err(RecvTimeoutError::Disconnected) {
                own.store();
            }
        };
        if let Err(error) = thread::Builder::new().name("writer".into()).spawn(work) {
            log::warn!("nothing is saved before the game ends, as no thread can be started: {error}");
        }
        Self { shared, wake }
    }

    pub(super) fn folders(&self) -> &Folders {
        &self.shared.folders
    }

    pub(super) fn queue(&self, changes: Backlog) {
        lock(&self.shared.incoming).append(changes);
        // If the channel is full, the thread is about to look anyway.
        _ = self.wake.try_send(());
    }

    /// What has gone wrong since these were last taken.
    pub(super) fn take_errors(&self) -> Vec<StorageError> {
        std::mem::take(&mut lock(&self.shared.errors))
    }

    /// Writes now, on this thread, and tells whether all is on the disk.
    pub(super) fn flush(&self) -> bool {
        self.shared.store()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}
