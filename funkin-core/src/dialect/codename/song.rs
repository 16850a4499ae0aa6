//! `songs/<id>`: its variants, its difficulties and its sound.

use super::chart::{self, Header};
use super::meta::Meta;
use crate::diagnostic::{Diagnostic, Location, Report};
use crate::dialect::{Files, SongChoice, absent, read_json, strip_ending};
use crate::json::Object;
use crate::model::{AssetRef, Side, Song, SongEntry, Stem, Variation};

fn charts(folder: &str, variant: Option<&str>) -> String {
    variant.map_or_else(|| format!("{folder}/charts"), |id| format!("{folder}/charts/{id}"))
}

pub(super) fn list(files: &dyn Files, report: &Report) -> Vec<SongEntry> {
    files.list("songs").into_iter().filter_map(|id| entry(id, files, report)).collect()
}

fn entry(id: String, files: &dyn Files, report: &Report) -> Option<SongEntry> {
    let folder = format!("songs/{id}");
    let mut variants = files.list(&charts(&folder, None));
    // NightmareVision has a folder of charts too, and its sound in `audio`.
    if variants.is_empty() || !files.list(&format!("{folder}/audio")).is_empty() {
        return None;
    }
    let meta = Meta::find(&folder, &[], files, report);
    // A mod that adds a variant to one of the game's songs has no list to put it in.
    let listed = |name: &String| meta.variants.iter().position(|listed| listed.eq_ignore_ascii_case(name));
    variants.retain(|name| listed(name).is_some() || files.exists(&format!("{folder}/meta-{name}.json")));
    variants.sort_by_key(|name| listed(name).unwrap_or(usize::MAX));

    let mut variations = vec![variation(&folder, None, &meta, files)];
    for name in variants {
        let own = Meta::find(&folder, &[&name], files, report);
        variations.push(variation(&folder, Some(name), &own, files));
    }
    variations.retain(|variation| !variation.difficulties.is_empty());
    let name = if meta.name.is_empty() { id.clone() } else { meta.name };
    (!variations.is_empty()).then_some(SongEntry { id, name, folder, variations })
}

/// It offers the difficulties that its meta lists, in that order, or else all that have a chart.
fn variation(folder: &str, id: Option<String>, meta: &Meta, files: &dyn Files) -> Variation {
    let names = files.list(&charts(folder, id.as_deref()));
    let charted = names.iter().filter_map(|name| strip_ending(name, ".json"));
    let charted = charted.filter(|name| *name != "events").map(str::to_owned);
    let mut variation = Variation::new(id, charted);
    let listed = |name: &String| meta.difficulties.iter().position(|listed| listed.to_lowercase() == *name);
    if variation.difficulties.iter().any(|name| listed(name).is_some()) {
        variation.difficulties.retain(|name| listed(name).is_some());
        variation.difficulties.sort_by_key(listed);
    }
    variation
}

pub(super) fn read(choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
    let SongChoice { entry: SongEntry { id, folder, name, .. }, variation, difficulty } = choice;
    let meta = match variation {
        Some(variant) => Meta::find(folder, &[&format!("{variant}-{difficulty}"), variant], files, report),
        None => Meta::find(folder, &[difficulty], files, report),
    };
    let suffix = variation.map(|variant| format!("-{variant}")).unwrap_or_default();
    let shared =
        read_json(files, &format!("{folder}/events{suffix}.json"), report, |root| Ok(chart::events(root)));
    let shared = shared.and_then(|events| report.ok(events)).unwrap_or_default();
    let path = format!("{}/{difficulty}.json", charts(folder, variation));
    let read = |root: &Object<'_>| chart::read(root, meta, shared, files);
    let Header { mut song, meta, own_voices } =
        read_json(files, &path, report, read).ok_or_else(|| absent(&path))??;

    // The last place is where the original game keeps the songs that Codename brings along.
    let stem = |name: String| {
        let paths = vec![
            format!("{folder}/song/{name}-{difficulty}"),
            format!("{folder}/song/{name}"),
            format!("{folder}/{name}"),
        ];
        let sound = AssetRef { paths, location: Location::file(path.as_str()), ..AssetRef::default() };
        Stem { sound, ..Stem::default() }
    };
    song.instrumental = stem(format!("Inst{}", meta.instrumental_suffix));
    for (side, suffix) in
        meta.needs_voices.then_some((Side::Player, meta.voices_suffix)).into_iter().chain(own_voices)
    {
        let voice = stem(format!("Voices{suffix}"));
        let is_new = Side::ALL.iter().all(|&side| !song.voices[side].contains(&voice));
        if is_new && voice.sound.paths.iter().any(|path| files.has_sound(path)) {
            song.voices[side].push(voice);
        }
    }
    if song.name.is_empty() {
        song.name.clone_from(name);
    }
    song.meta.entry("displayName").or_insert_with(|| id.as_str().into());
    song.meta.extend([("name".to_owned(), id.as_str().into()), ("variant".to_owned(), variation.into())]);
    for kind in &mut std::sync::Arc::make_mut(&mut song.chart).kinds {
        super::note_skin::apply_to_kind(kind, files);
    }
    song.script_folder = Some(format!("{folder}/scripts"));
    Ok(song)
}
