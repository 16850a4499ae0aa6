//! The base pack's colours.

use funkin_core::color::Color;

pub(crate) const INK: Color = Color::rgb(0x1B1030);
pub(crate) const NIGHT: Color = Color::rgb(0x2A1B4E);
pub(crate) const DUSK: Color = Color::rgb(0x4A3380);
/// Text of less weight.
pub(crate) const HAZE: Color = Color::rgb(0xB8A9E0);
pub(crate) const CREAM: Color = Color::rgb(0xFFF1D6);
pub(crate) const GOLD: Color = Color::rgb(0xFFCB2E);
pub(crate) const ORANGE: Color = Color::rgb(0xFF8A2B);
pub(crate) const CORAL: Color = Color::rgb(0xFF5A5F);
pub(crate) const VIOLET: Color = Color::rgb(0x9B5DE5);
pub(crate) const SKY: Color = Color::rgb(0x5CD3FF);
pub(crate) const LIME: Color = Color::rgb(0x8FDB3C);
/// From the left lane to the right.
pub(crate) const LANES: [Color; 4] =
    [Color::rgb(0xD24FE0), Color::rgb(0x1FD2FF), Color::rgb(0x3FE63A), Color::rgb(0xFF414D)];

/// From the best grade to the worst.
pub(crate) const GRADES: [Color; 4] = [GOLD, SKY, HAZE, ORANGE];

pub(crate) fn faint(color: Color, opacity: f32) -> Color {
    Color { a: (opacity * 255.0) as u8, ..color }
}

/// Darkens what is behind it.
pub(crate) fn veil(opacity: f32) -> Color {
    faint(INK, opacity)
}

pub(crate) fn of_difficulty(name: &str) -> Color {
    match name {
        "easy" => LIME,
        "normal" => GOLD,
        "hard" => CORAL,
        _ => LANES[0],
    }
}
