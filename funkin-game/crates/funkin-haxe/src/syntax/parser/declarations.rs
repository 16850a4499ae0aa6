//! Variables, functions and imports.

use std::rc::Rc;

use super::Parser;
use crate::string::Str;
use crate::syntax::ast::{Accessors, Expr, ExprKind, Function, Parameter, Scope};
use crate::syntax::token::{Parsed, Token};

const MODIFIERS: &[&str] =
    &["public", "private", "static", "override", "inline", "dynamic", "extern", "macro"];

/// The part of `var name(get, set):Type` that follows `var`.
pub(super) struct VariableHead {
    pub(super) name: Str,
    pub(super) accessors: Accessors,
    is_map: bool,
}

impl Parser {
    /// Parses a declaration, if one is next, and returns whether one was.
    pub(super) fn declaration(&mut self, statements: &mut Vec<Expr>) -> Parsed<bool> {
        let at = self.position();
        let scope = self.modifiers()?;
        let named = matches!(self.peek_at(1), Token::Word(_));
        let parse: fn(&mut Self) -> Parsed<ExprKind> = match self.peek().text() {
            "var" | "final" => {
                self.next += 1;
                loop {
                    let at = self.position();
                    statements.push(self.variable(scope)?.at(at));
                    if !self.eat(",") {
                        return Ok(true);
                    }
                }
            }
            "function" if named => {
                self.next += 1;
                statements.push(self.nested(|parser| parser.named_function(scope))?.at(at));
                return Ok(true);
            }
            "import" => Self::import,
            "using" if named => Self::using,
            "package" if named || self.peek_at(1).is(";") => Self::package,
            "class" => Self::class,
            "enum" if named => Self::enumeration,
            "typedef" if named => Self::typedef,
            "interface" if named => Self::interface,
            _ => return Ok(false),
        };
        self.next += 1;
        match self.nested(parse)? {
            ExprKind::Null => {}
            kind => statements.push(kind.at(at)),
        }
        Ok(true)
    }

    /// Skips modifiers and metadata, and returns the scope that they name.
    pub(super) fn modifiers(&mut self) -> Parsed<Scope> {
        let mut scope = Scope::Script;
        loop {
            self.skip_metadata()?;
            let next = self.peek_at(1);
            let is_modifier = match self.peek().text() {
                "final" => {
                    matches!(next.text(), "class" | "function" | "var") || MODIFIERS.contains(&next.text())
                }
                word => MODIFIERS.contains(&word) && (matches!(next, Token::Word(_)) || next.is("@")),
            };
            if !is_modifier {
                return Ok(scope);
            }
            match self.advance().text() {
                "static" => scope = Scope::Static,
                "public" if scope == Scope::Script => scope = Scope::Public,
                _ => {}
            }
        }
    }

    pub(super) fn variable_head(&mut self) -> Parsed<VariableHead> {
        let name = self.word()?;
        let mut accessors = Accessors::default();
        if self.eat("(") {
            accessors.getter = (self.word()?.as_str() == "get").then(|| format!("get_{name}").into());
            self.expect(",")?;
            accessors.setter = (self.word()?.as_str() == "set").then(|| format!("set_{name}").into());
            self.expect(")")?;
        }
        let is_map = self.annotation()?;
        // hscript parses `var list:Array<Int> [];`, in which the author forgot the `=`.
        if self.follows(">") && (self.sees("(") || self.sees("[")) {
            self.skip_brackets()?;
        }
        Ok(VariableHead { name, accessors, is_map })
    }

    /// The value after a variable's `=`.
    pub(super) fn initial_value(&mut self, head: &VariableHead) -> Parsed<Expr> {
        let mut value = self.expression()?;
        if head.is_map && matches!(&value.kind, ExprKind::Array(items) if items.is_empty()) {
            value.kind = ExprKind::Map(Vec::new());
        }
        Ok(value)
    }

    fn variable(&mut self, scope: Scope) -> Parsed<ExprKind> {
        let at = self.position();
        let head = self.variable_head()?;
        let value =
            Box::new(if self.eat_equals() { self.initial_value(&head)? } else { ExprKind::Null.at(at) });
        if !self.names.is_top_level() || self.dialect.local_top_level {
            return Ok(ExprKind::Declare { slot: self.names.declare(head.name), value, recursive: false });
        }
        if head.accessors.getter.is_some() || head.accessors.setter.is_some() {
            self.names.declare_property(head.name.clone(), head.accessors);
        }
        Ok(ExprKind::Define { name: self.names.free(head.name), scope, value })
    }

