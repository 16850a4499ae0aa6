//! Engines whose charts are in the 2020 game's format, as Psych's are, and lie elsewhere.
//!
//! Their songs are listed, and play by Psych's rules. What else an engine has is left out, and
//! one warning for each song says so.

mod kade;
mod kade_character;
mod leather;
mod moved;
mod nightmare_vision;
mod song;

use super::psych::Psych;
use super::psych::chart::Habits;
use super::{Content, Dialect, Files, Kind, Layout, Manifest, SongChoice};
use crate::diagnostic::{Diagnostic, Report};
use crate::json::Object;
use crate::model::{NoteStyle, Song, SongEntry, StyleRequest};

pub(super) use self::kade::{FOREVER, KADE};
pub(super) use self::leather::LEATHER;
pub(super) use self::nightmare_vision::NIGHTMARE_VISION;

pub(super) const VIRO_VIRO_ICE: Relative = Relative {
    name: "viroviroice",
    title: "ViroViroIce",
    layout: &Layout { markers: &["songs"], runs_scripts: false, ..Layout::NONE },
    charts: &["songs/*/chart"],
    sounds: &["songs/*/song", "songs/*"],
    events: &["songs/*/events"],
    left_out: "scripts, and the characters, stages and weeks in XML,",
    ..Relative::USUAL
};

/// One such engine. In a pattern, `*` stands for a song's id.
pub(super) struct Relative {
    name: &'static str,
    title: &'static str,
    layout: &'static Layout,
    /// The patterns of the folders in which a song's charts may lie.
    charts: &'static [&'static str],
    /// The folder in whose subfolders it also reads charts in V-Slice's format.
    vslice_charts: Option<&'static str>,
    /// Whether a song with charts in a folder is this engine's, where another's could lie there too.
    claims: fn(files: &dyn Files, folder: &str, id: &str) -> bool,
    /// A chart's name is the song's with the difficulty after it, and not the difficulty alone.
    names_charts_after_songs: bool,
    /// The patterns of the folders in which its sounds may lie.
    sounds: &'static [&'static str],
    /// The same for its `events.json`, if not beside its charts.
    events: &'static [&'static str],
    /// How it reads a chart, given how Psych would.
    habits: fn(Habits, &Object<'_>) -> Habits,
    /// Adds to a song what else its chart's fields say.
    finish: fn(&mut Song, &Object<'_>),
    manifest: fn(&dyn Files) -> Option<Manifest>,
    /// What of its mods has no effect.
    left_out: &'static str,
}

impl Relative {
    const USUAL: Self = Self {
        name: "",
        title: "",
        layout: &Layout::NONE,
        charts: &[],
        vslice_charts: None,
        claims: |_, _, _| true,
        names_charts_after_songs: false,
        sounds: &["songs/*"],
        events: &[],
        habits: |habits, _| habits,
        finish: |_, _| {},
        manifest: |_| None,
        left_out: "",
    };
}

impl Dialect for Relative {
    fn name(&self) -> &'static str {
        self.name
    }

    fn title(&self) -> &'static str {
        self.title
    }

    fn layout(&self) -> &'static Layout {
        self.layout
    }

    fn identify(&self, root: &Object<'_>) -> Option<Kind> {
        (self.name == KADE.name && kade_character::is_one(root)).then_some(Kind::Character)
    }

    fn read(&self, kind: Kind, root: &Object<'_>, files: &dyn Files) -> Result<Content, Diagnostic> {
        match self.identify(root) {
            Some(Kind::Character) => Ok(Content::Character(kade_character::read(root)?.into())),
            _ => Psych.read(kind, root, files),
        }
    }

    fn manifest(&self, files: &dyn Files, _: &Report) -> Option<Manifest> {
        (self.manifest)(files)
    }

    fn songs(&self, files: &dyn Files, report: &Report) -> Vec<SongEntry> {
        song::list(self, files, report)
    }

    fn song(&self, choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
        song::read(self, choice, files, report)
    }

    fn note_styles(&self, request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
        Psych.note_styles(request, files, report)
    }
}
