//! A `Bar` that a script makes. Those of the HUD are laid out by the HUD.

use funkin_core::geometry::Rect;
use funkin_core::model::SheetFormat;
use funkin_stage::hud;
use glam::DVec2;

use crate::flixel::node::sprite;
use crate::flixel::sprite::{self as flx_sprite, SPRITE};
use crate::flixel::sprite_group::{self, SPRITE_GROUP};
use crate::flixel::{graphic, painted, point};
use crate::runtime::prelude::*;

/// From the frame's edge to the fills.
const INSET: f32 = 3.0;

pub(super) static OWN_BAR: Class = Class {
    parent: Some(&SPRITE_GROUP),
    members: &[
        stored("bg", "Its frame."),
        stored("leftBar|rightBar", "Its fills."),
        stored("valueFunction", "Gives the value on each tick. Without one the bar is empty."),
        stored("bounds", "The `min` and the `max` of the value."),
        stored(
            "enabled|leftToRight = true",
            "Whether it asks for the value, and whether it fills from the left.",
        ),
        stored("percent = 0", "How full it is, from 0 to 100."),
        stored(
            "barWidth|barHeight|barCenter = 0",
            "The size of its fills together, and the x at which they meet.",
        ),
        stored("barOffset", "From its frame's corner to its fills."),
        method!("setBounds(min, max)", "Sets its bounds.", set_bounds),
        method!("setColors(left, right)", "Colours its fills. Null leaves one as it is.", set_colors),
        method!("updateBar|regenerateClips()", "Lays its fills out.", lay_out),
    ],
    ..Class::new("ScriptedBar", "What `new Bar` makes.")
};

pub(super) fn new(
    cx: &mut Context,
    x: f32,
    y: f32,
    image: Str,
    value: Value,
    min: f64,
    max: f64,
) -> Result<Value> {
    let id = sprite_group::create(cx, &OWN_BAR, vec2(x, y))?;
    let (this, image) = (OWN_BAR.node(id), graphic::load(cx, &image, SheetFormat::Image)?);
    let frame = flx_sprite::create(cx, &SPRITE, "", Vec2::ZERO, image)?;
    let art = sprite(cx, SpriteId::from_value(&frame)?)?;
    let (size, picture) = (art.size, art.frame().clone());
    cx.spend(size.element_product() as usize / 64)?;
    let is_hollow = hud::is_hollow(cx.scene, &picture);
    if !is_hollow {
        cx.call_method(&this, "add", std::slice::from_ref(&frame))?;
    }
    for (name, color) in [("leftBar", Color::WHITE), ("rightBar", Color::BLACK)] {
        let fill = flx_sprite::create(cx, &SPRITE, "", Vec2::ZERO, graphic::solid(size, Color::WHITE))?;
        cx.set(&fill, "color", color.to_value())?;
        cx.call_method(&this, "add", std::slice::from_ref(&fill))?;
        cx.set(&this, name, fill)?;
    }
    if is_hollow {
        cx.call_method(&this, "add", std::slice::from_ref(&frame))?;
    }
    let inner = size - 2.0 * INSET;
    for (name, value) in [
        ("bg", frame),
        ("valueFunction", value),
        ("barWidth", inner.x.to_value()),
        ("barHeight", inner.y.to_value()),
        ("barOffset", point::value(DVec2::splat(INSET.into()))),
    ] {
        cx.set(&this, name, value)?;
    }
    set_bounds(cx, this.clone(), min, max)?;
    painted::each_tick(cx, id, update)?;
    lay_out(cx, this.clone()).map(|()| this)
}

fn read<T: FromValue>(cx: &mut Context, object: &Value, name: &str) -> Result<T> {
    T::from_value(&cx.get(object, name)?)
}

fn set_bounds(cx: &mut Context, this: Value, min: f64, max: f64) -> Result<()> {
    cx.set(&this, "bounds", Object::from_iter([("min", min), ("max", max)]))
}

fn set_colors(cx: &mut Context, this: Value, left: Option<Color>, right: Option<Color>) -> Result<()> {
    for (name, color) in [("leftBar", left), ("rightBar", right)] {
        if let Some(color) = color {
            let fill = read(cx, &this, name)?;
            flx_sprite::set_color(cx, fill, color)?;
        }
    }
    Ok(())
}

fn update(cx: &mut Context, id: SpriteId) -> Result<()> {
    let this = OWN_BAR.node(id);
    if read(cx, &this, "enabled")? {
        let (function, bounds) = (cx.get(&this, "valueFunction")?, cx.get(&this, "bounds")?);
        let (min, max): (f64, f64) = (read(cx, &bounds, "min")?, read(cx, &bounds, "max")?);
        let value = if function.is_null() { min } else { f64::from_value(&cx.call(&function, &[])?)? };
        cx.set(&this, "percent", (value.max(min).min(max) - min) / (max - min) * 100.0)?;
    }
    lay_out(cx, this)
}

fn lay_out(cx: &mut Context, this: Value) -> Result<()> {
    let (frame, offset) = (read(cx, &this, "bg")?, cx.get(&this, "barOffset")?);
    let offset = vec2(read(cx, &offset, "x")?, read(cx, &offset, "y")?);
    let size = vec2(read(cx, &this, "barWidth")?, read(cx, &this, "barHeight")?);
    let share = read::<f32>(cx, &this, "percent")? / 100.0;
    let left = size.x * if read(cx, &this, "leftToRight")? { share } else { 1.0 - share };
    let corner = sprite(cx, frame)?.position;
    let parts = [
        Rect::new(offset, size.with_x(left)),
        Rect::new(offset + Vec2::X * left, size.with_x(size.x - left)),
    ];
    for (name, part) in ["leftBar", "rightBar"].into_iter().zip(parts) {
        let fill = read(cx, &this, name)?;
        let fill = sprite(cx, fill)?;
        (fill.position, fill.clip) = (corner, Some(part));
    }
    cx.set(&this, "barCenter", (corner.x + offset.x + left).to_value())
}
