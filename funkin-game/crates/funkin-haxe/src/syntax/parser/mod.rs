//! A recursive-descent parser that resolves names as it goes. Types are read and thrown away.

mod classes;
mod control;
mod declarations;
mod expressions;
mod literals;
mod names;
mod types;

use std::rc::Rc;

use self::names::Names;
use super::Dialect;
use super::ast::{self, Expr, ExprKind};
use super::token::{Parsed, Position, Token, fault};
use crate::string::Str;

/// How deep the parser may recurse, and how tall a tree may grow. Together they keep parsing,
/// evaluating and dropping a tree within the stack.
const MAX_NESTING: u32 = 100;
const MAX_HEIGHT: u32 = 300;

pub(super) fn parse(name: &str, tokens: Vec<(Token, Position)>, dialect: Dialect) -> Parsed<ast::File> {
    let mut parser = Parser {
        tokens,
        next: 0,
        has_called_super: false,
        dialect,
        nesting: 0,
        height: 0,
        names: Names::default(),
        package: Str::default(),
        imports: Vec::new(),
        classes: Vec::new(),
        enums: Vec::new(),
    };
    let at = parser.position();
    let mut statements = Vec::new();
    while !matches!(parser.peek(), Token::End) {
        parser.statement(&mut statements)?;
    }
    let top_level = parser.names.leave_function(Vec::new(), ExprKind::Block(statements).at(at));
    let Parser { names, imports, classes, enums, .. } = parser;
    Ok(ast::File { name: name.into(), dialect, names: names.into_free(), imports, classes, enums, top_level })
}

struct Parser {
    tokens: Vec<(Token, Position)>,
    next: usize,
    dialect: Dialect,
    nesting: u32,
    /// The height of the tallest tree made within the innermost [`Parser::nested`].
    height: u32,
    names: Names,
    package: Str,
    imports: Vec<Str>,
    classes: Vec<Rc<ast::Class>>,
    enums: Vec<ast::Enum>,
    /// Whether the class that is being read has had `super(...)`.
    has_called_super: bool,
}

impl Parser {
    fn peek_at(&self, ahead: usize) -> &Token {
        self.tokens.get(self.next + ahead).map_or(&Token::End, |(token, _)| token)
    }

    fn peek(&self) -> &Token {
        self.peek_at(0)
    }

    fn position(&self) -> Position {
        self.tokens.get(self.next).or(self.tokens.last()).map(|(_, at)| *at).unwrap_or_default()
    }

    fn advance(&mut self) -> Token {
        let token = self.peek().clone();
        self.next += 1;
        token
    }

    fn sees(&self, text: &str) -> bool {
        self.peek().is(text)
    }

    fn follows(&self, text: &str) -> bool {
        self.tokens.get(self.next.wrapping_sub(1)).is_some_and(|(token, _)| token.is(text))
    }

    fn eat(&mut self, text: &str) -> bool {
        let seen = self.sees(text);
        self.next += usize::from(seen);
        seen
    }

    fn expected<T>(&self, what: &str) -> Parsed<T> {
        fault(self.position(), format!("expected {what}, but found {}", self.peek()))
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn word(&mut self) -> Parsed<Str> {
        let Token::Word(word) = self.peek().clone() else { return self.expected("a name") };
        self.next += 1;
        Ok(word)
    }

    /// `a.b.C`, up to a `.*` if there is one.
    fn path(&mut self) -> Parsed<Str> {
        let mut path = self.word()?;
        while !self.peek_at(1).is("*") && self.eat(".") {
            let word = self.word()?;
            path.edit(|path| path.extend([".", &word]));
        }
        Ok(path)
    }

    /// Items with commas between them, and perhaps after the last, up to and including `closing`.
    fn list<T>(&mut self, closing: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(closing) {
            items.push(item(self)?);
            if !self.eat(",") && !self.sees(closing) {
                return self.expected(&format!("`,` or `{closing}`"));
            }
        }
        Ok(items)
    }

    /// Parses something one level further down the tree.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting >= MAX_NESTING {
            return fault(self.position(), "the code is nested too deeply");
        }
        self.nesting += 1;
        let siblings = std::mem::take(&mut self.height);
        let parsed = parse(self)?;
        self.nesting -= 1;
        self.grow()?;
        self.height = self.height.max(siblings);
        Ok(parsed)
    }

    /// Counts a node put on top of what has been parsed, as each `+` of `a + b + c` is.
    fn grow(&mut self) -> Parsed<()> {
        self.height += 1;
        if self.height > MAX_HEIGHT {
            return fault(self.position(), "this expression is too long; split it into several");
        }
        Ok(())
    }

    fn boxed_expression(&mut self) -> Parsed<Box<Expr>> {
        Ok(Box::new(self.expression()?))
    }
}
