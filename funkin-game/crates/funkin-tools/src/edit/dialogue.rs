//! A song's opening dialogue that is being edited.

use funkin_assets::ListedSong;
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::Files;
use funkin_core::dialect::form::Input::{Choice, Number, Text};
use funkin_core::dialect::form::{Field, field};
use funkin_core::dialogue::Format;
use funkin_core::model::Dialogue;
use funkin_play::{Choices, Library, Playthrough, Plugins, Run, Setup};
use funkin_stage::Cutscene;
use serde_json::Value;

use super::draft::Draft;
use super::drafts::Drafts;
use crate::paths::stem;
use crate::templates;

/// The items of the list `dialogue`, in a format that has one.
#[derive(Debug)]
pub struct LineForm {
    /// The file's own fields.
    pub file: &'static [Field],
    /// The key of an item's speaker, and the folder of the speakers' files.
    pub speaker: (&'static str, &'static str),
    /// The key of the speaker's animation, and that of an animation's name in the speaker's file.
    pub animation: (&'static str, &'static str),
    /// An item's other fields, but for its `text`.
    pub fields: &'static [Field],
}

const BUBBLE: LineForm = LineForm {
    file: &[],
    speaker: ("portrait", "images/dialogue"),
    animation: ("expression", "anim"),
    fields: &[
        field("Box", "boxState", Choice(&["normal", "angry"])),
        field("Seconds a letter", "speed", Number(0.05)),
        field("Sound", "sound", Text),
    ],
};

const CONVERSATION: LineForm = LineForm {
    file: &[field("Music", "music/asset", Text), field("Backdrop", "backdrop/color", Text)],
    speaker: ("speaker", "data/dialogue/speakers"),
    animation: ("speakerAnimation", "name"),
    fields: &[field("Box", "box", Text), field("Box's animation", "boxAnimation", Text)],
};

const NEW_XML: &str = "<dialogue>\n  <char name=\"boyfriend\" position=\"right\"/>\n  <line char=\"boyfriend\">Hello!</line>\n</dialogue>\n";

/// A dialogue in an editor.
#[derive(Debug)]
pub struct DialogueSession {
    /// Its file. Beside a new one is the script that starts it.
    pub drafts: Drafts,
    /// Its fields. Without them it is edited as text.
    pub form: Option<&'static LineForm>,
    /// Its song.
    pub setup: Setup,
    format: Format,
}

/// The text of a new dialogue, and the script that starts it.
fn begin(song: &ListedSong) -> (Format, String, Option<(String, String)>) {
    let Some(templates) = templates::of(song.dialect) else { return (Format::Xml, NEW_XML.to_owned(), None) };
    let (format, text, script) = (templates.dialogue)(song);
    (format, text, Some(script))
}

impl DialogueSession {
    /// Opens a song's dialogue, or begins one in the song's own engine's format.
    ///
    /// # Errors
    /// The song or the dialogue's file cannot be read.
    pub fn open(library: &Library, song: &ListedSong) -> Result<Self, Diagnostic> {
        let (package, places) = (&song.package, templates::dialogue_places(song));
        let (format, drafts) =
            match places.iter().find_map(|(format, path)| Some((*format, package.file(path)?))) {
                Some((format, file)) => (format, Drafts::new(Draft::open(package, file)?)),
                None => {
                    let (format, text, script) = begin(song);
                    let path = places.iter().find(|place| place.0 == format).map_or("", |place| &place.1);
                    let mut drafts = Drafts::new(Draft::new(package, path, text));
                    // A script that is there is the modder's, who then starts the dialogue from it.
                    if let Some((path, text)) = script.filter(|(path, _)| package.file(path).is_none()) {
                        drafts.add(Draft::new(package, &path, text));
                    }
                    (format, drafts)
                }
            };
        let form = match format {
            Format::Bubble => Some(&BUBBLE),
            Format::Conversation => Some(&CONVERSATION),
            Format::Week6 | Format::Xml => None,
        };
        let form = form.filter(|_| drafts[0].document.is_sound());
        Ok(Self { drafts, form, format, setup: Setup::load(library, song, &Choices::default())? })
    }

    /// The dialogue as the game reads it now.
    pub fn read(&self, report: &Report) -> Option<Dialogue> {
        report.ok(self.drafts[0]
            .file()
            .text()
            .and_then(|text| self.format.read(&text, self.setup.assets.view(), report)))
    }

    /// The ids of the speakers that have a file.
    pub fn speakers(&self) -> Vec<String> {
        let names = self.form.map(|form| self.setup.assets.view().list(form.speaker.1)).unwrap_or_default();
        names.iter().filter(|name| name.ends_with(".json")).map(|name| stem(name).to_owned()).collect()
    }

    /// The names of a speaker's animations.
    pub fn animations(&self, speaker: &str) -> Vec<String> {
        let Some(form) = self.form else { return Vec::new() };
        let Some(Ok(text)) = self.setup.assets.view().text(&format!("{}/{speaker}.json", form.speaker.1))
        else {
            return Vec::new();
        };
        let file = crate::document::Document::new(text.as_str().to_owned());
        file.items("animations")
            .iter()
            .filter_map(|own| Some(own[form.animation.1].as_str()?.to_owned()))
            .collect()
    }

    /// The paths of an item's texts. V-Slice's has one for each press of the key.
    pub fn texts(&self, item: usize) -> Vec<String> {
        let path = format!("dialogue/{item}/text");
        match self.drafts[0].document.get(&path) {
            Value::Array(all) => (0..all.len()).map(|place| format!("{path}/{place}")).collect(),
            _ => vec![path],
        }
    }

    /// The song, waiting before its countdown for one item of `dialogue` to be read out. Without
    /// a form, each line is an item.
    pub fn preview(&self, mut dialogue: Dialogue, item: usize, plugins: &Plugins) -> Playthrough {
        let items = dialogue.lines.chunk_by(|_, next| next.continues);
        if let Some(lines) = items.take(item + 1).last() {
            let text = lines.iter().map(|line| line.text.as_str()).collect();
            dialogue.lines =
                vec![funkin_core::model::Line { text, music: None, callback: None, ..lines[0].clone() }];
        }
        let run = Run { botplay: true, ..Run::default() };
        let mut playthrough = Playthrough::new(&self.setup, &run, plugins);
        playthrough.scene_mut().play_cutscene(Some(Cutscene::Dialogue(dialogue)), None);
        playthrough
    }
}
