//! Things with a place, a size and a motion.

use funkin_character::Sprite;
use funkin_core::geometry::{Affine2, Rect};
use funkin_stage::Node;

use super::basic::{self, BASIC};
use super::node::{self, sprite};
use super::point::{self, Point, PointSlot};
use super::rect;
use crate::runtime::prelude::*;
use crate::{point_field, sprite_point};

/// The bits of `FlxAxes`.
pub const X_AXIS: u32 = 0x01;
/// See [`X_AXIS`].
pub const Y_AXIS: u32 = 0x10;

static SCROLL_FACTOR: PointSlot = sprite_point!(scroll);
static VELOCITY: PointSlot = sprite_point!(velocity);
static ACCELERATION: PointSlot = sprite_point!(acceleration);
static DRAG: PointSlot = sprite_point!(motion.drag);
static MAX_VELOCITY: PointSlot = sprite_point!(motion.max_velocity);

/// `FlxObject`.
pub static OBJECT: Class = Class {
    parent: Some(&BASIC),
    constructor: Some(function!("new(x, y, width, height)", "A box that shows nothing.", new)),
    members: &[
        field!("x", "The left of its box.", |cx, this| sprite(cx, this)?.position.x),
        field!("y", "The top of its box.", |cx, this| sprite(cx, this)?.position.y),
        field!("width", "The width of its box.", |cx, this| sprite(cx, this)?.size.x),
        field!("height", "The height of its box.", |cx, this| sprite(cx, this)?.size.y),
        field!("angle", "Degrees clockwise.", |cx, this| sprite(cx, this)?.angle),
        field!("moves", "Whether its velocity moves it.", |cx, this| sprite(cx, this)?.motion.enabled),
        point_field!("scrollFactor", "How far it moves with the camera.", SCROLL_FACTOR),
        point_field!("velocity", "Pixels a second.", VELOCITY),
        point_field!("acceleration", "Pixels a second, each second.", ACCELERATION),
        point_field!("drag", "The speed that it loses each second.", DRAG),
        point_field!("maxVelocity", "The most speed; 0 is no limit.", MAX_VELOCITY),
        field!("angularVelocity", "Degrees a second.", |cx, this| sprite(cx, this)?.spin),
        field!("angularAcceleration", "Its change each second.", |cx, this| sprite(cx, this)?
            .motion
            .angular_acceleration),
        field!("angularDrag", "The spin that it loses each second.", |cx, this| sprite(cx, this)?
            .motion
            .angular_drag),
        field!("maxAngular", "The most spin.", |cx, this| sprite(cx, this)?.motion.max_spin),
        stored("health = 1", "A number that `hurt` lowers."),
        stored("immovable = false", "Only collisions read it."),
        stored("solid = true", "Only collisions read it."),
        stored("mass = 1", "Only collisions read it."),
        stored("elasticity = 0", "Only collisions read it."),
        stored("pixelPerfectPosition = true", "Only Flixel's software renderer reads it."),
        stored("pixelPerfectRender = false", "Remembered. A camera has this for all that it shows."),
        method!("setPosition(x, y)", "Moves it.", set_position),
        method!("setSize(width, height)", "Sets the size of its box.", set_size),
        method!("screenCenter(axes = 0x11)", "Puts its box in the middle of the screen.", screen_center),
        method!("reset(x, y)", "Revives it at a place, at rest.", reset),
        method!(
            "updateMotion(seconds)",
            "Moves it as its velocity says.",
            |cx: &mut Context, this: SpriteId, seconds: f32| sprite(cx, this)
                .map(|own| own.move_for(seconds))
        ),
        method!("hurt(damage)", "Lowers `health`, and kills it at 0.", hurt),
        method!("getPosition(result)", "The corner of its box.", get_position),
        method!("getMidpoint(result)", "The middle of its box.", get_midpoint),
        method!("getHitbox(result)", "Its box.", get_hitbox),
        method!("getRotatedBounds(result)", "The upright box around its turned one.", get_rotated_bounds),
        method!(
            "getScreenPosition(result, camera)",
            "Its corner in a camera, before the zoom.",
            get_screen_position
        ),
        method!("getViewPosition(camera, result)", "Its corner in a camera's view.", get_view_position),
        method!("isOnScreen(camera)", "Whether a camera can see any of it.", is_on_screen),
        method!(
            "overlaps(other)",
            "Whether its box overlaps that of an object, or of one in a group.",
            overlaps
        ),
        method!("overlapsPoint(point)", "Whether a point is in its box.", overlaps_point),
    ],
    lacks: "last path touching wasTouching allowCollisions isTouching justTouched overlapsAt inWorldBounds getViewX \
        getViewY isPixelPerfectRender separate ignoreDrawDebug",
    ..Class::new("flixel.FlxObject", "A box in the world.")
};

