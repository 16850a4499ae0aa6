//! Which buttons play which lanes, for each number of keys.

use std::collections::BTreeMap;

use funkin_core::model::{Arrow, Key};
use serde::{Deserialize, Serialize};

use crate::button::{KeyCode, Pad};

/// How many buttons of one device a control can have.
pub(crate) const PLACES: usize = 3;

type Places<B> = [Option<B>; PLACES];

/// What a button can do in a song.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    Lane(Key),
    Pause,
}

impl Control {
    /// Those of a song for so many keys.
    pub(crate) fn of_row(keys: u8) -> impl Iterator<Item = Self> {
        Key::row(keys).map(Self::Lane).chain([Self::Pause])
    }

    /// Those of every number of keys.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=Key::MAX_COUNT).flat_map(Key::row).map(Self::Lane).chain([Self::Pause])
    }
}

/// A button of one kind of device.
pub(crate) trait Device: Copy + PartialEq {
    /// The buttons that pause until the player chooses others.
    const PAUSE: Places<Self>;

    /// The same for a key.
    fn usual(key: Key) -> Places<Self>;
}

impl Device for KeyCode {
    const PAUSE: Places<Self> = [Some(Self::Enter), Some(Self::Escape), None];

    fn usual(key: Key) -> Places<Self> {
        use KeyCode::*;
        let home_row: &[Self] = match key.count() {
            1 => &[Space],
            2 => &[KeyD, KeyK],
            3 => &[KeyD, Space, KeyK],
            // WASD and DFJK disagree about D. It is bound to both lanes, and the song tells which it means.
            4 => {
                let lanes = [
                    [ArrowLeft, KeyA, KeyD],
                    [ArrowDown, KeyS, KeyF],
                    [ArrowUp, KeyW, KeyJ],
                    [ArrowRight, KeyD, KeyK],
                ];
                return lanes[key.index()].map(Some);
            }
            5 => &[KeyD, KeyF, Space, KeyJ, KeyK],
            6 => &[KeyS, KeyD, KeyF, KeyJ, KeyK, KeyL],
            7 => &[KeyS, KeyD, KeyF, Space, KeyJ, KeyK, KeyL],
            8 => &[KeyA, KeyS, KeyD, KeyF, KeyH, KeyJ, KeyK, KeyL],
            _ => &[KeyA, KeyS, KeyD, KeyF, Space, KeyH, KeyJ, KeyK, KeyL],
        };
        // The arrow keys are the right hand's, and in a short row both hands'.
        let arrow = [ArrowLeft, ArrowDown, ArrowUp, ArrowRight][key.arrow().direction() as usize];
        let has_arrow = key.arrow() != Arrow::Diamond && (is_short(key) || is_right_hand(key));
        [Some(home_row[key.index()]), has_arrow.then_some(arrow), None]
    }
}

impl Device for Pad {
    const PAUSE: Places<Self> = [Some(Self::Start), None, None];

    fn usual(key: Key) -> Places<Self> {
        use Pad::*;
        let lanes = [
            [Left, West, LeftTrigger],
            [Down, South, LeftBumper],
            [Up, North, RightBumper],
            [Right, East, RightTrigger],
        ];
        let [cross, face, shoulder] = lanes[key.arrow().direction() as usize].map(Some);
        if key.arrow() == Arrow::Diamond {
            [Some(LeftBumper), Some(RightBumper), None]
        } else if is_short(key) {
            [cross, face, shoulder.filter(|_| key.count() == Key::USUAL_COUNT)]
        } else {
            [if is_right_hand(key) { face } else { cross }, None, None]
        }
    }
}

/// Its row shows no direction twice.
fn is_short(key: Key) -> bool {
    key.count() <= 5
}

fn is_right_hand(key: Key) -> bool {
    2 * key.index() >= key.count().into()
}

/// The buttons of one device. Any of a control's places may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings<B> {
    left: Places<B>,
    down: Places<B>,
    up: Places<B>,
    right: Places<B>,
    pause: Places<B>,
    /// The rows of other lengths than four that the player has changed, each from the left.
    #[serde(default = "BTreeMap::new", skip_serializing_if = "BTreeMap::is_empty")]
    rows: BTreeMap<String, Vec<Places<B>>>,
}

