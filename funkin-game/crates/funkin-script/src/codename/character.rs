//! `Character`, and the scripts that belong to one.

use std::rc::Rc;

use funkin_character::{Character, Performer, Play, Pose};
use funkin_core::model::{Direction, Role, Side, Slot, StageDef};
use funkin_stage::{Actor, Body, Node, Overrides, hud};

use super::discovery;
use super::event::Event;
use super::markup;
use super::pack::Pack;
use super::sprite::{FUNKIN_SPRITE, extra};
use crate::flixel::node::{self, node};
use crate::flixel::point::{self, PointSlot};
use crate::point_field;
use crate::runtime::prelude::*;

/// What making a character costs, though its atlas is remembered.
const LOAD_COST: usize = 20_000;
const CHARACTER_BYTES: usize = 200_000;

static GLOBAL_OFFSET: PointSlot = PointSlot::new(
    point::node_owner,
    |cx, this| global_offset(cx, SpriteId::from_value(this)?),
    |cx, this, to| set_global_offset(cx, SpriteId::from_value(this)?, to),
);

static EXTRA_OFFSET: PointSlot = PointSlot::new(
    point::node_owner,
    |cx, this| Ok(extra_offset(cx, SpriteId::from_value(this)?)),
    |cx, this, to| set_extra_offset(cx, SpriteId::from_value(this)?, to),
);

static CAMERA_OFFSET: PointSlot = PointSlot::new(
    point::node_owner,
    |cx, this| {
        let id = SpriteId::from_value(this)?;
        Ok(character(cx, id)?.camera_offset - usual_aim(cx, id)?)
    },
    |cx, this, to| {
        let id = SpriteId::from_value(this)?;
        let usual = usual_aim(cx, id)?;
        character(cx, id).map(|own| own.camera_offset = usual + to)
    },
);

pub(super) static CHARACTER: Class = Class {
    statics: &[function!("getXMLFromCharName(id)", "A character's file.", |cx: &mut Context, who: Value| {
        match SpriteId::from_value(&who) {
            Ok(this) => xml(cx, this),
            Err(_) => markup::read_xml(cx, &format!("data/characters/{who}.xml")),
        }
    })],
    parent: Some(&FUNKIN_SPRITE),
    constructor: Some(function!(
        "new(x, y, id = 'bf', isPlayer, switchesAnimations, withoutScripts)",
        "A character, on no stage yet.",
        new
    )),
    members: &[
        property!(
            "x",
            "Its left, before `globalOffset`.",
            |cx, this| position(cx, this)?.x,
            set_position::<0>
        ),
        property!(
            "y",
            "Its top, before `globalOffset`.",
            |cx, this| position(cx, this)?.y,
            set_position::<1>
        ),
        getter!("curCharacter", "Its id.", |cx, this| character(cx, this)?.id),
        getter!("isPlayer", "Whether it faces the player's way.", |cx, this| character(cx, this)?.facing
            == Role::Player),
        getter!("playerOffsets", "Its file's `isPlayer`.", |cx, this| is_made_for_player(character(
            cx, this
        )?)),
        getter!("icon", "Its file's `icon`.", |cx, this| attribute(character(cx, this)?, "icon")
            .map(Str::from)),
        property!(
            "iconColor",
            "Its colour on the health bar, or null.",
            |cx, this| bar_color(character(cx, this)?),
            |cx: &mut Context, this, color| character(cx, this).map(|own| own.bar_color = color)
        ),
        getter!("sprite", "The name of its sheet.", |cx, this| character(cx, this).map(|own| attribute(
            own, "sprite"
        )
        .unwrap_or(&own.id)
        .to_owned())?),
        property!(
            "gameOverCharacter",
            "The id of the character that dies in its place.",
            |cx, this| character(cx, this)?.def.death_character.as_ref().map_or("bf-dead", |named| &named.id),
            set_death_character
        ),
        getter!("holdTime", "The steps for which it holds a pose.", |cx, this| character(cx, this)?
            .def
            .manner
            .sing_time
            .0),
        field!("idleSuffix", "Follows the names of its dances.", |cx, this| character(cx, this)?
            .bopper
            .idle_suffix),
        field!("danceOnBeat", "Whether it dances.", |cx, this| character(cx, this)?.bopper.should_bop),
        field!("danced", "Whether it danced to the right last.", |cx, this| character(cx, this)?
            .bopper
            .left_is_next),
        field!("debugMode", "Whether it does nothing of its own accord.", |cx, this| character(cx, this)?
            .debug),
        stored("stunned = false", "For scripts' own use."),
        field!("skipNegativeBeats", "Whether it rests during the countdown.", |cx, this| character(
            cx, this
        )?
        .bopper
        .skips_countdown),
        property!(
            "lastAnimContext",
            "`SING`, `MISS`, `DANCE`, or what `playAnim` was told.",
            |cx, this| context(cx, &this)?,
            super::sprite::set_context
        ),
        point_field!("globalOffset", "Its file's `x` and `y`.", GLOBAL_OFFSET),
        point_field!("extraOffset", "Moves its picture, and not its place or its camera.", EXTRA_OFFSET),
        point_field!("cameraOffset", "Added to where the camera aims.", CAMERA_OFFSET),
        getter!("extra", "Its file's other attributes, as a map.", |cx, this| attributes(cx, &this)?),
        getter!("xml", "Its file.", |cx, this| xml(cx, this)?),
        getter!("scripts", "Its scripts.", |cx, this| pack_of(cx, this).value()),
        getter!("script", "The same.", |cx, this| pack_of(cx, this).value()),
        getter!("singAnims", "The names of its poses.", |_| ["singLEFT", "singDOWN", "singUP", "singRIGHT"]),
        method!("getIcon()", "Its icon's id.", |cx: &mut Context, this: SpriteId| {
            let own = character(cx, this)?;
            Ok(attribute(own, "icon").unwrap_or(&own.id).to_owned())
        }),
        method!("getCameraPosition()", "Where the camera aims at it.", |cx: &mut Context, this: SpriteId| {
            Ok(point::value(character(cx, this)?.camera_focus().as_dvec2()))
        }),
        method!(
            "getSingAnim(direction, suffix)",
            "A pose's name.",
            |_: &mut Context, _: Value, direction: i64, suffix: Str| {
                Ok(Pose { direction: Direction::from_number(direction), missed: false, suffix: &suffix }
                    .name()
                    .into_owned())
            }
        ),
        method!("playSingAnim|playSingAnimUnsafe(direction, suffix)", "Sings a note.", sing),
        method!("dance()", "Dances now.", |cx: &mut Context, this: SpriteId| {
            cx.scene.actor(this).dance();
            cx.spend(20)
        }),
        property!(
            "lastHit",
            "When it last sang.",
            |cx, this| cx.scene.conductor.time() - character(cx, this)?.hold_timer,
            set_last_hit
        ),
        function!(
            "beforeTrailCache|afterTrailCache()",
            "Need to do nothing: a trail copies it as it is drawn.",
            ignore
        ),
        method!("tryDance()", "Dances, unless it is busy.", |cx: &mut Context, this: SpriteId| {
            if !character(cx, this)?.is_busy() {
                cx.scene.actor(this).dance();
            }
            cx.spend(20)
        }),
    ],
    lacks: "fixChar applyXML buildCharacter swapLeftRightAnimations \
        isFlippedOffsets __lockAnimThisFrame",
    ..Class::new("funkin.game.Character|Boyfriend", "A singer.")
};

