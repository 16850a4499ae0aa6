//! Distance and lighting.

use easel::{Color, Pen, palette::INK, vec2};

/// The air in front of something: its colour, and how much of the thing it hides.
#[derive(Clone, Copy)]
pub struct Haze(pub Color, pub f32);

impl Haze {
    pub const CLEAR: Self = Self(INK, 0.0);

    /// A colour seen through this air.
    pub fn on(self, color: Color) -> Color {
        color.mix(self.0, self.1)
    }

    /// A pen whose ink is seen through this air.
    pub fn pen(self, width: f32) -> Pen {
        Pen { ink: INK.mix(self.0, self.1 * 0.7), width, shade: vec2(2.0, 2.0) * width }
    }
}
