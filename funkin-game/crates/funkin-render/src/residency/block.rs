//! A region on the GPU, as tiles.

use std::cmp::Reverse;

use funkin_core::geometry::Rect;

use super::area::Area;
use super::grid::Cut;

/// A block keeps so many of its opaque rectangles, the largest.
const MOST_SOLIDS: usize = 12;

/// A piece of an image on the GPU.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    pub(crate) page: usize,
    /// The pixels of the image that it stands for. Cells meet exactly.
    pub(crate) cell: Rect,
    /// The pixels of the image that it holds. The rest of the cell is transparent, as is their rim there.
    pub(crate) kept: Rect,
    /// Where they lie in the page: a single texel if they are flat.
    pub(crate) texels: Rect,
    /// Their premultiplied colour, if they have only one.
    pub(crate) flat: Option<[u8; 4]>,
    /// All of its cell is opaque, however it is sampled.
    pub(crate) is_solid: bool,
}

#[derive(Default)]
pub(crate) struct Block {
    /// Sorted by page.
    pub(crate) tiles: Vec<Tile>,
    /// Parts of the image that are opaque however they are sampled.
    pub(crate) solids: Vec<Rect>,
    /// Every cell is made of squares of this side, counted from its bottom-left corner.
    pub(crate) grid: f32,
    /// Tiles that are not in `tiles` yet.
    pub(super) cuts: Vec<Cut>,
    /// All its tiles have arrived.
    pub(super) is_ready: bool,
    /// Its tiles wait packed when they have arrived.
    pub(super) is_rare: bool,
    /// A worker has been asked to unpack them.
    pub(super) is_unpacking: bool,
    /// It is about to be drawn.
    pub(super) is_wanted: bool,
}

impl Block {
    pub(super) fn is_on_the_gpu(&self) -> bool {
        self.is_ready && self.cuts.is_empty()
    }
}

/// The largest rectangles that come of joining areas side by side, and then one above the other.
pub(super) fn solids(mut areas: Vec<Area>) -> Vec<Rect> {
    areas.retain(|area| area.pixel_count() > 0);
    for (along, across) in [(0, 1), (1, 0)] {
        let band = |area: &Area| (area.min[across], area.max[across]);
        areas.sort_by_key(|area| (band(area), area.min[along]));
        areas.dedup_by(|next, run| {
            let joins = band(run) == band(next) && run.max[along] == next.min[along];
            if joins {
                run.max = next.max;
            }
            joins
        });
    }
    areas.sort_by_key(|area| Reverse(area.pixel_count()));
    areas.into_iter().take(MOST_SOLIDS).map(Area::as_rect).collect()
}
