//! The one who sits on the speaker. Her hips never move.

use super::Take;
use super::singing::Aim;
use crate::rig::{Effect, Eyes, Foot, Grip, Mouth, Pose};

const DANGLING: Foot = Foot::moved(0.0, 0.0, 14.0);
const KICKED: f32 = 0.2;

pub const SEATED: Pose = Pose::REST
    .spine(0.0, 0.0, 1.0)
    .lead(0.62, 0.66, Grip::Fist)
    .free(-0.62, 0.66, Grip::Fist)
    .feet(DANGLING, DANGLING)
    .face(Eyes::Own, Mouth::Smirk)
    .look(0.2, 0.0);

/// The extreme of a sway to one `side`, 1 or -1: that foot kicks, and the other fist pumps.
fn swayed(side: f32) -> Pose {
    let kick = Foot::moved(side * KICKED, -0.12, -14.0);
    let pose = SEATED.spine(side * 9.0, side * 7.0, 1.0).look(side * 0.8, 0.0);
    if side > 0.0 {
        pose.feet(DANGLING, kick).free(-0.84, -0.06, Grip::Fist).lead(0.7, 0.5, Grip::Fist)
    } else {
        pose.feet(kick, DANGLING).lead(0.84, -0.06, Grip::Fist).free(-0.7, 0.5, Grip::Fist)
    }
}

/// One beat of the dance: lands on it, rebounds, and rises towards the next.
fn beat(side: f32) -> [(Pose, usize); 4] {
    let pose = swayed(side);
    let squashed = |pose: Pose, stretch| Pose { stretch, ..pose };
    [
        (squashed(pose, 0.9).flop(-side * 0.6, -0.3).face(Eyes::Happy, Mouth::Ee).thump(1.0), 3),
        (squashed(pose.reached(SEATED, 1.12), 0.96).flop(side, 0.6).face(Eyes::Happy, Mouth::Ee), 3),
        (squashed(pose.reached(SEATED, 0.8), 1.01).flop(side * 0.3, 0.2), 4),
        (squashed(pose.reached(SEATED, 0.2), 1.06).flop(side * 0.6, -0.1), 5),
    ]
}

/// Fifteen frames to the left, then fifteen to the right.
pub fn dance() -> Take {
    Take::once([beat(-1.0), beat(1.0)].concat())
}

/// The same dance in half of the drawings.
pub fn brief_dance() -> Take {
    let half = |side| {
        let [(land, _), _, (rise, _), _] = beat(side);
        [(land, 5), (rise, 10)]
    };
    Take::once([half(-1.0), half(1.0)].concat())
}

pub const HOORAY: Pose = SEATED
    .spine(-2.0, -4.0, 1.04)
    .lead(1.1, -0.62, Grip::Open)
    .free(-1.1, -0.62, Grip::Peace)
    .feet(Foot::moved(-KICKED, -0.14, -16.0), Foot::moved(KICKED, -0.14, -16.0))
    .flop(0.0, -0.7)
    .face(Eyes::Happy, Mouth::Ah);

pub fn cheer() -> Take {
    let burst = HOORAY.spine(0.0, 0.0, 1.13).flop(0.0, 0.3).effect(Effect::Sparkle(0.0));
    Take::once([(burst, 3), (HOORAY.effect(Effect::Sparkle(1.0)), 1)])
}

pub fn sob() -> Take {
    let slump = SEATED.lead(0.3, 0.3, Grip::Fist).free(-0.3, 0.3, Grip::Fist);
    Take::cycle([
        (slump.spine(0.0, 4.0, 0.92).flop(0.0, 1.7).face(Eyes::Crying, Mouth::Wail), 4),
        (slump.spine(0.0, 2.0, 0.96).flop(0.0, 1.4).face(Eyes::Crying, Mouth::Wobble), 3),
    ])
}

pub fn scared() -> Take {
    let rigid =
        SEATED.lead(0.7, -0.1, Grip::Open).free(-0.7, -0.1, Grip::Open).face(Eyes::Wide, Mouth::Grimace);
    Take::cycle([
        (rigid.spine(-1.5, 1.0, 1.05).flop(0.2, -0.9).effect(Effect::Sweat(1.0)), 2),
        (rigid.spine(1.5, -1.0, 1.03).flop(-0.2, -0.7).effect(Effect::Sweat(1.5)), 2),
    ])
}

const BLOWN: Pose = SEATED
    .feet(Foot::moved(-0.26, -0.1, 0.0), Foot::moved(-0.2, 0.0, 30.0))
    .free(-1.0, 0.0, Grip::Open)
    .face(Eyes::Squeezed, Mouth::Ee);

pub fn windswept() -> Take {
    Take::cycle([
        (BLOWN.spine(-11.0, -5.0, 1.0).flop(-2.6, 0.0), 2),
        (BLOWN.spine(-12.0, -7.0, 1.0).flop(-1.9, 0.2), 2),
    ])
}

pub fn becalmed() -> Take {
    let lurch = SEATED.spine(5.0, 5.0, 0.95).flop(1.4, 0.7).face(Eyes::Wide, Mouth::Oh);
    Take::once([(lurch, 5), (beat(-1.0)[3].0, 1)])
}

/// A singer's pose from the waist up.
pub fn sing(aim: Aim) -> Take {
    let pose = aim.pose().hip(0.0, 0.0).feet(DANGLING, DANGLING);
    let snap = pose.reached(SEATED, 1.2).flop(pose.sway * 2.0, -pose.droop);
    Take::once([(snap, 2), (pose, 1)])
}
