//! The object that a callback is given, to read, change and cancel.

use std::cell::Cell;

use crate::runtime::prelude::*;

/// Codename's helpers, by what follows `prevent` or `cancel` in their names: the field that each
/// sets, and to what.
const SWITCHES: [(&str, &str, bool); 14] = [
    ("Anim", "animCancelled", true),
    ("StrumGlow", "strumGlowCancelled", true),
    ("Deletion", "deleteNote", false),
    ("VocalsUnmute", "unmuteVocals", false),
    ("VocalsMute", "muteVocals", false),
    ("CamZooming", "enableCamZooming", false),
    ("LastSustainHit", "autoHitLastSustain", false),
    ("MissSound", "playMissSound", false),
    ("ResetCombo", "resetCombo", false),
    ("Stunned", "stunned", false),
    ("Animation", "__doAnimation", false),
    ("WindowUpdate", "__updateHitWindow", false),
    ("AutoCPUHit", "__autoCPUHit", false),
    ("PositionUpdate", "__reposNote", false),
];

struct Contents {
    fields: Object,
    /// The fields whose change would have an effect in Codename, and has none here.
    fixed: &'static str,
    /// A cancellation keeps later scripts from being called.
    stops: Cell<bool>,
}

/// `CancellableEvent`, and all that extend it.
pub(super) static EVENT: Class = Class {
    constructor: Some(function!("new()", "An event with no fields.", |_: &mut Context| Ok(Event::new([]).0))),
    members: &[
        method!(
            "cancel(goesOn = true)",
            "Prevents what is about to happen. Later scripts are still called.",
            cancel
        ),
        method!("preventDefault(goesOn = false)", "The same, and they are not.", cancel),
        method!("forceDeletion()", "Sets `deleteNote`.", |cx: &mut Context, this: Value| cx.set(
            &this,
            "deleteNote",
            true
        )),
    ],
    get_other: Some(get),
    set_other: Some(set),
    ..Class::new(
        "funkin.backend.scripting.events.CancellableEvent|NoteHitEvent|NoteMissEvent|CamMoveEvent|EventGameEvent",
        "What a callback is given. It has the fields that Codename documents, and `preventAnim` and its kin.",
    )
};

/// An event, as the engine makes it and reads it back.
pub(super) struct Event(pub(super) Value);

impl Event {
    pub(super) fn new(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Self {
        Self::with_fixed(fields, "")
    }

    /// `fixed` names the fields that are not read back. Changing one warns.
    pub(super) fn with_fixed(
        fields: impl IntoIterator<Item = (&'static str, Value)>,
        fixed: &'static str,
    ) -> Self {
        let usual = [("cancelled", false.into()), ("data", Object::new().into())];
        Self(EVENT.data(Contents {
            fields: usual.into_iter().chain(fields).collect(),
            fixed,
            stops: Cell::new(false),
        }))
    }

    /// A field as it now stands. One that a script has made nonsense of is the type's default.
    pub(super) fn read<T: FromValue + Default>(&self, name: &str) -> T {
        let value = contents(&self.0).and_then(|own| own.fields.field(name));
        value.and_then(|value| T::from_value(&value).ok()).unwrap_or_default()
    }

    /// Changes a field for the next callback.
    pub(super) fn write(&self, cx: &Context, name: &str, value: impl Into<Value>) {
        if let Some(own) = contents(&self.0) {
            // Without room for it, the field stays as it is, and the next script meets the limit.
            _ = own.fields.set(cx.heap(), &name.into(), value.into());
        }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.read("cancelled")
    }
}

/// Whether an event has been cancelled in the way that skips later scripts.
pub(super) fn is_stopped(event: &Value) -> bool {
    contents(event)
        .is_some_and(|own| own.stops.get() && own.fields.field("cancelled").is_some_and(|own| own.is_true()))
}

fn contents(this: &Value) -> Option<&Contents> {
    this.as_data()?.get()
}

fn cancel(cx: &mut Context, this: Value, goes_on: bool) -> Result<()> {
    if let Some(own) = contents(&this) {
        own.stops.set(!goes_on);
    }
    cx.set(&this, "cancelled", true)
}

fn get(_: &mut Context, this: &Value, name: &Str) -> Result<Option<Value>> {
    let Some(own) = contents(this) else { return Ok(None) };
    if let Some(value) = own.fields.get(name) {
        return Ok(Some(value));
    }
    if let (Some(Value::Array(all)), "character") = (own.fields.field("characters"), name.as_str()) {
        return Ok(Some(all.get(0).unwrap_or_default()));
    }
    let switch = name.strip_prefix("prevent").or_else(|| name.strip_prefix("cancel"));
    let Some(&(_, field, value)) = SWITCHES.iter().find(|(own, ..)| Some(*own) == switch) else {
        return Ok(None);
    };
    let this = this.clone();
    Ok(Some(Context::closure(move |cx, _| {
        let has_field = contents(&this).is_some_and(|own| own.fields.field(field).is_some());
        if has_field { cx.set(&this, field, value).map(Value::from) } else { Ok(Value::Null) }
    })))
}

fn set(cx: &mut Context, this: &Value, name: &Str, value: &Value) -> Result<bool> {
    let Some(own) = contents(this) else { return Ok(false) };
    if name == "character" && own.fields.field("characters").is_some() {
        return set(cx, this, &"characters".into(), &vec![value.clone()].into());
    }
    let Some(before) = own.fields.get(name) else { return Ok(false) };
    if before != *value && own.fixed.split(' ').any(|fixed| name == fixed) {
        cx.unsupported(&format!("changing an event's \"{name}\""));
    }
    own.fields.set(cx.heap(), name, value.clone()).map(|()| true)
}
