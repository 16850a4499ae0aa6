//! Copying a mod into the mods folder, and reading that folder anew.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use funkin_assets::Mod;
use funkin_core::diagnostic::Report;

use super::Host;
use super::job::Job;
use crate::Library;
use crate::storage::mods_folder;

/// The library as it is afterwards, and what to tell the player.
type Outcome = Result<(Library, Option<String>), String>;

#[derive(Default)]
pub(super) struct Installer {
    /// What is to be installed. Nothing stands for only reading the folder.
    waiting: VecDeque<Option<PathBuf>>,
    job: Option<Job<Outcome>>,
}

impl Installer {
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some() || !self.waiting.is_empty()
    }
}

impl Host {
    pub(super) fn install(&mut self, path: PathBuf) {
        self.tell(format_args!("Installing {}", path.file_name().unwrap_or_default().display()));
        self.installer.waiting.push_back(Some(path));
    }

    pub(crate) fn read_mods_folder(&mut self) {
        self.installer.waiting.push_back(None);
    }

    pub(super) fn tend_mods_folder(&mut self) {
        if let Some(outcome) = self.installer.job.as_ref().and_then(Job::poll) {
            self.installer.job = None;
            match outcome {
                Ok((library, news)) => {
                    self.library = Arc::new(library);
                    news.into_iter().for_each(|news| self.tell(news));
                }
                Err(trouble) => self.warn(trouble),
            }
        }
        let is_idle = self.installer.job.is_none();
        let Some(source) = self.installer.waiting.pop_front_if(|_| is_idle) else { return };
        let (library, order) = (self.library.clone(), self.profile.settings.mods.clone());
        self.installer.job = Some(Job::start(move || {
            let folder = || mods_folder().ok_or("you have no home folder to install mods in");
            let news = source.map(|source| install(&source, &folder()?)).transpose()?;
            let library = library.reopened(&order).map_err(|error| error.to_string())?;
            library.songs();
            Ok((library, news))
        }));
    }
}

/// Copies a folder or a zip that holds mods. It appears whole or not at all, and replaces nothing.
fn install(source: &Path, folder: &Path) -> Result<String, String> {
    let name = source.file_name().unwrap_or_default();
    let refusal = |cause: &dyn std::fmt::Display| format!("{} is not installed: {cause}", name.display());
    let mods = Mod::open(source, &Report::default()).map_err(|fault| refusal(&fault.message))?;
    if mods.iter().all(|package| package.failure().is_some()) {
        let failure = mods.iter().find_map(Mod::failure);
        return Err(refusal(&failure.map_or("it is empty", |fault| &fault.message)));
    }
    let target = folder.join(name);
    if target.symlink_metadata().is_ok() {
        return Err(refusal(&format_args!("{} exists; remove it first", target.display())));
    }
    let copy_whole = || {
        fs::create_dir_all(folder)?;
        if fs::canonicalize(folder)?.starts_with(fs::canonicalize(source)?) {
            return Err(io::Error::other("the mods folder lies inside it"));
        }
        let draft =
            tempfile::Builder::new().prefix(".install-").tempdir_in(folder.parent().unwrap_or(folder))?;
        copy(&fs::canonicalize(source)?, &draft.path().join(name))?;
        fs::rename(draft.path().join(name), &target)
    };
    copy_whole().map_err(|cause| refusal(&cause))?;
    Ok(format!("{} is installed", name.display()))
}

/// Links are left out, as they could lead anywhere.
fn copy(source: &Path, target: &Path) -> io::Result<()> {
    let kind = source.symlink_metadata()?.file_type();
    if kind.is_file() {
        fs::copy(source, target)?;
    } else if kind.is_dir() {
        fs::create_dir(target)?;
        for entry in fs::read_dir(source)? {
            let name = entry?.file_name();
            copy(&source.join(&name), &target.join(&name))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mod_is_copied_once_and_anything_else_not_at_all() {
        let home = tempfile::tempdir().unwrap();
        let [source, junk, folder] = ["alley", "photos", "data/mods"].map(|name| home.path().join(name));
        fs::create_dir_all(source.join("stages")).unwrap();
        fs::write(source.join("stages/alley.json"), r#"{"defaultZoom": 1}"#).unwrap();
        fs::create_dir(&junk).unwrap();
        fs::write(junk.join("cat.gif"), "").unwrap();

        assert_eq!(install(&source, &folder).unwrap(), "alley is installed");
        assert!(folder.join("alley/stages/alley.json").is_file());
        assert!(install(&source, &folder).unwrap_err().contains("exists"));
        assert!(install(&junk, &folder).unwrap_err().starts_with("photos is not installed"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
