//! Encoding a sound for the engines.

use std::num::{NonZeroU8, NonZeroU32};

use funkin_assets::File;
use funkin_assets::sound::Decoder;
use funkin_core::diagnostic::{Code, Diagnostic};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder, VorbisError};

/// About 190 kbit/s.
const QUALITY: f32 = 0.6;

/// A sound as Ogg Vorbis, which alone every engine plays. One that is that already stays as it is.
///
/// # Errors
/// The file cannot be read as a sound.
pub fn to_ogg(file: &File) -> Result<File, Diagnostic> {
    let decoder = Decoder::open(file)?;
    // The codec's name follows the header of the first page.
    let mut start = [0; 35];
    if file.open()?.read_exact(&mut start).is_ok() && start.starts_with(b"OggS") && start.ends_with(b"vorbis")
    {
        return Ok(file.clone());
    }
    let bytes = encode(decoder).map_err(|error| {
        file.location().error(Code::BadSound, format!("this cannot be made an Ogg file: {error}"))
    })?;
    Ok(File::in_memory(file.name(), bytes))
}

fn encode(mut decoder: Decoder) -> Result<Vec<u8>, VorbisError> {
    const STEREO: NonZeroU8 = NonZeroU8::MIN.saturating_add(1);
    let rate = NonZeroU32::new(decoder.rate()).unwrap_or(NonZeroU32::MIN);
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, STEREO, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: QUALITY })
        .build()?;
    let mut frames = vec![[0.0; 2]; 4096];
    loop {
        let count = decoder.read(&mut frames);
        if count == 0 {
            return encoder.finish();
        }
        encoder.encode_audio_block(
            [0, 1].map(|side| frames[..count].iter().map(|frame| frame[side]).collect::<Vec<_>>()),
        )?;
    }
}
