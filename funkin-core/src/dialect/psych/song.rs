//! A chart's header, and the files that it leads to.

use std::sync::Arc;

use super::chart::{self, Habits};
use super::names::song_object;
use super::version::{PHOENIX_FIELDS, Version};
use super::{event, keys, names, note_type, rules};
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::chart_builder::offset;
use crate::dialect::{Files, SongChoice, absent, named, read_json};
use crate::json::Object;
use crate::model::{AssetRef, Event, GameOver, PerRole, PerSide, Side, Song, Stem, StyleRequest};

/// What editors write, and no engine reads.
#[rustfmt::skip]
const HINTS: [&str; 10] = [
    "validScore", "sections", "sectionLengths", "generatedBy", "charter", "chartType", "noteMetadata",
    "__original_path", "event7", "event7Value",
];

/// A chart file, before its sounds have been looked for.
pub(in crate::dialect) struct Header {
    /// Its instrumental has an offset and a location, but no path.
    pub(in crate::dialect) song: Song,
    pub(in crate::dialect) needs_voices: bool,
    /// It was made in an engine whose events can change the number of keys.
    declares_keys: bool,
    /// Phoenix: what follows `Inst-` and `Voices-`.
    audio_suffix: Option<String>,
    /// Phoenix: what follows `events-`.
    events_suffix: Option<String>,
}

fn habits(root: &Object<'_>, object: &Object<'_>) -> Habits {
    let format = object.text("format").or_else(|| root.text("format"));
    let fixed_lanes = format.as_ref().is_some_and(|format| format.starts_with("psych_v1"));
    let version = Version::of(object, format.as_deref());
    let alt_for_both = version == Version::Phoenix;
    Habits {
        version,
        fixed_lanes,
        alt_for_both,
        keys: None,
        lanes: None,
        type_is_fifth: false,
        type_name: chart::type_name,
    }
}

pub(in crate::dialect) fn read_alone(root: &Object<'_>) -> Header {
    read_header(root, |habits, _| habits)
}

/// Reads a chart file with the habits that `adjust` makes of those that its fields show.
pub(in crate::dialect) fn read_header(
    root: &Object<'_>,
    adjust: impl FnOnce(Habits, &Object<'_>) -> Habits,
) -> Header {
    let object = song_object(root);
    let habits = adjust(habits(root, &object), &object);

    let name = object.text("song").unwrap_or_default();
    let path = names::as_path(&name);
    let stage = named(&object, "stage").unwrap_or_else(|| usual_stage(&path).into());
    let girlfriend = named(&object, "gfVersion")
        .or(named(&object, "player3"))
        .unwrap_or_else(|| usual_girlfriend(&stage.id, &path).into());
    let recolor = match object.get("disableNoteRGB") {
        Some(true) => Some(false),
        Some(false) => Some(true),
        None => (habits.version == Version::V10).then_some(true),
    };
    let song = Song {
        artist: object.text("artist").or_else(|| object.text("songCredit")),
        cast: PerRole {
            player: named(&object, "player1").or_else(|| Some("bf".into())),
            opponent: named(&object, "player2").or_else(|| Some("dad".into())),
            girlfriend: Some(girlfriend),
        },
        stage,
        library: None,
        style: StyleRequest {
            skin: named(&object, "arrowSkin"),
            splashes: named(&object, "splashSkin"),
            recolor,
            ..Default::default()
        },
        instrumental: Stem {
            sound: AssetRef { location: object.location("song"), ..AssetRef::default() },
            offset: object.field("offset").and_then(offset).unwrap_or_default(),
        },
        voices: PerSide::default(),
        chart: chart::read(&object, habits).into(),
        rules: rules::rules(habits.version),
        camera: rules::camera(&path),
        hud: rules::HUD,
        game_over: game_over(&object),
        script_folder: None,
        classes: Vec::new(),
        subtitles: None,
        meta: (habits.version == Version::V10)
            .then(|| ("format".to_owned(), "psych_v1".into()))
            .into_iter()
            .collect(),
        name,
    };
    let header = Header {
        song,
        needs_voices: object.or("needsVoices", true),
        declares_keys: object.has_any(&["mania", "keyCount", "playerKeyCount"]),
        audio_suffix: object.text("specialAudioName"),
        events_suffix: object.text("specialEventsName"),
    };
    let blank =
        PHOENIX_FIELDS.into_iter().filter(|key| object.entry(key).is_some_and(|node| node.raw() == "\"\""));
    object.finish(&HINTS.into_iter().chain(blank).collect::<Vec<_>>());
    header
}

/// The stages of the first seven weeks' songs, whose charts name none.
fn usual_stage(song: &str) -> &'static str {
    match song {
        "spookeez" | "south" | "monster" => "spooky",
        "pico" | "blammed" | "philly" | "philly-nice" => "philly",
        "milf" | "satin-panties" | "high" => "limo",
        "cocoa" | "eggnog" => "mall",
        "winter-horrorland" => "mallEvil",
        "senpai" | "roses" => "school",
        "thorns" => "schoolEvil",
        "ugh" | "guns" | "stress" => "tank",
        _ => "stage",
    }
}

