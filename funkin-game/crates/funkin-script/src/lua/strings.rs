//! The functions of `string` that take a pattern.

use std::ops::Range;

use mlua::{Error, IntoLua, Lua, LuaString, MultiValue, Table, Value};

use super::pattern::{Capture, Matcher, Refusal};

/// What `gsub` may build before the result becomes a string of Lua's, and is counted as one.
const MAX_OUTPUT: usize = 32 << 20;

impl From<Refusal> for Error {
    fn from(Refusal(cause): Refusal) -> Self {
        Self::runtime(cause)
    }
}

/// The captures of a match, or the whole of it if its pattern has none.
fn captures(
    lua: &Lua,
    text: &[u8],
    matcher: &Matcher<'_>,
    whole: Option<Range<usize>>,
) -> mlua::Result<MultiValue> {
    let whole = whole.filter(|_| matcher.captures.is_empty()).map(Capture::Text);
    let value = |capture: &Capture| match capture {
        Capture::Text(range) => lua.create_string(&text[range.clone()]).map(Value::String),
        Capture::Position(place) => (place + 1).into_lua(lua),
        Capture::Open(_) => Err(Error::runtime("unfinished capture")),
    };
    matcher.captures.iter().chain(&whole).map(value).collect()
}

/// The offset for a place that counts from 1, or back from the end.
fn offset(place: Option<f64>, length: usize) -> usize {
    let place = place.unwrap_or(1.0);
    ((if place < 0.0 { length as f64 + place } else { place - 1.0 }) as usize).min(length)
}

fn escaped(text: &[u8]) -> Vec<u8> {
    text.iter()
        .flat_map(|&byte| byte.is_ascii_punctuation().then_some(b'%').into_iter().chain([byte]))
        .collect()
}

/// What a match gives of a pattern that captures nothing.
#[derive(Clone, Copy, PartialEq)]
enum Otherwise {
    Nothing,
    TheMatch,
}

fn search(
    lua: &Lua,
    (text, pattern): (&[u8], &[u8]),
    otherwise: Otherwise,
    from: usize,
    is_late: &dyn Fn() -> bool,
) -> mlua::Result<Option<(Range<usize>, MultiValue)>> {
    let mut matcher = Matcher::new(text, pattern, is_late);
    let Some(found) = matcher.find(from)? else { return Ok(None) };
    let whole = (otherwise == Otherwise::TheMatch).then(|| found.clone());
    Ok(Some((found, captures(lua, text, &matcher, whole)?)))
}

fn replacement(
    lua: &Lua,
    with: &Value,
    whole: &[u8],
    captures: MultiValue,
    output: &mut Vec<u8>,
) -> mlua::Result<()> {
    let append = |output: &mut Vec<u8>, value: Value| {
        let text = lua.coerce_string(value)?.ok_or_else(|| Error::runtime("invalid replacement value"))?;
        output.extend_from_slice(&text.as_bytes());
        if output.len() > MAX_OUTPUT { Err(Error::MemoryError(String::new())) } else { Ok(()) }
    };
    let value: Value = match with {
        Value::Table(table) => table.get(captures.front())?,
        Value::Function(function) => function.call(captures)?,
        template => {
            let template = lua
                .coerce_string(template.clone())?
                .ok_or_else(|| Error::runtime("bad argument #3 to 'gsub'"))?;
            let template = template.as_bytes();
            let mut bytes = template.iter().copied();
            while let Some(byte) = bytes.next() {
                match (byte == b'%').then(|| bytes.next()).flatten() {
                    Some(b'0') => append(output, Value::String(lua.create_string(whole)?))?,
                    Some(number @ b'1'..=b'9') => {
                        append(output, captures.get(usize::from(number - b'1')).cloned().unwrap_or_default())?
                    }
                    escaped => output.push(escaped.unwrap_or(byte)),
                }
            }
            return append(output, Value::String(lua.create_string("")?));
        }
    };
    append(
        output,
        if matches!(value, Value::Nil | Value::Boolean(false)) {
            Value::String(lua.create_string(whole)?)
        } else {
            value
        },
    )
}

