//! Beginning a mod, and a song in it.

use std::collections::BTreeMap;

use funkin_assets::sound;
use funkin_assets::{Assets, File};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::dialect::Dialect;
use funkin_core::dialect::write::{Item, Output};
use funkin_core::model::Tempo;
use funkin_core::time::Millis;
use funkin_play::Library;
use serde_json::{Value, json};

use crate::audio::{Pulse, Recording, find_pulse, to_ogg};
use crate::convert::paint_title;
use crate::document::{Document, tidy};
use crate::paths::stem;

/// The names of the dialects for which a mod can be begun.
pub const ENGINES: [&str; 2] = ["vslice", "psych"];
/// The tempo of a song in which no beat is found.
const USUAL_BPM: f64 = 120.0;
/// The chart editor adds more sections as they are needed.
const MOST_SECTIONS: f64 = 1000.0;

const VSLICE_METADATA: &str = r#"{
  "version": "2.2.4",
  "songName": "",
  "artist": "Unknown",
  "generatedBy": "funkin",
  "offsets": {"instrumental": 0},
  "timeChanges": [{"t": 0, "bpm": 0, "n": 4, "d": 4}],
  "playData": {
    "difficulties": ["normal"],
    "characters": {"player": "bf", "girlfriend": "gf", "opponent": "dad"},
    "stage": "mainStage",
    "noteStyle": "funkin"
  }
}
"#;
const VSLICE_CHART: &str = r#"{
  "version": "2.0.0",
  "generatedBy": "funkin",
  "scrollSpeed": {"normal": 2},
  "events": [],
  "notes": {
    "normal": []
  }
}
"#;
const VSLICE_LEVEL: &str = r##"{
  "version": "1.0.0",
  "name": "",
  "titleAsset": "",
  "background": "#F9CF51",
  "props": [],
  "songs": []
}
"##;
const PSYCH_CHART: &str = r#"{
	"format": "psych_v1",
	"song": "",
	"bpm": 0,
	"speed": 2,
	"offset": 0,
	"needsVoices": false,
	"player1": "bf",
	"player2": "dad",
	"gfVersion": "gf",
	"stage": "stage",
	"events": [],
	"notes": [
SECTIONS
	]
}
"#;
const PSYCH_SECTION: &str = "\t\t{\"sectionBeats\": 4, \"mustHitSection\": false, \"sectionNotes\": []}";
const PSYCH_WEEK: &str = r#"{
	"weekName": "",
	"storyName": "",
	"songs": [],
	"difficulties": "Normal",
	"weekCharacters": ["dad", "bf", "gf"],
	"weekBackground": "stage",
	"weekBefore": "",
	"startUnlocked": true,
	"hiddenUntilUnlocked": false,
	"hideStoryMode": false,
	"hideFreeplay": false
}
"#;

/// Files by their paths from a mod's root.
pub type Files = BTreeMap<String, File>;

/// A song's sounds.
#[derive(Clone, Debug)]
pub struct Sounds {
    /// The music, in any format that funkin reads. The song is named after it.
    pub instrumental: File,
    /// The singers.
    pub voices: Option<File>,
    /// Beats a minute. If it is absent, the tempo and the first beat are found from the music.
    pub bpm: Option<f64>,
}

/// A song that has been begun.
#[derive(Debug)]
pub struct NewSong {
    /// Its folder's name.
    pub id: String,
    /// What a level calls it.
    pub listed_as: String,
    /// Its tempo.
    pub bpm: f64,
    /// Its chart, with no notes, and its sounds as Ogg Vorbis.
    pub files: Files,
}

