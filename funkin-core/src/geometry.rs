//! Rectangles and the screen. x points right, y down, and angles are degrees clockwise.

pub use glam::{Affine2, UVec2, Vec2, vec2};
use serde::Serialize;

/// The size of the logical screen, whatever the window's.
pub const SCREEN: Vec2 = vec2(1280.0, 720.0);

/// The middle of the logical screen, about which cameras zoom.
pub const SCREEN_CENTER: Vec2 = vec2(640.0, 360.0);

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rect {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Rect {
    /// The whole logical screen.
    pub const SCREEN: Self = Self { min: Vec2::ZERO, max: SCREEN };

    /// The rectangle of `size` whose top-left corner is `corner`.
    #[inline]
    pub fn new(corner: Vec2, size: Vec2) -> Self {
        Self { min: corner, max: corner + size }
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// Whether it covers no area.
    #[inline]
    pub fn is_empty(self) -> bool {
        !self.max.cmpgt(self.min).all()
    }

    /// The smallest rectangle around both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The part that both cover, which may be empty.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// This rectangle with `margin` added on every side.
    #[inline]
    pub fn grown(self, margin: Vec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest upright rectangle around this one after `transform`.
    #[inline]
    pub fn transformed(self, transform: Affine2) -> Self {
        let center = transform.transform_point2(self.center());
        let half = transform.matrix2.abs() * (self.size() / 2.0);
        Self { min: center - half, max: center + half }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_turn_swaps_the_sides() {
        let turn = Affine2::from_cols_array(&[0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);
        let turned = Rect::new(vec2(10.0, 0.0), vec2(40.0, 20.0)).transformed(turn);
        assert_eq!(turned, Rect::new(vec2(-20.0, 10.0), vec2(20.0, 40.0)));
    }

    #[test]
    fn rectangles_apart_share_nothing() {
        let far = Rect::new(vec2(2000.0, 0.0), Vec2::ONE);
        assert!(Rect::SCREEN.intersection(far).is_empty());
    }
}