#[derive(Default)]
struct CharacterState {
    packs: Vec<(SpriteId, Pack)>,
    /// Each `globalOffset` that a script has changed.
    offsets: slotmap::SecondaryMap<SpriteId, Vec2>,
    extra_offsets: slotmap::SecondaryMap<SpriteId, Vec2>,
}

pub(super) fn character<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Character> {
    node(cx, this)?.character_mut().ok_or_else(|| Error::runtime("this is no character"))
}

fn attribute<'a>(character: &'a Character, name: &str) -> Option<&'a str> {
    character.def.markup.as_ref()?.get(name)
}

/// Scripts count on the colours that Codename's own characters have, and others stand in for those here.
fn bar_color(character: &Character) -> Option<Color> {
    let side = if character.facing == Role::Player { Side::Player } else { Side::Opponent };
    character.bar_color.or(character.def.markup.is_none().then_some(hud::HEALTH_COLORS[side]))
}

fn is_made_for_player(character: &Character) -> bool {
    attribute(character, "isPlayer") == Some("true")
}

/// Multiplies a `globalOffset` to give the way from a character's position to its sprite's.
fn mirror(character: &Character) -> Vec2 {
    let is_turned =
        character.def.markup.is_some() && (character.facing == Role::Player) != is_made_for_player(character);
    vec2(if is_turned { -1.0 } else { 1.0 }, 1.0)
}

fn global_offset(cx: &mut Context, this: SpriteId) -> Result<Vec2> {
    let changed = cx.state::<CharacterState>().offsets.get(this).copied();
    let own = character(cx, this)?;
    Ok(changed.unwrap_or(own.def.stances[own.facing].position * mirror(own)))
}

fn set_global_offset(cx: &mut Context, this: SpriteId, to: Vec2) -> Result<()> {
    let change = to - global_offset(cx, this)?;
    cx.state::<CharacterState>().offsets.insert(this, to);
    let own = character(cx, this)?;
    let shift = change * mirror(own);
    own.sprite_mut().position += shift;
    own.camera_offset += change - shift;
    Ok(())
}

