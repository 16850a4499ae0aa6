//! The budget that scripts share, and the end of their objects' lives.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::BuildHasherDefault;
use std::rc::{Rc, Weak};

use super::{Class, Error, Handle, Instance, Location, Module, Result, Script, Value};
use crate::memory::live_bytes;
use crate::string::{NameHasher, NameMap, Str};
use crate::syntax::Position;

/// How many items or bytes a native loop handles for the price of one operation.
const ITEMS_PER_OPERATION: usize = 8;

/// What scripts may use. Passing a limit is an error that `catch` cannot catch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Operations between two calls of [`Heap::refill`]: statements, turns of loops and calls, and
    /// a share for the length of the arrays and strings that the standard library walks.
    pub operations: u64,
    /// Bytes held by values at any one time.
    pub bytes: usize,
    /// Calls in progress at once.
    pub call_depth: u32,
    /// Bytes of the thread's stack that those calls may take, the host's part included. The thread
    /// needs about half a megabyte more than this.
    pub stack_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { operations: 20_000_000, bytes: 256 << 20, call_depth: 200, stack_bytes: 1 << 20 }
    }
}

/// Something that can be written to after it is made, and so can close a cycle.
pub(super) trait Container {
    fn tracked(&self) -> &Cell<bool>;
    fn clear(&self);
}

/// The state that scripts share: their budget, and the objects that may be in cycles.
///
/// Values are counted references, freed as soon as nothing holds them. Cycles are freed when the
/// last clone of the heap is dropped, which empties every object that might be in one.
#[derive(Clone)]
pub struct Heap(Rc<State>);

struct State {
    limits: Limits,
    operations_left: Cell<u64>,
    /// What the thread's values held before this heap was made.
    baseline: Cell<usize>,
    containers: RefCell<Vec<Weak<dyn Container>>>,
    script_halves: RefCell<HashMap<Handle, Instance, BuildHasherDefault<NameHasher>>>,
    standard_classes: RefCell<NameMap<Class>>,
    depth: Cell<u32>,
    stack_base: Cell<usize>,
    tries: Cell<u32>,
    leaked_parameters: RefCell<Vec<(Str, Value)>>,
    module: RefCell<Option<Rc<Module>>>,
    position: Cell<Position>,
    random: Cell<u64>,
}

impl Heap {
    /// An empty heap with a full budget.
    pub fn new(limits: Limits) -> Self {
        Self(Rc::new(State {
            limits,
            operations_left: Cell::new(limits.operations),
            baseline: Cell::new(live_bytes()),
            containers: RefCell::default(),
            script_halves: RefCell::default(),
            standard_classes: RefCell::default(),
            depth: Cell::new(0),
            stack_base: Cell::new(0),
            tries: Cell::new(0),
            leaked_parameters: RefCell::default(),
            module: RefCell::new(None),
            position: Cell::default(),
            random: Cell::new(0),
        }))
    }

    /// The limits that this heap was made with.
    pub fn limits(&self) -> Limits {
        self.0.limits
    }

    /// Restores the budget of operations. A game does this before each callback or tick. It does
    /// nothing while a script runs, so that no script can refill itself through the host.
    pub fn refill(&self) {
        if !self.is_running() {
            self.0.operations_left.set(self.0.limits.operations);
        }
    }

    /// Whether a call is in progress.
    pub fn is_running(&self) -> bool {
        self.0.depth.get() > 0
    }

    /// The operations left in the budget.
    pub fn operations_left(&self) -> u64 {
        self.0.operations_left.get()
    }

    /// Sets the operations left, even while a script runs, for a host with a budget of its own kind.
    pub fn set_operations_left(&self, operations: u64) {
        self.0.operations_left.set(operations);
    }

    /// Takes `operations` from the budget.
    #[inline]
    pub fn spend(&self, operations: u64) -> Result<()> {
        match self.0.operations_left.get().checked_sub(operations) {
            Some(left) => {
                self.0.operations_left.set(left);
                Ok(())
            }
            None => Err(self.exhausted()),
        }
    }

    #[cold]
    fn exhausted(&self) -> Error {
        self.0.operations_left.set(0);
        let limit = self.0.limits.operations;
        Error::limit(format!("the script ran for more than {limit} operations; look for an endless loop"))
    }

    /// Pays for a native loop over `items` values or bytes.
    #[inline]
    pub fn spend_on(&self, items: usize) -> Result<()> {
        self.spend((items / ITEMS_PER_OPERATION) as u64)
    }

    /// The bytes that values and [`Charge`](crate::Charge)s hold.
    #[inline]
    pub fn bytes(&self) -> usize {
        let live = live_bytes();
        self.0.baseline.set(self.0.baseline.get().min(live));
        live - self.0.baseline.get()
    }

