//! Runs a file when one of its classes is first needed, and constructs the classes that the game does.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use funkin_assets::View;
use funkin_haxe::Script;
use hashbrown::HashMap;

use super::catalog::{Catalog, Declared, Purpose, last_name};
use crate::haxe::HaxeScript;
use crate::runtime::Namespace;
use crate::runtime::prelude::*;

/// The scripts that a song can reach.
#[derive(Default)]
pub(super) struct Loader {
    catalog: RefCell<Catalog>,
    /// By the places of their files in the catalog.
    loaded: RefCell<HashMap<usize, Option<HaxeScript>>>,
}

/// A class by its file's place in the catalog, and its name.
pub(super) type ClassId = (usize, Str);

pub(super) fn id_of(class: Declared<'_>) -> ClassId {
    (class.file, class.outline.name.into())
}

impl Loader {
    pub(super) fn of(cx: &mut Context) -> Rc<Self> {
        cx.state::<Rc<Self>>().clone()
    }

    pub(super) fn catalog(&self) -> Ref<'_, Catalog> {
        self.catalog.borrow()
    }

    pub(super) fn add_view(&self, scene: &Scene, view: &View) {
        self.catalog.borrow_mut().add(scene, view, |_| true);
    }

    /// Lists a file among the scene's scripts and runs its top level, once.
    pub(super) fn load(&self, cx: &mut Context, place: usize) -> Option<HaxeScript> {
        if let Some(script) = self.loaded.borrow().get(&place) {
            return script.clone();
        }
        let catalog = self.catalog();
        let own = &catalog.files[place];
        let script =
            HaxeScript::add(cx, (&own.package, &own.file), &super::ENGINE, own.dialect, Rc::new(Classes));
        self.loaded.borrow_mut().insert(place, script.clone());
        script.as_ref()?.run_parsed(cx, &own.parsed);
        script
    }

    /// Whether the text of any script that has been loaded holds `word` as a string.
    pub(super) fn mentioned(&self) -> impl Fn(&str) -> bool + use<> {
        let catalog = self.catalog();
        let texts: Vec<_> =
            self.loaded.borrow().keys().filter_map(|&place| catalog.files[place].file.text().ok()).collect();
        move |word| {
            let quoted = [format!("\"{word}\""), format!("'{word}'")];
            texts.iter().any(|text| quoted.iter().any(|quoted| text.as_str().contains(quoted)))
        }
    }

    /// A script's class, by its name or its path.
    pub(super) fn class(&self, cx: &mut Context, path: &str) -> Option<Value> {
        let asker = cx.source().map(|source| source.package.clone());
        let (place, name) = id_of(self.catalog().named(path, asker.as_ref())?);
        self.load(cx, place)?.script.get(&name)
    }

    /// Constructs a class as the game does, with errors reported against its file.
    pub(super) fn construct(
        &self,
        cx: &mut Context,
        (place, name): &ClassId,
        arguments: &[Value],
    ) -> Option<Value> {
        let script = self.load(cx, *place)?;
        let class = script.script.get(name)?;
        cx.run(&script.source, "new", |cx| funkin_haxe::construct(cx, &class, arguments))
    }

    pub(super) fn candidates(&self, purpose: Purpose, id: &str, view: &View) -> Vec<ClassId> {
        self.catalog().candidates(purpose, id, view).into_iter().map(id_of).collect()
    }

    /// The scripted object for an id: the first whose `field` has that id once it is constructed.
    pub(super) fn construct_for(
        &self,
        cx: &mut Context,
        purpose: Purpose,
        id: &str,
        field: &str,
    ) -> Option<Value> {
        let view = if purpose == Purpose::Stage { &cx.scene.stage.view } else { cx.scene.assets.view() };
        self.candidates(purpose, id, &view.clone()).iter().find_map(|class| {
            // The game passes this to a class that has no constructor of its own.
            let object = self.construct(cx, class, &["unknown".into()])?;
            let own = cx.get(object.host_half(), field).ok()?;
            (own.as_str() == Some(id)).then_some(object)
        })
    }
}

/// All scripted classes share one name space.
struct Classes;

impl Namespace for Classes {
    fn class(&self, cx: &mut Context, script: &Script, path: &str) -> Result<Option<Value>> {
        let is_ours = super::ENGINE.class(path).is_some();
        let is_askers_own = script.get(&last_name(path).into()).is_some();
        Ok(if is_ours || is_askers_own { None } else { Loader::of(cx).class(cx, path) })
    }
}

/// `ScriptedFlxSprite.init("Name", ...)` and its kin, where `base` is the class before the dot. If
/// no mod has the class, as when the original game is not mounted, a blank `base` stands in.
pub(super) fn init(cx: &mut Context, base: Value, name: Str, Rest(arguments): Rest) -> Result<Value> {
    let class = Loader::of(cx).class(cx, &name);
    if class.is_none() {
        cx.warn(
            Code::ScriptMissingObject,
            format!("no mod has the scripted class \"{name}\", so a blank one stands in"),
        );
    }
    // The arguments are the missing class's, and a shader would take the first for its text.
    let is_blank_shader =
        class.is_none() && Class::from_value(&base).is_some_and(|own| own.short_name().ends_with("Shader"));
    funkin_haxe::construct(cx, &class.unwrap_or(base), if is_blank_shader { &[] } else { &arguments })
}

/// The static by which Polymod makes an instance of a scripted class.
pub(super) const INIT: Member =
    method!("init|scriptInit(name, ...)", "Constructs the scripted class of a name.", init);

/// An object with a script's half answers these itself, so they reach only the blank stand-ins.
const REACH: Member = function!(
    "scriptCall|scriptGet|scriptSet(name, ...)",
    "Calls, reads or writes a member of its scripted class. Without one, gives null.",
    ignore
);

pub(super) static ON_SPRITES: Class = Class {
    adds_to: Some(&crate::flixel::basic::BASIC),
    members: &[REACH],
    ..Class::new("flixel.FlxBasic", "What Polymod adds.")
};

pub(super) static ON_SHADERS: Class = Class {
    adds_to: Some(&crate::flixel::effects::shader::SHADER),
    members: &[REACH],
    ..Class::new("flixel.system.FlxShader", "What Polymod adds.")
};
