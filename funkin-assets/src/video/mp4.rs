//! The index of an MP4 or MOV file.

use std::io::SeekFrom;

use funkin_core::time::Millis;
use glam::UVec2;
use re_mp4::{BoxHeader, BoxType, MoofBox, MoovBox, Mp4, ReadBox, StsdBoxContent, Track, TrackKind};

use super::index::{Cause, Index, MOST_SAMPLES, Sample, SoundCodec, SoundTrack, other_codec};
use crate::Reader;

pub(super) fn read(mut reader: Box<dyn Reader>) -> Result<Index, Cause> {
    let mp4 = parse(&mut reader).map_err(|error| match error {
        re_mp4::Error::Io(_) | re_mp4::Error::BoxNotFound(_) => "it is cut short, or is no video".to_owned(),
        other => other.to_string(),
    })?;
    let contents = |track: &Track| &track.trak(&mp4).mdia.minf.stbl.stsd.contents;
    let has_handler =
        |track: &&Track, handler: &[u8; 4]| track.trak(&mp4).mdia.hdlr.handler_type.value == *handler;
    let video = mp4
        .tracks()
        .values()
        .find(|track| track.kind == Some(TrackKind::Video) || has_handler(track, b"vide"));
    let video = video.ok_or("it has no pictures")?;
    let (configuration, size) = match contents(video) {
        StsdBoxContent::Avc1(avc) => (avc.avcc.raw.clone(), UVec2::new(avc.width.into(), avc.height.into())),
        StsdBoxContent::Hev1(_) | StsdBoxContent::Hvc1(_) => return Err(other_codec("H.265")),
        StsdBoxContent::Av01(_) => return Err(other_codec("AV1")),
        _ => return Err(other_codec("of another codec")),
    };
    let sound = mp4.tracks().values().find(|track| has_handler(track, b"soun")).map(|track| {
        let config = match contents(track) {
            StsdBoxContent::Mp4a(mp4a) => mp4a.esds.as_ref().map(|esds| &esds.es_desc.dec_config),
            _ => None,
        };
        // The numbers are MPEG-4's object types.
        let codec = match (
            config.map(|config| (config.object_type_indication, &config.dec_specific)),
            contents(track),
        ) {
            (Some((0x40 | 0x67, aac)), _) => {
                SoundCodec::Aac { rate_index: aac.freq_index, channels: aac.chan_conf }
            }
            (Some((0x69 | 0x6B, _)), _) => SoundCodec::Mp3,
            (_, StsdBoxContent::Unknown(name)) if name.value == *b".mp3" => SoundCodec::Mp3,
            _ => SoundCodec::Other,
        };
        SoundTrack { codec, samples: samples(track, &mp4), start: start(track, &mp4) }
    });
    let pictures = samples(video, &mp4);
    // The container's own figure is not believed, as a damaged one would hold the song back for days.
    let last = pictures.iter().map(|sample| sample.time.0).fold(0.0, f64::max);
    let duration = Millis(
        last + time(video.samples.first().map_or(0, |first| first.duration) as f64, video.timescale).0,
    );
    Ok(Index { configuration, size, pictures, duration, sound })
}

/// Parses the whole boxes of a file, leaving out any stray bytes after them.
fn parse(reader: &mut Box<dyn Reader>) -> re_mp4::Result<Mp4> {
    let length = reader.seek(SeekFrom::End(0))?;
    let (mut end, mut samples) = (0, 0);
    while reader.seek(SeekFrom::Start(end)).is_ok()
        && let Ok(BoxHeader { name, size }) = BoxHeader::read(reader)
        && let Some(next) = (reader.stream_position()? - 8).checked_add(size)
        && size >= 8
        && next <= length
    {
        // A few bytes can claim billions of samples, for each of which the parser would allocate.
        samples += match name {
            BoxType::MoovBox => {
                let tracks = MoovBox::read_box(&mut *reader, size)?.traks;
                tracks.iter().map(|track| u64::from(track.mdia.minf.stbl.stsz.sample_count)).sum()
            }
            BoxType::MoofBox => {
                let tracks = MoofBox::read_box(&mut *reader, size)?.trafs;
                tracks.iter().flat_map(|track| &track.truns).map(|run| u64::from(run.sample_count)).sum()
            }
            _ => 0,
        };
        if samples > MOST_SAMPLES {
            return Err(re_mp4::Error::InvalidData("it is too long"));
        }
        end = next;
    }
    reader.rewind()?;
    Mp4::read(reader, end)
}

fn time(ticks: f64, timescale: u64) -> Millis {
    Millis::from_seconds(ticks / timescale.max(1) as f64)
}

/// The time of a track's earliest sample, by its edit list.
fn start(track: &Track, mp4: &Mp4) -> Millis {
    let trak = track.trak(mp4);
    let Some(edits) = trak.edts.as_ref().and_then(|edts| edts.elst.as_ref()) else { return Millis::ZERO };
    let mut delay = Millis::ZERO;
    for edit in &edits.entries {
        if edit.media_time == u64::MAX || edit.media_time == u64::from(u32::MAX) {
            delay += time(edit.segment_duration as f64, mp4.moov.mvhd.timescale.into());
            continue;
        }
        // The parser has moved the earliest sample to 0.
        let first_offset =
            trak.mdia.minf.stbl.ctts.as_ref().and_then(|ctts| Some(ctts.entries.first()?.sample_offset));
        let first_time = track.samples.first().map_or(0, |first| first.composition_timestamp);
        let earliest = f64::from(first_offset.unwrap_or(0)) - first_time as f64;
        return delay + time(earliest - edit.media_time as f64, track.timescale);
    }
    delay
}

fn samples(track: &Track, mp4: &Mp4) -> Vec<Sample> {
    let start = start(track, mp4);
    let sample = |sample: &re_mp4::Sample| Sample {
        stripped: None,
        offset: sample.offset,
        size: sample.size,
        time: start + time(sample.composition_timestamp as f64, track.timescale),
        is_key: sample.is_sync,
    };
    track.samples.iter().map(sample).collect()
}
