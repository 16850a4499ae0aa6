//! Seeded randomness.

use std::ops::RangeInclusive;

/// The SplitMix64 generator.
///
/// A seed must give the same run in every later version, which no general-purpose crate promises
/// of its ranges and choices.
#[derive(Clone, Debug, Default)]
pub struct Random(u64);

impl Random {
    /// The generator of a seed.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A number in a range.
    pub fn between(&mut self, range: RangeInclusive<f32>) -> f32 {
        let unit = (self.next() >> 40) as f32 / (1 << 24) as f32;
        range.start() + (range.end() - range.start()) * unit
    }

    /// A whole number in a range, both ends included.
    pub fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = (i64::from(*range.end()) - i64::from(*range.start())).max(0) as u64 + 1;
        range.start().wrapping_add((self.next() % count) as i32)
    }

    /// True with a probability from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0..=1.0) < probability
    }

    /// One of `items`, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get((self.next() % items.len().max(1) as u64) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_published_sequence() {
        let mut random = Random::new(0);
        assert_eq!([random.next(), random.next()], [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4]);
    }

    #[test]
    fn whole_numbers_reach_both_ends_and_no_further() {
        let mut random = Random::new(1);
        let seen: std::collections::BTreeSet<_> = (0..100).map(|_| random.whole(-1..=1)).collect();
        assert_eq!(seen.into_iter().collect::<Vec<_>>(), [-1, 0, 1]);
    }
}