fn usual_girlfriend(stage: &str, song: &str) -> &'static str {
    match stage {
        "limo" => "gf-car",
        "mall" | "mallEvil" => "gf-christmas",
        "school" | "schoolEvil" => "gf-pixel",
        "tank" if song == "stress" => "pico-speaker",
        "tank" => "gf-tankmen",
        "phillyStreets" | "phillyBlazin" => "nene",
        _ => "gf",
    }
}

fn game_over(object: &Object<'_>) -> Option<GameOver> {
    let usual = GameOver::with_suffix("");
    let sound = |folder, key, usual: &AssetRef| match object.text(key) {
        Some(name) if usual.path() != format!("{folder}/{name}") => {
            AssetRef::new(folder, &name, object.location(key))
        }
        _ => usual.clone(),
    };
    let game_over = GameOver {
        character: named(object, "gameOverChar"),
        sound: sound("sounds", "gameOverSound", &usual.sound),
        music: sound("music", "gameOverLoop", &usual.music),
        confirm: sound("music", "gameOverEnd", &usual.confirm),
    };
    (game_over != usual).then_some(game_over)
}

pub(super) fn read(choice: SongChoice<'_>, files: &dyn Files, report: &Report) -> Result<Song, Diagnostic> {
    let path = names::chart_path(files, choice.entry, choice.difficulty);
    let header =
        read_json(files, &path, report, |root| Ok(read_alone(root))).ok_or_else(|| absent(&path))??;
    let Header { mut song, needs_voices, declares_keys, audio_suffix, events_suffix } = header;
    if song.name.is_empty() {
        song.name.clone_from(&choice.entry.name);
    }

    // Everything but the chart goes by the name inside the chart, which need not be the folder's.
    let folders = [names::as_path(&song.name), names::as_old_path(&song.name), choice.entry.id.clone()];
    let suffix = |special: Option<String>| format!("-{}", special.as_deref().unwrap_or(choice.difficulty));
    let (audio_suffix, events_suffix) = (suffix(audio_suffix), suffix(events_suffix));
    let find_sound = |name: &str| {
        let paths = folders
            .iter()
            .flat_map(|folder| [&audio_suffix, ""].map(|end| format!("songs/{folder}/{name}{end}")));
        paths.into_iter().find(|path| files.has_sound(path))
    };
    let Stem { sound: AssetRef { location, .. }, offset } = song.instrumental;
    let stem = |path: String| Stem {
        sound: AssetRef { paths: vec![path], location: location.clone(), ..Default::default() },
        offset,
    };
    let instrumental = find_sound("Inst").unwrap_or_else(|| format!("songs/{}/Inst", folders[0]));
    song.instrumental = stem(instrumental);
    if needs_voices {
        let own = |side, usual: &str| {
            let singer = vocals_file(&song, side, files);
            find_sound(&format!("Voices-{}", singer.as_deref().unwrap_or(usual)))
        };
        let player = own(Side::Player, "Player").or_else(|| find_sound("Voices"));
        let opponent = own(Side::Opponent, "Opponent").filter(|path| Some(path) != player.as_ref());
        song.voices = PerSide {
            player: player.map(stem).into_iter().collect(),
            opponent: opponent.map(stem).into_iter().collect(),
        };
    }

    let mut paths = folders
        .iter()
        .flat_map(|folder| [&events_suffix, ""].map(|end| format!("data/{folder}/events{end}.json")));
    if let Some(path) = paths.find(|path| files.exists(path)) {
        add_events(&mut song, &path, files, report);
    }
    for event in &mut Arc::make_mut(&mut song.chart).events {
        event::give_way_to_script(event, files);
    }
    let chart = Arc::make_mut(&mut song.chart);
    if declares_keys {
        keys::apply_changes(chart, false, report);
    }
    for kind in &mut chart.kinds {
        note_type::apply_file(kind, files, report);
    }
    song.script_folder = Some(format!("data/{}", folders[0]));
    Ok(song)
}

/// Merges in an events file, whose events go before the chart's own of the same time.
pub(in crate::dialect) fn add_events(song: &mut Song, path: &str, files: &dyn Files, report: &Report) {
    let read = read_json(files, path, report, |root| Ok(events_of(root)));
    let events = &mut Arc::make_mut(&mut song.chart).events;
    events.splice(..0, read.and_then(|events| report.ok(events)).unwrap_or_default());
    events.sort_by(|a, b| a.time.0.total_cmp(&b.time.0));
}

fn events_of(root: &Object<'_>) -> Vec<Event> {
    let object = song_object(root);
    chart::read(&object, habits(root, &object)).events
}

/// The `vocals_file` of a side's character. Faults in that file are reported when the character is loaded.
fn vocals_file(song: &Song, side: Side, files: &dyn Files) -> Option<String> {
    let path = format!("characters/{}.json", song.cast[side.role()].as_ref()?.id);
    read_json(files, &path, &Report::default(), |root| Ok(root.text("vocals_file")))?.ok()?
}
