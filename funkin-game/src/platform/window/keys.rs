//! The keys that are down.

use crate::button::{Button, Input, KeyCode};

/// A window hears of no release once it has lost the keyboard. winit invents those on X11 and
/// Windows, and this does on the other systems.
#[derive(Default)]
pub(super) struct HeldKeys {
    down: Vec<KeyCode>,
    abandoned: Vec<KeyCode>,
}

impl HeldKeys {
    pub(super) fn set(&mut self, key: KeyCode, is_down: bool) {
        self.down.retain(|own| *own != key);
        self.abandoned.retain(|own| *own != key);
        if is_down {
            self.down.push(key);
        }
    }

    pub(super) fn lose_focus(&mut self) {
        self.abandoned.append(&mut self.down);
    }

    pub(super) fn next_release(&mut self) -> Option<Input> {
        Some(Input { button: Button::Key(self.abandoned.pop()?), down: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_is_down_at_a_loss_of_focus_is_released_once() {
        let mut keys = HeldKeys::default();
        for (key, is_down) in
            [(KeyCode::KeyA, true), (KeyCode::KeyS, true), (KeyCode::KeyD, true), (KeyCode::KeyA, false)]
        {
            keys.set(key, is_down);
        }
        assert!(keys.next_release().is_none());
        keys.lose_focus();
        keys.set(KeyCode::KeyD, false);
        let released = keys.next_release().unwrap();
        assert!(released.button == Button::Key(KeyCode::KeyS) && !released.down);
        assert!(keys.next_release().is_none());
    }
}
