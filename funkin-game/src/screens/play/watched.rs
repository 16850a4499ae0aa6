//! The keys and the pointer, for the scripts that read them.

use ggez::winit::event::{MouseButton, WindowEvent};

use funkin_core::model::Key;

use crate::Signal;
use crate::button::{Button, Input, KeyCode};
use crate::host::Host;
use crate::storage::Settings;
use crate::storage::bindings::Control;
use crate::ui::Action;

const DIGITS: [&str; 10] = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"];

/// What Flixel calls a key.
fn key_name(key: KeyCode) -> String {
    let name = format!("{key:?}");
    let digit = |rest: &str| DIGITS.get(rest.parse::<usize>().ok()?);
    if let Some(digit) = name.strip_prefix("Digit").and_then(digit) {
        return (*digit).to_owned();
    }
    if let Some(digit) = name.strip_prefix("Numpad").and_then(digit) {
        return format!("NUMPAD{digit}");
    }
    let bare = match key {
        KeyCode::ShiftLeft | KeyCode::ShiftRight => "Shift",
        KeyCode::ControlLeft | KeyCode::ControlRight => "Control",
        KeyCode::AltLeft | KeyCode::AltRight => "Alt",
        KeyCode::BracketLeft => "LBracket",
        KeyCode::BracketRight => "RBracket",
        KeyCode::Equal => "Plus",
        KeyCode::Backquote => "GraveAccent",
        KeyCode::Pause => "Break",
        KeyCode::ScrollLock => "Scroll_Lock",
        KeyCode::SuperLeft | KeyCode::SuperRight => "Windows",
        KeyCode::ContextMenu => "Menu",
        KeyCode::NumpadAdd => "NumpadPlus",
        KeyCode::NumpadSubtract => "NumpadMinus",
        KeyCode::NumpadDecimal => "NumpadPeriod",
        KeyCode::NumpadDivide => "NumpadSlash",
        KeyCode::NumpadEnter => "Enter",
        _ => name.strip_prefix("Key").or(name.strip_prefix("Arrow")).unwrap_or(&name),
    };
    bare.to_uppercase()
}

/// The button itself, and each action that it stands for.
pub(super) fn of_button(input: Input, settings: &Settings) -> impl Iterator<Item = Signal> + use<> {
    let mut names = vec![match input.button {
        // Flixel goes by what is printed on a key.
        Button::Key(key) => match settings.key_letters.of(key) {
            Some(',') => "COMMA".to_owned(),
            Some('.') => "PERIOD".to_owned(),
            Some(';') => "SEMICOLON".to_owned(),
            Some('\'') => "QUOTE".to_owned(),
            Some(letter) => letter.to_string(),
            None => key_name(key),
        },
        Button::Pad(_) => format!("pad.{}", input.button),
    }];
    names.extend(
        settings
            .lanes(input.button, Key::USUAL_COUNT)
            .map(|(key, _)| format!("note_{}", key.arrow().direction().name())),
    );
    let action = Action::of(input.button, true).and_then(|action| match action {
        Action::Up => Some("ui_up"),
        Action::Down => Some("ui_down"),
        Action::Left => Some("ui_left"),
        Action::Right => Some("ui_right"),
        Action::Confirm => Some("accept"),
        Action::Back => Some("back"),
        _ => None,
    });
    let pause = settings.place(Control::Pause, input.button).map(|_| "pause");
    let reset = (input.button == Button::Key(KeyCode::KeyR)).then_some("reset");
    names.extend([action, pause, reset].into_iter().flatten().map(str::to_owned));
    names.into_iter().map(move |name| Signal::Control(name, input.down))
}

pub(super) fn of_mouse(host: &Host, event: &WindowEvent) -> Option<Signal> {
    match *event {
        WindowEvent::CursorMoved { position, .. } => Some(Signal::Pointer(host.window.to_screen(position))),
        WindowEvent::MouseInput { state, button, .. } => {
            let name = match button {
                MouseButton::Left => "mouse.left",
                MouseButton::Middle => "mouse.middle",
                MouseButton::Right => "mouse.right",
                _ => return None,
            };
            Some(Signal::Control(name.to_owned(), state.is_pressed()))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_go_by_flixels_names() {
        let keys = [
            KeyCode::Space,
            KeyCode::KeyA,
            KeyCode::Digit7,
            KeyCode::ArrowLeft,
            KeyCode::Numpad0,
            KeyCode::ShiftRight,
        ];
        assert_eq!(keys.map(key_name), ["SPACE", "A", "SEVEN", "LEFT", "NUMPADZERO", "SHIFT"]);
        let keys = [KeyCode::Backquote, KeyCode::Pause, KeyCode::ScrollLock, KeyCode::NumpadDecimal];
        assert_eq!(keys.map(key_name), ["GRAVEACCENT", "BREAK", "SCROLL_LOCK", "NUMPADPERIOD"]);
    }
}
