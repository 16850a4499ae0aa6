//! Flat colours and the tones derived from them.

use std::fmt;

/// An opaque colour, written `Color(0xRRGGBB)`. It displays as `#RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

/// Shadows lose more green than red or blue, which turns them violet.
const SHADOW_FILTER: [f32; 3] = [0.80, 0.68, 0.82];
const HIGHLIGHT: Color = Color(0xFFFDF0);

impl Color {
    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `amount` of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let other = other.channels();
        self.map(|index, value| value + (f32::from(other[index]) - value) * amount)
    }

    /// This colour in shadow.
    pub fn shade(self) -> Self {
        self.map(|index, value| value * SHADOW_FILTER[index])
    }

    /// This colour under a highlight.
    pub fn light(self) -> Self {
        self.mix(HIGHLIGHT, 0.5)
    }

    fn map(self, change: impl Fn(usize, f32) -> f32) -> Self {
        let channels = self.channels();
        let [red, green, blue] = [0, 1, 2].map(|i| change(i, channels[i].into()).round() as u8);
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06X}", self.0)
    }
}
