//! A file of a mod, wherever it lies.

mod lfs;
mod memo;

use std::fmt;
use std::fs;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::text::Text;

pub use self::memo::Serving;
pub(crate) use self::memo::{LARGEST_SMALL, Memo, Role};
use crate::archive::{CodePage, Zip};

/// The most that is read into memory from one file. A chart of ten million notes fits.
const LARGEST_FILE: u64 = 768 << 20;
/// Text in another encoding can grow threefold as it becomes UTF-8.
const LARGEST_RECODED: usize = 160 << 20;

/// A larger file is not kept in a memo.
pub(crate) const LARGEST_KEPT: usize = 2 << 20;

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
    last_read: LastRead,
}

/// When a handle or one of its clones last opened the file. It takes no part in comparisons.
#[derive(Clone, Default)]
struct LastRead(Arc<Mutex<Option<Instant>>>);

impl LastRead {
    fn lock(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for LastRead {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LastRead {}

impl std::hash::Hash for LastRead {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Disk(Arc<Path>),
    /// The archive, and the entry's number in it.
    Zip(Zip, usize),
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
        Self::at(name, Place::Disk(path.into().into()))
    }

    /// A file whose bytes are at hand.
    pub fn in_memory(name: impl Into<Arc<str>>, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self::at(name, Place::Memory(Bytes(Arc::new(bytes))))
    }

    pub(crate) fn at(name: impl Into<Arc<str>>, place: Place) -> Self {
        Self { name: name.into(), place, last_read: LastRead::default() }
    }

    pub(crate) fn shared_name(&self) -> Arc<str> {
        self.name.clone()
    }

    /// The code page in which the names in its zip were read, unless they are UTF-8.
    pub(crate) fn code_page(&self) -> Option<CodePage> {
        match &self.place {
            Place::Zip(zip, _) => zip.code_page(),
            _ => None,
        }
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

    /// Whether this handle or a clone of it has read the file since an instant, which tells whether a
    /// change to the file matters to what was loaded then.
    pub fn was_read_since(&self, instant: Instant) -> bool {
        self.last_read.lock().is_some_and(|read| read >= instant)
    }

    pub(crate) fn was_read(&self) -> bool {
        self.last_read.lock().is_some()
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
        self.note_use();
        if let Some(bytes) = self.recall::<Bytes>() {
            return Ok(Box::new(Cursor::new(bytes)));
        }
        Ok(match &self.place {
            Place::Disk(path) => {
                self.note_wait();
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
        self.start(usize::MAX)
    }

    /// Reads it up to a length.
    pub(crate) fn start(&self, most: usize) -> Result<Vec<u8>, Diagnostic> {
        self.note_use();
        if let Some(kept) = self.recall::<Bytes>() {
            return Ok(start_of(kept.as_ref(), most));
        }
        self.note_wait();
        let bytes = self.read(most).map_err(|error| self.unreadable(&error))?;
        if bytes.len() < most.min(LARGEST_KEPT) {
            self.keep(bytes.len(), || Bytes(Arc::new(bytes.clone())));
        }
        Ok(bytes)
    }

    /// Keeps its bytes in this thread's memo if they fit into `room`, and takes them from that.
    pub(crate) fn keep_whole(&self, room: &mut usize) {
        if *room > 0
            && let Ok(bytes) = self.read(*room)
            && bytes.len() < *room
        {
            *room -= bytes.len();
            self.keep(0, || Bytes(Arc::new(bytes)));
        }
    }

    /// When it was last changed, if it lies on disk.
    pub(crate) fn modified(&self) -> Option<SystemTime> {
        self.memoized(|| self.path()?.metadata().ok()?.modified().ok())
    }

    fn note_use(&self) {
        if !memo::is_reading_ahead() {
            *self.last_read.lock() = Some(Instant::now());
        }
    }

    /// Reads all of it as text.
    ///
    /// # Errors
    /// As for [`File::bytes`], or the file is only a Git LFS pointer.
    pub fn text(&self) -> Result<Text, Diagnostic> {
        let bytes = self.bytes()?;
        self.refuse_lfs_pointer(&bytes, Code::Unreadable)?;
        if bytes.len() > LARGEST_RECODED && str::from_utf8(&bytes).is_err() {
            let message = format!("a file of over {} MiB must be saved as UTF-8", LARGEST_RECODED >> 20);
            return Err(self.location().error(Code::TooLarge, message));
        }
        Ok(Text::decode(self.name.clone(), bytes))
    }

    fn read(&self, most: usize) -> io::Result<Vec<u8>> {
        match &self.place {
            Place::Disk(path) => {
                let file = fs::File::open(path)?;
                let size = file.metadata()?.len().min(most as u64);
                allow_size(size)?;
                let mut bytes = Vec::with_capacity(size as usize);
                file.take(size).read_to_end(&mut bytes)?;
                Ok(bytes)
            }
            Place::Zip(archive, entry) => archive.read(*entry, most as u64, allow_size),
            Place::Memory(bytes) => Ok(start_of(bytes.as_ref(), most)),
        }
    }

    pub(crate) fn unreadable(&self, error: &io::Error) -> Diagnostic {
        let code =
            if error.kind() == io::ErrorKind::FileTooLarge { Code::TooLarge } else { Code::Unreadable };
        self.location().error(code, format!("the file cannot be read: {error}"))
    }
}

fn start_of(bytes: &[u8], most: usize) -> Vec<u8> {
    bytes[..most.min(bytes.len())].to_vec()
}

fn allow_size(size: u64) -> io::Result<()> {
    if size > LARGEST_FILE {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than {} MiB", LARGEST_FILE >> 20),
        ));
    }
    Ok(())
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("File").field(&self.name).finish()
    }
}
