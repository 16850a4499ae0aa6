//! Every move of the pillow fight.

use super::Take;
use super::snap;
use super::standing::{DUCK, REEL};
use crate::rig::{Effect, Eyes, Foot, Grip, Mouth, Pose};

const GUARD: Pose = Pose::REST
    .hip(0.0, 0.08)
    .spine(6.0, -4.0, 1.0)
    .prop(0.95, 0.42, 24.0)
    .free(-0.7, 0.3, Grip::Fist)
    .face(Eyes::Fierce, Mouth::Grin);
const LUNGE: Pose =
    GUARD.feet(Foot::FLAT, Foot::moved(0.45, 0.0, 0.0)).free(-1.0, 0.1, Grip::Fist).flop(-1.4, 0.0);

/// A move's name, whether it loops, and its take.
pub fn moves() -> Vec<(&'static str, bool, Take)> {
    let high =
        LUNGE.hip(0.5, 0.1).spine(20.0, -14.0, 1.0).prop(1.15, -0.3, 68.0).face(Eyes::Fierce, Mouth::Ah);
    let low =
        LUNGE.hip(0.45, 0.34).spine(22.0, -12.0, 0.9).prop(1.15, 0.2, 92.0).face(Eyes::Fierce, Mouth::Ee);
    let block = GUARD
        .hip(-0.15, 0.2)
        .spine(-8.0, 8.0, 0.94)
        .prop(0.8, 0.1, -10.0)
        .face(Eyes::Squeezed, Mouth::Grimace);
    let winded =
        GUARD.hip(-0.4, 0.2).spine(26.0, 4.0, 0.92).prop(0.5, 0.5, 110.0).face(Eyes::Wide, Mouth::Oh);
    let coiled = GUARD.hip(-0.15, 0.42).spine(12.0, -8.0, 0.84).prop(-0.9, 0.3, -100.0).flop(0.0, 1.0);
    let uppercut = GUARD
        .hip(0.5, -0.5)
        .spine(2.0, -14.0, 1.12)
        .prop(1.05, -0.9, 20.0)
        .feet(Foot::moved(0.4, -0.3, 40.0), Foot::moved(0.5, -0.7, 20.0))
        .flop(-0.5, 1.0)
        .face(Eyes::Fierce, Mouth::Ah);
    let launched = REEL
        .hip(-0.3, -0.7)
        .spine(-36.0, -10.0, 1.08)
        .feet(Foot::moved(0.3, -0.55, 30.0), Foot::moved(0.4, -0.9, -30.0))
        .face(Eyes::Dizzy, Mouth::Wail)
        .effect(Effect::Dazed(0.0));
    let feint = GUARD.hip(0.2, 0.05).spine(10.0, 0.0, 1.0).prop(0.9, -0.3, -8.0).face(Eyes::Wink, Mouth::Ee);
    let taunt = GUARD.spine(-10.0, -6.0, 1.03).free(-1.0, -0.6, Grip::Peace).face(Eyes::Happy, Mouth::Ah);
    let reel = REEL.effect(Effect::Sweat(0.0));

    let bob = GUARD.hip(0.02, 0.2).spine(8.0, -2.0, 0.95).flop(0.4, 0.5);
    let mut moves = vec![
        ("idle", true, Take::cycle([(bob, 3), (GUARD, 4)])),
        ("hitSpin", true, Take::cycle([(reel, 2), (launched.nudge(0.0, 30.0), 2), (winded, 3)])),
    ];
    let snaps = [
        ("punchHigh1", high, 30.0, 0.0),
        ("punchHigh2", high, 44.0, -14.0),
        ("punchLow1", low, 30.0, 0.0),
        ("punchLow2", low, 44.0, 6.0),
        ("block", block, -14.0, 0.0),
        ("cringe", block, 0.0, 6.0),
        ("dodge", DUCK, -26.0, 0.0),
        ("hitHigh", reel, -26.0, 0.0),
        ("hitLow", winded, -26.0, 0.0),
        ("uppercutPrep", coiled, 0.0, 8.0),
        ("uppercut", uppercut, 0.0, -30.0),
        ("uppercutHit", launched, -10.0, -44.0),
        ("fakeout", feint, 20.0, 0.0),
        ("taunt", taunt, 0.0, -10.0),
        ("pissed", bob, 0.0, 6.0),
    ];
    moves.extend(snaps.map(|(name, pose, x, y)| (name, false, snap(pose, x, y))));
    moves
}
