//! Haxe's standard library: the classes that need no host.

mod json;
mod math;
mod path;
mod reflect;
mod regex;
mod std_class;
mod xml;

use super::builtin::arguments::Arguments;
use super::builtin::{lambda, string, string_tools};
use crate::string::Str;
use crate::value::{Array, Class, ClassKind, Function, Heap, Host, Map, Object, Result, Script, Value};

/// The static functions of one class. It gives `None` for a name that is not among them.
type Statics = fn(&mut dyn Host, &str, Arguments<'_>) -> Result<Option<Value>>;

/// The standard library's class with this name, such as `Math`. It is made once for each heap.
pub fn standard_class(heap: &Heap, name: &str) -> Option<Class> {
    let name = Str::from(name);
    if let Some(class) = heap.standard_classes().borrow().get(&name) {
        return Some(class.clone());
    }
    let statics = match name.as_str() {
        "Math" => functions(math::FUNCTIONS, math::call).chain(math::constants()).collect(),
        "Std" => functions(std_class::FUNCTIONS, std_class::call).collect(),
        "String" => functions(&["fromCharCode"], string::call_static).collect(),
        "StringTools" => functions(string_tools::FUNCTIONS, string_tools::call).collect(),
        "Lambda" => functions(lambda::FUNCTIONS, lambda::call).collect(),
        "Reflect" | "ReflectUtil" | "Type" => functions(reflect::FUNCTIONS, reflect::call).collect(),
        "ValueType" => reflect::value_types(),
        "Json" => functions(json::FUNCTIONS, json::call).collect(),
        "Path" => functions(path::FUNCTIONS, path::call).collect(),
        "Xml" => functions(&["parse"], xml::call).chain(xml::constants()).collect(),
        _ => Object::new(),
    };
    let of_type = |is_instance| ClassKind::Standard { construct: None, is_instance };
    let made_by = |construct, is_instance| ClassKind::Standard { construct: Some(construct), is_instance };
    let kind = match name.as_str() {
        "Array" => made_by(|_, _| Ok(Array::default().into()), |value| matches!(value, Value::Array(_))),
        "Map" | "IMap" | "StringMap" | "IntMap" | "ObjectMap" | "EnumValueMap" => {
            made_by(|_, _| Ok(Map::new().into()), |value| matches!(value, Value::Map(_)))
        }
        "String" => {
            made_by(|_, given| Ok(Arguments(given).string(0)?.into()), |value| value.as_str().is_some())
        }
        "StringBuf" => made_by(string::buffer, |_| false),
        "EReg" => made_by(regex::construct, |_| false),
        "Exception" => made_by(
            |_, given| Ok(Object::from_iter([("message", Arguments(given).value(0).clone())]).into()),
            |value| matches!(value, Value::Object(object) if object.field("message").is_some()),
        ),
        "Int" => of_type(|value| value.as_f64().is_some_and(|number| number == f64::from(number as i32))),
        "Float" => of_type(|value| value.as_f64().is_some()),
        "Bool" => of_type(|value| matches!(value, Value::Bool(_))),
        "Dynamic" => of_type(|value| !value.is_null()),
        _ if statics.is_empty() => return None,
        _ => of_type(|_| false),
    };
    let class = Class::new(name.clone(), statics, kind);
    heap.standard_classes().borrow_mut().insert(name, class.clone());
    Some(class)
}

fn functions(
    names: &'static [&'static str],
    statics: Statics,
) -> impl Iterator<Item = (&'static str, Value)> {
    names.iter().map(move |&name| {
        let function = Function::native(move |host, given| Ok(statics(host, name, Arguments(given))?.into()));
        (name, function.into())
    })
}

/// The class that `name` means in `script`, through its imports: the host's, or else the standard
/// library's.
pub fn find_class(host: &mut dyn Host, script: &Script, name: &Str) -> Result<Option<Value>> {
    let path = script.imported(name).unwrap_or_else(|| name.clone());
    if let Some(class) = host.class(script, &path)? {
        return Ok(Some(class));
    }
    let last = path.rsplit('.').next().unwrap_or_default();
    Ok(match script.get(&last.into()) {
        Some(own @ Value::Class(_)) => Some(own),
        _ => standard_class(host.heap(), last).map(Value::Class),
    })
}

// This module imports `classes`, which must find the class that one extends. As a method, the search needs no
// import back.
impl dyn Host + '_ {
    /// [`find_class`].
    pub(super) fn class_named(&mut self, script: &Script, name: &Str) -> Result<Option<Value>> {
        find_class(self, script, name)
    }
}
