//! The mods, and the order in which a song sees them.
//!
//! `scan` lists the files at a path, `discover` finds the mods among them and `naming` gives them
//! their ids. A `package` is one mod, and the `catalog` is all of them. `order` decides which of
//! them a song sees, which is a `view`.

mod catalog;
mod dependencies;
mod discover;
mod naming;
mod order;
mod original;
mod package;
mod patch;
mod scan;
#[cfg(test)]
mod tests;
mod view;

pub use catalog::{ListedMod, ListedSong, Mods, Tier};
pub use package::{Entry, Mod};
pub(crate) use view::Found;
pub use view::View;

use unicode_normalization::UnicodeNormalization;

/// What all spellings of a path have in common. macOS stores an accent apart from its letter.
fn fold(path: &str) -> String {
    let folded =
        if path.is_ascii() { path.to_ascii_lowercase() } else { path.to_lowercase().nfc().collect() };
    if folded.contains('\\') { folded.replace('\\', "/") } else { folded }
}
