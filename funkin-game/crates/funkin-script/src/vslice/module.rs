//! `Module`, `SongEvent` and `NoteKind`: the scripted classes that are no part of the picture.

use super::event::{self, HANDLERS};
use super::listeners::{self, Listeners};
use super::loader::INIT;
use super::{notes, record, song};
use crate::runtime::prelude::*;

pub(super) static MODULE: Class = Class {
    constructor: Some(function!(
        "new(id, priority = 1000, options)",
        "A module. A `state` in its options that is a menu keeps it out of songs.",
        new_module
    )),
    statics: &[INIT],
    members: &[HANDLERS],
    ..record::class(
        "funkin.modding.module.Module|funkin.modding.module.ScriptedModule",
        "Takes the events of every song while it is `active`, in the order of `priority` and then `moduleId`.",
    )
};

pub(super) static MODULE_HANDLER: Class = Class {
    statics: &[
        function!("getModule(id)", "A module, or null.", get_module),
        function!("activateModule(id)", "Sets its `active`.", set_active::<true>),
        function!("deactivateModule(id)", "Clears it.", set_active::<false>),
        function!("callEvent(event)", "Gives an event to every active module.", call_event),
    ],
    lacks: "moduleCache",
    ..Class::new("funkin.modding.module.ModuleHandler", "Finds modules.")
};

pub(super) static SONG_EVENT: Class = Class {
    constructor: Some(function!("new(id)", "The handler of the events of a name.", new_handler)),
    statics: &[INIT],
    members: &[
        HANDLERS,
        function!("handleEvent(data)", "Carries an event out. Scripts override it.", ignore),
        function!(
            "getTitle|getEventSchema|getIconPath()",
            "Are for upstream's chart editor, and never called.",
            ignore
        ),
    ],
    ..record::class(
        "funkin.play.event.SongEvent|funkin.play.event.ScriptedSongEvent",
        "Gives a meaning to the events whose name is its `id`.",
    )
};

pub(super) static EVENT_REGISTRY: Class = Class {
    statics: &[function!("handleEvent(data)", "Carries an event out now.", handle_event)],
    lacks: "getEvent listEventIds handleSkippedEvents queryEvents resetEvents",
    ..Class::new("funkin.data.event.SongEventRegistry", "Carries events out.")
};

pub(super) static NOTE_KIND: Class = Class {
    constructor: Some(function!(
        "new(kind, description, noteStyleId, params, noanim, suffix)",
        "A kind of note.",
        new_kind
    )),
    statics: &[INIT],
    members: &[HANDLERS, method!("getNotes()", "Its notes that are on their way.", notes_of_kind)],
    ..record::class(
        "funkin.play.notes.notekind.NoteKind|funkin.play.notes.notekind.ScriptedNoteKind",
        "Takes the events of the notes whose kind is its `noteKind`. Its `noteStyleId`, `scoreable`, `noanim` and `suffix` \
         are read once it has been constructed.",
    )
};

pub(super) static KIND_MANAGER: Class = Class {
    statics: &[
        function!("getNoteKind(kind)", "The scripted kind of some of the chart's notes, or null.", get_kind),
        function!("getNoteStyleId(kind, suffix)", "The id of such a kind's style, or null.", style_id),
        function!("getNoteStyle(kind, suffix)", "That style.", |cx: &mut Context, kind: Str, suffix: Str| {
            style_id(cx, kind, suffix)?.map(|id| super::note_style::fetch(cx, id)).transpose()
        }),
    ],
    lacks: "noteKinds getParams",
    ..Class::new("funkin.play.notes.notekind.NoteKindManager", "Finds note kinds.")
};

fn new_module(_: &mut Context, id: Str, priority: i64, options: Value) -> Result<Value> {
    let options = Object::from_value(&options).unwrap_or_default();
    let state = options.field("state").unwrap_or_default();
    let is_for_songs =
        state.is_null() || Class::from_value(&state).is_some_and(|class| class.short_name() == "PlayState");
    Ok(record::new(
        &MODULE,
        [
            ("moduleId", id.into()),
            ("priority", priority.into()),
            ("active", is_for_songs.into()),
            ("state", state),
        ],
    ))
}

