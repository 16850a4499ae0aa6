//! Cartoon marks around a figure.

use std::f32::consts::TAU;

use easel::palette::{CORAL, CREAM, GOLD, LIME, PINK, SKY};
use easel::{Affine2, Drawing, Pen, Shape, Vec2, at, scaled, turned, vec2};

/// Most carry their progress, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    None,
    /// A sour note: sweat flies, and the whole figure turns blue.
    Fluffed(f32),
    Sweat(f32),
    /// Stars leap from the free hand.
    Sparkle(f32),
    /// Stars circle the head.
    Dazed(f32),
    /// Lightning bolts all round.
    Zap,
    /// Bursts from the tip of the prop.
    Confetti,
}

/// The points of a posed figure that effects hang on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Anchors {
    pub head: Vec2,
    pub free_hand: Vec2,
    pub prop: Affine2,
}

const DROP: &str = "M0 26C-6 10 -15 2 -15 -8A15 15 0 0 1 15 -8C15 2 6 10 0 26Z";
const BOLT: &str = "M0 0L-22 -46L-2 -44L-12 -92L28 -30L6 -32Z";

impl Effect {
    pub(super) fn draw(self, d: &mut Drawing, Anchors { head, free_hand, prop }: Anchors) {
        let around = |centre: Vec2, angle: f32, distance: f32| {
            at(centre.x, centre.y) * turned(angle) * at(0.0, -distance)
        };
        d.with_pen(Pen { width: d.pen.width - 1.5, ..d.pen }, |d| match self {
            Self::None => {}
            Self::Fluffed(t) | Self::Sweat(t) => {
                for angle in [-78.0, -56.0, 62.0] {
                    d.placed(around(head, angle, 178.0 + 26.0 * t), |d| d.inked(DROP, SKY));
                }
            }
            Self::Sparkle(t) => {
                for (angle, size) in [(-80.0, 20.0), (-28.0, 30.0), (22.0, 17.0)] {
                    let star = Shape::star(Vec2::ZERO, 4, size, size * 0.42);
                    d.placed(around(free_hand, angle, 80.0 + 26.0 * t), |d| d.inked(star, GOLD));
                }
            }
            Self::Dazed(t) => {
                for star in [0.0, 1.0, 2.0] {
                    let orbit = Vec2::from_angle((star + t) * TAU / 3.0);
                    let size = 25.0 + 7.0 * orbit.y;
                    let centre = head + vec2(0.0, -128.0) + orbit * vec2(150.0, 32.0);
                    d.inked(Shape::star(centre, 5, size, size * 0.52), GOLD);
                }
            }
            Self::Confetti => d.placed(prop * at(0.0, -90.0), confetti),
            Self::Zap => {
                for (angle, color) in
                    [(-115.0, GOLD), (-62.0, CREAM), (0.0, GOLD), (62.0, CREAM), (115.0, GOLD)]
                {
                    d.placed(around(head, angle, 200.0) * scaled(1.1, 1.1), |d| d.inked(BOLT, color));
                }
            }
        });
    }
}

fn confetti(d: &mut Drawing) {
    d.inked(Shape::star(vec2(0.0, -62.0), 7, 54.0, 28.0), CREAM);
    for (piece, color) in (0..9u8).zip([CORAL, GOLD, SKY, LIME, PINK].into_iter().cycle()) {
        let (angle, distance) = (9.0 * f32::from(piece) - 36.0, 136.0 + 42.0 * f32::from(piece * 2 % 3));
        let place = turned(angle) * at(0.0, -distance) * turned(5.0 * angle);
        d.placed(place, |d| d.fill(Shape::rect(-13.0, -8.0, 26.0, 16.0), color));
    }
}
