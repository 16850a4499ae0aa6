//! Thunder, far and near.

use super::{in_room, layered};
use crate::dsp::envelope::{decay, gate};
use crate::dsp::{Clip, Filter, Noise, generate};

pub fn thunder(take: u32) -> Clip {
    strike(take, 3.2, 2500.0)
}

pub fn lightning(take: u32) -> Clip {
    strike(take + 10, 1.8, 6000.0)
}

/// A crack of the given brightness that darkens into an uneven roll.
fn strike(seed: u32, seconds: f32, crack_hz: f32) -> Clip {
    let (mut noise, mut gusts) = (Noise::new(seed), Noise::new(seed + 100));
    let [mut air, mut swell] = [Filter::default(); 2];
    let roll = generate(seconds, |t| {
        let unevenness = 0.45 + 30.0 * swell.low(gusts.white(), 14.0).abs();
        let cutoff = 170.0 + crack_hz * decay(t, 0.09) + 700.0 * decay(t, 0.7);
        // Narrower noise is quieter, so the gain makes up for the closing filter.
        let rumble = air.low(noise.white(), cutoff) * (9000.0 / cutoff).sqrt();
        (rumble * unevenness).tanh() * decay(t, seconds / 2.5) * gate(t, 0.004, seconds / 2.0, seconds / 2.0)
    });
    in_room(layered(seconds.into(), [(0.0, 1.0, roll)]), 1.5)
}
