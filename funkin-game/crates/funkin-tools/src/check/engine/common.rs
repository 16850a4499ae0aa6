//! What the checks for each engine share.

use funkin_assets::{File, ListedSong, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::model::Level;
use funkin_play::plain;

use crate::paths::stem;

/// The songs that every engine comes with, by their letters and digits.
#[rustfmt::skip]
const ORIGINAL_SONGS: [&str; 28] = [
    "tutorial", "bopeebo", "fresh", "dadbattle", "spookeez", "south", "monster", "pico", "philly", "phillynice",
    "blammed", "satinpanties", "high", "milf", "cocoa", "eggnog", "winterhorrorland", "senpai", "roses", "thorns",
    "ugh", "guns", "stress", "darnell", "litup", "2hot", "blazin", "spaghetti",
];

pub(in crate::check) fn is_original_song(name: &str) -> bool {
    ORIGINAL_SONGS.contains(&plain(name).as_str())
}

pub(super) fn incompatible(location: &Location, message: impl Into<String>) -> Diagnostic {
    location.warning(Code::Incompatible, message)
}

pub(super) fn level_file<'a>(package: &'a Mod, level: &Level) -> Option<&'a File> {
    package.files().find(|file| {
        let name = file.name().to_lowercase();
        let is_data = name.ends_with(".json") || name.ends_with(".xml");
        is_data
            && (name.contains("weeks/") || name.contains("levels/"))
            && stem(file.name()).eq_ignore_ascii_case(&level.id)
    })
}

pub(in crate::check) fn level_location(package: &Mod, level: &Level) -> Location {
    level_file(package, level).map_or_else(|| Location::file(level.id.as_str()), File::location)
}

/// The JSON files in a song's folder.
pub(super) fn song_files(song: &ListedSong) -> impl Iterator<Item = &File> {
    let folder = format!("{}/", song.entry.folder.to_lowercase());
    song.package.files().filter(move |file| {
        let name = file.name().to_lowercase();
        name.ends_with(".json")
            && name.find(&folder).is_some_and(|start| start == 0 || name[..start].ends_with('/'))
    })
}

pub(super) fn song_location(song: &ListedSong) -> Location {
    Location::file(song.entry.folder.as_str())
}

/// Reports a file that only a lenient reader takes. `body` is the part of its text that the engine reads.
pub(super) fn expect_strict_json(
    file: &File,
    engine: &str,
    body: impl Fn(&str) -> std::ops::Range<usize>,
    report: &Report,
) {
    let Ok(text) = file.text() else { return };
    let span = body(text.as_str());
    let Some(Err(error)) = text.as_str().get(span.clone()).map(serde_json::from_str::<serde::de::IgnoredAny>)
    else {
        return;
    };
    // Haxe's parser takes a line break in a string.
    if !error.to_string().starts_with("control character") {
        let lines = text.as_str()[span.clone()].split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = span.start + lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = format!(
            "{engine} reads only strict JSON here, with no comments and no stray commas, and refuses this file"
        );
        report.add(incompatible(&text.locate(offset), message));
    }
}
