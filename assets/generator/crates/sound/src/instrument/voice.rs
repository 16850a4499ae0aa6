//! Singers. Each harmonic is weighted by the resonances of a moving mouth and the total is held
//! steady, so that a high note stays as loud as a low one wherever its harmonics fall.

use super::{Tone, vibrato};
use crate::dsp::envelope::{decay, gate, rise};
use crate::dsp::{Oscillator, blend, generate};

/// A shape of the mouth: its first three resonances in hertz, for an adult man.
#[derive(Clone, Copy)]
pub struct Mouth([f32; 3]);

pub const AH: Mouth = Mouth([760.0, 1180.0, 2550.0]);
pub const EH: Mouth = Mouth([540.0, 1820.0, 2520.0]);
pub const EE: Mouth = Mouth([300.0, 2250.0, 3000.0]);
pub const OH: Mouth = Mouth([500.0, 860.0, 2450.0]);
pub const OO: Mouth = Mouth([320.0, 800.0, 2300.0]);
pub const B: Mouth = Mouth([200.0, 750.0, 2100.0]);
pub const D: Mouth = Mouth([220.0, 1700.0, 2650.0]);
pub const G: Mouth = Mouth([230.0, 1750.0, 2000.0]);
pub const R: Mouth = Mouth([330.0, 1050.0, 1450.0]);

const BANDWIDTHS_HZ: [f32; 3] = [130.0, 170.0, 240.0];
const STRENGTHS: [f32; 3] = [1.0, 1.0, 0.55];
const HIGHEST_HARMONIC_HZ: f32 = 7000.0;
const HARMONICS: usize = 56;
/// Samples between two readings of the mouth.
const CONTROL_PERIOD: usize = 32;

impl Mouth {
    fn towards(self, other: Self, amount: f32) -> Self {
        Self([0, 1, 2].map(|index| blend(self.0[index], other.0[index], amount)))
    }

    fn response(self, hertz: f32) -> f32 {
        let resonance = |index: usize| {
            let distance = (hertz - self.0[index]) / BANDWIDTHS_HZ[index];
            STRENGTHS[index] / (1.0 + distance * distance)
        };
        (0..3).map(resonance).sum()
    }
}

/// The mouth opens from `onset` to `vowel` in `opening` seconds, and drifts to `coda` by the end.
#[derive(Clone, Copy)]
pub struct Syllable {
    pub onset: Mouth,
    pub opening: f32,
    pub vowel: Mouth,
    pub coda: Mouth,
}

impl Syllable {
    const fn scat(onset: Mouth, vowel: Mouth, coda: Mouth) -> Self {
        Self { onset, opening: 0.035, vowel, coda }
    }

    fn mouth(self, t: f32, seconds: f32) -> Mouth {
        let open = self.onset.towards(self.vowel, rise(t, self.opening));
        open.towards(self.coda, rise(t - seconds / 2.0, (seconds / 2.0).max(0.15)))
    }
}

const SCAT: [Syllable; 5] = [
    Syllable::scat(B, EE, EE),
    Syllable::scat(B, AH, OH),
    Syllable::scat(D, OO, OO),
    Syllable::scat(D, EH, EE),
    Syllable::scat(B, OH, OO),
];

/// The timbre of one character.
pub struct Singer {
    /// Scales every resonance: a smaller throat is above 1.
    throat: f32,
    /// The nth harmonic is weighted by n to the minus this.
    darkness: f32,
    /// The level of even harmonics: 0 is a hollow square wave, 1 a full sawtooth.
    fullness: f32,
    /// How much of the raw wave passes the mouth, which sounds like a machine.
    buzz: f32,
    /// The depth of a rattle an octave below the note.
    growl: f32,
    /// Semitones from which each note is approached.
    scoop: f32,
    /// Semitones of vibrato.
    vibrato: f32,
}

pub const BF: Singer =
    Singer { throat: 1.28, darkness: 0.6, fullness: 0.55, buzz: 0.12, growl: 0.0, scoop: -1.2, vibrato: 0.3 };
