//! One mod's files, blind to letter case.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::{DIALECTS, Dialect, Files, Kind, Layout, Manifest};
use funkin_core::model::SongEntry;
use funkin_core::text::Text;

use super::fold;
use crate::File;
use crate::archive::CodePage;

/// The libraries whose content counts as the root's own.
pub(super) const MAIN_LIBRARIES: [&str; 2] = ["shared", "preload"];
/// The main libraries and the root, in the order of search.
const MAIN_ROOTS: [&str; 3] = ["shared/", "", "preload/"];
/// A folder with one of these in it is a library.
pub(super) const LIBRARY_CONTENT: [&str; 3] = ["images", "sounds", "music"];

/// A character or a stage that a mod has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its id, spelt as its file is.
    pub id: String,
    /// The dialect in whose place it lies.
    pub dialect: &'static dyn Dialect,
    /// Its file.
    pub file: File,
}

/// The songs that some files hold, and what was wrong in listing them.
#[derive(Clone, Debug)]
pub(super) struct SongList {
    pub(super) songs: Vec<(&'static dyn Dialect, SongEntry)>,
    pub(super) faults: Vec<Diagnostic>,
}

impl SongList {
    pub(super) fn of(files: &dyn Files) -> Self {
        let report = Report::default();
        let of = |&dialect: &&'static dyn Dialect| {
            dialect.songs(files, &report).into_iter().map(move |song| (dialect, song))
        };
        Self { songs: DIALECTS.iter().flat_map(of).collect(), faults: report.diagnostics() }
    }
}

/// A folder, a zip or a list of files in memory that is laid out as a mod.
#[derive(Debug)]
pub struct Mod {
    pub(super) id: String,
    /// The name of the folder that holds its files.
    pub(super) folder_name: String,
    /// The folders in it that release 0.1 took for mods of their own.
    pub(super) merged: Vec<String>,
    /// The code page in which the names of its files were read, unless they are UTF-8.
    code_page: Option<CodePage>,
    /// By their folded paths.
    files: BTreeMap<String, File>,
    /// The files whose paths differ only in letter case from one in `files`.
    twins: Vec<File>,
    /// The other folders that are laid out like the root, each ending in a slash.
    libraries: Vec<String>,
    /// The layouts in whose newer form it is, wholly or in part.
    newer_layouts: Vec<&'static Layout>,
    manifest: Manifest,
    /// The dialect of the manifest.
    declared: Option<&'static dyn Dialect>,
    song_list: OnceLock<SongList>,
    /// Where it lies, so that a mod that is named twice is known to be one.
    pub(super) origin: Option<PathBuf>,
    /// The folder that its files' names start from, if that lies on disk.
    pub(super) root: Option<PathBuf>,
    /// The folder or archive that it came in, with any other mods.
    pub(super) bundle: Option<PathBuf>,
    /// The folder all of whose mods build on this one.
    pub(super) home: Option<PathBuf>,
    /// It is a game's own files, which that game's mods replace.
    pub(super) is_game: bool,
    /// It is one of several mods in a folder, which keep apart as installed ones do.
    pub(super) is_member: bool,
    /// Its folder's list switches it off.
    pub(super) is_off: bool,
    pub(super) failure: Option<Diagnostic>,
    pub(super) problems: Vec<Diagnostic>,
}

