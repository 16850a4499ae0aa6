//! A piece of music, read from the notation that `scores/README.md` describes.

mod chord;
mod pitch;
mod reader;
mod section;
mod staff;
mod track;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub use chord::Chord;
pub use reader::read;
pub use track::{Note, Stem, Track};

/// Time is counted in sixteenth notes, and everything is in four-four.
pub const STEPS_PER_BAR: u32 = 16;
pub const STEPS_PER_BEAT: u32 = 4;

#[derive(Default)]
pub struct Score {
    /// What the writers need beyond the music: the title, the cast, the encoding and so on.
    settings: Map<String, Value>,
    pub bars: Vec<Bar>,
    pub tracks: Vec<Track>,
    pub events: Vec<Event>,
}

pub struct Bar {
    pub bpm: f64,
    /// The chords that share the bar equally.
    pub chords: Vec<Chord>,
    pub focus: Focus,
    /// The cutoff in hertz of the filter over the band, at the bar's start and at its end.
    pub cutoff: [f32; 2],
    /// Decibels added to the band.
    pub volume: f32,
}

impl Bar {
    pub fn chord_at(&self, step: u32) -> &Chord {
        &self.chords[(step % STEPS_PER_BAR) as usize * self.chords.len() / STEPS_PER_BAR as usize]
    }

    fn step_seconds(&self) -> f64 {
        60.0 / self.bpm / f64::from(STEPS_PER_BEAT)
    }
}

/// Whom the camera looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Player,
    Opponent,
    Girlfriend,
}

/// A song event in the chart's own dialect.
pub struct Event {
    pub step: u32,
    pub name: String,
    pub value: Value,
}

impl Score {
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let value = self.settings.get(name).cloned().unwrap_or_default();
        serde_json::from_value(value).with_context(|| format!("the setting `{name}`"))
    }

    pub fn steps(&self) -> u32 {
        self.bars.len() as u32 * STEPS_PER_BAR
    }

    /// The time at which a step begins.
    pub fn seconds(&self, step: u32) -> f64 {
        let starts = (0..).step_by(STEPS_PER_BAR as usize);
        let elapsed = self.bars.iter().zip(starts).map(|(bar, start)| {
            f64::from(step.saturating_sub(start).min(STEPS_PER_BAR)) * bar.step_seconds()
        });
        elapsed.sum()
    }

    /// The first step of each bar whose `property` is not that of the bar before, with its value.
    pub fn changes<T: PartialEq + Copy>(&self, property: impl Fn(&Bar) -> T) -> Vec<(u32, T)> {
        let starts = (0..).step_by(STEPS_PER_BAR as usize);
        let mut changes: Vec<_> = starts.zip(self.bars.iter().map(property)).collect();
        changes.dedup_by_key(|change| change.1);
        changes
    }
}
