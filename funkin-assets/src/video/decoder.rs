//! A video's pictures, one after another in the order in which they are shown.

use funkin_core::diagnostic::Diagnostic;
use funkin_core::time::Millis;
use glam::UVec2;

use super::open::{START_CODE, Video, unplayable};
use crate::Reader;

/// No stream holds more pictures back than this.
const MOST_REORDERED: usize = 16;

/// One picture of a video.
#[derive(Clone, Debug)]
pub struct Picture {
    /// When it is first shown.
    pub time: Millis,
    /// When the next one is. For the last, that is never.
    pub until: Millis,
    /// Luma, and the two chromas at half its width and height, each row after row.
    pub planes: [Vec<u8>; 3],
}

/// Streams the pictures of a video, in constant memory. It goes on after one that is damaged.
pub struct Decoder {
    video: Video,
    reader: Box<dyn Reader>,
    codec: Codec,
    /// The next sample to be decoded.
    next: usize,
    /// The codec has yet to be given the parameter sets.
    is_fresh: bool,
    /// For each sample, the earliest time of it and of those after it.
    earliest: Vec<Millis>,
    /// Decoded pictures, the latest first.
    waiting: Vec<Picture>,
}

impl Decoder {
    /// Whether this build decodes pictures, which takes the feature `h264`.
    pub const IS_BUILT_IN: bool = cfg!(feature = "h264");

    /// A decoder at a video's start.
    ///
    /// # Errors
    /// The file cannot be opened.
    pub fn open(video: &Video) -> Result<Self, Diagnostic> {
        let mut earliest = vec![Millis(f64::INFINITY); video.samples.len() + 1];
        for (index, sample) in video.samples.iter().enumerate().rev() {
            earliest[index] = Millis(sample.time.0.min(earliest[index + 1].0));
        }
        let (reader, codec) = (video.file.open()?, Codec::default());
        Ok(Self {
            video: video.clone(),
            reader,
            codec,
            next: 0,
            is_fresh: true,
            earliest,
            waiting: Vec::new(),
        })
    }

    /// Leaves out the pictures before the last key frame at or before `time`, if that lies ahead.
    pub fn skip_towards(&mut self, time: Millis) {
        let due = self.earliest[self.next..].partition_point(|&earliest| earliest <= time);
        let ahead = &self.video.samples[self.next..(self.next + due).min(self.video.samples.len())];
        if let Some(key @ 1..) = ahead.iter().rposition(|sample| sample.is_key && sample.time <= time) {
            (self.next, self.codec, self.is_fresh) = (self.next + key, Codec::default(), true);
            self.waiting.clear();
        }
    }

    fn decode_next(&mut self) -> Result<(), String> {
        let sample = self.video.samples[self.next].clone();
        self.next += 1;
        let mut coded = Vec::new();
        sample.read(&mut *self.reader, &mut coded).map_err(|_| "it is cut short")?;
        let mut stream =
            if std::mem::take(&mut self.is_fresh) { self.video.parameters.to_vec() } else { Vec::new() };
        // A container gives each unit's length, where the codec wants a start code.
        let mut rest = &coded[..];
        while let Some((length, after)) = rest.split_at_checked(self.video.length_bytes) {
            let length = length.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
            let (unit, after) = after.split_at(length.min(after.len()));
            stream.extend(START_CODE);
            stream.extend_from_slice(unit);
            rest = after;
        }
        let Some((size, planes)) = self.codec.decode(&stream)? else { return Ok(()) };
        let area = size.element_product() as usize;
        if size != self.video.size || planes.each_ref().map(Vec::len) != [area, area / 4, area / 4] {
            return Err("its pictures change their size".into());
        }
        let place = self.waiting.partition_point(|later| later.time > sample.time);
        self.waiting.insert(place, Picture { time: sample.time, until: sample.time, planes });
        Ok(())
    }
}

impl Iterator for Decoder {
    type Item = Result<Picture, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.next < self.video.samples.len()
            && self.waiting.len() <= MOST_REORDERED
            && self.waiting.last().is_none_or(|first| first.time > self.earliest[self.next])
        {
            if let Err(cause) = self.decode_next() {
                return Some(Err(unplayable(&self.video.file, &cause)));
            }
        }
        let picture = self.waiting.pop()?;
        let undecoded = self.earliest[self.next];
        let until = self.waiting.last().map_or(undecoded, |next| Millis(next.time.0.min(undecoded.0)));
        Some(Ok(Picture { until, ..picture }))
    }
}

type Decoded = Result<Option<(UVec2, [Vec<u8>; 3])>, String>;

#[derive(Default)]
struct Codec(#[cfg(feature = "h264")] rusty_h264_decoder::Decoder);

impl Codec {
    #[cfg(feature = "h264")]
    fn decode(&mut self, stream: &[u8]) -> Decoded {
        let frame = self.0.decode(stream).map_err(|_| "some of its pictures are damaged")?;
        Ok(frame
            .map(|frame| (UVec2::new(frame.width as u32, frame.height as u32), [frame.y, frame.u, frame.v])))
    }

    #[cfg(not(feature = "h264"))]
    fn decode(&mut self, _: &[u8]) -> Decoded {
        Err("this build has no decoder".into())
    }
}
