//! A room.

use super::delay::Delay;
use super::{Clip, Filter};

/// Lengths that share no simple ratio, so that no pitch rings.
const WALLS: [f64; 8] = [0.0297, 0.0371, 0.0411, 0.0437, 0.0533, 0.0617, 0.0719, 0.0797];
const DIFFUSERS: [f64; 3] = [0.0047, 0.0083, 0.0127];
const DIFFUSION: f32 = 0.6;
const LOW_CUT_HZ: f32 = 250.0;
const DAMPING_HZ: f32 = 5500.0;

/// The reverberation alone, falling by 60 dB in `seconds`: a feedback delay network.
pub fn reverb(dry: &Clip, seconds: f64) -> Clip {
    let mut walls = WALLS.map(Delay::new);
    let mut diffusers = DIFFUSERS.map(Delay::new);
    let mut damping = [Filter::default(); WALLS.len()];
    let mut low_cut = Filter::default();
    let losses = WALLS.map(|length| 0.001f64.powf(length / seconds) as f32);

    let frames = dry.frames.iter().map(|frame| {
        let input = low_cut.high(f32::midpoint(frame[0], frame[1]), LOW_CUT_HZ);
        let input = diffusers.iter_mut().fold(input, |input, line| {
            let (delayed, fed) = (line.oldest(), input + line.oldest() * DIFFUSION);
            line.push(fed);
            delayed - fed * DIFFUSION
        });
        let taps = walls.each_ref().map(Delay::oldest);
        // A Householder reflection feeds every wall to every other and keeps their energy.
        let shared = taps.iter().sum::<f32>() * 2.0 / WALLS.len() as f32;
        for (index, wall) in walls.iter_mut().enumerate() {
            let fed = input + (taps[index] - shared) * losses[index];
            wall.push(damping[index].low(fed, DAMPING_HZ));
        }
        [0, 1].map(|side| (taps[side] - taps[side + 2] + taps[side + 4] - taps[side + 6]) / 4.0)
    });
    Clip { frames: frames.collect() }
}
