//! Poses, in units that fit any build.

use easel::{Vec2, vec2};

use super::{Effect, Eyes, Face, Grip, Mouth};

/// Where a hand is and what it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// From the shoulder, in arm lengths.
    pub reach: Vec2,
    pub grip: Grip,
    /// How far a held prop leans from upright, in degrees.
    pub angle: f32,
}

/// Where a foot is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foot {
    /// From its place in the stance, in leg lengths.
    pub shift: Vec2,
    /// Degrees: positive lifts the heel, negative the toe.
    pub rock: f32,
}

impl Foot {
    pub const FLAT: Self = Self::rocked(0.0);

    pub const fn rocked(rock: f32) -> Self {
        Self::moved(0.0, 0.0, rock)
    }

    pub const fn moved(x: f32, y: f32, rock: f32) -> Self {
        Self { shift: vec2(x, y), rock }
    }
}

/// One drawing's worth of acting. Angles are clockwise degrees, so positive is forwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// From standing, in leg lengths.
    pub hip: Vec2,
    pub lean: f32,
    /// Above 1 is tall and thin, below it short and wide.
    pub stretch: f32,
    /// The head's angle to the body.
    pub tilt: f32,
    /// The hand nearer the other singer, which holds the prop.
    pub lead: Hand,
    pub free: Hand,
    /// Back, then front.
    pub feet: [Foot; 2],
    /// How far ears, tails and gills are flung forwards. About 1 in a dance.
    pub sway: f32,
    /// How far they hang down. Negative perks them up.
    pub droop: f32,
    /// How hard the beat is hitting, for a speaker to show.
    pub thump: f32,
    pub face: Face,
    pub effect: Effect,
    /// Moves the finished drawing, in pixels.
    pub nudge: Vec2,
    /// Words over the head. They are never mirrored.
    pub caption: Option<&'static str>,
}

impl Pose {
    pub const REST: Self = Self {
        hip: Vec2::ZERO,
        lean: 1.0,
        stretch: 1.0,
        tilt: -2.0,
        lead: Hand { reach: vec2(0.74, 0.2), grip: Grip::Prop, angle: -4.0 },
        free: Hand { reach: vec2(-0.4, 0.58), grip: Grip::Fist, angle: 0.0 },
        feet: [Foot::FLAT; 2],
        sway: 0.0,
        droop: 0.0,
        thump: 0.0,
        face: Face::new(Eyes::Own, Mouth::Smirk),
        effect: Effect::None,
        nudge: Vec2::ZERO,
        caption: None,
    };

    pub const fn hip(self, x: f32, y: f32) -> Self {
        Self { hip: vec2(x, y), ..self }
    }

    pub const fn spine(self, lean: f32, tilt: f32, stretch: f32) -> Self {
        Self { lean, tilt, stretch, ..self }
    }

    /// Holds the prop in the lead hand.
    pub const fn prop(self, x: f32, y: f32, angle: f32) -> Self {
        Self { lead: Hand { reach: vec2(x, y), grip: Grip::Prop, angle }, ..self }
    }

    pub const fn lead(self, x: f32, y: f32, grip: Grip) -> Self {
        Self { lead: Hand { reach: vec2(x, y), grip, angle: 0.0 }, ..self }
    }

    pub const fn free(self, x: f32, y: f32, grip: Grip) -> Self {
        Self { free: Hand { reach: vec2(x, y), grip, angle: 0.0 }, ..self }
    }

    pub const fn feet(self, back: Foot, front: Foot) -> Self {
        Self { feet: [back, front], ..self }
    }

    pub const fn flop(self, sway: f32, droop: f32) -> Self {
        Self { sway, droop, ..self }
    }

    pub const fn thump(self, thump: f32) -> Self {
        Self { thump, ..self }
    }

    pub const fn face(self, eyes: Eyes, mouth: Mouth) -> Self {
        Self { face: Face::new(eyes, mouth), ..self }
    }

    pub const fn look(self, x: f32, y: f32) -> Self {
        Self { face: Face { look: vec2(x, y), ..self.face }, ..self }
    }

    pub const fn effect(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    pub const fn nudge(self, x: f32, y: f32) -> Self {
        Self { nudge: vec2(x, y), ..self }
    }

    pub const fn caption(self, words: &'static str) -> Self {
        Self { caption: Some(words), ..self }
    }

    /// This pose, `amount` of the way from `start`. Above 1 it overshoots. What cannot be blended
    /// (the expression, the grips) is this pose's.
    pub fn reached(self, start: Self, amount: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * amount;
        let hand = |from: Hand, to: Hand| Hand {
            reach: from.reach.lerp(to.reach, amount),
            angle: mix(from.angle, to.angle),
            ..to
        };
        Self {
            hip: start.hip.lerp(self.hip, amount),
            lean: mix(start.lean, self.lean),
            stretch: mix(start.stretch, self.stretch),
            tilt: mix(start.tilt, self.tilt),
            lead: hand(start.lead, self.lead),
            free: hand(start.free, self.free),
            face: Face { volume: amount.max(0.7), ..self.face },
            ..self
        }
    }
}
