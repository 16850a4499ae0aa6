//! The menus' sounds, on the pentatonic scale of their music.

use super::{in_room, layered, run};
use crate::dsp::Clip;
use crate::instrument::{chip, synths};

pub fn scroll() -> Clip {
    layered(0.12, run(chip::blip, &[79, 84], 0.035))
}

pub fn confirm() -> Clip {
    const CLIMB: [u8; 5] = [72, 77, 81, 84, 89];
    let layers = run(synths::bell, &CLIMB, 0.055).chain(run(synths::pluck, &CLIMB, 0.055));
    in_room(layered(1.0, layers), 0.8)
}

pub fn cancel() -> Clip {
    layered(0.45, run(synths::pluck, &[74, 69, 62], 0.07))
}

/// A dry click with no tail, whose start is the moment of a hit.
pub fn hit() -> Clip {
    layered(0.05, run(chip::blip, &[91], 0.012).chain(run(chip::hat, &[91], 0.012)))
}

pub fn letter() -> Clip {
    layered(0.07, run(chip::blip, &[72], 0.03))
}

pub fn next_line() -> Clip {
    layered(0.25, run(synths::pluck, &[69, 77], 0.04))
}
