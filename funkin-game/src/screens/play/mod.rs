//! A song in the window: playing it, pausing it, dying in it and practising it.

mod attempt;
mod controls;
mod editing;
mod ending;
mod hits;
mod lanes;
mod mix;
mod pause;
mod pixels;
mod practice;
mod reload;
mod view;
mod watched;

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use funkin_assets::Mod;
use funkin_core::Flow;
use funkin_core::time::Millis;
use ggez::winit::event::WindowEvent;

use self::attempt::Attempt;
use self::lanes::Lanes;
use self::pause::Pause;
use self::practice::Practice;
use self::reload::{Reloaded, Reloader};
use super::load_budget::LoadBudget;
use crate::button::Input;
use crate::host::Host;
use crate::platform::output;
use crate::platform::watcher::Change;
use crate::request::LoadedSong;
use crate::screen::{Next, Screen};
use crate::storage::Conditions;
use crate::ui::{Canvas, Event, Sound};
use crate::{Signal, Status};

/// Each of the three counts after a pause.
const COUNT: Millis = Millis(400.0);
/// After a jump the song plays itself for this long, for the player to find the beat.
const RUN_UP: Millis = Millis(1500.0);
/// A player who has just died is still pressing buttons, and does not mean them.
const INPUT_DELAY_AFTER_DEATH: Duration = Duration::from_millis(700);

enum State {
    /// An attempt is not ready yet: since when, and how far it is.
    Preparing(Instant, f32),
    Running,
    Paused(Pause),
    /// What is left of the count that follows a pause.
    Counting(Millis),
    /// Since when.
    Dead(Instant),
}

pub(super) struct Play {
    loaded: LoadedSong,
    attempt: Attempt,
    state: State,
    practice: Practice,
    lanes: Lanes,
    reloader: Reloader,
    load_budget: LoadBudget,
    /// The attempt that is being prepared replaces one that was paused.
    stays_paused: bool,
    is_recorded: bool,
    /// Where a button has asked to go.
    next: Option<Next>,
    was_in_editor: bool,
    /// How many of the song's diagnostics have been printed.
    problems: usize,
    /// Spent in the playthrough since the last frame.
    engine_time: Duration,
}

impl Play {
    pub(super) fn new(host: &mut Host, loaded: LoadedSong) -> Self {
        host.stop_music();
        if !loaded.request.is_playtest {
            host.use_scene_images(&loaded.setup.assets);
        }
        let practice = Practice::new(&loaded);
        let from = loaded.request.from;
        let conditions = conditions(host, &loaded, &practice, from);
        Self {
            attempt: Attempt::new(host, &loaded, conditions, from),
            state: State::Preparing(Instant::now(), 0.0),
            lanes: Lanes::default(),
            reloader: Reloader::default(),
            load_budget: LoadBudget::default(),
            stays_paused: false,
            is_recorded: false,
            next: None,
            was_in_editor: false,
            problems: 0,
            engine_time: Duration::ZERO,
            practice,
            loaded,
        }
    }

    /// Works towards the first frame, and gives how far that is until all is ready.
    pub(super) fn prepare(&mut self, host: &mut Host, deadline: Instant) -> Option<f32> {
        self.attempt.prepare(host, &self.loaded, deadline)
    }

    fn is_watched(&self) -> bool {
        self.loaded.request.replay.is_some()
    }

    fn takes_keys(&self) -> bool {
        !self.is_watched() && !self.attempt.conditions.botplay
    }

    /// Begins an attempt in which the player takes over at `start`, and which is seen from `from`.
    fn begin(&mut self, host: &mut Host, start: Option<Millis>, from: Option<Millis>) {
        self.close(host);
        self.count_attempt();
        let conditions = conditions(host, &self.loaded, &self.practice, start);
        self.attempt = Attempt::new(host, &self.loaded, conditions, from);
        self.state = State::Preparing(Instant::now(), 0.0);
        self.is_recorded = false;
    }

    fn count_attempt(&mut self) {
        if !self.is_watched() {
            self.loaded.request.conditions.retries += 1;
            self.loaded.request.conditions.deaths += u32::from(self.attempt.status() == Status::Dead);
        }
    }

