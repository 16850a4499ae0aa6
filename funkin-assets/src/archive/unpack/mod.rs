//! Writing what an archive or a folder holds into a folder, under the rules that a zip is read by.

mod rar;
mod seven_zip;

use std::fs;
use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use walkdir::WalkDir;

use super::{ArchiveFormat, DAMAGED, MOST_FILES, OF_AN_ARCHIVE, Zip, is_ignored, parts};

/// Windows opens a device for these, whatever extension follows.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];

/// How far an [`Unpacker`] has come, for another thread to show or to cancel. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counters>);

#[derive(Debug, Default)]
struct Counters {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// From 0 to 1. It falls back when an archive turns out to hold another.
    pub fn fraction(&self) -> f32 {
        (self.0.done.load(Relaxed) as f32 / self.0.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    /// Makes the unpacker fail at its next write.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }
}

/// Unpacks one download, and any archives inside it, under one limit on their size together.
///
/// Every checksum is verified. Nothing is written outside the target folder, and no link is made.
#[derive(Debug)]
pub struct Unpacker {
    progress: Progress,
    /// The bytes of the download itself.
    packed: Option<u64>,
    files: usize,
}

impl Unpacker {
    /// An unpacker that reports to `progress`.
    pub fn new(progress: &Progress) -> Self {
        Self { progress: progress.clone(), packed: None, files: 0 }
    }

    /// Writes the files of an archive or a folder into the folder `target`.
    ///
    /// # Errors
    /// Says what is wrong with the archive, or with the disk. `target` may then hold a part of it.
    pub fn unpack(&mut self, source: &Path, target: &Path) -> io::Result<()> {
        fs::create_dir_all(target)?;
        if source.is_dir() {
            return self.copy_folder(source, target);
        }
        self.packed.get_or_insert(fs::metadata(source)?.len());
        contained(|| match ArchiveFormat::of(source) {
            Some(ArchiveFormat::SevenZip) => seven_zip::unpack(source, target, self),
            Some(ArchiveFormat::Rar) => rar::unpack(source, target, self),
            Some(format @ ArchiveFormat::Tar) => Err(io::Error::other(format.advice())),
            Some(ArchiveFormat::Zip) | None => self.unzip(source, Some(target)),
        })
    }

    /// Copies a zip as it is to the file `target`, once all that it holds has proved sound.
    ///
    /// # Errors
    /// As for [`unpack`](Self::unpack).
    pub fn copy_zip(&mut self, source: &Path, target: &Path) -> io::Result<()> {
        self.packed.get_or_insert(fs::metadata(source)?.len());
        contained(|| self.unzip(source, None))?;
        io::copy(&mut fs::File::open(source)?, &mut fs::File::create_new(target)?).map(drop)
    }

    fn unzip(&mut self, source: &Path, target: Option<&Path>) -> io::Result<()> {
        let (zip, names) = Zip::open(source)?;
        self.expect(names.len(), zip.unpacked_size())?;
        zip.for_each_file(|entry, content| match target {
            Some(target) => self.write(target, &names[entry], content),
            None => io::copy(content, &mut self.output(None)).map(drop),
        })
    }

    /// A link is copied as the file that it leads to, if that lies in the folder.
    fn copy_folder(&mut self, source: &Path, target: &Path) -> io::Result<()> {
        let source = fs::canonicalize(source)?;
        let (mut files, mut bytes) = (Vec::new(), 0_u64);
        let entries = WalkDir::new(&source).min_depth(1).into_iter();
        for entry in entries.filter_entry(|entry| !is_ignored(entry.file_name().as_encoded_bytes())) {
            let path = entry?.into_path();
            let is_inside = fs::canonicalize(&path).is_ok_and(|real| real.starts_with(&source));
            if is_inside && path.is_file() {
                bytes = bytes.saturating_add(fs::metadata(&path)?.len());
                files.push(path);
            }
        }
        self.packed.get_or_insert(bytes);
        self.expect(files.len(), bytes)?;
        for path in files {
            let copy = target.join(path.strip_prefix(&source).map_err(io::Error::other)?);
            io::copy(&mut fs::File::open(&path)?, &mut self.output(Some(create(&copy)?)))?;
        }
        Ok(())
    }

    /// Takes note of what an archive says that it holds, which is the most that is written of it.
    pub(super) fn expect(&mut self, files: usize, bytes: u64) -> io::Result<()> {
        self.files += files;
        if self.files > MOST_FILES {
            return Err(io::Error::other(format!("it has over {MOST_FILES} files")));
        }
        let total = self.progress.0.total.load(Relaxed).saturating_add(bytes);
        self.progress.0.total.store(total, Relaxed);
        OF_AN_ARCHIVE.check(self.packed.unwrap_or(0), total)
    }

    pub(super) fn write(&self, target: &Path, name: &str, content: &mut dyn Read) -> io::Result<()> {
        io::copy(content, &mut self.create(target, name)?).map(drop)
    }

    /// Where the bytes of the entry `name` go.
    pub(super) fn create(&self, target: &Path, name: &str) -> io::Result<Output> {
        let parts = parts(name);
        if parts.contains(&"..") {
            return Err(io::Error::other(format!("its path \"{name}\" leads outside it")));
        }
        if parts.is_empty() || parts.iter().any(|part| is_ignored(part.as_bytes())) {
            return Ok(self.output(None));
        }
        let path: PathBuf = parts.iter().map(|part| storable(part, cfg!(windows))).collect();
        Ok(self.output(Some(create(&target.join(path))?)))
    }

    pub(super) fn output(&self, file: Option<fs::File>) -> Output {
        Output { file, progress: self.progress.clone() }
    }
}

/// Runs a decoder, whose panic on a damaged archive is only that archive's failure.
fn contained(decode: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(io::Error::other(DAMAGED)))
}

fn create(path: &Path) -> io::Result<fs::File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::File::create(path)
}

/// A name that the system takes as an ordinary file's. On Windows, `C:` would lead to another drive.
pub(super) fn storable(name: &str, is_windows: bool) -> String {
    let is_reserved =
        |letter: char| letter == '\0' || is_windows && (letter < ' ' || "<>:\"|?*".contains(letter));
    let mut name = name.replace(is_reserved, "_");
    if is_windows {
        let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
        let is_port = stem.chars().count() == 4
            && (stem.starts_with("com") || stem.starts_with("lpt"))
            && stem.ends_with(char::is_numeric);
        if is_port || DEVICES.contains(&&*stem) {
            name.insert(0, '_');
        }
        if name.ends_with(['.', ' ']) {
            name.push('_');
        }
    }
    name
}

/// A file that is being unpacked, or nothing if its bytes are only counted.
pub(super) struct Output {
    file: Option<fs::File>,
    progress: Progress,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.progress.is_cancelled() {
            return Err(io::Error::other("it was cancelled"));
        }
        let Counters { done, total, .. } = &*self.progress.0;
        if done.fetch_add(bytes.len() as u64, Relaxed) + bytes.len() as u64 > total.load(Relaxed) {
            return Err(io::Error::other("it holds more than it says"));
        }
        if let Some(file) = &mut self.file {
            file.write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
