//! The pause menu.

use funkin_core::geometry::{Rect, vec2};

use super::practice::Practice;
use crate::screens::jukebox::Sound;
use crate::screens::ui::{List, Text, area, palette};
use crate::screens::{Action, Canvas, Event, Host};
use crate::storage::Subject;

const ROW_PITCH: f32 = 84.0;

/// What the player has asked of the song.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Resume,
    Restart,
    Rewind,
    Options,
    Problems,
    Quit,
}

/// The row without a choice opens the practice page.
const ROWS: [(&str, Option<Choice>); 6] = [
    ("Resume", Some(Choice::Resume)),
    ("Restart", Some(Choice::Restart)),
    ("Practice", None),
    ("Options", Some(Choice::Options)),
    ("Problems", Some(Choice::Problems)),
    ("Leave", Some(Choice::Quit)),
];

pub(super) struct Pause {
    rows: Vec<(&'static str, Option<Choice>)>,
    list: List,
    is_practising: bool,
}

impl Pause {
    pub(super) fn new(problems: usize) -> Self {
        let rows: Vec<_> =
            ROWS.into_iter().filter(|row| problems > 0 || row.1 != Some(Choice::Problems)).collect();
        Self { list: List::new(rows.len(), rows.len()), rows, is_practising: false }
    }

    pub(super) fn event(&mut self, host: &mut Host, event: Event, practice: &mut Practice) -> Option<Choice> {
        match event {
            Event::Action(Action::Back) if self.is_practising => {
                self.is_practising = false;
                host.play_sound(Sound::Cancel);
            }
            _ if self.is_practising => return practice.event(host, event),
            Event::Action(Action::Back) => return Some(Choice::Resume),
            Event::Action(Action::Confirm) => {
                let choice = self.rows[self.list.index()].1;
                self.is_practising = choice.is_none();
                return choice;
            }
            _ => _ = self.list.steer(host, event),
        }
        None
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, song: &Subject, practice: &mut Practice) {
        canvas.fill(Rect::SCREEN, palette::veil(0.72));
        if self.is_practising {
            return practice.draw(canvas);
        }
        canvas.title("Paused");
        let height = ROW_PITCH * self.rows.len() as f32;
        self.list.draw(canvas, area(70.0, 390.0 - height / 2.0, 400.0, height - 10.0), |canvas, slot| {
            canvas.button(slot, self.rows[slot.index].0);
        });
        canvas.heading(&song.name, Text::new(34.0).right().within(680.0), vec2(1224.0, 60.0));
        let level = Text::new(22.0).color(palette::of_difficulty(&song.difficulty)).right().within(500.0);
        canvas.heading(&song.difficulty, level, vec2(1224.0, 116.0));
        canvas.hints(&[(Action::Confirm, "Choose"), (Action::Back, "Resume")]);
    }
}
