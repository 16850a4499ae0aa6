//! Short sounds, decoded whole in the background and kept at the device's rate.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock, Weak};
use std::thread;

use funkin_assets::File;
use funkin_assets::sound::{self, Frame};
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::time::Millis;
use hashbrown::HashMap;

use crate::rate::Rate;
use crate::resampler::Resampler;

/// A sound that does not fit these bounds is streamed each time that it plays.
const LONGEST_CLIP: Millis = Millis::from_seconds(6.0);
const MOST_BYTES: usize = 24 << 20;
const MOST_FILES: usize = 4096;

pub(crate) type Clip = Arc<[Frame]>;

/// Stays empty until the sound is decoded, and for good if it is to be streamed.
type Slot = OnceLock<Clip>;

/// Dropping it frees the sounds and stops its worker.
pub(crate) struct Cache {
    slots: HashMap<File, Arc<Slot>>,
    jobs: Sender<(File, Weak<Slot>)>,
}

impl Cache {
    pub(crate) fn new(rate: Rate, report: Report) -> Self {
        let (jobs, queue) = channel();
        let loader = Loader { rate, free_bytes: MOST_BYTES };
        let work = move || loader.run(&queue, &report);
        if let Err(error) = thread::Builder::new().name("sound cache".into()).spawn(work) {
            log::debug!("sounds cannot be preloaded: {error}");
        }
        Self { slots: HashMap::new(), jobs }
    }

    /// The sound if it is at hand. The first request for it starts its decoding.
    pub(crate) fn request(&mut self, file: &File) -> Option<Clip> {
        if let Some(slot) = self.slots.get(file) {
            return slot.get().cloned();
        }
        let slot = Arc::default();
        if self.slots.len() < MOST_FILES && self.jobs.send((file.clone(), Arc::downgrade(&slot))).is_ok() {
            self.slots.insert(file.clone(), slot);
        }
        None
    }
}

struct Loader {
    rate: Rate,
    free_bytes: usize,
}

impl Loader {
    fn run(mut self, queue: &Receiver<(File, Weak<Slot>)>, report: &Report) {
        for (file, slot) in queue {
            let Some(slot) = slot.upgrade() else { return };
            // A broken file is kept as an empty sound, so that it is not tried again.
            if let Some(clip) = report.ok(self.load(&file)).unwrap_or_else(|| Some(Clip::default())) {
                slot.get_or_init(|| clip);
            }
        }
    }

    fn load(&mut self, file: &File) -> Result<Option<Clip>, Diagnostic> {
        let length = sound::length(file)?;
        let frames = self.rate.frames(length) as usize + 1;
        if length > LONGEST_CLIP || frames * size_of::<Frame>() > self.free_bytes {
            return Ok(None);
        }
        let mut clip = vec![[0.0; 2]; frames];
        let count = Resampler::open(file, self.rate, false)?.render(0, &mut clip);
        self.free_bytes -= count * size_of::<Frame>();
        Ok(Some(clip[..count].into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{RATE, staircase, wav};

    #[test]
    fn only_short_sounds_are_kept_and_only_while_there_is_room() {
        let mut loader = Loader { rate: RATE, free_bytes: 1000 };
        let kept =
            [100, 100, 20].map(|frames| loader.load(&staircase(frames)).unwrap().map(|clip| clip.len()));
        assert_eq!(kept, [Some(100), None, Some(20)]);

        let seven_seconds = wav(1000, 1, &[0.0; 7000]);
        assert!(Loader { rate: RATE, free_bytes: MOST_BYTES }.load(&seven_seconds).unwrap().is_none());
    }
}
