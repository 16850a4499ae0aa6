//! What the new files of each engine hold.

pub(crate) mod psych;
pub(crate) mod vslice;

use funkin_assets::{File, ListedSong};
use funkin_core::dialect::Dialect;
use funkin_core::dialect::form::{Field, List};
use funkin_core::dialogue::Format;
use funkin_core::time::Millis;
use serde_json::Value;

use crate::document::Document;

/// A file with its path from its mod's root.
type NewFile = (String, File);
/// A path from a mod's root, and the text that belongs there.
pub(crate) type NewText = (String, String);

pub(crate) struct Templates {
    /// From an id, a title and songs: a level's file, and the key of its title's picture.
    pub(crate) level: fn(&str, &str, &[&str]) -> (NewFile, String),
    pub(crate) level_form: LevelForm,
    /// What a level calls the song, and its files but for the sounds.
    pub(crate) song: fn(&BlankSong) -> (String, Vec<NewFile>),
    /// A dialogue of one line, and the script that starts it.
    pub(crate) dialogue: fn(&ListedSong) -> (Format, String, NewText),
}

/// A song with no notes.
pub(crate) struct BlankSong<'a> {
    pub(crate) id: &'a str,
    pub(crate) name: &'a str,
    pub(crate) bpm: f64,
    /// The instrumental's, in milliseconds.
    pub(crate) offset: Value,
    pub(crate) length: Millis,
    pub(crate) has_voices: bool,
}

/// The fields of one engine's levels.
#[derive(Debug)]
pub struct LevelForm {
    /// The level's own.
    pub fields: &'static [Field],
    /// Those of each item of its `songs`.
    pub song: &'static [Field],
    /// Its menu characters, if it describes them itself.
    pub figures: Option<List>,
}

pub(crate) fn of(dialect: &dyn Dialect) -> Option<&'static Templates> {
    match dialect.name() {
        "psych" => Some(&psych::TEMPLATES),
        "vslice" => Some(&vslice::TEMPLATES),
        _ => None,
    }
}

fn filled(path: String, template: &str, fields: &[(&str, Value)]) -> NewFile {
    let mut document = Document::new(template.to_owned());
    for (key, value) in fields {
        document.set(key, value);
    }
    let file = File::in_memory(path.as_str(), document.text().to_owned());
    (path, file)
}

/// Where a song's opening dialogue may lie.
pub(crate) fn dialogue_places(song: &ListedSong) -> [(Format, String); 4] {
    let (id, folder) = (&song.entry.id, &song.entry.folder);
    [
        (Format::Xml, format!("songs/{id}/dialogue.xml")),
        (Format::Conversation, format!("data/dialogue/conversations/{id}.json")),
        (Format::Bubble, format!("{folder}/dialogue.json")),
        (Format::Week6, format!("{folder}/{id}Dialogue.txt")),
    ]
}
