//! `Strumline`, and its receptors.

use funkin_core::ease::{Curve, Ease};
use funkin_core::model::{Direction, Lane, Side};
use funkin_core::time::Millis;
use funkin_stage::hud;

use super::{note_style, notes, record};
use crate::chart_note;
use crate::flixel::node::{self, extra};
use crate::flixel::sprite::SPRITE;
use crate::flixel::sprite_group::SPRITE_GROUP;
use crate::flixel::{ease, tween};
use crate::runtime::prelude::*;

pub(super) static STRUMLINE: Class = Class {
    parent: Some(&SPRITE_GROUP),
    statics: &[
        constant("KEY_COUNT = 4", "Its lanes."),
        constant("INITIAL_OFFSET = -28.6", "From a lane's left to its receptor's frame."),
        constant("NUDGE = 2", "Added to a note's place across."),
        constant("STRUMLINE_SIZE = 104", "A receptor's size."),
        constant("NOTE_SPACING = 112", "The distance between two."),
        getter!("DIRECTIONS", "The directions, from the left.", |_| [0, 1, 2, 3]),
    ],
    members: &[
        property!(
            "x",
            "Its left. Moving it moves its receptors.",
            |cx, this| corner(cx, this).x,
            set_corner::<0>
        ),
        property!("y", "Its top.", |cx, this| corner(cx, this).y, set_corner::<1>),
        constant("width = 448", "Its width, with the usual spacing."),
        getter!("conductorInUse", "The song's clock.", |_| super::conductor::instance()),
        constant("height = 104", "Its height."),
        getter!("isPlayer", "Whether it is the player's.", |cx, this| side_of(cx, this) == Side::Player),
        field!("scrollSpeed", "How fast its notes move.", |cx, this| *speed(cx, this)),
        getter!("strumlineNotes", "Its receptors.", |_, this| RECEPTORS.node(this)),
        getter!("notes", "The heads of its notes that are on their way.", |cx, this| HEADS
            .node(notes_node(cx, this))),
        getter!("holdNotes|holdNotesVwoosh", "Their holds.", |cx, this| HOLDS.node(notes_node(cx, this))),
        method!(
            "playNoteSplash(direction)",
            "Has a lane splash.",
            |cx: &mut Context, this: SpriteId, direction: i64| {
                crate::hud::splash(cx, Lane::new(side_of(cx, this), Direction::from_number(direction)))
            }
        ),
        getter!("noteSplashes|noteHoldCovers", "The group of both strumlines' splashes and covers.", |cx| {
            node::named(cx, hud::SPLASHES)
        }),
        getter!("onNoteIncoming", "Sent with each note that comes to life.", |cx, this| {
            crate::flixel::signal::of(cx, &this, "onNoteIncoming")?
        }),
        getter!("noteData", "Its notes in the chart.", |cx, this| chart_notes(cx, this)?),
        property!(
            "noteStyle",
            "The style of its receptors and its notes.",
            |cx, this| style_of(cx, this),
            set_style
        ),
        method!("fadeInArrows()", "Fades its receptors in.", fade_in),
        method!("getByIndex|getByDirection(index)", "A receptor.", receptor),
        method!("getNotesMayHit()", "The notes that a key would hit now.", within_reach),
        method!("getNotesOnScreen()", "The heads of its notes that are on their way.", on_screen),
        method!("getXPos(direction)", "From its left to a receptor's.", x_of),
        method!("isKeyHeld(direction)", "Whether its key is down.", is_held),
        method!("setNoteSpacing(multiplier = 1)", "Spreads its receptors.", set_spacing),
        method!("playStatic|releaseKey(direction)", "Has a receptor rest.", play::<0>),
        method!("playPress|pressKey(direction)", "Has it pressed.", play::<1>),
        method!("playConfirm|holdConfirm(direction)", "Has it light up.", play::<2>),
        function!("killNote(note)", "Takes a note out of the song.", notes::remove),
        function!("refresh()", "Does nothing, as its notes always lie over its receptors.", ignore),
        getter!("background", "The lane underlay, which is the player's.", |cx, this| cx.held(
            &this,
            "background",
            crate::flixel::desktop::inert
        )?),
        getter!("isDownscroll", "Whether its notes fall.", |cx| cx.scene.options.downscroll),
    ],
    lacks: "hitNote playNoteHoldCover applyNoteData clean buildNoteSprite \
        vwooshNotes fadeOutArrows customPositionData",
    ..Class::new("funkin.play.notes.Strumline", "A side's receptors and notes.")
};

