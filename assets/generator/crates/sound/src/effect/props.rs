//! Cartoon noises for the things that characters handle.

use super::{in_room, layered, run};
use crate::dsp::envelope::{decay, gate, rise, wobble};
use crate::dsp::{Clip, Filter, Noise, Oscillator, generate};
use crate::instrument::synths;

/// The overtones of a thin metal tube, as multiples of its lowest.
const TIN: [f32; 5] = [1.0, 1.58, 2.31, 3.17, 4.63];

pub fn boing() -> Clip {
    let (mut spring, mut twang) = (Oscillator::default(), Filter::resonant(4.0));
    let sound = generate(0.7, |t| {
        let hertz = (130.0 + 170.0 * rise(t, 0.3)) * (1.0 + 0.25 * wobble(t, 15.0) * decay(t, 0.3));
        twang.low(spring.saw(hertz), 5.0 * hertz) * decay(t, 0.18)
    });
    layered(0.7, [(0.0, 1.0, sound)])
}

pub fn lighter() -> Clip {
    let (mut noise, mut nozzle) = (Noise::new(50), Filter::default());
    let flame = generate(0.5, |t| {
        nozzle.band(noise.white(), 700.0 + 2500.0 * decay(t, 0.1)) * gate(t, 0.04, 0.1, 0.4)
    });
    let flint = (0..5).map(|tooth| (0.1 + 0.012 * f64::from(tooth), 1.2, click(4500.0)));
    let lid_and_flame = [(0.0, 0.3, clank(1900.0, 0.04)), (0.16, 0.7, flame)];
    layered(0.7, flint.chain(lid_and_flame))
}

pub fn kicked_can(hertz: f32) -> Clip {
    let layers = [
        (0.0, 1.0, pop(130.0)),
        (0.0, 1.0, click(2000.0)),
        (0.0, 0.6, clank(hertz, 0.09)),
        (0.11, 0.2, clank(hertz * 1.4, 0.04)),
    ];
    layered(0.5, layers)
}

/// The two strokes of loading a toy.
pub fn ratchet() -> Clip {
    let strokes = [(0.0, 900.0), (0.13, 1300.0)].into_iter().flat_map(|(start, hertz)| {
        [
            (start, 1.0, click(2.0 * hertz)),
            (start + 0.025, 1.5, click(hertz)),
            (start + 0.025, 0.3, clank(hertz, 0.02)),
        ]
    });
    layered(0.32, strokes)
}

pub fn party_popper(take: u32) -> Clip {
    let (mut noise, mut paper) = (Noise::new(take + 60), Filter::default());
    let confetti = generate(0.5, |t| {
        let rustle = 0.15 * decay(t, 0.13) * (1.0 + 0.6 * wobble(t, 31.0));
        paper.high(noise.white(), 1200.0) * (decay(t, 0.015) + rustle)
    });
    let pitches = [91, 96, 100].map(|pitch| pitch + take as u8);
    let glitter = run(synths::bell, &pitches, 0.05).map(|(start, _, bell)| (start + 0.05, 0.07, bell));
    let bang = [(0.0, 1.0, pop(160.0 + 25.0 * take as f32)), (0.0, 0.8, confetti)];
    in_room(layered(0.6, glitter.chain(bang)), 0.5)
}

pub fn bonk() -> Clip {
    let mut skull = Oscillator::default();
    let knock = generate(0.4, |t| skull.triangle(290.0 + 330.0 * decay(t, 0.035)) * decay(t, 0.08));
    layered(0.45, [(0.0, 1.0, knock), (0.0, 0.3, clank(540.0, 0.06)), (0.0, 0.6, click(1500.0))])
}

fn click(hertz: f32) -> Vec<f32> {
    let (mut noise, mut body) = (Noise::new(hertz as u32), Filter::resonant(2.0));
    generate(0.04, |t| 2.0 * body.band(noise.white(), hertz) * decay(t, 0.005))
}

fn pop(hertz: f32) -> Vec<f32> {
    let mut air = Oscillator::default();
    generate(0.15, |t| air.sine(hertz * (1.0 + 3.0 * decay(t, 0.008))) * decay(t, 0.028))
}

fn clank(hertz: f32, ring: f32) -> Vec<f32> {
    generate(5.0 * ring, |t| {
        let overtones = TIN.map(|ratio| wobble(t, hertz * ratio) * decay(t, ring / ratio.sqrt()));
        overtones.iter().sum::<f32>() / 2.0
    })
}
