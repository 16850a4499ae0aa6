//! From buttons to lanes.

use funkin_core::model::Direction;

use crate::platform::input::{Button, Input};
use crate::storage::Settings;

/// The buttons that are down, and the lanes that they hold.
#[derive(Default)]
pub(super) struct Lanes {
    held: Vec<(Button, Direction)>,
    /// The place among the bindings of the last key that had only one meaning, if it was not an arrow.
    layout: Option<usize>,
}

impl Lanes {
    /// The lane that an input presses, or of which it lets go the last button.
    ///
    /// D is left in DFJK and right in WASD. It belongs to the layout that the player was last seen using,
    /// and until then to the lane that `is_due`.
    pub(super) fn take(
        &mut self,
        input: Input,
        settings: &Settings,
        is_due: impl Fn(Direction) -> bool,
    ) -> Option<Direction> {
        let was_held = self.held.iter().position(|&(button, _)| button == input.button);
        let released = was_held.map(|place| self.held.swap_remove(place).1);
        if !input.down {
            return released.filter(|&lane| !self.is_held(lane));
        }
        let meanings = || settings.lanes(input.button);
        let (lane, place) =
            meanings().max_by_key(|&(lane, place)| (self.layout == Some(place), is_due(lane), place))?;
        if meanings().count() == 1 && place > 0 && matches!(input.button, Button::Key(_)) {
            self.layout = Some(place);
        }
        self.held.push((input.button, lane));
        Some(lane)
    }

    pub(super) fn is_held(&self, lane: Direction) -> bool {
        self.held.iter().any(|&(_, held)| held == lane)
    }

    /// Forgets the buttons, whose release another screen may have taken.
    pub(super) fn let_go(&mut self) {
        self.held.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::input::KeyCode::{self, *};

    fn take(lanes: &mut Lanes, key: KeyCode, down: bool, due: Direction) -> Option<Direction> {
        lanes.take(Input { button: Button::Key(key), down }, &Settings::default(), |lane| lane == due)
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
