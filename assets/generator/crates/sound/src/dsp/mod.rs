//! The building blocks of every sound: sources, filters, envelopes, rooms and dynamics.

mod clip;
mod delay;
pub mod dynamics;
pub mod envelope;
mod filter;
mod noise;
mod oscillator;
mod reverb;

pub use clip::Clip;
pub use delay::echo;
pub use filter::Filter;
pub use noise::Noise;
pub use oscillator::Oscillator;
pub use reverb::reverb;

/// Samples per second of everything that is synthesised.
pub const RATE: f32 = 44_100.0;

/// The number of samples in a length of time.
pub fn samples(seconds: f64) -> usize {
    (seconds * f64::from(RATE)).round() as usize
}

/// The factor that changes a signal by so many decibels.
pub fn gain(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// The frequency of a MIDI pitch, which may lie between keys.
pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// The value `amount` of the way from `from` to `to`.
pub fn blend(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

/// Samples a function of time, fading both ends so that no sound can start or stop with a click.
pub fn generate(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Vec<f32> {
    const FADE_IN: f32 = 0.0005;
    const FADE_OUT: f32 = 0.008;
    (0..samples(seconds.into()))
        .map(|index| index as f32 / RATE)
        .map(|t| sample(t) * envelope::rise(t, FADE_IN) * envelope::rise(seconds - t, FADE_OUT))
        .collect()
}
