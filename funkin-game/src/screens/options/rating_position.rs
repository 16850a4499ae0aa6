//! Moving the rating and the combo, over a sketch of the lanes.

use funkin_core::color::Color;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_stage::hud::LANE_WIDTH;
use ggez::winit::event::{MouseButton, WindowEvent};

use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::storage::RATING_OFFSETS;
use crate::storage::settings::within;
use crate::ui::{Action, Canvas, Event, Sound, Text, area, palette};

const STEP: f32 = 20.0;
/// Engines differ by some pixels.
const USUAL_PLACE: Vec2 = vec2(570.0, 300.0);
/// Below this the mouse is on the hints.
const HINTS_TOP: f32 = 672.0;

#[derive(Default)]
pub(super) struct RatingPosition {
    pointer: Vec2,
    is_dragging: bool,
}

fn set_shift(host: &mut Host, shift: Vec2) {
    let offset = [0, 1].map(|axis| within(shift[axis].round() as i32, &RATING_OFFSETS[axis]));
    host.profile.settings.gameplay.rating_offset = Some(offset);
}

impl Screen for RatingPosition {
    fn raw_event(&mut self, host: &mut Host, event: &WindowEvent) -> bool {
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.pointer = host.window.to_screen(position),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.is_dragging = state.is_pressed() && self.pointer.y < HINTS_TOP;
            }
            _ => return false,
        }
        if self.is_dragging {
            set_shift(host, self.pointer - USUAL_PLACE);
        }
        false
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        let direction = match event {
            Event::Action(Action::Back | Action::Confirm) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            Event::Action(Action::Clear) => {
                host.profile.settings.gameplay.rating_offset = None;
                return Next::Stay;
            }
            Event::Action(Action::Left) => Vec2::NEG_X,
            Event::Action(Action::Right) => Vec2::X,
            Event::Action(Action::Up) => Vec2::NEG_Y,
            Event::Action(Action::Down) => Vec2::Y,
            _ => return Next::Stay,
        };
        set_shift(host, host.profile.settings.gameplay.rating_shift() + direction * STEP);
        Next::Stay
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        let gameplay = &host.profile.settings.gameplay;
        let (left, y) = (
            if gameplay.middlescroll { 412.0 } else { 730.0 },
            if gameplay.downscroll { 610.0 } else { 100.0 },
        );
        canvas.backdrop();
        canvas.fill(area(left, 0.0, 4.0 * LANE_WIDTH, Rect::SCREEN.max.y), palette::veil(0.55));
        for (lane, symbol) in "←↓↑→".chars().enumerate() {
            let at = vec2(left + LANE_WIDTH * (lane as f32 + 0.5), y);
            canvas.heading(symbol, Text::new(76.0).color(palette::HAZE).centered(), at);
        }
        let at = USUAL_PLACE + gameplay.rating_shift();
        canvas.about(at, 1.0 + 0.06 * canvas.pulse(), -4.0, |canvas| {
            canvas.heading("Rating", Text::new(50.0).color(palette::GOLD).centered(), at);
            canvas.heading("123", Text::new(40.0).color(Color::WHITE).centered(), at + vec2(-90.0, 100.0));
        });
        canvas.hints(&[
            (Action::Left, ""),
            (Action::Down, ""),
            (Action::Up, ""),
            (Action::Right, "Move, or drag it"),
            (Action::Clear, "Reset"),
            (Action::Back, "Done"),
        ]);
    }
}
