//! From buttons to lanes.

use funkin_core::model::Key;

use crate::button::{Button, Input};
use crate::storage::Settings;

/// The buttons that are down, and the lanes that they hold.
#[derive(Default)]
pub(super) struct Lanes {
    held: Vec<(Button, Key)>,
    /// The place among the bindings of the last key that had only one meaning, if it was not an arrow.
    layout: Option<usize>,
}

impl Lanes {
    /// The keys that an input presses, one in each of the rows of `counts` keys at most, or of
    /// which it lets go the last button.
    ///
    /// D is left in DFJK and right in WASD. It belongs to the layout that the player was last seen using,
    /// and until then to the lane that `is_due`.
    pub(super) fn take(
        &mut self,
        input: Input,
        settings: &Settings,
        counts: &[u8],
        is_due: impl Fn(Key) -> bool,
    ) -> Vec<Key> {
        let released: Vec<_> = self.held.extract_if(.., |(button, _)| *button == input.button).collect();
        if !input.down {
            return released.into_iter().map(|(_, key)| key).filter(|&key| !self.is_held(key)).collect();
        }
        let mut pressed = Vec::new();
        for &count in counts {
            let meanings = || settings.lanes(input.button, count);
            let likeliest =
                meanings().max_by_key(|&(key, place)| (self.layout == Some(place), is_due(key), place));
            let Some((key, place)) = likeliest else { continue };
            let shows_layout =
                count == Key::USUAL_COUNT && place > 0 && matches!(input.button, Button::Key(_));
            if shows_layout && meanings().count() == 1 {
                self.layout = Some(place);
            }
            self.held.push((input.button, key));
            pressed.push(key);
        }
        pressed
    }

    pub(super) fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|&(_, held)| held == key)
    }

    /// Forgets the buttons, whose release another screen may have taken.
    pub(super) fn let_go(&mut self) {
        self.held.clear();
    }
}

#[cfg(test)]
mod tests {
    use funkin_core::model::Direction;

    use super::*;
    use crate::button::KeyCode::{self, *};

    fn take(lanes: &mut Lanes, key: KeyCode, down: bool, due: Direction) -> Option<Direction> {
        let input = Input { button: Button::Key(key), down };
        let keys = lanes.take(input, &Settings::default(), &[4], |key| key == due.into());
        keys.first().map(|key| key.arrow().direction())
    }

    #[test]
    fn a_key_that_is_held_across_a_change_of_rows_lets_go_what_it_pressed() {
        let (mut lanes, settings) = (Lanes::default(), Settings::default());
        let mut take = |down, counts: &[u8]| {
            lanes.take(Input { button: Button::Key(KeyF), down }, &settings, counts, |_| false)
        };
        let [of_six, of_nine] = [(2, 6), (3, 9)].map(|(index, count)| Key::new(index, count).unwrap());
        assert_eq!([take(true, &[6]), take(false, &[9])], [[of_six]; 2]);
        assert_eq!(take(true, &[6, 9]), [of_six, of_nine]);
    }

    #[test]
    fn d_follows_the_layout_in_use_and_before_that_the_notes() {
        let lanes = &mut Lanes::default();
        assert_eq!(take(lanes, KeyD, true, Direction::Right), Some(Direction::Right));
        assert_eq!(take(lanes, KeyD, true, Direction::Left), Some(Direction::Left));
        take(lanes, KeyW, true, Direction::Up);
        assert_eq!(take(lanes, KeyD, true, Direction::Left), Some(Direction::Right));
        take(lanes, KeyJ, true, Direction::Up);
        assert_eq!(take(lanes, KeyD, false, Direction::Left), Some(Direction::Right));
        assert_eq!(take(lanes, KeyD, true, Direction::Right), Some(Direction::Left));
    }

    #[test]
    fn a_lane_is_held_until_its_last_key_is_up() {
        let lanes = &mut Lanes::default();
        let moves = [(ArrowUp, true), (KeyW, true), (ArrowUp, false), (KeyW, false)];
        let changes = moves.map(|(key, down)| take(lanes, key, down, Direction::Up).is_some());
        assert_eq!(changes, [true, true, false, true]);
    }
}
