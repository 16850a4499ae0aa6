//! The pause menu.

use funkin_core::geometry::{Rect, vec2};

use super::practice::{self, Practice};
use crate::host::Host;
use crate::request::LoadedSong;
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, counted, palette};

const ROW_PITCH: f32 = 76.0;
const MOST_ROWS_IN_VIEW: usize = 7;

/// What the player has asked of the song.
#[derive(Clone, PartialEq)]
pub(super) enum Choice {
    Resume,
    SkipCutscene,
    Restart,
    Rewind,
    Difficulty(String),
    Options,
    Problems,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Main,
    Practice,
    Difficulty,
}

enum Row {
    Choose(Choice),
    Open(Page),
}

pub(super) struct Pause {
    page: Page,
    rows: Vec<(&'static str, Row)>,
    list: List,
    difficulties: Vec<String>,
    difficulty_list: List,
}

impl Pause {
    pub(super) fn new(loaded: &LoadedSong, has_problems: bool) -> Self {
        // A playtest is of one chart, and draws with the editor's images, which a song that is loaded anew lacks.
        let has_one_chart = loaded.request.replay.is_some() || loaded.request.is_playtest;
        let difficulties = if has_one_chart { Vec::new() } else { loaded.difficulties() };
        let rows = [
            Some(("Resume", Row::Choose(Choice::Resume))),
            Some(("Restart", Row::Choose(Choice::Restart))),
            (difficulties.len() > 1).then_some(("Difficulty", Row::Open(Page::Difficulty))),
            Some(("Practice", Row::Open(Page::Practice))),
            Some(("Options", Row::Choose(Choice::Options))),
            has_problems.then_some(("Problems", Row::Choose(Choice::Problems))),
            Some(("Leave", Row::Choose(Choice::Quit))),
        ];
        let rows: Vec<_> = rows.into_iter().flatten().collect();
        let mut difficulty_list = List::new(difficulties.len(), difficulties.len().min(MOST_ROWS_IN_VIEW));
        let present = difficulties.iter().position(|name| *name == loaded.identity.difficulty);
        difficulty_list.reset(difficulties.len(), present.unwrap_or(0));
        Self {
            page: Page::Main,
            list: List::new(rows.len(), rows.len()),
            rows,
            difficulties,
            difficulty_list,
        }
    }

    pub(super) fn offer_to_skip_cutscene(&mut self) {
        self.rows.insert(1, ("Skip cutscene", Row::Choose(Choice::SkipCutscene)));
        self.list = List::new(self.rows.len(), self.rows.len());
    }

    pub(super) fn event(&mut self, host: &mut Host, event: Event, practice: &mut Practice) -> Option<Choice> {
        match (self.page, event) {
            (Page::Main, Event::Action(Action::Back)) => return Some(Choice::Resume),
            (_, Event::Action(Action::Back)) => {
                self.page = Page::Main;
                host.play_sound(Sound::Cancel);
            }
            (Page::Practice, _) => {
                return Some(match practice.event(host, event)? {
                    practice::Exit::Go => Choice::Resume,
                    practice::Exit::Rewind => Choice::Rewind,
                });
            }
            (Page::Difficulty, Event::Action(Action::Confirm)) => {
                return Some(Choice::Difficulty(self.difficulties[self.difficulty_list.index()].clone()));
            }
            (Page::Difficulty, _) => _ = self.difficulty_list.steer(host, event),
            (Page::Main, Event::Action(Action::Confirm)) => match &self.rows[self.list.index()].1 {
                Row::Choose(choice) => return Some(choice.clone()),
                Row::Open(page) => self.page = *page,
            },
            (Page::Main, _) => _ = self.list.steer(host, event),
        }
        None
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, loaded: &LoadedSong, practice: &mut Practice) {
        let column = |rows: usize| {
            let height = ROW_PITCH * rows.min(MOST_ROWS_IN_VIEW) as f32;
            area(70.0, 390.0 - height / 2.0, 400.0, height - 10.0)
        };
        canvas.fill(Rect::SCREEN, palette::veil(0.72));
        match self.page {
            Page::Practice => return practice.draw(canvas),
            Page::Main => {
                canvas.title("Paused");
                self.list.draw(canvas, column(self.rows.len()), |canvas, slot| {
                    canvas.button(slot, self.rows[slot.index].0)
                });
                canvas.hints(&[(Action::Confirm, "Choose"), (Action::Back, "Resume")]);
            }
            Page::Difficulty => {
                canvas.title("Difficulty");
                self.difficulty_list.draw(canvas, column(self.difficulties.len()), |canvas, slot| {
                    canvas.button(slot, &self.difficulties[slot.index]);
                });
                canvas.hints(&[(Action::Confirm, "Start the song over"), (Action::Back, "Back")]);
            }
        }
        let (song, conditions) = (&loaded.identity, &loaded.request.conditions);
        canvas.heading(&song.name, Text::new(34.0).right().within(680.0), vec2(1224.0, 60.0));
        let level = Text::new(22.0).color(palette::of_difficulty(&song.difficulty)).right().within(500.0);
        canvas.heading(&song.difficulty, level, vec2(1224.0, 116.0));
        let note = Text::new(22.0).right().within(680.0).outlined();
        canvas.text(counted(conditions.deaths as usize, "death"), note, vec2(1224.0, 164.0));
        canvas.text(conditions.modifiers, note.color(palette::SKY).lines(2), vec2(1224.0, 198.0));
    }
}
