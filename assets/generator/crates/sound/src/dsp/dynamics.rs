//! Measuring and controlling level.

use super::{Clip, RATE, envelope, gain, samples};

/// How loud a clip is while it sounds, in decibels, weighted and gated much as LUFS are.
pub fn loudness(clip: &Clip) -> f32 {
    const BLOCK_SECONDS: f64 = 0.4;
    const GATE: f32 = 0.05;
    let mut weighted = clip.clone();
    weighted.filter(|filter, sample, _| filter.high(sample, 55.0));
    weighted.filter(|filter, sample, _| sample + 0.6 * filter.high(sample, 1200.0));
    let block = samples(BLOCK_SECONDS);
    let mut powers: Vec<f32> = (weighted.frames.chunks(block))
        .map(|frames| frames.as_flattened().iter().map(|x| x * x).sum::<f32>() / block as f32)
        .collect();
    let loudest = powers.iter().copied().fold(0.0, f32::max);
    powers.retain(|&power| power >= loudest * GATE);
    10.0 * (powers.iter().sum::<f32>() / powers.len() as f32).log10()
}

/// Scales a clip to the given [`loudness`].
pub fn level(clip: &mut Clip, decibels: f32) {
    let gain = gain(decibels - loudness(clip));
    clip.shape(|_| gain);
}

/// How far other sounds give way, from 0 to 1 for each sample, to drum hits at the given times.
pub fn sidechain(hits: impl Iterator<Item = f64>, length: usize) -> Vec<f32> {
    const ATTACK: f32 = 0.004;
    const HOLD: f32 = 0.03;
    const RELEASE: f32 = 0.17;
    let mut dip = vec![0f32; length];
    for hit in hits {
        let span = dip.iter_mut().skip(samples(hit));
        for (index, dip) in span.take(samples((HOLD + RELEASE).into())).enumerate() {
            *dip = dip.max(envelope::gate(index as f32 / RATE, ATTACK, HOLD, RELEASE));
        }
    }
    dip
}

/// Turns all stems down together wherever their sum would pass `ceiling` decibels, whichever of
/// them the game has muted.
pub fn limit(stems: &mut [Clip], ceiling: f32) {
    const ATTACK: f32 = 0.003;
    const RELEASE: f32 = 0.12;
    let ceiling = gain(ceiling);
    let length = stems.first().map_or(0, |stem| stem.frames.len());
    let mut gains: Vec<f32> = (0..length).map(|index| (ceiling / worst_sum(stems, index)).min(1.0)).collect();
    smooth(gains.iter_mut().rev(), ATTACK);
    smooth(gains.iter_mut(), RELEASE);
    for stem in stems {
        stem.shape(|index| gains[index]);
    }
}

fn worst_sum(stems: &[Clip], index: usize) -> f32 {
    let sums = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)].map(|(side, sign)| {
        let samples = stems.iter().map(|stem| stem.frames[index][side] * sign);
        samples.filter(|&sample| sample > 0.0).sum()
    });
    sums.into_iter().fold(f32::MIN_POSITIVE, f32::max)
}

/// Lets the gain fall at once but recover only gradually, in the direction of travel.
fn smooth<'a>(gains: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let mut held = 1f32;
    for gain in gains {
        held = gain.min(held + (1.0 - held) / (seconds * RATE));
        *gain = held;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ceiling_holds_when_a_stem_that_cancels_the_others_is_muted() {
        let mut stems = [0.8, 0.8, -0.8].map(|value| Clip { frames: vec![[value; 2]; 100] });
        limit(&mut stems, 0.0);
        assert!((stems[0].peak() + stems[1].peak() - 1.0).abs() < 1e-5);
    }
}
