//! What a Haxe script's undeclared names mean, and what becomes of the classes that we lack.

use std::rc::Rc;

use funkin_haxe::{Access, Instance, Result, Script, Str, Value};
use hashbrown::HashMap;

use super::{Class, Context, Source};

/// The names that an engine gives its Haxe scripts, beyond its [classes](super::Engine).
#[expect(unused_variables, reason = "the defaults give nothing, and their names document them")]
pub trait Namespace {
    /// A class that other scripts have declared. It comes before the engine's.
    fn class(&self, cx: &mut Context, script: &Script, path: &str) -> Result<Option<Value>> {
        Ok(None)
    }

    /// The value of a preset name, which is asked for at every use.
    fn global(&self, cx: &mut Context, script: &Script, name: &Str) -> Result<Option<Value>> {
        Ok(None)
    }

    /// An `import` is running.
    fn import(&self, cx: &mut Context, script: &Script, path: &str) -> Result<()> {
        Ok(())
    }
}

/// By the numbers of their sources.
#[derive(Default)]
struct Namespaces(HashMap<u64, Rc<dyn Namespace>>);

/// The instances of scripts' classes that extend one of ours, since they were last taken.
#[derive(Default)]
pub(crate) struct Subclasses(pub(crate) Vec<Instance>);

/// Stands for an imported class that we lack, and for all that a script gets from it, so that the
/// script goes on.
static ABSENT: Class = Class::new("Unsupported", "Something of a class that is not supported.");

/// The path of the class that an [`ABSENT`] object stands for or came from.
struct Absent(Str);

fn absent(value: &Value) -> Option<&Str> {
    Some(&value.as_data()?.get::<Absent>()?.0)
}

/// A package that a script names in an expression, as in `backend.ClientPrefs.data`.
static PACKAGE: Class = Class { get_other: Some(member_of_package), ..Class::new("Package", "A package.") };

struct Package(String);

/// The package with a name, if the engines have such a one at their root.
pub(super) fn root_package(name: &str) -> Option<Value> {
    let roots = [
        "backend",
        "flixel",
        "funkin",
        "haxe",
        "lime",
        "objects",
        "openfl",
        "psychlua",
        "states",
        "substates",
    ];
    roots.contains(&name).then(|| PACKAGE.data(Package(name.to_owned())))
}

fn member_of_package(cx: &mut Context, this: &Value, name: &Str) -> Result<Option<Value>> {
    let Some(Package(package)) = this.as_data().and_then(|data| data.get()) else { return Ok(None) };
    cx.spend(50 + package.len())?;
    let path = format!("{package}.{name}");
    if !name.starts_with(char::is_uppercase) {
        return Ok(Some(PACKAGE.data(Package(path))));
    }
    let class = cx
        .class(name)
        .map(Class::value)
        .or_else(|| funkin_haxe::standard_class(cx.heap(), name).map(Value::from));
    Ok(Some(class.unwrap_or_else(|| ABSENT.data(Absent(path.into())))))
}

impl Context<'_> {
    /// Warns that `what` does not work, and returns an object of a class on which a script can go on.
    pub(super) fn lacking(&mut self, what: &str, class: &str) -> Value {
        self.unsupported(what);
        ABSENT.data(Absent(class.into()))
    }

    /// Gives a Haxe script its engine's names.
    pub fn set_namespace(&mut self, source: &Source, namespace: Rc<dyn Namespace>) {
        self.state::<Namespaces>().0.insert(source.number as u64, namespace);
    }

    pub(super) fn namespace(&mut self, script: &Script) -> Option<Rc<dyn Namespace>> {
        self.state::<Namespaces>().0.get(&script.tag()).cloned()
    }

    /// Classes have moved between the engines' versions, so only a path's last name counts.
    pub(super) fn find_class(&mut self, script: &Script, path: &str) -> Result<Option<Value>> {
        self.spend(50)?;
        if let Some(namespace) = self.namespace(script)
            && let Some(class) = namespace.class(self, script, path)?
        {
            return Ok(Some(class));
        }
        let source = self.source_numbered(script.tag() as usize).or_else(|| self.source());
        if let Some(class) = source.and_then(|source| source.engine.class(path)) {
            return Ok(Some(class.value()));
        }
        // A name without a package was not imported, and may be no class at all.
        let Some((_, name)) = path.rsplit_once('.') else { return Ok(None) };
        let is_known =
            script.get(&name.into()).is_some() || funkin_haxe::standard_class(self.heap(), name).is_some();
        Ok((!is_known).then(|| ABSENT.data(Absent(path.into()))))
    }

    /// Whether a value is an imported class that we lack, or came from one.
    pub fn is_absent(value: &Value) -> bool {
        absent(value).is_some()
    }

    pub(super) fn construct_absent(&mut self, class: &Value) -> Option<Value> {
        let path = absent(class)?;
        self.unsupported(&format!("the class \"{path}\""));
        Some(ABSENT.data(Absent(path.clone())))
    }

    /// A field is as absent as its object, a call gives null, and a write is kept.
    pub(super) fn use_absent(
        &mut self,
        object: &Value,
        name: &Str,
        access: Access<'_>,
    ) -> Option<Result<Value>> {
        let part = self.construct_absent(object)?;
        Some(match access {
            Access::Get => self.store(object, name, part.clone()).map(|()| part),
            Access::Set(value) => self.store(object, name, value.clone()).map(|()| Value::Null),
            Access::Call(_) => Ok(Value::Null),
        })
    }

    pub(super) fn note_subclass(&mut self, instance: &Instance) {
        const CALLED: [&str; 5] = ["update", "draw", "stepHit", "beatHit", "measureHit"];
        if CALLED.into_iter().any(|name| instance.has_method(&name.into())) {
            self.state::<Subclasses>().0.push(instance.clone());
        }
    }
}