/// `is_late` pays for a stretch of matching, and tells whether the budget is spent.
pub(super) fn install(
    lua: &Lua,
    is_late: impl Fn() -> bool + Clone + 'static,
    string: &Table,
) -> mlua::Result<()> {
    let nothing = || MultiValue::from_vec(vec![Value::Nil]);
    string.raw_remove("dump")?;
    string.raw_remove("gfind")?;

    let late = is_late.clone();
    let find = lua.create_function(
        move |lua, (text, pattern, from, is_plain): (LuaString, LuaString, Option<f64>, bool)| {
            let (text, pattern) = (text.as_bytes(), pattern.as_bytes());
            let pattern = if is_plain { escaped(&pattern) } else { pattern.to_vec() };
            let Some((found, mut values)) =
                search(lua, (&text, &pattern), Otherwise::Nothing, offset(from, text.len()), &late)?
            else {
                return Ok(nothing());
            };
            values.push_front(found.end.into_lua(lua)?);
            values.push_front((found.start + 1).into_lua(lua)?);
            Ok(values)
        },
    );
    string.raw_set("find", find?)?;

    let late = is_late.clone();
    let first =
        lua.create_function(move |lua, (text, pattern, from): (LuaString, LuaString, Option<f64>)| {
            let text = text.as_bytes();
            Ok(search(
                lua,
                (&text, &pattern.as_bytes()),
                Otherwise::TheMatch,
                offset(from, text.len()),
                &late,
            )?
            .map_or_else(nothing, |(_, values)| values))
        });
    string.raw_set("match", first?)?;

    let late = is_late.clone();
    let each = lua.create_function(move |lua, (text, pattern): (LuaString, LuaString)| {
        let (late, mut from) = (late.clone(), 0);
        lua.create_function_mut(move |lua, ()| {
            let pattern = pattern.as_bytes();
            // Here a caret is no anchor.
            let pattern = [if pattern.starts_with(b"^") { &b"%"[..] } else { &[] }, &pattern].concat();
            let Some((found, values)) =
                search(lua, (&text.as_bytes(), &pattern), Otherwise::TheMatch, from, &late)?
            else {
                return Ok(MultiValue::new());
            };
            from = found.end + usize::from(found.is_empty());
            Ok(values)
        })
    });
    string.raw_set("gmatch", each?)?;

    let replace = lua.create_function(
        move |lua, (text, pattern, with, most): (LuaString, LuaString, Value, Option<f64>)| {
            let (text, pattern, mut output) = (text.as_bytes(), pattern.as_bytes(), Vec::new());
            let mut matcher = Matcher::new(&text, &pattern, &is_late);
            let most = most.map_or(usize::MAX, |most| most as usize).min(if matcher.is_anchored() {
                1
            } else {
                usize::MAX
            });
            let (mut copied, mut from, mut count) = (0, 0, 0);
            while count < most
                && let Some(found) = matcher.find(from)?
            {
                output.extend_from_slice(&text[copied..found.start]);
                replacement(
                    lua,
                    &with,
                    &text[found.clone()],
                    captures(lua, &text, &matcher, Some(found.clone()))?,
                    &mut output,
                )?;
                (copied, from, count) = (found.end, found.end + usize::from(found.is_empty()), count + 1);
            }
            output.extend_from_slice(&text[copied..]);
            Ok((lua.create_string(output)?, count))
        },
    );
    string.raw_set("gsub", replace?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const ITEMS: [&str; 22] = [
        "a", "b", ".", "%a", "%d", "%S", "[ab]", "[^a]", "[]a]", "[a-c1]", "[%d-]", "%(", "(a)", "(.-)",
        "()", "%b()", "%f[%w]", "^", "$", "(b*)%1", "%.", " ",
    ];

    /// What each function gives, or that it fails.
    const TRIAL: &str = "
        local text, pattern = ...
        local function show(ok, ...)
            local shown = tostring(ok)
            for place = 1, ok and select('#', ...) or 0 do shown = shown .. ',' .. tostring((select(place, ...))) end
            return shown .. ';'
        end
        local function each() local all = '' for first in text:gmatch(pattern) do all = all .. first .. '|' end return all end
        return show(pcall(string.find, text, pattern)) .. show(pcall(string.find, text, pattern, -3, true))
            .. show(pcall(string.match, text, pattern, 2)) .. show(pcall(each)) .. show(pcall(string.gsub, text, pattern, '<%0%1%%>'))
            .. show(pcall(string.gsub, text, pattern, {a = 'A'}, 2))";

    #[test]
    fn patterns_match_as_luajits_own_do() {
        let (theirs, ours) = (Lua::new(), Lua::new());
        install(&ours, || false, &ours.globals().get("string").unwrap()).unwrap();
        let trials = [&theirs, &ours].map(|lua| lua.load(TRIAL).into_function().unwrap());
        let item =
            (prop::sample::select(&ITEMS[..]), prop::sample::select(&["", "", "*", "+", "-", "?"][..]));
        let cases = (
            prop::collection::vec(prop::sample::select(&["a", "b", "1", "(", ")", " ", "."][..]), 1..9),
            prop::collection::vec(item, 0..4),
        );
        let result = proptest::test_runner::TestRunner::deterministic().run(&cases, |(text, items)| {
            let pattern: String = items.into_iter().flat_map(|(item, count)| [item, count]).collect();
            let [theirs, ours] = trials
                .each_ref()
                .map(|trial| trial.call::<String>((text.concat(), pattern.as_str())).unwrap());
            prop_assert_eq!(ours, theirs);
            Ok(())
        });
        result.unwrap();
    }
}
