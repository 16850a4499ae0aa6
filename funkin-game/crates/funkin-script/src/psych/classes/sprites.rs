//! Scripts' own sprites, health icons and the HUD's bars.

use funkin_character::{Performer, Play};
use funkin_core::model::{FrameQuery, IconDef, SheetFormat, SheetRef, Side};
use funkin_core::time::Millis;
use funkin_stage::hud as names;
use hashbrown::HashMap;

use crate::flixel::node::{self, node, sprite};
use crate::flixel::sprite::{self as flx_sprite, SPRITE};
use crate::flixel::sprite_group::SPRITE_GROUP;
use crate::flixel::{animation, graphic};
use crate::psych::hud::{Bar, HEALTH_BAR, TIME_BAR};
use crate::runtime::prelude::*;

/// `ModchartSprite`, and its twin for Animate atlases.
pub(crate) static MODCHART_SPRITE: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!("new(x, y)", "A sprite.", new_sprite)),
    members: &[
        method!(
            "playAnim(name, force, reversed, frame)",
            "Plays an animation, and applies its offset.",
            play_anim
        ),
        method!("addOffset(name, x, y)", "Gives an animation an offset.", add_offset),
        getter!("animOffsets", "A copy of the offsets, by their animations' names.", |cx, this| offsets(
            cx, this
        )?),
        property!(
            "danceEveryNumBeats",
            "How often it dances.",
            |cx, this| dance_every(cx, this)?,
            set_dance_every
        ),
    ],
    ..Class::new(
        "psychlua.ModchartSprite|psychlua.ModchartAnimateSprite|flxanimate.FlxAnimate",
        "A sprite whose animations have offsets.",
    )
};

fn new_sprite(cx: &mut Context, x: f32, y: f32) -> Result<Value> {
    flx_sprite::create(cx, &MODCHART_SPRITE, "", vec2(x, y), Value::Null)
}

/// The offsets that were given before their animations were added.
#[derive(Default)]
struct EarlyOffsets(HashMap<(SpriteId, Str), Vec2>);

/// `playAnim`.
pub(crate) fn play_anim(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    force: bool,
    reversed: bool,
    frame: usize,
) -> Result<()> {
    if sprite(cx, this)?.has_animation(&name)
        && let Some(offset) = cx.state::<EarlyOffsets>().0.remove(&(this, name.clone()))
    {
        add_offset(cx, this, name.clone(), offset.x, offset.y)?;
    }
    cx.spend(10)?;
    cx.scene.actor(this).play(&name, Play::new(force, reversed, frame));
    Ok(())
}

/// `addOffset`.
pub(crate) fn add_offset(cx: &mut Context, this: SpriteId, name: Str, x: f32, y: f32) -> Result<()> {
    let frames = sprite(cx, this)?.animation_named(&name).map_or(0, |(_, frames)| frames.len());
    cx.spend(frames)?;
    if !sprite(cx, this)?.change_animation(&name, |def| def.offset = Some(vec2(x, y))) {
        cx.heap().reserve(0)?;
        cx.state::<EarlyOffsets>().0.insert((this, name), vec2(x, y));
    }
    Ok(())
}

fn offsets(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let map = funkin_haxe::Map::new();
    for name in animation::names(cx, this)? {
        if let Some(offset) = sprite(cx, this)?.animation_named(&name).and_then(|(def, _)| def.offset) {
            map.set(cx.heap(), name.into(), offset.to_array().to_value())?;
        }
    }
    Ok(map.into())
}

fn dance_every(cx: &mut Context, this: SpriteId) -> Result<Option<f64>> {
    Ok(node(cx, this)?.bopper_mut().map(|bopper| bopper.dance_every.0))
}

fn set_dance_every(cx: &mut Context, this: SpriteId, beats: f32) -> Result<()> {
    node(cx, this)?
        .bopper_mut()
        .ok_or_else(|| Error::runtime("this cannot dance"))
        .map(|own| own.dance_every.0 = beats.into())
}

/// `HealthIcon`.
pub(crate) static ICON: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(character = 'face', isPlayer)",
        "An icon whose cells are the frames of one animation.",
        new_icon
    )),
    members: &[
        getter!("char", "The name of its image.", |cx, this| icon_name(cx, this)?),
        stored("isPlayer = false", "Whether a new image is mirrored."),
        method!("getCharacter()", "The name of its image.", icon_name),
        method!("changeIcon(character)", "Shows another image.", change_icon),
    ],
    lacks: "sprTracker iconOffsets autoAdjustOffset",
    ..Class::new("objects.HealthIcon", "A face at one end of the health bar.")
};

/// The name of the icon that an icon's file has.
pub(crate) fn icon_id(icon: &IconDef) -> &str {
    icon.image.path().rsplit('/').next().unwrap_or_default().trim_start_matches("icon-")
}

fn side_of(cx: &Context, icon: SpriteId) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| cx.scene.sprites.named(names::ICONS[side]) == Some(icon))
}

