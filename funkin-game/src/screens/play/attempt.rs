//! One playthrough, tied to the sound card and the renderer.

use std::time::{Duration, Instant, SystemTime};

use funkin_assets::ReadAhead;
use funkin_core::Flow;
use funkin_core::draw::DrawList;
use funkin_core::model::Key;
use funkin_core::time::Millis;

use super::hits::HitLog;
use super::mix::Mix;
use super::pixels::Pixels;
use crate::host::Host;
use crate::request::LoadedSong;
use crate::storage::{Conditions, Replay};
use crate::{Playthrough, Signal, Status};

/// How often the sound is asked whether it is ready.
const SOUND_POLL: Duration = Duration::from_millis(1);
/// No tick begins once those of a frame have taken this long, so that the window keeps answering.
const TICK_TIME_PER_FRAME: Duration = Duration::from_millis(100);
/// The music waits for a song that is further behind it than this.
const MOST_LAG: Millis = Millis(100.0);

/// After a sudden death, no tick runs for up to this long, until the game over has its pixels.
const GAME_OVER_TIMEOUT: Duration = Duration::from_millis(300);

/// A change of speed reopens the song's stems, so there is none sooner than this after the last.
const LEAST_TIME_AT_A_RATE: Millis = Millis(500.0);

pub(super) struct Attempt {
    pub(super) playthrough: Playthrough,
    pub(super) conditions: Conditions,
    pub(super) hits: HitLog,
    /// The run time that has been reached.
    now: Millis,
    /// The song time that a fast-forward has still to reach.
    seek: Option<Millis>,
    is_cued: bool,
    mix: Mix,
    pixels: Pixels,
    files: ReadAhead,
    /// What this frame's ticks have taken so far.
    tick_time: Duration,
    is_music_waiting: bool,
    /// Since when the game over waits for its pixels.
    death_wait: Option<Instant>,
    /// The scene's playback rate that the sound has, and the run time since which it has had it.
    rate: (f64, Millis),
}

impl Attempt {
    /// An attempt that will be seen from the song time `from`, or from its countdown.
    pub(super) fn new(
        host: &mut Host,
        loaded: &LoadedSong,
        conditions: Conditions,
        from: Option<Millis>,
    ) -> Self {
        let song = &loaded.setup.song;
        let start = Millis(conditions.start.unwrap_or(f64::NEG_INFINITY)) + song.instrumental.offset;
        let hits = HitLog::new(song.chart.notes.len(), conditions.botplay, start);
        let log = hits.clone();
        let plugins = host.plugins.clone().with(move |_| Some(log.clone()));
        let mut run = loaded.run(&conditions);
        // Whoever watches a replay may not bear what its player could.
        let comfort = &host.profile.settings.gameplay;
        run.options.flashing &= comfort.flashing;
        run.options.shaking &= comfort.shake;
        run.options.bopping &= comfort.camera_zoom;
        run.options.shaders &= comfort.shaders;
        run.options.show_script_errors = host.profile.settings.show_script_errors || host.is_editing;

        let mut playthrough = Playthrough::new(&loaded.setup, &run, &plugins);
        let files = playthrough.scene().read_ahead(loaded.loaded_at);
        let pixels = Pixels::load(playthrough.scene_mut(), &mut host.window.scene, from.is_none());
        host.audio.restart(Millis::ZERO);
        Self {
            playthrough,
            conditions,
            hits,
            now: Millis::ZERO,
            seek: from,
            is_cued: false,
            mix: Mix::new(host.profile.settings.volumes),
            pixels,
            files,
            tick_time: Duration::ZERO,
            is_music_waiting: false,
            death_wait: None,
            rate: (1.0, Millis::ZERO),
        }
    }

    /// Starts over in the same scene. The conditions stay those with which that began.
    pub(super) fn retry(&mut self, host: &mut Host) {
        self.playthrough.retry();
        self.death_wait = None;
        host.audio.restart(Millis::ZERO);
        (self.now, self.seek, self.is_cued, self.is_music_waiting) = (Millis::ZERO, None, false, false);
        self.mix = Mix::new(host.profile.settings.volumes);
    }

    /// Works towards the first frame until a deadline. Gives how far that is, from 0 to 1, until all is ready.
    pub(super) fn prepare(&mut self, host: &mut Host, loaded: &LoadedSong, deadline: Instant) -> Option<f32> {
        if let Some(goal) = self.seek {
            let reached = self.playthrough.seek_while(goal, || {
                host.window.scene.pump();
                Instant::now() < deadline
            });
            self.now = reached.unwrap_or(self.playthrough.time());
            if reached.is_none() {
                let share = (self.song_time() / goal.max(Millis(1.0))).max(0.0) as f32;
                return Some(share.min(host.window.scene.progress()));
            }
            self.seek = None;
        }
        if !std::mem::replace(&mut self.is_cued, true) {
            self.pixels.catch_up(self.playthrough.scene_mut(), &mut host.window.scene);

            self.cue_song(host, loaded);
            self.sound(host);
        }
        host.window.scene.wait_until(Some(deadline));
        while !host.audio.is_ready() && Instant::now() < deadline {
            std::thread::sleep(SOUND_POLL);
        }
        (host.window.scene.is_loading() || !host.audio.is_ready()).then(|| host.window.scene.progress())
    }

    /// Readies the song at the time reached and at the attempt's speed, with the clock paused.
    pub(super) fn cue_song(&mut self, host: &mut Host, loaded: &LoadedSong) {
        self.rate = (self.playthrough.scene().playback_rate(), self.now);
        self.mix.cue_song(&mut host.audio, loaded.setup.stems(), self.now, self.speed());
    }

