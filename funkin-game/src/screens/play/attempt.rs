//! One playthrough, tied to the sound card and the renderer.

use std::time::{Duration, Instant};

use funkin_core::draw::DrawList;
use funkin_core::model::{Direction, Lane, PerSide, Side};
use funkin_core::play::NoteState;
use funkin_core::time::Millis;
use funkin_stage::Cue;

use super::Booking;
use super::hits::HitLog;
use crate::platform::audio::{Playback, Stem};
use crate::screens::Host;
use crate::storage::{Replay, Terms};
use crate::{Playthrough, Status};

/// A fast-forward goes in slices of song time.
const SEEK_SLICE: Millis = Millis(500.0);
/// How often the sound is asked whether it is ready.
const SOUND_POLL: Duration = Duration::from_millis(1);
const INSTRUMENTAL_TRACK: usize = 0;

fn track_of(voice: Option<Side>) -> usize {
    voice.map_or(INSTRUMENTAL_TRACK, |side| side as usize + 1)
}

pub(super) struct Attempt {
    pub(super) playthrough: Playthrough,
    pub(super) terms: Terms,
    pub(super) hits: HitLog,
    /// The run time that has been reached.
    now: Millis,
    /// What is left of a fast-forward: the song times reached and wanted.
    seek: Option<(Millis, Millis)>,
    is_cued: bool,
    /// The run time of the chart's time 0, while the song is to be heard.
    origin: Option<Millis>,
    voices: PerSide<f32>,
    music: f32,
}

impl Attempt {
    /// An attempt that will be seen from the song time `from`, or from its countdown.
    pub(super) fn new(host: &mut Host, booking: &Booking, terms: Terms, from: Option<Millis>) -> Self {
        let hits = HitLog::new(booking.setup.song.chart.notes.len(), terms.botplay);
        let log = hits.clone();
        let plugins = host.plugins.clone().with(move |_| Some(log.clone()));
        let mut run = booking.run(&terms);
        // Whoever watches a replay may not bear what its player could.
        let comfort = &host.profile.settings.gameplay;
        run.options.flashing &= comfort.flashing;
        run.options.shaking &= comfort.shake;
        run.options.bopping &= comfort.camera_zoom;

        let mut playthrough = Playthrough::new(&booking.setup, &run, &plugins);
        let rare = playthrough.scene().rare_regions();
        host.window.scene.preload_sparingly(playthrough.take_regions(), &|region| rare.contains(region));
        host.audio.restart(Millis::ZERO);
        Self {
            playthrough,
            terms,
            hits,
            now: Millis::ZERO,
            seek: from.map(|goal| (goal.min(Millis::ZERO), goal)),
            is_cued: false,
            origin: None,
            voices: PerSide::from_fn(|_| 1.0),
            music: 1.0,
        }
    }

    /// Works towards the first frame until a deadline. Gives how far that is, from 0 to 1, until all is ready.
    pub(super) fn prepare(&mut self, host: &mut Host, booking: &Booking, deadline: Instant) -> Option<f32> {
        while let Some((reached, goal)) = self.seek {
            host.window.scene.pump();
            if Instant::now() > deadline {
                return Some(((reached / goal) as f32).min(host.window.scene.progress()));
            }
            let next = goal.min(reached + SEEK_SLICE);
            self.now = self.playthrough.seek(next);
            self.seek = Some((next, goal)).filter(|_| next < goal && self.status() == Status::Playing);
        }
        if !std::mem::replace(&mut self.is_cued, true) {
            host.window.scene.preload(self.playthrough.take_regions());
            self.cue_song(host, booking);
            self.sound(host);
        }
        host.window.scene.wait_until(Some(deadline));
        while !host.audio.is_ready() && Instant::now() < deadline {
            std::thread::sleep(SOUND_POLL);
        }
        (host.window.scene.is_loading() || !host.audio.is_ready()).then(|| host.window.scene.progress())
    }

    /// Readies the song at the time reached and at the terms' speed, with the clock paused.
    pub(super) fn cue_song(&mut self, host: &mut Host, booking: &Booking) {
        let stems = booking.setup.stems().iter();
        let stems = stems.map(|stem| Stem {
            file: stem.file.clone(),
            offset: stem.offset,
            track: track_of(stem.voice),
        });
        host.audio.load_song(Vec::new());
        host.audio.restart_at_speed(self.now, self.terms.speed.unwrap_or(1.0));
        host.audio.load_song(stems.collect());
        self.origin.into_iter().for_each(|origin| host.audio.start_song(origin));
        self.mix(host);
    }

