//! Objects that are only a set of named fields, with a class for their methods.

use crate::runtime::prelude::*;

/// An object of a class that [`class`] made.
pub(super) fn new<const N: usize>(class: &'static Class, fields: [(&str, Value); N]) -> Value {
    class.data(Object::from_iter(fields))
}

/// A record's fields.
pub(super) fn fields(this: &Value) -> Option<&Object> {
    this.as_data()?.get()
}

/// One of a record's fields, past any script's class; null if it has none of that name.
pub(super) fn field(this: &Value, name: &str) -> Value {
    fields(this).and_then(|fields| fields.field(name)).unwrap_or_default()
}

/// One of a record's fields as a Rust value.
pub(super) fn read<T: FromValue + Default>(this: &Value, name: &str) -> T {
    T::from_value(&field(this, name)).unwrap_or_default()
}

pub(super) fn write(cx: &Context, this: &Value, name: &str, value: impl Into<Value>) -> Result<()> {
    fields(this).map_or(Ok(()), |fields| fields.set(cx.heap(), &name.into(), value.into()))
}

fn get(_: &mut Context, this: &Value, name: &Str) -> Result<Option<Value>> {
    Ok(fields(this).and_then(|fields| fields.get(name)))
}

fn set(cx: &mut Context, this: &Value, name: &Str, value: &Value) -> Result<bool> {
    match fields(this).filter(|fields| fields.contains(name)) {
        Some(fields) => fields.set(cx.heap(), name, value.clone()).map(|()| true),
        None => Ok(false),
    }
}

/// A class of records, to end a struct expression with. Its `doc` names the fields.
pub(super) const fn class(name: &'static str, doc: &'static str) -> Class {
    Class { get_other: Some(get), set_other: Some(set), ..Class::new(name, doc) }
}

/// A field of a field of a file's JSON, or null.
pub(super) fn at(json: &Value, path: &[&str]) -> Value {
    let step =
        |value: Value, name: &&str| if let Value::Object(object) = value { object.field(name) } else { None };
    path.iter().try_fold(json.clone(), step).unwrap_or_default()
}
