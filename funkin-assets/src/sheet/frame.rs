//! One picture of a sprite, of whatever it is made.

use std::sync::Arc;

use funkin_core::color::Color;
use funkin_core::draw::{Blend, ColorMatrix, DrawList, Layer, Paint, Quad, Region, Shader, Shading};
use funkin_core::geometry::{Affine2, Rect, UVec2, Vec2, vec2};
use funkin_core::model::{AnimateOrigin, AnimateSettings};

use super::Cut;
use crate::Image;
use crate::animate::{Atlas, Symbol};

/// A tinted region, placed in a frame's box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub(crate) region: Region,
    pub(crate) transform: Affine2,
    pub(crate) tint: Color,
}

#[derive(Clone, Debug, Default)]
enum Art {
    #[default]
    Blank,
    One(Piece),
    Many(Arc<[Piece]>),
    Timeline {
        atlas: Arc<Atlas>,
        symbol: Symbol,
        index: u32,
        transform: Affine2,
        flatten: bool,
    },
}

/// A picture in a box whose top-left corner is the origin. It is cheap to clone, and holds no pixels.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    size: Vec2,
    /// The box in which it is mirrored, if that is not its own.
    mirror_box: Option<Vec2>,
    art: Art,
}

/// Mirrors inside a box of `size`.
pub(super) fn mirror(size: Vec2, flip_x: bool, flip_y: bool) -> Affine2 {
    let flipped = vec2(flip_x.into(), flip_y.into());
    Affine2::from_scale_angle_translation(Vec2::ONE - 2.0 * flipped, 0.0, size * flipped)
}

/// The paint for the content of a layer that is itself drawn with `paint`.
fn inside_layer(paint: Paint) -> Paint {
    let mut plain = Paint::default();
    plain.smooth = paint.smooth;
    plain
}

impl From<Image> for Frame {
    fn from(image: Image) -> Self {
        let whole = image.whole();
        Self::of_region(whole, Affine2::IDENTITY, whole.size.as_vec2())
    }
}

impl Frame {
    /// A rectangle of one colour.
    pub fn solid(size: Vec2, color: Color) -> Self {
        let piece = Piece { region: Region::WHITE, transform: Affine2::from_scale(size), tint: color };
        Self { size, mirror_box: None, art: Art::One(piece) }
    }

    pub(crate) fn of_region(region: Region, transform: Affine2, size: Vec2) -> Self {
        let piece =
            (region.size.min_element() > 0).then_some(Piece { region, transform, tint: Color::WHITE });
        Self { size, mirror_box: None, art: piece.map_or(Art::Blank, Art::One) }
    }

    pub(crate) fn of_pieces(pieces: Vec<Piece>, size: Vec2) -> Self {
        Self { size, mirror_box: None, art: Art::Many(pieces.into()) }
    }

    pub(super) fn of_timeline(
        atlas: &Arc<Atlas>,
        symbol: Symbol,
        index: u32,
        settings: AnimateSettings,
    ) -> Self {
        let bounds = atlas.bounds(symbol);
        let stage = atlas.stage_matrix();
        let (size, transform, mirror_box) = match settings.origin {
            AnimateOrigin::Stage => (bounds.size() * vec2(stage.x_axis.x, stage.y_axis.y).abs(), stage, None),
            // flxanimate mirrors about the registration point, and then shifts by the figure's size.
            AnimateOrigin::Registration => (Vec2::ZERO, Affine2::IDENTITY, Some(bounds.size())),
            _ => (bounds.size(), Affine2::from_translation(-bounds.min), None),
        };
        let art = Art::Timeline { atlas: atlas.clone(), symbol, index, transform, flatten: settings.flatten };
        Self { size, mirror_box, art }
    }

    /// A frame of a size that is made of parts of this whole image, each with its place and its tint.
    pub fn collage(&self, size: Vec2, parts: impl IntoIterator<Item = (Rect, Vec2, Color)>) -> Self {
        let Art::One(Piece { region: whole, .. }) = self.art else { return Self { size, ..Self::default() } };
        let piece = |(part, place, tint): (Rect, Vec2, Color)| {
            let [min, max] = [part.min, part.max].map(|corner| corner.as_uvec2().min(whole.size));
            let region = Region { corner: whole.corner + min, size: max.saturating_sub(min), ..whole };
            (region.size.min_element() > 0).then_some(Piece {
                region,
                transform: Affine2::from_translation(place),
                tint,
            })
        };
        Self::of_pieces(parts.into_iter().filter_map(piece).collect(), size)
    }

    /// The size of its box, before any trimming.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The rectangle that it can cover. That is its box, unless it is a timeline that is placed by
    /// another point than its corner.
    pub fn extent(&self) -> Rect {
        match &self.art {
            Art::Timeline { atlas, symbol, transform, .. } => atlas.bounds(*symbol).transformed(*transform),
            _ => Rect::new(Vec2::ZERO, self.size),
        }
    }

    /// Its colour, if it is a rectangle of one.
    pub fn color(&self) -> Option<Color> {
        match self.art {
            Art::One(Piece { region: Region::WHITE, tint, .. }) => Some(tint),
            _ => None,
        }
    }

