//! Psych Engine from 0.5 to 1.0, and its Phoenix fork.

pub(super) mod animation;
mod character;
pub(super) mod chart;
pub(super) mod event;
pub(super) mod form;
pub(super) mod keys;
pub(super) mod manifest;
pub(super) mod names;
pub(super) mod note_skin;
pub(super) mod note_type;
pub(super) mod options;
pub(super) mod rules;
pub(super) mod song;
pub(super) mod splashes;
mod stage;
pub(super) mod version;
mod week;
mod write;

use std::sync::Arc;

use super::form::{CueForm, Form};
use super::{Content, Dialect, Files, Kind, Layout, Manifest, SongChoice, read_json, unknown};
use crate::diagnostic::{Diagnostic, Report};
use crate::json::Object;
use crate::model::{CharacterDef, Level, NoteStyle, Rules, Song, SongEntry, StyleRequest};
use crate::text::Text;

pub(super) struct Psych;

const MANIFEST: &str = "pack.json";
const EVENT_SCRIPTS: &[&str] = &["custom_events/*.lua", "custom_events/*.py", "custom_events/*.hx"];

impl Dialect for Psych {
    fn name(&self) -> &'static str {
        "psych"
    }

    fn title(&self) -> &'static str {
        "Psych"
    }

    fn rules(&self) -> Option<Rules> {
        Some(rules::rules(version::Version::V10))
    }

    fn layout(&self) -> &'static Layout {
        &Layout {
            manifests: &[MANIFEST],
            markers: &["characters", "stages", "weeks", "songs", "data", "custom_events", "custom_notetypes"],
            extras: &["scripts", "videos", "shaders", "fonts", "achievements", "translations"],
            mod_folders: &["mods", "example_mods"],
            mod_list: Some("modsList.txt"),
            character: Some("characters/*.json"),
            stage: Some("stages/*.json"),
            event_scripts: EVENT_SCRIPTS,
            note_scripts: &["custom_notetypes/*.lua", "custom_notetypes/*.py", "custom_notetypes/*.hx"],
            character_scripts: &["characters/*.lua", "characters/*.py", "characters/*.hx"],
            stage_scripts: &["stages/*.lua", "stages/*.py", "stages/*.hx"],
            ..Layout::NONE
        }
    }

    fn writer(&self) -> Option<&'static dyn super::write::Writer> {
        Some(&Self)
    }

    fn form(&self, kind: Kind) -> Option<&'static Form> {
        Some(if kind == Kind::Stage { &form::STAGE } else { &form::CHARACTER })
    }

    fn cue_form(&self) -> Option<&'static CueForm> {
        Some(&form::PROP_CUES)
    }

    fn identify(&self, root: &Object<'_>) -> Option<Kind> {
        let is_list = |key| root.entry(key).is_some_and(|node| node.is_array());
        if root.has_any(&["healthicon", "camera_position"]) || root.has("image") && root.has("animations") {
            Some(Kind::Character)
        } else if root.has_any(&["defaultZoom", "boyfriend", "objects"]) {
            Some(Kind::Stage)
        } else if root.entry("song").is_some_and(|song| song.is_object())
            || is_list("notes")
            || is_list("events") && !root.has("strumLines")
        {
            Some(Kind::Chart)
        } else if root.has("weekCharacters") || is_list("songs") && root.has_any(&["storyName", "weekName"]) {
            Some(Kind::Level)
        } else if root.has("name") && root.has_any(&["description", "runsGlobally", "restart"]) {
            Some(Kind::Manifest)
        } else {
            None
        }
    }

    fn read(&self, kind: Kind, root: &Object<'_>, files: &dyn Files) -> Result<Content, Diagnostic> {
        Ok(match kind {
            Kind::Level => Content::Level(week::read("", root, files).into()),
            Kind::Manifest => Content::Manifest(manifest::fields(root).into()),
            Kind::Character => Content::Character(character::read(root)?.into()),
            Kind::Stage => Content::Stage(stage::read(root).into()),
            Kind::Chart => Content::Chart(
                [("normal".to_owned(), Arc::unwrap_or_clone(song::read_alone(root).song.chart))].into(),
            ),
            _ => return Err(unknown(root, "a Psych character, stage or chart")),
        })
    }

    fn apply_character_id(&self, id: &str, character: &mut CharacterDef) {
        character::apply_id(id, character);
    }

    fn options(&self, files: &dyn Files, report: &Report) -> Vec<crate::model::ModOption> {
        options::read(files, report).unwrap_or_default()
    }

    fn manifest(&self, files: &dyn Files, report: &Report) -> Option<Manifest> {
        manifest::read(files, report)
    }

    fn mod_list(&self, text: &Text) -> Vec<(String, bool)> {
        manifest::mod_list(text)
    }

    fn is_global(&self, files: &dyn Files) -> bool {
        let runs_globally = |root: &Object<'_>| Ok(root.or("runsGlobally", false));
        matches!(read_json(files, MANIFEST, &Report::default(), runs_globally), Some(Ok(true)))
    }

    fn songs(&self, files: &dyn Files, report: &Report) -> Vec<SongEntry> {
        names::songs(files, &week::song_names(files, report))
    }

    fn levels(&self, files: &dyn Files, report: &Report) -> Vec<Level> {
        week::list(files, report)
    }

    fn song(&self, choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
        song::read(choice, files, report)
    }

    fn note_styles(&self, request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
        note_skin::chain(request, files, report)
    }
}