/// A name's letters, digits, spaces and dashes, and the id that every engine makes of those.
pub fn name_and_id(name: &str) -> (String, String) {
    let words: Vec<_> = name.split(|letter: char| letter.is_whitespace() || letter == '_').collect();
    let kept =
        words.iter().map(|word| word.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', ""));
    let name = kept.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let name = if name.is_empty() { "Untitled".to_owned() } else { name };
    let id = name.to_lowercase().replace(' ', "-");
    (name, id)
}

fn is_psych(engine: &dyn Dialect) -> bool {
    engine.name() == "psych"
}

fn filled(path: String, template: &str, fields: &[(&str, Value)]) -> (String, File) {
    let mut document = Document::new(template.to_owned());
    for (key, value) in fields {
        document.set(key, value);
    }
    let file = File::in_memory(path.as_str(), document.text().to_owned());
    (path, file)
}

/// The file that makes a folder a mod for one of the [`ENGINES`].
pub fn manifest(engine: &dyn Dialect, title: &str) -> Files {
    let mut output = Output::default();
    if let Some(writer) = engine.writer() {
        writer.manifest(title, "", true, &mut output);
    }
    let file = |(path, item): (String, Item)| match item {
        Item::Text(text) => Some((path.clone(), File::in_memory(path, text))),
        Item::Copy(_) => None,
    };
    output.items.into_iter().filter_map(file).collect()
}

/// A level's file, and a picture of its name. `songs` are what it calls its songs.
pub fn level(engine: &dyn Dialect, id: &str, title: &str, songs: &[&str]) -> Files {
    let (file, picture) = if is_psych(engine) {
        let songs = songs.iter().map(|song| json!([song, "dad", [146, 113, 253]])).collect();
        let fields = [("weekName", title.into()), ("storyName", title.into()), ("songs", songs)];
        (filled(format!("weeks/{id}.json"), PSYCH_WEEK, &fields), format!("storymenu/{id}"))
    } else {
        let picture = format!("storymenu/titles/{id}");
        let fields =
            [("name", title.into()), ("titleAsset", picture.as_str().into()), ("songs", songs.into())];
        (filled(format!("data/levels/{id}.json"), VSLICE_LEVEL, &fields), picture)
    };
    let assets = Assets::new(Library::default().mods().view(), Report::default());
    let picture = paint_title(title, &assets).map(|own| (format!("images/{picture}.png"), own));
    [file].into_iter().chain(picture).collect()
}

/// Begins a song for one of the [`ENGINES`].
///
/// # Errors
/// A sound cannot be read, or the tempo is none that an engine takes.
pub fn song(engine: &dyn Dialect, sounds: &Sounds) -> Result<NewSong, Diagnostic> {
    let (name, id) = name_and_id(stem(&sounds.instrumental.name().replace('\\', "/")));
    let length = sound::length(&sounds.instrumental)?;
    let pulse = match sounds.bpm {
        Some(bpm) if !Tempo::BPM_RANGE.contains(&bpm) => {
            let (least, most) = Tempo::BPM_RANGE.into_inner();
            return Err(
                Location::default().error(Code::BadValue, format!("a tempo lies from {least} to {most} BPM"))
            );
        }
        Some(bpm) => Some(Pulse { bpm, first_beat: Millis::ZERO }),
        None => find_pulse(&Recording::decode(&sounds.instrumental)?),
    };
    let bpm = pulse.map_or(USUAL_BPM, |pulse| pulse.bpm);
    let offset = tidy(pulse.map_or(0.0, |pulse| -pulse.first_beat.0));

    let mut files = Files::from([(format!("songs/{id}/Inst.ogg"), to_ogg(&sounds.instrumental)?)]);
    if let Some(voices) = &sounds.voices {
        files.insert(format!("songs/{id}/Voices.ogg"), to_ogg(voices)?);
    }
    if is_psych(engine) {
        let count = (length / (Tempo::from_bpm(bpm).beat_length() * 4.0)).ceil().clamp(1.0, MOST_SECTIONS);
        let template = PSYCH_CHART.replace("SECTIONS", &vec![PSYCH_SECTION; count as usize].join(",\n"));
        let fields = [
            ("song", name.as_str().into()),
            ("bpm", tidy(bpm)),
            ("offset", offset),
            ("needsVoices", sounds.voices.is_some().into()),
        ];
        files.extend([filled(format!("data/{id}/{id}.json"), &template, &fields)]);
    } else {
        let fields = [
            ("songName", name.as_str().into()),
            ("timeChanges/0/bpm", tidy(bpm)),
            ("offsets/instrumental", offset),
        ];
        files.extend([
            filled(format!("data/songs/{id}/{id}-metadata.json"), VSLICE_METADATA, &fields),
            filled(format!("data/songs/{id}/{id}-chart.json"), VSLICE_CHART, &[]),
        ]);
    }
    Ok(NewSong { listed_as: if is_psych(engine) { name } else { id.clone() }, id, bpm, files })
}