    fn speed(&self) -> f32 {
        self.conditions.playback_speed() * self.rate.0 as f32
    }

    /// Follows a plugin that changes the song's speed. One that glides is followed in steps.
    pub(super) fn follow_rate(&mut self, host: &mut Host, loaded: &LoadedSong) {
        if self.playthrough.scene().playback_rate() != self.rate.0
            && self.now - self.rate.1 >= LEAST_TIME_AT_A_RATE
        {
            self.cue_song(host, loaded);
            self.resume(host);
        }
    }

    /// Sets the clock going.
    pub(super) fn resume(&mut self, host: &mut Host) {
        self.pixels.start(self.playthrough.scene(), &mut host.window.scene);
        self.is_music_waiting = false;
        self.sound(host);
        self.mix.resume(&mut host.audio);
    }

    /// Passes on what the playthrough has asked to be heard.
    fn sound(&mut self, host: &mut Host) {
        self.mix.set_volumes(&mut host.audio, host.profile.settings.volumes);
        for cue in self.playthrough.take_cues() {
            self.mix.play(&mut host.audio, cue);
        }
    }

    /// A device's lag as run time.
    fn lag(&self, milliseconds: i32) -> Millis {
        Millis(f64::from(milliseconds) * f64::from(self.speed()))
    }

    /// Runs the ticks up to a run time, as far as this frame has time for them. Gives the time reached.
    fn catch_up(&mut self, goal: Millis) -> Millis {
        let (began, spent) = (Instant::now(), self.tick_time);
        let _files = self.files.serve();
        let was_alive = self.status() == Status::Playing;
        let has_died = |status| was_alive && status == Status::Dead;
        let reached = self.playthrough.advance_while(goal, |status| {
            self.death_wait.is_none() && !has_died(status) && spent + began.elapsed() < TICK_TIME_PER_FRAME
        });
        if has_died(self.status()) {
            self.death_wait = Some(Instant::now());
        }
        self.tick_time += began.elapsed();
        reached
    }

    /// Catches up with what the player hears, or has the music wait until it can.
    pub(super) fn advance(&mut self, host: &mut Host) {
        let heard = self.now.max(host.audio.now() - self.lag(host.profile.settings.offsets.audio));
        if let Some(start) = self.playthrough.music_start() {
            // The benchmark of the song clock reads this.
            log::trace!(
                "song at {} ms, {} ns",
                (heard - start).0,
                SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos()
            );
        }
        self.now = self.catch_up(heard).max(self.now);
        self.tick_time = Duration::ZERO;
        if !self.is_music_waiting && heard - self.now > MOST_LAG {
            self.is_music_waiting = true;
            host.audio.pause();
        } else if self.is_music_waiting && self.now >= heard {
            self.resume(host);
        }
        self.sound(host);
        Pixels::follow(self.playthrough.scene_mut(), &mut host.window.scene);
        self.death_wait
            .take_if(|since| !host.window.scene.is_loading() || since.elapsed() > GAME_OVER_TIMEOUT);
    }

    pub(super) fn key(&mut self, host: &mut Host, key: Key, down: bool, at: Instant) {
        let offsets = host.profile.settings.offsets;
        let time = self.catch_up(host.audio.run_time(at) - self.lag(offsets.audio + offsets.input));
        let _files = self.files.serve();
        // A second key strikes a lane anew, unless that would drop a hold.
        let (notes, now) = (&self.playthrough.scene().notes, self.playthrough.scene().conductor.time());
        if down && !notes.lanes_of(key, now).any(|lane| notes.is_holding(lane)) {
            self.playthrough.key(key, false, time);
        }
        self.playthrough.key(key, down, time);
        self.sound(host);
    }

    pub(super) fn signal(&mut self, signal: Signal) -> Flow {
        let _files = self.files.serve();
        self.playthrough.signal(signal)
    }

    pub(super) fn confirm_retry(&mut self) {
        let _files = self.files.serve();
        self.playthrough.confirm_retry();
    }

    /// Forgets what has been read ahead, as a file has been saved.
    pub(super) fn read_anew(&mut self, loaded: &LoadedSong) {
        self.files = self.playthrough.scene().read_ahead(loaded.loaded_at);
    }

    /// How many files the ticks have waited for since this was last called, once the countdown is over.
    pub(super) fn take_late_files(&mut self) -> usize {
        let mut late = self.files.take_late();
        late.retain(|_| self.song_time() > Millis::ZERO);
        for file in &late {
            log::debug!("a frame has waited for {file:?}");
        }
        late.len()
    }

    /// Lets go of the lanes whose keys came up while the game stood still.
    pub(super) fn release_unless(&mut self, is_held: impl Fn(Key) -> bool) {
        for key in self.playthrough.scene().notes.keys_down().to_vec() {
            if !is_held(key) {
                self.playthrough.key(key, false, self.now);
            }
        }
    }

    /// The lengths of the rows whose keys now play.
    pub(super) fn key_counts(&self) -> Vec<u8> {
        let scene = self.playthrough.scene();
        scene.notes.key_counts(scene.conductor.time())
    }

    /// Whether a press of a key would now hit a note.
    pub(super) fn is_due(&self, key: Key) -> bool {
        let scene = self.playthrough.scene();
        !scene.notes.in_reach(key, scene.conductor.time()).is_empty()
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

    pub(super) fn replay(&self, loaded: &LoadedSong) -> Replay {
        Replay::of(loaded.identity.clone(), self.conditions.clone(), &self.playthrough)
    }
}
