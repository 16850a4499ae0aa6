//! How loud a sound is in each millisecond.

use std::ops::Range;

use super::Decoder;
use crate::File;

/// An hour. What follows counts as silence.
const MOST_MILLISECONDS: usize = 3_600_000;

/// A sound's peaks, which are decoded as far as they have been asked for.
pub struct Envelope {
    /// `None` once the sound has ended, or if it cannot be decoded.
    decoder: Option<Decoder>,
    peaks: Vec<u8>,
}

impl Envelope {
    /// The envelope of a sound. One that cannot be decoded is silent.
    pub fn new(file: &File) -> Self {
        Self { decoder: Decoder::open(file).ok(), peaks: Vec::new() }
    }

    /// How many milliseconds must be decoded to reach one.
    pub fn distance_to(&self, millisecond: usize) -> usize {
        self.decoder
            .as_ref()
            .map_or(0, |_| millisecond.min(MOST_MILLISECONDS).saturating_sub(self.peaks.len()))
    }

    /// The largest sample of either channel in some milliseconds, from 0 to 1.
    pub fn peak(&mut self, milliseconds: Range<usize>) -> f32 {
        let mut frames = Vec::new();
        while self.peaks.len() < milliseconds.end.min(MOST_MILLISECONDS)
            && let Some(decoder) = &mut self.decoder
        {
            let [start, end] =
                [0, 1].map(|next| (self.peaks.len() as u64 + next) * u64::from(decoder.rate()) / 1000);
            frames.resize((end - start) as usize, [0.0; 2]);
            let read = decoder.read(&mut frames);
            let peak = frames[..read].iter().flatten().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            self.peaks.push((peak * 255.0).round() as u8);
            if read < frames.len() {
                self.decoder = None;
            }
        }
        let peaks = self.peaks.get(milliseconds.start..milliseconds.end.min(self.peaks.len()));
        f32::from(peaks.unwrap_or_default().iter().copied().max().unwrap_or(0)) / 255.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::testing::wav;

    #[test]
    fn a_click_is_in_its_own_millisecond_and_nothing_follows_the_end() {
        let mut samples = vec![0.0; 4_410];
        samples[2_210] = -0.6;
        let mut envelope = Envelope::new(&wav(44_100, 1, &samples));
        assert_eq!(
            [60..70, 50..51, 0..50, 0..9_000, 200..300].map(|span| envelope.peak(span)),
            [0.0, 0.6, 0.0, 0.6, 0.0]
        );
    }
}
