//! Keys and gamepads' buttons as one kind of button.

use std::fmt;

pub(crate) use ggez::winit::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

/// A gamepad's button, or a direction of one of its sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Pad {
    South,
    East,
    North,
    West,
    Left,
    Down,
    Up,
    Right,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStickLeft,
    LeftStickDown,
    LeftStickUp,
    LeftStickRight,
    RightStickLeft,
    RightStickDown,
    RightStickUp,
    RightStickRight,
}

/// Anything that can be pressed. A key is known by its place, whatever the layout prints on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Button {
    Key(KeyCode),
    Pad(Pad),
}

/// A button went down or came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Input {
    pub(crate) button: Button,
    pub(crate) down: bool,
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Key(KeyCode::ArrowLeft) => "←",
            Self::Key(KeyCode::ArrowDown) => "↓",
            Self::Key(KeyCode::ArrowUp) => "↑",
            Self::Key(KeyCode::ArrowRight) => "→",
            Self::Key(KeyCode::Escape) => "Esc",
            Self::Key(KeyCode::BracketLeft) => "[",
            Self::Key(KeyCode::BracketRight) => "]",
            Self::Key(key) => {
                let name = format!("{key:?}");
                return f.write_str(name.strip_prefix("Key").or(name.strip_prefix("Digit")).unwrap_or(&name));
            }
            Self::Pad(pad) => match pad {
                Pad::South => "A",
                Pad::East => "B",
                Pad::North => "Y",
                Pad::West => "X",
                Pad::Left => "Pad ←",
                Pad::Down => "Pad ↓",
                Pad::Up => "Pad ↑",
                Pad::Right => "Pad →",
                Pad::LeftBumper => "LB",
                Pad::RightBumper => "RB",
                Pad::LeftTrigger => "LT",
                Pad::RightTrigger => "RT",
                Pad::Select => "Select",
                Pad::Start => "Start",
                Pad::LeftStickLeft => "LS ←",
                Pad::LeftStickDown => "LS ↓",
                Pad::LeftStickUp => "LS ↑",
                Pad::LeftStickRight => "LS →",
                Pad::RightStickLeft => "RS ←",
                Pad::RightStickDown => "RS ↓",
                Pad::RightStickUp => "RS ↑",
                Pad::RightStickRight => "RS →",
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_have_short_names() {
        let names = [KeyCode::KeyD, KeyCode::Digit1, KeyCode::Space].map(|key| Button::Key(key).to_string());
        assert_eq!(names, ["D", "1", "Space"]);
    }
}
