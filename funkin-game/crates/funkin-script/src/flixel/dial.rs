//! `FlxPieDial`.

use std::f32::consts::TAU;

use funkin_character::Viewpoint;
use funkin_core::draw::{DrawList, Layer, Paint, Quad, Region};
use funkin_core::geometry::Affine2;
use funkin_stage::Node;

use super::graphic;
use super::painted::{self, Look};
use super::sprite::{self, SPRITE};
use crate::runtime::prelude::*;

/// A whole ring is drawn as so many spokes.
const SPOKES: f32 = 120.0;

struct Dial {
    radii: (f32, f32),
    color: Color,
    is_clockwise: bool,
    amount: f32,
}

/// `FlxPieDial`.
pub(crate) static DIAL: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(x, y, radius, color = 0xFFFFFFFF, frames, shape, clockwise, innerRadius)",
        "A full, round dial. `shape` may be left out.",
        new
    )),
    members: &[
        property!(
            "amount",
            "How full it is, from 0 to 1.",
            |cx, this| painted::with(cx, this, |own: &mut Dial| own.amount)?,
            set_amount
        ),
        function!("replaceColor(from, to)", "Does nothing: its empty part is clear already.", ignore),
    ],
    ..Class::new("flixel.addons.display.FlxPieDial", "A disc or a ring that fills from the top.")
};

/// Makes a dial.
pub(crate) fn create(
    cx: &mut Context,
    corner: Vec2,
    radii: (f32, f32),
    color: Color,
    is_clockwise: bool,
) -> Result<Value> {
    let this = sprite::create(cx, &DIAL, "", corner, graphic::solid(Vec2::splat(2.0 * radii.1), color))?;
    painted::attach(cx, SpriteId::from_value(&this)?, Dial { radii, color, is_clockwise, amount: 1.0 })
        .map(|()| this)
}

fn new(cx: &mut Context, x: f32, y: f32, radius: f32, color: Color, Rest(more): Rest) -> Result<Value> {
    let direction = more.iter().position(|value| matches!(value, Value::Bool(_)));
    let inner = direction.and_then(|place| more.get(place + 1)?.as_f64()).unwrap_or(0.0) as f32;
    create(
        cx,
        vec2(x, y),
        (inner.min(radius), radius),
        color,
        direction.is_none_or(|place| more[place].is_true()),
    )
}

fn set_amount(cx: &mut Context, this: SpriteId, amount: f32) -> Result<()> {
    painted::with(cx, this, |own: &mut Dial| own.amount = amount.clamp(0.0, 1.0))
}

impl Look for Dial {
    fn paint(&self, node: &Node, viewpoint: &Viewpoint, list: &mut DrawList) {
        let (paint, (inner, outer)) = (node.sprite().paint(viewpoint), self.radii);
        if paint.color.is_transparent() || self.amount <= 0.0 {
            return;
        }
        let center = node.sprite().transform(viewpoint) * Affine2::from_translation(Vec2::splat(outer));
        let size = vec2(1.5 * outer * TAU / SPOKES, outer - inner);
        let spoke = Affine2::from_scale_angle_translation(size, 0.0, vec2(-size.x / 2.0, -outer));
        let step = if self.is_clockwise { TAU / SPOKES } else { -TAU / SPOKES };
        // The spokes overlap, which would show through an opacity of their own.
        list.layer(Layer::new(paint), |list| {
            for index in 0..(self.amount * SPOKES).ceil() as u8 {
                let turn = Affine2::from_angle(step * (f32::from(index) + 0.5));
                list.push(Quad::new(Region::WHITE, center * turn * spoke, Paint::tinted(self.color)));
            }
        });
    }
}