impl<B: Device> Default for Bindings<B> {
    fn default() -> Self {
        let [left, down, up, right] =
            funkin_core::model::Direction::ALL.map(|direction| B::usual(direction.into()));
        Self { left, down, up, right, pause: B::PAUSE, rows: BTreeMap::new() }
    }
}

impl<B: Device> Bindings<B> {
    pub(crate) fn of(&self, control: Control) -> Places<B> {
        match control {
            Control::Pause => self.pause,
            Control::Lane(key) if key.count() == Key::USUAL_COUNT => {
                [self.left, self.down, self.up, self.right][key.index()]
            }
            Control::Lane(key) => {
                let own = self.rows.get(&key.count().to_string()).and_then(|row| row.get(key.index()));
                own.copied().unwrap_or_else(|| B::usual(key))
            }
        }
    }

    fn of_mut(&mut self, control: Control) -> &mut Places<B> {
        let Control::Lane(key) = control else { return &mut self.pause };
        if key.count() == Key::USUAL_COUNT {
            return match key.index() {
                0 => &mut self.left,
                1 => &mut self.down,
                2 => &mut self.up,
                _ => &mut self.right,
            };
        }
        let row = self.rows.entry(key.count().to_string()).or_default();
        row.extend(Key::row(key.count()).skip(row.len()).map(B::usual));
        &mut row[key.index()]
    }

    /// Fills or empties a place. The button leaves whatever else it did in the same songs.
    pub(crate) fn bind(&mut self, control: Control, place: usize, button: Option<B>) {
        let rivals: Vec<_> = match control {
            Control::Lane(key) => Control::of_row(key.count()).collect(),
            Control::Pause => Control::all().collect(),
        };
        for rival in rivals {
            while let Some(taken) = button.and_then(|button| self.place(rival, button)) {
                self.of_mut(rival)[taken] = None;
            }
        }
        self.of_mut(control)[place] = button;
    }

    pub(super) fn place(&self, control: Control, button: B) -> Option<usize> {
        self.of(control).iter().position(|&bound| bound == Some(button))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lane(index: usize, count: u8) -> Control {
        Control::Lane(Key::new(index, count).unwrap())
    }

    #[test]
    fn in_each_row_every_key_has_a_button_and_none_has_two_meanings() {
        fn check<B: Device + std::fmt::Debug>(keys: u8) {
            let bindings = Bindings::<B>::default();
            let all: Vec<_> =
                Control::of_row(keys).flat_map(|control| bindings.of(control)).flatten().collect();
            assert!(Control::of_row(keys).all(|control| bindings.of(control)[0].is_some()), "{keys}");
            assert!(all.iter().enumerate().all(|(place, button)| !all[..place].contains(button)), "{all:?}");
        }
        for keys in [1, 2, 3, 5, 6, 7, 8, 9] {
            check::<KeyCode>(keys);
            check::<Pad>(keys);
        }
    }

    #[test]
    fn a_change_in_one_row_leaves_the_others_and_is_stored() {
        let mut bindings = Bindings::<KeyCode>::default();
        bindings.bind(lane(0, 6), 0, Some(KeyCode::KeyD));
        let stored: Bindings<KeyCode> =
            serde_json::from_str(&serde_json::to_string(&bindings).unwrap()).unwrap();
        let firsts = [lane(0, 6), lane(1, 6), lane(2, 6), lane(1, 7)].map(|control| stored.of(control)[0]);
        assert_eq!(firsts, [Some(KeyCode::KeyD), None, Some(KeyCode::KeyF), Some(KeyCode::KeyD)]);
        assert_eq!(stored.of(lane(0, 4)), Bindings::<KeyCode>::default().of(lane(0, 4)));
    }

    #[test]
    fn a_row_that_is_cut_short_by_hand_goes_on_with_the_usual_keys() {
        let mut file = serde_json::to_value(Bindings::<KeyCode>::default()).unwrap();
        file["rows"] = serde_json::json!({"3": [["KeyQ", null, null]]});
        let mut bindings: Bindings<KeyCode> = serde_json::from_value(file).unwrap();
        bindings.bind(lane(2, 3), 2, Some(KeyCode::KeyP));
        assert_eq!(
            [0, 1].map(|index| bindings.of(lane(index, 3))[0]),
            [KeyCode::KeyQ, KeyCode::Space].map(Some)
        );
    }
}
