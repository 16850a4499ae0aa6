//! Changes of volume that do not click.

use funkin_assets::sound::Frame;
use funkin_core::time::Millis;

use crate::rate::Rate;

/// The time that a ramp takes from silence to full volume.
const RAMP: Millis = Millis(5.0);

/// No script can make a sound louder than this.
const LOUDEST: f32 = 4.0;

/// The time in which the limiter gives back about two thirds of what it took.
const RELEASE: Millis = Millis(150.0);

/// A volume that moves to its target in a short ramp.
#[derive(Clone, Copy)]
pub(crate) struct Gain {
    current: f32,
    target: f32,
    step: f32,
}

impl Gain {
    pub(crate) fn new(volume: f32, rate: Rate) -> Self {
        let mut gain = Self { current: 0.0, target: 0.0, step: 1.0 / rate.frames(RAMP) as f32 };
        gain.jump_to(volume);
        gain
    }

    pub(crate) fn ramp_to(&mut self, volume: f32) {
        self.target = if volume > 0.0 { volume.min(LOUDEST) } else { 0.0 };
    }

    pub(crate) fn jump_to(&mut self, volume: f32) {
        self.ramp_to(volume);
        self.settle();
    }

    pub(crate) fn settle(&mut self) {
        self.current = self.target;
    }

    pub(crate) fn is_silent(self) -> bool {
        self.current == 0.0 && self.target == 0.0
    }

    /// Adds `input` to `output` as far as both reach, and returns how far that is.
    pub(crate) fn mix(&mut self, input: &[Frame], output: &mut [Frame]) -> usize {
        for (input, output) in input.iter().zip(&mut *output) {
            self.current = self.target.clamp(self.current - self.step, self.current + self.step);
            output[0] += input[0] * self.current;
            output[1] += input[1] * self.current;
        }
        input.len().min(output.len())
    }
}

/// Turns the sum down while it would clip, and leaves it untouched otherwise. It adds no latency.
pub(crate) struct Limiter {
    /// The recent peak, never below full scale.
    peak: f32,
    decay: f32,
}

impl Limiter {
    pub(crate) fn new(rate: Rate) -> Self {
        Self { peak: 1.0, decay: (-1.0 / rate.frames(RELEASE) as f32).exp() }
    }

    pub(crate) fn apply(&mut self, frames: &mut [Frame]) {
        for [left, right] in frames {
            self.peak = (self.peak * self.decay).max(1.0).max(left.abs()).max(right.abs());
            *left /= self.peak;
            *right /= self.peak;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loud_tone_is_turned_down_and_keeps_its_shape() {
        let tone = |index: usize| (index as f32 * std::f32::consts::TAU / 100.0).sin();
        let mut frames: Vec<_> = (0..1000).map(|index| [3.0 * tone(index); 2]).collect();
        Limiter::new(Rate(48_000)).apply(&mut frames);
        assert!(frames.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
        assert!((25..1000).all(|index| (frames[index][0] - tone(index)).abs() < 0.01));
    }

    #[test]
    fn a_volume_that_makes_no_sense_is_silence() {
        assert!([f32::NAN, -1.0].iter().all(|&volume| Gain::new(volume, Rate(48_000)).is_silent()));
    }
}
