//! Haxe as Psych has it: `.hx` files, and the code that Lua embeds.

use std::rc::Rc;

use funkin_core::diagnostic::Diagnostic;
use funkin_core::text::Text;
use funkin_haxe::{Dialect, ErrorKind, Host, Program, Script};
use hashbrown::HashMap;

use super::scripts;
use super::state::{psych, remove_variable};
use crate::haxe::{HaxeScript, syntax_diagnostic};
use crate::language::{Call, Interpreter, Language, Scope};
use crate::psych::classes::path;
use crate::runtime::Namespace;
use crate::runtime::prelude::*;

/// The Haxe of hscript-iris.
pub(super) static LANGUAGE: Language = Language { name: "haxe", endings: &["hx"], open, calls };

/// What Lua and Python have of it.
pub(super) static TOPIC: Class = Class {
    statics: &[
        function!(
            "runHaxeCode(code, variables, function, arguments)",
            "Runs Haxe code, perhaps calls a function that it declares, and returns the last value.",
            run_code
        ),
        function!(
            "runHaxeFunction(function, arguments)",
            "Calls a function that such code has declared.",
            run_function
        ),
        function!("addHaxeLibrary(class, package)", "Imports a class for such code.", add_library),
    ],
    ..Class::new("Haxe code", "Each script's pieces of code share their variables.")
};

/// The names that only Haxe has. It has Lua's functions and globals too.
pub(super) static PRESETS: Class = Class {
    statics: &[
        getter!("game", "The play state.", |_| path::state()),
        getter!("parentLua", "The Lua script that embeds the code, or null.", |cx| parent_lua(cx)),
        getter!("customSubstate", "The open custom substate's group.", |cx| substate(cx, "instance")?),
        getter!("customSubstateName", "Its name.", |cx| substate(cx, "name")?),
        function!(
            "removeVar(name)",
            "Takes a shared variable away, and tells whether there was one.",
            remove_var
        ),
        function!("debugPrint(text, color = 0xFFFFFFFF)", "Shows a line on the screen, and logs it.", print),
        function!(
            "createCallback(name, function, script)",
            "Gives a Lua script a function.",
            create_callback
        ),
        function!(
            "createGlobalCallback(name, function)",
            "Gives it to every Lua script.",
            create_global_callback
        ),
    ],
    ..Class::new("Haxe's presets", "What a Haxe script has beside the state's fields and Lua's functions.")
};

/// `FunkinLua`, by its source's number.
static LUA_SCRIPT: Class = Class {
    statics: &[
        getter!("Function_Stop", "As in Lua.", |_| scripts::STOP),
        getter!("Function_Continue", "As in Lua.", |_| scripts::CONTINUE),
        getter!("Function_StopLua", "As in Lua.", |_| scripts::STOP_LUA),
        getter!("customFunctions", "Its `set(name, function)` is `createGlobalCallback`.", |_| {
            let set = Context::closure(|cx, given| {
                let [name, function] = [0, 1].map(|place| given.get(place).cloned().unwrap_or_default());
                create_global_callback(cx, Str::from_value(&name)?, function).map(|()| Value::Null)
            });
            Object::from_iter([("set", set)])
        }),
        function!("luaTrace(text)", "Shows a line on the screen.", |cx: &mut Context, text: Value| print(
            cx,
            text,
            Color::WHITE
        )),
    ],
    members: &[
        getter!("scriptName", "Its path.", |cx, this| lua(cx, this)
            .map(|own| scripts::script_name(&own.source))),
        getter!("modFolder", "Its mod's folder.", |cx, this| lua(cx, this).map(|own| own
            .source
            .package
            .folder_name()
            .to_owned())),
        getter!("closed", "Whether it has stopped.", |cx, this| lua(cx, this).is_none()),
        method!("call(function, arguments)", "Calls one of its functions.", call_lua),
        method!("set|addLocalCallback(name, value)", "Sets one of its variables.", set_in_lua),
        method!("stop()", "Has it called no more.", stop_lua),
    ],
    lacks: "lua hscript callbacks runtimeShaders",
    ..Class::new("psychlua.FunkinLua", "A Lua script, as Haxe sees it.")
};

