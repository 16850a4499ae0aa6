//! One mod's files, blind to letter case.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::path::PathBuf;

use funkin_core::diagnostic::Diagnostic;
use funkin_core::dialect::{DIALECTS, Dialect, Files, Kind};
use funkin_core::text::Text;

use crate::File;

/// The folders whose content counts as the root's own, in the order of search.
const MAIN_ROOTS: [&str; 3] = ["shared/", "", "preload/"];
/// A folder with one of these in it is a library.
const LIBRARY_CONTENT: [&str; 3] = ["images/", "sounds/", "music/"];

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

/// A folder, a zip or a list of files in memory that is laid out as a mod.
#[derive(Debug)]
pub struct Mod {
    id: String,
    /// Where it lies, so that a mod that is named twice is known to be one.
    pub(super) origin: Option<PathBuf>,
    /// By their paths in lower case.
    files: BTreeMap<String, File>,
    /// The other folders that are laid out like the root, each ending in a slash.
    libraries: Vec<String>,
}

impl Mod {
    /// A mod of these files, each at the path that is its name.
    pub fn new(id: impl Into<String>, files: impl IntoIterator<Item = File>) -> Self {
        let files: BTreeMap<_, _> =
            files.into_iter().map(|file| (file.name().to_lowercase(), file)).collect();
        let libraries: BTreeSet<_> = files.keys().filter_map(|path| library_of(path)).collect();
        let libraries = libraries
            .into_iter()
            .filter(|library| !MAIN_ROOTS.contains(library))
            .map(str::to_owned)
            .collect();
        Self { id: id.into(), origin: None, files, libraries }
    }

    /// Its folder's name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The roots in the order of search, those called by one of the `preferred` names first.
    fn roots<'a>(&'a self, preferred: [Option<&'a str>; 2]) -> impl Iterator<Item = &'a str> {
        let all = move || MAIN_ROOTS.into_iter().chain(self.libraries.iter().map(String::as_str));
        let called = move |name: &'a str| {
            let is_called = move |root: &&str| root.strip_suffix('/').unwrap_or("default") == name;
            all().filter(is_called)
        };
        preferred.into_iter().flatten().flat_map(called).chain(all())
    }

    /// The file at `path` under any root.
    pub(super) fn find(&self, path: &str, preferred: [Option<&str>; 2]) -> Option<&File> {
        let path = path.to_lowercase();
        self.roots(preferred).find_map(|root| self.files.get(&format!("{root}{path}")))
    }

    /// The files whose paths start with `start`, which is in lower case, with the rest of each path.
    pub(super) fn under<'a>(&'a self, start: &str) -> impl Iterator<Item = (&'a str, &'a File)> + use<'a> {
        let from = self.files.range::<str, _>((Bound::Included(start), Bound::Unbounded));
        let start = start.to_owned();
        from.map_while(move |(path, file)| Some((path.strip_prefix(&start)?, file)))
    }

    /// Its characters or its stages.
    pub fn entries(&self, kind: Kind) -> Vec<Entry> {
        let mut entries = Vec::new();
        for &dialect in DIALECTS {
            let Some((start, end)) = pattern(dialect, kind).and_then(|pattern| pattern.split_once('*'))
            else {
                continue;
            };
            for root in self.roots([None; 2]) {
                let is_one =
                    |(rest, _): &(&str, _)| rest.strip_suffix(end).is_some_and(|id| !id.contains('/'));
                entries.extend(self.under(&format!("{root}{start}")).filter(is_one).filter_map(
                    |(_, file)| {
                        let id = file
                            .name()
                            .get(..file.name().len().checked_sub(end.len())?)?
                            .rsplit('/')
                            .next()?;
                        Some(Entry { id: id.to_owned(), dialect, file: file.clone() })
                    },
                ));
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
        // FNF Battle Royale may name the pack too.
        let id = id.rsplit('|').next()?;
        let exact = [usual].into_iter().chain(DIALECTS.iter().copied()).find_map(|dialect| {
            let file = self.find(&pattern(dialect, kind)?.replace('*', id), [library, None])?;
            Some(Entry { id: id.to_owned(), dialect, file: file.clone() })
        });
        let plain = |id: &str| id.to_lowercase().replace([' ', '_'], "-");
        exact.or_else(|| self.entries(kind).into_iter().find(|entry| plain(&entry.id) == plain(id)))
    }
}

fn pattern(dialect: &dyn Dialect, kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Character => dialect.layout().character,
        Kind::Stage => dialect.layout().stage,
        _ => None,
    }
}

/// The library or pack that a path lies in, with its final slash.
fn library_of(path: &str) -> Option<&str> {
    let (first, rest) = path.split_once('/')?;
    if DIALECTS.iter().any(|dialect| dialect.layout().packs.contains(&first)) {
        return Some(&path[..first.len() + rest.find('/')? + 2]);
    }
    // Folders such as `_merge` hold patches, not files.
    let is_library = !first.starts_with('_') && LIBRARY_CONTENT.iter().any(|folder| rest.starts_with(folder));
    is_library.then(|| &path[..=first.len()])
}

impl Files for Mod {
    fn first_of(&self, paths: &[&str]) -> Option<usize> {
        paths.iter().position(|path| self.find(path, [None; 2]).is_some())
    }

    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>> {
        self.find(path, [Some("default"), None]).map(File::text)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut names = BTreeMap::new();
        for root in MAIN_ROOTS {
            let start = format!("{root}{}/", folder.to_lowercase());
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
