//! Where a song's dialogue lies, and the scripts that start it in story mode in the engines that need one.

use funkin_assets::ListedSong;
use funkin_core::dialogue::Format;
use serde_json::Value;

const PSYCH_SCRIPT: &str = "local isShown = false

function onStartCountdown()
    if isStoryMode and not seenCutscene and not isShown then
        isShown = true
        startDialogue('dialogue'MUSIC)
        return Function_Stop
    end
    return Function_Continue
end
";

const VSLICE_SCRIPT: &str = "import funkin.play.PlayState;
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

/// Its path and its text, for the `dialogue.json` in a song's folder.
pub(crate) fn for_psych(folder: &str, music: Option<&str>) -> (String, String) {
    let music = music.map_or(String::new(), |key| format!(", {}", Value::from(key)));
    (format!("{folder}/dialogue.lua"), PSYCH_SCRIPT.replace("MUSIC", &music))
}

/// Its path and its text, for the conversation with a song's id.
pub(crate) fn for_vslice(song: &str) -> (String, String) {
    let class: String = song.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
    let id = format!("'{}'", song.replace(['\\', '\'', '$'], "_"));
    let script =
        VSLICE_SCRIPT.replace("(ID)", &format!("({id})")).replacen("CLASS", &format!("Dialogue_{class}"), 1);
    (format!("scripts/songs/{song}.hxc"), script)
}

/// Where a song's opening dialogue may lie.
pub(crate) fn places(song: &ListedSong) -> [(Format, String); 4] {
    let (id, folder) = (&song.entry.id, &song.entry.folder);
    [
        (Format::Xml, format!("songs/{id}/dialogue.xml")),
        (Format::Conversation, format!("data/dialogue/conversations/{id}.json")),
        (Format::Bubble, format!("{folder}/dialogue.json")),
        (Format::Week6, format!("{folder}/{id}Dialogue.txt")),
    ]
}
