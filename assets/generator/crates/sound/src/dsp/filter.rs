//! A resonant filter.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::RATE;

/// A two-pole state-variable filter, which stays stable while its cutoff sweeps.
#[derive(Clone, Copy)]
pub struct Filter {
    damping: f32,
    cutoff: f32,
    warped_cutoff: f32,
    state: [f32; 2],
}

impl Default for Filter {
    /// As flat as can be in its passband.
    fn default() -> Self {
        Self::resonant(FRAC_1_SQRT_2)
    }
}

impl Filter {
    pub fn resonant(q: f32) -> Self {
        Self { damping: q.recip(), cutoff: 0.0, warped_cutoff: 0.0, state: [0.0; 2] }
    }

    pub fn low(&mut self, input: f32, cutoff: f32) -> f32 {
        self.advance(input, cutoff).0
    }

    /// Passes `centre` at unit gain.
    pub fn band(&mut self, input: f32, centre: f32) -> f32 {
        self.advance(input, centre).1 * self.damping
    }

    pub fn high(&mut self, input: f32, cutoff: f32) -> f32 {
        let (low, band) = self.advance(input, cutoff);
        input - self.damping * band - low
    }

    fn advance(&mut self, input: f32, cutoff: f32) -> (f32, f32) {
        if cutoff != self.cutoff {
            self.cutoff = cutoff;
            self.warped_cutoff = (PI * (cutoff / RATE).min(0.48)).tan();
        }
        // A trace of DC keeps the state out of the denormal range, where arithmetic crawls.
        let input = input + 1e-15;
        let (g, [first, second]) = (self.warped_cutoff, self.state);
        let band = (first + g * (input - second)) / (1.0 + g * (g + self.damping));
        let low = second + g * band;
        self.state = [2.0 * band - first, 2.0 * low - second];
        (low, band)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dsp::Oscillator;

    #[test]
    fn the_cutoff_is_three_decibels_down() {
        let (mut source, mut filter) = (Oscillator::default(), Filter::default());
        let settled = (0..8000).map(|_| filter.low(source.sine(1000.0), 1000.0)).skip(4000);
        assert!((settled.fold(0.0, f32::max) - FRAC_1_SQRT_2).abs() < 0.01);
    }
}
