//! The frames that share a prefix, and the names that they are played by.

use std::ops::RangeInclusive;

use super::Paint;
use crate::takes::Take;

#[derive(Clone, Debug)]
pub struct Clip {
    pub prefix: String,
    pub count: usize,
    pub take: Take,
    /// The customary Psych offset, in world pixels.
    pub offset: [i32; 2],
    /// The customary x offset of a character who shows this sheet mirrored.
    pub mirrored_x: i32,
    /// Replaces the sheet's.
    pub paint: Option<Paint>,
    pub animations: Vec<Animation>,
}

#[derive(Clone, Debug)]
pub struct Animation {
    pub name: String,
    /// Frame numbers; empty for all.
    pub indices: Vec<usize>,
    pub looped: bool,
}

impl Clip {
    pub fn new(prefix: &str, count: usize, offset: [i32; 2], take: Take) -> Self {
        let prefix = prefix.to_owned();
        Self { prefix, count, take, offset, mirrored_x: offset[0], paint: None, animations: Vec::new() }
    }

    pub fn mirrored_x(self, mirrored_x: i32) -> Self {
        Self { mirrored_x, ..self }
    }

    pub fn painted(self, paint: Paint) -> Self {
        Self { paint: Some(paint), ..self }
    }

    pub fn plays(self, name: &str) -> Self {
        self.with(name, Vec::new(), false)
    }

    pub fn loops(self, name: &str) -> Self {
        self.with(name, Vec::new(), true)
    }

    pub fn plays_part(self, name: &str, frames: RangeInclusive<usize>) -> Self {
        self.with(name, frames.collect(), false)
    }

    pub fn loops_part(self, name: &str, frames: RangeInclusive<usize>) -> Self {
        self.with(name, frames.collect(), true)
    }

    /// Plays as the two halves of an alternating dance.
    pub fn dances(self) -> Self {
        let (half, last) = (self.count / 2, self.count - 1);
        self.plays_part("danceLeft", 0..=half - 1).plays_part("danceRight", half..=last)
    }

    fn with(mut self, name: &str, indices: Vec<usize>, looped: bool) -> Self {
        self.animations.push(Animation { name: name.to_owned(), indices, looped });
        self
    }
}