/// What the lists of a strumline's parts have in common. Its node is what they show through.
static PARTS: Class = Class {
    parent: Some(&SPRITE),
    members: &[
        getter!("members|group", "The parts, as a copy.", |cx, this| funkin_haxe::iterate(cx, &this)?),
        getter!("length", "How many there are.", |cx, this| funkin_haxe::iterate(cx, &this)?.len()),
        method!("forEach|forEachAlive|forEachExists(function)", "Calls a function with each.", for_each),
    ],
    ..Class::new("StrumlineParts", "Some parts of a strumline.")
};

pub(super) static RECEPTORS: Class = Class {
    parent: Some(&PARTS),
    members: &[
        property!(
            "alpha",
            "Is given to each.",
            |cx, this| first(cx, &this, "alpha")?,
            |cx: &mut Context, this, to| give(cx, this, "alpha", to)
        ),
        property!(
            "visible",
            "Is given to each.",
            |cx, this| first(cx, &this, "visible")?,
            |cx: &mut Context, this, to| give(cx, this, "visible", to)
        ),
        property!("x", "Moves them all.", |cx, this| corner(cx, this).x, set_corner::<0>),
        property!("y", "Moves them all.", |cx, this| corner(cx, this).y, set_corner::<1>),
        function!("add(receptor)", "Puts a new receptor where the lane's old one was.", add_receptor),
        function!(
            "remove(receptor)",
            "Hides a receptor, until a new one is made for its lane.",
            crate::flixel::basic::kill
        ),
    ],
    items: Some(|cx, this| (0..4).map(|index| receptor(cx, SpriteId::from_value(this)?, index)).collect()),
    ..Class::new("Receptors", "A strumline's `strumlineNotes`, with `members` and `forEach`.")
};

pub(super) static HEADS: Class = Class {
    parent: Some(&PARTS),
    items: Some(|cx, this| live(cx, SpriteId::from_value(this)?, notes::head)),
    ..Class::new("Notes", "A strumline's `notes`, with `members` and `forEach`.")
};

static HOLDS: Class = Class {
    parent: Some(&PARTS),
    members: &[
        property!(
            "alpha",
            "Is given to each hold of the chart.",
            |cx, this| cx.stored(&this, &"alpha".into()).unwrap_or(1.into()),
            set_holds_alpha
        ),
        stored("zIndex = 0", "Holds lie behind their heads."),
    ],
    items: Some(|cx, this| live(cx, SpriteId::from_value(this)?, notes::hold)),
    ..Class::new("HoldNotes", "A strumline's `holdNotes`.")
};

pub(super) static RECEPTOR: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(style, isPlayer, direction)",
        "That lane's receptor, in a style.",
        new_receptor
    )),
    members: &[
        stored("direction = 0", "0 to 3, from the left."),
        method!("playAnimation(name, restart)", "Plays `static`, `press` or `confirm`.", play_receptor),
    ],
    lacks: "playStatic playPress playConfirm holdConfirm isConfirm setup forceActive",
    ..Class::new("funkin.play.notes.StrumlineNote", "A receptor.")
};

/// The node with a name as an object of a class, or null.
pub(super) fn named_as(cx: &mut Context, name: &str, class: &'static Class) -> Value {
    if let Some(id) = cx.scene.sprites.named(name) {
        extra(cx, id).class.get_or_insert(class);
    }
    node::named(cx, name)
}

pub(super) fn of_side(cx: &mut Context, side: Side) -> Value {
    named_as(cx, &hud::strumline(side.usual_line()), &STRUMLINE)
}

fn side_of(cx: &Context, this: SpriteId) -> Side {
    let line = Side::Player.usual_line();
    let is_players = [hud::strumline(line), hud::notes(line)]
        .iter()
        .any(|name| cx.scene.sprites.named(name) == Some(this));
    if is_players { Side::Player } else { Side::Opponent }
}

