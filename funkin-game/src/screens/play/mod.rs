//! A song in the window: playing it, pausing it, dying in it and practising it.

mod attempt;
mod hits;
mod lanes;
mod pause;
mod practice;
mod reload;
mod ticket;
mod view;
mod watched;

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use funkin_assets::Mod;
use funkin_core::Flow;
use funkin_core::model::Direction;
use funkin_core::time::Millis;
use funkin_stage::Departure;
use ggez::winit::event::WindowEvent;

use self::attempt::Attempt;
pub(super) use self::hits::Timing;
use self::lanes::Lanes;
use self::pause::{Choice, Pause};
use self::practice::Practice;
use self::reload::{Reloaded, Reloader};
pub(super) use self::ticket::Campaign;
pub(crate) use self::ticket::{Booking, Ticket};
use super::jukebox::Sound;
use super::options::Options;
use super::pace::Pace;
use super::problems::Problems;
use super::results::Results;
use super::{Action, Canvas, Event, Host, Loading, Next, Screen};
use crate::platform::input::{Button, Input, KeyCode, Pad};
use crate::platform::output;
use crate::platform::watcher::Change;
use crate::storage::settings::Control;
use crate::storage::{self, Outcome, Replay, Terms};
use crate::{Choices, Signal, Status};

/// Each of the three counts after a pause.
const COUNT: Millis = Millis(400.0);
/// After a jump the song plays itself for this long, for the player to find the beat.
const RUN_UP: Millis = Millis(1500.0);
const REWIND: Millis = Millis(5000.0);
const REWIND_BUTTONS: [Button; 2] = [Button::Key(KeyCode::Backspace), Button::Pad(Pad::Select)];
/// A player who has just died is still pressing buttons, and does not mean them.
const MOURNING: Duration = Duration::from_millis(700);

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
    booking: Booking,
    attempt: Attempt,
    state: State,
    practice: Practice,
    lanes: Lanes,
    reloader: Reloader,
    pace: Pace,
    /// The attempt that is being prepared replaces one that was paused.
    stays_paused: bool,
    is_recorded: bool,
    /// How many of the song's diagnostics have been printed.
    problems: usize,
    /// Spent in the playthrough since the last frame.
    engine_time: Duration,
}

impl Play {
    pub(super) fn new(host: &mut Host, booking: Booking) -> Self {
        let assets = &booking.setup.assets;
        host.stop_music();
        host.window.scene.set_images(assets.images().clone(), assets.report().clone());
        let practice = Practice::new(&booking);
        let from = booking.ticket.from;
        let terms = terms(host, &booking, &practice, from);
        Self {
            attempt: Attempt::new(host, &booking, terms, from),
            state: State::Preparing(Instant::now(), 0.0),
            lanes: Lanes::default(),
            reloader: Reloader::default(),
            pace: Pace::default(),
            stays_paused: false,
            is_recorded: false,
            problems: 0,
            engine_time: Duration::ZERO,
            practice,
            booking,
        }
    }

    /// Works towards the first frame, and gives how far that is until all is ready.
    pub(super) fn prepare(&mut self, host: &mut Host, deadline: Instant) -> Option<f32> {
        self.attempt.prepare(host, &self.booking, deadline)
    }

    fn is_watched(&self) -> bool {
        self.booking.ticket.replay.is_some()
    }

    fn takes_keys(&self) -> bool {
        !self.is_watched() && !self.attempt.terms.botplay
    }

    /// Begins an attempt in which the player takes over at `start`, and which is seen from `from`.
    fn begin(&mut self, host: &mut Host, start: Option<Millis>, from: Option<Millis>) {
        self.close(host);
        if !self.is_watched() {
            self.booking.ticket.terms.retries += 1;
            self.booking.ticket.terms.deaths += u32::from(self.attempt.status() == Status::Dead);
        }
        let terms = terms(host, &self.booking, &self.practice, start);
        self.attempt = Attempt::new(host, &self.booking, terms, from);
        self.state = State::Preparing(Instant::now(), 0.0);
        self.is_recorded = false;
    }

    fn restart(&mut self, host: &mut Host) {
        host.stats.iter_mut().for_each(|stats| stats.note_retry());
        self.record(host);
        match self.practice.loop_start() {
            Some(start) => self.jump(host, start),
            None => {
                let start = self.booking.ticket.from;
                self.begin(host, start, start);
            }
        }
    }

    fn jump(&mut self, host: &mut Host, time: Millis) {
        let time = time.max(Millis::ZERO);
        self.begin(host, Some(time), Some(if self.takes_keys() { time - RUN_UP } else { time }));
    }

