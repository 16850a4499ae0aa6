//! The ids of mods.
//!
//! An id keeps one mod's scores and saves from another's, so it never depends on which other mods
//! are there. The folders inside a download are often called alike (`mods`, `bin`, a template's
//! `My-Mod`), so a mod is called after the download itself.

use std::path::Path;

use super::Mod;
use crate::ArchiveFormat;

/// The names that engines and their build tools give to folders, which tell no mod from another.
const COMMON_NAMES: [&str; 12] = [
    "mods",
    "example_mods",
    "addons",
    "assets",
    "bin",
    "export",
    "release",
    "windows",
    "linux",
    "macos",
    "contents",
    "resources",
];

/// A folder's name, or an archive's without its extension.
pub(super) fn stem(path: &Path) -> String {
    let name = if ArchiveFormat::by_name(path).is_some() { path.file_stem() } else { path.file_name() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// The name of a folder or, if that is a common one, of the nearest folder around it whose name is not.
pub(super) fn distinctive_name(folder: &Path) -> String {
    let is_distinctive = |name: &String| !name.is_empty() && !COMMON_NAMES.contains(&&*name.to_lowercase());
    folder.ancestors().map(stem).find(is_distinctive).unwrap_or_else(|| stem(folder))
}

/// Makes these the mods that came in one folder or archive.
pub(super) fn bundle(mods: &mut [Mod], path: &Path) {
    let loaded = mods.iter().filter(|found| found.failure.is_none());
    let origins: Vec<_> = loaded.filter_map(|found| found.origin.clone()).collect();
    for found in mods {
        found.bundle = Some(path.to_owned());
        found.is_member = !origins.iter().all(|origin| found.underlies(origin));
    }
}

/// Calls the only mod of an archive, or the one that the others build on, after the archive.
pub(super) fn name_after_archive(mods: &mut [Mod], archive: &Path) {
    bundle(mods, archive);
    for found in mods.iter_mut().filter(|found| !found.is_member && found.failure.is_none()) {
        found.id = distinctive_name(archive);
    }
}

/// Calls the mods that came in one entry of the player's mods folder after that entry.
pub(super) fn install(mods: &mut [Mod], entry: &Path) {
    bundle(mods, entry);
    let name = stem(entry);
    for found in mods {
        found.id = if found.is_member { format!("{name}/{}", found.id) } else { name.clone() };
    }
}
