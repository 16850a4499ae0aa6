//! A stretch of stereo sound.

use super::{Filter, samples};

/// Left and right samples at [`super::RATE`].
#[derive(Clone)]
pub struct Clip {
    pub frames: Vec<[f32; 2]>,
}

impl Clip {
    pub fn silence(seconds: f64) -> Self {
        Self { frames: vec![[0.0; 2]; samples(seconds)] }
    }

    pub fn silence_like(other: &Self) -> Self {
        Self { frames: vec![[0.0; 2]; other.frames.len()] }
    }

    /// Mixes in a mono sound from `start` seconds, with `pan` between -1 (left) and 1 (right).
    pub fn place(&mut self, sound: &[f32], start: f64, gain: f32, pan: f32) {
        let (left, right) = (gain * (1.0 - pan).sqrt(), gain * (1.0 + pan).sqrt());
        for (frame, sample) in self.frames.iter_mut().skip(samples(start)).zip(sound) {
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
    }

    pub fn mix(&mut self, other: &Self, gain: f32) {
        for (frame, other) in self.frames.iter_mut().zip(&other.frames) {
            frame[0] += other[0] * gain;
            frame[1] += other[1] * gain;
        }
    }

    /// Multiplies each frame by a gain that depends on its index.
    pub fn shape(&mut self, gain: impl Fn(usize) -> f32) {
        for (index, frame) in self.frames.iter_mut().enumerate() {
            let gain = gain(index);
            *frame = frame.map(|sample| sample * gain);
        }
    }

    /// Runs each channel through a filter of its own; `pass` also gets the frame's index.
    pub fn filter(&mut self, pass: impl Fn(&mut Filter, f32, usize) -> f32) {
        let mut filters = [Filter::default(); 2];
        for (index, frame) in self.frames.iter_mut().enumerate() {
            *frame = [0, 1].map(|side| pass(&mut filters[side], frame[side], index));
        }
    }

    pub fn centre(&mut self) {
        for frame in &mut self.frames {
            *frame = [f32::midpoint(frame[0], frame[1]); 2];
        }
    }

    /// Takes out DC and rumble that no speaker plays.
    pub fn remove_rumble(&mut self) {
        self.filter(|filter, sample, _| filter.high(sample, 28.0));
    }

    pub fn fade_out(&mut self, seconds: f32) {
        let length = self.frames.len();
        self.shape(|index| super::envelope::rise((length - index) as f32 / super::RATE, seconds));
    }

    /// Cuts the clip to `seconds` and lays what rang on past the cut over its start.
    pub fn wrap(&mut self, seconds: f64) {
        let frames = self.frames.split_off(samples(seconds));
        self.mix(&Self { frames }, 1.0);
    }

    pub fn peak(&self) -> f32 {
        let samples = self.frames.as_flattened().iter();
        samples.fold(0.0, |peak, sample| peak.max(sample.abs()))
    }
}
