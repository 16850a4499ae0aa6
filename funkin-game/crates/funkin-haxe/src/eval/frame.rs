//! One call in progress.

use std::rc::Rc;

use crate::syntax::Position;
use crate::syntax::ast::Slot;
use crate::value::{Class, Error, Heap, Host, Instance, Module, Value, Variable};

/// Why evaluation left an expression without a value.
pub(super) enum Exit {
    Error(Error),
    Break,
    Continue,
    /// The value is in [`Frame::returned`].
    Return,
}

impl From<Error> for Exit {
    #[inline]
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(super) type Flow<T = Value> = Result<T, Exit>;

/// A local variable, which moves out of the frame when a closure first captures it.
#[derive(Clone)]
pub(super) enum Local {
    Own(Value),
    Shared(Rc<Variable>),
}

/// What the names in a function's body refer to, besides its own variables.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) module: &'a Rc<Module>,
    pub(super) captures: &'a [Rc<Variable>],
    pub(super) class: Option<&'a Class>,
    pub(super) this: Option<&'a Instance>,
}

pub(super) struct Frame<'a> {
    pub(super) host: &'a mut dyn Host,
    pub(super) heap: &'a Heap,
    pub(super) around: Surroundings<'a>,
    pub(super) locals: &'a mut [Local],
    pub(super) returned: Value,
}

impl Frame<'_> {
    #[inline]
    pub(super) fn local(&self, slot: Slot) -> Value {
        match &self.locals[slot] {
            Local::Own(value) => value.clone(),
            Local::Shared(variable) => variable.get().unwrap_or_default(),
        }
    }

    #[inline]
    pub(super) fn set_local(&mut self, slot: Slot, value: Value) {
        match &mut self.locals[slot] {
            Local::Own(own) => *own = value,
            Local::Shared(variable) => variable.set(self.heap, value),
        }
    }

    /// Starts a new variable in `slot`. Closures keep the one that was there, which is how each
    /// turn of a loop has its own.
    #[inline]
    pub(super) fn declare(&mut self, slot: Slot, value: Value) {
        self.locals[slot] = Local::Own(value);
    }

    pub(super) fn share(&mut self, slot: Slot) -> Rc<Variable> {
        let variable = match &mut self.locals[slot] {
            Local::Own(value) => Variable::new(std::mem::take(value)),
            Local::Shared(variable) => return variable.clone(),
        };
        self.locals[slot] = Local::Shared(variable.clone());
        variable
    }

    /// Notes where the script is before anything that may fail or reach the host.
    #[inline]
    pub(super) fn mark(&self, at: Position) {
        self.heap.position().set(at);
    }

    #[cold]
    pub(super) fn fail<T>(&self, at: Position, message: &str) -> Flow<T> {
        self.mark(at);
        Err(Error::runtime(message).into())
    }
}
