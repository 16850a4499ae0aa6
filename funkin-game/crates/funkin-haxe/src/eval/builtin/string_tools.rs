//! `StringTools`.

use super::arguments::Arguments;
use super::string;
use crate::value::{Host, Result, Value};

pub(in crate::eval) const FUNCTIONS: &[&str] = &[
    "contains",
    "endsWith",
    "fastCodeAt",
    "hex",
    "isSpace",
    "lpad",
    "ltrim",
    "replace",
    "rpad",
    "rtrim",
    "startsWith",
    "trim",
];

fn is_space(letter: char) -> bool {
    matches!(letter, '\t'..='\r' | ' ')
}

pub(in crate::eval) fn call(host: &mut dyn Host, name: &str, given: Arguments<'_>) -> Result<Option<Value>> {
    if !FUNCTIONS.contains(&name) {
        return Ok(None);
    }
    // In a native build these take a null string for an empty one, and scripts count on it.
    let text = if given.value(0).is_null() { Default::default() } else { given.string(0)? };
    let afford = |bytes: usize| host.heap().reserve(bytes).and_then(|()| host.heap().spend_on(bytes));
    afford(text.len())?;
    Ok(Some(match name {
        "contains" => text.contains(given.string(1)?.as_str()).into(),
        "startsWith" => text.starts_with(given.string(1)?.as_str()).into(),
        "endsWith" => text.ends_with(given.string(1)?.as_str()).into(),
        "trim" => text.trim_matches(is_space).into(),
        "ltrim" => text.trim_start_matches(is_space).into(),
        "rtrim" => text.trim_end_matches(is_space).into(),
        "isSpace" => usize::try_from(given.int(1))
            .ok()
            .and_then(|at| text.chars().nth(at))
            .is_some_and(is_space)
            .into(),
        "replace" => {
            let (sought, replacement) = (given.string(1)?, given.string(2)?);
            afford(text.matches(sought.as_str()).count().saturating_mul(replacement.len()))?;
            let replaced = text.replace(sought.as_str(), &replacement);
            // Haxe puts the replacement of an empty string between the characters only.
            let margin = if sought.is_empty() { replacement.len() } else { 0 };
            replaced.get(margin..replaced.len() - margin).unwrap_or_default().into()
        }
        "lpad" | "rpad" => {
            let (filler, width) = (given.string(1)?, usize::try_from(given.int(2)).unwrap_or(0));
            let times = width.saturating_sub(text.length()).div_ceil(filler.length().max(1));
            afford(times.saturating_mul(filler.len()))?;
            let padding = filler.repeat(times);
            if name == "lpad" { padding + &text } else { text.to_string() + &padding }.into()
        }
        "hex" => {
            let digits = format!("{:X}", given.int(0) as u32);
            let zeros = usize::try_from(given.int(1)).unwrap_or(0).saturating_sub(digits.len());
            afford(zeros)?;
            ("0".repeat(zeros) + &digits).into()
        }
        _ => return string::call(host, &text, "charCodeAt", Arguments(given.0.get(1..).unwrap_or_default())),
    }))
}
