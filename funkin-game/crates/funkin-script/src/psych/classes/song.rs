//! The classes that say what is played.

use funkin_core::diagnostic::Report;
use funkin_core::model::{AssetRef, Named, Role, Side};
use funkin_core::time::Millis;

use super::strum::{self, Skin};
use crate::flixel::node;
pub(super) use crate::flixel::sound::skip_to;
use crate::psych::state::{psych, song_path};
use crate::runtime::prelude::*;

/// The version of Psych whose scripts these are nearest to.
pub(crate) const VERSION: &str = "1.0.4";

/// A number as it was written, before it became a length of time or a shorter float.
pub(crate) fn as_written(number: f64) -> f64 {
    (number * 1e5).round() / 1e5
}

/// `PlayState.SONG`.
pub(crate) static SONG: Class = Class {
    members: &[
        getter!("song", "Its name.", |cx| cx.scene.song.name),
        getter!("bpm", "Its first tempo.", |cx| first_bpm(cx)),
        getter!("speed", "Its scroll speed.", |cx| cx.scene.song.chart.speed),
        getter!("stage", "Its stage.", |cx| cx.scene.stage.id()),
        getter!("needsVoices", "Whether it has voices.", |cx| has_voices(cx)),
        getter!("offset", "How late its instrumental starts.", |cx| cx.scene.song.instrumental.offset),
        getter!("player1", "Its player.", |cx| first_cast(cx, Role::Player)),
        getter!("player2", "Its opponent.", |cx| first_cast(cx, Role::Opponent)),
        getter!("gfVersion", "Its girlfriend.", |cx| first_cast(cx, Role::Girlfriend)),
        getter!("notes", "Its sections.", |_| SECTIONS.handle(0)),
        property!(
            "arrowSkin",
            "The skin of its notes and receptors.",
            |cx| skin_id(&cx.scene.song.style.skin),
            set_arrow_skin
        ),
        property!(
            "splashSkin",
            "Its splashes.",
            |cx| skin_id(&cx.scene.song.style.splashes),
            set_splash_skin
        ),
        property!(
            "disableNoteRGB",
            "Its notes are drawn as their art is.",
            |cx| (cx.scene.song.style.recolor == Some(false)),
            set_plain_notes
        ),
    ],
    lacks: "events format gameOverChar gameOverSound gameOverLoop gameOverEnd",
    ..Class::new("backend.SwagSong", "The chart.")
};

/// The song's first tempo.
pub(crate) fn first_bpm(cx: &Context) -> Option<f64> {
    cx.scene.song.chart.tempo.tempos().first().map(|tempo| as_written(tempo.bpm()))
}

/// Whether the song has voices.
pub(crate) fn has_voices(cx: &Context) -> bool {
    Side::ALL.iter().any(|&side| !cx.scene.song.voices[side].is_empty())
}

/// The id of whom the chart gives a role.
pub(crate) fn first_cast<'a>(cx: &'a Context, role: Role) -> Option<&'a str> {
    cx.scene.song.cast[role].as_ref().map(|named| named.id.as_str())
}

fn skin_id(skin: &Option<Named>) -> Option<&str> {
    skin.as_ref().map(|named| named.id.as_str())
}

/// Replaces one of the song's skins, also for each kind of note that has none of its own.
fn replace_skin<'a>(
    of_song: &mut Option<Named>,
    of_kinds: impl Iterator<Item = &'a mut Option<String>>,
    skin: &Option<String>,
) {
    let before = std::mem::replace(of_song, skin.as_deref().map(Named::from)).map(|named| named.id);
    for own in of_kinds.filter(|own| own.is_none() || **own == before) {
        own.clone_from(skin);
    }
}

