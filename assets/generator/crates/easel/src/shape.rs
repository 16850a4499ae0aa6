//! Outlines, as SVG path data.

use std::f32::consts::PI;
use std::ops::Add;

use glam::{Vec2, vec2};

/// SVG path data. Any `&str` or `String` of path data converts to one, and `+` joins two.
#[derive(Clone, Debug, Default)]
pub struct Shape(pub(crate) String);

impl Shape {
    /// A circle around (`x`, `y`).
    pub fn circle(x: f32, y: f32, radius: f32) -> Self {
        Self::ellipse(x, y, radius, radius)
    }

    /// An ellipse around (`x`, `y`).
    pub fn ellipse(x: f32, y: f32, rx: f32, ry: f32) -> Self {
        let (left, right) = (x - rx, x + rx);
        Self(format!("M{left} {y}A{rx} {ry} 0 0 1 {right} {y}A{rx} {ry} 0 0 1 {left} {y}Z"))
    }

    /// A rectangle with its top-left corner at (`x`, `y`).
    pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self(format!("M{x} {y}h{width}v{height}H{x}Z"))
    }

    /// A rectangle with rounded corners.
    pub fn rounded(x: f32, y: f32, width: f32, height: f32, radius: f32) -> Self {
        let (right, bottom) = (x + width, y + height);
        let arc = format!("A{radius} {radius} 0 0 1");
        let (x0, x1, y0, y1) = (x + radius, right - radius, y + radius, bottom - radius);
        Self(format!(
            "M{x0} {y}H{x1}{arc} {right} {y0}V{y1}{arc} {x1} {bottom}\
             H{x0}{arc} {x} {y1}V{y0}{arc} {x0} {y}Z"
        ))
    }

    /// Straight lines through the points, left open.
    pub fn polyline(points: impl IntoIterator<Item = Vec2>) -> Self {
        let points: Vec<_> = points.into_iter().map(|p| format!("{} {}", p.x, p.y)).collect();
        Self(format!("M{}", points.join("L")))
    }

    /// Straight lines through the points, closed.
    pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::polyline(points) + "Z"
    }

    /// An open curve from `start` to `end`, pulled towards `control`.
    pub fn curve(start: Vec2, control: Vec2, end: Vec2) -> Self {
        Self(format!("M{} {}Q{} {} {} {}", start.x, start.y, control.x, control.y, end.x, end.y))
    }

    /// A smooth closed curve that rounds off every corner of the polygon.
    pub fn blob(corners: &[Vec2]) -> Self {
        let middle = |i: usize| corners[i % corners.len()].midpoint(corners[(i + 1) % corners.len()]);
        let mut data = format!("M{} {}", middle(0).x, middle(0).y);
        for i in 1..=corners.len() {
            let (corner, end) = (corners[i % corners.len()], middle(i));
            data += &format!("Q{} {} {} {}", corner.x, corner.y, end.x, end.y);
        }
        Self(data + "Z")
    }

    /// A star with one of its `points` straight up.
    pub fn star(centre: Vec2, points: u16, outer: f32, inner: f32) -> Self {
        Self::polygon((0..2 * points).map(|i| {
            let (sin, cos) = (PI * f32::from(i) / f32::from(points)).sin_cos();
            centre + vec2(sin, -cos) * if i % 2 == 0 { outer } else { inner }
        }))
    }
}

impl<T: Into<Self>> Add<T> for Shape {
    type Output = Self;

    fn add(self, other: T) -> Self {
        Self(self.0 + &other.into().0)
    }
}

impl From<&str> for Shape {
    fn from(data: &str) -> Self {
        Self(data.to_owned())
    }
}

impl From<String> for Shape {
    fn from(data: String) -> Self {
        Self(data)
    }
}

impl From<&Self> for Shape {
    fn from(shape: &Self) -> Self {
        shape.clone()
    }
}
