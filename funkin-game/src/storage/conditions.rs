//! All that decides an attempt beside its song and the player's keys.

use std::collections::BTreeMap;

use funkin_core::time::Millis;
use funkin_play::Run;
use funkin_stage::SaveData;
use serde::{Deserialize, Serialize};

use super::gameplay::Gameplay;
use super::modifiers::Modifiers;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Conditions {
    pub(crate) seed: u64,
    pub(crate) settings: Gameplay,
    pub(crate) modifiers: Modifiers,
    pub(crate) story: bool,
    pub(crate) botplay: bool,
    pub(crate) no_fail: bool,
    /// The song time, in milliseconds, up to which the song was skipped.
    pub(crate) start: Option<f64>,
    /// The speed that practice put in place of the modifiers'. Run time goes at it too, so it changes no result.
    pub(crate) speed: Option<f32>,
    /// Seconds since 1970, as scripts see it. This and the rest are as they stood when the scene was built.
    pub(crate) clock: i64,
    /// How many attempts went before, and how many of those ended in a death.
    pub(crate) retries: u32,
    pub(crate) deaths: u32,
    /// What the scripts of the song's mods had saved, by those mods' ids.
    pub(crate) saves: BTreeMap<String, SaveData>,
}

impl Conditions {
    pub(crate) fn run(&self) -> Run {
        let mut run = Run::default();
        (run.seed, run.botplay, run.no_fail) = (self.seed, self.botplay, self.no_fail);
        run.start = self.start.map(Millis);
        run.ghost_tapping = self.settings.ghost_tapping;
        run.scoring.clone_from(&self.settings.scoring);
        let outside = &mut run.outside;
        (outside.clock, outside.retries, outside.deaths) = (self.clock, self.retries, self.deaths);
        outside.saves.clone_from(&self.saves);
        run.options.story = self.story;
        self.settings.apply(&mut run.options);
        self.modifiers.apply(&mut run.options);
        run
    }

    /// Whether the player has chosen the same in both.
    pub(crate) fn has_same_options(&self, other: &Self) -> bool {
        let Self { clock, retries, deaths, .. } = *other;
        Self { clock, retries, deaths, saves: other.saves.clone(), ..self.clone() } == *other
    }

    /// The song's speed, 1 being its own.
    pub(crate) fn playback_speed(&self) -> f32 {
        self.speed.unwrap_or(self.modifiers.playback_speed())
    }

    /// Whether the player had help, so that the run sets no best score.
    pub(crate) fn is_assisted(&self) -> bool {
        self.botplay || self.no_fail || self.start.is_some() || self.speed.is_some()
    }
}
