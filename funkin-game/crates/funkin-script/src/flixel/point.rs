//! Points: those that scripts make, and those that are a live part of another object.

use std::cell::Cell;
use std::sync::atomic::AtomicU16;

use glam::{DVec2, dvec2};

use super::rect;
use crate::runtime::Numbering;
use crate::runtime::prelude::*;

/// Flixel takes numbers that are closer than this for equal.
const EPSILON: f64 = 1e-7;

static SLOTS: Numbering<PointSlot> = Numbering::empty();

/// A pair of numbers in some kind of object, such as a sprite's scale. Each is a `static`.
pub struct PointSlot {
    get: fn(&mut Context, &Value) -> Result<Vec2>,
    set: fn(&mut Context, &Value, Vec2) -> Result<()>,
    owner: fn(u64) -> Value,
    number: AtomicU16,
}

impl PointSlot {
    /// A slot that `get` reads and `set` writes, in the object that `owner` gives for a handle's id.
    pub const fn new(
        owner: fn(u64) -> Value,
        get: fn(&mut Context, &Value) -> Result<Vec2>,
        set: fn(&mut Context, &Value, Vec2) -> Result<()>,
    ) -> Self {
        Self { get, set, owner, number: AtomicU16::new(0) }
    }

    /// The live point of the object with an id, as an object of `class`: [`POINT`], or one that extends it.
    pub fn of(&'static self, class: &'static Class, id: u64) -> Value {
        Handle::new(class.number(), id).with_part(SLOTS.number(self, &self.number)).into()
    }
}

/// For [`PointSlot::new`], of a slot whose functions take their `this` as a [`SpriteId`].
pub fn node_owner(id: u64) -> Value {
    POINT.node(slotmap::KeyData::from_ffi(id).into())
}

/// For [`PointSlot::new`], of a slot whose functions take their `this` as a number, or not at all.
pub fn number_owner(id: u64) -> Value {
    Value::Int(id.cast_signed())
}

/// The [`PointSlot`](crate::flixel::point::PointSlot) of a field of a sprite. A group passes a write on to its members.
#[macro_export]
macro_rules! sprite_point {
    ($($field:ident).+) => {
        $crate::flixel::point::PointSlot::new(
            $crate::flixel::point::node_owner,
            |cx, this| Ok($crate::flixel::node::sprite(cx, $crate::runtime::FromValue::from_value(this)?)?.$($field).+),
            |cx, this, point| {
                let id = $crate::runtime::FromValue::from_value(this)?;
                $crate::flixel::node::for_each_sprite(cx, id, |sprite| sprite.$($field).+ = point)
            },
        )
    };
}

/// A field that is a live point. Assigning a point to it copies that.
#[macro_export]
macro_rules! point_field {
    ($name:expr, $doc:expr, $slot:ident) => {
        $crate::point_field!($name, $doc, $slot, $crate::flixel::point::POINT)
    };
    ($name:expr, $doc:expr, $slot:ident, $class:path) => {
        $crate::runtime::Member {
            signature: $name,
            doc: $doc,
            kind: $crate::runtime::Kind::Field {
                get: |_, this, _| Ok($slot.of(&$class, this.as_handle().map_or(0, |own| own.id()))),
                set: Some(|cx, this, args| {
                    let own = $slot.of(&$class, this.as_handle().map_or(0, |own| own.id()));
                    let other = $crate::runtime::FromValue::from_arguments(args, 0)?;
                    $crate::flixel::point::copy_from(cx, $crate::flixel::point::Point(own), other)
                }),
            },
        }
    };
}

/// A point of either kind. Where it is only read, any pair of numbers or object with `x` and `y` will do.
#[derive(Clone, Debug)]
pub struct Point(pub Value);

impl FromValue for Point {
    fn from_value(value: &Value) -> Result<Self> {
        match value {
            Value::Null | Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::String(_) => {
                Err(Error::runtime(format!("expected a point, not {}", value.kind())))
            }
            _ => Ok(Self(value.clone())),
        }
    }
}

fn widened(point: Vec2) -> DVec2 {
    DVec2::from_array(point.to_array().map(|number| number.to_value().as_f64().unwrap_or_default()))
}

impl Point {
    fn slot(&self) -> Option<(&'static PointSlot, Value)> {
        let handle = self.0.as_handle()?;
        SLOTS.get(handle.part()).map(|slot| (slot, (slot.owner)(handle.id())))
    }

