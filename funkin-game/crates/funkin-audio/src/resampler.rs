//! A sound at the device's rate.
//!
//! Each output frame's place in the file is a ratio of integers, so nothing drifts, and a frame comes out
//! the same whether it was played up to or jumped to.

use std::f64::consts::PI;

use funkin_assets::File;
use funkin_assets::sound::{Decoder, Frame};
use funkin_core::diagnostic::Diagnostic;

use crate::rate::Rate;

/// The filter reaches this many frames to each side, counted at the lower of the two rates.
const REACH: u64 = 16;

/// Bounds the work for a file whose rate is absurdly high.
const FARTHEST_REACH: u64 = 128;

/// The filter's cutoff, as a part of the lower rate's Nyquist frequency.
const BANDWIDTH: f64 = 0.92;

/// Usual pairs of rates repeat sooner than this, and are exact. Others err by less than 0.001 frames.
const MOST_PHASES: u64 = 1024;

pub(crate) struct Resampler {
    decoder: Decoder,
    /// The file to go on with at the end, for a loop.
    again: Option<File>,
    filter: Filter,
    /// Input frames from `input_start` on. Silence stands before and after the file.
    input: Vec<Frame>,
    input_start: i64,
    input_end: Option<u64>,
}

impl Resampler {
    pub(crate) fn open(file: &File, rate: Rate, looped: bool) -> Result<Self, Diagnostic> {
        let decoder = Decoder::open(file)?;
        let filter = Filter::new(decoder.rate().into(), rate.0.into());
        Ok(Self {
            decoder,
            again: looped.then(|| file.clone()),
            input: vec![[0.0; 2]; filter.reach],
            input_start: -(filter.reach as i64),
            input_end: None,
            filter,
        })
    }

    /// Writes the frames from `start` on, and returns how many there are. `start` may only move forward.
    pub(crate) fn render(&mut self, start: u64, output: &mut [Frame]) -> usize {
        let Filter { inputs, outputs, reach, .. } = self.filter;
        let first = (start * inputs / outputs) as i64 + 1 - reach as i64;
        let last = ((start + output.len() as u64) * inputs / outputs) as i64 + reach as i64;
        self.drop_input_before(first);
        self.read_input((last + 1 - first) as usize);

        let end = self.input_end.map_or(u64::MAX, |end| (end * outputs).div_ceil(inputs));
        let count = end.saturating_sub(start).min(output.len() as u64) as usize;
        let mut place = start * inputs % outputs;
        for frame in &mut output[..count] {
            *frame = self.filter.apply(&self.input[(place / outputs) as usize..], place % outputs);
            place += inputs;
        }
        count
    }

    fn drop_input_before(&mut self, first: i64) {
        let unwanted = (first - self.input_start) as u64;
        let held = unwanted.min(self.input.len() as u64);
        self.input.drain(..held as usize);
        self.decoder.skip(self.less_whole_laps(unwanted - held));
        self.input_start = first;
    }

    fn less_whole_laps(&self, frames: u64) -> u64 {
        let Some(file) = self.again.as_ref().filter(|_| frames > 0) else { return frames };
        let lap =
            funkin_assets::sound::length(file).unwrap_or_default().seconds() * f64::from(self.decoder.rate());
        frames.checked_rem(lap.round() as u64).unwrap_or(frames)
    }

    fn read_input(&mut self, length: usize) {
        let mut filled = self.input.len();
        self.input.resize(length.max(filled), [0.0; 2]);
        filled += self.decoder.read(&mut self.input[filled..]);
        while filled < length && self.input_end.is_none() {
            match self.read_next_lap(filled) {
                0 => self.input_end = Some((self.input_start + filled as i64) as u64),
                count => filled += count,
            }
        }
    }

    /// Looping ahead of the filter leaves no seam.
    fn read_next_lap(&mut self, filled: usize) -> usize {
        let Some(Ok(decoder)) = self.again.as_ref().map(Decoder::open) else { return 0 };
        self.decoder = decoder;
        self.decoder.read(&mut self.input[filled..])
    }
}

/// A windowed sinc, tabulated for each place between two input frames.
struct Filter {
    /// So many input frames last as long as so many output frames.
    inputs: u64,
    outputs: u64,
    reach: usize,
    phases: u64,
    weights: Vec<f32>,
}

