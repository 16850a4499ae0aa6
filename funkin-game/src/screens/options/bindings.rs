//! Choosing the keys, or the pad's buttons.

use std::time::Instant;

use funkin_core::color::Color;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::{Arrow, Key};
use funkin_core::time::Millis;

use crate::button::{Button, Input, KeyCode};
use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::storage::Settings;
use crate::storage::bindings::{Control, PLACES};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, counted, cycled, palette};

/// Every button of a pad can be bound, so none is left to cancel with.
const LISTENING_TIME: Millis = Millis(5000.0);
const NAMES: [&str; 4] = ["Left", "Down", "Up", "Right"];
const ROWS_IN_VIEW: usize = 5;
/// Where the numbers of keys are listed.
const TABS: Rect = Rect { min: vec2(170.0, 112.0), max: vec2(1110.0, 160.0) };

pub(super) struct BindingsScreen {
    is_of_pad: bool,
    /// The length of the row that is shown.
    keys: u8,
    list: List,
    place: usize,
    /// How much longer a button is waited for.
    listening: Option<Millis>,
}

impl BindingsScreen {
    pub(super) fn new(is_of_pad: bool) -> Self {
        let list = List::new(Control::of_row(Key::USUAL_COUNT).count(), ROWS_IN_VIEW);
        Self { is_of_pad, keys: Key::USUAL_COUNT, list, place: 0, listening: None }
    }

    fn control(&self) -> Control {
        Control::of_row(self.keys).nth(self.list.index()).unwrap_or(Control::Pause)
    }

    fn show_tab(&mut self, tab: usize) {
        self.keys = tab as u8 + 1;
        self.list.reset(Control::of_row(self.keys).count(), 0);
    }

    fn draw_tabs(&self, canvas: &mut Canvas) {
        let width = TABS.size().x / f32::from(Key::MAX_COUNT);
        for (tab, keys) in (1..=Key::MAX_COUNT).enumerate() {
            let cell = Rect::new(TABS.min + Vec2::X * width * tab as f32, vec2(width - 8.0, TABS.size().y));
            let is_chosen = keys == self.keys;
            canvas.card(cell, if is_chosen { palette::GOLD } else { palette::NIGHT });
            let text =
                Text::new(22.0).color(if is_chosen { palette::INK } else { palette::CREAM }).centered();
            canvas.text(counted(keys.into(), "key"), text, cell.center());
            canvas.on_click(cell, Event::Pick(PLACES + tab));
        }
    }
}

/// The symbol of a control's lane with its colour, and the control's name.
fn caption(control: Control) -> (Option<(char, Color)>, String) {
    let Control::Lane(key) = control else { return (None, "Pause".to_owned()) };
    let (arrow, direction) = (key.arrow(), key.arrow().direction() as usize);
    let symbol = if arrow == Arrow::Diamond { '◆' } else { ['←', '↓', '↑', '→'][direction] };
    let color = palette::LANES.get(arrow.index()).copied().unwrap_or(arrow.palette(false)[0]);
    let name = if key.count() == Key::USUAL_COUNT {
        NAMES[direction].to_owned()
    } else {
        format!("Lane {}", key.index() + 1)
    };
    (Some((symbol, color)), name)
}

fn bound(settings: &Settings, is_of_pad: bool, control: Control) -> [Option<Button>; PLACES] {
    if is_of_pad {
        settings.pad.of(control).map(|pad| pad.map(Button::Pad))
    } else {
        settings.keys.of(control).map(|key| key.map(Button::Key))
    }
}

impl Screen for BindingsScreen {
    fn takes_any_key(&self) -> bool {
        self.listening.is_some()
    }

    fn button(&mut self, host: &mut Host, input: Input, _: Instant) -> bool {
        if self.listening.is_none() || !input.down {
            return false;
        }
        let settings = &mut host.profile.settings;
        match input.button {
            Button::Key(KeyCode::Escape) => return false,
            Button::Key(key) if !self.is_of_pad => settings.keys.bind(self.control(), self.place, Some(key)),
            Button::Pad(pad) if self.is_of_pad => settings.pad.bind(self.control(), self.place, Some(pad)),
            _ => return true,
        }
        self.listening = None;
        host.play_sound(Sound::Confirm);
        true
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        let settings = &mut host.profile.settings;
        match event {
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                return if self.listening.take().is_some() { Next::Stay } else { Next::Pop };
            }
            _ if self.listening.is_some() => return Next::Stay,
            Event::Action(Action::Confirm) => self.listening = Some(LISTENING_TIME),
            Event::Action(Action::More) => self.show_tab((self.keys % Key::MAX_COUNT).into()),
            Event::Pick(tab @ PLACES..) => self.show_tab(tab - PLACES),
            Event::Pick(place) => (self.place, self.listening) = (place, Some(LISTENING_TIME)),
            Event::Action(Action::Clear) if self.is_of_pad => {
                settings.pad.bind(self.control(), self.place, None)
            }
            Event::Action(Action::Clear) => settings.keys.bind(self.control(), self.place, None),
            Event::Action(Action::Left) => self.place = cycled(self.place, -1, PLACES),
            Event::Action(Action::Right) => self.place = cycled(self.place, 1, PLACES),
            _ => {
                self.list.steer(host, event);
                return Next::Stay;
            }
        }
        host.play_sound(Sound::Scroll);
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        self.listening = self.listening.map(|left| left - host.elapsed).filter(|&left| left > Millis::ZERO);
        Next::Stay
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        canvas.page(if self.is_of_pad { "Gamepad" } else { "Keyboard" });
        self.draw_tabs(canvas);
        let controls: Vec<_> = Control::of_row(self.keys).collect();
        self.list.draw(canvas, area(170.0, 176.0, 940.0, 460.0), |canvas, slot| {
            canvas.card(slot.rect, palette::DUSK.lerp(palette::VIOLET, 0.5 * slot.focus));
            let (symbol, name) = caption(controls[slot.index]);
            if let Some((symbol, color)) = symbol {
                canvas.heading(symbol, Text::new(40.0).color(color).centered(), slot.at(52.0));
            }
            canvas.heading(name, Text::new(28.0).color(Color::WHITE), slot.at(104.0));
            let buttons = bound(&host.profile.settings, self.is_of_pad, controls[slot.index]);
            for (place, button) in buttons.into_iter().enumerate() {
                let cell =
                    Rect::new(slot.at(410.0 + 206.0 * place as f32), Vec2::ZERO).grown(vec2(92.0, 27.0));
                let is_chosen = slot.is_chosen && place == self.place;
                let text = Text::new(26.0)
                    .color(if is_chosen { palette::INK } else { palette::CREAM })
                    .centered()
                    .within(170.0);
                canvas.card(cell, if is_chosen { palette::GOLD } else { palette::NIGHT });
                match (button, self.listening.filter(|_| is_chosen)) {
                    (_, Some(left)) => {
                        canvas.text(format_args!("Press… {}", left.seconds().ceil()), text, cell.center())
                    }
                    (Some(button), None) => {
                        canvas.text(host.profile.settings.key_letters.name(button), text, cell.center())
                    }
                    (None, None) => canvas.text("–", text, cell.center()),
                };
                canvas.on_click(cell, Event::Pick(place));
            }
        });
        match self.listening {
            Some(_) => canvas.hints(&[(Action::Back, "Cancel")][..usize::from(!canvas.is_on_pad)]),
            None => canvas.hints(&[
                (Action::Confirm, "Bind"),
                (Action::Clear, "Unbind"),
                (Action::More, "Number of keys"),
                (Action::Back, "Back"),
            ]),
        }
    }
}
