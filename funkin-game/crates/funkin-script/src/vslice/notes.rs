//! Notes: their data in the chart, and their sprites.

use funkin_character::Sprite;
use funkin_core::model::{Direction, Lane, Look, Note, Side};
use funkin_core::play::NoteState;
use funkin_core::time::Millis;
use funkin_stage::hud;

use super::record;
use crate::chart_note::{
    self, HOLD, change, change_kind, change_look, edited, is_hold, is_in, kind, kind_name, look, look_field,
    retime,
};
pub(super) use crate::chart_note::{is_alive, may_hit, place_of, remove};
use crate::flixel::point::PointSlot;
use crate::point_field;
use crate::runtime::prelude::*;

const KEYS: i64 = 4;
const RECEPTOR_WIDTH: f32 = 104.0;

pub(super) static NOTE_DATA: Class = Class {
    constructor: Some(function!(
        "new(time, data, length, kind = '')",
        "A note that is in no chart.",
        new_data
    )),
    members: &[
        method!("getDirection()", "0 to 3, from the left.", direction),
        method!("getDirectionName()", "`Left`, `Down`, `Up` or `Right`.", direction_name),
        method!("getStrumlineIndex()", "0 for the player, and 1 for the opponent.", strumline_index),
        method!("getMustHitNote()", "Whether it is the player's.", must_hit),
        method!("getStepTime()", "Its time in steps.", step_time),
        method!("getStepLength()", "Its length in steps.", step_length),
        getter!("isHoldNote", "Whether it has a length.", |cx, this: Value| f64::from_value(
            &cx.get(&this, "length")?
        )? > 0.0),
    ],
    lacks: "params clone",
    ..record::class(
        "funkin.data.song.SongNoteData|funkin.data.song.SongNoteDataRaw",
        "A note's `time`, `data`, `length` and `kind`.",
    )
};

/// Its handle's id is the note's place in the chart.
pub(super) static CHART_NOTE: Class = Class {
    parent: Some(&NOTE_DATA),
    members: &[
        property!("time", "When it is due.", |cx, this| edited(cx, this)?.note.time, set_time),
        property!(
            "data",
            "Its lane: 0 to 3 are the player's, 4 to 7 the opponent's.",
            |cx, this| lane_number(edited(cx, this)?.note.lane),
            set_lane
        ),
        property!("length", "How long it is held.", |cx, this| edited(cx, this)?.note.length(), set_length),
        property!("kind", "Its kind, or null.", |cx, this| kind_name(cx, this)?, set_kind),
    ],
    ..Class::new("ChartNote", "A `SongNoteData` of the chart that is played. Changing it changes the note.")
};

static SCALE: PointSlot = PointSlot::new(
    |id| NOTE_SPRITE.handle(id),
    |cx, this| Ok(look(cx, Handle::from_value(this)?)?.scale * Look::USUAL_SCALE),
    |cx, this, scale| {
        change_look(cx, Handle::from_value(this)?, |look| look.scale = scale / Look::USUAL_SCALE)
    },
);

static OFFSET: PointSlot = PointSlot::new(
    |id| NOTE_SPRITE.handle(id),
    |cx, this| Ok(-look(cx, Handle::from_value(this)?)?.shift),
    |cx, this, offset| change_look(cx, Handle::from_value(this)?, |look| look.shift = -offset),
);

/// What `new NoteSprite` makes.
pub(super) static LOOSE_NOTE: Class = Class {
    parent: Some(&crate::flixel::sprite::SPRITE),
    members: &[
        stored("noteData", "The note that it stands for."),
        stored("direction = 0", "For a script's own use."),
        stored("hasBeenHit|hasMissed|mayHit|handledMiss|lowPriority = false", "The same."),
        stored("scoreable = true", "The same."),
        stored("holdNoteSprite", "The same."),
        getter!("kind", "Its note's kind.", |cx, this: Value| match cx.get(&this, "noteData")? {
            Value::Null => Value::Null,
            data => cx.get(&data, "kind")?,
        }),
    ],
    lacks: "setupNoteGraphic",
    ..Class::new(
        "LooseNote",
        "A note that is on no strumline and has no picture, for the events that a script sends.",
    )
};

