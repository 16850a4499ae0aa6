//! How the player has arranged the mods folder.

use std::fs;
use std::path::{Path, PathBuf};

use funkin_assets::Mod;
use serde::{Deserialize, Serialize};

use super::Folders;

/// The folder whose mods load without being named.
pub(crate) fn mods_folder() -> Option<PathBuf> {
    Folders::of_user().map(|folders| folders.data.join("mods"))
}

/// That folder as the origins of its mods spell it.
fn root() -> PathBuf {
    mods_folder().and_then(|folder| fs::canonicalize(folder).ok()).unwrap_or_default()
}

/// A mod's path from the mods folder, so that the folder can be moved.
fn key(root: &Path, package: &Mod) -> Option<PathBuf> {
    let origin = package.origin()?;
    Some(origin.strip_prefix(root).unwrap_or(origin).to_string_lossy().into_owned().into())
}

/// Mods of the mods folder, by their paths from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ModOrder {
    /// The uppermost first. Those that it lacks are new, and lie above these.
    order: Vec<PathBuf>,
    off: Vec<PathBuf>,
    /// The one that is the original game's files.
    original: Option<PathBuf>,
}

impl ModOrder {
    /// Each mod's origin, and whether it is on.
    pub(crate) fn by_origin(&self) -> Vec<(PathBuf, bool)> {
        let root = root();
        self.order.iter().map(|path| (root.join(path), !self.off.contains(path))).collect()
    }

    /// Takes these mods in this order. Those that are away for now keep their switches.
    pub(crate) fn arrange<'a>(&mut self, mods: impl Iterator<Item = (&'a Mod, bool)>) {
        let root = root();
        let present: Vec<_> =
            mods.filter_map(|(package, is_on)| Some((key(&root, package)?, is_on))).collect();
        let is_away = |path: &PathBuf| present.iter().all(|(own, _)| own != path);
        self.off.retain(is_away);
        self.order.retain(is_away);
        self.off.extend(present.iter().filter(|(_, is_on)| !is_on).map(|(path, _)| path.clone()));
        self.order.splice(..0, present.into_iter().map(|(path, _)| path));
    }

    pub(crate) fn is_original(&self, package: &Mod) -> bool {
        self.original.is_some() && self.original == key(&root(), package)
    }

    /// Makes a mod the original game's files or, if it is, an ordinary mod again.
    pub(crate) fn toggle_original(&mut self, package: &Mod) {
        self.original = key(&root(), package).filter(|_| !self.is_original(package));
    }
}
