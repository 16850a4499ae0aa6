//! Gamepads' events as presses and releases of buttons.

use std::collections::VecDeque;
use std::time::{Instant, SystemTime};

use ggez::input::gamepad::GamepadContext;
use ggez::input::gamepad::gilrs::{self, Axis, EventType};
use hashbrown::HashSet;

use crate::button::{Button, Input, Pad};

/// A stick counts as pressed beyond the first, and as released within the second, so that it cannot chatter.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.4;

/// Turns the events of all gamepads into presses and releases, as if there were one pad.
#[derive(Default)]
pub(crate) struct Pads {
    down: HashSet<Pad>,
    ready: VecDeque<Input>,
    /// When the event behind those inputs happened.
    at: Option<Instant>,
}

impl Pads {
    pub(super) fn next(&mut self, gamepads: &mut GamepadContext) -> Option<(Instant, Input)> {
        while self.ready.is_empty() {
            let event = gamepads.next_event()?;
            let age = SystemTime::now().duration_since(event.time).unwrap_or_default();
            self.at = Instant::now().checked_sub(age);
            match event.event {
                EventType::ButtonPressed(button, _) => self.press(button, true),
                EventType::ButtonReleased(button, _) => self.press(button, false),
                EventType::AxisChanged(axis, value, _) => self.tilt(axis, value),
                EventType::Disconnected => self.release_all(),
                _ => {}
            }
        }
        Some((self.at.unwrap_or_else(Instant::now), self.ready.pop_front()?))
    }

    fn press(&mut self, button: gilrs::Button, down: bool) {
        let pad = match button {
            gilrs::Button::South => Pad::South,
            gilrs::Button::East => Pad::East,
            gilrs::Button::North => Pad::North,
            gilrs::Button::West => Pad::West,
            gilrs::Button::DPadLeft => Pad::Left,
            gilrs::Button::DPadDown => Pad::Down,
            gilrs::Button::DPadUp => Pad::Up,
            gilrs::Button::DPadRight => Pad::Right,
            gilrs::Button::LeftTrigger => Pad::LeftBumper,
            gilrs::Button::RightTrigger => Pad::RightBumper,
            gilrs::Button::LeftTrigger2 => Pad::LeftTrigger,
            gilrs::Button::RightTrigger2 => Pad::RightTrigger,
            gilrs::Button::Select => Pad::Select,
            gilrs::Button::Start => Pad::Start,
            _ => return,
        };
        self.set(pad, down);
    }

    fn tilt(&mut self, axis: Axis, value: f32) {
        let (negative, positive) = match axis {
            Axis::LeftStickX => (Pad::LeftStickLeft, Pad::LeftStickRight),
            Axis::LeftStickY => (Pad::LeftStickDown, Pad::LeftStickUp),
            Axis::RightStickX => (Pad::RightStickLeft, Pad::RightStickRight),
            Axis::RightStickY => (Pad::RightStickDown, Pad::RightStickUp),
            _ => return,
        };
        for (pad, tilt) in [(negative, -value), (positive, value)] {
            let threshold = if self.down.contains(&pad) { STICK_RELEASE } else { STICK_PRESS };
            self.set(pad, tilt > threshold);
        }
    }

    fn release_all(&mut self) {
        self.ready.extend(self.down.drain().map(|pad| Input { button: Button::Pad(pad), down: false }));
    }

    fn set(&mut self, pad: Pad, down: bool) {
        let has_changed = if down { self.down.insert(pad) } else { self.down.remove(&pad) };
        if has_changed {
            self.ready.push_back(Input { button: Button::Pad(pad), down });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(pads: &mut Pads) -> Vec<(String, bool)> {
        pads.ready.drain(..).map(|input| (input.button.to_string(), input.down)).collect()
    }

    #[test]
    fn a_trembling_stick_presses_once() {
        let mut pads = Pads::default();
        for value in [0.3, 0.65, 0.55, 0.62, 0.45, 0.1, -0.9] {
            pads.tilt(Axis::LeftStickX, value);
        }
        assert_eq!(
            changes(&mut pads),
            [("LS →".into(), true), ("LS →".into(), false), ("LS ←".into(), true)]
        );
    }

    #[test]
    fn an_unplugged_pad_lets_go() {
        let mut pads = Pads::default();
        pads.press(gilrs::Button::South, true);
        pads.release_all();
        assert_eq!(changes(&mut pads), [("A".into(), true), ("A".into(), false)]);
    }
}
