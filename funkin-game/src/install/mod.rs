//! Putting a mod into the mods folder, and taking one out.
//!
//! A mod is unpacked and checked out of sight, in a [`Staging`] folder, and then renamed into its
//! place. So it appears whole or not at all. What it replaces goes to the trash.

mod staging;
#[cfg(test)]
mod tests;
mod version;

use std::path::{Path, PathBuf};
use std::{fs, io};

use funkin_assets::{Mod, Progress};
use funkin_core::diagnostic::Report;

use self::staging::Staging;
use self::version::{Bundle, name_of};
use crate::storage::Profile;

#[derive(Debug, thiserror::Error)]
#[error("{name} is not installed: {cause}")]
pub(crate) struct InstallError {
    name: String,
    cause: io::Error,
}

/// A mod that has been installed.
#[derive(Debug)]
pub(crate) struct Installation {
    /// Its folder or zip in the mods folder.
    pub(crate) path: PathBuf,
    /// The older copy, which is now in the trash.
    pub(crate) replaced: Option<PathBuf>,
    /// The ids that the older copy's mods had, each with the id that takes over its scores.
    pub(crate) renamed: Vec<(String, String)>,
    pub(crate) looks_like_the_original: bool,
}

impl Installation {
    /// Gives the mod its older copy's scores, saves, favourite songs and place among the others.
    pub(crate) fn carry_over(&self, profile: &mut Profile) {
        for (old, new) in &self.renamed {
            profile.adopt(old, new);
            profile.settings.freeplay.copy_favourites(old, new);
        }
        if let Some(older) = &self.replaced {
            profile.settings.mods.rename(older, &self.path);
        }
    }
}

impl std::fmt::Display for Installation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} is installed", name_of(&self.path))?;
        match &self.replaced {
            Some(older) => write!(f, "; the earlier copy, {}, is in the trash", name_of(older)),
            None => Ok(()),
        }
    }
}

/// Installs the folder or archive at `source` in the mods `folder`.
pub(crate) fn install(
    source: &Path,
    folder: &Path,
    progress: &Progress,
) -> Result<Installation, InstallError> {
    install_with(source, folder, progress, &move_to_trash).map_err(|cause| InstallError {
        name: source.file_name().unwrap_or(source.as_os_str()).display().to_string(),
        cause: if progress.is_cancelled() { io::Error::other("it was cancelled") } else { cause },
    })
}

/// Moves a file or a folder to the system's trash. Of a link, only the link is moved.
pub(crate) fn move_to_trash(path: &Path) -> io::Result<()> {
    trash::delete(path).map_err(|error| {
        log::debug!("{error}");
        io::Error::other(format!("{} cannot be moved to the trash; delete it yourself", path.display()))
    })
}

fn install_with(
    source: &Path,
    folder: &Path,
    progress: &Progress,
    discard: &dyn Fn(&Path) -> io::Result<()>,
) -> io::Result<Installation> {
    let source = fs::canonicalize(source)?;
    fs::create_dir_all(folder)?;
    let folder = fs::canonicalize(folder)?;
    if folder.starts_with(&source) {
        return Err(io::Error::other("the mods folder lies inside it"));
    }
    let present = Mod::open_installed(&folder, &Report::default());
    let present = present.map_err(|fault| io::Error::other(fault.message))?;
    let installed = Bundle::all(&present);
    if installed.iter().any(|bundle| bundle.path == source) {
        return Err(io::Error::other("it lies in the mods folder already"));
    }

    let staging = Staging::new(&folder)?;
    let (staged, mods) = staging.fill(&source, progress)?;
    let new = Bundle { path: &staged, mods: mods.iter().filter(|found| found.failure().is_none()).collect() };
    if new.mods.is_empty() {
        let failure = mods.iter().find_map(Mod::failure);
        return Err(io::Error::other(failure.map_or("it is empty", |fault| &fault.message)));
    }
    // A link in the mods folder leads to someone's own work, which no download replaces.
    let older = installed.iter().find(|old| !old.path.is_symlink() && new.is_version_of(old));
    if progress.is_cancelled() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    // The new copy is in place before the older one goes, so that no failure leaves the player with neither.
    let (name, is_folder) = (name_of(&staged), staged.is_dir());
    let mut path = free_place(&folder, &name, is_folder, &staged)?;
    fs::rename(&staged, &path)?;
    if let Some(older) = older
        && let Err(error) = discard(older.path)
    {
        fs::rename(&path, &staged)?;
        return Err(error);
    }
    // An archive that was put into the mods folder would go on asking to be unpacked.
    if source.parent() == Some(&folder)
        && let Err(error) = discard(&source)
    {
        log::warn!("{error}");
    }
    // What has just been discarded may have had the name that it wants.
    if let Ok(freed) = free_place(&folder, &name, is_folder, &path)
        && freed != path
        && fs::rename(&path, &freed).is_ok()
    {
        path = freed;
    }
    Ok(Installation {
        renamed: older.map(|older| new.renamed_ids(older, &name_of(&path))).unwrap_or_default(),
        replaced: older.map(|older| older.path.to_owned()),
        looks_like_the_original: new.mods.iter().any(|found| found.looks_like_the_original()),
        path,
    })
}

/// A place for the folder or zip that is now at `own`, under a name, and so an id, that no other mod in `folder` has.
fn free_place(folder: &Path, wanted: &str, is_folder: bool, own: &Path) -> io::Result<PathBuf> {
    let mut taken = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_mod =
            path.is_dir() || path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("zip"));
        if is_mod && path != own {
            taken.push(name_of(&path).to_lowercase());
        }
    }
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while taken.contains(&name.to_lowercase()) {
        number += 1;
        name = format!("{wanted} ({number})");
    }
    Ok(folder.join(if is_folder { name } else { name + ".zip" }))
}
