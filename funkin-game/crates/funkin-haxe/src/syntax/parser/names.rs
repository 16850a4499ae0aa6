//! Decides, while parsing, what each name refers to.

use indexmap::IndexSet;

use crate::string::{NameMap, Str};
use crate::syntax::ast::{Accessors, Capture, Expr, ExprKind, Function, NameId, Parameter, Slot};

#[derive(Default)]
struct FunctionScope {
    name: Option<Str>,
    /// The variables in sight, innermost last. A variable's slot is its index.
    locals: Vec<Str>,
    /// Where each name is in `locals`.
    slots_by_name: NameMap<Vec<Slot>>,
    slots: usize,
    captures: Vec<Capture>,
    blocks: u32,
}

/// A variable that the class being parsed declares.
pub(super) struct DeclaredField {
    /// Its index among the instance's fields; none for a static.
    pub(super) index: Option<usize>,
    pub(super) is_property: bool,
}

#[derive(Default)]
pub(super) struct Names {
    current: FunctionScope,
    enclosing: Vec<FunctionScope>,
    free: IndexSet<Str>,
    properties: NameMap<Accessors>,
    /// The fields of the class being parsed.
    pub(super) fields: Option<NameMap<DeclaredField>>,
}

impl Names {
    pub(super) fn into_free(self) -> Vec<Str> {
        self.free.into_iter().collect()
    }

    pub(super) fn is_top_level(&self) -> bool {
        self.enclosing.is_empty() && self.current.blocks == 0
    }

    /// Whether this is in a class's method, and in no function within that.
    pub(super) fn is_in_method_itself(&self) -> bool {
        self.fields.is_some() && self.enclosing.len() == 1
    }

    pub(super) fn enter_function(&mut self, name: Option<Str>) {
        let inner = FunctionScope { name, ..FunctionScope::default() };
        self.enclosing.push(std::mem::replace(&mut self.current, inner));
    }

    pub(super) fn leave_function(&mut self, parameters: Vec<Parameter>, body: Expr) -> Function {
        let scope = std::mem::replace(&mut self.current, self.enclosing.pop().unwrap_or_default());
        let required = parameters.iter().filter(|parameter| !parameter.optional).count();
        Function { parameters, required, slots: scope.slots, captures: scope.captures, body }
    }

    /// Returns what [`leave_block`](Self::leave_block) takes.
    pub(super) fn enter_block(&mut self) -> usize {
        self.current.blocks += 1;
        self.current.locals.len()
    }

    pub(super) fn leave_block(&mut self, mark: usize) {
        self.current.blocks -= 1;
        for name in self.current.locals.drain(mark..) {
            self.current.slots_by_name.get_mut(&name).and_then(Vec::pop);
        }
    }

    pub(super) fn declare(&mut self, name: Str) -> Slot {
        let slot = self.current.locals.len();
        self.current.slots_by_name.entry(name.clone()).or_default().push(slot);
        self.current.locals.push(name);
        self.current.slots = self.current.slots.max(slot + 1);
        slot
    }

    pub(super) fn declare_property(&mut self, name: Str, accessors: Accessors) {
        self.properties.insert(name, accessors);
    }

    pub(super) fn free(&mut self, name: Str) -> NameId {
        self.free.insert_full(name).0
    }

    pub(super) fn resolve(&mut self, name: Str) -> ExprKind {
        match self.variable(&name) {
            Some(Capture::Local(slot)) => return ExprKind::Local(slot),
            Some(Capture::Captured(index)) => return ExprKind::Captured(index),
            None => {}
        }
        if let Some(field) = self.field(&name) {
            return field;
        }
        match self.properties.get(&name).cloned() {
            Some(Accessors { getter, setter }) if self.fields.is_none() && !self.is_in_accessor_of(&name) => {
                let (getter, setter) = (getter.map(|get| self.free(get)), setter.map(|set| self.free(set)));
                ExprKind::Property { name: self.free(name), getter, setter }
            }
            _ => ExprKind::Free(self.free(name)),
        }
    }

    /// The storage of the enclosing class's field `name`, unless an accessor stands in the way.
    pub(super) fn field(&self, name: &Str) -> Option<ExprKind> {
        let field = self.fields.as_ref()?.get(name)?;
        if field.is_property && !self.is_in_accessor_of(name) {
            return None;
        }
        Some(field.index.map_or_else(|| ExprKind::StaticField(name.clone()), ExprKind::Field))
    }

    fn is_in_accessor_of(&self, property: &str) -> bool {
        let functions = self.enclosing.iter().chain([&self.current]);
        functions
            .filter_map(|function| function.name.as_deref())
            .any(|function| function.strip_prefix("get_").or(function.strip_prefix("set_")) == Some(property))
    }

    /// Finds a local variable, and makes every function between its owner and here capture it.
    fn variable(&mut self, name: &Str) -> Option<Capture> {
        // A class's methods are not closures of the top level.
        let skipped = usize::from(self.fields.is_some());
        let mut found = None;
        let owner = |scope: &FunctionScope| scope.slots_by_name.get(name)?.last().copied();
        let scopes = self.enclosing.iter().chain([&self.current]);
        for (depth, scope) in scopes.enumerate().skip(skipped) {
            found = owner(scope).map(|slot| (depth, slot)).or(found);
        }
        let (depth, slot) = found?;
        let mut place = Capture::Local(slot);
        for scope in self.enclosing.iter_mut().chain([&mut self.current]).skip(depth + 1) {
            let index = scope.captures.iter().position(|capture| *capture == place).unwrap_or_else(|| {
                scope.captures.push(place);
                scope.captures.len() - 1
            });
            place = Capture::Captured(index);
        }
        Some(place)
    }
}
