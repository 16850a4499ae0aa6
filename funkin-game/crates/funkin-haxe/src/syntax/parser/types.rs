//! Skips types and metadata, which hscript reads and ignores.

use super::Parser;
use crate::syntax::token::{Parsed, Token, fault};

impl Parser {
    /// Skips `: Type`, if it is there. Returns whether the type is a map, since `[]` then makes one.
    pub(super) fn annotation(&mut self) -> Parsed<bool> {
        if self.eat(":") { self.skip_type() } else { Ok(false) }
    }

    pub(super) fn skip_type(&mut self) -> Parsed<bool> {
        let mut is_map = false;
        loop {
            self.eat("?");
            if self.sees("{") || self.sees("(") {
                self.skip_brackets()?;
            } else if matches!(self.peek(), Token::Word(_)) {
                let path = self.path()?;
                let name = path.rsplit('.').next();
                is_map = matches!(name, Some("Map" | "StringMap" | "IntMap" | "ObjectMap" | "EnumValueMap"));
                self.skip_type_parameters()?;
            } else {
                return self.expected("a type");
            }
            if !self.eat("->") && !self.eat("&") {
                return Ok(is_map);
            }
        }
    }

    /// Skips `<A, B<C>>`, if it is there.
    pub(super) fn skip_type_parameters(&mut self) -> Parsed<()> {
        let mut open = usize::from(self.eat("<"));
        while open > 0 {
            match self.peek().text() {
                // `>>` closes two, and `>=` closes one before an initial value.
                symbol if symbol.starts_with('>') => {
                    open = open.saturating_sub(symbol.matches('>').count());
                    self.next += 1;
                }
                "{" | "(" => self.skip_brackets()?,
                ";" | ")" | "}" | "=" | "" => return self.expected("`>`"),
                _ => open += usize::from(self.advance().is("<")),
            }
        }
        Ok(())
    }

    /// Takes the `=` after a type, which may have been read with it, as in `Array<Int>= []`.
    pub(super) fn eat_equals(&mut self) -> bool {
        self.eat("=") || [">=", ">>=", ">>>="].iter().any(|symbol| self.follows(symbol))
    }

    /// How far ahead the bracket is that closes the next token.
    pub(super) fn closing_bracket(&self) -> Option<usize> {
        let mut open = 0_usize;
        for (ahead, (token, _)) in self.tokens.iter().skip(self.next).enumerate() {
            match token {
                Token::Symbol("(" | "[" | "{") => open += 1,
                Token::Symbol(")" | "]" | "}") if open <= 1 => return Some(ahead),
                Token::Symbol(")" | "]" | "}") => open -= 1,
                _ => {}
            }
        }
        None
    }

    pub(super) fn skip_brackets(&mut self) -> Parsed<()> {
        let Some(ahead) = self.closing_bracket() else {
            return fault(self.position(), format!("this {} is never closed", self.peek()));
        };
        self.next += ahead + 1;
        Ok(())
    }

    /// Skips any number of `@:name(arguments)`.
    pub(super) fn skip_metadata(&mut self) -> Parsed<()> {
        while self.eat("@") {
            self.eat(":");
            let start = self.position();
            let name = self.path()?;
            // After a space, the bracket starts the expression that the metadata is about.
            let here = self.position();
            let touches =
                here.line == start.line && here.column.abs_diff(start.column) as usize == name.len();
            if touches && self.sees("(") {
                self.skip_brackets()?;
            }
        }
        Ok(())
    }
}
