//! Fields, indices and calls, and assignment to anything that a chain can end in.

use super::frame::{Flow, Frame};
use super::{calls, classes, members, operators, text};
use crate::string::Str;
use crate::syntax::Position;
use crate::syntax::ast::{BinaryOp, Expr, ExprKind, LogicalOp, NameId};
use crate::value::{Access, Instance, Value};

/// Something to assign to, with its object and index evaluated once, so that `f().x += 1` calls
/// `f` once.
enum Target<'e> {
    Variable(&'e Expr),
    Member(Value, &'e Str, Position),
    Index(Value, Value, Position),
    /// `null?.x`, which takes a write and does nothing.
    Skipped,
}

impl Frame<'_> {
    #[inline(never)]
    pub(super) fn member(&mut self, at: Position, object: &Expr, name: &Str, optional: bool) -> Flow {
        let object = self.eval(object)?;
        if optional && object.is_null() {
            return Ok(Value::Null);
        }
        self.mark(at);
        Ok(members::get(self.host, &object, name)?)
    }

    #[inline(never)]
    pub(super) fn super_member(&mut self, at: Position, name: &Str) -> Flow {
        let this = self.this(at)?;
        self.mark(at);
        Ok(members::get(self.host, &this.base().cloned().unwrap_or_else(|| this.clone().into()), name)?)
    }

    #[inline(never)]
    pub(super) fn index(&mut self, at: Position, object: &Expr, index: &Expr) -> Flow {
        let (object, index) = (self.eval(object)?, self.eval(index)?);
        self.mark(at);
        Ok(members::get_index(self.host, &object, &index)?)
    }

    #[inline(never)]
    pub(super) fn call(&mut self, at: Position, callee: &Expr, arguments: &[Expr]) -> Flow {
        let receiver = match &callee.kind {
            ExprKind::Member { object, optional, .. } => match self.eval(object)? {
                Value::Null if *optional => return Ok(Value::Null),
                object => object,
            },
            ExprKind::Free(_) | ExprKind::SuperMember(_) => Value::Null,
            _ => self.eval(callee)?,
        };
        // Most calls have few arguments, and need no allocation for them.
        let (few, many);
        let arguments = match arguments {
            [] => &[][..],
            [first] => {
                few = [self.eval(first)?, Value::Null];
                &few[..1]
            }
            [first, second] => {
                few = [self.eval(first)?, self.eval(second)?];
                &few[..]
            }
            _ => {
                many = self.eval_all(arguments)?;
                &many[..]
            }
        };
        self.mark(at);
        match &callee.kind {
            ExprKind::Member { name, .. } => Ok(members::call_method(self.host, &receiver, name, arguments)?),
            ExprKind::Free(name) => self.call_free(at, *name, arguments),
            ExprKind::SuperMember(name) => {
                let this = self.this(at)?;
                Ok(classes::call_super(self.host, self.around.class, this, name, arguments)?)
            }
            _ => Ok(calls::call(self.host, &receiver, arguments)?),
        }
    }

    fn call_free(&mut self, at: Position, id: NameId, arguments: &[Value]) -> Flow {
        let module = self.around.module;
        let name = &module.file.names[id];
        if let Some(this) = self.around.this
            && let Some(result) = members::call_scripted(self.host, this, name, arguments)?
        {
            return Ok(result);
        }
        let own = if self.around.class.is_none() { module.variables[id].get() } else { None };
        let function = match own {
            Some(function) => Some(function),
            None => self.seek(id)?,
        };
        match (function, self.around.this.and_then(Instance::base)) {
            (Some(Value::Null), _) => self.fail(at, &format!("`{name}` is null, and cannot be called")),
            (Some(function), _) => Ok(calls::call(self.host, &function, arguments)?),
            (None, _) if name == "trace" => self.trace(arguments),
            (None, Some(base)) => Ok(self.host.missing(base, name, Access::Call(arguments))?),
            (None, None) => Err(self.unknown(id).into()),
        }
    }

    fn trace(&mut self, values: &[Value]) -> Flow {
        let mut line = String::new();
        for (index, value) in values.iter().enumerate() {
            line.push_str(if index == 0 { "" } else { "," });
            text::write(self.host, &mut line, value)?;
        }
        self.host.trace(&line);
        Ok(Value::Null)
    }

    #[inline(never)]
    pub(super) fn construct(&mut self, at: Position, class: &Expr, arguments: &[Expr]) -> Flow {
        let (class, arguments) = (self.eval(class)?, self.eval_all(arguments)?);
        self.mark(at);
        Ok(classes::construct(self.host, &class, &arguments)?)
    }

    #[inline(never)]
    pub(super) fn super_constructor(&mut self, at: Position, arguments: &[Expr]) -> Flow {
        let (this, arguments) = (self.this(at)?, self.eval_all(arguments)?);
        self.mark(at);
        if let Some(class) = self.around.class {
            classes::construct_base(self.host, class, this, &arguments)?;
        }
        Ok(Value::Null)
    }

    #[inline]
    fn target<'e>(&mut self, expr: &'e Expr) -> Flow<Target<'e>> {
        Ok(match &expr.kind {
            ExprKind::Member { object, name, optional } => match self.eval(object)? {
                Value::Null if *optional => Target::Skipped,
                object => Target::Member(object, name, expr.at),
            },
            ExprKind::SuperMember(name) => Target::Member(self.this(expr.at)?.clone().into(), name, expr.at),
            ExprKind::Index { object, index } => {
                Target::Index(self.eval(object)?, self.eval(index)?, expr.at)
            }
            _ => Target::Variable(expr),
        })
    }

    #[inline]
    fn read(&mut self, target: &Target<'_>) -> Flow {
        match target {
            Target::Variable(expr) => self.eval(expr),
            Target::Member(object, name, at) => {
                self.mark(*at);
                Ok(members::get(self.host, object, name)?)
            }
            Target::Index(object, index, at) => {
                self.mark(*at);
                Ok(members::get_index(self.host, object, index)?)
            }
            Target::Skipped => Ok(Value::Null),
        }
    }

    #[inline]
    fn write(&mut self, target: &Target<'_>, value: Value) -> Flow<()> {
        match target {
            Target::Variable(Expr { kind: ExprKind::Local(slot), .. }) => self.set_local(*slot, value),
            Target::Variable(expr) => self.write_variable(expr, value)?,
            Target::Member(object, name, at) => {
                self.mark(*at);
                members::set(self.host, object, name, value)?;
            }
            Target::Index(object, index, at) => {
                self.mark(*at);
                members::set_index(self.host, object, index, value)?;
            }
            Target::Skipped => {}
        }
        Ok(())
    }

    fn write_variable(&mut self, expr: &Expr, value: Value) -> Flow<()> {
        self.mark(expr.at);
        match (&expr.kind, self.around.class) {
            (ExprKind::Captured(index), _) => self.around.captures[*index].set(self.heap, value),
            (ExprKind::Field(index), _) => {
                self.this(expr.at)?.set_field(self.heap, self.field_index(*index), value)
            }
            (ExprKind::StaticField(name), Some(class)) => class.statics().set(self.heap, name, value)?,
            (ExprKind::Property { setter: Some(setter), .. }, _) => {
                drop(self.call_free(expr.at, *setter, &[value])?)
            }
            (ExprKind::Free(name) | ExprKind::Property { name, .. }, _) => self.set_free(*name, value)?,
            _ => return self.fail(expr.at, "only a variable, a field or an item can be assigned to"),
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn assign(&mut self, target: &Expr, value: &Expr) -> Flow {
        // hscript evaluates the value before the object.
        let value = self.eval(value)?;
        let target = self.target(target)?;
        self.write(&target, value.clone())?;
        Ok(value)
    }

    #[inline(never)]
    pub(super) fn update(&mut self, at: Position, target: &Expr, op: BinaryOp, value: &Expr) -> Flow {
        let target = self.target(target)?;
        let (old, operand) = (self.read(&target)?, self.eval(value)?);
        if let (Value::String(_), Target::Variable(Expr { kind: ExprKind::Local(slot), .. })) =
            (&old, &target)
            && matches!(operand, Value::String(_) | Value::Int(_) | Value::Float(_))
        {
            // With the variable's hold on the text gone, `text += more` need not copy it. Any other operand
            // may have a `toString`, which could read the variable or throw.
            self.set_local(*slot, Value::Null);
        }
        self.mark(at);
        let new = operators::binary(self.host, op, old, &operand)?;
        self.write(&target, new.clone())?;
        Ok(new)
    }

    #[inline(never)]
    pub(super) fn logical_update(&mut self, target: &Expr, op: LogicalOp, value: &Expr) -> Flow {
        let target = self.target(target)?;
        let old = self.read(&target)?;
        let new = self.after_left(op, old.clone(), value)?;
        if new != old {
            self.write(&target, new.clone())?;
        }
        Ok(new)
    }

    #[inline(never)]
    pub(super) fn increment(&mut self, target: &Expr, by: i64, prefix: bool) -> Flow {
        let target = self.target(target)?;
        let old = self.read(&target)?;
        let new = match old {
            Value::Int(whole) => Value::Int(whole.saturating_add(by)),
            _ => Value::Float(operators::number(&old) + by as f64),
        };
        self.write(&target, new.clone())?;
        Ok(if prefix { new } else { old })
    }
}
