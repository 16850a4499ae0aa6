//! A video's sound as a file of its own: a bare stream of AAC or MP3.

use std::sync::OnceLock;

use funkin_core::time::Millis;

use super::index::{SoundCodec, SoundTrack};
use crate::File;

/// The most of a sound that is read.
const LARGEST: usize = 256 << 20;

/// The sound of a video.
#[derive(Clone, Debug)]
pub struct Soundtrack {
    /// It plays like any other sound. Its bytes are read when it is first opened.
    pub file: File,
    /// The video's time at which the sound starts. An encoder's delay makes it negative.
    pub start: Millis,
}

impl Soundtrack {
    /// Nothing if its codec is not one that is decoded.
    pub(super) fn of(video: &File, track: SoundTrack) -> Option<Self> {
        let (start, name) = (track.start, video.name().to_owned());
        let is_known = !matches!(track.codec, SoundCodec::Other);
        let stream = Stream { video: video.clone(), track, bytes: OnceLock::new() };
        is_known.then(|| Self { file: File::in_memory(name, stream), start })
    }
}

struct Stream {
    video: File,
    track: SoundTrack,
    bytes: OnceLock<Vec<u8>>,
}

impl AsRef<[u8]> for Stream {
    fn as_ref(&self) -> &[u8] {
        self.bytes.get_or_init(|| {
            let mut bytes = Vec::new();
            let Ok(mut reader) = self.video.open() else { return bytes };
            for sample in &self.track.samples {
                if let SoundCodec::Aac { rate_index, channels } = self.track.codec {
                    bytes.extend(adts_header(
                        rate_index,
                        channels,
                        sample.size.saturating_add(sample.stripped().len() as u64),
                    ));
                }
                if sample.read(&mut *reader, &mut bytes).is_err() || bytes.len() > LARGEST {
                    break;
                }
            }
            bytes
        })
    }
}

/// What goes before each packet of a bare AAC stream. It says "low complexity", which is the core of
/// the high-efficiency profiles too.
fn adts_header(rate_index: u8, channels: u8, packet_size: u64) -> [u8; 7] {
    let length = packet_size.saturating_add(7) & 0x1FFF;
    let fields = 1 << 38 | u64::from(rate_index & 15) << 34 | u64::from(channels & 7) << 30 | length << 13;
    let [_, header @ ..] = (0xFFF1 << 40 | fields | 0x1FFC).to_be_bytes();
    header
}