    /// Goes on from the same point of the song as its mod now has it.
    fn reload(&mut self, host: &mut Host, Reloaded { library, booking, change }: Reloaded) {
        if change == Change::Everything {
            host.window
                .scene
                .set_images(booking.setup.assets.images().clone(), booking.setup.assets.report().clone());
        }
        self.stays_paused |= matches!(self.state, State::Paused(_));
        (host.library, self.booking, self.problems) = (library, booking, 0);
        let time = Some(self.attempt.song_time())
            .filter(|&time| time > Millis::ZERO && self.attempt.status() == Status::Playing);
        self.begin(host, time, time);
    }

    /// Stores the attempt, once, and gives its replay.
    fn record(&mut self, host: &mut Host) -> Replay {
        let replay = self.attempt.replay(&self.booking);
        if !std::mem::replace(&mut self.is_recorded, true) {
            let is_worth_keeping =
                !self.attempt.playthrough.inputs().is_empty() || replay.result.outcome != Outcome::Stopped;
            if is_worth_keeping && !self.is_watched() {
                host.profile.keep_replay(replay.clone());
            }
            if let Some(fault) =
                self.booking.ticket.record.as_ref().and_then(|path| storage::write(path, &replay).err())
            {
                host.has_failed = true;
                host.warn(fault);
            }
        }
        replay
    }

    /// Gives the scripts their last word, and stores what they have saved.
    fn close(&mut self, host: &mut Host) {
        self.attempt.playthrough.close();
        if !self.is_watched() {
            let saves = &self.attempt.playthrough.scene().outside.saves;
            saves.iter().for_each(|(package, data)| host.profile.keep_save_data(package, data));
        }
    }

    /// Tells the scripts what the player has done. A replay brings its own signals.
    fn signal(&mut self, signal: Signal) -> Flow {
        if self.is_watched() { Flow::Continue } else { self.attempt.playthrough.signal(signal) }
    }

    /// Goes where a script has asked to.
    fn depart(&mut self, host: &mut Host, departure: Departure) -> Next {
        match departure {
            Departure::Restart => self.restart(host),
            Departure::Song { name, difficulty } => match host.library.clone().find(&name) {
                Ok(listed) => {
                    let choices = Choices { difficulty: Some(difficulty), ..Choices::default() };
                    return Next::replace(Loading::new(host, Ticket::new(listed.clone(), choices)));
                }
                Err(error) => {
                    host.warn(error);
                    return Next::Pop;
                }
            },
            _ => return Next::Pop,
        }
        Next::Stay
    }

    fn pause(&mut self, host: &mut Host) {
        host.audio.pause();
        self.practice.stand_at(self.attempt.song_time());
        self.state = State::Paused(Pause::new(self.problems));
    }

    fn resume(&mut self, host: &mut Host) {
        _ = self.signal(Signal::Resume);
        let (practice, terms) = (&self.practice, &mut self.attempt.terms);
        if practice.has_moved() || (practice.botplay, practice.no_fail) != (terms.botplay, terms.no_fail) {
            return self.jump(host, practice.position());
        }
        if practice.speed != terms.speed.unwrap_or(1.0) {
            terms.speed = Some(practice.speed);
            self.attempt.cue_song(host, &self.booking);
        }
        self.state = State::Counting(if self.takes_keys() { COUNT * 3.0 } else { Millis::ZERO });
    }

    fn run(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.stays_paused) {
            return self.pause(host);
        }
        if self.takes_keys() {
            Direction::ALL
                .into_iter()
                .filter(|&lane| !self.lanes.is_held(lane))
                .for_each(|lane| self.attempt.release(lane));
            if host.is_in_background {
                return self.pause(host);
            }
        }
        host.stats.iter_mut().for_each(|stats| stats.note_start());
        host.audio.resume();
        self.state = State::Running;
    }

    fn advance(&mut self, host: &mut Host) -> Next {
        let began = Instant::now();
        self.attempt.advance(host);
        if let Some(stats) = &mut host.stats {
            stats.note_frame(
                std::mem::take(&mut self.engine_time) + began.elapsed(),
                host.window.scene.stats(),
            );
        }
        let (status, is_running) = (self.attempt.status(), matches!(self.state, State::Running));
        let departure = &self.attempt.playthrough.scene().requests.departure;
        if let Some(departure) = departure.clone().filter(|_| status == Status::Left && !self.is_watched()) {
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
            (_, None) => {
                let (replay, timings) = (self.record(host), self.attempt.hits.take());
                return Next::replace(Results::new(
                    host,
                    self.booking.clone(),
                    replay,
                    self.attempt.playthrough.scene(),
                    timings,
                ));
            }
        }
        Next::Stay
    }

    fn choose(&mut self, host: &mut Host, choice: Choice) -> Next {
        match choice {
            Choice::Resume => self.resume(host),
            Choice::Restart => self.restart(host),
            Choice::Rewind => self.jump(host, self.practice.position() - REWIND),
            Choice::Options => return Next::push(Options::new()),
            Choice::Problems => {
                return Next::push(Problems::new(
                    &self.booking.subject.name,
                    self.booking.setup.assets.report().diagnostics(),
                ));
            }
            Choice::Quit => return Next::Pop,
        }
        Next::Stay
    }

    fn print_problems(&mut self) {
        let new = self.booking.setup.assets.report().since(self.problems);
        self.problems += new.len();
        if !new.is_empty() {
            output::diagnostics(&new);
        }
    }
}

