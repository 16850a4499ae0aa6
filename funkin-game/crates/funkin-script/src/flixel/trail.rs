//! `FlxTrail`.

use std::collections::VecDeque;

use funkin_character::{Sprite, Viewpoint};
use funkin_core::draw::DrawList;
use funkin_stage::Node;

use super::node;
use super::painted::{self, Look};
use super::sprite::{self, SPRITE};
use crate::runtime::prelude::*;

const MAX_LENGTH: usize = 256;

struct Trail {
    target: SpriteId,
    length: usize,
    delay: u32,
    alpha: f32,
    fade: f32,
    ticks: u32,
    /// The newest first.
    copies: VecDeque<Sprite>,
}

/// `FlxTrail`.
pub(crate) static TRAIL: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(target, image, length = 10, delay = 3, alpha = 0.4, fade = 0.05)",
        "Copies of a sprite as it was every `delay` ticks, each fainter than the last.",
        new
    )),
    members: &[
        property!(
            "target",
            "The sprite that it follows.",
            |cx, this| with(cx, this, |own| own.target).map(|id| node::value(cx, id))?,
            set_target
        ),
        property!(
            "delay",
            "The ticks between copies.",
            |cx, this| with(cx, this, |own| own.delay)?,
            set_delay
        ),
        getter!("length", "How many copies it has.", |cx, this| with(cx, this, |own| own.length)?),
        method!("resetTrail()", "Drops its copies.", |cx: &mut Context, this: SpriteId| with(
            cx,
            this,
            |own| own.copies.clear()
        )),
        method!("increaseLength(count)", "Adds copies.", lengthen),
        stored(
            "beforeCache|afterCache",
            "Codename's, to mend the facing of a copy. A copy here faces as its sprite does.",
        ),
        constant(
            "xEnabled|yEnabled|rotationsEnabled|scalesEnabled|framesEnabled = true",
            "A copy takes all of its sprite.",
        ),
    ],
    lacks: "members changeGraphic changeValuesEnabled",
    ..Class::new("flixel.addons.effects.FlxTrail", "A sprite's after-images.")
};

fn with<R>(cx: &mut Context, this: SpriteId, change: impl FnOnce(&mut Trail) -> R) -> Result<R> {
    painted::with(cx, this, change)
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
    if !image.is_null() {
        cx.unsupported("a trail's own image");
    }
    let this = sprite::create(cx, &TRAIL, "", Vec2::ZERO, Value::Null)?;
    let id = SpriteId::from_value(&this)?;
    painted::attach(
        cx,
        id,
        Trail { target, length: 0, delay, alpha, fade, ticks: 0, copies: VecDeque::new() },
    )?;
    lengthen(cx, id, length)?;
    painted::each_tick(cx, id, sample)?;
    Ok(this)
}

fn lengthen(cx: &mut Context, this: SpriteId, count: usize) -> Result<()> {
    let added = with(cx, this, |own| count.min(MAX_LENGTH - own.length))?;
    node::charge(cx, this, 0, added * size_of::<Sprite>())?;
    with(cx, this, |own| own.length += added)
}

fn set_target(cx: &mut Context, this: SpriteId, target: Option<SpriteId>) -> Result<()> {
    with(cx, this, |own| own.target = target.unwrap_or_default())
}

fn set_delay(cx: &mut Context, this: SpriteId, delay: u32) -> Result<()> {
    with(cx, this, |own| own.delay = delay)
}

fn sample(cx: &mut Context, this: SpriteId) -> Result<()> {
    let due = with(cx, this, |own| {
        own.ticks = (own.ticks + 1) % own.delay.max(1);
        (own.ticks == 0).then_some((own.target, own.length))
    })?;
    let Some((target, length)) = due else { return Ok(()) };
    cx.spend(length)?;
    let Some(mut copy) = cx.scene.sprites.sprite(target).cloned() else { return Ok(()) };
    copy.begin_tick();
    with(cx, this, |own| {
        own.copies.push_front(copy);
        own.copies.truncate(own.length);
    })
}

impl Look for Trail {
    fn paint(&self, node: &Node, viewpoint: &Viewpoint, list: &mut DrawList) {
        let paint = node.sprite().paint(viewpoint);
        for (copy, age) in self.copies.iter().zip(0_u16..) {
            let mut paint = paint.faded((self.alpha - f32::from(age) * self.fade).clamp(0.0, 1.0));
            paint.smooth = copy.smooth;
            copy.frame().draw(copy.transform(viewpoint), paint, list);
        }
    }
}
