//! Tokens and their places.

use std::fmt;

use crate::string::Str;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: u32,
    pub(crate) column: u32,
}

/// A syntax error, before it has its file's name.
pub(super) struct Fault {
    pub(super) at: Position,
    pub(super) message: String,
}

pub(super) type Parsed<T> = Result<T, Box<Fault>>;

pub(super) fn fault<T>(at: Position, message: impl Into<String>) -> Parsed<T> {
    Err(Box::new(Fault { at, message: message.into() }))
}

#[derive(Clone, Debug)]
pub(super) enum Token {
    /// A name or a keyword.
    Word(Str),
    Symbol(&'static str),
    Int(i64),
    Float(f64),
    String(Str),
    /// These two enclose an interpolated string's parts: strings, names and bracketed expressions.
    TemplateStart,
    TemplateEnd,
    /// `#if` and its kin, without the `#`.
    Directive(Str),
    End,
}

impl Token {
    /// Whether this is the word or symbol `text`.
    pub(super) fn is(&self, text: &str) -> bool {
        self.text() == text
    }

    /// The word or symbol; empty for any other token.
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Word(word) => word,
            Self::Symbol(symbol) => symbol,
            _ => "",
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(_) | Self::Symbol(_) => write!(f, "`{}`", self.text()),
            Self::Int(_) | Self::Float(_) => f.write_str("a number"),
            Self::String(_) | Self::TemplateStart => f.write_str("a string"),
            Self::TemplateEnd => f.write_str("the end of the string"),
            Self::Directive(name) => write!(f, "`#{name}`"),
            Self::End => f.write_str("the end of the file"),
        }
    }
}
