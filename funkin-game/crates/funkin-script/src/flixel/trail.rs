//! `FlxTrail`.

use std::collections::VecDeque;

use funkin_character::Sprite;
use funkin_stage::Place;
use slotmap::SecondaryMap;

use super::sprite::{self, SPRITE};
use super::sprite_group::{self, SPRITE_GROUP};
use super::{node, painted};
use crate::runtime::prelude::*;

const MAX_LENGTH: usize = 256;

#[derive(Default)]
struct Trail {
    target: SpriteId,
    /// What its members show, unless that is the target's frames.
    image: Value,
    delay: u32,
    /// The opacity of the next member that is added.
    alpha: f32,
    fade: f32,
    ticks: u32,
    /// The target as it was, the newest first.
    history: VecDeque<Sprite>,
}

#[derive(Default)]
struct Trails(SecondaryMap<SpriteId, Trail>);

/// `FlxTrail`.
pub(crate) static TRAIL: Class = Class {
    parent: Some(&SPRITE_GROUP),
    constructor: Some(function!(
        "new(target, image, length = 10, delay = 3, alpha = 0.4, fade = 0.05)",
        "Copies of a sprite as it was every `delay` ticks, each fainter than the last.",
        new
    )),
    members: &[
        property!(
            "target",
            "The sprite that it follows.",
            |cx, this| trail(cx, this).map(|own| own.target).map(|id| node::value(cx, id))?,
            set_target
        ),
        field!("delay", "The ticks between copies.", |cx, this| trail(cx, this)?.delay),
        method!("resetTrail()", "Drops its copies.", reset),
        method!("increaseLength(count)", "Adds copies.", lengthen),
        stored(
            "beforeCache|afterCache",
            "Codename's, to mend the facing of a copy. A copy here faces as its sprite does.",
        ),
        stored("rotationsEnabled = true", "Whether a copy takes its sprite's angle."),
        stored("scalesEnabled = true", "The same for its scale."),
        stored("framesEnabled = true", "The same for its frame."),
        stored("xEnabled|yEnabled = true", "Flixel does not read these."),
    ],
    lacks: "changeGraphic changeValuesEnabled",
    ..Class::new("flixel.addons.effects.FlxTrail", "A sprite's after-images.")
};

fn trail<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Trail> {
    cx.state::<Trails>().0.get_mut(this).ok_or_else(node::destroyed)
}

fn new(
    cx: &mut Context,
    target: SpriteId,
    image: Value,
    length: usize,
    delay: u32,
    alpha: f32,
    fade: f32,
) -> Result<Value> {
    let id = sprite_group::create(cx, &TRAIL, Vec2::ZERO)?;
    cx.state::<Trails>().0.insert(id, Trail { target, image, delay, alpha, fade, ..Trail::default() });
    lengthen(cx, id, length)?;
    painted::each_tick(cx, id, sample)?;
    Ok(TRAIL.node(id))
}

fn lengthen(cx: &mut Context, this: SpriteId, count: usize) -> Result<()> {
    let count = count.min(MAX_LENGTH.saturating_sub(cx.scene.sprites.members(Some(this)).len()));
    node::charge(cx, this, 0, count * size_of::<Sprite>())?;
    for _ in 0..count {
        let own = trail(cx, this)?;
        let (image, alpha) = (own.image.clone(), own.alpha);
        own.alpha -= own.fade;
        let id = SpriteId::from_value(&sprite::create(cx, &SPRITE, "", Vec2::ZERO, image)?)?;
        let member = node::sprite(cx, id)?;
        (member.alpha, member.visible) = (alpha.clamp(0.0, 1.0), false);
        cx.scene.sprites.move_to(id, Place::In(this, usize::MAX));
    }
    Ok(())
}

fn set_target(cx: &mut Context, this: SpriteId, target: Option<SpriteId>) -> Result<()> {
    trail(cx, this).map(|own| own.target = target.unwrap_or_default())
}

fn reset(cx: &mut Context, this: SpriteId) -> Result<()> {
    trail(cx, this)?.history.clear();
    for id in cx.scene.sprites.members(Some(this)).to_vec() {
        node::sprite(cx, id)?.visible = false;
    }
    Ok(())
}

fn sample(cx: &mut Context, this: SpriteId) -> Result<()> {
    let own = trail(cx, this)?;
    own.ticks = (own.ticks + 1) % own.delay.max(1);
    let (is_due, target, has_image) =
        (own.ticks == 0, own.target, own.image.as_str().is_some() || own.image.as_data().is_some());
    let Some(now) = cx.scene.sprites.sprite(target).filter(|_| is_due).cloned() else { return Ok(()) };
    let members = cx.scene.sprites.members(Some(this)).to_vec();
    cx.spend(5 * members.len())?;
    let [turns, scales, animates] = ["rotationsEnabled", "scalesEnabled", "framesEnabled"]
        .map(|name| cx.stored(&TRAIL.node(this), &name.into()).is_none_or(|is| is.is_true()));

    let mut history = std::mem::take(&mut trail(cx, this)?.history);
    let shown_before = history.len();
    history.push_front(now);
    history.truncate(members.len());
    for (age, (id, past)) in members.into_iter().zip(&history).enumerate() {
        let (member, is_new) = (node::sprite(cx, id)?, age >= shown_before);
        if !has_image && (animates || is_new) {
            let mut copy = past.clone();
            copy.set_paused(true);
            (copy.spin, copy.motion.angular_acceleration) = (0.0, 0.0);
            (copy.velocity, copy.acceleration, copy.scroll) = (Vec2::ZERO, Vec2::ZERO, member.scroll);
            (copy.alpha, copy.tint, copy.recolor) = (member.alpha, member.tint, member.recolor);
            (copy.blend, copy.shader, copy.visible) = (member.blend, member.shader.take(), member.visible);
            (copy.angle, copy.scale) = (member.angle, if is_new { past.scale } else { member.scale });
            *member = copy;
        }
        member.position = past.position;
        member.visible |= is_new;
        if turns {
            member.angle = past.angle;
        }
        if scales {
            member.scale = past.scale;
        }
        // It jumps to its new place.
        member.begin_tick();
    }
    trail(cx, this).map(|own| own.history = history)
}
