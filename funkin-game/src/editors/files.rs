//! Drafts as the work of an editor.

use std::io;
use std::path::{Path, PathBuf};

use funkin_assets::Mod;
use funkin_core::diagnostic::Diagnostic;
use funkin_tools::edit::Drafts;
use funkin_tools::{Folders, UnsavedWork};

use super::screen::{Capture, Work};
use crate::Library;

impl Work for Drafts {
    fn subject(&self) -> (&Mod, &str) {
        (self[0].package(), self[0].name())
    }

    fn is_dirty(&self) -> bool {
        self.is_dirty()
    }

    fn has_changed_outside(&self) -> bool {
        self.has_changed_outside()
    }

    fn save(&mut self, folders: &Folders) -> io::Result<Vec<PathBuf>> {
        let id = Path::new(self[0].name()).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.save(&id, folders)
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
        let work = self.unsaved_work();
        Box::new(|| work)
    }

    fn restore(&mut self, work: UnsavedWork, library: &Library) -> Result<(), Diagnostic> {
        self.restore(work, &library.mods().all().cloned().collect::<Vec<_>>())
    }
}
