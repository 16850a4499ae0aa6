//! Colour, blending and sampling.

use glam::{Mat3, Vec3, Vec4};
use serde::Serialize;

use crate::color::Color;

/// How pixels combine with those behind them.
///
/// Up to [`Darken`](Self::Darken), the modes are OpenFL's on a GPU. The rest follow the W3C's formulas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Blend {
    /// Covers them.
    #[default]
    Normal,
    /// Adds to them.
    Add,
    /// Multiplies them.
    Multiply,
    /// Multiplies the inverses.
    Screen,
    /// Subtracts from them.
    Subtract,
    /// Keeps the lighter of each channel.
    Lighten,
    /// Keeps the darker of each channel.
    Darken,
    /// Multiplies them where they are dark, and screens them where they are light.
    Overlay,
    /// Multiplies them where the new pixels are dark, and screens them where those are light.
    #[serde(rename = "hardlight")]
    HardLight,
    /// A gentler [`HardLight`](Self::HardLight).
    #[serde(rename = "softlight")]
    SoftLight,
    /// Keeps the difference of each channel.
    Difference,
    /// A gentler [`Difference`](Self::Difference).
    Exclusion,
    /// Inverts them, whatever the colour of the new pixels.
    Invert,
    /// Divides them by the inverse of the new pixels.
    #[serde(rename = "colordodge")]
    ColorDodge,
    /// Divides their inverse by the new pixels.
    #[serde(rename = "colorburn")]
    ColorBurn,
}

impl Blend {
    /// Every mode, with its OpenFL name.
    pub const NAMED: [(&str, Self); 16] = [
        ("normal", Self::Normal),
        ("add", Self::Add),
        ("multiply", Self::Multiply),
        ("screen", Self::Screen),
        ("subtract", Self::Subtract),
        ("lighten", Self::Lighten),
        ("darken", Self::Darken),
        ("overlay", Self::Overlay),
        ("hardlight", Self::HardLight),
        ("softlight", Self::SoftLight),
        ("difference", Self::Difference),
        ("exclusion", Self::Exclusion),
        ("invert", Self::Invert),
        ("colordodge", Self::ColorDodge),
        ("colorburn", Self::ColorBurn),
        // Flash's mode for a group that is flattened and then drawn as normal.
        ("layer", Self::Normal),
    ];

    /// OpenFL's names, in the order of its numbers for them. Not all of them are modes here.
    pub const NUMBERED: [&str; 15] = [
        "add",
        "alpha",
        "darken",
        "difference",
        "erase",
        "hardlight",
        "invert",
        "layer",
        "lighten",
        "multiply",
        "normal",
        "overlay",
        "screen",
        "shader",
        "subtract",
    ];

    /// The mode of an OpenFL name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let known = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        known.map(|&(_, blend)| blend)
    }

    /// Its OpenFL name.
    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|&&(_, blend)| blend == self).map_or("normal", |&(name, _)| name)
    }
}

/// A change of colour on straight-alpha pixels from 0 to 1, whose result is clamped.
///
/// Tints, Animate's colour effects and Psych's recoloured notes are all such a matrix.
/// Fully transparent pixels stay so, whatever the offset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorMatrix {
    /// Multiplies red, green and blue.
    pub rgb: Mat3,
    /// Multiplies alpha.
    pub alpha: f32,
    /// Added afterwards.
    pub offset: Vec4,
}

impl ColorMatrix {
    /// Changes nothing.
    pub const IDENTITY: Self = Self { rgb: Mat3::IDENTITY, alpha: 1.0, offset: Vec4::ZERO };

    /// `pixel * multiplier + offset`, channel by channel.
    #[inline]
    pub fn scale_offset(multiplier: Vec4, offset: Vec4) -> Self {
        Self { rgb: Mat3::from_diagonal(multiplier.truncate()), alpha: multiplier.w, offset }
    }

    /// Multiplies by a colour, its alpha included.
    #[inline]
    pub fn tint(color: Color) -> Self {
        Self::scale_offset(color.channels().extend(color.alpha()), Vec4::ZERO)
    }

    /// Paints what is red, green and blue in the art with the three colours.
    pub fn palette([red, green, blue]: [Color; 3]) -> Self {
        Self { rgb: Mat3::from_cols(red.channels(), green.channels(), blue.channels()), ..Self::IDENTITY }
    }

    /// This change followed by `next`.
    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self { rgb: next.rgb * self.rgb, alpha: next.alpha * self.alpha, offset: next.apply(self.offset) }
    }

    /// What becomes of a pixel, before clamping.
    #[inline]
    pub fn apply(self, pixel: Vec4) -> Vec4 {
        let rgb: Vec3 = self.rgb * pixel.truncate();
        rgb.extend(self.alpha * pixel.w) + self.offset
    }

    /// Whether it makes every pixel invisible.
    #[inline]
    pub fn is_transparent(self) -> bool {
        self.alpha.max(0.0) + self.offset.w <= 0.0
    }
}

/// How a quad or a layer is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Paint {
    /// Applied to each pixel.
    pub color: ColorMatrix,
    /// How the result meets what is behind it.
    pub blend: Blend,
    /// Linear sampling; pixel art turns it off.
    pub smooth: bool,
}

impl Default for Paint {
    fn default() -> Self {
        Self { color: ColorMatrix::IDENTITY, blend: Blend::Normal, smooth: true }
    }
}

impl Paint {
    /// Smooth, normal drawing in a tint.
    pub fn tinted(color: Color) -> Self {
        Self { color: ColorMatrix::tint(color), ..Self::default() }
    }

    /// This paint with its opacity multiplied.
    #[inline]
    pub fn faded(mut self, alpha: f32) -> Self {
        self.color.alpha *= alpha;
        self.color.offset.w *= alpha;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_matrix_scales_the_earlier_offset() {
        let half_red = ColorMatrix::scale_offset(Vec4::new(0.5, 0.5, 0.5, 1.0), Vec4::X * 0.5);
        let darker = ColorMatrix::scale_offset(Vec4::new(0.5, 0.5, 0.5, 1.0), Vec4::ZERO);
        assert_eq!(half_red.then(darker).apply(Vec4::ONE), Vec4::new(0.5, 0.25, 0.25, 1.0));
    }

    #[test]
    fn a_palette_gives_each_channel_its_colour() {
        let palette = ColorMatrix::palette([Color::rgb(0x00FFFF), Color::WHITE, Color::BLACK]);
        assert_eq!(palette.apply(Vec4::new(1.0, 0.0, 0.0, 1.0)), Vec4::new(0.0, 1.0, 1.0, 1.0));
    }
}
