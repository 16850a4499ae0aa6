//! Adding and playing animations.

use funkin_core::model::{FrameQuery, Role};

use super::numbers;
use super::sprites::tell;
use crate::flixel::animation::{self, by_prefix, define};
use crate::flixel::node;
use crate::psych::classes::character::{self, CHARACTER};
use crate::psych::classes::path;
use crate::psych::classes::sprites::{MODCHART_SPRITE, play_anim};
use crate::psych::classes::strum::STRUM;
use crate::psych::state::role_called;
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!(
            "addAnimationByPrefix|luaSpriteAddAnimationByPrefix(object, name, prefix, fps = 24, loop = true)",
            "Adds the frames whose names start with a prefix.",
            add_by_prefix
        ),
        function!(
            "addAnimationByIndices|luaSpriteAddAnimationByIndices(object, name, prefix, indices, fps = 24, loop)",
            "Adds some of them, by their numbers.",
            add_by_indices
        ),
        function!(
            "addAnimationByIndicesLoop(object, name, prefix, indices, fps = 24)",
            "The same, looping.",
            add_loop
        ),
        function!(
            "addAnimation(object, name, frames, fps = 24, loop = true)",
            "Adds cells of an image.",
            add_cells
        ),
        function!(
            "addAnimationBySymbol(object, name, symbol, fps = 24, loop, x, y)",
            "Adds a symbol of an Animate atlas.",
            add_symbol
        ),
        function!(
            "addAnimationBySymbolIndices(object, name, symbol, indices, fps = 24, loop, x, y)",
            "Adds some of its frames.",
            add_symbol_indices
        ),
        function!("addOffset(object, name, x, y)", "Gives an animation an offset.", add_offset),
        function!(
            "playAnim(object, name, restart, reversed, frame)",
            "Plays an animation, and applies its offset.",
            play
        ),
        function!(
            "objectPlayAnimation|luaSpritePlayAnimation(object, name, restart, frame)",
            "Plays one, and leaves the offset as it is.",
            play_plainly
        ),
        function!(
            "characterPlayAnim(who, name, restart)",
            "Has `boyfriend`, `dad` or `gf` play one that they have.",
            play_in_role
        ),
        function!("characterDance|dance(who)", "Has them dance.", dance),
    ],
    ..Class::new("Animations", "The first animation that an object is given plays at once.")
};

fn add(
    cx: &mut Context,
    path: &str,
    name: Str,
    frames: FrameQuery,
    (fps, looped): (f32, bool),
    shift: Vec2,
) -> Result<bool> {
    let Some(id) = path::sprite(cx, path)? else { return Ok(false) };
    if animation::insert(cx, id, define(&name, frames, fps, looped), shift)?
        && node::sprite(cx, id)?.animation().is_none()
    {
        play_anim(cx, id, name, true, false, 0)?;
    }
    Ok(true)
}

fn indices(list: &Value) -> Result<Vec<i64>> {
    if list.is_null() { Ok(vec![0]) } else { numbers(list) }
}

fn add_by_prefix(
    cx: &mut Context,
    path: Str,
    name: Str,
    prefix: Str,
    fps: f32,
    looped: bool,
) -> Result<bool> {
    add(cx, &path, name, by_prefix(&prefix, Vec::new()), (fps, looped), Vec2::ZERO)
}

fn add_by_indices(
    cx: &mut Context,
    path: Str,
    name: Str,
    prefix: Option<Str>,
    list: Value,
    fps: f32,
    looped: bool,
) -> Result<bool> {
    let frames = match prefix {
        Some(prefix) => by_prefix(&prefix, indices(&list)?),
        None => FrameQuery::Positions(indices(&list)?),
    };
    add(cx, &path, name, frames, (fps, looped), Vec2::ZERO)
}

fn add_loop(cx: &mut Context, path: Str, name: Str, prefix: Str, list: Value, fps: f32) -> Result<bool> {
    add_by_indices(cx, path, name, Some(prefix), list, fps, true)
}

fn add_cells(cx: &mut Context, path: Str, name: Str, list: Value, fps: f32, looped: bool) -> Result<bool> {
    add_by_indices(cx, path, name, None, list, fps, looped)
}

/// The x and the y at the end of a call.
fn shift(Rest(numbers): Rest) -> Result<Vec2> {
    let at = |index| numbers.get(index).map_or(Ok(0.0), f32::from_value);
    Ok(vec2(at(0)?, at(1)?))
}

fn add_symbol(
    cx: &mut Context,
    path: Str,
    name: Str,
    symbol: Str,
    fps: f32,
    looped: bool,
    rest: Rest,
) -> Result<bool> {
    add(cx, &path, name, by_prefix(&symbol, Vec::new()), (fps, looped), shift(rest)?)
}

#[expect(clippy::too_many_arguments, reason = "they are Psych's")]
fn add_symbol_indices(
    cx: &mut Context,
    path: Str,
    name: Str,
    symbol: Str,
    list: Value,
    fps: f32,
    looped: bool,
    rest: Rest,
) -> Result<bool> {
    add(cx, &path, name, by_prefix(&symbol, indices(&list)?), (fps, looped), shift(rest)?)
}

fn add_offset(cx: &mut Context, path: Str, name: Str, x: f64, y: f64) -> Result<bool> {
    tell(cx, &path, "addOffset", &[name.into(), x.into(), y.into()])
}

fn play(cx: &mut Context, path: Str, name: Str, restarts: bool, reversed: bool, frame: i32) -> Result<bool> {
    let Some(this) = path::object(cx, &path)? else { return Ok(false) };
    if [&MODCHART_SPRITE, &CHARACTER, &STRUM].iter().any(|class| class.has_instance(&this)) {
        cx.call_method(&this, "playAnim", &[name.into(), restarts.into(), reversed.into(), frame.into()])?;
    } else if let Some(id) = crate::flixel::node::of(cx, &this)? {
        animation::play(cx, id, Some(name), restarts, reversed, frame)?;
    }
    Ok(true)
}

fn play_plainly(cx: &mut Context, path: Str, name: Str, restarts: bool, frame: i32) -> Result<bool> {
    path::sprite(cx, &path)?
        .map_or(Ok(false), |id| animation::play(cx, id, Some(name), restarts, false, frame).map(|()| true))
}

fn in_role(cx: &Context, role: Role) -> Option<SpriteId> {
    cx.scene.character(role).map(|_| cx.scene.sprites.of_role(role))
}

fn play_in_role(cx: &mut Context, who: Str, name: Str, restarts: bool) -> Result<()> {
    match in_role(cx, role_called(&who)) {
        Some(id) if node::sprite(cx, id)?.has_animation(&name) => {
            cx.call_method(&CHARACTER.node(id), "playAnim", &[name.into(), restarts.into()]).map(drop)
        }
        _ => Ok(()),
    }
}

fn dance(cx: &mut Context, who: Str) -> Result<()> {
    in_role(cx, role_called(&who)).map_or(Ok(()), |id| character::dance(cx, id))
}
