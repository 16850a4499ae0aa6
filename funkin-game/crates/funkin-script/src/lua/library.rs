//! Lua's standard library, as far as a stranger's script may have it.
//!
//! A script sees its mods' files, the game's clock and the game's chance, and nothing else.

use std::cell::RefCell;
use std::rc::Rc;

use funkin_core::Random;
use funkin_core::diagnostic::Code;
use mlua::chunk::ChunkMode;
use mlua::{
    Error, FromLuaMulti, Function, IntoLuaMulti, Lua, LuaOptions, LuaString, MultiValue, Nil, StdLib, Table,
    Value,
};

use super::link::Link;
use super::{clock, failure, pattern, strings};
use crate::storage;

/// `newproxy` makes finalisers, which run where no instruction is counted.
const REMOVED: [&str; 3] = ["newproxy", "module", "gcinfo"];
const REFUSED: [(&str, &[&str]); 2] = [
    ("os", &["execute", "exit", "remove", "rename", "tmpname", "setlocale"]),
    ("io", &["popen", "read", "input", "output", "tmpfile"]),
];
/// What `collectgarbage("count")` answers, in KiB, since the true figure differs from run to run.
const REPORTED_MEMORY: f64 = 1024.0;
const PATTERN_STEPS_PER_OPERATION: u32 = 4;

pub(super) fn new_state() -> mlua::Result<Lua> {
    Lua::new_with(StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::BIT, LuaOptions::default())
}

/// Compiles source text, and never bytecode.
pub(super) fn compile(lua: &Lua, name: &str, source: &[u8]) -> mlua::Result<Function> {
    lua.load(source).set_name(format!("={name}")).set_mode(ChunkMode::Text).into_function()
}

/// Makes the library's functions, each with the way to the engine.
struct Builder<'a>(&'a Lua, &'a Rc<Link>);

impl Builder<'_> {
    fn function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        run: impl Fn(&Lua, &Rc<Link>, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<Function> {
        let link = self.1.clone();
        self.0.create_function(move |lua, arguments| run(lua, &link, arguments))
    }

    /// Adds a function to a library, which `_G` is one of.
    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        library: &str,
        name: &str,
        run: impl Fn(&Lua, &Rc<Link>, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        self.0.globals().raw_get::<Table>(library)?.raw_set(name, self.function(run)?)
    }
}

pub(super) fn install(lua: &Lua, link: &Rc<Link>) -> mlua::Result<()> {
    let (globals, builder) = (lua.globals(), Builder(lua, link));
    for name in REMOVED {
        globals.raw_remove(name)?;
    }
    for library in ["os", "io", "debug"] {
        globals.raw_set(library, lua.create_table()?)?;
    }
    for (library, names) in REFUSED {
        for &name in names {
            let what =
                if name == "output" { "writing to a file".to_owned() } else { format!("{library}.{name}") };
            builder.add(library, name, move |lua, link, ()| refuse(lua, link, &what))?;
        }
    }
    for name in ["load", "loadstring"] {
        builder.add("_G", name, load)?;
    }
    builder.add("_G", "loadfile", load_file)?;
    builder.add("_G", "print", print)?;
    builder.add("io", "write", print)?;
    builder.add("_G", "collectgarbage", collect_garbage)?;
    // Scripts ask `debug` where they lie, to find the files beside them. It tells nothing else.
    builder.add("debug", "traceback", |_, _, message: Value| Ok(message))?;
    builder.add("debug", "getinfo", |lua, link, ()| {
        let path = format!("mods/{}/{}", link.source.package.folder_name(), link.source.file);
        lua.create_table_from([("source", format!("@{path}")), ("short_src", path)])
    })?;
    // Mods greet the player by the account's name. They learn nothing of the system.
    builder.add("os", "getenv", |_, _, name: String| {
        Ok(matches!(name.to_uppercase().as_str(), "USERNAME" | "USER").then_some("Player"))
    })?;
    builder.add("os", "clock", |lua, link, ()| link.with_context(lua, |cx| Ok(clock::seconds(cx))))?;
    builder.add("os", "difftime", |_, _, (later, earlier): (f64, Option<f64>)| {
        Ok(later - earlier.unwrap_or(0.0))
    })?;
    builder.add("os", "time", |lua, link, date: Option<Table>| match date {
        Some(date) => link.nested(|| clock::time_of(&date)),
        None => now(lua, link).map(Some),
    })?;
    builder.add("os", "date", |lua, link, (format, time): (Option<String>, Option<i64>)| {
        clock::date(lua, format.as_deref().unwrap_or("%c"), time.map_or_else(|| now(lua, link), Ok)?)
    })?;
    install_chance(&builder)?;
    install_patterns(&builder, &globals.raw_get("string")?)?;
    let pay = builder.function(|_, link, operations: f64| link.pay(operations as u32))?;
    let read_text = builder.function(|lua, link, path: String| read_text(lua, link, &path))?;
    compile(lua, "prelude", include_bytes!("prelude.lua"))?.call((
        builder.function(check_caught)?,
        pay,
        read_text,
    ))
}