fn notes_node(cx: &Context, this: SpriteId) -> SpriteId {
    cx.scene.sprites.named(&hud::notes(side_of(cx, this).usual_line())).unwrap_or(this)
}

fn speed<'a>(cx: &'a mut Context, this: SpriteId) -> &'a mut f32 {
    let side = side_of(cx, this);
    &mut cx.scene.notes.speed[side]
}

fn lane(cx: &Context, this: SpriteId, index: i64) -> Lane {
    Lane::new(side_of(cx, this), Direction::from_number(index))
}

fn receptor_node(cx: &Context, this: SpriteId, index: i64) -> SpriteId {
    cx.scene.sprites.named(&hud::receptor(lane(cx, this, index))).unwrap_or_default()
}

fn receptor(cx: &mut Context, this: SpriteId, index: i64) -> Result<Value> {
    let own = named_as(cx, &hud::receptor(lane(cx, this, index)), &RECEPTOR);
    if !own.is_null() {
        cx.store(&own, &"direction".into(), index.rem_euclid(4).into())?;
    }
    Ok(own)
}

/// The strumline's own corner, which is where its first receptor started until a script moves it.
fn corner(cx: &mut Context, this: SpriteId) -> Vec2 {
    let first = cx.scene.sprites.sprite(receptor_node(cx, this, 0)).map_or(Vec2::ZERO, |own| own.position);
    let Some(own) = cx.scene.sprites.sprite_mut(this) else { return first };
    if own.position == Vec2::ZERO {
        own.position = first;
    }
    own.position
}

fn set_corner<const AXIS: usize>(cx: &mut Context, this: SpriteId, to: f32) -> Result<()> {
    let by = to - corner(cx, this)[AXIS];
    node::for_each_sprite(cx, this, |own| own.position[AXIS] += by)
}

fn x_of(_: &mut Context, _: SpriteId, direction: f32) -> Result<f32> {
    Ok(direction * funkin_stage::hud::LANE_WIDTH)
}

fn set_spacing(cx: &mut Context, this: SpriteId, multiplier: f32) -> Result<()> {
    let left = corner(cx, this).x;
    for index in 0..4 {
        let x = left + x_of(cx, this, index as f32)? * multiplier;
        node::sprite(cx, receptor_node(cx, this, index))?.position.x = x;
    }
    Ok(())
}

fn is_held(cx: &mut Context, this: SpriteId, direction: i64) -> Result<bool> {
    Ok(side_of(cx, this) == Side::Player && cx.scene.notes.is_down(Direction::from_number(direction)))
}

fn play_receptor(cx: &mut Context, this: SpriteId, name: Str, restart: bool) -> Result<()> {
    node::sprite(cx, this)?.play(&name, funkin_character::Play::new(restart, false, 0));
    Ok(())
}

fn play<const STATE: usize>(cx: &mut Context, this: SpriteId, direction: i64) -> Result<()> {
    play_receptor(cx, receptor_node(cx, this, direction), ["static", "press", "confirm"][STATE].into(), true)
}

fn live(cx: &mut Context, this: SpriteId, part: fn(usize) -> Value) -> Result<Vec<Value>> {
    let (side, field) = (side_of(cx, this), &cx.scene.notes);
    cx.spend(field.live_places().len())?;
    let places = field
        .live_places()
        .filter(|&place| field.live_at(place).is_some_and(|live| live.note.lane.side == side));
    Ok(places.map(part).filter(|part| part.as_handle().is_some_and(|own| notes::is_alive(cx, own))).collect())
}

fn on_screen(cx: &mut Context, this: SpriteId) -> Result<Vec<Value>> {
    live(cx, this, notes::head)
}

fn within_reach(cx: &mut Context, this: SpriteId) -> Result<Vec<Value>> {
    let mut heads = on_screen(cx, this)?;
    heads.retain(|head| head.as_handle().is_some_and(|own| notes::may_hit(cx, own)));
    Ok(heads)
}

fn chart_notes(cx: &mut Context, this: SpriteId) -> Result<Vec<Value>> {
    let (side, mut all) = (side_of(cx, this), notes::chart_notes(cx)?.to_vec());
    let edit = |data: &Value| cx.scene.notes.edited(notes::place_of(data.as_handle()?));
    all.retain(|data| edit(data).is_some_and(|edit| edit.note.lane.side == side));
    Ok(all)
}

