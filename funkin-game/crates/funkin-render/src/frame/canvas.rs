//! What is drawn on, and the pool of surfaces behind layers.

use funkin_core::geometry::{Affine2, Rect, UVec2, Vec2, vec2};

/// What a canvas shows, in the coordinates that a vertex shader gives.
pub(super) const CLIP_SPACE: Rect = Rect { min: Vec2::NEG_ONE, max: Vec2::ONE };

pub(super) fn pixel_count(rect: Rect) -> f32 {
    rect.size().max(Vec2::ZERO).element_product()
}

/// A grid of texels laid over the view: the pixels of the target that show the logical screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Canvas {
    /// The surface whose top-left texels it uses, or none for the view itself.
    pub(crate) surface: Option<usize>,
    pub(crate) size: UVec2,
    /// Its top-left corner, in the view.
    pub(super) corner: Vec2,
    /// The size of a texel, in the view's pixels.
    pub(super) texel: Vec2,
}

impl Canvas {
    /// What it covers of the view.
    pub(super) fn area(&self) -> Rect {
        Rect::new(self.corner, self.size.as_vec2() * self.texel)
    }

    pub(super) fn view_to_clip(&self) -> Affine2 {
        let area = self.area();
        Affine2::from_scale(vec2(2.0, -2.0) / area.size()) * Affine2::from_translation(-area.center())
    }

    pub(super) fn pixels(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size.as_vec2())
    }

    pub(super) fn clip_to_pixels(&self) -> Affine2 {
        let half = self.size.as_vec2() / 2.0;
        Affine2::from_cols(Vec2::X * half, Vec2::NEG_Y * half, half)
    }

    /// How many of its pixels lie in a rectangle of clip space.
    pub(super) fn pixels_in(&self, clip: Rect) -> f32 {
        pixel_count(clip.intersection(CLIP_SPACE)) * pixel_count(self.pixels()) / 4.0
    }

    pub(super) fn texels_to_view(&self) -> Affine2 {
        Affine2::from_scale_angle_translation(self.texel, 0.0, self.corner)
    }
}

/// Surfaces grow in steps of this, so that a layer that swells does not get a new one each frame.
const GROWTH: u32 = 64;
/// The class of the surfaces that have just the size that was asked for.
const EXACT: u32 = 0;

struct Surface {
    /// Only canvases of about one size share a surface, because all of it is cleared for each.
    class: u32,
    size: UVec2,
    is_taken: bool,
}

/// The offscreen textures that frames need. Sibling layers use the same in turn.
pub(crate) struct Surfaces {
    pub(super) longest_side: u32,
    all: Vec<Surface>,
}

impl Surfaces {
    pub(super) fn new(longest_side: u32) -> Self {
        Self { longest_side, all: Vec::new() }
    }

    pub(crate) fn sizes(&self) -> impl ExactSizeIterator<Item = UVec2> {
        self.all.iter().map(|surface| surface.size)
    }

    /// A canvas that lies as `like` does, on a surface of its own.
    pub(super) fn take(&mut self, like: Canvas) -> Canvas {
        let size = like.size.map(|side| side.next_multiple_of(GROWTH).min(self.longest_side));
        let class = size.max_element().next_power_of_two();
        let free = self.all.iter().position(|surface| surface.class == class && !surface.is_taken);
        let index = free.unwrap_or_else(|| {
            self.all.push(Surface { class, size, is_taken: false });
            self.all.len() - 1
        });
        let surface = &mut self.all[index];
        surface.size = surface.size.max(size);
        surface.is_taken = true;
        Canvas { surface: Some(index), ..like }
    }

    /// A canvas on a surface of just its size, which stays taken until it is discarded.
    pub(super) fn take_exactly(&mut self, size: UVec2) -> Canvas {
        let surface = Surface { class: EXACT, size, is_taken: true };
        let free = self.all.iter().position(|surface| surface.class == EXACT && !surface.is_taken);
        let index = free.unwrap_or(self.all.len());
        self.all.splice(index..self.all.len().min(index + 1), [surface]);
        Canvas { surface: Some(index), size, corner: Vec2::ZERO, texel: Vec2::ONE }
    }

    /// Gives back the memory of a surface that was taken exactly.
    pub(super) fn discard(&mut self, canvas: Canvas) {
        if let Some(index) = canvas.surface {
            self.all[index] = Surface { class: EXACT, size: UVec2::ONE, is_taken: false };
        }
    }

    pub(super) fn release(&mut self, canvas: Canvas) {
        if let Some(index) = canvas.surface {
            self.all[index].is_taken = false;
        }
    }
}
