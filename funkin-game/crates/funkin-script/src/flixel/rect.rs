//! Rectangles.

use std::cell::Cell;

use funkin_core::geometry::Rect;
use glam::{DVec2, dvec2};

use crate::runtime::prelude::*;

/// A rectangle's numbers. Its size may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// Its left.
    pub x: f64,
    /// Its top.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
}

impl Area {
    fn between(min: DVec2, max: DVec2) -> Self {
        Self { x: min.x, y: min.y, width: max.x - min.x, height: max.y - min.y }
    }

    fn min(self) -> DVec2 {
        dvec2(self.x, self.y)
    }

    fn max(self) -> DVec2 {
        dvec2(self.x + self.width, self.y + self.height)
    }

    /// Whether a point is in it or on its edge.
    pub fn contains(self, point: DVec2) -> bool {
        self.min().cmple(point).all() && point.cmple(self.max()).all()
    }

    /// It in the scene's numbers.
    pub fn rect(self) -> Rect {
        let narrowed = |point: DVec2| point.clamp(DVec2::splat(-1e9), DVec2::splat(1e9)).as_vec2();
        Rect { min: narrowed(self.min()), max: narrowed(self.max()) }
    }

    fn map(self, change: fn(f64) -> f64) -> Self {
        Self { x: change(self.x), y: change(self.y), width: change(self.width), height: change(self.height) }
    }
}

fn cell(value: &Value) -> Result<&Cell<Area>> {
    let cell = value.as_data().and_then(|data| data.get());
    cell.ok_or_else(|| Error::runtime(format!("expected a rectangle, not {}", value.kind())))
}

impl FromValue for Area {
    fn from_value(value: &Value) -> Result<Self> {
        cell(value).map(Cell::get)
    }
}

/// Flixel's habit for a function that gives a rectangle: it fills `result`, or else makes one.
pub fn put(result: Value, rect: Rect) -> Value {
    fill(result, Area::between(rect.min.as_dvec2(), rect.max.as_dvec2()))
}

fn fill(result: Value, area: Area) -> Value {
    let Ok(cell) = cell(&result) else { return RECT.data(Cell::new(area)) };
    cell.set(area);
    result
}

/// Whether two rectangles share more than an edge.
pub fn overlap(a: Rect, b: Rect) -> bool {
    a.min.cmplt(b.max).all() && b.min.cmplt(a.max).all()
}

fn change(this: Value, change: impl FnOnce(Area) -> Area) -> Result<Value> {
    let changed = change(Area::from_value(&this)?);
    Ok(fill(this, changed))
}

/// `FlxRect`.
pub static RECT: Class = Class {
    constructor: Some(function!("new(x, y, width, height)", "A rectangle.", new)),
    statics: &[function!("get|weak(x, y, width, height)", "A rectangle.", new)],
    members: &[
        property!("x", "Its left.", |_, this: Area| this.x, set_x),
        property!("y", "Its top.", |_, this: Area| this.y, set_y),
        property!("width", "Its width.", |_, this: Area| this.width, set_width),
        property!("height", "Its height.", |_, this: Area| this.height, set_height),
        property!("left", "Its left, with its right kept.", |_, this: Area| this.x, set_left),
        property!("top", "Its top, with its bottom kept.", |_, this: Area| this.y, set_top),
        property!("right", "Its right.", |_, this: Area| this.max().x, set_right),
        property!("bottom", "Its bottom.", |_, this: Area| this.max().y, set_bottom),
        getter!("isEmpty", "Whether a side is 0.", |_, this: Area| (this.width == 0.0 || this.height == 0.0)),
        method!("set|setTo(x, y, width, height)", "Sets all four numbers.", set),
        method!("setPosition(x, y)", "Moves it.", set_position),
        method!("setSize(width, height)", "Resizes it.", set_size),
        method!("offset(x, y)", "Moves it by so much.", offset),
        method!("copyFrom(rect)", "Takes another's numbers.", copy_from),
        method!("copyTo|clone(rect)", "Gives its numbers to another, or to a new one.", copy_to),
        method!("union(rect)", "Grows to hold another.", union),
        method!("intersection(rect, result)", "What it shares with another.", intersection),
        method!("overlaps(rect)", "Whether it shares anything with another.", overlaps),
        method!("contains(rect)", "Whether all of another is in it.", contains),
        method!("containsPoint(point)", "Whether a point is in it.", contains_point),
        method!("containsXY(x, y)", "Whether a point is in it.", contains_xy),
        method!("equals(rect)", "Whether another has the same numbers.", equals),
        method!("floor()", "Rounds it down.", floor),
        method!("ceil()", "Rounds it up.", ceil),
        method!("round()", "Rounds it.", round),
        function!(
            "put|putWeak|destroy()",
            "Does nothing, as a rectangle is freed when nothing holds it.",
            ignore
        ),
    ],
    lacks: "abs setAbs setBounds fromTwoPoints unionWithPoint getRotatedBounds clipTo getMidpoint",
    ..Class::new("flixel.math.FlxRect|openfl.geom.Rectangle", "A rectangle.")
};

