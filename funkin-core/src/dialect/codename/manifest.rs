//! `data/config/modpack.ini`.

use crate::dialect::{Files, Manifest};

const PATH: &str = "data/config/modpack.ini";

pub(super) fn read(files: &dyn Files) -> Option<Manifest> {
    let text = files.text(PATH)?.ok()?;
    let field = |key| common(text.as_str(), key);
    let (name, description, version) = (field("NAME"), field("DESCRIPTION"), field("VERSION"));
    Some(Manifest { name, description, version, ..Manifest::default() })
}

/// The version of the engine's script API that a mod says it was made for.
pub fn api_version(files: &dyn Files) -> Option<u32> {
    common(files.text(PATH)?.ok()?.as_str(), "API_VERSION")?.parse().ok()
}

/// The last value of a key in the section `[Common]`.
fn common(text: &str, wanted: &str) -> Option<String> {
    let (mut found, mut section) = (None, "");
    for line in text.lines().map(str::trim) {
        if let Some((name, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            section = name.trim();
        } else if let Some((key, written)) = line.split_once('=')
            && (section, key.trim()) == ("Common", wanted)
        {
            found = value(written);
        }
    }
    found
}

/// What lies between quotes, or else before a comment. The engine's template leaves `YOUR … HERE`.
fn value(written: &str) -> Option<String> {
    let written = written.trim();
    let value = match written.chars().next()? {
        quote @ ('"' | '\'') => written[1..].split(quote).next()?,
        _ => written.split([';', '#']).next()?.trim(),
    };
    let is_unfilled = value.starts_with("YOUR ") && value.ends_with(" HERE");
    (!value.is_empty() && !is_unfilled).then(|| value.to_owned())
}
