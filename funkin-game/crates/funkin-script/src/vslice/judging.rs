//! Hits and misses as events, and what scripts change in them.

use funkin_core::Flow;
use funkin_core::model::{Grade, Note, PerSide};
use funkin_core::play::{Hit, Miss, MissCause};

use super::{event, listeners, notes, record, strumline};
use crate::flixel::signal;
use crate::runtime::prelude::*;

fn send(cx: &mut Context, event: &Value, note: Option<Note>) -> Flow {
    let kind = note.map(|note| cx.scene.notes.kind(&note).name.clone());
    Flow::veto_if(listeners::dispatch_about(cx, event, kind.as_deref()))
}

/// Upstream judges only what the player's keys hit. The rest is `perfect`, and is not read back.
pub(super) fn hit(cx: &mut Context, hit: &mut Hit) -> Flow {
    let grade = hit.judgement.map(|judgement| judgement.grade);
    let event = event::new(
        "NOTE_HIT",
        [
            ("note", notes::head(hit.place)),
            (
                "comboCount",
                if hit.is_played { cx.scene.score.combo + u32::from(hit.adds_to_combo) } else { 0 }.into(),
            ),
            ("hitDiff", hit.error.0.trunc().into()),
            ("judgement", grade.map_or("perfect", |grade| Grade::NAMES[grade as usize]).into()),
            ("score", hit.effect.score.into()),
            ("healthChange", hit.effect.health.into()),
            ("isComboBreak", hit.judgement.is_some_and(|judgement| judgement.breaks_combo).into()),
            ("doesNotesplash", hit.splash.into()),
            ("playSound", false.into()),
        ],
    );
    let flow = send(cx, &event, Some(hit.note));
    // The characters have sung in their `onNoteHit`, or have been kept from it.
    hit.pose &= cx.scene.notes.kind(&hit.note).cheers;
    if let Some(judgement) = &mut hit.judgement {
        let named =
            Grade::NAMES.iter().position(|name| record::field(&event, "judgement").as_str() == Some(name));
        let rules = &cx.scene.notes.rules.judgements;
        *judgement = named
            .and_then(|index| rules.iter().find(|rule| rule.grade == Grade::ALL[index]))
            .copied()
            .unwrap_or(*judgement);
        judgement.breaks_combo = record::read(&event, "isComboBreak");
        (hit.effect.score, hit.effect.health) =
            (record::read(&event, "score"), record::read(&event, "healthChange"));
        (hit.splash, hit.popup) = (record::read(&event, "doesNotesplash"), hit.popup && named.is_some());
    }
    flow
}

pub(super) fn miss(cx: &mut Context, miss: &mut Miss) -> Flow {
    let (health, sound) = (("healthChange", miss.effect.health.into()), ("playSound", miss.sound.into()));
    let (combo, score) = (("comboCount", cx.scene.score.combo.into()), Value::from(miss.effect.score));
    let (event, score_field) = match miss.place {
        Some(place) if miss.cause == MissCause::Dropped => {
            let (hold, breaks) =
                (("holdNote", notes::hold(place)), ("isComboBreak", miss.breaks_combo.into()));
            (
                event::new(
                    "NOTE_HOLD_DROP",
                    [hold, ("note", Value::Null), combo, health, sound, ("score", score), breaks],
                ),
                "score",
            )
        }
        Some(place) => (
            event::new("NOTE_MISS", [("note", notes::head(place)), combo, health, sound, ("score", score)]),
            "score",
        ),
        None => {
            let is_near = |place| notes::head(place).as_handle().is_some_and(|head| notes::may_hit(cx, head));
            let near = ("hasPossibleNotes", cx.scene.notes.live_places().any(is_near).into());
            let (direction, pose) =
                (("dir", (miss.direction as usize).into()), ("playAnim", miss.pose.into()));
            (
                event::new("NOTE_GHOST_MISS", [direction, near, health, sound, ("scoreChange", score), pose]),
                "scoreChange",
            )
        }
    };
    let flow = send(cx, &event, miss.note);
    (miss.effect.score, miss.effect.health) =
        (record::read(&event, score_field), record::read(&event, "healthChange"));
    (miss.sound, miss.pose) = (record::read(&event, "playSound"), false);
    miss.mutes &= miss.sound;
    if miss.cause == MissCause::Dropped {
        miss.breaks_combo = record::read(&event, "isComboBreak");
    }
    flow
}

/// The place in the chart of the first note that has not been announced.
#[derive(Default)]
pub(super) struct Announced(usize);

/// Sends `onNoteIncoming` for each note that has come to life.
pub(super) fn announce_incoming(cx: &mut Context) {
    let live = cx.scene.notes.live_places();
    let first = std::mem::replace(&mut cx.state::<Announced>().0, live.end).max(live.start);
    if first >= live.end {
        return;
    }
    let is_heard = listeners::is_heard(cx, "onNoteIncoming");
    let lines = PerSide::from_fn(|side| strumline::of_side(cx, side));
    for place in first..live.end {
        if let Some(edit) = cx.scene.notes.edited(place).filter(|edit| !edit.removed) {
            if is_heard {
                let fields =
                    [("note", notes::head(place)), ("healthChange", 0.into()), ("comboCount", 0.into())];
                send(cx, &event::new("NOTE_INCOMING", fields), Some(edit.note));
            }
            signal::emit(cx, &lines[edit.note.lane.side], "onNoteIncoming", &[notes::head(place)]);
        }
    }
}
