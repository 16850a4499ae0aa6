//! What every member is given: the scene, and the runtime that is kept in it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use funkin_assets::{Assets, Mod};
use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Diagnostic, Location, Plain, Severity};
use funkin_haxe::{Error, ErrorKind, Heap, Map, Result, Str, Value};
use funkin_stage::{LoadedScript, Scene};
use hashbrown::HashSet;

use super::budget::{Budget, MAX_BYTES, MAX_OBJECTS};
use super::table::Tables;
use super::{Class, Console, Engine, Source};

const ERROR_COLOR: Color = Color::rgb(0xFF7A7A);
/// A script that puts a counter in its messages gets no more than these.
const MAX_MESSAGES: usize = 2_000;
const LONGEST_MESSAGE: usize = 500;
const LOG_COST: usize = 1_000;
const MAX_SOURCES: usize = 2_000;

/// One attempt's state that is used while a script runs.
pub(super) struct Runtime {
    pub(super) budget: Budget,
    pub(super) tables: Tables,
    /// For each object, the fields that hold whatever scripts wrote to them.
    pub(super) stored: Map,
    sources: RefCell<Vec<Rc<Source>>>,
    current: RefCell<Option<Rc<Source>>>,
    said: RefCell<HashSet<(Option<Arc<str>>, String)>>,
}

/// The scene as scripts reach it. It is cheap to make, wherever a `&mut Scene` is at hand.
///
/// It is also Haxe's [`Host`](funkin_haxe::Host), which it implements by walking the class tables.
pub struct Context<'a> {
    /// The scene.
    pub scene: &'a mut Scene,
    pub(super) runtime: Rc<Runtime>,
}

impl<'a> Context<'a> {
    /// The context of a scene. The first makes the runtime.
    pub fn new(scene: &'a mut Scene) -> Self {
        let notes = scene.song.chart.notes.len();
        let runtime = scene.scripts.state::<Option<Rc<Runtime>>>().get_or_insert_with(|| {
            Rc::new(Runtime {
                budget: Budget::new(notes),
                tables: Tables::default(),
                stored: Map::new(),
                sources: RefCell::default(),
                current: RefCell::default(),
                said: RefCell::default(),
            })
        });
        Self { runtime: runtime.clone(), scene }
    }

    /// What the scripts of this attempt keep of a type. A class or a plugin names its own.
    pub fn state<T: Any + Default>(&mut self) -> &mut T {
        self.scene.scripts.state()
    }

    /// The heap, with the budget, that all scripts share.
    pub fn heap(&self) -> &Heap {
        &self.runtime.budget.heap
    }

    /// Pays for work that is more than a few statements' worth.
    pub fn spend(&self, operations: usize) -> Result<()> {
        self.heap().spend(operations as u64)
    }

    /// Fails unless the scene may have another tween or timer.
    pub fn reserve_tween(&self) -> Result<()> {
        if self.scene.scheduler.count() >= MAX_OBJECTS {
            return Err(Error::limit(format!("there are {MAX_OBJECTS} tweens and timers already")));
        }
        self.spend(20)
    }

    /// Lists a script among the scene's. `language` is `lua`, `python` or `haxe`.
    pub fn add_source(
        &mut self,
        package: &Arc<Mod>,
        file: &str,
        language: &'static str,
        engine: &'static Engine,
    ) -> Result<Rc<Source>> {
        let number = self.scene.scripts.loaded.len();
        if number >= MAX_SOURCES {
            return Err(Error::limit(format!("a song can load at most {MAX_SOURCES} scripts")));
        }
        log::debug!("loading the script {}", Plain(file));
        self.runtime.tables.admit(engine);
        self.scene.scripts.loaded.push(LoadedScript { file: file.to_owned(), language, errors: 0 });
        let source = Rc::new(Source::new(number, file.into(), package.clone(), engine));
        self.runtime.sources.borrow_mut().push(source.clone());
        Ok(source)
    }

    /// The script with a [`number`](Source::number).
    pub fn source_numbered(&self, number: usize) -> Option<Rc<Source>> {
        self.runtime.sources.borrow().get(number).cloned()
    }

    /// The script that is running.
    pub fn source(&self) -> Option<Rc<Source>> {
        self.runtime.current.borrow().clone()
    }

    /// Where the running script's art and sounds are looked for.
    pub fn assets(&self) -> Assets {
        let assets = &self.scene.assets;
        match self.source() {
            Some(source) if !assets.view().mods().iter().any(|seen| Arc::ptr_eq(seen, &source.package)) => {
                assets.seeing(assets.view().with_first(&source.package))
            }
            _ => assets.clone(),
        }
    }

