//! Adding animations to a sprite, and taking them away.

use super::{FASTEST, Stills, names, play};
use crate::flixel::graphic;
use crate::flixel::node::{self, sprite};
use crate::runtime::prelude::*;
use funkin_assets::Frame;
use funkin_character::Sprite;
use funkin_core::diagnostic::Report;
use funkin_core::model::{AnimationDef, FrameQuery, Matching};

pub(super) const BYTES_PER_FRAME: usize = size_of::<Frame>() + size_of::<i64>();

pub(super) fn bytes_of(sprite: &Sprite, name: &str) -> usize {
    let count = sprite.animation_named(name).map(|(def, frames)| frames.len().max(query_length(&def.frames)));
    count.map_or(0, |count| size_of::<AnimationDef>() + 3 * name.len() + count * BYTES_PER_FRAME)
}

fn query_length(query: &FrameQuery) -> usize {
    match query {
        FrameQuery::Named { name, indices, .. } => indices.len() + name.len() / BYTES_PER_FRAME,
        FrameQuery::Exact(names) => names.iter().map(|name| 1 + name.len() / BYTES_PER_FRAME).sum(),
        FrameQuery::Positions(places) => places.len(),
        _ => 0,
    }
}

/// Stops counting a sprite's animations, which are about to go.
pub(in crate::flixel) fn release_all(cx: &mut Context, this: SpriteId) -> Result<()> {
    let sprite = &*sprite(cx, this)?;
    let bytes = sprite.animations().map(|def| bytes_of(sprite, &def.name)).sum();
    cx.state::<Stills>().0.remove(this);
    node::charge(cx, this, bytes, 0)
}

/// An animation of some frames, at a rate.
pub(crate) fn define(name: &str, frames: FrameQuery, fps: f32, looped: bool) -> AnimationDef {
    let mut def = AnimationDef::new(name, frames);
    (def.fps, def.looped) = (fps.clamp(0.0, FASTEST), looped);
    def
}

/// The frames whose names start with a prefix, or the symbol of that name. With no indices, all of them.
pub(crate) fn by_prefix(prefix: &str, indices: Vec<i64>) -> FrameQuery {
    FrameQuery::Named { name: prefix.to_owned(), matching: Matching::PrefixOrSymbol, indices }
}

/// Adds an animation, whose frames are moved by `shift`. It keeps the offset of one that it replaces.
/// Warns if it finds no frames, and tells whether it found any.
pub(crate) fn insert(cx: &mut Context, this: SpriteId, mut def: AnimationDef, shift: Vec2) -> Result<bool> {
    let (asked, sheet) = (query_length(&def.frames), sprite(cx, this)?.frames().clone());
    cx.heap().reserve(asked * BYTES_PER_FRAME)?;
    cx.heap().spend_on((asked + 8) * (graphic::frame_count(&sheet) / 8 + 8))?;
    let frames = sheet.select(&def.frames);
    if frames.is_empty() {
        if node::extra(cx, this).skin.as_ref().is_some_and(|skin| !skin.select(&def.frames).is_empty()) {
            return Ok(true);
        }
        // That a sheet is missing has been said.
        if !sheet.names().is_empty() {
            let report = Report::default();
            Sprite::new(sheet).add_animations(&[def], &report);
            for diagnostic in report.diagnostics() {
                cx.report(diagnostic);
            }
            cx.spend(1000)?;
        }
        return Ok(false);
    }
    node::preload(cx, &frames)?;
    let (own, name) = (sprite(cx, this)?, def.name.clone());
    let before = bytes_of(own, &name);
    def.offset = def.offset.or(own.animation_named(&name).and_then(|(old, _)| old.offset));
    own.add_frames(def, frames, shift);
    let after = bytes_of(own, &name);
    node::charge(cx, this, before, after).inspect_err(|_| {
        if let Some(own) = cx.scene.sprites.sprite_mut(this) {
            own.remove_animation(&name);
        }
    })?;
    Ok(true)
}

fn insert_flipped(cx: &mut Context, this: SpriteId, mut def: AnimationDef, Rest(flips): Rest) -> Result<()> {
    let flip = |index| flips.get(index).map_or(Ok(false), bool::from_value);
    (def.flip_x, def.flip_y) = (flip(0)?, flip(1)?);
    insert(cx, this, def, Vec2::ZERO).map(drop)
}

