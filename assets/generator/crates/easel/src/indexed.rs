//! Colour quantisation for flat art.
//!
//! General quantisers average colours, which shifts the flat ones. This one only ever picks colours
//! that occur, the flat ones first, and spends what is left on the blends along edges.

use std::collections::BTreeMap;

use crate::picture::{Picture, Pixel};

/// How many edge pixels one pixel inside a run of its own colour is worth.
const FLAT_WEIGHT: u64 = 64;
/// A run this long is a flat area, not an edge.
const FLAT_RUN: usize = 4;

/// A picture as indices into a palette.
pub(crate) struct Indexed {
    pub(crate) palette: Vec<Pixel>,
    pub(crate) indices: Vec<u8>,
}

struct Candidate {
    color: Pixel,
    weight: u64,
    nearest: u8,
    error: u64,
}

impl Indexed {
    /// Reduces a picture to at most `colors` colours, never more than 256.
    pub(crate) fn new(picture: &Picture, colors: usize) -> Self {
        let runs = || picture.pixels.chunk_by(|a, b| a == b);
        let mut weights = BTreeMap::<Pixel, u64>::new();
        for run in runs() {
            let weight = if run.len() >= FLAT_RUN { FLAT_WEIGHT } else { 1 };
            *weights.entry(run[0]).or_default() += weight * run.len() as u64;
        }
        let unmatched = distance([0; 4], [u8::MAX; 4]);
        let mut candidates: Vec<_> = weights
            .into_iter()
            .map(|(color, weight)| Candidate { color, weight, nearest: 0, error: unmatched })
            .collect();

        let mut palette = Vec::new();
        for index in (0..=u8::MAX).take(colors) {
            let worst = candidates.iter().filter(|c| c.error > 0).max_by_key(|c| c.error * c.weight);
            let Some(&Candidate { color, .. }) = worst else {
                break;
            };
            palette.push(color);
            for candidate in &mut candidates {
                let error = distance(candidate.color, color);
                if error < candidate.error {
                    (candidate.nearest, candidate.error) = (index, error);
                }
            }
        }

        let mut indices = Vec::with_capacity(picture.pixels.len());
        for run in runs() {
            let candidate = &candidates[candidates.partition_point(|c| c.color < run[0])];
            indices.resize(indices.len() + run.len(), candidate.nearest);
        }
        Self { palette, indices }
    }
}

fn distance(a: Pixel, b: Pixel) -> u64 {
    a.into_iter().zip(b).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_colours_stay_exact_and_edges_snap_to_them() {
        let (red, edge, blue) = ([200, 0, 0, 255], [150, 0, 50, 255], [0, 0, 200, 255]);
        let pixels = [vec![red; 5], vec![edge], vec![blue; 4]].concat();
        let indexed = Indexed::new(&Picture { width: 10, height: 1, pixels }, 2);
        assert_eq!(indexed.palette, [red, blue]);
        assert_eq!(indexed.indices, [0, 0, 0, 0, 0, 0, 1, 1, 1, 1]);
    }
}
