//! What `for` can walk.

use std::cell::RefCell;

use crate::string::Str;
use crate::value::{Array, Error, Function, Host, Object, Result, Value};

/// A place in something that is being walked.
pub(super) enum Cursor {
    /// An array is walked live, so items that the loop adds are visited too.
    Array(Array, usize),
    Entries(std::vec::IntoIter<(Value, Value)>),
    Iterator {
        iterator: Value,
        has_next: Str,
        next: Str,
        with_keys: bool,
    },
}

impl Cursor {
    pub(super) fn open(host: &mut dyn Host, source: &Value, with_keys: bool) -> Result<Self> {
        let method = Str::from(if with_keys { "keyValueIterator" } else { "iterator" });
        let has = |name: &Str| match source {
            Value::Object(object) => object.contains(name),
            Value::Instance(instance) => instance.has_method(name),
            _ => false,
        };
        let protocol = |iterator| Self::Iterator {
            iterator,
            has_next: "hasNext".into(),
            next: "next".into(),
            with_keys,
        };
        let entries = match source.host_half() {
            Value::Array(array) => return Ok(Self::Array(array.clone(), 0)),
            Value::Map(map) => map.entries(),
            _ if has(&method) => return Ok(protocol(host.send(source, &method, &[])?)),
            _ if has(&"hasNext".into()) => return Ok(protocol(source.clone())),
            Value::Object(object) if with_keys => {
                object.entries().into_iter().map(|(name, value)| (name.into(), value)).collect()
            }
            object => {
                let is_hosts = matches!(object, Value::Handle(_) | Value::Data(_));
                let Some(items) = (if is_hosts { host.iterate(object)? } else { None }) else {
                    return Err(Error::runtime(format!("`for` cannot walk {}", source.kind())));
                };
                items.into_iter().enumerate().map(|(index, item)| (index.into(), item)).collect()
            }
        };
        host.heap().spend_on(entries.len())?;
        Ok(Self::Entries(entries.into_iter()))
    }

    /// The next key and value.
    pub(super) fn next(&mut self, host: &mut dyn Host) -> Result<Option<(Value, Value)>> {
        match self {
            Self::Array(array, index) => {
                *index += 1;
                Ok(array.get(*index - 1).map(|item| ((*index - 1).into(), item)))
            }
            Self::Entries(entries) => Ok(entries.next()),
            Self::Iterator { iterator, has_next, next, with_keys } => {
                if !host.send(iterator, has_next, &[])?.is_true() {
                    return Ok(None);
                }
                let item = host.send(iterator, next, &[])?;
                if !*with_keys {
                    return Ok(Some((Value::Null, item)));
                }
                Ok(Some((host.read(&item, "key")?, host.read(&item, "value")?)))
            }
        }
    }
}

/// The values that `for` would visit in `source`.
pub fn iterate(host: &mut dyn Host, source: &Value) -> Result<Vec<Value>> {
    let mut cursor = Cursor::open(host, source, false)?;
    let mut items = Vec::new();
    while let Some((_, item)) = cursor.next(host)? {
        host.heap().spend(1)?;
        host.heap().reserve(items.len() * size_of::<Value>())?;
        items.push(item);
    }
    Ok(items)
}

/// A Haxe iterator: an object with `hasNext` and `next`.
fn iterator(items: impl Iterator<Item = Value> + 'static) -> Value {
    let items = std::rc::Rc::new(RefCell::new(items.peekable()));
    let peeked = items.clone();
    let has_next = Function::native(move |_, _| Ok(peeked.borrow_mut().peek().is_some().into()));
    let next = Function::native(move |_, _| Ok(items.borrow_mut().next().into()));
    Object::from_iter([("hasNext", has_next), ("next", next)]).into()
}

pub(super) fn range_iterator(range: std::ops::Range<i32>) -> Value {
    iterator(range.map(Value::from))
}

/// An array's items, each read when its turn comes.
pub(super) fn live_items(array: Array) -> impl Iterator<Item = Value> {
    (0..).map_while(move |index| array.get(index))
}

pub(super) fn array_iterator(array: Array) -> Value {
    iterator(live_items(array))
}

/// An iterator of objects with a `key` and a `value`. Each is made in its turn, as all of them at once
/// would take many times the memory of the values.
pub(super) fn entry_iterator(keys: impl Iterator<Item = Value> + 'static, values: Array) -> Value {
    let entry = |(key, value)| Value::from(Object::from_iter([("key", key), ("value", value)]));
    iterator(keys.zip(live_items(values)).map(entry))
}
