//! Between Lua's values and the engine's.
//!
//! Tables and arrays are copied. An object of the game is passed as itself, and so is a function.

use std::rc::Rc;

use mlua::{Lua, MetaMethod, MultiValue, UserData, UserDataMethods};

use super::failure;
use super::link::Link;
use crate::runtime::prelude::*;

/// A table that holds itself ends at this depth.
const MAX_DEPTH: usize = 16;
/// The most that an entry takes in a table.
const ENTRY_BYTES: usize = 48;

/// An object of the game, or of a Haxe script.
struct Reference(Value, Rc<Link>);

impl UserData for Reference {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |lua, Self(this, link), key: mlua::Value| {
            let found = match from_lua(lua, link, &key)? {
                Value::String(name) => link.with_context(lua, |cx| cx.get(this, name))?,
                index => link.with_context(lua, |cx| funkin_haxe::get_index(cx, this, &index))?,
            };
            to_lua(lua, link, &found)
        });
        methods.add_meta_method(
            MetaMethod::NewIndex,
            |lua, Self(this, link), (name, value): (String, mlua::Value)| {
                let value = from_lua(lua, link, &value)?;
                link.with_context(lua, |cx| cx.set(this, name, value))
            },
        );
        methods.add_meta_method(MetaMethod::Len, |lua, Self(this, link), ()| {
            link.with_context(lua, |cx| Ok(cx.get(this, "length")?.as_f64()))
        });
        methods.add_meta_method(MetaMethod::Eq, |lua, Self(this, link), other: mlua::Value| {
            Ok(*this == from_lua(lua, link, &other)?)
        });
        methods.add_meta_method(MetaMethod::ToString, |_, Self(this, _), ()| {
            Ok(Class::of(this).map_or("Object", Class::short_name))
        });
        methods.add_meta_function(MetaMethod::Concat, |_, (left, right): (mlua::Value, mlua::Value)| {
            Ok(left.to_string()? + &right.to_string()?)
        });
    }
}

pub(super) fn to_lua(lua: &Lua, link: &Rc<Link>, value: &Value) -> mlua::Result<mlua::Value> {
    match value {
        Value::String(_) | Value::Array(_) | Value::Object(_) | Value::Map(_) => {
            link.unprotected(lua, || nested_to_lua(lua, link, value, 0))
        }
        _ => nested_to_lua(lua, link, value, 0),
    }
}

pub(super) fn all_to_lua(lua: &Lua, link: &Rc<Link>, values: &[Value]) -> mlua::Result<MultiValue> {
    values.iter().map(|value| to_lua(lua, link, value)).collect()
}

fn nested_to_lua(lua: &Lua, link: &Rc<Link>, value: &Value, depth: usize) -> mlua::Result<mlua::Value> {
    let table = |entries: Vec<(Value, Value)>| {
        link.reserve(lua, entries.len() * ENTRY_BYTES)?;
        let is_array = matches!(value, Value::Array(_));
        let (items, fields) = if is_array { (entries.len(), 0) } else { (0, entries.len()) };
        let table = lua.create_table_with_capacity(items, fields)?;
        for (key, item) in entries.iter().filter(|(key, _)| !key.is_null() && depth < MAX_DEPTH) {
            link.heap.spend(2).map_err(|error| link.raise(error))?;
            table.raw_set(
                nested_to_lua(lua, link, key, depth + 1)?,
                nested_to_lua(lua, link, item, depth + 1)?,
            )?;
        }
        Ok(mlua::Value::Table(table))
    };
    Ok(match value {
        Value::Null => mlua::Nil,
        Value::Bool(truth) => mlua::Value::Boolean(*truth),
        Value::Int(number) => mlua::Value::Number(*number as f64),
        Value::Float(number) => mlua::Value::Number(*number),
        Value::String(text) => {
            link.heap.spend_on(text.len() / 8).map_err(|error| link.raise(error))?;
            link.reserve(lua, text.len())?;
            mlua::Value::String(lua.create_string(text.as_str())?)
        }
        Value::Array(array) => return table((1..).map(Value::Int).zip(array.to_vec()).collect()),
        Value::Object(object) => {
            return table(object.entries().into_iter().map(|(name, field)| (name.into(), field)).collect());
        }
        Value::Map(map) => return table(map.entries()),
        Value::Function(_) => {
            let (function, link) = (value.clone(), link.clone());
            mlua::Value::Function(lua.create_function(move |lua, arguments: MultiValue| {
                let arguments = all_from_lua(lua, &link, &arguments)?;
                to_lua(lua, &link, &link.with_context(lua, |cx| cx.call(&function, &arguments))?)
            })?)
        }
        _ => mlua::Value::UserData(lua.create_userdata(Reference(value.clone(), link.clone()))?),
    })
}

