//! Coco: a flamingo diva in a feather boa.

use easel::palette::{BERRY, CREAM, GOLD, INK, TEAL, VIOLET, WHITE};
use easel::{Color, Drawing, Shape, at, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, props};

pub const FEATHERS: Color = Color(0xFF7A8C);

pub const FLAMINGO: Design = Design {
    build: Build {
        legs: 320.0,
        torso: 170.0,
        arms: 170.0,
        head: 1.0,
        face: 200.0,
        spread: [36.0, 26.0, 48.0],
        sleeve: [16.0, 19.0],
        trouser: [13.0, 9.0],
        extremities: 1.05,
        limber: 0.5,
    },
    outfit: Outfit { sleeves: FEATHERS, hands: WHITE, trousers: FEATHERS, shoes: TEAL },
    head,
    torso,
    tail,
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-14.0, -34.0), vec2(42.0, -38.0)],
    radii: vec2(25.0, 30.0),
    lid: VIOLET,
    own: Eyes::Cool,
    lashes: true,
};

fn head(d: &mut Drawing, pose: &Pose) {
    d.tube("M0 -10C60 -70 -40 -100 -16 -170", 38.0, FEATHERS);
    let puffs = [(-52.0, 4.0), (-18.0, 14.0), (20.0, 14.0), (52.0, 2.0)];
    d.cel(puffs.into_iter().fold(Shape::default(), |boa, (x, y)| boa + Shape::circle(x, y, 30.0)), WHITE);
    d.placed(at(0.0, -200.0), |d| face(d, pose));
}

/// The head without its neck, about its middle.
pub fn face(d: &mut Drawing, pose: &Pose) {
    d.placed(at(-30.0, -56.0) * turned(14.0 * (pose.sway - pose.droop)), |d| {
        d.cel(
            "M24 0C34 -50 10 -84 -22 -92Q-24 -62 -12 -42Q-44 -70 -78 -58\
             Q-66 -30 -40 -16Q-68 -22 -88 -2Q-50 24 -10 20Z",
            GOLD,
        );
    });
    d.cel(Shape::ellipse(0.0, -6.0, 78.0, 72.0), FEATHERS);
    pose.face.draw_eyes(d, &EYES);
    let gape = pose.face.gape();
    d.inked("M24 20L110 20L90 44L30 48Z", BERRY.mix(INK, 0.55));
    d.placed(at(24.0, 30.0) * turned(34.0 * gape), |d| {
        d.cel("M0 0C60 -6 104 12 118 52C90 36 50 40 0 26Z", CREAM);
    });
    d.placed(at(24.0, 30.0) * turned(-10.0 * gape), |d| {
        d.cel_with(
            "M4 -30C50 -54 126 -42 140 14\
             C146 38 140 60 128 76C112 28 70 8 -2 6Z",
            CREAM,
            |d| {
                d.fill("M124 -40L92 20L130 90L170 20Z", INK.mix(VIOLET, 0.25));
            },
        );
        d.line(if pose.face.is_glum() { "M0 6Q-16 8 -22 22" } else { "M0 6Q-18 4 -24 -10" });
    });
}

fn torso(d: &mut Drawing) {
    d.cel_with(
        "M-42 -170H44C64 -130 34 -96 36 -66C70 -30 96 20 104 66Q0 100 -104 66\
         C-96 20 -70 -30 -36 -66C-34 -96 -58 -130 -42 -170Z",
        TEAL,
        |d| {
            d.inked(Shape::rect(-70.0, -82.0, 140.0, 24.0), GOLD);
        },
    );
}

fn tail(d: &mut Drawing, pose: &Pose) {
    d.placed(at(-50.0, 0.0) * turned(10.0 * pose.sway), |d| {
        d.cel(
            "M0 -30Q-50 -44 -84 -96Q-104 -60 -80 -30\
             Q-110 -40 -132 -38Q-110 30 -10 30Z",
            FEATHERS,
        );
    });
}
