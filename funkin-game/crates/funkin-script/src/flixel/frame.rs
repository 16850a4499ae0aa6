//! Two more parts of a sprite: the frame that it shows, and its colour transform.

use funkin_core::draw::ColorMatrix;
use funkin_core::geometry::Rect;
use glam::Vec4;

use super::animation;
use super::node::{self, sprite};
use super::point;
use crate::runtime::prelude::*;

/// `FlxFrame`.
pub(crate) static FRAME: Class = Class {
    exists: Some(node::exists),
    members: &[
        getter!("name", "Its name in its sheet.", |cx, this| animation::frame_name(cx, this)?),
        getter!("frame", "The part that is drawn.", |_, this| FRAME_RECT.node(this)),
        getter!("sourceSize", "Its size.", |cx, this| point::value(
            sprite(cx, this)?.frame().size().as_dvec2()
        )),
        getter!("offset", "Where its trimmed pixels begin in it.", |cx, this| point::value(
            sprite(cx, this)?.frame().extent().min.as_dvec2()
        )),
        getter!("angle", "-90 if it was turned for packing, else 0.", |cx, this| if sprite(cx, this)?
            .frame()
            .cut()
            .is_some_and(|cut| cut.rotated)
        {
            -90
        } else {
            0
        }),
        getter!(
            "uv",
            "Its edges as shares of its sheet: `left`, `top`, `right` and `bottom`, or as before Flixel 6 `x`, `y`, `width` and `height`.",
            |cx, this| uv(cx, this)?
        ),
    ],
    lacks: "parent flipX flipY",
    ..Class::new("flixel.graphics.frames.FlxFrame", "The frame that a sprite shows.")
};

/// The rectangle of a frame, which scripts narrow to make a bar of an image.
pub(crate) static FRAME_RECT: Class = Class {
    exists: Some(node::exists),
    members: &[
        property!(
            "width",
            "How much of its width is drawn.",
            |cx, this| drawn(cx, this)?.size().x,
            set_width
        ),
        property!(
            "height",
            "How much of its height is drawn.",
            |cx, this| drawn(cx, this)?.size().y,
            set_height
        ),
        constant("x|y = 0", "Its corner."),
    ],
    ..Class::new("FrameRect", "The part of a sprite's frame that is drawn.")
};

fn uv(cx: &mut Context, this: SpriteId) -> Result<Object> {
    let mut edges = [0.0, 0.0, 1.0, 1.0];
    sprite(cx, this)?.frame().clone().regions(&mut |region| {
        if let Some(sheet) = cx.scene.assets.images().pixels(region.image) {
            let [min, max] = [region.corner, region.corner + region.size]
                .map(|point| point.as_vec2() / sheet.size().as_vec2());
            edges = [min.x, min.y, max.x, max.y];
        }
    });
    let names = ["left", "top", "right", "bottom", "x", "y", "width", "height"];
    Ok(names.into_iter().zip(edges.into_iter().cycle()).collect())
}

fn drawn(cx: &mut Context, this: SpriteId) -> Result<Rect> {
    let sprite = sprite(cx, this)?;
    Ok(sprite.clip.unwrap_or(Rect::new(Vec2::ZERO, sprite.frame().size())))
}

fn set_width(cx: &mut Context, this: SpriteId, width: f32) -> Result<()> {
    let before = drawn(cx, this)?;
    sprite(cx, this)?.clip = Some(Rect::new(before.min, before.size().with_x(width)));
    Ok(())
}

fn set_height(cx: &mut Context, this: SpriteId, height: f32) -> Result<()> {
    let before = drawn(cx, this)?;
    sprite(cx, this)?.clip = Some(Rect::new(before.min, before.size().with_y(height)));
    Ok(())
}

/// Red, green, blue and alpha multipliers, then the same offsets from 0 to 255.
type Channels = [f32; 8];

const PLAIN: Channels = [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0];

