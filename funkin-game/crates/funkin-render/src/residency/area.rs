//! Rectangles of whole pixels.

use std::ops::Range;

use funkin_core::geometry::Rect;
use glam::UVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) min: UVec2,
    /// Just past the last pixel, and never less than `min`.
    pub(super) max: UVec2,
}

impl Area {
    pub(super) fn new(corner: UVec2, size: UVec2) -> Self {
        Self { min: corner, max: corner.saturating_add(size) }
    }

    pub(super) fn size(self) -> UVec2 {
        self.max - self.min
    }

    pub(super) fn pixel_count(self) -> u64 {
        self.size().as_u64vec2().element_product()
    }

    pub(super) fn rows(self) -> Range<u32> {
        self.min.y..self.max.y
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// With one more pixel on each side, as far as `limit` allows.
    pub(super) fn bordered(self, limit: Self) -> Self {
        Self { min: self.min.saturating_sub(UVec2::ONE), max: self.max + 1 }.intersection(limit)
    }

    /// Splits it into a grid from its bottom-left corner. The frames of an animation are mostly trimmed
    /// at the top, and so what stands still in them falls into equal cells.
    pub(super) fn cells(self, side: u32) -> impl Iterator<Item = Self> {
        self.rows().rev().step_by(side as usize).flat_map(move |y| {
            let cell = move |x: u32| {
                let (min, max) = (UVec2::new(x, (y + 1).saturating_sub(side)), UVec2::new(x + side, y + 1));
                Self { min, max }.intersection(self)
            };
            (self.min.x..self.max.x).step_by(side as usize).map(cell)
        })
    }

    pub(super) fn as_rect(self) -> Rect {
        Rect { min: self.min.as_vec2(), max: self.max.as_vec2() }
    }
}
