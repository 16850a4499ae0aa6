//! A sound that a worker decodes about a second ahead of the device.
//!
//! Each block says where in the sound it belongs. A worker that falls behind costs a gap, never a shift.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread;

use funkin_assets::File;
use funkin_assets::sound::Frame;
use funkin_core::diagnostic::{Code, Report};

use crate::gain::Gain;
use crate::rate::Rate;
use crate::resampler::Resampler;

const BLOCK_FRAMES: usize = 1024;
const BUFFERED_BLOCKS: usize = 48;

/// With this many frames in hand it is safe to start.
const READY_FRAMES: u64 = 12 * BLOCK_FRAMES as u64;

/// Travels by value, so that the device's thread frees no memory.
struct Block {
    start: u64,
    length: usize,
    frames: [Frame; BLOCK_FRAMES],
}

impl Block {
    fn empty(start: u64) -> Self {
        Self { start, length: 0, frames: [[0.0; 2]; BLOCK_FRAMES] }
    }

    fn end(&self) -> u64 {
        self.start + self.length as u64
    }
}

#[derive(Default)]
struct Progress {
    /// No frame before this one is needed any more.
    wanted: AtomicU64,
    /// The end of what was sent, or the largest number once all was.
    sent: AtomicU64,
}

/// The reading end. Its worker stops when it is dropped.
pub(crate) struct Feed {
    blocks: Receiver<Block>,
    current: Box<Block>,
    progress: Arc<Progress>,
    has_ended: bool,
}

struct Worker {
    blocks: SyncSender<Block>,
    progress: Arc<Progress>,
}

impl Feed {
    /// Starts decoding. A file that cannot be decoded is reported, and ends at once.
    pub(crate) fn start(file: &File, rate: Rate, looped: bool, report: &Report) -> Self {
        let (feed, worker) = Self::connect();
        let decode = {
            let (file, report) = (file.clone(), report.clone());
            move || {
                if let Some(mut resampler) = report.ok(Resampler::open(&file, rate, looped)) {
                    while worker.send_block(&mut resampler) {}
                }
            }
        };
        if let Err(error) = thread::Builder::new().name("sound feed".into()).spawn(decode) {
            report.add(file.location().warning(Code::BadSound, format!("nothing can decode it: {error}")));
        }
        feed
    }

    fn connect() -> (Self, Worker) {
        let (sender, blocks) = sync_channel(BUFFERED_BLOCKS);
        let progress = Arc::<Progress>::default();
        let worker = Worker { blocks: sender, progress: progress.clone() };
        (Self { blocks, current: Box::new(Block::empty(0)), progress, has_ended: false }, worker)
    }

    /// Lets go of everything before `position`, which may only move forward.
    pub(crate) fn seek(&mut self, position: u64) {
        self.progress.wanted.store(position, Release);
        while self.current.end() <= position {
            match self.blocks.try_recv() {
                Ok(block) => *self.current = block,
                Err(error) => {
                    self.has_ended = error == TryRecvError::Disconnected;
                    return;
                }
            }
        }
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.progress.sent.load(Acquire) >= self.progress.wanted.load(Acquire) + READY_FRAMES
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Adds the frames from `position` on to `output`, and returns how many were at hand. It never waits.
    pub(crate) fn mix(&mut self, position: u64, gain: &mut Gain, output: &mut [Frame]) -> usize {
        let mut done = 0;
        loop {
            let next = position + done as u64;
            self.seek(next);
            let block = &self.current;
            if done == output.len() || !(block.start..block.end()).contains(&next) {
                return done;
            }
            done += gain.mix(&block.frames[(next - block.start) as usize..block.length], &mut output[done..]);
        }
    }
}

impl Worker {
    /// Waits for room, and returns whether to go on.
    fn send_block(&self, resampler: &mut Resampler) -> bool {
        let mut block =
            Block::empty(self.progress.sent.load(Acquire).max(self.progress.wanted.load(Acquire)));
        block.length = resampler.render(block.start, &mut block.frames);
        let end = block.end();
        let was_sent = block.length > 0 && self.blocks.send(block).is_ok();
        self.progress.sent.store(end, Release);
        was_sent
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.progress.sent.store(u64::MAX, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{RATE, staircase, step};

    #[test]
    fn a_worker_that_falls_behind_leaves_a_gap_and_no_shift() {
        let (mut feed, worker) = Feed::connect();
        let mut resampler = Resampler::open(&staircase(20_000), RATE, false).unwrap();
        let mut pull = |position| {
            let mut frames = [[0.0; 2]; 600];
            let count = feed.mix(position, &mut Gain::new(1.0, RATE), &mut frames);
            assert!((0..count).all(|index| frames[index][0] == step(position as usize + index)));
            count
        };
        worker.send_block(&mut resampler);
        assert_eq!([pull(0), pull(600), pull(1200), pull(9000)], [600, 424, 0, 0]);
        worker.send_block(&mut resampler);
        assert_eq!(pull(9600), 424);
        worker.send_block(&mut resampler);
        assert_eq!(pull(10_200), 600);
    }
}
