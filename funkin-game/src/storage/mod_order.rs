//! How the player has arranged the mods folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use funkin_play::Installed;
use serde::{Deserialize, Serialize};

use super::Folders;

const MODS: &str = "mods";

/// The folder that mods are installed in, and whose mods load without being named.
pub(crate) fn mods_folder() -> Option<PathBuf> {
    Folders::of_user().map(|folders| folders.data.join(MODS))
}

/// That folder as the origins of its mods spell it.
fn root() -> PathBuf {
    mods_folder().map(|folder| fs::canonicalize(&folder).unwrap_or(folder)).unwrap_or_default()
}

/// A path from the mods folder, so that the folder can be moved.
fn key(path: &Path) -> PathBuf {
    path.strip_prefix(root()).unwrap_or(path).to_string_lossy().into_owned().into()
}

/// The entries of the mods folder, and mods inside them, by their paths from that folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ModOrder {
    /// The uppermost first. Those that it lacks are new, and lie above these.
    order: Vec<PathBuf>,
    off: Vec<PathBuf>,
    /// The one that is the original game's files.
    original: Option<PathBuf>,
    /// Those that the player does not want to be offered as the original game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    not_original: Vec<PathBuf>,
}

impl ModOrder {
    /// The user's mods folder and the one beside the program, where the other engines have theirs, in this order.
    pub(crate) fn installed(&self) -> Installed {
        let root = root();
        let beside_program = env::current_exe().ok().map(|program| program.with_file_name(MODS));
        Installed {
            folders: beside_program.into_iter().chain(mods_folder()).collect(),
            order: self.order.iter().map(|path| (root.join(path), !self.off.contains(path))).collect(),
            original: self.original.as_ref().map(|path| root.join(path)),
        }
    }

    /// Takes these entries in this order, each on or off. Those that are away for now keep their switches.
    pub(crate) fn arrange<'a>(&mut self, entries: impl DoubleEndedIterator<Item = (&'a Path, bool)>) {
        for (path, is_on) in entries.rev() {
            self.switch(path, is_on);
            let key = key(path);
            self.order.retain(|own| *own != key);
            self.order.insert(0, key);
        }
    }

    /// Switches an entry, or one mod inside an entry.
    pub(crate) fn switch(&mut self, path: &Path, is_on: bool) {
        let key = key(path);
        if is_on {
            self.off.retain(|own| *own != key);
        } else if !self.off.contains(&key) {
            self.off.push(key.clone());
        }
        if !self.order.contains(&key) {
            self.order.push(key);
        }
    }

    pub(crate) fn has_original(&self) -> bool {
        self.original.is_some()
    }

    pub(crate) fn choose_original(&mut self, entry: Option<&Path>) {
        self.original = entry.map(key);
    }

    /// Makes sure that an entry is not offered as the original game again.
    pub(crate) fn decline_as_original(&mut self, entry: &Path) {
        if !self.is_declined(entry) {
            self.not_original.push(key(entry));
        }
    }

    pub(crate) fn is_declined(&self, entry: &Path) -> bool {
        self.not_original.contains(&key(entry))
    }

    /// Has a newer copy take the place, the switches and the role of an older one.
    pub(crate) fn rename(&mut self, old: &Path, new: &Path) {
        let (old, new) = (key(old), key(new));
        let paths = self.order.iter_mut().chain(&mut self.off).chain(&mut self.original);
        for path in paths.chain(&mut self.not_original) {
            if let Ok(inside) = path.strip_prefix(&old) {
                *path = new.iter().chain(inside).collect();
            }
        }
    }

    /// Forgets an entry that was removed, so that another of its name starts afresh.
    pub(crate) fn forget(&mut self, entry: &Path) {
        let key = key(entry);
        for list in [&mut self.order, &mut self.off, &mut self.not_original] {
            list.retain(|path| !path.starts_with(&key));
        }
        self.original.take_if(|path| path.starts_with(&key));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_newer_copy_takes_the_older_ones_place_and_a_removed_one_leaves_no_trace() {
        let stored =
            json!({"order": ["a", "v1.zip", "v1.zip/part"], "off": ["v1.zip/part"], "original": "v1.zip"});
        let mut order: ModOrder = serde_json::from_value(stored).unwrap();
        order.rename(&root().join("v1.zip"), &root().join("v2"));
        let part = Path::new("v2").join("part");
        assert_eq!(json!(order), json!({"order": ["a", "v2", part], "off": [part], "original": "v2"}));
        order.forget(&root().join("v2"));
        assert_eq!(json!(order), json!({"order": ["a"], "off": [], "original": null}));
    }
}
