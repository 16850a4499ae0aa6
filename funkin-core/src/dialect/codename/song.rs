//! `songs/<id>`: its `meta.json`, its charts and its sound.

use super::chart;
use crate::diagnostic::{Diagnostic, Location, Report};
use crate::dialect::psych::version::Version;
use crate::dialect::psych::{self, rules};
use crate::dialect::{Files, SongChoice, absent, chart_builder, read_json, strip_ending};
use crate::json::{Document, Object};
use crate::model::{
    AssetRef, Bop, CameraRules, HudLayout, PerRole, PerSide, Role, Side, Song, SongEntry, Stem, Variation,
};
use crate::play::Tempo;
use crate::time::Beats;

#[derive(Clone)]
pub(super) struct Meta {
    name: String,
    pub(super) bpm: f64,
    measure: Beats,
    needs_voices: bool,
    /// What follows `Inst` and `Voices`.
    suffixes: [String; 2],
}

impl Default for Meta {
    fn default() -> Self {
        Self {
            name: String::new(),
            bpm: 100.0,
            measure: Beats(4.0),
            needs_voices: true,
            suffixes: Default::default(),
        }
    }
}

impl Meta {
    /// This, with whatever an object says otherwise.
    pub(super) fn with(self, object: &Object<'_>) -> Self {
        let [music, voices] = self.suffixes;
        Self {
            name: object.text("displayName").or_else(|| object.text("name")).unwrap_or(self.name),
            bpm: object
                .field("bpm")
                .and_then(|node| node.report().ok(chart_builder::bpm(object)))
                .unwrap_or(self.bpm),
            measure: object
                .get("beatsPerMeasure")
                .filter(|beats| (1.0..=1000.0).contains(beats))
                .map_or(self.measure, Beats),
            needs_voices: object.or("needsVoices", self.needs_voices),
            suffixes: [
                object.text("instSuffix").unwrap_or(music),
                object.text("vocalsSuffix").unwrap_or(voices),
            ],
        }
    }

    pub(super) fn tempo(&self, bpm: f64) -> Tempo {
        Tempo { measure: self.measure, ..Tempo::from_bpm(bpm) }
    }

    /// The song without its chart. Both engines descend from the 2020 game, and it is scored as in Psych.
    pub(super) fn song(&self) -> Song {
        let camera = rules::camera("");
        let chart = crate::model::Chart {
            tempo: crate::play::TempoMap::new(self.tempo(self.bpm)),
            ..Default::default()
        };
        Song {
            name: self.name.clone(),
            artist: None,
            cast: PerRole::default(),
            stage: "stage".into(),
            library: None,
            style: Default::default(),
            instrumental: Stem::default(),
            voices: PerSide::default(),
            chart: chart.into(),
            rules: rules::rules(Version::V10),
            camera: CameraRules {
                start: Role::Opponent,
                bop: Bop { every: Some(self.measure), ..camera.bop },
                ..camera
            },
            hud: HudLayout { time_bar: false, ..rules::HUD },
            game_over: None,
            script_folder: None,
            classes: Vec::new(),
        }
    }
}

fn charts(folder: &str, variation: Option<&str>) -> String {
    variation.map_or_else(|| format!("{folder}/charts"), |id| format!("{folder}/charts/{id}"))
}

/// The first of the files `meta-<ending>.json` and `meta.json` that exists.
fn meta(folder: &str, endings: &[&str], files: &dyn Files, report: &Report) -> Meta {
    let paths = endings
        .iter()
        .map(|ending| format!("{folder}/meta-{ending}.json"))
        .chain([format!("{folder}/meta.json")]);
    let read = paths
        .into_iter()
        .find_map(|path| read_json(files, &path, report, |root| Ok(Meta::default().with(root))));
    read.and_then(|meta| report.ok(meta)).unwrap_or_default()
}

pub(super) fn list(files: &dyn Files, report: &Report) -> Vec<SongEntry> {
    let entry = |id: String| {
        let folder = format!("songs/{id}");
        let variation = |id: Option<String>| {
            let names = files.list(&charts(&folder, id.as_deref()));
            Variation::new(id, names.iter().filter_map(|name| strip_ending(name, ".json")).map(str::to_owned))
        };
        let inside =
            files.list(&charts(&folder, None)).into_iter().filter(|name| !name.contains('.')).map(Some);
        let variations: Vec<_> = [None]
            .into_iter()
            .chain(inside)
            .map(variation)
            .filter(|own| !own.difficulties.is_empty())
            .collect();
        variations.first()?;
        let name = Some(meta(&folder, &[], files, report).name)
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| id.clone());
        Some(SongEntry { id, name, folder, variations })
    };
    files.list("songs").into_iter().filter_map(entry).collect()
}

pub(super) fn read(choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
    let (SongEntry { folder, name, .. }, difficulty) = (choice.entry, choice.difficulty);
    let meta = meta(folder, &[choice.variation.unwrap_or(difficulty)], files, report);
    let path = format!("{}/{difficulty}.json", charts(folder, choice.variation));
    let events = choice
        .variation
        .map(|id| format!("{folder}/events-{id}.json"))
        .unwrap_or_else(|| format!("{folder}/events.json"));
    let events = files.text(&events).and_then(|text| report.ok(text));
    let events = events.as_ref().and_then(|text| report.ok(Document::parse(text, report)));

    let read = |root: &Object<'_>| {
        if !root.has("strumLines") {
            return Ok((psych::song::read_alone(root).song, Vec::new()));
        }
        let lines = root.items("strumLines").into_iter().map(|line| line.object());
        let side =
            |line: &Object<'_>| if line.or("type", 0) == 1_i64 { Side::Player } else { Side::Opponent };
        let own_voices = lines.filter_map(|line| Some((side(&line), line.text("vocalsSuffix")?))).collect();
        Ok((
            chart::read(root, &meta, events.as_ref().map(|events| events.root().object()).as_ref()),
            own_voices,
        ))
    };
    let (mut song, own_voices) = read_json(files, &path, report, read).ok_or_else(|| absent(&path))??;

    let stem = |name: String| {
        let paths = vec![format!("{folder}/song/{name}-{difficulty}"), format!("{folder}/song/{name}")];
        Stem {
            sound: AssetRef { paths, location: Location::file(path.as_str()), ..AssetRef::default() },
            ..Stem::default()
        }
    };
    song.instrumental = stem(format!("Inst{}", meta.suffixes[0]));
    let shared = meta.needs_voices.then(|| (Side::Player, meta.suffixes[1].clone()));
    for (side, voice) in
        shared.into_iter().chain(own_voices).map(|(side, suffix)| (side, stem(format!("Voices{suffix}"))))
    {
        let is_new = Side::ALL.iter().all(|&side| !song.voices[side].contains(&voice));
        if is_new && voice.sound.paths.iter().any(|path| files.has_sound(path)) {
            song.voices[side].push(voice);
        }
    }
    if song.name.is_empty() {
        song.name.clone_from(name);
    }
    song.script_folder = Some(format!("{folder}/scripts"));
    Ok(song)
}
