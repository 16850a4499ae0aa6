//! `Script` and `ScriptPack`: files that are called together, and share their `public` variables.

use std::cell::Cell;
use std::rc::Rc;

use funkin_assets::File;
use funkin_core::dialect::Files;
use funkin_haxe::{Dialect, Script};

use super::event::{self, Event};
use super::paths::SCRIPT_ENDINGS;
use super::variables;
use crate::flixel::files;
use crate::haxe::HaxeScript;
use crate::runtime::prelude::*;

/// Callbacks that Codename calls and we do not.
const UNCALLED: &str = "onCharacterXMLParsed onCharacterNodeParsed";

/// The engine's own script for pixel art. The built-in pixel look stands in for it.
pub(super) const PIXEL_SCRIPT: &str = "data/scripts/pixel";
const PIXEL_ZOOM: i32 = 6;

/// Names a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pack(usize);

/// One loaded file.
pub(super) struct Entry {
    pub(super) haxe: HaxeScript,
    pub(super) pack: Pack,
    /// Its path from its mod's folder.
    path: String,
    /// What scripts see before that path. Codename leaves it out for the files that it finds in a folder.
    root: &'static str,
    file: File,
    pub(super) is_active: Cell<bool>,
}

struct Contents {
    parent: Value,
    public: Script,
    entries: Vec<Rc<Entry>>,
}

struct Packs {
    packs: Vec<Contents>,
    statics: Script,
    /// Every file of every pack, also those that have been taken out.
    all: Vec<Rc<Entry>>,
}

impl Default for Packs {
    fn default() -> Self {
        let empty = || Contents { parent: Value::Null, public: Script::new(u64::MAX), entries: Vec::new() };
        Self { packs: vec![empty(), empty(), empty()], statics: Script::new(u64::MAX), all: Vec::new() }
    }
}

pub(super) static SCRIPT: Class = Class {
    statics: &[
        function!("create(path)", "Runs a file, whose functions are called once a pack has it.", create),
        getter!("staticVariables", "The `static` variables of all scripts.", |cx| variables::of(
            cx.state::<Packs>().statics.clone()
        )),
    ],
    members: &[
        getter!("interp", "Its interpreter.", |_, this: Handle| INTERPRETER.handle(this.id())),
        function!("trace|error(text)", "Writes to the log.", |cx: &mut Context, text: Str| {
            cx.log(&text);
            Ok(())
        }),
        getter!("fileName", "Its file's name.", |cx, this| file_name(&*held(cx, this)?).to_owned()),
        getter!("path|rawPath", "Its file's path.", |cx, this| held(cx, this)
            .map(|own| format!("{}{}", own.root, own.path))?),
        stored("didLoad = true", "It has run."),
        function!("load()", "Does nothing, as it has run by the time that it exists.", ignore),
        method!(
            "setParent(object)",
            "Has it read an object's fields by their bare names.",
            |cx: &mut Context, this: Handle, parent: Value| {
                held(cx, this).map(|own| own.haxe.script.set_parent(cx.heap(), parent))
            }
        ),
        property!("active", "Whether it is called.", |cx, this| held(cx, this)?.is_active.get(), set_active),
        method!("get(name)", "One of its variables.", |cx: &mut Context, this: Handle, name: Str| {
            Ok(held(cx, this)?.haxe.script.get(&name))
        }),
        method!(
            "set(name, value)",
            "Writes one.",
            |cx: &mut Context, this: Handle, name: Str, value: Value| {
                held(cx, this).map(|own| own.haxe.set(cx, name, value))
            }
        ),
        method!(
            "call(name, arguments)",
            "Calls one of its functions.",
            |cx: &mut Context, this: Handle, name: Str, arguments: Vec<Value>| {
                Ok(held(cx, this)?.haxe.call(cx, &name, &arguments))
            }
        ),
        method!("destroy()", "It is called no more.", |cx: &mut Context, this: Handle| set_active(
            cx, this, false
        )),
    ],
    lacks: "reload setPublicMap scriptExtensions",
    ..Class::new("funkin.backend.scripting.Script|HScript", "A loaded file. `__script__` is the running one.")
};

