//! The four notes, sung and fluffed.

use super::Take;
use crate::rig::{Effect, Eyes, Foot, Grip, Mouth, Pose};

/// A note's direction, as the singer feels it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Forward,
    Back,
    Up,
    Down,
}

impl Aim {
    pub fn pose(self) -> Pose {
        match self {
            Self::Forward => Pose::REST
                .hip(0.3, 0.1)
                .spine(20.0, -12.0, 1.0)
                .prop(0.98, 0.12, 2.0)
                .free(-1.12, 0.02, Grip::Open)
                .feet(Foot::rocked(0.0), Foot::FLAT)
                .flop(-0.7, 0.0)
                .face(Eyes::Fierce, Mouth::Ee),
            Self::Back => Pose::REST
                .hip(-0.26, 0.08)
                .spine(-15.0, 0.0, 1.0)
                .prop(0.74, -0.02, -14.0)
                .free(-1.08, -0.16, Grip::Point)
                .feet(Foot::FLAT, Foot::rocked(-26.0))
                .flop(0.5, 0.0)
                .face(Eyes::Cool, Mouth::Oh),
            Self::Up => Pose::REST
                .hip(0.02, -0.2)
                .spine(-4.0, -14.0, 1.09)
                .prop(0.84, -0.24, -22.0)
                .free(-1.1, -0.78, Grip::Peace)
                .feet(Foot::rocked(22.0), Foot::rocked(22.0))
                .flop(0.0, -0.45)
                .face(Eyes::Happy, Mouth::Ah)
                .look(0.4, -1.0),
            Self::Down => Pose::REST
                .hip(0.0, 0.36)
                .spine(9.0, 5.0, 0.85)
                .prop(0.92, 0.34, -16.0)
                .free(-0.86, 0.22, Grip::Fist)
                .flop(0.0, 0.9)
                .face(Eyes::Squeezed, Mouth::Oh)
                .look(0.5, 1.0),
        }
    }

    /// The first drawing of a note: past the pose, with the ears and tail left behind.
    fn overshoot(self) -> Pose {
        let pose = self.pose();
        pose.reached(Pose::REST, 1.25).flop(pose.sway * 2.4, -pose.droop)
    }
}

/// Snaps past the pose, rebounds while the ears catch up, and settles.
pub fn sing(aim: Aim) -> Take {
    let pose = aim.pose();
    let rebound = pose.reached(Pose::REST, 0.94).flop(-pose.sway, pose.droop * 1.5);
    Take::once([(aim.overshoot(), 2), (rebound, 2), (pose, 1)])
}

/// The same lunge gone wrong.
pub fn fluffed(aim: Aim) -> Pose {
    let (eyes, mouth) = match aim {
        Aim::Forward => (Eyes::Wide, Mouth::Grimace),
        Aim::Back => (Eyes::Squeezed, Mouth::Grimace),
        Aim::Up => (Eyes::Wide, Mouth::Wail),
        Aim::Down => (Eyes::Sad, Mouth::Wobble),
    };
    let pose = aim.pose().face(eyes, mouth).free(-0.9, 0.3, Grip::Open);
    pose.reached(Pose::REST, 0.8).flop(0.0, 1.7).effect(Effect::Fluffed(1.0))
}

/// A jolt, and then the ears wilt.
pub fn miss(aim: Aim) -> Take {
    let wilt = fluffed(aim);
    let jolt = wilt.reached(Pose::REST, 1.35).flop(0.0, -0.5).effect(Effect::Fluffed(0.0));
    Take::once([(jolt, 3), (wilt, 1)])
}
