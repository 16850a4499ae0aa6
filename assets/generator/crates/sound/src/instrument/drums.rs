//! A drum machine.

use super::Tone;
use crate::dsp::envelope::{decay, rise};
use crate::dsp::{Filter, Noise, Oscillator, generate};

/// The clashing square waves that make a cymbal sound like metal.
const CYMBAL_HZ: [f32; 6] = [317.0, 461.0, 587.0, 733.0, 911.0, 1187.0];

pub fn kick(_: Tone) -> Vec<f32> {
    let (mut body, mut noise) = (Oscillator::default(), Noise::new(1));
    let mut beater = Filter::default();
    generate(0.3, |t| {
        let thump = body.sine(50.0 + 95.0 * decay(t, 0.028) + 350.0 * decay(t, 0.004));
        let click = beater.band(noise.white(), 3200.0) * decay(t, 0.006);
        (2.2 * thump * decay(t, 0.085) + click).tanh() * rise(0.3 - t, 0.12)
    })
}

pub fn snare(tone: Tone) -> Vec<f32> {
    let [mut head, mut shell] = [Oscillator::default(); 2];
    let [mut low_cut, mut high_cut] = [Filter::default(); 2];
    let mut noise = Noise::new(tone.variant);
    generate(0.3, |t| {
        let drum = head.sine(185.0 + 90.0 * decay(t, 0.01)) + 0.45 * shell.sine(331.0);
        let wires = high_cut.low(low_cut.high(noise.white(), 1100.0), 8000.0);
        (1.5 * drum * decay(t, 0.04) + 2.4 * wires * decay(t, 0.062)).tanh()
    })
}

pub fn clap(tone: Tone) -> Vec<f32> {
    const HANDS_APART: f32 = 0.009;
    let (mut noise, mut palms) = (Noise::new(tone.variant + 40), Filter::resonant(1.3));
    generate(0.3, |t| {
        let last_hand = t - 2.0 * HANDS_APART;
        let level = if last_hand < 0.0 { decay(t % HANDS_APART, 0.004) } else { decay(last_hand, 0.05) };
        (5.0 * palms.band(noise.white(), 1400.0) * level).tanh()
    })
}

/// A hi-hat, which opens when it is held for longer than a sixteenth.
pub fn hat(tone: Tone) -> Vec<f32> {
    let ring = if tone.seconds > 0.16 { 0.085 } else { 0.02 };
    cymbal(tone, 6500.0, ring)
}

pub fn crash(tone: Tone) -> Vec<f32> {
    cymbal(tone, 3500.0, 0.45)
}

fn cymbal(tone: Tone, low_cut_hz: f32, ring: f32) -> Vec<f32> {
    let mut plates = CYMBAL_HZ.map(|hertz| (Oscillator::at(hertz / 100.0), hertz));
    let [mut low_cut, mut high_cut] = [Filter::default(); 2];
    let mut noise = Noise::new(tone.variant + 80);
    generate(ring * 5.5, |t| {
        let metal: f32 = (plates.iter_mut()).map(|(plate, hertz)| plate.pulse(*hertz, 0.5)).sum();
        let sizzle = low_cut.high(0.35 * metal + noise.white(), low_cut_hz);
        high_cut.low(sizzle, 11_000.0) * decay(t, ring)
    })
}

pub fn tom(tone: Tone) -> Vec<f32> {
    let (mut head, mut noise) = (Oscillator::default(), Noise::new(2));
    generate(0.4, |t| {
        let skin = head.sine(tone.bent(t, 7.0 * decay(t, 0.04))) * decay(t, 0.08);
        (1.8 * skin + 0.4 * noise.white() * decay(t, 0.008)).tanh()
    })
}

/// Noise that climbs for as long as it is held.
pub fn riser(tone: Tone) -> Vec<f32> {
    let (mut noise, mut filter) = (Noise::new(3), Filter::resonant(2.5));
    generate(tone.seconds, |t| {
        let progress = t / tone.seconds;
        filter.band(noise.white(), 400.0 * 16f32.powf(progress)) * progress
    })
}
