//! NightmareVision, a fork of Psych. Psych's readers know what it adds to characters and stages.

use super::Relative;
use crate::diagnostic::Report;
use crate::dialect::psych::chart::Habits;
use crate::dialect::psych::version::Version;
use crate::dialect::{Files, Layout, Manifest, read_json};
use crate::json::Object;

pub(in crate::dialect) const NIGHTMARE_VISION: Relative = Relative {
    name: "nightmarevision",
    title: "NightmareVision",
    layout: &Layout {
        mod_folders: &["content"],
        extras: &["events"],
        stage: Some("stages/*/data.json"),
        runs_scripts: false,
        ..Layout::NONE
    },
    charts: &["songs/*/data", "songs/*/charts"],
    // Codename has a folder of charts too, and its sound in `song`.
    claims: |files, folder, id| {
        folder.ends_with("/data") || !files.list(&format!("songs/{id}/audio")).is_empty()
    },
    sounds: &["songs/*/audio", "songs/*"],
    habits,
    manifest,
    left_out: "scripts, stage objects, note skins and strumlines beyond the second",
    ..Relative::USUAL
};

fn habits(habits: Habits, chart: &Object<'_>) -> Habits {
    let keys = chart.get("keys").filter(|&keys: &i64| keys > 0).unwrap_or(4);
    Habits {
        version: Version::V07,
        fixed_lanes: habits.fixed_lanes || chart.text("format").is_some_and(|format| format == "nmv2"),
        keys: Some(keys),
        lanes: Some(keys.saturating_mul(2)),
        ..habits
    }
}

fn manifest(files: &dyn Files) -> Option<Manifest> {
    let read = |root: &Object<'_>| {
        let manifest = Manifest {
            name: root.text("name"),
            description: root.text("description"),
            ..Manifest::default()
        };
        Ok(root.has("global").then_some(manifest))
    };
    read_json(files, "meta.json", &Report::default(), read)?.ok()?
}
