//! FNF Battle Royale, later Super Engine.

mod animation;
mod character;
mod clones;
mod form;
mod song;
mod stage;
mod write;

use super::form::{CueForm, Form};
use super::psych::Psych;
use super::{Content, Dialect, Files, Kind, Layout, SongChoice, unknown};
use crate::diagnostic::{Diagnostic, Report};
use crate::json::Object;
use crate::model::{Level, NoteStyle, Song, SongEntry, StyleRequest};

pub(super) struct Fnfbr;

const PACKS: &[&str] = &["packs", "weeks"];

impl Dialect for Fnfbr {
    fn name(&self) -> &'static str {
        "fnfbr"
    }

    fn title(&self) -> &'static str {
        "FNFBR"
    }

    fn layout(&self) -> &'static Layout {
        &Layout {
            markers: &["charts", "packs", "weeks", "characters", "stages"],
            extras: &["noteassets", "scripts"],
            strays: &[("character.png", "characters"), ("Inst.ogg", "charts")],
            mod_folders: &["mods", "example_mods"],
            pack_separator: Some('|'),
            packs: PACKS,
            character: Some("characters/*/config.json"),
            stage: Some("stages/*/config.json"),
            character_scripts: &["characters/*/script.hscript"],
            stage_scripts: &["stages/*/script.hscript", "stages/*/stage.hscript"],
            nobody: &["lonely", "hidden", "nothing"],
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
        Some(&super::psych::form::CUES)
    }

    fn identify(&self, root: &Object<'_>) -> Option<Kind> {
        // Any of the others would have its own field for the sheet.
        let has_animations = || root.entry("animations").is_some_and(|list| list.raw().contains("\"anim\""));
        if root.has_any(&["layers", "camzoom", "bf_pos", "no_gf"]) {
            Some(Kind::Stage)
        } else if root.has_any(&["animations_offsets", "common_stage_offset", "clone", "char_pos"])
            || has_animations()
        {
            Some(Kind::Character)
        } else {
            None
        }
    }

    fn read(&self, kind: Kind, root: &Object<'_>, _: &dyn Files) -> Result<Content, Diagnostic> {
        Ok(match kind {
            Kind::Character => Content::Character(character::read(root)?.into()),
            Kind::Stage => Content::Stage(stage::read(root).into()),
            _ => return Err(unknown(root, "an FNF Battle Royale character or stage")),
        })
    }

    /// The engine has one `mods` folder, all of which every song sees.
    fn is_global(&self, files: &dyn Files) -> bool {
        !files.ending_in("/config.json").is_empty()
    }

    fn songs(&self, files: &dyn Files, _: &Report) -> Vec<SongEntry> {
        song::list(files)
    }

    fn levels(&self, files: &dyn Files, report: &Report) -> Vec<Level> {
        song::weeks(files, report)
    }

    fn song(&self, choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
        song::read(choice, files, report)
    }

    /// Both engines keep the notes and ratings where the 2020 game did.
    fn note_styles(&self, request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
        Psych.note_styles(request, files, report)
    }
}
