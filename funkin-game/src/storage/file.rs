//! A versioned JSON file that is never half written, and never overwritten unread.

use std::fs;
use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Another game holds a lock for a few milliseconds. One that holds it for this long is stuck.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// What a kind of file holds. It is stored as a JSON object, beside the fields `format` and `version`.
pub(crate) trait Format: Serialize + DeserializeOwned {
    /// The value of `format`.
    const NAME: &str;
    /// The version that is written. Every earlier one must still be read.
    const VERSION: u32;
    /// Whether people may want to read it, and so it is indented.
    const INDENTED: bool = true;

    /// Brings what was read from a file of an earlier `version` up to date.
    fn migrate(&mut self, _version: u64) {}
}

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StorageError {
    #[error("{} cannot be read: {cause}", .path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} cannot be written, and is as it was: {cause}", .path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{} is damaged: {cause}", .path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} was damaged ({cause}), and is set aside as {}", .path.display(), .aside.display())]
    SetAside { path: PathBuf, aside: PathBuf, cause: String },
    #[error("{} is from a newer funkin (format version {version}), and is left alone; update the game to use it", .path.display())]
    Newer { path: PathBuf, version: u64 },
}

impl StorageError {
    /// The same for each try at a write that keeps failing, although each has a draft of another name.
    pub(super) fn summary(&self) -> String {
        match self {
            Self::Unwritable { path, cause } => format!("{:?}: {}", path.parent(), cause.kind()),
            other => other.to_string(),
        }
    }
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

/// Reads a file, and leaves it as it is whatever it holds.
pub(crate) fn read<T: Format>(path: &Path) -> Result<T, StorageError> {
    let bytes = fs::read(path).map_err(|cause| StorageError::Unreadable { path: path.into(), cause })?;
    // Notepad may put this before a file that was edited by hand.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let damaged = |cause: String| StorageError::Damaged { path: path.into(), cause };
    let header: Header = serde_json::from_slice(json).map_err(|error| damaged(error.to_string()))?;
    if header.format != T::NAME {
        return Err(damaged(format!("its format is {:?}, not {:?}", header.format, T::NAME)));
    }
    if header.version > T::VERSION.into() {
        return Err(StorageError::Newer { path: path.into(), version: header.version });
    }
    let mut content: T = serde_json::from_slice(json).map_err(|error| damaged(error.to_string()))?;
    if header.version < T::VERSION.into() {
        content.migrate(header.version);
    }
    Ok(content)
}

/// Writes a file in one step: whenever the game or the disk gives up, the old file is whole.
pub(crate) fn write<T: Format>(path: &Path, content: &T) -> Result<(), StorageError> {
    let envelope = Envelope { format: T::NAME, version: T::VERSION, content };
    funkin_tools::replace_file(path, |file| {
        let mut file = io::BufWriter::new(file);
        if T::INDENTED {
            serde_json::to_writer_pretty(&mut file, &envelope)?;
        } else {
            serde_json::to_writer(&mut file, &envelope)?;
        }
        file.write_all(b"\n")?;
        file.flush()
    })
    .map_err(|cause| StorageError::Unwritable { path: path.into(), cause })
}

/// A file of the game's own, which several running games may share.
#[derive(Debug)]
pub(crate) struct Stored<T> {
    path: PathBuf,
    content: PhantomData<T>,
}

impl<T: Format + Default> Stored<T> {
    /// Neither the file nor its folder need exist.
    pub(crate) fn at(path: PathBuf) -> Self {
        Self { path, content: PhantomData }
    }

    /// What the file holds, or else the default. `notify` hears of anything but its absence.
    pub(crate) fn load(&self, mut notify: impl FnMut(StorageError)) -> T {
        // Only setting it aside needs the lock, and reading should make no file.
        let loaded = match self.read() {
            Err(StorageError::Damaged { .. }) => {
                self.lock().and_then(|_lock| self.read_or_set_aside(&mut notify))
            }
            other => other,
        };
        loaded.map_err(notify).ok().flatten().unwrap_or_default()
    }

    /// What the file holds, or else the default, for a command that is to change nothing.
    pub(crate) fn peek(&self) -> T {
        self.read().ok().flatten().unwrap_or_default()
    }

    /// Changes what the file holds now, which another game may have written, and gives the result.
    ///
    /// Nothing, after `notify` has heard why, if it cannot be stored.
    pub(crate) fn update(&self, change: impl FnOnce(&mut T), notify: impl FnMut(StorageError)) -> Option<T> {
        let replace = |stored: Option<T>| {
            let mut content = stored.unwrap_or_default();
            change(&mut content);
            content
        };
        self.replace_with(replace, notify)
    }

