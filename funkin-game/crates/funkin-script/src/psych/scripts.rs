//! The running scripts, and calling them.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::Diagnostic;

use super::discovery::Found;
use crate::language::{Interpreter, Language, Scope};
use crate::runtime::prelude::*;

/// `Function_Stop`: the engine does not do what it was about to.
pub(crate) const STOP: &str = "##PSYCHLUA_FUNCTIONSTOP";
/// `Function_Continue`, which is what returning nothing means.
pub(crate) const CONTINUE: &str = "##PSYCHLUA_FUNCTIONCONTINUE";
/// `Function_StopLua`: the other Lua and Python scripts are not called.
pub(crate) const STOP_LUA: &str = "##PSYCHLUA_FUNCTIONSTOPLUA";
/// `Function_StopHScript`: the other Haxe scripts are not called.
pub(crate) const STOP_HAXE: &str = "##PSYCHLUA_FUNCTIONSTOPHSCRIPT";
/// `Function_StopAll`: no other script is called.
pub(crate) const STOP_ALL: &str = "##PSYCHLUA_FUNCTIONSTOPALL";
const MAX_RUNNING: usize = 512;

/// One file that runs.
pub(crate) struct Script {
    /// Its file.
    pub source: Rc<Source>,
    /// Its code and its variables.
    pub interpreter: Rc<dyn Interpreter>,
    /// Whether it is in Haxe, whose scripts get other arguments and are called last.
    pub is_haxe: bool,
    /// Its language's place among the languages.
    rank: usize,
    is_closed: Cell<bool>,
}

impl Script {
    /// Whether it has neither been closed nor switched off.
    pub(crate) fn is_running(&self) -> bool {
        !self.is_closed.get() && !self.source.is_halted()
    }

    /// Has it called no more. A call under way goes on to its end.
    pub(crate) fn close(&self) {
        self.is_closed.set(true);
    }

    /// Calls one of its functions. The result is null if it has none, and after an error.
    pub(crate) fn call(&self, cx: &mut Context, function: &str, arguments: &[Value]) -> Value {
        if !self.is_running() || !self.interpreter.defines(function) {
            return Value::Null;
        }
        cx.run(&self.source, function, |cx| self.interpreter.call(cx, function, arguments))
            .unwrap_or_default()
    }

    /// Writes one of its top-level variables.
    pub(crate) fn set(&self, cx: &mut Context, name: &str, value: &Value) {
        cx.run(&self.source, name, |cx| self.interpreter.set_global(cx, name, value));
    }
}

/// What the scripts of a song are loaded with.
#[derive(Clone)]
pub(super) struct Setup {
    pub(super) languages: &'static [&'static Language],
    pub(super) engine: &'static Engine,
    pub(super) scope: Rc<Scope>,
}

#[derive(Default)]
pub(super) struct Scripts {
    pub(super) setup: Option<Setup>,
    /// Replaced whole when it changes, so that a call to all of them can go on meanwhile.
    list: Rc<[Rc<Script>]>,
    /// Each file that was loaded, even if it has since closed itself.
    pub(super) files: Vec<File>,
}

/// The scripts that run, in the order in which they are called.
pub(crate) fn running(cx: &mut Context) -> impl Iterator<Item = Rc<Script>> + use<> {
    let list = &mut cx.state::<Scripts>().list;
    if !list.iter().all(|script| script.is_running()) {
        // This frees the others' memory.
        *list = list.iter().filter(|script| script.is_running()).cloned().collect();
    }
    let list = list.clone();
    (0..list.len()).map(move |index| list[index].clone()).filter(|script| script.is_running())
}

/// The script that is making a call.
pub(crate) fn caller(cx: &mut Context) -> Option<Rc<Script>> {
    let source = cx.source()?;
    running(cx).find(|script| Rc::ptr_eq(&script.source, &source))
}

/// The engine's functions and globals.
pub(crate) fn scope(cx: &mut Context) -> Option<Rc<Scope>> {
    Some(cx.state::<Scripts>().setup.as_ref()?.scope.clone())
}

/// A file's language, with its place among the languages.
pub(super) fn language_of(
    languages: &'static [&'static Language],
    file: &File,
) -> std::result::Result<(usize, &'static Language), Diagnostic> {
    let ending = file.name().rsplit('.').next().unwrap_or_default().to_lowercase();
    let found = languages
        .iter()
        .copied()
        .enumerate()
        .find(|(_, language)| language.endings.contains(&ending.as_str()));
    found.ok_or_else(|| {
        file.location().warning(
            Code::ScriptUnsupported,
            "this build has no interpreter for this script, and songs play without it",
        )
    })
}

/// Whether a file is running.
pub(crate) fn is_running(cx: &mut Context, package: &Arc<Mod>, file: &File) -> bool {
    running(cx)
        .any(|script| Arc::ptr_eq(&script.source.package, package) && *script.source.file == *file.name())
}

/// Loads those of some files that are not running.
pub(crate) fn load_all(cx: &mut Context, found: Vec<Found>) {
    for (package, file) in found {
        if !is_running(cx, &package, &file) {
            load(cx, &package, &file);
        }
    }
}

