//! The names that parsing could not settle: a script's variables, inherited members, and the host's.

use super::frame::{Flow, Frame};
use super::{calls, library, members};
use crate::string::Str;
use crate::syntax::Position;
use crate::syntax::ast::NameId;
use crate::value::{Error, ErrorKind, Instance, Result, Value};

impl<'a> Frame<'a> {
    pub(super) fn this(&self, at: Position) -> Flow<&'a Instance> {
        self.around.this.map_or_else(|| self.fail(at, "only a method has a `this` and its fields"), Ok)
    }

    /// Where the enclosing class's `index`th field is among the instance's.
    #[inline]
    pub(super) fn field_index(&self, index: usize) -> usize {
        index + self.around.class.and_then(|class| class.layout()).map_or(0, |layout| layout.first_field)
    }

    #[inline]
    pub(super) fn field(&self, at: Position, index: usize) -> Flow {
        Ok(self.this(at)?.field(self.field_index(index)))
    }

    pub(super) fn static_field(&self, name: &Str) -> Value {
        self.around.class.and_then(|class| class.statics().get(name)).unwrap_or_default()
    }

    #[inline(never)]
    pub(super) fn property(&mut self, at: Position, name: NameId, getter: Option<NameId>) -> Flow {
        let Some(getter) = getter else { return self.free(at, name) };
        let getter = self.free(at, getter)?;
        Ok(calls::call(self.host, &getter, &[])?)
    }

    #[inline]
    pub(super) fn free(&mut self, at: Position, id: NameId) -> Flow {
        if self.around.class.is_none()
            && let Some(value) = self.around.module.variables[id].get()
        {
            return Ok(value);
        }
        self.mark(at);
        match self.seek(id)? {
            Some(value) => Ok(value),
            None => Err(self.unknown(id).into()),
        }
    }

    #[cold]
    pub(super) fn unknown(&self, id: NameId) -> Error {
        let name = &self.around.module.file.names[id];
        let message = match self.around.module.script.imported(name) {
            Some(path) => format!("there is no class `{path}`"),
            None => format!("there is no variable, field or class called `{name}`"),
        };
        Error::new(ErrorKind::UnknownName, message)
    }

    #[inline(never)]
    pub(super) fn seek(&mut self, id: NameId) -> Result<Option<Value>> {
        let module = self.around.module;
        let (name, script) = (&module.file.names[id], &module.script);
        if let Some(this) = self.around.this
            && let Some(value) = members::get_scripted(self.host, this, name)?
        {
            return Ok(Some(value));
        }
        if let Some(class) = self.around.class
            && let Some(value) = members::get_static(self.host, class, name)?
        {
            return Ok(Some(value));
        }
        if let Some(value) = module.variables[id].get().or_else(|| script.shared_variable(name)?.get()) {
            return Ok(Some(value));
        }
        // Classes are capitalised, which spares every other name a search among them.
        let looks_like_class = name.starts_with(char::is_uppercase);
        if looks_like_class && let Some(class) = self.seek_class(id)? {
            return Ok(Some(class));
        }
        if let Some(base) = self.around.this.and_then(Instance::base)
            && let Some(value) = self.host.get(base, name)?
        {
            return Ok(Some(value));
        }
        if let Some(value) = self.host.global(script, name)? {
            return Ok(Some(value));
        }
        if let Some(parent) = script.parent() {
            let value =
                if name == "this" { Some(parent) } else { members::try_get(self.host, &parent, name)? };
            if value.is_some() {
                return Ok(value);
            }
        }
        let leaked = self.heap.leaked_parameters().borrow().iter().rfind(|(own, _)| own == name).cloned();
        if let Some((_, value)) = leaked {
            return Ok(Some(value));
        }
        if looks_like_class { Ok(None) } else { self.seek_class(id) }
    }

    /// Finds a class, and keeps it in the script's variable of that name for the next use.
    fn seek_class(&mut self, id: NameId) -> Result<Option<Value>> {
        let module = self.around.module;
        let class = library::find_class(self.host, &module.script, &module.file.names[id])?;
        if let Some(class) = &class {
            module.variables[id].set(self.heap, class.clone());
        }
        Ok(class)
    }

    /// Assigns to a name, and declares it if nothing has it.
    #[inline]
    pub(super) fn set_free(&mut self, id: NameId, value: Value) -> Result<()> {
        let variable = &self.around.module.variables[id];
        if self.around.class.is_none() && variable.is_set() {
            variable.set(self.heap, value);
            return Ok(());
        }
        self.seek_and_set(id, value)
    }

    #[inline(never)]
    fn seek_and_set(&mut self, id: NameId, value: Value) -> Result<()> {
        let module = self.around.module;
        let (name, own) = (&module.file.names[id], &module.variables[id]);
        if let Some(this) = self.around.this
            && members::set_scripted(self.host, this, name, &value)?
        {
            return Ok(());
        }
        if let Some(class) = self.around.class
            && members::set_static(self.host, class, name, &value)?
        {
            return Ok(());
        }
        if let Some(variable) =
            if own.is_set() { Some(own.clone()) } else { module.script.shared_variable(name) }
        {
            variable.set(self.heap, value);
            return Ok(());
        }
        if let Some(base) = self.around.this.and_then(Instance::base)
            && self.host.set(base, name, &value)?
        {
            return Ok(());
        }
        if module.file.dialect.writes_parent
            && let Some(parent) = module.script.parent()
            && members::try_set(self.host, &parent, name, &value)?
        {
            return Ok(());
        }
        match self.around.this {
            Some(this) => this.set_undeclared(self.heap, name, value)?,
            None => own.set(self.heap, value),
        }
        Ok(())
    }
}
