//! The running scripts, and the calls between them and the engine.
//!
//! A script may call a function that calls other scripts, or itself. So nothing is borrowed
//! while a script runs: each function borrows the world for as long as it needs it.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Plain};
use funkin_core::text::Text;
use funkin_stage::Scene;

use super::api::{Body, Function};
use super::budget::{self, Budget};
use super::value::{Args, Value};
use super::world::World;
use super::{Language, globals};

pub(super) const STOP: &str = "##PSYCHLUA_FUNCTIONSTOP";
pub(super) const CONTINUE: &str = "##PSYCHLUA_FUNCTIONCONTINUE";
pub(super) const STOP_LUA: &str = "##PSYCHLUA_FUNCTIONSTOPLUA";
pub(super) const STOP_HAXE: &str = "##PSYCHLUA_FUNCTIONSTOPHSCRIPT";
pub(super) const STOP_ALL: &str = "##PSYCHLUA_FUNCTIONSTOPALL";
/// How deep calls between scripts may go, as when an event triggers itself.
const DEEPEST: usize = 24;
const MOST_SCRIPTS: usize = 512;
/// The game can then read a script's keys and pointer.
const WORDS_OF_INPUT: [&str; 4] = ["key", "mouse", "gamepad", "controls"];

/// Why a call into a script ended early.
pub(super) struct Failure {
    pub(super) code: Code,
    pub(super) location: Location,
    pub(super) message: String,
}

/// One file in its interpreter.
pub(super) trait Interpreter {
    /// Runs the file's top level.
    fn start(&self) -> Result<(), Failure>;
    fn defines(&self, function: &str) -> bool;
    fn call(&self, function: &str, arguments: &[Value]) -> Result<Value, Failure>;
    fn global(&self, name: &str) -> Value;
    fn set_global(&self, name: &str, value: &Value);
}

/// What an interpreter reaches the engine through.
pub(super) struct Link {
    runtime: std::rc::Weak<Runtime>,
    pub(super) path: Arc<str>,
    pub(super) package: Arc<Mod>,
    pub(super) budget: Budget,
    pub(super) is_running: Cell<bool>,
}

impl Link {
    /// Calls a function of the engine. `line` is asked for only if that has something to say.
    pub(super) fn call(
        &self,
        function: &Function,
        arguments: &[Value],
        line: impl FnOnce() -> Option<u32>,
    ) -> Value {
        let Some(runtime) = self.runtime.upgrade() else { return Value::Null };
        let result = match function.body {
            Body::Plain(run) => self.budget.excuse(|| run(&mut runtime.world(), Args(arguments))),
            Body::Calling(_) if runtime.depth.get() >= DEEPEST => {
                self.is_running.set(false);
                let message =
                    format!("scripts call each other more than {DEEPEST} deep, so this one is switched off");
                runtime.world().ok(Err(Location::default().error(Code::ScriptLimit, message)))
            }
            Body::Calling(run) => self.budget.excuse(|| run(&runtime, self, Args(arguments))),
            Body::Unsupported(what) => {
                runtime.world().warn(Code::ScriptUnsupported, super::api::unsupported_message(what))
            }
        };
        let mut world = runtime.world();
        if !world.complaints.is_empty() {
            world.report(&self.at(line()));
        }
        result.unwrap_or_default()
    }

    pub(super) fn global(&self, name: &str) -> Option<Value> {
        if name == "scriptName" {
            return Some(self.name().into());
        }
        self.with_world(|world| globals::read(world, name))?
    }

    /// Its path as it would be in Psych.
    pub(super) fn name(&self) -> String {
        format!("mods/{}/{}", self.package.id(), self.path)
    }

    pub(super) fn with_world<T>(&self, act: impl FnOnce(&mut World) -> T) -> Option<T> {
        Some(act(&mut self.runtime.upgrade()?.world()))
    }

    pub(super) fn at(&self, line: Option<u32>) -> Location {
        let mut location = Location::file(self.path.clone());
        location.line = line;
        location
    }
}

pub(super) struct Script {
    pub(super) link: Rc<Link>,
    pub(super) interpreter: Box<dyn Interpreter>,
    /// Its language's place, as all Lua scripts are called before any Python script.
    rank: usize,
}

pub(super) struct Runtime {
    world: RefCell<World>,
    /// Replaced whole when one is added, so that a call to all of them can go on meanwhile.
    scripts: RefCell<Rc<[Rc<Script>]>>,
    loaded: RefCell<hashbrown::HashSet<Arc<str>>>,
    depth: Cell<usize>,
    this: std::rc::Weak<Self>,
}

impl Runtime {
    pub(super) fn new(scene: &Scene) -> Rc<Self> {
        let world = World::new(scene.vacant()).into();
        Rc::new_cyclic(|this| Self {
            world,
            scripts: RefCell::default(),
            loaded: RefCell::default(),
            depth: Cell::new(0),
            this: this.clone(),
        })
    }

