//! Codename Engine, whose characters and stages are XML.

mod animation;
mod character;
mod chart;
mod event;
mod form;
mod song;
mod stage;

use std::sync::Arc;

use super::form::Form;
use super::psych::Psych;
use super::{Content, Dialect, Files, Kind, Layout, SongChoice, unknown};
use crate::diagnostic::{Diagnostic, Report};
use crate::json::Object;
use crate::model::{CharacterDef, NoteStyle, Song, SongEntry, StyleRequest};
use crate::xml::Tree;

pub(super) struct Codename;

impl Dialect for Codename {
    fn name(&self) -> &'static str {
        "codename"
    }

    fn title(&self) -> &'static str {
        "Codename"
    }

    fn layout(&self) -> &'static Layout {
        &Layout {
            markers: &["data", "songs"],
            extras: &["source", "videos", "shaders", "fonts"],
            mod_folders: &["mods", "addons"],
            character: Some("data/characters/*.xml"),
            stage: Some("data/stages/*.xml"),
            character_scripts: &["data/characters/*.hx"],
            stage_scripts: &["data/stages/*.hx"],
            event_scripts: &["data/events/*.hx"],
            note_scripts: &["data/notes/*.hx"],
            ..Layout::NONE
        }
    }

    fn form(&self, kind: Kind) -> Option<&'static Form> {
        Some(if kind == Kind::Stage { &form::STAGE } else { &form::CHARACTER })
    }

    fn identify(&self, root: &Object<'_>) -> Option<Kind> {
        let has_any = |keys: &[&str]| keys.iter().any(|key| root.has(key));
        let has_named_events = root.entry("events").is_some_and(|events| events.raw().contains("\"params\""));
        match () {
            () if has_any(&["codenameChart", "strumLines"])
                || has_named_events && !has_any(&["notes", "song"]) =>
            {
                Some(Kind::Chart)
            }
            () if (root.has("displayName")
                || root.has("bpm") && has_any(&["stepsPerBeat", "name", "icon"]))
                && !has_any(&["notes", "animations"]) =>
            {
                Some(Kind::Metadata)
            }
            () => None,
        }
    }

    fn read(&self, kind: Kind, root: &Object<'_>, _: &dyn Files) -> Result<Content, Diagnostic> {
        Ok(match kind {
            Kind::Chart => {
                let song = chart::read(root, &song::Meta::default(), None);
                Content::Chart([("normal".to_owned(), Arc::unwrap_or_clone(song.chart))].into())
            }
            Kind::Metadata => Content::Metadata(song::Meta::default().with(root).song().into()),
            _ => return Err(unknown(root, "a Codename chart")),
        })
    }

    fn read_xml(
        &self,
        root: &Tree<'_>,
        files: &dyn Files,
        report: &Report,
    ) -> Option<Result<Content, Diagnostic>> {
        match root.name().as_str() {
            "character" => Some(
                character::read(root, files, report).map(|character| Content::Character(character.into())),
            ),
            "stage" => Some(Ok(Content::Stage(stage::read(root, files, report).into()))),
            _ => None,
        }
    }

    fn apply_character_id(&self, id: &str, character: &mut CharacterDef) {
        character::apply_id(id, character);
    }

    fn songs(&self, files: &dyn Files, report: &Report) -> Vec<SongEntry> {
        song::list(files, report)
    }

    fn song(&self, choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
        song::read(choice, files, report)
    }

    fn note_styles(&self, request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
        Psych.note_styles(request, files, report)
    }
}
