//! A missed note, and the loss of a song.

use super::{in_room, layered, run};
use crate::dsp::envelope::{decay, gate, wobble};
use crate::dsp::{Clip, Filter, Noise, Oscillator, generate};
use crate::instrument::{Tone, chip, drums, synths};

/// A record dragged under the needle, which has no pitch to clash with any song.
pub fn miss(take: u32) -> Clip {
    const SECONDS: f32 = 0.26;
    let (mut groove, mut noise) = (Oscillator::default(), Noise::new(take));
    let mut needle = Filter::resonant(2.5);
    let scratch = generate(SECONDS, |t| {
        let speed = wobble(t + 0.02, 2.0 + 1.6 * take as f32).abs() * decay(t, 0.25);
        let wave = groove.saw(60.0 + 420.0 * speed) + 0.6 * noise.white();
        needle.band(wave, 350.0 + 1900.0 * speed) * speed * gate(t, 0.003, SECONDS - 0.08, 0.08)
    });
    let thud = drums::tom(Tone::new(41.0 + take as f32, 0.1));
    layered(0.3, [(0.0, 1.0, scratch), (0.0, 0.2, thud)])
}

/// A crash, the music winding down like a stopped tape, and a microphone that bounces away.
pub fn loss() -> Clip {
    const WIND_DOWN: f32 = 1.1;
    let mut chord = [220.0, 261.6, 329.6, 392.0].map(|hertz| (Oscillator::default(), hertz));
    let mut filter = Filter::resonant(2.0);
    let tape = generate(WIND_DOWN, |t| {
        let speed = 0.12 + 0.88 * (1.0 - t / WIND_DOWN).powf(1.3);
        let wave = chord.iter_mut().map(|(saw, hertz)| saw.saw(*hertz * speed));
        filter.low(wave.sum(), 3500.0 * speed * speed) * gate(t, 0.005, 0.6, 0.5)
    });
    let low = Tone::new(45.0, 0.5);
    let opening = [
        (0.0, 0.35, tape),
        (0.0, 0.9, drums::kick(low)),
        (0.0, 0.6, drums::snare(low)),
        (0.0, 0.5, drums::crash(low)),
        (1.15, 0.5, synths::slap_bass(Tone::new(33.0, 0.8))),
    ];
    let bounces = [(1.15, 0.8), (1.45, 0.5), (1.65, 0.3), (1.78, 0.18)];
    let bounces = bounces.map(|(start, gain)| (start, gain, drums::tom(low)));
    in_room(layered(2.3, opening.into_iter().chain(bounces)), 0.9)
}

pub fn pixel_loss() -> Clip {
    const TUMBLE: [u8; 12] = [81, 76, 72, 78, 73, 69, 75, 70, 66, 64, 60, 57];
    let mut noise = chip::static_noise(7);
    let burst = generate(0.8, |t| noise(300.0 + 7000.0 * decay(t, 0.12)) * decay(t, 0.16));
    let ending = [
        (0.0, 1.0, burst),
        (1.1, 1.5, chip::kick(Tone::new(45.0, 0.1))),
        (1.1, 1.0, chip::square(Tone::new(45.0, 0.6))),
    ];
    layered(1.75, run(chip::square, &TUMBLE, 0.085).chain(ending))
}
