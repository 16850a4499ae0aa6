//! Colours as mods write them.

use glam::Vec3;
use serde::{Serialize, Serializer};

/// A colour in gamma space with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

/// Flixel's colour names.
const NAMES: [(&str, u32); 15] = [
    ("transparent", 0x0000_0000),
    ("white", 0xFFFF_FFFF),
    ("gray", 0xFF80_8080),
    ("black", 0xFF00_0000),
    ("green", 0xFF00_8000),
    ("lime", 0xFF00_FF00),
    ("yellow", 0xFFFF_FF00),
    ("orange", 0xFFFF_A500),
    ("red", 0xFFFF_0000),
    ("purple", 0xFF80_0080),
    ("blue", 0xFF00_00FF),
    ("brown", 0xFF8B_4513),
    ("pink", 0xFFFF_C0CB),
    ("magenta", 0xFFFF_00FF),
    ("cyan", 0xFF00_FFFF),
];

impl Color {
    /// Opaque white, which as a tint changes nothing.
    pub const WHITE: Self = Self::rgb(0xFF_FFFF);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0);

    /// The opaque colour `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        Self::argb(hex | 0xFF00_0000)
    }

    /// The colour `0xAARRGGBB`.
    pub const fn argb(hex: u32) -> Self {
        let [a, r, g, b] = hex.to_be_bytes();
        Self { r, g, b, a }
    }

    /// Reads `#RRGGBB`, `#AARRGGBB`, the same with `0x`, or a Flixel colour name in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        match ["#", "0x", "0X"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
            Some(digits) => Self::parse_digits(digits),
            None => NAMES
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(text))
                .map(|&(_, hex)| Self::argb(hex)),
        }
    }

    /// Like [`Color::parse`], but bare `RRGGBB` and `AARRGGBB` count too.
    pub fn parse_loosely(text: &str) -> Option<Self> {
        Self::parse(text).or_else(|| Self::parse_digits(text.trim()))
    }

    fn parse_digits(digits: &str) -> Option<Self> {
        let hex = u32::from_str_radix(digits, 16).ok()?;
        match digits.len() {
            6 => Some(Self::rgb(hex)),
            8 => Some(Self::argb(hex)),
            _ => None,
        }
    }

    /// Red, green and blue, from 0 to 1.
    #[inline]
    pub fn channels(self) -> Vec3 {
        Vec3::new(self.r.into(), self.g.into(), self.b.into()) / 255.0
    }

    /// The opaque colour whose red, green and blue are given from 0 to 1.
    pub fn from_channels(channels: Vec3) -> Self {
        let [r, g, b] = (channels * 255.0).round().to_array().map(|channel| channel as u8);
        Self { r, g, b, a: u8::MAX }
    }

    /// Opacity, from 0 to 1.
    #[inline]
    pub fn alpha(self) -> f32 {
        f32::from(self.a) / 255.0
    }

    /// The opaque colour that lies `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self::from_channels(self.channels().lerp(other.channels(), share))
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { r, g, b, a } = self;
        serializer.collect_str(&format_args!("#{a:02X}{r:02X}{g:02X}{b:02X}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alpha_comes_first() {
        assert_eq!(Color::parse("#80FF0001"), Some(Color { r: 255, g: 0, b: 1, a: 128 }));
    }

    #[test]
    fn bare_digits_need_the_loose_reading() {
        assert_eq!(Color::parse("0x31b0d1"), Some(Color::rgb(0x31B0D1)));
        assert_eq!(Color::parse("31B0D1"), None);
        assert_eq!(Color::parse_loosely("31B0D1"), Some(Color::rgb(0x31B0D1)));
        assert_eq!(Color::parse("ReD"), Some(Color::rgb(0xFF0000)));
    }
}
