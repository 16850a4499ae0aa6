//! One attempt at a song, with no window, GPU or sound.

mod agenda;
mod cutscenes;
mod game_over;
mod referee;
mod retry;
mod run;
mod setup;
mod signals;
mod unclaimed;

use std::collections::VecDeque;
use std::fmt;

use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Location};
use funkin_core::draw::{DrawList, Paint, Quad, Region};
use funkin_core::geometry::{Rect, SCREEN, Vec2};
use funkin_core::model::Key;
use funkin_core::play::{Pulse, Score};
use funkin_core::time::{Millis, TICK};
use funkin_core::{Countdown, Flow, Random};
use funkin_stage::{CameraId, Cue, PluginList, Scene};

use self::agenda::Agenda;
use self::game_over::{DeathCharacter, GameOver};
pub use self::retry::EarlierAttempt;
use self::retry::Start;
pub use self::run::{Input, Run};
pub use self::setup::{Choices, Setup, Track};
pub use self::signals::Signal;
use crate::plugins::Plugins;
use crate::plugins::modifiers::apply_modifiers;

/// An unattended run waits this long for a plugin that holds the countdown or the ending.
const PATIENCE: Millis = Millis::from_seconds(30.0);
/// Absorbs rounding, so that a time exactly on a tick counts as on it.
const ROUNDING: Millis = Millis(1e-6);

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The song is over, and the player has lived.
    Cleared,
    /// The player has run out of health.
    Dead,
    /// A plugin has asked for the scene's [`departure`](funkin_stage::Requests::departure), or
    /// the run's [`last_tick`](Run::last_tick) has passed.
    Left,
}

enum Phase {
    /// The countdown has not begun.
    Waiting,
    Playing,
    /// The song has been over since a run time, and a plugin holds the results back.
    Ending(Millis),
    Cleared,
    Dead(Box<GameOver>),
    Left,
}

/// One attempt at a song.
///
/// It takes a time and timestamped keys, and gives a draw list and sound cues. Its times are *run
/// time*, which is 0 when it is made; the song's time 0 falls on the run time that
/// [`Cue::StartSong`] gives. Logic runs in ticks of [`TICK`], however often it is called.
pub struct Playthrough {
    scene: Scene,
    plugins: PluginList,
    agenda: Agenda,
    death_character: DeathCharacter,
    phase: Phase,
    ticks: u64,
    /// The run time of the chart's time 0, once the countdown has begun.
    origin: Option<Millis>,
    end: Millis,
    /// The song ends at `end` even if notes are left.
    ends_with_music: bool,
    unattended: bool,
    no_fail: bool,
    botplay: bool,
    /// The player has asked to die.
    is_reset: bool,
    /// The chart's time at which the part that counts begins, until then.
    takeover: Option<Millis>,
    last_tick: Option<u64>,
    to_replay: VecDeque<Input>,
    inputs: Vec<Input>,
    signals_to_replay: VecDeque<(u64, Signal)>,
    signals: Vec<(u64, Signal)>,
    /// The run time since which a plugin has frozen the song.
    frozen_since: Option<Millis>,
    /// The last run time at which a cutscene was running.
    cutscene_end: Millis,
    has_noted_cutscene: bool,
    /// The player has asked to skip what a plugin holds the song back for.
    is_skipping: bool,
    /// What a retry goes back to, if it is to keep the scene.
    start: Option<Start>,
    earlier: Vec<EarlierAttempt>,
    /// A plugin has asked for a retry that keeps the scene, and nothing moves until it comes.
    is_restarting: bool,
}

impl fmt::Debug for Playthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playthrough").field("song", &self.scene.song_id).field("ticks", &self.ticks).finish()
    }
}

