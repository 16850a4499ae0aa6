//! Decodes image files on other threads.

use std::io;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use funkin_assets::Pixels;
use funkin_core::draw::ImageId;

use super::BATCHES_IN_FLIGHT;
use super::cutter::{self, Batch, Cell};

/// Each holds a band of rows and a batch, and more than this outrun the uploads.
const MOST_WORKERS: usize = 6;

/// Cells of one image, which one run of its decoder cuts.
pub(super) struct Job {
    pub(super) image: ImageId,
    pub(super) pixels: Pixels,
    pub(super) cells: Vec<Cell>,
}

#[derive(Default)]
struct Queue {
    /// The largest image last, so that it does not start when the other workers are nearly done.
    jobs: Vec<Job>,
    workers: usize,
}

#[derive(Clone, Default)]
struct SharedQueue(Arc<Mutex<Queue>>);

impl SharedQueue {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A worker's next job. A worker that gets none must end.
    fn take(&self) -> Option<Job> {
        let mut queue = self.lock();
        let job = queue.jobs.pop();
        queue.workers -= usize::from(job.is_none());
        job
    }
}

/// Workers that live only while there is work.
pub(super) struct Loader {
    queue: SharedQueue,
    most_workers: usize,
    sender: SyncSender<Batch>,
    pub(super) batches: Receiver<Batch>,
}

impl Loader {
    pub(super) fn new() -> Self {
        let (sender, batches) = mpsc::sync_channel(BATCHES_IN_FLIGHT);
        let most_workers = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_WORKERS);
        Self { queue: SharedQueue::default(), most_workers, sender, batches }
    }

    /// Queues jobs, each joined to any that still waits for the same image.
    ///
    /// # Errors
    /// There is no worker and none can be started. Every job has been dropped.
    pub(super) fn start(&self, jobs: Vec<Job>) -> io::Result<()> {
        let mut queue = self.queue.lock();
        for job in jobs {
            match queue.jobs.iter_mut().find(|waiting| waiting.image == job.image) {
                Some(waiting) => waiting.cells.extend(job.cells),
                None => queue.jobs.push(job),
            }
        }
        queue.jobs.sort_by_key(|job| job.pixels.size().as_u64vec2().element_product());
        for _ in 0..queue.jobs.len().min(self.most_workers - queue.workers) {
            match self.spawn() {
                Ok(()) => queue.workers += 1,
                Err(_) if queue.workers > 0 => break,
                Err(error) => {
                    queue.jobs.clear();
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    fn spawn(&self) -> io::Result<()> {
        let (queue, sender) = (self.queue.clone(), self.sender.clone());
        let work = move || {
            while let Some(job) = queue.take() {
                // Sending fails once the images have been replaced, and then nobody wants the batch.
                cutter::cut(&job.pixels, job.cells, |batch| sender.send(batch).unwrap_or_default());
            }
        };
        thread::Builder::new().name("images".into()).spawn(work).map(drop)
    }
}

impl Drop for Loader {
    fn drop(&mut self) {
        self.queue.lock().jobs.clear();
    }
}
