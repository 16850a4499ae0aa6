//! A tolerant JSON reader on top of `serde_json`.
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

mod jsonc;
mod lexer;
mod node;
mod object;
mod repair;
mod syntax;
#[cfg(test)]
mod tests;
mod value;

use std::cell::{Cell, OnceCell};

pub use jsonc::to_jsonc;
use lexer::skip_blanks;
pub use node::Node;
pub use object::Object;
use repair::{Repaired, repair, value_start};
use serde::Deserialize;
use serde_json::value::RawValue;
pub use value::FromJson;
pub(crate) use value::Scale;

use crate::diagnostic::{Code, Diagnostic, Location, Report};
use crate::limits::{DEEPEST_NESTING, MOST_ENTRIES};
use crate::text::Text;

/// A JSON file whose syntax is sound.
#[derive(Debug)]
pub struct Document<'t> {
    text: &'t Text,
    json: Json<'t>,
    report: Report,
    /// How many more entries of lists may be kept.
    allowance: Cell<usize>,
    refusal: OnceCell<Diagnostic>,
}

#[derive(Debug)]
enum Json<'t> {
    /// The start of the text, up to the end of its first value.
    AsWritten(&'t str),
    Repaired(Repaired<'t>),
}

/// The length of `json` up to the end of its first value.
fn first_value(json: &str) -> serde_json::Result<usize> {
    let value = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(json))?.get();
    Ok(value.as_ptr().addr() - json.as_ptr().addr() + value.len())
}

impl<'t> Document<'t> {
    /// Checks the syntax. Faults in the values go to `report` as they are read.
    ///
    /// # Errors
    /// Points at the first spot where even a lenient reading fails.
    pub fn parse(text: &'t Text, report: &Report) -> Result<Self, Diagnostic> {
        let source = text.as_str();
        let mut document = Self {
            text,
            json: Json::AsWritten(source),
            report: report.clone(),
            allowance: Cell::new(MOST_ENTRIES),
            refusal: OnceCell::new(),
        };
        document.check_nesting()?;
        match first_value(source) {
            Ok(length) => {
                document.json = Json::AsWritten(&source[..length]);
                document.warn_of_rest(&source[length..]);
            }
            Err(strict) => document.repair(&strict)?,
        }
        Ok(document)
    }

    fn repair(&mut self, strict: &serde_json::Error) -> Result<(), Diagnostic> {
        let source = self.text.as_str();
        let (first, start) = value_start(source);
        let Some(repaired) = repair(source, start) else { return Err(self.syntax_error(strict)) };
        let (guesses, rest) = (repaired.guesses.clone(), repaired.rest);
        self.json = Json::Repaired(repaired);
        self.check_nesting()?;
        if let Err(error) = serde_json::from_str::<&RawValue>(self.json()) {
            let message = "this line ends inside a string; add the missing quote";
            return Err(match syntax::lost_quote(source, strict) {
                Some(offset) => self.text.locate(offset).error(Code::Syntax, message),
                None => self.syntax_error(&error),
            });
        }
        if first < start {
            self.warn(first, "the text before the first brace is ignored");
        }
        for (guess, offset) in guesses {
            self.warn(offset, guess.message());
        }
        self.warn_of_rest(rest);
        Ok(())
    }

    fn check_nesting(&self) -> Result<(), Diagnostic> {
        let Some(offset) = syntax::too_deep(self.json()) else { return Ok(()) };
        let message = format!("lists and objects are nested more than {DEEPEST_NESTING} deep here");
        Err(self.locate(offset).error(Code::TooLarge, message))
    }

    /// Fields after the end mean that a bracket too many closed the file early.
    fn warn_of_rest(&self, rest: &str) {
        let rest = skip_blanks(rest);
        if rest.split('\0').next().is_some_and(|text| text.contains('"')) {
            let message = "the outermost bracket is closed before this, so the rest of the file is ignored";
            self.warn(self.text.as_str().len() - rest.len(), message);
        }
    }

    fn warn(&self, offset: usize, message: &str) {
        self.report.add(self.text.locate(offset).warning(Code::Syntax, message));
    }

    /// The top value.
    pub fn root(&self) -> Node<'_> {
        Node::new(self, self.json().trim())
    }

    /// Gives the top object to `reader`.
    ///
    /// # Errors
    /// Says which limit the file went past, or else what `reader` says.
    pub fn read<T>(
        &self,
        reader: impl FnOnce(&Object<'_>) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let read = reader(&self.root().object());
        self.refusal.get().map_or(read, |refusal| Err(refusal.clone()))
    }

    /// Reads the whole document with serde, for deep files that only programs write.
    ///
    /// # Errors
    /// Points at the value that does not fit.
    pub fn deserialize<'de, T: Deserialize<'de>>(&'de self) -> Result<T, Diagnostic> {
        serde_json::from_str(self.json()).map_err(|error| {
            self.locate(syntax::offset_of(self.json(), &error)).error(Code::BadValue, syntax::cause(&error))
        })
    }

    fn json(&self) -> &str {
        match &self.json {
            Json::AsWritten(json) => json,
            Json::Repaired(repaired) => &repaired.json,
        }
    }

    fn original_offset(&self, offset: usize) -> usize {
        match &self.json {
            Json::AsWritten(_) => offset,
            Json::Repaired(repaired) => repaired.original_offset(offset),
        }
    }

    fn locate(&self, offset: usize) -> Location {
        self.text.locate(self.original_offset(offset))
    }

    fn syntax_error(&self, error: &serde_json::Error) -> Diagnostic {
        let offset = self.original_offset(syntax::offset_of(self.json(), error));
        self.text.locate(offset).error(Code::Syntax, syntax::advice(self.text.as_str(), offset, error))
    }
}