fn new_icon(cx: &mut Context, name: Str, is_player: bool) -> Result<Value> {
    let this = flx_sprite::create(cx, &ICON, "", Vec2::ZERO, Value::Null)?;
    cx.set(&this, "isPlayer", is_player)?;
    sprite(cx, SpriteId::from_value(&this)?)?.scroll = Vec2::ZERO;
    change_icon(cx, this.clone(), name).map(|()| this)
}

/// Each icon that a script has changed: its name, and the character that was on its side then.
#[derive(Default)]
struct IconNames(HashMap<SpriteId, (Str, Option<String>)>);

fn owner<'a>(cx: &'a Context, icon: SpriteId) -> Option<&'a funkin_character::Character> {
    cx.scene.character(side_of(cx, icon)?.role())
}

fn icon_name(cx: &mut Context, this: SpriteId) -> Result<Option<Str>> {
    let (id, usual) = owner(cx, this).map(|own| (own.id.clone(), Str::from(icon_id(&own.def.icon)))).unzip();
    Ok(cx
        .state::<IconNames>()
        .0
        .get(&this)
        .filter(|(_, then)| *then == id)
        .map(|(name, _)| name.clone())
        .or(usual))
}

fn change_icon(cx: &mut Context, this: Value, name: Str) -> Result<()> {
    let id = SpriteId::from_value(&this)?;
    if icon_name(cx, id)?.as_ref() == Some(&name) {
        return Ok(());
    }
    cx.spend(2000)?;
    let (def, then) = (IconDef::with_id(&name, Default::default()), owner(cx, id).map(|own| own.id.clone()));
    cx.state::<IconNames>().0.insert(id, (name.clone(), then));
    if let Some(side) = side_of(cx, id) {
        return crate::hud::show_icon(cx, side, def);
    }
    let load = |def: IconDef| cx.assets().frames(&SheetRef::new(def.image, SheetFormat::Image)).ok();
    let Some(frames) = load(def).or_else(|| load(IconDef::with_id("face", Default::default()))) else {
        return Ok(());
    };
    let size = frames.first().size().max(Vec2::ONE);
    let (cells, image) = (
        (size.x / size.y).round().max(1.0),
        graphic::GRAPHIC.data(graphic::Graphic { key: name.clone(), frames }),
    );
    flx_sprite::load_graphic(cx, this.clone(), image, true, (size.x / cells).floor(), size.y)?;
    let mut faces = animation::define(&name, FrameQuery::Positions((0..cells as i64).collect()), 0.0, false);
    faces.flip_x = cx.get(&this, "isPlayer")?.is_true();
    animation::insert(cx, id, faces, Vec2::ZERO)?;
    sprite(cx, id).map(|own| own.smooth = !name.ends_with("-pixel"))?;
    animation::play(cx, id, Some(name), true, false, 0)
}

/// `Bar`.
pub(crate) static BAR: Class = Class {
    parent: Some(&SPRITE_GROUP),
    constructor: Some(function!(
        "new(x, y, image = 'healthBar', valueFunction, min = 0, max = 1)",
        "A bar of a script's own, which shows what a function gives.",
        super::own_bar::new
    )),
    members: &[
        getter!("bg", "Its frame.", |cx, this| part(cx, this, |bar| bar.frame)),
        getter!("leftBar", "Its left fill.", |cx, this| part(cx, this, |bar| bar.fills.opponent)),
        getter!("rightBar", "Its right fill.", |cx, this| part(cx, this, |bar| bar.fills.player)),
        property!(
            "alpha",
            "The opacity of all three.",
            |cx, this| of_frame(cx, this, "alpha")?,
            set_bar_alpha
        ),
        property!(
            "visible",
            "Whether they are drawn.",
            |cx, this| of_frame(cx, this, "visible")?,
            set_bar_visible
        ),
        getter!("width", "Its frame's width.", |cx, this| of_frame(cx, this, "width")?),
        getter!("height", "Its frame's height.", |cx, this| of_frame(cx, this, "height")?),
        property!(
            "barWidth",
            "The width of its fills together.",
            |cx, this| fill_side::<0>(cx, this)?,
            set_fill_side::<0>
        ),
        property!("barHeight", "Their height.", |cx, this| fill_side::<1>(cx, this)?, set_fill_side::<1>),
        property!("percent", "How full it is, from 0 to 100.", |cx, this| percent(cx, this), set_percent),
        getter!("barCenter", "The x at which its fills meet.", |cx, this| center(cx, this)?),
        property!(
            "leftToRight",
            "Whether it fills from the left.",
            |cx, this| is_left_to_right(cx, this),
            set_left_to_right
        ),
        getter!("value", "The health, or how much of the song has passed.", |cx, this| percent(cx, this)
            / if is_health(cx, this) { 50.0 } else { 100.0 }),
        stored("numDivisions = 800", "The fill moves smoothly whatever this is."),
        function!("updateBar|regenerateClips()", "Does nothing, as it is laid out on every tick.", ignore),
        method!("createFilledBar(empty, filled)", "Colours its fills, as before 0.7.", create_filled_bar),
        method!("setColors(left, right)", "Colours its fills. Null leaves one as it is.", set_colors),
        getter!("barOffset", "From its frame's corner to its fills, as a copy.", |_| {
            crate::flixel::point::value(glam::DVec2::splat(3.0))
        }),
    ],
    lacks: "bounds setBounds valueFunction enabled",
    ..Class::new("objects.Bar", "The health bar or the time bar.")
};

