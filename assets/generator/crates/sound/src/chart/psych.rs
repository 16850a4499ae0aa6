//! Songs in Psych Engine 1.0's format.

use anyhow::Result;
use serde_json::{Value, json};

use super::{Difficulty, arrows, milliseconds};
use crate::pack::Pack;
use crate::score::{Event, Focus, STEPS_PER_BAR, STEPS_PER_BEAT, Score};

const FORMAT: &str = "psych_v1";
/// Scores place hurt notes as events of this name, whose value is the lane.
const HURT_NOTE: &str = "Hurt Note";

/// Writes the charts, the events and a week, and returns the names of the player's and opponent's
/// voices.
pub fn write(pack: &Pack, id: &str, score: &Score) -> Result<[String; 2]> {
    for difficulty in Difficulty::ALL {
        let path = match difficulty {
            Difficulty::Normal => format!("data/{id}/{id}"),
            _ => format!("data/{id}/{id}-{}", difficulty.name()),
        };
        pack.chart(&path, &chart(score, difficulty)?)?;
    }
    pack.chart(&format!("data/{id}/events"), &events(score))?;
    pack.document(&format!("weeks/{id}"), &week(score)?)?;
    Ok(["Player", "Opponent"].map(str::to_owned))
}

fn chart(score: &Score, difficulty: Difficulty) -> Result<Value> {
    let setting = |name| score.setting::<Value>(name);
    Ok(json!({
        "format": FORMAT,
        "song": setting("title")?,
        "bpm": score.bars.first().map(|bar| bar.bpm),
        "speed": setting("speeds")?[difficulty.name()],
        "offset": 0,
        "needsVoices": true,
        "player1": setting("player")?,
        "player2": setting("opponent")?,
        "gfVersion": setting("girlfriend")?,
        "stage": setting("stage")?,
        "events": [],
        "notes": sections(score, difficulty),
    }))
}

fn sections(score: &Score, difficulty: Difficulty) -> Value {
    let mut notes = Vec::new();
    for arrow in arrows(score, difficulty) {
        let [time, hold] = arrow.milliseconds(score);
        notes.push((arrow.step, json!([time, arrow.lane, hold])));
    }
    if difficulty == Difficulty::Hard {
        for event in score.events.iter().filter(|event| event.name == HURT_NOTE) {
            let time = milliseconds(score.seconds(event.step));
            notes.push((event.step, json!([time, event.value, 0, HURT_NOTE])));
        }
    }
    notes.sort_by_key(|note| note.0);

    let sections = score.bars.iter().enumerate().map(|(index, bar)| {
        let own = notes.iter().filter(|note| (note.0 / STEPS_PER_BAR) as usize == index);
        json!({
            "sectionNotes": own.map(|note| &note.1).collect::<Vec<_>>(),
            "sectionBeats": STEPS_PER_BAR / STEPS_PER_BEAT,
            "mustHitSection": bar.focus == Focus::Player,
            "gfSection": bar.focus == Focus::Girlfriend,
            "changeBPM": index > 0 && bar.bpm != score.bars[index - 1].bpm,
            "bpm": bar.bpm,
        })
    });
    sections.collect()
}

fn events(score: &Score) -> Value {
    let events = score.events.iter().filter(|event| event.name != HURT_NOTE);
    let events: Vec<&Event> = events.collect();
    let moments = events.chunk_by(|a, b| a.step == b.step).map(|moment| {
        let calls = moment.iter();
        let calls = calls.map(|event| json!([event.name, event.value[0], event.value[1]]));
        json!([milliseconds(score.seconds(moment[0].step)), calls.collect::<Value>()])
    });
    json!({"format": FORMAT, "events": moments.collect::<Value>()})
}

fn week(score: &Score) -> Result<Value> {
    let setting = |name| score.setting::<Value>(name);
    Ok(json!({
        "songs": [[setting("title")?, setting("opponent")?, setting("colour")?]],
        "weekCharacters": ["pico", "bf", "gf"],
        "weekBackground": setting("stage")?,
        "storyName": setting("title")?,
        "weekName": setting("title")?,
        "weekBefore": "",
        "startUnlocked": true,
        "hiddenUntilUnlocked": false,
        "hideStoryMode": false,
        "hideFreeplay": false,
        "difficulties": "Easy, Normal, Hard",
    }))
}
