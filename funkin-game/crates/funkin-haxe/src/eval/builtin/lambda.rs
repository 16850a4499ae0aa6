//! `Lambda`, whose functions take anything that `for` can walk.

use super::arguments::{Arguments, found};
use super::array;
use crate::eval::{calls, iteration};
use crate::value::{Array, Host, Result, Value};

pub(in crate::eval) const FUNCTIONS: &[&str] = &[
    "array",
    "concat",
    "count",
    "empty",
    "exists",
    "filter",
    "find",
    "findIndex",
    "flatMap",
    "flatten",
    "fold",
    "foreach",
    "has",
    "indexOf",
    "iter",
    "map",
    "mapi",
];

pub(in crate::eval) fn call(host: &mut dyn Host, name: &str, given: Arguments<'_>) -> Result<Option<Value>> {
    if !FUNCTIONS.contains(&name) {
        return Ok(None);
    }
    let (items, function) = (iteration::iterate(host, given.value(0))?, given.value(1));
    let apply = |host: &mut dyn Host, item: &Value| calls::call(host, function, std::slice::from_ref(item));
    let mut first_with = |wanted: bool| -> Result<Option<usize>> {
        for (index, item) in items.iter().enumerate() {
            if apply(host, item)?.is_true() == wanted {
                return Ok(Some(index));
            }
        }
        Ok(None)
    };
    Ok(Some(match name {
        "array" => items.into(),
        "empty" => items.is_empty().into(),
        "has" => items.contains(function).into(),
        "exists" => first_with(true)?.is_some().into(),
        "foreach" => first_with(false)?.is_none().into(),
        "findIndex" => found(first_with(true)?),
        "find" => first_with(true)?.map(|index| items[index].clone()).into(),
        "count" if function.is_null() => items.len().into(),
        "count" => {
            let mut count = 0_usize;
            for item in &items {
                count += usize::from(apply(host, item)?.is_true());
            }
            count.into()
        }
        "iter" => items.iter().try_for_each(|item| apply(host, item).map(drop))?.into(),
        "fold" => items
            .into_iter()
            .try_fold(given.value(2).clone(), |sum, item| calls::call(host, function, &[item, sum]))?,
        "mapi" => {
            let mapped = items
                .into_iter()
                .enumerate()
                .map(|(index, item)| calls::call(host, function, &[index.into(), item]));
            mapped.collect::<Result<Array>>()?.into()
        }
        "flatten" | "flatMap" => {
            let flat = Array::default();
            for item in items {
                let inner = if name == "flatMap" { apply(host, &item)? } else { item };
                for item in iteration::iterate(host, &inner)? {
                    flat.push(host.heap(), item)?;
                }
            }
            flat.into()
        }
        _ => return array::call(host, &Array::new(items), name, Arguments(&given.0[1..])),
    }))
}
