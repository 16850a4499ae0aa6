//! Events, note types, achievements and options for scripts. Events and note types are Psych's here,
//! whichever dialect the song is in.

pub use super::psych::options::setting_key;
use super::{Files, psych};
use crate::diagnostic::Report;
use crate::json::{Document, Node};
use crate::model::{Event, NoteKind};
use crate::time::Millis;

/// The event with a name and two values, with its actions if it is a built-in one. `files` are all
/// that the song sees.
pub fn event(time: Millis, name: &str, values: [String; 2], files: &dyn Files) -> Event {
    psych::event::make(time, name, values.as_slice().into(), files)
}

/// The kind of note with a name.
pub fn note_kind(name: &str) -> NoteKind {
    let mut kind = NoteKind { name: name.to_owned(), ..NoteKind::default() };
    psych::note_type::apply_built_in(&mut kind);
    kind
}

/// Gives a kind of note another name, with the changes that this name and its file make.
pub fn set_note_type(kind: &mut NoteKind, name: &str, files: &dyn Files, report: &Report) {
    kind.name = name.to_owned();
    psych::note_type::apply_built_in(kind);
    psych::note_type::apply_file(kind, files, report);
}

/// The achievements that a mod declares, each with the score that unlocks it, or 0.
pub fn achievements(files: &dyn Files, report: &Report) -> Vec<(String, f64)> {
    let read = || {
        let text = report.ok(files.text("data/achievements.json")?)?;
        let document = report.ok(Document::parse(&text, report))?;
        let entry = |node: Node<'_>| {
            let top = node.object().field("maxScore").and_then(|top| top.peek::<f64>());
            Some((node.object().text("save")?.trim().to_owned(), top.unwrap_or(0.0)))
        };
        Some(document.root().items().into_iter().filter_map(entry).collect())
    };
    read().unwrap_or_default()
}

/// The name of `FlxG.save`.
pub const USUAL_SAVE: &str = "flixel";

/// The key of a mod's saved data that holds a field of a save.
pub fn save_key(save: &str, field: &str) -> String {
    format!("data/{save}/{field}")
}

/// The options that a mod declares, in the form of any engine.
pub fn options(files: &dyn Files, report: &Report) -> Vec<crate::model::ModOption> {
    super::DIALECTS.iter().flat_map(|dialect| dialect.options(files, report)).collect()
}
