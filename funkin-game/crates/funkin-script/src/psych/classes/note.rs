//! Notes.
//!
//! To Psych, each step of a hold is a note of its own. Here the pieces of one hold share one look
//! and one kind, so a change to any of them is a change to all. Scripts change each piece in a loop,
//! often by what it has already, so within a tick only the piece that was changed first counts.

use funkin_core::dialect::scripted;
use funkin_core::model::{Direction, Grade, Look, Note, NoteKind, Role, Side};
use funkin_core::play::{LiveNote, NoteEdit, NoteState};
use funkin_core::time::Millis;
use funkin_stage::hud::PIXELS_PER_MILLISECOND;
use hashbrown::HashMap;

use super::character::extra_data;
use super::note_colors::{NOTE_COLORS, SPLASH_DATA, shift_splash};
use super::strum::{self, Skin};
use crate::chart_note;
use crate::flixel::point::{self, PointSlot};
use crate::point_field;
use crate::psych::state::psych;
use crate::runtime::prelude::*;

/// The opacity that Psych gives a hold.
const HOLD_ALPHA: f32 = 0.6;

/// A note's head, or a piece of its hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NoteRef {
    /// Its place in the chart.
    pub place: usize,
    /// Which piece of its hold is meant, from 1; 0 is its head.
    pub piece: u32,
}

impl NoteRef {
    pub(crate) fn head(place: usize) -> Self {
        Self { place, piece: 0 }
    }

    /// A note's head, or else the piece of its hold that has just been hit or missed.
    pub(crate) fn judged(scene: &Scene, place: usize, held: bool) -> Self {
        let played = scene.notes.live_at(place).map_or(0, |live| pieces_played(scene, live));
        Self { place, piece: if held { played.max(1) } else { 0 } }
    }

    fn part(self) -> (usize, bool) {
        (self.place, self.piece > 0)
    }

    fn id(self) -> u64 {
        (self.place as u64) << 32 | u64::from(self.piece)
    }

    /// It as a script's value.
    pub(crate) fn value(self) -> Value {
        NOTE.handle(self.id())
    }
}

impl FromValue for NoteRef {
    fn from_value(value: &Value) -> Result<Self> {
        let is_note = [&NOTE, &NOTE_COLORS, &SPLASH_DATA].iter().any(|class| class.has_instance(value));
        let id =
            value.as_handle().filter(|_| is_note).map(Handle::id).or(value.as_i64().map(i64::cast_unsigned));
        id.map(|id| Self { place: (id >> 32) as usize, piece: id as u32 })
            .ok_or_else(|| Error::runtime("expected a note"))
    }
}

pub(super) fn exists(cx: &Context, this: &Value) -> bool {
    NoteRef::from_value(this).is_ok_and(|note| edited(cx, note).is_ok_and(|edit| !edit.removed))
}

pub(super) fn edited(cx: &Context, this: NoteRef) -> Result<NoteEdit> {
    cx.scene.notes.edited(this.place).ok_or_else(|| Error::runtime("there is no such note"))
}

fn edit(cx: &mut Context, this: NoteRef, change: impl FnOnce(&mut NoteEdit)) -> Result<()> {
    let mut edit = edited(cx, this)?;
    change(&mut edit);
    cx.scene.notes.edit(this.place, edit);
    cx.spend(5)
}

/// The tick in which holds were last changed, and the piece through which each was.
#[derive(Default)]
struct ChangedHolds(Millis, HashMap<usize, u32>);

fn speaks_for_its_hold(cx: &mut Context, this: NoteRef) -> bool {
    let now = cx.scene.time();
    let ChangedHolds(tick, pieces) = cx.state();
    if std::mem::replace(tick, now) != now {
        pieces.clear();
    }
    this.piece == 0 || *pieces.entry(this.place).or_insert(this.piece) == this.piece
}

/// What a note does.
pub(crate) fn kind<'a>(cx: &'a Context, this: NoteRef) -> Result<&'a NoteKind> {
    let NoteEdit { mut note, hold_kind, .. } = edited(cx, this)?;
    note.kind = if this.piece > 0 { hold_kind } else { note.kind };
    Ok(cx.scene.notes.kind(&note))
}

