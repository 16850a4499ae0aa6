//! `FunkinSprite`, `FunkinText` and `HudCamera`, and what Codename's Flixel adds to any sprite and camera.

use funkin_character::{Performer, Play};
use funkin_core::model::{FrameQuery, OffsetRule, Until};
use funkin_core::time::Beats;

use super::paths;
use crate::flixel::graphic::{self, Graphic};
use crate::flixel::node::{self, node, sprite};
use crate::flixel::point::{self, Point, PointSlot};
use crate::flixel::sprite::{self as flixel_sprite, SKEW, SPRITE};
use crate::flixel::{animation, camera, drawing, text};
use crate::point_field;
use crate::runtime::prelude::*;

pub(super) static FUNKIN_SPRITE: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!("new(x, y, image)", "A sprite, with an image's atlas if it has one.", new)),
    members: &[
        getter!("name", "Its name on the stage.", |cx, this| node(cx, this)?.name().to_owned()),
        getter!("extra", "A map for scripts' own use.", |cx, this| extra(cx, &this)?),
        field!("zoomFactor", "How much a camera's zoom enlarges it.", |cx, this| sprite(cx, this)?
            .zoom_factor),
        point_field!("skew", "Its slant, in degrees.", SKEW),
        property!(
            "beatInterval|danceInterval",
            "The beats between its dances.",
            |cx, this| interval(cx, this)?,
            set_interval
        ),
        stored("lastAnimContext", "The context of the last `playAnim`."),
        getter!("animateAtlas", "Itself if it shows an Animate atlas, and otherwise null.", |cx, this| {
            animate_atlas(cx, this)?
        }),
        method!("loadSprite(path)", "Shows an image, or its atlas.", load),
        method!(
            "addAnim(name, prefix, fps = 24, looped, forced, indices, x, y)",
            "Adds an animation.",
            add_animation
        ),
        method!("addOffset(name, x, y)", "Shifts an animation up and to the left.", add_offset),
        method!("playAnim(name, force, context, reversed, frame)", "Plays an animation.", play),
        method!("hasAnim|hasAnimation(name)", "Whether it has one.", animation::exists),
        method!("getNameList()", "Its animations' names.", animation::names),
        method!("getAnimName()", "The one that it plays.", |cx: &mut Context, this: SpriteId| Ok(sprite(
            cx, this
        )?
        .animation()
        .map(Str::from))),
        method!(
            "isAnimFinished|isAnimAtEnd()",
            "Whether that has ended.",
            |cx: &mut Context, this: SpriteId| Ok(sprite(cx, this)?.is_finished())
        ),
        method!("stopAnim|stopAnimation()", "Stops it.", |cx: &mut Context, this: SpriteId| sprite(cx, this)
            .map(|own| own.stop_animation())),
        method!(
            "removeAnim|removeAnimation(name)",
            "Forgets one.",
            |cx: &mut Context, this: SpriteId, name: Str| {
                sprite(cx, this).map(|own| own.remove_animation(&name))
            }
        ),
        getter!("animDatas", "Its animations as its file has them, in a copy of the map.", |cx, this| {
            animation_data(cx, this)?
        }),
        getter!("animOffsets", "Its animations' offsets, as a map of points.", |_, this| OFFSETS.node(this)),
        method!(
            "getAnimOffset(name)",
            "One of those, as a copy.",
            |cx: &mut Context, this: SpriteId, name: Str| Ok(
                offset_of(cx, this, name)?.unwrap_or_else(|| point::value(Default::default()))
            )
        ),
        property!(
            "globalCurFrame",
            "The frame of its animation that shows.",
            |cx, this| sprite(cx, this)?.frame_index(),
            |cx: &mut Context, this: SpriteId, frame: usize| sprite(cx, this)
                .map(|own| own.seek(frame, own.is_reversed()))
        ),
        function!(
            "stepHit|beatHit|measureHit(number)",
            "For a class to override. It dances whether or not that calls `super`.",
            ignore
        ),
        getter!(
            "beatAnims",
            "Each `{name, forced}` that a script adds is played in turn, on its beats.",
            |cx, this| { super::beats::animations(cx, this)? }
        ),
        stored("beatOffset = 0", "Is added to the beat for those."),
        stored("skipNegativeBeats = false", "Codename reads only a character's."),
    ],
    lacks: "spriteAnimType switchOffset \
            initialZoom debugMode animEnabled copyFrom",
    ..Class::new("funkin.backend.FunkinSprite", "A sprite whose animations have offsets.")
};

pub(super) static OFFSETS: Class = Class {
    exists: Some(node::exists),
    members: &[
        method!("get(name)", "An animation's offset as a copy, or null.", offset_of),
        method!("exists(name)", "Whether it has one.", |cx: &mut Context, this: SpriteId, name: Str| Ok(
            offset_of(cx, this, name)?.is_some()
        )),
        method!(
            "set(name, point)",
            "Gives it one.",
            |cx: &mut Context, this: SpriteId, name: Str, offset: Point| {
                let Vec2 { x, y } = offset.get(cx)?.as_vec2();
                add_offset(cx, this, name, x, y)
            }
        ),
    ],
    ..Class::new("AnimationOffsets", "A sprite's `animOffsets`.")
};

