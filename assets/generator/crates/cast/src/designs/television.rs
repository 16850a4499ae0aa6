//! Static: a haunted television in a long coat.

use easel::palette::{CORAL, CREAM, LIME, SLATE, STEEL, WOOD};
use easel::{Color, Drawing, Shape, at, scaled, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Mouth, Outfit, Pose, props};

const COAT: Color = Color(0x7566D6);

pub const TELEVISION: Design = Design {
    build: Build {
        legs: 230.0,
        torso: 180.0,
        arms: 180.0,
        head: 1.0,
        face: 100.0,
        spread: [48.0, 26.0, 56.0],
        sleeve: [21.0, 19.0],
        trouser: [19.0, 14.0],
        extremities: 1.15,
        limber: 0.62,
    },
    outfit: Outfit { sleeves: COAT, hands: CREAM, trousers: SLATE, shoes: CORAL },
    head,
    torso,
    tail,
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-22.0, -122.0), vec2(56.0, -122.0)],
    radii: vec2(26.0, 28.0),
    lid: LIME,
    own: Eyes::Wide,
    lashes: false,
};

fn head(d: &mut Drawing, pose: &Pose) {
    for side in [-1.0, 1.0] {
        d.placed(at(0.0, -196.0) * turned(side * (32.0 + 22.0 * pose.droop) + 12.0 * pose.sway), |d| {
            d.tube("M0 0V-76", 5.0, STEEL);
            d.inked(Shape::circle(0.0, -82.0, 13.0), CORAL);
        });
    }
    d.cel(Shape::rounded(-132.0, -202.0, 264.0, 202.0, 30.0), WOOD);
    d.inked(Shape::rounded(-80.0, -184.0, 194.0, 164.0, 42.0), LIME);
    for y in [-150.0, -104.0] {
        d.inked(Shape::circle(-106.0, y, 13.0), CREAM);
    }
    let mut face = pose.face;
    if face.mouth == Mouth::Smirk {
        face.mouth = Mouth::Grin;
    }
    face.draw_eyes(d, &EYES);
    d.placed(at(22.0, -76.0) * scaled(1.3, 0.82), |d| face.draw_mouth(d));
}

fn torso(d: &mut Drawing) {
    d.cel_with(
        "M-50 -184H52Q72 -170 66 -120L84 70L8 46L-84 70\
         L-66 -120Q-72 -170 -50 -184Z",
        COAT,
        |d| {
            d.inked("M-30 -190H42L8 -84Z", CREAM);
            d.inked("M6 -184L20 -124L8 -84L-6 -124Z", CORAL);
            d.line("M8 -84V50");
        },
    );
}

fn tail(d: &mut Drawing, pose: &Pose) {
    d.placed(at(-50.0, 30.0) * turned(10.0 * pose.sway), |d| {
        d.tube("M0 0C-70 70 -130 40 -124 -30", 7.0, SLATE);
        d.tube("M-136 -60V-90M-112 -60V-90", 5.0, STEEL);
        d.inked(Shape::rounded(-150.0, -68.0, 52.0, 42.0, 12.0), CREAM);
    });
}
