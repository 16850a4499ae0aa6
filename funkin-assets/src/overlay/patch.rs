//! Files as other mods' patches leave them.

use std::sync::Arc;

use funkin_core::diagnostic::{Code, Diagnostic, Severity};
use funkin_core::dialect::{DIALECTS, Dialect, Files, Layout};
use funkin_core::text::Text;

use super::{Mod, View, fold};
use crate::File;

/// Each folder of patches, with the dialect that applies them.
fn folders() -> impl Iterator<Item = (&'static dyn Dialect, &'static str)> {
    DIALECTS.iter().flat_map(|&dialect| dialect.layout().patches.iter().map(move |&folder| (dialect, folder)))
}

impl Mod {
    /// Its changes to other files, each with the path of its target.
    pub fn patches(&self) -> impl Iterator<Item = (&str, &File)> {
        folders().flat_map(|(_, folder)| self.under(&format!("{folder}/")))
    }
}

impl View {
    /// The text of a file of `owner`, with the patches of all mods applied, the lowest mod's first.
    pub(super) fn patched(&self, owner: &Arc<Mod>, file: &File) -> Result<Text, Diagnostic> {
        let mut text = file.text()?;
        let path = fold(file.name());
        // A patch names the file as a game has it, which may be from another root.
        let mut paths: Vec<_> =
            owner.roots([None; 2]).filter_map(|root| Some(path.strip_prefix(root)?.to_owned())).collect();
        // Or as the other form of its layout has it.
        let moved =
            |layout: &'static Layout, path| layout.newer_places(path).chain(layout.older_places(path));
        let layouts = DIALECTS.iter().map(|dialect| dialect.layout());
        let others: Vec<_> =
            layouts.flat_map(|layout| paths.iter().flat_map(move |path| moved(layout, path))).collect();
        paths.extend(others);
        for package in self.mods().iter().rev() {
            for (dialect, folder) in folders() {
                let Some(patch) = paths.iter().find_map(|path| package.file(&format!("{folder}/{path}")))
                else {
                    continue;
                };
                match patch.text().and_then(|patch| dialect.patch(folder, &text, &patch, self.report())) {
                    Ok(patched) => text = Text::derived(text.file().clone(), patched),
                    // The target's own fault, which its reader will find.
                    Err(fault) if fault.location.file.as_ref() == Some(text.file()) => return Ok(text),
                    Err(fault) => self.report().add(soften_for_stand_in(fault, self.is_base(owner))),
                }
            }
        }
        Ok(text)
    }

    /// The files of one mod, as this view's patches leave them.
    pub(crate) fn of<'a>(&'a self, package: &'a Arc<Mod>) -> impl Files + 'a {
        Patched { view: self, package }
    }
}

/// Makes a bad patch a warning if its target is the base pack's, as it was written for the original game's file.
fn soften_for_stand_in(mut fault: Diagnostic, is_for_a_stand_in: bool) -> Diagnostic {
    if is_for_a_stand_in && fault.code == Code::BadPatch {
        fault.severity = Severity::Warning;
        fault.message += " (the file is the base pack's stand-in for the original game's)";
    }
    fault
}

struct Patched<'a> {
    view: &'a View,
    package: &'a Arc<Mod>,
}

impl Files for Patched<'_> {
    fn first_of(&self, paths: &[&str]) -> Option<usize> {
        self.package.first_of(paths)
    }

    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>> {
        Some(self.view.patched(self.package, self.package.file(path)?))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.package.list(folder)
    }

    fn ending_in(&self, ending: &str) -> Vec<String> {
        self.package.ending_in(ending)
    }
}
