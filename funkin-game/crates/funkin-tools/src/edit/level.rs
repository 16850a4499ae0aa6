//! A level, or week, that is being edited.

use std::io;
use std::sync::Arc;

use funkin_assets::{File, ListedSong, Mod, View};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::dialect::{BASE_DIALECT, DIALECTS, Dialect};
use funkin_core::model::Level;
use funkin_play::Library;
use serde_json::json;

use super::draft::Draft;
use super::drafts::Drafts;
use crate::create::{self, name_and_id};
use crate::disk::copy_file;
use crate::paths::{ending, stem};
use crate::recorder::Recorder;
use crate::templates::{self, LevelForm};

/// A level in an editor.
#[derive(Debug)]
pub struct LevelSession {
    /// Its file.
    pub drafts: Drafts,
    /// The fields of its dialect.
    pub form: &'static LevelForm,
    /// The songs of its mod.
    pub songs: Vec<ListedSong>,
    library: Arc<Library>,
    dialect: &'static dyn Dialect,
    id: String,
    /// The picture of a new level's name, with its path, until it is saved.
    title: Option<(String, File)>,
}

impl LevelSession {
    /// Opens a level. One that does not exist is begun, in the uppermost mod that is a folder.
    ///
    /// # Errors
    /// Its file is broken or of a format that cannot be edited, or there is no mod to begin it in.
    pub fn open(library: Arc<Library>, id: &str) -> Result<Self, Diagnostic> {
        let refusal = |cause: &str| Location::default().error(Code::Unsupported, cause);
        let (draft, dialect, title) =
            match library.mods().all().find_map(|package| Some((package, find(package, id)?))) {
                Some((package, (dialect, file))) => (Draft::open(package, &file)?, dialect, None),
                None => {
                    let view = library.mods().view();
                    let package = view.mods().iter().find(|package| package.root().is_some());
                    let package = package.ok_or_else(|| {
                        refusal("no mod has this week; to begin it, name a mod's folder with --mod")
                    })?;
                    let (dialect, (name, id)) = (package.dialect().unwrap_or(BASE_DIALECT), name_and_id(id));
                    let (mut texts, mut pictures): (Vec<_>, Vec<_>) = create::level(dialect, &id, &name, &[])
                        .into_iter()
                        .partition(|(path, _)| ending(path) == "json");
                    let (path, file) = texts.pop().ok_or_else(|| refusal("no week can be made"))?;
                    let title = pictures.pop().filter(|(path, _)| package.file(path).is_none());
                    (Draft::new(package, &path, file.text()?.as_str().to_owned()), dialect, title)
                }
            };
        let form = &templates::of(dialect)
            .ok_or_else(|| refusal("only V-Slice's levels and Psych's weeks can be edited"))?
            .level_form;
        if !draft.document.is_sound() {
            let message = "this file's syntax must be mended first; `funkin check` says where";
            return Err(Location::file(draft.name()).error(Code::Syntax, message));
        }
        let (songs, id) = (library.mods().songs_of(draft.package()), stem(draft.name()).to_owned());
        Ok(Self { drafts: Drafts::new(draft), form, songs, library, dialect, id, title })
    }

    /// Adds a song to the end. Psych's week is made to offer just the difficulties that its first song has.
    pub fn add_song(&mut self, song: &ListedSong) {
        let document = &mut self.drafts[0].document;
        if self.dialect.name() != "psych" {
            return document.push("songs", &[song.entry.id.as_str().into()]);
        }
        if let Some(own) = song.entry.variations.first().filter(|_| document.items("songs").is_empty()) {
            document.set("difficulties", &own.difficulties.join(", ").into());
        }
        // The engine finds a song's folder from this name.
        let leads_there = name_and_id(&song.entry.name).1 == song.entry.id.to_lowercase();
        let name = if leads_there { &song.entry.name } else { &song.entry.id };
        document.push("songs", &[json!([name, "face", [146, 113, 253]])]);
    }

    /// The level as the game reads it now, and the mods in which its art is found.
    pub fn read(&self, report: &Report) -> Option<(Level, View)> {
        let (draft, title) = (&self.drafts[0], self.title.iter().map(|(path, file)| (path, file.bytes())));
        let title = title.filter_map(|(path, bytes)| Some(File::in_memory(path.as_str(), bytes.ok()?)));
        let mut mods = self.library.mods().clone();
        let package =
            mods.overwrite(draft.package(), &title.chain([draft.file()]).collect::<Vec<_>>())?.clone();
        let level = self.dialect.levels(&*package, report).into_iter().find(|level| level.id == self.id)?;
        Some((level, mods.view_from(&package, self.dialect)))
    }

    /// Writes the picture of a new level's name, once the level itself has been saved.
    ///
    /// # Errors
    /// The picture cannot be written.
    pub fn save_title(&mut self) -> io::Result<()> {
        let folder = self.drafts[0].package().root().filter(|_| !self.drafts.is_dirty());
        match folder.and_then(|folder| Some((folder, self.title.as_ref()?))) {
            Some((folder, (path, file))) if !folder.join(path).exists() => {
                copy_file(file, &folder.join(path))
            }
            _ => Ok(()),
        }
    }
}

/// A level's file is one that its dialect reads when it lists the levels, whether or not that succeeds.
fn find(package: &Arc<Mod>, id: &str) -> Option<(&'static dyn Dialect, File)> {
    let view = View::new([package.clone()]);
    DIALECTS.iter().find_map(|&dialect| {
        let recorder = Recorder::new(&view, Default::default());
        dialect.levels(&recorder, &Report::default());
        let is_its =
            |file: &File| stem(file.name()).eq_ignore_ascii_case(id) && !file.name().contains("characters/");
        Some((dialect, recorder.into_files().into_iter().find(is_its)?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Folders;

    #[test]
    fn a_new_week_gains_a_song_and_is_saved_with_a_picture_of_its_name() {
        let folder = tempfile::tempdir().unwrap();
        let chart = File::in_memory("", r#"{"song": {"song": "Alley Cat", "bpm": 100, "notes": []}}"#);
        copy_file(&chart, &folder.path().join("data/alley-cat/alley-cat-hard.json")).unwrap();
        let open = || Arc::new(Library::open(&[folder.path()], &Default::default()).unwrap());
        let mut session = LevelSession::open(open(), "My Week").unwrap();
        session.add_song(&session.songs[0].clone());
        session.drafts.save("", &Folders::default()).unwrap();
        session.save_title().unwrap();

        let (level, view) = LevelSession::open(open(), "my-week").unwrap().read(&Report::default()).unwrap();
        assert_eq!(
            json!([level.name, level.songs, level.difficulties]),
            json!(["My Week", ["Alley Cat"], ["hard"]])
        );
        assert!(view.file("images/storymenu/my-week.png").unwrap().path().is_some());
    }
}
