//! Takes for the supporting cast, who must make do with a third of the drawings.

use super::singing::{self, Aim};
use super::standing::DIP;
use super::{Take, snap};
use crate::rig::{Eyes, Foot, Grip, Mouth, Pose};

fn snap_towards(aim: Aim, pose: Pose) -> Take {
    match aim {
        Aim::Forward => snap(pose, 9.0, 0.0),
        Aim::Back => snap(pose, -9.0, 0.0),
        Aim::Up => snap(pose, 0.0, -10.0),
        Aim::Down => snap(pose, 0.0, 6.0),
    }
}

pub fn idle() -> Take {
    let rising = DIP.reached(Pose::REST, 0.45).flop(0.6, 0.6);
    Take::once([(DIP.flop(-0.4, -0.3), 3), (rising, 3), (Pose::REST, 1)])
}

pub fn sing(aim: Aim) -> Take {
    snap_towards(aim, aim.pose())
}

pub fn miss(aim: Aim) -> Take {
    snap_towards(aim, singing::fluffed(aim))
}

/// Eight frames on one foot, then eight on the other.
pub fn hop() -> Take {
    let step = |side: f32| {
        let lifted = Foot::moved(side * 0.1, -0.3, -20.0);
        let (back, front) = if side > 0.0 { (lifted, Foot::FLAT) } else { (Foot::FLAT, lifted) };
        let land = DIP.hip(side * 0.16, 0.22).spine(side * 8.0, side * 5.0, 0.92).flop(-side * 0.6, 0.8);
        let spring = Pose::REST.hip(side * 0.2, -0.04).spine(side * 5.0, side * 4.0, 1.04).feet(back, front);
        [(land.face(Eyes::Happy, Mouth::Ee), 3), (spring.flop(side * 0.6, -0.4), 5)]
    };
    Take::once([step(-1.0), step(1.0)].concat())
}

pub fn grumble() -> Take {
    let slouch = DIP.free(-0.8, 0.3, Grip::Fist).flop(0.0, 1.0).face(Eyes::Cool, Mouth::Wail);
    snap(slouch, 0.0, 6.0)
}

pub fn applaud() -> Take {
    snap(
        Pose::REST.spine(-7.0, -6.0, 1.02).free(-0.9, -0.3, Grip::Point).face(Eyes::Happy, Mouth::Ee),
        0.0,
        -8.0,
    )
}
