//! A note of the chart, or its hold, behind a handle: what the engines' note classes are made of.

use funkin_character::Sprite;
use funkin_core::model::{Look, Note, NoteKind};
use funkin_core::play::{LiveNote, NoteEdit, NoteState};
use funkin_core::time::Millis;
use funkin_stage::{Node, hud};

use crate::flixel::node;
use crate::flixel::sprite::SPRITE;
use crate::runtime::prelude::*;

/// Set in the id of a hold's handle, beside the note's place in the chart.
pub(crate) const HOLD: u64 = 1 << 40;

pub(crate) fn place_of(this: Handle) -> usize {
    (this.id() & !HOLD) as usize
}

pub(crate) fn is_hold(this: Handle) -> bool {
    this.id() & HOLD != 0
}

pub(crate) fn edited(cx: &Context, this: Handle) -> Result<NoteEdit> {
    cx.scene.notes.edited(place_of(this)).ok_or_else(|| Error::runtime("expected a note of the chart"))
}

pub(crate) fn change(cx: &mut Context, this: Handle, change: impl FnOnce(&mut NoteEdit)) -> Result<()> {
    let mut edit = edited(cx, this)?;
    change(&mut edit);
    cx.scene.notes.edit(place_of(this), edit);
    cx.spend(10)
}

pub(crate) fn retime(
    cx: &mut Context,
    this: Handle,
    time: Option<Millis>,
    length: Option<Millis>,
) -> Result<()> {
    change(cx, this, |edit| {
        let (old, bound) = (edit.note, |time: Millis| time.min(Note::LATEST));
        edit.note =
            Note::new(bound(time.unwrap_or(old.time)), old.lane, bound(length.unwrap_or(old.length())));
        edit.note.kind = old.kind;
    })
}

pub(crate) fn remove(cx: &mut Context, this: Handle) -> Result<()> {
    change(cx, this, |edit| edit.removed = true)
}

pub(crate) fn kind<'a>(cx: &'a Context, this: Handle) -> Result<&'a NoteKind> {
    Ok(cx.scene.notes.kind(&edited(cx, this)?.note))
}

pub(crate) fn kind_name(cx: &Context, this: Handle) -> Result<Option<Str>> {
    let name = kind(cx, this)?.name.as_str();
    Ok((!name.is_empty()).then(|| Str::from(name)))
}

pub(crate) fn change_kind(cx: &mut Context, this: Handle, alter: impl FnOnce(&mut NoteKind)) -> Result<()> {
    let mut own = kind(cx, this)?.clone();
    alter(&mut own);
    cx.spend(cx.scene.notes.kinds.len())?;
    let id = cx.scene.notes.kind_id(own).ok_or_else(|| Error::limit("there are too many kinds of notes"))?;
    change(cx, this, |edit| (edit.note.kind, edit.hold_kind) = (id, id))
}

/// Has a note go by, neither hit nor missed, or count again.
pub(crate) fn set_passed_over(cx: &mut Context, this: Handle, is_passed_over: bool) -> Result<()> {
    change_kind(cx, this, |kind| {
        (kind.tuning.blocked, kind.tuning.ignored) = (is_passed_over, is_passed_over)
    })
}

pub(crate) fn look(cx: &Context, this: Handle) -> Result<Look> {
    edited(cx, this).map(|edit| if is_hold(this) { edit.hold } else { edit.head })
}

pub(crate) fn change_look(cx: &mut Context, this: Handle, alter: impl FnOnce(&mut Look)) -> Result<()> {
    change(cx, this, |edit| alter(if is_hold(this) { &mut edit.hold } else { &mut edit.head }))
}

/// A field of a note's [`Look`], as a member.
macro_rules! look_field {
    ($name:literal, $doc:literal, $field:ident: $type:ty) => {
        property!(
            $name,
            $doc,
            |cx, this| $crate::chart_note::look(cx, this)?.$field,
            |cx: &mut Context, this: Handle, value: $type| {
                $crate::chart_note::change_look(cx, this, |look| look.$field = value)
            }
        )
    };
}
pub(crate) use look_field;

pub(crate) fn live<'a>(cx: &'a Context, this: Handle) -> Option<&'a LiveNote> {
    cx.scene.notes.live_at(place_of(this))
}

