//! Turns a quad into an instance for each of its tiles.

use funkin_core::draw::Quad;
use funkin_core::geometry::{Affine2, Rect};

use super::canvas::{CLIP_SPACE, Canvas, pixel_count};
use super::covers::{self, Cover, LEAST_PIXELS};
use super::passes::{Extra, Frame, Source, State};
use crate::batch::{Compose, Instance, Sampling, Shader};
use crate::residency::Tile;

/// Draws what `covers` leave of a quad.
pub(super) fn draw(
    frame: &mut Frame,
    canvas: &Canvas,
    screen_to_clip: Affine2,
    quad: &Quad,
    (tiles, covers): (&[Tile], &[Cover]),
) {
    let to_clip = screen_to_clip * quad.transform;
    if !to_clip.is_finite() {
        return;
    }
    let corner = quad.region.corner.as_vec2();
    let in_region = |rect: Rect| Rect { min: rect.min - corner, max: rect.max - corner };
    let whole = quad.region.whole();
    let part = quad.part.intersection(whole);
    // Slanted edges meet without cracks only if they share both ends, which trimmed ones do not.
    let is_slanted = covers::is_slanted(to_clip);
    let may_trim = !is_slanted || tiles.len() == 1;
    let shader = Shader::for_paint(&quad.paint);
    let to_pixels = canvas.clip_to_pixels() * to_clip;
    // Large opaque tiles come first and together, as they are drawn without blending.
    let may_replace = pixel_count(part) * to_pixels.matrix2.determinant().abs() >= LEAST_PIXELS * 64.0
        && covers::hides(&quad.paint);
    for &replaces in if may_replace { &[true, false][..] } else { &[false] } {
        for tile in tiles.iter().filter(|tile| (may_replace && tile.solid == Some(tile.cell)) == replaces) {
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
            let is_flat = pixel_count(tile.texels) == 1.0;
            let texels =
                if is_flat { tile.texels } else { Rect::new(readable.min + to_texels, readable.size()) };
            let compose = if replaces { Compose::Replace } else { Compose::Blend(quad.paint.blend) };
            let source = Source::Page(tile.page);
            let state = State { source, smooth: quad.paint.smooth, compose, extra: Extra::None };
            let mut push = |area| {
                let instance =
                    Instance::new(to_clip, Sampling { area, to_texels, texels }, &quad.paint.color);
                frame.push(canvas, state, shader, instance);
            };
            if covers.is_empty() || is_slanted {
                push(area);
                continue;
            }
            let Rect { min, max } = area.transformed(to_pixels);
            let pixels = Rect { min: min.floor(), max: max.ceil() }.intersection(canvas.pixels());
            covers::subtract(pixels, covers, &mut |piece| {
                let piece = if piece == pixels {
                    area
                } else {
                    area.intersection(piece.transformed(to_pixels.inverse()))
                };
                if !piece.is_empty() {
                    push(piece);
                }
            });
        }
    }
}
