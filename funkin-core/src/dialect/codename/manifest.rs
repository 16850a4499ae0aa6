//! `data/config/modpack.ini`.

use crate::dialect::{Files, Manifest};

const PATH: &str = "data/config/modpack.ini";

pub(super) fn read(files: &dyn Files) -> Option<Manifest> {
    let text = files.text(PATH)?.ok()?;
    let (mut manifest, mut section) = (Manifest::default(), "");
    for line in text.as_str().lines().map(str::trim) {
        if let Some((name, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            section = name.trim();
        } else if let Some((key, written)) = line.split_once('=').filter(|_| section == "Common") {
            match key.trim() {
                "NAME" => manifest.name = value(written),
                "DESCRIPTION" => manifest.description = value(written),
                "VERSION" => manifest.version = value(written),
                _ => {}
            }
        }
    }
    Some(manifest)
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
