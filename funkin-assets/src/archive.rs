//! Zip files, read in place.

use std::fs;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use zip::ZipArchive;
use zip::result::ZipError;

use crate::file::read_bounded;

/// What grows beyond both a size and a multiple of its packed size was made to exhaust memory.
/// Charts, which pack best, grow twenty-fold.
struct Expansion {
    size: u64,
    factor: u64,
}

const OF_A_FILE: Expansion = Expansion { size: 128 << 20, factor: 200 };
const OF_A_ZIP: Expansion = Expansion { size: 1 << 30, factor: 100 };

impl Expansion {
    fn check(&self, packed: u64, unpacked: u64) -> io::Result<()> {
        if unpacked > self.size.max(packed.saturating_mul(self.factor)) {
            let message =
                format!("it would unpack to {} MiB, over {} times its size", unpacked >> 20, self.factor);
            return Err(io::Error::other(message));
        }
        Ok(())
    }
}

/// A file that is opened on first use. A clone is closed, so that a zip's table of contents can
/// be shared between threads, and hundreds of zips keep no file open.
struct Lazy {
    path: Arc<Path>,
    file: Option<BufReader<fs::File>>,
}

impl Lazy {
    fn file(&mut self) -> io::Result<&mut BufReader<fs::File>> {
        let file = self.file.take().map_or_else(|| fs::File::open(&self.path).map(BufReader::new), Ok)?;
        Ok(self.file.insert(file))
    }
}

impl Clone for Lazy {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), file: None }
    }
}

impl Read for Lazy {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file()?.read(buffer)
    }
}

impl Seek for Lazy {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file()?.seek(position)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file()?.stream_position()
    }
}

/// A zip's table of contents. Two are equal when they are of one file.
#[derive(Clone)]
pub(crate) struct Archive {
    path: Arc<Path>,
    zip: Arc<ZipArchive<Lazy>>,
}

impl Archive {
    /// The archive, and its entries' names in the order of their numbers.
    pub(crate) fn open(path: &Path) -> io::Result<(Self, Vec<String>)> {
        let path: Arc<Path> = path.into();
        let mut zip = ZipArchive::new(Lazy { path: path.clone(), file: None }).map_err(explain)?;
        let unpacked = zip.decompressed_size().unwrap_or_else(|| {
            (0..zip.len()).filter_map(|entry| Some(u128::from(zip.by_index_raw(entry).ok()?.size()))).sum()
        });
        OF_A_ZIP.check(fs::metadata(&path)?.len(), unpacked.try_into().unwrap_or(u64::MAX))?;
        let names: Vec<_> = (0..zip.len()).map(|entry| name(&mut zip, entry)).collect();
        // A password or an unknown method shows in any file, and is better said once.
        if let Some(entry) = names.iter().rposition(|name| !name.ends_with('/')) {
            zip.by_index(entry).map_err(explain)?;
        }
        Ok((Self { path, zip: Arc::new(zip.clone()) }, names))
    }

    pub(crate) fn read(&self, entry: usize) -> io::Result<Vec<u8>> {
        let mut zip = ZipArchive::clone(&self.zip);
        let entry = zip.by_index(entry).map_err(explain)?;
        OF_A_FILE.check(entry.compressed_size(), entry.size())?;
        read_bounded(entry.size(), entry)
    }
}

/// Many programs write names in UTF-8 without saying so.
fn name(zip: &mut ZipArchive<Lazy>, entry: usize) -> String {
    let declared = zip.name_for_index(entry).unwrap_or_default().to_owned();
    if declared.is_ascii() {
        return declared;
    }
    let raw =
        zip.by_index_raw(entry).ok().and_then(|entry| String::from_utf8(entry.name_raw().to_vec()).ok());
    raw.unwrap_or(declared)
}

fn explain(error: ZipError) -> io::Error {
    io::Error::other(match error {
        ZipError::Io(error) if error.kind() != io::ErrorKind::UnexpectedEof => return error,
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "the zip has a password; unpack it",
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "the zip is packed by an unusual method; unpack it"
        }
        _ => "it is not a zip, or one that is damaged or cut short; fetch it again or unpack it",
    })
}

impl PartialEq for Archive {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Archive {}

impl std::hash::Hash for Archive {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.path.hash(state);
    }
}
