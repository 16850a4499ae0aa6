//! Game over: a jolt from the microphone, a sit-down, and back on the feet.

use super::Take;
use super::standing::TRIUMPH;
use crate::rig::{Effect, Eyes, Foot, Grip, Mouth, Pose};

const RETRY: &str = "RETRY?";

const SLUMP: Pose = Pose::REST
    .hip(0.0, 0.8)
    .lead(0.1, 0.55, Grip::Fist)
    .free(-0.1, 0.55, Grip::Fist)
    .feet(Foot::moved(-1.05, 0.0, -62.0), Foot::moved(1.05, 0.0, -62.0))
    .face(Eyes::Dizzy, Mouth::Wobble);

/// Sways once around, in three drawings.
fn dazed() -> [(Pose, usize); 3] {
    [(-5.0, 0.0), (1.0, 1.0), (6.0, 2.0)].map(|(lean, step): (f32, f32)| {
        let (sin, cos) = (step * 2.1).sin_cos();
        let pose = SLUMP.spine(lean, lean, 0.96).flop(-lean / 12.0, 1.7).look(cos, sin);
        (pose.effect(Effect::Dazed(step / 3.0)).caption(RETRY), 4)
    })
}

const SHOCK: Pose = Pose::REST
    .hip(0.0, -0.45)
    .prop(1.15, -0.4, 40.0)
    .free(-1.15, -0.4, Grip::Open)
    .feet(Foot::moved(-0.3, -0.4, 25.0), Foot::moved(0.3, -0.4, 25.0))
    .face(Eyes::Wide, Mouth::Wail);
const ZAPPED: Pose = SHOCK.spine(-4.0, -4.0, 1.14).flop(0.0, -0.7).effect(Effect::Zap);
const BUMP: Pose = SLUMP.spine(0.0, 0.0, 0.76).flop(0.0, -0.4).face(Eyes::Squeezed, Mouth::Wail);

pub fn collapse() -> Take {
    let zapped = (ZAPPED, 2);
    let rattled = (SHOCK.spine(4.0, 4.0, 1.04).flop(0.0, 0.3).face(Eyes::Squeezed, Mouth::Grimace), 2);
    let teeter = Pose::REST.spine(-9.0, -8.0, 1.02).lead(0.6, 0.44, Grip::Open).free(-0.6, 0.44, Grip::Open);
    let teeter = (teeter.flop(0.6, 1.0).face(Eyes::Dizzy, Mouth::Oh), 12);
    let fall = [zapped, rattled, zapped, rattled, zapped, rattled, zapped, teeter, (BUMP, 3)];
    Take::once([&fall[..], &dazed(), &dazed(), &dazed()].concat())
}

/// The fall and the wait in three drawings. From frame 16 it repeats every 16.
pub fn brief_collapse() -> Take {
    let [(left, _), _, (right, _)] = dazed();
    let shudder = [(ZAPPED, 2), (ZAPPED.nudge(8.0, -6.0), 2)].repeat(4);
    Take::once([shudder, [(left, 8), (right, 8)].repeat(3)].concat())
}

pub fn wait() -> Take {
    let [left, middle, right] = dazed().map(|(pose, _)| pose);
    Take::cycle([(left, 6), (middle, 5), (right, 6)])
}

pub fn recover() -> Take {
    let leap = TRIUMPH
        .hip(0.0, -0.8)
        .spine(0.0, -4.0, 1.14)
        .feet(Foot::moved(0.0, -0.6, 35.0), Foot::moved(0.0, -0.7, 35.0))
        .flop(0.0, 1.0);
    Take::once([(BUMP, 2), (leap, 4), (TRIUMPH.effect(Effect::Sparkle(1.0)), 1)])
}

pub fn brief_recovery() -> Take {
    Take::once([(TRIUMPH.nudge(0.0, -30.0), 3), (TRIUMPH, 1)])
}
