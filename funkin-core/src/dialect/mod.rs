//! The engines' dialects: how each lays out a mod, and the readers of its files.
//!
//! A dialect is one folder here and one entry in [`DIALECTS`]. Nothing else knows of it.
//!
//! ```
//! use funkin_core::dialect::{self, Content};
//! use funkin_core::{diagnostic::Report, text::Text};
//!
//! let text = Text::new("a.json", r#"{"song": {"bpm": 120, "notes": [{"sectionNotes": [[500, 2, 0]]}]}}"#);
//! let (dialect, content) = dialect::read(&text, &Report::default())?;
//! let Content::Chart(charts) = content else { unreachable!() };
//! assert_eq!(dialect.name(), "psych");
//! assert_eq!(charts["normal"].note_counts().opponent, 1);
//! # Ok::<(), funkin_core::diagnostic::Diagnostic>(())
//! ```

mod chart_builder;
pub(crate) mod codename;
mod files;
mod fnfbr;
// For the editors and the converter of `funkin-game`, and free to change.
#[doc(hidden)]
pub mod form;
mod layout;
mod manifest;
mod parameters;
mod proposal;
mod psych;
mod relatives;
pub mod scripted;
mod vslice;
// For the editors and the converter of `funkin-game`, and free to change.
#[doc(hidden)]
pub mod write;

use std::collections::BTreeMap;
use std::fmt;

pub use self::codename::{EventPack, api_version as codename_api_version};
pub use self::vslice::api_version as vslice_api_version;
pub use files::Files;
use files::NoFiles;
pub use layout::Layout;
pub use manifest::{Dependency, Manifest};
use serde::Serialize;

use crate::diagnostic::{Code, Diagnostic, Location, Report};
use crate::json::{Document, Object};
use crate::model::{
    CharacterDef, Chart, Event, IconDef, Level, ModOption, Named, NoteStyle, Rules, Song, SongEntry,
    StageDef, StyleRequest,
};
use crate::text::Text;
use crate::time::Millis;
use crate::xml::Tree;

/// Every dialect. Where two could claim a file, the earlier does.
pub const DIALECTS: &[&dyn Dialect] = &[
    &vslice::VSlice,
    &codename::Codename,
    &psych::Psych,
    &fnfbr::Fnfbr,
    &proposal::Proposal,
    &relatives::KADE,
    &relatives::FOREVER,
    &relatives::LEATHER,
    &relatives::NIGHTMARE_VISION,
    &relatives::VIRO_VIRO_ICE,
];

/// The dialect of the base pack, whose usual note style fills in for every other.
pub const BASE_DIALECT: &dyn Dialect = &vslice::VSlice;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// A character.
    Character,
    /// A stage.
    Stage,
    /// Notes or events.
    Chart,
    /// A song's details, without its notes.
    Metadata,
    /// A note style.
    NoteStyle,
    /// A level, or week.
    Level,
    /// What a mod says of itself.
    Manifest,
}

/// A file's content, in the model.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Content {
    /// A character.
    Character(Box<CharacterDef>),
    /// A stage.
    Stage(Box<StageDef>),
    /// A chart for each difficulty that the file has. One without a name is `normal`.
    Chart(BTreeMap<String, Chart>),
    /// A song without notes.
    Metadata(Box<Song>),
    /// A note style.
    NoteStyle(Box<NoteStyle>),
    /// A level.
    Level(Box<Level>),
    /// A mod's manifest.
    Manifest(Box<Manifest>),
}

impl Content {
    /// Its kind.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Character(_) => Kind::Character,
            Self::Stage(_) => Kind::Stage,
            Self::Chart(_) => Kind::Chart,
            Self::Metadata(_) => Kind::Metadata,
            Self::NoteStyle(_) => Kind::NoteStyle,
            Self::Level(_) => Kind::Level,
            Self::Manifest(_) => Kind::Manifest,
        }
    }
}

/// One difficulty of one version of a song.
#[derive(Clone, Copy, Debug)]
pub struct SongChoice<'a> {
    /// The song.
    pub entry: &'a SongEntry,
    /// The version, unless it is the song itself.
    pub variation: Option<&'a str>,
    /// The difficulty, in lower case.
    pub difficulty: &'a str,
}

