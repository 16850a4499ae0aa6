//! Turning values into text for scripts, within their budget.

use super::calls;
use crate::string::Str;
use crate::value::{Host, Printer, Result, Value};

/// What `Std.string(value)` gives: a script's `toString` is called, and the host describes its own.
pub fn to_text(host: &mut dyn Host, value: &Value) -> Result<Str> {
    if let Value::String(text) = value {
        return Ok(text.clone());
    }
    let mut text = String::new();
    write(host, &mut text, value)?;
    Ok(text.into())
}

/// Adds a value's text to `text`.
pub(super) fn write(host: &mut dyn Host, text: &mut String, value: &Value) -> Result<()> {
    pay(host, value, text.len())?;
    if value.write_plain(text) {
        return Ok(());
    }
    let mut visit = |value: &Value, length| {
        pay(host, value, length)?;
        let to_string = || Str::from("toString");
        let own = match value {
            Value::Instance(instance) if instance.has_method(&to_string()) => {
                host.send(value, &to_string(), &[])?
            }
            Value::Object(object) => match object.get(&to_string()) {
                Some(function @ Value::Function(_)) => calls::call(host, &function, &[])?,
                _ => return Ok(None),
            },
            Value::Handle(_) | Value::Data(_) => return Ok(Some(host.describe(value))),
            _ => return Ok(None),
        };
        Ok(Some(own.to_string()))
    };
    let mut printer = Printer { text: std::mem::take(text), visit: &mut visit };
    printer.print(value, 0)?;
    *text = printer.text;
    Ok(())
}

fn pay(host: &mut dyn Host, value: &Value, written: usize) -> Result<()> {
    let size = match value {
        Value::String(text) => text.len(),
        Value::Array(array) => array.len(),
        Value::Object(object) => object.len(),
        Value::Map(map) => map.len(),
        _ => 0,
    };
    host.heap().spend(1)?;
    host.heap().spend_on(size)?;
    host.heap().reserve(written + size)
}

/// `left + right` as text. A string that nothing else holds grows in place.
pub(super) fn join(host: &mut dyn Host, left: Value, right: &Value) -> Result<Value> {
    if let Value::String(left) = &left
        && left.is_shared()
    {
        // Copying is far cheaper by the byte than a loop is by the item.
        host.heap().spend_on(left.len() / 32)?;
        host.heap().reserve(left.len())?;
    }
    let mut joined = match left {
        Value::String(text) => text,
        other => to_text(host, &other)?,
    };
    joined.edit(|text| write(host, text, right))?;
    Ok(joined.into())
}
