//! Playing an Animate atlas by its labels and symbols, as `FlxAtlasSprite` does.

use funkin_character::Play;
use funkin_core::model::{FrameQuery, Matching};

use crate::flixel::node::{node, sprite};
use crate::flixel::{animation, signal};
use crate::runtime::prelude::*;

const FRAME_RATE: f32 = 24.0;

/// Whether a sprite has an animation. One is made of a label or a symbol when it is first asked
/// for, and the empty name stands for the whole timeline.
pub(super) fn find_animation(cx: &mut Context, this: SpriteId, name: Str) -> Result<bool> {
    let own = sprite(cx, this)?;
    if own.has_animation(&name) {
        return Ok(true);
    }
    let Some((atlas, _)) = own.frames().timelines().next() else { return Ok(false) };
    let named = |matching| FrameQuery::Named { name: name.to_string(), matching, indices: Vec::new() };
    let frames = match () {
        () if name.is_empty() => FrameQuery::Positions(Vec::new()),
        () if !atlas.label_frames(&name).is_empty() => named(Matching::PrefixOrLabel),
        () if atlas.symbol(&name).is_some() => named(Matching::PrefixOrSymbol),
        () => return Ok(false),
    };
    animation::insert(cx, this, animation::define(&name, frames, FRAME_RATE, false), Vec2::ZERO)
}

pub(super) fn list_animations(cx: &mut Context, this: SpriteId) -> Result<Vec<Str>> {
    let own = &*sprite(cx, this)?;
    let of_atlas = own.frames().timelines().flat_map(|(atlas, _)| atlas.names());
    let mut names: Vec<_> = own.animations().map(|def| def.name.as_str()).chain(of_atlas).collect();
    names.sort_unstable();
    names.dedup();
    Ok(names.into_iter().filter(|name| !name.is_empty()).map(Str::from).collect())
}

/// `FlxAtlasSprite.playAnimation`. The empty name plays the current animation again.
pub(super) fn play(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    restart: bool,
    locks: bool,
    looped: bool,
    frame: usize,
) -> Result<()> {
    let current = sprite(cx, this)?.animation().map(Str::from);
    let name = current.clone().filter(|_| name.is_empty()).unwrap_or(name);
    let is_locked = node(cx, this)?.bopper_mut().is_some_and(|bopper| bopper.is_locked());
    if is_locked && current.as_ref() != Some(&name) || !find_animation(cx, this, name.clone())? {
        return Ok(());
    }
    let own = sprite(cx, this)?;
    let restart = restart || own.is_paused();
    if own.animation_named(&name).is_some_and(|(def, _)| def.looped != looped) {
        own.change_animation(&name, |def| def.looped = looped);
    }
    own.play(&name, Play::new(restart, false, frame));
    if let Some(bopper) = node(cx, this)?.bopper_mut() {
        if locks { bopper.lock() } else { bopper.unlock() }
    }
    Ok(())
}

/// One of an atlas sprite's signals.
pub(super) fn watch(cx: &mut Context, this: Value, name: &str) -> Result<Value> {
    node(cx, SpriteId::from_value(&this)?)?.signals_animation = true;
    signal::of(cx, &this, name)
}

/// The place on the main timeline of a frame of the current animation, by which scripts time sounds.
pub(super) fn timeline_frame(scene: &Scene, id: SpriteId, frame: usize) -> usize {
    let on_timeline = || {
        let own = scene.sprites.sprite(id)?;
        let (atlas, _) = own.frames().timelines().next()?;
        atlas.label_frames(own.animation()?).get(frame).map(|&place| place as usize)
    };
    on_timeline().unwrap_or(frame)
}
