//! Repeatable scatter.

/// A seeded random sequence, so that every run draws the same pictures.
pub struct Random(pub u64);

impl Random {
    /// A number from 0 up to, but not including, 1.
    fn fraction(&mut self) -> f32 {
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        const BITS: u32 = f32::MANTISSA_DIGITS;
        self.0 = (self.0.wrapping_add(1)).wrapping_mul(MULTIPLIER);
        (self.0 >> (u64::BITS - BITS)) as f32 / (1 << BITS) as f32
    }

    /// A whole number, because edges that fall between pixels blur and cost bytes.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        (low + (high - low) * self.fraction()).round()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.fraction() * choices.len() as f32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_whole_and_reach_both_ends() {
        let mut random = Random(1);
        let mut seen: Vec<_> = (0..200).map(|_| random.between(2.0, 5.0)).collect();
        seen.sort_by(f32::total_cmp);
        seen.dedup();
        assert_eq!(seen, [2.0, 3.0, 4.0, 5.0]);
    }
}
