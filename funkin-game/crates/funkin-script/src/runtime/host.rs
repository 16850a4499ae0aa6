//! Finds members in the class tables, for every language.

use std::rc::Rc;

use funkin_core::diagnostic::{Code, suggestion};
use funkin_haxe::{Access, Error, Function, Heap, Host, Instance, Object, Result, Script, Str, Value};

use super::{Args, Class, Context, Entry, FromValue, Kind, Member};

/// What using a member costs, beside what its function pays.
const ACCESS_COST: usize = 3;
const WARNING_COST: usize = 30;

type HostFunction = Rc<dyn Fn(&mut Context, &[Value]) -> Result<Value>>;

enum Found {
    Member(Entry),
    /// The object has been destroyed.
    Gone,
    Nothing,
}

impl Context<'_> {
    /// A Rust closure as a function that any script can call.
    pub fn closure(function: impl Fn(&mut Context, &[Value]) -> Result<Value> + 'static) -> Value {
        Function::host::<HostFunction>(Rc::new(function)).into()
    }

    /// A [`function!`](crate::function) as a value.
    pub fn function(member: &'static Member) -> Value {
        let entry = Entry::new(member);
        Self::closure(move |cx, arguments| entry.invoke(cx, &Value::Null, arguments))
    }

    /// The class at a path, as the running script's engine sees it.
    pub fn class(&self, path: &str) -> Option<&'static Class> {
        self.source()?.engine.class(path)
    }

    /// What scripts have written to a field of an object that only holds it.
    pub fn stored(&self, object: &Value, name: &Str) -> Option<Value> {
        match self.runtime.stored.get(object.host_half())? {
            Value::Object(fields) => fields.get(name),
            _ => None,
        }
    }

    /// Writes such a field.
    pub fn store(&mut self, object: &Value, name: &Str, value: Value) -> Result<()> {
        let fields = Object::from_value(&self.runtime.stored.get(object.host_half()).unwrap_or_default())?;
        fields.set(self.heap(), name, value)?;
        self.runtime.stored.set(self.heap(), object.host_half().clone(), fields.into())
    }

    /// Lets go of all that scripts have attached to an object which has been destroyed.
    pub fn forget(&mut self, object: &Value) {
        self.runtime.stored.remove(object.host_half());
        if let Some(handle) = object.as_handle() {
            self.heap().forget(handle);
        }
    }

    fn find(&self, object: &Value, name: &Str) -> Result<Found> {
        self.spend(ACCESS_COST)?;
        let Some(class) = Class::of(object) else { return Ok(Found::Nothing) };
        let table = self.runtime.tables.of(class);
        let entries = if Class::from_value(object).is_some() {
            &table.statics
        } else if table.exists.is_none_or(|exists| exists(self, object)) {
            &table.members
        } else {
            return Ok(Found::Gone);
        };
        Ok(entries.get(name).cloned().map_or(Found::Nothing, Found::Member))
    }

    /// Haxe compiles a property to the methods `get_NAME` and `set_NAME`, which scripts can call.
    fn accessor(&self, object: &Value, name: &str) -> Option<Value> {
        let (verb, field) = name.split_once('_').filter(|(verb, _)| ["get", "set"].contains(verb))?;
        let (object, field, is_setter) = (object.clone(), Str::from(field), verb == "set");
        matches!(self.find(&object, &field), Ok(Found::Member(_))).then(|| {
            Self::closure(move |cx, arguments| {
                if let Some(value) = arguments.first().filter(|_| is_setter) {
                    cx.set(&object, field.clone(), value.clone())?;
                }
                cx.get(&object, field.clone())
            })
        })
    }

    fn read(&mut self, object: &Value, name: &Str, entry: &Entry) -> Result<Value> {
        match entry.member.kind {
            Kind::Method(_) => Ok(Function::method(object.clone(), name.clone()).into()),
            Kind::Stored if let Some(value) = self.stored(object, name) => Ok(value),
            _ => entry.invoke(self, object, &[]),
        }
    }

    fn write(&mut self, object: &Value, name: &Str, entry: &Entry, value: &Value) -> Result<()> {
        match entry.member.kind {
            Kind::Field { set: Some(set), .. } => {
                set(self, object, Args::new(std::slice::from_ref(value), &[])).map(drop)
            }
            Kind::Stored => self.store(object, name, value.clone()),
            Kind::Field { .. } | Kind::Constant | Kind::Method(_) => {
                if self.read(object, name, entry)? != *value {
                    self.spend(WARNING_COST)?;
                    self.unsupported(&format!("setting \"{}.{name}\"", class_name(object)));
                }
                Ok(())
            }
        }
    }
}

