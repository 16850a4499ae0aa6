//! Charts in V-Slice's format, which Leather also reads, in its own folder of charts.

use crate::diagnostic::Diagnostic;
use crate::dialect::Files;
use crate::text::Text;

/// Where V-Slice looks for charts.
pub(super) const USUAL: &str = "data/songs";

/// Files in which `folder` stands where V-Slice looks for charts, and which have no scripts.
pub(super) struct Moved<'a> {
    pub(super) files: &'a dyn Files,
    pub(super) folder: &'a str,
}

impl Moved<'_> {
    fn place(&self, path: &str) -> Option<String> {
        path.strip_prefix(USUAL).map(|rest| [self.folder, rest].concat())
    }
}

impl Files for Moved<'_> {
    fn first_of(&self, paths: &[&str]) -> Option<usize> {
        paths.iter().position(|path| self.files.exists(self.place(path).as_deref().unwrap_or(path)))
    }

    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>> {
        self.files.text(&self.place(path)?)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.place(folder).map(|folder| self.files.list(&folder)).unwrap_or_default()
    }

    fn ending_in(&self, _: &str) -> Vec<String> {
        Vec::new()
    }
}
