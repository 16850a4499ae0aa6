//! Rascal: a raccoon who never leaves home without a confetti popper.

use easel::palette::{CORAL, CREAM, GOLD, INK, SLATE, STEEL, WHITE};
use easel::{Color, Drawing, Shape, at, scaled, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, patch, props};

const FUR: Color = STEEL;
const MASK: Color = Color(0x6E6CA3);

pub const RACCOON: Design = Design {
    build: Build {
        legs: 132.0,
        torso: 116.0,
        arms: 116.0,
        head: 0.96,
        face: 86.0,
        spread: [42.0, 28.0, 62.0],
        sleeve: [22.0, 21.0],
        trouser: [26.0, 18.0],
        extremities: 1.0,
        limber: 0.88,
    },
    outfit: Outfit { sleeves: GOLD, hands: WHITE, trousers: SLATE, shoes: CORAL },
    head,
    torso,
    tail,
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-16.0, -98.0), vec2(64.0, -98.0)],
    radii: vec2(25.0, 28.0),
    lid: FUR,
    own: Eyes::Cool,
    lashes: false,
};

fn head(d: &mut Drawing, pose: &Pose) {
    for side in [1.0, -1.0] {
        let angle = side * (28.0 + 22.0 * pose.droop) + 12.0 * pose.sway;
        d.placed(at(4.0 + side * 64.0, -138.0) * turned(angle), |d| {
            d.cel_with("M-38 14C-46 -30 -24 -66 0 -74C24 -66 46 -30 38 14Z", FUR, |d| {
                d.fill(Shape::ellipse(0.0, -14.0, 18.0, 34.0), MASK);
            });
        });
    }
    let chin = 6.0 + 24.0 * pose.face.gape();
    let skull = format!(
        "M4 -172C70 -172 104 -140 114 -100L150 -52C110 -20 76 {chin} 20 {chin}\
             S-100 -16 -152 -52L-110 -102C-98 -140 -62 -172 4 -172Z"
    );
    d.cel_with(&*skull, FUR, |d| {
        patch(d, &*skull, "M-160 -70L30 -110L160 -70V60H-160Z", WHITE);
        d.fill(
            "M-128 -70C-90 -140 -20 -140 26 -116C66 -140 110 -130 134 -72\
             C96 -46 60 -56 34 -78C-10 -48 -76 -44 -128 -70Z",
            MASK,
        );
    });
    pose.face.draw_eyes(d, &EYES);
    d.placed(at(28.0, -40.0) * scaled(0.95, 0.95), |d| pose.face.draw_mouth(d));
    d.fill(Shape::ellipse(40.0, -60.0, 18.0, 12.0), INK);
}

fn torso(d: &mut Drawing) {
    d.cel_with("M-46 -120H48C68 -84 72 -36 62 6Q0 20 -62 6C-72 -36 -66 -84 -46 -120Z", GOLD, |d| {
        d.inked("M-12 -130H34L28 30H-6Z", CORAL);
        d.inked("M-52 -124L-34 -82L-10 -104ZM54 -124L52 -84L32 -104Z", CREAM);
    });
}

fn tail(d: &mut Drawing, pose: &Pose) {
    d.placed(at(-40.0, 0.0) * turned(10.0 * pose.sway - 9.0 * pose.droop - 8.0), |d| {
        d.cel_with(
            "M10 8C-60 40 -150 10 -156 -80C-158 -124 -110 -132 -92 -96C-76 -56 -44 -28 10 -28Z",
            FUR,
            |d| {
                d.stroke("M-50 -50L-74 30M-76 -72L-146 -16M-90 -124L-170 -104", 26.0, MASK);
            },
        );
    });
}