struct Names {
    presets: Scope,
    of_lua: Rc<Scope>,
}

impl Namespace for Names {
    fn global(&self, cx: &mut Context, _: &Script, name: &Str) -> Result<Option<Value>> {
        if let Some(preset) = self.presets.value(cx, name)? {
            return Ok(Some(preset));
        }
        if let Some(field) = Host::get(cx, &path::state(), name)? {
            return Ok(Some(field));
        }
        // Psych 0.7 makes each shared variable a name of every piece of code.
        Ok(self.of_lua.value(cx, name)?.or_else(|| psych(cx).variables.get(&name.clone().into())))
    }
}

fn new_script(cx: &mut Context, source: &Rc<Source>, scope: &Rc<Scope>) -> HaxeScript {
    let names = Names { presets: Scope::new(&[&PRESETS]), of_lua: scope.clone() };
    let haxe = HaxeScript::new(cx, source.clone(), Dialect::IRIS, Rc::new(names));
    haxe.script.set_parent(cx.heap(), path::state());
    cx.state::<Embedded>().0.insert(source.number, haxe.clone());
    haxe
}

struct HaxeFile {
    haxe: HaxeScript,
    program: Program,
}

fn open(
    cx: &mut Context,
    source: &Rc<Source>,
    text: &Text,
    scope: &Rc<Scope>,
) -> Result<Rc<dyn Interpreter>> {
    cx.spend(text.as_str().len())?;
    let program = Program::parse(&source.file, text.as_str(), Dialect::IRIS)?;
    Ok(Rc::new(HaxeFile { haxe: new_script(cx, source, scope), program }))
}

/// A name in Haxe may be any object's field, so only the syntax can be checked.
fn calls(text: &Text) -> std::result::Result<Vec<Call>, Diagnostic> {
    let file = text.locate(0).file.unwrap_or_default();
    Program::parse(&file, text.as_str(), Dialect::IRIS).map(|_| Vec::new()).map_err(syntax_diagnostic)
}

impl Interpreter for HaxeFile {
    fn start(&self, cx: &mut Context) -> Result<()> {
        funkin_haxe::run(cx, &self.haxe.script, &self.program).map(drop)
    }

    fn defines(&self, function: &str) -> bool {
        self.haxe.function(&function.into()).is_some()
    }

    fn call(&self, cx: &mut Context, function: &str, arguments: &[Value]) -> Result<Value> {
        self.haxe.function(&function.into()).map_or(Ok(Value::Null), |function| cx.call(&function, arguments))
    }

    fn global(&self, _: &mut Context, name: &str) -> Result<Value> {
        Ok(self.haxe.script.get(&name.into()).unwrap_or_default())
    }

    fn set_global(&self, cx: &mut Context, name: &str, value: &Value) -> Result<()> {
        self.haxe.set(cx, name, value.clone());
        Ok(())
    }

    fn reads_globals_live(&self) -> bool {
        true
    }
}

/// The Haxe of each script, which a Lua script embeds, by its source's number.
#[derive(Default)]
struct Embedded(HashMap<usize, HaxeScript>);

fn embedded(cx: &mut Context) -> Result<HaxeScript> {
    let (source, scope) =
        cx.source().zip(scripts::scope(cx)).ok_or_else(|| Error::runtime("no script is running"))?;
    let known = cx.state::<Embedded>().0.get(&source.number).cloned();
    Ok(known.unwrap_or_else(|| new_script(cx, &source, &scope)))
}

/// A fault in embedded code is reported, and the Lua goes on.
fn contained(cx: &mut Context, what: &str, result: Result<Value>) -> Result<Value> {
    match result {
        Err(error) if error.kind() != ErrorKind::Limit => {
            cx.report_error(what, &error);
            Ok(Value::Null)
        }
        other => other,
    }
}

