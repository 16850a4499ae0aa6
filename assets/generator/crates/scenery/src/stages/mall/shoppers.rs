//! The two crowds, and the walrus who plays Santa.

use easel::palette::{BERRY, BLUE, CORAL, CREAM, GOLD, INK, SKY, SLATE, TEAL, VIOLET, WHITE, WOOD};
use easel::{Color, Drawing, Picture, Shape, Sheet};

use crate::kit::Species::{Bear, Cat, Duck, Frog, Mouse, Rabbit};
use crate::kit::{Brush, Critter, Haze, Mood, Pose, bop, held, picture, steps};

const AIR: Color = Color(0x4A4488);

pub fn upstairs() -> Vec<Picture> {
    let haze = Haze(AIR, 0.62);
    bop((2247, 307), 13, |d, dip| {
        d.pen = haze.pen(6.0);
        let kinds = [Cat, Bear, Rabbit, Frog, Mouse].into_iter().cycle();
        for (x, species) in steps(80.0, 2200.0, 160.0).zip(kinds) {
            let critter = Critter { species, coat: BLUE, haze };
            d.put(x, 316.0, 0.5, |d| critter.draw(d, Pose { dip, ..Pose::default() }));
        }
    })
}

pub fn downstairs() -> Sheet {
    let mut sheet = Sheet::default();
    let idle = bop((1978, 674), 14, |d, dip| row(d, Pose { dip, ..Pose::default() }));
    sheet.add("Bottom Level Boppers Idle", idle);
    let cheer =
        [1.0, 0.0].map(|dip| picture((1902, 705), |d| row(d, Pose { dip, tilt: 0.0, mood: Mood::Cheering })));
    sheet.add("Bottom Level Boppers HEY!!", held(&cheer, [2, 12]));
    sheet
}

fn row(d: &mut Drawing, pose: Pose) {
    let haze = Haze(AIR, 0.48);
    d.pen = haze.pen(4.0);
    for (x, scale, tilt, species, coat) in [
        (170.0, 0.8, 7.0, Frog, CORAL),
        (390.0, 1.0, -6.0, Rabbit, TEAL),
        (700.0, 1.15, 4.0, Bear, BLUE),
        (1270.0, 0.75, -8.0, Mouse, BERRY),
        (1510.0, 1.05, 6.0, Cat, TEAL),
        (1750.0, 0.85, -7.0, Duck, VIOLET),
    ] {
        let pose = Pose { tilt: tilt * (1.0 + pose.dip / 2.0), ..pose };
        d.put(x, 590.0, scale, |d| Critter { species, coat, haze }.draw(d, pose));
    }
}

pub fn santa() -> Vec<Picture> {
    bop((663, 748), 14, |d, dip| {
        d.pen.width = 6.0;
        d.put(380.0, 734.0, 1.0, |d| walrus(d, dip));
    })
}

fn walrus(d: &mut Drawing, dip: f32) {
    let (suit, hide) = (CORAL.mix(BERRY, 0.5), WOOD.mix(SLATE, 0.25));
    d.cel("M-330-10Q-390-200-270-290L-300-350H-190L-220-290Q-110-200-150-10Z", TEAL.shade());
    d.tube("M-276-292H-214", 10.0, GOLD);
    d.mirrored(|d| d.cel("M20-70H110Q170-50 170 0H20Z", SLATE));
    d.cel_with("M-120-400H120Q230-250 190-60H-190Q-230-250-120-400Z", suit, |d| {
        d.stripe(-200.0, 46.0, INK);
        d.stroke(Shape::rect(-32.0, -204.0, 64.0, 54.0), 14.0, GOLD);
    });
    d.slab([-204.0, -96.0, 408.0, 50.0], 24.0, CREAM);
    d.put(0.0, 20.0 * dip - 450.0, 1.0, |d| {
        d.cel(Shape::ellipse(0.0, 0.0, 140.0, 116.0), hide);
        d.cel("M-112-90Q-70-240 60-220Q150-200 170-120L110-150L116-90Z", suit);
        d.cel(Shape::circle(172.0, -110.0, 26.0), CREAM);
        d.slab([-134.0, -112.0, 268.0, 46.0], 22.0, CREAM);
        d.mirrored(|d| {
            d.cel("M26 60H66Q68 140 44 176Q26 130 26 60Z", WHITE);
            d.inked(Shape::circle(50.0, -24.0, 26.0), WHITE);
            d.cel(Shape::ellipse(46.0, 44.0, 56.0, 38.0), CREAM.mix(hide, 0.3));
            d.cel("M190 130Q200 40 150 20Q110 40 130 140Z", hide);
        });
        for x in [-40.0, 60.0] {
            d.disc([x, -22.0, 8.0], INK);
        }
        d.pill([-24.0, -2.0, 48.0, 30.0], INK);
        d.inked("M-168-70q-26 44 0 44t0-44Z", SKY);
    });
}
