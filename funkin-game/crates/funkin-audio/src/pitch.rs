//! Playing a sound faster or slower, while it plays.

use funkin_assets::sound::Frame;

const HIGHEST: f32 = 8.0;
/// How many frames are made at a time, which bounds the buffer on the device's stack.
const BLOCK: usize = 64;

/// Reads a sound at a speed, between its frames.
pub(crate) struct Pitch {
    speed: f32,
    /// The last two frames that were read.
    ends: [Frame; 2],
    /// How far it is from the first of those. At 1, another is read.
    phase: f32,
}

impl Default for Pitch {
    fn default() -> Self {
        Self { speed: 1.0, ends: [[0.0; 2]; 2], phase: 2.0 }
    }
}

impl Pitch {
    pub(crate) fn set(&mut self, speed: f32) {
        self.speed = if speed > 0.0 { speed.min(HIGHEST) } else { 0.0 };
    }

    pub(crate) fn is_still(&self) -> bool {
        self.speed == 0.0
    }

    /// Adds to `output` what `read` adds to the silence that it is given.
    pub(crate) fn mix(&mut self, output: &mut [Frame], mut read: impl FnMut(&mut [Frame])) {
        // A sound that stands still is silent, and would otherwise hold its last sample.
        if self.is_still() {
            return;
        }
        for block in output.chunks_mut(BLOCK) {
            let place = |index: usize| self.phase + self.speed * index as f32;
            let count = place(block.len() - 1) as usize;
            let mut input = [[0.0; 2]; (BLOCK + 1) * HIGHEST as usize + 4];
            input[..2].copy_from_slice(&self.ends);
            read(&mut input[2..2 + count]);
            for (index, frame) in block.iter_mut().enumerate() {
                let (before, after) = (input[place(index) as usize], input[place(index) as usize + 1]);
                for channel in 0..2 {
                    frame[channel] +=
                        before[channel] + (after[channel] - before[channel]) * place(index).fract();
                }
            }
            (self.phase, self.ends) = (place(block.len()) - count as f32, [input[count], input[count + 1]]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ramp_rises_by_the_speed_in_each_frame() {
        for speed in [0.25, 1.0, 1.5, 8.0] {
            let (mut pitch, mut ramp, mut output) = (Pitch::default(), 0_u16.., [[0.0; 2]; 300]);
            pitch.set(speed);
            for part in output.chunks_mut(77) {
                pitch.mix(part, |input| input.fill_with(|| [f32::from(ramp.next().unwrap()); 2]));
            }
            assert_eq!(output, std::array::from_fn(|index| [index as f32 * speed; 2]));
        }
    }
}
