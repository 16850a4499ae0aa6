//! Charts, which lie beside their audio in `charts/<song>` of the mod or of a pack.

use std::sync::Arc;

use super::PACKS;
use crate::diagnostic::{Diagnostic, Location, Report};
use crate::dialect::psych::chart::Habits;
use crate::dialect::psych::keys;
use crate::dialect::psych::version::Version;
use crate::dialect::psych::{self, names, song};
use crate::dialect::{Files, SongChoice, absent, read_json, strip_ending};
use crate::json::{Node, Object};
use crate::model::{AssetRef, Event, Level, Song, SongEntry, Stem, Variation};

const NOT_CHARTS: [&str; 8] =
    ["events", "picospeaker", "dialogue", "dialogue-end", "meta", "_meta", "se-overrides", "config"];

fn packs(files: &dyn Files) -> impl Iterator<Item = String> {
    PACKS.iter().flat_map(|parent| files.list(parent).into_iter().map(move |pack| format!("{parent}/{pack}")))
}

/// Any `.json` is a difficulty, named by what follows the song's name or else by its own.
fn difficulty(file: &str, song: &str) -> Option<String> {
    let stem = strip_ending(file, ".json")?.to_lowercase();
    (!NOT_CHARTS.contains(&stem.as_str())).then(|| names::difficulty(file, song).unwrap_or(stem))
}

pub(super) fn list(files: &dyn Files) -> Vec<SongEntry> {
    let parents = ["charts".to_owned()].into_iter().chain(packs(files).map(|pack| format!("{pack}/charts")));
    let entry = |parent: &str, id: String| {
        let folder = format!("{parent}/{id}");
        let variation =
            Variation::new(None, files.list(&folder).iter().filter_map(|file| difficulty(file, &id)));
        (!variation.difficulties.is_empty()).then(|| SongEntry {
            name: id.clone(),
            id,
            folder,
            variations: vec![variation],
        })
    };
    parents
        .flat_map(|parent| files.list(&parent).into_iter().filter_map(move |id| entry(&parent, id)))
        .collect()
}

pub(super) fn weeks(files: &dyn Files, report: &Report) -> Vec<Level> {
    let week = |pack: String| {
        let id = pack.rsplit('/').next().unwrap_or_default();
        let read = |root: &Object<'_>| Ok(Level::new(id, root.text("name"), root.or("songs", Vec::new())));
        report.ok(read_json(files, &format!("{pack}/config.json"), report, read)?)
    };
    packs(files).filter_map(week).collect()
}

/// How many lanes a side has.
fn keys(chart: &Object<'_>) -> i64 {
    let keys = chart.get("keyCount").or(chart.get("mania").and_then(keys::by_shaggy_mania));
    keys.filter(|&keys| keys > 0).unwrap_or(4)
}

fn type_name(node: Node<'_>) -> String {
    match node.peek::<String>().unwrap_or_default() {
        name if ["1", "true", "hurt", "hurtnote", "hurt note"].contains(&name.to_lowercase().as_str()) => {
            "Hurt Note".to_owned()
        }
        name if node.is_string() => name,
        _ => String::new(),
    }
}

pub(super) fn read(choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
    let SongEntry { id, folder, .. } = choice.entry;
    let inside = files.list(folder);
    let file =
        inside.iter().find(|file| difficulty(file, id).is_some_and(|found| found == choice.difficulty));
    let path = format!("{folder}/{}", file.ok_or_else(|| absent(folder))?);
    let read = |root: &Object<'_>| {
        Ok(song::read_header(root, |habits, chart| Habits {
            version: Version::V06,
            alt_for_both: true,
            keys: Some(keys(chart)),
            type_name,
            ..habits
        }))
    };
    let header = read_json(files, &path, report, read).ok_or_else(|| absent(&path))??;

    let mut song = header.song;
    let offset = song.instrumental.offset;
    let stem = |name: &str| {
        let paths = vec![format!("{path}-{name}"), format!("{folder}/{name}")];
        Stem {
            sound: AssetRef { paths, location: Location::file(path.as_str()), ..AssetRef::default() },
            offset,
        }
    };
    song.instrumental = stem("Inst");
    let voices = stem("Voices");
    let voices = (voices.sound.paths.iter().any(|path| files.has_sound(path))).then_some(voices);
    song.voices.player.extend(voices.filter(|_| header.needs_voices));
    song::add_events(&mut song, &format!("{folder}/events.json"), files, report);

    for event in Arc::make_mut(&mut song.chart).events.iter_mut().filter(|event| event.name == "anim") {
        *event = psych::event::with_actions(Event { name: "Play Animation".to_owned(), ..event.clone() });
    }

    if song.name.is_empty() {
        song.name.clone_from(id);
    }
    song.library = folder.rsplit_once("/charts/").map(|(pack, _)| pack.to_lowercase());
    song.script_folder = Some(folder.clone());
    if song.stage.id.eq_ignore_ascii_case("halloween") {
        song.stage.id = "spooky".to_owned();
    }
    Ok(song)
}
