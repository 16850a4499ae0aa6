//! Performs a score.

use std::collections::HashMap;

use crate::dsp::{Clip, blend, dynamics, echo, gain, reverb, samples};
use crate::instrument::Tone;
use crate::score::{Bar, STEPS_PER_BAR, Score, Stem, Track};

/// Vorbis overshoots by about a decibel at the bit rates that the pack can afford.
const CEILING_DB: f32 = -2.5;
/// How long the last notes may ring on.
const TAIL_SECONDS: f64 = 1.0;
const HALL_SECONDS: f64 = 1.5;
/// Voices get a small room: a long tail would blur their rhythm, which is the chart's.
const BOOTH_SECONDS: f64 = 0.5;
/// A dotted eighth.
const ECHO_STEPS: u32 = 3;

/// The band, the player and the opponent, all of one length.
pub fn song(score: &Score) -> [Clip; 3] {
    let mut stems = [Stem::Band, Stem::Player, Stem::Opponent].map(|stem| mix(score, stem));
    stems[1..].iter_mut().for_each(Clip::centre);
    dynamics::limit(&mut stems, CEILING_DB);
    for stem in &mut stems {
        stem.fade_out(TAIL_SECONDS as f32);
    }
    stems
}

/// The band alone, with an end that runs into its start.
pub fn seamless_loop(score: &Score) -> Clip {
    let mut clip = mix(score, Stem::Band);
    clip.wrap(score.seconds(score.steps()));
    // The middle one of three passes has the limiter in the same state at both of its ends.
    let length = clip.frames.len();
    let frames = clip.frames.repeat(3);
    let mut passes = [Clip { frames }];
    dynamics::limit(&mut passes, CEILING_DB);
    clip.frames.copy_from_slice(&passes[0].frames[length..2 * length]);
    clip
}

fn mix(score: &Score, stem: Stem) -> Clip {
    let mut bus = Clip::silence(score.seconds(score.steps()) + TAIL_SECONDS);
    let (mut room, mut repeats) = (bus.clone(), bus.clone());
    let kicks = score.tracks.iter().filter(|track| track.name == "kick");
    let kicks = kicks.flat_map(|track| &track.notes);
    let dip = dynamics::sidechain(kicks.map(|note| score.seconds(note.step)), bus.frames.len());

    for track in score.tracks.iter().filter(|track| track.stem == stem) {
        let mut clip = Clip::silence_like(&bus);
        perform(score, track, &mut clip);
        clip.remove_rumble();
        clip.shape(|index| 1.0 - track.duck * dip[index]);
        dynamics::level(&mut clip, track.level);
        bus.mix(&clip, 1.0);
        room.mix(&clip, track.reverb);
        repeats.mix(&clip, track.echo);
    }

    let is_band = stem == Stem::Band;
    bus.mix(&reverb(&room, if is_band { HALL_SECONDS } else { BOOTH_SECONDS }), 1.0);
    add_echoes(score, &repeats, &mut bus);
    if is_band {
        let cutoffs = automate(score, bus.frames.len(), |bar| bar.cutoff);
        let gains = automate(score, bus.frames.len(), |bar| [gain(bar.volume); 2]);
        bus.shape(|index| gains[index]);
        bus.filter(|filter, sample, index| filter.low(sample, cutoffs[index]));
    }
    bus
}

fn perform(score: &Score, track: &Track, clip: &mut Clip) {
    let mut recordings = HashMap::new();
    let mut previous = None;
    for note in &track.notes {
        let start = score.seconds(note.step);
        let tone = Tone {
            pitch: note.pitch as f32,
            from: previous.filter(|_| note.glides).unwrap_or(note.pitch) as f32,
            seconds: (score.seconds(note.end()) - start) as f32,
            // By the place in the bar, so that a repeated phrase keeps its syllables.
            variant: note.step % STEPS_PER_BAR,
        };
        let key = ([tone.pitch, tone.from, tone.seconds].map(f32::to_bits), tone.variant);
        let sound = recordings.entry(key).or_insert_with(|| (track.instrument)(tone));
        clip.place(sound, start, note.velocity, track.pan + note.pan);
        previous = Some(note.pitch);
    }
}

/// Echoes each stretch of one tempo in time with that tempo.
fn add_echoes(score: &Score, dry: &Clip, bus: &mut Clip) {
    let starts: Vec<u32> = (score.changes(|bar| bar.bpm).iter()).map(|change| change.0).collect();
    for (index, &start) in starts.iter().enumerate() {
        let first = samples(score.seconds(start));
        let end = starts.get(index + 1);
        let end = end.map_or(usize::MAX, |&end| samples(score.seconds(end)));
        let mut stretch = dry.clone();
        stretch.shape(|frame| f32::from((first..end).contains(&frame)));
        let spacing = score.seconds(start + ECHO_STEPS) - score.seconds(start);
        bus.mix(&echo(&stretch, spacing), 1.0);
    }
}

/// A value for each sample from one for each bar's start and end, gliding over any jump.
fn automate(score: &Score, length: usize, ends: impl Fn(&Bar) -> [f32; 2]) -> Vec<f32> {
    const GLIDE: f32 = 0.005;
    let mut values = Vec::with_capacity(length);
    let mut value = score.bars.first().map_or(0.0, |bar| ends(bar)[0]);
    for ([from, to], number) in score.bars.iter().map(ends).zip(1..) {
        let span = samples(score.seconds(number * STEPS_PER_BAR)) - values.len();
        for index in 0..span {
            value = blend(value, blend(from, to, index as f32 / span as f32), GLIDE);
            values.push(value);
        }
    }
    values.resize(length, value);
    values
}
