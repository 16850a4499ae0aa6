//! Flit: a bat who is all ears.

use easel::palette::{CREAM, GOLD, INK, ORANGE, PINK, SLATE, VIOLET, WHITE};
use easel::{Color, Drawing, at, scaled, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, props};

const WING: Color = Color(0x5A2F96);

pub const BAT: Design = Design {
    build: Build {
        legs: 130.0,
        torso: 116.0,
        arms: 112.0,
        head: 1.0,
        face: 86.0,
        spread: [38.0, 26.0, 52.0],
        sleeve: [16.0, 17.0],
        trouser: [17.0, 13.0],
        extremities: 1.0,
        limber: 0.9,
    },
    outfit: Outfit { sleeves: ORANGE, hands: VIOLET, trousers: SLATE, shoes: GOLD },
    head,
    torso,
    tail: wings,
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-22.0, -102.0), vec2(56.0, -102.0)],
    radii: vec2(30.0, 34.0),
    lid: WING,
    own: Eyes::Open,
    lashes: false,
};

fn head(d: &mut Drawing, pose: &Pose) {
    for side in [1.0, -1.0] {
        let angle = side * (20.0 + 20.0 * pose.droop) + 11.0 * pose.sway;
        d.placed(at(side * 56.0, -130.0) * turned(angle) * scaled(side, 1.0), |d| {
            d.cel_with("M-44 10C-60 -60 -30 -126 16 -164C60 -110 70 -50 42 20Z", VIOLET, |d| {
                d.fill("M-18 0C-28 -50 -12 -94 12 -122C34 -86 38 -44 20 0Z", PINK);
            });
        });
    }
    let chin = 6.0 + 20.0 * pose.face.gape();
    d.cel(
        format!(
            "M0 -172C70 -172 108 -130 110 -84L130 -58L104 -48\
         C86 -10 50 {chin} 8 {chin}S-84 -10 -102 -48L-130 -58\
         L-110 -84C-108 -130 -70 -172 0 -172Z"
        ),
        VIOLET,
    );
    pose.face.draw_eyes(d, &EYES);
    d.placed(at(22.0, -46.0), |d| {
        pose.face.draw_mouth(d);
        let fangs = if pose.face.gape() > 0.0 {
            "M-26 4L-19 26L-10 4M8 4L16 26L23 3"
        } else {
            "M-26 12L-19 32L-10 16M8 16L16 33L23 12"
        };
        d.fill(fangs, WHITE);
        d.stroke(fangs, 4.0, INK);
    });
    d.inked("M14 -64L24 -76L34 -64Z", PINK);
}

fn torso(d: &mut Drawing) {
    d.cel_with("M-40 -120H42C64 -80 68 -30 56 8Q0 26 -56 8C-68 -30 -62 -80 -40 -120Z", ORANGE, |d| {
        d.stroke("M-70 -72Q0 -56 70 -72M-70 -26Q0 -10 70 -26", 18.0, CREAM);
    });
}

fn wings(d: &mut Drawing, pose: &Pose) {
    d.mirrored(|d| {
        d.placed(at(30.0, -80.0) * turned(16.0 * pose.droop), |d| {
            d.cel(
                "M0 -20C40 -40 80 -80 112 -100C170 -70 196 -10 194 56\
                     Q164 24 134 62Q100 26 70 68Q40 36 0 50Z",
                WING,
            );
        });
    });
}
