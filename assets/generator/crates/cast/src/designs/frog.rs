//! Fizz: a dart frog in a tracksuit, with a taste for pop.

use easel::palette::{BLUE, CREAM, GOLD, INK, ORANGE, WHITE};
use easel::{Color, Drawing, Shape, at, scaled, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, patch, props};

pub const SKIN: Color = Color(0x3FB4F5);

pub const FROG: Design = Design {
    build: Build {
        legs: 172.0,
        torso: 136.0,
        arms: 136.0,
        head: 1.0,
        face: 80.0,
        spread: [50.0, 30.0, 70.0],
        sleeve: [22.0, 20.0],
        trouser: [27.0, 17.0],
        extremities: 1.12,
        limber: 0.8,
    },
    outfit: Outfit { sleeves: ORANGE, hands: SKIN, trousers: ORANGE, shoes: BLUE },
    head,
    torso,
    tail: |_, _| {},
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-42.0, -132.0), vec2(66.0, -132.0)],
    radii: vec2(32.0, 33.0),
    lid: BLUE,
    own: Eyes::Cool,
    lashes: false,
};

fn head(d: &mut Drawing, pose: &Pose) {
    let chin = 10.0 + 24.0 * pose.face.gape();
    let skull = Shape::from(format!(
        "M6 -134C90 -134 136 -100 136 -54S70 {chin} 6 {chin}S-128 -8 -128 -54S-80 -134 6 -134Z"
    )) + Shape::circle(-44.0, -132.0, 48.0)
        + Shape::circle(66.0, -132.0, 44.0);
    d.cel_with(&skull, SKIN, |d| {
        patch(d, &skull, "M-140 -40Q10 0 150 -46V60H-140Z", CREAM);
        d.fill(Shape::circle(-98.0, -76.0, 12.0) + Shape::circle(-74.0, -66.0, 7.0), BLUE);
    });
    pose.face.draw_eyes(d, &EYES);
    d.stroke("M10 -86V-82M34 -86V-82", 7.0, INK);
    d.placed(at(24.0, -54.0) * scaled(1.7, 1.1), |d| pose.face.draw_mouth(d));
}

fn torso(d: &mut Drawing) {
    d.cel_with(
        "M-52 -140H54C78 -110 72 -40 60 8Q0 22 -60 8\
         C-72 -40 -76 -110 -52 -140Z",
        ORANGE,
        |d| {
            d.inked("M-90 -84L8 -58L90 -84V-58L8 -32L-90 -58Z", WHITE);
            d.line("M8 -140V20");
        },
    );
    d.inked(Shape::star(vec2(8.0, -88.0), 5, 27.0, 14.0), GOLD);
}
