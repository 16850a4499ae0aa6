//! A whole sound in memory, coarse enough to be searched.

use funkin_assets::File;
use funkin_assets::sound::Decoder;
use funkin_core::diagnostic::Diagnostic;
use funkin_core::time::Millis;

/// About this many samples a second are kept. They hold a voice's pitch and a drum's attack.
const RATE: u32 = 11_025;
/// A waveform has a peak for each run of this many samples.
const BUCKET: usize = 16;
/// A sound that never swings further is not enlarged to fill a waveform.
const SILENCE: f32 = 0.02;
/// An hour takes 160 MB, and what comes after it is left out.
const LONGEST: Millis = Millis(3_600_000.0);

/// A sound in one channel, at about 11 kHz.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    pub(super) samples: Vec<f32>,
    /// Samples to a millisecond.
    pub(super) rate: f64,
    peaks: Vec<f32>,
}

impl Recording {
    /// Decodes a sound, which takes about a second for a song.
    ///
    /// # Errors
    /// Says why the file cannot be read as a sound.
    pub fn decode(file: &File) -> Result<Self, Diagnostic> {
        let mut decoder = Decoder::open(file)?;
        let step = (decoder.rate() / RATE).max(1) as usize;
        let rate = f64::from(decoder.rate()) / step as f64 / 1000.0;
        let (mut samples, mut frames) = (Vec::new(), vec![[0.0; 2]; step * 4096]);
        while (samples.len() as f64) < LONGEST.0 * rate {
            let count = decoder.read(&mut frames);
            let mean = |run: &[[f32; 2]]| run.as_flattened().iter().sum::<f32>() / (2 * step) as f32;
            samples.extend(frames[..count].chunks(step).map(mean));
            if count < frames.len() {
                break;
            }
        }
        Ok(Self::new(samples, rate))
    }

    pub(super) fn new(samples: Vec<f32>, rate: f64) -> Self {
        let peak = |run: &[f32]| run.iter().fold(0.0, |peak, own| own.abs().max(peak));
        let loudest = peak(&samples).max(SILENCE);
        let peaks = samples.chunks(BUCKET).map(|run| peak(run) / loudest).collect();
        Self { samples, rate, peaks }
    }

    /// How long it lasts.
    pub fn length(&self) -> Millis {
        Millis(self.samples.len() as f64 / self.rate.max(f64::MIN_POSITIVE))
    }

    /// The largest swing between two times, as a share of the largest of all.
    pub fn peak(&self, start: Millis, end: Millis) -> f32 {
        if end < Millis::ZERO {
            return 0.0;
        }
        let bucket = |time: Millis| (time.0 * self.rate) as usize / BUCKET;
        let (first, last) = (bucket(start), bucket(end).saturating_add(1).min(self.peaks.len()));
        self.peaks.get(first..last).unwrap_or_default().iter().copied().fold(0.0, f32::max)
    }
}
