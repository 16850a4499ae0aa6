//! What a mod's own engine demands, where funkin is more forgiving.

mod common;
mod psych;
mod vslice;

use std::sync::Arc;

use funkin_assets::Mod;
use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::dialect::{self, DIALECTS, Dialect, Files, Kind};
use funkin_play::{Library, is_called};
use funkin_stage::Scene;

use self::common::incompatible;
pub(super) use self::common::{is_original_song, level_location};
use crate::paths::ending;

/// Whether a diagnostic is of something that plays here and would not work in the mod's own engine.
pub fn is_obstacle(fault: &Diagnostic) -> bool {
    matches!(fault.code, Code::Incompatible | Code::BadManifest) || fault.message.contains(vslice::REFUSAL)
}

/// The engine that a mod was made for, if its demands are known.
pub(super) fn of(library: &Library, package: &Arc<Mod>) -> Option<&'static dyn Dialect> {
    /// A mod replaces a few of the original songs, and a copy of the game has them all.
    const SONGS_OF_A_GAME: usize = 15;
    let songs = library.mods().songs_of(package);
    let is_a_game = songs.iter().filter(|song| is_original_song(&song.entry.id)).count() >= SONGS_OF_A_GAME;
    let is_base_pack =
        library.mods().view().base().mods().iter().any(|base| base.manifest() == package.manifest());
    package.dialect().filter(|dialect| match dialect.name() {
        _ if is_a_game || is_base_pack => false,
        // Many engines share Psych's charts, so those alone do not tell.
        "psych" => package.exists("pack.json") || !package.list("weeks").is_empty(),
        name => ["vslice", "codename"].contains(&name),
    })
}

pub(super) fn check_layout(
    engine: &'static dyn Dialect,
    library: &Library,
    package: &Arc<Mod>,
    report: &Report,
) {
    let title = engine.title();
    let foreign = |other: &dyn Dialect, what: &str| {
        let hint = if engine.writer().is_some() {
            format!("; `funkin convert --to {}` rewrites it", engine.name())
        } else {
            String::new()
        };
        format!("this is a {what} for {}, which {title} does not read{hint}", other.title())
    };
    for (kind, what) in [(Kind::Character, "character"), (Kind::Stage, "stage")] {
        for entry in package.entries(kind) {
            let read =
                dialect::read_as(kind, entry.dialect, entry.file.name(), &**package, &Report::default());
            let mut dialects = read.map(|(own, _)| own).into_iter().chain([entry.dialect]);
            if let Some(other) = dialects.find(|own| own.name() != engine.name()) {
                report.add(incompatible(&entry.file.location(), foreign(other, what)));
            }
        }
    }
    let mut songs = library.mods().songs_of(package);
    songs.retain(|song| {
        let is_own = song.dialect.name() == engine.name();
        if !is_own {
            report.add(incompatible(&common::song_location(song), foreign(song.dialect, "song")));
        }
        is_own
    });
    for &other in DIALECTS.iter().filter(|other| other.name() != engine.name()) {
        for level in other.levels(&**package, &Report::default()) {
            report.add(incompatible(&level_location(package, &level), foreign(other, "level")));
        }
    }
    for file in package.files() {
        let name = file.name().to_lowercase();
        let is_in = |folders: &[&str]| name.split('/').rev().skip(1).any(|part| folders.contains(&part));
        let has_twin = |wanted| {
            name.rsplit_once('.').is_some_and(|(stem, _)| package.exists(&format!("{stem}.{wanted}")))
        };
        let cause = match (ending(&name).as_str(), engine.name()) {
            ("lua" | "py", "vslice" | "codename") => {
                format!("{title} runs only scripts in Haxe, so this one is ignored")
            }
            ("hxc", "psych") => format!("{title} does not load V-Slice's scripted classes"),
            ("mp3" | "wav", _) if is_in(&["songs", "sounds", "music"]) && !has_twin("ogg") => {
                format!("{title} plays only Ogg Vorbis on the desktop; save this sound as an .ogg file")
            }
            ("jpg" | "jpeg", _) if is_in(&["images"]) && !has_twin("png") => {
                format!("{title} shows only PNG images; save this one as a .png file")
            }
            _ => continue,
        };
        report.add(incompatible(&file.location(), cause));
    }

    let levels = engine.levels(&**package, &Report::default());
    match engine.name() {
        "vslice" => vslice::check_layout(package, &songs, &levels, report),
        "psych" => psych::check_layout(package, &songs, &levels, report),
        _ => return,
    }
    for song in songs.iter().filter(|song| !is_original_song(&song.entry.id)) {
        if !levels.iter().flat_map(|level| &level.songs).any(|name| is_called(song, name)) {
            let message = format!(
                "no week lists this song, so {title}'s menus do not offer it; add it with `funkin edit week`"
            );
            report.add(incompatible(&common::song_location(song), message));
        }
    }
}

/// Checks a song that has just been created.
pub(super) fn check_song(engine: &dyn Dialect, scene: &Scene) {
    if engine.name() == "psych" && scene.dialect.name() == "psych" {
        psych::check_song(scene);
    }
}

/// Rewords what means more in the engine than it does here.
pub(super) fn explain(engine: &dyn Dialect, faults: &mut [Diagnostic]) {
    if engine.name() == "vslice" {
        vslice::explain(faults);
    }
}
