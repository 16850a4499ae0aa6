//! One model of Friday Night Funkin' content, with a reader for each engine's files.

pub mod color;
pub mod diagnostic;
pub mod draw;
pub mod geometry;
pub mod json;
#[cfg(test)]
mod testing;
pub mod text;
pub mod time;
