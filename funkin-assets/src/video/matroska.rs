//! The index of a Matroska file, which has to be made by reading all of it.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};
use std::num::NonZeroU64;
use std::sync::Arc;

use funkin_core::time::Millis;
use glam::UVec2;
use matroska_demuxer::{ContentCompAlgo, ContentEncodingValue, Frame, MatroskaFile, TrackEntry, TrackType};

use super::index::{Cause, Index, MOST_SAMPLES, Sample, SoundCodec, SoundTrack, other_codec};
use crate::Reader;

/// What every such file starts with.
pub(super) const SIGNATURE: [u8; 4] = [0x1A, 0x45, 0xDF, 0xA3];

/// Notes the longest piece that the demuxer reads, as it does not say where it has found a frame.
struct Watched<'a> {
    reader: Box<dyn Reader>,
    /// Its length and its offset.
    longest: &'a Cell<(usize, u64)>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }

    fn read_exact(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        if buffer.len() >= self.longest.get().0 {
            self.longest.set((buffer.len(), self.reader.stream_position()?));
        }
        self.reader.read_exact(buffer)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.reader.seek(position)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.reader.stream_position()
    }
}

pub(super) fn read(reader: Box<dyn Reader>) -> Result<Index, Cause> {
    let longest = Cell::default();
    let mut file =
        MatroskaFile::open(Watched { reader, longest: &longest }).map_err(|error| error.to_string())?;
    let track = |kind| file.tracks().iter().find(|track| track.track_type() == kind).cloned();
    let (video, audio) = (track(TrackType::Video).ok_or("it has no pictures")?, track(TrackType::Audio));
    if video.codec_id() != "V_MPEG4/ISO/AVC" {
        return Err(other_codec(video.codec_id().trim_start_matches("V_")));
    }
    let (video_header, audio_header) = (stripped_header(&video), audio.as_ref().and_then(stripped_header));
    let nanoseconds = |count: f64| Millis(count / 1e6);
    let tick = nanoseconds(file.info().timestamp_scale().get() as f64);
    let (mut pictures, mut packets, mut frame) = (Vec::new(), Vec::new(), Frame::default());
    longest.take();
    // What comes before a fault is played.
    while ((pictures.len() + packets.len()) as u64) < MOST_SAMPLES
        && file.next_frame(&mut frame).unwrap_or(false)
    {
        let (size, offset) = (frame.data.len() as u64, longest.take().1);
        let (time, is_key) = (tick * frame.timestamp as f64, frame.is_keyframe == Some(true));
        let sample = Sample { stripped: None, offset, size, time, is_key };
        if frame.track == video.track_number().get() {
            pictures.push(Sample { stripped: video_header.clone(), ..sample });
        } else if audio.as_ref().is_some_and(|audio| frame.track == audio.track_number().get()) {
            packets.push(Sample { stripped: audio_header.clone(), ..sample });
        }
    }
    let sound = audio.map(|audio| SoundTrack {
        codec: sound_codec(&audio),
        start: packets.first().map_or(Millis::ZERO, |first| first.time)
            - nanoseconds(audio.codec_delay().unwrap_or(0) as f64),
        samples: packets,
    });
    let last = pictures.iter().map(|sample| sample.time.0).fold(0.0, f64::max);
    let duration = Millis(last + last / pictures.len().saturating_sub(1).max(1) as f64);
    let side = |pixels: NonZeroU64| u32::try_from(pixels.get()).unwrap_or(u32::MAX);
    let size = video
        .video()
        .map_or(UVec2::ZERO, |own| UVec2::new(side(own.pixel_width()), side(own.pixel_height())));
    Ok(Index {
        size,
        configuration: video.codec_private().unwrap_or_default().to_vec(),
        pictures,
        duration,
        sound,
    })
}

/// What an optimiser has taken off the start of each of a track's frames.
fn stripped_header(track: &TrackEntry) -> Option<Arc<[u8]>> {
    track.content_encodings()?.iter().find_map(|encoding| match encoding.encoding() {
        ContentEncodingValue::Compression(own) if own.algo() == ContentCompAlgo::Stripping => {
            Some(own.settings()?.into())
        }
        _ => None,
    })
}

fn sound_codec(track: &TrackEntry) -> SoundCodec {
    match (track.codec_id(), track.codec_private()) {
        // Five bits of the object's type, four of the rate, four of the channels.
        ("A_AAC", Some(&[first, second, ..])) => {
            SoundCodec::Aac { rate_index: (first & 7) << 1 | second >> 7, channels: second >> 3 & 15 }
        }
        ("A_MPEG/L3", _) => SoundCodec::Mp3,
        _ => SoundCodec::Other,
    }
}