    /// Runs code on a script's behalf, within the budget. All script code is entered through this.
    ///
    /// An error is reported as having happened "in `what`", and a limit switches the script off.
    /// Returns `None` then, and for a script that is off already.
    pub fn run<T>(
        &mut self,
        source: &Rc<Source>,
        what: &str,
        code: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Option<T> {
        let is_outermost = !self.heap().is_running();
        if is_outermost {
            self.start_tick();
        }
        if source.is_halted() {
            return None;
        }
        // Calls that are nested too deeply are the fault of the script that makes this one.
        self.heap().enter().map_err(|error| self.report_error(what, &error)).ok()?;
        let outer = self.runtime.current.replace(Some(source.clone()));
        let before = self.heap().operations_left();
        let result = code(self);
        self.heap().leave();
        let spent = before.saturating_sub(self.heap().operations_left()).cast_signed();
        source.spent.set(source.spent.get() + spent);
        // A caller is let off what it is yet to be charged.
        if let Some(outer) = &outer {
            outer.spent.set(outer.spent.get() - spent);
        }
        let result = result.map_err(|error| self.report_error(what, &error)).ok();
        self.runtime.current.replace(outer);
        result
    }

    /// Runs code for a place in a chart, whose faults are then reported at that place.
    pub fn on_behalf_of(
        &mut self,
        location: &Location,
        engine: &'static Engine,
        code: impl FnOnce(&mut Self) -> Result<()>,
    ) {
        let Some(package) = self.scene.assets.view().mods().first().cloned() else { return };
        self.runtime.tables.admit(engine);
        let (file, line) = (location.file.clone().unwrap_or_default(), location.line);
        let source = Rc::new(Source::new(usize::MAX, file, package, engine));
        source.locate_with(move || line);
        self.run(&source, "an event", code);
    }

    /// The array, map or object that an object holds under a name, which `make` gives at the first use.
    pub fn held(&mut self, object: &Value, name: &str, make: impl FnOnce() -> Value) -> Result<Value> {
        let name = name.into();
        let value = self.stored(object, &name).unwrap_or_else(make);
        self.store(object, &name, value.clone()).map(|()| value)
    }

    /// Whether a class has a member upstream that it lacks here.
    pub fn lacks(&self, class: &'static Class, name: &str) -> bool {
        self.runtime.tables.lacks(class, name)
    }

    fn start_tick(&mut self) {
        let too_slow = self.runtime.budget.advance_to(self.scene.time(), &self.runtime.sources.borrow());
        if let Some(source) = too_slow {
            let message =
                "it takes longer than a frame lasts, in frame after frame, so the script is switched off";
            self.halt(&source);
            self.scene.scripts.loaded[source.number].errors += 1;
            self.report(Location::file(source.file.clone()).error(Code::ScriptLimit, message));
        }
    }

    fn halt(&self, source: &Source) {
        source.is_halted.set(true);
        self.runtime.budget.relieve();
    }

    /// Reports an error of the running script, and switches the script off if it is a limit.
    pub fn report_error(&mut self, what: &str, error: &Error) {
        let source = self.source();
        if source.as_ref().is_some_and(|source| source.is_halted()) {
            return;
        }
        let (code, sequel) = match error.kind() {
            ErrorKind::Syntax => (Code::ScriptSyntax, "; the script is not run"),
            ErrorKind::Limit => (Code::ScriptLimit, ", so the script is switched off"),
            ErrorKind::UnknownName => (Code::ScriptUnknownFunction, ""),
            ErrorKind::Runtime | ErrorKind::Thrown => (Code::ScriptError, ""),
        };
        let cause = match error.message() {
            _ if code == Code::ScriptLimit && self.heap().operations_left() == 0 => {
                "it runs for too long; look for a loop that never ends".to_owned()
            }
            message if code == Code::ScriptLimit && message.contains("bytes of memory") => {
                format!("the song's scripts need more than {} MiB of memory", MAX_BYTES >> 20)
            }
            message => message.chars().take(LONGEST_MESSAGE).collect(),
        };
        let place = if what.is_empty() || code == Code::ScriptSyntax {
            String::new()
        } else {
            format!("in {what}: ")
        };
        let location = error.location().map_or_else(|| self.location(), diagnostic_location);
        if let Some(source) = source {
            if let Some(loaded) = self.scene.scripts.loaded.get_mut(source.number) {
                loaded.errors = loaded.errors.saturating_add(1);
            }
            if code == Code::ScriptLimit {
                self.halt(&source);
            }
        }
        self.report(location.error(code, format!("{place}{cause}{sequel}")));
    }

    /// The file and the line that are running.
    pub fn location(&self) -> Location {
        let Some(source) = self.source() else { return Location::default() };
        let mut location = Location::file(source.file.clone());
        match (source.line.get(), self.heap().location()) {
            (Some(line), _) => location.line = line(),
            (None, Some(own)) => location = diagnostic_location(&own),
            (None, None) => {}
        }
        location
    }

    /// Warns at the running line, once for each file.
    pub fn warn(&mut self, code: Code, message: impl Into<String>) {
        self.report(Location::default().warning(code, message));
    }

    /// Warns once that `what` does not work here.
    pub fn unsupported(&mut self, what: &str) {
        self.warn(
            Code::ScriptUnsupported,
            format!("{what} is not supported, and the song goes on without it"),
        );
    }

    /// Reports a failure to load something, and returns `None` for it.
    pub fn ok<T>(&mut self, result: std::result::Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.report(diagnostic)).ok()
    }

