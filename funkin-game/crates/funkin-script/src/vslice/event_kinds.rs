//! The classes that extend `ScriptEvent`, which scripts make in order to dispatch an event of their own.

use super::event::{self, EVENT};
use super::record;
use crate::runtime::prelude::*;

/// A class whose constructor's parameters become the event's fields. Its `type` is fixed, or else the first of them.
macro_rules! kind {
    ($name:ident: $class:literal extends $parent:ident, $type:literal, $signature:literal) => {
        static $name: Class = Class {
            parent: Some(&$parent),
            constructor: Some(Member {
                signature: $signature,
                doc: "An event with these fields.",
                kind: crate::runtime::Kind::Method(|cx, _, arguments| {
                    construct(cx, $type, $signature, arguments)
                }),
            }),
            ..record::class(concat!("funkin.modding.events.", $class), "A kind of `ScriptEvent`.")
        };
    };
}

kind!(NOTE: "NoteScriptEvent" extends EVENT, "", "new(type, note, healthChange = 0, comboCount = 0, cancelable = false)");
kind!(HIT: "HitNoteScriptEvent" extends NOTE, "NOTE_HIT",
    "new(note, healthChange = 0, score = 0, judgement, isComboBreak = false, comboCount = 0, hitDiff = 0, doesNotesplash = false)");
kind!(HOLD: "HoldNoteScriptEvent" extends NOTE, "",
    "new(type, holdNote, healthChange = 0, score = 0, isComboBreak = false, comboCount = 0)");
kind!(GHOST_MISS: "GhostMissNoteScriptEvent" extends EVENT, "NOTE_GHOST_MISS",
    "new(dir, hasPossibleNotes = false, healthChange = 0, scoreChange = 0)");
kind!(SONG_EVENT: "SongEventScriptEvent" extends EVENT, "SONG_EVENT", "new(eventData)");
kind!(UPDATE: "UpdateScriptEvent" extends EVENT, "UPDATE", "new(elapsed = 0)");
kind!(SONG_TIME: "SongTimeScriptEvent" extends EVENT, "", "new(type, beat = 0, step = 0)");
kind!(COUNTDOWN: "CountdownScriptEvent" extends EVENT, "", "new(type, step, cancelable = true)");
kind!(DIALOGUE: "DialogueScriptEvent" extends EVENT, "", "new(type, conversation, cancelable = true)");
kind!(SONG_LOAD: "SongLoadScriptEvent" extends EVENT, "SONG_LOADED", "new(id, difficulty, notes, events)");
kind!(RETRY: "SongRetryEvent" extends EVENT, "SONG_RETRY", "new(difficulty)");
kind!(STATE_CHANGE: "StateChangeScriptEvent" extends EVENT, "", "new(type, targetState, cancelable = false)");
kind!(PAUSE: "PauseScriptEvent" extends EVENT, "PAUSE", "new(gitaroo = false)");

pub(super) static CLASSES: &[&Class] = &[
    &NOTE,
    &HIT,
    &HOLD,
    &GHOST_MISS,
    &SONG_EVENT,
    &UPDATE,
    &SONG_TIME,
    &COUNTDOWN,
    &DIALOGUE,
    &SONG_LOAD,
    &RETRY,
    &STATE_CHANGE,
    &PAUSE,
];

/// The class of the events of a type.
pub(super) fn class_of(kind: &str) -> &'static Class {
    match kind {
        "UPDATE" => &UPDATE,
        "BEAT_HIT" | "STEP_HIT" => &SONG_TIME,
        "NOTE_HIT" => &HIT,
        "NOTE_INCOMING" | "NOTE_MISS" => &NOTE,
        "NOTE_HOLD_DROP" => &HOLD,
        "NOTE_GHOST_MISS" => &GHOST_MISS,
        "SONG_EVENT" => &SONG_EVENT,
        "SONG_LOADED" => &SONG_LOAD,
        "SONG_RETRY" => &RETRY,
        "PAUSE" => &PAUSE,
        _ if kind.starts_with("COUNTDOWN_") => &COUNTDOWN,
        _ if kind.starts_with("DIALOGUE_") => &DIALOGUE,
        _ if kind.starts_with("STATE_CHANGE_") => &STATE_CHANGE,
        _ => &EVENT,
    }
}

fn construct(
    cx: &mut Context,
    fixed: &str,
    signature: &str,
    arguments: crate::runtime::Args,
) -> Result<Value> {
    let kind = if fixed.is_empty() { Str::from_arguments(arguments, 0)? } else { fixed.into() };
    let event = event::new(&kind, []);
    if kind.starts_with("NOTE_") {
        record::write(cx, &event, "note", Value::Null)?;
        record::write(cx, &event, "playSound", true)?;
    }
    if kind == *"NOTE_GHOST_MISS" {
        record::write(cx, &event, "playAnim", true)?;
    }
    let parameters = signature.trim_start_matches("new(").trim_end_matches(')').split(", ");
    for (index, parameter) in parameters.enumerate() {
        let name = parameter.split(' ').next().unwrap_or(parameter);
        record::write(cx, &event, name, arguments.get(index).cloned().unwrap_or_default())?;
    }
    Ok(event)
}
