//! What a chain starts with: literals, names, and anything in brackets.

use super::Parser;
use crate::string::Str;
use crate::syntax::ast::{Expr, ExprKind, Slot};
use crate::syntax::token::{Parsed, Position, Token, fault};

/// Words that cannot start an expression.
const RESERVED: &[&str] = &["else", "case", "catch", "class", "import"];

/// A name that starts a dotted path to a class, such as `flixel.FlxG`, if no variable hides it.
const PACKAGES: &[&str] = &["flixel", "funkin", "openfl", "haxe", "lime", "sys"];

impl Parser {
    pub(super) fn primary(&mut self) -> Parsed<Expr> {
        let at = self.position();
        if self.sees_arrow_function() {
            return self.arrow_function();
        }
        let kind = match self.advance() {
            Token::Int(number) => ExprKind::Int(number),
            Token::Float(number) => ExprKind::Float(number),
            Token::String(text) => ExprKind::String(text),
            Token::TemplateStart => self.template()?,
            Token::Symbol("(") => {
                let inner = self.expression()?;
                self.annotation()?;
                self.expect(")")?;
                return Ok(inner);
            }
            Token::Symbol("[") => self.array(at)?,
            Token::Symbol("{") => self.object()?,
            Token::Word(word) if !RESERVED.contains(&word.as_str()) => self.after_word(word)?,
            _ => {
                self.next -= 1;
                return self.expected("an expression");
            }
        };
        Ok(kind.at(at))
    }

    fn after_word(&mut self, word: Str) -> Parsed<ExprKind> {
        Ok(match word.as_str() {
            "null" => ExprKind::Null,
            "true" => ExprKind::Bool(true),
            "false" => ExprKind::Bool(false),
            "this" if self.names.fields.is_some() => ExprKind::This,
            "super" => self.after_super()?,
            "switch" => self.switch()?,
            "untyped" => self.expression()?.kind,
            "cast" if self.eat("(") => {
                let value = self.expression()?;
                if self.eat(",") || self.eat(":") {
                    self.skip_type()?;
                }
                self.expect(")")?;
                value.kind
            }
            "cast" => self.expression()?.kind,
            "new" => {
                let class = Box::new(self.class_name()?);
                self.skip_type_parameters()?;
                self.expect("(")?;
                ExprKind::New { class, arguments: self.arguments()? }
            }
            _ => {
                let name = self.qualify(word);
                self.names.resolve(name)
            }
        })
    }

    /// Takes the rest of `flixel.util.FlxColor` after its first word.
    fn qualify(&mut self, first: Str) -> Str {
        if !PACKAGES.contains(&first.as_str())
            || !matches!(self.names.resolve(first.clone()), ExprKind::Free(_))
        {
            return first;
        }
        let (mut path, mut ahead) = (first.to_string(), 0);
        while let (Token::Symbol("."), Token::Word(word)) = (self.peek_at(ahead), self.peek_at(ahead + 1)) {
            path = format!("{path}.{word}");
            ahead += 2;
            if word.starts_with(char::is_uppercase) {
                self.next += ahead;
                return path.into();
            }
            if path.len() > 200 {
                break;
            }
        }
        first
    }

    fn template(&mut self) -> Parsed<ExprKind> {
        let mut parts = Vec::new();
        while !matches!(self.peek(), Token::TemplateEnd) {
            parts.push(self.nested(Self::primary)?);
        }
        self.next += 1;
        Ok(ExprKind::Template(parts))
    }

    /// Whether the next token opens an object, and not a block.
    pub(super) fn sees_object(&self) -> bool {
        let names_field =
            matches!(self.peek_at(1), Token::Word(_) | Token::String(_)) && self.peek_at(2).is(":");
        self.sees("{") && (names_field || self.peek_at(1).is("}"))
    }

    fn object(&mut self) -> Parsed<ExprKind> {
        let fields = self.list("}", |parser| {
            let (Token::Word(name) | Token::String(name)) = parser.peek().clone() else {
                return parser.expected("a field's name");
            };
            parser.next += 1;
            parser.expect(":")?;
            Ok((name, parser.expression()?))
        })?;
        Ok(ExprKind::Object(fields))
    }

    fn array(&mut self, at: Position) -> Parsed<ExprKind> {
        if matches!(self.peek().text(), "for" | "while" | "do") {
            return self.comprehension(at);
        }
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.eat("]") {
            let item = self.expression()?;
            match item.kind {
                ExprKind::Pair(key, value) => entries.push((*key, *value)),
                _ => items.push(item),
            }
            // hscript does not ask for the commas, and mods do forget them.
            self.eat(",");
        }
        match items.first() {
            _ if entries.is_empty() => Ok(ExprKind::Array(items)),
            None => Ok(ExprKind::Map(entries)),
            Some(item) => fault(item.at, "every entry of a map needs the form `key => value`"),
        }
    }

    fn comprehension(&mut self, at: Position) -> Parsed<ExprKind> {
        let mark = self.names.enter_block();
        let slot = self.names.declare(Str::default());
        let mut body = self.boxed_expression()?;
        self.names.leave_block(mark);
        self.expect("]")?;
        let empty =
            if collect(&mut body, slot) { ExprKind::Map(Vec::new()) } else { ExprKind::Array(Vec::new()) };
        Ok(ExprKind::Comprehension { slot, empty: Box::new(empty.at(at)), body })
    }
}

/// Makes the values that a comprehension's loop ends in add themselves to `slot`. Returns whether
/// they are the entries of a map.
fn collect(expr: &mut Expr, slot: Slot) -> bool {
    match &mut expr.kind {
        ExprKind::For(each) => collect(&mut each.body, slot),
        ExprKind::While { body, .. } => collect(body, slot),
        ExprKind::Block(statements) => statements.last_mut().is_some_and(|last| collect(last, slot)),
        ExprKind::If { branches, otherwise } => {
            let bodies = branches.iter_mut().map(|(_, body)| body).chain(otherwise.as_deref_mut());
            bodies.fold(false, |is_map, body| is_map | collect(body, slot))
        }
        kind => {
            let (key, value) = match std::mem::replace(kind, ExprKind::Null) {
                ExprKind::Pair(key, value) => (Some(key), value),
                other => (None, Box::new(other.at(expr.at))),
            };
            let is_map = key.is_some();
            expr.kind = ExprKind::Collect { slot, key, value };
            is_map
        }
    }
}