fn for_each(cx: &mut Context, this: Value, function: Value) -> Result<()> {
    funkin_haxe::iterate(cx, &this)?.into_iter().try_for_each(|part| cx.call(&function, &[part]).map(drop))
}

fn first(cx: &mut Context, this: &Value, field: &str) -> Result<Value> {
    let own = receptor(cx, SpriteId::from_value(this)?, 0)?;
    cx.get(&own, field)
}

fn give(cx: &mut Context, this: Value, field: &str, value: Value) -> Result<()> {
    funkin_haxe::iterate(cx, &this)?.iter().try_for_each(|part| cx.set(part, field, value.clone()))
}

fn style_of(cx: &mut Context, this: SpriteId) -> Value {
    match cx.scene.hud.receptor_skins.get(&lane(cx, this, 0)) {
        Some(id) => note_style::fetch(cx, id.as_str().into()).unwrap_or_default(),
        None => note_style::song_style(cx),
    }
}

/// Notes whose kind has a style of its own keep that.
fn set_style(cx: &mut Context, this: SpriteId, style: Value) -> Result<()> {
    let (before, id) =
        (cx.scene.hud.receptor_skins.get(&lane(cx, this, 0)).cloned(), record::read::<String>(&style, "id"));
    for index in 0..4 {
        cx.scene.hud.receptor_skins.insert(lane(cx, this, index), id.clone());
    }
    for note in chart_notes(cx, this)? {
        let note = Handle::from_value(&note)?;
        if chart_note::kind(cx, note)?.tuning.skin == before {
            chart_note::change_kind(cx, note, |kind| kind.tuning.skin = Some(id.clone()))?;
        }
    }
    Ok(())
}

/// A lane has one receptor, so a new one is that in another style. It remembers its place for `add`.
fn new_receptor(cx: &mut Context, style: Value, is_player: bool, direction: i64) -> Result<Value> {
    let line = SpriteId::from_value(&of_side(cx, if is_player { Side::Player } else { Side::Opponent }))?;
    cx.scene.hud.receptor_skins.insert(lane(cx, line, direction), record::read(&style, "id"));
    let (this, id) = (receptor(cx, line, direction)?, receptor_node(cx, line, direction));
    crate::flixel::basic::revive(cx, id)?;
    let position = node::sprite(cx, id)?.position;
    cx.state::<Replaced>().0.insert(id, position);
    Ok(this)
}

/// The places of the receptors that are being made anew.
#[derive(Default)]
struct Replaced(slotmap::SparseSecondaryMap<SpriteId, Vec2>);

fn add_receptor(cx: &mut Context, receptor: SpriteId) -> Result<()> {
    match cx.state::<Replaced>().0.remove(receptor) {
        Some(position) => node::sprite(cx, receptor)?.position = position,
        None => cx.unsupported("adding a sprite to a strumline's receptors"),
    }
    Ok(())
}

/// As upstream, each drops by ten pixels as it fades in.
fn fade_in(cx: &mut Context, this: SpriteId) -> Result<()> {
    for index in 0..4 {
        let receptor = receptor(cx, this, index)?;
        let own = node::sprite(cx, SpriteId::from_value(&receptor)?)?;
        let goal = Object::from_iter([("y", own.position.y), ("alpha", 1.0)]);
        (own.position.y, own.alpha) = (own.position.y - 10.0, 0.0);
        let ease = ease::function_of(cx, Ease::Out(Curve::Circ));
        let options = Object::from_iter([("ease", ease), ("startDelay", (0.5 + 0.2 * index as f64).into())]);
        tween::fields(cx, receptor, goal, Seconds(Millis(1000.0)), options)?;
    }
    Ok(())
}

fn set_holds_alpha(cx: &mut Context, this: Value, alpha: f32) -> Result<()> {
    if cx.stored(&this, &"alpha".into()) == Some(alpha.to_value()) {
        return Ok(());
    }
    for note in chart_notes(cx, SpriteId::from_value(&this)?)? {
        cx.set(&notes::hold(notes::place_of(Handle::from_value(&note)?)), "alpha", alpha)?;
    }
    cx.store(&this, &"alpha".into(), alpha.to_value())
}
