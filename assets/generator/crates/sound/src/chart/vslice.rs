//! Songs in V-Slice's format.

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::{Difficulty, arrows, milliseconds};
use crate::pack::Pack;
use crate::score::{Focus, Score};

const AUTHORS: &str = "The funkin contributors";
const GENERATOR: &str = "funkin's base pack generator";

/// Writes the metadata and the chart, and returns the names of the player's and opponent's voices.
pub fn write(pack: &Pack, id: &str, score: &Score) -> Result<[String; 2]> {
    let stem = format!("data/songs/{id}/{id}");
    pack.document(&format!("{stem}-metadata"), &metadata(score)?)?;
    pack.chart(&format!("{stem}-chart"), &chart(score)?)?;
    // The game drops a costume's suffix when it looks for a voice, so `bf` serves `bf-pixel`.
    let singer = |role| -> Result<String> {
        let character: String = score.setting(role)?;
        Ok(character.chars().take_while(|&c| c != '-').collect())
    };
    Ok([singer("player")?, singer("opponent")?])
}

/// Writes the level that lists the given songs.
pub fn write_level(pack: &Pack, songs: &[&str]) -> Result<()> {
    let level = json!({
        "version": "1.0.0",
        "name": "Sunrise",
        "titleAsset": "storymenu/titles/sunrise",
        "background": "#F9A851",
        "props": [],
        "songs": songs,
    });
    pack.document("data/levels/sunrise", &level)
}

fn metadata(score: &Score) -> Result<Value> {
    let setting = |name| score.setting::<Value>(name);
    let tempos = score.changes(|bar| bar.bpm).into_iter();
    let tempos: Vec<Value> = tempos
        .map(|(step, bpm)| json!({"t": milliseconds(score.seconds(step)), "bpm": bpm, "n": 4, "d": 4}))
        .collect();
    Ok(json!({
        "version": "2.2.4",
        "songName": setting("title")?,
        "artist": AUTHORS,
        "charter": AUTHORS,
        "generatedBy": GENERATOR,
        "timeFormat": "ms",
        "timeChanges": tempos,
        "playData": {
            "difficulties": Difficulty::ALL.map(Difficulty::name),
            "characters": {
                "player": setting("player")?,
                "opponent": setting("opponent")?,
                "girlfriend": setting("girlfriend")?,
            },
            "stage": setting("stage")?,
            "noteStyle": setting("note-style")?,
            "ratings": setting("ratings")?,
        },
    }))
}

fn chart(score: &Score) -> Result<Value> {
    let notes = Difficulty::ALL.map(|level| (level.name().to_owned(), notes(score, level)));
    Ok(json!({
        "version": "2.0.0",
        "generatedBy": GENERATOR,
        "scrollSpeed": score.setting::<Value>("speeds")?,
        "events": events(score)?,
        "notes": Map::from_iter(notes),
    }))
}

fn notes(score: &Score, difficulty: Difficulty) -> Value {
    let notes =
        arrows(score, difficulty).into_iter().map(|arrow| match (arrow.hold, arrow.milliseconds(score)) {
            (0, [time, _]) => json!({"t": time, "d": arrow.lane}),
            (_, [time, hold]) => json!({"t": time, "d": arrow.lane, "l": hold}),
        });
    notes.collect()
}

fn events(score: &Score) -> Result<Value> {
    let camera: Option<Map<String, Value>> = score.setting("camera")?;
    // How far the camera aims above the player, the opponent and the girlfriend, so that no face is behind the receptors.
    let lifts: Option<[i32; 3]> = score.setting("lifts")?;
    let mut events = Vec::new();
    for (step, focus) in score.changes(|bar| bar.focus) {
        let mut value = Value::from(camera.clone().unwrap_or_default());
        let role = match focus {
            Focus::Player => 0,
            Focus::Opponent => 1,
            Focus::Girlfriend => 2,
        };
        value["char"] = json!(role);
        if let Some(lift) = lifts.map(|all| all[role]).filter(|&lift| lift != 0) {
            value["y"] = json!(-lift);
        }
        events.push((step, "FocusCamera", value));
    }
    let written = score.events.iter();
    events.extend(written.map(|event| (event.step, event.name.as_str(), event.value.clone())));
    events.sort_by_key(|event| event.0);
    Ok((events.into_iter())
        .map(|(step, name, value)| json!({"t": milliseconds(score.seconds(step)), "e": name, "v": value}))
        .collect())
}