    pub(super) fn world(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    /// Has the scene be the world's for a while. Interpreters keep their functions for good, so
    /// those cannot borrow it.
    pub(super) fn with<T>(&self, scene: &mut Scene, act: impl FnOnce(&Self) -> T) -> T {
        std::mem::swap(scene, &mut self.world().scene);
        let result = act(self);
        std::mem::swap(scene, &mut self.world().scene);
        result
    }

    /// Those that have not been closed or switched off.
    pub(super) fn scripts(&self) -> impl Iterator<Item = Rc<Script>> + use<> {
        let scripts = self.scripts.borrow().clone();
        (0..scripts.len())
            .map(move |place| scripts[place].clone())
            .filter(|script| script.link.is_running.get())
    }

    pub(super) fn is_running(&self, package: &Arc<Mod>, file: &File) -> bool {
        self.scripts()
            .any(|script| Arc::ptr_eq(&script.link.package, package) && *script.link.path == *file.name())
    }

    /// Whether a script with such a path has run, even if it has since closed itself.
    pub(super) fn has_loaded(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.loaded.borrow().iter().any(|path| is_wanted(path))
    }

    /// Runs a file's top level, and then its `onCreate`.
    pub(super) fn load(&self, package: &Arc<Mod>, file: &File) {
        let Some(script) = self.open(package, file).map_err(|fault| self.complain(fault)).ok() else {
            return;
        };
        log::debug!("loading the script {}", Plain(file.name()));
        self.loaded.borrow_mut().insert(script.link.path.clone());
        let mut scripts: Vec<_> = self.scripts().collect();
        scripts.insert(scripts.partition_point(|other| other.rank <= script.rank), script.clone());
        *self.scripts.borrow_mut() = scripts.into();
        match self.enter(&script, "its top level", || script.interpreter.start()) {
            Some(()) => _ = self.call(&script, "onCreate", &[]),
            None => script.link.is_running.set(false),
        }
    }

    fn open(&self, package: &Arc<Mod>, file: &File) -> Result<Rc<Script>, Diagnostic> {
        let (rank, language) = Language::of(file)?;
        if self.scripts().count() >= MOST_SCRIPTS {
            return Err(file
                .location()
                .error(Code::ScriptLimit, format!("at most {MOST_SCRIPTS} scripts can run at once")));
        }
        let text: Text = file.text()?;
        let lower = text.as_str().to_lowercase();
        self.world().scene.controls.are_watched |= WORDS_OF_INPUT.iter().any(|word| lower.contains(word));
        let link = Rc::new(Link {
            runtime: self.this.clone(),
            path: file.name().into(),
            package: package.clone(),
            budget: Budget::new(self.world().scene.song.chart.notes.len()),
            is_running: Cell::new(true),
        });
        Ok(Rc::new(Script { interpreter: (language.open)(&text, link.clone())?, link, rank }))
    }

    fn complain(&self, fault: Diagnostic) {
        let mut world = self.world();
        world.complaints.push(fault);
        world.report(&Location::default());
    }

    /// Runs some of a script within its budget, and reports how that fails.
    fn enter<T>(&self, script: &Script, what: &str, run: impl FnOnce() -> Result<T, Failure>) -> Option<T> {
        let link = &script.link;
        let outer = self.world().package.replace(link.package.clone());
        self.depth.update(|depth| depth + 1);
        let (result, overran) = link.budget.spend(run);
        self.depth.update(|depth| depth - 1);
        self.world().package = outer;

        let Failure { code, location, message } = match result {
            Ok(value) => return Some(value),
            Err(failure) => failure,
        };
        let (code, message) = match code {
            _ if overran => {
                (Code::ScriptLimit, format!("it ran for more than {} ms", budget::CALL.as_millis()))
            }
            _ => (code, message),
        };
        let sequel = if code == Code::ScriptLimit { ", so the script is switched off" } else { "" };
        link.is_running.update(|is_running| is_running && code != Code::ScriptLimit);
        self.complain(location.error(code, format!("in {what}: {message}{sequel}")));
        None
    }

    pub(super) fn call(&self, script: &Script, function: &str, arguments: &[Value]) -> Value {
        let is_there = script.link.is_running.get() && script.interpreter.defines(function);
        is_there
            .then(|| self.enter(script, function, || script.interpreter.call(function, arguments)))
            .flatten()
            .unwrap_or_default()
    }

    /// Calls a function of every script, and gives the last result that says anything.
    pub(super) fn dispatch(&self, function: &str, arguments: &[Value]) -> Value {
        self.dispatch_to(self.scripts(), function, arguments)
    }

    pub(super) fn dispatch_to(
        &self,
        scripts: impl Iterator<Item = Rc<Script>>,
        function: &str,
        arguments: &[Value],
    ) -> Value {
        let mut last = Value::Null;
        for script in scripts {
            match self.call(&script, function, arguments) {
                result if result == STOP_LUA || result == STOP_ALL => return result,
                result if result.is_null() || result == CONTINUE => {}
                result => last = result,
            }
        }
        last
    }

    /// Whether a script cancels what the engine is about to do.
    pub(super) fn stops(&self, function: &str, arguments: &[Value]) -> bool {
        self.dispatch(function, arguments) == STOP
    }
}
