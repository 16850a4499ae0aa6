//! A row of receptors, and who plays and sings its notes.

use serde::Serialize;

use super::{Arrow, Direction, Key, Lane, Named, Role, Side};
use crate::time::Millis;

/// Who hits a strumline's notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Controller {
    /// The player, by keys or by botplay. They are judged and scored.
    Player,
    /// They hit themselves, and score nothing.
    Cpu,
}

/// A character who sings a strumline's notes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Singer {
    /// Whoever has a role in the [`Song::cast`](super::Song::cast).
    Role(Role),
    /// A character beyond those three.
    Extra(Named),
}

/// A change in a strumline's number of keys.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct KeyChange {
    /// When it comes.
    pub time: Millis,
    /// The number from then on.
    pub keys: u8,
    /// The new receptors fade in, instead of being there at once.
    pub fades: bool,
}

/// Where a strumline is on the screen. What is absent is as the song's HUD has it for that side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Placement {
    /// Its middle, as a share of the screen's width.
    pub center: Option<f32>,
    /// Its left edge in pixels, which overrides `center`.
    pub left: Option<f32>,
    /// The top that a receptor of the usual size would have, in pixels, when notes rise.
    pub top: Option<f32>,
    /// Multiplies the size of its receptors and notes, and the distance between its lanes.
    pub scale: f32,
    /// Multiplies that distance alone.
    pub spacing: f32,
}

impl Default for Placement {
    fn default() -> Self {
        Self { center: None, left: None, top: None, scale: 1.0, spacing: 1.0 }
    }
}

/// A row of receptors. Its notes are those of [`Chart::notes`](super::Chart::notes) whose
/// [`Lane::line`] is its place among the chart's strumlines.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Strumline {
    /// Whose side of the health bar and whose voice its notes belong to.
    pub side: Side,
    /// Who hits its notes.
    pub controller: Controller,
    /// It plays itself even when the player takes the opponent's side.
    pub is_additional: bool,
    /// How many keys it has at first, from 1 to [`Key::MAX_COUNT`].
    pub keys: u8,
    /// How that changes, in time order.
    pub key_changes: Vec<KeyChange>,
    /// Its lanes repeat the usual four arrows at the usual size, as in Codename without an add-on.
    pub repeats_arrows: bool,
    /// Who sings its notes, all together.
    pub singers: Vec<Singer>,
    /// The name of the stage's slot on which they stand. If absent, each stands on that of its
    /// role, or of its side.
    pub slot: Option<String>,
    /// Where it is.
    pub placement: Placement,
    /// How fast its notes scroll, if not as the chart's do. No event changes this.
    pub speed: Option<f32>,
    /// Whether it and its notes are drawn.
    pub visible: bool,
}

impl Strumline {
    /// The most that a chart can have.
    pub const MAX_COUNT: usize = 64;

    /// A side's usual strumline, of four keys.
    pub fn new(side: Side) -> Self {
        Self {
            side,
            controller: if side == Side::Player { Controller::Player } else { Controller::Cpu },
            is_additional: false,
            keys: Key::USUAL_COUNT,
            key_changes: Vec::new(),
            repeats_arrows: false,
            singers: vec![Singer::Role(side.role())],
            slot: None,
            placement: Placement::default(),
            speed: None,
            visible: true,
        }
    }

    /// The opponent's and the player's, as [`Side::usual_line`] numbers them.
    pub fn usual() -> Vec<Self> {
        vec![Self::new(Side::Opponent), Self::new(Side::Player)]
    }

    /// The last change in its number of keys up to a time.
    pub fn key_change_at(&self, time: Millis) -> Option<&KeyChange> {
        self.key_changes[..self.key_changes.partition_point(|change| change.time <= time)].last()
    }

    /// How many keys it has at a time.
    pub fn keys_at(&self, time: Millis) -> u8 {
        self.key_change_at(time).map_or(self.keys, |change| change.keys)
    }

    /// Each number of keys that it ever has, once, in the order of their first use.
    pub fn key_counts(&self) -> Vec<u8> {
        let mut counts = vec![self.keys];
        for change in &self.key_changes {
            if !counts.contains(&change.keys) {
                counts.push(change.keys);
            }
        }
        counts
    }

    /// The arrow that one of its keys shows.
    pub fn arrow(&self, key: Key) -> Arrow {
        if self.repeats_arrows {
            Arrow::First(Direction::from_number(key.index() as i64))
        } else {
            key.arrow()
        }
    }

    /// The lane of a key, given this strumline's place among the chart's.
    pub fn lane(&self, line: u8, key: Key) -> Lane {
        Lane { side: self.side, direction: self.arrow(key).direction(), line, key }
    }
}
