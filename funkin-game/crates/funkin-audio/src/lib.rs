//! The game's sound, and the clock that follows it.
//!
//! There is one timeline, *run time*: the samples played since [`Audio::restart`], frozen while paused.
//! The song is scheduled on it, so that the countdown and the song share a clock.
//!
//! ```text
//! file ─▶ resampler ─▶ feed ─▶ song   ─┐
//!                   ╰▶ cache ─▶ voices ─┴▶ mixer ─▶ device
//!                                            ▼        ▼
//!                             run time ◀─ timeline ◀─ clock
//! ```
//!
//! Workers read and decode files. They never take the mixer's lock, which the device and the game hold only
//! for work in memory.

mod cache;
mod clock;
mod device;
mod feed;
mod gain;
mod latency;
mod mixer;
mod pitch;
mod rate;
mod reports;
mod resampler;
mod song;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod timeline;
mod voices;

use std::time::Instant;

use funkin_assets::File;
use funkin_core::diagnostic::{Code, Report};
use funkin_core::time::Millis;

pub use device::DeviceName;
pub use song::Stem;
pub use voices::Playback;

use cache::Cache;
use device::Device;
use feed::Feed;
use mixer::SharedMixer;
use rate::Rate;
use song::Song;
use voices::Source;

/// Each stem has a thread and a buffer of its own.
const MOST_STEMS: usize = 32;
/// No sound is started further in than so many seconds, which keeps the count of its samples small.
const LATEST_START: f64 = 86_400.0;

/// How slow and how fast a song can be played.
pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.5..=2.0;

/// Plays a song and sounds, and tells the time by them.
pub struct Audio {
    mixer: SharedMixer,
    rate: Rate,
    /// The rate to which the song is resampled: the device's, divided by the speed.
    pace: Rate,
    stems: Vec<Stem>,
    cache: Cache,
    report: Report,
    /// Closes when dropped.
    device: Option<Device>,
}

impl Audio {
    /// Opens the default device, or else keeps time in silence. The clock starts paused at 0.
    ///
    /// A device that goes, or stops being the default, is replaced in step with the song.
    /// Sounds that cannot be decoded are added to `report`.
    pub fn open(report: Report) -> Self {
        let (device, mixer) = Device::open();
        Self::new(mixer, Some(device), report)
    }

    fn new(mixer: SharedMixer, device: Option<Device>, report: Report) -> Self {
        let rate = mixer.lock().rate();
        let cache = Cache::new(rate, report.clone());
        Self { mixer, rate, pace: rate, stems: Vec::new(), cache, report, device }
    }

    /// Plays through the device with an id whenever that is there, and otherwise through the default one.
    pub fn choose_device(&self, id: Option<&str>) {
        if let Some(device) = &self.device {
            device.choose(id);
        }
    }

    /// Starts looking for the system's devices, in the background.
    pub fn look_for_devices(&self) {
        if let Some(device) = &self.device {
            device.refresh_names();
        }
    }

    /// Those that [`Audio::look_for_devices`] found last.
    pub fn devices(&self) -> Vec<DeviceName> {
        self.device.as_ref().map(Device::names).unwrap_or_default()
    }

    /// Replaces the song and starts decoding it. It is silent until [`Audio::start_song`].
    pub fn load_song(&mut self, mut stems: Vec<Stem>) {
        if let Some(stem) = stems.get(MOST_STEMS) {
            let message = format!("a song plays at most {MOST_STEMS} stems; mix some of them together");
            self.report.add(stem.file.location().error(Code::Unsupported, message));
            stems.truncate(MOST_STEMS);
        }
        self.stems = stems;
        let song = Song::load(&self.stems, self.pace, &self.report);
        let _previous = std::mem::replace(self.mixer.lock().song(), song);
    }

    /// Whether the song could play on from here without an underrun.
    ///
    /// To begin in the middle, call [`Audio::start_song`] first, and [`Audio::resume`] once this is true.
    pub fn is_ready(&self) -> bool {
        self.mixer.lock().is_ready(Instant::now())
    }

    /// Stops the song and every sound, and leaves the clock paused at `run_time`.
    ///
    /// The song stays loaded, and its tracks return to full volume.
    pub fn restart(&mut self, run_time: Millis) {
        self.mixer.lock().restart(run_time);
        self.stop_song();
    }