fn new(cx: &mut Context, x: f64, y: f64, width: f64, height: f64) -> Result<Value> {
    set(cx, Value::Null, x, y, width, height)
}

fn set(_: &mut Context, this: Value, x: f64, y: f64, width: f64, height: f64) -> Result<Value> {
    Ok(fill(this, Area { x, y, width, height }))
}

fn set_x(_: &mut Context, this: Value, x: f64) -> Result<Value> {
    change(this, |own| Area { x, ..own })
}

fn set_y(_: &mut Context, this: Value, y: f64) -> Result<Value> {
    change(this, |own| Area { y, ..own })
}

fn set_width(_: &mut Context, this: Value, width: f64) -> Result<Value> {
    change(this, |own| Area { width, ..own })
}

fn set_height(_: &mut Context, this: Value, height: f64) -> Result<Value> {
    change(this, |own| Area { height, ..own })
}

fn set_left(_: &mut Context, this: Value, left: f64) -> Result<Value> {
    change(this, |own| Area::between(own.min().with_x(left), own.max()))
}

fn set_top(_: &mut Context, this: Value, top: f64) -> Result<Value> {
    change(this, |own| Area::between(own.min().with_y(top), own.max()))
}

fn set_right(_: &mut Context, this: Value, right: f64) -> Result<Value> {
    change(this, |own| Area { width: right - own.x, ..own })
}

fn set_bottom(_: &mut Context, this: Value, bottom: f64) -> Result<Value> {
    change(this, |own| Area { height: bottom - own.y, ..own })
}

fn set_position(_: &mut Context, this: Value, x: f64, y: f64) -> Result<Value> {
    change(this, |own| Area { x, y, ..own })
}

fn set_size(_: &mut Context, this: Value, width: f64, height: f64) -> Result<Value> {
    change(this, |own| Area { width, height, ..own })
}

fn offset(_: &mut Context, this: Value, x: f64, y: f64) -> Result<Value> {
    change(this, |own| Area { x: own.x + x, y: own.y + y, ..own })
}

fn copy_from(_: &mut Context, this: Value, other: Area) -> Result<Value> {
    Ok(fill(this, other))
}

fn copy_to(_: &mut Context, this: Area, other: Value) -> Result<Value> {
    Ok(fill(other, this))
}

fn union(_: &mut Context, this: Value, other: Area) -> Result<Value> {
    change(this, |own| Area::between(own.min().min(other.min()), own.max().max(other.max())))
}

fn intersection(_: &mut Context, this: Area, other: Area, result: Value) -> Result<Value> {
    let (min, max) = (this.min().max(other.min()), this.max().min(other.max()));
    Ok(fill(result, if min.cmplt(max).all() { Area::between(min, max) } else { Area::default() }))
}

fn overlaps(_: &mut Context, this: Area, other: Area) -> Result<bool> {
    Ok(overlap(this.rect(), other.rect()))
}

fn contains(_: &mut Context, this: Area, other: Area) -> Result<bool> {
    Ok(this.contains(other.min()) && this.contains(other.max()))
}

fn contains_point(cx: &mut Context, this: Area, point: Value) -> Result<bool> {
    Ok(this.contains(dvec2(f64::from_value(&cx.get(&point, "x")?)?, f64::from_value(&cx.get(&point, "y")?)?)))
}

fn contains_xy(_: &mut Context, this: Area, x: f64, y: f64) -> Result<bool> {
    Ok(this.contains(dvec2(x, y)))
}

fn equals(_: &mut Context, this: Area, other: Area) -> Result<bool> {
    Ok(this == other)
}

fn floor(_: &mut Context, this: Value) -> Result<Value> {
    change(this, |own| own.map(f64::floor))
}

fn ceil(_: &mut Context, this: Value) -> Result<Value> {
    change(this, |own| own.map(f64::ceil))
}

fn round(_: &mut Context, this: Value) -> Result<Value> {
    change(this, |own| own.map(|number| (number + 0.5).floor()))
}
