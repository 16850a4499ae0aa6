//! Three-fingered cartoon hands.

use easel::{Color, Drawing, Pen, Shape, Vec2, scaled, turned, vec2};

use super::capsule;

/// What the fingers do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Fist,
    Open,
    Point,
    Peace,
    /// Closed around the design's own prop.
    Prop,
    /// Closed around a can of pop.
    Can,
}

const PALM: f32 = 23.0;
const FINGER: f32 = 9.5;

/// Draws a hand centred on the origin, with its fingers towards `heading`.
pub fn draw(d: &mut Drawing, grip: Grip, heading: Vec2, color: Color) {
    // Angles from the heading, with the thumb's side negative, and lengths.
    let fingers: &[(f32, f32)] = match grip {
        Grip::Open => &[(-84.0, 33.0), (-30.0, 43.0), (6.0, 46.0), (42.0, 40.0)],
        Grip::Point => &[(-84.0, 30.0), (-14.0, 54.0), (28.0, 19.0), (66.0, 18.0)],
        Grip::Peace => &[(-30.0, 54.0), (12.0, 54.0), (60.0, 19.0)],
        _ => &[(-85.0, 19.0), (-40.0, 21.0), (0.0, 20.0), (40.0, 21.0)],
    };
    let shape = fingers.iter().fold(Shape::circle(0.0, 0.0, PALM), |shape, &(angle, length)| {
        let along = Vec2::from_angle(angle.to_radians());
        shape + capsule(along * 8.0, FINGER, along * length, FINGER)
    });
    let thumb_up = if heading.x < 0.0 { -1.0 } else { 1.0 };
    let pen = Pen { shade: vec2(0.0, 7.0), width: d.pen.width - 1.0, ..d.pen };
    d.placed(turned(heading.to_angle().to_degrees()) * scaled(1.0, thumb_up), |d| {
        d.with_pen(pen, |d| d.cel(shape, color));
        match grip {
            Grip::Open => {}
            Grip::Point | Grip::Peace => d.stroke("M8 10L18 17", 4.5, pen.ink),
            _ => d.stroke("M12 -7L27 -9M12 7L27 9", 4.5, pen.ink),
        }
    });
}
