//! Lua's standard library, as far as a stranger's script may have it.
//!
//! A script sees its own mod's files, the game's clock and the game's chance, and nothing else.

use std::fmt::Write;
use std::rc::Rc;

use chrono::{DateTime, Datelike, Timelike};
use funkin_core::diagnostic::Code;
use mlua::{Error, Function, IntoLuaMulti, Lua, MultiValue, Nil, Table, Value};

use super::{compile, current_line, strings};
use crate::scripts::api;
use crate::scripts::runtime::Link;
use crate::scripts::world::World;

/// `newproxy` makes finalisers, which run where no hook can stop them.
const REMOVED: [&str; 3] = ["newproxy", "module", "gcinfo"];
const REFUSED: [(&str, &[&str]); 2] = [
    ("os", &["execute", "exit", "getenv", "remove", "rename", "tmpname", "setlocale"]),
    ("io", &["popen", "read", "write", "input", "output", "tmpfile"]),
];

/// Keeps a script from catching the error that is to stop it. An error handler runs after the
/// stack has unwound, since hooks are off within one.
const GUARDS: &str = "
    local check, pcall, resume = ..., pcall, coroutine.resume
    local function checked(...) check() return ... end
    local function handled(handler, ok, ...) check() if ok then return ok, ... end return ok, select(2, pcall(handler, ...)) end
    _G.pcall = function(...) return checked(pcall(...)) end
    _G.xpcall = function(f, handler, ...) return checked(handled(handler, pcall(f, ...))) end
    coroutine.resume = function(...) return checked(resume(...)) end";

pub(super) fn check_time(link: &Link) -> mlua::Result<()> {
    if link.budget.is_spent() { Err(Error::runtime("out of time")) } else { Ok(()) }
}

/// Adds functions to a table, each with the way to the world.
struct Shelf<'a>(&'a Lua, &'a Rc<Link>, Table);

impl Shelf<'_> {
    fn put<A: mlua::FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        run: impl Fn(&Lua, &Link, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        let link = self.1.clone();
        self.2.raw_set(name, self.0.create_function(move |lua, arguments| run(lua, &link, arguments))?)
    }
}

fn ask<T>(link: &Link, question: impl FnOnce(&mut World) -> T) -> mlua::Result<T> {
    link.with_world(question).ok_or_else(|| Error::runtime("the song is over"))
}

fn refuse(lua: &Lua, link: &Link, what: &str) -> mlua::Result<(Value, String)> {
    let message = format!("{what} is refused: scripts cannot reach outside their mod");
    ask(link, |world| {
        world.warn::<()>(Code::ScriptUnsupported, message.as_str());
        world.report(&link.at(current_line(lua)));
    })?;
    Ok((Nil, message))
}

pub(super) fn install(lua: &Lua, link: &Rc<Link>) -> mlua::Result<()> {
    let globals = lua.globals();
    REMOVED.iter().try_for_each(|name| globals.raw_remove(*name))?;
    for (library, names) in REFUSED {
        let shelf = Shelf(lua, link, lua.create_table()?);
        for name in names {
            shelf.put(name, move |lua, link, ()| refuse(lua, link, &format!("{library}.{name}")))?;
        }
        globals.raw_set(library, shelf.2)?;
    }
    let shelf = |name| globals.raw_get(name).map(|table| Shelf(lua, link, table));
    loaders(&shelf("_G")?)?;
    globals.raw_set("debug", lua.create_table()?)?;
    whereabouts(&shelf("debug")?)?;
    clock(&shelf("os")?)?;
    files(&shelf("io")?)?;
    chance(&shelf("math")?)?;
    strings::install(lua, link, &globals.raw_get("string")?)?;
    let link = link.clone();
    compile(lua, "guards", GUARDS.as_bytes())?.call(lua.create_function(move |_, ()| check_time(&link))?)
}

fn compile_file(lua: &Lua, link: &Link, path: &str) -> mlua::Result<Function> {
    let file = api::own_file(&link.package, path)
        .ok_or_else(|| Error::runtime(format!("this mod has no file \"{path}\"")))?;
    compile(lua, file.name(), file.text().map_err(|fault| Error::runtime(fault.message))?.as_str().as_bytes())
}

/// What Lua's loaders give: the function, or nil and why not.
fn loaded(function: mlua::Result<Function>) -> mlua::Result<(Option<Function>, Option<String>)> {
    Ok(function.map_or_else(|error| (None, Some(error.to_string())), |function| (Some(function), None)))
}

