//! What Psych 1.0 demands.

use funkin_assets::{ListedSong, Mod};
use funkin_core::diagnostic::Report;
use funkin_core::dialect::Kind;
use funkin_core::model::{Action, Level, Target};
use funkin_play::{is_called, plain};
use funkin_stage::Scene;

use super::common::{expect_strict_json, incompatible, is_original_song, level_location, song_files};
use crate::paths::stem;

/// What a week offers unless it says otherwise.
const USUAL_DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

pub(super) fn check_layout(package: &Mod, songs: &[ListedSong], levels: &[Level], report: &Report) {
    let characters = package.entries(Kind::Character);
    let charts = songs.iter().flat_map(|song| {
        song_files(song).filter(|file| {
            stem(file.name()) == "events" || plain(stem(file.name())).starts_with(&plain(&song.entry.id))
        })
    });
    for file in characters.iter().map(|entry| &entry.file).chain(charts) {
        expect_strict_json(file, "Psych", |text| 0..text.find('\0').unwrap_or(text.len()), report);
    }
    for level in levels {
        let own: Vec<_> = level.difficulties.iter().map(String::as_str).collect();
        let offered = if own.is_empty() { &USUAL_DIFFICULTIES[..] } else { &own };
        for name in level.songs.iter().filter(|name| !is_original_song(name)) {
            let Some(song) = songs.iter().find(|song| is_called(song, name)) else { continue };
            let charted = || song.entry.variations.iter().flat_map(|variation| &variation.difficulties);
            let absent: Vec<_> = offered
                .iter()
                .copied()
                .filter(|wanted| charted().all(|own| plain(own) != plain(wanted)))
                .collect();
            if !absent.is_empty() {
                let message = format!(
                    "this week offers {}, for which \"{name}\" has no chart, and Psych fails when that is chosen; list the charted ones under \"difficulties\"",
                    absent.join(" and ")
                );
                report.add(incompatible(&level_location(package, level), message));
            }
        }
    }
}

pub(super) fn check_song(scene: &Scene) {
    let report = scene.assets.report();
    for event in &scene.song.chart.events {
        for action in &event.actions {
            if let Action::PlayAnimation { target: Target::Prop { name, otherwise: Some(_) }, .. } = action
                && scene.sprites.named(name).is_some()
            {
                let message = format!(
                    "Psych's \"Play Animation\" reaches only characters, so there the opponent plays this and not the prop \"{name}\"; the stage editor writes an event that works"
                );
                report.add(incompatible(&event.location, message));
            }
        }
    }
    // Psych keeps each of its players' deaths in a character of its own.
    if let Some(dying) = scene.song.game_over.as_ref().and_then(|game_over| game_over.character.as_ref())
        && let Some(Ok(loaded)) = scene.assets.character(&dying.id, scene.dialect)
    {
        let can_die = match loaded.package.origin() {
            None => dying.id.contains("dead") || dying.id == "pico-blazin",
            Some(_) => loaded.def.animations.iter().any(|animation| animation.name == "firstDeath"),
        };
        if !can_die {
            let message = format!(
                "in Psych \"{}\" has no \"firstDeath\", so its game over never goes on; name one that has, such as \"bf-dead\"",
                dying.id
            );
            report.add(incompatible(&dying.location, message));
        }
    }
}
