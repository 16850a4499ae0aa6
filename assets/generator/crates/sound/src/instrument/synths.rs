//! Basses, keyboards, horns and leads.

use super::{Tone, vibrato};
use crate::dsp::envelope::{decay, gate};
use crate::dsp::{Filter, Oscillator, generate};

/// The part of its written length for which a detached note sounds.
const DETACHED: f32 = 0.8;

/// Sawtooths tuned slightly apart, which beat against each other like a section of players.
struct Unison<const VOICES: usize> {
    voices: [(Oscillator, f32); VOICES],
}

impl<const VOICES: usize> Unison<VOICES> {
    /// The outermost voices lie `spread` of the frequency off the note.
    fn new(spread: f32) -> Self {
        let voices = std::array::from_fn(|index| {
            let place = 2.0 * index as f32 / (VOICES - 1) as f32 - 1.0;
            let phase = (index * index) as f32 * 0.137;
            (Oscillator::at(phase), 1.0 + spread * place)
        });
        Self { voices }
    }

    fn saw(&mut self, hertz: f32) -> f32 {
        let voices = self.voices.iter_mut();
        let sum: f32 = voices.map(|(voice, ratio)| voice.saw(hertz * *ratio)).sum();
        sum / VOICES as f32
    }
}

pub fn slap_bass(tone: Tone) -> Vec<f32> {
    let [mut string, mut fundamental] = [Oscillator::default(); 2];
    let mut filter = Filter::resonant(2.2);
    let held = tone.seconds * DETACHED;
    generate(held + 0.03, |t| {
        let hertz = tone.hertz(t);
        let cutoff = 300.0 + 3.0 * hertz + 2600.0 * decay(t, 0.05);
        // The ramp's fundamental is an inverted sine: subtracting one reinforces it.
        let wave = filter.low(string.saw(hertz), cutoff) - 0.55 * fundamental.sine(hertz);
        (1.3 * wave * (0.6 + 0.4 * decay(t, 0.15))).tanh() * gate(t, 0.003, held, 0.03)
    })
}

pub fn saw_bass(tone: Tone) -> Vec<f32> {
    let (mut growl, mut fundamental) = (Unison::<2>::new(0.005), Oscillator::default());
    let mut filter = Filter::resonant(1.5);
    let held = tone.seconds * DETACHED;
    generate(held + 0.03, |t| {
        let hertz = tone.hertz(t);
        let top = filter.low(growl.saw(2.0 * hertz), 600.0 + 1800.0 * decay(t, 0.08));
        (1.1 * top + 0.9 * fundamental.sine(hertz)).tanh() * gate(t, 0.004, held, 0.03)
    })
}

pub fn electric_piano(tone: Tone) -> Vec<f32> {
    let [mut bar, mut tine] = [Oscillator::default(); 2];
    let held = tone.seconds * 0.9;
    generate(held + 0.08, |t| {
        let hertz = tone.hertz(t);
        let angle = bar.angle(hertz);
        let bark = (0.7 + 1.6 * decay(t, 0.22)) * angle.sin();
        let ping = 0.12 * tine.sine(7.0 * hertz) * decay(t, 0.05);
        ((angle + bark).sin() + ping) * decay(t, 1.3) * gate(t, 0.003, held, 0.08)
    })
}

/// A plucked reed through an envelope filter: the scratch of a funk rhythm guitar.
pub fn clavinet(tone: Tone) -> Vec<f32> {
    let (mut string, mut wah) = (Oscillator::at(tone.pitch * 0.37), Filter::resonant(2.5));
    let held = tone.seconds * 0.55;
    generate(held + 0.03, |t| {
        let centre = 900.0 + 2200.0 * gate(t, 0.015, 0.015, 0.11);
        wah.band(string.pulse(tone.hertz(t), 0.18), centre) * gate(t, 0.002, held, 0.03)
    })
}

pub fn brass(tone: Tone) -> Vec<f32> {
    let (mut section, mut filter) = (Unison::<3>::new(0.004), Filter::resonant(1.0));
    let held = tone.seconds * DETACHED;
    generate(held + 0.06, |t| {
        let hertz = tone.bent(t, 0.12 * vibrato(t) - 0.6 * decay(t, 0.015));
        let blare = gate(t, 0.025, held, 0.06) * (2400.0 + 3000.0 * decay(t, 0.12));
        filter.low(section.saw(hertz), hertz + blare) * gate(t, 0.008, held, 0.06)
    })
}

pub fn pad(tone: Tone) -> Vec<f32> {
    let (mut section, mut filter) = (Unison::<4>::new(0.005), Filter::default());
    generate(tone.seconds + 0.1, |t| {
        filter.low(section.saw(tone.hertz(t)), 1900.0) * gate(t, 0.12, tone.seconds - 0.1, 0.2)
    })
}

pub fn supersaw(tone: Tone) -> Vec<f32> {
    let (mut section, mut filter) = (Unison::<5>::new(0.009), Filter::default());
    let held = tone.seconds * DETACHED;
    generate(held + 0.06, |t| {
        let cutoff = 3200.0 + 5000.0 * decay(t, 0.12);
        filter.low(section.saw(tone.hertz(t)), cutoff) * gate(t, 0.004, held, 0.06)
    })
}

pub fn pluck(tone: Tone) -> Vec<f32> {
    let (mut string, mut filter) = (Oscillator::default(), Filter::resonant(1.6));
    generate(0.35, |t| {
        let hertz = tone.hertz(t);
        filter.low(string.saw(hertz), hertz + 4500.0 * decay(t, 0.05)) * decay(t, 0.075)
    })
}

pub fn bell(tone: Tone) -> Vec<f32> {
    let mut bar = Oscillator::default();
    generate(1.0, |t| {
        let angle = bar.angle(tone.hertz(t));
        (angle + 1.1 * decay(t, 0.09) * (3.0 * angle).sin()).sin() * decay(t, 0.19)
    })
}

/// The thin, gliding lead of West Coast funk.
pub fn whistle(tone: Tone) -> Vec<f32> {
    let [mut body, mut edge] = [Oscillator::default(); 2];
    let mut filter = Filter::default();
    let held = tone.seconds * 0.9;
    generate(held + 0.05, |t| {
        let hertz = tone.bent(t, 0.25 * vibrato(t));
        let wave = body.triangle(hertz) - 0.5 * filter.low(edge.saw(hertz), 3500.0);
        wave * gate(t, 0.01, held, 0.05)
    })
}