fn new(cx: &mut Context, x: f32, y: f32, width: f32, height: f32) -> Result<Value> {
    let mut sprite = Sprite::default();
    (sprite.position, sprite.size) = (vec2(x, y), vec2(width, height));
    Ok(OBJECT.node(node::create(cx, &OBJECT, Node::new("", sprite))?))
}

/// An object's box, by the fields that its class has for that.
pub fn hitbox(cx: &mut Context, this: &Value) -> Result<Rect> {
    let mut read = |name| f32::from_value(&cx.get(this, name)?);
    Ok(Rect::new(vec2(read("x")?, read("y")?), vec2(read("width")?, read("height")?)))
}

/// `setPosition`, by the fields that the object's class has for that.
pub fn set_position(cx: &mut Context, this: Value, x: f64, y: f64) -> Result<()> {
    cx.set(&this, "x", x)?;
    cx.set(&this, "y", y)
}

fn set_size(cx: &mut Context, this: SpriteId, width: f32, height: f32) -> Result<()> {
    sprite(cx, this)?.size = vec2(width, height);
    Ok(())
}

/// `screenCenter`.
pub fn screen_center(cx: &mut Context, this: Value, axes: u32) -> Result<Value> {
    let corner = (cx.scene.cameras.screen() - hitbox(cx, &this)?.size()) / 2.0;
    for (axis, name, place) in [(X_AXIS, "x", corner.x), (Y_AXIS, "y", corner.y)] {
        if axes & axis != 0 {
            cx.set(&this, name, place)?;
        }
    }
    Ok(this)
}

fn reset(cx: &mut Context, this: Value, x: f64, y: f64) -> Result<()> {
    let id = SpriteId::from_value(&this)?;
    set_position(cx, this, x, y)?;
    sprite(cx, id)?.velocity = Vec2::ZERO;
    basic::revive(cx, id)
}

fn hurt(cx: &mut Context, this: Value, damage: f64) -> Result<()> {
    let health = f64::from_value(&cx.get(&this, "health")?)? - damage;
    cx.set(&this, "health", health)?;
    if health <= 0.0 { basic::kill(cx, SpriteId::from_value(&this)?) } else { Ok(()) }
}

fn get_position(cx: &mut Context, this: Value, result: Option<Point>) -> Result<Value> {
    let corner = hitbox(cx, &this)?.min;
    point::put(cx, result, corner)
}

fn get_midpoint(cx: &mut Context, this: Value, result: Option<Point>) -> Result<Value> {
    let middle = hitbox(cx, &this)?.center();
    point::put(cx, result, middle)
}

fn get_hitbox(cx: &mut Context, this: Value, result: Value) -> Result<Value> {
    Ok(rect::put(result, hitbox(cx, &this)?))
}

fn get_rotated_bounds(cx: &mut Context, this: SpriteId, result: Value) -> Result<Value> {
    let sprite = sprite(cx, this)?;
    let turn = Affine2::from_angle_translation(sprite.angle.to_radians(), sprite.position + sprite.origin);
    Ok(rect::put(result, Rect::new(-sprite.origin, sprite.size).transformed(turn)))
}

