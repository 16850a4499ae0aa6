//! Haxe's standard library: the methods of the built-in values, and the classes that need no host.

mod arguments;
mod array;
mod json;
mod lambda;
mod map;
mod math;
mod path;
mod reflect;
mod regex;
mod std_class;
mod string;
mod string_tools;
mod xml;

use self::arguments::Arguments;
pub(super) use self::reflect::call_polymod;
use super::{calls, classes, members};
use crate::string::Str;
use crate::value::{Array, Class, ClassKind, Function, Heap, Host, Map, Object, Result, Value};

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

/// A field of a string, an array or a map, or one of its methods as a value.
pub(super) fn field(object: &Value, name: &Str) -> Option<Value> {
    let methods = match object {
        Value::Array(array) if name == "length" => return Some(array.len().into()),
        Value::String(text) if name == "length" => return Some(text.length().into()),
        // Scripts reach into a native `StringMap` through its table, `h`.
        Value::Map(_) if name == "h" => return Some(object.clone()),
        Value::Array(_) => array::METHODS,
        Value::String(_) => string::METHODS,
        Value::Map(_) => map::METHODS,
        _ => return None,
    };
    methods.contains(&name.as_str()).then(|| Function::method(object.clone(), name.clone()).into())
}

/// Calls a method of a string, an array or a map.
#[inline]
pub(super) fn call_method(
    host: &mut dyn Host,
    object: &Value,
    name: &str,
    given: &[Value],
) -> Result<Option<Value>> {
    match object {
        Value::Array(array) => array::call(host, array, name, Arguments(given)),
        Value::String(text) => string::call(host, text, name, Arguments(given)),
        Value::Map(map) => map::call(host, map, name, Arguments(given)),
        _ => Ok(None),
    }
}

/// Calls what acts as a method of `object` without being one: a function of a class that the
/// script is `using`, or of `StringTools` and `Lambda`, which need no `using`.
pub(super) fn call_extension(
    host: &mut dyn Host,
    object: &Value,
    name: &Str,
    given: &[Value],
) -> Result<Option<Value>> {
    let all = [std::slice::from_ref(object), given].concat();
    if let Some(script) = host.heap().script() {
        for path in script.usings() {
            if let Some(class) = classes::find_class(host, &script, &path)?
                && let Some(function @ Value::Function(_)) = members::try_get(host, &class, name)?
            {
                return calls::call(host, &function, &all).map(Some);
            }
        }
    }
    match object.host_half() {
        Value::String(_) => string_tools::call(host, name, Arguments(&all)),
        Value::Array(_) | Value::Map(_) => lambda::call(host, name, Arguments(&all)),
        Value::Enum(value) => Ok(reflect::call_enum(value, name)),
        object @ (Value::Handle(_) | Value::Data(_)) if array::READERS.contains(&name.as_str()) => {
            let Some(items) = host.iterate(object)? else { return Ok(None) };
            array::call(host, &Array::new(items), name, Arguments(given))
        }
        _ => Ok(None),
    }
}
