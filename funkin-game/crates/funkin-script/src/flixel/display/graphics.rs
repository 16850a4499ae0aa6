//! A container's `graphics`, each of whose shapes is a node.

use funkin_assets::Frame;
use funkin_character::Sprite;
use funkin_stage::{Node, Place};

use super::tree::{self, SHAPES};
use crate::flixel::node;
use crate::flixel::shapes::SPRITE_UTIL;
use crate::flixel::sprite::SPRITE;
use crate::runtime::prelude::*;

pub(super) static GRAPHICS: Class = Class {
    exists: Some(node::exists),
    members: &[
        method!("beginFill(color, alpha = 1)", "Chooses the colour of the shapes that follow.", begin_fill),
        method!("endFill()", "Ends that.", |cx: &mut Context, this: Value| begin_fill(
            cx,
            this,
            Color::BLACK,
            0.0
        )),
        method!("clear()", "Takes every shape away.", clear),
        method!("drawRect(x, y, width, height)", "A rectangle.", draw_rect),
        method!(
            "drawRoundRect(x, y, width, height, cornerWidth, cornerHeight)",
            "One with round corners.",
            draw_round_rect
        ),
        method!("drawEllipse(x, y, width, height)", "An ellipse in a box.", draw_ellipse),
        method!("drawCircle(x, y, radius)", "A circle.", draw_circle),
    ],
    lacks: "lineStyle moveTo lineTo curveTo beginBitmapFill beginGradientFill drawTriangles",
    ..Class::new("openfl.display.Graphics", "Filled shapes.")
};

const FILL: &str = "fill";

fn begin_fill(cx: &mut Context, this: Value, color: Color, alpha: f32) -> Result<()> {
    let a = (alpha.clamp(0.0, 1.0) * 255.0).round() as u8;
    cx.store(&this, &FILL.into(), Color { a, ..color }.to_value())
}

fn fill(cx: &Context, this: &Value) -> Result<Color> {
    cx.stored(this, &FILL.into()).map_or(Ok(Color::argb(0)), |color| Color::from_value(&color))
}

fn clear(cx: &mut Context, this: Value) -> Result<()> {
    if let Some(shapes) = tree::shapes(cx.scene, SpriteId::from_value(&this)?) {
        node::destroy(cx, shapes)?;
    }
    begin_fill(cx, this, Color::BLACK, 0.0)
}

/// Adds a box of one colour in front of the other shapes.
fn add(cx: &mut Context, this: &Value, [x, y, width, height]: [f32; 4], color: Color) -> Result<Value> {
    let owner = SpriteId::from_value(this)?;
    let shapes = match tree::shapes(cx.scene, owner) {
        Some(shapes) => shapes,
        None => node::create(cx, &SPRITE, Node::group(SHAPES))?,
    };
    cx.scene.sprites.move_to(shapes, Place::In(owner, 0));
    let size = vec2(width, height);
    let mut shape = Sprite::from(Frame::solid(size.abs(), color));
    shape.position = vec2(x, y) + size.min(Vec2::ZERO);
    let id = node::create(cx, &SPRITE, Node::new("", shape))?;
    cx.scene.sprites.move_to(id, Place::In(shapes, usize::MAX));
    Ok(SPRITE.node(id))
}

/// Has `FlxSpriteUtil` draw a shape that fills a box, with further numbers after the box's.
fn add_curved(cx: &mut Context, this: &Value, shape: &str, area: [f32; 4], more: &[f32]) -> Result<()> {
    let mut arguments = vec![add(cx, this, area, Color::argb(0))?];
    arguments.extend([0.0, 0.0, area[2].abs(), area[3].abs()].iter().chain(more).map(ToValue::to_value));
    arguments.push(fill(cx, this)?.to_value());
    cx.call_method(&SPRITE_UTIL.value(), shape, &arguments).map(drop)
}

fn draw_rect(cx: &mut Context, this: Value, x: f32, y: f32, width: f32, height: f32) -> Result<()> {
    let color = fill(cx, &this)?;
    add(cx, &this, [x, y, width, height], color).map(drop)
}

fn draw_round_rect(
    cx: &mut Context,
    this: Value,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    Rest(corner): Rest,
) -> Result<()> {
    let across = corner.first().map_or(Ok(0.0), f32::from_value)?;
    let down = corner.get(1).map_or(Ok(None), Option::from_value)?.unwrap_or(across);
    add_curved(cx, &this, "drawRoundRect", [x, y, width, height], &[across, down])
}

fn draw_ellipse(cx: &mut Context, this: Value, x: f32, y: f32, width: f32, height: f32) -> Result<()> {
    add_curved(cx, &this, "drawEllipse", [x, y, width, height], &[])
}

fn draw_circle(cx: &mut Context, this: Value, x: f32, y: f32, radius: f32) -> Result<()> {
    draw_ellipse(cx, this, x - radius, y - radius, 2.0 * radius, 2.0 * radius)
}