/// One engine's way of writing a mod.
#[expect(unused_variables, reason = "a dialect need not have every kind of content")]
pub trait Dialect: Sync {
    /// Its name in output.
    fn name(&self) -> &'static str;

    /// What players call its engine.
    fn title(&self) -> &'static str {
        self.name()
    }

    /// The scoring of its engine's latest version, if it has one of its own.
    fn rules(&self) -> Option<Rules> {
        None
    }

    /// Where it keeps things.
    fn layout(&self) -> &'static Layout;

    /// What a file is, if its fields show it to be in this dialect.
    fn identify(&self, root: &Object<'_>) -> Option<Kind>;

    /// Reads a file as a `kind`. `files` are those of its own mod, which may declare a version.
    ///
    /// # Errors
    /// Says why nothing can be made of the file. Lesser faults go to its document's report.
    fn read(&self, kind: Kind, root: &Object<'_>, files: &dyn Files) -> Result<Content, Diagnostic>;

    /// Reads an XML file, if its root shows it to be in this dialect.
    fn read_xml(
        &self,
        root: &Tree<'_>,
        files: &dyn Files,
        report: &Report,
    ) -> Option<Result<Content, Diagnostic>> {
        None
    }

    /// The fields of a character's or a stage's file, if it can be edited.
    #[doc(hidden)]
    fn form(&self, kind: Kind) -> Option<&'static form::Form> {
        None
    }

    /// How its charts have a prop play an animation, if they can.
    #[doc(hidden)]
    fn cue_form(&self) -> Option<&'static form::CueForm> {
        None
    }

    /// What writes its files, if anything does.
    #[doc(hidden)]
    fn writer(&self) -> Option<&'static dyn write::Writer> {
        None
    }

    /// Gives a character what this dialect's engine gives it because of its id.
    fn apply_character_id(&self, id: &str, character: &mut CharacterDef) {}

    /// What a mod says of itself, if it has one of this dialect's [`Layout::manifests`].
    fn manifest(&self, files: &dyn Files, report: &Report) -> Option<Manifest> {
        None
    }

    /// The path at which the original game has an image that this engine brings along at `path`.
    fn original_image(&self, path: &str) -> Option<String> {
        None
    }

    /// The options that a mod declares for its scripts.
    fn options(&self, files: &dyn Files, report: &Report) -> Vec<ModOption> {
        Vec::new()
    }

    /// The folders that a [`Layout::mod_list`] names, the uppermost first, and whether each is on.
    fn mod_list(&self, text: &Text) -> Vec<(String, bool)> {
        Vec::new()
    }

    /// What a file from one of the [`Layout::patches`] folders makes of its `target`.
    ///
    /// # Errors
    /// Says why the patch cannot be applied.
    fn patch(
        &self,
        folder: &str,
        target: &Text,
        patch: &Text,
        report: &Report,
    ) -> Result<String, Diagnostic> {
        Err(patch.locate(0).error(Code::BadPatch, "this is not a patch"))
    }

    /// Whether a mod takes part in this dialect's songs that are not its own.
    fn is_global(&self, files: &dyn Files) -> bool {
        false
    }

    /// The songs of a mod.
    fn songs(&self, files: &dyn Files, report: &Report) -> Vec<SongEntry> {
        Vec::new()
    }

    /// The levels of a mod.
    fn levels(&self, files: &dyn Files, report: &Report) -> Vec<Level> {
        Vec::new()
    }

    /// Reads a song from all the files that it sees.
    ///
    /// # Errors
    /// Says why it cannot be played.
    fn song(&self, choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
        Err(Location::file(choice.entry.folder.as_str()).error(Code::UnknownFormat, "this is not a song"))
    }

    /// The event that a script asks for by its name and its [`Event::parameters`], with its actions
    /// if it is a built-in one. `files` are all that the song sees. The usual events are Psych's.
    fn event(&self, time: Millis, name: &str, parameters: serde_json::Value, files: &dyn Files) -> Event {
        psych::event::make(time, name, parameters, files)
    }

    /// The health icon that a script names by its id.
    fn icon(&self, id: &str, files: &dyn Files, report: &Report) -> IconDef {
        IconDef::with_id(id, Default::default())
    }

    /// The note styles that answer a request, each filling in for those before it.
    fn note_styles(&self, request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
        Vec::new()
    }
}

