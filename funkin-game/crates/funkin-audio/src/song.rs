//! The stems of a song, all read at one position.

use funkin_assets::File;
use funkin_assets::sound::Frame;
use funkin_core::diagnostic::Report;
use funkin_core::time::Millis;

use crate::feed::Feed;
use crate::gain::Gain;
use crate::rate::Rate;

/// One file of a song.
#[derive(Clone, Debug)]
pub struct Stem {
    /// The sound.
    pub file: File,
    /// The song time at which its first sample sounds. It may be negative.
    pub offset: Millis,
    /// Stems on one track share a volume.
    pub track: usize,
}

/// Its frames are counted from the latest restart.
#[derive(Default)]
pub(crate) struct Song {
    parts: Vec<Part>,
    /// The frame at which song time is 0.
    origin: Option<i64>,
}

struct Part {
    feed: Feed,
    offset: i64,
    track: usize,
    gain: Gain,
}

impl Song {
    pub(crate) fn load(stems: &[Stem], rate: Rate, report: &Report) -> Self {
        let part = |stem: &Stem| Part {
            feed: Feed::start(&stem.file, rate, false, report),
            offset: rate.frames(stem.offset),
            track: stem.track,
            gain: Gain::new(1.0, rate),
        };
        Self { parts: stems.iter().map(part).collect(), origin: None }
    }

    /// Gives way to a fresh load of the same stems, and returns the old one.
    pub(crate) fn replace_keeping_volumes(&mut self, mut fresh: Self) -> Self {
        for (fresh, old) in fresh.parts.iter_mut().zip(&self.parts) {
            fresh.gain = old.gain;
        }
        std::mem::replace(self, fresh)
    }

    /// A load can be scheduled once, since its feeds cannot go back.
    pub(crate) fn schedule(&mut self, origin: i64) {
        self.origin = Some(origin);
    }

    pub(crate) fn is_scheduled(&self) -> bool {
        self.origin.is_some()
    }

    pub(crate) fn set_volume(&mut self, track: usize, volume: f32, is_running: bool) {
        let is_audible = is_running && self.is_scheduled();
        for part in self.parts.iter_mut().filter(|part| part.track == track) {
            if is_audible { part.gain.ramp_to(volume) } else { part.gain.jump_to(volume) }
        }
    }

    pub(crate) fn reset_volumes(&mut self) {
        for part in &mut self.parts {
            part.gain.jump_to(1.0);
        }
    }

    /// Has every stem decoded from `frame` on.
    pub(crate) fn seek(&mut self, frame: i64) {
        let Some(origin) = self.origin else { return };
        for part in &mut self.parts {
            part.feed.seek((frame - origin - part.offset).max(0) as u64);
        }
    }

    pub(crate) fn is_ready(&mut self, frame: i64) -> bool {
        self.seek(frame);
        self.parts.iter().all(|part| part.feed.is_ready())
    }

    /// Adds the frames from `frame` on to `output`.
    pub(crate) fn mix(&mut self, frame: i64, output: &mut [Frame]) {
        let Some(origin) = self.origin else { return };
        for part in &mut self.parts {
            let position = frame - origin - part.offset;
            if position <= 0 {
                part.gain.settle();
            }
            let wait = (-position).clamp(0, output.len() as i64) as usize;
            part.feed.mix(position.max(0) as u64, &mut part.gain, &mut output[wait..]);
        }
    }
}
