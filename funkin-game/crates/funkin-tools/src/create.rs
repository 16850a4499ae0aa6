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

use crate::audio::{Pulse, Recording, find_pulse, to_ogg};
use crate::convert::paint_title;
use crate::document::tidy;
use crate::paths::stem;
use crate::templates::{self, BlankSong, Templates};

/// The names of the dialects for which a mod can be begun.
pub const ENGINES: [&str; 2] = ["vslice", "psych"];
/// The tempo of a song in which no beat is found.
const USUAL_BPM: f64 = 120.0;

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
    let (file, picture) = (templates_for(engine).level)(id, title, songs);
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
    let blank = BlankSong { id: &id, name: &name, bpm, offset, length, has_voices: sounds.voices.is_some() };
    let (listed_as, charts) = (templates_for(engine).song)(&blank);
    files.extend(charts);
    Ok(NewSong { listed_as, id, bpm, files })
}

fn templates_for(engine: &dyn Dialect) -> &'static Templates {
    templates::of(engine).unwrap_or(&templates::vslice::TEMPLATES)
}
