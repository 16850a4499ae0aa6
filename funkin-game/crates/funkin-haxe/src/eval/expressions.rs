//! The dispatch on a node's kind, and the expressions that make values.

use std::rc::Rc;

use super::frame::{Exit, Flow, Frame, Local};
use super::{classes, iteration, operators, text};
use crate::string::Str;
use crate::syntax::ast::{self, Capture, Expr, ExprKind, LogicalOp, Slot};
use crate::value::{Array, Callable, Closure, Function, Map, Object, Value};

impl Frame<'_> {
    /// Most operands are a variable or a number, and take no call.
    #[inline]
    pub(super) fn eval(&mut self, expr: &Expr) -> Flow {
        match expr.kind {
            ExprKind::Local(slot) => Ok(match &self.locals[slot] {
                Local::Own(Value::Int(number)) => Value::Int(*number),
                _ => self.local(slot),
            }),
            ExprKind::Int(number) => Ok(Value::Int(number)),
            _ => self.eval_node(expr),
        }
    }

    // Each arm is a call, so that this frame, which every level of the tree has, stays small.
    fn eval_node(&mut self, expr: &Expr) -> Flow {
        let at = expr.at;
        match &expr.kind {
            ExprKind::Null => Ok(Value::Null),
            ExprKind::Bool(truth) => Ok(Value::Bool(*truth)),
            ExprKind::Int(number) => Ok(Value::Int(*number)),
            ExprKind::Float(number) => Ok(Value::Float(*number)),
            ExprKind::String(text) => Ok(Value::String(text.clone())),
            ExprKind::Template(parts) => self.template(parts),
            ExprKind::Array(items) => self.array(items),
            ExprKind::Map(entries) => self.map(entries),
            ExprKind::Object(fields) => self.object(fields),
            ExprKind::Function(code) => self.closure(code),
            ExprKind::Comprehension { slot, empty, body } => self.comprehension(*slot, empty, body),
            ExprKind::Collect { slot, key, value } => self.collect(*slot, key.as_deref(), value),

            ExprKind::Local(slot) => Ok(self.local(*slot)),
            ExprKind::Captured(index) => Ok(self.around.captures[*index].get().unwrap_or_default()),
            ExprKind::Field(index) => self.field(at, *index),
            ExprKind::StaticField(name) => Ok(self.static_field(name)),
            ExprKind::Free(name) => self.free(at, *name),
            ExprKind::Property { name, getter, .. } => self.property(at, *name, *getter),
            ExprKind::This => self.this(at).map(|this| Value::Instance(this.clone())),

            ExprKind::Member { object, name, optional } => self.member(at, object, name, *optional),
            ExprKind::SuperMember(name) => self.super_member(at, name),
            ExprKind::Index { object, index } => self.index(at, object, index),
            ExprKind::Call { callee, arguments } => self.call(at, callee, arguments),
            ExprKind::SuperCall(arguments) => self.super_constructor(at, arguments),
            ExprKind::New { class, arguments } => self.construct(at, class, arguments),

            ExprKind::Unary(op, operand) => self.eval(operand).map(|value| operators::unary(*op, &value)),
            ExprKind::Binary(op, left, right) => self.binary(at, *op, left, right),
            ExprKind::Logical(op, left, right) => self.logical(*op, left, right),
            ExprKind::Is { value, class } => self.is(value, class),
            ExprKind::Range(start, end) => self.bounds(start, end).map(iteration::range_iterator),
            ExprKind::Pair(..) => self.fail(at, "`=>` belongs between the square brackets of a map"),
            ExprKind::Assign { target, value } => self.assign(target, value),
            ExprKind::Update { target, op, value } => self.update(at, target, *op, value),
            ExprKind::LogicalUpdate { target, op, value } => self.logical_update(target, *op, value),
            ExprKind::Increment { target, by, prefix } => self.increment(target, *by, *prefix),

            ExprKind::Declare { slot, value, recursive } => self.declare_local(*slot, value, *recursive),
            ExprKind::Define { name, scope, value } => self.define(*name, *scope, value),
            ExprKind::Import { path, alias } => self.import(at, path, alias),
            ExprKind::Using(name) => self.using(at, *name),
            ExprKind::Block(statements) => self.block(statements),
            ExprKind::If { branches, otherwise } => self.branch(branches, otherwise.as_deref()),
            ExprKind::While { condition, body, body_first } => self.while_loop(condition, body, *body_first),
            ExprKind::For(each) => self.for_loop(each),
            ExprKind::Switch { subject, cases } => self.switch(subject, cases),
            ExprKind::Try { body, slot, handler } => self.try_catch(body, *slot, handler),
            ExprKind::Return(value) => self.finish(value),
            ExprKind::Throw(value) => self.throw(at, value),
            ExprKind::Break => Err(Exit::Break),
            ExprKind::Continue => Err(Exit::Continue),
        }
    }

    pub(super) fn eval_all(&mut self, exprs: &[Expr]) -> Flow<Vec<Value>> {
        self.heap.spend_on(exprs.len())?;
        let mut values = Vec::with_capacity(exprs.len());
        for expr in exprs {
            values.push(self.eval(expr)?);
        }
        Ok(values)
    }

    #[inline(never)]
    fn template(&mut self, parts: &[Expr]) -> Flow {
        let mut joined = String::new();
        for part in parts {
            let value = self.eval(part)?;
            text::write(self.host, &mut joined, &value)?;
        }
        Ok(joined.into())
    }

    #[inline(never)]
    fn array(&mut self, items: &[Expr]) -> Flow {
        Ok(Array::new(self.eval_all(items)?).into())
    }

    #[inline(never)]
    fn map(&mut self, entries: &[(Expr, Expr)]) -> Flow {
        self.heap.spend(entries.len() as u64)?;
        let map = Map::new();
        for (key, value) in entries {
            map.set(self.heap, self.eval(key)?, self.eval(value)?)?;
        }
        Ok(map.into())
    }

    #[inline(never)]
    fn object(&mut self, fields: &[(Str, Expr)]) -> Flow {
        self.heap.spend(fields.len() as u64)?;
        let mut values = Vec::with_capacity(fields.len());
        for (name, value) in fields {
            values.push((name, self.eval(value)?));
        }
        Ok(Object::from_iter(values).into())
    }

    #[inline(never)]
    fn closure(&mut self, code: &Rc<ast::Function>) -> Flow {
        self.heap.spend_on(code.captures.len())?;
        let captures = code.captures.iter().map(|capture| match *capture {
            Capture::Local(slot) => self.share(slot),
            Capture::Captured(index) => self.around.captures[index].clone(),
        });
        let closure = Closure {
            code: code.clone(),
            captures: captures.collect(),
            module: self.around.module.clone(),
            class: self.around.class.cloned(),
            this: self.around.this.cloned(),
        };
        Ok(Function::new(Callable::Closure(closure)).into())
    }

    #[inline(never)]
    fn comprehension(&mut self, slot: Slot, empty: &Expr, body: &Expr) -> Flow {
        let collection = self.eval(empty)?;
        self.declare(slot, collection.clone());
        self.eval(body)?;
        Ok(collection)
    }

    #[inline(never)]
    fn collect(&mut self, slot: Slot, key: Option<&Expr>, value: &Expr) -> Flow {
        match (self.local(slot), key) {
            (Value::Array(array), None) => array.push(self.heap, self.eval(value)?)?,
            (Value::Map(map), Some(key)) => map.set(self.heap, self.eval(key)?, self.eval(value)?)?,
            _ => return self.fail(value.at, "every entry of a map needs the form `key => value`"),
        }
        Ok(Value::Null)
    }

    #[inline(never)]
    pub(super) fn logical(&mut self, op: LogicalOp, left: &Expr, right: &Expr) -> Flow {
        let left = self.eval(left)?;
        self.after_left(op, left, right)
    }

    pub(super) fn after_left(&mut self, op: LogicalOp, left: Value, right: &Expr) -> Flow {
        Ok(match op {
            LogicalOp::And => Value::Bool(left.is_true() && self.eval(right)?.is_true()),
            LogicalOp::Or => Value::Bool(left.is_true() || self.eval(right)?.is_true()),
            LogicalOp::Coalesce if left.is_null() => self.eval(right)?,
            LogicalOp::Coalesce => left,
        })
    }

    #[inline(never)]
    fn is(&mut self, value: &Expr, class: &Expr) -> Flow {
        let (value, class) = (self.eval(value)?, self.eval(class)?);
        Ok(classes::is_instance(self.host, &value, &class).into())
    }

    pub(super) fn bounds(&mut self, start: &Expr, end: &Expr) -> Flow<std::ops::Range<i32>> {
        Ok(operators::int32(&self.eval(start)?)..operators::int32(&self.eval(end)?))
    }
}
