//! The mods, and the order in which a song sees them.

mod catalog;
mod discover;
mod package;
#[cfg(test)]
mod tests;
mod view;

pub use catalog::{ListedSong, Mods};
pub use package::{Entry, Mod};
pub(crate) use view::Found;
pub use view::View;
