//! Choosing the keys, or the pad's buttons.

use std::time::Instant;

use funkin_core::color::Color;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::time::Millis;

use crate::platform::input::{Button, Input, KeyCode};
use crate::screens::jukebox::Sound;
use crate::screens::ui::{List, Text, area, cycled, palette};
use crate::screens::{Action, Canvas, Event, Host, Next, Screen};
use crate::storage::Settings;
use crate::storage::settings::Control;

const PLACES: usize = 3;
/// Every button of a pad can be bound, so none is left to cancel with.
const PATIENCE: Millis = Millis(5000.0);
const NAMES: [&str; 5] = ["Left", "Down", "Up", "Right", "Pause"];

pub(super) struct BindingsScreen {
    is_of_pad: bool,
    list: List,
    place: usize,
    /// How much longer a button is waited for.
    listening: Option<Millis>,
}

impl BindingsScreen {
    pub(super) fn new(is_of_pad: bool) -> Self {
        Self { is_of_pad, list: List::new(NAMES.len(), NAMES.len()), place: 0, listening: None }
    }

    fn control(&self) -> Control {
        Control::ALL[self.list.index()]
    }
}

fn bound(settings: &Settings, is_of_pad: bool, control: Control) -> [Option<Button>; PLACES] {
    if is_of_pad {
        settings.pad.of(control).map(|pad| pad.map(Button::Pad))
    } else {
        settings.keys.of(control).map(|key| key.map(Button::Key))
    }
}

impl Screen for BindingsScreen {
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
            Event::Action(Action::Confirm) => self.listening = Some(PATIENCE),
            Event::Pick(place) => (self.place, self.listening) = (place, Some(PATIENCE)),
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
        self.list.draw(canvas, area(170.0, 140.0, 940.0, 490.0), |canvas, slot| {
            canvas.card(slot.rect, palette::DUSK.lerp(palette::VIOLET, 0.5 * slot.focus));
            if let Some((symbol, color)) = "←↓↑→".chars().zip(palette::LANES).nth(slot.index) {
                canvas.heading(symbol, Text::new(40.0).color(color).centered(), slot.at(52.0));
            }
            canvas.heading(NAMES[slot.index], Text::new(28.0).color(Color::WHITE), slot.at(104.0));
            for (place, button) in bound(&host.profile.settings, self.is_of_pad, Control::ALL[slot.index])
                .into_iter()
                .enumerate()
            {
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
                    (Some(button), None) => canvas.text(button, text, cell.center()),
                    (None, None) => canvas.text("–", text, cell.center()),
                };
                canvas.on_click(cell, Event::Pick(place));
            }
        });
        match self.listening {
            Some(_) => canvas.hints(&[(Action::Back, "Cancel")][..usize::from(!canvas.is_on_pad)]),
            None => {
                canvas.hints(&[(Action::Confirm, "Bind"), (Action::Clear, "Unbind"), (Action::Back, "Back")])
            }
        }
    }
}