    fn mix(&self, host: &mut Host) {
        let gain = host.profile.settings.volumes.music_gain();
        host.audio.set_track_volume(INSTRUMENTAL_TRACK, self.music * gain);
        Side::ALL
            .into_iter()
            .for_each(|side| host.audio.set_track_volume(track_of(Some(side)), self.voices[side] * gain));
    }

    /// Passes on what the playthrough has asked to be heard.
    fn sound(&mut self, host: &mut Host) {
        let (volumes, mix) = (host.profile.settings.volumes, (self.voices, self.music));
        let playback = |volume: f32, looped, channel| {
            let gain = if looped { volumes.music_gain() } else { volumes.effects_gain() };
            Playback { volume: volume * gain, looped, channel, pauses_with_game: true }
        };
        for cue in self.playthrough.take_cues() {
            match cue {
                Cue::Preload(file) => host.audio.preload(&file),
                Cue::Play { file, volume, looped, channel } => {
                    host.audio.play(&file, playback(volume, looped, channel))
                }
                Cue::Resume { file, volume, looped, channel, from } => {
                    host.audio.play_from(&file, playback(volume, looped, Some(channel)), from);
                }
                Cue::Volume(channel, volume) => {
                    host.audio.set_volume(channel, volume * volumes.effects_gain())
                }
                Cue::Music(volume) => self.music = volume,
                Cue::Stop(channel) => host.audio.stop(channel),
                Cue::Voice(side, volume) => self.voices[side] = volume,
                Cue::StartSong(origin) => host.audio.start_song(*self.origin.insert(origin)),
                Cue::StopSong => {
                    self.origin = None;
                    host.audio.stop_song();
                }
                _ => {}
            }
        }
        if (self.voices, self.music) != mix {
            self.mix(host);
        }
    }

    /// A device's lag as run time.
    fn lag(&self, milliseconds: i32) -> Millis {
        Millis(f64::from(milliseconds) * f64::from(self.terms.speed.unwrap_or(1.0)))
    }

    /// Catches up with what the player hears.
    pub(super) fn advance(&mut self, host: &mut Host) {
        self.now = self.now.max(host.audio.now() - self.lag(host.profile.settings.offsets.audio));
        self.playthrough.advance_to(self.now);
        self.sound(host);
        host.window.scene.preload(self.playthrough.scene_mut().take_preloads());
    }

    pub(super) fn key(&mut self, host: &mut Host, direction: Direction, down: bool, at: Instant) {
        let offsets = host.profile.settings.offsets;
        let time = host.audio.run_time(at) - self.lag(offsets.audio + offsets.input);
        // A second key strikes a lane anew, unless that would drop a hold.
        if down && !self.playthrough.scene().notes.is_holding(Lane { side: Side::Player, direction }) {
            self.playthrough.key(direction, false, time);
        }
        self.playthrough.key(direction, down, time);
        self.sound(host);
    }

    /// Lets go of a lane whose key came up while the game stood still.
    pub(super) fn release(&mut self, direction: Direction) {
        self.playthrough.key(direction, false, self.now);
    }

    /// Whether a press in a lane would now hit a note.
    pub(super) fn is_due(&self, direction: Direction) -> bool {
        let scene = self.playthrough.scene();
        let (lane, window) = (Lane { side: Side::Player, direction }, scene.notes.rules.hit_window());
        let mut waiting = scene.notes.live().filter(|live| live.state == NoteState::Waiting);
        waiting
            .any(|live| live.note.lane == lane && (live.note.time - scene.conductor.time()).abs() <= window)
    }

    pub(super) fn draw(&self, host: &Host, list: &mut DrawList) {
        self.playthrough.draw(self.now + self.lag(host.profile.settings.offsets.visual), list);
    }

    pub(super) fn status(&self) -> Status {
        self.playthrough.status()
    }

    /// How far the instrumental has played.
    pub(super) fn song_time(&self) -> Millis {
        self.playthrough.music_start().map_or(Millis::ZERO, |start| self.now - start)
    }

    pub(super) fn replay(&self, booking: &Booking) -> Replay {
        Replay::of(booking.subject.clone(), self.terms.clone(), &self.playthrough)
    }
}
