//! The draw list: all that a renderer needs to know of a frame.
//!
//! A frame is a list of [`Command`]s, back to front, on the logical 1280×720 screen over black.
//! It names regions of images, never textures, so a renderer may pack them as it likes.

mod layer;
mod paint;
mod shader;

pub use layer::{Filter, Layer, Shadow};
pub use paint::{Blend, ColorMatrix, Paint};
pub use shader::{Effect, Program, Sampler, Scalar, Shader, Shading, Uniform};

use crate::geometry::{Affine2, Rect, UVec2, Vec2};
use crate::time::Millis;

/// An image, as numbered by whoever loaded it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ImageId(pub u32);

impl ImageId {
    /// One white pixel, which always exists.
    pub const WHITE: Self = Self(0);
}

/// A rectangle of an image's pixels: the unit in which pixels are loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    /// The image.
    pub image: ImageId,
    /// The top-left pixel.
    pub corner: UVec2,
    /// Width and height.
    pub size: UVec2,
}

impl Region {
    /// The white pixel, which solid shapes stretch and tint.
    pub const WHITE: Self = Self { image: ImageId::WHITE, corner: UVec2::ZERO, size: UVec2::ONE };

    /// All of the region, measured from its own corner.
    #[inline]
    pub fn whole(self) -> Rect {
        Rect::new(Vec2::ZERO, self.size.as_vec2())
    }
}

/// Some pixels, and where and how they are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quad {
    /// Where the pixels come from.
    pub region: Region,
    /// The part that is drawn, measured from the region's corner.
    pub part: Rect,
    /// Takes a point, measured from the region's corner, to the screen.
    pub transform: Affine2,
    /// Colour, blending and sampling.
    pub paint: Paint,
}

impl Quad {
    /// A whole region.
    #[inline]
    pub fn new(region: Region, transform: Affine2, paint: Paint) -> Self {
        Self { region, part: region.whole(), transform, paint }
    }

    /// A solid rectangle on the screen, in the paint's tint.
    pub fn solid(rect: Rect, paint: Paint) -> Self {
        let transform = Affine2::from_scale_angle_translation(rect.size(), 0.0, rect.min);
        Self::new(Region::WHITE, transform, paint)
    }

    /// The upright box that it covers on the screen.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.part.transformed(self.transform)
    }
}

/// One step of drawing a frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Draws into the innermost open layer, or the screen.
    Quad(Quad),
    /// Opens a transparent layer.
    BeginLayer(Layer),
    /// What follows, up to the layer's end, is not seen: its alpha multiplies the layer.
    BeginMask,
    /// Masks and filters the innermost layer, and draws it into what lies around it.
    EndLayer,
    /// The quads that follow are each drawn by a shader, or again by none.
    Shade(Option<Shading>),
    /// Chooses the picture that the image of a video shows in this frame, by its time in the video.
    SeekVideo(ImageId, Millis),
}

/// The commands of one frame. Keep one and [`clear`](Self::clear) it, and frames allocate nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    commands: Vec<Command>,
    open_layers: usize,
    is_shading: bool,
}

impl DrawList {
    /// Empties the list for the next frame.
    pub fn clear(&mut self) {
        self.commands.clear();
    }

    /// The commands, back to front. Layers are always balanced.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Every quad, masks included.
    pub fn quads(&self) -> impl Iterator<Item = &Quad> {
        self.commands.iter().filter_map(|command| match command {
            Command::Quad(quad) => Some(quad),
            _ => None,
        })
    }

    /// Every region that is drawn, or that a shader reads.
    pub fn regions(&self) -> impl Iterator<Item = Region> {
        let samplers = self.effects().flat_map(|effect| &effect.samplers);
        self.quads().map(|quad| quad.region).chain(samplers.filter_map(|sampler| sampler.region))
    }

    /// Every shader, of sprites and of layers.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let effects = self.commands.iter().flat_map(|command| match command {
            Command::Shade(Some(shading)) => std::slice::from_ref(&shading.effect),
            Command::BeginLayer(layer) => &layer.shaders,
            _ => &[],
        });
        effects.map(AsRef::as_ref)
    }

    /// Adds a quad, unless none of it could be seen.
    #[inline]
    pub fn push(&mut self, quad: Quad) {
        // A layer's filters can bring pixels in from outside the screen, and so can a vertex shader.
        let in_view =
            self.open_layers > 0 || self.is_shading || !quad.bounds().intersection(Rect::SCREEN).is_empty();
        if in_view && quad.transform.is_finite() && !quad.paint.color.is_transparent() {
            self.commands.push(Command::Quad(quad));
        }
    }

    /// Draws each quad of `content` with a shader.
    pub fn shaded(&mut self, shading: Shading, content: impl FnOnce(&mut Self)) {
        self.commands.push(Command::Shade(Some(shading)));
        self.is_shading = true;
        content(self);
        self.is_shading = false;
        self.commands.push(Command::Shade(None));
    }

    /// Has the image of a video show its picture of a time.
    pub fn seek_video(&mut self, image: ImageId, time: Millis) {
        self.commands.push(Command::SeekVideo(image, time));
    }

    /// Draws `content` into a layer of its own.
    pub fn layer(&mut self, layer: Layer, content: impl FnOnce(&mut Self)) {
        self.commands.push(Command::BeginLayer(layer));
        self.open_layers += 1;
        content(self);
        self.open_layers -= 1;
        self.commands.push(Command::EndLayer);
    }

    /// Draws `content` into a layer of its own, seen only where `mask` is opaque.
    pub fn masked(&mut self, layer: Layer, content: impl FnOnce(&mut Self), mask: impl FnOnce(&mut Self)) {
        self.layer(layer, |list| {
            content(list);
            list.commands.push(Command::BeginMask);
            mask(list);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    #[test]
    fn what_cannot_be_seen_is_left_out() {
        let mut list = DrawList::default();
        list.push(Quad::solid(Rect::new(vec2(1280.0, 0.0), Vec2::ONE), Paint::default()));
        list.push(Quad::solid(Rect::SCREEN, Paint::default().faded(0.0)));
        list.push(Quad::solid(Rect::new(vec2(1279.0, 0.0), Vec2::ONE), Paint::default()));
        assert_eq!(list.quads().count(), 1);
    }
}
