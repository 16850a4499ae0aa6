//! The sounds that are playing beside the song.

use funkin_assets::sound::Frame;

use crate::cache::Clip;
use crate::feed::Feed;
use crate::gain::Gain;
use crate::pitch::Pitch;
use crate::rate::Rate;

/// Beyond this many, a new sound takes the place of the oldest.
pub(crate) const MOST_VOICES: usize = 32;

/// Silence would end a voice. This cannot be heard, and can be turned up again.
const FAINTEST: f32 = 1e-6;

/// How to play a sound.
#[derive(Clone, Copy, Debug)]
pub struct Playback {
    /// 1 is the file's own.
    pub volume: f32,
    /// It repeats until it is stopped.
    pub looped: bool,
    /// A new sound replaces the one on its channel.
    pub channel: Option<u32>,
    /// Whether it waits while the clock is paused. A menu's sounds do not.
    pub pauses_with_game: bool,
}

pub(crate) enum Source {
    Clip(Clip),
    /// With the frame at which it begins.
    Stream(Feed, u64),
}

/// The oldest first. Finished voices are removed by the game's thread, so that the device's frees no memory.
pub(crate) struct Voices {
    rate: Rate,
    voices: Vec<Voice>,
}

struct Voice {
    source: Source,
    playback: Playback,
    gain: Gain,
    position: u64,
    pitch: Option<Pitch>,
}

impl Voices {
    pub(crate) fn new(rate: Rate) -> Self {
        Self { rate, voices: Vec::with_capacity(MOST_VOICES) }
    }

    pub(crate) fn play(&mut self, source: Source, playback: Playback) {
        if let Some(channel) = playback.channel {
            self.stop(channel);
        }
        self.remove_finished();
        if self.voices.len() == MOST_VOICES {
            // A loop is music or ambience, whose loss would be heard for good.
            self.voices.remove(self.voices.iter().position(|voice| !voice.playback.looped).unwrap_or(0));
        }
        let gain = Gain::new(playback.volume.max(FAINTEST), self.rate);
        self.voices.push(Voice { source, playback, gain, position: 0, pitch: None });
    }

    pub(crate) fn stop(&mut self, channel: u32) {
        for voice in self.voices.iter_mut().filter(|voice| voice.playback.channel == Some(channel)) {
            // One that stands still would never come to the end of its ramp.
            if voice.position == 0 || voice.pitch.as_ref().is_some_and(Pitch::is_still) {
                voice.gain.jump_to(0.0)
            } else {
                voice.gain.ramp_to(0.0)
            }
        }
    }

    pub(crate) fn set_volume(&mut self, channel: u32, volume: f32) {
        // Those before the latest were replaced by it.
        if let Some(voice) = self.voices.iter_mut().rfind(|voice| voice.playback.channel == Some(channel)) {
            voice.gain.ramp_to(volume.max(FAINTEST));
        }
    }

    pub(crate) fn set_pitch(&mut self, channel: u32, pitch: f32) {
        if let Some(voice) = self.voices.iter_mut().rfind(|voice| voice.playback.channel == Some(channel)) {
            voice.pitch.get_or_insert_default().set(pitch);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.voices.clear();
    }

    pub(crate) fn remove_finished(&mut self) {
        self.voices.retain(|voice| !voice.is_finished());
    }

    pub(crate) fn mix(&mut self, is_running: bool, output: &mut [Frame]) {
        for voice in self.voices.iter_mut().filter(|voice| !voice.is_finished()) {
            if is_running || !voice.playback.pauses_with_game {
                voice.mix(output);
            } else {
                voice.gain.settle();
            }
        }
    }
}

impl Voice {
    fn is_finished(&self) -> bool {
        self.gain.is_silent()
            || match &self.source {
                Source::Clip(clip) => self.position >= clip.len() as u64,
                Source::Stream(feed, _) => feed.has_ended(),
            }
    }

    fn mix(&mut self, output: &mut [Frame]) {
        let Some(mut pitch) = self.pitch.take() else { return self.mix_unpitched(output) };
        pitch.mix(output, |input| self.mix_unpitched(input));
        self.pitch = Some(pitch);
    }

    /// Unlike a stem, a sound waits for its decoder and loses nothing.
    fn mix_unpitched(&mut self, output: &mut [Frame]) {
        self.position += match &mut self.source {
            Source::Clip(clip) => self.gain.mix(&clip[self.position as usize..], output),
            Source::Stream(feed, first) if self.position == 0 => {
                feed.seek(*first);
                if feed.is_ready() { feed.mix(*first, &mut self.gain, output) } else { 0 }
            }
            Source::Stream(feed, first) => feed.mix(*first + self.position, &mut self.gain, output),
        } as u64;
    }
}
