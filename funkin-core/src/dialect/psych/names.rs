//! From songs' names to their folders and files, and back.

use crate::diagnostic::Report;
use crate::dialect::{Files, read_json, strip_ending};
use crate::json::{Node, Object};
use crate::model::{SongEntry, Variation};

const DASHED: &str = "~&;:<>#";
const DELETED: &str = ".,'\"%?!";
/// Files beside the charts that are named like a difficulty.
const NOT_CHARTS: [&str; 4] = ["dialog", "events", "metadata", "preload"];

/// A name as a path in 1.0.
pub(in crate::dialect) fn as_path(name: &str) -> String {
    let kept = name.chars().filter(|&c| !DELETED.contains(c));
    kept.map(|c| if c.is_whitespace() || DASHED.contains(c) { '-' } else { c })
        .collect::<String>()
        .to_lowercase()
}

/// A name as a path before 1.0, which treated only the first of each class of characters.
pub(super) fn as_old_path(name: &str) -> String {
    let dashed = name.replace(' ', "-").replacen(|c| DASHED.contains(c) || c == '\\', "-", 1);
    dashed.replacen(|c| DELETED.contains(c), "", 1).to_lowercase()
}

/// The difficulty of a file that is named after `song`.
pub(in crate::dialect) fn difficulty(file: &str, song: &str) -> Option<String> {
    let stem = as_path(strip_ending(file, ".json")?);
    match stem.strip_prefix(&as_path(song))? {
        "" => Some("normal".to_owned()),
        rest => rest
            .strip_prefix('-')
            .filter(|rest| !NOT_CHARTS.iter().any(|word| rest.contains(word)))
            .map(str::to_owned),
    }
}

/// The path of a difficulty's chart.
pub(super) fn chart_path(files: &dyn Files, entry: &SongEntry, wanted: &str) -> String {
    let is_wanted = |file: &String| difficulty(file, &entry.id).is_some_and(|found| found == wanted);
    // The engine looks for the normal chart without a suffix, so the shorter name wins.
    let file = files.list(&entry.folder).into_iter().filter(is_wanted).min_by_key(String::len);
    format!("{}/{}", entry.folder, file.unwrap_or_else(|| format!("{}-{wanted}.json", entry.id)))
}

/// Whether the charts in `data` are Kade Engine's, whose editor reads these lists.
pub(in crate::dialect) fn is_kades(files: &dyn Files) -> bool {
    files.exists("data/gfVersionList.txt")
        && files.exists("data/noteStyleList.txt")
        && files.list("weeks").is_empty()
}

/// Every folder of `data` that has a chart, whether or not a week lists it among `listed`.
pub(super) fn songs(files: &dyn Files, listed: &[String]) -> Vec<SongEntry> {
    if is_kades(files) {
        return Vec::new();
    }
    let listed: hashbrown::HashMap<_, _> = listed.iter().rev().map(|name| (as_path(name), name)).collect();
    let entry = |id: String| {
        let folder = format!("data/{id}");
        let variation =
            Variation::new(None, files.list(&folder).iter().filter_map(|file| difficulty(file, &id)));
        let first = variation.difficulties.first()?.clone();
        let mut entry = SongEntry { name: id.clone(), id, folder, variations: vec![variation] };
        let name = listed.get(&as_path(&entry.id)).map(|&name| name.clone());
        entry.name =
            name.or_else(|| name_in_chart(files, &chart_path(files, &entry, &first))).unwrap_or(entry.name);
        Some(entry)
    };
    files.list("data").into_iter().filter_map(entry).collect()
}

pub(in crate::dialect) fn name_in_chart(files: &dyn Files, path: &str) -> Option<String> {
    let name = |root: &Object<'_>| Ok(song_object(root).text("song"));
    read_json(files, path, &Report::default(), name)?.ok()?
}

/// Old charts lie inside a `song` object.
pub(in crate::dialect) fn song_object<'a>(root: &Object<'a>) -> Object<'a> {
    root.entry("song").filter(|song| song.is_object()).map_or_else(|| root.clone(), Node::object)
}
