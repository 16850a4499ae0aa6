//! The row of onlookers, and the ghosts that take its place.

use easel::palette::{BLUE, CORAL, INK};
use easel::{Color, Drawing, Pen, Picture, Sheet, at, scaled};

use crate::kit::Species::{Cat, Duck, Frog, Mouse, Rabbit};
use crate::kit::{Brush, Critter, Haze, Mood, Pose, Size, held, picture, steps};

const PIXEL: u32 = 6;
/// Forty-five pixels of the art.
const SPACING: f32 = 270.0;

pub fn fans() -> Sheet {
    let mut sheet = Sheet::default();
    for (prefix, width, mood) in
        [("BG fangirls dissuaded", 451, Mood::Glum), ("BG girls group", 450, Mood::Cheering)]
    {
        let poses = [(-9.0, 1.2), (-5.0, 0.0), (9.0, 1.2), (5.0, 0.0)]
            .map(|(tilt, dip)| pixel_art((width, 96), |d| row(d, Pose { dip, tilt, mood })));
        sheet.add(prefix, held(&poses, [5, 10, 5, 10]));
    }
    sheet
}

/// They rise, flicker and sink again.
pub fn ghosts() -> Vec<Picture> {
    let poses = [0.25, 0.7, 1.0, 0.92].map(|height| {
        pixel_art((453, 90), |d| {
            for x in steps(135.0, 2700.0, SPACING) {
                d.placed(at(x, 520.0) * scaled(1.0, height), ghost);
            }
        })
    });
    let order = [0, 1, 2, 2, 3, 3, 2, 2, 3, 3, 2, 2, 3, 3, 2, 2, 1, 1, 0];
    order.map(|pose| poses[pose].clone()).into()
}

fn pixel_art((width, height): Size, content: impl FnOnce(&mut Drawing)) -> Picture {
    picture((width * PIXEL, height * PIXEL), content).pixelate(PIXEL)
}

fn row(d: &mut Drawing, pose: Pose) {
    let haze = Haze(Color(0x9A86C0), 0.36);
    d.pen = Pen { ink: Color(0x54427E), ..Pen::PIXEL };
    let kinds = [Rabbit, Frog, Cat, Duck, Mouse].into_iter().cycle();
    for (x, species) in steps(135.0, 2700.0, SPACING).zip(kinds) {
        d.put(x, 546.0, 0.8, |d| Critter { species, coat: BLUE, haze }.draw(d, pose));
    }
}

fn ghost(d: &mut Drawing) {
    d.pen = Pen::PIXEL;
    let sheet = "M-96 0V-250a96 100 0 0 1 192 0V0l-32-40-32 40-32-40-32 40-32-40Z";
    d.cel(sheet, Color(0x8A6CC0));
    d.mirrored(|d| {
        d.pill([18.0, -280.0, 44.0, 62.0], INK);
        d.block([30.0, -252.0, 18.0, 18.0], CORAL);
    });
    d.pill([-20.0, -196.0, 40.0, 56.0], INK);
}
