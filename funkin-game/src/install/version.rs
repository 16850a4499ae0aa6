//! Telling a newer copy of a mod from another mod.

use std::collections::BTreeSet;
use std::path::Path;

use funkin_assets::{ArchiveFormat, Mod};
use funkin_play::plain;

/// The name in the manifest of Psych's template, which many mods keep.
const TEMPLATE_NAME: &str = "name";

/// What a folder or an archive is called, without an archive's extension.
pub(super) fn name_of(path: &Path) -> String {
    let name = if ArchiveFormat::by_name(path).is_some() { path.file_stem() } else { path.file_name() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// A name without the words that tell one download of it from the next, as `v2`, `1.5`, `(1)` and `8f3a1` do.
fn without_version(name: &str) -> String {
    let is_version = |word: &&str| {
        let digits = word.strip_prefix(['v', 'V']).unwrap_or(word);
        digits.contains(|letter: char| letter.is_ascii_digit())
            && digits.chars().all(|letter| letter.is_ascii_hexdigit())
    };
    plain(
        &name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !is_version(word))
            .collect::<String>(),
    )
}

/// The mods that can be loaded from one entry of a mods folder.
pub(super) struct Bundle<'a> {
    pub(super) path: &'a Path,
    pub(super) mods: Vec<&'a Mod>,
}

impl<'a> Bundle<'a> {
    pub(super) fn all(mods: &'a [Mod]) -> Vec<Self> {
        let loaded: Vec<_> = mods.iter().filter(|found| found.failure().is_none()).collect();
        let bundles = loaded.chunk_by(|a, b| a.bundle() == b.bundle());
        bundles.filter_map(|mods| Some(Self { path: mods[0].bundle()?, mods: mods.to_vec() })).collect()
    }

    /// Whether this is called like `old`, and has what that has. Neither is enough alone: many
    /// downloads are called `windows.zip`, and many mods remake the same songs.
    pub(super) fn is_version_of(&self, old: &Self) -> bool {
        let (name, old_name) = (name_of(self.path), name_of(old.path));
        let (titles, old_titles) = (self.titles(), old.titles());
        let (songs, old_songs) = (self.songs(), old.songs());
        let is_called_alike = if titles.is_empty() || old_titles.is_empty() {
            // `skin 1` and `skin 2` replace the same files, and are not one mod.
            let stem = without_version(&name);
            name.eq_ignore_ascii_case(&old_name)
                || !old_songs.is_empty() && !stem.is_empty() && stem == without_version(&old_name)
        } else {
            !titles.is_disjoint(&old_titles)
        };
        if !is_called_alike {
            return false;
        }
        // Two builds of an engine both have the original game's songs, which outnumber their own.
        if old.mods.iter().any(|found| found.looks_like_the_original()) {
            return old_songs.is_subset(&songs);
        }
        let (has, had) = if old_songs.is_empty() { (self.files(), old.files()) } else { (songs, old_songs) };
        had.intersection(&has).count() * 2 >= had.len()
    }

    /// Each id of `old` that changes when this replaces it under `name`, and what it changes to.
    pub(super) fn renamed_ids(&self, old: &Self, name: &str) -> Vec<(String, String)> {
        let id = |package: &Mod| match package.id().split_once('/') {
            Some((_, part)) => format!("{name}/{part}"),
            None => name.to_owned(),
        };
        let mut renamed_ids = Vec::new();
        for before in &old.mods {
            let had = songs_of(before);
            let replaces_it = |now: &&&Mod| {
                self.mods.len() == 1
                    || now.folder_name() == before.folder_name()
                    || !songs_of(now).is_disjoint(&had)
            };
            renamed_ids
                .extend(self.mods.iter().filter(replaces_it).map(|now| (before.id().to_owned(), id(now))));
        }
        renamed_ids.retain(|(before, now)| before != now);
        renamed_ids
    }

    /// What the manifests call the mods.
    fn titles(&self) -> BTreeSet<String> {
        let manifests = self.mods.iter().map(|package| package.manifest());
        let titles = manifests.flat_map(|manifest| [&manifest.id, &manifest.name]).flatten();
        titles
            .map(|title| without_release(title))
            .filter(|title| !["", TEMPLATE_NAME].contains(&&**title))
            .collect()
    }

    fn songs(&self) -> BTreeSet<String> {
        self.mods.iter().flat_map(|package| songs_of(package)).collect()
    }

    fn files(&self) -> BTreeSet<String> {
        self.mods.iter().flat_map(|package| package.files()).map(|file| file.name().to_lowercase()).collect()
    }
}

/// A title without a `v2` or a `1.5`. A plain number is part of it, as in `Skin 2`.
fn without_release(title: &str) -> String {
    let is_release = |word: &&str| without_version(word).is_empty() && word.contains(['v', 'V', '.']);
    plain(&title.split(' ').filter(|word| !is_release(word)).collect::<String>())
}

fn songs_of(package: &Mod) -> BTreeSet<String> {
    package.song_ids().map(plain).collect()
}
