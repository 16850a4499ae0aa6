//! `pack.json` and `modsList.txt`.

use super::MANIFEST;

use crate::diagnostic::Report;
use crate::dialect::{Files, Manifest, read_json};
use crate::json::Object;
use crate::text::Text;

pub(super) fn fields(root: &Object<'_>) -> Manifest {
    // The engine's template says "Name" and "Description", and many mods leave it so.
    let own = |key| root.text(key).filter(|text| !text.eq_ignore_ascii_case(key));
    Manifest { name: own("name"), description: own("description"), ..Manifest::default() }
}

pub(super) fn read(files: &dyn Files, report: &Report) -> Option<Manifest> {
    let read = read_json(files, MANIFEST, report, |root| Ok(fields(root)))?;
    Some(Manifest { icon: Some("pack.png".to_owned()), ..report.ok(read).unwrap_or_default() })
}

/// Each line is `folder|1` or `folder|0`.
pub(super) fn mod_list(text: &Text) -> Vec<(String, bool)> {
    let lines = text.as_str().lines().map(|line| line.rsplit_once('|').unwrap_or((line, "1")));
    lines.map(|(folder, state)| (folder.trim().to_owned(), state.trim() != "0")).collect()
}
