//! The acting: which poses follow which, and for how long, at 24 frames a second.

pub mod defeat;
pub mod pillow_fight;
pub mod pranks;
pub mod seated;
pub mod singing;
pub mod sparing;
pub mod standing;

use crate::rig::Pose;

/// A pose that arrives a few pixels too far: a snap for which the sheet stores nothing.
pub fn snap(pose: Pose, x: f32, y: f32) -> Take {
    Take::once([(pose.nudge(x, y), 2), (pose, 1)])
}

/// A run of poses, each with its number of frames.
#[derive(Clone, Debug)]
pub struct Take {
    keys: Vec<(Pose, usize)>,
    cyclic: bool,
}

impl Take {
    /// Plays through and holds the last pose.
    pub fn once(keys: impl Into<Vec<(Pose, usize)>>) -> Self {
        Self { keys: keys.into(), cyclic: false }
    }

    /// Repeats for as long as it is asked to.
    pub fn cycle(keys: impl Into<Vec<(Pose, usize)>>) -> Self {
        Self { keys: keys.into(), cyclic: true }
    }

    /// The pose on each frame, without end.
    pub fn frames(&self) -> impl Iterator<Item = Pose> {
        let frames: Vec<_> = self.keys.iter().flat_map(|&(pose, count)| vec![pose; count]).collect();
        let (cyclic, last) = (self.cyclic, frames.len() - 1);
        (0..).map(move |frame: usize| frames[if cyclic { frame % frames.len() } else { frame.min(last) }])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_take_holds_its_last_pose_and_a_cycle_starts_over() {
        let keys = [(Pose::REST.thump(1.0), 2), (Pose::REST.thump(2.0), 1)];
        let thumps = |take: Take| take.frames().take(5).map(|pose| pose.thump).collect::<Vec<_>>();
        assert_eq!(thumps(Take::once(keys)), [1.0, 1.0, 2.0, 2.0, 2.0]);
        assert_eq!(thumps(Take::cycle(keys)), [1.0, 1.0, 2.0, 1.0, 1.0]);
    }
}
