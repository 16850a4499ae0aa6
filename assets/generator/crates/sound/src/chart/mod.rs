//! Charts, made from the same notes that the singers sing.

mod lanes;
pub mod psych;
pub mod vslice;

use std::cmp::Reverse;

use serde_json::Value;

use crate::score::{Note, STEPS_PER_BAR, STEPS_PER_BEAT, Score, Stem};

/// Lanes 0 to 3 are the player's and 4 to 7 the opponent's, in both formats.
const LANES: u32 = 4;
const SHORTEST_HOLD_STEPS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The fewest steps between two of a singer's notes.
    fn gap(self) -> u32 {
        match self {
            Self::Easy => 4,
            Self::Normal => 2,
            Self::Hard => 1,
        }
    }
}

/// A note of the chart.
struct Arrow {
    step: u32,
    lane: u32,
    /// Steps for which it is held, 0 for a tap.
    hold: u32,
}

impl Arrow {
    /// Its time and the length of its hold.
    fn milliseconds(&self, score: &Score) -> [Value; 2] {
        let (start, end) = (score.seconds(self.step), score.seconds(self.step + self.hold));
        [start, end - start].map(milliseconds)
    }
}

/// A time as charts give it, to a hundredth of a millisecond.
fn milliseconds(seconds: f64) -> Value {
    match (seconds * 1e5).round() / 100.0 {
        whole if whole.fract() == 0.0 => Value::from(whole as u64),
        fractional => Value::from(fractional),
    }
}

/// Both sides' arrows, in the order of time.
fn arrows(score: &Score, difficulty: Difficulty) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    for (stem, first_lane) in [(Stem::Player, 0), (Stem::Opponent, LANES)] {
        let singers = score.tracks.iter().filter(|track| track.stem == stem);
        let sung = singers.flat_map(|track| track.notes.iter().copied());
        let notes = thin(sung.collect(), difficulty.gap());
        for bar in notes.chunk_by(|a, b| a.step / STEPS_PER_BAR == b.step / STEPS_PER_BAR) {
            for (note, lane) in bar.iter().zip(lanes::assign(bar)) {
                let is_long = note.length >= SHORTEST_HOLD_STEPS;
                let mut add = |lane, hold| {
                    arrows.push(Arrow { step: note.step, lane: first_lane + lane, hold });
                };
                // A hold ends a step early, to give the finger time to reach the next note.
                add(lane, if is_long { note.length - 1 } else { 0 });
                if note.accented && difficulty == Difficulty::Hard {
                    add(LANES - 1 - lane, 0);
                }
            }
        }
    }
    arrows.sort_by_key(|arrow| (arrow.step, arrow.lane));
    arrows
}

/// Drops the weaker of any two notes that lie closer than `gap` steps.
fn thin(mut notes: Vec<Note>, gap: u32) -> Vec<Note> {
    notes.sort_by_key(|note| (Reverse(weight(note)), note.step));
    let mut kept: Vec<Note> = Vec::new();
    for note in notes {
        if kept.iter().all(|other| other.step.abs_diff(note.step) >= gap) {
            kept.push(note);
        }
    }
    kept.sort_by_key(|note| note.step);
    kept
}

/// How much a note stands out, by its place in the bar and its length.
fn weight(note: &Note) -> u32 {
    let place = match note.step {
        step if step.is_multiple_of(STEPS_PER_BAR) => 8,
        step if step.is_multiple_of(STEPS_PER_BEAT) => 4,
        step if step.is_multiple_of(2) => 2,
        _ => 0,
    };
    place + 2 * note.length.min(SHORTEST_HOLD_STEPS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::piece::tests::songs;

    #[test]
    fn a_run_of_sixteenths_thins_to_its_beats() {
        let run = (0..16).map(|step| Note::new(step, 1, 60)).collect();
        let steps: Vec<u32> = thin(run, 4).iter().map(|note| note.step).collect();
        assert_eq!(steps, [0, 4, 8, 12]);
    }

    #[test]
    fn every_lane_is_free_for_an_eighth_and_each_difficulty_has_more_notes() -> anyhow::Result<()> {
        for (id, score) in songs()? {
            let charts = Difficulty::ALL.map(|difficulty| arrows(&score, difficulty));
            assert!(charts.is_sorted_by(|a, b| a.len() < b.len()), "{id}");
            for chart in charts {
                let mut free_from = [0; 2 * LANES as usize];
                for Arrow { step, lane, hold } in chart {
                    assert!(step >= free_from[lane as usize], "{id}, step {step}");
                    free_from[lane as usize] = step + (hold + 1).max(2);
                }
            }
        }
        Ok(())
    }
}
