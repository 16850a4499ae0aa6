//! "Three, two, one, go!"

use super::{in_room, layered};
use crate::dsp::envelope::decay;
use crate::dsp::{Clip, Filter, Noise, generate};
use crate::instrument::voice::{self, AH, D, EE, G, Mouth, OH, OO, R, Syllable};
use crate::instrument::{Tone, chip, drums};

/// One word of the countdown.
pub struct Call {
    syllable: Syllable,
    /// The centre in hertz and the level of the puff of air that begins the word.
    puff: (f32, f32),
    is_last: bool,
}

pub const CALLS: [(&str, Call); 4] = [
    ("THREE", Call::new([R, EE, EE], 0.12, (6000.0, 0.9))),
    ("TWO", Call::new([D, OO, OO], 0.08, (4200.0, 2.2))),
    ("ONE", Call::new([OO, AH, D], 0.09, (500.0, 0.2))),
    ("GO", Call { is_last: true, ..Call::new([G, OH, OO], 0.05, (1800.0, 1.5)) }),
];

impl Call {
    const fn new([onset, vowel, coda]: [Mouth; 3], opening: f32, puff: (f32, f32)) -> Self {
        Self { syllable: Syllable { onset, opening, vowel, coda }, puff, is_last: false }
    }

    pub fn spoken(&self) -> Clip {
        const VOICE_ONSET: f64 = 0.02;
        let (pitch, seconds) = if self.is_last { (59.0, 0.42) } else { (52.0, 0.3) };
        let tone = Tone { from: pitch - 3.0, ..Tone::new(pitch, seconds) };
        let (mut noise, mut teeth) = (Noise::new(5), Filter::resonant(1.5));
        let puff = generate(0.1, |t| teeth.band(noise.white(), self.puff.0) * decay(t, 0.022));
        let layers = [
            (0.0, self.puff.1, puff),
            (VOICE_ONSET, 1.0, voice::PICO.pronounce(tone, self.syllable)),
            (0.0, 0.7, drums::kick(tone)),
            (0.0, if self.is_last { 0.7 } else { 0.0 }, drums::clap(tone)),
        ];
        in_room(layered(f64::from(seconds) + 0.2, layers), 0.5)
    }

    pub fn beeped(&self) -> Clip {
        let tone = if self.is_last { Tone::new(84.0, 0.45) } else { Tone::new(72.0, 0.18) };
        let layers = [(0.0, 0.6, chip::square(tone)), (0.0, 0.7, chip::kick(tone))];
        layered(f64::from(tone.seconds) + 0.05, layers)
    }
}
