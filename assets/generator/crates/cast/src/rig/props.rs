//! Things to hold. Each stands upright about the hand.

use easel::palette::{CORAL, CREAM, INK, SLATE, STEEL, WHITE};
use easel::{Drawing, Shape};

pub fn microphone(d: &mut Drawing) {
    d.cel("M-13 -36H13L9 42Q0 48 -9 42Z", SLATE);
    d.cel_with(Shape::circle(0.0, -56.0, 25.0), STEEL, |d| {
        d.stroke("M-28 -48Q0 -36 28 -48", 5.0, INK);
        d.fill(Shape::ellipse(-8.0, -66.0, 8.0, 6.0), WHITE);
    });
}

pub fn can(d: &mut Drawing) {
    d.cel_with(Shape::rounded(-27.0, -74.0, 54.0, 96.0, 12.0), CORAL, |d| {
        d.stroke("M-30 -34Q-12 -54 0 -40T30 -46", 11.0, CREAM);
        d.inked(Shape::rect(-40.0, -90.0, 80.0, 27.0), STEEL);
    });
}
