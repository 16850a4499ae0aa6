//! `FlxBar`.

use funkin_assets::Frame;
use funkin_character::Viewpoint;
use funkin_core::draw::DrawList;
use funkin_core::geometry::Rect;
use funkin_stage::Node;

use super::gradient::gradient;
use super::graphic::{self, Graphic};
use super::node::{self, sprite};
use super::painted::{self, Look};
use super::sprite::{self as sprites, SPRITE};
use crate::runtime::prelude::*;

/// Flixel's fill directions, each with the axis that it fills along and the point from which it does.
const DIRECTIONS: [(&str, usize, f32); 6] = [
    ("LEFT_TO_RIGHT", 0, 0.0),
    ("RIGHT_TO_LEFT", 0, 1.0),
    ("TOP_TO_BOTTOM", 1, 0.0),
    ("BOTTOM_TO_TOP", 1, 1.0),
    ("HORIZONTAL_INSIDE_OUT", 0, 0.5),
    ("VERTICAL_INSIDE_OUT", 1, 0.5),
];
const USUAL_COLORS: [Color; 2] = [Color::rgb(0x005100), Color::rgb(0x00F400)];
const EMPTY: usize = 0;
const FILLED: usize = 1;

struct Bar {
    size: Vec2,
    /// What is seen where it is empty, and where it is filled.
    faces: [Frame; 2],
    border: Option<Color>,
    direction: usize,
    value: f64,
    min: f64,
    max: f64,
    divisions: f64,
}

macro_rules! number {
    ($name:literal, $doc:literal, $field:ident) => {
        property!(
            $name,
            $doc,
            |cx, this| with(cx, this, |bar| bar.$field)?,
            |cx: &mut Context, this: SpriteId, value: f64| { with(cx, this, |bar| bar.$field = value) }
        )
    };
}

/// `FlxBar`.
pub(crate) static BAR: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(x, y, direction, width = 100, height = 10, parent, field, min = 0, max = 100, border = false)",
        "A green bar, which follows a field of its parent if it has one.",
        new
    )),
    members: &[
        property!("value", "What it shows.", |cx, this| with(cx, this, |bar| bar.value)?, set_value),
        property!(
            "percent",
            "The same from 0 to 100.",
            |cx, this| with(cx, this, |bar| (bar.share() * 100.0).floor())?,
            set_percent
        ),
        number!("min", "The value at which it is empty.", min),
        number!("max", "That at which it is full.", max),
        number!("numDivisions", "In how many steps it fills.", divisions),
        getter!("range", "From `min` to `max`.", |cx, this| with(cx, this, |bar| bar.max - bar.min)?),
        getter!("barWidth", "Its width.", |cx, this| with(cx, this, |bar| bar.size.x)?),
        getter!("barHeight", "Its height.", |cx, this| with(cx, this, |bar| bar.size.y)?),
        property!(
            "fillDirection",
            "The way in which it fills.",
            |cx, this| with(cx, this, |bar| DIRECTIONS[bar.direction].0)?,
            set_direction
        ),
        stored("parent", "The object whose field it follows."),
        stored("parentVariable", "That field's name."),
        stored("unbounded = false", "It is always within its range."),
        method!("setParent(parent, field)", "Has it follow a field.", set_parent),
        method!("setRange(min, max)", "Sets both.", set_range),
        method!(
            "createFilledBar(empty, filled, border = false, borderColor = 0xFFFFFFFF)",
            "Gives it two colours.",
            color_both
        ),
        method!(
            "createColoredEmptyBar(color)",
            "Colours its empty part.",
            |cx: &mut Context, this: Value, color: Color| paint_solid(cx, this, EMPTY, color)
        ),
        method!(
            "createColoredFilledBar(color)",
            "Colours its filled part.",
            |cx: &mut Context, this: Value, color: Color| paint_solid(cx, this, FILLED, color)
        ),
        method!(
            "createGradientBar(empty, filled, chunk = 1, degrees = 180)",
            "Gives it two gradients.",
            gradient_both
        ),
        method!(
            "createImageBar(empty, filled, emptyColor = 0xFF000000, filledColor = 0xFF00FF00)",
            "Gives it two images, or colours for those that are null.",
            image_both
        ),
        method!(
            "updateBar|updateFilledBar|updateEmptyBar()",
            "Does nothing, as it always shows its value.",
            |_: &mut Context, _: SpriteId| Ok(())
        ),
    ],
    get_other: Some(direction_named),
    lacks: "trackParent stopTrackingParent setCallbacks killOnEmpty emptyCallback filledCallback createImageEmptyBar \
            createImageFilledBar createGradientEmptyBar createGradientFilledBar frontFrames backFrames",
    ..Class::new("flixel.ui.FlxBar", "A bar that fills.")
};

