//! Where the samples of a video lie, whatever its container.

use std::io::{self, Read, SeekFrom};
use std::sync::Arc;

use funkin_core::time::Millis;
use glam::UVec2;

use crate::Reader;

/// The most samples of all tracks together: over three hours at 60 frames a second.
pub(super) const MOST_SAMPLES: u64 = 2_000_000;

/// One coded picture, or one packet of sound.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    /// The bytes that it starts with, which its container keeps once for the whole track.
    pub(super) stripped: Option<Arc<[u8]>>,
    pub(super) offset: u64,
    pub(super) size: u64,
    /// When it is shown.
    pub(super) time: Millis,
    /// Decoding can start with it.
    pub(super) is_key: bool,
}

impl Sample {
    pub(super) fn stripped(&self) -> &[u8] {
        self.stripped.as_deref().unwrap_or_default()
    }

    /// Adds its bytes to `bytes`.
    pub(super) fn read(&self, reader: &mut dyn Reader, bytes: &mut Vec<u8>) -> io::Result<()> {
        /// No picture of a size that is decoded takes more.
        const LARGEST: u64 = 64 << 20;
        bytes.extend_from_slice(self.stripped());
        reader.seek(SeekFrom::Start(self.offset))?;
        let count = reader.take(self.size.min(LARGEST)).read_to_end(bytes)?;
        if count as u64 == self.size { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SoundCodec {
    /// With the rate's number in the standard's table, and the number of channels.
    Aac {
        rate_index: u8,
        channels: u8,
    },
    Mp3,
    Other,
}

pub(super) struct SoundTrack {
    pub(super) codec: SoundCodec,
    pub(super) samples: Vec<Sample>,
    /// The video's time at which its first sample falls. An encoder's delay makes it negative.
    pub(super) start: Millis,
}

pub(super) struct Index {
    /// The H.264 decoder's configuration record.
    pub(super) configuration: Vec<u8>,
    /// What the container says of its pictures' size.
    pub(super) size: UVec2,
    /// In the order in which they are decoded.
    pub(super) pictures: Vec<Sample>,
    pub(super) duration: Millis,
    pub(super) sound: Option<SoundTrack>,
}

/// Why a file is not played.
pub(super) type Cause = String;

pub(super) fn other_codec(name: &str) -> Cause {
    format!("it is {name}, and not H.264")
}