    fn cell(&self) -> Option<&Cell<DVec2>> {
        self.0.as_data()?.get()
    }

    /// Its numbers. Those of an object that has been destroyed are 0.
    pub fn get(&self, cx: &mut Context) -> Result<DVec2> {
        if let Some((slot, owner)) = self.slot() {
            return Ok(widened((slot.get)(cx, &owner).unwrap_or_default()));
        }
        let [x, y] = match (self.cell(), &self.0) {
            (Some(cell), _) => return Ok(cell.get()),
            (_, Value::Array(pair)) => [0, 1].map(|index| pair.get(index).unwrap_or_default()),
            (_, other) => [cx.get(other, "x")?, cx.get(other, "y")?],
        };
        Ok(dvec2(f64::from_value(&x)?, f64::from_value(&y)?))
    }

    /// Changes its numbers, and returns it.
    pub fn set(self, cx: &mut Context, to: DVec2) -> Result<Value> {
        if let Some((slot, owner)) = self.slot() {
            let to = vec2(f32::from_value(&to.x.into())?, f32::from_value(&to.y.into())?);
            if (slot.get)(cx, &owner).is_ok() {
                (slot.set)(cx, &owner, to)?;
            }
        } else {
            self.cell().ok_or_else(|| Error::runtime("expected a point"))?.set(to);
        }
        Ok(self.0)
    }

    fn change(self, cx: &mut Context, change: impl FnOnce(DVec2) -> DVec2) -> Result<Value> {
        let changed = change(self.get(cx)?);
        self.set(cx, changed)
    }
}

/// A point of its own.
pub fn value(point: DVec2) -> Value {
    POINT.data(Cell::new(point))
}

/// Flixel's habit for a function that gives a point: it fills `result`, or else makes one.
pub fn put(cx: &mut Context, result: Option<Point>, point: Vec2) -> Result<Value> {
    result.unwrap_or_else(|| Point(value(DVec2::ZERO))).set(cx, widened(point))
}

/// `FlxPoint`.
pub static POINT: Class = Class {
    constructor: Some(function!("new(x, y)", "A point.", new)),
    statics: &[function!("get|weak(x, y)", "A point.", new)],
    members: &[
        property!("x", "Its x.", |cx, this: Point| this.get(cx)?.x, set_x),
        property!("y", "Its y.", |cx, this: Point| this.get(cx)?.y, set_y),
        property!("length", "Its distance from 0.", |cx, this: Point| this.get(cx)?.length(), set_length),
        property!("radians", "Its direction.", |cx, this: Point| this.get(cx)?.to_angle(), set_radians),
        property!(
            "degrees",
            "Its direction.",
            |cx, this: Point| this.get(cx)?.to_angle().to_degrees(),
            set_degrees
        ),
        getter!("lengthSquared", "The square of its length.", |cx, this: Point| this
            .get(cx)?
            .length_squared()),
        getter!("dx", "Its x at length 1.", |cx, this: Point| this.get(cx)?.normalize_or_zero().x),
        getter!("dy", "Its y at length 1.", |cx, this: Point| this.get(cx)?.normalize_or_zero().y),
        method!("set(x, y)", "Sets both numbers; one that is left out is 0.", set),
        method!("setXY(number)", "Sets both to one number.", set_both),
        method!("zero()", "Sets both to 0.", set),
        method!("add|addPoint(x, y)", "Adds two numbers, or a point.", add),
        method!("subtract|subtractPoint(x, y)", "Subtracts two numbers, or a point.", subtract),
        method!("scale|scalePoint(x, y)", "Multiplies by one number, two, or a point.", scale),
        method!("addNew(point)", "The sum, as a new point.", add_new),
        method!("subtractNew(point)", "The difference, as a new point.", subtract_new),
        method!("scaleNew(factor)", "The product, as a new point.", scale_new),
        method!("copyFrom(point)", "Takes another's numbers.", copy_from),
        method!("copyTo|clone(point)", "Gives its numbers to another, or to a new one.", copy_to),
        method!("floor()", "Rounds it down.", floor),
        method!("ceil()", "Rounds it up.", ceil),
        method!("round()", "Rounds it.", round),
        method!("negate()", "Turns it round.", negate),
        method!("normalize()", "Gives it the length 1.", normalize),
        method!("truncate(max)", "Shortens it to at most a length.", truncate),
        method!("rotateByRadians(angle)", "Turns it about 0.", rotate_by_radians),
        method!("rotateByDegrees(angle)", "Turns it about 0.", rotate_by_degrees),
        method!("pivotRadians(pivot, angle)", "Turns it about a point.", pivot_radians),
        method!("pivotDegrees(pivot, angle)", "Turns it about a point.", pivot_degrees),
        method!("setPolarRadians(length, angle)", "Sets its length and direction.", set_polar_radians),
        method!("setPolarDegrees(length, angle)", "Sets its length and direction.", set_polar_degrees),
        method!("distanceTo|dist(x, y)", "The distance to two numbers, or a point.", distance_to),
        method!("distanceSquaredTo|distSquared(x, y)", "The square of that.", distance_squared_to),
        method!("radiansTo(point)", "The direction of another.", radians_to),
        method!("degreesTo(point)", "The direction of another.", degrees_to),
        method!("dot|dotProduct(point)", "The dot product.", dot),
        method!("crossProductLength(point)", "The cross product.", cross),
        method!("equals(point)", "Whether another has the same numbers.", equals),
        method!("isZero()", "Whether both are 0.", is_zero),
        method!("inCoords(x, y, width, height)", "Whether it is in a box.", in_coords),
        method!("inRect(rect)", "Whether it is in a box.", in_rect),
        method!("toString()", "Its numbers, as text.", to_string),
        function!(
            "put|putWeak|destroy()",
            "Does nothing, as a point is freed when nothing holds it.",
            ignore
        ),
    ],
    lacks: "rx ry lx ly transform rightNormal leftNormal negateNew projectTo perpProduct ratio findIntersection bounce \
        radiansFrom degreesFrom radiansBetween degreesBetween isParallel isPerpendicular isNormalized isValid sign",
    ..Class::new("flixel.math.FlxPoint|flixel.math.FlxBasePoint|openfl.geom.Point", "Two numbers.")
};

