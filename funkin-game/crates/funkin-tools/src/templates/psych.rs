//! Psych's new files.

use funkin_assets::ListedSong;
use funkin_core::dialect::form::Input::{Channels, Text};
use funkin_core::dialect::form::{OFF, Purpose, field, tool};
use funkin_core::dialogue::Format;
use funkin_core::model::Tempo;
use serde_json::{Value, json};

use super::{BlankSong, LevelForm, NewFile, NewText, Templates, filled};
use crate::document::tidy;

pub(crate) static TEMPLATES: Templates = Templates { level, level_form: LEVEL_FORM, song, dialogue };

/// The chart editor adds more sections as they are needed.
const MOST_SECTIONS: f64 = 1000.0;

const CHART: &str = r#"{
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
const SECTION: &str = "\t\t{\"sectionBeats\": 4, \"mustHitSection\": false, \"sectionNotes\": []}";
const WEEK: &str = r#"{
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

const LEVEL_FORM: LevelForm = LevelForm {
    fields: &[
        field("Name", "weekName", Text),
        field("Caption", "storyName", Text),
        field("Difficulties", "difficulties", Text),
        field("Background", "weekBackground", Text),
        field("On the left", "weekCharacters/0", Text),
        field("In the middle", "weekCharacters/1", Text),
        field("On the right", "weekCharacters/2", Text),
        field("Open from the start", "startUnlocked", OFF),
        field("Else opened by the week", "weekBefore", Text),
        field("Hidden until then", "hiddenUntilUnlocked", OFF),
        field("Not in story mode", "hideStoryMode", OFF),
        field("Not in freeplay", "hideFreeplay", OFF),
    ],
    song: &[tool("Song", "0", Text, Purpose::Name), field("Icon", "1", Text), field("Colour", "2", Channels)],
    figures: None,
};

const DIALOGUE_SCRIPT: &str = "local isShown = false

function onStartCountdown()
    if isStoryMode and not seenCutscene and not isShown then
        isShown = true
        startDialogue('dialogue'MUSIC)
        return Function_Stop
    end
    return Function_Continue
end
";

fn level(id: &str, title: &str, songs: &[&str]) -> (NewFile, String) {
    let songs = songs.iter().map(|song| json!([song, "dad", [146, 113, 253]])).collect();
    let fields = [("weekName", title.into()), ("storyName", title.into()), ("songs", songs)];
    (filled(format!("weeks/{id}.json"), WEEK, &fields), format!("storymenu/{id}"))
}

fn song(&BlankSong { id, name, bpm, ref offset, length, has_voices }: &BlankSong) -> (String, Vec<NewFile>) {
    let count = (length / (Tempo::from_bpm(bpm).beat_length() * 4.0)).ceil().clamp(1.0, MOST_SECTIONS);
    let template = CHART.replace("SECTIONS", &vec![SECTION; count as usize].join(",\n"));
    let fields = [
        ("song", name.into()),
        ("bpm", tidy(bpm)),
        ("offset", offset.clone()),
        ("needsVoices", has_voices.into()),
    ];
    (name.to_owned(), vec![filled(format!("data/{id}/{id}.json"), &template, &fields)])
}

fn dialogue(song: &ListedSong) -> (Format, String, NewText) {
    let line = json!({"portrait": "bf", "expression": "talk", "text": "Hello!", "boxState": "normal", "speed": 0.05});
    (
        Format::Bubble,
        format!("{:#}\n", json!({"dialogue": [line]})),
        dialogue_script(&song.entry.folder, None),
    )
}

/// The path and the text of the script that starts the `dialogue.json` in a song's folder.
pub(crate) fn dialogue_script(folder: &str, music: Option<&str>) -> NewText {
    let music = music.map_or(String::new(), |key| format!(", {}", Value::from(key)));
    (format!("{folder}/dialogue.lua"), DIALOGUE_SCRIPT.replace("MUSIC", &music))
}
