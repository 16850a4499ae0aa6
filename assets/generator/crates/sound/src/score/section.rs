//! A run of bars with one tempo, in which each line is repeated to the section's length.

use anyhow::{Context, Result, bail, ensure};

use super::{Bar, Chord, Focus, STEPS_PER_BAR, Score, staff};

const OPEN_FILTER_HZ: f32 = 20_000.0;

pub struct Section {
    pub name: String,
    pub length: usize,
    pub bpm: f64,
    /// The band's filter at the section's start and end, in hertz.
    pub sweep: [f32; 2],
    pub volume: f32,
    /// The bars of `chords`, `camera` and each track that plays.
    lines: Vec<(String, Vec<String>)>,
}

impl Section {
    pub fn new(name: &str, length: usize, bpm: f64) -> Self {
        Self {
            name: name.to_owned(),
            length,
            bpm,
            sweep: [OPEN_FILTER_HZ; 2],
            volume: 0.0,
            lines: Vec::new(),
        }
    }

    /// Adds bars to a line, after those that it already has.
    pub fn extend(&mut self, name: &str, bars: Vec<String>) {
        match self.lines.iter_mut().find(|line| line.0 == name) {
            Some(line) => line.1.extend(bars),
            None => self.lines.push((name.to_owned(), bars)),
        }
    }

    pub fn append_to(mut self, score: &mut Score) -> Result<()> {
        for (name, bars) in &self.lines {
            let count = bars.len();
            ensure!(self.length.is_multiple_of(count), "`{name}` has {count} bars");
        }
        let chords = self.take("chords").context("it has no chords")?;
        let camera = self.take("camera").unwrap_or_else(|| vec!["gf".to_owned()]);
        for index in 0..self.length {
            let symbols = chords[index % chords.len()].split_whitespace();
            let bar = Bar {
                bpm: self.bpm,
                chords: symbols.map(Chord::parse).collect::<Result<_>>()?,
                focus: focus(&camera[index % camera.len()])?,
                cutoff: [index, index + 1].map(|bars| self.cutoff_after(bars)),
                volume: self.volume,
            };
            let start = score.bars.len() as u32 * STEPS_PER_BAR;
            for (name, bars) in &self.lines {
                let track = score.tracks.iter_mut().find(|track| track.name == *name);
                let track = track.with_context(|| format!("`{name}` is no track"))?;
                staff::write(track, &bars[index % bars.len()], &bar, start)
                    .with_context(|| format!("`{name}`, bar {}", index + 1))?;
            }
            score.bars.push(bar);
        }
        Ok(())
    }

    fn take(&mut self, name: &str) -> Option<Vec<String>> {
        let index = self.lines.iter().position(|line| line.0 == name)?;
        Some(self.lines.remove(index).1)
    }

    fn cutoff_after(&self, bars: usize) -> f32 {
        let [from, to] = self.sweep;
        from * (to / from).powf(bars as f32 / self.length as f32)
    }
}

fn focus(word: &str) -> Result<Focus> {
    Ok(match word {
        "player" => Focus::Player,
        "opponent" => Focus::Opponent,
        "gf" => Focus::Girlfriend,
        _ => bail!("the camera cannot look at `{word}`"),
    })
}
