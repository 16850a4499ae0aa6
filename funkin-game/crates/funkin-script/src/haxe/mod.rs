//! Runs Haxe files for any engine: loading, calling, and their errors as diagnostics.

mod subclass;

use std::rc::Rc;
use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::dialect::EventPack;
use funkin_haxe::{Dialect, Instance, Program, Script, SyntaxError};
use hashbrown::HashMap;

pub use self::subclass::SubclassPlugin;
pub(crate) use self::subclass::subclassed_sprites;
use crate::runtime::Namespace;
use crate::runtime::prelude::*;

/// The endings of the files that the engines run as Haxe.
pub(crate) const ENDINGS: [&str; 6] = ["hxc", "hx", "hscript", "hsc", "hxs", "pack"];

/// How many pieces of code [`HaxeScript::evaluate`] keeps parsed.
const MAX_PIECES: usize = 256;
/// About how much larger a parsed text is than the text.
const TREE_FACTOR: usize = 40;

/// Reads and parses a file.
///
/// # Errors
/// It cannot be read, or is not Haxe.
pub fn parse(file: &File, dialect: Dialect) -> std::result::Result<Program, Diagnostic> {
    let text = file.text()?;
    let is_pack = file.name().ends_with(EventPack::ENDING);
    let code = if is_pack { EventPack::read(text.as_str()).script } else { text.as_str() };
    Program::parse(file.name(), code, dialect).map_err(syntax_diagnostic)
}

/// The fault in a file's syntax, if it has one in every dialect that could be meant.
pub(crate) fn check(file: &File) -> Option<Diagnostic> {
    let fault = parse(file, Dialect::IMPROVED).err()?;
    let others = [Dialect::POLYMOD_2, Dialect::POLYMOD_1, Dialect::IRIS];
    others.into_iter().all(|dialect| parse(file, dialect).is_err()).then_some(fault)
}

pub(crate) fn syntax_diagnostic(error: SyntaxError) -> Diagnostic {
    let mut location = Location::file(error.file);
    (location.line, location.column) = (Some(error.line), Some(error.column));
    location.error(Code::ScriptSyntax, format!("{}; the script is not run", error.message))
}

/// The code that scripts have given as text, parsed.
#[derive(Default)]
struct Pieces(HashMap<(usize, Str), (Program, funkin_haxe::Charge)>);

/// A script's Haxe variables and functions. Clones share them.
#[derive(Clone)]
pub struct HaxeScript {
    /// The file, as the runtime knows it.
    pub source: Rc<Source>,
    /// Its variables, imports and classes.
    pub script: Script,
    /// The dialect in which its code is read.
    pub dialect: Dialect,
}

impl HaxeScript {
    /// A script with nothing in it yet. `source` may be a Lua file, for the Haxe that it embeds.
    pub fn new(cx: &mut Context, source: Rc<Source>, dialect: Dialect, namespace: Rc<dyn Namespace>) -> Self {
        cx.set_namespace(&source, namespace);
        Self { script: Script::new(source.number as u64), source, dialect }
    }

    /// Lists a file among the scene's scripts, without running it. Gives `None`, with a diagnostic,
    /// if there are too many.
    pub fn add(
        cx: &mut Context,
        (package, file): (&Arc<Mod>, &File),
        engine: &'static Engine,
        dialect: Dialect,
        namespace: Rc<dyn Namespace>,
    ) -> Option<Self> {
        let source = cx.add_source(package, file.name(), "haxe", engine);
        let source =
            cx.ok(source.map_err(|error| file.location().error(Code::ScriptLimit, error.message())))?;
        Some(Self::new(cx, source, dialect, namespace))
    }

    /// The same script with its `public` and `static` variables in two that others share.
    pub fn sharing(self, public: &Script, statics: &Script) -> Self {
        Self { script: Script::sharing(self.script.tag(), public, statics), ..self }
    }

    /// Parses a file and runs its top level. Tells whether that went without an error.
    pub fn run_file(&self, cx: &mut Context, file: &File) -> bool {
        self.run_parsed(cx, &parse(file, self.dialect))
    }

    /// The same for a file that [`parse`] has been through.
    pub fn run_parsed(&self, cx: &mut Context, parsed: &std::result::Result<Program, Diagnostic>) -> bool {
        match parsed {
            Ok(program) => cx
                .run(&self.source, "its top level", |cx| funkin_haxe::run(cx, &self.script, program))
                .is_some(),
            Err(fault) => {
                cx.scene.scripts.loaded[self.source.number].errors += 1;
                cx.report(fault.clone());
                false
            }
        }
    }

    /// Runs code that a script gives as text, and returns its last value. Scripts do this on every
    /// frame, so the parsed text is kept. Lines count from the start of the text.
    pub fn evaluate(&self, cx: &mut Context, code: &Str) -> Result<Value> {
        let key = (self.source.number, code.clone());
        let known = cx.state::<Pieces>().0.get(&key).map(|(program, _)| program.clone());
        let program = match known {
            Some(program) => program,
            None => {
                cx.spend(code.len())?;
                cx.heap().reserve(code.len() * TREE_FACTOR)?;
                let name = format!("{} (its Haxe code)", self.source.file);
                let program = Program::parse(&name, code, self.dialect)?;
                let pieces = &mut cx.state::<Pieces>().0;
                if pieces.len() >= MAX_PIECES {
                    pieces.clear();
                }
                pieces.insert(key, (program.clone(), funkin_haxe::Charge::new(code.len() * TREE_FACTOR)));
                program
            }
        };
        funkin_haxe::run(cx, &self.script, &program)
    }

    /// One of its top-level functions.
    pub fn function(&self, name: &Str) -> Option<Value> {
        self.script.get(name).filter(|value| matches!(value, Value::Function(_)))
    }

    /// Calls a top-level function. Gives `None` if there is none, or after an error, which is reported.
    pub fn call(&self, cx: &mut Context, name: &Str, arguments: &[Value]) -> Option<Value> {
        let function = self.function(name)?;
        cx.run(&self.source, name, |cx| cx.call(&function, arguments))
    }

    /// Writes one of its top-level variables.
    pub fn set(&self, cx: &Context, name: impl Into<Str>, value: impl Into<Value>) {
        self.script.set(cx.heap(), &name.into(), value.into());
    }
}

/// The file that declares an instance's class.
pub fn source_of(cx: &Context, instance: &Instance) -> Option<Rc<Source>> {
    cx.source_numbered(instance.class().script()?.tag() as usize)
}

/// Whether a script that has not been switched off gives one of our objects a method.
pub fn has_override(cx: &Context, object: &Value, name: &Str) -> bool {
    let instance = cx.heap().script_half(object).filter(|instance| instance.has_method(name));
    instance.and_then(|instance| source_of(cx, &instance)).is_some_and(|source| !source.is_halted())
}

/// Calls the method that a script's class gives to one of our objects. Gives `None` if there is
/// none or it ends in an error, which is reported; the caller then does the usual.
pub fn call_override(cx: &mut Context, object: &Value, name: &Str, arguments: &[Value]) -> Option<Value> {
    let instance = cx.heap().script_half(object).filter(|instance| instance.has_method(name))?;
    let source = source_of(cx, &instance)?;
    let errors = |cx: &Context| cx.scene.scripts.loaded[source.number].errors;
    let before = errors(cx);
    let result = cx.run(&source, name, |cx| funkin_haxe::call_override(cx, object, name, arguments))?;
    result.filter(|_| errors(cx) == before)
}
