//! The cast, one to a file.

pub mod axolotl;
pub mod boombox;
pub mod crocodile;
pub mod fox;
