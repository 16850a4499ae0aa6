//! `_polymod_meta.json`.

use super::MANIFEST;
use crate::diagnostic::{Code, Location, Report};
use crate::dialect::{Dependency, Files, Manifest, read_json};
use crate::json::Object;

/// The manifest's name, and the names that people give it by mistake.
pub(super) const NAMES: &[&str] = &[
    MANIFEST,
    "_polymod_metadata.json",
    "polymod_meta.json",
    "_polymod_meta.json.txt",
    "_polymod_meta.json.json",
];

/// The name of a mod's manifest.
pub(super) fn path(files: &dyn Files) -> Option<&'static str> {
    files.first_of(NAMES).map(|found| NAMES[found])
}

pub(super) fn read(files: &dyn Files, report: &Report) -> Option<Manifest> {
    let path = path(files)?;
    if path != MANIFEST {
        let message = format!("V-Slice ignores a mod unless this file is called {MANIFEST}; rename it");
        report.add(Location::file(path).warning(Code::BadManifest, message));
    }
    let read = read_json(files, path, report, |root| Ok(fields(root)))?;
    Some(Manifest { icon: Some("_polymod_icon.png".to_owned()), ..report.ok(read).unwrap_or_default() })
}

pub(super) fn fields(root: &Object<'_>) -> Manifest {
    let mut dependencies = Vec::new();
    for (key, optional) in [("dependencies", false), ("optionalDependencies", true)] {
        // An empty list is a common way of writing an empty table.
        let table = root.field(key).filter(|node| !node.is_array() || !node.items().is_empty());
        let Some(table) = table.map(|node| node.object()) else { continue };
        for (id, node) in table.entries() {
            let versions = node.read().unwrap_or_default();
            dependencies.push(Dependency { id, versions, optional, location: node.location() });
        }
    }
    Manifest {
        id: root.text("id"),
        name: root.text("title"),
        description: root.text("description"),
        version: root.text("mod_version"),
        icon: None,
        dependencies,
    }
}