fn set_arrow_skin(cx: &mut Context, Skin(skin): Skin) -> Result<()> {
    let of_kinds = cx.scene.notes.kinds.iter_mut().map(|kind| &mut kind.tuning.skin);
    replace_skin(&mut cx.scene.song.style.skin, of_kinds, &skin);
    let lanes = strum::lanes(cx.scene, None).into_iter();
    cx.scene.hud.receptor_skins = lanes.filter_map(|lane| Some((lane, skin.clone()?))).collect();
    cx.spend(cx.scene.notes.kinds.len())
}

fn set_splash_skin(cx: &mut Context, Skin(skin): Skin) -> Result<()> {
    let of_kinds = cx.scene.notes.kinds.iter_mut().map(|kind| &mut kind.tuning.splashes);
    replace_skin(&mut cx.scene.song.style.splashes, of_kinds, &skin);
    cx.spend(cx.scene.notes.kinds.len())
}

fn set_plain_notes(cx: &mut Context, are_plain: bool) -> Result<()> {
    cx.scene.song.style.recolor = Some(!are_plain);
    for kind in &mut cx.scene.notes.kinds {
        kind.tuning.recolor = Some(!are_plain);
    }
    let lanes = strum::lanes(cx.scene, None).into_iter().filter(|_| are_plain);
    cx.scene.hud.lane_palettes = lanes.map(|lane| (lane, strum::PLAIN)).collect();
    cx.spend(cx.scene.notes.kinds.len())
}

static SECTIONS: Class = Class {
    members: &[getter!("length", "How many there are.", |cx| cx.scene.song.chart.sections.len())],
    get_item: Some(|cx, _, index| {
        Ok((index < cx.scene.song.chart.sections.len()).then(|| SECTION.handle(index as u64)).into())
    }),
    items: Some(|cx, _| {
        Ok((0..cx.scene.song.chart.sections.len()).map(|index| SECTION.handle(index as u64)).collect())
    }),
    ..Class::new("Sections", "The chart's sections.")
};

static SECTION: Class = Class {
    members: &[
        getter!("mustHitSection", "The player sings it.", |cx, this| (section(cx, this)?.singer
            == Role::Player)),
        getter!("gfSection", "The camera turns to the girlfriend.", |cx, this| (section(cx, this)?.focus
            == Role::Girlfriend)),
        getter!("altAnim", "The opponent takes other poses.", |cx, this| section(cx, this)?.alt),
        getter!("bpm", "Its tempo.", |cx, this| as_written(
            cx.scene.song.chart.tempo.at(section(cx, this)?.time).bpm()
        )),
        getter!("sectionBeats", "Its length.", |cx, this| section_beats(cx, this)?),
        getter!("changeBPM", "Whether the tempo changes with it.", |cx, this| changes_tempo(cx, this)?),
        getter!("sectionNotes", "A copy of its notes: time, lane, length and type.", |cx, this| {
            section_notes(cx, this)?
        }),
    ],

    ..Class::new("backend.SwagSection", "A section of the chart.")
};

fn section(cx: &Context, this: Handle) -> Result<funkin_core::model::Section> {
    cx.scene
        .song
        .chart
        .sections
        .get(this.id() as usize)
        .copied()
        .ok_or_else(|| Error::runtime("there is no such section"))
}

fn section_beats(cx: &Context, this: Handle) -> Result<f64> {
    let (chart, start) = (&cx.scene.song.chart, section(cx, this)?.time);
    let next = chart.sections.get(this.id() as usize + 1);
    Ok(next.map_or(4.0, |next| as_written(chart.tempo.beats_at(next.time).0 - chart.tempo.beats_at(start).0)))
}