    /// Like [`Stored::update`]. `replace` is given nothing if the file is missing or had to be set aside.
    pub(super) fn replace_with(
        &self,
        replace: impl FnOnce(Option<T>) -> T,
        mut notify: impl FnMut(StorageError),
    ) -> Option<T> {
        let replaced = self.lock().and_then(|_lock| {
            let content = replace(self.read_or_set_aside(&mut notify)?);
            write(&self.path, &content)?;
            Ok(content)
        });
        replaced.map_err(notify).ok()
    }

    fn read(&self) -> Result<Option<T>, StorageError> {
        match read(&self.path) {
            Err(StorageError::Unreadable { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => {
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    fn read_or_set_aside(&self, notify: &mut impl FnMut(StorageError)) -> Result<Option<T>, StorageError> {
        match self.read() {
            Err(StorageError::Damaged { path, cause }) => {
                let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
                let aside = names.find(|name| !name.exists()).unwrap_or_default();
                if fs::rename(&path, &aside).is_err() {
                    return Err(StorageError::Damaged { path, cause });
                }
                notify(StorageError::SetAside { path, aside, cause });
                Ok(None)
            }
            other => other,
        }
    }

    /// Held until it is dropped, or until the process ends in any way.
    fn lock(&self) -> Result<fs::File, StorageError> {
        let acquire = || {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let lock = fs::File::create(self.path.with_added_extension("lock"))?;
            let start = Instant::now();
            while matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                if start.elapsed() > LOCK_TIMEOUT {
                    return Err(io::Error::other("another funkin keeps it locked"));
                }
                std::thread::sleep(LOCK_RETRY);
            }
            // On a file system without locks, saving unguarded is better than never saving.
            Ok(lock)
        };
        acquire().map_err(|cause| StorageError::Unwritable { path: self.path.clone(), cause })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Tally {
        count: u32,
    }

    impl Format for Tally {
        const NAME: &str = "tally";
        const VERSION: u32 = 2;
    }

    fn holding(text: &str) -> (tempfile::TempDir, Stored<Tally>) {
        let folder = tempfile::tempdir().unwrap();
        let stored = Stored::at(folder.path().join("tally.json"));
        fs::write(&stored.path, text).unwrap();
        (folder, stored)
    }

    fn never(fault: StorageError) {
        panic!("{fault}");
    }

    #[test]
    fn an_older_file_with_a_byte_order_mark_is_read() {
        let (_folder, stored) = holding("\u{feff}{\"format\": \"tally\",\r\n\"version\": 1, \"count\": 7}");
        assert_eq!(stored.load(never).count, 7);
    }

    #[test]
    fn each_damaged_file_is_set_aside_with_a_notice() {
        let (folder, stored) = holding("");
        let damaged = ["{\"format\": \"tal", "", r#"{"format": "tally", "version": 2, "count": "x"}"#];
        for (text, number) in damaged.into_iter().zip(1..) {
            fs::write(&stored.path, text).unwrap();
            let mut notices = Vec::new();
            assert_eq!(
                stored.update(|tally| tally.count += 1, |fault| notices.push(fault)).unwrap().count,
                1
            );
            assert!(matches!(notices[..], [StorageError::SetAside { .. }]));
            let aside = folder.path().join(format!("tally.json.damaged-{number}"));
            assert_eq!(fs::read_to_string(aside).unwrap(), text);
        }
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let text = r#"{"format": "tally", "version": 3, "count": {"of": "another shape"}}"#;
        let (_folder, stored) = holding(text);
        let mut notices = Vec::new();
        assert_eq!(stored.load(|fault| notices.push(fault)), Tally::default());
        assert_eq!(stored.update(|tally| tally.count = 1, |fault| notices.push(fault)), None);
        assert!(matches!(notices[..], [StorageError::Newer { version: 3, .. }, StorageError::Newer { .. }]));
        assert_eq!(fs::read_to_string(&stored.path).unwrap(), text);
    }

    #[test]
    fn the_old_file_is_whole_during_a_write_and_after_a_full_disk() {
        let (folder, stored) = holding("old");
        let written = funkin_tools::replace_file(&stored.path, |mut file| {
            file.write_all(b"half of the new")?;
            assert_eq!(fs::read_to_string(&stored.path).unwrap(), "old");
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(written.is_err());
        assert_eq!(fs::read_to_string(&stored.path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn writers_at_once_lose_nothing_of_each_other() {
        let (_folder, stored) = holding(r#"{"format": "tally", "version": 2, "count": 0}"#);
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| (0..5).for_each(|_| _ = stored.update(|tally| tally.count += 1, never)));
            }
        });
        assert_eq!(stored.load(never).count, 15);
    }
}
