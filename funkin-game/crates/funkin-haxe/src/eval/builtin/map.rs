//! The methods of `Map`.

use super::arguments::Arguments;
use crate::eval::{iteration, text};
use crate::value::{Array, Host, Map, Result, Value};

pub(in crate::eval) const METHODS: &[&str] =
    &["clear", "copy", "exists", "get", "iterator", "keyValueIterator", "keys", "remove", "set", "toString"];

pub(in crate::eval) fn call(
    host: &mut dyn Host,
    map: &Map,
    name: &str,
    given: Arguments<'_>,
) -> Result<Option<Value>> {
    let key = given.value(0);
    if !matches!(name, "get" | "set" | "exists") {
        host.heap().spend_on(map.len())?;
    }
    let entries = || map.entries().into_iter();
    Ok(Some(match name {
        "get" => map.get(key).into(),
        "set" => map.set(host.heap(), key.clone(), given.value(1).clone())?.into(),
        "exists" => map.get(key).is_some().into(),
        "remove" => map.remove(key).is_some().into(),
        "clear" => {
            map.clear();
            Value::Null
        }
        "copy" => Map::from_iter(entries()).into(),
        "keys" => iteration::array_iterator(entries().map(|(key, _)| key).collect()),
        "iterator" => iteration::array_iterator(entries().map(|(_, value)| value).collect()),
        "keyValueIterator" => {
            let (keys, values) = entries().unzip();
            iteration::entry_iterator(iteration::live_items(Array::new(keys)), Array::new(values))
        }
        "toString" => text::to_text(host, &map.clone().into())?.into(),
        _ => return Ok(None),
    }))
}
