//! A file that is open in an editor: where it lies, what it held, and saving it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::text::Text;

use crate::disk::{copy_file, replace_file};
use crate::paths::file_name;

/// The mod in which copies of the base pack's files are kept.
const OWN_MOD: &str = "my-edits";
/// How many earlier versions of each file are kept.
const BACKUPS: usize = 10;

/// Where the editors keep things outside the mod that is edited.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    /// The user's mods, where copies of zipped mods and of the base pack's files go.
    pub mods: Option<PathBuf>,
    /// Backups and unsaved work. They lie outside the mod, so that no engine takes them for charts.
    pub safety: Option<PathBuf>,
}

impl Folders {
    /// The folder of a mod's backups or of its unsaved work. Mods of one name in two places get one each.
    pub(crate) fn safety_of(&self, purpose: &str, package: &Mod) -> Option<PathBuf> {
        let origin = package.origin().map(|path| path.as_os_str().as_encoded_bytes()).unwrap_or_default();
        let name = format!("{}-{:08x}", file_name(package.folder_name()), crc32fast::hash(origin));
        Some(self.safety.as_ref()?.join(purpose).join(name))
    }

    fn mods(&self) -> io::Result<&Path> {
        self.mods.as_deref().ok_or_else(|| io::Error::other("you have no home folder to keep a copy in"))
    }
}

#[derive(Debug)]
pub(crate) struct SourceFile {
    package: Arc<Mod>,
    /// Its path in that mod.
    name: String,
    /// Where it is saved, once that is known.
    path: Option<PathBuf>,
    /// Its text when it was opened, unless it is new.
    first: Option<String>,
    /// The file as it was last read or written, and its text.
    saved: Option<(Vec<u8>, String)>,
}

fn decoded(bytes: &[u8]) -> String {
    Text::decode("", bytes.to_vec()).as_str().to_owned()
}

impl SourceFile {
    pub(crate) fn open(package: &Arc<Mod>, file: &File) -> Result<Self, Diagnostic> {
        let bytes = file.bytes()?;
        let text = decoded(&bytes);
        let path = file.path().map(Path::to_owned);
        Ok(Self {
            path,
            first: Some(text.clone()),
            saved: Some((bytes, text)),
            ..Self::new(package, file.name())
        })
    }

    pub(crate) fn new(package: &Arc<Mod>, name: &str) -> Self {
        let path = package.root().map(|folder| folder.join(name));
        Self { package: package.clone(), name: name.to_owned(), path, first: None, saved: None }
    }