    /// Like [`Audio::restart`], and from now on run time and the song go at `speed`, with a tape's change of pitch.
    pub fn restart_at_speed(&mut self, run_time: Millis, speed: f32) {
        let speed = if speed.is_nan() { 1.0 } else { speed.clamp(*SPEEDS.start(), *SPEEDS.end()) };
        let pace = Rate((self.rate.0 as f32 / speed).round() as u32);
        let has_changed = std::mem::replace(&mut self.pace, pace).0 != pace.0;
        self.restart(run_time);
        if has_changed {
            self.mixer.lock().set_pace(pace);
            let stems = std::mem::take(&mut self.stems);
            self.load_song(stems);
        }
    }

    /// Makes song time 0 sound at the run time `origin`, which may lie in the future or in the past.
    pub fn start_song(&mut self, origin: Millis) {
        self.stop_song();
        self.mixer.lock().start_song(origin);
    }

    /// Silences the song and readies it to start again. The clock goes on.
    pub fn stop_song(&mut self) {
        if self.mixer.lock().song().is_scheduled() {
            let rewound = Song::load(&self.stems, self.pace, &self.report);
            let _previous = self.mixer.lock().song().replace_keeping_volumes(rewound);
        }
    }

    /// Freezes the clock, the song and the game's sounds.
    ///
    /// What the device already holds is still heard, so run time comes to rest one latency later.
    pub fn pause(&mut self) {
        self.mixer.lock().set_running(false, Instant::now());
    }

    /// Goes on from the next sample. Run time moves again when that sample is heard.
    pub fn resume(&mut self) {
        self.mixer.lock().set_running(true, Instant::now());
    }

    /// Sets the volume of every stem on a track, 1 being the files' own.
    pub fn set_track_volume(&mut self, track: usize, volume: f32) {
        self.mixer.lock().set_track_volume(track, volume);
    }

    /// The run time that leaves the speaker at an instant, which may lie a little in the past.
    pub fn run_time(&self, at: Instant) -> Millis {
        self.mixer.lock().run_time(at, Instant::now())
    }

    /// The present run time. Between restarts it never goes backwards.
    pub fn now(&self) -> Millis {
        self.mixer.lock().now(Instant::now())
    }

    /// Decodes a sound in the background, so that it starts at once when played.
    pub fn preload(&mut self, file: &File) {
        self.cache.request(file);
    }

    /// Plays a sound. One that is long, looped or not yet preloaded is streamed, and starts a little late.
    pub fn play(&mut self, file: &File, playback: Playback) {
        let clip = if playback.looped { None } else { self.cache.request(file) };
        let source = match clip {
            Some(clip) => Source::Clip(clip),
            None => Source::Stream(Feed::start(file, self.rate, playback.looped, &self.report), 0),
        };
        self.mixer.lock().play(source, playback);
    }

    /// Streams a sound from its middle.
    pub fn play_from(&mut self, file: &File, playback: Playback, from: Millis) {
        let first = (from.seconds().clamp(0.0, LATEST_START) * f64::from(self.rate.0)) as u64;
        let mut feed = Feed::start(file, self.rate, playback.looped, &self.report);
        feed.seek(first);
        self.mixer.lock().play(Source::Stream(feed, first), playback);
    }

    /// Stops the sound on a channel.
    pub fn stop(&mut self, channel: u32) {
        self.mixer.lock().voices().stop(channel);
    }

    /// Changes the volume of the sound on a channel.
    pub fn set_volume(&mut self, channel: u32, volume: f32) {
        self.mixer.lock().voices().set_volume(channel, volume);
    }

    /// Changes the speed, and with it the pitch, of the sound on a channel. 1 is its own.
    pub fn set_pitch(&mut self, channel: u32, pitch: f32) {
        self.mixer.lock().voices().set_pitch(channel, pitch);
    }

    /// Frees the preloaded sounds. Those that are playing play on.
    pub fn forget_sounds(&mut self) {
        self.cache = Cache::new(self.rate, self.report.clone());
        self.mixer.lock().voices().remove_finished();
    }
}
