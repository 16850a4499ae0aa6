//! Chord symbols and their voicings.

use anyhow::{Result, bail};

use super::pitch;

#[derive(Clone)]
pub struct Chord {
    root: i32,
    /// Semitones above the root, which comes first.
    intervals: &'static [i32],
}

impl Chord {
    pub fn parse(symbol: &str) -> Result<Self> {
        let (root, quality) = pitch::split_class(symbol)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            "9" => &[0, 4, 7, 10, 2],
            "m9" => &[0, 3, 7, 10, 2],
            "maj9" => &[0, 4, 7, 11, 2],
            _ => bail!("`{symbol}` is no chord that scores know"),
        };
        Ok(Self { root, intervals })
    }

    #[cfg(test)]
    pub fn contains(&self, pitch: i32) -> bool {
        self.intervals.contains(&(pitch - self.root).rem_euclid(12))
    }

    /// The chord's pitches from `lowest` up. Keeping every chord in one octave is what makes its
    /// voices move by step to the next chord's.
    pub fn voicing(&self, lowest: i32) -> Vec<i32> {
        // A ninth chord leaves its root to the bass.
        let tones = &self.intervals[self.intervals.len().saturating_sub(4)..];
        let close: Vec<i32> =
            (tones.iter()).map(|interval| lowest + (self.root + interval - lowest).rem_euclid(12)).collect();
        // A semitone grinds, where the same two notes a major seventh apart shimmer.
        let mut open: Vec<i32> =
            (close.iter()).map(|&pitch| pitch + 12 * i32::from(close.contains(&(pitch + 1)))).collect();
        open.sort_unstable();
        open
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voicing_opens_its_semitones() -> Result<()> {
        // From G3: G, C, E and the B above them.
        assert_eq!(Chord::parse("Cmaj7")?.voicing(55), [55, 60, 64, 71]);
        Ok(())
    }
}