pub(super) static NOTE_SPRITE: Class = Class {
    constructor: Some(function!("new(style, direction)", "A `LooseNote`.", new_loose)),
    members: &[
        getter!("noteData", "Its note in the chart.", |_, this: Handle| CHART_NOTE.handle(this.id() & !HOLD)),
        getter!("strumTime", "When it is due.", |cx, this| edited(cx, this)?.note.time),
        getter!("direction|noteDirection", "0 to 3, from the left.", |cx, this| edited(cx, this)?
            .note
            .lane
            .direction
            as usize),
        getter!("length|fullSustainLength", "How long it is held.", |cx, this| edited(cx, this)?
            .note
            .length()),
        getter!("sustainLength", "How much of its hold is left.", |cx, this| length_left(cx, this)?),
        property!("kind", "Its kind, or null.", |cx, this| kind_name(cx, this)?, set_kind),
        getter!("isHoldNote", "Whether it has a hold.", |cx, this| edited(cx, this)?.note.length()
            > Millis::ZERO),
        getter!("holdNoteSprite", "Its hold, or null.", |cx, this| hold_of(cx, this)?),
        property!(
            "hasBeenHit|hitNote",
            "Whether its head was hit. Setting it lets the note go by, neither hit nor missed.",
            |cx, this| has_been_hit(cx, this)?,
            set_has_been_hit
        ),
        getter!("hasMissed|missedNote", "Whether it went by.", |cx, this| is_in(
            cx,
            this,
            &[NoteState::Passed]
        )),
        property!(
            "handledMiss",
            "The same. Setting it makes leaving the note free.",
            |cx, this| is_in(cx, this, &[NoteState::Passed]) || kind(cx, this)?.tuning.ignored,
            |cx: &mut Context, this: Handle, is_free: bool| change_kind(cx, this, |kind| kind
                .tuning
                .ignored =
                is_free)
        ),
        getter!("mayHit", "Whether a key would hit it now.", |cx, this| may_hit(cx, this)),
        getter!("alive|exists|active", "Whether it is on its way.", |cx, this| is_alive(cx, this)),
        property!("scoreable", "Whether it counts.", |cx, this| !kind(cx, this)?.unscored, set_scoreable),
        property!(
            "lowPriority",
            "Whether a key prefers other notes.",
            |cx, this| kind(cx, this)?.tuning.low_priority,
            set_low_priority
        ),
        look_field!("visible", "Whether it is drawn.", visible: bool),
        look_field!("alpha", "Its opacity.", alpha: f32),
        look_field!("color", "Multiplies its colours.", tint: Color),
        look_field!("angle", "Turns it.", angle: f32),
        point_field!("scale", "Its scale.", SCALE),
        point_field!("offset", "Subtracted from its position, from 0.", OFFSET),
        property!("x", "Its left.", |cx, this| position(cx, this)?.x, set_position::<0>),
        property!("y", "Its top.", |cx, this| position(cx, this)?.y, set_position::<1>),
        property!("yOffset", "Moves it down.", |cx, this| look(cx, this)?.shift.y, set_y_offset),
        method!("setupNoteGraphic|setupHoldNoteGraphic(style)", "Draws it in a note style.", set_style),
        property!(
            "frames",
            "An atlas of its own, of which it shows the animation that is played.",
            |cx, this| own_frames(cx, this)?,
            set_own_frames
        ),
        method!("kill|destroy()", "Takes it out of the song.", remove),
        getter!("width", "The width of the usual art, at its scale.", |cx, this| chart_note::size(cx, this)?
            .x),
        getter!("height", "Its height.", |cx, this| chart_note::size(cx, this)?.y),
        getter!("zoom", "A hold's scale.", |cx, this| look(cx, this)?.scale.x * Look::USUAL_SCALE),
        stored("graphicWidth = 35", "The width by which a hold's `x` is counted."),
        stored(
            "graphicHeight|noteStyleOffsets",
            "What upstream works out for a hold. Here its note and its style say that.",
        ),
        function!(
            "updateHitbox|updateClipping|updateColorTransform|playNoteAnimation()",
            "Does nothing: it is laid out in every frame.",
            ignore
        ),
    ],
    lacks: "setHue desaturate zIndex params getParam cover tooEarly",
    get_other: Some(|cx, this, name| chart_note::get_of_sprite(cx, chart_note::part_of(this)?, name)),
    set_other: Some(|cx, this, name, value| {
        chart_note::set_of_sprite(cx, chart_note::part_of(this)?, name, value)
    }),
    ..Class::new(
        "funkin.play.notes.NoteSprite|funkin.play.notes.SustainTrail",
        "A note's head, or its hold. It also has a sprite's `loadGraphic`, `animation`, `shader`, `blend`, flips and colour transform. Its `cameras` are those of all notes of its strumline.",
    )
};

