//! What ties the game to a machine: its screen, its speakers and its keys.

pub(crate) mod audio;
pub(crate) mod input;
pub(crate) mod memory;
pub(crate) mod output;
pub(crate) mod render;
pub(crate) mod watcher;
pub(crate) mod window;
