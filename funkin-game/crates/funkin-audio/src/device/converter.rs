//! The mixer's sound at another rate, for a device that was plugged in later and takes only its own.

use funkin_assets::sound::Frame;

use crate::rate::Rate;

/// Interpolates between four neighbouring frames. Its place is a ratio of integers, so nothing drifts.
pub(super) struct Converter {
    from: u64,
    to: u64,
    /// How far the next output frame lies past `input[1]`, in `to`ths of a frame.
    phase: u64,
    input: Vec<Frame>,
}

impl Converter {
    const NEIGHBOURS: usize = 4;

    pub(super) fn new(from: Rate, to: Rate) -> Self {
        Self { from: from.0.into(), to: to.0.into(), phase: 0, input: vec![[0.0; 2]; Self::NEIGHBOURS] }
    }

    /// Fills `output`, having `render` fill just as many frames as that takes.
    pub(super) fn convert(&mut self, output: &mut [Frame], render: impl FnOnce(&mut [Frame])) {
        if self.from == self.to {
            return render(output);
        }
        let used = ((self.phase + output.len() as u64 * self.from) / self.to) as usize;
        self.input.resize(Self::NEIGHBOURS + used, [0.0; 2]);
        render(&mut self.input[Self::NEIGHBOURS..]);
        for frame in output {
            let around = &self.input[(self.phase / self.to) as usize..];
            let part = (self.phase % self.to) as f32 / self.to as f32;
            *frame = [0, 1].map(|side| catmull_rom([0, 1, 2, 3].map(|place| around[place][side]), part));
            self.phase += self.from;
        }
        self.phase %= self.to;
        self.input.drain(..used);
    }
}

/// The value at `part` of the way from `b` to `c`.
fn catmull_rom([a, b, c, d]: [f32; 4], part: f32) -> f32 {
    b + 0.5 * part * (c - a + part * (2.0 * a - 5.0 * b + 4.0 * c - d + part * (3.0 * (b - c) + d - a)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_and_its_time() {
        for (from, to) in [(44_100, 48_000), (48_000, 16_000)] {
            let tone = |frame: f64| (frame / f64::from(from) * 440.0 * std::f64::consts::TAU).sin() as f32;
            let (mut converter, mut taken) = (Converter::new(Rate(from), Rate(to)), 0);
            let mut second = vec![[0.0; 2]; to as usize];
            for block in second.chunks_mut(333) {
                converter.convert(block, |frames| {
                    for frame in frames {
                        *frame = [tone(f64::from(taken)); 2];
                        taken += 1;
                    }
                });
            }
            assert_eq!(taken, from);
            // The first output frame lies three frames before the first input.
            for (place, frame) in second.iter().enumerate().skip(8) {
                let expected = tone(place as f64 * f64::from(from) / f64::from(to) - 3.0);
                assert!((frame[1] - expected).abs() < 1e-4, "{from} to {to} at {place}");
            }
        }
    }
}