/// `ColorTransform`: a sprite's own, or one that a script has made to give to sprites.
pub(crate) static COLOR_TRANSFORM: Class = Class {
    constructor: Some(function!(
        "new(red = 1, green = 1, blue = 1, alpha = 1, redOffset, greenOffset, blueOffset, alphaOffset)",
        "A transform.",
        new
    )),
    exists: Some(node::exists),
    members: &[
        property!("redMultiplier", "Multiplies red.", |cx, this| channels(cx, &this)?[0], set_channel::<0>),
        property!(
            "greenMultiplier",
            "Multiplies green.",
            |cx, this| channels(cx, &this)?[1],
            set_channel::<1>
        ),
        property!("blueMultiplier", "Multiplies blue.", |cx, this| channels(cx, &this)?[2], set_channel::<2>),
        property!(
            "alphaMultiplier",
            "Multiplies opacity.",
            |cx, this| channels(cx, &this)?[3],
            set_channel::<3>
        ),
        property!("redOffset", "Added to red.", |cx, this| channels(cx, &this)?[4], set_channel::<4>),
        property!("greenOffset", "Added to green.", |cx, this| channels(cx, &this)?[5], set_channel::<5>),
        property!("blueOffset", "Added to blue.", |cx, this| channels(cx, &this)?[6], set_channel::<6>),
        property!("alphaOffset", "Added to opacity.", |cx, this| channels(cx, &this)?[7], set_channel::<7>),
        property!(
            "color",
            "One flat colour for all of it.",
            |cx, this| flat_color(cx, &this)?,
            set_flat_color
        ),
    ],
    lacks: "concat",
    ..Class::new("openfl.geom.ColorTransform", "Multiplies colours, and then adds to them.")
};

fn own_channels(value: &Value) -> Option<&std::cell::Cell<Channels>> {
    value.as_data()?.get()
}

/// A transform's numbers. Null changes nothing.
pub(super) fn channels(cx: &mut Context, this: &Value) -> Result<Channels> {
    if this.is_null() || own_channels(this).is_some() {
        return Ok(own_channels(this).map_or(PLAIN, std::cell::Cell::get));
    }
    let ColorMatrix { rgb, alpha, offset } = sprite(cx, SpriteId::from_value(this)?)?.recolor;
    let [red, green, blue, opacity] = (offset * 255.0).to_array().map(|level| (level * 1e3).round() / 1e3);
    Ok([rgb.x_axis.x, rgb.y_axis.y, rgb.z_axis.z, alpha, red, green, blue, opacity])
}

pub(super) fn set_channels(cx: &mut Context, this: &Value, channels: Channels) -> Result<()> {
    if let Some(own) = own_channels(this) {
        own.set(channels);
        return Ok(());
    }
    let matrix =
        ColorMatrix::scale_offset(Vec4::from_slice(&channels[..4]), Vec4::from_slice(&channels[4..]) / 255.0);
    node::for_each_sprite(cx, SpriteId::from_value(this)?, |sprite| sprite.recolor = matrix)
}

/// The numbers of a call that gives them in order.
pub(super) fn given(numbers: &[Value]) -> Result<Channels> {
    let mut channels = PLAIN;
    for (channel, number) in channels.iter_mut().zip(numbers).filter(|(_, number)| !number.is_null()) {
        *channel = f32::from_value(number)?;
    }
    Ok(channels)
}

fn new(_: &mut Context, Rest(numbers): Rest) -> Result<Value> {
    Ok(COLOR_TRANSFORM.data(std::cell::Cell::new(given(&numbers)?)))
}

fn set_channel<const INDEX: usize>(cx: &mut Context, this: Value, number: f32) -> Result<()> {
    let mut channels = channels(cx, &this)?;
    channels[INDEX] = number;
    set_channels(cx, &this, channels)
}

fn flat_color(cx: &mut Context, this: &Value) -> Result<Color> {
    let [.., r, g, b, _] = channels(cx, this)?.map(|level| level as u8);
    Ok(Color { r, g, b, a: 0 })
}

fn set_flat_color(cx: &mut Context, this: Value, Color { r, g, b, .. }: Color) -> Result<()> {
    let [_, _, _, alpha, _, _, _, alpha_offset] = channels(cx, &this)?;
    set_channels(cx, &this, [0.0, 0.0, 0.0, alpha, r.into(), g.into(), b.into(), alpha_offset])
}
