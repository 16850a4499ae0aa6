//! A shaken can of pop, the confetti popper that answers it, and an onlooker's carrot.

use super::Take;
use super::seated::{HOORAY, SEATED};
use super::snap;
use super::standing::REEL;
use crate::rig::{Effect, Eyes, Foot, Grip, Mouth, Pose};

pub fn shake_can() -> Take {
    let pose = Pose::REST.spine(7.0, 6.0, 0.97).lead(0.8, 0.0, Grip::Can).face(Eyes::Fierce, Mouth::Grin);
    Take::cycle([(pose.nudge(0.0, -5.0), 1), (pose, 1)])
}

const OFF_BALANCE: Pose = Pose::REST.hip(-0.15, 0.0).free(-1.0, -0.1, Grip::Open).prop(0.7, -0.3, -10.0);

pub fn kick() -> Take {
    let pose = OFF_BALANCE.spine(-20.0, 4.0, 1.0).feet(Foot::FLAT, Foot::moved(0.7, -1.1, -70.0));
    snap(pose.face(Eyes::Fierce, Mouth::Ah).look(0.6, -1.0), 0.0, -12.0)
}

pub fn knee() -> Take {
    let pose = OFF_BALANCE.spine(8.0, 0.0, 0.97).feet(Foot::FLAT, Foot::moved(0.05, -0.75, 30.0));
    snap(pose.face(Eyes::Fierce, Mouth::Grin), 14.0, 0.0)
}

pub fn load() -> Take {
    snap(
        Pose::REST
            .hip(0.0, 0.12)
            .prop(0.85, 0.3, 22.0)
            .free(0.7, 0.55, Grip::Fist)
            .face(Eyes::Wink, Mouth::Grin),
        0.0,
        6.0,
    )
}

pub fn pop() -> Take {
    let recoil =
        Pose::REST.hip(-0.2, 0.1).spine(-12.0, -4.0, 1.0).prop(1.0, -0.1, 52.0).free(-0.95, 0.2, Grip::Fist);
    snap(recoil.flop(1.0, 0.0).face(Eyes::Happy, Mouth::Ah).effect(Effect::Confetti), -14.0, 0.0)
}

pub fn bonked() -> Take {
    snap(REEL.effect(Effect::Dazed(0.0)), -14.0, 0.0)
}

/// A shot from a seat, to one `side` (1 or -1), with the popper `angle` degrees from upright.
pub fn salvo(side: f32, angle: f32) -> Take {
    let aim =
        SEATED.spine(-side * 8.0, 0.0, 1.0).flop(side, 0.0).face(Eyes::Fierce, Mouth::Ee).look(side, 0.0);
    let mut pose = aim.effect(Effect::Confetti);
    let hand = if side > 0.0 { &mut pose.lead } else { &mut pose.free };
    (hand.reach.x, hand.reach.y) = (side, angle / 90.0 - 0.8);
    (hand.grip, hand.angle) = (Grip::Prop, side * angle);
    snap(pose, 0.0, 5.0)
}

const MENACE: Pose =
    SEATED.spine(5.0, 7.0, 1.0).prop(1.05, -0.25, 24.0).flop(0.0, 0.5).face(Eyes::Fierce, Mouth::Grin);

pub fn raise_carrot() -> Take {
    Take::once([
        (SEATED.prop(0.8, 0.4, 60.0).face(Eyes::Cool, Mouth::Frown), 8),
        (MENACE.nudge(0.0, -8.0), 2),
        (MENACE, 1),
    ])
}

pub fn brandish_carrot() -> Take {
    snap(MENACE, 0.0, 4.0)
}

pub fn lower_carrot() -> Take {
    Take::once([(MENACE, 2), (SEATED.prop(0.8, 0.4, 60.0).face(Eyes::Cool, Mouth::Frown), 1)])
}

pub fn whoop() -> Take {
    snap(HOORAY, 0.0, -12.0)
}

pub fn swoon() -> Take {
    let clasped = SEATED.spine(7.0, 10.0, 1.0).lead(-0.1, 0.3, Grip::Fist).free(0.1, 0.3, Grip::Fist);
    snap(clasped.flop(0.8, 0.9).face(Eyes::Shut, Mouth::Ee), 0.0, -6.0)
}
