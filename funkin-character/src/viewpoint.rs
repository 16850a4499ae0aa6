//! How the world is seen in one frame.

use funkin_core::color::Color;
use funkin_core::geometry::{Affine2, SCREEN_CENTER, Vec2};

/// What a sprite needs to know of a camera to draw itself.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Viewpoint {
    /// The world point at the screen's top-left corner, before zoom.
    pub scroll: Vec2,
    /// Zoom, rotation and shake: takes a scrolled point to the screen.
    pub transform: Affine2,
    /// How much of that transform's scale fits the game into the screen, and is no zoom.
    pub scale: f32,
    /// Multiplies every sprite's opacity.
    pub alpha: f32,
    /// Sprites stand on whole pixels.
    pub whole_pixels: bool,
    /// Smoothed sprites stand on whole pixels, since their edges would blur otherwise. The edges
    /// of the others fall on whole pixels wherever they stand.
    pub pixel_art: bool,
    /// The height within which each sprite's place is turned upside down.
    pub upside_down: Option<f32>,
    /// Multiplies every sprite's colours.
    pub tint: Color,
    /// How far the frame lies from the tick before the last (0) to the last (1).
    pub progress: f32,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            scroll: Vec2::ZERO,
            transform: Affine2::IDENTITY,
            scale: 1.0,
            alpha: 1.0,
            whole_pixels: false,
            pixel_art: false,
            upside_down: None,
            tint: Color::WHITE,
            progress: 1.0,
        }
    }
}

impl Viewpoint {
    /// The transform of the screen that leaves a picture with only a share of the camera's zoom.
    pub(crate) fn rezoom(&self, share: f32) -> Affine2 {
        let zoom = (self.transform.x_axis.length() / self.scale).max(f32::EPSILON);
        let scale = Vec2::splat((1.0 + (zoom - 1.0) * share).max(0.0) / zoom);
        Affine2::from_scale_angle_translation(scale, 0.0, SCREEN_CENTER)
            * Affine2::from_translation(-SCREEN_CENTER)
    }

    /// Takes `world`, the transform of something that moves with the camera by `scroll_factor`,
    /// on to the screen.
    #[inline]
    pub fn project(&self, mut world: Affine2, scroll_factor: Vec2) -> Affine2 {
        world.translation -= self.scroll * scroll_factor;
        if self.whole_pixels {
            world.translation = world.translation.round();
        }
        self.transform * world
    }
}
