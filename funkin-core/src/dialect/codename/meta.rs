//! A song's `meta.json`, or the `meta` of one of its charts.

use serde_json::{Map, Value, json};

use crate::color::Color;
use crate::diagnostic::Report;
use crate::dialect::{Files, chart_builder, parameters, read_json};
use crate::json::Object;
use crate::model::{
    Bop, CameraRules, Chart, DeathCamera, DeathFocus, PerRole, PerSide, Role, Song, Stem, Tempo, TempoMap,
    TimeUnit, ZoomPulse,
};
use crate::time::{Beats, decay_per_second};

/// The most beats in a measure, and the most steps in a beat.
pub(super) const LARGEST_COUNT: f64 = 1000.0;
const USUAL_COLOR: Color = Color::rgb(0x9271FD);

#[derive(Clone)]
pub(super) struct Meta {
    /// What people call the song; empty if they call it by its folder.
    pub(super) name: String,
    pub(super) tempo: Tempo,
    pub(super) needs_voices: bool,
    /// What follows `Inst`.
    pub(super) instrumental_suffix: String,
    /// What follows `Voices`.
    pub(super) voices_suffix: String,
    pub(super) difficulties: Vec<String>,
    pub(super) variants: Vec<String>,
    /// Every field as written, over the engine's defaults.
    pub(super) fields: Map<String, Value>,
}

impl Default for Meta {
    fn default() -> Self {
        let fields = json!({"bpm": 100, "beatsPerMeasure": 4, "stepsPerBeat": 4, "icon": "face",
            "color": as_integer(USUAL_COLOR), "coopAllowed": false, "opponentModeAllowed": false,
            "instSuffix": "", "vocalsSuffix": "", "needsVoices": true, "difficulties": [], "variants": []});
        Self {
            name: String::new(),
            tempo: Tempo::from_bpm(100.0),
            needs_voices: true,
            instrumental_suffix: String::new(),
            voices_suffix: String::new(),
            difficulties: Vec::new(),
            variants: Vec::new(),
            fields: fields.as_object().cloned().unwrap_or_default(),
        }
    }
}

/// Flixel's colours are signed.
fn as_integer(Color { r, g, b, a }: Color) -> i32 {
    i32::from_be_bytes([a, r, g, b])
}

impl Meta {
    /// The first of the files `meta-<ending>.json` and `meta.json` that exists.
    pub(super) fn find(folder: &str, endings: &[&str], files: &dyn Files, report: &Report) -> Self {
        let paths = endings.iter().map(|ending| format!("{folder}/meta-{ending}.json"));
        let read = |path: String| read_json(files, &path, report, |root| Ok(Self::default().with(root)));
        let found = paths.chain([format!("{folder}/meta.json")]).find_map(read);
        found.and_then(|meta| report.ok(meta)).unwrap_or_default()
    }

    /// This, with whatever an object says otherwise.
    pub(super) fn with(mut self, object: &Object<'_>) -> Self {
        let count = |key| object.get::<f64>(key).filter(|count| (1.0..=LARGEST_COUNT).contains(count));
        if let Some(bpm) = object.field("bpm").and_then(|node| node.report().ok(chart_builder::bpm(object))) {
            self.tempo = self.tempo.with_bpm(bpm);
        }
        self.tempo.measure = count("beatsPerMeasure").map_or(self.tempo.measure, Beats);
        self.tempo.steps_per_beat =
            count("stepsPerBeat").map_or(self.tempo.steps_per_beat, |steps| steps as u32);
        self.fields.extend(object.entries().map(|(key, node)| (key, parameters::tree(node))));
        if let Some(color) = object.field("color") {
            self.fields.insert("color".to_owned(), as_integer(color.peek().unwrap_or(USUAL_COLOR)).into());
        }
        Self {
            name: object.text("displayName").or_else(|| object.text("name")).unwrap_or(self.name),
            needs_voices: object.or("needsVoices", self.needs_voices),
            instrumental_suffix: object.get("instSuffix").unwrap_or(self.instrumental_suffix),
            voices_suffix: object.get("vocalsSuffix").unwrap_or(self.voices_suffix),
            difficulties: object.or("difficulties", self.difficulties),
            variants: object.or("variants", self.variants),
            ..self
        }
    }

    /// The song without its chart.
    pub(super) fn song(&self) -> Song {
        Song {
            name: self.name.clone(),
            artist: None,
            cast: PerRole::default(),
            stage: "stage".into(),
            library: None,
            style: Default::default(),
            instrumental: Stem::default(),
            voices: PerSide::default(),
            chart: Chart { tempo: TempoMap::new(self.tempo), ..Chart::default() }.into(),
            rules: super::rules::rules(),
            camera: camera(),
            hud: super::rules::HUD,
            game_over: None,
            script_folder: None,
            classes: Vec::new(),
            subtitles: None,
            meta: self.fields.clone(),
        }
    }
}

fn camera() -> CameraRules {
    CameraRules {
        start: Role::Opponent,
        starts_unscaled: false,
        death: DeathCamera { follow: 0.04, focus: DeathFocus::Singing },
        follows: Some(0),
        follow: decay_per_second(0.96),
        bop: Bop {
            enabled: false,
            started_by_opponent: true,
            every: Some(Beats(0.0)),
            offset: Beats(0.0),
            intensity: 1.0,
            proportional: false,
            decay: decay_per_second(0.95),
        },
        pulse: Some(ZoomPulse { unit: TimeUnit::Beat, interval: 4.0, offset: 0.0, strength: 1.0 }),
        section_zoom: None,
    }
}
