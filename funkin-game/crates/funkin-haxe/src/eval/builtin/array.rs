//! The methods of `Array`.

use super::arguments::{Arguments, found, from_either_end};
use crate::eval::{calls, iteration, operators, text};
use crate::value::{Array, Error, Host, Result, Value};

pub(in crate::eval) const METHODS: &[&str] = &[
    "concat",
    "contains",
    "copy",
    "filter",
    "indexOf",
    "iterator",
    "join",
    "keyValueIterator",
    "lastIndexOf",
    "map",
    "slice",
    "toString",
    "insert",
    "pop",
    "push",
    "remove",
    "resize",
    "reverse",
    "shift",
    "sort",
    "splice",
    "unshift",
];

/// The methods that leave the array as it is.
pub(in crate::eval) const READERS: &[&str] = METHODS.split_at(12).0;

pub(in crate::eval) fn call(
    host: &mut dyn Host,
    array: &Array,
    name: &str,
    given: Arguments<'_>,
) -> Result<Option<Value>> {
    let (heap, length, first) = (host.heap(), array.len(), given.value(0));
    match name {
        "push" => return array.push(heap, first.clone()).map(|()| Some((length + 1).into())),
        "pop" => return array.update(heap, |items| Some(items.pop().into())),
        _ => heap.spend_on(length)?,
    }
    let position = |start: usize| {
        array.read(|items| Some(start + items[start..].iter().position(|item| item == first)?))
    };
    Ok(Some(match name {
        "contains" => position(0).is_some().into(),
        "indexOf" => found(position(from_either_end(given.int(1), length))),
        "lastIndexOf" => {
            let end = (from_either_end(given.int_or(1, i64::MAX), length) + 1).min(length);
            found(array.read(|items| items[..end].iter().rposition(|item| item == first)))
        }
        "copy" => copy(host, array.to_vec())?,
        "concat" => {
            let more = iteration::iterate(host, first)?;
            copy(host, [array.to_vec(), more].concat())?
        }
        "slice" => {
            let range =
                from_either_end(given.int(0), length)..from_either_end(given.int_or(1, i64::MAX), length);
            copy(host, array.read(|items| items.get(range).unwrap_or_default().to_vec()))?
        }
        "shift" => array.update(heap, |items| (!items.is_empty()).then(|| items.remove(0)))?.into(),
        "unshift" => array.update(heap, |items| items.insert(0, first.clone()))?.into(),
        "insert" => array
            .update(heap, |items| {
                items.insert(from_either_end(given.int(0), length), given.value(1).clone())
            })?
            .into(),
        "remove" => match position(0) {
            Some(index) => array.update(heap, |items| items.remove(index)).map(|_| true)?.into(),
            None => false.into(),
        },
        "splice" => {
            let start = from_either_end(given.int(0), length);
            let end = start + from_either_end(given.int(1).max(0), length - start);
            Array::new(array.update(heap, |items| items.drain(start..end).collect())?).into()
        }
        "reverse" => array.update(heap, |items| items.reverse())?.into(),
        "resize" => match usize::try_from(given.int(0)) {
            Ok(longer) if longer > length => array.set(heap, longer - 1, Value::Null)?.into(),
            Ok(shorter) => array.update(heap, |items| items.truncate(shorter))?.into(),
            Err(_) => return Err(Error::runtime("an array's length cannot be negative")),
        },
        "sort" => {
            let sorted = merge_sort(host, array.to_vec(), first)?;
            array.update(host.heap(), |items| *items = sorted)?.into()
        }
        "map" | "filter" => {
            let results = Array::default();
            for item in (0..length).map_while(|index| array.get(index)) {
                let answer = calls::call(host, first, std::slice::from_ref(&item))?;
                if name == "map" {
                    results.push(host.heap(), answer)?;
                } else if answer.is_true() {
                    results.push(host.heap(), item)?;
                }
            }
            results.into()
        }
        "join" => {
            let mut joined = String::new();
            for (index, item) in array.to_vec().iter().enumerate() {
                if index > 0 {
                    text::write(host, &mut joined, first)?;
                }
                text::write(host, &mut joined, item)?;
            }
            joined.into()
        }
        "toString" => text::to_text(host, &array.clone().into())?.into(),
        "iterator" => iteration::array_iterator(array.clone()),
        "keyValueIterator" => iteration::entry_iterator((0_usize..).map(Value::from), array.clone()),
        _ => return Ok(None),
    }))
}

fn copy(host: &dyn Host, items: Vec<Value>) -> Result<Value> {
    let array = Array::new(items);
    host.heap().reserve(0)?;
    Ok(array.into())
}

/// A stable sort that stops at an error and accepts a comparison which is no order, such as a
/// random one. Rust's own sort may panic on that.
fn merge_sort(host: &mut dyn Host, mut items: Vec<Value>, compare: &Value) -> Result<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items);
    }
    let second_half = items.split_off(items.len() / 2);
    let mut left = merge_sort(host, items, compare)?.into_iter().peekable();
    let mut right = merge_sort(host, second_half, compare)?.into_iter().peekable();
    let mut merged = Vec::with_capacity(left.len() + right.len());
    while let (Some(a), Some(b)) = (left.peek(), right.peek()) {
        let order = calls::call(host, compare, &[a.clone(), b.clone()])?;
        merged.extend(if operators::number(&order) > 0.0 { right.next() } else { left.next() });
    }
    merged.extend(left.chain(right));
    Ok(merged)
}