    /// What a description would say of it, but for its name, if it is blank or one rectangle of an image.
    pub fn cut(&self) -> Option<Cut> {
        match self.art {
            Art::Blank => Some(Cut { full_size: self.size, ..Cut::default() }),
            Art::One(piece) if self.color().is_none() => {
                Some(Cut::of(piece.region, piece.transform, self.size))
            }
            _ => None,
        }
    }

    /// The transform that mirrors it in its box.
    #[inline]
    pub fn mirrored(&self, flip_x: bool, flip_y: bool) -> Affine2 {
        mirror(self.mirror_box.unwrap_or(self.size), flip_x, flip_y)
    }

    /// The cells of `size` that a whole image holds, row after row. Anything else has none.
    pub fn cells(&self, size: UVec2) -> Vec<Self> {
        /// A cell of one pixel would make millions of frames of a large image.
        const MOST_CELLS: usize = 4096;
        let Art::One(Piece { region, .. }) = self.art else { return Vec::new() };
        let count = region.size / size.max(UVec2::ONE);
        let corners =
            (0..count.y).flat_map(|y| (0..count.x).map(move |x| region.corner + UVec2::new(x, y) * size));
        let cell =
            |corner| Self::of_region(Region { corner, size, ..region }, Affine2::IDENTITY, size.as_vec2());
        corners.take(MOST_CELLS).map(cell).collect()
    }

    /// Draws it. `transform` takes its box to the screen.
    pub fn draw(&self, transform: Affine2, paint: Paint, list: &mut DrawList) {
        match &self.art {
            Art::Timeline { atlas, symbol, index, transform: own, flatten } => {
                let pieces =
                    |paint, list: &mut DrawList| atlas.draw(*symbol, *index, transform * *own, paint, list);
                if *flatten && (paint.color.alpha < 1.0 || paint.blend != Blend::Normal) {
                    list.layer(Layer::new(paint), |list| pieces(inside_layer(paint), list));
                } else {
                    pieces(paint, list);
                }
            }
            _ => {
                for piece in self.pieces() {
                    list.push(piece.quad(transform, paint));
                }
            }
        }
    }

    /// All that drawing it would add, if that is one quad.
    pub fn as_quad(&self, transform: Affine2, paint: Paint) -> Option<Quad> {
        match &self.art {
            Art::One(piece) => Some(piece.quad(transform, paint)),
            _ => None,
        }
    }

    /// Draws it with a shader, if there is one.
    pub fn draw_shaded(
        &self,
        shader: Option<&Shader>,
        transform: Affine2,
        paint: Paint,
        list: &mut DrawList,
    ) {
        let Some(effect) = shader.map(Shader::effect) else { return self.draw(transform, paint, list) };
        match (&self.art, self.color()) {
            (Art::One(piece), Some(color)) => {
                let shading = Shading { effect, solid: Some((self.size, color)) };
                list.shaded(shading, |list| {
                    list.push(Quad::new(piece.region, transform * piece.transform, paint))
                });
            }
            // Flixel paints a text into one image, and the shader sees all of it.
            (Art::Many(_), _) => {
                let mut layer = Layer::shaded(self.extent().transformed(transform), [effect]);
                layer.paint = paint;
                list.layer(layer, |list| self.draw(transform, Paint::default(), list));
            }
            _ => list.shaded(Shading { effect, solid: None }, |list| self.draw(transform, paint, list)),
        }
    }

    /// Draws what lies inside `part` of its box.
    pub fn draw_part(&self, part: Rect, transform: Affine2, paint: Paint, list: &mut DrawList) {
        // A timeline's pieces lie at any angle, so they are masked and not cut.
        if matches!(self.art, Art::Timeline { .. }) && !part.is_empty() {
            let window = transform * Affine2::from_scale_angle_translation(part.size(), 0.0, part.min);
            list.masked(
                Layer::new(paint),
                |list| self.draw(transform, inside_layer(paint), list),
                |list| list.push(Quad::new(Region::WHITE, window, Paint::default())),
            );
        }
        for piece in self.pieces() {
            let mut quad = piece.quad(transform, paint);
            quad.part = quad.part.intersection(part.transformed(piece.transform.inverse()));
            if !quad.part.is_empty() {
                list.push(quad);
            }
        }
    }

    /// Visits the regions that drawing it needs.
    pub fn regions(&self, visit: &mut impl FnMut(Region)) {
        match &self.art {
            Art::Timeline { atlas, symbol, index, .. } => atlas.regions(*symbol, *index, visit),
            _ => {
                for piece in self.pieces() {
                    visit(piece.region);
                }
            }
        }
    }

    fn pieces(&self) -> &[Piece] {
        match &self.art {
            Art::One(piece) => std::slice::from_ref(piece),
            Art::Many(pieces) => pieces,
            Art::Blank | Art::Timeline { .. } => &[],
        }
    }
}

impl Piece {
    fn quad(&self, transform: Affine2, mut paint: Paint) -> Quad {
        if self.tint != Color::WHITE {
            paint.color = ColorMatrix::tint(self.tint).then(paint.color);
        }
        Quad::new(self.region, transform * self.transform, paint)
    }
}
