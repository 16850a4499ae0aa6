//! Writes that a song need not wait for: a disk can take many frames to confirm one.

use std::sync::mpsc::{Receiver, SendError, Sender, SyncSender, channel, sync_channel};
use std::thread;

use super::Fault;

/// Further tasks wait their turn, so that a script which saves faster than the disk fills no memory.
const MOST_WAITING: usize = 8;

type Task = Box<dyn FnOnce() + Send>;

/// Does tasks in order, on a thread of its own. Dropping it waits for them.
#[derive(Debug)]
pub(super) struct Scribe {
    tasks: SyncSender<Task>,
    reporter: Sender<Fault>,
    faults: Receiver<Fault>,
}

impl Default for Scribe {
    fn default() -> Self {
        let (tasks, queue) = sync_channel::<Task>(MOST_WAITING);
        let work = move || queue.into_iter().for_each(|task| task());
        if let Err(error) = thread::Builder::new().name("scribe".into()).spawn(work) {
            log::warn!("saving may hold up a frame, as no thread can be started: {error}");
        }
        let (reporter, faults) = channel();
        Self { tasks, reporter, faults }
    }
}

impl Scribe {
    /// The task is given a function to which it reports its faults.
    pub(super) fn queue(&self, task: impl FnOnce(&dyn Fn(Fault)) + Send + 'static) {
        let reporter = self.reporter.clone();
        let task = move || task(&|fault| _ = reporter.send(fault));
        if let Err(SendError(task)) = self.tasks.send(Box::new(task)) {
            task();
        }
    }

    /// What has gone wrong since these were last taken.
    pub(super) fn take_faults(&self) -> impl Iterator<Item = Fault> {
        self.faults.try_iter()
    }

    /// Returns when every task so far is done.
    pub(super) fn wait(&self) {
        let (pending, done) = channel::<()>();
        self.queue(move |_| drop(pending));
        _ = done.recv();
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stuck_task_holds_up_only_those_behind_it() {
        let ((release, stuck), (report, reports)) = (channel(), channel());
        let scribe = Scribe::default();
        scribe.queue(move |_| stuck.recv().unwrap());
        for number in 0..3 {
            let report = report.clone();
            scribe.queue(move |_| report.send(number).unwrap());
        }
        assert_eq!(reports.try_iter().count(), 0);
        release.send(()).unwrap();
        drop(scribe);
        assert_eq!(reports.try_iter().collect::<Vec<_>>(), [0, 1, 2]);
    }
}
