//! What the game and the device share. Every instant is passed in, so that tests can be the device.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use funkin_assets::sound::Frame;
use funkin_core::time::Millis;

use crate::clock::{Clock, Request};
use crate::gain::Limiter;
use crate::rate::Rate;
use crate::song::Song;
use crate::timeline::Timeline;
use crate::voices::{Playback, Source, Voices};

/// Through a shorter stall the game waits, and misses no music. After this it goes on without the device.
const PATIENCE: Duration = Duration::from_secs(1);

/// Most songs have this rate, which spares resampling what nobody hears.
const RATE_WITHOUT_DEVICE: Rate = Rate(44_100);

#[derive(Clone)]
pub(crate) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub(crate) fn new(mixer: Mixer) -> Self {
        Self(Arc::new(Mutex::new(mixer)))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Mixer {
    rate: Rate,
    clock: Clock,
    timeline: Timeline,
    /// Nothing while the game goes on without a device.
    last_request: Option<Instant>,
    has_warned: bool,
    gaps: u32,
    latest_run_time: Millis,
    song: Song,
    voices: Voices,
    limiter: Limiter,
}

impl Mixer {
    pub(crate) fn new(rate: Rate, now: Instant) -> Self {
        Self {
            rate,
            clock: Clock::new(now),
            timeline: Timeline::new(rate),
            last_request: Some(now),
            has_warned: false,
            gaps: 0,
            latest_run_time: Millis::ZERO,
            song: Song::default(),
            voices: Voices::new(rate),
            limiter: Limiter::new(rate),
        }
    }

    pub(crate) fn without_device(now: Instant) -> Self {
        let mut mixer = Self { has_warned: true, ..Self::new(RATE_WITHOUT_DEVICE, now) };
        mixer.lose_device(now);
        mixer
    }

    pub(crate) fn rate(&self) -> Rate {
        self.rate
    }

    pub(crate) fn song(&mut self) -> &mut Song {
        &mut self.song
    }

    pub(crate) fn voices(&mut self) -> &mut Voices {
        &mut self.voices
    }

    /// Answers the device. One that was given up for lost joins in again at the present run time.
    pub(crate) fn render(&mut self, request: Request, output: &mut [Frame]) {
        self.keep_time_in_silence(request.at);
        self.last_request = Some(request.at);

        output.fill([0.0; 2]);
        if self.timeline.is_running() {
            self.song.mix(self.timeline.played(), output);
        } else {
            self.song.seek(self.timeline.played());
        }
        self.voices.mix(self.timeline.is_running(), output);
        self.limiter.apply(output);

        let start = self.timeline.written();
        self.timeline.advance(output.len() as u64);
        if self.clock.report(request, start, self.timeline.written()) && self.timeline.is_running() {
            self.gaps = self.gaps.saturating_add(1);
        }
    }

    /// How often a device has run dry while the game ran.
    pub(crate) fn gaps(&self) -> u32 {
        self.gaps
    }

    pub(crate) fn restart(&mut self, run_time: Millis) {
        self.timeline.restart(run_time);
        self.latest_run_time = run_time;
        self.voices.clear();
        self.song.reset_volumes();
    }

    pub(crate) fn set_pace(&mut self, pace: Rate) {
        self.timeline.set_pace(pace);
    }

    pub(crate) fn start_song(&mut self, origin: Millis) {
        self.song.schedule(self.timeline.frame_at(origin));
        self.song.seek(self.timeline.played());
    }

    pub(crate) fn is_ready(&mut self, now: Instant) -> bool {
        !self.has_device(now) || self.song.is_ready(self.timeline.played())
    }

    pub(crate) fn set_running(&mut self, is_running: bool, now: Instant) {
        self.watch_device(now);
        self.keep_time_in_silence(now);
        self.timeline.set_running(is_running);
    }

    pub(crate) fn set_track_volume(&mut self, track: usize, volume: f32) {
        self.song.set_volume(track, volume, self.timeline.is_running());
    }

    pub(crate) fn play(&mut self, source: Source, playback: Playback) {
        // Were they kept, a device that came back would play all that it had missed at once.
        if self.last_request.is_some() || playback.looped {
            self.voices.play(source, playback);
        } else if let Some(channel) = playback.channel {
            self.voices.stop(channel);
        }
    }

    pub(crate) fn run_time(&mut self, at: Instant, now: Instant) -> Millis {
        self.watch_device(now);
        self.timeline.run_time(self.clock.heard(at))
    }

    pub(crate) fn now(&mut self, now: Instant) -> Millis {
        self.latest_run_time = self.run_time(now, now).max(self.latest_run_time);
        self.latest_run_time
    }

    pub(crate) fn has_device(&mut self, now: Instant) -> bool {
        self.watch_device(now);
        self.last_request.is_some()
    }

    /// Keeps time by the monotonic clock until a device asks for sound.
    pub(crate) fn leave_device(&mut self, now: Instant) {
        if self.last_request.take().is_some() {
            self.clock.run_free(now);
        }
    }

    pub(crate) fn lose_device(&mut self, now: Instant) {
        self.leave_device(now);
        if !std::mem::replace(&mut self.has_warned, true) {
            log::warn!(
                "the sound device has stopped; the game goes on, and plays through the next that it finds"
            );
        }
    }

    fn watch_device(&mut self, now: Instant) {
        if self.last_request.is_some_and(|last| now.saturating_duration_since(last) > PATIENCE) {
            self.lose_device(now);
        }
    }

    /// Counts the frames that a device would have taken by now.
    fn keep_time_in_silence(&mut self, now: Instant) {
        if self.last_request.is_none() {
            let missed = self.rate.frames(self.clock.heard(now) - self.timeline.written());
            self.timeline.advance(missed.max(0) as u64);
        }
    }
}