pub(super) fn from_lua(lua: &Lua, link: &Rc<Link>, value: &mlua::Value) -> mlua::Result<Value> {
    nested_from_lua(lua, link, value, 0)
}

pub(super) fn all_from_lua(lua: &Lua, link: &Rc<Link>, values: &MultiValue) -> mlua::Result<Vec<Value>> {
    values.iter().map(|value| from_lua(lua, link, value)).collect()
}

fn nested_from_lua(lua: &Lua, link: &Rc<Link>, value: &mlua::Value, depth: usize) -> mlua::Result<Value> {
    let pay = |bytes: usize| {
        link.heap
            .spend(1 + bytes as u64 / 64)
            .and_then(|()| link.heap.reserve(bytes))
            .map_err(|error| link.raise(error))
    };
    let inner = |value: &mlua::Value| {
        pay(size_of::<Value>()).and_then(|()| nested_from_lua(lua, link, value, depth + 1))
    };
    Ok(match value {
        mlua::Value::Boolean(truth) => (*truth).into(),
        mlua::Value::Integer(number) => (*number).into(),
        mlua::Value::Number(number) => (*number).into(),
        mlua::Value::String(text) => pay(text.as_bytes().len()).map(|()| text.to_string_lossy().into())?,
        mlua::Value::Table(table) if depth < MAX_DEPTH && (table.raw_len() > 0 || table.is_empty()) => (1
            ..=table.raw_len())
            .map(|index| inner(&table.raw_get(index)?))
            .collect::<mlua::Result<Vec<_>>>()?
            .into(),
        mlua::Value::Table(table) if depth < MAX_DEPTH => {
            let mut fields = Vec::new();
            table.for_each(|name: mlua::Value, field: mlua::Value| {
                fields.push((Str::from_value(&inner(&name)?).unwrap_or_default(), inner(&field)?));
                Ok(())
            })?;
            // A table's own order differs from run to run.
            fields.sort_by(|(a, _), (b, _)| a.as_str().cmp(b));
            fields.into_iter().collect::<Object>().into()
        }
        mlua::Value::UserData(data) => {
            data.borrow::<Reference>().map(|own| own.0.clone()).unwrap_or_default()
        }
        mlua::Value::Function(function) => {
            let (lua, link, function) = (lua.weak(), link.clone(), function.clone());
            Context::closure(move |cx, arguments| {
                let Some(lua) = lua.try_upgrade() else { return Ok(Value::Null) };
                Ok(cx
                    .run(&link.source, "a callback", |cx| call(cx, &lua, &link, &function, arguments))
                    .unwrap_or_default())
            })
        }
        _ => Value::Null,
    })
}

/// Calls a Lua function, and returns its first result.
pub(super) fn call(
    cx: &mut Context,
    lua: &Lua,
    link: &Rc<Link>,
    function: &mlua::Function,
    arguments: &[Value],
) -> Result<Value> {
    let result =
        link.enter(lua, cx, || from_lua(lua, link, &function.call(all_to_lua(lua, link, arguments)?)?))?;
    result.map_err(|error| failure::explain(link, &error))
}
