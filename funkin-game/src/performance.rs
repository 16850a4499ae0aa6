//! How a song was played, for its results.

use std::sync::Arc;

use funkin_assets::ListedSong;
use funkin_core::model::Grade;
use funkin_core::time::Millis;
use funkin_stage::Scene;

use crate::storage::{Outcome, Profile, Replay};

/// One of the player's notes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub(crate) time: Millis,
    /// The grade and how late it was, unless it was missed.
    pub(crate) hit: Option<(Grade, Millis)>,
}

/// An attempt that is over.
#[derive(Clone)]
pub(crate) struct Performance {
    pub(crate) listed: ListedSong,
    pub(crate) replay: Arc<Replay>,
    /// How many hits had each grade, the best first.
    pub(crate) hits: [u32; 4],
    /// Such as `FC`.
    pub(crate) combo_class: &'static str,
    pub(crate) combo_breaks: u32,
    pub(crate) timings: Arc<[Timing]>,
    pub(crate) hit_window: Millis,
    pub(crate) length: Millis,
    /// It has set a new best score.
    pub(crate) is_best: bool,
}

impl Performance {
    pub(crate) fn new(listed: ListedSong, replay: Replay, scene: &Scene, timings: Vec<Timing>) -> Self {
        Self {
            listed,
            replay: replay.into(),
            hits: Grade::ALL.map(|grade| scene.score.hits(grade)),
            combo_class: scene.score.combo_class(),
            combo_breaks: scene.score.combo_breaks(),
            timings: timings.into(),
            hit_window: scene.notes.rules.hit_window(),
            length: scene.end,
            is_best: false,
        }
    }

    /// Whether the song was cleared without help.
    pub(crate) fn is_ranked(&self) -> bool {
        self.replay.result.outcome == Outcome::Cleared && !self.replay.conditions.is_assisted()
    }

    /// Enters its score, if it is ranked.
    pub(crate) fn submit(&mut self, profile: &mut Profile) {
        self.is_best =
            self.is_ranked() && profile.enter_score(self.replay.category(), &self.replay.result.record);
    }
}