    /// Reports a diagnostic once for each file. One without a place gets the running line.
    pub fn report(&mut self, mut diagnostic: Diagnostic) {
        let file = diagnostic.location.file.clone().or_else(|| Some(self.source()?.file.clone()));
        diagnostic.message.truncate(diagnostic.message.floor_char_boundary(2 * LONGEST_MESSAGE));
        let mut said = self.runtime.said.borrow_mut();
        let is_full = said.len() >= MAX_MESSAGES && diagnostic.code != Code::ScriptLimit;
        if is_full {
            let message =
                format!("scripts have caused {MAX_MESSAGES} different messages, and no more are listed");
            diagnostic = Location::default().warning(Code::ScriptLimit, message);
        }
        if !said.insert((file.filter(|_| !is_full), diagnostic.message.clone())) {
            return;
        }
        drop(said);
        if diagnostic.location.file.is_none() {
            diagnostic.location = self.location();
        }
        if diagnostic.severity == Severity::Error && self.scene.options.show_script_errors {
            let Location { file, line, .. } = &diagnostic.location;
            let line = line.map(|line| format!(":{line}")).unwrap_or_default();
            let text = format!("{}{line}: {}", file.as_deref().unwrap_or_default(), diagnostic.message);
            self.state::<Console>().print(&text, ERROR_COLOR);
        }
        self.scene.assets.report().add(diagnostic);
    }

    /// Writes a line of the running script's to the log.
    pub fn log(&self, text: &str) {
        // An empty budget ends the script at its next step.
        _ = self.spend(LOG_COST);
        let text = &text[..text.floor_char_boundary(4 * LONGEST_MESSAGE)];
        let source = self.source();
        log::info!(target: "funkin::print", "{}: {}", Plain(source.as_ref().map_or("", |source| &source.file)), Plain(text));
    }

    /// Shows a line on the screen for a few seconds, and logs it.
    pub fn print(&mut self, text: &str, color: Color) {
        self.log(text);
        self.state::<Console>().print(text, color);
    }

    /// Reads a field of any value.
    pub fn get(&mut self, object: &Value, name: impl Into<Str>) -> Result<Value> {
        funkin_haxe::get(self, object, &name.into())
    }

    /// Writes a field of any value.
    pub fn set(&mut self, object: &Value, name: impl Into<Str>, value: impl Into<Value>) -> Result<()> {
        funkin_haxe::set(self, object, &name.into(), value.into()).map(drop)
    }

    /// Calls a method of any value.
    pub fn call_method(
        &mut self,
        object: &Value,
        name: impl Into<Str>,
        arguments: &[Value],
    ) -> Result<Value> {
        funkin_haxe::call_method(self, object, &name.into(), arguments)
    }

    /// Calls a function of any language.
    pub fn call(&mut self, function: &Value, arguments: &[Value]) -> Result<Value> {
        funkin_haxe::call(self, function, arguments)
    }

    /// Keeps a function of the running script, to be called later. Returns `None` for null.
    pub fn callback(&self, function: &Value) -> Option<Callback> {
        Some(Callback { source: self.source().filter(|_| !function.is_null())?, function: function.clone() })
    }
}

fn diagnostic_location(own: &funkin_haxe::Location) -> Location {
    let mut location = Location::file(&*own.file);
    location.line = (own.line > 0).then_some(own.line);
    location.column = (own.column > 0).then_some(own.column);
    location
}

/// A script's function that a timer, a tween or a signal holds.
#[derive(Clone, Debug)]
pub struct Callback {
    /// The script that handed it over.
    pub source: Rc<Source>,
    /// The function.
    pub function: Value,
}

impl Callback {
    /// Calls it. After an error, which is reported, the result is null.
    pub fn call(&self, scene: &mut Scene, arguments: &[Value]) -> Value {
        Context::new(scene)
            .run(&self.source, "a callback", |cx| cx.call(&self.function, arguments))
            .unwrap_or_default()
    }
}