fn new(_: &mut Context, x: f64, y: f64) -> Result<Value> {
    Ok(value(dvec2(x, y)))
}

/// Two numbers, or a point in the first one's place.
fn operand(cx: &mut Context, first: &Value, second: f64) -> Result<DVec2> {
    match Point::from_value(first) {
        Ok(point) => point.get(cx),
        Err(_) => Ok(dvec2(f64::from_value(first)?, second)),
    }
}

fn set_x(cx: &mut Context, this: Point, x: f64) -> Result<Value> {
    this.change(cx, |own| own.with_x(x))
}

fn set_y(cx: &mut Context, this: Point, y: f64) -> Result<Value> {
    this.change(cx, |own| own.with_y(y))
}

fn set_length(cx: &mut Context, this: Point, length: f64) -> Result<Value> {
    this.change(cx, |own| own.normalize_or_zero() * length)
}

fn set_radians(cx: &mut Context, this: Point, angle: f64) -> Result<Value> {
    this.change(cx, |own| DVec2::from_angle(angle) * own.length())
}

fn set_degrees(cx: &mut Context, this: Point, angle: f64) -> Result<Value> {
    set_radians(cx, this, angle.to_radians())
}

fn set(cx: &mut Context, this: Point, x: f64, y: f64) -> Result<Value> {
    this.set(cx, dvec2(x, y))
}

fn set_both(cx: &mut Context, this: Point, number: f64) -> Result<Value> {
    this.set(cx, DVec2::splat(number))
}

fn add(cx: &mut Context, this: Point, x: Value, y: f64) -> Result<Value> {
    let other = operand(cx, &x, y)?;
    this.change(cx, |own| own + other)
}

fn subtract(cx: &mut Context, this: Point, x: Value, y: f64) -> Result<Value> {
    let other = operand(cx, &x, y)?;
    this.change(cx, |own| own - other)
}

fn scale(cx: &mut Context, this: Point, x: Value, y: Option<f64>) -> Result<Value> {
    let other = operand(cx, &x, y.or(x.as_f64()).unwrap_or_default())?;
    this.change(cx, |own| own * other)
}

fn add_new(cx: &mut Context, this: Point, other: Point) -> Result<Value> {
    Ok(value(this.get(cx)? + other.get(cx)?))
}

fn subtract_new(cx: &mut Context, this: Point, other: Point) -> Result<Value> {
    Ok(value(this.get(cx)? - other.get(cx)?))
}

fn scale_new(cx: &mut Context, this: Point, factor: f64) -> Result<Value> {
    Ok(value(this.get(cx)? * factor))
}

