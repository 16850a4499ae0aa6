//! The game's two layouts. The older sorts files by their type, and the newer by what they belong to.

use crate::diagnostic::Location;
use crate::dialect::Files;
use crate::model::AssetRef;

/// The folders that only the newer layout has.
pub(super) const NEWER_ROOTS: &[&str] = &["gameplay", "ui"];

/// Each older place, and the newer. Keys count from the root there, whatever their type.
pub(super) const MOVES: &[(&str, &str)] = &[
    ("data/characters/*.json", "gameplay/characters/*/*.json"),
    ("data/stages/*.json", "gameplay/stages/*/*.json"),
    ("data/notestyles/*.json", "gameplay/notestyles/*/*.json"),
    ("data/players/*.json", "gameplay/playable-characters/*/*.json"),
    ("data/dialogue/conversations/*.json", "gameplay/dialogue/conversations/*/*.json"),
    ("data/dialogue/boxes/*.json", "gameplay/dialogue/boxes/*/*.json"),
    ("data/dialogue/speakers/*.json", "gameplay/dialogue/speakers/*/*.json"),
    ("data/songs/*", "gameplay/songs/*"),
    ("songs/*", "gameplay/songs/*"),
    ("data/levels/*", "ui/story-mode/levels/*"),
    ("images/icons/icon-*.png", "gameplay/characters/*/icon-*.png"),
    ("images/icons/icon-*.xml", "gameplay/characters/*/icon-*.xml"),
    ("data/gameplay/*", "gameplay/*"),
    ("data/ui/*", "ui/*"),
    ("images/*", "*"),
    ("sounds/*", "*"),
    ("music/*", "*"),
    ("videos/*", "*"),
    ("shaders/*", "*"),
    ("fonts/*", "*"),
];

/// The names in a folder of the older layout and in its newer place, each once.
pub(super) fn list(files: &dyn Files, older: &str) -> Vec<String> {
    let newer = MOVES.iter().filter(|(own, _)| own.strip_suffix("/*") == Some(older));
    let mut names = files.list(older);
    names.extend(
        newer.filter_map(|(_, newer)| newer.strip_suffix("/*")).flat_map(|folder| files.list(folder)),
    );
    names.sort_by_cached_key(|name| name.to_lowercase());
    names.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
    names
}

/// The image with a key. In the newer layout, a key may also count from the file that names it.
pub(super) fn image(key: &str, location: Location) -> AssetRef {
    let file = location.file.clone().unwrap_or_default();
    let image = AssetRef::new("images", key, location);
    match file.rsplit_once('/').filter(|(folder, _)| folder.starts_with("gameplay/")) {
        Some((folder, _)) => image.or(folder, key),
        None => image,
    }
}
