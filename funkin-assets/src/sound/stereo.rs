//! Any layout of speakers, folded to two.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{AudioBuffer, Channels, Signal};

use super::Frame;

/// Floating-point WAVs can hold any number. Beyond this a sample is damage, not headroom.
const LOUDEST: f32 = 4.0;

/// Adds `source` to the silent `frames`, as far as both reach.
pub(super) fn fold(source: &AudioBuffer<f32>, frames: &mut [Frame]) {
    let channels = source.spec().channels;
    for (index, channel) in channels.iter().enumerate() {
        let [left, right] = match (channels.count(), index) {
            (1, _) => [1.0, 1.0],
            (2, 0) => [1.0, 0.0],
            (2, _) => [0.0, 1.0],
            _ => surround_gains(channel),
        };
        for (frame, &sample) in frames.iter_mut().zip(source.chan(index)) {
            let sample = if sample.is_nan() { 0.0 } else { sample.clamp(-LOUDEST, LOUDEST) };
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
    }
}

/// The usual downmix: everything but the front pair is 3 dB down, and the subwoofer is left out.
fn surround_gains(channel: Channels) -> [f32; 2] {
    match channel {
        Channels::FRONT_LEFT => [1.0, 0.0],
        Channels::FRONT_RIGHT => [0.0, 1.0],
        Channels::REAR_LEFT | Channels::SIDE_LEFT => [FRAC_1_SQRT_2, 0.0],
        Channels::REAR_RIGHT | Channels::SIDE_RIGHT => [0.0, FRAC_1_SQRT_2],
        Channels::LFE1 | Channels::LFE2 => [0.0, 0.0],
        _ => [FRAC_1_SQRT_2, FRAC_1_SQRT_2],
    }
}
