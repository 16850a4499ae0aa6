//! What buttons mean in a menu. These never change, so that no binding can lock a player out.

use std::time::{Duration, Instant};

use crate::button::{Button, Input, KeyCode, Pad};

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_PERIOD: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Confirm,
    Back,
    /// A screen's second action, such as opening its details.
    More,
    /// Its third, which takes something away.
    Clear,
    Favourite,
    Random,
}

/// Input as a menu takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Action(Action),
    /// The mouse is over a row.
    Point(usize),
    /// The mouse has chosen one of a row of tabs or cells.
    Pick(usize),
    /// The wheel has turned towards the user, or away.
    Scroll(isize),
    Text(char),
    Erase,
    FocusLost,
}

impl Action {
    pub(crate) fn of(button: Button, letters_steer: bool) -> Option<Self> {
        use Button::{Key, Pad as On};
        Some(match button {
            Key(KeyCode::ArrowUp) | On(Pad::Up | Pad::LeftStickUp) => Self::Up,
            Key(KeyCode::ArrowDown) | On(Pad::Down | Pad::LeftStickDown) => Self::Down,
            Key(KeyCode::ArrowLeft) | On(Pad::Left | Pad::LeftStickLeft) => Self::Left,
            Key(KeyCode::ArrowRight) | On(Pad::Right | Pad::LeftStickRight) => Self::Right,
            Key(KeyCode::PageUp) | On(Pad::LeftBumper) => Self::PageUp,
            Key(KeyCode::PageDown) | On(Pad::RightBumper) => Self::PageDown,
            Key(KeyCode::Home) | On(Pad::LeftTrigger) => Self::First,
            Key(KeyCode::End) | On(Pad::RightTrigger) => Self::Last,
            Key(KeyCode::Enter | KeyCode::NumpadEnter) | On(Pad::South | Pad::Start) => Self::Confirm,
            Key(KeyCode::Escape) | On(Pad::East) => Self::Back,
            Key(KeyCode::Tab) | On(Pad::North) => Self::More,
            Key(KeyCode::Delete) | On(Pad::West) => Self::Clear,
            Key(KeyCode::F1) | On(Pad::Select) => Self::Favourite,
            Key(KeyCode::F2) | On(Pad::RightStickUp | Pad::RightStickDown) => Self::Random,
            _ if !letters_steer => return None,
            Key(KeyCode::KeyW) => Self::Up,
            Key(KeyCode::KeyS) => Self::Down,
            Key(KeyCode::KeyA) => Self::Left,
            Key(KeyCode::KeyD) => Self::Right,
            Key(KeyCode::Space) => Self::Confirm,
            Key(KeyCode::Backspace) => Self::Back,
            _ => return None,
        })
    }

    /// What a hint calls its button.
    pub(crate) fn label(self, on_pad: bool) -> &'static str {
        let [key, pad] = match self {
            Self::Up => ["↑"; 2],
            Self::Down => ["↓"; 2],
            Self::Left => ["←"; 2],
            Self::Right => ["→"; 2],
            Self::PageUp => ["PgUp", "LB"],
            Self::PageDown => ["PgDn", "RB"],
            Self::First => ["Home", "LT"],
            Self::Last => ["End", "RT"],
            Self::Confirm => ["Enter", "A"],
            Self::Back => ["Esc", "B"],
            Self::More => ["Tab", "Y"],
            Self::Clear => ["Del", "X"],
            Self::Favourite => ["F1", "Select"],
            Self::Random => ["F2", "RS"],
        };
        if on_pad { pad } else { key }
    }

    /// -1 for left and 1 for right.
    pub(crate) fn sideways(self) -> Option<isize> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }

    fn repeats(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right | Self::PageUp | Self::PageDown)
    }
}

/// Repeats a direction that is held, alike on keys and pads.
#[derive(Default)]
pub(crate) struct Repeater(Option<(Button, Action, Instant)>);

impl Repeater {
    pub(crate) fn press(&mut self, button: Button, action: Action, at: Instant) {
        self.0 = action.repeats().then_some((button, action, at + REPEAT_DELAY));
    }

    pub(crate) fn watch(&mut self, input: Input) {
        self.0.take_if(|(held, ..)| *held == input.button);
    }

    pub(crate) fn due(&mut self, now: Instant) -> Option<Action> {
        let (_, action, next) = self.0.as_mut().filter(|(.., next)| *next <= now)?;
        *next = now + REPEAT_PERIOD;
        Some(*action)
    }
}