static FRAME_OFFSET: PointSlot = PointSlot::new(
    point::node_owner,
    |cx, this| Ok(sprite(cx, SpriteId::from_value(this)?)?.shift),
    |cx, this, offset| {
        sprite(cx, SpriteId::from_value(this)?)
            .map(|own| (own.shift, own.offset_rule) = (offset, OffsetRule::Scaled))
    },
);

fn animation_data(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let animations: Vec<_> = sprite(cx, this)?.animations().cloned().collect();
    cx.spend(50 * animations.len())?;
    let map = funkin_haxe::Map::new();
    for def in animations {
        let (prefix, indices) = match def.frames {
            FrameQuery::Named { name, indices, .. } => (Some(name), indices),
            FrameQuery::Positions(indices) => (None, indices),
            _ => (None, Vec::new()),
        };
        let offset = def.offset.unwrap_or_default();
        let data = Object::from_iter([
            ("name", def.name.to_value()),
            ("anim", prefix.to_value()),
            ("fps", def.fps.to_value()),
            ("loop", def.looped.into()),
            ("x", offset.x.to_value()),
            ("y", offset.y.to_value()),
            ("indices", indices.to_value()),
        ]);
        map.set(cx.heap(), def.name.to_value(), data.into())?;
    }
    Ok(map.into())
}

fn offset_of(cx: &mut Context, this: SpriteId, name: Str) -> Result<Option<Value>> {
    Ok(sprite(cx, this)?
        .animation_named(&name)
        .and_then(|(def, _)| def.offset)
        .map(|offset| point::value(offset.as_dvec2())))
}

pub(super) static FUNKIN_TEXT: Class = Class {
    parent: Some(&text::TEXT),
    constructor: Some(function!(
        "new(x, y, width, text, size = 16, outlined = true)",
        "White text in the usual font.",
        new_text
    )),
    ..Class::new("funkin.backend.FunkinText", "A text with an outline.")
};

pub(super) static HUD_CAMERA: Class = Class {
    parent: Some(&camera::CAMERA),
    constructor: Some(function!("new(x, y, width, height, zoom)", "A camera.", camera::new)),
    ..Class::new("funkin.game.HudCamera", "A camera, whose `downscroll` is for scripts to set.")
};

pub(super) static ON_SPRITE: Class = Class {
    adds_to: Some(&SPRITE),
    members: &[
        method!(
            "makeSolid(width, height, color = 0xFFFFFFFF)",
            "Makes it a rectangle of one colour, by scaling a pixel.",
            make_solid
        ),
        stored("forceIsOnScreen = false", "Nothing that can be seen is left out."),
        function!(
            "drawComplex|drawSimple(camera)",
            "Does nothing: scripts draw a sprite once to get its image ready.",
            ignore
        ),
        point_field!(
            "frameOffset",
            "Subtracted from its frame before that is scaled. `playAnim` sets it.",
            FRAME_OFFSET
        ),
        field!("shaderEnabled", "Whether its shader is used.", |cx, this| sprite(cx, this)?.uses_shader),
        property!(
            "onDraw",
            "Called with it on each tick. It is then drawn as it was at each `draw()`.",
            |cx, this| drawing::hook(cx, this),
            drawing::set_hook
        ),
    ],
    lacks: "frameOffsetAngle",
    ..Class::new("FlxSprite", "What Codename's Flixel adds to a sprite.")
};

pub(super) static ON_CAMERA: Class = Class {
    adds_to: Some(&camera::CAMERA),
    members: &[
        field!("zoomMultiplier", "Multiplies its zoom.", |cx, this| camera::camera(cx, this)?
            .zoom_multiplier),
        method!("getActualZoom()", "Its zoom times that.", |cx: &mut Context, this| {
            camera::camera(cx, this).map(|own| own.zoom * own.zoom_multiplier)
        }),
        property!(
            "followEnabled",
            "Whether the game's camera glides to its target.",
            |cx| !cx.scene.director.is_frozen,
            |cx: &mut Context, follows: bool| {
                cx.scene.director.is_frozen = !follows;
                Ok(())
            }
        ),
        field!("downscroll", "Whether it turns its sprites' places upside down.", |cx, this| camera::camera(
            cx, this
        )?
        .upside_down),
        constant("flipX|flipY = false", "Its picture is not mirrored."),
    ],
    lacks: "rotateSprite alterScreenPosition",
    ..Class::new("FlxCamera", "What Codename's Flixel adds to a camera.")
};

fn new(cx: &mut Context, x: f32, y: f32, image: Value) -> Result<Value> {
    let this = flixel_sprite::create(cx, &FUNKIN_SPRITE, "", vec2(x, y), Value::Null)?;
    sprite(cx, SpriteId::from_value(&this)?)?.offset_rule = OffsetRule::Scaled;
    match image {
        Value::String(path) => load(cx, this, path),
        image => flixel_sprite::load_graphic(cx, this, image, false, 0.0, 0.0),
    }
}