impl Playthrough {
    /// Lays out the scene, has every plugin create its part, and plays any [earlier](Run::earlier) attempts.
    pub fn new(setup: &Setup, run: &Run, plugins: &Plugins) -> Self {
        let mut scene = setup.scene(run.options.clone());
        scene.random = Random::new(run.seed);
        scene.notes.botplay = run.botplay;
        scene.hud.marks_botplay = run.botplay && !run.unattended;
        scene.notes.rules = run.rules(&setup.song.rules);
        scene.outside.clone_from(&run.outside);
        scene.cutscenes.are_shown = cutscenes::are_shown(run, plugins);
        scene.cutscenes.are_automatic = run.options.story;
        apply_modifiers(&mut scene);
        let (plugins, can_retry) = plugins.make(&scene);
        scene.plugins = plugins.clone();
        scene.reserve_roles();
        if plugins.ask(|plugin| plugin.before_stage(&mut scene)) == Flow::Continue {
            scene.add_props();
        }
        plugins.each(|plugin| plugin.create(&mut scene));
        setup.enter_cast(&mut scene);
        plugins.each(|plugin| plugin.create_post(&mut scene));
        unclaimed::report(&scene, &plugins);
        let takeover = run.start.map(|start| start + setup.song.instrumental.offset);
        scene.notes.botplay |= takeover.is_some();
        let is_kept = can_retry && scene.scripts.outlive_retries && takeover.is_none();
        let mut playthrough = Self {
            start: is_kept.then(|| Start::new(&setup.song.chart, &scene)),
            earlier: Vec::new(),
            is_restarting: false,
            takeover,
            no_fail: run.no_fail,
            botplay: run.botplay,
            is_reset: false,
            last_tick: None,
            agenda: Agenda::new(scene.song.chart.clone(), &plugins),
            death_character: DeathCharacter::new(&mut scene),
            phase: Phase::Waiting,
            ticks: 0,
            origin: None,
            end: setup.end(),
            ends_with_music: setup.ends_with_music(),
            unattended: false,
            to_replay: VecDeque::new(),
            inputs: Vec::new(),
            signals_to_replay: VecDeque::new(),
            signals: Vec::new(),
            frozen_since: None,
            cutscene_end: Millis::ZERO,
            has_noted_cutscene: false,
            is_skipping: false,
            scene,
            plugins,
        };
        playthrough.repeat_all(&run.earlier);
        Self {
            last_tick: run.last_tick,
            unattended: run.unattended,
            to_replay: run.inputs.iter().copied().collect(),
            signals_to_replay: run.signals.iter().cloned().collect(),
            ..playthrough
        }
    }

