//! How loud a sound is in each millisecond.

use std::ops::Range;
use std::sync::Arc;

use super::Decoder;
use crate::File;

/// An hour. What follows counts as silence.
const MOST_MILLISECONDS: usize = 3_600_000;

/// A sound's peaks. Unless it has been [analysed ahead](crate::ReadAhead), they are decoded as far as they
/// have been asked for.
pub struct Envelope {
    file: File,
    whole: Option<Whole>,
    /// Only while there is no `whole`.
    so_far: Option<Peaks>,
    asked_to: usize,
}

/// The peaks of a whole sound.
#[derive(Clone)]
struct Whole(Arc<[u8]>);

impl Envelope {
    /// The envelope of a sound. One that cannot be decoded is silent. Nothing is read yet.
    pub fn new(file: &File) -> Self {
        Self { file: file.clone(), whole: None, so_far: None, asked_to: 0 }
    }

    /// The most milliseconds that must be decoded to reach one, which depends on earlier calls alone.
    pub fn distance_to(&self, millisecond: usize) -> usize {
        millisecond.min(MOST_MILLISECONDS).saturating_sub(self.asked_to)
    }

    /// The largest sample of either channel in some milliseconds, from 0 to 1.
    pub fn peak(&mut self, milliseconds: Range<usize>) -> f32 {
        self.asked_to = self.asked_to.max(milliseconds.end);
        if self.whole.is_none() {
            self.whole = self.file.recall();
        }
        let all: &[u8] = if let Some(Whole(peaks)) = &self.whole {
            self.so_far = None;
            peaks
        } else {
            let open = || {
                self.file.note_wait();
                Peaks::open(&self.file)
            };
            self.so_far.get_or_insert_with(open).decode_to(milliseconds.end)
        };
        let peaks = all.get(milliseconds.start..milliseconds.end.min(all.len()));
        f32::from(peaks.unwrap_or_default().iter().copied().max().unwrap_or(0)) / 255.0
    }

    /// Keeps the peaks of a whole sound in this thread's memo.
    pub(crate) fn analyse_ahead(file: &File, is_wanted: &dyn Fn() -> bool) {
        const STEP: usize = 1000;
        let mut peaks = Peaks::open(file);
        for end in (STEP..).step_by(STEP).take_while(|_| is_wanted()) {
            let all = peaks.decode_to(end);
            if all.len() < end {
                return file.keep(0, || Whole(all.into()));
            }
        }
    }
}

struct Peaks {
    /// `None` once the sound has ended, or if it cannot be decoded.
    decoder: Option<Decoder>,
    decoded: Vec<u8>,
}

impl Peaks {
    fn open(file: &File) -> Self {
        Self { decoder: Decoder::open(file).ok(), decoded: Vec::new() }
    }

    fn decode_to(&mut self, millisecond: usize) -> &[u8] {
        let mut frames = Vec::new();
        while self.decoded.len() < millisecond.min(MOST_MILLISECONDS)
            && let Some(decoder) = &mut self.decoder
        {
            let [start, end] =
                [0, 1].map(|next| (self.decoded.len() as u64 + next) * u64::from(decoder.rate()) / 1000);
            frames.resize((end - start) as usize, [0.0; 2]);
            let read = decoder.read(&mut frames);
            let peak = frames[..read].iter().flatten().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            self.decoded.push((peak * 255.0).round() as u8);
            if read < frames.len() {
                self.decoder = None;
            }
        }
        &self.decoded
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
