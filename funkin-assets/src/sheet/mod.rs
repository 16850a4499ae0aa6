//! Sheets of frames: Sparrow, Packer, TexturePacker, grids and Animate timelines.

mod description;
mod frame;
mod index;
mod load;
mod packer;
mod pool;
mod sparrow;
mod texture_packer;

pub use description::{Cut, Description};
pub use frame::Frame;
pub(crate) use frame::Piece;
pub(crate) use load::{Key, Sheet};
pub use pool::Frames;
