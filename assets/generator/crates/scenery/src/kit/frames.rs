//! Pictures and their timing.

use std::iter;

use easel::{Drawing, Picture};

/// Width and height in pixels.
pub type Size = (u32, u32);

pub fn picture((width, height): Size, content: impl FnOnce(&mut Drawing)) -> Picture {
    let mut drawing = Drawing::new();
    content(&mut drawing);
    drawing.render(width, height)
}

/// Each picture, repeated for its number of frames.
pub fn held<const N: usize>(pictures: &[Picture; N], frames: [usize; N]) -> impl Iterator<Item = &Picture> {
    iter::zip(pictures, frames).flat_map(|(picture, frames)| iter::repeat_n(picture, frames))
}

/// A bob that lands on the beat and recovers. `content` is given the dip, from 1 down to 0.
pub fn bop(size: Size, frames: usize, content: impl Fn(&mut Drawing, f32)) -> Vec<Picture> {
    const HOLD: usize = 3;
    let poses = [1.0, 0.5, 0.0].map(|dip| picture(size, |d| content(d, dip)));
    held(&poses, [HOLD, HOLD, frames - 2 * HOLD]).cloned().collect()
}