pub(crate) fn is_in(cx: &Context, this: Handle, states: &[NoteState]) -> bool {
    live(cx, this).is_some_and(|live| states.contains(&live.state))
}

pub(crate) fn is_alive(cx: &Context, this: Handle) -> bool {
    live(cx, this).is_some_and(|live| {
        if is_hold(this) {
            live.note.end() > cx.scene.conductor.time().max(live.note.time)
        } else {
            live.state != NoteState::Hit
        }
    })
}

pub(crate) fn may_hit(cx: &Context, this: Handle) -> bool {
    let reach = cx.scene.notes.rules.judgements.last().map_or(0.0, |widest| widest.window.0);
    let is_near = |live: &LiveNote| (live.note.time - cx.scene.conductor.time()).0.abs() <= reach;
    live(cx, this).is_some_and(|live| live.state == NoteState::Waiting && is_near(live))
}

/// How far it has yet to travel to its receptor, in pixels.
pub(crate) fn distance(cx: &Context, this: Handle) -> Result<f32> {
    let note = edited(cx, this)?.note;
    Ok((note.time - cx.scene.conductor.time()).0 as f32
        * hud::PIXELS_PER_MILLISECOND
        * cx.scene.notes.seen_speed(note.lane))
}

/// The members of a sprite that a note has through a sprite of its own.
const OF_SPRITE: [&str; 13] = [
    "loadGraphic",
    "makeGraphic",
    "graphic",
    "frameWidth",
    "frameHeight",
    "animation",
    "shader",
    "blend",
    "flipX",
    "flipY",
    "antialiasing",
    "colorTransform",
    "setColorTransform",
];

/// The members that a note shares with all others of its strumline.
const OF_STRUMLINE: [&str; 2] = ["camera", "cameras"];

/// The sprite that gives a note's head or hold a look of its own. It is made at the first use.
pub(crate) fn own_sprite(cx: &mut Context, part: (usize, bool)) -> Result<Value> {
    let id = match cx.scene.hud.note_sprites.get(&part) {
        Some(&id) => id,
        None => node::create(cx, &SPRITE, Node::new("", Sprite::default()))?,
    };
    cx.scene.hud.note_sprites.insert(part, id);
    Ok(SPRITE.node(id))
}

/// Reads a member that a note has through its [`own_sprite`].
pub(crate) fn get_of_sprite(cx: &mut Context, part: (usize, bool), name: &Str) -> Result<Option<Value>> {
    if OF_STRUMLINE.contains(&name.as_str()) {
        return drawer(cx, part.0).and_then(|drawer| cx.get(&drawer, name.clone())).map(Some);
    }
    if !OF_SPRITE.contains(&name.as_str()) {
        return Ok(None);
    }
    let sprite = own_sprite(cx, part)?;
    cx.get(&sprite, name.clone()).map(Some)
}

/// Writes one.
pub(crate) fn set_of_sprite(
    cx: &mut Context,
    part: (usize, bool),
    name: &Str,
    value: &Value,
) -> Result<bool> {
    if OF_STRUMLINE.contains(&name.as_str()) {
        return drawer(cx, part.0)
            .and_then(|drawer| cx.set(&drawer, name.clone(), value.clone()))
            .map(|()| true);
    }
    if !OF_SPRITE.contains(&name.as_str()) {
        return Ok(false);
    }
    let sprite = own_sprite(cx, part)?;
    cx.set(&sprite, name.clone(), value.clone()).map(|()| true)
}

/// The place in the chart of a note's handle, and whether it is the hold's.
pub(crate) fn part_of(this: &Value) -> Result<(usize, bool)> {
    Handle::from_value(this).map(|this| (place_of(this), is_hold(this)))
}

/// The node that draws a note, with all others of its strumline.
fn drawer(cx: &mut Context, place: usize) -> Result<Value> {
    let line = cx.scene.notes.edited(place).map(|edit| edit.note.lane.line);
    let id = line.and_then(|line| cx.scene.sprites.named(&hud::notes(line)));
    id.map(|id| SPRITE.node(id)).ok_or_else(|| Error::runtime("expected a note of the chart"))
}

/// The size of the usual art, at a note's scale.
pub(crate) fn size(cx: &Context, this: Handle) -> Result<Vec2> {
    Ok(look(cx, this)?.scale * if is_hold(this) { vec2(35.0, 31.0) } else { vec2(110.0, 108.0) })
}
