//! Drafting notes from a voice.

use funkin_core::time::Millis;

use super::onsets;
use super::recording::Recording;
use crate::chart::{ChartDocument, Lane, Note};

/// The pitches that are looked for, in kHz.
const PITCHES: [f64; 2] = [0.07, 1.0];
/// The pitch is measured over this time, after the attack.
const ATTACK: Millis = Millis(20.0);
const MEASURED: Millis = Millis(40.0);
/// A syllable ends where it has fallen to this share of its loudness.
const FADED: f32 = 0.3;
/// A note's lane is its pitch's rank among this many syllables to either side.
const NEIGHBOURS: usize = 8;
/// A syllable is held if it lasts this many steps.
const SHORTEST_HOLD: f64 = 3.0;

/// One sound of a voice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Syllable {
    /// When it begins in its recording.
    pub time: Millis,
    /// How long it sounds.
    pub length: Millis,
    /// Its pitch, in semitones from 440 Hz.
    pub pitch: f32,
}

/// The pitch after a time, by the shortest delay at which the sound is much like itself.
fn pitch(recording: &Recording, time: Millis) -> f32 {
    let count = |time: Millis| (time.0 * recording.rate) as usize;
    let samples = recording.samples.get(count(time + ATTACK)..).unwrap_or_default();
    let [longest, shortest] = PITCHES.map(|pitch| ((recording.rate / pitch) as usize).max(1));
    let difference = |delay: usize| {
        let pairs = samples.iter().zip(samples.iter().skip(delay)).take(count(MEASURED));
        pairs.map(|(early, late)| (early - late).powi(2)).sum::<f32>()
    };
    let differences: Vec<_> = (shortest..=longest).map(difference).collect();
    let least = differences.iter().copied().fold(f32::INFINITY, f32::min);
    let enough = least + 0.1 * differences.iter().sum::<f32>() / differences.len() as f32;
    let is_dip = |pair: &[f32]| pair[0] <= enough && pair[0] <= pair[1];
    let delay = shortest + differences.windows(2).position(is_dip).unwrap_or(0);
    (12.0 * (recording.rate / delay as f64 / 0.44).log2()) as f32
}

/// The syllables of a recording of one voice.
pub fn find_syllables(recording: &Recording) -> Vec<Syllable> {
    let onsets = onsets::find(recording, 0.12);
    let syllable = |(place, onset): (usize, &onsets::Onset)| {
        let limit = onsets.get(place + 1).map_or(recording.length(), |next| next.time);
        let faded = FADED * recording.peak(onset.time, onset.time + MEASURED);
        let mut end = onset.time + ATTACK;
        while end < limit && recording.peak(end, end + ATTACK) > faded {
            end += ATTACK;
        }
        Syllable {
            time: onset.time,
            length: end.min(limit) - onset.time,
            pitch: pitch(recording, onset.time),
        }
    };
    onsets.iter().enumerate().map(syllable).collect()
}

/// Notes for a strumline, on a grid with `division` lines to a whole note. Higher syllables lie further right, and a
/// new pitch takes a new lane. `offset` is the chart's time at the recording's start.
pub fn draft_notes(
    chart: &ChartDocument,
    syllables: &[Syllable],
    offset: Millis,
    (strumline, division): (usize, u32),
) -> Vec<Note> {
    let Some(keys) = chart.strumlines().get(strumline).map(|line| line.keys) else { return Vec::new() };
    let mut notes: Vec<Note> = Vec::new();
    let mut last: Option<(f32, usize)> = None;
    for (place, syllable) in syllables.iter().enumerate() {
        let time = chart.snap(syllable.time + offset, division);
        if time < Millis::ZERO || notes.last().is_some_and(|note| note.time == time) {
            continue;
        }
        let around =
            &syllables[place.saturating_sub(NEIGHBOURS)..(place + NEIGHBOURS + 1).min(syllables.len())];
        let lower = around.iter().filter(|other| other.pitch < syllable.pitch - 0.5).count();
        let ranked = lower * keys / around.len();
        let key = match last {
            Some((pitch, key)) if (pitch - syllable.pitch).abs() < 0.5 => key,
            Some((pitch, key)) if key == ranked => {
                (key + if syllable.pitch > pitch { 1 } else { keys - 1 }) % keys
            }
            _ => ranked,
        };
        last = Some((syllable.pitch, key));
        let mut note = Note::new(time, Lane { strumline, key });
        let step = chart.tempo().at(time).step_length;
        if syllable.length >= step * SHORTEST_HOLD {
            note.length = step * ((syllable.length / step).round() - 1.0);
        }
        notes.push(note);
    }
    notes
}
