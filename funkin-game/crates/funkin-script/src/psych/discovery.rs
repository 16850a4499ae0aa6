//! Which scripts a song has, in the order in which they load.

use std::sync::Arc;

use funkin_assets::{File, Mod, View};
use funkin_core::dialect::{DIALECTS, Files, Layout};
use funkin_core::model::Role;
use funkin_stage::Scene;

/// A script's file, with its mod.
pub(crate) type Found = (Arc<Mod>, File);

/// The uppermost mod's file at a path.
pub(crate) fn at(view: &View, path: &str) -> Option<Found> {
    view.mods().iter().find_map(|package| Some((package.clone(), package.file(path)?.clone())))
}

fn named(view: &View, patterns: fn(&Layout) -> &'static [&'static str], name: &str) -> Vec<Found> {
    let patterns = DIALECTS.iter().flat_map(|dialect| patterns(dialect.layout()));
    // Codename keeps its scripts under `data`, and they have a host of their own.
    patterns
        .filter(|pattern| !pattern.starts_with("data/"))
        .filter_map(|pattern| at(view, &pattern.replace('*', name)))
        .collect()
}

/// Psych-MultiKey's script puts receptors and key handling of its own in place of Psych's four.
/// Its charts are read here with all their lanes, so it has nothing left to do.
fn is_multikey(package: &Mod, name: &str) -> bool {
    name == "extraStuff.hx" && package.file("scripts/Keys/6K.hx").is_some()
}

/// Those of every mod, the lowest first.
fn in_folder(view: &View, folder: &str) -> Vec<Found> {
    let of = |package: &Arc<Mod>| {
        // Another engine's Haxe may lie in a folder of the same name, and has a host of its own.
        let is_psychs = package.dialect().is_none_or(|dialect| dialect.name() == "psych");
        let runs = |name: &String| match name.to_lowercase().rsplit('.').next() {
            Some("lua" | "py") => true,
            Some("hx") => is_psychs && !is_multikey(package, name),
            _ => false,
        };
        let names = package.list(folder).into_iter().filter(runs);
        names
            .filter_map(|name| Some((package.clone(), package.file(&format!("{folder}/{name}"))?.clone())))
            .collect::<Vec<_>>()
    };
    view.mods().iter().rev().flat_map(of).collect()
}

pub(super) fn of_character(view: &View, id: &str) -> Vec<Found> {
    named(view, |layout| layout.character_scripts, id)
}

pub(super) fn of_event(view: &View, name: &str) -> Vec<Found> {
    named(view, |layout| layout.event_scripts, name)
}

pub(super) fn of_note_kind(view: &View, name: &str) -> Vec<Found> {
    named(view, |layout| layout.note_scripts, name)
}

/// Those that load before the HUD exists in Psych: the global ones, the stage's and the cast's.
pub(super) fn of_scenery(scene: &Scene) -> Vec<Found> {
    let mut found = in_folder(scene.assets.view(), "scripts");
    found.extend(named(&scene.stage.view, |layout| layout.stage_scripts, scene.stage.id()));
    for role in [Role::Girlfriend, Role::Opponent, Role::Player] {
        if let Some((character, id)) = scene.character(role).zip(scene.cast_id(role)) {
            found.extend(of_character(scene.source_of(character).0.view(), id));
        }
    }
    found
}

/// Those of the characters that it changes to, of its note types and events, and its own.
pub(super) fn of_chart(scene: &Scene) -> Vec<Found> {
    let (view, chart) = (scene.assets.view(), &scene.song.chart);
    let mut found: Vec<_> = scene
        .loaded_characters()
        .iter()
        .flat_map(|(_, character)| of_character(view, &character.id))
        .collect();
    found.extend(
        chart
            .kinds
            .iter()
            .filter(|kind| !kind.name.is_empty())
            .flat_map(|kind| of_note_kind(view, &kind.name)),
    );
    let mut seen = hashbrown::HashSet::new();
    found.extend(
        chart
            .events
            .iter()
            .filter(|event| seen.insert(&event.name))
            .flat_map(|event| of_event(view, &event.name)),
    );
    let usual = format!("data/{}", scene.song_id);
    let other = scene.song.script_folder.as_ref().filter(|folder| !folder.eq_ignore_ascii_case(&usual));
    found.extend(other.into_iter().chain([&usual]).flat_map(|folder| in_folder(view, folder)));
    found
}
