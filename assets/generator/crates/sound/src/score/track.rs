//! One player's notes and place in the mix.

use anyhow::{Context, Result, bail};

use super::pitch;
use crate::instrument::{self, Instrument};

/// The file in which a track is heard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stem {
    Band,
    Player,
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub step: u32,
    pub length: u32,
    pub pitch: i32,
    pub velocity: f32,
    /// Slides in from the note before.
    pub glides: bool,
    /// Charted as two keys at once on the hardest difficulty.
    pub accented: bool,
    /// Added to the track's pan, to spread a chord.
    pub pan: f32,
}

impl Note {
    pub fn new(step: u32, length: u32, pitch: i32) -> Self {
        Self { step, length, pitch, velocity: 1.0, glides: false, accented: false, pan: 0.0 }
    }

    pub fn end(&self) -> u32 {
        self.step + self.length
    }
}

pub struct Track {
    pub name: String,
    pub instrument: Instrument,
    pub stem: Stem,
    /// The loudness while it plays, in decibels.
    pub level: f32,
    pub pan: f32,
    pub reverb: f32,
    pub echo: f32,
    /// How far it gives way to the track named `kick`, from 0 to 1.
    pub duck: f32,
    /// Semitones between a written note and the one that sounds.
    pub transpose: i32,
    /// The lowest pitch of its chords.
    pub lowest: i32,
    pub notes: Vec<Note>,
}

impl Track {
    /// Reads `name instrument level option=value...`.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let [name, instrument, level, options @ ..] = &words[..] else {
            bail!("a track needs a name, an instrument and a level");
        };
        let mut track = Self {
            name: (*name).to_owned(),
            instrument: instrument::named(instrument)
                .with_context(|| format!("`{instrument}` is no instrument"))?,
            stem: Stem::Band,
            level: level.parse()?,
            pan: 0.0,
            reverb: 0.0,
            echo: 0.0,
            duck: 0.0,
            transpose: 0,
            lowest: pitch::parse("G3")?,
            notes: Vec::new(),
        };
        for option in options {
            match option.split_once('=') {
                Some(("side", "player")) => track.stem = Stem::Player,
                Some(("side", "opponent")) => track.stem = Stem::Opponent,
                Some(("pan", value)) => track.pan = value.parse()?,
                Some(("reverb", value)) => track.reverb = value.parse()?,
                Some(("echo", value)) => track.echo = value.parse()?,
                Some(("duck", value)) => track.duck = value.parse()?,
                Some(("transpose", value)) => track.transpose = value.parse()?,
                Some(("from", value)) => track.lowest = pitch::parse(value)?,
                _ => bail!("`{option}` is no option of a track"),
            }
        }
        Ok(track)
    }
}
