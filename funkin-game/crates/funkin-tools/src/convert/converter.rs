//! What a conversion has made so far, and of what.

use std::collections::BTreeMap;
use std::sync::Arc;

use funkin_assets::{Assets, File, Mod};
use funkin_core::diagnostic::{Code, Location, Report};
use funkin_core::dialect::Dialect;
use funkin_core::dialect::write::{Item, Output, Writer};
use funkin_play::{Library, Plugins};
use hashbrown::HashSet;

use super::materials::Materials;
use crate::paths::portable;

pub(super) struct Converter<'a> {
    pub(super) library: &'a Library,
    pub(super) plugins: &'a Plugins,
    pub(super) package: &'a Arc<Mod>,
    pub(super) writer: &'static dyn Writer,
    /// The whole mod is converted, so what is not converted is copied.
    pub(super) is_whole: bool,
    pub(super) materials: Materials,
    pub(super) files: BTreeMap<String, File>,
    pub(super) report: Report,
    /// The id that each was written under, by its own in lower case, its role and the bits of its slot's scale.
    pub(super) characters: BTreeMap<(String, u8, u32), String>,
    /// The written characters that have the animations of a game over.
    pub(super) with_game_over: HashSet<String>,
    /// The id that each was written under, by its own in lower case and whether a girlfriend stands on it.
    pub(super) stages: BTreeMap<(String, bool), String>,
    /// The source's files whose content has been written anew.
    pub(super) converted: HashSet<File>,
    /// The scripts whose scenery has become props.
    pub(super) baked: HashSet<File>,
    /// The folder of each song's charts, in the source and in the result.
    pub(super) song_folders: Vec<(String, String)>,
}

impl<'a> Converter<'a> {
    pub(super) fn new(
        library: &'a Library,
        plugins: &'a Plugins,
        package: &'a Arc<Mod>,
        writer: &'static dyn Writer,
        is_whole: bool,
    ) -> Self {
        Self {
            library,
            plugins,
            package,
            writer,
            is_whole,
            materials: Materials::new(library.mods().view().base()),
            files: BTreeMap::new(),
            report: Report::default(),
            characters: BTreeMap::new(),
            with_game_over: HashSet::new(),
            stages: BTreeMap::new(),
            converted: HashSet::new(),
            baked: HashSet::new(),
            song_folders: Vec::new(),
        }
    }

    pub(super) fn is_target(&self, dialect: &dyn Dialect) -> bool {
        dialect.writer().is_some_and(|own| own.abilities().title == self.writer.abilities().title)
    }

    /// Whether the mod was made for the engine that it is converted for.
    pub(super) fn is_native(&self) -> bool {
        self.package.dialect().is_some_and(|own| self.is_target(own))
    }

    pub(super) fn assets(&self, dialect: &'static dyn Dialect) -> Assets {
        Assets::new(self.library.mods().view_from(self.package, dialect), self.report.clone())
    }

    pub(super) fn lose(&self, subject: &Location, what: impl Into<String>) {
        self.report.add(subject.warning(Code::NotConverted, what));
    }

    /// Has the writer write something, and keeps its files. Of two with one path, the first stays.
    pub(super) fn write<T>(
        &mut self,
        subject: &Location,
        write: impl FnOnce(&dyn Writer, &mut Output) -> T,
    ) -> T {
        let mut output = Output::default();
        let result = write(self.writer, &mut output);
        for (path, item) in output.items {
            let path = portable(&path);
            let parts = match item {
                Item::Text(text) => vec![(String::new(), File::in_memory(path.as_str(), text))],
                Item::Copy(material) => self.materials.place(material),
            };
            for (ending, file) in parts {
                self.files.entry(format!("{path}{ending}")).or_insert(file);
            }
        }
        for loss in output.losses.into_iter().chain(self.materials.take_losses()) {
            self.lose(subject, loss);
        }
        result
    }
}