impl fmt::Debug for dyn Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads a file of any kind and dialect, going by its content.
///
/// # Errors
/// Says why nothing can be made of the file. Lesser faults go to `report`.
pub fn read(text: &Text, report: &Report) -> Result<(&'static dyn Dialect, Content), Diagnostic> {
    if is_xml(text) {
        return read_xml(text, &NoFiles, report);
    }
    Document::parse(text, report)?.read(|root| {
        let known = DIALECTS.iter().find_map(|&dialect| Some((dialect, dialect.identify(root)?)));
        let (dialect, kind) = known.ok_or_else(|| {
            unknown(root, "a character, stage, chart, level, manifest, note style or atlas")
        })?;
        Ok((dialect, dialect.read(kind, root, &NoFiles)?))
    })
}

/// Reads the file at `path` in a mod, where the dialect `usual` keeps a `kind`. Its content has
/// the last word on its dialect.
///
/// # Errors
/// As for [`read`].
pub fn read_as(
    kind: Kind,
    usual: &'static dyn Dialect,
    path: &str,
    files: &dyn Files,
    report: &Report,
) -> Result<(&'static dyn Dialect, Content), Diagnostic> {
    let read = |root: &Object<'_>| {
        let claims = |dialect: &&dyn Dialect| dialect.identify(root) == Some(kind);
        let dialect = DIALECTS.iter().copied().find(claims).unwrap_or(usual);
        Ok((dialect, dialect.read(kind, root, files)?))
    };
    let text = files.text(path).ok_or_else(|| absent(path))??;
    if is_xml(&text) { read_xml(&text, files, report) } else { Document::parse(&text, report)?.read(read) }
}

/// A merge that was left undone starts with `<` too.
fn is_xml(text: &Text) -> bool {
    text.as_str().trim_start().strip_prefix('<').is_some_and(|rest| !rest.starts_with('<'))
}

fn read_xml(
    text: &Text,
    files: &dyn Files,
    report: &Report,
) -> Result<(&'static dyn Dialect, Content), Diagnostic> {
    let root = Tree::parse(text)?;
    let read = DIALECTS
        .iter()
        .find_map(|&dialect| Some(dialect.read_xml(&root, files, report)?.map(|content| (dialect, content))));
    read.unwrap_or_else(|| {
        Err(root
            .location()
            .error(Code::UnknownFormat, format!("<{}> is not a character, a stage or an atlas", root.name())))
    })
}

fn unknown(root: &Object<'_>, expected: &str) -> Diagnostic {
    root.node()
        .location()
        .error(Code::UnknownFormat, format!("the file's fields are not those of {expected}"))
}

/// Reads the JSON file at `path` with `reader`, if it exists.
fn read_json<T>(
    files: &dyn Files,
    path: &str,
    report: &Report,
    reader: impl FnOnce(&Object<'_>) -> Result<T, Diagnostic>,
) -> Option<Result<T, Diagnostic>> {
    let parse = |text: Text| Document::parse(&text, report)?.read(reader);
    Some(files.text(path)?.and_then(parse))
}

/// Has the reader of a dialect's events read one that a script has made.
fn read_made_event(
    event: &serde_json::Value,
    reader: impl FnOnce(&Object<'_>) -> Option<Event>,
) -> Option<Event> {
    let (text, report) = (Text::derived("", event.to_string()), Report::default());
    let event = Document::parse(&text, &report).ok()?.read(|root| Ok(reader(root))).ok()??;
    Some(Event { location: Location::default(), ..event })
}

/// The id that a field gives, with its place.
fn named(object: &Object<'_>, key: &'static str) -> Option<Named> {
    Some(Named::at(object.text(key)?, object.location(key)))
}

fn absent(path: &str) -> Diagnostic {
    Location::file(path).error(Code::Unreadable, "this file is needed, and no mod has it")
}

/// `name` without an ending, in any letter case.
fn strip_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(stem)
}