    pub(crate) fn package(&self) -> &Arc<Mod> {
        &self.package
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn first_text(&self) -> Option<&str> {
        self.first.as_deref()
    }

    pub(crate) fn differs_from(&self, text: &str) -> bool {
        self.saved.as_ref().is_none_or(|(_, own)| own != text)
    }

    /// What is on the disk, if another program has written that.
    pub(crate) fn outside_change(&self) -> Option<Vec<u8>> {
        fs::read(self.path.as_ref()?)
            .ok()
            .filter(|bytes| self.saved.as_ref().is_none_or(|(own, _)| own != bytes))
    }

    /// Takes in a change that another program has made, and returns the new text.
    pub(crate) fn reload(&mut self) -> Option<String> {
        let bytes = self.outside_change()?;
        let text = decoded(&bytes);
        self.saved = Some((bytes, text.clone()));
        Some(text)
    }

    /// Has a file of the base pack saved under an id of its own, by which songs can ask for it.
    pub(crate) fn rename_copy(&mut self, id: &str, folders: &Folders) -> io::Result<()> {
        if self.path.is_some() || self.package.origin().is_some() || self.saved.is_none() {
            return Ok(());
        }
        let (folder, file) = self.name.rsplit_once('/').unwrap_or_default();
        let folder = folders.mods()?.join(OWN_MOD).join(folder);
        let ids = [format!("my-{id}")].into_iter().chain((2..).map(|number| format!("my-{id}-{number}")));
        self.path =
            ids.map(|own| folder.join(file.replacen(id, &own, 1))).take(1000).find(|path| !path.exists());
        Ok(())
    }

    /// Writes a text in the file's own encoding, and returns the path.
    pub(crate) fn save(&mut self, text: &str, folders: &Folders) -> io::Result<PathBuf> {
        let path = self.path.clone().map_or_else(|| self.place_for_a_copy(folders), Ok)?;
        let bytes = match &self.saved {
            Some((bytes, own)) if own == text => bytes.clone(),
            saved => Text::new("", text).encode_like(saved.as_ref().map_or(&[], |(bytes, _)| bytes)),
        };
        let old = fs::read(&path).ok();
        if old.as_ref() != Some(&bytes) {
            if let Some(Err(error)) = old.map(|old| self.back_up(&old, folders)) {
                log::warn!("no backup of {} can be kept: {error}", path.display());
            }
            replace_file(&path, |mut file| file.write_all(&bytes))?;
        }
        (self.path, self.saved) = (Some(path.clone()), Some((bytes, text.to_owned())));
        Ok(path)
    }

    /// The latest backup ends in `.1`.
    fn back_up(&self, bytes: &[u8], folders: &Folders) -> io::Result<()> {
        let Some(folder) = folders.safety_of("backups", &self.package) else { return Ok(()) };
        let backup = |number: usize| folder.join(format!("{}.{number}", self.name));
        for number in (1..BACKUPS).rev().filter(|&number| backup(number).exists()) {
            fs::rename(backup(number), backup(number + 1))?;
        }
        replace_file(&backup(1), |mut file| file.write_all(bytes))
    }

    /// A zip is unpacked into the mods folder, so that the copy has its art beside it.
    fn place_for_a_copy(&self, folders: &Folders) -> io::Result<PathBuf> {
        let is_zipped = self.package.origin().is_some();
        let name =
            if is_zipped { format!("{}-edited", self.package.folder_name()) } else { OWN_MOD.to_owned() };
        let folder = folders.mods()?.join(name);
        let path = folder.join(&self.name);
        if path.exists() && fs::read(&path).ok().as_ref() != self.saved.as_ref().map(|(bytes, _)| bytes) {
            return Err(io::Error::other(format!(
                "{} has an edited copy already; edit that one",
                folder.display()
            )));
        }
        for file in self.package.files().filter(|file| is_zipped && !folder.join(file.name()).exists()) {
            copy_file(file, &folder.join(file.name()))?;
        }
        Ok(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(path: &Path) -> SourceFile {
        SourceFile::open(&Arc::new(Mod::new("mod", [])), &File::on_disk("a.json", path)).unwrap()
    }

    #[test]
    fn a_file_keeps_its_encoding_and_a_change_from_outside_is_seen() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.json");
        let forms: [fn(&str) -> Vec<u8>; 3] = [
            |text| format!("\u{feff}{text}").into(),
            |text| text.chars().map(|letter| letter as u8).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for form in forms {
            fs::write(&path, form("{\"café\": 1}")).unwrap();
            let mut file = opened(&path);
            file.save("{\"café\": 2}", &Folders::default()).unwrap();
            assert_eq!((fs::read(&path).unwrap(), file.outside_change()), (form("{\"café\": 2}"), None));
            fs::write(&path, "{}").unwrap();
            assert!(file.outside_change().is_some());
        }
    }

    #[test]
    fn the_last_ten_versions_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (path, folders) =
            (folder.path().join("a.json"), Folders { mods: None, safety: Some(folder.path().into()) });
        fs::write(&path, "0").unwrap();
        let mut file = opened(&path);
        for version in 1..=12 {
            file.save(&version.to_string(), &folders).unwrap();
        }
        let backups = folders.safety_of("backups", file.package()).unwrap();
        let read = |number| fs::read_to_string(backups.join(format!("a.json.{number}"))).ok();
        assert_eq!([1, 10, 11].map(read), [Some("11".to_owned()), Some("2".to_owned()), None]);
    }
}
