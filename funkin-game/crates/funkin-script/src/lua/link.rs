//! How a Lua state reaches the engine, and pays for what it uses.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use funkin_haxe::{Charge, ErrorKind, Heap};
use mlua::{HookTriggers, Lua, VmState};

use crate::language::Scope;
use crate::runtime::prelude::*;
use crate::runtime::{MAX_BYTES, Stopwatch};

/// The budget is paid after so many instructions.
const USUAL_PERIOD: u32 = 100;
/// One instruction can copy all that a state holds, so a large state is watched more closely.
const CLOSE_PERIOD: u32 = 10;
const LARGE_STATE: usize = 8 << 20;
const INSTRUCTIONS_PER_OPERATION: u32 = 10;
const NO_LIMIT: usize = 0;

// Lua keeps its functions for good, so they cannot borrow the scene. It is lent here for each call.
scoped_tls_hkt::scoped_thread_local!(static mut SCENE: Scene);

pub(super) struct Link {
    pub(super) source: Rc<Source>,
    pub(super) scope: Rc<Scope>,
    pub(super) heap: Heap,
    stopwatch: Rc<Stopwatch>,
    memory: Charge,
    period: Cell<u32>,
    /// The limit that the running call has passed. Lua code can catch an error, so it is kept here too.
    limit: RefCell<Option<Error>>,
    /// The last error of an engine function that knows its own place, such as one in Haxe code.
    pub(super) cause: RefCell<Option<Error>>,
}

impl Link {
    pub(super) fn new(cx: &mut Context, source: &Rc<Source>, scope: &Rc<Scope>) -> Rc<Self> {
        Rc::new(Self {
            source: source.clone(),
            scope: scope.clone(),
            heap: cx.heap().clone(),
            stopwatch: cx.state::<Rc<Stopwatch>>().clone(),
            memory: Charge::default(),
            period: Cell::new(0),
            limit: RefCell::default(),
            cause: RefCell::default(),
        })
    }

    /// Passes an error of the engine's to Lua.
    pub(super) fn raise(&self, error: Error) -> mlua::Error {
        let raised = mlua::Error::runtime(error.message());
        if error.kind() == ErrorKind::Limit {
            self.limit.borrow_mut().get_or_insert(error);
        } else if error.location().is_some() {
            self.cause.replace(Some(error));
        }
        raised
    }

    /// Fails if the script has passed a limit.
    pub(super) fn check(&self) -> mlua::Result<()> {
        if self.limit.borrow().is_some() || self.source.is_halted() {
            return Err(self.raise(Error::limit("it has passed a limit")));
        }
        Ok(())
    }

    /// Pays for work that Lua has done.
    pub(super) fn pay(&self, operations: u32) -> mlua::Result<()> {
        self.check()?;
        self.heap
            .spend(operations.into())
            .and_then(|()| self.stopwatch.check(&self.heap))
            .map_err(|error| self.raise(error))
    }

    /// Counts what the state holds, and lets it take what the scripts have left.
    fn settle_memory(self: &Rc<Self>, lua: &Lua) -> mlua::Result<()> {
        let bytes = lua.used_memory();
        self.memory.set(bytes);
        lua.set_memory_limit(bytes + MAX_BYTES.saturating_sub(self.heap.bytes()))?;
        self.watch(lua, bytes)
    }

    fn watch(self: &Rc<Self>, lua: &Lua, bytes: usize) -> mlua::Result<()> {
        let period = if bytes > LARGE_STATE { CLOSE_PERIOD } else { USUAL_PERIOD };
        if self.period.replace(period) == period {
            return Ok(());
        }
        let link = self.clone();
        lua.set_global_hook(HookTriggers::new().every_nth_instruction(period), move |lua, _| {
            // LuaJIT lets coroutines nest until the thread's stack ends. `nested` checks that, and pays one operation.
            link.nested(|| link.pay(period / INSTRUCTIONS_PER_OPERATION - 1))?;
            link.watch(lua, lua.used_memory()).map(|()| VmState::Continue)
        })
    }

    /// Runs Lua code with the scene lent to its functions. The outer error is a limit.
    pub(super) fn enter<T>(
        self: &Rc<Self>,
        lua: &Lua,
        cx: &mut Context,
        code: impl FnOnce() -> mlua::Result<T>,
    ) -> Result<mlua::Result<T>> {
        self.stopwatch.resume(cx.scene.time());
        let result = self.settle_memory(lua).and_then(|()| SCENE.set(cx.scene, code));
        self.memory.set(lua.used_memory());
        // Until Lua code runs again, the engine only writes globals and looks up functions, each of
        // which would cost a protected call under a limit.
        _ = lua.set_memory_limit(NO_LIMIT);
        let late = self.stopwatch.check(&self.heap);
        let limit = self.limit.borrow().clone();
        match (limit, result) {
            (Some(_), Err(error)) => Ok(Err(error)),
            (Some(limit), Ok(_)) => Err(limit),
            (None, result) => late.map(|()| result),
        }
    }

    /// Makes Lua's values with no limit set, under which each would cost a protected call. `make`
    /// must [`reserve`](Self::reserve) their memory.
    pub(super) fn unprotected<T>(
        &self,
        lua: &Lua,
        make: impl FnOnce() -> mlua::Result<T>,
    ) -> mlua::Result<T> {
        let limit = lua.set_memory_limit(NO_LIMIT)?;
        let made = make();
        lua.set_memory_limit(limit).and(made)
    }

    /// Fails unless the scripts have room for what the state holds, and for so many bytes more.
    pub(super) fn reserve(&self, lua: &Lua, bytes: usize) -> mlua::Result<()> {
        self.memory.set(lua.used_memory());
        self.heap.reserve(bytes).map_err(|error| self.raise(error))
    }

    /// The limit that the script has passed.
    pub(super) fn limit(&self) -> Option<Error> {
        self.limit.borrow().clone()
    }

    /// Runs a function of the engine for Lua code.
    pub(super) fn with_context<T>(
        self: &Rc<Self>,
        lua: &Lua,
        act: impl FnOnce(&mut Context) -> Result<T>,
    ) -> mlua::Result<T> {
        self.pay(1)?;
        if !SCENE.is_set() {
            return Err(mlua::Error::runtime("the game cannot be reached from here"));
        }
        self.memory.set(lua.used_memory());
        let result = SCENE.with(|scene| {
            let result = act(&mut Context::new(scene));
            self.stopwatch.resume(scene.time());
            result
        });
        self.settle_memory(lua)?;
        let value = result.map_err(|error| self.raise(error))?;
        self.check().map(|()| value)
    }

    /// Runs a library function that calls back into Lua, which could otherwise nest until the stack ends.
    pub(super) fn nested<T>(&self, act: impl FnOnce() -> mlua::Result<T>) -> mlua::Result<T> {
        self.heap.enter().map_err(|error| self.raise(error))?;
        let result = act();
        self.heap.leave();
        result
    }
}
