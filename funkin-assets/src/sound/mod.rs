//! Sounds: their length, their samples and their spectrum. No sound device is involved.
//!
//! Ogg Vorbis, MP3 and WAV are told apart by content, whatever a file is called.

mod container;
mod decoder;
mod spectrum;
mod stereo;
#[cfg(test)]
mod testing;

use funkin_core::diagnostic::Diagnostic;
use funkin_core::time::Millis;

pub use decoder::Decoder;
pub use spectrum::Spectrum;

use crate::File;
use container::Container;

/// One sample for the left speaker and one for the right, 1 being full scale.
pub type Frame = [f32; 2];

/// How long a sound lasts, without the silence that its encoder added.
///
/// Nothing is decoded. The answer comes from the headers, or from counting packets where they lack it.
///
/// # Errors
/// Says why the file cannot be read as a sound.
pub fn length(file: &File) -> Result<Millis, Diagnostic> {
    let container = Container::open(file)?;
    let rate = f64::from(container.rate());
    Ok(Millis::from_seconds(container.frames() as f64 / rate))
}