pub(super) fn change_kind(cx: &mut Context, this: NoteRef, change: impl FnOnce(&mut NoteKind)) -> Result<()> {
    if !speaks_for_its_hold(cx, this) {
        return Ok(());
    }
    let mut changed = kind(cx, this)?.clone();
    change(&mut changed);
    if changed.name.len() + changed.suffix.len() > 1000 {
        return Err(Error::runtime("this name is too long"));
    }
    cx.spend(10 + cx.scene.notes.kinds.len() / 2)?;
    let id = cx
        .scene
        .notes
        .kind_id(changed)
        .ok_or_else(|| Error::limit("it has made too many different kinds of note"))?;
    edit(cx, this, |edit| *(if this.piece > 0 { &mut edit.hold_kind } else { &mut edit.note.kind }) = id)
}

fn look(cx: &Context, this: NoteRef) -> Result<Look> {
    edited(cx, this).map(|edit| if this.piece > 0 { edit.hold } else { edit.head })
}

fn change_look(cx: &mut Context, this: NoteRef, change: impl FnOnce(&mut Look)) -> Result<()> {
    if !speaks_for_its_hold(cx, this) {
        return Ok(());
    }
    edit(cx, this, |edit| change(if this.piece > 0 { &mut edit.hold } else { &mut edit.head }))
}

/// A field of a note's kind. `or` gives what an absent value reads as.
macro_rules! kind_field {
    ($name:expr, $doc:expr, $($field:ident).+ $(or $usual:expr)?) => {
        property!($name, $doc, |cx, this| kind(cx, this)?.$($field).+ $(.unwrap_or($usual))?, |cx: &mut Context, this, value| {
            change_kind(cx, this, |kind| kind.$($field).+ = value)
        })
    };
}
pub(super) use kind_field;

/// A field of a note's look.
macro_rules! look_field {
    ($name:expr, $doc:expr, $($field:ident).+) => {
        property!($name, $doc, |cx, this| look(cx, this)?.$($field).+, |cx: &mut Context, this, value| {
            change_look(cx, this, |look| look.$($field).+ = value)
        })
    };
}

static SCALE: PointSlot = PointSlot::new(
    point::number_owner,
    |cx, this| Ok(look(cx, NoteRef::from_value(this)?)?.scale * Look::USUAL_SCALE),
    |cx, this, scale| {
        change_look(cx, NoteRef::from_value(this)?, |look| look.scale = scale / Look::USUAL_SCALE)
    },
);
static OFFSET: PointSlot = PointSlot::new(
    point::number_owner,
    |cx, this| Ok(-look(cx, NoteRef::from_value(this)?)?.shift),
    |cx, this, offset| change_look(cx, NoteRef::from_value(this)?, |look| look.shift = -offset),
);

