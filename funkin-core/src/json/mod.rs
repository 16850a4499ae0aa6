//! The one tolerant way into `serde_json`.
//!
//! A [`Document`] accepts comments, stray and missing commas, single quotes, bare keys and
//! anything after the first value. Its [`Node`]s are read lazily and know their line and column,
//! so a huge chart streams and every message points at its spot.
//!
//! ```
//! use funkin_core::{diagnostic::Report, json::Document, text::Text};
//!
//! let report = Report::default();
//! let text = Text::new("dad.json", r#"{"scale": "1.5", /* hm */ "scael": 2,}"#);
//! let document = Document::parse(&text, &report)?;
//! let root = document.root().object();
//! assert_eq!(root.get::<f32>("scale"), Some(1.5));
//! root.finish(&[]);
//! assert_eq!(report.diagnostics()[0].location.column, Some(27));
//! # Ok::<(), funkin_core::diagnostic::Diagnostic>(())
//! ```

mod node;
mod object;
mod repair;
#[cfg(test)]
mod tests;
mod value;

pub use node::Node;
pub use object::Object;
use repair::{Repaired, repair};
use serde::Deserialize;
use serde::de::IgnoredAny;
pub use value::FromJson;
pub(crate) use value::Scale;

use crate::diagnostic::{Code, Diagnostic, Location, Report};
use crate::text::Text;

/// A JSON file whose syntax is sound.
#[derive(Debug)]
pub struct Document<'t> {
    text: &'t Text,
    repaired: Option<Repaired>,
    report: Report,
}

impl<'t> Document<'t> {
    /// Checks the syntax. Faults in the values go to `report` as they are read.
    ///
    /// # Errors
    /// Points at the first spot where even a lenient reading fails.
    pub fn parse(text: &'t Text, report: &Report) -> Result<Self, Diagnostic> {
        let mut document = Self { text, repaired: None, report: report.clone() };
        let Err(strict) = serde_json::from_str::<IgnoredAny>(text.as_str()) else {
            return Ok(document);
        };
        let strict_offset = offset_of(text.as_str(), &strict);
        document.repaired = Some(repair(text.as_str()));
        let Err(error) = serde_json::from_str::<IgnoredAny>(document.json()) else {
            return Ok(document);
        };
        // A raw line break in a string is allowed, but in a broken file it betrays a lost quote,
        // which throws off all that follows.
        if strict.to_string().starts_with("control character")
            && text.as_str()[strict_offset..].starts_with(['\r', '\n'])
        {
            let message = "this line ends inside a string; add the missing quote";
            return Err(text.locate(strict_offset).error(Code::Syntax, message));
        }
        Err(document.syntax_error(&error))
    }

    /// The top value.
    pub fn root(&self) -> Node<'_> {
        Node::new(self, self.json().trim())
    }

    /// Reads the whole document with serde, for deep files that only programs write.
    ///
    /// # Errors
    /// Points at the value that does not fit.
    pub fn deserialize<'de, T: Deserialize<'de>>(&'de self) -> Result<T, Diagnostic> {
        serde_json::from_str(self.json())
            .map_err(|error| self.locate(offset_of(self.json(), &error)).error(Code::BadValue, cause(&error)))
    }

    fn json(&self) -> &str {
        self.repaired.as_ref().map_or(self.text.as_str(), |repaired| &repaired.json)
    }

    fn original_offset(&self, offset: usize) -> usize {
        self.repaired.as_ref().map_or(offset, |repaired| repaired.original_offset(offset))
    }

    fn locate(&self, offset: usize) -> Location {
        self.text.locate(self.original_offset(offset))
    }

    fn syntax_error(&self, error: &serde_json::Error) -> Diagnostic {
        let source = self.text.as_str();
        let offset = source.floor_char_boundary(self.original_offset(offset_of(self.json(), error)));
        let line_start = source[..offset].rfind('\n').map_or(0, |index| index + 1);
        let message = if self.json().is_empty() {
            "the file is empty".to_owned()
        } else if error.is_eof() {
            "the file ends too early; a closing bracket or quote is missing".to_owned()
        } else if ["<<<<<<<", "=======", ">>>>>>>"]
            .iter()
            .any(|marker| source[line_start..].starts_with(marker))
        {
            "this is a Git conflict marker; keep one side of the conflict and delete the markers".to_owned()
        } else if source[offset..].starts_with('\0') {
            "the text breaks off in NUL bytes; restore the file from a copy".to_owned()
        } else {
            format!("{}; check the quotes, colons and brackets here", cause(error))
        };
        self.text.locate(offset).error(Code::Syntax, message)
    }
}

/// The byte at which `serde_json` gave up.
fn offset_of(json: &str, error: &serde_json::Error) -> usize {
    let line_start: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    json.floor_char_boundary((line_start + error.column()).saturating_sub(1))
}

/// `serde_json`'s message without its position, which counts in the repaired text.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
}
