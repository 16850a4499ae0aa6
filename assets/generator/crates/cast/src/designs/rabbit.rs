//! Clover: a rabbit whose carrot is not as dangerous as she thinks.

use easel::palette::{CORAL, GOLD, PINK, VIOLET};
use easel::{Color, Drawing, Shape, at, scaled, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, props};

const FUR: Color = Color(0xFFF6F0);

pub const RABBIT: Design = Design {
    build: Build {
        legs: 116.0,
        torso: 112.0,
        arms: 106.0,
        head: 0.96,
        face: 80.0,
        spread: [34.0, 30.0, 44.0],
        sleeve: [17.0, 17.0],
        trouser: [25.0, 17.0],
        extremities: 0.9,
        limber: 1.0,
    },
    outfit: Outfit { sleeves: FUR, hands: FUR, trousers: VIOLET, shoes: CORAL },
    head,
    torso,
    tail: |d, _| d.cel(Shape::circle(-80.0, -20.0, 28.0), FUR),
    prop: props::carrot,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-36.0, -88.0), vec2(50.0, -88.0)],
    radii: vec2(26.0, 31.0),
    lid: PINK,
    own: Eyes::Open,
    lashes: true,
};

fn head(d: &mut Drawing, pose: &Pose) {
    for side in [1.0, -1.0] {
        let angle = side * (12.0 + 24.0 * pose.droop) + 18.0 * pose.sway;
        d.placed(at(side * 40.0, -136.0) * turned(angle), |d| {
            d.cel_with("M-20 10C-50 -60 -36 -140 0 -156C36 -140 50 -60 20 10Z", FUR, |d| {
                d.fill(Shape::ellipse(-2.0, -70.0, 14.0, 54.0), PINK);
            });
        });
    }
    let chin = 6.0 + 16.0 * pose.face.gape();
    d.cel(
        format!(
            "M0 -160C64 -160 96 -120 100 -80C134 -30 80 {chin} 0 {chin}\
         S-134 -30 -100 -80C-96 -120 -64 -160 0 -160Z"
        ),
        FUR,
    );
    pose.face.draw_eyes(d, &EYES);
    d.placed(at(12.0, -40.0) * scaled(0.8, 0.8), |d| pose.face.draw_mouth(d));
    d.fill("M-3 -62H25L11 -46Z", CORAL);
}

fn torso(d: &mut Drawing) {
    d.cel_with(
        "M-36 -116H38C58 -80 72 -30 70 10Q0 28 -70 10\
         C-72 -30 -56 -80 -36 -116Z",
        VIOLET,
        |d| {
            d.inked("M-18 -120V-76H22V-120Z", FUR);
            d.fill(Shape::circle(-28.0, -64.0, 8.0) + Shape::circle(32.0, -64.0, 8.0), GOLD);
        },
    );
}
