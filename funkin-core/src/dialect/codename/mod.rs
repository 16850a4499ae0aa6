//! Codename Engine, whose characters and stages are XML.

pub(crate) mod animation;
mod character;
mod chart;
mod event;
mod event_pack;
mod form;
mod icon;
mod legacy;
mod manifest;
mod markup;
mod meta;
mod note_skin;
mod notes;
mod options;
mod originals;
mod property;
mod rules;
mod song;
pub(crate) mod sprite;
mod stage;
mod strumline;
mod week;

use std::sync::Arc;

pub use self::event_pack::EventPack;
pub use self::manifest::api_version;
use self::markup::Context;
use self::meta::Meta;
use super::form::Form;
use super::{Content, Dialect, Files, Kind, Layout, Manifest, SongChoice, unknown};
use crate::diagnostic::{Diagnostic, Report};
use crate::json::Object;
use crate::model::{
    CharacterDef, Event, IconDef, Level, ModOption, NoteStyle, Rules, Song, SongEntry, StyleRequest,
};
use crate::time::Millis;
use crate::xml::Tree;

pub(super) struct Codename;

/// The patterns of the scripts in a folder, in the order in which the engine tries them.
macro_rules! scripts {
    ($folder:literal) => {
        &[
            concat!($folder, "/*.hx"),
            concat!($folder, "/*.hscript"),
            concat!($folder, "/*.hsc"),
            concat!($folder, "/*.hxs"),
            concat!($folder, "/*.pack"),
        ]
    };
}

impl Dialect for Codename {
    fn name(&self) -> &'static str {
        "codename"
    }

    fn title(&self) -> &'static str {
        "Codename"
    }

    fn rules(&self) -> Option<Rules> {
        Some(rules::rules())
    }

    fn layout(&self) -> &'static Layout {
        &Layout {
            markers: &["data", "songs"],
            extras: &["source", "videos", "shaders", "fonts"],
            mod_folders: &["mods", "addons"],
            add_ons: Some("addons"),
            character: Some("data/characters/*.xml"),
            stage: Some("data/stages/*.xml"),
            character_scripts: scripts!("data/characters"),
            stage_scripts: scripts!("data/stages"),
            event_scripts: scripts!("data/events"),
            note_scripts: scripts!("data/notes"),
            ..Layout::NONE
        }
    }

    fn form(&self, kind: Kind) -> Option<&'static Form> {
        Some(if kind == Kind::Stage { &form::STAGE } else { &form::CHARACTER })
    }

    fn identify(&self, root: &Object<'_>) -> Option<Kind> {
        let has_named_events = root.entry("events").is_some_and(|events| events.raw().contains("\"params\""));
        if root.has_any(&["codenameChart", "strumLines"])
            || has_named_events && !root.has_any(&["notes", "song"])
        {
            Some(Kind::Chart)
        } else if (root.has("displayName")
            || root.has("bpm") && root.has_any(&["stepsPerBeat", "name", "icon"]))
            && !root.has_any(&["notes", "animations"])
        {
            Some(Kind::Metadata)
        } else {
            None
        }
    }

    fn read(&self, kind: Kind, root: &Object<'_>, files: &dyn Files) -> Result<Content, Diagnostic> {
        Ok(match kind {
            Kind::Chart => {
                let song = chart::read(root, Meta::default(), Vec::new(), files)?.song;
                Content::Chart([("normal".to_owned(), Arc::unwrap_or_clone(song.chart))].into())
            }
            Kind::Metadata => Content::Metadata(Meta::default().with(root).song().into()),
            _ => return Err(unknown(root, "a Codename chart")),
        })
    }

    fn read_xml(
        &self,
        root: &Tree<'_>,
        files: &dyn Files,
        report: &Report,
    ) -> Option<Result<Content, Diagnostic>> {
        let cx = Context::new(files, report);
        match root.name().as_str() {
            "week" => Some(Ok(Content::Level(week::read("", root, cx).into()))),
            "character" => Some(Ok(Content::Character(character::read(root, cx).into()))),
            "stage" => Some(Ok(Content::Stage(stage::read(root, cx).into()))),
            _ => None,
        }
    }

    fn apply_character_id(&self, id: &str, character: &mut CharacterDef) {
        character::apply_id(id, character);
    }

    fn original_image(&self, path: &str) -> Option<String> {
        originals::image(path)
    }

    fn options(&self, files: &dyn Files, report: &Report) -> Vec<ModOption> {
        options::read(files, report).unwrap_or_default()
    }

    fn manifest(&self, files: &dyn Files, _: &Report) -> Option<Manifest> {
        manifest::read(files)
    }

    fn levels(&self, files: &dyn Files, report: &Report) -> Vec<Level> {
        week::list(Context::new(files, report))
    }

    fn songs(&self, files: &dyn Files, report: &Report) -> Vec<SongEntry> {
        song::list(files, report)
    }

    fn song(&self, choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
        song::read(choice, files, report)
    }

    fn event(&self, time: Millis, name: &str, parameters: serde_json::Value, _: &dyn Files) -> Event {
        event::make(time, name, parameters)
    }

    fn icon(&self, id: &str, files: &dyn Files, report: &Report) -> IconDef {
        icon::read(id, Default::default(), Context::new(files, report))
    }

    fn note_styles(&self, request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
        note_skin::chain(request, files, report)
    }
}
