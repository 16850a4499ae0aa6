//! Videos: H.264 with AAC or MP3, in MP4, MOV or Matroska files.
//!
//! [`Video::open`] reads only the index, which gives the size and the length. A [`Decoder`] streams the
//! pictures, and [`Video::sound`] is a file that plays like any other sound.

mod decoder;
mod index;
mod load;
mod matroska;
mod mp4;
mod open;
mod soundtrack;
#[cfg(test)]
mod tests;

pub use decoder::{Decoder, Picture};
pub use open::{Colors, Video};
pub use soundtrack::Soundtrack;
