//! The options, in pages, and the modifiers.

mod bindings;
mod calibration;
mod rating_position;
mod rows;
mod widget;

use funkin_core::geometry::{Rect, vec2};

use self::bindings::BindingsScreen;
use self::calibration::Calibration;
use self::rating_position::RatingPosition;
use self::rows::{MODIFIER_PAGES, PAGES, Page};
use self::widget::{Found, Row, Subscreen, Widget};
use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::storage::Settings;
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, cycled, palette};

const TABS: Rect = area(60.0, 124.0, 250.0, 522.0);
/// The rows and the help, beside the tabs and where there are none.
const BESIDE_TABS: Rect = area(360.0, 124.0, 864.0, 522.0);
const CENTRED: Rect = area(208.0, 124.0, 864.0, 522.0);
const HELP_HEIGHT: f32 = 66.0;

pub(super) struct Options {
    title: &'static str,
    pages: &'static [Page],
    tabs: List,
    rows: List,
    /// Otherwise up and down choose the page.
    is_in_rows: bool,
    /// A copy to draw from, as a widget reaches its value by a mutable path.
    shown: Settings,
    found: Found,
}

impl Options {
    pub(super) fn new() -> Self {
        Self::with_pages("Options", PAGES, 7)
    }

    pub(super) fn modifiers() -> Self {
        Self::with_pages("Modifiers", MODIFIER_PAGES, 8)
    }

    fn with_pages(title: &'static str, pages: &'static [Page], rows_in_view: usize) -> Self {
        Self {
            title,
            pages,
            tabs: List::new(pages.len(), pages.len()),
            rows: List::new(pages[0].1.len(), rows_in_view),
            is_in_rows: pages.len() == 1,
            shown: Settings::default(),
            found: Found::default(),
        }
    }

    fn has_tabs(&self) -> bool {
        self.pages.len() > 1
    }

    fn page(&self) -> &'static [Row] {
        self.pages[self.tabs.index()].1
    }

    fn turn_to(&mut self, page: usize) {
        self.tabs.choose(page);
        self.rows.reset(self.page().len(), 0);
    }

    fn change(&self, host: &mut Host, action: Action) -> Next {
        let (widget, settings) = (&self.page()[self.rows.index()].widget, &mut host.profile.settings);
        match (widget, action) {
            (Widget::Open(subscreen), Action::Confirm) => {
                return match subscreen {
                    Subscreen::Keys => Next::push(BindingsScreen::new(false)),
                    Subscreen::Pad => Next::push(BindingsScreen::new(true)),
                    Subscreen::Calibration => Next::push(Calibration::new()),
                    Subscreen::RatingPosition => Next::push(RatingPosition::default()),
                };
            }
            (_, Action::Clear) => widget.reset(settings),
            (Widget::Slider(_) | Widget::Percent(..) | Widget::Offset(_), Action::Confirm) => {
                return Next::Stay;
            }
            _ => widget.turn(settings, action.sideways().unwrap_or(1), &self.found),
        }
        if matches!(widget, Widget::SoundDevice) {
            host.audio.choose_device(host.profile.settings.sound_device.as_deref());
        }
        host.fade_music(1.0);
        host.play_sound(Sound::Scroll);
        Next::Stay
    }

    fn draw_tabs(&mut self, canvas: &mut Canvas) {
        self.tabs.draw_as_tabs(canvas, TABS, |canvas, mut slot| {
            if self.is_in_rows && slot.is_chosen {
                canvas.card(slot.rect, palette::VIOLET);
                canvas.label(slot, self.pages[slot.index].0);
            } else {
                slot.focus *= f32::from(!self.is_in_rows);
                canvas.button(slot, self.pages[slot.index].0);
            }
        });
    }
}

impl Screen for Options {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
        if self.has_tabs() {
            self.found.skins = funkin_play::note_skins(host.library.mods());
            host.audio.look_for_devices();
        }
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        self.found.devices = host.audio.devices();
        match event {
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                if !self.has_tabs() || !std::mem::take(&mut self.is_in_rows) {
                    return Next::Pop;
                }
            }
            Event::Action(Action::More) if self.has_tabs() => {
                return self.event(host, Event::Pick(cycled(self.tabs.index(), 1, self.pages.len())));
            }
            Event::Action(Action::More) => {
                for row in self.page() {
                    row.widget.reset(&mut host.profile.settings);
                }
                host.play_sound(Sound::Cancel);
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
                if self.tabs.steer(host, event) {
                    self.turn_to(self.tabs.index());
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
        let place = if self.has_tabs() { BESIDE_TABS } else { CENTRED };
        let help_card = Rect { min: vec2(place.min.x, place.max.y - HELP_HEIGHT), ..place };
        canvas.page(self.title);
        if self.has_tabs() {
            self.draw_tabs(canvas);
        }
        if self.shown != host.profile.settings {
            self.shown.clone_from(&host.profile.settings);
        }
        self.rows.draw(
            canvas,
            Rect { max: vec2(place.max.x, help_card.min.y - 20.0), ..place },
            |canvas, mut slot| {
                (slot.focus, slot.is_chosen) =
                    (slot.focus * f32::from(is_in_rows), slot.is_chosen && is_in_rows);
                page[slot.index].draw(canvas, slot, &mut self.shown, &self.found);
            },
        );
        if !is_in_rows {
            return canvas.hints(&[(Action::Confirm, "Open"), (Action::Back, "Back")]);
        }
        canvas.text_card(help_card, 22.0, page[self.rows.index()].help, Text::new(19.0).lines(2));
        canvas.hints(&[
            (Action::Left, ""),
            (Action::Right, "Change"),
            (Action::Clear, "Reset"),
            (Action::More, if self.has_tabs() { "Next page" } else { "Reset all" }),
            (Action::Back, "Back"),
        ]);
    }
}
