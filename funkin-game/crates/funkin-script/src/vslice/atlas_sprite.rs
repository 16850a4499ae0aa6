//! `FlxAtlasSprite`.

use funkin_core::model::SheetFormat;

use super::atlas;
use super::loader::INIT;
use super::sprite::FUNKIN_SPRITE;
use crate::flixel::node::{self, sprite};
use crate::flixel::{animation, graphic, signal, sprite as flx_sprite};
use crate::runtime::prelude::*;

pub(super) static ATLAS_SPRITE: Class = Class {
    parent: Some(&FUNKIN_SPRITE),
    constructor: Some(function!(
        "new(x, y, path, settings)",
        "A sprite of an atlas, paused on its first frame.",
        new
    )),
    statics: &[INIT],
    members: &[
        method!(
            "playAnimation(name, restart, ignoreOther, loop, startFrame)",
            "Plays a label or a symbol.",
            atlas::play
        ),
        method!("stopAnimation()", "Pauses it on its first frame.", stop),
        method!("cleanupAnimation()", "Pauses it, and lets any other animation play.", clean_up),
        method!("getFrameLabelNames()", "The names of its labels and symbols.", atlas::list_animations),
        getter!("currentAnimation", "The label or symbol that it plays.", |cx, this| sprite(cx, this)?
            .animation()),
        getter!("onAnimationComplete|onAnimationFinish", "A signal with `(name)` at an end.", |cx, this| {
            atlas::watch(cx, this, "onAnimationComplete")?
        }),
        getter!("onAnimationFrame", "A signal with `(name, frame)` at each frame.", |cx, this| {
            atlas::watch(cx, this, "onAnimationFrame")?
        }),
        constant("showPivot = false", "Its pivot is never drawn."),
    ],
    lacks: "replaceFrameGraphic getBasePosition getPivotPosition addFrameCallback goToFrameLabel isLoopComplete",
    ..Class::new(
        "funkin.graphics.adobeanimate.FlxAtlasSprite|funkin.modding.base.ScriptedFlxAtlasSprite",
        "An Animate atlas that stands by its registration point, as before 0.8.",
    )
};

fn new(cx: &mut Context, x: f32, y: f32, path: Str, settings: Value) -> Result<Value> {
    let this = flx_sprite::create(cx, &ATLAS_SPRITE, "", vec2(x, y), Value::Null)?;
    let (id, frames) =
        (SpriteId::from_value(&this)?, graphic::load(cx, &graphic::key_of(&path), SheetFormat::Animate)?);
    flx_sprite::set_frames(cx, id, frames)?;
    atlas::play(cx, id, Str::default(), true, false, false, 0)?;
    animation::set_paused(cx, id, true)?;
    if let Value::Object(settings) = settings {
        for (setting, field) in [("Antialiasing", "antialiasing"), ("ScrollFactor", "scrollFactor")] {
            if let Some(value) = settings.field(setting).filter(|value| !value.is_null()) {
                cx.set(&this, field, value)?;
            }
        }
    }
    Ok(this)
}

fn stop(cx: &mut Context, this: SpriteId) -> Result<()> {
    sprite(cx, this)?.seek(0, false);
    clean_up(cx, this)
}

fn clean_up(cx: &mut Context, this: SpriteId) -> Result<()> {
    if let Some(bopper) = node::node(cx, this)?.bopper_mut() {
        bopper.unlock();
    }
    animation::set_paused(cx, this, true)
}

/// Tells an atlas sprite's listeners of a frame, or with `None` of an end.
pub(super) fn announce(cx: &mut Context, id: SpriteId, frame: Option<usize>) {
    let (this, name) =
        (ATLAS_SPRITE.node(id), cx.scene.sprites.sprite(id).and_then(|own| own.animation()).into());
    match frame {
        Some(frame) => {
            let frame = atlas::timeline_frame(cx.scene, id, frame);
            signal::emit(cx, &this, "onAnimationFrame", &[name, frame.into()]);
        }
        None => signal::emit(cx, &this, "onAnimationComplete", &[name]),
    }
}
