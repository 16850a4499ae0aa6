//! Where a region is divided into tiles.

use glam::UVec2;

use super::area::Area;

/// The side of the least cell. With its border, a square of four fills 64 texels across.
const LEAST: u32 = 31;
/// A small cell is so many of the least across, and a large cell so many small ones.
const LEAST_IN_SMALL: u32 = 2;
const SMALL_IN_LARGE: u32 = 4;

/// The sides of the three sizes of cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) least: u32,
    pub(super) small: u32,
    pub(super) large: u32,
}

impl Grid {
    /// The grid whose tiles, with their borders, fit a texture.
    pub(super) fn within(texture_side: u32) -> Self {
        let room = texture_side.saturating_sub(2).max(1);
        let least = LEAST.min(room);
        let small = least * LEAST_IN_SMALL.min(room / least);
        Self { least, small, large: small * SMALL_IN_LARGE.min(room / small) }
    }
}

/// An area of an image that is loaded as one block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    pub(super) block: usize,
    pub(super) area: Area,
    /// Its tiles are packed, and not uploaded.
    pub(super) is_rare: bool,
}

/// What is left of a cell after trimming.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    /// The place of its area among those that are wanted of the image.
    pub(super) wanted: u32,
    /// The pixels that its tile draws.
    pub(super) cell: Area,
    /// What is not transparent, inside one pixel of the transparency that was trimmed. It reaches a
    /// pixel into the next cells, as filtering does, so that no seam shows.
    pub(super) kept: Area,
    /// A part of the cell that is opaque, as are the pixels around it. It may be empty.
    pub(super) solid: Area,
    /// The premultiplied colour of all of `kept`, if it has only one.
    pub(super) flat: Option<[u8; 4]>,
    /// Equal for tiles whose texels are.
    pub(super) hash: u128,
}

impl Cut {
    /// The size of its texels.
    pub(super) fn size(&self) -> UVec2 {
        if self.flat.is_some() { UVec2::ONE } else { self.kept.size() }
    }
}
