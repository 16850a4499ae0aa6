//! Lua, on LuaJIT with its compiler off, so that every loop can be stopped.

mod calls;
mod convert;
mod library;
mod pattern;
mod strings;

use std::rc::Rc;

use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::text::Text;
use mlua::chunk::ChunkMode;
use mlua::{Error, Function, HookTriggers, Lua, LuaOptions, MultiValue, StdLib, Table, VmState};

use self::convert::{from_lua, to_lua};
use super::runtime::{Failure, Interpreter, Link};
use super::value::Value;
use super::{Language, api, budget, globals, unknown_function};

pub(super) const LANGUAGE: Language = Language { ending: "lua", open, calls: calls::of };

/// The clock is looked at after so many instructions.
const HOOK_PERIOD: u32 = 5000;
/// What Lua calls the script in its messages, in which paths would be cut short.
const CHUNK: &str = "script";

struct LuaScript {
    lua: Lua,
    globals: Table,
    top_level: Function,
    link: Rc<Link>,
}

fn new_state() -> mlua::Result<Lua> {
    let lua =
        Lua::new_with(StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::BIT, LuaOptions::default())?;
    lua.set_memory_limit(budget::MEMORY)?;
    Ok(lua)
}

/// Compiles source text, and never bytecode.
fn compile(lua: &Lua, name: &str, source: &[u8]) -> mlua::Result<Function> {
    lua.load(source).set_name(format!("={name}")).set_mode(ChunkMode::Text).into_function()
}

fn syntax_error(text: &Text, error: &Error) -> Diagnostic {
    let Failure { location, message, .. } = failure(Location::file(text.file().clone()), error);
    location.error(Code::ScriptSyntax, format!("{message}; the script is not run"))
}

fn open(text: &Text, link: Rc<Link>) -> Result<Box<dyn Interpreter>, Diagnostic> {
    let build = || {
        let lua = new_state()?;
        let top_level = compile(&lua, CHUNK, text.as_str().as_bytes())?;
        library::install(&lua, &link)?;
        offer_the_engine(&lua, &link)?;
        let timed = link.clone();
        lua.set_global_hook(HookTriggers::new().every_nth_instruction(HOOK_PERIOD), move |_, _| {
            library::check_time(&timed).map(|()| VmState::Continue)
        })?;
        Ok(Box::new(LuaScript { globals: lua.globals(), lua, top_level, link }) as Box<dyn Interpreter>)
    };
    build().map_err(|error| syntax_error(text, &error))
}

/// The line of the script from which a function of the engine was called.
fn current_line(lua: &Lua) -> Option<u32> {
    let in_script = |frame: &mlua::debug::Debug<'_>| {
        frame.current_line().filter(|_| frame.source().short_src.as_deref() == Some(CHUNK))
    };
    (0..8).find_map(|level| lua.inspect_stack(level, in_script)?).and_then(|line| line.try_into().ok())
}

/// Makes the engine's functions and globals appear when a script first names them, so that a
/// state costs only what it uses.
fn offer_the_engine(lua: &Lua, link: &Rc<Link>) -> mlua::Result<()> {
    let (meta, link) = (lua.create_table()?, link.clone());
    let read = lua.create_function(move |lua, (table, name): (Table, mlua::Value)| {
        let Some(name) = name.as_string().and_then(|name| name.to_str().ok()) else { return Ok(mlua::Nil) };
        let Some(function) = api::find(&name) else {
            return to_lua(lua, &link.global(&name).unwrap_or_default());
        };
        let link = link.clone();
        let function = lua.create_function(move |lua, arguments: MultiValue| {
            let arguments = from_lua(arguments)?;
            to_lua(lua, &link.call(function, &arguments, || current_line(lua)))
        })?;
        table.raw_set(&*name, &function)?;
        Ok(mlua::Value::Function(function))
    })?;
    let write = lua.create_function(|_, (table, name, value): (Table, mlua::Value, mlua::Value)| {
        let follows_the_music =
            name.as_string().is_some_and(|name| globals::TIMING.iter().any(|(own, _)| name == own));
        if follows_the_music { Ok(()) } else { table.raw_set(name, value) }
    })?;
    meta.raw_set("__index", read)?;
    meta.raw_set("__newindex", write)?;
    lua.globals().set_metatable(Some(meta))
}

/// The first line of the script that a message or a traceback names.
fn line_in(text: &str) -> Option<u32> {
    text.split(&format!("{CHUNK}:")).skip(1).find_map(|rest| rest.split(':').next()?.parse().ok())
}

fn failure(mut location: Location, error: &Error) -> Failure {
    location.line = line_in(&error.to_string());
    let mut cause = error;
    while let Error::CallbackError { cause: inner, .. } = cause {
        cause = inner;
    }
    let text = match cause {
        Error::RuntimeError(message) | Error::SyntaxError { message, .. } => message.clone(),
        other => other.to_string(),
    };
    let first = text.lines().next().unwrap_or_default();
    let message = first
        .strip_prefix(CHUNK)
        .and_then(|rest| rest.split_once(": "))
        .map_or(first, |(_, message)| message);
    let missing = message
        .strip_prefix("attempt to call global '")
        .and_then(|rest| rest.strip_suffix("' (a nil value)"));
    let (code, message) = match (cause, missing) {
        (Error::MemoryError(_), _) => {
            (Code::ScriptLimit, format!("it needs more than {} MiB of memory", budget::MEMORY >> 20))
        }
        _ if message.contains("stack overflow") => {
            (Code::ScriptLimit, "it calls itself without end".to_owned())
        }
        (_, Some(name)) => (Code::ScriptUnknownFunction, unknown_function(name)),
        _ => (Code::ScriptError, message.to_owned()),
    };
    Failure { code, location, message }
}

impl LuaScript {
    fn run(&self, function: &Function, arguments: &[Value]) -> Result<Value, Failure> {
        let run = || {
            let arguments = arguments
                .iter()
                .map(|argument| to_lua(&self.lua, argument))
                .collect::<mlua::Result<MultiValue>>()?;
            Ok(from_lua(function.call(arguments)?)?.into_iter().next().unwrap_or_default())
        };
        run().map_err(|error| failure(self.link.at(None), &error))
    }

    fn function(&self, name: &str) -> Option<Function> {
        self.globals.raw_get::<mlua::Value>(name).ok()?.as_function().cloned()
    }
}

impl Interpreter for LuaScript {
    fn start(&self) -> Result<(), Failure> {
        self.run(&self.top_level, &[]).map(drop)
    }

    fn defines(&self, function: &str) -> bool {
        self.function(function).is_some()
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Result<Value, Failure> {
        self.function(function).map_or(Ok(Value::Null), |function| self.run(&function, arguments))
    }

    fn global(&self, name: &str) -> Value {
        let value = self.globals.raw_get(name).and_then(|value| from_lua(MultiValue::from_vec(vec![value])));
        value.ok().and_then(|mut values| values.pop()).unwrap_or_default()
    }

    fn set_global(&self, name: &str, value: &Value) {
        // It fails only in a script that is out of memory, whose next call says so.
        _ = to_lua(&self.lua, value).and_then(|value| self.globals.raw_set(name, value));
    }
}
