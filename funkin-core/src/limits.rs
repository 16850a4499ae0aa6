//! How much a file may hold. Each limit lies above anything real, and `docs/mods.md` states it.

/// Lists and objects inside one another. Serde follows no deeper.
pub const DEEPEST_NESTING: usize = 127;

/// The entries of one file that are kept: events, animations, props, frames, indices, fields.
pub const MOST_ENTRIES: usize = 500_000;

/// The notes of one difficulty.
pub const MOST_NOTES: usize = 12_000_000;

/// The sections of one chart.
pub const MOST_SECTIONS: usize = 1_000_000;

/// A position, size, scale or rate. Products of a few such numbers are still finite.
pub const LARGEST_NUMBER: f32 = 1e9;

/// The bytes of a JSON file and of its mended copy together.
pub(crate) const LARGEST_MENDED: usize = 768 << 20;

/// A number from a file, unless it is beyond [`LARGEST_NUMBER`].
pub fn bounded(number: f64) -> Option<f32> {
    let number = number as f32;
    (number.abs() <= LARGEST_NUMBER).then_some(number)
}