fn extra_offset(cx: &mut Context, this: SpriteId) -> Vec2 {
    cx.state::<CharacterState>().extra_offsets.get(this).copied().unwrap_or_default()
}

fn set_extra_offset(cx: &mut Context, this: SpriteId, to: Vec2) -> Result<()> {
    let change = to - extra_offset(cx, this);
    let own = character(cx, this)?;
    own.sprite_mut().position += change;
    own.camera_offset -= change;
    cx.state::<CharacterState>().extra_offsets.insert(this, to);
    Ok(())
}

fn position(cx: &mut Context, this: SpriteId) -> Result<Vec2> {
    let (offset, extra) = (global_offset(cx, this)?, extra_offset(cx, this));
    character(cx, this).map(|own| own.corner() - offset * mirror(own) - extra)
}

fn set_position<const AXIS: usize>(cx: &mut Context, this: SpriteId, to: f32) -> Result<()> {
    let by = to - position(cx, this)?[AXIS];
    character(cx, this).map(|own| own.sprite_mut().position[AXIS] += by)
}

/// From its middle to where the camera aims without any `cameraOffset`.
fn usual_aim(cx: &mut Context, this: SpriteId) -> Result<Vec2> {
    let (offset, extra) = (global_offset(cx, this)?, extra_offset(cx, this));
    let own = character(cx, this)?;
    let side = vec2(if own.facing == Role::Player { -100.0 } else { 150.0 }, -100.0);
    Ok(side + offset - offset * mirror(own) - extra)
}

fn context(cx: &mut Context, this: &Value) -> Result<Value> {
    let name = character(cx, SpriteId::from_value(this)?)?.sprite().animation().unwrap_or_default();
    Ok(match name {
        _ if name.starts_with("sing") && name.contains("miss") => "MISS".into(),
        _ if name.starts_with("sing") => "SING".into(),
        _ if name.starts_with("idle") || name.starts_with("dance") => "DANCE".into(),
        _ => cx.stored(this, &"lastAnimContext".into()).unwrap_or_default(),
    })
}

fn set_death_character(cx: &mut Context, this: SpriteId, id: Str) -> Result<()> {
    cx.spend(2_000)?;
    let own = character(cx, this)?;
    std::sync::Arc::make_mut(&mut own.def).death_character = Some(id.as_str().into());
    Ok(())
}

fn set_last_hit(cx: &mut Context, this: SpriteId, time: funkin_core::time::Millis) -> Result<()> {
    let since = cx.scene.conductor.time() - time;
    character(cx, this).map(|own| own.hold_timer = since)
}

fn attributes(cx: &mut Context, this: &Value) -> Result<Value> {
    let (markup, map) = (character(cx, SpriteId::from_value(this)?)?.def.markup.clone(), extra(cx, this)?);
    markup::fill_extra(cx, &map, markup.as_deref()).map(|()| map)
}

fn xml(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let path = format!("data/characters/{}.xml", character(cx, this)?.id);
    // A stand-in, or a character of another engine, has no such file.
    match markup::read_xml(cx, &path)? {
        Value::Null => markup::parse_xml(cx, "<character/>".into()),
        own => Ok(own),
    }
}

fn sing(cx: &mut Context, this: SpriteId, direction: i64, suffix: Str) -> Result<()> {
    let (missed, suffix) = suffix.strip_prefix("miss").map_or((false, suffix.as_str()), |rest| (true, rest));
    cx.scene.actor(this).sing_pose(Pose { direction: Direction::from_number(direction), missed, suffix });
    cx.spend(20)
}

fn new(
    cx: &mut Context,
    x: f32,
    y: f32,
    id: Str,
    is_player: bool,
    _switches: Value,
    is_plain: bool,
) -> Result<Value> {
    cx.spend(LOAD_COST)?;
    let (role, assets) = (if is_player { Role::Player } else { Role::Opponent }, cx.assets());
    let mut slot = Slot::at_corner(vec2(x, y), role);
    slot.camera = StageDef::default().slots[role].camera;
    let Some(mut loaded) = cx.scene.character_on(&id.as_str().into(), (role, slot), &assets) else {
        return Err(Error::runtime(format!("no mod has the character \"{id}\"")));
    };
    loaded.role = None;
    cx.scene.preload(loaded.sprite());
    let this = node::create(cx, &CHARACTER, Node::new(id.as_str(), Body::Character(loaded.into())))?;
    node::charge(cx, this, 0, CHARACTER_BYTES)?;
    if !is_plain {
        load_scripts(cx, this);
    }
    Ok(CHARACTER.node(this))
}

fn pack_of(cx: &mut Context, this: SpriteId) -> Pack {
    if let Some(&(_, known)) = cx.state::<CharacterState>().packs.iter().find(|(id, _)| *id == this) {
        return known;
    }
    let pack = Pack::new(cx, CHARACTER.node(this));
    cx.state::<CharacterState>().packs.push((this, pack));
    pack
}

