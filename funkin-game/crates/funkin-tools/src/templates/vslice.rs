//! V-Slice's new files.

use funkin_assets::ListedSong;
use funkin_core::dialect::form::Input::{Flag, Indices, Number, Text};
use funkin_core::dialect::form::{List, OFF, ORIGIN, Purpose, field, tool};
use funkin_core::dialogue::Format;
use serde_json::json;

use super::{BlankSong, LevelForm, NewFile, NewText, Templates, filled};
use crate::document::tidy;

pub(crate) static TEMPLATES: Templates = Templates { level, level_form: LEVEL_FORM, song, dialogue };

const METADATA: &str = r#"{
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
const CHART: &str = r#"{
  "version": "2.0.0",
  "generatedBy": "funkin",
  "scrollSpeed": {"normal": 2},
  "events": [],
  "notes": {
    "normal": []
  }
}
"#;
const LEVEL: &str = r##"{
  "version": "1.0.0",
  "name": "",
  "titleAsset": "",
  "background": "#F9CF51",
  "props": [],
  "songs": []
}
"##;

const LEVEL_FORM: LevelForm = LevelForm {
    fields: &[
        field("Name", "name", Text),
        tool("Title's picture", "titleAsset", Text, Purpose::Image),
        tool("Background, or #colour", "background", Text, Purpose::Image),
        field("In story mode", "visible", Flag(true)),
    ],
    song: &[tool("Song", "", Text, Purpose::Name)],
    figures: Some(List {
        path: "props",
        fields: &[
            tool("Sheet", "assetPath", Text, Purpose::Image),
            field("Scale", "scale", Number(1.0)),
            field("Position", "offsets", ORIGIN),
            field("Pixel art", "isPixel", OFF),
        ],
        template: r#"{"assetPath": "", "scale": 1, "offsets": [100, 60], "animations": []}"#,
        inner: Some(&List {
            path: "animations",
            fields: &[
                tool("Name", "name", Text, Purpose::Name),
                tool("Prefix", "prefix", Text, Purpose::Prefix),
                field("Indices", "frameIndices", Indices),
            ],
            template: r#"{"name": "", "prefix": "", "frameRate": 24}"#,
            inner: None,
        }),
    }),
};

const DIALOGUE_SCRIPT: &str = "import funkin.play.PlayState;
import funkin.play.PlayStatePlaylist;
import funkin.play.song.Song;

class CLASS extends Song {
    var isShown:Bool = false;

    public function new() {
        super(ID);
    }

    override function onCreate(event:ScriptEvent):Void {
        super.onCreate(event);
        isShown = false;
    }

    override function onSongRetry(event:ScriptEvent):Void {
        super.onSongRetry(event);
        isShown = true;
    }

    override function onCountdownStart(event:CountdownScriptEvent):Void {
        super.onCountdownStart(event);
        if (PlayStatePlaylist.isStoryMode && !isShown) {
            isShown = true;
            event.cancel();
            PlayState.instance.startConversation(ID);
        }
    }
}
";

fn level(id: &str, title: &str, songs: &[&str]) -> (NewFile, String) {
    let picture = format!("storymenu/titles/{id}");
    let fields = [("name", title.into()), ("titleAsset", picture.as_str().into()), ("songs", songs.into())];
    (filled(format!("data/levels/{id}.json"), LEVEL, &fields), picture)
}

fn song(&BlankSong { id, name, bpm, ref offset, .. }: &BlankSong) -> (String, Vec<NewFile>) {
    let fields = [
        ("songName", name.into()),
        ("timeChanges/0/bpm", tidy(bpm)),
        ("offsets/instrumental", offset.clone()),
    ];
    let files = vec![
        filled(format!("data/songs/{id}/{id}-metadata.json"), METADATA, &fields),
        filled(format!("data/songs/{id}/{id}-chart.json"), CHART, &[]),
    ];
    (id.to_owned(), files)
}

fn dialogue(song: &ListedSong) -> (Format, String, NewText) {
    let line = json!({"speaker": "bf-pixel", "speakerAnimation": "talk", "box": "roses", "boxAnimation": "enter", "text": ["Hello!"]});
    let file = json!({"version": "1.0.0", "backdrop": {"type": "solid", "color": "#80000000", "fadeTime": 1}, "dialogue": [line]});
    (Format::Conversation, format!("{file:#}\n"), dialogue_script(&song.entry.id))
}

/// The path and the text of the script that starts the conversation with a song's id.
pub(crate) fn dialogue_script(song: &str) -> NewText {
    let class: String = song.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
    let id = format!("'{}'", song.replace(['\\', '\'', '$'], "_"));
    let script = DIALOGUE_SCRIPT.replace("(ID)", &format!("({id})")).replacen(
        "CLASS",
        &format!("Dialogue_{class}"),
        1,
    );
    (format!("scripts/songs/{song}.hxc"), script)
}
