//! Between Lua's values and the engine's.

use mlua::{Error, Lua, MultiValue};

use crate::scripts::value::Value;

/// A table that holds itself ends at this depth.
const DEEPEST: usize = 16;
/// The most that one call can pass: each value counts, and each byte of a string.
const MOST_BYTES: usize = 4 << 20;
const BYTES_PER_VALUE: usize = 32;

pub(super) fn to_lua(lua: &Lua, value: &Value) -> mlua::Result<mlua::Value> {
    Ok(match value {
        Value::Null => mlua::Nil,
        Value::Bool(flag) => mlua::Value::Boolean(*flag),
        Value::Number(number) => mlua::Value::Number(number.as_f64().unwrap_or_default()),
        Value::String(text) => mlua::Value::String(lua.create_string(text)?),
        Value::Array(items) => {
            let items = items.iter().map(|item| to_lua(lua, item)).collect::<mlua::Result<Vec<_>>>()?;
            mlua::Value::Table(lua.create_sequence_from(items)?)
        }
        Value::Object(fields) => {
            let table = lua.create_table()?;
            fields.iter().try_for_each(|(name, field)| table.raw_set(name.as_str(), to_lua(lua, field)?))?;
            mlua::Value::Table(table)
        }
    })
}

pub(super) fn from_lua(values: MultiValue) -> mlua::Result<Vec<Value>> {
    let mut room = MOST_BYTES;
    values.iter().map(|value| convert(value, 0, &mut room)).collect()
}

fn convert(value: &mlua::Value, depth: usize, room: &mut usize) -> mlua::Result<Value> {
    let size = BYTES_PER_VALUE + value.as_string().map_or(0, |text| text.as_bytes().len());
    *room =
        room.checked_sub(size).ok_or_else(|| Error::runtime("this is too large to be passed to the game"))?;
    Ok(match value {
        mlua::Value::Boolean(flag) => (*flag).into(),
        mlua::Value::Integer(number) => (*number).into(),
        mlua::Value::Number(number) => (*number).into(),
        mlua::Value::String(text) => text.to_string_lossy().into(),
        mlua::Value::Table(table) if depth < DEEPEST && (table.raw_len() > 0 || table.is_empty()) => {
            let items = (1..=table.raw_len()).map(|place| convert(&table.raw_get(place)?, depth + 1, room));
            Value::Array(items.collect::<mlua::Result<_>>()?)
        }
        mlua::Value::Table(table) if depth < DEEPEST => {
            let mut fields = serde_json::Map::new();
            table.for_each(|name: mlua::Value, field: mlua::Value| {
                let name = convert(&name, DEEPEST, room)?;
                fields.insert(
                    name.as_str().map_or_else(|| name.to_string(), str::to_owned),
                    convert(&field, depth + 1, room)?,
                );
                Ok(())
            })?;
            Value::Object(fields)
        }
        _ => Value::Null,
    })
}
