//! Keys, the arrows that they show, and the lanes in which notes scroll.

use serde::Serialize;

use super::{Direction, Side};
use crate::color::Color;

/// One key of a row, such as the second of six. Each length of row has bindings of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Key {
    count: u8,
    index: u8,
}

impl Key {
    /// How many keys a row has unless a chart says otherwise.
    pub const USUAL_COUNT: u8 = 4;
    /// The longest row. The engines that go further disagree about its arrows and its keys.
    pub const MAX_COUNT: u8 = 9;

    /// The key at `index`, counted from the left, in a row of `count`, if there is such a key.
    pub fn new(index: usize, count: u8) -> Option<Self> {
        let index = u8::try_from(index).ok()?;
        (index < count && count <= Self::MAX_COUNT).then_some(Self { count, index })
    }

    /// The keys of a row, from the left.
    pub fn row(count: u8) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        let count = count.clamp(1, Self::MAX_COUNT);
        (0..count).map(move |index| Self { count, index })
    }

    /// Its place from the left, which the engines call `noteData`.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// How many keys its row has.
    pub fn count(self) -> u8 {
        self.count
    }

    /// The key of the same row at another `index`, which wraps round.
    pub fn with_index(self, index: i64) -> Self {
        Self { index: index.rem_euclid(self.count.into()) as u8, ..self }
    }

    /// The key that is as far from the right as this is from the left.
    pub fn mirrored(self) -> Self {
        Self { index: self.count - 1 - self.index, ..self }
    }

    /// Its arrow, on which the Shaggy mod, Psych's forks and Codename's add-on agree.
    pub fn arrow(self) -> Arrow {
        const ROWS: [&[usize]; Key::MAX_COUNT as usize] = [
            &[4],
            &[0, 3],
            &[0, 4, 3],
            &[0, 1, 2, 3],
            &[0, 1, 4, 2, 3],
            &[0, 2, 3, 5, 1, 8],
            &[0, 2, 3, 4, 5, 1, 8],
            &[0, 1, 2, 3, 5, 6, 7, 8],
            &[0, 1, 2, 3, 4, 5, 6, 7, 8],
        ];
        Arrow::ALL[ROWS[usize::from(self.count) - 1][self.index()]]
    }
}

impl From<Direction> for Key {
    fn from(direction: Direction) -> Self {
        Self { count: Self::USUAL_COUNT, index: direction as u8 }
    }
}

/// One of the nine looks that a note can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrow {
    /// One of the usual four.
    First(Direction),
    /// The middle lane of an odd row.
    Diamond,
    /// One of the same four in other colours.
    Second(Direction),
}

impl Arrow {
    /// How many of them every note skin has.
    pub const USUAL_COUNT: usize = 4;
    /// In the order of a row of nine. Note skins for more keys call them A to I.
    pub const ALL: [Self; 9] = {
        let [left, down, up, right] = Direction::ALL;
        [
            Self::First(left),
            Self::First(down),
            Self::First(up),
            Self::First(right),
            Self::Diamond,
            Self::Second(left),
            Self::Second(down),
            Self::Second(up),
            Self::Second(right),
        ]
    };

    /// Its place in [`Arrow::ALL`].
    pub fn index(self) -> usize {
        match self {
            Self::First(direction) => direction as usize,
            Self::Diamond => 4,
            Self::Second(direction) => 5 + direction as usize,
        }
    }

    /// Its face, rim and outline: what the red, green and blue of a skin that is recoloured stand for.
    pub fn palette(self, pixel: bool) -> [Color; 3] {
        const SMOOTH: [[u32; 3]; 9] = [
            [0xC24B99, 0xFFFFFF, 0x3C1F56],
            [0x00FFFF, 0xFFFFFF, 0x1542B7],
            [0x12FA05, 0xFFFFFF, 0x0A4447],
            [0xF9393F, 0xFFFFFF, 0x651038],
            [0x999999, 0xFFFFFF, 0x201E31],
            [0xFFFF00, 0xFFFFFF, 0x993300],
            [0x8B4AFF, 0xFFFFFF, 0x3B177D],
            [0xFF0000, 0xFFFFFF, 0x660000],
            [0x0033FF, 0xFFFFFF, 0x000066],
        ];
        const PIXEL: [[u32; 3]; 9] = [
            [0xE276FF, 0xFFF9FF, 0x60008D],
            [0x3DCAFF, 0xF4FFFF, 0x003060],
            [0x71E300, 0xF6FFE6, 0x003100],
            [0xFF884E, 0xFFFAF5, 0x6C0000],
            [0xB6B6B6, 0xFFFFFF, 0x444444],
            [0xFFD94A, 0xFFFFF9, 0x663500],
            [0xB055BC, 0xF4F4FF, 0x4D0060],
            [0xDF3E23, 0xFFE6E9, 0x440000],
            [0x2F69E5, 0xF5F5FF, 0x000F5D],
        ];
        (if pixel { PIXEL } else { SMOOTH })[self.index()].map(Color::rgb)
    }

    /// The pose in which it is sung.
    pub fn direction(self) -> Direction {
        match self {
            Self::First(direction) | Self::Second(direction) => direction,
            Self::Diamond => Direction::Up,
        }
    }
}

/// One column of notes. [`Chart::lane`](super::Chart::lane) makes those of any strumline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Lane {
    /// The side of its strumline.
    pub side: Side,
    /// The pose in which its notes are sung.
    pub direction: Direction,
    /// Its strumline's place in [`Chart::strumlines`](super::Chart::strumlines).
    pub line: u8,
    /// Its key. A strumline that changes its number of keys has other lanes from then on.
    pub key: Key,
}

impl Lane {
    /// A lane of the usual two strumlines of four keys.
    pub fn new(side: Side, direction: Direction) -> Self {
        Self { side, direction, line: side.usual_line(), key: direction.into() }
    }

    /// Its number when it is folded onto the usual strumlines: from 0 to 3 on the player's side,
    /// and from 4 to 7 on the opponent's.
    pub fn number(self) -> i64 {
        4 * self.side as i64 + self.direction as i64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_show_the_arrows_that_the_engines_agree_on() {
        let letters = |count| Key::row(count).map(|key| (b'A' + key.arrow().index() as u8) as char).collect();
        let rows: Vec<String> = (1..=9).map(letters).collect();
        assert_eq!(rows, ["E", "AD", "AED", "ABCD", "ABECD", "ACDFBI", "ACDEFBI", "ABCDFGHI", "ABCDEFGHI"]);
    }

    #[test]
    fn there_is_no_key_beyond_a_row_or_beyond_nine() {
        assert_eq!([Key::new(4, 4), Key::new(0, 0), Key::new(0, 10), Key::new(256, 9)], [None; 4]);
        assert_eq!(Key::new(1, 6).map(|key| key.mirrored().index()), Some(4));
    }
}
