//! Finding a song's files and putting them together.

use std::collections::BTreeSet;

use super::metadata::{self, Metadata};
use super::version::Api;
use super::{chart, places};
use crate::diagnostic::{Diagnostic, Location, Report};
use crate::dialect::{Files, SongChoice, absent, read_json, strip_ending};
use crate::model::{AssetRef, Chart, PerSide, Side, Song, SongEntry, Stem, Variation};

const SONGS: &str = "data/songs";

pub(super) fn suffix(variation: Option<&str>) -> String {
    variation.map(|variation| format!("-{variation}")).unwrap_or_default()
}

pub(super) fn path(id: &str, part: &str, variation: Option<&str>) -> String {
    format!("{SONGS}/{id}/{id}-{part}{}.json", suffix(variation))
}

pub(super) fn list(files: &dyn Files, report: &Report) -> Vec<SongEntry> {
    places::list(files, SONGS).into_iter().filter_map(|id| entry(id, files, report)).collect()
}

/// A mod that adds a variation to a song of the game has no other metadata, so the files decide
/// which variations there are.
fn entry(id: String, files: &dyn Files, report: &Report) -> Option<SongEntry> {
    let folder = format!("{SONGS}/{id}");
    let start = format!("{id}-metadata").to_lowercase();
    let mut found: Vec<(Variation, String)> = Vec::new();
    let newer_folder = format!("gameplay/songs/{id}");
    let names = files.list(&folder).into_iter().chain(files.list(&newer_folder));
    for file in names.map(|file| file.to_lowercase()).collect::<BTreeSet<_>>() {
        let variation = match strip_ending(&file, ".json").and_then(|stem| stem.strip_prefix(&start)) {
            Some("") => None,
            Some(rest) if rest.starts_with('-') => Some(&rest[1..]),
            _ => continue,
        };
        // Lesser faults are said when the song is played.
        let read = read_json(files, &path(&id, "metadata", variation), &Report::default(), |root| {
            metadata::read(root, Api::V08)
        });
        let (difficulties, name) = match report.ok(read?) {
            Some(metadata) => (metadata.difficulties, metadata.song.name),
            None => (Vec::new(), String::new()),
        };
        found.push((Variation::new(variation.map(str::to_owned), difficulties), name));
    }
    // Such a mod may bring a copy of the song's own metadata, whose chart is the game's.
    let has_chart =
        |(variation, _): &(Variation, _)| files.exists(&path(&id, "chart", variation.id.as_deref()));
    found.sort_by_cached_key(|found| (!has_chart(found), found.0.id.clone()));
    let name = found.first()?.1.clone();
    let name = if name.is_empty() { id.clone() } else { name };
    Some(SongEntry {
        id,
        name,
        folder: if files.list(&folder).is_empty() { newer_folder } else { folder },
        variations: found.into_iter().map(|(variation, _)| variation).collect(),
    })
}

pub(super) fn read(choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
    let SongChoice { entry, variation, difficulty } = choice;
    let [metadata_path, chart_path] = ["metadata", "chart"].map(|part| path(&entry.id, part, variation));
    let metadata = read_json(files, &metadata_path, report, |root| metadata::read(root, Api::of(files)));
    let metadata = metadata.ok_or_else(|| absent(&metadata_path))??;
    let chart = read_json(files, &chart_path, report, |root| chart::read(root, difficulty));
    let chart = chart.ok_or_else(|| absent(&chart_path))??;

    let audio = Audio { folder: format!("songs/{}", entry.id), suffix: suffix(variation), files };
    let location = Location::file(metadata_path);
    let stem =
        |name: &str, offset| Stem { sound: AssetRef::new(&audio.folder, name, location.clone()), offset };
    let start = metadata.song.instrumental.offset;
    let names = audio.voices(&metadata);
    let voices = PerSide::from_fn(|side| {
        names[side].iter().map(|name| stem(name, start + metadata.vocal_offsets[side])).collect()
    });
    let instrumental = stem(&format!("Inst{}", suffix(metadata.instrumental.as_deref())), start);

    let lyrics = format!("{SONGS}/{}/subtitles/song-lyrics{}.srt", entry.id, suffix(variation));
    let subtitles = files.exists(&lyrics).then_some(lyrics);
    let mut song = Song { instrumental, voices, classes: classes(files), subtitles, ..metadata.song };
    song.chart = Chart { tempo: song.chart.tempo.clone(), ..chart }.into();
    if song.name.is_empty() {
        song.name.clone_from(&entry.name);
    }
    Ok(song)
}

/// Since 0.8, a file of classes may also end in `.hx`. Other engines' scripts do too, and declare none.
fn classes(files: &dyn Files) -> Vec<String> {
    let declares_a_class = |path: &String| {
        let text = files.text(path).and_then(Result::ok).filter(|_| !path.starts_with("source/"));
        text.is_some_and(|text| text.as_str().lines().any(|line| line.trim_start().starts_with("class ")))
    };
    let mut paths = files.ending_in(".hxc");
    if Api::of(files) == Api::V08 {
        paths.extend(files.ending_in(".hx").into_iter().filter(declares_a_class));
    }
    paths
}

struct Audio<'a> {
    folder: String,
    /// The variation's.
    suffix: String,
    files: &'a dyn Files,
}

impl Audio<'_> {
    fn exists(&self, name: &str) -> bool {
        self.files.has_sound(&format!("{}/{name}", self.folder))
    }

    fn voices(&self, metadata: &Metadata) -> PerSide<Vec<String>> {
        let mut voices = PerSide::from_fn(|side| self.voices_of(side, metadata));
        let shared = format!("Voices{}", self.suffix);
        if voices.player.is_empty() && voices.opponent.is_empty() && self.exists(&shared) {
            voices.player.push(shared);
        }
        // Two characters of one family can lead to one file, which must not play twice.
        let PerSide { player, opponent } = &mut voices;
        opponent.retain(|name| !player.contains(name));
        voices
    }

    fn voices_of(&self, side: Side, metadata: &Metadata) -> Vec<String> {
        let file = |singer: &str| format!("Voices-{singer}{}", self.suffix);
        let listed = metadata.vocals[side]
            .as_ref()
            .map(|list| list.iter().map(|singer| file(singer)).collect::<Vec<_>>());
        if let Some(listed) = listed.filter(|listed| listed.iter().all(|name| self.exists(name))) {
            return listed;
        }
        let Some(character) = &metadata.song.cast[side.role()] else { return Vec::new() };
        let mut candidates = character.families().map(file).chain([format!("Voices-{}", character.id)]);
        candidates.find(|name| self.exists(name)).into_iter().collect()
    }
}
