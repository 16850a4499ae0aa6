//! A file that is being edited.

use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::Diagnostic;

use crate::document::Document;
use crate::source_file::SourceFile;

/// A file as it now is in an editor.
#[derive(Debug)]
pub struct Draft {
    /// Its text, with the edits so far.
    pub document: Document,
    pub(super) source: SourceFile,
    /// Its text at the last step of the history.
    pub(super) committed: String,
}

impl Draft {
    /// Opens a file of a mod.
    ///
    /// # Errors
    /// The file cannot be read.
    pub fn open(package: &Arc<Mod>, file: &File) -> Result<Self, Diagnostic> {
        let source = SourceFile::open(package, file)?;
        Ok(Self::of(source.first_text().unwrap_or_default().to_owned(), source))
    }

    /// A file that does not exist yet.
    pub fn new(package: &Arc<Mod>, name: &str, text: String) -> Self {
        Self::of(text, SourceFile::new(package, name))
    }

    fn of(text: String, source: SourceFile) -> Self {
        Self { document: Document::new(text.clone()), source, committed: text }
    }

    /// Its mod.
    pub fn package(&self) -> &Arc<Mod> {
        self.source.package()
    }

    /// Its path in that mod.
    pub fn name(&self) -> &str {
        self.source.name()
    }

    /// The file as it would be saved, for the game to read.
    pub fn file(&self) -> File {
        File::in_memory(self.name(), self.document.text().to_owned())
    }

    /// Whether it has work that is not saved.
    pub fn is_dirty(&self) -> bool {
        self.source.differs_from(self.document.text())
    }
}
