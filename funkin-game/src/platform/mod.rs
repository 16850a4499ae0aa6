//! What ties the game to a machine: its screen and its speakers.

pub(crate) mod audio;
pub(crate) mod render;
