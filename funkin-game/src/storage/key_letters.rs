//! What the player's keyboard has printed on its keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::button::{Button, KeyCode};

/// A [`KeyCode`] is a place, named as on a US keyboard. winit cannot be asked what lies there on the
/// player's, so this learns it from each press, and holds the keys that differ.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeyLetters(BTreeMap<KeyCode, char>);

impl KeyLetters {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes note of what a key types without any modifier.
    pub(crate) fn learn(&mut self, key: KeyCode, typed: &str) {
        let usual = Button::Key(key).to_string();
        let is_letter_key = matches!(usual.as_bytes(), [b'A'..=b'Z']);
        // Keyboards for other alphabets have the US letters too, and games call their keys by those.
        // AZERTY's digits need Shift, and are still called by their digits.
        let letter = typed
            .parse::<char>()
            .ok()
            .filter(|letter| letter.is_ascii_alphabetic() || is_letter_key && letter.is_ascii_punctuation());
        match letter.map(|letter| letter.to_ascii_uppercase()) {
            Some(letter) if letter.to_string() != usual => _ = self.0.insert(key, letter),
            _ => _ = self.0.remove(&key),
        }
    }

    /// What is printed on a key, if a US keyboard has something else there.
    pub(crate) fn of(&self, key: KeyCode) -> Option<char> {
        self.0.get(&key).copied()
    }

    /// What to call a button in front of the player.
    pub(crate) fn name(&self, button: Button) -> String {
        match button {
            Button::Key(key) if let Some(letter) = self.of(key) => letter.to_string(),
            _ => button.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_named_as_they_are_marked_and_follow_a_change_of_layout() {
        let keys = [KeyCode::KeyW, KeyCode::KeyM, KeyCode::Semicolon, KeyCode::Digit1];
        let mut letters = KeyLetters::default();
        for (typed, names) in [
            (["z", ",", "m", "&"], ["Z", ",", "M", "1"]),
            (["ц", "ь", "ж", "1"], ["W", "M", "Semicolon", "1"]),
            (["w", "m", ";", "1"], ["W", "M", "Semicolon", "1"]),
        ] {
            for (key, typed) in keys.into_iter().zip(typed) {
                letters.learn(key, typed);
            }
            let stored: KeyLetters = serde_json::from_value(serde_json::json!(letters)).unwrap();
            assert_eq!(keys.map(|key| stored.name(Button::Key(key))), names);
        }
        assert!(letters.is_empty());
    }
}