pub(super) static RHYTHM: Class = Class {
    statics: &[function!(
        "getNoteY(time, speed, isDownscroll)",
        "How far below its receptor a note is.",
        |cx: &mut Context, time: Millis, speed: f32, is_downscroll: bool| {
            let ahead = (time - cx.scene.conductor.time()).0 as f32 * hud::PIXELS_PER_MILLISECOND * speed;
            Ok(if is_downscroll { -ahead } else { ahead })
        }
    )],
    lacks: "processWindow",
    ..Class::new("funkin.util.GRhythmUtil", "Where notes are.")
};

pub(super) static NOTE_DIRECTION: Class = Class {
    statics: &[
        constant("LEFT = 0", "Left."),
        constant("DOWN = 1", "Down."),
        constant("UP = 2", "Up."),
        constant("RIGHT = 3", "Right."),
    ],
    ..Class::new("funkin.play.notes.NoteDirection", "A lane's direction.")
};

pub(super) fn head(place: usize) -> Value {
    NOTE_SPRITE.handle(place as u64)
}

pub(super) fn hold(place: usize) -> Value {
    NOTE_SPRITE.handle(place as u64 | HOLD)
}

/// The note that a note's sprite shows.
pub(super) fn note_of(cx: &Context, sprite: &Value) -> Option<Note> {
    let handle = if LOOSE_NOTE.has_instance(sprite) {
        cx.stored(sprite, &"noteData".into()).filter(|data| CHART_NOTE.has_instance(data))?.as_handle()?
    } else {
        sprite.as_handle().filter(|_| NOTE_SPRITE.has_instance(sprite))?
    };
    Some(cx.scene.notes.edited(place_of(handle))?.note)
}

fn new_loose(cx: &mut Context, _style: Value, direction: i64) -> Result<Value> {
    let this = crate::flixel::sprite::create(cx, &LOOSE_NOTE, "", Vec2::ZERO, Value::Null)?;
    cx.set(&this, "direction", direction).map(|()| this)
}

pub(super) fn new_data(_: &mut Context, time: f64, data: i64, length: f64, kind: Value) -> Result<Value> {
    Ok(record::new(
        &NOTE_DATA,
        [("time", time.into()), ("data", data.into()), ("length", length.into()), ("kind", kind)],
    ))
}

/// Every note of the chart that has not been taken out.
pub(super) fn chart_notes(cx: &Context) -> Result<Array> {
    let places = 0..cx.scene.song.chart.notes.len();
    cx.spend(places.len())?;
    let is_there = |place: &usize| cx.scene.notes.edited(*place).is_some_and(|edit| !edit.removed);
    Ok(places.filter(is_there).map(|place| CHART_NOTE.handle(place as u64)).collect())
}

fn number(cx: &mut Context, this: &Value, field: &str) -> Result<f64> {
    f64::from_value(&cx.get(this, field)?)
}

fn direction(cx: &mut Context, this: Value) -> Result<i64> {
    Ok(number(cx, &this, "data")? as i64 % KEYS)
}

fn direction_name(cx: &mut Context, this: Value) -> Result<&'static str> {
    Ok(["Left", "Down", "Up", "Right"][Direction::from_number(direction(cx, this)?) as usize])
}

fn strumline_index(cx: &mut Context, this: Value) -> Result<i64> {
    Ok((number(cx, &this, "data")? as i64).div_euclid(KEYS))
}

fn must_hit(cx: &mut Context, this: Value) -> Result<bool> {
    Ok(strumline_index(cx, this)? == 0)
}

fn step_time(cx: &mut Context, this: Value) -> Result<f64> {
    let time = Millis(number(cx, &this, "time")?);
    Ok(cx.scene.song.chart.tempo.steps_at(time).0)
}

fn step_length(cx: &mut Context, this: Value) -> Result<f64> {
    let end = Millis(number(cx, &this, "time")? + number(cx, &this, "length")?);
    Ok(cx.scene.song.chart.tempo.steps_at(end).0 - step_time(cx, this)?)
}

