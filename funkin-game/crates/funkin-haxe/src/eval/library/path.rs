//! `haxe.io.Path`, which only cuts and joins text.

use crate::eval::builtin::arguments::Arguments;
use crate::eval::text;
use crate::value::{Host, Result, Value};

pub(super) const FUNCTIONS: &[&str] = &[
    "addTrailingSlash",
    "directory",
    "extension",
    "join",
    "normalize",
    "removeTrailingSlashes",
    "withExtension",
    "withoutDirectory",
    "withoutExtension",
];

const SEPARATORS: [char; 2] = ['/', '\\'];

pub(super) fn call(host: &mut dyn Host, name: &str, given: Arguments<'_>) -> Result<Option<Value>> {
    let path = match given.value(0) {
        Value::Array(parts) if name == "join" => {
            let mut joined = String::new();
            for part in parts.to_vec().iter().filter(|part| !part.is_null() && part.as_str() != Some("")) {
                joined.push_str(if joined.is_empty() { "" } else { "/" });
                text::write(host, &mut joined, part)?;
            }
            joined.into()
        }
        _ => given.string(0)?,
    };
    host.heap().spend_on(path.len())?;
    let (directory, file) = path.rsplit_once(SEPARATORS).unwrap_or(("", &path));
    let extension = file.rsplit_once('.').map(|(_, extension)| extension);
    let stem = &path[..path.len() - extension.map_or(0, |extension| extension.len() + 1)];
    Ok(Some(match name {
        "directory" => directory.into(),
        "withoutDirectory" => file.into(),
        "extension" => extension.unwrap_or_default().into(),
        "withoutExtension" => stem.into(),
        "withExtension" => format!("{stem}.{}", given.string(1)?).into(),
        "removeTrailingSlashes" => path.trim_end_matches(SEPARATORS).into(),
        "addTrailingSlash" if path.ends_with(SEPARATORS) => path.clone().into(),
        "addTrailingSlash" => format!("{path}/").into(),
        _ => normalize(&path).into(),
    }))
}

fn normalize(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(SEPARATORS) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    format!("{}{}", if path.starts_with(SEPARATORS) { "/" } else { "" }, parts.join("/"))
}
