//! The folder in which a mod is unpacked before it is installed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use funkin_assets::{ArchiveFormat, Mod, Progress, Unpacker};
use funkin_core::diagnostic::Report;
use tempfile::TempDir;

use super::version::name_of;

/// The dot hides it from the search for mods.
const PREFIX: &str = ".install-";
/// The file in it that is locked for as long as it is in use.
const LOCK: &str = ".lock";
/// How many archives may lie one inside another.
const DEEPEST_NESTING: usize = 4;

/// It lies in the mods folder, so that moving a mod out of it is a rename. Dropping it removes it.
pub(super) struct Staging {
    /// Closed first, as Windows removes no open file.
    _lock: fs::File,
    folder: TempDir,
}

impl Staging {
    /// Also removes those that a killed game has left.
    pub(super) fn new(mods: &Path) -> io::Result<Self> {
        for entry in fs::read_dir(mods)? {
            let entry = entry?;
            let is_staging = entry.file_name().to_string_lossy().starts_with(PREFIX);
            if is_staging
                && fs::File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok())
                && let Err(error) = fs::remove_dir_all(entry.path())
            {
                log::warn!("{} is left from an earlier install: {error}", entry.path().display());
            }
        }
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(mods)?;
        let lock = fs::File::create(folder.path().join(LOCK))?;
        // Where files cannot be locked, nothing is swept either.
        _ = lock.lock();
        Ok(Self { _lock: lock, folder })
    }

    /// Takes in a download, and gives the folder or zip that it has become and the mods in that.
    pub(super) fn fill(&self, source: &Path, progress: &Progress) -> io::Result<(PathBuf, Vec<Mod>)> {
        let name = name_of(source);
        let mut staged = self.folder.path().join(match name.trim_start_matches('.') {
            "" => "mod",
            name => name,
        });
        let mut unpacker = Unpacker::new(progress);
        if is_playable_zip(source) {
            staged.add_extension("zip");
            unpacker.copy_zip(source, &staged)?;
            return Ok((staged, self.mods()?));
        }
        if source.is_file() && ArchiveFormat::of(source).is_none() {
            return Err(io::Error::other("it is not a folder, a zip, a 7z or a RAR archive"));
        }
        unpacker.unpack(source, &staged)?;
        // In the mods folder, a folder called `images` or `songs` would be taken for loose files.
        if self.mods()?.iter().any(|found| found.bundle() != Some(&staged)) {
            let renamed = staged.with_file_name(format!("{name} mod"));
            fs::rename(&staged, &renamed)?;
            staged = renamed;
        }
        for _ in 0..DEEPEST_NESTING {
            let mods = self.mods()?;
            let archives: BTreeSet<_> = mods.iter().filter_map(archive_around).collect();
            if archives.is_empty() {
                return Ok((staged, mods));
            }
            for archive in archives {
                let mut target = archive.with_extension("");
                while target.exists() {
                    target.add_extension("unpacked");
                }
                unpacker.unpack(archive, &target).map_err(|cause| {
                    io::Error::other(format!(
                        "{}: {cause}",
                        archive.file_name().unwrap_or_default().display()
                    ))
                })?;
                fs::remove_file(archive)?;
            }
        }
        Err(io::Error::other(format!("it has more than {DEEPEST_NESTING} archives one inside another")))
    }

    fn mods(&self) -> io::Result<Vec<Mod>> {
        Mod::open_installed(self.folder.path(), &Report::default())
            .map_err(|fault| io::Error::other(fault.message))
    }
}

/// Whether a file is a zip with no archive inside it that should be a mod.
fn is_playable_zip(path: &Path) -> bool {
    let is_packed = |found: &Mod| {
        found.failure().is_some()
            && found.origin().is_some_and(|origin| origin != path && ArchiveFormat::by_name(origin).is_some())
    };
    ArchiveFormat::of(path) == Some(ArchiveFormat::Zip)
        && Mod::open(path, &Report::default()).is_ok_and(|mods| !mods.iter().any(is_packed))
}

/// The archive that a mod lies in, if that can be unpacked.
fn archive_around(package: &Mod) -> Option<&Path> {
    let file = package.origin()?.ancestors().find(|path| path.is_file())?;
    (ArchiveFormat::of(file)? != ArchiveFormat::Tar).then_some(file)
}