impl Mod {
    /// A mod of these files, each at the path that is its name.
    pub fn new(id: impl Into<String>, files: impl IntoIterator<Item = File>) -> Self {
        let (mut by_path, mut twins) = (BTreeMap::new(), Vec::new());
        for file in files {
            let name = file.shared_name();
            twins.extend(by_path.insert(fold(&name), file).filter(|twin: &File| twin.name() != &*name));
        }
        let libraries: BTreeSet<_> = by_path.keys().filter_map(|path| library_of(path)).collect();
        let libraries = libraries.into_iter().filter(|library| !MAIN_ROOTS.contains(library));
        let id = id.into();
        let mut package = Self {
            folder_name: id.clone(),
            id,
            merged: Vec::new(),
            code_page: by_path.values().next().and_then(File::code_page),
            libraries: libraries.map(str::to_owned).collect(),
            files: by_path,
            twins,
            newer_layouts: Vec::new(),
            manifest: Manifest::default(),
            declared: None,
            song_list: OnceLock::new(),
            origin: None,
            root: None,
            bundle: None,
            home: None,
            is_game: false,
            is_member: false,
            is_off: false,
            failure: None,
            problems: Vec::new(),
        };
        let has_folder = |name: &&str| package.under(&format!("{name}/")).next().is_some();
        let layouts = DIALECTS.iter().map(|dialect| dialect.layout());
        package.newer_layouts = layouts.filter(|layout| layout.newer_roots.iter().any(has_folder)).collect();
        let report = Report::default();
        let declared =
            DIALECTS.iter().find_map(|&dialect| Some((dialect, dialect.manifest(&package, &report)?)));
        if let Some((dialect, manifest)) = declared {
            (package.declared, package.manifest, package.problems) =
                (Some(dialect), manifest, report.diagnostics());
        }
        package
    }

    /// This mod with some files added, or in place of its own.
    pub(super) fn with_files(&self, files: &[File]) -> Self {
        let kept = self.files().filter(|own| files.iter().all(|file| file.name() != own.name()));
        Self {
            origin: self.origin.clone(),
            folder_name: self.folder_name.clone(),
            merged: self.merged.clone(),
            code_page: self.code_page,
            root: self.root.clone(),
            bundle: self.bundle.clone(),
            home: self.home.clone(),
            is_game: self.is_game,
            is_off: self.is_off,
            is_member: self.is_member,
            ..Self::new(&self.id, kept.chain(files).cloned())
        }
    }

    /// What its scores and saves are kept under: the name of the folder or archive that it came in.
    /// Of several mods in one of those in the mods folder, each has `that name/its folder's name`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name of the folder that holds its files, by which its own engine and its scripts know it.
    pub fn folder_name(&self) -> &str {
        &self.folder_name
    }

    /// The other ids under which release 0.1 stored its scores and saves.
    pub fn former_ids(&self) -> impl Iterator<Item = &str> {
        [&self.folder_name].into_iter().chain(&self.merged).map(String::as_str).filter(|id| *id != self.id)
    }

    /// What its manifest calls it, or else its id.
    pub fn name(&self) -> &str {
        self.manifest.name.as_deref().unwrap_or(&self.id)
    }

    /// What its manifest says that it is.
    pub fn description(&self) -> Option<&str> {
        self.manifest.description.as_deref()
    }

    /// Its icon, which may be a row of square frames.
    pub fn icon(&self) -> Option<&File> {
        self.file(self.manifest.icon.as_deref()?)
    }

