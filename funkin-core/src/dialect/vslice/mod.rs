//! V-Slice: the official game from 0.3 on.

mod animation;
mod character;
mod chart;
mod event;
mod form;
mod level;
mod manifest;
mod metadata;
mod note_style;
mod patch;
mod places;
mod rules;
mod song;
mod stage;
mod version;
mod write;

pub use self::version::api_version;
use version::Api;

use super::form::{CueForm, Form};
use super::{Content, Dialect, Files, Kind, Layout, Manifest, SongChoice};
use crate::diagnostic::{Diagnostic, Report};
use crate::json::Object;
use crate::model::{Event, Level, NoteStyle, Rules, Song, SongEntry, StyleRequest};
use crate::text::Text;
use crate::time::Millis;

pub(super) struct VSlice;

const MANIFEST: &str = "_polymod_meta.json";

impl Dialect for VSlice {
    fn name(&self) -> &'static str {
        "vslice"
    }

    fn title(&self) -> &'static str {
        "V-Slice"
    }

    fn rules(&self) -> Option<Rules> {
        Some(rules::rules(Api::V08))
    }

    fn layout(&self) -> &'static Layout {
        &Layout {
            manifests: manifest::NAMES,
            markers: &["data", "songs", "gameplay", "_merge", "_append"],
            extras: &["ui", "scripts", "videos", "shaders", "fonts"],
            mod_folders: &["mods", "example_mods"],
            later_wins: true,
            patches: patch::FOLDERS,
            character: Some("data/characters/*.json"),
            stage: Some("data/stages/*.json"),
            newer_roots: places::NEWER_ROOTS,
            moves: places::MOVES,
            nobody: &["none", "null", "empty"],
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
        Some(&form::CUES)
    }

    fn identify(&self, root: &Object<'_>) -> Option<Kind> {
        let is_object = |key| root.entry(key).is_some_and(|node| node.is_object());
        if root.has("assetPath") || root.has("renderType") {
            Some(Kind::Character)
        } else if root.has("titleAsset") {
            Some(Kind::Level)
        } else if root.has("api_version") || root.has("mod_version") {
            Some(Kind::Manifest)
        } else if is_object("characters") {
            Some(Kind::Stage)
        } else if root.has("playData") {
            Some(Kind::Metadata)
        } else if is_object("notes") {
            Some(Kind::Chart)
        } else if is_object("assets") {
            Some(Kind::NoteStyle)
        } else {
            None
        }
    }

    fn read(&self, kind: Kind, root: &Object<'_>, files: &dyn Files) -> Result<Content, Diagnostic> {
        let api = Api::of(files);
        Ok(match kind {
            Kind::Character => Content::Character(character::read(root, api)?.into()),
            Kind::Stage => Content::Stage(stage::read(root, api)?.into()),
            Kind::Level => Content::Level(level::read("", root)?.into()),
            Kind::Manifest => Content::Manifest(manifest::fields(root).into()),
            Kind::Chart => Content::Chart(chart::read_all(root)?),
            Kind::Metadata => Content::Metadata(metadata::read(root, api)?.song.into()),
            Kind::NoteStyle => Content::NoteStyle(note_style::read(root)?.0.into()),
        })
    }

    fn manifest(&self, files: &dyn Files, report: &Report) -> Option<Manifest> {
        manifest::read(files, report)
    }

    fn patch(
        &self,
        folder: &str,
        target: &Text,
        patch: &Text,
        report: &Report,
    ) -> Result<String, Diagnostic> {
        patch::apply(folder, target, patch, report)
    }

    /// The game lays every mod over its own files.
    fn is_global(&self, files: &dyn Files) -> bool {
        manifest::path(files).is_some()
    }

    fn songs(&self, files: &dyn Files, report: &Report) -> Vec<SongEntry> {
        song::list(files, report)
    }

    fn levels(&self, files: &dyn Files, report: &Report) -> Vec<Level> {
        level::list(files, report)
    }

    fn song(&self, choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
        song::read(choice, files, report)
    }

    fn event(&self, time: Millis, name: &str, parameters: serde_json::Value, _: &dyn Files) -> Event {
        event::make(time, name, parameters)
    }

    fn note_styles(&self, request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
        note_style::chain(request, files, report)
    }
}
