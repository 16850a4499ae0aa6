//! The speaker that is also a seat.

use easel::palette::{CORAL, CREAM, GOLD, INK, LIME, NIGHT, SKY, SLATE, STEEL, TEAL};
use easel::{Color, Drawing, Shape, at};

use crate::rig::{Design, Pose};

/// From the ground to the seat.
const HEIGHT: f32 = 300.0;

const CASE: Color = Color(0x6A4FC8);

/// Draws it on the origin, with someone sitting on top.
pub fn seat(d: &mut Drawing, sitter: &Design, pose: &Pose) {
    draw(d, pose.thump);
    d.placed(at(0.0, sitter.build.legs - HEIGHT + 4.0), |d| sitter.draw(d, pose));
}

/// The cones swell with `thump`, from 0 to 1.
fn draw(d: &mut Drawing, thump: f32) {
    d.faded(0.3, |d| d.fill(Shape::ellipse(0.0, -6.0, 356.0, 20.0), INK));
    d.mirrored(|d| d.cel(Shape::rounded(200.0, -30.0, 84.0, 26.0, 10.0), SLATE));
    for (x, color) in [(186.0, CORAL), (234.0, GOLD), (282.0, TEAL)] {
        d.inked(Shape::rounded(x - 18.0, -HEIGHT - 22.0, 36.0, 36.0, 7.0), color);
    }
    d.tube("M-286 -300L-318 -440", 5.0, STEEL);
    d.cel(Shape::circle(-320.0, -448.0, 11.0), CORAL);
    d.cel_with(Shape::rounded(-336.0, -HEIGHT, 672.0, HEIGHT - 24.0, 40.0), CASE, |d| {
        d.inked(Shape::rect(-350.0, -HEIGHT - 10.0, 700.0, 46.0), CASE.light());
    });
    d.inked(Shape::rounded(-88.0, -150.0, 176.0, 100.0, 14.0), NIGHT);
    for (bar, level) in [2.0, 3.0, 1.0, 2.5, 1.5].into_iter().enumerate() {
        let height = 12.0 + level * (6.0 + 14.0 * thump);
        let color = [CORAL, GOLD, LIME, TEAL, SKY][bar];
        d.fill(Shape::rect(-72.0 + 30.0 * bar as f32, -62.0 - height, 24.0, height), color);
    }
    for x in [-214.0, 214.0] {
        d.placed(at(x, -146.0), |d| {
            let disc = |radius: f32| Shape::circle(0.0, 0.0, radius);
            d.inked(disc(96.0 + 7.0 * thump), CREAM);
            d.inked(disc(78.0 + 10.0 * thump), NIGHT);
            d.cel(disc(28.0 + 14.0 * thump), CORAL);
        });
    }
}