pub const DAD: Singer = Singer {
    throat: 0.94,
    darkness: 0.45,
    fullness: 1.0,
    buzz: 0.05,
    growl: 0.16,
    scoop: -1.8,
    vibrato: 0.4,
};
pub const GF: Singer =
    Singer { throat: 1.2, darkness: 1.2, fullness: 1.0, buzz: 0.04, growl: 0.0, scoop: -0.8, vibrato: 0.45 };
pub const PICO: Singer =
    Singer { throat: 1.1, darkness: 0.25, fullness: 0.8, buzz: 0.06, growl: 0.08, scoop: 1.5, vibrato: 0.15 };
pub const BF_PIXEL: Singer = Singer { darkness: 0.8, fullness: 0.1, buzz: 0.6, ..BF };
pub const SENPAI: Singer = Singer { throat: 1.05, darkness: 0.65, buzz: 0.3, growl: 0.0, ..DAD };
pub const SENPAI_ANGRY: Singer = Singer { darkness: 0.35, growl: 0.4, scoop: 2.0, ..SENPAI };

impl Singer {
    /// Sings a note on a nonsense syllable, the same one for the same pitch and variant.
    pub fn sing(&self, tone: Tone) -> Vec<f32> {
        let choice = tone.pitch as usize % 12 + tone.variant as usize;
        self.pronounce(tone, SCAT[choice % SCAT.len()])
    }

    pub fn pronounce(&self, tone: Tone, syllable: Syllable) -> Vec<f32> {
        const RELEASE: f32 = 0.03;
        // The gap before the next note is what lets a player hear each one begin.
        let held = tone.seconds - RELEASE - (tone.seconds * 0.08).min(0.025);
        let [mut folds, mut rattle] = [Oscillator::default(); 2];
        let (mut levels, mut targets) = ([0.0; HARMONICS], [0.0; HARMONICS]);
        let mut clock = 0;
        generate(held + RELEASE, |t| {
            let hertz = tone.bent(t, self.scoop * decay(t, 0.014) + self.vibrato * vibrato(t));
            if clock % CONTROL_PERIOD == 0 {
                targets = self.spectrum(hertz, syllable.mouth(t, held));
            }
            clock += 1;
            for (level, target) in levels.iter_mut().zip(targets) {
                *level = blend(*level, target, 1.0 / CONTROL_PERIOD as f32);
            }
            let wave = sum_harmonics(&levels, folds.angle(hertz));
            let rattle = 1.0 + self.growl * rattle.sine(hertz / 2.0);
            wave * rattle * (0.8 + 0.2 * decay(t, 0.1)) * gate(t, 0.005, held, RELEASE)
        })
    }

    /// The level of each harmonic, with a total power of 1.
    fn spectrum(&self, hertz: f32, mouth: Mouth) -> [f32; HARMONICS] {
        let levels: [f32; HARMONICS] = std::array::from_fn(|index| {
            let harmonic = (index + 1) as f32;
            let source = harmonic.powf(-self.darkness) * [1.0, self.fullness][index % 2];
            // The fundamental carries the tune, whatever the vowel.
            let leak = self.buzz + if index == 0 { 0.25 } else { 0.0 };
            let roll_off = rise(HIGHEST_HARMONIC_HZ - harmonic * hertz, 2500.0);
            source * (mouth.response(harmonic * hertz / self.throat) + leak) * roll_off
        });
        let total = levels.iter().map(|level| level * level).sum::<f32>().sqrt();
        levels.map(|level| level / total)
    }
}

/// Sums harmonics by Chebyshev's recurrence. Sines and cosines take turns in a pattern that
/// spreads each cycle's energy, since harmonics in phase would pile up into a spike.
fn sum_harmonics(levels: &[f32], angle: f32) -> f32 {
    let (sine, cosine) = angle.sin_cos();
    let (mut previous, mut current) = ([0.0, 1.0], [sine, cosine]);
    let mut sum = 0.0;
    for (index, level) in levels.iter().enumerate() {
        let quarter_turns = index * index / 5;
        let sign = if quarter_turns % 4 < 2 { 1.0 } else { -1.0 };
        sum += level * sign * current[quarter_turns % 2];
        let next = [0, 1].map(|part| 2.0 * cosine * current[part] - previous[part]);
        (previous, current) = (current, next);
    }
    sum
}