    /// Whether a retry keeps the scene, which was built for the options that it began with.
    fn keeps_scene(&self, host: &Host) -> bool {
        let (now, then) = (
            conditions(host, &self.loaded, &self.practice, self.loaded.request.from),
            &self.attempt.conditions,
        );
        !self.is_watched() && self.attempt.playthrough.can_retry() && now.has_same_options(then)
    }

    fn restart(&mut self, host: &mut Host) {
        if let Some(stats) = &mut host.stats {
            stats.note_retry();
        }
        self.record(host);
        match self.practice.loop_start() {
            Some(start) => self.jump(host, start),
            None if self.keeps_scene(host) => {
                self.count_attempt();
                self.attempt.retry(host);
                (self.state, self.is_recorded) = (State::Preparing(Instant::now(), 0.0), false);
            }
            None => {
                let start = self.loaded.request.from;
                self.begin(host, start, start);
            }
        }
    }

    fn jump(&mut self, host: &mut Host, time: Millis) {
        let time = time.max(Millis::ZERO);
        self.begin(host, Some(time), Some(if self.takes_keys() { time - RUN_UP } else { time }));
    }

    /// Goes on from the same point of the song as its mod now has it.
    fn reload(&mut self, host: &mut Host, Reloaded { library, mut loaded, change }: Reloaded) {
        loaded.request.conditions.clone_from(&self.loaded.request.conditions);
        if change == Change::Everything {
            host.use_scene_images(&loaded.setup.assets);
        }
        self.stays_paused |= matches!(self.state, State::Paused(_));
        self.practice.follow(&loaded);
        (host.library, self.loaded, self.problems) = (library, loaded, 0);
        let time = self.attempt.song_time();
        let time = (time > Millis::ZERO && self.attempt.status() == Status::Playing).then_some(time);
        self.begin(host, time, time);
    }

    /// Tells the scripts what the player has done. A replay brings its own signals.
    fn signal(&mut self, signal: Signal) -> Flow {
        if self.is_watched() { Flow::Continue } else { self.attempt.signal(signal) }
    }

    fn pause(&mut self, host: &mut Host) {
        host.audio.pause();
        self.practice.stand_at(self.attempt.song_time());
        self.state = State::Paused(Pause::new(&self.loaded, self.problems > 0));
    }

    fn resume(&mut self, host: &mut Host) {
        _ = self.signal(Signal::Resume);
        let (practice, conditions) = (&self.practice, &mut self.attempt.conditions);
        if practice.has_moved()
            || (practice.botplay, practice.no_fail) != (conditions.botplay, conditions.no_fail)
        {
            return self.jump(host, practice.position());
        }
        if practice.speed != conditions.playback_speed() {
            conditions.speed = Some(practice.speed);
            self.attempt.cue_song(host, &self.loaded);
        }
        self.state = State::Counting(if self.takes_keys() { COUNT * 3.0 } else { Millis::ZERO });
    }

    fn run(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.stays_paused) {
            return self.pause(host);
        }
        if self.takes_keys() {
            self.attempt.release_unless(|key| self.lanes.is_held(key));
            if host.is_in_background {
                return self.pause(host);
            }
        }
        if let Some(stats) = &mut host.stats {
            stats.note_start();
        }
        self.attempt.resume(host);
        self.state = State::Running;
    }

    fn advance(&mut self, host: &mut Host) -> Next {
        let began = Instant::now();
        self.attempt.advance(host);
        self.attempt.follow_rate(host, &self.loaded);
        let late_files = self.attempt.take_late_files();
        if let Some(stats) = &mut host.stats {
            stats.late_files += late_files;
            stats.note_frame(
                std::mem::take(&mut self.engine_time) + began.elapsed(),
                host.window.scene.stats(),
                host.window.overlay.stats(),
            );
        }
        if std::mem::take(&mut self.attempt.playthrough.scene_mut().requests.flush_saves) {
            self.store_saves(host);
        }
        let (status, is_running) = (self.attempt.status(), matches!(self.state, State::Running));
        if status == Status::Left
            && !self.is_watched()
            && let Some(departure) = self.attempt.playthrough.scene().requests.departure.clone()
        {
            return self.depart(host, departure);
        }
        let lap = self.practice.next_lap(self.attempt.song_time(), status == Status::Cleared);
        match (status, lap) {
            (Status::Dead, _) if is_running => {
                self.record(host);
                self.state = State::Dead(Instant::now());
            }
            (Status::Dead, _) if self.attempt.playthrough.is_ready_to_retry() => self.restart(host),
            (Status::Dead, _) | (Status::Playing, None) => {}
            (_, Some(start)) => self.jump(host, start),
            (_, None) => return self.finish(host),
        }
        Next::Stay
    }

    fn print_problems(&mut self) {
        let new = self.loaded.setup.assets.report().since(self.problems);
        self.problems += new.len();
        if !new.is_empty() {
            output::diagnostics(&new);
        }
    }
}

