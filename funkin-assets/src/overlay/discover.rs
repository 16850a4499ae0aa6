//! From a path to the mods in it.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::dialect::{DIALECTS, Layout};

use super::naming::{self, stem};
use super::package::{LIBRARY_CONTENT, MAIN_LIBRARIES};
use super::scan::{Folder, Item, LEADS_OUTSIDE, scan};
use super::{Mod, fold};
use crate::file::Place;
use crate::{ArchiveFormat, File};

/// How many folders may wrap a mod. A macOS application takes four.
const DEEPEST_WRAPPING: usize = 8;
/// Every engine is built with Lime, which keeps a game's own files here.
const GAME_FILES: &str = "assets";
/// The folders of a source tree's `assets` that Psych's `Project.xml` builds into `assets` itself.
const BUILT_INTO_ROOT: [&str; 2] = ["base_game", "week_assets"];
/// What Psych ships in its folder of mods for modders to start from, and never loads.
const TEMPLATE: &str = "modTemplate.zip";
/// What Psych ships in each empty folder of its folder of mods.
const PLACEHOLDER: &str = "readme.txt";
const NO_MOD: &str = "it has no manifest, songs, characters, stages or images where an engine looks for them";

fn unreadable(path: &Path, cause: impl Display) -> Diagnostic {
    Location::file(path.display().to_string())
        .error(Code::Unreadable, format!("this cannot be opened as a mod: {cause}"))
}

impl Mod {
    /// The mods at a path, the lowest first. It may be a mod, a folder of mods or a game's
    /// folder, or a zip of any of those. What should be a mod and cannot be loaded is among them,
    /// and its [`failure`](Self::failure) also goes to `report`.
    ///
    /// # Errors
    /// Says why the path itself cannot be read.
    pub fn open(path: &Path, report: &Report) -> Result<Vec<Self>, Diagnostic> {
        open(path, false, report)
    }

    /// The mods in the player's own folder of mods, whatever it is called. Unlike a link in a
    /// mod, one that lies directly in this folder is the player's, and is followed.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn open_installed(path: &Path, report: &Report) -> Result<Vec<Self>, Diagnostic> {
        open(path, true, report)
    }
}

fn open(path: &Path, is_players: bool, report: &Report) -> Result<Vec<Mod>, Diagnostic> {
    let origin = fs::canonicalize(path).map_err(|error| unreadable(path, error))?;
    let mut mods = discover(&origin, is_players).map_err(|cause| unreadable(path, cause))?;
    if !is_players {
        naming::bundle(&mut mods, &origin);
    }
    for failure in mods.iter().filter_map(Mod::failure) {
        report.add(failure.clone());
    }
    Ok(mods)
}

fn discover(origin: &Path, is_players: bool) -> std::io::Result<Vec<Mod>> {
    let items = scan(origin)?;
    let root = Site { folder: Folder::new(&items), origin: origin.to_owned(), depth: 0 };
    if is_players {
        return Ok(root.mod_folder(None, true));
    }
    let mut mods = if root.is_mod_folder() { root.mod_folder(None, false) } else { root.mods() };
    if origin.is_file() {
        naming::name_after_archive(&mut mods, origin);
    }
    Ok(if mods.is_empty() && !items.is_empty() { vec![failed(origin, NO_MOD)] } else { mods })
}

fn failed(origin: &Path, cause: impl Display) -> Mod {
    let mut failed = Mod::new(stem(origin), []);
    failed.failure = Some(unreadable(origin, cause));
    failed.origin = Some(origin.to_owned());
    failed
}

/// Whether `name` is in one of the lists that the layouts have.
fn is_among(list: fn(&Layout) -> &[&str], name: &str) -> bool {
    DIALECTS.iter().flat_map(|dialect| list(dialect.layout())).any(|known| known.eq_ignore_ascii_case(name))
}

fn is_marker(name: &str) -> bool {
    is_among(|layout| layout.markers, name)
}

/// Whether a folder of this name belongs to the mod around it, whatever it holds.
fn is_part(name: &str) -> bool {
    is_marker(name)
        || is_among(|layout| layout.extras, name)
        || LIBRARY_CONTENT.iter().chain(&MAIN_LIBRARIES).any(|part| part.eq_ignore_ascii_case(name))
}

/// A folder, and where it lies.
struct Site<'a> {
    folder: Folder<'a>,
    origin: PathBuf,
    depth: usize,
}

