//! Hit sounds and a metronome as one sound, which plays locked to a song's stems.

use std::f32::consts::TAU;

use funkin_assets::File;
use funkin_core::time::Millis;

const RATE: u32 = 16_000;
/// The samples of one click, and how many of them it takes to fall to a third.
const LENGTH: usize = 480;
const DECAY: f32 = 110.0;
/// Later clicks are left out, which bounds a track's size.
const LONGEST: Millis = Millis(900_000.0);

/// A short, high note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    /// When it sounds, from the track's start.
    pub time: Millis,
    /// Its frequency in hertz.
    pub pitch: f32,
}

/// A WAV file of clicks. Where two overlap, the later in the list is heard.
pub fn click_track(clicks: impl IntoIterator<Item = Click>) -> File {
    let mut samples = vec![0_i16; 1];
    let mut waves: Vec<(f32, Vec<i16>)> = Vec::new();
    for Click { time, pitch } in
        clicks.into_iter().filter(|click| (Millis::ZERO..LONGEST).contains(&click.time))
    {
        let known = waves.iter().position(|(own, _)| *own == pitch).unwrap_or_else(|| {
            let sample =
                |at: f32| ((TAU * pitch * at / RATE as f32).sin() * (-at / DECAY).exp() * 20_000.0) as i16;
            waves.push((pitch, (0..LENGTH).map(|at| sample(at as f32)).collect()));
            waves.len() - 1
        });
        let start = (time.seconds() * f64::from(RATE)).round() as usize;
        samples.resize(samples.len().max(start + LENGTH), 0);
        samples[start..][..LENGTH].copy_from_slice(&waves[known].1);
    }
    let size = 2 * samples.len() as u32;
    // The size of the format; PCM in one channel; frames and bytes a second; two bytes to a frame, of 16 bits.
    let format = [16, 0x1_0001, RATE, 2 * RATE, 0x10_0002].map(u32::to_le_bytes);
    let header: [&[u8]; 6] = [
        b"RIFF",
        &(size + 36).to_le_bytes(),
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &size.to_le_bytes(),
    ];
    let mut bytes = header.concat();
    bytes.extend(samples.into_iter().flat_map(i16::to_le_bytes));
    File::in_memory("clicks.wav", bytes)
}
