//! Band-limited waveforms.

use std::f32::consts::TAU;

use super::RATE;

/// A phase that each call advances by one sample, so that the frequency may change freely.
#[derive(Clone, Copy, Default)]
pub struct Oscillator {
    phase: f32,
}

impl Oscillator {
    /// Starts part of the way through a cycle, which keeps a unison from starting with a spike.
    pub fn at(phase: f32) -> Self {
        Self { phase: phase.fract() }
    }

    /// Advances and returns the phase in radians.
    pub fn angle(&mut self, hertz: f32) -> f32 {
        self.phase = (self.phase + hertz / RATE).fract();
        self.phase * TAU
    }

    pub fn sine(&mut self, hertz: f32) -> f32 {
        self.angle(hertz).sin()
    }

    pub fn saw(&mut self, hertz: f32) -> f32 {
        self.angle(hertz);
        rounded_ramp(self.phase, hertz)
    }

    /// The difference of two ramps, which has no DC at any `width`.
    pub fn pulse(&mut self, hertz: f32, width: f32) -> f32 {
        self.saw(hertz) - rounded_ramp((self.phase + width).fract(), hertz)
    }

    pub fn triangle(&mut self, hertz: f32) -> f32 {
        let angle = self.angle(hertz);
        [1f32, -3.0, 5.0, -7.0, 9.0, -11.0, 13.0, -15.0]
            .into_iter()
            .take_while(|harmonic| harmonic.abs() * hertz < RATE / 2.0)
            .map(|harmonic| (harmonic * angle).sin() / (harmonic * harmonic))
            .sum()
    }
}

/// A sawtooth whose jump is spread over two samples by a polynomial step, against aliasing.
fn rounded_ramp(phase: f32, hertz: f32) -> f32 {
    let step = hertz / RATE;
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        ramp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        ramp - (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        ramp
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_pulse_has_no_dc() {
        let mut oscillator = Oscillator::default();
        let sum: f32 = (0..44_100).map(|_| oscillator.pulse(440.0, 0.125)).sum();
        assert!((sum / RATE).abs() < 1e-3);
    }
}
