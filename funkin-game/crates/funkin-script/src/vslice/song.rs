//! `Song`, its chart, and the chart's events as scripts see them.

use std::sync::Arc;

use funkin_core::model::{Event, Role};
use funkin_core::time::Millis;

use super::event::HANDLERS;
use super::listeners::Listeners;
use super::loader::INIT;
use super::record::at;
use super::{note_style, notes, paths, record};
use crate::runtime::prelude::*;
use crate::runtime::{from_json, to_json};

pub(super) static SONG: Class = Class {
    constructor: Some(function!("new(id)", "The song of an id.", new)),
    statics: &[INIT],
    members: &[
        HANDLERS,
        getter!("songName", "Its name.", |cx| cx.scene.song.name),
        getter!("charter", "Who charted it.", |cx| current_chart(cx)
            .and_then(|chart| cx.get(&chart, "charter"))?),
        getter!("songArtist", "Who made it.", |cx| cx.scene.song.artist),
        function!("getDifficulty(name, variation)", "One of its charts, or null.", difficulty),
        function!(
            "hasDifficulty(name)",
            "Whether the variation that is played has a difficulty.",
            has_difficulty
        ),
        function!(
            "listDifficulties()",
            "That variation's difficulties. Our menus do not ask scripts.",
            difficulties
        ),
        function!(
            "isSongNew|listAltInstrumentalIds|getBaseInstrumentalId()",
            "Are for upstream's menus, and never called.",
            ignore
        ),
    ],
    lacks: "difficulties variations getFirstValidVariation getVariationsByCharacter getRawMetadata",
    ..record::class(
        "funkin.play.song.Song|funkin.play.song.ScriptedSong",
        "A song, with its `id` and `validScore`.",
    )
};

pub(super) static CHART: Class = Class {
    members: &[
        getter!("events", "Its events.", |cx| events(cx)?),
        getter!("notes", "Its notes.", |cx, this| chart_notes(cx, &this)?),
        function!("getEvents()", "Its events.", events),
        function!("getStartingBPM()", "Its first tempo.", starting_bpm),
    ],
    lacks: "cacheInst cacheVocals playInst buildVocals buildVoiceList getInstPath offsets",
    ..record::class(
        "funkin.play.song.SongDifficulty",
        "A chart: `song`, `difficulty`, `variation`, `songName`, `songArtist`, `charter`, `album`, `stickerPack`, `stage`, \
         `noteStyle`, `scrollSpeed`, `timeChanges`, and `characters` with its `player`, `opponent` and `girlfriend`.",
    )
};

pub(super) static EVENT_DATA: Class = Class {
    constructor: Some(function!("new(time, eventKind, value)", "An event that is in no chart.", new_event)),
    members: &[
        method!("getDynamic|getArray|getBoolArray(key)", "A field of its value, or null.", get_as::<Value>),
        method!("getBool(key)", "The same as a boolean.", get_as::<bool>),
        method!("getInt(key)", "The same as a whole number.", get_as::<i64>),
        method!("getFloat(key)", "The same as a number.", get_as::<f64>),
        method!("getString(key)", "The same as text.", get_as::<Str>),
        method!("valueAsStruct(key = 'key')", "Its value, in an object if it is not one.", value_as_struct),
        method!("getStepTime()", "Its time in steps.", step_time),
    ],
    lacks: "getHandler getSchema clone",
    ..record::class(
        "funkin.data.song.SongEventData|funkin.data.song.SongEventDataRaw",
        "An event of a chart: `time`, `eventKind`, `value` and `activated`.",
    )
};

pub(super) static SONG_REGISTRY: Class = Class {
    statics: &[
        getter!("instance", "The registry.", |_| SONG_REGISTRY.value()),
        function!("fetchEntry(id)", "The song that is played, if it has that id.", fetch),
        function!("parseMusicData(id)", "The metadata of a piece of music, or null.", music_data),
    ],
    lacks: "listEntryIds parseEntryMetadata parseEntryChartData",
    ..Class::new("funkin.data.song.SongRegistry", "Finds songs.")
};

#[derive(Default)]
pub(super) struct Charts {
    current: Option<Value>,
    events: Option<Array>,
}

pub(super) fn new(_: &mut Context, id: Str, options: Value) -> Result<Value> {
    let options = Object::from_value(&options).unwrap_or_default();
    let variation = options.field("variation").unwrap_or_default();
    Ok(record::new(&SONG, [("id", id.into()), ("validScore", true.into()), ("variation", variation)]))
}

