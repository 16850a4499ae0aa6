//! What goes wrong, and where.

use std::fmt;
use std::rc::Rc;

use super::Value;
use crate::syntax::SyntaxError;

/// The result of anything that runs a script.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A place in a script's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The name that the file was parsed under.
    pub file: Rc<str>,
    /// The line, from 1.
    pub line: u32,
    /// The column, in characters from 1.
    pub column: u32,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The text is not Haxe.
    Syntax,
    /// The script did something impossible, such as using a field of null.
    Runtime,
    /// The script used a name or class that neither it nor the host has.
    UnknownName,
    /// The script threw a value.
    Thrown,
    /// The script passed one of the [`Limits`](super::Limits). `catch` cannot catch this.
    Limit,
}

/// Why a script stopped.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    thrown: Option<Value>,
    location: Option<Location>,
}

impl Error {
    /// An error with no location yet; it gets that of the expression which it ends.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), thrown: None, location: None }))
    }

    /// An error that a script may catch.
    pub fn runtime(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Runtime, message)
    }

    /// An error that no script can catch.
    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// What `throw value` raises.
    pub fn thrown(value: Value) -> Self {
        let mut error = Self::new(ErrorKind::Thrown, value.to_string());
        error.0.thrown = Some(value);
        error
    }

    /// The kind of error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What happened, without the location.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where it happened.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// Gives the error a location, unless it has one.
    pub fn at(mut self, location: Location) -> Self {
        self.0.location.get_or_insert(location);
        self
    }

    /// What `catch` binds: the thrown value, or else the message.
    pub fn into_value(self) -> Value {
        let Details { thrown, message, .. } = *self.0;
        thrown.unwrap_or_else(|| message.into())
    }
}

impl From<SyntaxError> for Error {
    fn from(SyntaxError { file, line, column, message }: SyntaxError) -> Self {
        Self::new(ErrorKind::Syntax, message).at(Location { file: file.into(), line, column })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Location { file, line, column }) = self.location() {
            write!(f, "{file}:{line}:{column}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
