//! Lulu, who keeps the beat from the top of the boombox: an axolotl in a raincoat.

use easel::palette::{BLUE, CORAL, GOLD, INK, PINK, WHITE};
use easel::{Color, Drawing, Shape, at, scaled, turned, vec2};

use super::boombox;
use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, props};

const SKIN: Color = Color(0xFFB8D2);
const GILL: Color = Color(0xF5478F);

pub const AXOLOTL: Design = Design {
    build: Build {
        legs: 118.0,
        torso: 122.0,
        arms: 112.0,
        head: 1.0,
        face: 84.0,
        spread: [36.0, 30.0, 44.0],
        sleeve: [18.0, 24.0],
        trouser: [25.0, 17.0],
        extremities: 0.88,
        limber: 1.0,
    },
    outfit: Outfit { sleeves: GOLD, hands: SKIN, trousers: SKIN, shoes: BLUE },
    head,
    torso,
    tail,
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-52.0, -88.0), vec2(66.0, -88.0)],
    radii: vec2(28.0, 32.0),
    lid: PINK,
    own: Eyes::Open,
    lashes: true,
};

/// Draws her seated on the boombox, with the origin on the ground beneath it.
pub fn on_boombox(d: &mut Drawing, pose: &Pose) {
    boombox::seat(d, &AXOLOTL, pose);
}

fn head(d: &mut Drawing, pose: &Pose) {
    let frond = "M-13 10L-15 -22Q-34 -34 -21 -50Q-36 -66 -18 -80Q-20 -106 0 -114Q20 -106 18 -80\
                 Q36 -66 21 -50Q34 -34 15 -22L13 10Z";
    for side in [-1.0, 1.0] {
        for (x, y, angle, size) in
            [(112.0, -58.0, 100.0, 0.8), (104.0, -98.0, 66.0, 0.98), (76.0, -132.0, 32.0, 0.95)]
        {
            let angle = side * (angle + 22.0 * pose.droop) + 15.0 * pose.sway;
            d.placed(at(side * x, y) * turned(angle) * scaled(size, size), |d| {
                d.cel(frond, GILL);
                d.stroke("M0 0V-72", 9.0, SKIN);
            });
        }
    }
    let chin = 8.0 + 14.0 * pose.face.gape();
    let skull = format!(
        "M0 -164C84 -164 130 -116 132 -64C134 -12 70 {chin} 0 {chin}\
             S-134 -12 -132 -64C-130 -116 -84 -164 0 -164Z"
    );
    d.cel_with(skull, SKIN, |d| {
        d.fill(
            Shape::ellipse(-90.0, -44.0, 21.0, 13.0) + Shape::ellipse(98.0, -44.0, 17.0, 12.0),
            CORAL.mix(SKIN, 0.45),
        );
        d.fill(
            Shape::circle(-8.0, -142.0, 8.0)
                + Shape::circle(16.0, -146.0, 6.0)
                + Shape::circle(8.0, -126.0, 5.0),
            GILL.mix(SKIN, 0.5),
        );
    });
    pose.face.draw_eyes(d, &EYES);
    d.placed(at(12.0, -50.0) * scaled(0.9, 0.85), |d| pose.face.draw_mouth(d));
}

fn torso(d: &mut Drawing) {
    d.cel_with(
        "M-38 -126H40C58 -90 72 -40 88 8Q50 30 0 24Q-50 30 -88 8C-72 -40 -56 -90 -38 -126Z",
        GOLD,
        |d| {
            d.stroke("M4 -110V30M-58 -22L-34 -16", 5.0, INK);
            for y in [-64.0, -24.0] {
                d.fill(Shape::circle(24.0, y, 9.0), BLUE);
            }
        },
    );
    d.cel("M4 -116C-6 -84 -52 -84 -54 -124ZM4 -116L56 -124C56 -84 14 -84 4 -116Z", WHITE);
}

fn tail(d: &mut Drawing, pose: &Pose) {
    d.placed(at(-56.0, 0.0) * turned(4.0 + 5.0 * pose.sway), |d| {
        d.cel_with("M0 6C-70 16 -150 0 -176 -84C-130 -100 -96 -62 0 -60Z", GILL, |d| {
            d.fill("M0 -4C-70 0 -124 -20 -152 -68C-110 -52 -70 -38 0 -42Z", SKIN);
        });
    });
}