impl<'a> Site<'a> {
    fn child(&self, (name, folder): (&str, Folder<'a>)) -> Self {
        Self { folder, origin: self.origin.join(name), depth: self.depth + 1 }
    }

    fn children(&self) -> impl Iterator<Item = (&'a str, Self)> {
        let folders = self.folder.folders().filter(|_| self.depth < DEEPEST_WRAPPING);
        folders.map(|folder| (folder.0, self.child(folder)))
    }

    fn has_manifest(&self) -> bool {
        self.folder.files().any(|(name, _)| is_among(|layout| layout.manifests, name))
    }

    /// Whether it has what only a mod has. A library in a mod has images and sounds too.
    fn has_content(&self) -> bool {
        let libraries = MAIN_LIBRARIES.iter().filter_map(|name| Some(self.folder.folder(name)?.1));
        libraries.chain([self.folder]).any(|root| root.folders().any(|(name, _)| is_marker(name)))
    }

    fn is_mod(&self) -> bool {
        self.has_manifest() || self.folder.folders().any(|(name, _)| is_part(name))
    }

    /// Loose files may lie in such a folder, but a mod that merely has its name holds no others.
    fn is_mod_folder(&self) -> bool {
        is_among(|layout| layout.mod_folders, &stem(&self.origin))
    }

    /// The mods here and below, the lowest first.
    fn mods(&self) -> Vec<Mod> {
        let game_files = self.folder.folder(GAME_FILES).map(|folder| self.child(folder));
        if let Some(game_files) = game_files.filter(|files| files.has_content() && !self.has_content()) {
            return self.game(&game_files);
        }
        if self.is_mod() {
            return self.with_nested(None);
        }
        if let Some(stray) = self.stray() {
            return vec![stray];
        }
        let inside = self.children().map(|(name, child)| {
            let mods = if child.is_mod_folder() { child.mod_folder(Some(self), false) } else { child.mods() };
            (name, mods)
        });
        self.in_order(inside.chain(self.archives(false)).collect(), None)
    }

    /// A game's install folder or source tree: its own files under its mods, and nothing else.
    fn game(&self, game_files: &Self) -> Vec<Mod> {
        let mut mods = game_files.with_nested(Some(self));
        for own in &mut mods {
            own.home = Some(self.origin.clone());
            own.is_game = true;
        }
        for (_, child) in self.children().filter(|(_, child)| child.is_mod_folder()) {
            mods.extend(child.mod_folder(Some(self), false));
        }
        mods
    }

    /// This mod, and then those that lie in it. If it is a game's own files, it takes the name
    /// and the manifest of that `game`.
    fn with_nested(&self, game: Option<&Self>) -> Vec<Mod> {
        let nested: Vec<_> = self
            .children()
            .filter(|(name, child)| {
                let is_mod = child.is_mod_folder() || child.has_manifest() || child.has_content();
                is_mod && !is_part(name) && !BUILT_INTO_ROOT.contains(name)
            })
            .collect();
        let is_elsewhere =
            |top: &str| BUILT_INTO_ROOT.contains(&top) || nested.iter().any(|(name, _)| *name == top);
        let own = self
            .folder
            .all()
            .filter(|(path, _)| path.split_once('/').is_none_or(|(top, _)| !is_elsewhere(top)));
        let around = game.into_iter().flat_map(|game| game.folder.files());
        let merged: Vec<_> =
            self.folder.folders().filter(|(name, _)| BUILT_INTO_ROOT.contains(name)).collect();
        let built_in = merged.iter().flat_map(|(_, folder)| folder.all());
        let mut main = game.unwrap_or(self).package("", around.chain(own).chain(built_in));
        main.root = self.origin.is_dir().then(|| self.origin.clone());
        main.merged = merged.iter().map(|(name, _)| (*name).to_owned()).collect();
        let mut mods = vec![main];
        for (_, child) in &nested {
            mods.extend(if child.is_mod_folder() {
                child.mod_folder(Some(self), false)
            } else {
                child.with_nested(None)
            });
        }
        mods
    }

    /// A folder in which everything is meant to be a mod, bar the loose files that lie under them all.
    fn mod_folder(&self, game: Option<&Self>, is_players: bool) -> Vec<Mod> {
        let mut mods = Vec::new();
        if self.is_mod() {
            let is_loose = |path: &str| match path.split_once('/') {
                Some((top, _)) => is_part(top),
                None => !is_players && ArchiveFormat::by_name(Path::new(path)).is_none(),
            };
            let mut loose = self.package("", self.folder.all().filter(|(path, _)| is_loose(path)));
            loose.home = Some(game.unwrap_or(self).origin.clone());
            if is_players {
                loose.id = stem(&self.origin);
            }
            if !loose.paths().all(|path| path.rsplit('/').next() == Some(PLACEHOLDER)) {
                mods.push(loose);
            }
        }
        let folders = self.children().filter(|(name, _)| !is_part(name)).map(|(name, child)| {
            let found = if child.is_mod_folder() { child.mod_folder(None, false) } else { child.mods() };
            (name, if found.is_empty() { vec![failed(&child.origin, NO_MOD)] } else { found })
        });
        let mut inside: Vec<_> = folders.chain(self.archives(is_players)).collect();
        if is_players {
            for (name, found) in &mut inside {
                naming::install(found, &self.origin.join(name));
            }
        } else {
            inside.retain(|(name, _)| *name != TEMPLATE);
        }
        mods.extend(self.in_order(inside, game));
        mods
    }

    /// A character or a song that comes without a mod around it.
    fn stray(&self) -> Option<Mod> {
        let mut strays = DIALECTS.iter().flat_map(|dialect| dialect.layout().strays);
        let (_, place) = strays.find(|(marker, _)| self.folder.file(marker).is_some())?;
        Some(self.package(&format!("{place}/{}/", stem(&self.origin)), self.folder.all()))
    }

    /// The mods in the archives and links that lie here.
    fn archives(&self, follows_links: bool) -> impl Iterator<Item = (&'a str, Vec<Mod>)> {
        self.folder.files().filter_map(move |(name, item)| {
            let path = self.origin.join(name);
            let format = ArchiveFormat::by_name(&path);
            let is_link = path.is_symlink();
            let found = match (&item.place, format) {
                _ if is_link && follows_links && (format.is_some() || !path.is_file()) => {
                    fs::canonicalize(&path)
                        .and_then(|target| discover(&target, false))
                        .map_err(|error| error.to_string())
                }
                (Err(cause), _) => Err(cause.clone()),
                (_, None) => return None,
                _ if is_link => Err(LEADS_OUTSIDE.to_owned()),
                (Ok(Place::Zip(..)), Some(format)) => Err(format.advice().to_owned()),
                _ => discover(&path, false).map_err(|error| error.to_string()),
            };
            Some((name, found.unwrap_or_else(|cause| vec![failed(&path, cause)])))
        })
    }

    /// Puts what lies in one folder in order, the lowest first, and switches off what its list does.
    fn in_order(&self, mut inside: Vec<(&str, Vec<Mod>)>, game: Option<&Self>) -> Vec<Mod> {
        let later_wins = |mods: &[Mod]| {
            mods.first().and_then(Mod::declared_dialect).is_some_and(|dialect| dialect.layout().later_wins)
        };
        inside.sort_by_cached_key(|(name, _)| fold(name));
        let (rising, falling): (Vec<_>, Vec<_>) = inside.into_iter().partition(|(_, mods)| later_wins(mods));
        let mut inside: Vec<_> = rising.into_iter().chain(falling.into_iter().rev()).collect();

        let list = self.mod_list(game);
        let place = |name: &str| {
            let names = [fold(name), fold(&stem(Path::new(name)))];
            list.iter().position(|(listed, _)| names.contains(listed))
        };
        inside.sort_by_cached_key(|(name, _)| place(name).map(std::cmp::Reverse));
        for (name, mods) in &mut inside {
            let is_off = place(name).is_some_and(|place| !list[place].1);
            for found in mods.iter_mut() {
                found.is_off |= is_off;
            }
        }
        inside.into_iter().flat_map(|(_, mods)| mods).collect()
    }

    /// The list of this folder's mods, which lies in it or beside it.
    fn mod_list(&self, game: Option<&Self>) -> Vec<(String, bool)> {
        let list = DIALECTS.iter().find_map(|dialect| {
            let name = dialect.layout().mod_list?;
            let scanned = [Some(self), game]
                .into_iter()
                .flatten()
                .find_map(|site| site.file(name, site.folder.file(name)?).ok());
            let path = self.origin.with_file_name(name);
            let beside = (self.depth == 0 && self.is_mod_folder() && path.is_file()).then_some(path);
            let file = scanned.or(beside.map(|path| File::on_disk(name, path)))?;
            Some(dialect.mod_list(&file.text().ok()?))
        });
        list.into_iter().flatten().map(|(name, is_on)| (fold(&name), is_on)).collect()
    }

    fn file(&self, name: &str, item: &Item) -> Result<File, Diagnostic> {
        let cause = match &item.place {
            Ok(Place::Disk(path)) if !path.starts_with(&self.origin) => LEADS_OUTSIDE,
            Ok(place) => return Ok(File::at(name, place.clone())),
            Err(cause) => cause,
        };
        Err(Location::file(name).warning(Code::Unreadable, cause))
    }

    /// The mod that lies here and has these items, each under `folder`.
    fn package(&self, folder: &str, items: impl Iterator<Item = (&'a str, &'a Item)>) -> Mod {
        let report = Report::default();
        let files = items.filter_map(|(path, item)| report.ok(self.file(&[folder, path].concat(), item)));
        let mut package = Mod::new(stem(&self.origin), files);
        package.id = naming::distinctive_name(&self.origin);
        package.problems.extend(report.diagnostics());
        package.origin = Some(self.origin.clone());
        package.home = package.origin.clone();
        package.root = (folder.is_empty() && self.origin.is_dir()).then(|| self.origin.clone());
        package
    }
}
