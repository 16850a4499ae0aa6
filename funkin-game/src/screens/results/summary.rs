//! The figures of one song, or of a whole week.

use funkin_core::time::Millis;

use super::plot::Plot;
use crate::performance::{Performance, Timing};
use crate::storage::Outcome;

pub(super) struct Summary {
    pub(super) name: String,
    pub(super) rank: String,
    pub(super) score: i64,
    /// Nothing if no note was played.
    pub(super) accuracy: Option<f64>,
    pub(super) max_combo: u32,
    pub(super) combo_class: &'static str,
    pub(super) hits: [u32; 4],
    pub(super) misses: u32,
    pub(super) is_best: bool,
    pub(super) plot: Plot,
}

/// From the best to the worst.
const COMBO_CLASSES: [&str; 5] = ["SFC", "GFC", "FC", "SDCB", "Clear"];
/// `SDCB` stands for a single digit of combo breaks.
const MOST_BREAKS_IN_SDCB: u32 = 9;

fn judged(song: &Performance) -> u32 {
    song.hits.iter().sum::<u32>() + song.replay.result.misses
}

impl Summary {
    pub(super) fn of_song(song: &Performance) -> Self {
        let result = &song.replay.result;
        let rank = match (result.outcome, &result.record.rank) {
            (Outcome::Stopped, _) => "Stopped",
            (_, Some(rank)) => rank,
            (_, None) => "Cleared",
        };
        Self {
            rank: rank.to_owned(),
            ..Self::of_songs(&song.replay.song.name, std::slice::from_ref(song), song.is_best)
        }
    }

    pub(super) fn of_songs(name: &str, songs: &[Performance], is_best: bool) -> Self {
        let results = || songs.iter().map(|song| &song.replay.result);
        let notes: u32 = songs.iter().map(judged).sum();
        let accurate =
            |song: &Performance| song.replay.result.record.accuracy.unwrap_or(0.0) * f64::from(judged(song));
        let worst_class =
            COMBO_CLASSES.into_iter().rfind(|class| songs.iter().any(|song| song.combo_class == *class));
        let breaks: u32 = songs.iter().map(|song| song.combo_breaks).sum();

        let (mut timings, mut length, mut window) = (Vec::new(), Millis::ZERO, Millis::ZERO);
        for song in songs {
            timings
                .extend(song.timings.iter().map(|timing| Timing { time: length + timing.time, ..*timing }));
            (length, window) = (length + song.length, window.max(song.hit_window));
        }
        Self {
            name: name.to_owned(),
            rank: "Week clear!".to_owned(),
            score: results().map(|result| result.record.score).fold(0, i64::saturating_add),
            accuracy: (notes > 0).then(|| songs.iter().map(accurate).sum::<f64>() / f64::from(notes)),
            max_combo: results().map(|result| result.max_combo).max().unwrap_or(0),
            combo_class: match worst_class {
                _ if notes == 0 => "–",
                Some(class) if breaks <= MOST_BREAKS_IN_SDCB => class,
                _ => "Clear",
            },
            hits: std::array::from_fn(|grade| songs.iter().map(|song| song.hits[grade]).sum()),
            misses: results().map(|result| result.misses).sum(),
            is_best,
            plot: Plot::new(timings, window, length),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::Library;
    use crate::storage::{self, Replay};

    fn song(hits: u32, misses: u32, combo_class: &'static str) -> Performance {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/storage/samples/replay-1.json");
        let mut replay: Replay = storage::read(&sample).unwrap();
        (replay.result.misses, replay.result.max_combo) = (misses, hits);
        replay.result.record.accuracy = Some(f64::from(hits) / f64::from(hits + misses).max(1.0));
        Performance {
            listed: Library::default().songs()[0].clone(),
            replay: replay.into(),
            hits: [hits, 0, 0, 0],
            combo_class,
            combo_breaks: misses,
            timings: [].into(),
            hit_window: Millis(160.0),
            length: Millis(1000.0),
            is_best: false,
        }
    }

    #[test]
    fn a_week_weighs_its_songs_by_their_notes() {
        let week = Summary::of_songs("", &[song(30, 0, "SFC"), song(5, 5, "SDCB")], false);
        assert_eq!(
            (week.score, week.accuracy, week.max_combo, week.combo_class),
            (700, Some(35.0 / 40.0), 30, "SDCB")
        );
        assert_eq!(
            Summary::of_songs("", &[song(5, 5, "SDCB"), song(5, 5, "SDCB")], false).combo_class,
            "Clear"
        );
    }

    #[test]
    fn a_run_without_a_note_has_no_accuracy_and_no_full_combo() {
        let summary = Summary::of_song(&song(0, 0, "SFC"));
        assert_eq!((summary.accuracy, summary.combo_class), (None, "–"));
    }
}
