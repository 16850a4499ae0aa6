//! What ties the game to a machine: its screen, its speakers and its keys.

pub(crate) mod input;
pub(crate) mod launch;
pub(crate) mod memory;
pub(crate) mod output;
pub(crate) mod signals;
pub(crate) mod watcher;
pub(crate) mod window;
