//! `ScriptEvent`, and its way to one object.

use super::record;
use crate::haxe::{call_override, has_override};
use crate::runtime::prelude::*;

/// The methods that take events, which do nothing until a script overrides them.
pub(super) const HANDLERS: Member = function!(
    "onScriptEvent|onCreate|onDestroy|onAdd|onUpdate|onPause|onResume|onSongStart|onSongEnd|onGameOver|onSongLoaded|\
     onSongRetry|onBeatHit|onStepHit|onCountdownStart|onCountdownStep|onCountdownEnd|onNoteIncoming|onNoteHit|onNoteMiss|\
     onNoteHoldDrop|onNoteGhostMiss|onSongEvent|onStateChangeBegin|onStateChangeEnd|onSubStateOpenBegin|onSubStateOpenEnd|\
     onSubStateCloseBegin|onSubStateCloseEnd|onFocusGained|onFocusLost|onDialogueStart|onDialogueLine|\
     onDialogueCompleteLine|onDialogueSkip|onDialogueEnd(event)",
    "Takes an event. Scripts override these.",
    ignore
);

/// Each event's `type`, and the method that takes it.
const TYPES: &[(&str, &str)] = &[
    ("CREATE", "onCreate"),
    ("DESTROY", "onDestroy"),
    ("ADDED", "onAdd"),
    ("UPDATE", "onUpdate"),
    ("PAUSE", "onPause"),
    ("RESUME", "onResume"),
    ("BEAT_HIT", "onBeatHit"),
    ("STEP_HIT", "onStepHit"),
    ("NOTE_INCOMING", "onNoteIncoming"),
    ("NOTE_HIT", "onNoteHit"),
    ("NOTE_MISS", "onNoteMiss"),
    ("NOTE_HOLD_DROP", "onNoteHoldDrop"),
    ("NOTE_GHOST_MISS", "onNoteGhostMiss"),
    ("SONG_EVENT", "onSongEvent"),
    ("SONG_START", "onSongStart"),
    ("SONG_END", "onSongEnd"),
    ("SONG_LOADED", "onSongLoaded"),
    ("SONG_RETRY", "onSongRetry"),
    ("COUNTDOWN_START", "onCountdownStart"),
    ("COUNTDOWN_STEP", "onCountdownStep"),
    ("COUNTDOWN_END", "onCountdownEnd"),
    ("GAME_OVER", "onGameOver"),
    ("DIALOGUE_START", "onDialogueStart"),
    ("DIALOGUE_LINE", "onDialogueLine"),
    ("DIALOGUE_COMPLETE_LINE", "onDialogueCompleteLine"),
    ("DIALOGUE_SKIP", "onDialogueSkip"),
    ("DIALOGUE_END", "onDialogueEnd"),
    ("STATE_CHANGE_BEGIN", "onStateChangeBegin"),
    ("STATE_CHANGE_END", "onStateChangeEnd"),
    ("SUBSTATE_OPEN_END", "onSubStateOpenEnd"),
];

const CANCELABLE: &[&str] = &[
    "PAUSE",
    "NOTE_HIT",
    "NOTE_MISS",
    "NOTE_HOLD_DROP",
    "NOTE_GHOST_MISS",
    "SONG_EVENT",
    "SONG_END",
    "COUNTDOWN_START",
    "COUNTDOWN_STEP",
    "GAME_OVER",
];

pub(super) static EVENT: Class = Class {
    constructor: Some(function!("new(type, cancelable)", "An event of any type.", construct)),
    members: &[
        method!(
            "cancel|cancelEvent()",
            "Keeps the game from doing what it announces, if it can be cancelled.",
            cancel
        ),
        method!("stopPropagation()", "Leaves later scripts only their `onScriptEvent`.", stop_propagation),
    ],
    ..record::class(
        "funkin.modding.events.ScriptEvent",
        "What a script's `on...` method is given: `type`, `cancelable`, `eventCanceled`, and the fields of its kind.",
    )
};

pub(super) static EVENT_TYPE: Class = Class {
    get_other: Some(type_named),
    ..Class::new("funkin.modding.events.ScriptEventType", "`CREATE`, `SONG_BEAT_HIT` and the rest.")
};