/// How far a camera, by default the object's first, has moved the object.
pub fn scrolled(cx: &mut Context, this: SpriteId, camera: Option<CameraId>) -> Result<(Vec2, CameraId)> {
    let id = camera.or(cx.scene.cameras_of(this).first().copied()).unwrap_or(CameraId::GAME);
    let camera = &cx.scene.cameras[id];
    let scroll = camera.center - camera.size / 2.0;
    Ok((scroll * sprite(cx, this)?.scroll, id))
}

/// What a camera sees of its unzoomed picture.
pub fn view(cx: &Context, id: CameraId) -> Rect {
    let camera = &cx.scene.cameras[id];
    let size = camera.size / camera.zoom.abs().max(f32::EPSILON);
    Rect::new((camera.size - size) / 2.0, size)
}

fn get_screen_position(
    cx: &mut Context,
    this: SpriteId,
    result: Option<Point>,
    camera: Option<CameraId>,
) -> Result<Value> {
    let place = sprite(cx, this)?.position - scrolled(cx, this, camera)?.0;
    point::put(cx, result, place)
}

fn get_view_position(
    cx: &mut Context,
    this: SpriteId,
    camera: Option<CameraId>,
    result: Option<Point>,
) -> Result<Value> {
    let (scroll, camera) = scrolled(cx, this, camera)?;
    let place = sprite(cx, this)?.position - scroll - view(cx, camera).min;
    point::put(cx, result, place)
}

fn is_on_screen(cx: &mut Context, this: SpriteId, camera: Option<CameraId>) -> Result<bool> {
    let (scroll, camera) = scrolled(cx, this, camera)?;
    let sprite = sprite(cx, this)?;
    let bounds = if sprite.frame().size() == Vec2::ZERO {
        Rect::new(sprite.position, sprite.size)
    } else {
        sprite.bounds()
    };
    Ok(rect::overlap(Rect::new(bounds.min - scroll, bounds.size()), view(cx, camera)))
}

/// `overlaps`.
pub fn overlaps(cx: &mut Context, this: Value, other: SpriteId) -> Result<bool> {
    let own = hitbox(cx, &this)?;
    Ok(boxes(cx, other)?.into_iter().any(|(_, other)| rect::overlap(own, other)))
}

/// `FlxG.overlap`. With no second group, or the same, each pair within the first is tried once.
pub(super) fn overlap_pairs(
    cx: &mut Context,
    one: SpriteId,
    other: Option<SpriteId>,
    notify: Option<Value>,
    accepts: Option<Value>,
) -> Result<bool> {
    let other = other.unwrap_or(one);
    let (ones, others) = (boxes(cx, one)?, boxes(cx, other)?);
    cx.spend(ones.len() * others.len() / 8)?;
    let mut is_found = false;
    for (index, &(a, a_box)) in ones.iter().enumerate() {
        for &(b, b_box) in others.iter().skip(if one == other { index } else { 0 }) {
            if a == b || !rect::overlap(a_box, b_box) {
                continue;
            }
            let pair = [node::value(cx, a), node::value(cx, b)];
            if let Some(accepts) = &accepts
                && !cx.call(accepts, &pair)?.is_true()
            {
                continue;
            }
            is_found = true;
            if let Some(notify) = &notify {
                cx.call(notify, &pair)?;
            }
        }
    }
    Ok(is_found)
}

/// The box of a sprite, or of each in a group, that has not been killed.
fn boxes(cx: &mut Context, id: SpriteId) -> Result<Vec<(SpriteId, Rect)>> {
    let mut boxes = Vec::new();
    for id in node::with_descendants(cx, id)? {
        let is_killed = node::extra(cx, id).dormant.is_some();
        let node = node::node(cx, id)?;
        if !node.is_group() && !is_killed {
            boxes.push((id, Rect::new(node.sprite().position, node.sprite().size)));
        }
    }
    Ok(boxes)
}

fn overlaps_point(cx: &mut Context, this: Value, point: Point) -> Result<bool> {
    let (own, point) = (hitbox(cx, &this)?, point.get(cx)?.as_vec2());
    Ok(own.min.cmple(point).all() && point.cmplt(own.max).all())
}