/// `Conductor`.
pub(crate) static CONDUCTOR: Class = Class {
    statics: &[
        property!(
            "songPosition",
            "The song's time. Setting it skips ahead.",
            |cx| song_position(cx),
            skip_to
        ),
        getter!("bpm", "The tempo.", |cx| as_written(cx.scene.conductor.tempo().bpm())),
        getter!("crochet", "The length of a beat.", |cx| cx.scene.conductor.tempo().beat_length()),
        getter!("stepCrochet", "The length of a step.", |cx| cx.scene.conductor.tempo().step_length),
        getter!("safeZoneOffset", "The widest window of a hit.", |cx| cx.scene.notes.rules.hit_window()),
        constant("offset = 0", "The engine allows for latency by itself."),
        function!("getStep(time)", "The step at a time.", step_at),
        function!("getBeat(time)", "The beat at a time.", beat_at),
        function!("beatToSeconds(beat)", "The time of a beat, in milliseconds.", time_of_beat),
        function!("getCrotchetAtTime(time)", "The length of a beat at a time.", beat_length_at),
        function!(
            "judgeNote(grades, lateness)",
            "The grade of a hit that is so many milliseconds off.",
            judge
        ),
    ],
    lacks: "bpmChangeMap changeBPM mapBPMChanges getBPMFromSeconds",
    ..Class::new("backend.Conductor", "The song's time and tempo.")
};

/// The song's time.
pub(crate) fn song_position(cx: &Context) -> Millis {
    cx.scene.conductor.time()
}

fn step_at(cx: &mut Context, time: Millis) -> Result<f64> {
    Ok(cx.scene.song.chart.tempo.steps_at(time).0)
}

fn beat_at(cx: &mut Context, time: Millis) -> Result<f64> {
    Ok(cx.scene.song.chart.tempo.beats_at(time).0)
}

fn time_of_beat(cx: &mut Context, beat: f32) -> Result<Millis> {
    Ok(cx.scene.song.chart.tempo.time_at_beat(funkin_core::time::Beats(beat.into())))
}

fn beat_length_at(cx: &mut Context, time: Millis) -> Result<Millis> {
    Ok(cx.scene.song.chart.tempo.at(time).beat_length())
}

/// `GameOverSubstate`.
pub(crate) static GAME_OVER: Class = Class {
    statics: &[
        getter!("instance", "The state, once the player has died.", |cx| psych(cx)
            .is_dead
            .then(|| cx.class("PlayState").map(|own| own.handle(0)))),
        property!(
            "characterName",
            "Who dies.",
            |cx| skin_id(&cx.scene.game_over.character).unwrap_or("bf-dead"),
            set_dying
        ),
        property!(
            "deathSoundName",
            "Heard at the death.",
            |cx| key_of(&cx.scene.game_over.sound),
            set_death_sound
        ),
        property!(
            "loopSoundName",
            "Loops afterwards.",
            |cx| key_of(&cx.scene.game_over.music),
            set_death_music
        ),
        property!(
            "endSoundName",
            "Heard at a retry.",
            |cx| key_of(&cx.scene.game_over.confirm),
            set_retry_music
        ),
        constant("deathDelay = 0", "The game over begins at once."),
    ],
    ..Class::new("substates.GameOverSubstate", "What a death looks and sounds like.")
};

fn key_of(sound: &AssetRef) -> Option<&str> {
    sound.path().split_once('/').map(|(_, key)| key)
}

fn set_dying(cx: &mut Context, Skin(id): Skin) -> Result<()> {
    cx.scene.game_over.character = id.as_deref().map(Named::from);
    Ok(())
}

fn set_death_sound(cx: &mut Context, key: Str) -> Result<()> {
    cx.scene.game_over.sound = AssetRef::new("sounds", &key, cx.location());
    Ok(())
}

fn set_death_music(cx: &mut Context, key: Str) -> Result<()> {
    cx.scene.game_over.music = AssetRef::new("music", &key, cx.location());
    Ok(())
}

fn set_retry_music(cx: &mut Context, key: Str) -> Result<()> {
    cx.scene.game_over.confirm = AssetRef::new("music", &key, cx.location());
    Ok(())
}

