//! Between Python's values and the engine's.

use monty_types::MontyObject;

use crate::scripts::value::{Loose, Value};

/// Up to here a float is exactly a whole number.
const LARGEST_WHOLE: f64 = (1_u64 << 53) as f64;

/// A whole number becomes an `int`, so that it can be an index.
pub(super) fn to_python(value: &Value) -> MontyObject {
    match value {
        Value::Null => MontyObject::None,
        Value::Bool(flag) => MontyObject::Bool(*flag),
        Value::Number(number) => match number.as_f64().unwrap_or_default() {
            whole if whole.fract() == 0.0 && whole.abs() < LARGEST_WHOLE => MontyObject::Int(whole as i64),
            other => MontyObject::Float(other),
        },
        Value::String(text) => MontyObject::String(text.clone()),
        Value::Array(items) => MontyObject::List(items.iter().map(to_python).collect()),
        Value::Object(fields) => {
            let pairs: Vec<_> = fields
                .iter()
                .map(|(name, field)| (MontyObject::String(name.clone()), to_python(field)))
                .collect();
            MontyObject::Dict(pairs.into())
        }
    }
}

pub(super) fn from_python(object: &MontyObject) -> Value {
    match object {
        MontyObject::Bool(flag) => (*flag).into(),
        MontyObject::Int(number) => (*number).into(),
        MontyObject::Float(number) => (*number).into(),
        MontyObject::String(text) => text.as_str().into(),
        MontyObject::List(items) | MontyObject::Tuple(items) => items.iter().map(from_python).collect(),
        MontyObject::Dict(pairs) => pairs
            .into_iter()
            .map(|(name, field)| (from_python(name).text().into_owned(), from_python(field)))
            .collect(),
        _ => Value::Null,
    }
}