/// Runs a file's top level, and then its `onCreate`.
pub(crate) fn load(cx: &mut Context, package: &Arc<Mod>, file: &File) {
    let Some(script) = open(cx, package, file) else { return };
    let mut list: Vec<_> = running(cx).collect();
    list.insert(list.partition_point(|other| other.rank <= script.rank), script.clone());
    cx.state::<Scripts>().list = list.into();
    for (name, function) in
        super::state::psych(cx).callbacks.entries().into_iter().filter(|_| !script.is_haxe)
    {
        script.set(cx, &name, &function);
    }
    match cx.run(&script.source, "its top level", |cx| script.interpreter.start(cx)) {
        Some(()) => drop(script.call(cx, "onCreate", &[])),
        None => script.close(),
    }
}

fn open(cx: &mut Context, package: &Arc<Mod>, file: &File) -> Option<Rc<Script>> {
    let Setup { languages, engine, scope } = cx.state::<Scripts>().setup.clone()?;
    let (rank, language) = cx.ok(language_of(languages, file))?;
    let source = if running(cx).count() < MAX_RUNNING {
        cx.add_source(package, file.name(), language.name, engine)
    } else {
        Err(Error::limit(format!("at most {MAX_RUNNING} scripts can run at once")))
    };
    let source = cx.ok(source.map_err(|error| file.location().error(Code::ScriptLimit, error.message())))?;
    cx.state::<Scripts>().files.push(file.clone());
    let text = cx.ok(file.text())?;
    let interpreter = cx.run(&source, "its top level", |cx| (language.open)(cx, &source, &text, &scope))?;
    Some(Rc::new(Script {
        source,
        interpreter,
        is_haxe: language.name == "haxe",
        rank,
        is_closed: Cell::new(false),
    }))
}

/// Whether a result is one of the `Function_` constants.
pub(crate) fn is(result: &Value, constant: &str) -> bool {
    result.as_str() == Some(constant)
}

/// Whether a script's `Function_StopLua` and its kin keep the later scripts from being called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stops {
    /// They do.
    Heeded,
    /// They do not.
    Ignored,
}

/// Calls a function of some scripts, and returns the last result that says anything, or else null.
pub(crate) fn call_each(
    cx: &mut Context,
    scripts: impl Iterator<Item = Rc<Script>>,
    function: &str,
    arguments: &[Value],
    stops: Stops,
) -> Value {
    let mut last = Value::Null;
    for script in scripts {
        let result = script.call(cx, function, arguments);
        if stops == Stops::Heeded
            && (is(&result, STOP_ALL) || is(&result, if script.is_haxe { STOP_HAXE } else { STOP_LUA }))
        {
            return result;
        }
        if !result.is_null() && !is(&result, CONTINUE) {
            last = result;
        }
    }
    last
}

/// `callOnLuas`, which here reaches Python too.
pub(crate) fn call_luas(cx: &mut Context, function: &str, arguments: &[Value]) -> Value {
    let scripts = running(cx).filter(|script| !script.is_haxe);
    call_each(cx, scripts, function, arguments, Stops::Heeded)
}

/// `callOnHScript`.
pub(crate) fn call_haxe(cx: &mut Context, function: &str, arguments: &[Value]) -> Value {
    let scripts = running(cx).filter(|script| script.is_haxe);
    call_each(cx, scripts, function, arguments, Stops::Heeded)
}

/// `callOnScripts` on those that `is_wanted`. Haxe scripts are called only if no other has anything to say.
pub(crate) fn call_among(
    cx: &mut Context,
    is_wanted: impl Fn(&Script) -> bool,
    function: &str,
    arguments: &[Value],
    stops: Stops,
) -> Value {
    for is_haxe in [false, true] {
        let scripts = running(cx).filter(|script| script.is_haxe == is_haxe && is_wanted(script));
        let result = call_each(cx, scripts, function, arguments, stops);
        if !result.is_null() {
            return result;
        }
    }
    Value::Null
}

/// `callOnScripts`.
pub(crate) fn call_all(cx: &mut Context, function: &str, arguments: &[Value]) -> Value {
    call_among(cx, |_| true, function, arguments, Stops::Heeded)
}

/// Asks every script, and tells whether one cancels what the engine is about to do.
pub(crate) fn stops(cx: &mut Context, function: &str, arguments: &[Value]) -> bool {
    is(&call_among(cx, |_| true, function, arguments, Stops::Ignored), STOP)
}

/// Gives every script the present values of some globals, over whatever it has assigned to them.
pub(crate) fn renew(cx: &mut Context, names: &[&str]) {
    let Some(scope) = scope(cx) else { return };
    for &name in names {
        let Ok(value) = scope.read(cx, name) else { continue };
        for script in running(cx).filter(|script| !script.interpreter.reads_globals_live()) {
            script.set(cx, name, &value);
        }
    }
}

/// A script's path as Psych has it, from the game's folder.
pub(crate) fn script_name(source: &Source) -> String {
    format!("mods/{}/{}", source.package.folder_name(), source.file)
}

/// What a call gives its caller: nothing reads as [`CONTINUE`].
pub(crate) fn or_continue(result: Value) -> Value {
    if result.is_null() { CONTINUE.into() } else { result }
}