/// `Difficulty`.
pub(crate) static DIFFICULTY: Class = Class {
    statics: &[
        getter!("list|difficulties", "The song's difficulties.", |cx| difficulty_names(cx)),
        function!("getString(index)", "A difficulty's name, by default this one's.", difficulty_name),
        function!("getFilePath(index)", "What its chart's name ends with, such as `-hard`.", difficulty_path),
    ],
    ..Class::new("backend.Difficulty", "The difficulties.")
};

/// `Difficulty.list`.
pub(crate) fn difficulty_names(cx: &Context) -> Vec<String> {
    cx.scene.difficulties.iter().map(|name| capitalised(name)).collect()
}

pub(super) fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// `Difficulty.getString`.
pub(crate) fn difficulty_name(cx: &mut Context, index: Option<usize>) -> Result<String> {
    Ok(difficulty_names(cx)
        .into_iter()
        .nth(index.unwrap_or(cx.scene.difficulty))
        .unwrap_or_else(|| "Normal".to_owned()))
}

/// `Difficulty.getFilePath`.
pub(crate) fn difficulty_path(cx: &mut Context, index: Option<usize>) -> Result<String> {
    let path = song_path(&difficulty_name(cx, index)?);
    Ok(if path == "normal" { String::new() } else { format!("-{path}") })
}

/// `WeekData`.
pub(crate) static WEEK_DATA: Class = Class {
    statics: &[function!("getWeekFileName()", "The name of the song's week's file.", week_name)],
    lacks: "weeksList weeksLoaded getCurrentWeek",
    ..Class::new("backend.WeekData", "The weeks.")
};

#[derive(Default)]
struct Week(Option<Option<(usize, Str)>>);

/// The number and the file's name of the first week that lists the song.
pub(crate) fn week(cx: &mut Context) -> Option<(usize, Str)> {
    if cx.state::<Week>().0.is_none() {
        let names = [song_path(&cx.scene.song.name), song_path(&cx.scene.song_id)];
        let mut levels =
            cx.scene.dialect.levels(cx.scene.assets.view(), &Report::default()).into_iter().enumerate();
        let found = levels.find(|(_, level)| level.songs.iter().any(|song| names.contains(&song_path(song))));
        cx.state::<Week>().0 = Some(found.map(|(number, level)| (number, level.id.into())));
    }
    cx.state::<Week>().0.clone().flatten()
}

/// `WeekData.getWeekFileName`. A song that no week lists has its own id.
pub(crate) fn week_name(cx: &mut Context) -> Result<Str> {
    Ok(week(cx).map_or_else(|| cx.scene.song_id.as_str().into(), |(_, name)| name))
}

/// `Mods`.
pub(crate) static MODS: Class = Class {
    statics: &[getter!("currentModDirectory", "The folder of the script's mod.", |cx| mod_folder(cx))],
    lacks: "getGlobalMods getModDirectories parseList getPack directoriesWithFile loadTopMod",
    ..Class::new("backend.Mods", "The mods.")
};

/// The name of the folder of the running script's mod.
pub(crate) fn mod_folder(cx: &Context) -> Option<String> {
    Some(cx.source()?.package.folder_name().to_owned())
}

/// `MainMenuState`.
pub(crate) static MAIN_MENU: Class = Class {
    statics: &[getter!("psychEngineVersion", "The version that scripts are told.", |_| VERSION)],
    ..Class::new("states.MainMenuState", "Only its version.")
};

/// `CustomSubstate`.
pub(crate) static CUSTOM_SUBSTATE: Class = Class {
    statics: &[
        getter!("name", "The open one's name.", |cx| psych(cx)
            .substate
            .as_ref()
            .map_or("unnamed", |(name, _)| name)),
        getter!("instance", "The group of its members.", |cx| psych(cx)
            .substate
            .clone()
            .map(|(_, group)| node::value(cx, group))),
        function!("openCustomSubstate(name, pauseGame)", "Opens one.", crate::psych::flow::open_substate),
        function!("closeCustomSubstate()", "Closes it.", crate::psych::flow::close_substate),
    ],
    ..Class::new("psychlua.CustomSubstate", "A layer of a script's own, over the song.")
};