/// `Note`.
pub(crate) static NOTE: Class = Class {
    exists: Some(exists),
    statics: &[
        constant("swagWidth = 112", "The width of a lane."),
        constant("defaultNoteSkin = 'noteSkins/NOTE_assets'", "The usual skin."),
        getter!("colArray", "The names of the lanes' colours.", |_| Direction::ALL
            .map(Direction::color_name)),
    ],
    members: &[
        property!(
            "strumTime",
            "Its time in the song. A hold's pieces follow their head.",
            |cx, this| time(cx, this)?,
            set_time
        ),
        property!("sustainLength", "The length of a head's hold.", |cx, this| length(cx, this)?, set_length),
        property!(
            "noteData",
            "Its key, from 0.",
            |cx, this| edited(cx, this)?.note.lane.key.index(),
            set_key
        ),
        property!(
            "mustPress",
            "Whether it is the player's.",
            |cx, this| (edited(cx, this)?.note.lane.side == Side::Player),
            set_side
        ),
        property!("noteType", "Its type's name.", |cx, this| kind(cx, this)?.name, set_type),
        getter!("isSustainNote", "Whether it is a piece of a hold.", |_, this: NoteRef| (this.piece > 0)),
        getter!("parent", "A piece's head.", |_, this: NoteRef| (this.piece > 0)
            .then(|| NoteRef::head(this.place).value())),
        getter!("prevNote", "The piece before it, or a head itself.", |_, this: NoteRef| NoteRef {
            piece: this.piece.saturating_sub(1),
            ..this
        }
        .value()),
        getter!("nextNote", "The piece after it, or null.", |cx, this| next_piece(cx, this)?),
        getter!("tail", "A head's pieces.", |cx, this| tail(cx, this)?),
        getter!("wasGoodHit|hitByOpponent", "Whether its head was hit.", |cx, this| (state(cx, this)
            == NoteState::Hit)),
        getter!("tooLate|missed", "Whether its head has gone by.", |cx, this| (state(cx, this)
            == NoteState::Passed)),
        getter!("canBeHit", "Whether the player can reach it now.", |cx, this| can_be_hit(cx, this)?),
        getter!("spawned", "Whether it has come on screen.", |cx, this: NoteRef| (this.place
            < cx.scene.notes.live_places().end)),
        getter!("rating", "The grade that it is being hit with.", |cx, this| grade(cx, this)
            .map_or("unknown", |grade| Grade::NAMES[grade as usize])),
        getter!("ratingMod", "What that grade counts for.", |cx, this| rating_mod(cx, this)),
        constant("exists|active|alive = true", "It is there until it is removed."),
        kind_field!("ignoreNote", "Leaving it is free.", tuning.ignored),
        kind_field!("blockHit", "No key reaches it.", tuning.blocked),
        kind_field!("lowPriority", "Any other note in reach is hit first.", tuning.low_priority),
        kind_field!("ratingDisabled", "It does not count towards the accuracy.", tuning.unrated),
        kind_field!("hitCausesMiss", "Hitting it is a miss.", hurts),
        kind_field!("noAnimation", "Nobody sings it.", no_pose),
        kind_field!("noMissAnimation", "Nobody misses it visibly.", tuning.no_miss_pose),
        kind_field!("animSuffix", "Follows the name of its pose.", suffix),
        kind_field!("hitHealth", "The health that hitting it gives.", tuning.gain or 0.02),
        kind_field!("missHealth", "The health that missing it takes.", tuning.loss or 0.1),
        kind_field!("earlyHitMult", "Multiplies how early it can be hit.", tuning.early_reach or 1.0),
        kind_field!("lateHitMult", "Multiplies how late it can be hit.", tuning.late_reach or 1.0),
        kind_field!("hitsoundDisabled", "The player's hit sound is not heard.", tuning.no_hit_sound),
        property!(
            "hitsound",
            "The key of that sound.",
            |cx, this| kind(cx, this)?.tuning.hit_sound.as_deref().unwrap_or("hitsound"),
            |cx: &mut Context, this, key| change_kind(cx, this, |kind| kind.tuning.hit_sound = key)
        ),
        kind_field!(
            "hitsoundForce",
            "It is heard even if the player has switched it off.",
            tuning.forces_hit_sound
        ),
        kind_field!("hitsoundVolume", "The volume that it has then.", tuning.hit_sound_volume or 1.0),
        property!(
            "noteSplashHue",
            "Added to its splashes' hue, of which 1 is a full turn.",
            |cx, this| kind(cx, this)?.tuning.splash_color_shift[0],
            shift_splash::<0>
        ),
        property!(
            "noteSplashSat",
            "Added to their saturation.",
            |cx, this| kind(cx, this)?.tuning.splash_color_shift[1],
            shift_splash::<1>
        ),
        property!(
            "noteSplashBrt",
            "The share by which their value grows.",
            |cx, this| kind(cx, this)?.tuning.splash_color_shift[2],
            shift_splash::<2>
        ),
        kind_field!("noteSplashDisabled", "It never splashes.", tuning.no_splash),
        property!(
            "gfNote",
            "The girlfriend sings it.",
            |cx, this| (kind(cx, this)?.singer == Some(Role::Girlfriend)),
            set_girlfriend
        ),
        property!(
            "texture",
            "Its skin.",
            |cx, this| kind(cx, this)?.tuning.skin.clone().unwrap_or_default(),
            set_texture
        ),
        property!(
            "noteSplashTexture",
            "Its splashes.",
            |cx, this| kind(cx, this)?.tuning.splashes,
            set_splashes
        ),
        getter!("rgbShader", "Its colours.", |_, this: NoteRef| NOTE_COLORS.handle(this.id())),
        getter!("noteSplashData", "Its splash.", |_, this: NoteRef| SPLASH_DATA.handle(this.id())),
        getter!("extraData", "A map for scripts' own use.", |cx, this| extra_data(cx, &this)?),
        look_field!("visible", "Whether it is drawn.", visible),
        property!(
            "alpha|multAlpha",
            "Multiplies its receptor's opacity.",
            |cx, this| alpha(cx, this)?,
            set_alpha
        ),
        property!("color", "Multiplies its colours.", |cx, this| look(cx, this)?.tint, set_tint),
        look_field!("angle|offsetAngle", "Added to its receptor's angle.", angle),
        look_field!("multSpeed", "Multiplies how fast it scrolls.", speed),
        look_field!("offsetX", "Moves it across.", shift.x),
        look_field!("offsetY", "Moves it down.", shift.y),
        look_field!("copyX", "It follows its receptor across.", follows_across),
        property!(
            "copyY",
            "It scrolls. A hold always does.",
            |cx, this| !cx.state::<Pinned>().0.contains_key::<NoteRef>(&this),
            set_scrolls
        ),
        look_field!("copyAlpha", "It fades with its receptor.", follows_alpha),
        look_field!("copyAngle", "It turns with its receptor.", follows_angle),
        point_field!("scale", "Its scale.", SCALE),
        point_field!("offset", "Subtracted from its position.", OFFSET),
        property!(
            "x",
            "Its x, which it keeps only without `copyX`.",
            |cx, this| position(cx, this)?.x,
            set_position::<0>
        ),
        property!(
            "y",
            "Its y, which it keeps only without `copyY`.",
            |cx, this| position(cx, this)?.y,
            set_position::<1>
        ),
        getter!("scrollFactor", "Its receptor's, which all notes of a lane share.", |cx, this| {
            scroll_factor(cx, this)?
        }),
        getter!("distance", "How far it is from its receptor.", |cx, this| distance(cx, this)?),
        constant("width|height = 110", "The size of the usual art."),
        getter!("animation", "A copy of its animation's `name`, also under `curAnim`.", |cx, this| {
            animation(cx, this)?
        }),
        stored("ID = 0", "A number for scripts' own use."),
        method!("reloadNote(texture)", "Sets its skin.", set_texture),
        method!("kill|destroy()", "Removes it.", remove),
        function!(
            "updateHitbox|centerOffsets|centerOrigin()",
            "Does nothing: it stays centred on its lane.",
            ignore
        ),
    ],
    lacks: "colorSwap origin correctionOffset frames resizeByRatio clipRect",
    get_other: Some(|cx, this, name| chart_note::get_of_sprite(cx, NoteRef::from_value(this)?.part(), name)),
    set_other: Some(|cx, this, name, value| {
        chart_note::set_of_sprite(cx, NoteRef::from_value(this)?.part(), name, value)
    }),
    ..Class::new(
        "objects.Note",
        "A note's head, or a piece of its hold. It also has a sprite's `loadGraphic`, `shader`, `blend`, flips and colour transform. Its `cameras` are those of all notes of its strumline.",
    )
};

