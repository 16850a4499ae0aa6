//! Sprite sheets, under the image keys and frame prefixes that mods expect.
//!
//! Mods bring their own JSON for these keys, with the offsets of the original game. So each clip's
//! frame box is built around its customary offset, such that the feet stay where they are.

mod bake;
mod clip;
pub mod guests;
pub mod leads;
pub mod pixel;
pub mod street;

use easel::{Drawing, IVec2, ivec2};

pub use clip::{Animation, Clip};

use crate::rig::Pose;
use crate::takes::Take;
use crate::takes::singing::Aim;

/// Draws a pose about the origin, facing right.
pub type Paint = fn(&mut Drawing, &Pose);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Facing {
    Left,
    Right,
}

/// How drawings become pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Smooth,
    /// Without anti-aliasing, which saves a fifth of the bytes.
    Plain,
    Pixel,
    /// Pixel art in a Packer atlas.
    PixelPacker,
}

/// One image and its atlas. Sizes are in the image's pixels.
#[derive(Clone, Debug)]
pub struct SheetPlan {
    /// Under `images/characters`.
    pub key: &'static str,
    pub paint: Paint,
    pub facing: Facing,
    pub finish: Finish,
    /// The size of the sheet's first frame, from which engines take the hitbox and the camera.
    pub first: [i32; 2],
    /// The size of a frame whose offset is zero.
    pub size: [i32; 2],
    /// Where the feet are in that frame.
    pub feet: [i32; 2],
    pub clips: Vec<Clip>,
}

/// A frame's logical box.
#[derive(Clone, Copy, Debug)]
pub struct FrameBox {
    pub size: IVec2,
    pub feet: IVec2,
}

impl FrameBox {
    /// Where the feet are once an engine has mirrored the frame, or not.
    pub fn feet_shown(self, mirrored: bool) -> IVec2 {
        if mirrored { ivec2(self.size.x - self.feet.x, self.feet.y) } else { self.feet }
    }
}

impl Finish {
    /// World pixels to one of the image's.
    pub fn zoom(self) -> u32 {
        if self.is_pixel() { 6 } else { 1 }
    }

    pub fn is_pixel(self) -> bool {
        matches!(self, Self::Pixel | Self::PixelPacker)
    }
}

impl Facing {
    /// The clips that sing left, down, up and right on screen, from the prefix, frame count and
    /// offset of each. Their animations' names end in `suffix`.
    pub fn notes(
        self,
        take: fn(Aim) -> Take,
        suffix: &str,
        clips: [(&str, usize, [i32; 2]); 4],
    ) -> Vec<Clip> {
        let (left, right) =
            if self == Self::Left { (Aim::Forward, Aim::Back) } else { (Aim::Back, Aim::Forward) };
        let lanes = [("LEFT", left), ("DOWN", Aim::Down), ("UP", Aim::Up), ("RIGHT", right)];
        let clip = |((prefix, count, offset), (lane, aim))| {
            Clip::new(prefix, count, offset, take(aim)).plays(&format!("sing{lane}{suffix}"))
        };
        clips.into_iter().zip(lanes).map(clip).collect()
    }
}

impl SheetPlan {
    /// The box of a frame whose offset is zero.
    pub fn home(&self) -> FrameBox {
        FrameBox { size: self.size.into(), feet: self.feet.into() }
    }

    /// Engines subtract the offset, so the feet move by it. The far side of the box moves by the
    /// mirrored offset, which keeps them planted when the sprite is flipped too.
    pub fn frame_box(&self, clip: &Clip) -> FrameBox {
        let shrink = |offset: i32| (offset as f32 / self.finish.zoom() as f32).round() as i32;
        let shift = IVec2::from(clip.offset.map(shrink));
        let home = self.home();
        FrameBox { size: home.size + shift + ivec2(shrink(clip.mirrored_x), 0), feet: home.feet + shift }
    }
}