fn bar_of(cx: &Context, this: SpriteId) -> &'static Bar {
    if is_health(cx, this) { &HEALTH_BAR } else { &TIME_BAR }
}

fn is_health(cx: &Context, this: SpriteId) -> bool {
    cx.scene.sprites.named(HEALTH_BAR.group) == Some(this)
}

fn part(cx: &mut Context, this: SpriteId, name: fn(&Bar) -> &'static str) -> Value {
    node::named(cx, name(bar_of(cx, this)))
}

fn of_frame(cx: &mut Context, this: SpriteId, field: &str) -> Result<Value> {
    let frame = part(cx, this, |bar| bar.frame);
    if frame.is_null() { Ok(frame) } else { cx.get(&frame, field) }
}

fn fill_sides<'a>(cx: &'a mut Context, this: SpriteId) -> &'a mut [Option<f32>; 2] {
    if is_health(cx, this) { &mut cx.scene.hud.health_fill_sides } else { &mut cx.scene.hud.time_fill_sides }
}

fn fill_side<const AXIS: usize>(cx: &mut Context, this: SpriteId) -> Result<f32> {
    let of_frame = f32::from_value(&of_frame(cx, this, ["width", "height"][AXIS])?)?;
    Ok(fill_sides(cx, this)[AXIS].unwrap_or(of_frame - 6.0))
}

fn set_fill_side<const AXIS: usize>(cx: &mut Context, this: SpriteId, length: f32) -> Result<()> {
    fill_sides(cx, this)[AXIS] = Some(length.trunc());
    Ok(())
}

fn set_bar_alpha(cx: &mut Context, this: SpriteId, alpha: f32) -> Result<()> {
    node::for_each_sprite(cx, this, |sprite| sprite.alpha = alpha.clamp(0.0, 1.0))
}

fn set_bar_visible(cx: &mut Context, this: SpriteId, visible: bool) -> Result<()> {
    node::for_each_sprite(cx, this, |sprite| sprite.visible = visible)
}

/// How much of the song has passed, from 0 to 1.
pub(crate) fn song_share(scene: &Scene) -> f64 {
    (scene.conductor.time() / scene.shown_length().max(Millis(1.0))).clamp(0.0, 1.0)
}

fn percent(cx: &Context, this: SpriteId) -> f64 {
    if is_health(cx, this) {
        (cx.scene.score.health * 50.0).clamp(0.0, 100.0)
    } else {
        song_share(cx.scene) * 100.0
    }
}

fn center(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let right = part(cx, this, |bar| bar.fills.player);
    if right.is_null() { Ok(right) } else { cx.get(&right, "x") }
}

fn is_left_to_right(cx: &Context, this: SpriteId) -> bool {
    !is_health(cx, this) || cx.scene.hud.health_from_left
}

fn set_left_to_right(cx: &mut Context, this: SpriteId, from_left: bool) -> Result<()> {
    if is_health(cx, this) {
        cx.scene.hud.health_from_left = from_left;
    } else if !from_left {
        cx.unsupported("filling the time bar from the right");
    }
    Ok(())
}

/// Colours the fills of a bar.
pub(crate) fn paint(cx: &mut Context, bar: &Bar, left: Option<Color>, right: Option<Color>) -> Result<()> {
    for (name, color) in [(bar.fills.opponent, left), (bar.fills.player, right)] {
        if let (Some(id), Some(color)) = (cx.scene.sprites.named(name), color) {
            flx_sprite::set_color(cx, id, color)?;
        }
    }
    Ok(())
}

fn create_filled_bar(
    cx: &mut Context,
    this: SpriteId,
    empty: Option<Color>,
    filled: Option<Color>,
) -> Result<()> {
    if is_left_to_right(cx, this) {
        set_colors(cx, this, filled, empty)
    } else {
        set_colors(cx, this, empty, filled)
    }
}

fn set_colors(cx: &mut Context, this: SpriteId, left: Option<Color>, right: Option<Color>) -> Result<()> {
    paint(cx, bar_of(cx, this), left, right)
}

fn set_percent(cx: &mut Context, this: SpriteId, percent: f64) -> Result<()> {
    if is_health(cx, this) {
        return crate::hud::show_percent(cx, percent);
    }
    cx.scene.hud.shown_time = Some(percent / 100.0);
    Ok(())
}
