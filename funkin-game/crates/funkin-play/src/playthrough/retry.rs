//! A retry that keeps the scene, as V-Slice's does.

use std::sync::Arc;

use funkin_core::model::Chart;
use funkin_core::play::NoteField;
use funkin_core::time::{Millis, TICK};
use funkin_stage::Scene;

use super::agenda::Agenda;
use super::game_over::DeathCharacter;
use super::{Input, Phase, Playthrough, Signal};

/// A replay has to play every earlier attempt in its scene again, so a scene is kept for no more
/// ticks than these, which are ten minutes.
const MOST_KEPT_TICKS: u64 = 36_000;

/// An attempt that was given up for a retry in the same scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EarlierAttempt {
    /// How long it lasted, with its game over.
    pub ticks: u64,
    /// Its keys.
    pub inputs: Vec<Input>,
    /// Its signals, each with the number of ticks before it.
    pub signals: Vec<(u64, Signal)>,
}

/// What a retry goes back to.
pub(super) struct Start {
    /// The chart before any script has changed its events.
    chart: Arc<Chart>,
    /// The notes as the plugins have made them ready.
    notes: NoteField,
}

impl Start {
    pub(super) fn new(chart: &Arc<Chart>, scene: &Scene) -> Self {
        Self { chart: chart.clone(), notes: scene.notes.clone() }
    }
}

impl Playthrough {
    /// Whether [`retry`](Self::retry) would keep this scene. If not, a retry is a new playthrough.
    /// It is so in a cutscene, whose script would otherwise go on with it in the next attempt.
    pub fn can_retry(&self) -> bool {
        self.may_keep_scene() && !self.is_held_back()
    }

    fn may_keep_scene(&self) -> bool {
        let kept: u64 = self.earlier.iter().map(|attempt| attempt.ticks).sum();
        self.start.is_some() && kept + self.ticks <= MOST_KEPT_TICKS
    }

    /// Starts the next attempt in this scene, at a run time of 0 and with nothing being heard. Does
    /// nothing unless it [can](Self::can_retry).
    pub fn retry(&mut self) {
        let Some(start) = self.start.as_ref().filter(|_| self.can_retry()) else { return };
        let (chart, notes) = (start.chart.clone(), start.notes.clone());
        let scene = &mut self.scene;
        if let Phase::Dead(game_over) = std::mem::replace(&mut self.phase, Phase::Waiting) {
            game_over.undo(scene);
            scene.outside.deaths += 1;
            self.death_character = DeathCharacter::new(scene);
        }
        scene.outside.retries += 1;
        scene.song.chart = chart;
        scene.rewind(notes);
        self.earlier.push(EarlierAttempt {
            ticks: std::mem::take(&mut self.ticks),
            inputs: std::mem::take(&mut self.inputs),
            signals: std::mem::take(&mut self.signals),
        });
        (self.origin, self.frozen_since, self.cutscene_end) = (None, None, Millis::ZERO);
        (self.is_reset, self.is_skipping, self.has_noted_cutscene) = (false, false, false);
        self.is_restarting = false;
        self.plugins.each(|plugin| plugin.retry(scene));
        self.agenda = Agenda::new(scene.song.chart.clone(), &self.plugins);
    }

    /// The attempts that went before in this scene, for [`Run::earlier`](super::Run::earlier).
    pub fn earlier(&self) -> &[EarlierAttempt] {
        &self.earlier
    }

    /// Plays earlier attempts again, each with its retry, for as long as the scene can be kept.
    pub(super) fn repeat_all(&mut self, attempts: &[EarlierAttempt]) {
        for (count, attempt) in attempts.iter().enumerate() {
            if self.may_keep_scene() && self.earlier.len() == count {
                self.repeat(attempt);
            }
        }
    }

    fn repeat(&mut self, attempt: &EarlierAttempt) {
        self.to_replay = attempt.inputs.iter().copied().collect();
        self.signals_to_replay = attempt.signals.iter().cloned().collect();
        while self.ticks < attempt.ticks && self.may_keep_scene() {
            self.advance_to(self.time() + TICK);
        }
        while let Some(input) = self.to_replay.pop_front() {
            self.take_input(input);
        }
        while let Some((_, signal)) = self.signals_to_replay.pop_front() {
            self.signal(signal);
        }
        self.retry();
    }
}