fn fetch(cx: &mut Context, id: Str) -> Result<Option<Value>> {
    Ok((id == *cx.scene.song_id.as_str()).then(|| cx.state::<Listeners>().song.clone()))
}

fn music_data(cx: &mut Context, id: Str) -> Result<Value> {
    paths::read_json(cx, &format!("music/{id}/{id}-metadata.json"))
}

pub(super) fn difficulty_name(scene: &Scene) -> &str {
    scene.difficulties.get(scene.difficulty).map_or("normal", String::as_str)
}

pub(super) fn variation(scene: &Scene) -> &str {
    scene.variation.as_deref().unwrap_or("default")
}

fn difficulties(cx: &mut Context) -> Result<Vec<String>> {
    Ok(cx.scene.difficulties.clone())
}

fn has_difficulty(cx: &mut Context, name: String) -> Result<bool> {
    Ok(cx.scene.difficulties.contains(&name))
}

fn starting_bpm(cx: &mut Context) -> Result<f64> {
    Ok(cx.scene.song.chart.tempo.at(Millis::ZERO).bpm())
}

fn read_file(cx: &mut Context, part: &str, variation: &str) -> Result<Value> {
    let (id, suffix) =
        (&cx.scene.song_id, if variation == "default" { String::new() } else { format!("-{variation}") });
    paths::read_json(cx, &format!("data/songs/{id}/{id}-{part}{suffix}.json"))
}

fn describe_chart(cx: &mut Context, difficulty: &str, variation: &str, notes: Value) -> Result<Value> {
    let metadata = read_file(cx, "metadata", variation)?;
    let (song, scene) = (cx.state::<Listeners>().song.clone(), &*cx.scene);
    let characters = Object::from_value(&at(&metadata, &["playData", "characters"])).unwrap_or_default();
    for role in Role::ALL {
        let id = scene.song.cast[role].as_ref().map_or("", |named| &named.id);
        characters.set(cx.heap(), &role.name().into(), id.into())?;
    }
    Ok(record::new(
        &CHART,
        [
            ("song", song),
            ("difficulty", difficulty.into()),
            ("variation", variation.into()),
            ("songName", scene.song.name.to_value()),
            ("songArtist", scene.song.artist.to_value()),
            ("charter", at(&metadata, &["charter"])),
            ("album", at(&metadata, &["playData", "album"])),
            ("stickerPack", at(&metadata, &["playData", "stickerPack"])),
            ("timeChanges", at(&metadata, &["timeChanges"])),
            ("stage", scene.stage.id().into()),
            ("noteStyle", note_style::song_style_id(cx).into()),
            ("scrollSpeed", scene.song.chart.speed.to_value()),
            ("characters", characters.into()),
            ("_notes", notes),
        ],
    ))
}

/// `PlayState.currentChart`.
pub(super) fn current_chart(cx: &mut Context) -> Result<Value> {
    if let Some(chart) = cx.state::<Charts>().current.clone() {
        return Ok(chart);
    }
    let (name, variation) = (difficulty_name(cx.scene).to_owned(), variation(cx.scene).to_owned());
    let chart = describe_chart(cx, &name, &variation, Value::Null)?;
    Ok(cx.state::<Charts>().current.insert(chart).clone())
}

/// Charts that nobody plays, such as `picospeaker`, hold a character's cues.
fn difficulty(cx: &mut Context, name: Option<Str>, wanted: Option<Str>) -> Result<Value> {
    let own = variation(cx.scene).to_owned();
    let Some(name) = name.filter(|name| name != difficulty_name(cx.scene)) else { return current_chart(cx) };
    for variation in [wanted.as_deref().unwrap_or("default"), &own] {
        if let Value::Array(written) = at(&read_file(cx, "chart", variation)?, &["notes", &name]) {
            let mut read = Vec::new();
            for note in written.to_vec() {
                let [time, data, length] =
                    ["t", "d", "l"].map(|field| at(&note, &[field]).as_f64().unwrap_or(0.0));
                read.push(notes::new_data(cx, time, data as i64, length, at(&note, &["k"]))?);
            }
            return describe_chart(cx, &name, variation, read.into());
        }
    }
    Ok(Value::Null)
}

fn chart_notes(cx: &mut Context, this: &Value) -> Result<Value> {
    match record::field(this, "_notes") {
        Value::Null => notes::chart_notes(cx).map(Value::from),
        notes => Ok(notes),
    }
}

