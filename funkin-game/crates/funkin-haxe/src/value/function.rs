//! Functions, and the variables that closures share.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::heap::Container;
use super::{Class, Heap, Host, Instance, Module, Result, Value};
use crate::memory::{Charge, release};
use crate::string::Str;
use crate::syntax::ast;

/// Something that can be called, with [`call`](crate::call).
#[derive(Clone)]
pub struct Function(pub(super) Rc<FunctionCell>);

pub(super) struct FunctionCell {
    callable: Callable,
    _charge: Charge,
}

type Native = dyn Fn(&mut dyn Host, &[Value]) -> Result<Value>;

pub(crate) enum Callable {
    Closure(Closure),
    Method { object: Value, name: Str },
    Native(Box<Native>),
    Host(Box<dyn Any>),
}

/// A script's function with everything that its names refer to.
pub(crate) struct Closure {
    pub(crate) code: Rc<ast::Function>,
    pub(crate) module: Rc<Module>,
    pub(crate) captures: Vec<Rc<Variable>>,
    pub(crate) class: Option<Class>,
    pub(crate) this: Option<Instance>,
}

impl Function {
    pub(crate) fn new(callable: Callable) -> Self {
        let captures = if let Callable::Closure(closure) = &callable { closure.captures.len() } else { 0 };
        let bytes = size_of::<FunctionCell>() + captures * size_of::<Variable>();
        Self(Rc::new(FunctionCell { callable, _charge: Charge::new(bytes) }))
    }

    /// A Rust function that needs no more of the host than the [`Host`] trait offers.
    pub fn native(function: impl Fn(&mut dyn Host, &[Value]) -> Result<Value> + 'static) -> Self {
        Self::new(Callable::Native(Box::new(function)))
    }

    /// A function that [`Host::call`] runs, with the host's own type at hand. `payload` says which:
    /// a function pointer, say, or a function of another language.
    pub fn host<T: 'static>(payload: T) -> Self {
        Self::new(Callable::Host(Box::new(payload)))
    }

    /// `object.name` as a value. Two of the same object and name are equal.
    pub fn method(object: Value, name: Str) -> Self {
        Self::new(Callable::Method { object, name })
    }

    /// What was given to [`host`](Self::host), if it was a `T`.
    pub fn payload<T: 'static>(&self) -> Option<&T> {
        match self.callable() {
            Callable::Host(payload) => payload.downcast_ref(),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn callable(&self) -> &Callable {
        &self.0.callable
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        match (self.callable(), other.callable()) {
            (Callable::Method { object: Value::Function(_), .. }, _) => Rc::ptr_eq(&self.0, &other.0),
            (Callable::Method { object: a, name: m }, Callable::Method { object: b, name: n }) => {
                m == n && a == b
            }
            _ => Rc::ptr_eq(&self.0, &other.0),
        }
    }
}

impl Drop for FunctionCell {
    fn drop(&mut self) {
        release(std::mem::replace(&mut self.callable, Callable::Host(Box::new(()))));
    }
}

/// A variable that outlives a call: one that a closure captured, or one of a script's own. The
/// latter exists from when it is first mentioned, but is empty until it is given a value.
#[derive(Default)]
pub(crate) struct Variable {
    value: RefCell<Option<Value>>,
    tracked: Cell<bool>,
}

impl Variable {
    pub(crate) fn new(value: Value) -> Rc<Self> {
        Rc::new(Self { value: RefCell::new(Some(value)), tracked: Cell::new(false) })
    }

    #[inline]
    pub(crate) fn get(&self) -> Option<Value> {
        self.value.borrow().clone()
    }

    #[inline]
    pub(crate) fn is_set(&self) -> bool {
        self.value.borrow().is_some()
    }

    #[inline]
    pub(crate) fn set(self: &Rc<Self>, heap: &Heap, value: Value) {
        heap.track_holder(self, &value);
        drop(self.value.replace(Some(value)));
    }

    pub(crate) fn take(&self) -> Option<Value> {
        self.value.take()
    }
}

impl Container for Variable {
    fn tracked(&self) -> &Cell<bool> {
        &self.tracked
    }

    fn clear(&self) {
        release(self.take());
    }
}
