//! The files that one editor has open, with their common history.

use std::collections::BTreeMap;
use std::io;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::sync::Arc;

use funkin_assets::Mod;
use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_play::Library;

use super::draft::Draft;
use crate::document::Document;
use crate::history::{History, TextChange};
use crate::paths::stays_inside;
use crate::recovery::UnsavedWork;
use crate::source_file::Folders;

/// Files that are edited together. The first is what the editor is about.
///
/// Their documents are changed freely, and all since the last [`commit`](Self::commit) is one step to undo.
#[derive(Debug)]
pub struct Drafts {
    drafts: Vec<Draft>,
    history: History<(usize, TextChange)>,
}

impl Deref for Drafts {
    type Target = [Draft];

    fn deref(&self) -> &[Draft] {
        &self.drafts
    }
}

impl DerefMut for Drafts {
    fn deref_mut(&mut self) -> &mut [Draft] {
        &mut self.drafts
    }
}

impl Drafts {
    /// One file, with nothing to undo.
    pub fn new(mut first: Draft) -> Self {
        first.committed = first.document.text().to_owned();
        Self { drafts: vec![first], history: History::default() }
    }

    /// Opens a further file, and returns its place.
    pub fn add(&mut self, draft: Draft) -> usize {
        self.drafts.push(draft);
        self.drafts.len() - 1
    }

    /// The text of each, by its name.
    pub fn texts(&self) -> BTreeMap<String, String> {
        self.iter().map(|draft| (draft.name().to_owned(), draft.document.text().to_owned())).collect()
    }

    /// The mods as they would be if these were saved.
    pub fn applied_to(&self, library: &Library) -> Library {
        library.with_drafts(self.iter().map(|draft| (&**draft.package(), draft.file())))
    }

    /// What a [`Recovery`](crate::Recovery) keeps of them.
    pub fn unsaved_work(&self) -> UnsavedWork {
        let mut work = UnsavedWork::default();
        for draft in self.iter() {
            let (id, text) = (draft.package().id(), draft.document.text().to_owned());
            if id == self[0].package().id() {
                work.files.insert(draft.name().to_owned(), text);
            } else if draft.is_dirty() {
                work.other_mods.entry(id.to_owned()).or_default().insert(draft.name().to_owned(), text);
            }
        }
        work
    }

    /// Goes on from [unsaved work](Self::unsaved_work). Its files are opened as need be, and one that is no
    /// longer there, or never was, is begun again.
    ///
    /// # Errors
    /// A file cannot be read, or its mod is not among `mods`. Nothing has changed.
    pub fn restore(&mut self, work: UnsavedWork, mods: &[Arc<Mod>]) -> Result<(), Diagnostic> {
        let mut by_mod = vec![(self[0].package().clone(), work.files)];
        for (id, texts) in work.other_mods {
            let gone = || {
                let message =
                    format!("some of the work is in the mod \"{id}\"; install that or switch it on");
                Location::default().error(Code::Unreadable, message)
            };
            by_mod.push((mods.iter().find(|package| package.id() == id).ok_or_else(gone)?.clone(), texts));
        }
        let (mut changed, mut opened) = (Vec::new(), Vec::new());
        for (package, texts) in by_mod {
            for (name, text) in texts {
                let is_it = |draft: &Draft| draft.name() == name && draft.package().id() == package.id();
                if let Some(place) = self.iter().position(is_it) {
                    changed.push((place, text));
                } else if let Some(file) = package.file(&name) {
                    opened.push(Draft { document: Document::new(text), ..Draft::open(&package, file)? });
                } else if stays_inside(&name) {
                    opened.push(Draft::new(&package, &name, text));
                }
            }
        }
        for (place, text) in changed {
            self[place].document = Document::new(text);
        }
        self.drafts.append(&mut opened);
        Ok(())
    }

    /// Whether there is work that is not saved.
    pub fn is_dirty(&self) -> bool {
        self.iter().any(Draft::is_dirty)
    }