/// `FlxBarFillDirection`.
pub(crate) static DIRECTION: Class = Class {
    get_other: Some(direction_named),
    ..Class::new(
        "flixel.ui.FlxBarFillDirection",
        "`LEFT_TO_RIGHT`, `BOTTOM_TO_TOP`, `HORIZONTAL_INSIDE_OUT` and their kin.",
    )
};

fn direction_named(_: &mut Context, _: &Value, name: &Str) -> Result<Option<Value>> {
    let name = name.trim_start_matches("FILL_");
    Ok(DIRECTIONS.iter().find(|(own, ..)| *own == name).map(|&(own, ..)| own.into()))
}

fn with<R>(cx: &mut Context, this: SpriteId, change: impl FnOnce(&mut Bar) -> R) -> Result<R> {
    painted::with(cx, this, change)
}

#[expect(clippy::too_many_arguments, reason = "they are Flixel's")]
fn new(
    cx: &mut Context,
    x: f32,
    y: f32,
    direction: Str,
    width: f32,
    height: f32,
    parent: Value,
    field: Value,
    min: f64,
    max: f64,
    border: bool,
) -> Result<Value> {
    let size = vec2(width, height).trunc().max(Vec2::ZERO);
    let this = sprites::create(cx, &BAR, "", vec2(x, y), graphic::solid(size, Color::WHITE))?;
    let (id, faces) = (SpriteId::from_value(&this)?, USUAL_COLORS.map(|color| Frame::solid(size, color)));
    let border = border.then_some(Color::WHITE);
    painted::attach(
        cx,
        id,
        Bar { size, faces, border, direction: 0, value: min, min, max, divisions: 100.0 },
    )?;
    set_direction(cx, id, direction)?;
    set_range(cx, id, min, max)?;
    set_parent(cx, this.clone(), parent, field)?;
    painted::each_tick(cx, id, follow_parent)?;
    Ok(this)
}

fn follow_parent(cx: &mut Context, this: SpriteId) -> Result<()> {
    let own = node::value(cx, this);
    let [parent, field] =
        ["parent", "parentVariable"].map(|name| cx.stored(&own, &name.into()).unwrap_or_default());
    if parent.is_null() || field.is_null() {
        return Ok(());
    }
    let value = f64::from_value(&cx.get(&parent, Str::from_value(&field)?)?)?;
    set_value(cx, this, value)
}

fn set_parent(cx: &mut Context, this: Value, parent: Value, field: Value) -> Result<()> {
    cx.store(&this, &"parent".into(), parent)?;
    cx.store(&this, &"parentVariable".into(), field)
}

fn set_direction(cx: &mut Context, this: SpriteId, name: Str) -> Result<()> {
    if name.ends_with("OUTSIDE_IN") {
        cx.unsupported("a bar that fills from the outside in");
    }
    with(cx, this, |bar| bar.direction = DIRECTIONS.iter().position(|(own, ..)| name == **own).unwrap_or(0))
}

fn set_value(cx: &mut Context, this: SpriteId, value: f64) -> Result<()> {
    with(cx, this, |bar| bar.value = value.min(bar.max).max(bar.min))
}