/// The mods made for this `API_VERSION` put values into `'${strings}'`, which Codename 1.0 takes for plain text.
const INTERPOLATING_API: u32 = 2;

pub(super) static PACK: Class = Class {
    members: &[
        property!(
            "scripts",
            "Its scripts, as a copy.",
            |cx, this: Pack| this.entries(cx).iter().map(|own| own.value()).collect::<Vec<_>>(),
            set_scripts
        ),
        method!(
            "add(script)",
            "Has a script called last.",
            |cx: &mut Context, this: Pack, script: Handle| insert(cx, this, usize::MAX, script)
        ),
        method!("insert(index, script)", "Has it called at an index.", insert),
        function!("load()", "Does nothing, as its scripts have run.", ignore),
        getter!("publicVariables", "Its `public` variables.", |cx, this: Pack| variables::of(
            this.contents(cx).public.clone()
        )),
        method!(
            "call(name, arguments)",
            "Calls a function of each.",
            |cx: &mut Context, this: Pack, name: Str, arguments: Vec<Value>| {
                this.call(cx, &name, &arguments);
                Ok(())
            }
        ),
        method!(
            "event(name, event)",
            "The same, until one stops the event.",
            |cx: &mut Context, this: Pack, name: Str, event: Value| {
                this.send(cx, &name, &event);
                Ok(event)
            }
        ),
        method!(
            "get(name)",
            "A variable of the first that has it.",
            |cx: &mut Context, this: Pack, name: Str| {
                Ok(this.entries(cx).iter().find_map(|own| own.haxe.script.get(&name)))
            }
        ),
        method!(
            "set(name, value)",
            "Writes a variable of each.",
            |cx: &mut Context, this: Pack, name: Str, value: Value| {
                for own in this.entries(cx).iter() {
                    own.haxe.set(cx, name.clone(), value.clone());
                }
                Ok(())
            }
        ),
        method!("importScript(key)", "Loads a file into it.", import),
        method!(
            "getByName(name)",
            "The script with a file's name.",
            |cx: &mut Context, this: Pack, name: Str| {
                Ok(this.entries(cx).iter().find(|own| name == *file_name(own)).map(|own| own.value()))
            }
        ),
        method!("getByPath(path)", "The script with a path.", by_path),
        method!("contains(path)", "Whether it has that.", |cx: &mut Context, this: Pack, path: Str| Ok(
            by_path(cx, this, path)?.is_some()
        )),
        method!("remove(script)", "Takes a script out.", |cx: &mut Context, this: Pack, script: Value| {
            this.contents(cx).entries.retain(|own| own.value() != script);
            Ok(())
        }),
    ],
    lacks: "setParent",
    ..Class::new("funkin.backend.scripting.ScriptPack", "Scripts that are called together.")
};

impl FromValue for Pack {
    fn from_value(value: &Value) -> Result<Self> {
        let handle = value.as_handle().filter(|_| PACK.has_instance(value));
        handle.map(|own| Self(own.id() as usize)).ok_or_else(|| Error::runtime("expected a pack of scripts"))
    }
}

impl Entry {
    /// The entry of a script that is running.
    pub(super) fn numbered(cx: &mut Context, number: u64) -> Option<Rc<Self>> {
        cx.state::<Packs>().all.iter().find(|own| own.haxe.script.tag() == number).cloned()
    }

    /// Runs its top level and its `new`.
    pub(super) fn run(&self, cx: &mut Context) {
        self.haxe.run_file(cx, &self.file);
        self.haxe.call(cx, &"new".into(), &[]);
        for name in UNCALLED.split_whitespace().filter(|&name| self.haxe.function(&name.into()).is_some()) {
            cx.run(&self.haxe.source, name, |cx| {
                cx.unsupported(&format!("the callback \"{name}\""));
                Ok(())
            });
        }
    }

    pub(super) fn value(&self) -> Value {
        SCRIPT.handle(self.haxe.script.tag())
    }
}

impl Pack {
    /// The song's and the stage's scripts.
    pub(super) const GAME: Self = Self(0);
    /// The mods' `data/global.hx`.
    pub(super) const GLOBAL: Self = Self(1);
    /// `data/states/PlayState.hx`, which Codename's base class of states runs.
    pub(super) const STATE: Self = Self(2);

