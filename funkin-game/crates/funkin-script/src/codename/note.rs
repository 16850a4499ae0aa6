//! `Note`. A hold is one object, where Codename has one for each step of it.

use funkin_core::model::{Look, NoteKind};
use funkin_core::play::NoteState;
use funkin_core::time::Millis;
use funkin_stage::hud;

use super::creation::LaneWidth;
use super::note_art;
use super::sprite::extra;
use crate::chart_note::{
    self, HOLD, change_kind, change_look, edited, is_hold, kind, look, look_field, place_of,
};
use crate::flixel::node::sprite;
use crate::flixel::point::PointSlot;
use crate::point_field;
use crate::runtime::prelude::*;

pub(super) const USUAL_SKIN: &str = "game/notes/default";
/// The opacity of a hold.
const HOLD_ALPHA: f32 = 0.6;
/// The share of the hit window in which a note can be hit early.
const EARLY_SHARE: f64 = 0.5;

static SCALE: PointSlot = PointSlot::new(
    |id| NOTE.handle(id),
    |cx, this| Ok(look(cx, Handle::from_value(this)?)?.scale * Look::USUAL_SCALE),
    |cx, this, scale| {
        change_look(cx, Handle::from_value(this)?, |look| look.scale = scale / Look::USUAL_SCALE)
    },
);

static OFFSET: PointSlot = PointSlot::new(
    |id| NOTE.handle(id),
    |cx, this| Ok(-look(cx, Handle::from_value(this)?)?.shift),
    |cx, this, offset| change_look(cx, Handle::from_value(this)?, |look| look.shift = -offset),
);

/// A field that is a part of a note's kind.
macro_rules! tuned {
    ($name:literal, $doc:literal, |$kind:ident| $get:expr, |$value:ident: $type:ty| $set:expr) => {
        property!(
            $name,
            $doc,
            |cx, this| kind(cx, this).map(|$kind| $get)?,
            |cx: &mut Context, this: Handle, $value: $type| {
                change_kind(cx, this, |$kind: &mut NoteKind| $set)
            }
        )
    };
}