fn new_event(_: &mut Context, time: f64, kind: Value, value: Value) -> Result<Value> {
    Ok(record::new(
        &EVENT_DATA,
        [("time", time.into()), ("eventKind", kind), ("value", value), ("activated", false.into())],
    ))
}

pub(super) fn event_data(event: &Event) -> Value {
    let fields = [
        ("time", event.time.to_value()),
        ("eventKind", event.name.to_value()),
        ("value", from_json(&event.parameters)),
    ];
    EVENT_DATA.data(fields.into_iter().chain([("activated", false.into())]).collect::<Object>())
}

/// The event that a `SongEventData` now describes.
pub(super) fn read_event(cx: &Context, data: &Value) -> Result<Event> {
    let (time, name) = (record::read(data, "time"), record::read::<Str>(data, "eventKind"));
    let parameters = to_json(cx.heap(), &record::field(data, "value"))?;
    Ok(cx.scene.dialect.event(time, &name, whole_numbers(parameters), cx.scene.assets.view()))
}

/// Scripts cannot tell 1 from 1.0, but an event's reader can.
fn whole_numbers(json: serde_json::Value) -> serde_json::Value {
    match json {
        serde_json::Value::Object(fields) => {
            fields.into_iter().map(|(name, field)| (name, whole_numbers(field))).collect()
        }
        serde_json::Value::Array(items) => items.into_iter().map(whole_numbers).collect(),
        other => other
            .as_f64()
            .filter(|number| number.fract() == 0.0)
            .map_or(other, |number| (number as i64).into()),
    }
}

/// Replaces an event with what a script has made of its data, unless that is the same.
pub(super) fn read_back(cx: &Context, data: &Value, event: &mut Event) -> Result<()> {
    let mut changed = read_event(cx, data)?;
    if (changed.time, &changed.name, &changed.parameters) != (event.time, &event.name, &event.parameters) {
        changed.location = event.location.clone();
        *event = changed;
    }
    Ok(())
}

/// The chart's events. Changes to them count only during `onSongLoaded`.
pub(super) fn events(cx: &mut Context) -> Result<Array> {
    let chart = cx.scene.song.chart.clone();
    Ok(cx
        .state::<Charts>()
        .events
        .get_or_insert_with(|| chart.events.iter().map(event_data).collect())
        .clone())
}

/// Takes the `notes` and `events` that scripts have left in `onSongLoaded`'s event.
pub(super) fn take_loaded(cx: &mut Context, event: &Value) -> Result<()> {
    let kept = Vec::<Value>::from_value(&record::field(event, "notes"))?;
    if !kept.iter().all(|data| notes::CHART_NOTE.has_instance(data)) {
        cx.unsupported("adding notes to a chart");
    }
    let kept: hashbrown::HashSet<_> = kept.iter().filter_map(Value::as_handle).collect();
    for data in notes::chart_notes(cx)?
        .to_vec()
        .iter()
        .filter_map(Value::as_handle)
        .filter(|data| !kept.contains(data))
    {
        notes::remove(cx, data)?;
    }

    let (chart, listed) =
        (cx.scene.song.chart.clone(), Vec::<Value>::from_value(&record::field(event, "events"))?);
    let mut events = Vec::new();
    for (place, data) in listed.iter().enumerate() {
        let mut event = chart
            .events
            .get(place)
            .cloned()
            .unwrap_or_else(|| Event::custom(Millis::ZERO, "", Default::default()));
        read_back(cx, data, &mut event)?;
        events.push(event);
    }
    if events != chart.events {
        events.sort_by(|a, b| a.time.0.total_cmp(&b.time.0));
        Arc::make_mut(&mut cx.scene.song.chart).events = events;
    }
    cx.state::<Charts>().events = Some(Array::new(listed));
    Ok(())
}

fn get_as<T: FromValue + ToValue>(_: &mut Context, this: Value, key: Str) -> Result<Option<T>> {
    Option::from_value(&at(&record::field(&this, "value"), &[&key]))
}

fn value_as_struct(_: &mut Context, this: Value, key: Str) -> Result<Value> {
    Ok(match record::field(&this, "value") {
        Value::Null => Object::new().into(),
        object @ Value::Object(_) => object,
        bare => Object::from_iter([(key, bare)]).into(),
    })
}

fn step_time(cx: &mut Context, this: Value) -> Result<f64> {
    Ok(cx.scene.song.chart.tempo.steps_at(record::read(&this, "time")).0)
}
