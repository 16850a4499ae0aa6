//! The bytes of a sound file, as the runs that can each be decoded alone.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use funkin_core::SOUND_EXTENSIONS;
use funkin_core::diagnostic::{Code, Diagnostic};
use symphonia::core::io::MediaSource;

use crate::{File, Reader};

const PAGE_HEADER: usize = 27;
/// The flag of the page with which a stream begins.
const FIRST_PAGE: u8 = 2;

/// A sound file. An Ogg may be a chain of whole Oggs, its links, which play one after the other.
pub(super) struct Links {
    pub(super) links: Vec<Link>,
    /// It is an Ogg that ends in the middle of a page.
    pub(super) is_cut_short: bool,
}

impl Links {
    pub(super) fn open(file: &File) -> Result<Self, Diagnostic> {
        let unreadable = |error: io::Error| file.unreadable(&error);
        let mut reader = file.open()?;
        let mut start = Vec::new();
        reader.by_ref().take(64).read_to_end(&mut start).map_err(unreadable)?;
        file.refuse_lfs_pointer(&start, Code::BadSound)?;
        // A video's sound may be in any format that can be decoded. A file that is called a sound
        // must be one that the engines play, and whose start is known to the sample.
        let ending = file.name().rsplit('.').next().unwrap_or_default().to_lowercase();
        if let Some(format) = foreign_format(&start).filter(|_| SOUND_EXTENSIONS.contains(&&*ending)) {
            return Err(undecodable(file, &format!("it is not Ogg Vorbis, MP3 or WAV, but {format}")));
        }
        let length = reader.seek(SeekFrom::End(0)).map_err(unreadable)?;
        let (starts, pages_end) = walk_pages(&mut *reader, length).map_err(unreadable)?;
        let reader = Arc::new(Mutex::new(reader));
        let ends = starts.iter().skip(1).chain([&length]);
        let link = |(&start, &end)| Link { reader: reader.clone(), range: start..end, position: start };
        Ok(Self { links: starts.iter().zip(ends).map(link).collect(), is_cut_short: pages_end > length })
    }
}

pub(super) fn undecodable(file: &File, cause: &str) -> Diagnostic {
    let message = format!("the sound cannot be decoded ({cause}); export it again as Ogg Vorbis");
    file.location().error(Code::BadSound, message)
}

/// What people rename to `.ogg`, by the start of the file.
fn foreign_format(start: &[u8]) -> Option<&'static str> {
    let has = |at: usize, signature: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(signature));
    let signatures: [(usize, &[u8], &str); 9] = [
        (4, b"ftyp", "MP4 (M4A, AAC)"),
        (0, b"\xFF\xF1", "AAC"),
        (0, b"\xFF\xF9", "AAC"),
        (0, b"fLaC", "FLAC"),
        (0, b"\x1A\x45\xDF\xA3", "WebM or Matroska"),
        (0, b"FORM", "AIFF"),
        (0, b"\x30\x26\xB2\x75", "Windows Media"),
        (PAGE_HEADER + 1, b"OpusHead", "Ogg Opus"),
        (PAGE_HEADER + 1, b"\x7FFLAC", "Ogg FLAC"),
    ];
    signatures.into_iter().find(|&(at, signature, _)| has(at, signature)).map(|(.., name)| name)
}

/// Where each link starts, and where the last page claims to end. Only pages' headers are read.
fn walk_pages(reader: &mut dyn Reader, length: u64) -> io::Result<(Vec<u64>, u64)> {
    let (mut starts, mut at, mut was_first) = (vec![0], 0, true);
    let (mut header, mut segments) = ([0; PAGE_HEADER], [0; 255]);
    reader.rewind()?;
    while at + PAGE_HEADER as u64 <= length {
        reader.read_exact(&mut header)?;
        let [b'O', b'g', b'g', b'S', _, flags, .., count] = header else { break };
        // The streams of one link, such as a picture beside the sound, all begin together.
        let is_first = flags & FIRST_PAGE != 0;
        if is_first && !was_first {
            starts.push(at);
        }
        was_first = is_first;
        at += PAGE_HEADER as u64 + u64::from(count);
        if at <= length {
            let segments = &mut segments[..count.into()];
            reader.read_exact(segments)?;
            let body: u32 = segments.iter().copied().map(u32::from).sum();
            reader.seek_relative(body.into())?;
            at += u64::from(body);
        }
    }
    Ok((starts, at))
}

/// A run of a file's bytes, which is read as a file of its own.
#[derive(Clone)]
pub(super) struct Link {
    reader: Arc<Mutex<Box<dyn Reader>>>,
    range: Range<u64>,
    /// In the whole file.
    position: u64,
}

impl Link {
    pub(super) fn length(&self) -> u64 {
        self.range.end - self.range.start
    }
}

impl Read for Link {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        reader.seek(SeekFrom::Start(self.position))?;
        let count = reader.by_ref().take(self.range.end.saturating_sub(self.position)).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Link {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => self.range.start.checked_add(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.range.end.checked_add_signed(offset),
        };
        self.position =
            position.filter(|&position| position >= self.range.start).ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position - self.range.start)
    }
}

impl MediaSource for Link {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.length())
    }
}
