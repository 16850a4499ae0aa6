//! The methods of `String`, whose indices count characters, and `StringBuf`.

use std::cell::RefCell;
use std::rc::Rc;

use super::arguments::{Arguments, found, from_either_end};
use crate::eval::text;
use crate::string::Str;
use crate::value::{Array, Function, Host, Object, Result, Value};

pub(in crate::eval) const METHODS: &[&str] = &[
    "charAt",
    "charCodeAt",
    "indexOf",
    "lastIndexOf",
    "split",
    "substr",
    "substring",
    "toLowerCase",
    "toString",
    "toUpperCase",
];

/// Where the `index`th character starts, or the end if there are fewer.
fn byte_offset(text: &Str, index: usize) -> usize {
    if text.length() == text.len() {
        return index.min(text.len());
    }
    text.char_indices().nth(index).map_or(text.len(), |(offset, _)| offset)
}

fn between(text: &Str, start: usize, end: usize) -> &str {
    text.get(byte_offset(text, start)..byte_offset(text, end)).unwrap_or_default()
}

pub(in crate::eval) fn call(
    host: &mut dyn Host,
    text: &Str,
    name: &str,
    given: Arguments<'_>,
) -> Result<Option<Value>> {
    let length = text.length();
    if length != text.len() || !name.starts_with("char") {
        host.heap().spend_on(text.len())?;
    }
    let letter = || usize::try_from(given.int(0)).map_or("", |index| between(text, index, index + 1));
    let clamped = |index: i64| from_either_end(index.max(0), length);
    let characters_before = |offset: usize| text[..offset].chars().count();
    Ok(Some(match name {
        "charAt" => letter().into(),
        "charCodeAt" => letter().chars().next().map(u32::from).into(),
        "indexOf" => {
            let start = byte_offset(text, clamped(given.int(1)));
            found(
                text[start..].find(given.string(0)?.as_str()).map(|offset| characters_before(start + offset)),
            )
        }
        "lastIndexOf" => {
            let sought = given.string(0)?;
            let end = clamped(given.int_or(1, i64::MAX)) + sought.length();
            found(between(text, 0, end).rfind(sought.as_str()).map(characters_before))
        }
        "substr" => {
            let start = from_either_end(given.int(0), length);
            between(text, start, start + from_either_end(given.int_or(1, i64::MAX), length - start)).into()
        }
        "substring" => {
            let (a, b) = (clamped(given.int(0)), clamped(given.int_or(1, i64::MAX)));
            between(text, a.min(b), a.max(b)).into()
        }
        "split" => {
            let (separator, pieces) = (given.string(0)?, Array::default());
            // An empty separator gives the characters, with no empty string at either end.
            for piece in
                text.split(separator.as_str()).filter(|piece| !separator.is_empty() || !piece.is_empty())
            {
                host.heap().spend(1)?;
                pieces.push(host.heap(), piece.into())?;
            }
            pieces.into()
        }
        "toLowerCase" => text.to_lowercase().into(),
        "toUpperCase" => text.to_uppercase().into(),
        "toString" => text.clone().into(),
        _ => return Ok(None),
    }))
}

fn character(given: Arguments<'_>) -> Value {
    let letter = u32::try_from(given.int(0)).ok().and_then(char::from_u32);
    letter.unwrap_or(char::REPLACEMENT_CHARACTER).to_string().into()
}

pub(in crate::eval) fn call_static(
    _: &mut dyn Host,
    name: &str,
    given: Arguments<'_>,
) -> Result<Option<Value>> {
    Ok((name == "fromCharCode").then(|| character(given)))
}

/// `new StringBuf()`.
pub(in crate::eval) fn buffer(_: &mut dyn Host, _: &[Value]) -> Result<Value> {
    let contents = Rc::new(RefCell::new(Str::default()));
    let appender = |piece: fn(Arguments<'_>) -> Value| {
        let contents = contents.clone();
        Function::native(move |host, given| {
            let more = text::to_text(host, &piece(Arguments(given)))?;
            if let Value::String(joined) = text::join(host, contents.take().into(), &more.into())? {
                contents.replace(joined);
            }
            Ok(Value::Null)
        })
    };
    let (add, add_char) = (appender(|given| given.value(0).clone()), appender(character));
    let to_string = Function::native(move |_, _| Ok(contents.borrow().clone().into()));
    Ok(Object::from_iter([("add", add), ("addChar", add_char), ("toString", to_string)]).into())
}
