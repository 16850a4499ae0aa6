//! Things to hold. Each stands upright about the hand.

use easel::palette::{CORAL, CREAM, GOLD, INK, LIME, ORANGE, PINK, SKY, SLATE, STEEL, VIOLET, WHITE};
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

pub fn popper(d: &mut Drawing) {
    d.cel_with("M-12 40H12L40 -96H-40Z", VIOLET, |d| d.stroke("M-40 -22L40 -46M-40 -62L40 -86", 15.0, GOLD));
    d.inked(Shape::ellipse(0.0, -98.0, 43.0, 14.0), PINK);
}

pub fn carrot(d: &mut Drawing) {
    d.cel("M0 10L-30 62L-8 52L0 72L10 52L30 62Z", LIME);
    d.cel("M-24 -6C-28 -60 -14 -110 0 -142C14 -110 28 -60 24 -6Q0 20 -24 -6Z", ORANGE);
    d.stroke("M-22 -56H-4M18 -84H4", 5.0, INK);
}

pub fn pillow(d: &mut Drawing) {
    let case = "M-26 22L-14 -8C-72 -22 -84 -100 -62 -142L-72 -176L-38 -164\
         Q0 -178 38 -164L72 -176L62 -142C84 -100 72 -22 14 -8L26 22Z";
    d.cel_with(case, WHITE, |d| d.stroke("M-22 -40Q-44 -100 -30 -180M22 -40Q44 -100 30 -180", 16.0, SKY));
}
