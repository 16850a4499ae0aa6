//! The lines of a score.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use super::section::Section;
use super::{Event, STEPS_PER_BAR, Score, Track};

/// Reads a whole score.
pub fn read(text: &str) -> Result<Score> {
    let mut reader = Reader::default();
    for (index, line) in text.lines().map(str::trim).enumerate() {
        if !line.is_empty() && !line.starts_with('#') {
            (reader.line(line)).with_context(|| format!("line {}", index + 1))?;
        }
    }
    reader.close_section()?;
    let mut score = reader.score;
    if let Some(track) = score.tracks.iter().find(|track| track.notes.is_empty()) {
        bail!("`{}` never plays", track.name);
    }
    score.events.sort_by_key(|event| event.step);
    Ok(score)
}

#[derive(Default)]
struct Reader {
    score: Score,
    phrases: HashMap<String, Vec<String>>,
    section: Option<Section>,
    bpm: Option<f64>,
}

impl Reader {
    fn line(&mut self, line: &str) -> Result<()> {
        let (keyword, rest) = split(line, " ")?;
        match keyword {
            "set" => {
                let (name, value) = split(rest, "=")?;
                (self.score.settings).insert(name.to_owned(), serde_json::from_str(value)?);
            }
            "let" => {
                let (name, bars) = split(rest, "=")?;
                self.phrases.insert(name.to_owned(), self.bars(bars)?);
            }
            "tempo" => self.bpm = Some(rest.parse()?),
            "track" => self.score.tracks.push(Track::parse(rest)?),
            "section" => {
                self.close_section()?;
                let (name, length) = split(rest, " ")?;
                let bpm = self.bpm.context("no tempo is set")?;
                self.section = Some(Section::new(name, length.parse()?, bpm));
            }
            "sweep" => {
                let (from, to) = split(rest, " ")?;
                self.section()?.sweep = [from.parse()?, to.parse()?];
            }
            "volume" => self.section()?.volume = rest.parse()?,
            "at" => self.event(rest)?,
            name => {
                let bars = self.bars(rest)?;
                self.section()?.extend(name, bars);
            }
        }
        Ok(())
    }

    /// Reads `bar:step... name = value`.
    fn event(&mut self, text: &str) -> Result<()> {
        let (head, value) = split(text, "=")?;
        let name = head.trim_start_matches(|letter: char| !letter.is_alphabetic());
        for place in head[..head.len() - name.len()].split_whitespace() {
            let (bar, step) = split(place, ":")?;
            let bar: usize = bar.parse()?;
            let length = self.section()?.length;
            ensure!((1..=length).contains(&bar), "the section has no bar {bar}");
            self.score.events.push(Event {
                step: self.score.steps() + (bar as u32 - 1) * STEPS_PER_BAR + step.parse::<u32>()?,
                name: name.to_owned(),
                value: serde_json::from_str(value)?,
            });
        }
        Ok(())
    }

    /// Splits a line at its bar lines, and writes out its phrases and repeats.
    fn bars(&self, text: &str) -> Result<Vec<String>> {
        let mut bars = Vec::new();
        for item in text.split('|').map(str::trim) {
            let (item, times) = split(item, "*").unwrap_or((item, "1"));
            let literal = vec![item.to_owned()];
            let phrase = match item.strip_prefix('$') {
                Some(name) => (self.phrases.get(name)).with_context(|| format!("`{name}` is no phrase"))?,
                None => &literal,
            };
            bars.extend(std::iter::repeat_n(phrase, times.parse()?).flatten().cloned());
        }
        Ok(bars)
    }

    fn section(&mut self) -> Result<&mut Section> {
        self.section.as_mut().context("no section has begun")
    }

    fn close_section(&mut self) -> Result<()> {
        let Some(section) = self.section.take() else {
            return Ok(());
        };
        let place = format!("the section `{}`", section.name);
        section.append_to(&mut self.score).context(place)
    }
}

fn split<'a>(text: &'a str, separator: &str) -> Result<(&'a str, &'a str)> {
    let parts = text.split_once(separator);
    let (head, tail) = parts.with_context(|| format!("`{text}` lacks `{separator}`"))?;
    Ok((head.trim(), tail.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "tempo 120\ntrack lead bell -20\nsection a 2\nchords Am\n";

    #[test]
    fn a_short_line_repeats_and_time_follows_the_tempo() -> Result<()> {
        let tail = "lead A4:4 _ C5:10\ntempo 60\nsection b 1\nchords C\nat 1:4 Hey! = 1";
        let score = read(&format!("{HEAD}{tail}"))?;
        let notes = score.tracks[0].notes.iter();
        let notes: Vec<_> = notes.map(|note| (note.step, note.pitch)).collect();
        assert_eq!(notes, [(0, 69), (6, 72), (16, 69), (22, 72)]);
        assert_eq!(score.seconds(score.events[0].step), 5.0);
        Ok(())
    }

    #[test]
    fn a_bar_of_the_wrong_length_is_named() {
        let error = read(&format!("{HEAD}lead _ | x...")).err();
        assert_eq!(
            error.map(|error| format!("{error:#}")).as_deref(),
            Some("the section `a`: `lead`, bar 2: `x...` has 4 steps")
        );
    }
}