    /// All that it says of itself, which may be nothing.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The dialect of its manifest or, without one, of most of its songs, characters and stages.
    pub fn dialect(&self) -> Option<&'static dyn Dialect> {
        self.declared.or_else(|| {
            let entries = [Kind::Character, Kind::Stage].into_iter().flat_map(|kind| self.entries(kind));
            let songs = self.song_list().songs.iter().map(|(dialect, _)| dialect.name());
            let used: Vec<_> = songs.chain(entries.map(|entry| entry.dialect.name())).collect();
            let count = |dialect: &&dyn Dialect| used.iter().filter(|name| **name == dialect.name()).count();
            DIALECTS.iter().copied().max_by_key(count).filter(|_| !used.is_empty())
        })
    }

    pub(super) fn declared_dialect(&self) -> Option<&'static dyn Dialect> {
        self.declared
    }

    /// Where it lies. For a folder in a zip, the path goes on from the zip's.
    pub fn origin(&self) -> Option<&Path> {
        self.origin.as_deref()
    }

    /// The folder on disk in which a new file of this mod belongs: a game's `assets`, and otherwise
    /// its [`origin`](Self::origin). A zipped mod has none, nor has a lone character or song.
    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// What it came in, with any other mods: the path that was opened or, for an installed mod,
    /// the folder, archive or link that lies directly in the mods folder.
    pub fn bundle(&self) -> Option<&Path> {
        self.bundle.as_deref()
    }

    /// Whether it is one of several mods in its [`bundle`](Self::bundle), and not what all of them build on.
    pub fn is_member(&self) -> bool {
        self.is_member
    }

    /// Why it cannot be loaded, in which case it has no files.
    pub fn failure(&self) -> Option<&Diagnostic> {
        self.failure.as_ref()
    }

    /// Whether the mod at `origin` builds on this one because of where it lies.
    pub(super) fn underlies(&self, origin: &Path) -> bool {
        self.home.as_ref().is_some_and(|home| origin.starts_with(home))
    }

    pub(super) fn has_song_list(&self) -> bool {
        self.song_list.get().is_some()
    }

    pub(super) fn song_list(&self) -> &SongList {
        self.song_list.get_or_init(|| {
            let mut list = SongList::of(self);
            let pointer = list.songs.iter().find_map(|(_, song)| self.first_json(&song.folder)?.lfs_fault());
            if let Some(fault) = pointer
                && !list.faults.contains(&fault)
            {
                list.faults.push(fault);
            }
            list
        })
    }

    /// Songs are listed by the names of their charts, so one file of each is looked into for a Git LFS pointer.
    fn first_json(&self, folder: &str) -> Option<&File> {
        let folder = fold(folder);
        let mut files = MAIN_ROOTS.iter().flat_map(|root| self.under(&format!("{root}{folder}/")));
        files.find(|(path, _)| path.ends_with(".json")).map(|(_, file)| file)
    }

    /// The ids of its songs.
    pub fn song_ids(&self) -> impl Iterator<Item = &str> {
        self.song_list().songs.iter().map(|(_, song)| &*song.id)
    }

    /// All its files.
    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.files.values().chain(&self.twins)
    }

    /// The file at a path from its root, or from one of its libraries.
    pub fn file(&self, path: &str) -> Option<&File> {
        self.find(path, [Some("default"), None])
    }

    /// The pairs of its files whose paths differ only in letter case.
    pub fn twins(&self) -> impl Iterator<Item = (&File, &File)> {
        self.twins.iter().filter_map(|twin| Some((twin, self.files.get(&fold(twin.name()))?)))
    }

    /// The roots in the order of search, those called by one of the `preferred` names first.
    pub(super) fn roots<'a>(&'a self, preferred: [Option<&'a str>; 2]) -> impl Iterator<Item = &'a str> {
        let all = move || MAIN_ROOTS.into_iter().chain(self.libraries.iter().map(String::as_str));
        let called = move |name: &'a str| {
            let is_called = move |root: &&str| {
                let root = root.strip_suffix('/').unwrap_or("default");
                root.eq_ignore_ascii_case(name) || root.rsplit('/').next() == Some(name)
            };
            all().filter(is_called)
        };
        preferred.into_iter().flatten().flat_map(called).chain(all())
    }

    /// The file at `path` under any root. Of twins, the one that is spelt so.
    pub(super) fn find(&self, path: &str, preferred: [Option<&str>; 2]) -> Option<&File> {
        let spelt = |path: &str| {
            let folded = fold(path);
            let mut newer = self.newer_layouts.iter().flat_map(|layout| layout.newer_places(&folded));
            newer.find_map(|place| self.files.get_key_value(&place)).or_else(|| {
                self.roots(preferred).find_map(|root| self.files.get_key_value(&[root, &folded].concat()))
            })
        };
        let misread =
            || self.code_page.filter(|_| !path.is_ascii())?.misreadings(path).find_map(|path| spelt(&path));
        let (key, file) = spelt(path).or_else(misread)?;
        let twin = self.twins.iter().find(|twin| twin.name().ends_with(path) && fold(twin.name()) == *key);
        Some(twin.unwrap_or(file))
    }

    /// The folded path of each of its files, from the root or the library that the file lies in.
    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(|path| &path[library_of(path).map_or(0, str::len)..])
    }

    /// The files whose folded paths start with `start`, with the rest of each path.
    pub(super) fn under<'a>(&'a self, start: &str) -> impl Iterator<Item = (&'a str, &'a File)> + use<'a> {
        let from = self.files.range::<str, _>((Bound::Included(start), Bound::Unbounded));
        let start = start.to_owned();
        from.map_while(move |(path, file)| Some((path.strip_prefix(&start)?, file)))
    }

    /// Its characters or its stages.
    pub fn entries(&self, kind: Kind) -> Vec<Entry> {
        let mut entries = Vec::new();
        for &dialect in DIALECTS {
            let Some((start, end)) =
                dialect.layout().pattern(kind).and_then(|pattern| pattern.split_once('*'))
            else {
                continue;
            };
            let is_one = |(rest, _): &(&str, _)| rest.strip_suffix(end).is_some_and(|id| !id.contains('/'));
            let entry = |(_, file): (_, &File)| {
                let id = file.name().get(..file.name().len().checked_sub(end.len())?)?.rsplit('/').next()?;
                Some(Entry { id: id.to_owned(), dialect, file: file.clone() })
            };
            let layout = dialect.layout();
            let has_moved = |(path, _): &(&str, _)| {
                layout.older_places(path).any(|older| older.starts_with(start) && older.ends_with(end))
            };
            if !self.newer_layouts.is_empty() {
                entries.extend(self.under("").filter(has_moved).filter_map(entry));
            }
            for root in self.roots([None; 2]) {
                entries.extend(self.under(&[root, start].concat()).filter(is_one).filter_map(entry));
            }
        }
        entries
    }

    /// The character or stage with an id. Of several, the one in the `usual` dialect wins.
    pub(super) fn entry(
        &self,
        kind: Kind,
        id: &str,
        usual: &'static dyn Dialect,
        library: Option<&str>,
    ) -> Option<Entry> {
        let in_pack = DIALECTS.iter().find_map(|dialect| id.rsplit_once(dialect.layout().pack_separator?));
        let (pack, id) = in_pack.map_or((None, id), |(pack, id)| (Some(fold(pack)), id));
        let exact = [usual].into_iter().chain(DIALECTS.iter().copied()).find_map(|dialect| {
            let file =
                self.find(&dialect.layout().pattern(kind)?.replace('*', id), [pack.as_deref(), library])?;
            Some(Entry { id: id.to_owned(), dialect, file: file.clone() })
        });
        let plain = |id: &str| fold(id.trim()).replace([' ', '_'], "-");
        exact.or_else(|| self.entries(kind).into_iter().find(|entry| plain(&entry.id) == plain(id)))
    }
}

