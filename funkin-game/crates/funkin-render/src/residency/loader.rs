//! Decodes image files on other threads.

use std::cell::OnceCell;
use std::num::NonZero;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use rayon_core::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use super::BATCHES_IN_FLIGHT;
use super::cache::Cache;
use super::job::{Batch, Job, PackedBlock, Spares};

/// Each holds a band of rows and a batch, and more than this outrun the uploads.
const MOST_WORKERS: usize = 6;

/// The largest image last, so that it does not start when the other workers are nearly done.
#[derive(Clone, Default)]
struct Queue(Arc<Mutex<Vec<Job>>>);

impl Queue {
    fn lock(&self) -> MutexGuard<'_, Vec<Job>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Threads that serve one song after another, started when the first needs them.
#[derive(Clone, Default)]
pub(crate) struct Workers {
    pool: Rc<OnceCell<Result<ThreadPool, ThreadPoolBuildError>>>,
    pub(crate) cache: Option<Cache>,
}

impl Workers {
    fn pool(&self) -> Result<&ThreadPool, &ThreadPoolBuildError> {
        let start = || {
            let count = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_WORKERS);
            ThreadPoolBuilder::new().num_threads(count).thread_name(|_| "images".into()).build()
        };
        self.pool.get_or_init(start).as_ref()
    }
}

pub(super) struct Loader {
    queue: Queue,
    workers: Workers,
    pub(super) spares: Spares,
    sender: SyncSender<Batch>,
    pub(super) batches: Receiver<Batch>,
}

impl Loader {
    pub(super) fn new(workers: &Workers) -> Self {
        let (sender, batches) = mpsc::sync_channel(BATCHES_IN_FLIGHT);
        Self { queue: Queue::default(), workers: workers.clone(), spares: Spares::default(), sender, batches }
    }

    /// Queues jobs, each joined to any that still waits for the same image.
    ///
    /// # Errors
    /// No thread can be started. Every job has been dropped.
    pub(super) fn start(&self, jobs: Vec<Job>) -> Result<(), &ThreadPoolBuildError> {
        let mut queue = self.queue.lock();
        for job in jobs {
            match queue.iter_mut().find(|waiting| waiting.image == job.image) {
                Some(waiting) => waiting.wanted.extend(job.wanted),
                None => {
                    self.workers.pool()?.spawn(self.next_job());
                    queue.push(job);
                }
            }
        }
        queue.sort_by_key(|job| job.pixels.size().as_u64vec2().element_product());
        Ok(())
    }

    /// Unpacks one block after another.
    ///
    /// # Errors
    /// No thread can be started.
    pub(super) fn unpack(&self, blocks: Vec<PackedBlock>) -> Result<(), &ThreadPoolBuildError> {
        let (spares, sender) = (self.spares.clone(), self.sender.clone());
        self.workers.pool()?.spawn(move || {
            _ = blocks.into_iter().try_for_each(|block| sender.send(Batch::unpacked(block, &spares)).ok());
        });
        Ok(())
    }

    fn next_job(&self) -> impl FnOnce() + use<> {
        let (queue, spares, sender) = (self.queue.clone(), self.spares.clone(), self.sender.clone());
        let cache = self.workers.cache.clone();
        move || {
            let Some(job) = queue.lock().pop() else { return };
            // Sending fails once the images have been replaced, and then nobody wants the batch.
            job.run(cache.as_ref(), &spares, &mut |batch| sender.send(batch).unwrap_or_default());
        }
    }
}

impl Drop for Loader {
    fn drop(&mut self) {
        self.queue.lock().clear();
    }
}