/// Runs the scripts of a character that has a file of Codename's.
pub(super) fn load_scripts(cx: &mut Context, this: SpriteId) {
    let Ok(own) = character(cx, this) else { return };
    let Some(markup) = own.def.markup.clone() else { return };
    let (key, pack) = (format!("data/characters/{}", own.id), pack_of(cx, this));
    for key in std::iter::once(key).chain(discovery::extensions(&markup).into_iter().map(|(key, _)| key)) {
        pack.load(cx, &key);
    }
    if !pack.entries(cx).is_empty()
        && let Some(node) = cx.scene.sprites.get_mut(this)
    {
        node.overrides = Some(Rc::new(Scripted(pack)));
    }
    pack.call(cx, "create", &[]);
    pack.call(cx, "postCreate", &[]);
}

/// The packs of the characters that are on the stage.
pub(super) fn packs(cx: &mut Context) -> Vec<Pack> {
    let packs = cx.state::<CharacterState>().packs.clone();
    packs.into_iter().filter(|&(id, _)| cx.scene.sprites.is_in_order(id)).map(|(_, pack)| pack).collect()
}

/// Gives a character's scripts their say in its animations.
struct Scripted(Pack);

impl Overrides for Scripted {
    fn dance(&self, actor: &mut Actor<'_>) {
        let tried = self.0.ask(&mut Context::new(actor.scene), "onTryDance", |_| Event::new([]));
        if tried.is_some_and(|event| event.is_cancelled()) {
            return;
        }
        let danced = actor.bopper().is_some_and(|own| own.left_is_next);
        let event = self
            .0
            .ask(&mut Context::new(actor.scene), "onDance", |_| Event::new([("danced", danced.into())]));
        if event.is_none_or(|event| !event.is_cancelled()) {
            actor.dance_as_usual();
        }
    }

    fn sing(&self, actor: &mut Actor<'_>, pose: Pose<'_>) {
        let miss = if pose.missed { "miss" } else { "" };
        let event = self.0.ask(&mut Context::new(actor.scene), "onPlaySingAnim", |_| {
            Event::new([
                ("animName", pose.name().to_value()),
                ("direction", (pose.direction as usize).into()),
                ("suffix", format!("{miss}{}", pose.suffix).into()),
                ("context", if pose.missed { "MISS" } else { "SING" }.into()),
                ("force", true.into()),
            ])
        });
        let Some(event) = event else { return actor.sing_as_usual(pose) };
        let suffix: Str = event.read("suffix");
        if !event.is_cancelled() {
            let direction = Direction::from_number(event.read("direction"));
            actor.sing_as_usual(Pose {
                direction,
                suffix: suffix.strip_prefix(miss).unwrap_or(&suffix),
                ..pose
            });
        }
    }

    fn play_animation(&self, actor: &mut Actor<'_>, name: &str, play: Play) -> bool {
        let context = ["sing", "idle", "dance"].iter().position(|start| name.starts_with(start));
        let event = self.0.ask(&mut Context::new(actor.scene), "onPlayAnim", |_| {
            Event::new([
                ("animName", name.into()),
                ("force", play.restart.into()),
                ("reverse", play.reversed.into()),
                ("startingFrame", play.frame.into()),
                ("context", context.map(|kind| if kind == 0 { "SING" } else { "DANCE" }).to_value()),
            ])
        });
        let Some(event) = event else { return actor.play_as_usual(name, play) };
        let play = Play::new(event.read("force"), event.read("reverse"), event.read("startingFrame"));
        !event.is_cancelled() && actor.play_as_usual(&event.read::<Str>("animName"), play)
    }
}

/// How far each character's `onGetCamPos` has moved its camera.
#[derive(Default)]
struct CameraShifts(slotmap::SecondaryMap<SpriteId, Vec2>);

/// Lets the characters' scripts move the points at which the camera aims for them.
pub(super) fn ask_for_camera(cx: &mut Context) {
    for (id, pack) in cx.state::<CharacterState>().packs.clone() {
        let before = cx.state::<CameraShifts>().0.get(id).copied().unwrap_or_default();
        let Ok(usual) = character(cx, id).map(|own| own.camera_focus() - before) else { continue };
        let ask = |_: &mut Context| Event::new([("x", usual.x.to_value()), ("y", usual.y.to_value())]);
        if let (Some(event), Ok(own)) = (pack.ask(cx, "onGetCamPos", ask), character(cx, id)) {
            let shift = vec2(event.read("x"), event.read("y")) - usual;
            own.camera_offset += shift - before;
            cx.state::<CameraShifts>().0.insert(id, shift);
        }
    }
}
