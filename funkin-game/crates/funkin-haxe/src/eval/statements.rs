//! Declarations and control flow.

use super::frame::{Exit, Flow, Frame};
use super::iteration::Cursor;
use super::operators;
use crate::string::Str;
use crate::syntax::Position;
use crate::syntax::ast::{Case, Expr, ExprKind, For, NameId, Pattern, Scope, Slot};
use crate::value::{Error, ErrorKind, Value};

impl Frame<'_> {
    #[inline(never)]
    pub(super) fn block(&mut self, statements: &[Expr]) -> Flow {
        self.heap.spend(statements.len() as u64)?;
        let Some((last, others)) = statements.split_last() else { return Ok(Value::Null) };
        for statement in others {
            self.eval(statement)?;
        }
        self.eval(last)
    }

    #[inline(never)]
    pub(super) fn declare_local(&mut self, slot: Slot, value: &Expr, recursive: bool) -> Flow {
        if !recursive {
            let value = self.eval(value)?;
            self.declare(slot, value);
            return Ok(Value::Null);
        }
        self.declare(slot, Value::Null);
        let function = self.eval(value)?;
        self.set_local(slot, function.clone());
        Ok(function)
    }

    #[inline(never)]
    pub(super) fn define(&mut self, name: NameId, scope: Scope, value: &Expr) -> Flow {
        let module = self.around.module;
        let variable = match module.script.shared(scope) {
            Some(shared) => shared.variable(&module.file.names[name]),
            None => module.variables[name].clone(),
        };
        let is_function = matches!(value.kind, ExprKind::Function(_));
        if scope != Scope::Static || is_function || !variable.is_set() {
            variable.set(self.heap, self.eval(value)?);
        }
        Ok(Value::Null)
    }

    #[inline(never)]
    pub(super) fn import(&mut self, at: Position, path: &Str, alias: &Str) -> Flow {
        self.mark(at);
        self.around.module.script.import(path, alias);
        self.host.import(&self.around.module.script, path)?;
        Ok(Value::Null)
    }

    #[inline(never)]
    pub(super) fn using(&mut self, at: Position, name: NameId) -> Flow {
        let path = &self.around.module.file.names[name];
        self.around.module.script.add_using(path);
        self.import(at, path, &path.rsplit('.').next().unwrap_or_default().into())
    }

    #[inline(never)]
    pub(super) fn branch(&mut self, branches: &[(Expr, Expr)], otherwise: Option<&Expr>) -> Flow {
        self.heap.spend_on(branches.len())?;
        for (condition, body) in branches {
            if self.eval(condition)?.is_true() {
                return self.eval(body);
            }
        }
        otherwise.map_or(Ok(Value::Null), |body| self.eval(body))
    }

    /// Runs one turn of a loop, and returns whether the loop goes on.
    #[inline]
    fn turn(&mut self, body: &Expr) -> Flow<bool> {
        self.mark(body.at);
        self.heap.spend(1)?;
        self.heap.reserve(0)?;
        match self.eval(body) {
            Ok(_) | Err(Exit::Continue) => Ok(true),
            Err(Exit::Break) => Ok(false),
            Err(exit) => Err(exit),
        }
    }

    #[inline(never)]
    pub(super) fn while_loop(&mut self, condition: &Expr, body: &Expr, body_first: bool) -> Flow {
        if !body_first || self.turn(body)? {
            while self.eval(condition)?.is_true() && self.turn(body)? {}
        }
        Ok(Value::Null)
    }

    #[inline(never)]
    pub(super) fn for_loop(&mut self, each: &For) -> Flow {
        if let (ExprKind::Range(start, end), None) = (&each.source.kind, each.key) {
            for number in self.bounds(start, end)? {
                self.declare(each.value, number.into());
                if !self.turn(&each.body)? {
                    break;
                }
            }
            return Ok(Value::Null);
        }
        let source = self.eval(&each.source)?;
        self.mark(each.source.at);
        let mut cursor = Cursor::open(self.host, &source, each.key.is_some())?;
        while let Some((key, value)) = cursor.next(self.host)? {
            if let Some(slot) = each.key {
                self.declare(slot, key);
            }
            self.declare(each.value, value);
            if !self.turn(&each.body)? {
                break;
            }
        }
        Ok(Value::Null)
    }

    #[inline(never)]
    pub(super) fn switch(&mut self, subject: &Expr, cases: &[Case]) -> Flow {
        let subject = self.eval(subject)?;
        for case in cases {
            for pattern in &case.patterns {
                if self.matches(&subject, pattern)?
                    && case.guard.as_ref().map_or(Ok(Value::Bool(true)), |guard| self.eval(guard))?.is_true()
                {
                    return self.eval(&case.body);
                }
            }
        }
        Ok(Value::Null)
    }

    fn matches(&mut self, subject: &Value, pattern: &Pattern) -> Flow<bool> {
        self.heap.spend(1)?;
        match (pattern, subject) {
            (Pattern::Any, _) => {}
            (Pattern::Bind(slot), _) => self.declare(*slot, subject.clone()),
            (Pattern::Equal(value), _) => return Ok(operators::equal(subject, &self.eval(value)?)),
            (Pattern::Constructor { name, bindings }, Value::Enum(value)) if value.constructor() == name => {
                let mut arguments = value.arguments().into_iter();
                for slot in bindings {
                    self.declare(*slot, arguments.next().unwrap_or_default());
                }
            }
            (Pattern::Constructor { .. }, _) => return Ok(false),
        }
        Ok(true)
    }

    #[inline(never)]
    pub(super) fn try_catch(&mut self, body: &Expr, slot: Slot, handler: &Expr) -> Flow {
        let tries = self.heap.tries();
        tries.set(tries.get() + 1);
        let outcome = self.eval(body);
        tries.set(tries.get() - 1);
        match outcome {
            Err(Exit::Error(error)) if error.kind() != ErrorKind::Limit => {
                self.declare(slot, error.into_value());
                self.eval(handler)
            }
            outcome => outcome,
        }
    }

    #[inline(never)]
    pub(super) fn finish(&mut self, value: &Expr) -> Flow {
        self.returned = self.eval(value)?;
        Err(Exit::Return)
    }

    #[inline(never)]
    pub(super) fn throw(&mut self, at: Position, value: &Expr) -> Flow {
        let value = self.eval(value)?;
        self.mark(at);
        let error = Error::thrown(value);
        self.heap.spend_on(error.message().len())?;
        Err(error.into())
    }
}
