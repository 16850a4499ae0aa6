//! The methods of strings, arrays, maps and enums' values.

pub(super) mod arguments;
mod array;
pub(super) mod lambda;
mod map;
pub(super) mod string;
pub(super) mod string_tools;

use self::arguments::Arguments;
use crate::string::Str;
use crate::value::{Array, EnumValue, Function, Host, Result, Value};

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

/// Calls a function of `StringTools` or `Lambda` as a method of the first of `all`, and what else needs no `using`.
pub(super) fn call_extension(host: &mut dyn Host, name: &str, all: &[Value]) -> Result<Option<Value>> {
    let [object, given @ ..] = all else { return Ok(None) };
    match object.host_half() {
        Value::String(_) => string_tools::call(host, name, Arguments(all)),
        Value::Array(_) | Value::Map(_) => lambda::call(host, name, Arguments(all)),
        Value::Enum(value) => Ok(call_enum(value, name)),
        object @ (Value::Handle(_) | Value::Data(_)) if array::READERS.contains(&name) => {
            let Some(items) = host.iterate(object)? else { return Ok(None) };
            array::call(host, &Array::new(items), name, Arguments(given))
        }
        _ => Ok(None),
    }
}

pub(super) fn call_enum(value: &EnumValue, name: &str) -> Option<Value> {
    Some(match name {
        "getName" => value.constructor().clone().into(),
        "getIndex" => value.index().into(),
        "getParameters" => value.arguments().into(),
        _ => return None,
    })
}
