//! The mods that one song sees, in order.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use funkin_core::diagnostic::{Diagnostic, Report, suggestion};
use funkin_core::dialect::{Dialect, Files, Kind};
use funkin_core::model::AssetRef;
use funkin_core::text::Text;

use super::{Entry, Mod, fold};
use crate::File;

/// An order of mods, of which the first to have a file gives it. The last is the base pack.
#[derive(Clone, Debug)]
pub struct View {
    mods: Arc<[Arc<Mod>]>,
    library: Option<Arc<str>>,
    report: Report,
    minds_case: bool,
}

/// A file that an [`AssetRef`] led to.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub(crate) file: File,
    pub(crate) package: Arc<Mod>,
    /// Which of the reference's paths it is.
    pub(crate) path: usize,
    /// Which of the endings it has.
    pub(crate) ending: usize,
}

impl Found {
    /// Every file in its folder and below, by its path from there in lower case.
    pub(crate) fn neighbours(&self) -> Vec<(String, File)> {
        let folder = self
            .file
            .name()
            .rsplit_once('/')
            .map_or(String::new(), |(folder, _)| format!("{}/", fold(folder)));
        self.package.under(&folder).map(|(rest, file)| (rest.to_owned(), file.clone())).collect()
    }
}

impl View {
    /// The view of these mods. One that comes twice counts where it comes first.
    pub fn new(mods: impl IntoIterator<Item = Arc<Mod>>) -> Self {
        let mut unique: Vec<Arc<Mod>> = Vec::new();
        for package in mods {
            if !unique.iter().any(|known| Arc::ptr_eq(known, &package)) {
                unique.push(package);
            }
        }
        Self { mods: unique.into(), library: None, report: Report::default(), minds_case: false }
    }

    /// This view, with the faults of patches going to `report`.
    pub fn reporting_to(self, report: &Report) -> Self {
        Self { report: report.clone(), ..self }
    }

    /// This view, also reporting each reference that differs from its file in letter case.
    pub fn minding_case(self) -> Self {
        Self { minds_case: true, ..self }
    }

    pub(super) fn report(&self) -> &Report {
        &self.report
    }

    /// The mods, in the order of search.
    pub fn mods(&self) -> &[Arc<Mod>] {
        &self.mods
    }

    /// This view with a library folder that each mod is asked for first.
    pub fn in_library(&self, library: Option<&str>) -> Self {
        Self { library: library.map(Arc::from).or_else(|| self.library.clone()), ..self.clone() }
    }

    /// This view with a mod put before the others, unless it is the base pack.
    pub fn with_first(&self, package: &Arc<Mod>) -> Self {
        let first = (!self.is_base(package)).then(|| package.clone());
        Self { mods: Self::new(first.into_iter().chain(self.mods.iter().cloned())).mods, ..self.clone() }
    }

    /// The view of the mods that come after one.
    pub fn below(&self, package: &Arc<Mod>) -> Self {
        let rest = self.mods.iter().skip_while(|other| !Arc::ptr_eq(other, package)).skip(1);
        Self { mods: rest.cloned().collect(), ..self.clone() }
    }

    /// The view of the base pack alone.
    pub fn base(&self) -> Self {
        Self { mods: self.mods.last().cloned().into_iter().collect(), ..self.clone() }
    }

    pub(crate) fn is_base(&self, package: &Arc<Mod>) -> bool {
        self.mods.last().is_some_and(|base| Arc::ptr_eq(base, package))
    }

    /// The file at a path.
    pub fn file(&self, path: &str) -> Option<&File> {
        self.mods.iter().find_map(|package| package.find(path, [self.library.as_deref(), None]))
    }

    /// The first file that has one of a reference's paths and one of the `endings`.
    pub(crate) fn find(&self, asset: &AssetRef, endings: &[&str]) -> Option<Found> {
        let own_folder = asset.location.file.as_deref().and_then(|file| file.rsplit_once('/'));
        let folder =
            own_folder.filter(|_| asset.beside).map_or(String::new(), |(folder, _)| format!("{folder}/"));
        let libraries = [asset.library.as_deref(), self.library.as_deref()];
        self.mods.iter().find_map(|package| {
            asset.paths.iter().enumerate().find_map(|(path, stem)| {
                endings.iter().enumerate().find_map(|(ending, text)| {
                    let wanted = format!("{folder}{stem}{text}");
                    let file = package.find(&wanted, libraries)?.clone();
                    if self.minds_case
                        && !self.is_base(package)
                        && let Some(fault) = file.misspelling(&wanted, &asset.location)
                    {
                        self.report.add(fault);
                    }
                    Some(Found { file, package: package.clone(), path, ending })
                })
            })
        })
    }

    /// `; did you mean "…"?` if a file with one of the `endings` has nearly the name of a missing
    /// one, or has its name in another folder. Otherwise nothing.
    pub(crate) fn suggestion(&self, asset: &AssetRef, endings: &[&str]) -> String {
        let path = fold(asset.path());
        let Some((folder, name)) = path.rsplit_once('/') else { return String::new() };
        let top = format!("{}/", folder.split('/').next().unwrap_or(folder));
        let (mut siblings, mut namesakes) = (Vec::new(), Vec::new());
        // The base pack's names are the original game's, which are no typing mistakes.
        for package in self.mods.iter().filter(|package| !self.is_base(package)) {
            for (rest, file) in
                package.roots([None; 2]).flat_map(|root| package.under(&[root, &top].concat()))
            {
                let Some(stem) = endings.iter().find_map(|ending| rest.strip_suffix(ending)) else {
                    continue;
                };
                let stem = [&top, stem].concat();
                match stem.rsplit_once('/') {
                    Some((own, _)) if own == folder => {
                        siblings.extend(Path::new(file.name()).file_stem().and_then(OsStr::to_str))
                    }
                    Some((_, own)) if own == name => namesakes.push(file.name()),
                    _ => {}
                }
            }
        }
        namesakes.dedup();
        match namesakes[..] {
            // Every song has an `Inst`, so another song's is no clue.
            [path] if top != "songs/" => format!("; did you mean \"{path}\"?"),
            _ => suggestion(name, siblings),
        }
    }

    /// The character or stage that has any of the `ids`, and its mod. Within one mod, the
    /// `usual` dialect's wins.
    pub fn entry(&self, kind: Kind, ids: &[&str], usual: &'static dyn Dialect) -> Option<(Entry, Arc<Mod>)> {
        self.mods.iter().find_map(|package| {
            let entries = ids.iter().filter_map(|id| package.entry(kind, id, usual, self.library.as_deref()));
            Some((entries.min_by_key(|entry| entry.dialect.name() != usual.name())?, package.clone()))
        })
    }
}

impl Files for View {
    fn first_of(&self, paths: &[&str]) -> Option<usize> {
        self.mods.iter().find_map(|package| package.first_of(paths))
    }

    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>> {
        self.mods.iter().find_map(|package| Some(self.patched(package, package.file(path)?)))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let names = self.mods.iter().rev().flat_map(|package| package.list(folder));
        names.map(|name| (fold(&name), name)).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    fn ending_in(&self, ending: &str) -> Vec<String> {
        self.mods.iter().flat_map(|package| package.ending_in(ending)).collect()
    }
}
