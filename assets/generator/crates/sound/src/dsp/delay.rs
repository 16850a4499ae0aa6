//! Delay lines, and an echo made of them.

use super::{Clip, Filter, samples};

/// Gives back each sample a fixed time after it was put in.
pub(super) struct Delay {
    line: Vec<f32>,
    cursor: usize,
}

impl Delay {
    pub(super) fn new(seconds: f64) -> Self {
        Self { line: vec![0.0; samples(seconds)], cursor: 0 }
    }

    pub(super) fn oldest(&self) -> f32 {
        self.line[self.cursor]
    }

    pub(super) fn push(&mut self, sample: f32) {
        self.line[self.cursor] = sample;
        self.cursor = (self.cursor + 1) % self.line.len();
    }
}

/// The repeats alone, `seconds` apart, bouncing from side to side and dulling as they go.
pub fn echo(dry: &Clip, seconds: f64) -> Clip {
    const FEEDBACK: f32 = 0.45;
    const TONE_HZ: f32 = 3500.0;
    let (mut left, mut right) = (Delay::new(seconds), Delay::new(seconds));
    let mut tone = Filter::default();
    let frames = dry.frames.iter().map(|frame| {
        let wet = [left.oldest(), right.oldest()];
        left.push(tone.low(f32::midpoint(frame[0], frame[1]) + wet[1] * FEEDBACK, TONE_HZ));
        right.push(wet[0] * FEEDBACK.sqrt());
        wet
    });
    Clip { frames: frames.collect() }
}