fn judge(cx: &mut Context, _grades: Value, lateness: Millis) -> Result<Option<Value>> {
    let all = &cx.scene.notes.rules.judgements;
    Ok(all
        .iter()
        .find(|own| lateness <= own.window)
        .or(all.last())
        .map(|own| super::lists::RATING.handle(own.grade as u64)))
}

fn changes_tempo(cx: &Context, this: Handle) -> Result<bool> {
    let (tempo, start) = (&cx.scene.song.chart.tempo, section(cx, this)?.time);
    Ok(tempo.at(start + Millis(1.0)).bpm() != tempo.at(start - Millis(1.0)).bpm())
}

fn section_notes(cx: &Context, this: Handle) -> Result<Vec<[Value; 4]>> {
    let (chart, start) = (&cx.scene.song.chart, section(cx, this)?.time);
    let before = |time| chart.notes.partition_point(|note| note.time < time);
    let end = chart.sections.get(this.id() as usize + 1).map_or(chart.notes.len(), |next| before(next.time));
    let notes = chart.notes.get(before(start)..end).unwrap_or_default();
    cx.spend(10 * notes.len())?;
    let describe = |note: &funkin_core::model::Note| {
        let lane = note.lane.key.index() + 4 * usize::from(note.lane.side == Side::Opponent);
        [
            note.time.to_value(),
            lane.into(),
            note.length().to_value(),
            cx.scene.notes.kind(note).name.to_value(),
        ]
    };
    Ok(notes.iter().map(describe).collect())
}

/// `StageData`.
pub(crate) static STAGE_DATA: Class = Class {
    statics: &[function!("getStageFile(id)", "A stage's file, or null.", stage_file)],
    lacks: "dummy vanillaSongStage addObjectsToState",
    ..Class::new("backend.StageData", "The stages' files.")
};

fn stage_file(cx: &mut Context, id: Str) -> Result<Option<Value>> {
    let text = crate::flixel::files::text(cx, format!("stages/{id}.json").into())?;
    text.map(|text| crate::flixel::files::parse_json(cx, text.into())).transpose()
}

/// `Song`.
pub(crate) static SONG_FILES: Class = Class {
    statics: &[function!("getChart(name, folder)", "A chart's file as it is written, or null.", chart_file)],
    lacks: "loadFromJson parseJSON loadedSongName chartPath",
    ..Class::new("backend.Song", "The charts' files.")
};

fn chart_file(cx: &mut Context, name: Str, folder: Option<Str>) -> Result<Option<Value>> {
    let path = format!("data/{}/{}.json", song_path(folder.as_ref().unwrap_or(&name)), song_path(&name));
    let Some(text) = crate::flixel::files::text(cx, path.into())? else { return Ok(None) };
    let file = crate::flixel::files::parse_json(cx, text.into())?;
    Ok(Some(match cx.get(&file, "song")? {
        inner @ Value::Object(_) => inner,
        _ => file,
    }))
}

/// `Highscore`.
pub(crate) static HIGHSCORE: Class = Class {
    statics: &[
        function!(
            "saveScore|saveWeekScore|resetSong|resetWeek(...)",
            "Does nothing: funkin keeps the scores itself.",
            ignore
        ),
        function!(
            "getScore|getRating|getWeekScore(...)",
            "0: scripts do not see the player's scores.",
            |_: &mut Context| Ok(0)
        ),
        function!("floorDecimal(value, decimals)", "Rounds down to some decimals.", floor_decimal),
    ],
    lacks: "formatSong songScores",
    ..Class::new("backend.Highscore", "The player's scores.")
};

pub(super) fn floor_decimal(_: &mut Context, value: f64, decimals: i32) -> Result<f64> {
    let unit = 10_f64.powi(decimals.max(0));
    Ok((value * unit).floor() / unit)
}