fn pieces_played(scene: &Scene, live: &LiveNote) -> u32 {
    scene.notes.hold_steps(&live.note).count.saturating_sub(live.steps_left())
}

/// The notes on screen, the latest first. A hold is one item: the piece that scripts are being told of, or else its next.
pub(crate) fn live(cx: &mut Context) -> Vec<NoteRef> {
    let (at_hand, notes) = (psych(cx).note_at_hand.map(|(note, _)| note), &cx.scene.notes);
    let mut items = Vec::new();
    for (place, live) in notes.live_places().rev().zip(notes.live().rev()) {
        let at_hand = at_hand.filter(|note| note.place == place);
        match at_hand {
            Some(note) if note.piece > 0 => items.push(note),
            _ if live.steps_left() > 0 => {
                items.push(NoteRef { place, piece: pieces_played(cx.scene, live) + 1 })
            }
            _ => {}
        }
        if live.state != NoteState::Hit || at_hand.is_some() {
            items.push(NoteRef::head(place));
        }
    }
    items
}

/// A note's index among those on screen.
pub(crate) fn index_of(cx: &mut Context, this: NoteRef) -> usize {
    live(cx).iter().position(|&own| own == this).unwrap_or(0)
}

/// Removes a head with its hold, or just a hold. Others keep their indices, and it reads as null from then on.
pub(crate) fn remove(cx: &mut Context, this: NoteRef) -> Result<()> {
    edit(cx, this, |edit| {
        if this.piece == 0 { edit.removed = true } else { edit.note = resized(edit.note, Millis::ZERO) }
    })
}

