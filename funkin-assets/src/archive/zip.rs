//! Zip files, read in place.

use std::fs;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use zip::ZipArchive;
use zip::result::ZipError;

use super::{Checked, CodePage, DAMAGED, HAS_PASSWORD, OF_A_FILE, OF_AN_ARCHIVE, UNUSUAL_METHOD};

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
pub(crate) struct Zip(Arc<Contents>);

struct Contents {
    path: Arc<Path>,
    zip: ZipArchive<Lazy>,
    unpacked_size: u64,
    code_page: Option<CodePage>,
}

impl Zip {
    /// The archive, and its entries' names in the order of their numbers.
    pub(crate) fn open(path: &Path) -> io::Result<(Self, Vec<String>)> {
        let path: Arc<Path> = path.into();
        let mut zip = ZipArchive::new(Lazy { path: path.clone(), file: None }).map_err(explain)?;
        let unpacked = zip.decompressed_size().unwrap_or_else(|| {
            (0..zip.len()).filter_map(|entry| Some(u128::from(zip.by_index_raw(entry).ok()?.size()))).sum()
        });
        let unpacked_size = unpacked.try_into().unwrap_or(u64::MAX);
        OF_AN_ARCHIVE.check(fs::metadata(&path)?.len(), unpacked_size)?;
        let names: Vec<_> = (0..zip.len()).map(|entry| raw_name(&mut zip, entry)).collect();
        let code_page = CodePage::of(names.iter().map(Vec::as_slice));
        let names: Vec<_> = names.iter().map(|name| CodePage::read(code_page, name)).collect();
        // A password or an unknown method shows in any file, and is better said once.
        if let Some(entry) = names.iter().rposition(|name| !name.ends_with('/')) {
            zip.by_index(entry).map_err(explain)?;
        }
        Ok((Self(Arc::new(Contents { path, zip: zip.clone(), unpacked_size, code_page })), names))
    }

    pub(crate) fn unpacked_size(&self) -> u64 {
        self.0.unpacked_size
    }

    /// The code page in which its names were read, unless they are UTF-8.
    pub(crate) fn code_page(&self) -> Option<CodePage> {
        self.0.code_page
    }

    /// The bytes of an entry up to a length, if `allow` accepts their number. A whole entry must have
    /// the right checksum.
    pub(crate) fn read(
        &self,
        entry: usize,
        most: u64,
        allow: fn(u64) -> io::Result<()>,
    ) -> io::Result<Vec<u8>> {
        let mut zip = self.0.zip.clone();
        let entry = zip.by_index(entry).map_err(explain)?;
        OF_A_FILE.check(entry.compressed_size(), entry.size())?;
        let (size, is_whole) = (entry.size().min(most), entry.size() <= most);
        allow(size)?;
        let mut bytes = Vec::with_capacity(size as usize);
        // The checksum is compared only when a read meets the end, so this asks for a byte more.
        Checked(entry).take(size + u64::from(is_whole)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(io::Error::other(DAMAGED)) }
    }

    /// Visits each entry that is neither a folder nor a link, with its number.
    pub(super) fn for_each_file(
        &self,
        mut visit: impl FnMut(usize, &mut dyn Read) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut zip = self.0.zip.clone();
        for number in 0..zip.len() {
            let entry = zip.by_index(number).map_err(explain)?;
            if entry.is_file() {
                visit(number, &mut Checked(entry))?;
            }
        }
        Ok(())
    }
}

fn raw_name(zip: &mut ZipArchive<Lazy>, entry: usize) -> Vec<u8> {
    let declared = zip.name_for_index(entry).unwrap_or_default().to_owned();
    if declared.is_ascii() {
        return declared.into();
    }
    zip.by_index_raw(entry).map_or(declared.into(), |entry| entry.name_raw().to_vec())
}

fn explain(error: ZipError) -> io::Error {
    io::Error::other(match error {
        ZipError::Io(error) if error.raw_os_error().is_some() => return error,
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => HAS_PASSWORD,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => UNUSUAL_METHOD,
        _ => "it is not a zip, or one that is damaged or cut short; fetch it again or unpack it",
    })
}

impl PartialEq for Zip {
    fn eq(&self, other: &Self) -> bool {
        self.0.path == other.0.path
    }
}

impl Eq for Zip {}

impl std::hash::Hash for Zip {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.path.hash(state);
    }
}