    /// A `var` that is the whole body of a branch. It stays in sight after the branch, as in hscript.
    pub(super) fn variable_expression(&mut self) -> Parsed<ExprKind> {
        self.variable(Scope::Script)
    }

    fn named_function(&mut self, scope: Scope) -> Parsed<ExprKind> {
        let at = self.position();
        let name = self.word()?;
        let slot = (!self.names.is_top_level()).then(|| self.names.declare(name.clone()));
        let value = Box::new(ExprKind::Function(self.function(Some(name.clone()))?).at(at));
        Ok(match slot {
            Some(slot) if self.dialect.parameters_leak && self.names.is_in_method_itself() => {
                let local = ExprKind::Declare { slot, value, recursive: true };
                let value = Box::new(local.at(at));
                let shared = ExprKind::Define { name: self.names.free(name), scope: Scope::Script, value };
                ExprKind::Block([shared.at(at), ExprKind::Local(slot).at(at)].into())
            }
            Some(slot) => ExprKind::Declare { slot, value, recursive: true },
            None => ExprKind::Define { name: self.names.free(name), scope, value },
        })
    }

    pub(super) fn function_expression(&mut self) -> Parsed<ExprKind> {
        if matches!(self.peek(), Token::Word(_)) {
            return self.named_function(Scope::Script);
        }
        Ok(ExprKind::Function(self.function(None)?))
    }

    /// A function from after its name.
    pub(super) fn function(&mut self, name: Option<Str>) -> Parsed<Rc<Function>> {
        self.skip_type_parameters()?;
        self.expect("(")?;
        self.names.enter_function(name);
        let parameters = self.parameters()?;
        self.annotation()?;
        let body = self.body()?;
        Ok(Rc::new(self.names.leave_function(parameters, body)))
    }

    fn parameters(&mut self) -> Parsed<Vec<Parameter>> {
        self.list(")", |parser| {
            parser.skip_metadata()?;
            let marked = parser.eat("?");
            let name = parser.word()?;
            parser.annotation()?;
            parser.names.declare(name.clone());
            let mark = parser.names.enter_block();
            let default = if parser.eat_equals() { Some(parser.expression()?) } else { None };
            parser.names.leave_block(mark);
            Ok(Parameter { name, optional: marked || default.is_some(), default })
        })
    }

    pub(super) fn sees_arrow_function(&self) -> bool {
        match self.peek() {
            Token::Word(_) => self.peek_at(1).is("->"),
            Token::Symbol("(") => {
                let could_be_parameters = matches!(self.peek_at(1).text(), ")" | "?")
                    || matches!(self.peek_at(2).text(), ")" | "," | ":" | "=");
                could_be_parameters
                    && self.closing_bracket().is_some_and(|end| self.peek_at(end + 1).is("->"))
            }
            _ => false,
        }
    }

    pub(super) fn arrow_function(&mut self) -> Parsed<Expr> {
        let at = self.position();
        self.names.enter_function(None);
        let parameters = if self.eat("(") {
            self.parameters()?
        } else {
            let name = self.word()?;
            self.names.declare(name.clone());
            vec![Parameter { name, optional: false, default: None }]
        };
        self.expect("->")?;
        let body = self.body()?;
        Ok(ExprKind::Function(Rc::new(self.names.leave_function(parameters, body))).at(at))
    }

    fn import(&mut self) -> Parsed<ExprKind> {
        let path = self.path()?;
        if self.eat(".") {
            // Every class of the host can be used with no import, so a wildcard has nothing to add.
            self.expect("*")?;
            return Ok(ExprKind::Null);
        }
        let last = path.rsplit('.').next().unwrap_or_default().into();
        let alias = if self.eat("as") || self.eat("in") { self.word()? } else { last };
        self.imports.push(path.clone());
        Ok(ExprKind::Import { path, alias })
    }

    fn using(&mut self) -> Parsed<ExprKind> {
        let path = self.path()?;
        Ok(ExprKind::Using(self.names.free(path)))
    }

    fn package(&mut self) -> Parsed<ExprKind> {
        if !self.sees(";") {
            self.package = self.path()?;
        }
        Ok(ExprKind::Null)
    }
}