fn load(cx: &mut Context, this: Value, path: Str) -> Result<Value> {
    let frames = paths::frames(cx, path)?;
    flixel_sprite::set_frames(cx, SpriteId::from_value(&this)?, frames).map(|()| this)
}

/// `CoolUtil.loadAnimatedGraphic`.
pub(super) fn load_animated(cx: &mut Context, this: Value, path: Str, fps: f32) -> Result<Value> {
    let (id, frames) = (SpriteId::from_value(&this)?, paths::frames(cx, path)?);
    let count = Option::<Graphic>::from_value(&frames)?.map_or(0, |own| graphic::frame_count(&own.frames));
    flixel_sprite::set_frames(cx, id, frames)?;
    if count > 1 {
        let all = animation::define("idle", FrameQuery::Positions((0..count as i64).collect()), fps, true);
        animation::insert(cx, id, all, Vec2::ZERO)?;
        sprite(cx, id)?.play("idle", Play::RESTART);
    }
    Ok(this)
}

fn interval(cx: &mut Context, this: SpriteId) -> Result<f64> {
    Ok(node(cx, this)?.bopper_mut().map_or(0.0, |own| own.dance_every.0))
}

pub(super) fn set_interval(cx: &mut Context, this: SpriteId, beats: f64) -> Result<()> {
    if let Some(own) = node(cx, this)?.bopper_mut() {
        own.dance_every = Beats(beats.trunc().max(1.0));
    }
    Ok(())
}

fn add_animation(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    prefix: Str,
    fps: f32,
    looped: bool,
    Rest(more): Rest,
) -> Result<()> {
    let given = |index: usize| more.get(index).cloned().unwrap_or_default();
    let mut def =
        animation::define(&name, animation::by_prefix(&prefix, Vec::from_value(&given(1))?), fps, looped);
    def.is_forced = given(0).is_true();
    def.offset = Some(vec2(f32::from_value(&given(2))?, f32::from_value(&given(3))?));
    animation::insert(cx, this, def, Vec2::ZERO).map(drop)
}

fn add_offset(cx: &mut Context, this: SpriteId, name: Str, x: f32, y: f32) -> Result<()> {
    sprite(cx, this)?.change_animation(&name, |def| def.offset = Some(vec2(x, y)));
    Ok(())
}

fn play(
    cx: &mut Context,
    this: Value,
    name: Option<Str>,
    force: Option<bool>,
    context: Value,
    reversed: bool,
    frame: usize,
) -> Result<()> {
    let (id, Some(name)) = (SpriteId::from_value(&this)?, name) else { return Ok(()) };
    cx.spend(20)?;
    let is_forced = sprite(cx, id)?.animation_named(&name).is_some_and(|(def, _)| def.is_forced);
    let force = force.unwrap_or(is_forced);
    if !cx.scene.actor(id).play_for_event(&name, Play::new(force, reversed, frame)) {
        return Ok(());
    }
    set_context(cx, this, context)
}

/// Sets `lastAnimContext`, which says when a character goes back to its dance.
pub(super) fn set_context(cx: &mut Context, this: Value, context: Value) -> Result<()> {
    let until = match context.as_str() {
        Some("SING" | "MISS") => Until::PoseIsOver,
        Some("DANCE") => Until::NextDance,
        Some("LOCK") => Until::Replaced,
        _ => Until::Finished,
    };
    let step = cx.scene.conductor.tempo().step_length;
    if let Some(character) = node(cx, SpriteId::from_value(&this)?)?.character_mut() {
        character.keep(until, step);
    }
    cx.store(&this, &"lastAnimContext".into(), context)
}

fn new_text(
    cx: &mut Context,
    x: f32,
    y: f32,
    width: f32,
    words: Str,
    size: f32,
    is_outlined: bool,
) -> Result<Value> {
    let this = FUNKIN_TEXT.node(text::create(cx, &FUNKIN_TEXT, "", vec2(x, y), width, words, size)?);
    if is_outlined { text::set_border_style(cx, this, "OUTLINE".into(), Color::BLACK, 1.0) } else { Ok(this) }
}

fn make_solid(cx: &mut Context, this: Value, width: f32, height: f32, color: Color) -> Result<Value> {
    let this = flixel_sprite::make_graphic(cx, this, 1.0, 1.0, color)?;
    node::sprite(cx, SpriteId::from_value(&this)?)?.resize(vec2(width, height));
    Ok(this)
}

/// An object's `extra`.
pub(super) fn extra(cx: &mut Context, this: &Value) -> Result<Value> {
    cx.held(this, "extra", || funkin_haxe::Map::new().into())
}

fn animate_atlas(cx: &mut Context, this: SpriteId) -> Result<Option<Value>> {
    let is_atlas = sprite(cx, this)?.frames().timelines().next().is_some();
    Ok(is_atlas.then(|| node::value(cx, this)))
}
