//! What a dialect may ask of the mods.

use crate::diagnostic::Diagnostic;
use crate::text::Text;

/// The files of one mod, or of all that a song sees. Paths match in any letter case.
pub trait Files {
    /// Which of `paths` is met first, each mod being asked for all of them before the next.
    fn first_of(&self, paths: &[&str]) -> Option<usize>;

    /// A text file, if it exists.
    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>>;

    /// The names of the files and folders in a folder, spelt as they are there.
    fn list(&self, folder: &str) -> Vec<String>;

    /// The paths of all files that end so.
    fn ending_in(&self, ending: &str) -> Vec<String>;

    /// Whether a file exists.
    fn exists(&self, path: &str) -> bool {
        self.first_of(&[path]).is_some()
    }

    /// Whether a sound exists at `path` with any of the [`SOUND_EXTENSIONS`](crate::SOUND_EXTENSIONS).
    fn has_sound(&self, path: &str) -> bool {
        crate::SOUND_EXTENSIONS.iter().any(|extension| self.exists(&format!("{path}.{extension}")))
    }
}

/// The surroundings of a file that is read alone.
pub(super) struct NoFiles;

impl Files for NoFiles {
    fn first_of(&self, _: &[&str]) -> Option<usize> {
        None
    }

    fn text(&self, _: &str) -> Option<Result<Text, Diagnostic>> {
        None
    }

    fn list(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn ending_in(&self, _: &str) -> Vec<String> {
        Vec::new()
    }
}

/// A mod made of pairs of path and text.
#[cfg(test)]
impl<const N: usize> Files for [(&str, &str); N] {
    fn first_of(&self, paths: &[&str]) -> Option<usize> {
        paths.iter().position(|path| self.text(path).is_some())
    }

    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>> {
        self.iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(path))
            .map(|&(name, text)| Ok(Text::new(name, text)))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let inside = self.iter().filter_map(|(name, _)| name.strip_prefix(folder)?.split('/').nth(1));
        inside.map(str::to_owned).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    fn ending_in(&self, ending: &str) -> Vec<String> {
        self.iter().filter(|(name, _)| name.ends_with(ending)).map(|&(name, _)| name.to_owned()).collect()
    }
}