impl Filter {
    fn new(from: u64, to: u64) -> Self {
        if from == to {
            return Self { inputs: 1, outputs: 1, reach: 1, phases: 1, weights: vec![1.0, 0.0] };
        }
        let divisor = greatest_common_divisor(from, to);
        let (inputs, outputs) = (from / divisor, to / divisor);
        let reach = (REACH * from).div_ceil(to).clamp(REACH, FARTHEST_REACH) as usize;
        let cutoff = BANDWIDTH * (to as f64 / from as f64).min(1.0);
        let phases = outputs.min(MOST_PHASES);
        let mut weights = Vec::with_capacity(phases as usize * 2 * reach);
        for phase in 0..phases {
            let centre = (reach - 1) as f64 + phase as f64 / phases as f64;
            let row: Vec<_> = (0..2 * reach)
                .map(|tap| tap as f64 - centre)
                .map(|distance| sinc(distance * cutoff) * blackman(distance / reach as f64))
                .collect();
            let sum: f64 = row.iter().sum();
            weights.extend(row.iter().map(|weight| (weight / sum) as f32));
        }
        Self { inputs, outputs, reach, phases, weights }
    }

    /// The frame that lies `remainder / outputs` past the last frame of the first half of `input`'s window.
    fn apply(&self, input: &[Frame], remainder: u64) -> Frame {
        let taps = 2 * self.reach;
        let weights = &self.weights[(remainder * self.phases / self.outputs) as usize * taps..][..taps];
        let add = |[left, right]: Frame, (frame, weight): (&Frame, &f32)| {
            [left + frame[0] * weight, right + frame[1] * weight]
        };
        input.iter().zip(weights).fold([0.0; 2], add)
    }
}

fn sinc(x: f64) -> f64 {
    if x == 0.0 { 1.0 } else { (PI * x).sin() / (PI * x) }
}

/// Falls from 1 at the centre to 0 at -1 and 1.
fn blackman(x: f64) -> f64 {
    0.42 + 0.5 * (PI * x).cos() + 0.08 * (2.0 * PI * x).cos()
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{RATE, wav};

    fn tone(hertz: f64, rate: u32, frame: u64) -> f32 {
        (0.5 * (2.0 * PI * hertz * frame as f64 / f64::from(rate)).sin()) as f32
    }

    fn one_second(hertz: f64, rate: u32) -> File {
        wav(rate, 1, &(0..rate.into()).map(|frame| tone(hertz, rate, frame)).collect::<Vec<_>>())
    }

    fn worst_error(frames: &[Frame], start: u64, hertz: f64) -> f32 {
        let errors = (start..).zip(frames).map(|(at, frame)| (frame[0] - tone(hertz, RATE.0, at)).abs());
        errors.fold(0.0, f32::max)
    }

    #[test]
    fn a_tone_keeps_its_pitch_phase_and_length_at_any_rate() {
        for (rate, hertz) in [(8000, 2000.0), (44_100, 15_000.0), (44_101, 1000.0), (192_000, 10_000.0)] {
            let mut resampler = Resampler::open(&one_second(hertz, rate), RATE, false).unwrap();
            let mut frames = [[0.0; 2]; 1000];
            assert_eq!(resampler.render(40_000, &mut frames), 1000);
            assert!(worst_error(&frames, 40_000, hertz) < 0.0003, "{rate}");
            assert_eq!(resampler.render(47_500, &mut frames), 500);
            assert_eq!(resampler.render(1 << 36, &mut frames), 0);
        }
    }

    #[test]
    fn what_the_device_cannot_play_does_not_fold_back() {
        let mut frames = [[0.0; 2]; 1000];
        Resampler::open(&one_second(30_000.0, 96_000), RATE, false).unwrap().render(1000, &mut frames);
        assert!(worst_error(&frames, 0, 0.0) < 0.0003);
    }

    #[test]
    fn a_loop_has_no_seam() {
        let mut frames = vec![[0.0; 2]; 100_000];
        let mut resampler = Resampler::open(&one_second(1000.0, 44_100), RATE, true).unwrap();
        assert_eq!(resampler.render(0, &mut frames), frames.len());
        assert!(worst_error(&frames[100..], 100, 1000.0) < 0.0003);
    }

    #[test]
    fn a_loop_can_be_begun_in_a_later_lap() {
        let (mut frames, start) = (vec![[0.0; 2]; 1000], 3 * u64::from(RATE.0) + 1234);
        let mut resampler = Resampler::open(&one_second(1000.0, 44_100), RATE, true).unwrap();
        assert_eq!(resampler.render(start, &mut frames), frames.len());
        assert!(worst_error(&frames, start, 1000.0) < 0.0003);
    }

    #[test]
    fn an_empty_loop_ends() {
        let mut resampler = Resampler::open(&wav(44_100, 1, &[]), RATE, true).unwrap();
        assert_eq!(resampler.render(0, &mut [[0.0; 2]; 10]), 0);
    }
}
