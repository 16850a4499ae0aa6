//! Duke: the most popular cat in school, his temper, and his ninth life.
//!
//! He is only ever pixel art, so nothing here is finer than six units.

use easel::palette::{BLUE, CORAL, CREAM, GOLD, PINK, SLATE, WHITE};
use easel::{Color, Drawing, at, scaled, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Mouth, Outfit, Pose, capsule, patch, props};

pub const FUR: Color = Color(0xF2C879);
pub const ECTOPLASM: Color = Color(0x8FF5DC);

pub const CAT: Design = Design {
    build: Build {
        legs: 230.0,
        torso: 190.0,
        arms: 170.0,
        head: 1.1,
        face: 86.0,
        spread: [58.0, 30.0, 58.0],
        sleeve: [26.0, 22.0],
        trouser: [31.0, 20.0],
        extremities: 1.2,
        limber: 0.6,
    },
    outfit: Outfit { sleeves: BLUE, hands: WHITE, trousers: SLATE, shoes: CORAL },
    head: |d, pose| head(d, pose, FUR),
    torso,
    tail,
    prop: props::microphone,
};

/// Draws him doing the same thing in a rage.
pub fn furious(d: &mut Drawing, pose: &Pose) {
    let mouth = match pose.face.mouth {
        Mouth::Smirk | Mouth::Ee => Mouth::Grimace,
        _ => Mouth::Wail,
    };
    let flushed = Design { head: |d, pose| head(d, pose, FUR.mix(CORAL, 0.5)), ..CAT };
    flushed.stand(d, &pose.face(Eyes::Fierce, mouth).flop(pose.sway, pose.droop + 1.2));
}

/// Draws his ghost, which floats where his body would be.
pub fn ghost(d: &mut Drawing, pose: &Pose) {
    let drift = pose.hip * 70.0;
    let curl = 26.0 * pose.sway;
    d.placed(
        at(drift.x, drift.y - 330.0) * turned(pose.lean * 0.5) * scaled(1.0 / pose.stretch, pose.stretch),
        |d| {
            d.cel(
                format!(
                    "M-70 -60H70C110 60 70 150 10 190S{} 260 {curl} 280\
             C-110 250 -40 170 -74 100S-96 0 -70 -60Z",
                    curl - 30.0
                ),
                ECTOPLASM,
            );
            for (side, hand) in [(-1.0, pose.free), (1.0, pose.lead)] {
                let paw = vec2(side * 60.0, 0.0) + hand.reach * 90.0;
                d.cel(capsule(vec2(side * 64.0, 0.0), 18.0, paw, 26.0), ECTOPLASM);
            }
            d.placed(at(0.0, -30.0) * turned(pose.tilt) * scaled(1.1, 1.1), |d| ghost_head(d, pose));
        },
    );
}

pub fn ghost_head(d: &mut Drawing, pose: &Pose) {
    let eyes = if pose.face.eyes == Eyes::Own { Eyes::Wide } else { pose.face.eyes };
    head(d, &pose.face(eyes, pose.face.mouth), ECTOPLASM);
}

fn head(d: &mut Drawing, pose: &Pose, fur: Color) {
    for side in [1.0, -1.0] {
        let angle = side * (22.0 + 22.0 * pose.droop) + 12.0 * pose.sway;
        d.placed(at(side * 60.0, -136.0) * turned(angle), |d| {
            d.cel_with("M-44 14L0 -88L44 14Z", fur, |d| d.fill("M-20 4L0 -46L20 4Z", PINK));
        });
    }
    let chin = 8.0 + 22.0 * pose.face.gape();
    let skull = format!(
        "M0 -172C70 -172 108 -130 112 -84L136 -56L108 -42\
             C90 -8 56 {chin} 10 {chin}S-88 -8 -106 -42L-136 -56\
             L-112 -84C-108 -130 -70 -172 0 -172Z"
    );
    d.cel_with(&*skull, fur, |d| {
        patch(d, &*skull, "M-60 40C-70 -60 -10 -70 24 -76C60 -70 110 -60 104 40Z", WHITE);
        d.stroke("M-16 -176V-154M16 -176V-148M48 -176V-154", 14.0, fur.shade());
    });
    let centres = [vec2(-24.0, -100.0), vec2(62.0, -100.0)];
    pose.face.draw_eyes(
        d,
        &EyePair { centres, radii: vec2(30.0, 32.0), lid: fur.shade(), own: Eyes::Cool, lashes: false },
    );
    d.placed(at(24.0, -42.0), |d| pose.face.draw_mouth(d));
    d.fill("M10 -68H44L27 -48Z", CORAL);
}

fn torso(d: &mut Drawing) {
    d.cel_with("M-60 -194H62Q86 -180 80 -130L68 24H-68L-80 -130Q-86 -180 -60 -194Z", BLUE, |d| {
        d.inked("M-36 -200H48L8 -56Z", CREAM);
        d.fill("M-4 -190H18L22 -110L8 -74L-8 -110Z", CORAL);
        d.line("M8 -56V30");
        d.fill("M-60 -116H-32V-94L-46 -82L-60 -94Z", GOLD);
    });
}

fn tail(d: &mut Drawing, pose: &Pose) {
    d.placed(at(-50.0, 0.0) * turned(12.0 * pose.sway), |d| {
        d.tube("M0 0C-110 70 -150 -10 -120 -70S-130 -150 -150 -140", 28.0, FUR);
    });
}