fn resized(note: Note, length: Millis) -> Note {
    let mut resized = Note::new(note.time, note.lane, length.min(Note::LATEST));
    resized.kind = note.kind;
    resized
}

fn state(cx: &Context, this: NoteRef) -> NoteState {
    cx.scene.notes.live_at(this.place).map_or(NoteState::Waiting, |live| live.state)
}

fn time(cx: &Context, this: NoteRef) -> Result<Millis> {
    let note = edited(cx, this)?.note;
    let steps = cx.scene.notes.hold_steps(&note);
    Ok(if this.piece > 0 { steps.first + steps.length * f64::from(this.piece - 1) } else { note.time })
}

fn set_time(cx: &mut Context, this: NoteRef, time: Millis) -> Result<()> {
    edit(cx, this, |edit| {
        edit.note.time =
            if this.piece == 0 { time.min(Note::LATEST).max(-Note::LATEST) } else { edit.note.time }
    })
}

fn length(cx: &Context, this: NoteRef) -> Result<Millis> {
    edited(cx, this).map(|edit| if this.piece > 0 { Millis::ZERO } else { edit.note.length() })
}

fn set_length(cx: &mut Context, this: NoteRef, length: Millis) -> Result<()> {
    edit(cx, this, |edit| edit.note = if this.piece == 0 { resized(edit.note, length) } else { edit.note })
}

fn tail(cx: &Context, this: NoteRef) -> Result<Vec<Value>> {
    let count = if this.piece > 0 { 0 } else { cx.scene.notes.hold_steps(&edited(cx, this)?.note).count };
    cx.spend(count as usize)?;
    Ok((1..=count).map(|piece| NoteRef { piece, ..this }.value()).collect())
}

fn next_piece(cx: &Context, this: NoteRef) -> Result<Option<Value>> {
    let count = cx.scene.notes.hold_steps(&edited(cx, this)?.note).count;
    Ok((this.piece < count).then(|| NoteRef { piece: this.piece + 1, ..this }.value()))
}

fn set_key(cx: &mut Context, this: NoteRef, index: i64) -> Result<()> {
    let lane = edited(cx, this)?.note.lane;
    let lane = cx.scene.notes.lane(lane.line, lane.key.with_index(index)).unwrap_or(lane);
    edit(cx, this, |edit| edit.note.lane = lane)
}

fn set_side(cx: &mut Context, this: NoteRef, is_players: bool) -> Result<()> {
    let (Note { lane, time, .. }, chart) = (edited(cx, this)?.note, &cx.scene.song.chart);
    let line = chart.line_of(if is_players { Side::Player } else { Side::Opponent });
    let lane = line.and_then(|line| chart.lane(line, lane.key.index(), time)).unwrap_or(lane);
    edit(cx, this, |edit| edit.note.lane = lane)
}

/// As in Psych, a type adds its own changes to whatever the note has.
fn set_type(cx: &mut Context, this: NoteRef, name: Str) -> Result<()> {
    let (mut changed, assets) = (kind(cx, this)?.clone(), cx.assets());
    if name != *changed.name {
        cx.spend(200)?;
        scripted::set_note_type(&mut changed, &name, assets.view(), assets.report());
    }
    change_kind(cx, this, |kind| *kind = changed)
}

fn can_be_hit(cx: &Context, this: NoteRef) -> Result<bool> {
    let (early, window) = (time(cx, this)? - cx.scene.conductor.time(), cx.scene.notes.rules.hit_window());
    let tuning = &kind(cx, this)?.tuning;
    let reach = if early > Millis::ZERO { tuning.early_reach } else { tuning.late_reach };
    Ok(edited(cx, this)?.note.lane.side == Side::Player && early.abs() < window * reach.unwrap_or(1.0))
}

fn grade(cx: &mut Context, this: NoteRef) -> Option<Grade> {
    psych(cx).note_at_hand.filter(|&(note, _)| note == this)?.1
}

fn rating_mod(cx: &mut Context, this: NoteRef) -> f64 {
    let grade = grade(cx, this);
    cx.scene
        .notes
        .rules
        .judgements
        .iter()
        .find(|own| Some(own.grade) == grade)
        .map_or(0.0, |own| own.accuracy)
}

fn set_girlfriend(cx: &mut Context, this: NoteRef, is_hers: bool) -> Result<()> {
    change_kind(cx, this, |kind| kind.singer = is_hers.then_some(Role::Girlfriend))
}

