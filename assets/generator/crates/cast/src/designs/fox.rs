//! Pip, the player: a fox cub in a hoodie.

use easel::palette::{BLUE, CORAL, CREAM, GOLD, INK, ORANGE, TEAL, WHITE};
use easel::{Color, Drawing, Shape, at, scaled, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, patch, props};

const FUR: Color = ORANGE;
const EAR_TIP: Color = Color(0x5B2A4A);

pub const FOX: Design = Design {
    build: Build {
        legs: 116.0,
        torso: 96.0,
        arms: 104.0,
        head: 0.92,
        face: 90.0,
        spread: [38.0, 28.0, 58.0],
        sleeve: [20.0, 23.0],
        trouser: [24.0, 17.0],
        extremities: 1.0,
        limber: 0.92,
    },
    outfit: Outfit { sleeves: TEAL, hands: CREAM, trousers: BLUE, shoes: GOLD },
    head,
    torso,
    tail,
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-14.0, -100.0), vec2(66.0, -100.0)],
    radii: vec2(27.0, 33.0),
    lid: Color(0xD9602A),
    own: Eyes::Fierce,
    lashes: false,
};

fn head(d: &mut Drawing, pose: &Pose) {
    ear(d, at(62.0, -140.0) * turned(20.0 + 13.0 * pose.sway + 24.0 * pose.droop) * scaled(-0.9, 0.95));
    ear(d, at(-52.0, -138.0) * turned(-20.0 + 13.0 * pose.sway - 24.0 * pose.droop));
    let chin = 8.0 + 24.0 * pose.face.gape();
    let tuft = 9.0 * pose.sway;
    let skull = format!(
        "M-104 -100C-100 -150 -60 -172 -18 -174L{} -200L12 -178L{} -208Q52 -190 50 -170\
         C88 -160 110 -134 113 -96L140 -80L122 -66L136 -44L108 -38C92 -8 64 {chin} 22 {chin}\
         C-30 {chin} -76 -4 -100 -30L-140 -34L-122 -58L-150 -76Z",
        tuft - 22.0,
        tuft + 18.0,
    );
    d.cel_with(&*skull, FUR, |d| {
        let mask = "M-160 -56C-110 -84 -70 -76 -42 -60\
             C-10 -48 22 -62 40 -78C60 -58 100 -62 150 -82V60H-160Z";
        patch(d, &*skull, mask, CREAM);
        d.fill(Shape::ellipse(-66.0, -46.0, 17.0, 10.0), CORAL.light());
    });
    pose.face.draw_eyes(d, &EYES);
    d.placed(at(30.0, -40.0) * scaled(0.95, 0.95), |d| pose.face.draw_mouth(d));
    d.inked("M30 -66Q44 -72 58 -66Q54 -54 45 -52Q34 -55 30 -66Z", INK);
    d.fill(Shape::ellipse(40.0, -65.0, 5.0, 2.5), WHITE);
}

fn ear(d: &mut Drawing, place: easel::Affine2) {
    d.placed(place, |d| {
        d.cel_with("M-48 14C-56 -40 -34 -90 -6 -120C26 -88 50 -44 46 14Z", FUR, |d| {
            d.fill("M-60 -66L-22 -78L-8 -68L6 -82L50 -72V-130H-60Z", EAR_TIP);
            d.fill("M-26 10C-30 -20 -20 -44 -7 -58C10 -40 22 -18 20 10Z", CREAM);
        });
    });
}

fn torso(d: &mut Drawing) {
    d.cel_with("M-42 -96H44C60 -70 66 -30 62 6Q0 22 -62 6C-66 -30 -58 -70 -42 -96Z", TEAL, |d| {
        d.inked("M-70 -8Q0 8 70 -8V30H-70Z", TEAL.shade());
        d.fill("M18 -70L-12 -36H6L-2 -8L34 -46H15L28 -70Z", GOLD);
    });
    d.cel("M-62 -104H58C66 -78 30 -70 6 -74C-30 -64 -74 -74 -62 -104Z", TEAL);
}

fn tail(d: &mut Drawing, pose: &Pose) {
    let brush = "M10 6C-40 44 -132 30 -152 -44\
         C-160 -78 -152 -112 -164 -146\
         C-124 -138 -84 -114 -72 -76\
                 C-62 -44 -36 -28 10 -28Z";
    d.placed(at(-40.0, 0.0) * turned(10.0 * pose.sway - 9.0 * pose.droop - 6.0), |d| {
        d.cel_with(brush, FUR, |d| {
            patch(
                d,
                brush,
                "M-170 -40L-134 -66L-124 -48L-108 -78\
                 L-90 -66L-70 -110L-170 -170Z",
                CREAM,
            );
        });
    });
}
