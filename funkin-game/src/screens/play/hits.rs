//! How early or late each of the player's notes was, for the results.

use std::sync::{Arc, Mutex, PoisonError};

use funkin_core::Plugin;
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_core::time::Millis;
use funkin_stage::Scene;

use crate::performance::Timing;

/// More could not be told apart in a plot, and no hand plays so many.
const MOST_HITS: usize = 20_000;

/// A plugin whose clones share one list.
#[derive(Clone)]
pub(super) struct HitLog {
    timings: Arc<Mutex<Vec<Timing>>>,
    /// Otherwise the notes that play themselves are those before a practice run's start.
    counts_botplay: bool,
    /// Earlier notes were skipped.
    start: Millis,
}

impl HitLog {
    pub(super) fn new(notes: usize, counts_botplay: bool, start: Millis) -> Self {
        Self {
            timings: Arc::new(Mutex::new(Vec::with_capacity(notes.min(MOST_HITS)))),
            counts_botplay,
            start,
        }
    }

    pub(super) fn take(&self) -> Vec<Timing> {
        std::mem::take(&mut self.timings.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn add(&self, scene: &Scene, timing: Timing) {
        let mut timings = self.timings.lock().unwrap_or_else(PoisonError::into_inner);
        if timings.len() < MOST_HITS
            && timing.time >= self.start
            && (self.counts_botplay || !scene.notes.botplay)
        {
            timings.push(timing);
        }
    }
}

impl Plugin<Scene> for HitLog {
    fn can_retry(&self) -> bool {
        true
    }

    fn retry(&mut self, _: &mut Scene) {
        self.take();
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        if let Some(judgement) = hit.judgement {
            self.add(scene, Timing { time: hit.note.time, hit: Some((judgement.grade, hit.error)) });
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        if matches!(miss.cause, MissCause::Passed | MissCause::Hurt)
            && let Some(note) = miss.note
        {
            self.add(scene, Timing { time: note.time, hit: None });
        }
    }
}
