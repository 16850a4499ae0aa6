//! Classes and enums. They are kept apart from the statements, and exist before any of those runs.

use std::rc::Rc;

use super::Parser;
use super::names::DeclaredField;
use crate::string::NameMap;
use crate::syntax::ast::{Class, Enum, ExprKind, Field, Scope};
use crate::syntax::token::{Parsed, Token, fault};

impl Parser {
    pub(super) fn class(&mut self) -> Parsed<ExprKind> {
        let at = self.position();
        if !self.names.is_top_level() {
            return fault(at, "a class can be declared only at the top level of a file");
        }
        let mut class = Class {
            at,
            name: self.word()?,
            package: self.package.clone(),
            base: None,
            fields: Vec::new(),
            static_fields: Vec::new(),
            methods: Vec::new(),
            static_methods: Vec::new(),
            constructor: None,
            calls_super: false,
        };
        self.skip_type_parameters()?;
        while self.eat("extends") || self.eat("implements") {
            let extends = self.follows("extends");
            let path = self.path()?;
            self.skip_type_parameters()?;
            if extends {
                class.base = Some(self.names.free(path));
            }
        }
        self.expect("{")?;

        // A method may use a field that is declared below it, so the body is read twice.
        let (start, imports) = (self.next, self.imports.len());
        self.names.fields = Some(NameMap::default());
        self.members(&mut class)?;
        self.names.fields = Some(declared_fields(&mut class));
        self.next = start;
        self.imports.truncate(imports);
        self.members(&mut class)?;
        self.names.fields = None;
        class.calls_super = std::mem::take(&mut self.has_called_super);
        self.classes.push(Rc::new(class));
        Ok(ExprKind::Null)
    }

    fn members(&mut self, class: &mut Class) -> Parsed<()> {
        while !self.eat("}") {
            // hscript-improved drops the token before a member, so mods have a stray `{` there, never closed.
            if self.eat(";") || self.eat("{") {
                continue;
            }
            let is_static = self.modifiers()? == Scope::Static;
            if self.eat("function") {
                let name = self.word()?;
                let function = self.function(Some(name.clone()))?;
                match name.as_str() {
                    "new" => class.constructor = Some(function),
                    _ if is_static => class.static_methods.push((name, function)),
                    _ => class.methods.push((name, function)),
                }
            } else if self.eat("var") || self.eat("final") {
                let fields = if is_static { &mut class.static_fields } else { &mut class.fields };
                fields.push(self.field()?);
                while self.eat(",") {
                    fields.push(self.field()?);
                }
            } else {
                return self.expected("`var`, `function` or `}`");
            }
            self.end_statement()?;
        }
        Ok(())
    }

    fn field(&mut self) -> Parsed<Field> {
        let head = self.variable_head()?;
        let mut initializer = None;
        if self.eat_equals() {
            self.names.enter_function(None);
            let value = self.initial_value(&head)?;
            initializer = Some(self.names.leave_function(Vec::new(), value));
        }
        Ok(Field { name: head.name, accessors: head.accessors, initializer })
    }

    pub(super) fn enumeration(&mut self) -> Parsed<ExprKind> {
        let name = self.word()?;
        self.skip_type_parameters()?;
        self.expect("{")?;
        let mut constructors = Vec::new();
        while !self.eat("}") {
            self.skip_metadata()?;
            let constructor = self.word()?;
            let takes_arguments = self.sees("(");
            if takes_arguments {
                self.skip_brackets()?;
            }
            constructors.push((constructor, takes_arguments));
            while self.eat(";") || self.eat(",") {}
        }
        self.enums.push(Enum { name, constructors });
        Ok(ExprKind::Null)
    }

    /// `typedef A = b.C` is another name for a class; a structure's declares nothing.
    pub(super) fn typedef(&mut self) -> Parsed<ExprKind> {
        let alias = self.word()?;
        self.skip_type_parameters()?;
        self.expect("=")?;
        let start = self.next;
        let path = if matches!(self.peek(), Token::Word(_)) { Some(self.path()?) } else { None };
        self.next = start;
        self.skip_type()?;
        Ok(path.map_or(ExprKind::Null, |path| ExprKind::Import { path, alias }))
    }

    pub(super) fn interface(&mut self) -> Parsed<ExprKind> {
        self.skip_type()?;
        while self.eat("extends") {
            self.skip_type()?;
        }
        if !self.sees("{") {
            return self.expected("`{`");
        }
        self.skip_brackets()?;
        Ok(ExprKind::Null)
    }
}

/// Takes the members out of a class that has been read once, and says where its fields are.
fn declared_fields(class: &mut Class) -> NameMap<DeclaredField> {
    class.methods.clear();
    class.static_methods.clear();
    let statics = class.static_fields.drain(..).map(|field| (None, field));
    let fields = class.fields.drain(..).enumerate().map(|(index, field)| (Some(index), field));
    let declare = |(index, field): (_, Field)| {
        let is_property = field.accessors.getter.is_some() || field.accessors.setter.is_some();
        (field.name, DeclaredField { index, is_property })
    };
    statics.chain(fields).map(declare).collect()
}
