//! What plugins may know of the world outside the song. A replay holds all of it.

use std::collections::{BTreeMap, BTreeSet};

use funkin_core::geometry::Vec2;

/// What one mod's scripts have saved: JSON texts by their keys.
pub type SaveData = BTreeMap<String, String>;

/// How things stood when the attempt began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outside {
    /// Seconds since 1970.
    pub clock: i64,
    /// How many attempts at this song have gone before, since it was chosen.
    pub retries: u32,
    /// How many of them ended in a death.
    pub deaths: u32,
    /// By the id of their mod. Scripts change them here, and whoever shows the song stores them.
    pub saves: BTreeMap<String, SaveData>,
}

/// The keys, buttons and pointer.
///
/// A key is called as Flixel calls it (`SPACE`, `A`, `SEVEN`), and an action as Psych does
/// (`accept`, `back`, `pause`, `reset`, `ui_left`, `note_left`). The mouse has `mouse.left`,
/// `mouse.middle`, `mouse.right`, `mouse.up` and `mouse.down`, and a gamepad `pad.A` and so on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Controls {
    /// Where the pointer is on the screen.
    pub pointer: Vec2,
    /// Where it was after the last tick.
    last_pointer: Vec2,
    /// A plugin reads them, so they are worth passing on and recording.
    pub are_watched: bool,
    down: BTreeSet<String>,
    /// Each that has moved since the last tick, and whether it went down.
    moved: Vec<(String, bool)>,
}

impl Controls {
    /// Puts one down, or lets it up. Tells whether that is a change.
    pub fn set(&mut self, name: &str, down: bool) -> bool {
        let is_change = if down { self.down.insert(name.to_owned()) } else { self.down.remove(name) };
        if is_change {
            self.moved.push((name.to_owned(), down));
        }
        is_change
    }

    /// Whether one is down.
    pub fn is_down(&self, name: &str) -> bool {
        self.down.contains(name)
    }

    /// Those that went down, or else up, since the last tick.
    pub fn moved(&self, down: bool) -> impl Iterator<Item = &str> {
        self.moved.iter().filter(move |(_, went_down)| *went_down == down).map(|(name, _)| name.as_str())
    }

    /// Those that are down.
    pub fn held(&self) -> impl Iterator<Item = &str> {
        self.down.iter().map(String::as_str)
    }

    pub(super) fn release_all(&mut self) {
        self.down.clear();
        self.moved.clear();
    }

    /// Whether the pointer has moved since the last tick.
    pub fn has_pointer_moved(&self) -> bool {
        self.pointer != self.last_pointer
    }

    pub(super) fn end_tick(&mut self) {
        self.last_pointer = self.pointer;
        self.moved.clear();
    }
}
