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

pub fn collapse() -> Take {
    let shock = Pose::REST
        .hip(0.0, -0.45)
        .prop(1.15, -0.4, 40.0)
        .free(-1.15, -0.4, Grip::Open)
        .feet(Foot::moved(-0.3, -0.4, 25.0), Foot::moved(0.3, -0.4, 25.0))
        .face(Eyes::Wide, Mouth::Wail);
    let zapped = (shock.spine(-4.0, -4.0, 1.14).flop(0.0, -0.7).effect(Effect::Zap), 2);
    let rattled = (shock.spine(4.0, 4.0, 1.04).flop(0.0, 0.3).face(Eyes::Squeezed, Mouth::Grimace), 2);
    let teeter = Pose::REST.spine(-9.0, -8.0, 1.02).lead(0.6, 0.44, Grip::Open).free(-0.6, 0.44, Grip::Open);
    let teeter = (teeter.flop(0.6, 1.0).face(Eyes::Dizzy, Mouth::Oh), 12);
    let bump = (SLUMP.spine(0.0, 0.0, 0.76).flop(0.0, -0.4).face(Eyes::Squeezed, Mouth::Wail), 3);
    let fall = [zapped, rattled, zapped, rattled, zapped, rattled, zapped, teeter, bump];
    Take::once([&fall[..], &dazed(), &dazed(), &dazed()].concat())
}

pub fn wait() -> Take {
    let [left, middle, right] = dazed().map(|(pose, _)| pose);
    Take::cycle([(left, 6), (middle, 5), (right, 6)])
}

pub fn recover() -> Take {
    let crouch = SLUMP.spine(0.0, 0.0, 0.76).flop(0.0, -0.4).face(Eyes::Squeezed, Mouth::Wail);
    let leap = TRIUMPH
        .hip(0.0, -0.8)
        .spine(0.0, -4.0, 1.14)
        .feet(Foot::moved(0.0, -0.6, 35.0), Foot::moved(0.0, -0.7, 35.0))
        .flop(0.0, 1.0);
    Take::once([(crouch, 2), (leap, 4), (TRIUMPH.effect(Effect::Sparkle(1.0)), 1)])
}