/// `copyFrom`.
pub fn copy_from(cx: &mut Context, this: Point, other: Point) -> Result<Value> {
    let other = other.get(cx)?;
    this.set(cx, other)
}

fn copy_to(cx: &mut Context, this: Point, other: Option<Point>) -> Result<Value> {
    copy_from(cx, other.unwrap_or_else(|| Point(value(DVec2::ZERO))), this)
}

fn floor(cx: &mut Context, this: Point) -> Result<Value> {
    this.change(cx, DVec2::floor)
}

fn ceil(cx: &mut Context, this: Point) -> Result<Value> {
    this.change(cx, DVec2::ceil)
}

/// Haxe rounds a half upwards.
fn round(cx: &mut Context, this: Point) -> Result<Value> {
    this.change(cx, |own| (own + 0.5).floor())
}

fn negate(cx: &mut Context, this: Point) -> Result<Value> {
    this.change(cx, |own| -own)
}

fn normalize(cx: &mut Context, this: Point) -> Result<Value> {
    this.change(cx, DVec2::normalize_or_zero)
}

fn truncate(cx: &mut Context, this: Point, max: f64) -> Result<Value> {
    this.change(cx, |own| own.normalize_or_zero() * own.length().min(max))
}

fn rotate_by_radians(cx: &mut Context, this: Point, angle: f64) -> Result<Value> {
    this.change(cx, |own| DVec2::from_angle(angle).rotate(own))
}

fn rotate_by_degrees(cx: &mut Context, this: Point, angle: f64) -> Result<Value> {
    rotate_by_radians(cx, this, angle.to_radians())
}

fn pivot_radians(cx: &mut Context, this: Point, pivot: Point, angle: f64) -> Result<Value> {
    let pivot = pivot.get(cx)?;
    this.change(cx, |own| pivot + DVec2::from_angle(angle).rotate(own - pivot))
}

fn pivot_degrees(cx: &mut Context, this: Point, pivot: Point, angle: f64) -> Result<Value> {
    pivot_radians(cx, this, pivot, angle.to_radians())
}

fn set_polar_radians(cx: &mut Context, this: Point, length: f64, angle: f64) -> Result<Value> {
    this.set(cx, DVec2::from_angle(angle) * length)
}

fn set_polar_degrees(cx: &mut Context, this: Point, length: f64, angle: f64) -> Result<Value> {
    set_polar_radians(cx, this, length, angle.to_radians())
}

fn distance_squared_to(cx: &mut Context, this: Point, x: Value, y: f64) -> Result<f64> {
    Ok(operand(cx, &x, y)?.distance_squared(this.get(cx)?))
}

fn distance_to(cx: &mut Context, this: Point, x: Value, y: f64) -> Result<f64> {
    distance_squared_to(cx, this, x, y).map(f64::sqrt)
}

fn radians_to(cx: &mut Context, this: Point, other: Point) -> Result<f64> {
    Ok((other.get(cx)? - this.get(cx)?).to_angle())
}

fn degrees_to(cx: &mut Context, this: Point, other: Point) -> Result<f64> {
    radians_to(cx, this, other).map(f64::to_degrees)
}

fn dot(cx: &mut Context, this: Point, other: Point) -> Result<f64> {
    Ok(this.get(cx)?.dot(other.get(cx)?))
}

fn cross(cx: &mut Context, this: Point, other: Point) -> Result<f64> {
    Ok(this.get(cx)?.perp_dot(other.get(cx)?))
}

fn equals(cx: &mut Context, this: Point, other: Point) -> Result<bool> {
    Ok(this.get(cx)?.abs_diff_eq(other.get(cx)?, EPSILON))
}

fn is_zero(cx: &mut Context, this: Point) -> Result<bool> {
    Ok(this.get(cx)?.abs_diff_eq(DVec2::ZERO, EPSILON))
}

fn in_coords(cx: &mut Context, this: Point, x: f64, y: f64, width: f64, height: f64) -> Result<bool> {
    Ok(rect::Area { x, y, width, height }.contains(this.get(cx)?))
}

fn in_rect(cx: &mut Context, this: Point, area: rect::Area) -> Result<bool> {
    Ok(area.contains(this.get(cx)?))
}

fn to_string(cx: &mut Context, this: Point) -> Result<String> {
    let DVec2 { x, y } = this.get(cx)?;
    Ok(format!("(x: {x} | y: {y})"))
}