    /// A pack for an object whose fields its scripts read by their bare names.
    pub(super) fn new(cx: &mut Context, parent: Value) -> Self {
        let packs = &mut cx.state::<Packs>().packs;
        packs.push(Contents { parent, public: Script::new(u64::MAX), entries: Vec::new() });
        Self(packs.len() - 1)
    }

    /// Whether any Codename script has been loaded.
    pub(super) fn any_loaded(scene: &Scene) -> bool {
        scene.scripts.get::<Packs>().is_some_and(|packs| !packs.all.is_empty())
    }

    fn contents<'a>(self, cx: &'a mut Context) -> &'a mut Contents {
        &mut cx.state::<Packs>().packs[self.0]
    }

    pub(super) fn value(self) -> Value {
        PACK.handle(self.0 as u64)
    }

    pub(super) fn set_parent(self, cx: &mut Context, parent: Value) {
        self.contents(cx).parent = parent;
    }

    pub(super) fn share_publics_of(self, cx: &mut Context, other: Self) {
        self.contents(cx).public = other.contents(cx).public.clone();
    }

    pub(super) fn entries(self, cx: &mut Context) -> Vec<Rc<Entry>> {
        self.contents(cx).entries.clone()
    }

    /// Loads the script with a key, under whichever ending it has.
    pub(super) fn load(self, cx: &mut Context, key: &str) -> Option<Rc<Entry>> {
        self.list(cx, key, "assets/").inspect(|entry| entry.run(cx))
    }

    /// The same without running it yet.
    pub(super) fn list(self, cx: &mut Context, key: &str, root: &'static str) -> Option<Rc<Entry>> {
        let (view, key) = files::locate(cx, key);
        let paths = SCRIPT_ENDINGS.iter().map(|ending| format!("{key}.{ending}"));
        let has_ending = key.rsplit_once('.').is_some_and(|(_, ending)| SCRIPT_ENDINGS.contains(&ending));
        let path = paths.chain(has_ending.then(|| key.clone())).find(|path| view.exists(path))?;
        let package =
            view.mods().iter().find(|package| package.file(&path).is_some()).or(view.mods().first())?;
        self.add(cx, (package, view.file(&path)?), path, root)
    }

    /// Lists the script that each mod has under a key, as an add-on's does not replace the mod's.
    pub(super) fn list_of_each_mod(self, cx: &mut Context, key: &str) {
        for package in cx.scene.assets.view().mods().to_vec() {
            let mut paths = SCRIPT_ENDINGS.iter().map(|ending| format!("{key}.{ending}"));
            if let Some((file, path)) = paths.find_map(|path| Some((package.file(&path)?, path))) {
                self.add(cx, (&package, file), path, "assets/");
            }
        }
    }

    /// Runs the scripts that have been listed.
    pub(super) fn run_all(self, cx: &mut Context) {
        for entry in self.entries(cx) {
            entry.run(cx);
        }
    }

    fn add(
        self,
        cx: &mut Context,
        (package, file): (&std::sync::Arc<funkin_assets::Mod>, &File),
        path: String,
        root: &'static str,
    ) -> Option<Rc<Entry>> {
        let interpolation = funkin_core::dialect::codename_api_version(&**package) >= Some(INTERPOLATING_API);
        let dialect = Dialect { interpolation, ..Dialect::IMPROVED };
        let haxe = HaxeScript::add(cx, (package, file), &super::ENGINE, dialect, super::namespace())?;
        let statics = cx.state::<Packs>().statics.clone();
        let Contents { parent, public, .. } = self.contents(cx);
        let (haxe, parent) = (haxe.sharing(public, &statics), parent.clone());
        if !parent.is_null() {
            haxe.script.set_parent(cx.heap(), parent);
        }
        let entry =
            Rc::new(Entry { haxe, pack: self, path, root, file: file.clone(), is_active: Cell::new(true) });
        cx.state::<Packs>().all.push(entry.clone());
        self.contents(cx).entries.push(entry.clone());
        Some(entry)
    }

    /// Whether any of its scripts has a function.
    pub(super) fn hears(self, cx: &mut Context, name: &str) -> bool {
        let name = name.into();
        self.contents(cx).entries.iter().any(|own| own.is_active.get() && own.haxe.function(&name).is_some())
    }

    /// Calls each script's function, also that of a script which is loaded meanwhile.
    pub(super) fn call(self, cx: &mut Context, name: &str, arguments: &[Value]) {
        self.call_while(cx, name, arguments, || true);
    }

    pub(super) fn send(self, cx: &mut Context, name: &str, event: &Value) {
        self.call_while(cx, name, std::slice::from_ref(event), || !event::is_stopped(event));
    }

    /// Sends an event that is made only if a script wants it.
    pub(super) fn ask(
        self,
        cx: &mut Context,
        name: &str,
        make: impl FnOnce(&mut Context) -> Event,
    ) -> Option<Event> {
        let event = self.hears(cx, name).then(|| make(cx))?;
        self.send(cx, name, &event.0);
        Some(event)
    }

    fn call_while(self, cx: &mut Context, name: &str, arguments: &[Value], goes_on: impl Fn() -> bool) {
        let (name, mut next) = (Str::from(name), 0);
        while let Some(entry) = self.contents(cx).entries.get(next).cloned() {
            next += 1;
            if entry.is_active.get() && entry.haxe.call(cx, &name, arguments).is_some() && !goes_on() {
                break;
            }
        }
    }

    /// Calls a function that is `public` in it or, for `None`, one that is `static`.
    pub(super) fn call_shared(pack: Option<Self>, cx: &mut Context, name: &str, arguments: &[Value]) {
        let holder = match pack {
            Some(pack) => pack.contents(cx).public.clone(),
            None => cx.state::<Packs>().statics.clone(),
        };
        let caller =
            cx.state::<Packs>().all.iter().find(|own| pack.is_none_or(|pack| pack == own.pack)).cloned();
        if let (Some(function @ Value::Function(_)), Some(caller)) = (holder.get(&name.into()), caller) {
            cx.run(&caller.haxe.source, name, |cx| cx.call(&function, arguments));
        }
    }
}

