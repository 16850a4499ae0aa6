//! What a video's headers say.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::time::Millis;
use glam::{Mat3, UVec2, Vec3};
use h264_reader::avcc::AvcDecoderConfigurationRecord;
use h264_reader::nal::sps::{ChromaFormat, FrameMbsFlags, SeqParameterSet};
use h264_reader::nal::{Nal, RefNal};

use super::index::{Cause, Index, Sample};
use super::soundtrack::Soundtrack;
use super::{matroska, mp4};
use crate::File;

/// The longest side of a picture.
const LONGEST_SIDE: u32 = 4096;
const LONGEST: Millis = Millis::from_seconds(3.0 * 60.0 * 60.0);
pub(super) const START_CODE: [u8; 4] = [0, 0, 0, 1];

/// How a picture's planes become red, green and blue: `matrix * (planes - offset)`, all from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colors {
    /// Takes luma and the two chromas to the three channels.
    pub matrix: Mat3,
    /// Black's luma, and the chromas of grey.
    pub offset: Vec3,
}

impl Colors {
    fn of(sps: Option<&SeqParameterSet>, size: UVec2) -> Self {
        let signal = sps.and_then(|sps| sps.vui_parameters.as_ref()?.video_signal_type.as_ref());
        let stated = signal.and_then(|signal| Some(signal.colour_description.as_ref()?.matrix_coefficients));
        // The weights of red and blue in BT.709, BT.601 and BT.2020. Players guess the first from 720 lines up.
        let (red, blue) = match stated {
            Some(4..=6) => (0.299, 0.114),
            Some(9 | 10) => (0.2627, 0.0593),
            _ if stated == Some(1) || size.y >= 720 => (0.2126, 0.0722),
            _ => (0.299, 0.114),
        };
        let is_full_range = signal.is_some_and(|signal| signal.video_full_range_flag);
        let (black, luma, chroma) =
            if is_full_range { (0.0, 1.0, 1.0) } else { (16.0, 255.0 / 219.0, 255.0 / 224.0) };
        let green = 1.0 - red - blue;
        let matrix = Mat3::from_cols(
            Vec3::splat(luma),
            Vec3::new(0.0, -blue / green, 1.0) * 2.0 * (1.0 - blue) * chroma,
            Vec3::new(1.0, -red / green, 0.0) * 2.0 * (1.0 - red) * chroma,
        );
        Self { matrix, offset: Vec3::new(black, 128.0, 128.0) / 255.0 }
    }
}

/// A video that can be played. It is cheap to clone, and holds no picture.
#[derive(Clone, Debug)]
pub struct Video {
    /// Its file.
    pub file: File,
    /// The size of its pictures.
    pub size: UVec2,
    /// When its last picture ends.
    pub duration: Millis,
    /// How its pictures become colours.
    pub colors: Colors,
    /// Its sound, if it has one that is decoded.
    pub sound: Option<Soundtrack>,
    /// The parameter sets, each after a start code.
    pub(super) parameters: Arc<[u8]>,
    /// How many bytes give the length of each unit in a sample.
    pub(super) length_bytes: usize,
    pub(super) samples: Arc<[Sample]>,
}

impl Video {
    /// Reads a video's index. A sound of a codec that is not decoded is left out, and goes to `report`.
    ///
    /// # Errors
    /// Says why the file cannot be played.
    pub fn open(file: &File, report: &Report) -> Result<Self, Diagnostic> {
        let (video, faults) = file.memoized(|| {
            let report = Report::default();
            (Self::read(file, &report), report.diagnostics())
        });
        for fault in faults {
            report.add(fault);
        }
        video
    }

    fn read(file: &File, report: &Report) -> Result<Self, Diagnostic> {
        let mut reader = file.open()?;
        let start = reader.fill_buf().unwrap_or_default();
        file.refuse_lfs_pointer(start, Code::BadVideo)?;
        let is_matroska = start.starts_with(&matroska::SIGNATURE);
        let open =
            || Self::of(file, if is_matroska { matroska::read(reader) } else { mp4::read(reader) }?, report);
        // The parsers panic on some damaged files.
        let video = catch_unwind(AssertUnwindSafe(open)).unwrap_or_else(|_| Err("it is damaged".into()));
        video.map_err(|cause| unplayable(file, &cause))
    }

    fn of(file: &File, index: Index, report: &Report) -> Result<Self, Cause> {
        let record = AvcDecoderConfigurationRecord::try_from(&index.configuration[..]);
        let record = record.map_err(|_| "its H.264 parameters are damaged")?;
        // Some phones write parameters that this parser refuses, and that the decoder takes.
        let parse = |set: &[u8]| SeqParameterSet::from_bits(RefNal::new(set, &[], true).rbsp_bits()).ok();
        let sps = record.sequence_parameter_sets().flatten().find_map(parse);
        let sps = sps.as_ref();
        let size = sps.and_then(|sps| sps.pixel_dimensions().ok()).map_or(index.size, UVec2::from);
        let chroma = sps.map(|sps| &sps.chroma_info);
        if chroma
            .is_some_and(|own| own.chroma_format != ChromaFormat::YUV420 || own.bit_depth_luma_minus8 != 0)
        {
            return Err("its colours are not 8-bit 4:2:0".into());
        } else if sps.is_some_and(|sps| !matches!(sps.frame_mbs_flags, FrameMbsFlags::Frames)) {
            return Err("it is interlaced".into());
        } else if size.min_element() < 2 || size.max_element() > LONGEST_SIDE {
            return Err(format!(
                "its pictures are {}x{}, and a side may have {LONGEST_SIDE} pixels",
                size.x, size.y
            ));
        } else if index.pictures.is_empty() || index.duration > LONGEST {
            return Err("it has no pictures, or lasts for hours".into());
        }
        let sets = record.sequence_parameter_sets().chain(record.picture_parameter_sets()).flatten();
        let parameters = sets.flat_map(|set| START_CODE.iter().chain(set)).copied().collect();
        let sound =
            index.sound.filter(|track| !track.samples.is_empty()).map(|track| Soundtrack::of(file, track));
        if matches!(sound, Some(None)) {
            let message =
                "the video is silent, as its sound is neither AAC nor MP3; export it again with AAC";
            report.add(file.location().warning(Code::BadVideo, message));
        }
        Ok(Self {
            file: file.clone(),
            size,
            duration: index.duration,
            colors: Colors::of(sps, size),
            sound: sound.flatten(),
            parameters,
            length_bytes: usize::from(record.length_size_minus_one()) + 1,
            samples: index.pictures.into(),
        })
    }
}

pub(super) fn unplayable(file: &File, cause: &str) -> Diagnostic {
    let message = format!("the video cannot be played ({cause}); export it again as MP4 with H.264 and AAC");
    file.location().error(Code::BadVideo, message)
}
