//! Things that rush past.

use super::layered;
use crate::dsp::envelope::{decay, gate, rise};
use crate::dsp::{Clip, Filter, Noise, Oscillator, generate};

/// Stages start to show the train this long into its sound.
const TRAIN_ARRIVES: f32 = 4.7;
const TRAIN_LEAVES: f32 = 8.0;
const TRAIN_SECONDS: f32 = 10.0;

pub fn train() -> Clip {
    const BOGIES_APART: f32 = 0.42;
    let mut noise = Noise::new(20);
    let (mut air, mut rails) = (Filter::default(), Filter::resonant(3.0));
    let carriages = generate(TRAIN_SECONDS, |t| {
        let approach = 0.3 * rise(t, TRAIN_ARRIVES) + 0.7 * rise(t - TRAIN_ARRIVES + 0.7, 0.7);
        let nearness = approach * (1.0 - rise(t - TRAIN_LEAVES + 0.2, TRAIN_SECONDS - TRAIN_LEAVES));
        let joints = [0.0, 0.1].map(|axle| decay((t + axle) % BOGIES_APART, 0.025));
        let clatter = rails.band(noise.white(), 420.0) * 7.0 * (joints[0] + joints[1]);
        air.low(noise.white() + clatter, 250.0 + 1800.0 * nearness * nearness) * nearness
    });
    let mut pipes = [293.7, 349.2, 440.0].map(|hertz| (Oscillator::default(), hertz));
    let mut distance = Filter::default();
    let horn = generate(1.3, |t| {
        let wave = pipes.iter_mut().map(|(pipe, hertz)| pipe.saw(*hertz)).sum();
        distance.low(wave, 1100.0) * (gate(t, 0.04, 0.2, 0.08) + gate(t - 0.36, 0.04, 0.6, 0.3))
    });
    layered(TRAIN_SECONDS.into(), [(0.0, 1.0, carriages), (2.6, 0.05, horn)])
}

pub fn car(take: u32) -> Clip {
    const PASSES_AT: f32 = 0.45;
    const SECONDS: f32 = 1.5;
    let (mut engine, mut noise) = (Oscillator::default(), Noise::new(take + 30));
    let mut air = Filter::resonant(1.2);
    let sound = generate(SECONDS, |t| {
        let along = (t - PASSES_AT) * 5.0;
        let nearness = along.hypot(1.0).recip();
        let doppler = 1.0 - 0.25 * along * nearness;
        let wave = engine.saw((85.0 + 35.0 * take as f32) * doppler) + 1.3 * noise.white();
        air.low(wave, 300.0 + 2400.0 * nearness.powi(2)) * nearness * gate(t, 0.25, 0.8, 0.7)
    });
    layered(SECONDS.into(), [(0.0, 1.0, sound)])
}
