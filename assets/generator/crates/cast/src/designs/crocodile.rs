//! Big Croon, the opponent: a crocodile in a dinner jacket.

use easel::palette::{BERRY, CORAL, CREAM, GOLD, INK, SLATE, WHITE};
use easel::{Color, Drawing, Shape, at, turned, vec2};

use crate::rig::{Build, Design, EyePair, Eyes, Outfit, Pose, patch, props};

pub const SCALES: Color = Color(0x5CC44A);
const BELLY: Color = Color(0xE6F29B);
const JACKET: Color = Color(0xF0484F);

pub const CROCODILE: Design = Design {
    build: Build {
        legs: 240.0,
        torso: 280.0,
        arms: 180.0,
        head: 1.06,
        face: 110.0,
        spread: [84.0, 36.0, 72.0],
        sleeve: [36.0, 27.0],
        trouser: [42.0, 22.0],
        extremities: 1.3,
        limber: 0.52,
    },
    outfit: Outfit { sleeves: JACKET, hands: SCALES, trousers: SLATE, shoes: BERRY },
    head,
    torso,
    tail,
    prop: props::microphone,
};

const EYES: EyePair = EyePair {
    centres: [vec2(-8.0, -146.0), vec2(52.0, -148.0)],
    radii: vec2(27.0, 31.0),
    lid: Color(0x3E9448),
    own: Eyes::Cool,
    lashes: false,
};

fn head(d: &mut Drawing, pose: &Pose) {
    let gape = pose.face.gape();
    let hinged = |angle: f32| at(-40.0, -50.0) * turned(angle) * at(40.0, 50.0);
    let (upper, lower) = (hinged(-13.0 * gape), hinged(17.0 * gape));
    let throat = [
        vec2(-50.0, -60.0),
        upper.transform_point2(vec2(150.0, -60.0)),
        vec2(100.0, -42.0),
        lower.transform_point2(vec2(150.0, -30.0)),
        vec2(-50.0, -20.0),
    ];
    d.inked(Shape::polygon(throat), BERRY.mix(INK, 0.55));
    d.placed(lower, |d| {
        if gape > 0.3 {
            d.inked("M0 -36C30 -62 100 -70 128 -36Z", CORAL);
            d.inked("M140 -36L154 -62L168 -38Z", WHITE);
        }
        let jaw = "M-80 -70C-92 -10 -56 22 10 20C80 18 150 8 180 -12\
             C196 -24 192 -42 176 -42C110 -32 30 -32 -30 -56Z";
        d.cel_with(jaw, SCALES, |d| patch(d, jaw, "M-70 20C-30 -22 90 -4 200 -30V40Z", BELLY));
    });
    d.placed(upper, |d| snout(d, pose));
}

fn snout(d: &mut Drawing, pose: &Pose) {
    for (x, y, color) in [
        (22.0, -48.0, WHITE),
        (62.0, -43.0, WHITE),
        (104.0, -43.0, GOLD),
        (146.0, -46.0, WHITE),
        (184.0, -52.0, WHITE),
    ] {
        d.placed(at(x, y), |d| {
            d.fill("M-15 0L0 27L15 0Z", color);
            d.stroke("M-15 0L0 27L15 0", 5.0, INK);
        });
    }
    let skull = Shape::from(
        "M-82 -50C-96 -96 -80 -140 -40 -146L80 -124\
             C104 -108 134 -106 156 -110C162 -138 204 -138 212 -108\
         C232 -92 230 -58 204 -50C140 -36 40 -34 -16 -54Q-50 -34 -82 -50Z",
    ) + Shape::ellipse(-10.0, -148.0, 38.0, 42.0)
        + Shape::ellipse(52.0, -150.0, 33.0, 40.0);
    d.cel(skull, SCALES);
    // Covers the outline between the jaws, which would otherwise cut the cheek in two.
    d.fill(Shape::ellipse(-50.0, -50.0, 33.0, 27.0), SCALES);
    let corner = if pose.face.is_glum() {
        "M-8 -48Q-34 -56 -50 -34M-58 -42L-42 -26"
    } else {
        "M-8 -48Q-36 -56 -46 -80M-60 -74Q-48 -88 -32 -86"
    };
    d.line(corner);
    d.stroke("M178 -112Q186 -120 194 -110", 8.0, INK);
    d.fill(
        Shape::circle(96.0, -86.0, 7.0) + Shape::circle(120.0, -80.0, 5.0) + Shape::circle(74.0, -76.0, 5.0),
        EYES.lid,
    );
    let lift = 10.0 * pose.droop.min(0.0);
    d.placed(at(-52.0, lift - 160.0) * turned(7.0 * pose.sway - 30.0), |d| {
        d.cel_with("M-46 0L-40 -62Q-18 -72 0 -60Q20 -72 40 -62L46 0Z", CREAM, |d| {
            d.inked(Shape::rect(-60.0, -26.0, 120.0, 40.0), JACKET);
        });
        d.cel("M-74 -10Q0 2 72 -8Q70 14 0 14Q-66 14 -74 -10Z", CREAM);
    });
    pose.face.draw_eyes(d, &EYES);
}

fn torso(d: &mut Drawing) {
    let jacket = "M-50 -292H56C96 -284 116 -266 116 -226\
         C122 -140 104 -60 92 30L30 44L12 6L-12 46L-92 30\
                  C-98 -60 -122 -140 -118 -226C-116 -266 -92 -284 -50 -292Z";
    d.cel_with(jacket, JACKET, |d| {
        d.inked("M-40 -300H62L58 -200L16 -84L-30 -200Z", WHITE);
        d.inked("M-42 -296L-76 -232L-52 -220L-62 -196L16 -78C-10 -150 -30 -220 -42 -296Z", BERRY);
        d.inked("M60 -296L92 -236L74 -222L82 -198L16 -78C44 -150 56 -220 60 -296Z", BERRY);
        d.stroke("M16 -78L12 6M-76 -40L-38 -34M52 -36L84 -42", 6.0, INK);
        d.fill(Shape::circle(13.0, -196.0, 6.0) + Shape::circle(14.0, -164.0, 6.0), INK);
        d.inked(Shape::circle(-4.0, -58.0, 11.0), GOLD);
    });
    d.cel("M12 -240L-30 -264Q-40 -240 -30 -214ZM12 -240L54 -214Q64 -240 54 -264Z", GOLD);
    d.inked(Shape::circle(12.0, -240.0, 12.0), GOLD);
}

fn tail(d: &mut Drawing, pose: &Pose) {
    d.placed(at(-40.0, -10.0) * turned(6.0 * pose.sway - 0.5 * pose.lean + 34.0 * pose.hip.y), |d| {
        for (x, y, angle) in [(-66.0, 30.0, -56.0), (-100.0, 76.0, -44.0), (-142.0, 104.0, -14.0)] {
            d.placed(at(x, y) * turned(angle), |d| d.inked("M-22 10Q-10 -24 2 -32Q16 -16 22 10Z", EYES.lid));
        }
        let tail = "M-24 -30C-76 30 -100 140 -226 84C-210 190 -50 220 40 40Z";
        d.cel_with(tail, SCALES, |d| {
            patch(d, tail, "M-230 90C-170 180 -60 160 10 30L80 60L-60 240L-240 200Z", BELLY)
        });
    });
}