/// The terms of the next attempt.
fn terms(host: &Host, booking: &Booking, practice: &Practice, start: Option<Millis>) -> Terms {
    let asked =
        Terms { speed: Some(practice.speed).filter(|&speed| speed != 1.0), ..booking.ticket.terms.clone() };
    if booking.ticket.replay.is_some() {
        return asked;
    }
    let (settings, start) = (host.profile.settings.gameplay.clone(), start.map(|start| start.0.round()));
    let saved =
        |package: &Arc<Mod>| Some((package.id().to_owned(), host.profile.save_data(package.id())?.clone()));
    let saves = booking.setup.assets.view().mods().iter().filter_map(saved).collect();
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().cast_signed();
    Terms { settings, botplay: practice.botplay, no_fail: practice.no_fail, start, saves, clock, ..asked }
}

impl Screen for Play {
    fn enter(&mut self, host: &mut Host) {
        // A screen on top of the pause menu has had the sound card and the keys.
        if matches!(self.state, State::Paused(_)) {
            host.stop_music();
            self.lanes.let_go();
            self.attempt.cue_song(host, &self.booking);
        }
    }

    fn leave(&mut self, host: &mut Host) {
        self.record(host);
        self.close(host);
        self.print_problems();
        host.audio.load_song(Vec::new());
        host.audio.restart_at_speed(Millis::ZERO, 1.0);
        host.audio.forget_sounds();
        host.window.scene.set_images(Default::default(), Default::default());
    }

    fn raw_event(&mut self, host: &mut Host, event: &WindowEvent) -> bool {
        if matches!(self.state, State::Running) {
            watched::of_mouse(host, event).into_iter().for_each(|signal| _ = self.signal(signal));
        }
        false
    }

    fn button(&mut self, host: &mut Host, input: Input, at: Instant) -> bool {
        let settings = &host.profile.settings;
        let is_live = matches!(self.state, State::Running | State::Dead(_)) || !input.down;
        if is_live && self.attempt.playthrough.scene().controls.are_watched {
            watched::of_button(input, settings).for_each(|signal| _ = self.signal(signal));
        }
        let pauses = input.down
            && (settings.place(Control::Pause, input.button).is_some()
                || input.button == Button::Key(KeyCode::Escape));
        let lane = self.lanes.take(input, settings, |lane| self.attempt.is_due(lane));
        match self.state {
            State::Paused(_) | State::Dead(_) => return false,
            State::Preparing(..) => {}
            State::Running if self.takes_keys() && lane.is_some() => {
                let began = Instant::now();
                lane.into_iter().for_each(|lane| self.attempt.key(host, lane, input.down, at));
                self.engine_time += began.elapsed();
            }
            // A script may have a pause menu of its own, but cannot take Escape away.
            _ if pauses && lane.is_none() => {
                let is_allowed = self.signal(Signal::Pause) == Flow::Continue;
                if is_allowed || input.button == Button::Key(KeyCode::Escape) {
                    self.pause(host);
                }
            }
            _ if input.down
                && REWIND_BUTTONS.contains(&input.button)
                && (self.is_watched() || self.attempt.terms.is_assisted()) =>
            {
                self.jump(host, self.attempt.song_time() - REWIND);
            }
            _ => {}
        }
        true
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        let takes_keys = self.takes_keys();
        match (&mut self.state, event) {
            (State::Paused(pause), _) => {
                let choice = pause.event(host, event, &mut self.practice);
                return choice.map_or(Next::Stay, |choice| self.choose(host, choice));
            }
            (State::Running | State::Counting(_), Event::FocusLost) if takes_keys => self.pause(host),
            (State::Running | State::Counting(_), Event::Action(Action::Back)) => self.pause(host),
            (State::Dead(since), _) if since.elapsed() < MOURNING => {}
            (State::Dead(_), Event::Action(Action::Confirm)) => self.attempt.playthrough.confirm_retry(),
            (State::Dead(_), Event::Action(Action::More)) if self.booking.ticket.replay.is_none() => {
                self.practice.no_fail = true;
                self.jump(host, self.attempt.playthrough.scene().conductor.time() - REWIND);
            }
            (State::Dead(_), Event::Action(Action::Back)) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        self.print_problems();
        match self.reloader.poll(host, &self.booking) {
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
            match self.pace.spell(|deadline| self.attempt.prepare(host, &self.booking, deadline)) {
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
