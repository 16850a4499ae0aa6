//! A file that is being edited.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::text::Text;

use super::document::Document;
use crate::storage::{self, mods_folder};

/// The mod in which copies of the base pack's files, and files of no mod, are kept.
pub(super) const OWN_MOD: &str = "my-edits";

pub(super) struct Draft {
    pub(super) package: Arc<Mod>,
    /// Its path in that mod.
    pub(super) name: String,
    pub(super) document: Document,
    /// Where it is saved, once that is known.
    path: Option<PathBuf>,
    /// The file as it was last read or written, and its text. Nothing for a new one.
    saved: Option<(Vec<u8>, String)>,
}

fn decoded(name: &str, bytes: &[u8]) -> String {
    Text::decode(name, bytes.to_vec()).as_str().to_owned()
}

impl Draft {
    pub(super) fn open(package: &Arc<Mod>, file: &File) -> Result<Self, Diagnostic> {
        let bytes = file.bytes()?;
        let text = decoded(file.name(), &bytes);
        let draft = Self::new(package, file.name(), text.clone());
        Ok(Self { path: file.path().map(Path::to_owned), saved: Some((bytes, text)), ..draft })
    }

    pub(super) fn new(package: &Arc<Mod>, name: &str, text: String) -> Self {
        let path = package.origin().filter(|origin| origin.is_dir()).map(|folder| folder.join(name));
        Self {
            package: package.clone(),
            name: name.to_owned(),
            document: Document::new(text),
            path,
            saved: None,
        }
    }

    /// The file as it would be saved, for the game to read.
    pub(super) fn file(&self) -> File {
        File::in_memory(self.name.as_str(), self.document.text().to_owned())
    }

    pub(super) fn is_dirty(&self) -> bool {
        self.saved.as_ref().is_none_or(|(_, text)| text != self.document.text())
    }

    fn bytes(&self) -> Vec<u8> {
        match &self.saved {
            Some((bytes, _)) if !self.is_dirty() => bytes.clone(),
            saved => Text::new("", self.document.text())
                .encode_like(saved.as_ref().map_or(&[], |(bytes, _)| bytes)),
        }
    }

    /// What is on the disk, if someone else has written that.
    pub(super) fn outside_change(&self) -> Option<Vec<u8>> {
        std::fs::read(self.path.as_ref()?)
            .ok()
            .filter(|bytes| self.saved.as_ref().is_none_or(|(own, _)| own != bytes))
    }

    /// Takes in a change that was made outside, unless that would lose one made here.
    pub(super) fn follow_the_disk(&mut self) {
        if let Some(bytes) = self.outside_change().filter(|_| !self.is_dirty()) {
            let text = decoded(&self.name, &bytes);
            (self.document, self.saved) = (Document::new(text.clone()), Some((bytes, text)));
        }
    }

    /// Writes it in one step, and tells where. `id` is the one by which it is known.
    pub(super) fn save(&mut self, id: &str) -> io::Result<PathBuf> {
        let path = self.path.clone().map_or_else(|| self.place_for_a_copy(id), Ok)?;
        let bytes = self.bytes();
        storage::replace(&path, |mut file| file.write_all(&bytes))?;
        (self.path, self.saved) = (Some(path.clone()), Some((bytes, self.document.text().to_owned())));
        Ok(path)
    }

    /// A zip is unpacked into the mods folder, so that the copy has its art beside it. A file of the base
    /// pack needs only an id of its own, under which songs can ask for it.
    fn place_for_a_copy(&self, id: &str) -> io::Result<PathBuf> {
        let mods =
            mods_folder().ok_or_else(|| io::Error::other("you have no home folder to keep a copy in"))?;
        if self.package.origin().is_none() {
            let (folder, file) = self.name.rsplit_once('/').unwrap_or_default();
            let renamed = |number: u32| {
                file.replacen(
                    id,
                    &if number == 1 { format!("my-{id}") } else { format!("my-{id}-{number}") },
                    1,
                )
            };
            let names =
                [file.to_owned()].into_iter().filter(|_| self.saved.is_none()).chain((1..1000).map(renamed));
            let free =
                names.map(|name| mods.join(OWN_MOD).join(folder).join(name)).find(|path| !path.exists());
            return free.ok_or_else(|| io::Error::other("there is a copy of it already"));
        }
        let folder = mods.join(format!("{}-edited", self.package.id()));
        if folder.join(&self.name).exists()
            && std::fs::read(folder.join(&self.name)).ok().as_ref()
                != self.saved.as_ref().map(|(bytes, _)| bytes)
        {
            return Err(io::Error::other(format!(
                "{} has an edited copy already; edit that one",
                folder.display()
            )));
        }
        for file in self.package.files().filter(|file| !folder.join(file.name()).exists()) {
            let mut source = file.open().map_err(|fault| io::Error::other(fault.message))?;
            storage::replace(&folder.join(file.name()), |mut copy| {
                io::copy(&mut source, &mut copy).map(drop)
            })?;
        }
        Ok(folder.join(&self.name))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn opened(path: &Path) -> Draft {
        Draft::open(&Arc::new(Mod::new("mod", [])), &File::on_disk("a", path)).unwrap()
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
            std::fs::write(&path, form("{\"é\": 1}")).unwrap();
            let mut draft = opened(&path);
            draft.document.set("é", &json!(2));
            draft.save("a").unwrap();
            assert_eq!((std::fs::read(&path).unwrap(), draft.outside_change()), (form("{\"é\": 2}"), None));
            std::fs::write(&path, "{}").unwrap();
            assert!(draft.outside_change().is_some());
        }
    }

    #[test]
    fn every_real_character_and_stage_is_saved_as_it_was_and_can_be_changed() {
        let Some(corpus) = std::env::var_os("FUNKIN_CORPUS").map(PathBuf::from) else {
            return eprintln!("skipped: FUNKIN_CORPUS is not set");
        };
        let (table, folder) =
            (std::fs::read_to_string(corpus.join("files.tsv")).unwrap(), tempfile::tempdir().unwrap());
        let is_edited = |path: &&str| {
            let has_any = |words: [&str; 2]| words.iter().any(|word| path.contains(word));
            has_any(["character", "stage"]) && !has_any(["images/", "_merge/"])
        };
        for name in table.lines().filter_map(|row| row.split('\t').next()).filter(is_edited) {
            let (original, path) = (std::fs::read(corpus.join(name)).unwrap(), folder.path().join("copy"));
            std::fs::write(&path, &original).unwrap();
            let mut draft = opened(&path);
            draft.save("copy").unwrap();
            assert!(std::fs::read(&path).unwrap() == original, "{name}");
            assert!(draft.document.is_sound() || draft.document.text().contains("<<<<<<<"), "{name}");
            let length = draft.document.text().len();
            draft.document.set("added", &json!(1));
            assert!(draft.document.text().len() > length || !draft.document.is_sound(), "{name}");
        }
    }
}
