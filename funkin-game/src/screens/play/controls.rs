//! What buttons and menu events do to a song.

use std::time::Instant;

use funkin_core::Flow;
use funkin_core::time::Millis;

use super::pause::Choice;
use super::{INPUT_DELAY_AFTER_DEATH, Play, State, watched};
use crate::Signal;
use crate::button::{Button, Input, KeyCode, Pad};
use crate::host::Host;
use crate::screen::Next;
use crate::screens::options::Options;
use crate::screens::problems::Problems;
use crate::storage::bindings::Control;
use crate::ui::{Action, Event};

const REWIND: Millis = Millis(5000.0);
const REWIND_BUTTONS: [Button; 2] = [Button::Key(KeyCode::Backspace), Button::Pad(Pad::Select)];
const RESET: Button = Button::Key(KeyCode::KeyR);
const ESCAPE: Button = Button::Key(KeyCode::Escape);

impl Play {
    /// Tells whether it has used the input up.
    pub(super) fn take_button(&mut self, host: &mut Host, input: Input, at: Instant) -> bool {
        let settings = &host.profile.settings;
        let is_live = matches!(self.state, State::Running | State::Dead(_)) || !input.down;
        if is_live && self.attempt.playthrough.scene().controls.are_watched {
            for signal in watched::of_button(input, settings) {
                _ = self.signal(signal);
            }
        }
        let keys =
            self.lanes.take(input, settings, &self.attempt.key_counts(), |key| self.attempt.is_due(key));
        match self.state {
            State::Paused(_) | State::Dead(_) => return false,
            State::Preparing(..) if input.down && input.button == ESCAPE => self.next = Some(Next::Pop),
            State::Running if !keys.is_empty() && self.takes_keys() => {
                let began = Instant::now();
                for key in keys {
                    self.attempt.key(host, key, input.down, at);
                }
                self.engine_time += began.elapsed();
            }
            State::Running | State::Counting(_) if input.down && keys.is_empty() => {
                self.press(host, input.button)
            }
            _ => {}
        }
        true
    }

    /// Takes a press of a button that plays no lane.
    fn press(&mut self, host: &mut Host, button: Button) {
        if self.take_editor_key(host, button) {
            return;
        }
        let (settings, conditions) = (&host.profile.settings, &self.attempt.conditions);
        let takes_back_key = self.attempt.playthrough.scene().cutscenes.takes_back_key && !self.is_watched();
        if takes_back_key && Action::of(button, true) == Some(Action::Back) {
            return;
        }
        if button == ESCAPE || settings.place(Control::Pause, button).is_some() {
            // A script may have a pause menu of its own, but cannot take Escape away.
            if self.signal(Signal::Pause) == Flow::Continue || button == ESCAPE {
                self.pause_on_request(host);
            }
        } else if REWIND_BUTTONS.contains(&button) && (self.is_watched() || conditions.is_assisted()) {
            self.jump(host, self.attempt.song_time() - REWIND);
        } else if button == RESET && !settings.no_reset_key {
            if self.is_watched() || conditions.is_assisted() {
                self.restart(host);
            } else {
                _ = self.signal(Signal::Reset);
            }
        }
    }

    fn is_in_cutscene(&self) -> bool {
        self.attempt.playthrough.is_held_back()
    }

    /// Whether a script's own cutscene holds the countdown of a first attempt. Scripts leave those
    /// out of a retry, where one that was cut short would leave its sprites and a hidden HUD behind.
    fn is_in_scripted_opening(&self) -> bool {
        let (playthrough, scene) = (&self.attempt.playthrough, self.attempt.playthrough.scene());
        playthrough.music_start().is_none() && !scene.cutscenes.is_running() && scene.outside.retries == 0
    }

    fn pause_on_request(&mut self, host: &mut Host) {
        self.pause(host);
        let can_skip = self.is_in_cutscene() && !self.is_watched();
        if let State::Paused(pause) = &mut self.state
            && can_skip
        {
            pause.offer_to_skip_cutscene();
        }
    }

    pub(super) fn take_event(&mut self, host: &mut Host, event: Event) -> Next {
        let takes_keys = self.takes_keys();
        match (&mut self.state, event) {
            (State::Paused(pause), _) => {
                let choice = pause.event(host, event, &mut self.practice);
                return choice.map_or(Next::Stay, |choice| self.choose(host, choice));
            }
            (State::Running | State::Counting(_), Event::FocusLost) if takes_keys => {
                self.pause_on_request(host)
            }
            (State::Running | State::Counting(_), Event::Action(Action::Back)) => self.pause_on_request(host),
            (State::Dead(since), _) if since.elapsed() < INPUT_DELAY_AFTER_DEATH => {}
            (State::Dead(_), Event::Action(Action::Confirm)) => self.attempt.confirm_retry(),
            (State::Dead(_), Event::Action(Action::More)) if self.loaded.request.replay.is_none() => {
                self.practice.no_fail = true;
                self.jump(
                    host,
                    self.attempt.playthrough.scene().conductor.time()
                        - self.loaded.setup.song.instrumental.offset
                        - REWIND,
                );
            }
            (State::Dead(_), Event::Action(Action::Back)) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn choose(&mut self, host: &mut Host, choice: Choice) -> Next {
        match choice {
            Choice::SkipCutscene if self.is_in_scripted_opening() => self.restart(host),
            Choice::Resume | Choice::SkipCutscene if self.is_in_cutscene() => {
                if choice == Choice::SkipCutscene {
                    _ = self.signal(Signal::SkipCutscene);
                }
                self.resume(host);
                // There are no notes to get ready for.
                if let State::Counting(left) = &mut self.state {
                    *left = Millis::ZERO;
                }
            }
            Choice::Resume | Choice::SkipCutscene => self.resume(host),
            Choice::Restart => self.restart(host),
            Choice::Rewind => self.jump(host, self.practice.position() - REWIND),
            Choice::Difficulty(difficulty) => {
                let mut request = self.loaded.request.at_difficulty(&difficulty);
                let conditions = &mut request.conditions;
                (conditions.botplay, conditions.no_fail) = (self.practice.botplay, self.practice.no_fail);
                conditions.speed = self.practice.changed_speed();
                return Next::play_instead(request);
            }
            Choice::Options => return Next::push(Options::new()),
            Choice::Problems => {
                let diagnostics = self.loaded.setup.assets.report().diagnostics();
                return Next::push(Problems::new(&self.loaded.identity.name, diagnostics));
            }
            Choice::Quit => return Next::Pop,
        }
        Next::Stay
    }
}
