//! A chart as the work of an editor.

use std::io;
use std::path::PathBuf;

use funkin_assets::Mod;
use funkin_core::diagnostic::Diagnostic;
use funkin_tools::chart::ChartDocument;
use funkin_tools::{Folders, UnsavedWork};

use crate::Library;
use crate::editors::screen::{Capture, Work};

impl Work for ChartDocument {
    fn subject(&self) -> (&Mod, &str) {
        (&self.song().package, &self.song().entry.folder)
    }

    fn is_dirty(&self) -> bool {
        self.is_dirty()
    }

    fn has_changed_outside(&self) -> bool {
        self.has_changed_outside()
    }

    fn save(&mut self, folders: &Folders) -> io::Result<Vec<PathBuf>> {
        self.save(folders)
    }

    fn can_undo(&self) -> bool {
        self.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.can_redo()
    }

    fn undo(&mut self) {
        self.undo();
    }

    fn redo(&mut self) {
        self.redo();
    }

    fn commit(&mut self) {
        self.commit();
    }

    fn capture(&self) -> Capture {
        let (snapshot, choices) = (self.snapshot(), self.choices());
        Box::new(move || UnsavedWork {
            files: snapshot.texts(),
            difficulty: choices.difficulty,
            variation: choices.variation,
            ..UnsavedWork::default()
        })
    }

    fn restore(&mut self, work: UnsavedWork, _: &Library) -> Result<(), Diagnostic> {
        let mut choices = self.choices();
        (choices.difficulty, choices.variation) = (work.difficulty, work.variation);
        self.restore(work.files, &choices)
    }
}
