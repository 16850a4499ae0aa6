//! What scripts do to each other.

use std::rc::Rc;

use crate::psych::discovery;
use crate::psych::scripts::{self, Script, Stops, caller, or_continue, running, script_name};
use crate::runtime::prelude::*;
use crate::storage::{package, within_mod};

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!("close()", "Has this script called no more.", close),
        function!(
            "addLuaScript|addPythonScript(path, evenIfRunning)",
            "Runs a Lua or Python script.",
            add::<false>
        ),
        function!("addHScript(path, evenIfRunning)", "Runs a Haxe script.", add::<true>),
        function!(
            "removeLuaScript|removePythonScript(path)",
            "Closes a Lua or Python script, and tells whether it ran.",
            remove::<false>
        ),
        function!("removeHScript(path)", "Closes a Haxe script.", remove::<true>),
        function!("isRunning(path)", "Whether a script runs.", is_running),
        function!("getRunningScripts()", "The `scriptName` of each Lua and Python script.", names),
        function!("callScript(path, function, arguments)", "Calls a function of one script.", call_one),
        function!(
            "callOnScripts(function, arguments, ignoreStops, ignoreSelf = true, exclusions)",
            "Calls a function of every script.",
            call::<true, true>
        ),
        function!(
            "callOnLuas(function, arguments, ignoreStops, ignoreSelf = true, exclusions)",
            "Calls it in Lua and Python.",
            call::<true, false>
        ),
        function!(
            "callOnHScript(function, arguments, ignoreStops, ignoreSelf = true, exclusions)",
            "Calls it in Haxe.",
            call::<false, true>
        ),
        function!(
            "setOnScripts(name, value, ignoreSelf, exclusions)",
            "Sets a variable of every script.",
            set::<true, true>
        ),
        function!(
            "setOnLuas(name, value, ignoreSelf, exclusions)",
            "Sets it in Lua and Python.",
            set::<true, false>
        ),
        function!(
            "setOnHScript(name, value, ignoreSelf, exclusions)",
            "Sets it in Haxe.",
            set::<false, true>
        ),
        function!("getGlobalFromScript(path, name)", "Reads a variable of one script.", global),
        function!("setGlobalFromScript(path, name, value)", "Writes one.", set_global),
    ],

    ..Class::new("Other scripts", "A `path` starts at a mod's root, and needs no ending.")
};

fn is_at(script: &Script, path: &str) -> bool {
    let (own, path) = (&*script.source.file, within_mod(&script.source.package, path));
    own.eq_ignore_ascii_case(&path)
        || own.rsplit_once('.').is_some_and(|(stem, _)| stem.eq_ignore_ascii_case(&path))
}

fn at(cx: &mut Context, path: &str) -> Result<Vec<Rc<Script>>> {
    let all: Vec<_> = running(cx).collect();
    cx.spend(5 * all.len())?;
    Ok(all.into_iter().filter(|script| is_at(script, path)).collect())
}

fn close(cx: &mut Context) -> Result<bool> {
    Ok(caller(cx).inspect(|script| script.close()).is_some())
}

fn add<const IS_HAXE: bool>(cx: &mut Context, path: Str, even_if_running: bool) -> Result<()> {
    cx.spend(200)?;
    let (own, assets) = (within_mod(&*package(cx)?, &path), cx.assets());
    let endings: &[&str] = if IS_HAXE { &["", ".hx"] } else { &["", ".lua", ".py"] };
    match endings.iter().find_map(|ending| discovery::at(assets.view(), &format!("{own}{ending}"))) {
        Some((package, file)) if even_if_running => scripts::load(cx, &package, &file),
        Some(found) => scripts::load_all(cx, vec![found]),
        None => cx.warn(Code::ScriptMissingObject, format!("this mod has no script \"{path}\"")),
    }
    Ok(())
}

fn remove<const IS_HAXE: bool>(cx: &mut Context, path: Str) -> Result<bool> {
    let mut found = at(cx, &path)?;
    found.retain(|script| script.is_haxe == IS_HAXE);
    for script in &found {
        script.close();
    }
    Ok(!found.is_empty())
}

fn is_running(cx: &mut Context, path: Str) -> Result<bool> {
    Ok(!at(cx, &path)?.is_empty())
}

fn names(cx: &mut Context) -> Result<Vec<String>> {
    Ok(running(cx).filter(|script| !script.is_haxe).map(|script| script_name(&script.source)).collect())
}

fn call_one(cx: &mut Context, path: Str, function: Str, arguments: Vec<Value>) -> Result<Option<Value>> {
    Ok(at(cx, &path)?.first().map(|script| or_continue(script.call(cx, &function, &arguments))))
}

fn wanted<const LUA: bool, const HAXE: bool>(
    cx: &Context,
    skips_caller: bool,
    exclusions: Vec<Str>,
) -> impl Fn(&Script) -> bool + use<LUA, HAXE> {
    let skipped = cx.source().filter(|_| skips_caller);
    move |script| {
        let is_skipped = skipped.as_ref().is_some_and(|own| Rc::ptr_eq(own, &script.source));
        (if script.is_haxe { HAXE } else { LUA })
            && !is_skipped
            && !exclusions.iter().any(|path| is_at(script, path))
    }
}

fn call<const LUA: bool, const HAXE: bool>(
    cx: &mut Context,
    function: Str,
    arguments: Vec<Value>,
    ignores_stops: bool,
    skips_caller: bool,
    exclusions: Vec<Str>,
) -> Result<Value> {
    let (is_wanted, stops) = (
        wanted::<LUA, HAXE>(cx, skips_caller, exclusions),
        if ignores_stops { Stops::Ignored } else { Stops::Heeded },
    );
    Ok(or_continue(scripts::call_among(cx, is_wanted, &function, &arguments, stops)))
}

fn set<const LUA: bool, const HAXE: bool>(
    cx: &mut Context,
    name: Str,
    value: Value,
    skips_caller: bool,
    exclusions: Vec<Str>,
) -> Result<()> {
    let is_wanted = wanted::<LUA, HAXE>(cx, skips_caller, exclusions);
    for script in running(cx).filter(|script| is_wanted(script)) {
        script.set(cx, &name, &value);
    }
    Ok(())
}

fn global(cx: &mut Context, path: Str, name: Str) -> Result<Option<Value>> {
    Ok(at(cx, &path)?
        .first()
        .and_then(|script| cx.run(&script.source, &name, |cx| script.interpreter.global(cx, &name))))
}

fn set_global(cx: &mut Context, path: Str, name: Str, value: Value) -> Result<()> {
    for script in at(cx, &path)?.iter() {
        script.set(cx, &name, &value);
    }
    Ok(())
}
