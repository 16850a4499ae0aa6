//! From a path to the mods in it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::dialect::DIALECTS;
use walkdir::WalkDir;

use super::Mod;
use crate::File;

/// A game's source tree has a few thousand files. Far more means that the wrong folder was named.
const MOST_FILES: usize = 1_000_000;
/// How many folders may wrap a mod.
const DEEPEST_WRAPPING: usize = 4;
/// Folders that belong to the mod around them, although they may look like one themselves.
const PARTS_OF_A_MOD: [&str; 6] = ["shared", "preload", "scripts", "translations", "_merge", "_append"];
/// Markers that a library of images and sounds has too.
const LIBRARY_MARKERS: [&str; 1] = ["images"];

fn unreadable(path: &Path, cause: impl Display) -> Diagnostic {
    Location::file(path.display().to_string())
        .error(Code::Unreadable, format!("this cannot be opened as a mod: {cause}"))
}

impl Mod {
    /// The mods at a path, which may be a mod, a folder of mods or a game's folder, or a zip of
    /// any of those. A mod inside another comes after it.
    ///
    /// # Errors
    /// Says why the path cannot be read. A faulty zip or link inside it goes to `report`.
    pub fn open(path: &Path, report: &Report) -> Result<Vec<Self>, Diagnostic> {
        let origin = fs::canonicalize(path).map_err(|error| unreadable(path, error))?;
        let files = if origin.is_dir() { walk(&origin, report) } else { unzip(&origin) };
        let mut mods = Vec::new();
        let folder = Folder { files: files.map_err(|cause| unreadable(path, cause))?, origin };
        folder.collect(DEEPEST_WRAPPING, &mut mods, report);
        Ok(mods)
    }
}

fn walk(root: &Path, report: &Report) -> Result<Vec<File>, String> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() == 0 => return Err(error.to_string()),
            Err(error) => {
                report.add(unreadable(error.path().unwrap_or(root), &error));
                continue;
            }
        };
        let relative = entry.path().strip_prefix(root).unwrap_or(entry.path());
        let name = relative.to_string_lossy().replace('\\', "/");
        let leads_inside = || {
            fs::canonicalize(entry.path()).is_ok_and(|target| target.starts_with(root) && target.is_file())
        };
        if entry.file_type().is_file() || entry.path_is_symlink() && leads_inside() {
            files.push(File::on_disk(name, entry.path()));
        } else if entry.path_is_symlink() {
            let message =
                "a link is followed only to a file inside its mod; name the folder that it leads to instead";
            report.add(Location::file(name).warning(Code::Unreadable, message));
        }
        if files.len() > MOST_FILES {
            return Err(format!("it has over {MOST_FILES} files"));
        }
    }
    Ok(files)
}

fn unzip(path: &Path) -> Result<Vec<File>, String> {
    let file = fs::File::open(path).map_err(|error| error.to_string())?;
    let archive =
        zip::ZipArchive::new(BufReader::new(file)).map_err(|_| "it is neither a folder nor a sound zip")?;
    let path: Arc<Path> = path.into();
    let names = (0..archive.len().min(MOST_FILES))
        .filter_map(|index| Some((index, archive.name_for_index(index)?.replace('\\', "/"))));
    let files = names.filter(|(_, name)| !name.ends_with('/') && !name.starts_with("__MACOSX/"));
    Ok(files.map(|(index, name)| File::in_zip(name, path.clone(), index)).collect())
}

/// Files, named from one folder.
struct Folder {
    origin: PathBuf,
    files: Vec<File>,
}

fn markers() -> impl Iterator<Item = &'static str> {
    DIALECTS.iter().flat_map(|dialect| dialect.layout().markers).copied()
}

impl Folder {
    fn has_any(&self, markers: impl Iterator<Item = &'static str>) -> bool {
        let markers: Vec<_> = markers.collect();
        self.files.iter().any(|file| {
            let path = file.name().to_lowercase();
            let inside =
                ["shared/", "preload/"].iter().find_map(|root| path.strip_prefix(root)).unwrap_or(&path);
            markers.iter().any(|marker| {
                inside.strip_prefix(marker).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
            })
        })
    }

    fn children(&self) -> BTreeMap<&str, Self> {
        let mut children = BTreeMap::new();
        for (file, (name, rest)) in
            self.files.iter().filter_map(|file| Some((file, file.name().split_once('/')?)))
        {
            let child = children
                .entry(name)
                .or_insert_with(|| Self { origin: self.origin.join(name), files: Vec::new() });
            child.files.push(file.renamed(rest));
        }
        children
    }

    fn collect(self, depth: usize, mods: &mut Vec<Mod>, report: &Report) {
        let is_mod = self.has_any(markers());
        let is_part = |name: &str| {
            PARTS_OF_A_MOD.into_iter().chain(markers()).any(|part| part.eq_ignore_ascii_case(name))
        };
        let stands_alone = |name: &str, child: &Self| {
            !is_part(name)
                && (name.eq_ignore_ascii_case("mods")
                    || child.has_any(markers().filter(|marker| !LIBRARY_MARKERS.contains(marker))))
        };
        let mut children = self.children();
        children.retain(|name, child| depth > 0 && (!is_mod || stands_alone(name, child)));

        if is_mod {
            let is_own = |file: &&File| {
                file.name().split_once('/').is_none_or(|(name, _)| !children.contains_key(name))
            };
            let id = if self.origin.is_file() { self.origin.file_stem() } else { self.origin.file_name() };
            let mut whole =
                Mod::new(id.unwrap_or_default().to_string_lossy(), self.files.iter().filter(is_own).cloned());
            whole.origin = Some(self.origin.clone());
            mods.push(whole);
        }
        children.into_values().for_each(|child| child.collect(depth - 1, mods, report));

        let is_zip =
            |file: &&File| !file.name().contains('/') && file.name().to_lowercase().ends_with(".zip");
        let zips = self.files.iter().filter(is_zip).map(|file| self.origin.join(file.name()));
        for zip in zips.filter(|zip| !is_mod && zip.is_file()) {
            mods.extend(report.ok(Mod::open(&zip, report)).into_iter().flatten());
        }
    }
}
