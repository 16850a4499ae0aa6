//! The mod overlay, sprite atlases, images and fonts of Friday Night Funkin' mods.

pub mod animate;
mod file;
mod image;
pub mod sound;

pub use file::{File, Reader};
pub use image::{Image, Images, Pixels};