pub(super) static DISPATCHER: Class = Class {
    statics: &[function!("callEvent(target, event)", "Gives an event to one object.", call_event)],
    ..Class::new("funkin.modding.events.ScriptEventDispatcher", "Sends events.")
};

fn type_named(_: &mut Context, _: &Value, name: &Str) -> Result<Option<Value>> {
    let is_timed = name.ends_with("BEAT_HIT") || name.ends_with("STEP_HIT");
    Ok(Some(if is_timed { name.trim_start_matches("SONG_").into() } else { name.clone().into() }))
}

/// An event of a type, with the fields of its kind.
pub(super) fn new<const N: usize>(kind: &str, fields: [(&str, Value); N]) -> Value {
    let common = [
        ("type", Value::from(kind)),
        ("cancelable", CANCELABLE.contains(&kind).into()),
        ("eventCanceled", false.into()),
        ("shouldPropagate", true.into()),
    ];
    super::event_kinds::class_of(kind).data(common.into_iter().chain(fields).collect::<Object>())
}

fn construct(_: &mut Context, kind: Str, cancelable: bool) -> Result<Value> {
    Ok(new(&kind, [("cancelable", cancelable.into())]))
}

fn cancel(cx: &mut Context, this: Value) -> Result<()> {
    if record::read(&this, "cancelable") { record::write(cx, &this, "eventCanceled", true) } else { Ok(()) }
}

fn stop_propagation(cx: &mut Context, this: Value) -> Result<()> {
    record::write(cx, &this, "shouldPropagate", false)
}

pub(super) fn is_cancelled(event: &Value) -> bool {
    record::read(event, "eventCanceled")
}

/// Calls a method as the game does: the script's if it has one that works, and else ours. Ours
/// runs outside any script's budget, so it must end by itself.
pub(super) fn call_virtual(cx: &mut Context, object: &Value, name: &Str, arguments: &[Value]) -> Value {
    call_override(cx, object, name, arguments).unwrap_or_else(|| call_usual(cx, object, name, arguments))
}

/// Calls our own method, whatever the script overrides.
pub(super) fn call_usual(cx: &mut Context, object: &Value, name: &Str, arguments: &[Value]) -> Value {
    /// How many of these calls are under way. A script can make an object a part of itself.
    #[derive(Default)]
    struct Depth(usize);
    const MAX_DEPTH: usize = 32;

    if cx.state::<Depth>().0 >= MAX_DEPTH {
        cx.report_error("", &Error::runtime("objects pass an event to each other in a circle"));
        return Value::Null;
    }
    cx.state::<Depth>().0 += 1;
    let result = funkin_haxe::Host::call_method(cx, object.host_half(), name, arguments);
    cx.state::<Depth>().0 -= 1;
    result.map_err(|error| cx.report_error(name, &error)).ok().flatten().unwrap_or_default()
}

/// An event on its way, with the names of the methods that take it.
pub(super) struct Delivery<'a> {
    event: &'a Value,
    any: Str,
    own: Option<Str>,
}

impl<'a> Delivery<'a> {
    pub(super) fn of(event: &'a Value) -> Self {
        let kind = record::field(event, "type");
        let own =
            TYPES.iter().find(|(own, _)| kind.as_str() == Some(own)).map(|(_, method)| (*method).into());
        Self { event, any: "onScriptEvent".into(), own }
    }

    /// Gives it to one object: `onScriptEvent`, then the method for its type.
    pub(super) fn to(&self, cx: &mut Context, target: &Value) {
        let arguments = std::slice::from_ref(self.event);
        for name in [Some(&self.any), self.own.as_ref()].into_iter().flatten() {
            // After an error the script may have called `super` already, so ours is not tried.
            if has_override(cx, target, name) {
                call_override(cx, target, name, arguments);
            } else if !target.is_null() {
                call_usual(cx, target, name, arguments);
            }
            if !record::read::<bool>(self.event, "shouldPropagate") {
                return;
            }
        }
    }
}

pub(super) fn call_event(cx: &mut Context, target: Value, event: Value) -> Result<()> {
    Delivery::of(&event).to(cx, &target);
    Ok(())
}
