//! `FlxBackdrop` and `FlxTiledSprite`: one frame, repeated.

use funkin_character::Viewpoint;
use funkin_core::draw::DrawList;
use funkin_core::geometry::{Affine2, Rect};
use funkin_stage::Node;

use super::node::sprite;
use super::object::{X_AXIS, Y_AXIS};
use super::painted::{self, Look};
use super::point::{self, PointSlot};
use super::sprite::{self as sprites, SPRITE};
use crate::point_field;
use crate::runtime::prelude::*;

/// A tile of a few pixels over a wide view would otherwise be millions of quads.
const MAX_TILES_ACROSS: f32 = 128.0;

struct Backdrop {
    axes: u32,
    spacing: Vec2,
}

static SPACING: PointSlot = PointSlot::new(
    point::node_owner,
    |cx, this| painted::with(cx, SpriteId::from_value(this)?, |own: &mut Backdrop| own.spacing),
    |cx, this, spacing| {
        painted::with(cx, SpriteId::from_value(this)?, |own: &mut Backdrop| own.spacing = spacing)
    },
);

/// `FlxBackdrop`.
pub(crate) static BACKDROP: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!("new(image, axes = 0x11, spacingX, spacingY)", "A backdrop.", new_backdrop)),
    members: &[
        property!(
            "repeatAxes",
            "The axes along which it repeats.",
            |cx, this| painted::with(cx, this, |own: &mut Backdrop| own.axes)?,
            set_axes
        ),
        point_field!("spacing", "The gap between its tiles, before its scale.", SPACING),
        stored("drawBlit = false", "Only Flixel's software renderer reads it."),
    ],
    ..Class::new("flixel.addons.display.FlxBackdrop", "A sprite that repeats over the whole view.")
};

fn new_backdrop(cx: &mut Context, image: Value, axes: u32, x: f32, y: f32) -> Result<Value> {
    let this = sprites::create(cx, &BACKDROP, "", Vec2::ZERO, image)?;
    painted::attach(cx, SpriteId::from_value(&this)?, Backdrop { axes, spacing: vec2(x, y) })?;
    Ok(this)
}

fn set_axes(cx: &mut Context, this: SpriteId, axes: u32) -> Result<()> {
    painted::with(cx, this, |own: &mut Backdrop| own.axes = axes)
}

/// The corners of the tiles that touch an area, each `pitch` from the next along the `axes`.
fn corners(area: Rect, pitch: Vec2, axes: u32) -> impl Iterator<Item = Vec2> {
    let along = move |axis: usize, flag: u32| {
        let repeats = axes & flag != 0 && pitch[axis] >= 1.0 && area.size()[axis].is_finite();
        let first = if repeats { (area.min[axis] / pitch[axis]).floor() } else { 0.0 };
        let count = if repeats { (area.max[axis] / pitch[axis]).ceil() - first } else { 1.0 };
        (0..count.min(MAX_TILES_ACROSS) as u16).map(move |index| (first + f32::from(index)) * pitch[axis])
    };
    along(1, Y_AXIS).flat_map(move |y| along(0, X_AXIS).map(move |x| vec2(x, y)))
}

impl Look for Backdrop {
    fn paint(&self, node: &Node, viewpoint: &Viewpoint, list: &mut DrawList) {
        let sprite = node.sprite();
        let (frame, transform, paint) =
            (sprite.frame(), sprite.transform(viewpoint), sprite.paint(viewpoint));
        for corner in
            corners(Rect::SCREEN.transformed(transform.inverse()), frame.size() + self.spacing, self.axes)
        {
            frame.draw(transform * Affine2::from_translation(corner), paint, list);
        }
    }
}

struct Tiled {
    axes: u32,
    scroll: Vec2,
}

/// `FlxTiledSprite`.
pub(crate) static TILED: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(image, width, height, repeatX = true, repeatY = true)",
        "A tiled sprite.",
        new_tiled
    )),
    members: &[
        property!(
            "scrollX",
            "Shifts its tiles across.",
            |cx, this| painted::with(cx, this, |own: &mut Tiled| own.scroll.x)?,
            set_scroll_x
        ),
        property!(
            "scrollY",
            "Shifts them down.",
            |cx, this| painted::with(cx, this, |own: &mut Tiled| own.scroll.y)?,
            set_scroll_y
        ),
    ],
    lacks: "repeatX repeatY",
    ..Class::new("flixel.addons.display.FlxTiledSprite", "An image that repeats within a box.")
};

fn new_tiled(
    cx: &mut Context,
    image: Value,
    width: f32,
    height: f32,
    across: bool,
    down: bool,
) -> Result<Value> {
    let this = sprites::create(cx, &TILED, "", Vec2::ZERO, image)?;
    let (id, axes) =
        (SpriteId::from_value(&this)?, (X_AXIS * u32::from(across)) | (Y_AXIS * u32::from(down)));
    sprite(cx, id)?.size = vec2(width, height);
    painted::attach(cx, id, Tiled { axes, scroll: Vec2::ZERO })?;
    Ok(this)
}

fn set_scroll_x(cx: &mut Context, this: SpriteId, x: f32) -> Result<()> {
    painted::with(cx, this, |own: &mut Tiled| own.scroll.x = x)
}

fn set_scroll_y(cx: &mut Context, this: SpriteId, y: f32) -> Result<()> {
    painted::with(cx, this, |own: &mut Tiled| own.scroll.y = y)
}

impl Look for Tiled {
    fn paint(&self, node: &Node, viewpoint: &Viewpoint, list: &mut DrawList) {
        let sprite = node.sprite();
        // Flixel draws it as triangles, on which neither scale nor angle acts.
        let transform = viewpoint
            .project(Affine2::from_translation(sprite.position - sprite.offset + self.scroll), sprite.scroll);
        let (frame, area) = (sprite.frame(), Rect::new(-self.scroll, sprite.size));
        for corner in corners(area, frame.size(), self.axes) {
            let part = Rect::new(area.min - corner, area.size());
            frame.draw_part(
                part,
                transform * Affine2::from_translation(corner),
                sprite.paint(viewpoint),
                list,
            );
        }
    }
}