    /// Fails unless there is room for `bytes` more. Call it before making anything large.
    #[inline]
    pub fn reserve(&self, bytes: usize) -> Result<()> {
        if self.bytes().saturating_add(bytes) > self.0.limits.bytes {
            return Err(Error::limit(format!(
                "scripts need more than {} bytes of memory",
                self.0.limits.bytes
            )));
        }
        Ok(())
    }

    /// Counts one more call in progress, until [`leave`](Self::leave). A host whose own functions
    /// can call each other without end brackets them with these two.
    #[inline]
    pub fn enter(&self) -> Result<()> {
        let marker = 0_u8;
        let here = std::ptr::from_ref(&marker).addr();
        let depth = self.0.depth.get();
        if depth == 0 {
            self.0.stack_base.set(here);
        }
        if depth >= self.0.limits.call_depth
            || self.0.stack_base.get().abs_diff(here) > self.0.limits.stack_bytes
        {
            return Err(Error::limit("calls are nested too deeply; look for a function that calls itself"));
        }
        self.spend(1)?;
        self.reserve(0)?;
        self.0.depth.set(depth + 1);
        Ok(())
    }

    /// Ends the call that a successful [`enter`](Self::enter) began.
    #[inline]
    pub fn leave(&self) {
        self.0.depth.set(self.0.depth.get().saturating_sub(1));
    }

    /// The place in the running script that called the host.
    pub fn location(&self) -> Option<Location> {
        Some(self.0.module.borrow().as_ref()?.location(self.0.position.get()))
    }

    /// The script whose code is running.
    pub fn script(&self) -> Option<Script> {
        Some(self.0.module.borrow().as_ref()?.script.clone())
    }

    /// The instance that extends the host's `object`, in which the host looks for overrides. An
    /// instance is its own.
    #[inline]
    pub fn script_half(&self, object: &Value) -> Option<Instance> {
        match object {
            Value::Instance(instance) => Some(instance.clone()),
            Value::Handle(handle) => self.0.script_halves.borrow().get(handle).cloned(),
            Value::Data(data) => data.0.script_half.borrow().clone(),
            _ => None,
        }
    }

    /// Makes `instance` and the host's `object` the two halves of one object. This is done for the
    /// host when [`Host::construct`](super::Host::construct) returns; a constructor that calls
    /// overrides does it sooner.
    pub fn join(&self, instance: &Instance, object: &Value) {
        match object {
            Value::Handle(handle) => {
                drop(self.0.script_halves.borrow_mut().insert(*handle, instance.clone()))
            }
            Value::Data(data) => {
                self.track(&data.0);
                data.0.script_half.replace(Some(instance.clone()));
            }
            _ => return,
        }
        instance.set_base(object.clone());
    }

    /// Lets go of the script's half of an object that the host has destroyed.
    pub fn forget(&self, handle: Handle) -> Option<Instance> {
        self.0.script_halves.borrow_mut().remove(&handle)
    }

    /// SplitMix64 from a fixed seed, for hosts with no generator of their own.
    pub(super) fn random(&self) -> f64 {
        self.0.random.set(self.0.random.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        let mut bits = self.0.random.get();
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Tracks `container` if storing `value` in it could close a cycle.
    #[inline]
    pub(super) fn track_holder(&self, container: &Rc<impl Container + 'static>, value: &Value) {
        if value.address().is_some() {
            self.track(container);
        }
    }

    pub(super) fn track(&self, container: &Rc<impl Container + 'static>) {
        if container.tracked().replace(true) {
            return;
        }
        let mut containers = self.0.containers.borrow_mut();
        if containers.len() == containers.capacity() {
            containers.retain(|container| container.strong_count() > 0);
            let alive = containers.len();
            containers.reserve(alive.max(64));
        }
        containers.push(Rc::downgrade(container) as Weak<dyn Container>);
    }

    #[inline]
    pub(crate) fn switch_module(&self, module: Option<Rc<Module>>) -> Option<Rc<Module>> {
        self.0.module.replace(module)
    }

    #[inline]
    pub(crate) fn position(&self) -> &Cell<Position> {
        &self.0.position
    }

    /// How many `try` blocks are in progress.
    pub(crate) fn tries(&self) -> &Cell<u32> {
        &self.0.tries
    }

    /// The parameters of the methods in progress, outermost first, in the dialects that leak them.
    pub(crate) fn leaked_parameters(&self) -> &RefCell<Vec<(Str, Value)>> {
        &self.0.leaked_parameters
    }

    pub(crate) fn standard_classes(&self) -> &RefCell<NameMap<Class>> {
        &self.0.standard_classes
    }
}

impl Default for Heap {
    fn default() -> Self {
        Self::new(Limits::default())
    }
}

impl Drop for State {
    fn drop(&mut self) {
        for container in self.containers.take() {
            if let Some(container) = container.upgrade() {
                container.clear();
            }
        }
    }
}
