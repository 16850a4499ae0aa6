//! The folder that receives the files, and the encodings they are written in.

use std::fs;
use std::num::{NonZeroU8, NonZeroU32};
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::dsp::{Clip, RATE};

/// A fixed stream number keeps the output the same from run to run.
const STREAM_SERIAL: i32 = 1;
const BLOCK: usize = 4096;

/// How a sound is stored. Each holds a Vorbis quality, from -0.2 to 1.
#[derive(Clone, Copy)]
pub enum Encoding {
    Stereo(f32),
    Mono(f32),
    /// Mono at half the sample rate.
    Compact(f32),
}

pub struct Pack {
    pub root: PathBuf,
}

impl Pack {
    /// Writes `<path>.ogg`.
    pub fn sound(&self, path: &str, clip: &Clip, encoding: Encoding) -> Result<()> {
        self.write(&format!("{path}.ogg"), &encode(clip, encoding)?)
    }

    /// Writes `<path>.json`, indented for modders to read.
    pub fn document(&self, path: &str, value: &Value) -> Result<()> {
        self.write(&format!("{path}.json"), format!("{value:#}\n").as_bytes())
    }

    /// Writes `<path>.json` on one line, since indentation would triple the size of a chart.
    pub fn chart(&self, path: &str, value: &Value) -> Result<()> {
        self.write(&format!("{path}.json"), format!("{value}\n").as_bytes())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<()> {
        let file = self.root.join(path);
        let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
        (folder.and_then(|()| fs::write(&file, bytes)))
            .with_context(|| format!("writing {}", file.display()))?;
        println!("{:>8}  {path}", bytes.len());
        Ok(())
    }
}

fn encode(clip: &Clip, encoding: Encoding) -> Result<Vec<u8>> {
    let side = |side: usize| clip.frames.iter().map(|frame| frame[side]).collect();
    let middle = clip.frames.iter().map(|&[left, right]| f32::midpoint(left, right));
    let (channels, rate, target_quality): (Vec<Vec<f32>>, _, _) = match encoding {
        Encoding::Stereo(quality) => (vec![side(0), side(1)], RATE, quality),
        Encoding::Mono(quality) => (vec![middle.collect()], RATE, quality),
        Encoding::Compact(quality) => (vec![halve_rate(middle.collect())], RATE / 2.0, quality),
    };
    let mut encoder = VorbisEncoderBuilder::new_with_serial(
        NonZeroU32::try_from(rate as u32)?,
        NonZeroU8::try_from(channels.len() as u8)?,
        Vec::new(),
        STREAM_SERIAL,
    )
    .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
    .build()?;
    let length = channels[0].len();
    for start in (0..length).step_by(BLOCK) {
        let span = start..length.min(start + BLOCK);
        let block: Vec<&[f32]> = channels.iter().map(|all| &all[span.clone()]).collect();
        encoder.encode_audio_block(block)?;
    }
    Ok(encoder.finish()?)
}

/// Keeps every other sample, after a windowed sinc has removed what would alias.
fn halve_rate(samples: Vec<f32>) -> Vec<f32> {
    use std::f32::consts::PI;
    const REACH: usize = 24;
    const BANDWIDTH: f32 = 0.44;
    let taps: Vec<f32> = (0..=2 * REACH)
        .map(|index| match index as f32 - REACH as f32 {
            0.0 => BANDWIDTH,
            x => (PI * BANDWIDTH * x).sin() / (PI * x) * (PI / 2.0 * x / REACH as f32).cos().powi(2),
        })
        .collect();
    let padded = [vec![0.0; REACH], samples, vec![0.0; REACH]].concat();
    let windows = padded.windows(taps.len()).step_by(2);
    windows.map(|window| window.iter().zip(&taps).map(|(x, tap)| x * tap).sum()).collect()
}
