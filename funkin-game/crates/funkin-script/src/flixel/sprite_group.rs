//! Groups that pass changes on to their members, which keep their own places in the world.

use funkin_core::geometry::Rect;
use funkin_stage::Node;

use super::node::{self, sprite};
use super::sprite::{self as flx_sprite, SPRITE};
use super::{basic, group};
use crate::runtime::prelude::*;

/// A class extends only one other, so this one joins a sprite's members to a group's.
static SPRITE_WITH_MEMBERS: Class = Class {
    parent: Some(&SPRITE),
    members: group::MEMBERS,
    items: Some(group::items),
    get_item: Some(group::item),
    lacks: group::LACKS,
    ..Class::new("flixel.FlxSprite", "A sprite with the members of a group.")
};

/// `FlxSpriteGroup`.
pub static SPRITE_GROUP: Class = Class {
    parent: Some(&SPRITE_WITH_MEMBERS),
    constructor: Some(function!("new(x, y)", "An empty group at a place.", new)),
    members: &[
        property!("x", "Moves every member by as much.", |cx, this| sprite(cx, this)?.position.x, set_x),
        property!("y", "Moves every member by as much.", |cx, this| sprite(cx, this)?.position.y, set_y),
        property!("angle", "Turns every member by as much.", |cx, this| sprite(cx, this)?.angle, set_angle),
        property!(
            "alpha",
            "Fades every member in proportion.",
            |cx, this| sprite(cx, this)?.alpha,
            set_alpha
        ),
        property!("color", "Is given to every member.", |cx, this| sprite(cx, this)?.tint, set_color),
        property!("visible", "Is given to every member.", |cx, this| sprite(cx, this)?.visible, set_visible),
        property!("flipX", "Is given to every member.", |cx, this| sprite(cx, this)?.flip_x, set_flip_x),
        property!("flipY", "Is given to every member.", |cx, this| sprite(cx, this)?.flip_y, set_flip_y),
        property!(
            "antialiasing",
            "Is given to every member.",
            |cx, this| sprite(cx, this)?.smooth,
            set_antialiasing
        ),
        getter!("width", "The width of its members together.", |cx, this| extent(cx, this)?.size().x),
        getter!("height", "The height of its members together.", |cx, this| extent(cx, this)?.size().y),
        getter!("group", "Itself.", |_, this: Value| this),
        stored("directAlpha = false", "Has `alpha` given to every member as it is."),
        method!("findMinX()", "The left of its members.", find_edge::<0>),
        method!("findMinY()", "The top of its members.", find_edge::<1>),
        method!("findMaxX()", "The right of its members.", find_edge::<2>),
        method!("findMaxY()", "The bottom of its members.", find_edge::<3>),
        function!("updateHitbox()", "Does nothing, as its box is always that of its members.", ignore),
    ],
    lacks: "transformChildren multiTransformChildren",
    ..Class::new(
        "flixel.group.FlxSpriteGroup|flixel.group.FlxTypedSpriteGroup|flixel.group.FlxSpriteContainer|RotatingSpriteGroup",
        "A group that is moved and faded as a sprite is. It has the methods of `FlxGroup` too.",
    )
};

/// Makes an empty group of a class, which may extend [`SPRITE_GROUP`].
pub fn create(cx: &mut Context, class: &'static Class, position: Vec2) -> Result<SpriteId> {
    let mut group = Node::group("");
    group.sprite_mut().position = position;
    node::create(cx, class, group)
}

fn new(cx: &mut Context, x: f32, y: f32) -> Result<Value> {
    Ok(SPRITE_GROUP.node(create(cx, &SPRITE_GROUP, vec2(x, y))?))
}

fn set_x(cx: &mut Context, this: SpriteId, x: f32) -> Result<()> {
    let by = x - sprite(cx, this)?.position.x;
    node::for_each_sprite(cx, this, |sprite| sprite.position.x += by)?;
    sprite(cx, this).map(|own| own.position.x = x)
}

fn set_y(cx: &mut Context, this: SpriteId, y: f32) -> Result<()> {
    let by = y - sprite(cx, this)?.position.y;
    node::for_each_sprite(cx, this, |sprite| sprite.position.y += by)?;
    sprite(cx, this).map(|own| own.position.y = y)
}

fn set_angle(cx: &mut Context, this: SpriteId, angle: f32) -> Result<()> {
    let by = angle - sprite(cx, this)?.angle;
    node::for_each_sprite(cx, this, |sprite| sprite.angle += by)
}

fn set_alpha(cx: &mut Context, this: Value, alpha: f32) -> Result<()> {
    let (id, alpha) = (SpriteId::from_value(&this)?, alpha.clamp(0.0, 1.0));
    let (before, is_direct) = (sprite(cx, id)?.alpha, cx.get(&this, "directAlpha")?.is_true());
    if alpha != before {
        let is_direct = is_direct || before == 0.0;
        node::for_each_sprite(cx, id, |own| {
            own.alpha = if is_direct { alpha } else { (own.alpha * alpha / before).min(1.0) }
        })?;
    }
    flx_sprite::set_alpha(cx, id, alpha)
}

fn set_color(cx: &mut Context, this: SpriteId, color: Color) -> Result<()> {
    for id in node::with_descendants(cx, this)? {
        if node::node(cx, id)?.is_group() {
            flx_sprite::set_color(cx, id, color)?;
        } else {
            // A text has a colour of its own kind.
            let member = node::value(cx, id);
            cx.set(&member, "color", color.to_value())?;
        }
    }
    Ok(())
}

fn set_visible(cx: &mut Context, this: SpriteId, visible: bool) -> Result<()> {
    if sprite(cx, this)?.visible == visible {
        return Ok(());
    }
    node::with_descendants(cx, this)?.into_iter().try_for_each(|id| basic::set_visible(cx, id, visible))
}

fn set_flip_x(cx: &mut Context, this: SpriteId, flip: bool) -> Result<()> {
    node::for_each_sprite(cx, this, |sprite| sprite.flip_x = flip)
}

fn set_flip_y(cx: &mut Context, this: SpriteId, flip: bool) -> Result<()> {
    node::for_each_sprite(cx, this, |sprite| sprite.flip_y = flip)
}

fn set_antialiasing(cx: &mut Context, this: SpriteId, smooth: bool) -> Result<()> {
    node::for_each_sprite(cx, this, |sprite| sprite.smooth = smooth)
}

/// The box around the boxes of its members.
fn extent(cx: &mut Context, this: SpriteId) -> Result<Rect> {
    let empty = Rect::new(sprite(cx, this)?.position, Vec2::ZERO);
    let nodes = node::with_descendants(cx, this)?.into_iter().filter_map(|id| cx.scene.sprites.get(id));
    let boxes = nodes
        .filter(|node| !node.is_group())
        .map(|node| Rect::new(node.sprite().position, node.sprite().size));
    Ok(boxes.reduce(Rect::union).unwrap_or(empty))
}

fn find_edge<const EDGE: usize>(cx: &mut Context, this: SpriteId) -> Result<f32> {
    let Rect { min, max } = extent(cx, this)?;
    Ok([min.x, min.y, max.x, max.y][EDGE])
}
