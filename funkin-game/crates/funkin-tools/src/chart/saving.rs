//! A chart's files: as they would be saved, and saving them.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use funkin_assets::File;
use funkin_core::diagnostic::Diagnostic;
use funkin_play::{Choices, Library};

use super::document::ChartDocument;
use super::state::{Snapshot, Texts};
use crate::paths::stays_inside;
use crate::source_file::{Folders, SourceFile};

impl ChartDocument {
    /// Notes the files of the open difficulty as they lie on the disk.
    pub(super) fn open_sources(&mut self) -> Result<(), Diagnostic> {
        let song = self.library.same_song(&self.chart.song)?;
        let view = self.library.mods().view_for(&song);
        let names = self.chart.content.files.iter().map(|file| &file.name).chain(self.chart.carried.keys());
        for name in names {
            if !self.sources.contains_key(name) {
                let found = view.mods().iter().find_map(|package| Some((package, package.file(name)?)));
                let source = match found {
                    Some((package, file)) => SourceFile::open(package, file)?,
                    None => SourceFile::new(&song.package, name),
                };
                self.sources.insert(name.clone(), source);
            }
        }
        Ok(())
    }

    /// The text of each file that has been opened, by its name in its mod.
    pub fn texts(&self) -> BTreeMap<String, String> {
        let mut texts = self.chart.texts();
        // Undoing may have gone back to before a file was opened.
        for (name, source) in &self.sources {
            if let Some(first) = source.first_text().filter(|_| !texts.contains_key(name)) {
                texts.insert(name.clone(), first.to_owned());
            }
        }
        texts
    }

    /// The chart as it now is.
    pub fn snapshot(&self) -> Snapshot {
        self.chart.clone()
    }

    pub(super) fn library_with(&self, texts: &Texts) -> Library {
        let package = |name| self.sources.get(name).map_or(&self.chart.song.package, SourceFile::package);
        self.library.with_drafts(
            texts.iter().map(|(name, text)| (&**package(name), File::in_memory(name.as_str(), text.clone()))),
        )
    }

    /// The mods as they would be if the chart were saved, for playing it.
    pub fn edited_library(&self) -> Library {
        self.library_with(&self.texts())
    }

    /// Like [`edited_library`](Self::edited_library), with the slow part left for whichever thread calls the result.
    pub fn edited_library_later(&self) -> impl FnOnce() -> Library + Send + use<> {
        let (snapshot, library) = (self.snapshot(), self.library.clone());
        let packages: BTreeMap<_, _> =
            self.sources.iter().map(|(name, own)| (name.clone(), own.package().clone())).collect();
        move || {
            let files = snapshot.texts().into_iter();
            library.with_drafts(
                files.filter_map(|(name, text)| Some((&**packages.get(&name)?, File::in_memory(name, text)))),
            )
        }
    }

    /// Goes on from the `texts` of a [`Recovery`](crate::Recovery), as one step to undo.
    ///
    /// # Errors
    /// They cannot be read.
    pub fn restore(
        &mut self,
        mut texts: BTreeMap<String, String>,
        choices: &Choices,
    ) -> Result<(), Diagnostic> {
        texts.retain(|name, _| stays_inside(name));
        self.commit();
        self.reopen(texts, choices)?;
        self.commit();
        Ok(())
    }

    /// Whether there is work that is not saved.
    pub fn is_dirty(&self) -> bool {
        self.history.is_dirty()
    }

    /// Whether another program has written one of its files since that was opened or saved.
    pub fn has_changed_outside(&self) -> bool {
        self.sources.values().any(|source| source.outside_change().is_some())
    }

    /// Writes the files that have changed, and returns their paths.
    ///
    /// # Errors
    /// A file cannot be written. It is then as it was, and the work stays unsaved.
    pub fn save(&mut self, folders: &Folders) -> io::Result<Vec<PathBuf>> {
        self.commit();
        let texts = self.texts();
        let differs = |(name, text): (&String, &String)| {
            self.sources.get(name).is_some_and(|own| own.differs_from(text))
        };
        // A song of the base pack is copied whole, since a mod lists only the songs whose files it has.
        let copies_all = self.song().package.origin().is_none() && texts.iter().any(differs);
        let mut paths = Vec::new();
        for (name, text) in &texts {
            let Some(source) = self.sources.get_mut(name) else { continue };
            if copies_all || source.differs_from(text) || source.outside_change().is_some() {
                paths.push(source.save(text, folders)?);
            }
        }
        self.history.mark_saved();
        Ok(paths)
    }
}
