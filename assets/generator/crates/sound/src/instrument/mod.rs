//! Everything that a score can play on.

pub mod chip;
pub mod drums;
pub mod synths;
pub mod voice;

use crate::dsp::{blend, envelope, hertz};

/// One note, as an instrument needs to know it.
#[derive(Clone, Copy)]
pub struct Tone {
    /// The MIDI pitch. Most drums ignore it.
    pub pitch: f32,
    /// The pitch that the note slides in from, which is `pitch` if it does not slide.
    pub from: f32,
    /// How long the key is down.
    pub seconds: f32,
    /// Chooses among an instrument's ways to play the same note, such as a singer's syllables.
    pub variant: u32,
}

impl Tone {
    pub fn new(pitch: f32, seconds: f32) -> Self {
        Self { pitch, from: pitch, seconds, variant: 0 }
    }

    /// The frequency `t` seconds in, bent by `semitones`.
    fn bent(self, t: f32, semitones: f32) -> f32 {
        const GLIDE_SECONDS: f32 = 0.09;
        hertz(blend(self.from, self.pitch, envelope::rise(t, GLIDE_SECONDS)) + semitones)
    }

    fn hertz(self, t: f32) -> f32 {
        self.bent(t, 0.0)
    }
}

/// Vibrato between -1 and 1, which only long notes last long enough to reach.
fn vibrato(t: f32) -> f32 {
    envelope::wobble(t, 5.8) * envelope::rise(t - 0.18, 0.25)
}

/// Turns a note into mono samples, at any level: the mixer sets the loudness.
pub type Instrument = fn(Tone) -> Vec<f32>;

/// The instrument that scores call `name`.
pub fn named(name: &str) -> Option<Instrument> {
    Some(match name {
        "kick" => drums::kick,
        "snare" => drums::snare,
        "clap" => drums::clap,
        "hat" => drums::hat,
        "crash" => drums::crash,
        "tom" => drums::tom,
        "riser" => drums::riser,
        "slap-bass" => synths::slap_bass,
        "saw-bass" => synths::saw_bass,
        "piano" => synths::electric_piano,
        "clavinet" => synths::clavinet,
        "brass" => synths::brass,
        "pad" => synths::pad,
        "supersaw" => synths::supersaw,
        "pluck" => synths::pluck,
        "bell" => synths::bell,
        "whistle" => synths::whistle,
        "chip-kick" => chip::kick,
        "chip-snare" => chip::snare,
        "chip-hat" => chip::hat,
        "chip-bass" => chip::bass,
        "chip-square" => chip::square,
        "chip-blip" => chip::blip,
        "bf" => |tone| voice::BF.sing(tone),
        "dad" => |tone| voice::DAD.sing(tone),
        "gf" => |tone| voice::GF.sing(tone),
        "pico" => |tone| voice::PICO.sing(tone),
        "bf-pixel" => |tone| voice::BF_PIXEL.sing(tone),
        "senpai" => |tone| voice::SENPAI.sing(tone),
        "senpai-angry" => |tone| voice::SENPAI_ANGRY.sing(tone),
        _ => return None,
    })
}