fn find(objects: &[Value], field: &str, id: &str) -> Option<Value> {
    objects.iter().find(|object| record::field(object, field).as_str() == Some(id)).cloned()
}

pub(super) fn get_module(cx: &mut Context, id: Str) -> Result<Option<Value>> {
    Ok(find(&cx.state::<Listeners>().modules, "moduleId", &id))
}

fn set_active<const ACTIVE: bool>(cx: &mut Context, id: Str) -> Result<()> {
    get_module(cx, id)?.map_or(Ok(()), |module| record::write(cx, &module, "active", ACTIVE))
}

fn call_event(cx: &mut Context, event: Value) -> Result<()> {
    listeners::dispatch_to_modules(cx, &event);
    Ok(())
}

fn new_handler(_: &mut Context, id: Str) -> Result<Value> {
    Ok(record::new(&SONG_EVENT, [("id", id.into()), ("processOldEvents", false.into())]))
}

pub(super) fn handler_of(cx: &mut Context, name: &str) -> Option<Value> {
    find(&cx.state::<Listeners>().handlers, "id", name)
}

/// Has the handler of an event's name carry it out, and tells whether there is one.
pub(super) fn call_handler(cx: &mut Context, data: &Value) -> bool {
    let Some(handler) = handler_of(cx, &record::read::<Str>(data, "eventKind")) else { return false };
    event::call_virtual(cx, &handler, &"handleEvent".into(), std::slice::from_ref(data));
    true
}

fn handle_event(cx: &mut Context, data: Value) -> Result<()> {
    if !call_handler(cx, &data) {
        let event = song::read_event(cx, &data)?;
        cx.scene.plugins.clone().each(|plugin| plugin.event_called(cx.scene, &event));
    }
    Ok(())
}

fn new_kind(
    _: &mut Context,
    kind: Str,
    description: Str,
    style: Value,
    params: Value,
    no_pose: bool,
    suffix: Str,
) -> Result<Value> {
    Ok(record::new(
        &NOTE_KIND,
        [
            ("noteKind", kind.into()),
            ("description", description.into()),
            ("noteStyleId", style),
            ("params", params),
            ("noanim", no_pose.into()),
            ("suffix", suffix.into()),
            ("scoreable", true.into()),
        ],
    ))
}

fn get_kind(cx: &mut Context, kind: Str) -> Result<Option<Value>> {
    Ok(find(&cx.state::<Listeners>().note_kinds, "noteKind", &kind))
}

/// A style whose id ends in the suffix comes first.
fn style_id(cx: &mut Context, kind: Str, suffix: Str) -> Result<Option<Str>> {
    let Some(id) = get_kind(cx, kind)?.and_then(|kind| record::read::<Option<Str>>(&kind, "noteStyleId"))
    else {
        return Ok(None);
    };
    let longer = Str::from(format!("{id}-{suffix}"));
    Ok(Some(if super::note_style::exists(cx, longer.clone())? { longer } else { id }))
}

/// Gives the chart's notes of a scripted kind what its constructor has said of them.
pub(super) fn apply_kind(scene: &mut Scene, scripted: &Value) {
    let (name, suffix) =
        (record::read::<String>(scripted, "noteKind"), record::read::<String>(scripted, "suffix"));
    for kind in scene.notes.kinds.iter_mut().filter(|kind| kind.name == name) {
        kind.no_pose |= record::read::<bool>(scripted, "noanim");
        kind.unscored |= !record::read::<bool>(scripted, "scoreable");
        kind.tuning.skin =
            record::read::<Option<String>>(scripted, "noteStyleId").filter(|id| !id.is_empty());
        if !suffix.is_empty() {
            kind.suffix = format!("-{}", suffix.trim_start_matches('-'));
        }
    }
}

fn notes_of_kind(cx: &mut Context, this: Value) -> Result<Vec<Value>> {
    let (name, field) = (record::read::<String>(&this, "noteKind"), &cx.scene.notes);
    cx.spend(field.live_places().len())?;
    let is_its =
        |place: &usize| field.live_at(*place).is_some_and(|live| field.kind(&live.note).name == name);
    Ok(field.live_places().filter(is_its).map(notes::head).collect())
}
