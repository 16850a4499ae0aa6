//! Between Python's values and the engine's. Both ways, all is copied.

use funkin_haxe::Heap;
use monty_types::MontyObject;

use crate::runtime::prelude::*;

/// Up to here a float is exactly a whole number.
const LARGEST_WHOLE: f64 = (1_u64 << 53) as f64;
/// An array that holds itself ends at this depth.
const MAX_DEPTH: usize = 16;

/// A whole number becomes an `int`, so that it can be an index, and an object of the game its class's name.
pub(super) fn to_python(heap: &Heap, value: &Value) -> Result<MontyObject> {
    nested_to_python(heap, value, 0)
}

fn nested_to_python(heap: &Heap, value: &Value, depth: usize) -> Result<MontyObject> {
    heap.spend(1 + value.as_str().map_or(0, str::len) as u64 / 16)?;
    let inner = |value: &Value| nested_to_python(heap, value, depth + 1);
    let dict = |entries: Vec<(Value, Value)>| {
        let pairs = entries.iter().map(|(key, item)| Ok((inner(key)?, inner(item)?)));
        Ok(MontyObject::Dict(pairs.collect::<Result<Vec<_>>>()?.into()))
    };
    Ok(match value {
        _ if depth > MAX_DEPTH => MontyObject::None,
        Value::Null => MontyObject::None,
        Value::Bool(truth) => MontyObject::Bool(*truth),
        Value::Int(number) => MontyObject::Int(*number),
        Value::Float(whole) if whole.fract() == 0.0 && whole.abs() < LARGEST_WHOLE => {
            MontyObject::Int(*whole as i64)
        }
        Value::Float(number) => MontyObject::Float(*number),
        Value::String(text) => MontyObject::String(text.to_string()),
        Value::Array(array) => MontyObject::List(array.to_vec().iter().map(inner).collect::<Result<_>>()?),
        Value::Object(object) => {
            return dict(object.entries().into_iter().map(|(name, field)| (name.into(), field)).collect());
        }
        Value::Map(map) => return dict(map.entries()),
        other => MontyObject::String(Class::of(other).map_or("Object", Class::short_name).to_owned()),
    })
}

pub(super) fn from_python(heap: &Heap, object: &MontyObject) -> Result<Value> {
    let length = if let MontyObject::String(text) = object { text.len() } else { 0 };
    heap.spend(1 + length as u64 / 16)?;
    heap.reserve(length)?;
    Ok(match object {
        MontyObject::Bool(truth) => (*truth).into(),
        MontyObject::Int(number) => (*number).into(),
        MontyObject::Float(number) => (*number).into(),
        MontyObject::String(text) => text.as_str().into(),
        MontyObject::List(items) | MontyObject::Tuple(items) => {
            items.iter().map(|item| from_python(heap, item)).collect::<Result<Vec<_>>>()?.into()
        }
        MontyObject::Dict(pairs) => {
            let field = |(name, field): &(_, _)| {
                Ok((Str::from_value(&from_python(heap, name)?)?, from_python(heap, field)?))
            };
            pairs.into_iter().map(field).collect::<Result<Object>>()?.into()
        }
        _ => Value::Null,
    })
}