pub(super) static NOTE: Class = Class {
    members: &[
        property!(
            "strumTime",
            "When it is due.",
            |cx, this| edited(cx, this)?.note.time,
            |cx: &mut Context, this: Handle, time: Millis| {
                if is_hold(this) { Ok(()) } else { chart_note::retime(cx, this, Some(time), None) }
            }
        ),
        getter!("noteData|strumID", "Its lane, from the left.", |cx, this| edited(cx, this)?
            .note
            .lane
            .key
            .index()),
        getter!("noteType", "Its type's name, or null.", |cx, this| chart_note::kind_name(cx, this)?),
        getter!("noteTypeID", "That type's number, from 1.", |cx, this| type_number(cx, this)?),
        getter!("isSustainNote", "Whether it is a hold.", |_, this| is_hold(this)),
        getter!("sustainLength", "A hold's length; 0 for a head.", |cx, this| if is_hold(this) {
            edited(cx, this)?.note.length()
        } else {
            Millis::ZERO
        }),
        getter!("sustainParent", "A hold's head.", |_, this| is_hold(this).then(|| head(place_of(this)))),
        getter!("nextNote", "Its hold, or else its strumline's next note.", |cx, this| neighbour(
            cx, this, true
        )?),
        getter!("prevNote", "A hold's head, or else the note before.", |cx, this| neighbour(
            cx, this, false
        )?),
        constant("nextSustain", "Null, as a hold is one piece."),
        constant("mustPress = false", "Always false, as in Codename."),
        property!(
            "wasGoodHit",
            "Whether it was hit. With `preventDeletion()` and `cancel()`, clearing it in the hit's event leaves the note to be hit again.",
            |cx, this| is_being_hit(cx, this) || chart_note::is_in(cx, this, &[NoteState::Hit]),
            set_was_hit
        ),
        getter!("tooLate", "Whether it went by.", |cx, this| chart_note::is_in(
            cx,
            this,
            &[NoteState::Passed]
        )),
        getter!("canBeHit", "Whether a key would hit it now.", |cx, this| chart_note::may_hit(cx, this)),
        getter!("exists|alive|active", "Whether it is in the song.", |cx, this| !edited(cx, this)?.removed),
        tuned!(
            "avoid",
            "The computer leaves it, and it may go by.",
            |kind| kind.tuning.ignored,
            |avoids: bool| kind.tuning.ignored = avoids
        ),
        tuned!(
            "animSuffix",
            "Follows the name of its pose.",
            |kind| Some(kind.suffix.clone()).filter(|own| !own.is_empty()),
            |suffix: String| kind.suffix = suffix
        ),
        tuned!(
            "splash",
            "The id of its splashes.",
            |kind| kind.tuning.splashes.clone().unwrap_or("default".into()),
            |id: String| kind.tuning.splashes = Some(id)
        ),
        tuned!(
            "earlyPressWindow",
            "The share of the hit window before it.",
            |kind| kind.tuning.early_reach.unwrap_or(1.0) * EARLY_SHARE,
            |share: f64| kind.tuning.early_reach = Some(share / EARLY_SHARE)
        ),
        tuned!(
            "latePressWindow",
            "The share after it.",
            |kind| kind.tuning.late_reach.unwrap_or(1.0),
            |share: f64| kind.tuning.late_reach = Some(share)
        ),
        property!(
            "frames",
            "Setting an atlas draws it in that skin.",
            |_, _this: Value| Value::Null,
            note_art::set_frames
        ),
        getter!(
            "animation",
            "Its skin's animations, until it has loaded an image of its own.",
            |cx, this| note_art::animation(cx, this)
        ),
        property!(
            "alpha",
            "Its opacity.",
            |cx, this| look(cx, this)?.alpha * usual_alpha(this),
            |cx: &mut Context, this: Handle, alpha: f32| {
                change_look(cx, this, |look| look.alpha = alpha.clamp(0.0, 1.0) / usual_alpha(this))
            }
        ),
        look_field!("visible", "Whether it is drawn.", visible: bool),
        look_field!("color", "Multiplies its colours.", tint: Color),
        look_field!("angle", "Turns it.", angle: f32),
        look_field!("copyStrumAngle", "Whether it turns with its receptor.", follows_angle: bool),
        point_field!("scale", "Its scale.", SCALE),
        point_field!("offset|frameOffset", "Subtracted from its position, from 0.", OFFSET),
        property!("scrollSpeed", "Its own speed, or null.", |cx, this| own_speed(cx, this)?, set_speed),
        getter!("extra", "A map for scripts' own use.", |cx, this| extra(cx, &this)?),
        stored("gapFix = 0", "A hold has no gaps."),
        stored("useAntialiasingFix|forceIsOnScreen = false", "The same."),
        method!(
            "setGraphicSize(width)",
            "Scales it to a width.",
            |cx: &mut Context, this: Handle, width: f32| {
                let factor = width / chart_note::size(cx, this)?.x.max(f32::EPSILON);
                change_look(cx, this, |look| look.scale = Vec2::splat(look.scale.x * factor))
            }
        ),
        stored("health = 1", "A number for scripts' own use."),
        function!("updateHitbox()", "Does nothing: it stays centred on its lane.", ignore),
        method!("kill|destroy()", "Takes it out of the song.", chart_note::remove),
        getter!("width", "The width of the usual art, at its scale.", |cx, this| chart_note::size(cx, this)?
            .x),
        getter!("height", "Its height.", |cx, this| chart_note::size(cx, this)?.y),
    ],
    statics: &[property!(
        "swagWidth",
        "The distance between lanes, 112. Set in `create`, it spaces the receptors.",
        |cx| cx.state::<LaneWidth>().0,
        |cx: &mut Context, width: f32| {
            cx.state::<LaneWidth>().0 = width;
            Ok(())
        }
    )],
    lacks: "noteAngle clipRect scrollFactor",
    get_other: Some(|cx, this, name| chart_note::get_of_sprite(cx, chart_note::part_of(this)?, name)),
    set_other: Some(|cx, this, name, value| {
        chart_note::set_of_sprite(cx, chart_note::part_of(this)?, name, value)
    }),
    ..Class::new(
        "funkin.game.Note",
        "A note's head, or its whole hold. It also has a sprite's `loadGraphic`, `animation`, `shader`, `blend`, flips and colour transform. Its `cameras` are those of all notes of its strumline.",
    )
};

/// Its handle's id is its strumline's place.
pub(super) static NOTE_GROUP: Class = Class {
    members: &[
        getter!("members", "Its notes that are yet to go, from last to first.", |cx, this| members(
            cx, &this
        )?),
        getter!("length", "How many those are.", |cx, this| members(cx, &this)?.len()),
        property!(
            "visible",
            "Whether they are drawn.",
            |cx, this| sprite(cx, painter(cx, this))?.visible,
            |cx: &mut Context, this: Handle, visible: bool| {
                sprite(cx, painter(cx, this)).map(|own| own.visible = visible)
            }
        ),
        method!(
            "forEach|forEachAlive(function)",
            "Calls a function with each note that is on its way.",
            |cx: &mut Context, this: Handle, function: Value| {
                near(cx, this.id() as usize)
                    .into_iter()
                    .try_for_each(|note| cx.call(&function, &[note]).map(drop))
            }
        ),
        stored("limit = 1500", "A note is on its way from when it could be seen."),
    ],
    items: Some(members),
    lacks: "add addNotes remove clear sortNotes cameras",
    ..Class::new("funkin.game.NoteGroup", "A strumline's notes.")
};