pub(super) fn add(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    frames: Vec<i64>,
    fps: f32,
    looped: bool,
    flips: Rest,
) -> Result<()> {
    insert_flipped(cx, this, define(&name, FrameQuery::Positions(frames), fps, looped), flips)
}

pub(super) fn add_by_prefix(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    prefix: Str,
    fps: f32,
    looped: bool,
    flips: Rest,
) -> Result<()> {
    insert_flipped(cx, this, define(&name, by_prefix(&prefix, Vec::new()), fps, looped), flips)
}

#[expect(clippy::too_many_arguments, reason = "they are Flixel's")]
pub(super) fn add_by_indices(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    prefix: Str,
    indices: Vec<i64>,
    _postfix: Value,
    fps: f32,
    looped: bool,
    flips: Rest,
) -> Result<()> {
    insert_flipped(cx, this, define(&name, by_prefix(&prefix, indices), fps, looped), flips)
}

pub(super) fn add_by_names(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    names: Vec<Str>,
    fps: f32,
    looped: bool,
    flips: Rest,
) -> Result<()> {
    cx.heap().reserve(names.iter().map(|name| name.len()).sum())?;
    let names = names.iter().map(Str::to_string).collect();
    insert_flipped(cx, this, define(&name, FrameQuery::Exact(names), fps, looped), flips)
}

pub(super) fn add_by_symbol(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    symbol: Str,
    fps: f32,
    looped: bool,
    shift: Rest,
) -> Result<()> {
    add_by_symbol_indices(cx, this, name, symbol, Vec::new(), fps, looped, shift)
}

#[expect(clippy::too_many_arguments, reason = "they are flxanimate's")]
pub(super) fn add_by_symbol_indices(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    symbol: Str,
    indices: Vec<i64>,
    fps: f32,
    looped: bool,
    Rest(shift): Rest,
) -> Result<()> {
    let along = |axis| shift.get(axis).map_or(Ok(0.0), f32::from_value);
    insert(cx, this, define(&name, by_prefix(&symbol, indices), fps, looped), vec2(along(0)?, along(1)?))
        .map(drop)
}

pub(super) fn add_by_label(
    cx: &mut Context,
    this: SpriteId,
    name: Str,
    label: String,
    fps: f32,
    looped: bool,
    flips: Rest,
) -> Result<()> {
    let frames = FrameQuery::Named { name: label, matching: Matching::PrefixOrLabel, indices: Vec::new() };
    insert_flipped(cx, this, define(&name, frames, fps, looped), flips)
}

pub(super) fn remove(cx: &mut Context, this: SpriteId, name: Str) -> Result<()> {
    let bytes = bytes_of(sprite(cx, this)?, &name);
    sprite(cx, this)?.remove_animation(&name);
    node::charge(cx, this, bytes, 0)
}

pub(super) fn destroy_animations(cx: &mut Context, this: SpriteId) -> Result<()> {
    names(cx, this)?.into_iter().try_for_each(|name| remove(cx, this, name))
}

/// Gives a sprite the animations of another, as far as its own sheet has their frames, and plays what that plays.
pub(in crate::flixel) fn copy(cx: &mut Context, this: SpriteId, model: &Sprite) -> Result<()> {
    let mut defs: Vec<_> = model.animations().cloned().collect();
    defs.sort_by(|a, b| a.name.cmp(&b.name));
    for def in defs {
        insert(cx, this, def, Vec2::ZERO)?;
    }
    play(cx, this, model.animation().map(Str::from), true, false, 0)
}

pub(super) fn copy_from(cx: &mut Context, this: SpriteId, other: SpriteId) -> Result<()> {
    let model = sprite(cx, other)?.clone();
    destroy_animations(cx, this)?;
    copy(cx, this, &model)
}

pub(super) fn rename(cx: &mut Context, this: SpriteId, old: Str, new: String) -> Result<()> {
    if let Some(mut def) = sprite(cx, this)?.animation_named(&old).map(|(def, _)| def.clone()) {
        def.name = new;
        remove(cx, this, old)?;
        insert(cx, this, def, Vec2::ZERO)?;
    }
    Ok(())
}
