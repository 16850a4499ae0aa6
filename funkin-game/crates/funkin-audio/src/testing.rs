//! What the tests of the sound share.

use funkin_assets::File;

use crate::rate::Rate;

/// 48 frames to the millisecond.
pub(crate) const RATE: Rate = Rate(48_000);

/// A 16-bit WAV of interleaved samples.
pub(crate) fn wav(rate: u32, channels: u16, samples: &[f32]) -> File {
    let size = samples.len() as u32 * 2;
    let mut bytes = [
        &b"RIFF"[..],
        &(36 + size).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x01\0",
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * 2 * u32::from(channels)).to_le_bytes(),
        &(2 * channels).to_le_bytes(),
        b"\x10\0data",
        &size.to_le_bytes(),
    ]
    .concat();
    bytes.extend(samples.iter().flat_map(|sample| ((sample * 32768.0) as i16).to_le_bytes()));
    File::in_memory("sound.wav", bytes)
}

/// A sound whose every frame tells where it belongs.
pub(crate) fn staircase(frames: usize) -> File {
    wav(RATE.0, 1, &(0..frames).map(step).collect::<Vec<_>>())
}

/// A frame of the staircase. None is silent.
pub(crate) fn step(frame: usize) -> f32 {
    (frame % 9973 + 1) as f32 / 32768.0
}