fn set_texture(cx: &mut Context, this: NoteRef, Skin(skin): Skin) -> Result<()> {
    change_kind(cx, this, |kind| kind.tuning.skin = skin)
}

pub(super) fn set_splashes(cx: &mut Context, this: NoteRef, Skin(splashes): Skin) -> Result<()> {
    change_kind(cx, this, |kind| kind.tuning.splashes = splashes)
}

/// What the skin multiplies a look's opacity by, which Psych has in `multAlpha`.
fn usual_alpha(this: NoteRef) -> f32 {
    if this.piece > 0 { HOLD_ALPHA } else { 1.0 }
}

fn alpha(cx: &Context, this: NoteRef) -> Result<f32> {
    Ok(look(cx, this)?.alpha * usual_alpha(this))
}

fn set_alpha(cx: &mut Context, this: NoteRef, alpha: f32) -> Result<()> {
    change_look(cx, this, |look| look.alpha = alpha.clamp(0.0, 1.0) / usual_alpha(this))
}

fn set_tint(cx: &mut Context, this: NoteRef, color: Color) -> Result<()> {
    change_look(cx, this, |look| look.tint = Color { a: u8::MAX, ..color })
}

fn distance(cx: &Context, this: NoteRef) -> Result<f32> {
    let speed = cx.scene.notes.seen_speed(edited(cx, this)?.note.lane) * look(cx, this)?.speed;
    let distance = (time(cx, this)? - cx.scene.conductor.time()).0 as f32 * PIXELS_PER_MILLISECOND * speed;
    Ok(if cx.scene.options.downscroll { -distance } else { distance })
}

fn position(cx: &Context, this: NoteRef) -> Result<Vec2> {
    let receptor =
        strum::receptor(cx.scene, edited(cx, this)?.note.lane).and_then(|id| cx.scene.sprites.sprite(id));
    Ok(receptor.map_or(Vec2::ZERO, |own| own.position)
        + Vec2::Y * distance(cx, this)?
        + look(cx, this)?.shift)
}

fn scroll_factor(cx: &mut Context, this: NoteRef) -> Result<Value> {
    let receptor = strum::receptor(cx.scene, edited(cx, this)?.note.lane);
    receptor.map_or(Ok(Value::Null), |id| cx.get(&strum::STRUM.node(id), "scrollFactor"))
}

/// The heads that do not scroll, each with the speed that it had.
#[derive(Default)]
struct Pinned(HashMap<NoteRef, f32>);

/// Psych puts a note that follows its receptor back at once.
fn set_position<const AXIS: usize>(cx: &mut Context, this: NoteRef, to: f32) -> Result<()> {
    let is_free =
        if AXIS == 0 { !look(cx, this)?.follows_across } else { cx.state::<Pinned>().0.contains_key(&this) };
    let by = if is_free { to - position(cx, this)?[AXIS] } else { 0.0 };
    change_look(cx, this, |look| look.shift[AXIS] += by)
}

fn set_scrolls(cx: &mut Context, this: NoteRef, scrolls: bool) -> Result<()> {
    let (speed, distance) = (look(cx, this)?.speed, distance(cx, this)?);
    match (scrolls, cx.state::<Pinned>().0.get(&this).copied()) {
        (false, None) if this.piece > 0 => cx.unsupported("a hold that does not scroll"),
        (false, None) => {
            cx.state::<Pinned>().0.insert(this, speed);
            change_look(cx, this, |look| (look.speed, look.shift.y) = (0.0, look.shift.y + distance))?;
        }
        (true, Some(speed)) => {
            cx.state::<Pinned>().0.remove(&this);
            change_look(cx, this, |look| (look.speed, look.shift.y) = (speed, 0.0))?;
        }
        (true, None) | (false, Some(_)) => {}
    }
    Ok(())
}

fn animation(cx: &Context, this: NoteRef) -> Result<Object> {
    let note = edited(cx, this)?.note;
    let part = match this.piece {
        0 => "Scroll",
        piece if piece < cx.scene.notes.hold_steps(&note).count => "hold",
        _ => "holdend",
    };
    let name = ("name", Value::from(format!("{}{part}", note.lane.direction.color_name())));
    Ok([name.clone(), ("curAnim", Object::from_iter([name]).into())].into_iter().collect())
}
