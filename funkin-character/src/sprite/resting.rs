//! A sprite that time does not change, in the form that is cheapest to draw.

use funkin_core::color::Color;
use funkin_core::draw::{DrawList, Quad};
use funkin_core::geometry::Vec2;

use super::Sprite;
use crate::Viewpoint;

/// What a sprite draws for as long as nothing changes it.
#[derive(Clone, Copy, Debug)]
pub struct Resting {
    /// In the world, unless it is hidden.
    quad: Option<Quad>,
    scroll: Vec2,
}

impl Sprite {
    /// Its picture, if it neither moves nor animates by itself, and is no more than one plain quad.
    pub fn resting(&self) -> Option<Resting> {
        let moves = self.velocity != Vec2::ZERO || self.acceleration != Vec2::ZERO;
        let turns = self.spin != 0.0 || self.motion.angular_acceleration != 0.0;
        let is_plain = self.shader.is_none() && self.clip.is_none() && self.zoom_factor == 1.0;
        if moves || turns || !self.is_finished() || !is_plain {
            return None;
        }
        let world = Viewpoint::default();
        let quad = self.frame().as_quad(self.transform(&world), self.paint(&world))?;
        Some(Resting { quad: (self.visible && self.alpha > 0.0).then_some(quad), scroll: self.scroll })
    }
}

impl Resting {
    /// Whether a viewpoint needs no more of a sprite than this holds.
    pub fn suits(viewpoint: &Viewpoint) -> bool {
        let rounds = viewpoint.whole_pixels || viewpoint.pixel_art;
        !rounds && viewpoint.upside_down.is_none() && viewpoint.tint == Color::WHITE
    }

    /// Draws what the sprite would, from a viewpoint that it [`suits`](Self::suits).
    #[inline]
    pub fn draw(&self, viewpoint: &Viewpoint, list: &mut DrawList) {
        if let Some(mut quad) = self.quad {
            quad.transform = viewpoint.project(quad.transform, self.scroll);
            if viewpoint.alpha != 1.0 {
                quad.paint = quad.paint.faded(viewpoint.alpha);
            }
            list.push(quad);
        }
    }
}