    /// The scene, as of the last tick or key.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The scene, to change as a plugin would.
    pub fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }

    /// How it stands.
    pub fn status(&self) -> Status {
        match self.phase {
            _ if self.is_restarting => Status::Left,
            Phase::Waiting | Phase::Playing | Phase::Ending(_) => Status::Playing,
            Phase::Cleared => Status::Cleared,
            Phase::Dead(_) => Status::Dead,
            Phase::Left => Status::Left,
        }
    }

    /// Every input so far. Given as [`Run::inputs`], they play this attempt again.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// How many ticks have passed.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The run time of the last tick.
    pub fn time(&self) -> Millis {
        TICK * self.ticks as f64
    }

    /// The run time at which the instrumental starts, once the countdown has begun.
    pub fn music_start(&self) -> Option<Millis> {
        Some(self.origin? + self.scene.song.instrumental.offset)
    }

    /// The sounds that were asked for since this was last called.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.scene.cues.drain(..)
    }

    /// The pixels that the scene may come to show.
    pub fn take_regions(&mut self) -> Vec<Region> {
        self.scene.take_regions()
    }

    /// Runs every tick up to the run time `now`, with the inputs that are being played again.
    pub fn advance_to(&mut self, now: Millis) {
        loop {
            let is_tick_due = self.time() + TICK <= now + ROUNDING;
            let is_due = |input: &mut Input| input.tick <= self.ticks && (is_tick_due || input.time <= now);
            if let Some(input) = self.to_replay.pop_front_if(is_due) {
                self.take_input(input);
            } else if is_tick_due {
                while let Some((_, signal)) =
                    self.signals_to_replay.pop_front_if(|(tick, _)| *tick <= self.ticks)
                {
                    self.signal(signal);
                }
                self.attend_cutscene();
                self.tick();
            } else {
                break;
            }
        }
    }

    /// Like [`advance_to`](Self::advance_to), but stops short as soon as `goes_on`, which is given
    /// the status before each tick, says no. Gives the run time reached.
    pub fn advance_while(&mut self, now: Millis, mut goes_on: impl FnMut(Status) -> bool) -> Millis {
        while self.time() + TICK <= now + ROUNDING {
            if !goes_on(self.status()) {
                return self.time();
            }
            self.advance_to(self.time() + TICK);
        }
        self.advance_to(now);
        now
    }

    /// Takes a key that moved at the run time `at`, which may lie a little in the past. A
    /// [`Direction`](funkin_core::model::Direction) stands for a key of a row of four.
    pub fn key(&mut self, key: impl Into<Key>, down: bool, at: Millis) {
        self.advance_to(at);
        self.take_input(Input { tick: self.ticks, time: at, key: key.into(), down });
    }

    /// Fast-forwards in silence to `time` after the instrumental's start, or to the attempt's end
    /// if that comes first. Gives the run time reached.
    pub fn seek(&mut self, time: Millis) -> Millis {
        self.seek_while(time, || true).unwrap_or(self.time())
    }

    /// Like [`seek`](Self::seek), but returns `None` as soon as `has_time`, which is asked after each
    /// tick, says no. Another call goes on from there.
    pub fn seek_while(&mut self, time: Millis, mut has_time: impl FnMut() -> bool) -> Option<Millis> {
        let unattended = std::mem::replace(&mut self.unattended, true);
        let reached = loop {
            let next = self.time() + TICK;
            let goal = self.music_start().map(|start| start + time).filter(|&goal| goal < next);
            if self.status() != Status::Playing {
                break Some(self.time());
            }
            self.advance_to(goal.unwrap_or(next));
            self.scene.cues.retain(|cue| !matches!(cue, Cue::Play { looped: false, .. }));
            if let Some(goal) = goal {
                break Some(goal.max(self.time()));
            }
            if !has_time() {
                break None;
            }
        };
        self.unattended = unattended;
        self.scene.videos.restart_sounds();
        reached
    }

    /// After a death, starts what leads to a retry.
    pub fn confirm_retry(&mut self) {
        if let Phase::Dead(game_over) = &mut self.phase
            && game_over.has_begun()
            && !game_over.is_confirmed()
        {
            game_over.confirm(&mut self.scene);
            self.signals.push((self.ticks, Signal::Retry));
            self.plugins.each(|plugin| plugin.after_game_over(&mut self.scene, true));
        }
    }

    /// Whether what [`confirm_retry`](Self::confirm_retry) started is over.
    pub fn is_ready_to_retry(&self) -> bool {
        matches!(&self.phase, Phase::Dead(game_over) if game_over.is_over(&self.scene))
    }

    /// Adds the frame at the run time `now`, up to which it has been advanced, to `list`.
    pub fn draw(&self, now: Millis, list: &mut DrawList) {
        let cameras = |list: &mut DrawList| {
            for &camera in self.scene.cameras.order() {
                self.draw_camera(camera, now, list);
            }
        };
        match self.scene.cameras.filters.layer(Rect::SCREEN) {
            Some(layer) => list.layer(layer, |list| {
                list.push(Quad::solid(Rect::SCREEN, Paint::tinted(Color::BLACK)));
                cameras(list);
            }),
            None => cameras(list),
        }
        let game = Rect::new(Vec2::ZERO, self.scene.cameras.screen()).transformed(self.scene.cameras.fit());
        if game != Rect::SCREEN {
            let bar = SCREEN - Vec2::select(game.min.cmpgt(Vec2::splat(0.1)), game.max, Vec2::ZERO);
            for corner in [Vec2::ZERO, SCREEN - bar].into_iter().filter(|_| bar != SCREEN) {
                list.push(Quad::solid(Rect::new(corner, bar), Paint::tinted(Color::BLACK)));
            }
        }
    }

    /// Adds just what one camera shows.
    pub fn draw_camera(&self, camera: CameraId, now: Millis, list: &mut DrawList) {
        let progress = ((now - self.time()) / TICK).clamp(0.0, 1.0);
        let is_running = self.status() == Status::Playing && !self.scene.requests.freeze;
        let song_time =
            self.origin.filter(|_| is_running).map_or(self.scene.conductor.time(), |origin| now - origin);
        self.scene.draw(camera, song_time, progress as f32, list);
    }

    fn take_input(&mut self, input: Input) {
        let is_change = self.scene.notes.is_down(input.key) != input.down;
        if is_change && self.status() == Status::Playing && !self.scene.notes.botplay {
            self.inputs.push(input);
            let at = self.origin.map(|origin| input.time - origin);
            referee::key(&mut self.scene, &self.plugins, input, at);
        }
    }

    fn tick(&mut self) {
        if self.status() == Status::Playing && self.last_tick.is_some_and(|last| self.ticks >= last) {
            return self.finish(Phase::Left);
        }
        self.ticks += 1;
        if self.is_restarting {
            return;
        }
        self.scene.begin_tick();
        match &mut self.phase {
            Phase::Dead(game_over) => {
                let had_begun = game_over.has_begun();
                game_over.update(&mut self.scene);
                if had_begun {
                    self.plugins.each(|plugin| plugin.idle_update(&mut self.scene));
                } else if game_over.has_begun() {
                    self.plugins.each(|plugin| plugin.game_over(&mut self.scene));
                }
            }
            Phase::Cleared | Phase::Left => {}
            _ if self.scene.requests.freeze => self.stand_still(),
            Phase::Waiting | Phase::Playing | Phase::Ending(_) => {
                if self.frozen_since.take().is_some() {
                    self.scene.cues.extend(self.origin.map(Cue::StartSong));
                }
                self.plugins.each(|plugin| plugin.before_update(&mut self.scene));
                self.begin_countdown();
                if let Some(origin) = self.origin {
                    self.play_until(self.time() - origin);
                }
                self.plugins.each(|plugin| plugin.update(&mut self.scene));
                self.conclude();
            }
        }
        self.grant_requests();
        self.scene.end_tick();
    }

    /// Lets a tick pass in which the song does not move.
    fn stand_still(&mut self) {
        if self.frozen_since.is_none() {
            self.scene.cues.push(Cue::StopSong);
        }
        let now = self.time();
        let since = *self.frozen_since.get_or_insert(now);
        self.origin = self.origin.map(|origin| origin + TICK);
        self.plugins.each(|plugin| plugin.idle_update(&mut self.scene));
        if self.releases("song", since) {
            self.scene.requests.freeze = false;
        }
    }

    fn finish(&mut self, phase: Phase) {
        self.scene.cues.push(Cue::StopSong);
        self.phase = phase;
        self.close();
    }

    fn begin_countdown(&mut self) {
        if matches!(self.phase, Phase::Waiting)
            && self.may_go_on("countdown", Millis::ZERO, |plugin, scene| plugin.before_countdown(scene))
        {
            // On a whole tick, so that ticks fall on the same song times however long the wait was.
            let lead_in =
                if self.scene.requests.skip_countdown { Millis::ZERO } else { -self.scene.conductor.time() };
            let origin = self.time() + TICK * (lead_in / TICK).ceil();
            self.scene.cues.push(Cue::StartSong(origin));
            self.origin = Some(origin);
            self.phase = Phase::Playing;
            self.plugins.each(|plugin| plugin.countdown_start(&mut self.scene));
        }
    }

    fn play_until(&mut self, now: Millis) {
        let (scene, plugins) = (&mut self.scene, &self.plugins);
        scene.conductor.advance_to(now + ROUNDING);
        scene.notes.spawn(now);
        while let Some(pulse) = scene.conductor.next_pulse() {
            match pulse {
                Pulse::Step(step) => announce_step(scene, plugins, step),
                Pulse::Section(section) => plugins.each(|plugin| plugin.section_hit(scene, section)),
                _ => {}
            }
        }
        referee::play_until(scene, plugins, now);
        // A hold that was begun for the player is also finished for them.
        let is_free = |start: &mut Millis| {
            now >= *start
                && !scene.notes.live().any(|live| scene.notes.is_played(live.note.lane) && live.is_held())
        };
        if self.takeover.is_some() {
            scene.score = Score::default();
        }
        if self.takeover.take_if(is_free).is_some() {
            scene.notes.botplay = self.botplay;
        }
        while let Some(event) = self.agenda.next_due(scene.conductor.time()) {
            scene.call_event(event.clone());
        }
    }

    /// Ends the attempt, if it is over and no plugin objects.
    fn conclude(&mut self) {
        let scene = &mut self.scene;
        self.death_character.watch(scene);
        if std::mem::take(&mut self.is_reset) {
            scene.score.health = 0.0;
        }
        if scene.score.health <= 0.0
            && !self.no_fail
            && self.takeover.is_none()
            && self.plugins.ask(|plugin| plugin.before_death(scene)) == Flow::Continue
        {
            self.phase = Phase::Dead(GameOver::new(scene, &mut self.death_character).into());
            return;
        }
        let is_over = scene.conductor.time() >= self.end && (self.ends_with_music || scene.notes.is_done());
        if matches!(self.phase, Phase::Playing) && is_over {
            self.phase = Phase::Ending(self.time());
        }
        if let Phase::Ending(since) = self.phase
            && self.may_go_on("ending", since, |plugin, scene| plugin.before_song_end(scene))
        {
            self.finish(Phase::Cleared);
        }
    }

    /// Whether to go on despite a veto that has held since a run time.
    fn releases(&mut self, what: &str, since: Millis) -> bool {
        let is_too_long = self.unattended && self.time() - since >= PATIENCE;
        if is_too_long {
            let message = format!(
                "a script held the {what} back for {} seconds, so it was released",
                PATIENCE.seconds()
            );
            self.scene.assets.report().add(Location::default().warning(Code::HeldTooLong, message));
        }
        std::mem::take(&mut self.is_skipping) || is_too_long
    }
}

fn announce_step(scene: &mut Scene, plugins: &PluginList, step: i64) {
    if step == 0 {
        plugins.each(|plugin| plugin.song_start(scene));
    }
    if let Some(quarter) = scene.conductor.quarter_beat_on(step) {
        scene.step_hit(quarter);
    }
    plugins.each(|plugin| plugin.step_hit(scene, step));
    let beat = scene.conductor.beat_on(step);
    if let Some(tick) = beat.and_then(Countdown::on_beat).filter(|_| !scene.requests.skip_countdown) {
        plugins.each(|plugin| plugin.countdown_tick(scene, tick));
    } else if let Some(beat @ 0..) = beat {
        plugins.each(|plugin| plugin.beat_hit(scene, beat));
    }
}