fn held(cx: &mut Context, this: Handle) -> Result<Rc<Entry>> {
    Entry::numbered(cx, this.id()).ok_or_else(|| Error::runtime("expected a script"))
}

fn file_name(entry: &Entry) -> &str {
    entry.path.rsplit('/').next().unwrap_or_default()
}

fn set_active(cx: &mut Context, this: Handle, is_active: bool) -> Result<()> {
    held(cx, this).map(|own| own.is_active.set(is_active))
}

fn by_path(cx: &mut Context, this: Pack, path: Str) -> Result<Option<Value>> {
    let (_, path) = files::locate(cx, &path);
    Ok(this.entries(cx).iter().find(|own| own.path.eq_ignore_ascii_case(&path)).map(|own| own.value()))
}

/// `importScript`.
pub(super) fn import(cx: &mut Context, this: Pack, key: Str) -> Result<Option<Value>> {
    cx.spend(5_000)?;
    match this.load(cx, &key) {
        Some(entry) => Ok(Some(entry.value())),
        None if key.ends_with(PIXEL_SCRIPT) => {
            let public = this.contents(cx).public.clone();
            public.set(cx.heap(), &"daPixelZoom".into(), PIXEL_ZOOM.into());
            for switch in [
                "pixelNotesForBF",
                "pixelNotesForDad",
                "enablePixelUI",
                "enablePixelGameOver",
                "enablePauseMenu",
            ] {
                public.set(cx.heap(), &switch.into(), true.into());
            }
            Ok(None)
        }
        None => Err(Error::runtime(format!("no mod has the script \"{key}\""))),
    }
}

