//! Which files are run for a song, in Codename's order.

use std::sync::Arc;

use funkin_assets::Mod;
use funkin_core::dialect::Files;
use funkin_core::model::{Markup, UiStyle};

use super::pack::{PIXEL_SCRIPT, Pack};
use super::paths::SCRIPT_ENDINGS;
use crate::runtime::prelude::*;

const STATES: &str = "data/states";
/// The one state that is no menu.
const PLAY_STATE: &str = "PlayState";

/// The folder of a mod's scripts for Codename's menus, if it has any.
pub(crate) fn menus(package: &Mod) -> Option<&'static str> {
    let is_menu = |name: &String| name.split('.').next() != Some(PLAY_STATE);
    package.list(STATES).iter().any(is_menu).then_some(STATES)
}

pub(super) fn is_codename_song(scene: &Scene) -> bool {
    scene.dialect.name() == "codename"
}

/// The scripts in a folder, without their endings.
fn keys_in(scene: &Scene, folder: &str) -> Vec<String> {
    let names = scene.assets.view().list(folder);
    let stems = names
        .iter()
        .filter_map(|name| name.rsplit_once('.'))
        .filter(|(_, ending)| SCRIPT_ENDINGS.contains(ending));
    let mut keys: Vec<_> = stems.map(|(stem, _)| format!("{folder}/{stem}")).collect();
    keys.dedup();
    keys
}

/// The files that `<use-extension>` elements name, and whether each is given the stage's sprites.
pub(super) fn extensions(markup: &Markup) -> Vec<(String, bool)> {
    let elements = markup
        .children
        .iter()
        .filter(|own| ["use-extension", "extension", "ext"].contains(&own.name.as_str()));
    let key = |own: &Markup| {
        let folder = own.get("folder").unwrap_or("data/scripts").trim_end_matches('/');
        Some((format!("{folder}/{}", own.get("script")?), own.get("importStageSprites") == Some("true")))
    };
    elements.filter_map(key).collect()
}

/// The stage's own script.
pub(super) fn stage_key(scene: &Scene) -> Option<String> {
    let is_codenames = scene.stage.def.markup.is_some() || is_codename_song(scene);
    is_codenames.then(|| format!("data/stages/{}", scene.song.stage.id))
}

/// The song's own scripts, then those of all songs, of its events and of its note types.
pub(super) fn song_keys(scene: &Scene) -> Vec<String> {
    let Some(own) = scene.song.script_folder.as_ref().filter(|_| is_codename_song(scene)) else {
        return Vec::new();
    };
    let difficulty = scene.difficulties.get(scene.difficulty).map_or("", String::as_str);
    let folders = [own, &format!("{own}/{difficulty}"), "data/charts", "songs"];
    let mut keys: Vec<_> = folders.iter().flat_map(|folder| keys_in(scene, folder)).collect();
    let chart = &scene.song.chart;
    let is_used =
        |key: &String| chart.events.iter().any(|event| key.strip_prefix("data/events/") == Some(&event.name));
    keys.extend(keys_in(scene, "data/events").into_iter().filter(is_used));
    for kind in chart.kinds.iter().filter(|kind| !kind.name.is_empty()) {
        let key = format!("data/notes/{}", kind.name);
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// Loads the scripts of [`song_keys`], and returns the keys that have one. As in Codename, a note type's runs
/// at once, and the others run when all are in the pack, so that one can put them in another order.
pub(super) fn load_song_scripts(cx: &mut Context) -> Vec<String> {
    crate::flixel::sound::heed_end_of_music(cx);
    let (mut keys, mut waiting) = (song_keys(cx.scene), Vec::new());
    keys.retain(|key| {
        if key.starts_with("data/notes/") {
            return Pack::GAME.load(cx, key).is_some();
        }
        let listed = Pack::GAME.list(cx, key, "");
        waiting.extend(listed.clone());
        listed.is_some()
    });
    for entry in waiting {
        entry.run(cx);
    }
    keys
}

/// Lists the play state's own script, which runs after the song's scripts have been created.
pub(super) fn list_state_script(cx: &mut Context) {
    if is_codename_song(cx.scene) {
        Pack::STATE.set_parent(cx, super::state::instance());
        Pack::STATE.list_of_each_mod(cx, &format!("{STATES}/{PLAY_STATE}"));
    }
}

/// The texts of the scripts with some keys.
pub(super) fn texts(scene: &Scene, keys: &[String]) -> Vec<String> {
    let paths = keys.iter().flat_map(|key| SCRIPT_ENDINGS.map(|ending| format!("{key}.{ending}")));
    paths.filter_map(|path| Some(scene.assets.view().text(&path)?.ok()?.as_str().to_owned())).collect()
}

/// The HUD is made before most scripts run, so their wish for pixel art is read from their texts.
pub(super) fn choose_pixel_look(scene: &mut Scene, keys: &[String]) {
    let has_own = !texts(scene, &[PIXEL_SCRIPT.to_owned()]).is_empty();
    let imports = |line: &str| {
        !line.trim_start().starts_with("//") && line.contains("importScript") && line.contains(PIXEL_SCRIPT)
    };
    if !has_own
        && (keys.iter().any(|key| key == PIXEL_SCRIPT)
            || texts(scene, keys).iter().any(|text| text.lines().any(imports)))
    {
        scene.song.style.ui = UiStyle::pixel();
    }
}

/// Runs the global scripts of the song's mod and its add-ons, which is where a mod gives its options their defaults.
pub(super) fn load_global(cx: &mut Context) {
    if !is_codename_song(cx.scene) {
        return;
    }
    let has_menus = |package: &&Arc<Mod>| menus(package).is_some();
    if let Some(package) = cx.scene.assets.view().mods().iter().find(has_menus).cloned() {
        crate::menus::warn_once(cx, &package, STATES);
    }
    Pack::GLOBAL.list_of_each_mod(cx, "data/global");
    crate::flixel::substate::arrive(cx, |cx| {
        Pack::GLOBAL.run_all(cx);
        Pack::GLOBAL.call(cx, "preStateSwitch", &[]);
    });
}
