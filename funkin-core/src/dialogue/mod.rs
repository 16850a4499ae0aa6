//! Reads the dialogue of each engine into one [model](Dialogue). A song of any dialect may show any of them.
//!
//! ```
//! use funkin_core::dialogue::Format;
//!
//! assert_eq!(Format::of("data/dialogue/conversations/senpai.json"), Some(Format::Conversation));
//! ```

mod bubble;
mod conversation;
mod parts;
#[cfg(test)]
mod tests;
mod week6;
mod xml;
mod xml_sprite;

use self::parts::MOST_LINES;
pub use self::parts::find;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::dialect::Files;
use crate::json::Document;
use crate::model::Dialogue;
use crate::text::Text;

/// The kinds of file that hold a dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Psych's JSON, shown in a speech bubble.
    Bubble,
    /// The lines of `:dad:text` that Psych shows in Week 6's boxes.
    Week6,
    /// One of V-Slice's conversations.
    Conversation,
    /// Codename's XML.
    Xml,
}

impl Format {
    /// The format of the file at a path, if the path is one that an engine takes for a dialogue's.
    /// Psych's scripts may also name any other JSON file beside a chart.
    pub fn of(path: &str) -> Option<Self> {
        let path = path.to_lowercase();
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
        match name.rsplit_once('.')? {
            (_, "json") if folder.ends_with("dialogue/conversations") => Some(Self::Conversation),
            _ if !name.contains("dialogue") || folder.split('/').any(|part| part == "images") => None,
            (_, "json") if !folder.contains("data/dialogue/") => Some(Self::Bubble),
            (stem, "txt") if stem.ends_with("dialogue") => Some(Self::Week6),
            (_, "xml") if folder.split('/').any(|part| part == "songs") => Some(Self::Xml),
            _ => None,
        }
    }

    /// Reads a dialogue, with the boxes and speakers that it names from `files`.
    ///
    /// # Errors
    /// Says why nothing can be made of the file. Lesser faults go to `report`.
    pub fn read(self, text: &Text, files: &dyn Files, report: &Report) -> Result<Dialogue, Diagnostic> {
        let document = || Document::parse(text, report);
        let dialogue = match self {
            Self::Bubble => document()?.read(|root| bubble::read(root, files))?,
            Self::Week6 => week6::read(text),
            Self::Conversation => document()?.read(|root| conversation::read(root, files))?,
            Self::Xml => xml::read(text, files, report)?,
        };
        match dialogue.lines.len() {
            0 => Err(dialogue.location.error(Code::MissingField, "this dialogue has no lines")),
            1..=MOST_LINES => Ok(dialogue),
            _ => Err(dialogue
                .location
                .error(Code::TooLarge, format!("a dialogue may have {MOST_LINES} lines"))),
        }
    }
}
