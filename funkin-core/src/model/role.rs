//! Who stands where, and in which pose they sing.

use std::ops::{Index, IndexMut};

use serde::Serialize;

/// A character's place on the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// On the right, singing the notes that are played.
    Player,
    /// On the left.
    Opponent,
    /// Behind the two.
    Girlfriend,
}

impl Role {
    /// Every role.
    pub const ALL: [Self; 3] = [Self::Player, Self::Opponent, Self::Girlfriend];

    /// The name of the sprite that has this role.
    pub fn name(self) -> &'static str {
        ["player", "opponent", "girlfriend"][self as usize]
    }

    /// The role that a word such as `bf`, `dad` or `girlfriend` names, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        match word.trim().to_lowercase().as_str() {
            "bf" | "boyfriend" | "player" => Some(Self::Player),
            "dad" | "opponent" => Some(Self::Opponent),
            "gf" | "girlfriend" => Some(Self::Girlfriend),
            _ => None,
        }
    }

    /// The role numbered 0, 1 or 2, in the order of [`Role::ALL`].
    pub fn from_number(number: i64) -> Option<Self> {
        Self::ALL.get(usize::try_from(number).ok()?).copied()
    }
}

/// One of the two ends of the health bar, to which each strumline belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The right, which is usually played.
    Player,
    /// The left, which usually plays itself.
    Opponent,
}

impl Side {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::Player, Self::Opponent];

    /// The character who sings this side's notes.
    pub fn role(self) -> Role {
        Role::ALL[self as usize]
    }

    /// Its strumline's place among the usual two, of which the opponent's is the first.
    pub fn usual_line(self) -> u8 {
        u8::from(self == Self::Player)
    }
}

/// Where an arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// The first lane.
    Left,
    /// The second lane.
    Down,
    /// The third lane.
    Up,
    /// The fourth lane.
    Right,
}

impl Direction {
    /// Every direction, from left to right on the screen.
    pub const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];

    /// The direction of a lane number, which repeats every four.
    pub fn from_number(number: i64) -> Self {
        Self::ALL[number.rem_euclid(4) as usize]
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["left", "down", "up", "right"][self as usize]
    }

    /// The name of its usual colour, as sheets of notes and splashes have it.
    pub fn color_name(self) -> &'static str {
        ["purple", "blue", "green", "red"][self as usize]
    }

    /// The animation that sings it.
    pub fn pose(self) -> &'static str {
        ["singLEFT", "singDOWN", "singUP", "singRIGHT"][self as usize]
    }
}

/// A value for each [`Role`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct PerRole<T> {
    /// The player's.
    pub player: T,
    /// The opponent's.
    pub opponent: T,
    /// The girlfriend's.
    pub girlfriend: T,
}

impl<T> PerRole<T> {
    /// Makes each role's value.
    pub fn from_fn(value: impl FnMut(Role) -> T) -> Self {
        let [player, opponent, girlfriend] = Role::ALL.map(value);
        Self { player, opponent, girlfriend }
    }
}

impl<T> Index<Role> for PerRole<T> {
    type Output = T;
    fn index(&self, role: Role) -> &T {
        match role {
            Role::Player => &self.player,
            Role::Opponent => &self.opponent,
            Role::Girlfriend => &self.girlfriend,
        }
    }
}

impl<T> IndexMut<Role> for PerRole<T> {
    fn index_mut(&mut self, role: Role) -> &mut T {
        match role {
            Role::Player => &mut self.player,
            Role::Opponent => &mut self.opponent,
            Role::Girlfriend => &mut self.girlfriend,
        }
    }
}

/// A value for each [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PerSide<T> {
    /// The player's.
    pub player: T,
    /// The opponent's.
    pub opponent: T,
}

impl<T> PerSide<T> {
    /// Makes each side's value.
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        let [player, opponent] = Side::ALL.map(value);
        Self { player, opponent }
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Player => &self.player,
            Side::Opponent => &self.opponent,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Player => &mut self.player,
            Side::Opponent => &mut self.opponent,
        }
    }
}
