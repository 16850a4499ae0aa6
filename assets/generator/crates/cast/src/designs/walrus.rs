//! Captain Tusk: a walrus who runs a tight ship.

use easel::palette::{BLUE, CREAM, GOLD, INK, NIGHT, SLATE, WHITE};
use easel::{Color, Drawing, Shape, at, scaled, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, props};

pub const HIDE: Color = Color(0xC98A5E);

pub const WALRUS: Design = Design {
    build: Build {
        legs: 130.0,
        torso: 200.0,
        arms: 130.0,
        head: 1.0,
        face: 90.0,
        spread: [84.0, 52.0, 72.0],
        sleeve: [31.0, 25.0],
        trouser: [36.0, 25.0],
        extremities: 1.15,
        limber: 0.66,
    },
    outfit: Outfit { sleeves: BLUE, hands: HIDE, trousers: CREAM, shoes: SLATE },
    head,
    torso,
    tail: |_, _| {},
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-6.0, -104.0), vec2(58.0, -104.0)],
    radii: vec2(21.0, 24.0),
    lid: HIDE,
    own: Eyes::Fierce,
    lashes: false,
};

fn head(d: &mut Drawing, pose: &Pose) {
    let chin = 30.0 + 26.0 * pose.face.gape();
    d.cel(
        format!(
            "M0 -176C70 -176 96 -120 104 -50S70 {chin} 10 {chin}\
             S-112 20 -104 -50S-70 -176 0 -176Z"
        ),
        HIDE,
    );
    d.placed(at(34.0, -14.0) * scaled(0.85, 0.9), |d| pose.face.draw_mouth(d));
    d.inked(
        "M-32 -24C-36 20 -26 56 -10 78C-2 44 0 10 0 -24ZM66 -24\
             C68 10 72 44 82 74C96 48 100 14 96 -24Z",
        WHITE,
    );
    pose.face.draw_eyes(d, &EYES);
    d.cel("M34 -74C0 -86 -52 -66 -62 -14Q-10 4 34 -24Q80 4 126 -16C118 -66 70 -86 34 -74Z", CREAM);
    d.fill(Shape::ellipse(36.0, -70.0, 21.0, 14.0), INK);
    d.placed(at(0.0, 14.0 * pose.droop.min(0.0) - 156.0) * turned(5.0 * pose.sway - 7.0), |d| {
        d.cel("M-80 0L-104 -50Q0 -96 108 -54L84 0Z", WHITE);
        d.cel("M-82 -14H84L128 12Q40 14 -82 8Z", NIGHT.mix(BLUE, 0.4));
        d.inked(Shape::circle(30.0, -42.0, 15.0), GOLD);
    });
}

fn torso(d: &mut Drawing) {
    d.cel_with(
        "M-80 -204H82C130 -160 146 -60 120 16Q0 50 -120 16\
         C-146 -60 -128 -160 -80 -204Z",
        BLUE,
        |d| {
            d.line("M30 -200Q46 -80 34 40");
            for (x, y) in [(0.0, -84.0), (76.0, -84.0), (0.0, -30.0), (76.0, -30.0)] {
                d.fill(Shape::circle(x, y, 12.0), GOLD);
            }
        },
    );
}
