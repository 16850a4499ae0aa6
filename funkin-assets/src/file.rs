//! A file of a mod, wherever it lies.

use std::fmt;
use std::fs;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::text::Text;

use crate::archive::Archive;

/// The most that is read into memory from one file. A chart of ten million notes fits.
const LARGEST_FILE: u64 = 768 << 20;
/// Text in another encoding can grow threefold as it becomes UTF-8.
const LARGEST_RECODED: usize = 160 << 20;

/// An open file.
pub trait Reader: BufRead + Seek + Send + Sync {}

impl<T: BufRead + Seek + Send + Sync> Reader for T {}

/// A handle to a file, cheap to clone and to send to another thread.
///
/// Two handles are equal when they lead to the same place.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct File {
    name: Arc<str>,
    place: Place,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Disk(Arc<Path>),
    /// The archive, and the entry's number in it.
    Zip(Archive, usize),
    Memory(Bytes),
}

/// Bytes in memory, compared by address so that hashing a handle reads none of them.
#[derive(Clone)]
pub(crate) struct Bytes(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

impl PartialEq for Bytes {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Bytes {}

impl std::hash::Hash for Bytes {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).addr().hash(state);
    }
}

impl File {
    /// A file on disk, called `name` in messages.
    pub fn on_disk(name: impl Into<Arc<str>>, path: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), place: Place::Disk(path.into().into()) }
    }

    /// A file whose bytes are at hand.
    pub fn in_memory(name: impl Into<Arc<str>>, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self { name: name.into(), place: Place::Memory(Bytes(Arc::new(bytes))) }
    }

    pub(crate) fn at(name: &str, place: Place) -> Self {
        Self { name: name.into(), place }
    }

    pub(crate) fn shared_name(&self) -> Arc<str> {
        self.name.clone()
    }

    /// Its path inside its mod, spelt as it is there.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file as a place for a diagnostic.
    pub fn location(&self) -> Location {
        Location::file(self.name.clone())
    }

    /// Where it lies, if it is a file of its own on disk.
    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Disk(path) => Some(path),
            _ => None,
        }
    }

    /// The warning, if one is due, for a path at `location` that led here in another letter case.
    pub fn misspelling(&self, path: &str, location: &Location) -> Option<Diagnostic> {
        let parts = path.rsplit('/').zip(self.name.rsplit('/'));
        let differs =
            |(asked, own): &(&str, &str)| asked != own && asked.to_lowercase() == own.to_lowercase();
        let (asked, own) = parts.filter(differs).last().filter(|_| location.file.is_some())?;
        let message = format!(
            "this asks for {path}, but the file is {}; engines that mind letter case miss it on Linux, so rename \"{own}\" to \"{asked}\"",
            self.name
        );
        Some(location.warning(Code::LetterCase, message))
    }

    /// Opens it for streaming.
    ///
    /// # Errors
    /// Says why the file cannot be opened.
    pub fn open(&self) -> Result<Box<dyn Reader>, Diagnostic> {
        Ok(match &self.place {
            Place::Disk(path) => {
                Box::new(BufReader::new(fs::File::open(path).map_err(|error| self.unreadable(&error))?))
            }
            Place::Zip(..) => Box::new(Cursor::new(self.bytes()?)),
            Place::Memory(bytes) => Box::new(Cursor::new(bytes.clone())),
        })
    }

    /// Reads all of it.
    ///
    /// # Errors
    /// Says why the file cannot be read, or that it is too large.
    pub fn bytes(&self) -> Result<Vec<u8>, Diagnostic> {
        self.read().map_err(|error| self.unreadable(&error))
    }

    /// Reads all of it as text.
    ///
    /// # Errors
    /// As for [`File::bytes`].
    pub fn text(&self) -> Result<Text, Diagnostic> {
        let bytes = self.bytes()?;
        if bytes.len() > LARGEST_RECODED && str::from_utf8(&bytes).is_err() {
            let message = format!("a file of over {} MiB must be saved as UTF-8", LARGEST_RECODED >> 20);
            return Err(self.location().error(Code::TooLarge, message));
        }
        Ok(Text::decode(self.name.clone(), bytes))
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        match &self.place {
            Place::Disk(path) => {
                let file = fs::File::open(path)?;
                read_bounded(file.metadata()?.len(), file)
            }
            Place::Zip(archive, entry) => archive.read(*entry),
            Place::Memory(bytes) => Ok(bytes.as_ref().to_vec()),
        }
    }

    fn unreadable(&self, error: &io::Error) -> Diagnostic {
        let code =
            if error.kind() == io::ErrorKind::FileTooLarge { Code::TooLarge } else { Code::Unreadable };
        self.location().error(code, format!("the file cannot be read: {error}"))
    }
}

/// Reads no more than the size that was declared, since a zip may lie about it.
pub(crate) fn read_bounded(size: u64, reader: impl Read) -> io::Result<Vec<u8>> {
    if size > LARGEST_FILE {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than {} MiB", LARGEST_FILE >> 20),
        ));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    reader.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("File").field(&self.name).finish()
    }
}
