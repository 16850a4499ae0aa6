//! How one note is drawn.

use crate::color::Color;
use crate::geometry::Vec2;

/// How a note's head or hold differs from the others of its lane.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// Whether it is drawn.
    pub visible: bool,
    /// Multiplies its opacity.
    pub alpha: f32,
    /// Multiplies its colours.
    pub tint: Color,
    /// Moves it.
    pub shift: Vec2,
    /// Turns a head, in degrees clockwise.
    pub angle: f32,
    /// Multiplies its size.
    pub scale: Vec2,
    /// Multiplies how fast it scrolls.
    pub speed: f32,
    /// It moves across with its receptor. Otherwise it keeps to where that started.
    pub follows_across: bool,
    /// It fades with its receptor.
    pub follows_alpha: bool,
    /// It turns with its receptor.
    pub follows_angle: bool,
    /// It stays at its receptor, but for its `shift`, whatever its time. A hold then runs at its `angle`.
    pub pinned: bool,
}

impl Look {
    /// The scale at which the engines draw a note's art, against which their scripts set theirs.
    pub const USUAL_SCALE: f32 = 0.7;

    /// Like all the others.
    pub const PLAIN: Self = Self {
        visible: true,
        alpha: 1.0,
        tint: Color::WHITE,
        shift: Vec2::ZERO,
        angle: 0.0,
        scale: Vec2::ONE,
        speed: 1.0,
        follows_across: true,
        follows_alpha: true,
        follows_angle: true,
        pinned: false,
    };
}

impl Default for Look {
    fn default() -> Self {
        Self::PLAIN
    }
}
