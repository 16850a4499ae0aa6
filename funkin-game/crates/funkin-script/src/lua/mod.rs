//! Lua, on LuaJIT with its compiler off, so that every instruction is counted.

mod calls;
mod clock;
mod convert;
mod failure;
mod library;
mod link;
mod pattern;
mod strings;

use std::rc::Rc;

use funkin_core::text::Text;
use mlua::{Lua, MultiValue, Table};

use self::convert::{all_from_lua, from_lua, to_lua};
use self::library::compile;
use self::link::Link;
use crate::language::{Interpreter, Language, Scope};
use crate::runtime::prelude::*;

/// Lua 5.1, as LuaJIT has it.
pub static LANGUAGE: Language = Language { name: "lua", endings: &["lua"], open, calls: calls::of };

/// What making a state costs.
const STATE_COST: usize = 15_000;

struct LuaScript {
    globals: Table,
    top_level: mlua::Function,
    link: Rc<Link>,
    lua: Lua,
}

fn open(
    cx: &mut Context,
    source: &Rc<Source>,
    text: &Text,
    scope: &Rc<Scope>,
) -> Result<Rc<dyn Interpreter>> {
    cx.spend(STATE_COST + text.as_str().len() / 2)?;
    let link = Link::new(cx, source, scope);
    let lua = library::new_state().map_err(|error| failure::explain(&link, &error))?;
    let weak = lua.weak();
    source.locate_with(move || failure::current_line(&weak.try_upgrade()?));
    let globals: Vec<_> =
        scope.globals().map(|name| Ok((name, scope.invoke(cx, name, &[])?))).collect::<Result<_>>()?;
    let top_level = link.enter(&lua, cx, || {
        let top_level = compile(&lua, failure::CHUNK, text.as_str().as_bytes())?;
        library::install(&lua, &link)?;
        let table = lua.globals();
        for name in scope.functions() {
            table.raw_set(name.as_str(), engine_function(&lua, &link, name.clone())?)?;
        }
        for (name, value) in &globals {
            table.raw_set(name.as_str(), to_lua(&lua, &link, value)?)?;
        }
        Ok(top_level)
    })?;
    let top_level = top_level.map_err(|error| failure::explain(&link, &error))?;
    Ok(Rc::new(LuaScript { globals: lua.globals(), top_level, link, lua }))
}

fn engine_function(lua: &Lua, link: &Rc<Link>, name: Str) -> mlua::Result<mlua::Function> {
    let link = link.clone();
    lua.create_function(move |lua, arguments: MultiValue| {
        let arguments = all_from_lua(lua, &link, &arguments)?;
        to_lua(lua, &link, &link.with_context(lua, |cx| link.scope.invoke(cx, &name, &arguments))?)
    })
}

impl LuaScript {
    fn function(&self, name: &str) -> Option<mlua::Function> {
        self.globals.raw_get::<mlua::Value>(name).ok()?.as_function().cloned()
    }
}

impl Interpreter for LuaScript {
    fn start(&self, cx: &mut Context) -> Result<()> {
        let result = self.link.enter(&self.lua, cx, || self.top_level.call(()))?;
        result.map_err(|error| failure::explain(&self.link, &error))
    }

    fn defines(&self, function: &str) -> bool {
        self.function(function).is_some()
    }

    fn call(&self, cx: &mut Context, function: &str, arguments: &[Value]) -> Result<Value> {
        self.function(function).map_or(Ok(Value::Null), |function| {
            convert::call(cx, &self.lua, &self.link, &function, arguments)
        })
    }

    fn global(&self, _: &mut Context, name: &str) -> Result<Value> {
        let value = self.globals.raw_get(name).and_then(|value| from_lua(&self.lua, &self.link, &value));
        value.map_err(|error| failure::explain(&self.link, &error))
    }

    fn set_global(&self, cx: &mut Context, name: &str, value: &Value) -> Result<()> {
        let write = || self.globals.raw_set(name, to_lua(&self.lua, &self.link, value)?);
        // Most are numbers that are there already, which take no memory.
        let is_plain = matches!(value, Value::Bool(_) | Value::Int(_) | Value::Float(_)) && name.len() < 64;
        let result = if is_plain { write() } else { self.link.enter(&self.lua, cx, write)? };
        result.map_err(|error| failure::explain(&self.link, &error))
    }
}
