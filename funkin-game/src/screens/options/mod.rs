//! The options, in pages.

mod bindings;
mod calibration;
mod rows;

use std::fmt;

use funkin_core::geometry::{Rect, vec2};

use self::bindings::BindingsScreen;
use self::calibration::Calibration;
use self::rows::{Knob, PAGES, Row};
use super::jukebox::Sound;
use super::ui::{List, Text, area, cycled, palette};
use super::{Action, Canvas, Event, Host, Next, Screen};
use crate::storage::Settings;

const TABS: Rect = area(60.0, 134.0, 250.0, 376.0);
const ROWS: Rect = area(360.0, 134.0, 864.0, 410.0);
const HELP: Rect = area(360.0, 574.0, 864.0, 72.0);

pub(super) struct Options {
    pages: List,
    rows: List,
    /// Otherwise up and down choose the page.
    is_in_rows: bool,
    /// A copy to draw from, as a knob reaches its value by a mutable path.
    shown: Settings,
}

impl Options {
    pub(super) fn new() -> Self {
        Self {
            pages: List::new(PAGES.len(), PAGES.len()),
            rows: List::new(PAGES[0].1.len(), 6),
            is_in_rows: false,
            shown: Settings::default(),
        }
    }

    fn page(&self) -> &'static [Row] {
        PAGES[self.pages.index()].1
    }

    fn turn_to(&mut self, page: usize) {
        self.pages.choose(page);
        self.rows.reset(self.page().len(), 0);
    }

    fn change(&self, host: &mut Host, action: Action) -> Next {
        let (knob, settings) = (&self.page()[self.rows.index()].knob, &mut host.profile.settings);
        match (knob, action) {
            (Knob::Keys, Action::Confirm) => return Next::push(BindingsScreen::new(false)),
            (Knob::Pad, Action::Confirm) => return Next::push(BindingsScreen::new(true)),
            (Knob::Calibration, Action::Confirm) => return Next::push(Calibration::new()),
            (_, Action::Clear) => knob.reset(settings),
            (Knob::Switch(_) | Knob::Choice { .. }, Action::Confirm) => knob.turn(settings, 1),
            _ => match action.sideways() {
                Some(step) => knob.turn(settings, step),
                None => return Next::Stay,
            },
        }
        host.fade_music(1.0);
        host.play_sound(Sound::Scroll);
        Next::Stay
    }
}

impl Screen for Options {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match event {
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                if !std::mem::take(&mut self.is_in_rows) {
                    return Next::Pop;
                }
            }
            Event::Action(Action::More) => {
                return self.event(host, Event::Pick(cycled(self.pages.index(), 1, PAGES.len())));
            }
            Event::Pick(page) => {
                self.turn_to(page);
                host.play_sound(Sound::Scroll);
            }
            Event::Point(_) => {
                self.is_in_rows = true;
                self.rows.steer(host, event);
            }
            Event::Action(Action::Confirm | Action::Right) if !self.is_in_rows => {
                self.is_in_rows = true;
                host.play_sound(Sound::Scroll);
            }
            _ if !self.is_in_rows => {
                if self.pages.steer(host, event) {
                    self.turn_to(self.pages.index());
                }
            }
            Event::Action(action @ (Action::Confirm | Action::Left | Action::Right | Action::Clear)) => {
                return self.change(host, action);
            }
            _ => _ = self.rows.steer(host, event),
        }
        Next::Stay
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        let (page, is_in_rows) = (self.page(), self.is_in_rows);
        canvas.page("Options");
        self.pages.draw_as_tabs(canvas, TABS, |canvas, mut slot| {
            if is_in_rows && slot.is_chosen {
                canvas.card(slot.rect, palette::VIOLET);
                canvas.label(slot, PAGES[slot.index].0);
            } else {
                slot.focus *= f32::from(!is_in_rows);
                canvas.button(slot, PAGES[slot.index].0);
            }
        });
        if self.shown != host.profile.settings {
            self.shown.clone_from(&host.profile.settings);
        }
        let settings = &mut self.shown;
        self.rows.draw(canvas, ROWS, |canvas, mut slot| {
            (slot.focus, slot.is_chosen) = (slot.focus * f32::from(is_in_rows), slot.is_chosen && is_in_rows);
            let Row { label, knob, .. } = &page[slot.index];
            match knob {
                Knob::Switch(field) => canvas.switch(slot, label, *field(settings)),
                Knob::Volume(field) => canvas.slider(slot, label, *field(settings) as f32 / 100.0),
                Knob::Offset(field) => canvas.setting(slot, label, format_args!("{:+} ms", field(settings))),
                Knob::Choice { show, .. } => {
                    canvas.setting(slot, label, fmt::from_fn(|f| show(&host.profile.settings, f)))
                }
                Knob::Keys | Knob::Pad | Knob::Calibration => {
                    canvas.labelled(slot, label);
                    canvas.text("Open", Text::new(22.0).color(slot.faint_ink()).centered(), slot.at(-156.0));
                }
            }
        });
        if is_in_rows {
            canvas.card(HELP, palette::NIGHT);
            let (help, text) =
                (page[self.rows.index()].help, Text::new(19.0).within(HELP.size().x - 44.0).lines(2));
            let height = canvas.measure(help, text).y;
            canvas.text(help, text, vec2(HELP.min.x + 22.0, HELP.center().y + (text.size - height) / 2.0));
            canvas.hints(&[
                (Action::Left, ""),
                (Action::Right, "Change"),
                (Action::Clear, "Reset"),
                (Action::More, "Next page"),
                (Action::Back, "Back"),
            ]);
        } else {
            canvas.hints(&[(Action::Confirm, "Open"), (Action::Back, "Back")]);
        }
    }
}
