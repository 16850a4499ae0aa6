//! Finding where sounds begin.

use std::f64::consts::TAU;

use funkin_core::time::Millis;

use super::recording::Recording;

/// Loudness is measured this often, over `WINDOW` such hops.
const HOP: Millis = Millis(5.0);
const WINDOW: usize = 4;
/// The frequencies, in kHz, that divide a sound into bands. A new note often changes only one.
const CROSSOVERS: [f64; 4] = [0.15, 0.4, 1.0, 2.2];
/// Two onsets are at least this many hops apart.
const NEAREST: usize = 10;

/// The start of a sound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Onset {
    pub(super) time: Millis,
    /// From 0 to 1, of the strongest.
    pub(super) strength: f32,
}

/// The energy of each band in each hop.
fn energies(recording: &Recording, hop: usize) -> Vec<[f32; 5]> {
    let factors = CROSSOVERS.map(|frequency| (1.0 - (-TAU * frequency / recording.rate).exp()) as f32);
    let mut lows = [0.0; 4];
    let measure = |samples: &[f32]| {
        let mut energy = [0.0; 5];
        for &sample in samples {
            let mut below = 0.0;
            for band in 0..4 {
                lows[band] += factors[band] * (sample - lows[band]);
                energy[band] += (lows[band] - below).powi(2);
                below = lows[band];
            }
            energy[4] += (sample - below).powi(2);
        }
        energy
    };
    recording.samples.chunks(hop).map(measure).collect()
}

/// The moments at which some band grows louder by more than `least` of the most that any does.
pub(super) fn find(recording: &Recording, least: f32) -> Vec<Onset> {
    let hop = ((HOP.0 * recording.rate) as usize).max(1);
    let energies = energies(recording, hop);
    let loudness = |hops: &[[f32; 5]], band: usize| hops.iter().map(|hop| hop[band]).sum::<f32>().sqrt();
    let rise = |place: usize| {
        let before = &energies[place.saturating_sub(WINDOW)..place];
        let after = &energies[place..(place + WINDOW).min(energies.len())];
        (0..5).map(|band| (loudness(after, band) - loudness(before, band)).max(0.0)).sum::<f32>()
    };
    let rises: Vec<_> = (0..energies.len()).map(rise).collect();
    let most = rises.iter().copied().fold(0.0, f32::max);
    let mut onsets = Vec::new();
    for (place, &rise) in rises.iter().enumerate().filter(|&(_, &rise)| rise > least * most) {
        let before = &rises[place.saturating_sub(NEAREST)..place];
        let after = &rises[place..(place + NEAREST).min(rises.len())];
        if before.iter().all(|&other| other < rise) && after.iter().all(|&other| other <= rise) {
            let time = Millis(((place * hop) as f64 + hop as f64 / 2.0) / recording.rate);
            onsets.push(Onset { time, strength: rise / most });
        }
    }
    onsets
}