fn class_name(object: &Value) -> &'static str {
    Class::of(object).map_or("Object", Class::short_name)
}

/// One of the functions that an object's class has or inherits.
fn inherited<T>(object: &Value, pick: impl Fn(&Class) -> Option<T>) -> Option<T> {
    Class::of(object)?.lineage().find_map(pick)
}

impl Host for Context<'_> {
    fn heap(&self) -> &Heap {
        Context::heap(self)
    }

    fn class(&mut self, script: &Script, path: &str) -> Result<Option<Value>> {
        self.find_class(script, path)
    }

    fn import(&mut self, script: &Script, path: &str) -> Result<()> {
        self.namespace(script).map_or(Ok(()), |namespace| namespace.import(self, script, path))
    }

    fn global(&mut self, script: &Script, name: &Str) -> Result<Option<Value>> {
        let own =
            self.namespace(script).map_or(Ok(None), |namespace| namespace.global(self, script, name))?;
        Ok(own.or_else(|| super::namespace::root_package(name)))
    }

    fn get(&mut self, object: &Value, name: &Str) -> Result<Option<Value>> {
        match self.find(object, name)? {
            Found::Member(entry) => self.read(object, name, &entry).map(Some),
            Found::Gone => Ok(Some(if name == "exists" { false.into() } else { Value::Null })),
            Found::Nothing => match inherited(object, |class| class.get_other) {
                Some(get) if let Some(value) = get(self, object, name)? => Ok(Some(value)),
                _ => Ok(self.stored(object, name).or_else(|| self.accessor(object, name))),
            },
        }
    }

    fn set(&mut self, object: &Value, name: &Str, value: &Value) -> Result<bool> {
        match self.find(object, name)? {
            Found::Member(entry) => self.write(object, name, &entry, value).map(|()| true),
            Found::Gone => Ok(true),
            Found::Nothing => inherited(object, |class| class.set_other)
                .map_or(Ok(false), |set| set(self, object, name, value)),
        }
    }

    fn call_method(&mut self, object: &Value, name: &Str, arguments: &[Value]) -> Result<Option<Value>> {
        match self.find(object, name)? {
            Found::Member(entry) if matches!(entry.member.kind, Kind::Method(_)) => {
                entry.invoke(self, object, arguments).map(Some)
            }
            Found::Gone => Ok(Some(Value::Null)),
            Found::Member(_) | Found::Nothing => match Host::get(self, object, name)? {
                Some(function @ Value::Function(_)) => self.call(&function, arguments).map(Some),
                _ if inherited(object, |class| class.is_inert.then_some(())).is_some() => {
                    Ok(Some(Value::Null))
                }
                _ => Ok(None),
            },
        }
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Result<Value> {
        let function =
            function.payload::<HostFunction>().ok_or_else(|| Error::runtime("this cannot be called"))?;
        function(self, arguments)
    }

    fn construct(
        &mut self,
        class: &Value,
        arguments: &[Value],
        instance: Option<&Instance>,
    ) -> Result<Value> {
        if let Some(object) = self.construct_absent(class) {
            return Ok(object);
        }
        if let Some(instance) = instance {
            self.note_subclass(instance);
        }
        let Some(constructor) = Class::from_value(class).and_then(|class| class.constructor.as_ref()) else {
            return Ok(self.lacking(&format!("making a new {}", class_name(class)), class_name(class)));
        };
        Entry::new(constructor).invoke(self, class, arguments)
    }

    fn get_index(&mut self, object: &Value, index: &Value) -> Result<Option<Value>> {
        if let Value::String(_) = index
            && let Some(item) = Host::call_method(self, object, &"get".into(), std::slice::from_ref(index))?
        {
            return Ok(Some(item));
        }
        let (get_item, items) =
            (inherited(object, |class| class.get_item), inherited(object, |class| class.items));
        let Ok(index) = usize::try_from(i64::from_value(index)?) else {
            return Ok((get_item.is_some() || items.is_some()).then_some(Value::Null));
        };
        match get_item {
            Some(get) => get(self, object, index).map(Some),
            None => Ok(self.iterate(object)?.map(|items| items.get(index).cloned().unwrap_or_default())),
        }
    }

    fn set_index(&mut self, object: &Value, index: &Value, value: &Value) -> Result<bool> {
        let Some(set) = inherited(object, |class| class.set_item) else {
            // An object that stands for a map has its `set`.
            return Ok(index.as_str().is_some()
                && Host::call_method(self, object, &"set".into(), &[index.clone(), value.clone()])?
                    .is_some());
        };
        set(self, object, usize::from_value(index)?, value).map(|()| true)
    }

    fn iterate(&mut self, object: &Value) -> Result<Option<Vec<Value>>> {
        let Some(items) = inherited(object, |class| class.items) else { return Ok(None) };
        let items = items(self, object)?;
        self.spend(items.len())?;
        Ok(Some(items))
    }

    fn is_instance(&mut self, value: &Value, class: &Value) -> bool {
        Class::from_value(class).is_some_and(|class| class.has_instance(value))
    }

    fn class_of(&mut self, object: &Value) -> Option<Value> {
        Class::of(object).map(Class::value)
    }

    fn describe(&mut self, object: &Value) -> String {
        Class::from_value(object).map_or(class_name(object), Class::full_name).to_owned()
    }

    /// Warns once and goes on, since an error would end the whole callback. A write is kept.
    fn missing(&mut self, object: &Value, name: &Str, access: Access<'_>) -> Result<Value> {
        self.spend(WARNING_COST)?;
        if let Some(result) = self.use_absent(object, name, access) {
            return result;
        }
        let Some(class) = Class::of(object) else {
            return match access {
                Access::Get => Ok(Value::Null),
                _ => Err(Error::runtime(format!("{} has no member \"{name}\"", object.kind()))),
            };
        };
        if self.state::<Mentioned>().0.insert((class.number(), name.clone())) {
            let whole = format!("\"{}.{name}\"", class.short_name());
            if self.runtime.tables.lacks(class, name) {
                self.unsupported(&whole);
            } else {
                let members = class.lineage().flat_map(|class| class.members).chain(class.statics);
                let hint = if Class::from_value(object).is_some()
                    && self.runtime.tables.of(class).members.contains_key(name)
                {
                    "; it belongs to an object of the class, not to the class".to_owned()
                } else {
                    suggestion(name, members.flat_map(Member::names).filter(|own| *own != name.as_str()))
                };
                self.spend(100 * WARNING_COST)?;
                self.warn(Code::ScriptUnknownProperty, format!("the property {whole} is not known{hint}"));
            }
        }
        if let Access::Set(value) = access {
            self.store(object, name, value.clone())?;
        }
        Ok(Value::Null)
    }

    /// The engines are compiled to C++, where such a call gives 0 and the script goes on.
    fn call_other(&mut self, error: Error) -> Result<Value> {
        self.spend(WARNING_COST)?;
        self.warn(Code::ScriptError, format!("{}, so the call does nothing", error.message()));
        Ok(0.into())
    }

    fn report(&mut self, error: Error) {
        self.report_error("", &error);
    }

    fn trace(&mut self, text: &str) {
        self.log(text);
    }

    fn random(&mut self) -> f64 {
        f64::from(self.scene.random.whole(0..=i32::MAX)) / (f64::from(i32::MAX) + 1.0)
    }
}

/// The missing members that have been warned of, by their classes' numbers.
#[derive(Default)]
struct Mentioned(hashbrown::HashSet<(u16, Str)>);