pub(super) fn head(place: usize) -> Value {
    NOTE.handle(place as u64)
}

pub(super) fn part(place: usize, is_hold: bool) -> Value {
    NOTE.handle(place as u64 | if is_hold { HOLD } else { 0 })
}

fn painter(cx: &Context, this: Handle) -> SpriteId {
    cx.scene.sprites.named(&hud::notes(this.id() as u8)).unwrap_or_default()
}

/// The heads and holds of a strumline at some places of the chart.
pub(super) fn among(cx: &Context, line: usize, places: std::ops::Range<usize>) -> Vec<Value> {
    let mut notes = Vec::new();
    for (place, edit) in places.filter_map(|place| Some((place, cx.scene.notes.edited(place)?))) {
        if usize::from(edit.note.lane.line) == line && !edit.removed {
            notes.push(head(place));
            notes.extend((edit.note.length() > Millis::ZERO).then(|| part(place, true)));
        }
    }
    notes
}

/// A strumline's notes that are on their way.
pub(super) fn near(cx: &Context, line: usize) -> Vec<Value> {
    let mut notes = among(cx, line, cx.scene.notes.live_places());
    notes.retain(|note| note.as_handle().is_some_and(|own| chart_note::is_alive(cx, own)));
    notes
}

fn members(cx: &mut Context, this: &Value) -> Result<Vec<Value>> {
    let places = cx.scene.notes.live_places().start..cx.scene.song.chart.notes.len();
    cx.spend(places.len())?;
    Ok(among(cx, Handle::from_value(this)?.id() as usize, places).into_iter().rev().collect())
}

fn neighbour(cx: &Context, this: Handle, is_next: bool) -> Result<Option<Value>> {
    let (note, place) = (edited(cx, this)?.note, place_of(this));
    if is_next != is_hold(this) && note.length() > Millis::ZERO {
        return Ok(Some(part(place, is_next)));
    }
    let notes = &cx.scene.song.chart.notes;
    let is_beside = |other: &usize| notes[*other].lane.line == note.lane.line;
    let found = if is_next { (place + 1..notes.len()).find(is_beside) } else { (0..place).rfind(is_beside) };
    cx.spend(found.map_or(notes.len(), |other| other.abs_diff(place)) / 8).map(|()| found.map(head))
}

pub(super) fn type_number(cx: &Context, this: Handle) -> Result<usize> {
    let (name, named) =
        (&kind(cx, this)?.name, cx.scene.song.chart.kinds.iter().filter(|kind| !kind.name.is_empty()));
    Ok(named.zip(1..).find(|(kind, _)| kind.name == *name).map_or(0, |(_, number)| number))
}

/// The note whose hit is being announced, unless a script has taken that back.
#[derive(Default)]
pub(super) struct BeingHit(pub(super) Option<usize>);

fn is_being_hit(cx: &mut Context, this: Handle) -> bool {
    cx.state::<BeingHit>().0 == Some(place_of(this))
}

/// A note that counts as hit goes by, and is not missed.
fn set_was_hit(cx: &mut Context, this: Handle, was_hit: bool) -> Result<()> {
    match (was_hit, is_being_hit(cx, this), chart_note::is_in(cx, this, &[NoteState::Hit])) {
        (false, true, _) => cx.state::<BeingHit>().0 = None,
        (false, false, true) => cx.unsupported("taking back the hit of a note"),
        (true, false, false) => {
            return chart_note::set_passed_over(cx, this, true);
        }
        _ => {}
    }
    Ok(())
}

fn usual_alpha(this: Handle) -> f32 {
    if is_hold(this) { HOLD_ALPHA } else { 1.0 }
}

pub(super) fn set_skin(cx: &mut Context, this: Handle, key: &str) -> Result<()> {
    change_kind(cx, this, |kind| kind.tuning.skin = (key != USUAL_SKIN).then(|| key.to_owned()))
}

fn own_speed(cx: &Context, this: Handle) -> Result<Option<f32>> {
    let (factor, usual) = (look(cx, this)?.speed, cx.scene.notes.speed_of(edited(cx, this)?.note.lane));
    Ok((factor != 1.0).then_some(factor * usual))
}

fn set_speed(cx: &mut Context, this: Handle, speed: Option<f32>) -> Result<()> {
    let usual = cx.scene.notes.speed_of(edited(cx, this)?.note.lane).max(f32::EPSILON);
    change_look(cx, this, |look| look.speed = speed.map_or(1.0, |speed| speed / usual))
}
