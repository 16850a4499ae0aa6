//! What a script language is to the engine whose functions it calls.

use std::rc::Rc;

use funkin_core::diagnostic::{Diagnostic, suggestion};
use funkin_core::text::Text;
use funkin_haxe::NameMap;

use crate::runtime::prelude::*;
use crate::runtime::{Entry, Kind};

/// A call of a function that the file does not define, and the offset at which it is written.
pub type Call = (String, usize);

/// Reads a script without running it. A fault in its syntax is the error.
pub type Open = fn(&mut Context, &Rc<Source>, &Text, &Rc<Scope>) -> Result<Rc<dyn Interpreter>>;

/// A language in which scripts are written.
pub struct Language {
    /// Its name in the scene's list of scripts.
    pub name: &'static str,
    /// How the names of its files end, without the dot.
    pub endings: &'static [&'static str],
    /// Makes a file's interpreter.
    pub open: Open,
    /// Parses a file, and finds what it calls of the engine.
    pub calls: fn(&Text) -> std::result::Result<Vec<Call>, Diagnostic>,
}

/// One file in its interpreter. Each method is called within [`Context::run`].
pub trait Interpreter {
    /// Runs the file's top level.
    fn start(&self, cx: &mut Context) -> Result<()>;

    /// Whether it has a top-level function.
    fn defines(&self, function: &str) -> bool;

    /// Calls a top-level function.
    fn call(&self, cx: &mut Context, function: &str, arguments: &[Value]) -> Result<Value>;

    /// Reads a top-level variable.
    fn global(&self, cx: &mut Context, name: &str) -> Result<Value>;

    /// Writes a top-level variable.
    fn set_global(&self, cx: &mut Context, name: &str, value: &Value) -> Result<()>;

    /// Whether it reads the engine's globals anew at each use, and so need not be told of changes.
    fn reads_globals_live(&self) -> bool {
        false
    }
}

/// The engine's functions and globals, as a script finds them by name.
pub struct Scope {
    entries: NameMap<Entry>,
    /// In the order of their tables.
    names: Vec<Str>,
    lacking: Vec<&'static str>,
}

impl Scope {
    /// The statics of some classes. Of two with one name the later wins, and any wins over one that a class lacks.
    pub fn new(topics: &[&'static Class]) -> Self {
        let (mut entries, mut names) = (NameMap::default(), Vec::new());
        for member in topics.iter().flat_map(|topic| topic.statics) {
            let entry = Entry::new(member);
            for name in member.names().map(Str::from) {
                if entries.insert(name.clone(), entry.clone()).is_none() {
                    names.push(name);
                }
            }
        }
        let mut lacking: Vec<_> = topics.iter().flat_map(|topic| topic.lacks.split_whitespace()).collect();
        lacking.retain(|&name| !entries.contains_key(&Str::from(name)));
        Self { entries, names, lacking }
    }

    fn is_method(&self, name: &Str) -> Option<bool> {
        Some(matches!(self.entries.get(name)?.member.kind, Kind::Method(_)))
    }

    /// The names of the functions, with those that only warn.
    pub fn functions(&self) -> impl Iterator<Item = Str> {
        let own = self.names.iter().filter(|name| self.is_method(name) == Some(true)).cloned();
        own.chain(self.lacking.iter().map(|&name| name.into()))
    }

    /// The names of the globals.
    pub fn globals(&self) -> impl Iterator<Item = &Str> {
        self.names.iter().filter(|name| self.is_method(name) == Some(false))
    }

    /// Whether there is a function with a name, if only to warn.
    pub fn has_function(&self, name: &str) -> bool {
        self.is_method(&name.into()) == Some(true) || self.lacks(name)
    }

    /// Whether there is a global with a name.
    pub fn has_global(&self, name: &str) -> bool {
        self.is_method(&name.into()) == Some(false)
    }

    /// Whether a function only warns that it is not supported.
    pub fn lacks(&self, name: &str) -> bool {
        self.lacking.contains(&name)
    }

    /// Reads a global for the engine, at no cost to any script.
    pub fn read(&self, cx: &mut Context, name: &str) -> Result<Value> {
        self.entries.get(&name.into()).map_or(Ok(Value::Null), |entry| entry.invoke(cx, &Value::Null, &[]))
    }

    /// A function as a value, or a global's value. `None` if nothing has the name.
    pub fn value(&self, cx: &mut Context, name: &Str) -> Result<Option<Value>> {
        match self.entries.get(name) {
            Some(entry) if matches!(entry.member.kind, Kind::Method(_)) => {
                Ok(Some(Context::function(entry.member)))
            }
            Some(entry) => entry.invoke(cx, &Value::Null, &[]).map(Some),
            None => Ok(None),
        }
    }

    /// Calls a function, or reads a global.
    pub fn invoke(&self, cx: &mut Context, name: &Str, arguments: &[Value]) -> Result<Value> {
        /// What passing a call from one language to another costs.
        const CALL_COST: usize = 15;
        cx.spend(CALL_COST)?;
        match self.entries.get(name) {
            Some(entry) => entry.invoke(cx, &Value::Null, arguments).map_err(|error| match error.kind() {
                funkin_haxe::ErrorKind::Runtime if error.location().is_none() => {
                    Error::runtime(format!("{name}: {}", error.message()))
                }
                _ => error,
            }),
            None if self.lacks(name) => {
                cx.unsupported(&format!("\"{name}\""));
                Ok(Value::Null)
            }
            None => Err(Error::new(funkin_haxe::ErrorKind::UnknownName, self.unknown_function(name))),
        }
    }

    /// `funkin check` and a running script say it in the same words.
    pub fn unknown_function(&self, name: &str) -> String {
        format!("there is no function \"{name}\"{}", suggestion(name, self.names.iter().map(Str::as_str)))
    }
}

/// Gives an error a line of a script.
pub fn at_line(error: Error, source: &Source, line: Option<u32>) -> Error {
    error.at(funkin_haxe::Location { file: (*source.file).into(), line: line.unwrap_or(0), column: 0 })
}