fn lane_number(lane: Lane) -> i64 {
    lane.direction as i64 + if lane.side == Side::Player { 0 } else { KEYS }
}

fn set_time(cx: &mut Context, this: Handle, time: Millis) -> Result<()> {
    retime(cx, this, Some(time), None)
}

fn set_length(cx: &mut Context, this: Handle, length: Millis) -> Result<()> {
    retime(cx, this, None, Some(length))
}

fn set_lane(cx: &mut Context, this: Handle, data: i64) -> Result<()> {
    let side = if data < KEYS { Side::Player } else { Side::Opponent };
    change(cx, this, |edit| edit.note.lane = Lane::new(side, Direction::from_number(data)))
}

fn set_kind(cx: &mut Context, this: Handle, name: String) -> Result<()> {
    let mut named = cx.scene.notes.kinds.iter().find(|kind| kind.name == name).cloned().unwrap_or_default();
    named.name = name;
    change_kind(cx, this, |kind| *kind = named)
}

fn has_been_hit(cx: &Context, this: Handle) -> Result<bool> {
    Ok(is_in(cx, this, &[NoteState::Hit, NoteState::Fumbled]) || kind(cx, this)?.tuning.blocked)
}

fn set_has_been_hit(cx: &mut Context, this: Handle, is_over: bool) -> Result<()> {
    if !is_over && is_in(cx, this, &[NoteState::Hit, NoteState::Fumbled]) {
        cx.unsupported("taking back the hit of a note");
    }
    chart_note::set_passed_over(cx, this, is_over)
}

fn set_scoreable(cx: &mut Context, this: Handle, counts: bool) -> Result<()> {
    change_kind(cx, this, |kind| kind.unscored = !counts)
}

fn set_low_priority(cx: &mut Context, this: Handle, is_low: bool) -> Result<()> {
    change_kind(cx, this, |kind| kind.tuning.low_priority = is_low)
}

fn set_style(cx: &mut Context, this: Handle, style: Value) -> Result<()> {
    let id = record::read(&style, "id");
    change_kind(cx, this, |kind| kind.tuning.skin = Some(id))
}

fn own_frames(cx: &mut Context, this: Value) -> Result<Value> {
    chart_note::own_sprite(cx, chart_note::part_of(&this)?).and_then(|sprite| cx.get(&sprite, "frames"))
}

fn set_own_frames(cx: &mut Context, this: Value, frames: Value) -> Result<()> {
    chart_note::own_sprite(cx, chart_note::part_of(&this)?)
        .and_then(|sprite| cx.set(&sprite, "frames", frames))
}

fn hold_of(cx: &Context, this: Handle) -> Result<Option<Value>> {
    Ok((edited(cx, this)?.note.length() > Millis::ZERO).then(|| hold(place_of(this))))
}

fn length_left(cx: &Context, this: Handle) -> Result<Millis> {
    let note = edited(cx, this)?.note;
    Ok((note.end() - cx.scene.conductor.time()).min(note.length()).max(Millis::ZERO))
}

fn position(cx: &Context, this: Handle) -> Result<Vec2> {
    let (note, scene) = (edited(cx, this)?.note, &*cx.scene);
    let receptor = scene.sprites.named(&hud::receptor(note.lane)).and_then(|id| scene.sprites.sprite(id));
    let ahead = chart_note::distance(cx, this)?;
    let ahead = if scene.options.downscroll { -ahead } else { ahead };
    let across = if is_hold(this) { (RECEPTOR_WIDTH - hold_width(cx, this)?) / 2.0 } else { 0.0 };
    Ok(receptor.map_or(Vec2::ZERO, |own: &Sprite| own.position) + vec2(across, ahead) + look(cx, this)?.shift)
}

/// A script that centres a hold anew goes by the width that it has given it.
fn hold_width(cx: &Context, this: Handle) -> Result<f32> {
    match cx.stored(&this.into(), &"graphicWidth".into()) {
        Some(width) => f32::from_value(&width),
        None => Ok(chart_note::size(cx, this)?.x),
    }
}

fn set_position<const AXIS: usize>(cx: &mut Context, this: Handle, to: f32) -> Result<()> {
    let by = to - position(cx, this)?[AXIS];
    change_look(cx, this, |look| look.shift[AXIS] += by)
}

fn set_y_offset(cx: &mut Context, this: Handle, y: f32) -> Result<()> {
    change_look(cx, this, |look| look.shift.y = y)
}
