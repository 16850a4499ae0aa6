//! Regions in one piece, for shaders.
//!
//! A shader may read any pixel of its frame, and the tiles of a frame lie scattered over pages. So a frame
//! that is shaded is put together on a surface of its own, which is kept for as long as there is room.

use funkin_core::draw::{Paint, Quad, Region};
use funkin_core::geometry::Affine2;
use hashbrown::HashMap;

use super::canvas::Canvas;
use super::passes::{Frame, Source};
use super::sprite;
use crate::residency::Residency;
use crate::texture;

/// Those that the last frame did not use are dropped while all take more than this.
const KEPT_BYTES: u64 = 96 << 20;
/// No more are made while all take this much.
const MOST_BYTES: u64 = 768 << 20;

#[derive(Default)]
pub(super) struct Wholes {
    /// Each with the number of the last frame that used it.
    canvases: HashMap<Region, (Canvas, u64)>,
    bytes: u64,
    frame_number: u64,
}

impl Wholes {
    pub(super) fn begin_frame(&mut self, frame: &mut Frame) {
        while self.bytes > KEPT_BYTES
            && let Some((&region, &(canvas, used))) = self.canvases.iter().min_by_key(|(_, (_, used))| *used)
            && used < self.frame_number
        {
            self.canvases.remove(&region);
            self.bytes -= texture::bytes(region.size);
            frame.surfaces.discard(canvas);
        }
        self.frame_number += 1;
    }

    /// A texture that holds just the region, once its pixels have arrived.
    pub(super) fn get(
        &mut self,
        region: Region,
        frame: &mut Frame,
        residency: &mut Residency,
    ) -> Option<Source> {
        if let Some((canvas, used)) = self.canvases.get_mut(&region) {
            *used = self.frame_number;
            return canvas.surface.map(Source::Surface);
        }
        let bytes = texture::bytes(region.size);
        let fits =
            region.size.max_element() <= frame.surfaces.longest_side && self.bytes + bytes <= MOST_BYTES;
        if !fits || bytes == 0 || !residency.is_ready(region) {
            return None;
        }
        if let Some(page) = residency.video_page(region.image) {
            return Some(Source::Page(page));
        }
        let canvas = frame.surfaces.take_exactly(region.size);
        frame.clear(canvas);
        let mut quad = Quad::new(region, Affine2::IDENTITY, Paint::default());
        quad.paint.smooth = false;
        sprite::draw(frame, &canvas, canvas.view_to_clip(), &quad, (residency.block(region), &[]));
        self.canvases.insert(region, (canvas, self.frame_number));
        self.bytes += bytes;
        canvas.surface.map(Source::Surface)
    }
}