    /// Ends a step of the history.
    pub fn commit(&mut self) {
        for (place, draft) in self.drafts.iter_mut().enumerate() {
            if let Some(opposite) = TextChange::between(draft.document.text(), &draft.committed) {
                self.history.record((place, opposite));
                draft.committed = draft.document.text().to_owned();
            }
        }
        self.history.commit();
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes the last step back.
    pub fn undo(&mut self) {
        self.commit();
        self.history.undo(|(place, change)| apply(change, &mut self.drafts[*place]));
    }

    /// Makes the step again that was last undone.
    pub fn redo(&mut self) {
        self.commit();
        self.history.redo(|(place, change)| apply(change, &mut self.drafts[*place]));
    }

    /// Whether another program has written one of them since it was opened or saved.
    pub fn has_changed_outside(&self) -> bool {
        self.iter().any(|draft| draft.source.outside_change().is_some())
    }

    /// Takes in what other programs have saved, but for files with work that would be lost.
    pub fn reload(&mut self) {
        for draft in self.iter_mut().filter(|draft| !draft.is_dirty()) {
            if let Some(text) = draft.source.reload() {
                draft.document = Document::new(text);
            }
        }
    }

    /// Saves the first and those that have changed, and returns their paths. `id` is the first one's.
    ///
    /// # Errors
    /// A file cannot be written. It is then as it was.
    pub fn save(&mut self, id: &str, folders: &Folders) -> io::Result<Vec<PathBuf>> {
        self[0].source.rename_copy(id, folders)?;
        let wanted = self.iter_mut().enumerate().filter(|(place, draft)| *place == 0 || draft.is_dirty());
        wanted.map(|(_, draft)| draft.source.save(draft.document.text(), folders)).collect()
    }
}

fn apply(change: &mut TextChange, draft: &mut Draft) {
    change.apply(&mut draft.document);
    draft.committed = draft.document.text().to_owned();
}

#[cfg(test)]
mod tests {
    use funkin_assets::File;
    use serde_json::json;

    use super::*;

    #[test]
    fn steps_are_undone_and_redone_across_files() {
        let package = Arc::new(Mod::new("mod", []));
        let mut drafts = Drafts::new(Draft::new(&package, "a", "{\"n\": 0}".to_owned()));
        drafts[0].document.set("n", &json!(1));
        drafts.commit();
        drafts.add(Draft::new(&package, "b", "{\"n\": 5}".to_owned()));
        drafts[0].document.set("n", &json!(2));
        drafts[1].document.set("n", &json!(6));
        let numbers = |drafts: &Drafts| json!([drafts[0].document.get("n"), drafts[1].document.get("n")]);
        for (step, expected) in [
            (Drafts::undo as fn(&mut Drafts), [1, 5]),
            (Drafts::undo, [0, 5]),
            (Drafts::redo, [1, 5]),
            (Drafts::redo, [2, 6]),
        ] {
            step(&mut drafts);
            assert_eq!(numbers(&drafts), json!(expected));
        }
    }

    #[test]
    fn a_script_that_was_never_saved_is_recovered() {
        let package = Arc::new(Mod::new("mod", [File::in_memory("data/t/t.json", "{}")]));
        let mut drafts = Drafts::new(Draft::new(&package, "stages/a.json", "{}".to_owned()));
        let names = ["stages/a.json", "data/t/t.json", "custom_events/a.lua"];
        let unsaved = BTreeMap::from(names.map(|name| (name.to_owned(), "new".to_owned())));
        let mut stored = unsaved.clone();
        stored.insert("../outside.lua".to_owned(), "new".to_owned());
        drafts.restore(UnsavedWork { files: stored, ..UnsavedWork::default() }, &[]).unwrap();
        assert_eq!(drafts.texts(), unsaved);
    }

    #[test]
    fn work_on_another_mods_file_is_recovered_into_that_mod_or_not_at_all() {
        let mods = ["own", "other"].map(|id| Arc::new(Mod::new(id, [File::in_memory("a.json", "{}")])));
        let open = |package: &Arc<Mod>| Draft::open(package, package.file("a.json").unwrap()).unwrap();
        let mut drafts = Drafts::new(open(&mods[0]));
        drafts.add(open(&mods[1]));
        for (draft, text) in drafts.iter_mut().zip(["[1]", "[2]"]) {
            draft.document = Document::new(text.to_owned());
        }
        let contents = |drafts: &Drafts| {
            json!(
                drafts.iter().map(|draft| [draft.package().id(), draft.document.text()]).collect::<Vec<_>>()
            )
        };
        let mut later = Drafts::new(open(&mods[0]));
        assert!(later.restore(drafts.unsaved_work(), &mods[..1]).unwrap_err().message.contains("\"other\""));
        assert_eq!(contents(&later), json!([["own", "{}"]]));
        later.restore(drafts.unsaved_work(), &mods).unwrap();
        assert_eq!(contents(&later), json!([["own", "[1]"], ["other", "[2]"]]));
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
            let mut drafts =
                Drafts::new(Draft::open(&Arc::new(Mod::new("mod", [])), &File::on_disk("a", &path)).unwrap());
            drafts.save("copy", &Folders::default()).unwrap();
            assert!(std::fs::read(&path).unwrap() == original, "{name}");
            let document = &mut drafts[0].document;
            assert!(document.is_sound() || document.text().contains("<<<<<<<"), "{name}");
            let length = document.text().len();
            document.set("added", &json!(1));
            assert!(document.text().len() > length || !document.is_sound(), "{name}");
        }
    }
}
