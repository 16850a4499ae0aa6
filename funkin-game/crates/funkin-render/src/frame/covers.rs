//! The opaque parts of large quads, behind which nothing need be drawn.

use funkin_core::draw::{Blend, Paint, Quad};
use funkin_core::geometry::{Affine2, Rect};

use super::canvas::pixel_count;

/// Fewer pixels than this are cheaper to fill than to leave out.
pub(super) const LEAST_PIXELS: f32 = 2048.0;
/// A canvas keeps so many covers, the foremost.
const MOST_COVERS: usize = 48;
/// A pixel whose middle is this near to an edge may fall on either side of it.
const SUBPIXEL: f32 = 1.0 / 32.0;

/// Whole pixels of a canvas that one command paints over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cover {
    /// The command's place in the list.
    pub(super) index: usize,
    pixels: Rect,
}

/// Whether an opaque texel drawn with a paint hides what lies behind.
pub(super) fn hides(paint: &Paint) -> bool {
    paint.blend == Blend::Normal && paint.color.alpha >= 1.0 && paint.color.offset.w >= 0.0
}

pub(super) fn is_slanted(transform: Affine2) -> bool {
    transform.x_axis.element_product() != 0.0 || transform.y_axis.element_product() != 0.0
}

/// Whether a quad is worth looking for covers in.
pub(super) fn may_cover(quad: &Quad, to_pixels: Affine2) -> bool {
    let to_pixels = to_pixels * quad.transform;
    pixel_count(quad.part) * to_pixels.matrix2.determinant().abs() >= LEAST_PIXELS * 8.0
        && hides(&quad.paint)
        && to_pixels.is_finite()
        && !is_slanted(to_pixels)
}

/// Adds the covers of the quad at `index`, after those of the canvas, which begin at `first`.
pub(super) fn add(
    covers: &mut Vec<Cover>,
    (first, index): (usize, usize),
    quad: &Quad,
    solids: &[Rect],
    (to_pixels, canvas): (Affine2, Rect),
) {
    let to_pixels = to_pixels * quad.transform;
    let (corner, part) = (quad.region.corner.as_vec2(), quad.part.intersection(quad.region.whole()));
    for solid in solids {
        let solid = Rect { min: solid.min - corner, max: solid.max - corner }.intersection(part);
        if solid.is_empty() {
            continue;
        }
        let Rect { min, max } = solid.transformed(to_pixels);
        let whole = Rect { min: (min + SUBPIXEL).round(), max: (max - SUBPIXEL).round() };
        let pixels = whole.intersection(canvas);
        if pixel_count(pixels) >= LEAST_PIXELS {
            if covers.len() - first == MOST_COVERS {
                covers.remove(first);
            }
            covers.push(Cover { index, pixels });
        }
    }
}

/// Gives the pieces of a rectangle of whole pixels that `covers` leave, or enough of them.
pub(super) fn subtract(rect: Rect, covers: &[Cover], piece: &mut impl FnMut(Rect)) {
    for (place, cover) in covers.iter().enumerate() {
        let hidden = rect.intersection(cover.pixels);
        if hidden == rect {
            return;
        }
        if pixel_count(hidden) >= LEAST_PIXELS {
            let band = |top, bottom| Rect { min: rect.min.with_y(top), max: rect.max.with_y(bottom) };
            let side = |left, right| Rect { min: hidden.min.with_x(left), max: hidden.max.with_x(right) };
            let rest = [
                band(rect.min.y, hidden.min.y),
                band(hidden.max.y, rect.max.y),
                side(rect.min.x, hidden.min.x),
                side(hidden.max.x, rect.max.x),
            ];
            for rest in rest.into_iter().filter(|rest| !rest.is_empty()) {
                subtract(rest, &covers[place + 1..], piece);
            }
            return;
        }
    }
    piece(rect);
}
