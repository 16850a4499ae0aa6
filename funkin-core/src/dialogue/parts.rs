//! What the readers of dialogue share.

use crate::diagnostic::{Code, Diagnostic, Location, Report};
use crate::dialect::Files;
use crate::json::{Document, Object};
use crate::model::{AssetRef, Dialogue, DialogueSound};
use crate::text::Text;

/// The most lines of a dialogue, and the most speakers or boxes.
pub(super) const MOST_LINES: usize = 5000;
pub(super) const MOST_FIGURES: usize = 200;

/// Reads a part of a dialogue that lies in a JSON file of its own, or reports why not.
pub(super) fn read_part<T>(
    path: &str,
    named_at: &Location,
    (files, report): (&dyn Files, &Report),
    reader: impl FnOnce(&Object<'_>) -> Result<T, Diagnostic>,
) -> Option<T> {
    let text = report.ok(find(path, named_at, files))?;
    report.ok(Document::parse(&text, report).and_then(|document| document.read(reader)))
}

/// The text of a dialogue's file, or of one that it names.
///
/// # Errors
/// No mod has the file, or it cannot be read.
pub fn find(path: &str, named_at: &Location, files: &dyn Files) -> Result<Text, Diagnostic> {
    files.text(path).ok_or_else(|| named_at.warning(Code::MissingDialogue, format!("no mod has {path}")))?
}

pub(super) fn sound(key: &str, volume: f32, location: Location) -> DialogueSound {
    DialogueSound { sound: AssetRef::new("sounds", key, location), volume }
}

/// The place of a key in a list of those that were read, with its value read if it is new.
pub(super) fn index_of<K: PartialEq, T>(
    known: &mut Vec<(K, Option<usize>)>,
    key: K,
    values: &mut Vec<T>,
    read: impl FnOnce() -> Option<T>,
) -> Option<usize> {
    if let Some((_, index)) = known.iter().find(|(other, _)| *other == key) {
        return *index;
    }
    if known.len() == MOST_FIGURES {
        return None;
    }
    let count = values.len();
    values.extend(read());
    known.push((key, (values.len() > count).then_some(count)));
    known.last()?.1
}

/// A dialogue of the file at hand that has nothing in it yet.
pub(super) fn empty(location: &Location) -> Dialogue {
    Dialogue {
        location: location.file.clone().map(Location::file).unwrap_or_default(),
        ..Dialogue::default()
    }
}