/// Raises again an error that has been caught, if it is a limit.
fn check_caught(_: &Lua, link: &Rc<Link>, caught: Value) -> mlua::Result<()> {
    let is_out_of_memory = match &caught {
        Value::String(message) => *message == "not enough memory",
        Value::Error(error) => failure::describe(error).0.kind() == funkin_haxe::ErrorKind::Limit,
        _ => false,
    };
    if is_out_of_memory { Err(link.raise(failure::out_of_memory())) } else { link.pay(20) }
}

fn refuse(lua: &Lua, link: &Rc<Link>, what: &str) -> mlua::Result<(Value, String)> {
    let message = format!("{what} is refused: scripts cannot reach outside their mod");
    link.with_context(lua, |cx| {
        cx.warn(Code::ScriptUnsupported, message.as_str());
        cx.spend(20)
    })?;
    Ok((Nil, message))
}

fn now(lua: &Lua, link: &Rc<Link>) -> mlua::Result<i64> {
    link.with_context(lua, |cx| Ok(cx.scene.outside.clock.saturating_add(clock::seconds(cx) as i64)))
}

fn read_text(lua: &Lua, link: &Rc<Link>, path: &str) -> mlua::Result<Option<LuaString>> {
    let text = link.with_context(lua, |cx| storage::read_text(cx, path))?;
    text.map(|text| lua.create_string(text.as_str())).transpose()
}

/// What Lua's loaders give: the function, or nil and why not.
type Loaded = mlua::Result<(Option<Function>, Option<String>)>;

fn load_text(lua: &Lua, link: &Link, name: &str, source: &[u8]) -> Loaded {
    link.pay(u32::try_from(source.len() / 2).unwrap_or(u32::MAX))?;
    match compile(lua, name, source) {
        Ok(function) => Ok((Some(function), None)),
        Err(Error::SyntaxError { message, .. }) => Ok((None, Some(message))),
        Err(error) => Err(error),
    }
}

fn load(
    lua: &Lua,
    link: &Rc<Link>,
    (source, _, _, environment): (LuaString, Value, Value, Option<Table>),
) -> Loaded {
    let loaded = load_text(lua, link, "text", &source.as_bytes())?;
    if let (Some(function), Some(environment)) = (&loaded.0, environment) {
        function.set_environment(environment)?;
    }
    Ok(loaded)
}

fn load_file(lua: &Lua, link: &Rc<Link>, path: String) -> Loaded {
    match read_text(lua, link, &path)? {
        Some(text) => load_text(lua, link, &path, &text.as_bytes()),
        None => Ok((None, Some(format!("this mod has no file \"{path}\"")))),
    }
}

fn print(lua: &Lua, link: &Rc<Link>, values: MultiValue) -> mlua::Result<()> {
    /// The log shows no more of a value than this.
    const LONGEST: usize = 2000;
    let shown = |value: &Value| value.to_string().map(|text| text.chars().take(LONGEST).collect::<String>());
    let texts = link.nested(|| values.iter().map(shown).collect::<mlua::Result<Vec<_>>>())?;
    link.with_context(lua, |cx| {
        cx.log(&texts.join("    "));
        Ok(())
    })
}

fn collect_garbage(lua: &Lua, link: &Rc<Link>, option: Option<String>) -> mlua::Result<f64> {
    if option.as_deref().is_none_or(|option| option == "collect") {
        lua.gc_collect()?;
    }
    link.pay(1000).map(|()| if option.as_deref() == Some("count") { REPORTED_MEMORY } else { 0.0 })
}

/// A script draws on the scene's chance, until it seeds a generator of its own.
fn install_chance(builder: &Builder<'_>) -> mlua::Result<()> {
    let own = Rc::new(RefCell::new(None));
    let seeded = own.clone();
    builder.add("math", "randomseed", move |_, _, seed: Option<f64>| {
        *seeded.borrow_mut() = Some(Random::new(seed.unwrap_or(0.0).to_bits()));
        Ok(())
    })?;
    builder.add("math", "random", move |lua, link, bounds: (Option<f64>, Option<f64>)| {
        let draw = |random: &mut Random| f64::from(random.whole(0..=i32::MAX)) / (f64::from(i32::MAX) + 1.0);
        let share =
            link.with_context(lua, |cx| Ok(draw(own.borrow_mut().as_mut().unwrap_or(&mut cx.scene.random))))?;
        Ok(match bounds {
            (Some(least), Some(most)) => (share * (most - least + 1.0)).floor() + least,
            (Some(most), None) => (share * most).floor() + 1.0,
            (None, _) => share,
        })
    })
}

fn install_patterns(builder: &Builder<'_>, string: &Table) -> mlua::Result<()> {
    let link = builder.1.clone();
    strings::install(
        builder.0,
        move || link.pay(pattern::STEPS_PER_CHECK / PATTERN_STEPS_PER_OPERATION).is_err(),
        string,
    )?;
    let replace: Function = string.raw_get("gsub")?;
    builder.add("string", "gsub", move |_, link, arguments: MultiValue| {
        link.nested(|| replace.call::<MultiValue>(arguments))
    })
}
