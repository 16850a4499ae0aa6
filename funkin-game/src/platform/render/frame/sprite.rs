//! Turns a quad into an instance for each of its tiles.

use funkin_core::draw::Quad;
use funkin_core::geometry::{Affine2, Rect, Vec2};

use super::Canvas;
use super::instance::{Instance, Sampling, Shader};
use super::passes::{Compose, Frame, Source, State};
use crate::platform::render::residency::Tile;

const CLIP_SPACE: Rect = Rect { min: Vec2::NEG_ONE, max: Vec2::ONE };

pub(super) fn draw(frame: &mut Frame, canvas: &Canvas, screen_to_clip: Affine2, quad: &Quad, tiles: &[Tile]) {
    let to_clip = screen_to_clip * quad.transform;
    if !to_clip.is_finite() {
        return;
    }
    let corner = quad.region.corner.as_vec2();
    let in_region = |rect: Rect| Rect { min: rect.min - corner, max: rect.max - corner };
    let whole = quad.region.whole();
    let part = quad.part.intersection(whole);
    // Slanted edges meet without cracks only if they share both ends, which trimmed ones do not.
    let is_slanted = to_clip.x_axis.element_product() != 0.0 || to_clip.y_axis.element_product() != 0.0;
    let may_trim = !is_slanted || tiles.len() == 1;
    let shader = Shader::for_paint(&quad.paint);
    for tile in tiles {
        let kept = in_region(tile.kept);
        let readable = kept.intersection(whole);
        let area = in_region(tile.cell).intersection(part);
        let area = if may_trim { area.intersection(kept) } else { area };
        if area.is_empty()
            || readable.is_empty()
            || area.transformed(to_clip).intersection(CLIP_SPACE).is_empty()
        {
            continue;
        }
        let to_texels = tile.texels.min - kept.min;
        let is_flat = tile.texels.size() == Vec2::ONE;
        let texels = if is_flat { tile.texels } else { Rect::new(readable.min + to_texels, readable.size()) };
        let compose = Compose::Blend(quad.paint.blend);
        let state = State { source: Source::Page(tile.page), smooth: quad.paint.smooth, compose };
        let instance = Instance::new(to_clip, Sampling { area, to_texels, texels }, &quad.paint.color);
        frame.push(canvas, state, shader, instance);
    }
}