fn loaders(globals: &Shelf<'_>) -> mlua::Result<()> {
    for name in ["load", "loadstring"] {
        globals.put(
            name,
            |lua, _, (source, _, _, environment): (mlua::LuaString, Value, Value, Option<Table>)| {
                let function = compile(lua, "text", &source.as_bytes());
                if let (Ok(function), Some(environment)) = (&function, environment) {
                    function.set_environment(environment)?;
                }
                loaded(function)
            },
        )?;
    }
    globals.put("loadfile", |lua, link, path: String| loaded(compile_file(lua, link, &path)))?;
    globals
        .put("dofile", |lua, link, path: String| compile_file(lua, link, &path)?.call::<MultiValue>(()))?;
    let modules = globals.0.create_table()?;
    let package = globals.0.create_table_from([("path", "?.lua"), ("cpath", "")])?;
    package.raw_set("loaded", &modules)?;
    globals.2.raw_set("package", &package)?;
    globals.put("require", move |lua, link, name: String| {
        if ["bit", "math", "string", "table", "os", "io"].contains(&name.as_str()) {
            return lua.globals().raw_get(name);
        }
        if !modules.contains_key(name.as_str())? {
            let (patterns, stem) = (package.raw_get::<String>("path")?, name.replace('.', "/"));
            let mut paths = patterns.split(';').map(|pattern| pattern.replacen('?', &stem, 1));
            let path = paths.find(|path| api::own_file(&link.package, path).is_some());
            let module: Value =
                compile_file(lua, link, &path.unwrap_or(stem + ".lua"))?.call(name.as_str())?;
            modules.raw_set(name.as_str(), if module.is_nil() { Value::Boolean(true) } else { module })?;
        }
        modules.raw_get::<Value>(name)
    })?;
    globals.put("print", |_, link, values: MultiValue| {
        let texts: Vec<_> = values.iter().filter_map(|value| value.to_string().ok()).collect();
        log::info!("{}: {}", link.path, funkin_core::diagnostic::Plain(&texts.join("\t")));
        Ok(())
    })
}

/// Scripts ask `debug` where they lie, to find the files beside them. It tells nothing else.
fn whereabouts(debug: &Shelf<'_>) -> mlua::Result<()> {
    debug.put("traceback", |_, _, message: Value| Ok(message))?;
    debug.put("getinfo", |lua, link, ()| {
        let path = format!("mods/{}/{}", link.package.id(), link.path);
        lua.create_table_from([("source", format!("@{path}")), ("short_src", path)])
    })
}

/// Game time and the replay's date, in UTC, so that a replay sees what its run saw.
fn clock(os: &Shelf<'_>) -> mlua::Result<()> {
    let now = |link: &Link| {
        ask(link, |world| world.scene.outside.clock.saturating_add(world.scene.time().seconds() as i64))
    };
    os.put("clock", |_, link, ()| ask(link, |world| world.scene.time().seconds()))?;
    os.put("time", move |_, link, ()| now(link))?;
    os.put("difftime", |_, _, (later, earlier): (f64, f64)| Ok(later - earlier))?;
    os.put("date", move |lua, link, (format, time): (Option<String>, Option<i64>)| {
        let time = DateTime::from_timestamp(time.map_or_else(|| now(link), Ok)?, 0).unwrap_or_default();
        let (format, mut text) = (format.as_deref().unwrap_or("%c").trim_start_matches('!'), String::new());
        if format == "*t" {
            let date = [
                ("year", time.year().unsigned_abs()),
                ("month", time.month()),
                ("day", time.day()),
                ("yday", time.ordinal()),
            ];
            let rest = [
                ("wday", time.weekday().number_from_sunday()),
                ("hour", time.hour()),
                ("min", time.minute()),
                ("sec", time.second()),
            ];
            return lua.create_table_from(date.into_iter().chain(rest))?.into_lua_multi(lua);
        }
        write!(text, "{}", time.format(format))
            .map_err(|_| Error::runtime("this is no format for a date"))?;
        text.into_lua_multi(lua)
    })
}

fn files(io: &Shelf<'_>) -> mlua::Result<()> {
    let lines = |lua: &Lua, text: String| {
        let mut lines = text.lines().map(str::to_owned).collect::<Vec<_>>().into_iter();
        lua.create_function_mut(move |_, ()| Ok(lines.next()))
    };
    io.put("close", |_, _, ()| Ok(true))?;
    io.put("lines", move |lua, link, path: String| {
        lines(lua, ask(link, |world| api::read_text(world, &path))?.unwrap_or_default())
    })?;
    io.put("open", move |lua, link, (path, mode): (String, Option<String>)| {
        if mode.is_some_and(|mode| mode.contains(['w', 'a', '+'])) {
            return refuse(lua, link, "writing to a file");
        }
        let Some(text) = ask(link, |world| api::read_text(world, &path))? else {
            return Ok((Nil, format!("this mod has no file \"{path}\"")));
        };
        let (file, whole, next_line) = (lua.create_table()?, lua.create_string(&text)?, lines(lua, text)?);
        let each_line = next_line.clone();
        file.raw_set("lines", lua.create_function(move |_, ()| Ok(each_line.clone()))?)?;
        file.raw_set("close", lua.create_function(|_, ()| Ok(true))?)?;
        let read = move |_: &Lua, (_, format): (Value, Option<String>)| match format {
            Some(format) if format.trim_start_matches('*').starts_with('a') => Ok(Some(whole.clone())),
            _ => next_line.call(()),
        };
        file.raw_set("read", lua.create_function(read)?)?;
        Ok((Value::Table(file), String::new()))
    })
}

fn chance(math: &Shelf<'_>) -> mlua::Result<()> {
    math.put("randomseed", |_, _, ()| Ok(()))?;
    math.put("random", |_, link, bounds: (Option<f64>, Option<f64>)| {
        let share = f64::from(ask(link, |world| world.scene.random.between(0.0..=1.0))?)
            .min(1.0 - f64::from(f32::EPSILON));
        Ok(match bounds {
            (Some(least), Some(most)) => (share * (most - least + 1.0)).floor() + least,
            (Some(most), None) => (share * most).floor() + 1.0,
            (None, _) => share,
        })
    })
}