/// The library or pack that a path lies in, with its final slash.
fn library_of(path: &str) -> Option<&str> {
    let (first, rest) = path.split_once('/')?;
    let (second, _) = rest.split_once('/')?;
    let layouts = || DIALECTS.iter().map(|dialect| dialect.layout());
    if layouts().any(|layout| layout.packs.contains(&first)) {
        return Some(&path[..first.len() + second.len() + 2]);
    }
    let is_library =
        LIBRARY_CONTENT.contains(&second) && !layouts().any(|layout| layout.patches.contains(&first));
    is_library.then(|| &path[..=first.len()])
}

impl Files for Mod {
    fn first_of(&self, paths: &[&str]) -> Option<usize> {
        paths.iter().position(|path| self.find(path, [None; 2]).is_some())
    }

    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>> {
        self.file(path).map(File::text)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut names = BTreeMap::new();
        for root in MAIN_ROOTS {
            let start = format!("{root}{}/", fold(folder.trim_end_matches('/')));
            let start = start.trim_start_matches('/').replace("//", "/");
            let depth = start.matches('/').count();
            for (rest, file) in self.under(&start) {
                let key = rest.split('/').next().unwrap_or(rest);
                names.entry(key).or_insert_with(|| file.name().split('/').nth(depth).unwrap_or(key));
            }
        }
        names.into_values().map(str::to_owned).collect()
    }

    fn ending_in(&self, ending: &str) -> Vec<String> {
        self.files
            .iter()
            .filter(|(path, _)| path.ends_with(ending))
            .map(|(_, file)| file.name().to_owned())
            .collect()
    }
}
