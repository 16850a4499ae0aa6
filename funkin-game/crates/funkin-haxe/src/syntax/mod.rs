//! From text to a tree whose names are resolved.

pub(crate) mod ast;
mod conditional;
mod dialect;
mod lexer;
mod parser;
mod token;

use std::rc::Rc;

pub use self::dialect::Dialect;
pub(crate) use self::token::Position;

/// Why a text is not Haxe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}:{column}: {message}")]
pub struct SyntaxError {
    /// The name that the file was parsed under.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
    /// The column, in characters from 1.
    pub column: u32,
    /// What was expected, and what was found.
    pub message: String,
}

/// What a file says of one of its classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassOutline<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its package, which may be empty.
    pub package: &'a str,
    /// What follows `extends`.
    pub extends: Option<&'a str>,
    /// The string that its constructor passes first to `super`, if that is written out. Hosts
    /// often take it for the id of what the class describes.
    pub super_argument: Option<&'a str>,
}

fn super_argument(body: &ast::Expr) -> Option<&str> {
    match &body.kind {
        ast::ExprKind::Block(statements) => statements.iter().find_map(super_argument),
        ast::ExprKind::SuperCall(arguments) => match &arguments.first()?.kind {
            ast::ExprKind::String(text) => Some(text),
            _ => None,
        },
        _ => None,
    }
}

/// A parsed file. It holds no state, so it can be run any number of times, by any scripts.
#[derive(Clone)]
pub struct Program(pub(crate) Rc<ast::File>);

impl Program {
    /// Parses `source`. `file` is only a name for messages.
    pub fn parse(file: &str, source: &str, dialect: Dialect) -> Result<Self, SyntaxError> {
        lexer::tokenize(source, dialect)
            .and_then(|tokens| conditional::select(tokens, dialect.defines))
            .and_then(|tokens| parser::parse(file, tokens, dialect))
            .map(|file| Self(Rc::new(file)))
            .map_err(|fault| SyntaxError {
                file: file.to_owned(),
                line: fault.at.line,
                column: fault.at.column,
                message: fault.message,
            })
    }

    /// The name that the file was parsed under.
    pub fn file(&self) -> &str {
        &self.0.name
    }

    /// The paths that the file imports, such as `flixel.FlxSprite`.
    pub fn imports(&self) -> impl Iterator<Item = &str> {
        self.0.imports.iter().map(|path| path.as_str())
    }

    /// The classes that the file declares, as far as they can be known without running it.
    pub fn classes(&self) -> impl Iterator<Item = ClassOutline<'_>> {
        self.0.classes.iter().map(|class| ClassOutline {
            name: &class.name,
            package: &class.package,
            extends: class.base.map(|name| self.0.names[name].as_str()),
            super_argument: class
                .constructor
                .as_ref()
                .and_then(|constructor| super_argument(&constructor.body)),
        })
    }
}