pub(super) static INTERPRETER: Class = Class {
    members: &[
        getter!("variables", "Its script's variables.", |cx, this| variables::of(
            held(cx, this)?.haxe.script.clone()
        )),
        getter!("publicVariables", "Those that its pack shares.", |cx, this| variables::of(
            held(cx, this)?.pack.contents(cx).public.clone()
        )),
        getter!("staticVariables", "Those that all scripts share.", |cx| variables::of(
            cx.state::<Packs>().statics.clone()
        )),
        property!(
            "scriptObject",
            "The object whose fields its script reads.",
            |cx, this| held(cx, this)?.haxe.script.parent(),
            |cx: &mut Context, this: Handle, parent: Value| held(cx, this)
                .map(|own| own.haxe.script.set_parent(cx.heap(), parent))
        ),
        function!(
            "posInfos()",
            "The `fileName` and the `lineNumber` that are running.",
            |cx: &mut Context| {
                let location = cx.location();
                Ok(Object::from_iter([
                    ("fileName", location.file.as_deref().to_value()),
                    ("lineNumber", location.line.to_value()),
                ]))
            }
        ),
    ],
    lacks: "execute expr customClasses errorHandler importFailedCallback",
    ..Class::new("hscript.Interp", "A script's `interp`.")
};

pub(super) static TEMPLATE: Class = Class {
    constructor: Some(function!("new()", "An object with no script yet.", |_: &mut Context| Ok(
        TEMPLATE.data(())
    ))),
    members: &[stored("__interp", "The interpreter whose variables are its fields.")],
    get_other: Some(|cx, this, name| Ok(Some(script_in(cx, this, "__interp")?.get(name).into()))),
    set_other: Some(|cx, this, name, value| {
        script_in(cx, this, "__interp").map(|own| own.set(cx.heap(), name, value.clone())).map(|()| true)
    }),
    ..Class::new("hscript.TemplateClass", "A script as an object.")
};

pub(super) static THREADED: Class = Class {
    constructor: Some(function!("new(path)", "Runs a file.", |cx: &mut Context, path: Str| {
        let (this, script) = (THREADED.data(()), create(cx, path)?);
        cx.set(&this, "script", script).map(|()| this)
    })),
    members: &[
        stored("script", "Its script."),
        stored("returnValue", "What the last call gave."),
        constant("callEnded = true", "A call ends before it returns."),
        method!(
            "call(name, arguments)",
            "Calls one of its functions.",
            |cx: &mut Context, this: Value, Rest(given): Rest| {
                let script = cx.get(&this, "script")?;
                let result = cx.call_method(&script, "call", &given)?;
                cx.set(&this, "returnValue", result)
            }
        ),
        method!("destroy()", "It is called no more.", |cx: &mut Context, this: Value| cx
            .get(&this, "script")
            .and_then(|script| cx.call_method(&script, "destroy", &[]))),
    ],
    get_other: Some(|cx, this, name| Ok(Some(script_in(cx, this, "script")?.get(name).into()))),
    set_other: Some(|cx, this, name, value| {
        script_in(cx, this, "script").map(|own| own.set(cx.heap(), name, value.clone())).map(|()| true)
    }),
    ..Class::new(
        "funkin.backend.scripting.MultiThreadedScript",
        "A script whose variables are its fields. It runs on the game's thread.",
    )
};

/// The script that a field of an object holds.
fn script_in(cx: &mut Context, this: &Value, field: &str) -> Result<Script> {
    let script = Handle::from_value(&cx.stored(this, &field.into()).unwrap_or_default())?;
    Ok(held(cx, script)?.haxe.script.clone())
}

pub(super) static GLOBAL_SCRIPT: Class = Class {
    statics: &[getter!("scripts", "The pack of `data/global.hx`.", |_| Pack::GLOBAL.value())],
    ..Class::new("funkin.backend.scripting.GlobalScript", "The scripts that outlive a song in Codename.")
};

fn create(cx: &mut Context, path: Str) -> Result<Option<Value>> {
    let script = import(cx, Pack::GAME, path)?;
    Pack::GAME.contents(cx).entries.retain(|own| Some(own.value()) != script);
    Ok(script)
}

fn insert(cx: &mut Context, this: Pack, index: usize, script: Handle) -> Result<()> {
    let (entry, entries) = (held(cx, script)?, &mut this.contents(cx).entries);
    entries.retain(|own| !Rc::ptr_eq(own, &entry));
    entries.insert(index.min(entries.len()), entry);
    Ok(())
}

fn set_scripts(cx: &mut Context, this: Pack, scripts: Vec<Handle>) -> Result<()> {
    this.contents(cx).entries.clear();
    scripts.into_iter().try_for_each(|script| insert(cx, this, usize::MAX, script))
}
