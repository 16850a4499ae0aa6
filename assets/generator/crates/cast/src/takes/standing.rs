//! What a singer does between notes.

use super::Take;
use super::snap;
use crate::rig::{Effect, Eyes, Foot, Grip, Mouth, Pose};

pub const DIP: Pose =
    Pose::REST.hip(0.04, 0.2).spine(6.0, 3.0, 0.92).prop(0.78, 0.3, 8.0).free(-0.5, 0.48, Grip::Fist);

/// Drops on the beat and springs back, with the ears a drawing late.
pub fn idle() -> Take {
    let rest = Pose::REST;
    Take::once([
        (DIP.flop(-0.4, -0.3), 2),
        (DIP.reached(rest, 0.85).flop(0.7, 0.7), 2),
        (DIP.reached(rest, 0.3).flop(0.4, 0.5), 2),
        (DIP.reached(rest, -0.2).flop(-0.3, -0.2), 3),
        (rest, 1),
    ])
}

pub const TRIUMPH: Pose = Pose::REST
    .hip(-0.04, -0.04)
    .spine(4.0, 6.0, 1.03)
    .prop(0.8, 0.42, 24.0)
    .free(-1.15, -0.85, Grip::Peace)
    .feet(Foot::FLAT, Foot::rocked(-22.0))
    .flop(0.3, -0.3)
    .face(Eyes::Wink, Mouth::Ee);

pub fn hey() -> Take {
    let burst = TRIUMPH.spine(7.0, 8.0, 1.12).flop(-0.8, 0.5).effect(Effect::Sparkle(0.0));
    Take::once([(DIP.flop(-0.4, -0.3), 1), (burst, 3), (TRIUMPH.effect(Effect::Sparkle(1.0)), 1)])
}

pub fn scared() -> Take {
    let cower = Pose::REST.prop(0.6, 0.2, -10.0).free(0.3, 0.4, Grip::Fist).face(Eyes::Wide, Mouth::Grimace);
    Take::cycle([
        (cower.hip(-0.05, 0.14).spine(-5.0, 2.0, 0.96).flop(0.2, 1.6).effect(Effect::Sweat(0.0)), 2),
        (cower.hip(0.0, 0.14).spine(-4.0, -1.0, 0.98).flop(-0.2, 1.8).effect(Effect::Sweat(0.6)), 2),
    ])
}

pub const REEL: Pose = Pose::REST
    .hip(-0.3, 0.02)
    .spine(-20.0, -8.0, 1.04)
    .prop(1.0, -0.2, 40.0)
    .free(-1.05, -0.2, Grip::Open)
    .feet(Foot::FLAT, Foot::moved(0.1, -0.25, -35.0))
    .flop(1.6, 0.4)
    .face(Eyes::Squeezed, Mouth::Wail);

pub fn hurt() -> Take {
    let wince =
        REEL.reached(Pose::REST, 0.55).face(Eyes::Squeezed, Mouth::Grimace).feet(Foot::FLAT, Foot::FLAT);
    Take::once([(REEL.effect(Effect::Sweat(0.0)), 3), (wince.flop(-0.4, 1.3), 1)])
}

pub const DUCK: Pose = Pose::REST
    .hip(-0.4, 0.3)
    .spine(-26.0, 12.0, 0.9)
    .prop(0.7, 0.3, 20.0)
    .free(-0.95, 0.3, Grip::Open)
    .feet(Foot::FLAT, Foot::rocked(-30.0))
    .flop(-0.4, 1.0)
    .face(Eyes::Cool, Mouth::Grin);

pub fn dodge() -> Take {
    snap(DUCK, -16.0, 0.0)
}

const COILED: Pose = Pose::REST
    .hip(-0.2, 0.28)
    .spine(-10.0, 14.0, 0.9)
    .prop(-0.9, 0.3, -70.0)
    .free(-0.8, 0.1, Grip::Fist)
    .flop(0.0, 0.8)
    .face(Eyes::Fierce, Mouth::Grin);

pub fn wind_up() -> Take {
    Take::once([(DIP.flop(-0.4, -0.3), 2), (COILED, 1)])
}

pub fn attack() -> Take {
    let lunge = Pose::REST
        .hip(0.5, 0.12)
        .spine(22.0, -16.0, 1.0)
        .prop(1.5, -0.1, 80.0)
        .free(-1.1, 0.1, Grip::Fist)
        .feet(Foot::FLAT, Foot::moved(0.4, 0.0, 0.0))
        .face(Eyes::Fierce, Mouth::Ah);
    snap(lunge.flop(-1.5, 0.0), 24.0, 0.0)
}