fn set_percent(cx: &mut Context, this: SpriteId, percent: f64) -> Result<()> {
    let value = with(cx, this, |bar| bar.min + (bar.max - bar.min) * percent / 100.0)?;
    set_value(cx, this, value)
}

fn set_range(cx: &mut Context, this: SpriteId, min: f64, max: f64) -> Result<()> {
    if max <= min {
        return Err(Error::runtime("a bar's maximum must be above its minimum"));
    }
    with(cx, this, |bar| (bar.min, bar.max, bar.value) = (min, max, bar.value.clamp(min, max)))
}

fn paint_solid(cx: &mut Context, this: Value, face: usize, color: Color) -> Result<Value> {
    with(cx, SpriteId::from_value(&this)?, |bar| bar.faces[face] = Frame::solid(bar.size, color))
        .map(|()| this)
}

fn paint_image(cx: &mut Context, this: SpriteId, face: usize, image: &Graphic) -> Result<()> {
    let frame = image.frames.first();
    node::preload(cx, [&frame])?;
    sprite(cx, this)?.set_frames(Frame::solid(frame.size(), Color::WHITE).into());
    with(cx, this, |bar| (bar.size, bar.faces[face]) = (frame.size(), frame))
}

fn color_both(
    cx: &mut Context,
    this: Value,
    empty: Color,
    filled: Color,
    has_border: bool,
    border: Color,
) -> Result<Value> {
    with(cx, SpriteId::from_value(&this)?, |bar| bar.border = has_border.then_some(border))?;
    paint_solid(cx, this, EMPTY, empty).and_then(|this| paint_solid(cx, this, FILLED, filled))
}

fn gradient_both(
    cx: &mut Context,
    this: Value,
    empty: Vec<Color>,
    filled: Vec<Color>,
    chunk: u32,
    degrees: f32,
) -> Result<Value> {
    let id = SpriteId::from_value(&this)?;
    let size = with(cx, id, |bar| bar.size.as_uvec2())?;
    for (face, colors) in [(EMPTY, empty), (FILLED, filled)] {
        let image = gradient(cx, size.x, size.y, colors, chunk, degrees)?;
        paint_image(cx, id, face, &Graphic::from_value(&image)?)?;
    }
    Ok(this)
}

fn image_both(
    cx: &mut Context,
    this: Value,
    empty: Value,
    filled: Value,
    empty_color: Color,
    filled_color: Color,
) -> Result<Value> {
    for (face, image, color) in [(EMPTY, empty, empty_color), (FILLED, filled, filled_color)] {
        match Option::from_value(&graphic::resolve(cx, &image)?)? {
            Some(image) => paint_image(cx, SpriteId::from_value(&this)?, face, &image)?,
            None => drop(paint_solid(cx, this.clone(), face, color)?),
        }
    }
    Ok(this)
}

impl Bar {
    fn share(&self) -> f64 {
        ((self.value - self.min) / (self.max - self.min)).clamp(0.0, 1.0)
    }
}

impl Look for Bar {
    fn paint(&self, node: &Node, viewpoint: &Viewpoint, list: &mut DrawList) {
        let (transform, paint) = (node.sprite().transform(viewpoint), node.sprite().paint(viewpoint));
        let mut inside = Rect::new(Vec2::ZERO, self.size);
        if let Some(color) = self.border {
            Frame::solid(self.size, color).draw(transform, paint, list);
            inside = Rect::new(Vec2::ONE, self.size - 2.0);
        }
        let (_, axis, from) = DIRECTIONS[self.direction];
        let steps = self.divisions.max(1.0);
        let length = (((self.share() * steps).floor() / steps) as f32 * self.size[axis]).round();
        let mut filled = Rect::new(Vec2::ZERO, self.size);
        filled.min[axis] = (self.size[axis] - length) * from;
        filled.max[axis] = filled.min[axis] + length;
        self.faces[EMPTY].draw_part(inside, transform, paint, list);
        self.faces[FILLED].draw_part(filled.intersection(inside), transform, paint, list);
    }
}