fn run_code(
    cx: &mut Context,
    code: Str,
    variables: Object,
    function: Option<Str>,
    arguments: Vec<Value>,
) -> Result<Value> {
    let haxe = embedded(cx)?;
    for (name, value) in variables.entries() {
        haxe.set(cx, name.trim(), value);
    }
    let result = haxe.evaluate(cx, &code);
    let last = contained(cx, "runHaxeCode", result)?;
    function.map_or(Ok(last), |function| run_function(cx, function, arguments))
}

fn run_function(cx: &mut Context, name: Str, arguments: Vec<Value>) -> Result<Value> {
    let result = match embedded(cx)?.function(&name) {
        Some(function) => cx.call(&function, &arguments),
        None => Err(Error::runtime(format!("its Haxe code has declared no function \"{name}\""))),
    };
    contained(cx, "runHaxeFunction", result)
}

fn add_library(cx: &mut Context, class: Str, package: Str) -> Result<()> {
    let path = if package.is_empty() { class.clone() } else { format!("{package}.{class}").into() };
    embedded(cx)?.script.import(&path, &class);
    Ok(())
}

fn lua(cx: &mut Context, this: Handle) -> Option<Rc<scripts::Script>> {
    scripts::running(cx).find(|script| script.source.number as u64 == this.id())
}

fn parent_lua(cx: &mut Context) -> Option<Value> {
    scripts::caller(cx)
        .filter(|script| !script.is_haxe)
        .map(|script| LUA_SCRIPT.handle(script.source.number as u64))
}

fn call_lua(cx: &mut Context, this: Handle, function: Str, arguments: Vec<Value>) -> Result<Value> {
    let result = lua(cx, this).map(|script| script.call(cx, &function, &arguments));
    Ok(scripts::or_continue(result.unwrap_or_default()))
}

fn set_in_lua(cx: &mut Context, this: Handle, name: Str, value: Value) -> Result<()> {
    if let Some(script) = lua(cx, this) {
        script.set(cx, &name, &value);
    }
    Ok(())
}

fn stop_lua(cx: &mut Context, this: Handle) -> Result<()> {
    if let Some(script) = lua(cx, this) {
        script.close();
    }
    Ok(())
}

static ON_STATE: Class = Class {
    adds_to: Some(&super::classes::play_state::PLAY_STATE),
    members: &[getter!("luaArray", "The Lua scripts, as a copy.", |cx| lua_scripts(cx))],
    ..Class::new("PlayState", "Its Lua scripts.")
};

pub(super) static CLASSES: &[&Class] = &[&LUA_SCRIPT, &ON_STATE];

fn substate(cx: &mut Context, field: &str) -> Result<Value> {
    cx.get(&super::classes::song::CUSTOM_SUBSTATE.value(), field)
}

fn remove_var(cx: &mut Context, name: Str) -> Result<bool> {
    Ok(remove_variable(cx, &name)?.is_some())
}

fn print(cx: &mut Context, text: Value, color: Color) -> Result<()> {
    let line = funkin_haxe::to_text(cx, &text)?;
    cx.print(&line, color);
    Ok(())
}

fn create_callback(cx: &mut Context, name: Str, function: Value, script: Option<Handle>) -> Result<()> {
    let script = script.or_else(|| parent_lua(cx)?.as_handle());
    set_in_lua(cx, script.ok_or_else(|| Error::runtime("no Lua script is named"))?, name, function)
}

fn create_global_callback(cx: &mut Context, name: Str, function: Value) -> Result<()> {
    for script in scripts::running(cx).filter(|script| !script.is_haxe) {
        script.set(cx, &name, &function);
    }
    psych(cx).callbacks.clone().set(cx.heap(), &name, function)
}

/// `luaArray`.
fn lua_scripts(cx: &mut Context) -> Vec<Value> {
    scripts::running(cx)
        .filter(|script| !script.is_haxe)
        .map(|script| LUA_SCRIPT.handle(script.source.number as u64))
        .collect()
}