/// The conditions of the next attempt.
fn conditions(host: &Host, loaded: &LoadedSong, practice: &Practice, start: Option<Millis>) -> Conditions {
    let asked = Conditions { speed: practice.changed_speed(), ..loaded.request.conditions.clone() };
    if loaded.request.replay.is_some() {
        return asked;
    }
    let saved =
        |package: &Arc<Mod>| Some((package.id().to_owned(), host.profile.save_data(package.id())?.clone()));
    Conditions {
        settings: host.profile.settings.gameplay.clone(),
        botplay: practice.botplay,
        no_fail: practice.no_fail,
        start: start.map(|start| start.0.round()),
        saves: loaded.setup.assets.view().mods().iter().filter_map(saved).collect(),
        clock: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().cast_signed(),
        ..asked
    }
}

impl Screen for Play {
    fn enter(&mut self, host: &mut Host) {
        self.return_from_editor(host);
        // A screen on top of the pause menu has had the sound card and the keys.
        if matches!(self.state, State::Paused(_)) {
            host.stop_music();
            self.lanes.let_go();
            self.attempt.cue_song(host, &self.loaded);
        }
    }

    fn leave(&mut self, host: &mut Host) {
        self.record(host);
        self.close(host);
        self.print_problems();
        host.audio.load_song(Vec::new());
        host.audio.restart_at_speed(Millis::ZERO, 1.0);
        host.audio.forget_sounds();
        if !self.loaded.request.is_playtest {
            host.drop_scene_images();
        }
    }

    fn raw_event(&mut self, host: &mut Host, event: &WindowEvent) -> bool {
        if matches!(self.state, State::Running)
            && let Some(signal) = watched::of_mouse(host, event)
        {
            _ = self.signal(signal);
        }
        false
    }

    fn button(&mut self, host: &mut Host, input: Input, at: Instant) -> bool {
        self.take_button(host, input, at)
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        self.take_event(host, event)
    }

    fn update(&mut self, host: &mut Host) -> Next {
        self.print_problems();
        if let Some(next) = self.next.take() {
            return next;
        }
        // What is on the disk lacks a playtest's edits.
        let reloaded =
            if self.loaded.request.is_playtest { None } else { self.reloader.poll(host, &self.loaded) };
        host.is_editing |= reloaded.is_some();
        if std::mem::take(&mut self.reloader.has_seen_a_save) {
            self.attempt.read_anew(&self.loaded);
        }
        match reloaded {
            Some(Ok(reloaded)) => self.reload(host, reloaded),
            Some(Err(fault)) => host.warn(format_args!("{fault} (the last good version stays)")),
            None => {}
        }
        match self.state {
            State::Counting(left) if left > Millis::ZERO => {
                let later = left - host.elapsed;
                if (later / COUNT).floor() < ((left / COUNT).floor()) && later > Millis::ZERO {
                    host.play_sound(Sound::Scroll);
                }
                self.state = State::Counting(later);
            }
            State::Counting(_) if host.audio.is_ready() => self.run(host),
            State::Preparing(..) | State::Counting(_) | State::Paused(_) => {}
            State::Running | State::Dead(_) => match self.advance(host) {
                Next::Stay => {}
                leaving => return leaving,
            },
        }
        if let State::Preparing(since, _) = self.state {
            match self.load_budget.run(|deadline| self.attempt.prepare(host, &self.loaded, deadline)) {
                Some(progress) => self.state = State::Preparing(since, progress),
                None => self.run(host),
            }
        }
        Next::Stay
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        let began = Instant::now();
        self.attempt.draw(host, &mut canvas.scene);
        self.engine_time = began.elapsed();
        self.draw_state(canvas);
    }
}
