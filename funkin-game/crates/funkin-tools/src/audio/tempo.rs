//! Finding a song's tempo and its first beat.

use funkin_core::time::Millis;

use super::onsets::{self, Onset};
use super::recording::Recording;

/// The tempos that are tried, in twentieths of a beat a minute.
const CANDIDATES: std::ops::RangeInclusive<u32> = 1400..=4400;
/// Onsets are sorted into bins of about this length, and three bins make a beat's neighbourhood.
const BIN: Millis = Millis(8.0);
/// A tempo is halved only if it is then no slower than the first, and always if it is as fast as the second.
const SLOWEST: f64 = 70.0;
const FASTEST: f64 = 196.0;
/// A sound takes a moment to swell, so a beat that is found this near to the start is at the start.
const ATTACK: Millis = Millis(35.0);
const FEWEST_ONSETS: usize = 8;
/// Only the start of a long recording is searched, as a tempo that is a little off drifts away over it.
const SEARCHED: Millis = Millis(120_000.0);

/// A steady beat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    /// Beats a minute. Half or twice as many may suit a chart as well.
    pub bpm: f64,
    /// The time of the beat that is nearest to the sound's start, which may lie just before it.
    pub first_beat: Millis,
}

/// Lays the onsets over one period, and returns the weight at the place where most of it falls, and that place.
fn fold(onsets: &[Onset], period: f64) -> (f32, f64) {
    let count = ((period / BIN.0) as usize).max(3);
    let mut bins = vec![0.0; count];
    for onset in onsets {
        bins[((onset.time.0 / period).fract() * count as f64) as usize % count] += onset.strength;
    }
    let around = |bin: usize| [bins[(bin + count - 1) % count], bins[bin], bins[(bin + 1) % count]];
    let weight = |bin: usize| around(bin).iter().sum::<f32>() + 0.25 * bins[bin];
    let best = (0..count).max_by(|&a, &b| weight(a).total_cmp(&weight(b))).unwrap_or(0);
    let [before, own, after] = around(best);
    let shift = f64::from((after - before) / (before + own + after).max(f32::MIN_POSITIVE));
    (weight(best), (best as f64 + 0.5 + shift) / count as f64 * period)
}

/// The tempo of a recording, if it has a beat. A tempo that changes is not followed.
pub fn find_pulse(recording: &Recording) -> Option<Pulse> {
    let mut onsets = onsets::find(recording, 0.08);
    onsets.retain(|onset| onset.time < SEARCHED);
    if onsets.len() < FEWEST_ONSETS {
        return None;
    }
    // Onsets gather on a true tempo's beats, on its half beats and in its measures. A faster grid always catches
    // more of them, which the leaning towards the usual tempos offsets.
    let score = |bpm: f64| {
        let gathered: f32 = [0.5, 1.0, 2.0, 4.0]
            .iter()
            .map(|beats| fold(&onsets, beats * 60_000.0 / bpm).0 * (*beats as f32).sqrt())
            .sum();
        f64::from(gathered) * (-0.5 * (bpm / 130.0).log2().powi(2)).exp()
    };
    let scored = CANDIDATES.map(|twentieths| f64::from(twentieths) / 20.0).map(|bpm| (bpm, score(bpm)));
    let (found, best) = scored.max_by(|a, b| a.1.total_cmp(&b.1))?;
    let mut bpm = if score(found.round()) > 0.9 * best { found.round() } else { found };
    // If every second beat is all but empty, the beats are twice as long.
    let is_doubled =
        bpm >= 2.0 * SLOWEST && fold(&onsets, 120_000.0 / bpm).0 > 0.85 * fold(&onsets, 60_000.0 / bpm).0;
    if is_doubled || bpm >= FASTEST {
        bpm /= 2.0;
    }
    let period = 60_000.0 / bpm;
    // The off-beats may be the louder ones. Music starts on a beat, so that tells the two apart.
    let (half, phase) = (period / 2.0, fold(&onsets, period).1);
    let beat = phase + ((onsets[0].time.0 - phase) / half).round() * half;
    let first_beat = Millis((beat - (beat / period).round() * period).round());
    Some(Pulse { bpm, first_beat: if first_beat.abs() < ATTACK { Millis::ZERO } else { first_beat } })
}
