//! The channels of an eight-bit console.

use super::{Tone, vibrato};
use crate::dsp::envelope::{decay, gate};
use crate::dsp::{Filter, Noise, Oscillator, RATE, generate};

/// One-bit noise that changes `hertz` times a second, and so has a pitch of sorts.
pub fn static_noise(seed: u32) -> impl FnMut(f32) -> f32 {
    let (mut noise, mut clock, mut held) = (Noise::new(seed), 1.0, 0.0);
    move |hertz| {
        clock += hertz / RATE;
        if clock >= 1.0 {
            clock = f32::fract(clock);
            held = noise.white().signum();
        }
        held
    }
}

pub fn kick(_: Tone) -> Vec<f32> {
    let (mut body, mut noise) = (Oscillator::default(), static_noise(1));
    generate(0.14, |t| {
        let thump = body.triangle(52.0 + 300.0 * decay(t, 0.016));
        thump * gate(t, 0.001, 0.05, 0.09) + 0.25 * noise(4000.0) * decay(t, 0.008)
    })
}

pub fn snare(_: Tone) -> Vec<f32> {
    let (mut body, mut noise) = (Oscillator::default(), static_noise(2));
    generate(0.22, |t| {
        let drum = body.triangle(170.0 + 200.0 * decay(t, 0.012));
        drum * decay(t, 0.035) + 0.7 * noise(9000.0) * decay(t, 0.055)
    })
}

/// Rings for about as long as it is held, so that it serves as a crash too.
pub fn hat(tone: Tone) -> Vec<f32> {
    let (mut noise, mut low_cut) = (static_noise(3), Filter::default());
    generate(tone.seconds, |t| low_cut.high(noise(20_000.0), 4500.0) * decay(t, tone.seconds / 5.0))
}

pub fn bass(tone: Tone) -> Vec<f32> {
    let [mut body, mut buzz] = [Oscillator::default(); 2];
    let held = tone.seconds * 0.8;
    generate(held + 0.015, |t| {
        let hertz = tone.hertz(t);
        (body.triangle(hertz) - 0.16 * buzz.pulse(hertz, 0.5)) * gate(t, 0.002, held, 0.015)
    })
}

pub fn square(tone: Tone) -> Vec<f32> {
    pulse_channel(tone, 0.5, |t| 0.55 + 0.45 * decay(t, 0.08))
}

pub fn blip(tone: Tone) -> Vec<f32> {
    pulse_channel(tone, 0.25, |t| decay(t, 0.09))
}

fn pulse_channel(tone: Tone, width: f32, level: fn(f32) -> f32) -> Vec<f32> {
    let (mut wave, mut speaker) = (Oscillator::default(), Filter::default());
    let held = tone.seconds * 0.85;
    generate(held + 0.015, |t| {
        let wave = wave.pulse(tone.bent(t, 0.2 * vibrato(t)), width);
        speaker.low(wave, 7000.0) * level(t) * gate(t, 0.002, held, 0.015)
    })
}
