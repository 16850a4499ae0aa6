//! Turns a quad into an instance for each of its tiles.

use funkin_core::draw::{ColorMatrix, Quad};
use funkin_core::geometry::{Affine2, Rect, Vec2};
use glam::{Mat3, Vec4};

use super::canvas::{CLIP_SPACE, Canvas, pixel_count};
use super::covers::{self, Cover, LEAST_PIXELS};
use super::passes::{Extra, Frame, Source, State};
use crate::batch::{Compose, Instance, Sampling, Shader};
use crate::residency::{Block, Tile};

/// A quad of this many pixels is worth more draw calls, in which its pixels are cheaper.
const LARGE_PIXELS: f32 = LEAST_PIXELS * 64.0;

/// A tile of fewer is filled in less time than it takes to find what covers it.
const SMALL_PIXELS: f32 = 256.0;

/// The work that the pixels of a tile are spared.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Saving {
    /// They are opaque.
    blending: bool,
    /// They are of one colour.
    sampling: bool,
}

/// In the order in which they are drawn.
const SAVINGS: [Saving; 4] = [
    Saving { blending: true, sampling: true },
    Saving { blending: true, sampling: false },
    Saving { blending: false, sampling: true },
    Saving { blending: false, sampling: false },
];

/// Draws what `covers` leave of a quad.
pub(super) fn draw(
    frame: &mut Frame,
    canvas: &Canvas,
    screen_to_clip: Affine2,
    quad: &Quad,
    (block, covers): (&Block, &[Cover]),
) {
    let to_clip = screen_to_clip * quad.transform;
    let to_pixels = canvas.clip_to_pixels() * to_clip;
    let part = quad.part.intersection(quad.region.whole());
    if !to_clip.is_finite() || part.transformed(to_clip).intersection(CLIP_SPACE).is_empty() {
        return;
    }
    let shader = Shader::for_paint(&quad.paint);
    let mut tiles = Tiles { frame, canvas, quad, block, covers, to_clip, to_pixels, part, shader };
    if pixel_count(part) * to_pixels.matrix2.determinant().abs() < LARGE_PIXELS {
        for tile in &block.tiles {
            tiles.draw(tile, Saving::default());
        }
        return;
    }
    let hides = covers::hides(&quad.paint);
    let saving_of = |tile: &Tile| Saving {
        blending: hides && tile.is_solid,
        sampling: shader == Shader::Tint && tile.flat.is_some(),
    };
    for saving in SAVINGS {
        for tile in block.tiles.iter().filter(|tile| saving_of(tile) == saving) {
            tiles.draw(tile, saving);
        }
    }
}

/// What the tiles of one quad share.
struct Tiles<'a> {
    frame: &'a mut Frame,
    canvas: &'a Canvas,
    quad: &'a Quad,
    block: &'a Block,
    covers: &'a [Cover],
    to_clip: Affine2,
    to_pixels: Affine2,
    /// What is drawn of the quad's region.
    part: Rect,
    shader: Shader,
}

impl Tiles<'_> {
    fn draw(&mut self, tile: &Tile, saving: Saving) {
        let Self { canvas, quad, block, covers, to_clip, to_pixels, part, .. } = *self;
        let corner = quad.region.corner.as_vec2();
        let [cell, kept] =
            [tile.cell, tile.kept].map(|rect| Rect { min: rect.min - corner, max: rect.max - corner });
        let area = cell.intersection(part).intersection(kept);
        let Rect { min, max } = area.transformed(to_pixels);
        let pixels = Rect { min: min.floor(), max: max.ceil() }.intersection(canvas.pixels());
        if area.is_empty() || pixels.is_empty() {
            return;
        }
        let to_texels = tile.texels.min - kept.min;
        let readable = kept.intersection(quad.region.whole());
        let texels = if tile.flat.is_some() {
            tile.texels
        } else {
            Rect::new(readable.min + to_texels, readable.size())
        };
        // What is not sampled names one page, whichever its texel is on, and so needs one draw call.
        let (page, shader, color) = match tile.flat.filter(|_| saving.sampling) {
            Some(texel) => (block.tiles[0].page, Shader::Flat, filled(quad.paint.color, texel)),
            None => (tile.page, self.shader, quad.paint.color),
        };
        let compose = if saving.blending { Compose::Replace } else { Compose::Blend(quad.paint.blend) };
        let state =
            State { source: Source::Page(page), smooth: quad.paint.smooth, compose, extra: Extra::None };
        let mut push = |area: Rect| {
            if !area.is_empty() {
                let instance = Instance::new(to_clip, Sampling { area, to_texels, texels }, &color);
                self.frame.push(canvas, state, shader, instance);
            }
        };
        if covers::is_slanted(to_clip) {
            if block.tiles.len() == 1 {
                return push(area);
            }
            // Slanted edges meet without cracks only if they share both ends, which those of trimmed
            // tiles and of cells of two sizes do not.
            for square in squares(cell, block.grid) {
                push(square.intersection(part));
            }
        } else if covers.is_empty() || pixel_count(pixels) < SMALL_PIXELS {
            push(area);
        } else {
            covers::subtract(pixels, covers, &mut |piece| {
                let uncovered = || area.intersection(piece.transformed(to_pixels.inverse()));
                push(if piece == pixels { area } else { uncovered() });
            });
        }
    }
}

/// Splits a cell into squares, from its bottom-left corner.
fn squares(cell: Rect, side: f32) -> impl Iterator<Item = Rect> {
    let count = (cell.size() / side).ceil().as_uvec2();
    (0..count.element_product()).map(move |index| {
        let (column, row) = ((index % count.x) as f32, (index / count.x + 1) as f32);
        let corner = Vec2::new(cell.min.x + column * side, cell.max.y - row * side);
        Rect::new(corner, Vec2::splat(side)).intersection(cell)
    })
}

/// The tint that, on white, gives what `tint` gives on a premultiplied texel.
fn filled(mut tint: ColorMatrix, texel: [u8; 4]) -> ColorMatrix {
    let texel = Vec4::from_array(texel.map(f32::from));
    tint.rgb = Mat3::from_diagonal(tint.rgb.diagonal() * texel.truncate() / texel.w);
    tint.alpha *= texel.w / 255.0;
    tint
}
