//! Lays a melody across the four lanes, low notes to the left.

use super::LANES;
use crate::score::Note;

/// The lanes that best trace one bar. They depend only on its contour and rhythm, so a phrase
/// keeps its pattern wherever it returns, in any key and for either singer.
pub fn assign(bar: &[Note]) -> Vec<u32> {
    let mut pitches: Vec<i32> = bar.iter().map(|note| note.pitch).collect();
    pitches.sort_unstable();
    pitches.dedup();

    // The cheapest path so far that ends in each lane.
    let mut paths: Vec<(f32, Vec<u32>)> = vec![(0.0, Vec::new())];
    for (index, note) in bar.iter().enumerate() {
        let rank = pitches.partition_point(|&pitch| pitch < note.pitch);
        let home = (rank as f32 + 0.5) / pitches.len() as f32 * LANES as f32 - 0.5;
        let ending_in = |lane: u32| {
            cheapest(paths.iter().map(|(cost, path)| {
                let previous = path.last();
                let motion = previous.map_or(0.0, |&from| motion(&bar[index - 1], note, from, lane));
                let stray = (lane as f32 - home).powi(2);
                (cost + motion + stray, [path, &[lane][..]].concat())
            }))
        };
        paths = (0..LANES).map(ending_in).collect();
    }
    cheapest(paths.into_iter()).1
}

fn cheapest(paths: impl Iterator<Item = (f32, Vec<u32>)>) -> (f32, Vec<u32>) {
    paths.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

/// How badly a move between lanes belies the move between two notes.
fn motion(previous: &Note, note: &Note, from: u32, to: u32) -> f32 {
    const SAME_KEY_TOO_FAST: f32 = 1000.0;
    const SAME_KEY_FOR_A_NEW_PITCH: f32 = 12.0;
    const AGAINST_THE_MELODY: f32 = 6.0;
    if from == to && note.step - previous.step == 1 {
        SAME_KEY_TOO_FAST
    } else if to.cmp(&from) == note.pitch.cmp(&previous.pitch) {
        0.0
    } else if from == to {
        SAME_KEY_FOR_A_NEW_PITCH
    } else {
        AGAINST_THE_MELODY
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lanes(pitches: &[i32], spacing: u32) -> Vec<u32> {
        let notes = (0..).zip(pitches);
        let notes = notes.map(|(index, &pitch)| Note::new(index * spacing, spacing, pitch));
        assign(&notes.collect::<Vec<_>>())
    }

    #[test]
    fn lanes_rise_and_fall_with_the_melody() {
        assert_eq!(lanes(&[60, 64, 67, 72, 67, 67, 60], 2), [0, 1, 2, 3, 2, 2, 0]);
    }

    #[test]
    fn a_fast_repeated_note_becomes_a_trill() {
        assert!(lanes(&[60; 4], 1).windows(2).all(|pair| pair[0] != pair[1]));
    }
}
