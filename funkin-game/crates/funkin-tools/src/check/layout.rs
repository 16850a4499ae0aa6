//! What is wrong with a mod as a whole, and with its levels.

use std::sync::Arc;

use funkin_assets::{Assets, Mod};
use funkin_core::diagnostic::{Code, suggestion};
use funkin_core::dialect::{BASE_DIALECT, DIALECTS, Kind};
use funkin_core::model::{PropArt, PropDef, SheetFormat, SheetRef};
use funkin_play::{Library, is_called};
use funkin_stage::build_prop;

use super::engine::{is_original_song, level_location};
use super::letter_case;

pub(super) fn check(library: &Library, package: &Arc<Mod>, assets: &Assets) {
    let report = assets.report();
    letter_case::check_layout(package, package.dialect().unwrap_or(BASE_DIALECT), report);
    let own_songs = library.mods().songs_of(package);
    for level in DIALECTS.iter().flat_map(|dialect| dialect.levels(&**package, report)) {
        for name in &level.songs {
            if !is_original_song(name)
                && !library.songs().iter().chain(&own_songs).any(|song| is_called(song, name))
            {
                let hint = suggestion(name, own_songs.iter().map(|song| song.entry.id.as_str()));
                let message = format!("no mod has the song \"{name}\", which this level lists{hint}");
                report.add(level_location(package, &level).error(Code::MissingSong, message));
            }
        }
        for figure in level.figures.iter().filter(|figure| !is_the_games_own(figure, assets)) {
            build_prop(figure, assets);
        }
        for image in level.title.into_iter().chain(level.banner) {
            assets.try_frames(&SheetRef::new(image, SheetFormat::Image));
        }
    }
}

/// The original game has a menu figure for each of its cast, for which there are no stand-ins.
fn is_the_games_own(figure: &PropDef, assets: &Assets) -> bool {
    let PropArt::Sheet(sheet) = &figure.art else { return false };
    let name = sheet.image.path().rsplit('/').next().unwrap_or_default().trim_start_matches("Menu_");
    assets.view().base().entry(Kind::Character, &[name], BASE_DIALECT).is_some()
}
