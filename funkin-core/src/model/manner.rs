//! How a character behaves, and the effects that it brings.

use serde::Serialize;

use crate::color::Color;
use crate::time::{Beats, Steps};

/// When a character dances and for how long it sings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Manner {
    /// The time between dances; 0 is never. If absent: 1 when it alternates, else 2.
    pub dance_every: Option<Beats>,
    /// Whether it dances left and right in turn. If absent: when it has both dances.
    pub alternates: Option<bool>,
    /// It dances right on even beats and left on odd ones, whatever it did last.
    pub dances_by_parity: bool,
    /// A dance waits for any other unfinished animation.
    pub finishes_before_dancing: bool,
    /// It dances after an event's animation, even if another is meant to follow that one.
    pub dances_after_performing: bool,
    /// How long a sing pose is held.
    pub sing_time: Steps,
    /// How long a miss pose is held. If absent: until its animation ends.
    pub miss_time: Option<Steps>,
    /// Any press of a note key makes the pose last anew.
    pub press_prolongs_pose: bool,
    /// Every step of a held note starts the pose again.
    pub replays_while_held: bool,
    /// It belongs on the speakers: it steps on from the pose that it sang, and as an opponent it
    /// takes the girlfriend's place.
    pub sits_on_speakers: bool,
}

impl Default for Manner {
    fn default() -> Self {
        Self {
            dance_every: None,
            alternates: None,
            dances_by_parity: false,
            finishes_before_dancing: false,
            dances_after_performing: false,
            sing_time: Steps(4.0),
            miss_time: None,
            press_prolongs_pose: false,
            replays_while_held: false,
            sits_on_speakers: false,
        }
    }
}

/// Fading copies of a character's past frames.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trail {
    /// The number of copies.
    pub length: usize,
    /// Ticks between two samples.
    pub delay: u32,
    /// The opacity of the newest copy.
    pub alpha: f32,
    /// How much fainter each older copy is.
    pub fade: f32,
}

impl Default for Trail {
    fn default() -> Self {
        Self { length: 4, delay: 24, alpha: 0.3, fade: 0.069 }
    }
}

/// Health that an opponent takes with each note.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Drain {
    /// Taken for each note and each step of a hold.
    pub amount: f64,
    /// Nothing is taken at or below this health.
    pub floor: f64,
}

/// The tint of the copies that a character leaves in a cross-fade section.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AfterImage {
    /// One is picked at random. If there are none, the health bar's colour is darkened.
    pub tints: Vec<Color>,
    /// Used instead for alternative poses.
    pub alt_tint: Option<Color>,
}
