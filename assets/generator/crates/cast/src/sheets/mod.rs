//! Sprite sheets, under the image keys and frame prefixes that mods expect.
//!
//! Mods bring their own JSON for these keys, with the offsets of the original game. So each clip's
//! frame box is built around its customary offset, such that the feet stay where they are.

mod bake;
pub mod leads;

use std::ops::RangeInclusive;

use easel::{Drawing, Vec2};

use crate::rig::Pose;
use crate::takes::Take;
use crate::takes::singing::Aim;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Facing {
    Left,
    Right,
}

/// One image and its atlas.
#[derive(Clone, Debug)]
pub struct SheetPlan {
    /// Under `images/characters`.
    pub key: &'static str,
    pub paint: fn(&mut Drawing, &Pose),
    pub facing: Facing,
    /// The size of the sheet's first frame, from which engines take the hitbox and the camera.
    pub first: [i32; 2],
    /// The size of a frame whose offset is zero.
    pub size: [i32; 2],
    /// Where the feet are in that frame.
    pub feet: [i32; 2],
    /// The first is the resting one.
    pub clips: Vec<Clip>,
}

/// The frames that share a prefix.
#[derive(Clone, Debug)]
pub struct Clip {
    pub prefix: String,
    pub count: usize,
    pub take: Take,
    /// The customary Psych offset, in world pixels.
    pub offset: [i32; 2],
    pub animations: Vec<Animation>,
}

/// A name that a clip is played by.
#[derive(Clone, Debug)]
pub struct Animation {
    pub name: String,
    /// Frame numbers; empty for all.
    pub indices: Vec<usize>,
    pub looped: bool,
}

/// A clip's frame box, in the sheet's pixels.
#[derive(Clone, Copy, Debug)]
pub struct FrameBox {
    pub size: Vec2,
    pub feet: Vec2,
}

impl Facing {
    /// The animation that sings this way, as seen on screen.
    pub fn sing(self, aim: Aim) -> &'static str {
        match (aim, self) {
            (Aim::Up, _) => "singUP",
            (Aim::Down, _) => "singDOWN",
            (Aim::Forward, Self::Left) | (Aim::Back, Self::Right) => "singLEFT",
            (Aim::Forward, Self::Right) | (Aim::Back, Self::Left) => "singRIGHT",
        }
    }
}

impl Clip {
    pub fn new(prefix: &str, count: usize, offset: [i32; 2], take: Take) -> Self {
        Self { prefix: prefix.to_owned(), count, take, offset, animations: Vec::new() }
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

    fn with(mut self, name: &str, indices: Vec<usize>, looped: bool) -> Self {
        self.animations.push(Animation { name: name.to_owned(), indices, looped });
        self
    }
}

impl SheetPlan {
    /// Engines subtract the offset, so the feet move by it. The box grows on both sides, which
    /// keeps them planted when the sprite is mirrored too.
    pub fn frame_box(&self, clip: &Clip) -> FrameBox {
        let pair = |[x, y]: [i32; 2]| Vec2::new(x as f32, y as f32);
        let shift = pair(clip.offset);
        FrameBox { size: pair(self.size) + shift * Vec2::new(2.0, 1.0), feet: pair(self.feet) + shift }
    }
}
