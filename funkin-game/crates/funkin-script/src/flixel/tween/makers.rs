//! The kinds of tween that `FlxTween` and its manager make.

use std::rc::Rc;

use funkin_core::time::Millis;
use funkin_stage::{Number, Repeat, Tween, TweenId};

use super::{Label, Subject, start};
use crate::flixel::object::{X_AXIS, Y_AXIS};
use crate::runtime::prelude::*;

/// A curve's length is that of so many straight pieces.
const PIECES: u32 = 16;

pub(super) const MAKERS: &[Member] = &[
    function!(
        "tween(object, values, seconds = 1, options)",
        "Takes any fields of any object, such as `\"scale.x\"`, to values.",
        fields
    ),
    function!(
        "num(from, to, seconds = 1, options, call)",
        "Calls a function with a number on each tick.",
        number
    ),
    function!(
        "quadMotion(object, fromX, fromY, controlX, controlY, toX, toY, ...)",
        "Moves an object along a curve. Seconds, true and options follow.",
        quad_motion
    ),
    function!("update(elapsed)", "Does nothing, as tweens run by themselves.", ignore),
    function!("angle(sprite, from, to, seconds = 1, options)", "Turns a sprite.", angle),
    function!(
        "color(sprite, seconds = 1, from, to, options)",
        "Changes a sprite's `color`, and its `alpha` to the colour's.",
        color
    ),
    function!(
        "shake(sprite, intensity = 0.05, seconds = 1, axes = 0x11, options)",
        "Shakes a sprite by a share of its size.",
        shake
    ),
    function!(
        "linearMotion(object, x1, y1, x2, y2, secondsOrSpeed = 1, isTime = true, options)",
        "Moves an object along a line.",
        linear_motion
    ),
    function!(
        "linearPath(object, points, secondsOrSpeed = 1, isTime = true, options)",
        "Moves an object through points.",
        linear_path
    ),
    function!(
        "quadPath(object, points, secondsOrSpeed = 1, isTime = true, options)",
        "The same along curves: every other point pulls.",
        quad_path
    ),
    function!(
        "cancelTweensOf(object, fields)",
        "Stops an object's tweens, or just those of some fields.",
        cancel_all
    ),
    function!(
        "completeTweensOf(object, fields)",
        "Takes those that do not repeat to their end.",
        complete_all
    ),
    function!("forEachTweensOf(object, fields, call)", "Calls a function with each of them.", for_each_of),
    function!("forEach(call)", "Calls a function with every tween of a script's.", for_each),
    function!("clear()", "Stops every tween of a script's.", clear),
    function!("completeAll()", "Takes all that do not repeat to their end.", complete_every),
    getter!("_tweens", "Every tween of a script's.", |cx| every(cx)?
        .into_iter()
        .map(|(_, value)| value)
        .collect::<Vec<_>>()),
    getter!("globalManager", "The one manager.", |_| MANAGER.handle(0)),
    constant("PERSIST = 1", "See `FlxTweenType`."),
    constant("LOOPING = 2", "See `FlxTweenType`."),
    constant("PINGPONG = 4", "See `FlxTweenType`."),
    constant("ONESHOT = 8", "See `FlxTweenType`."),
    constant("BACKWARD = 16", "See `FlxTweenType`."),
];

/// `FlxTweenManager`.
pub(crate) static MANAGER: Class = Class {
    constructor: Some(function!(
        "new()",
        "A manager whose tweens run with all others.",
        |_: &mut Context| Ok(MANAGER.handle(0))
    )),
    members: MAKERS,
    lacks: "active cubicMotion circularMotion",
    ..Class::new("flixel.tweens.FlxTweenManager", "The same as `FlxTween`'s statics.")
};

/// A field of any object, reached as the script that started the tween would reach it.
struct Field {
    source: Option<Rc<Source>>,
    object: Value,
    name: Str,
}

impl Field {
    fn new(cx: &Context, object: &Value, name: &str) -> Self {
        Self { source: cx.source(), object: object.clone(), name: name.into() }
    }

    fn write(&self, scene: &mut Scene, value: Value) {
        if let Some(source) = self.source.as_ref().filter(|_| !self.object.is_null()) {
            Context::new(scene).run(source, "a tween", |cx| cx.set(&self.object, &self.name, value));
        }
    }
}

impl Number for Field {
    fn get(&self, scene: &mut Scene) -> Option<f64> {
        let read = |cx: &mut Context| match cx.get(&self.object, &self.name)? {
            // The object is gone, or reading the field has warned already.
            Value::Null => Ok(None),
            value if value.as_f64().is_some() => Ok(value.as_f64()),
            Value::Bool(truth) => Ok(Some(truth.into())),
            value => Err(Error::runtime(format!(
                "\"{}\" is {}, and only a number can be tweened",
                self.name,
                value.kind()
            ))),
        };
        Context::new(scene).run(self.source.as_ref()?, "a tween", read)?
    }

    fn set(&self, scene: &mut Scene, value: f64) {
        self.write(scene, value.into());
    }
}

/// The object that holds the last field of a dotted path, and that field's name.
fn resolve(cx: &mut Context, object: &Value, path: &str) -> Result<(Value, Str)> {
    let mut names = path.split('.');
    let (last, mut object) = (names.next_back().unwrap_or_default(), object.clone());
    for name in names {
        object = cx.get(&object, name)?;
    }
    Ok((object, last.into()))
}

fn subject(object: &Value, names: &[&str]) -> Subject {
    Subject {
        object: object.clone(),
        fields: names.iter().map(|&name| (object.clone(), name.into())).collect(),
        ..Subject::default()
    }
}

/// `FlxTween.tween`.
pub(crate) fn fields(
    cx: &mut Context,
    object: Value,
    values: Object,
    Seconds(time): Seconds,
    options: Object,
) -> Result<Value> {
    if object.is_null() {
        return Err(Error::runtime("the object to tween is null"));
    }
    let (mut tween, mut subject) = (Tween::new(time), subject(&object, &[]));
    for (path, to) in values.entries() {
        let (owner, name) = resolve(cx, &object, &path)?;
        tween = tween.to(Field::new(cx, &owner, &name), f64::from_value(&to)?);
        subject.fields.push((owner, name));
    }
    start(cx, tween, subject, &options)
}

fn number(
    cx: &mut Context,
    from: f64,
    to: f64,
    Seconds(time): Seconds,
    options: Object,
    call: Value,
) -> Result<Value> {
    let mut tween = Tween::new(time);
    if let Some(call) = cx.callback(&call) {
        tween = tween
            .applying(move |scene, share| drop(call.call(scene, &[(from + (to - from) * share).into()])));
    }
    start(cx, tween, Subject { range: Some((from, to)), ..Subject::default() }, &options)
}

fn angle(
    cx: &mut Context,
    sprite: Value,
    from: f64,
    to: f64,
    Seconds(time): Seconds,
    options: Object,
) -> Result<Value> {
    let field = Field::new(cx, &sprite, "angle");
    field.set(cx.scene, from);
    // Flixel keeps the sprite's angle below a whole turn.
    let tween =
        Tween::new(time).applying(move |scene, share| field.set(scene, (from + (to - from) * share) % 360.0));
    start(cx, tween, Subject { range: Some((from, to)), ..subject(&sprite, &["angle"]) }, &options)
}

fn color(
    cx: &mut Context,
    sprite: Value,
    Seconds(time): Seconds,
    from: Color,
    to: Color,
    options: Object,
) -> Result<Value> {
    let [tint, alpha] = ["color", "alpha"].map(|name| Field::new(cx, &sprite, name));
    let tween = Tween::new(time).applying(move |scene, share| {
        let color = crate::flixel::color::mix(from, to, share);
        tint.write(scene, color.to_value());
        alpha.set(scene, color.alpha().into());
    });
    start(cx, tween, Subject { colors: Some((from, to)), ..subject(&sprite, &["color"]) }, &options)
}

fn shake(
    cx: &mut Context,
    sprite: Value,
    intensity: f32,
    Seconds(time): Seconds,
    axes: u32,
    options: Object,
) -> Result<Value> {
    let id = SpriteId::from_value(&sprite)?;
    let rest = cx.scene.sprites.sprite(id).map(|sprite| sprite.offset).unwrap_or_default();
    let reach = vec2(f32::from(axes & X_AXIS != 0), f32::from(axes & Y_AXIS != 0)) * intensity;
    let tween = Tween::new(time).applying(move |scene, share| {
        let jolt = vec2(scene.random.between(-1.0..=1.0), scene.random.between(-1.0..=1.0));
        if let Some(sprite) = scene.sprites.sprite_mut(id) {
            sprite.offset = if share >= 1.0 { rest } else { rest + jolt * reach * sprite.size };
        }
    });
    start(cx, tween, subject(&sprite, &["shake"]), &options)
}

#[expect(clippy::too_many_arguments, reason = "they are Flixel's")]
fn linear_motion(
    cx: &mut Context,
    object: Value,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
    pace: f64,
    is_time: bool,
    options: Object,
) -> Result<Value> {
    follow(cx, &object, vec![vec2(x1, y1), vec2(x2, y2)], (pace, is_time), &options)
}

fn points(cx: &mut Context, points: &[Value]) -> Result<Vec<Vec2>> {
    let mut read =
        |point| Ok(vec2(f32::from_value(&cx.get(point, "x")?)?, f32::from_value(&cx.get(point, "y")?)?));
    points.iter().map(&mut read).collect()
}

fn linear_path(
    cx: &mut Context,
    object: Value,
    path: Vec<Value>,
    pace: f64,
    is_time: bool,
    options: Object,
) -> Result<Value> {
    let path = points(cx, &path)?;
    follow(cx, &object, path, (pace, is_time), &options)
}

fn quad_path(
    cx: &mut Context,
    object: Value,
    path: Vec<Value>,
    pace: f64,
    is_time: bool,
    options: Object,
) -> Result<Value> {
    cx.spend(path.len() * PIECES as usize)?;
    let controls = points(cx, &path)?;
    let mut path: Vec<_> = controls.first().copied().into_iter().collect();
    for curve in controls.windows(3).step_by(2) {
        for share in (1..=PIECES).map(|piece| piece as f32 / PIECES as f32) {
            path.push(curve[0].lerp(curve[1], share).lerp(curve[1].lerp(curve[2], share), share));
        }
    }
    follow(cx, &object, path, (pace, is_time), &options)
}

/// Moves an object along straight pieces at an even speed.
fn follow(
    cx: &mut Context,
    object: &Value,
    path: Vec<Vec2>,
    (pace, is_time): (f64, bool),
    options: &Object,
) -> Result<Value> {
    if path.len() < 2 {
        return Err(Error::runtime("a path needs at least two points, and a curved one three"));
    }
    let mut length = 0.0;
    let mut ends = Vec::new();
    for piece in path.windows(2) {
        length += piece[0].distance(piece[1]);
        ends.push(length);
    }
    let seconds = if is_time { pace } else { f64::from(length) / pace.max(f64::EPSILON) };
    let [x, y] = ["x", "y"].map(|name| Field::new(cx, object, name));
    let tween = Tween::new(Millis::from_seconds(seconds)).applying(move |scene, share| {
        let along = length * share as f32;
        let piece = ends.partition_point(|&end| end < along).min(ends.len() - 1);
        let (from, to) = (path[piece], path[piece + 1]);
        let point = to + (from - to).normalize_or_zero() * (ends[piece] - along);
        x.set(scene, point.x.into());
        y.set(scene, point.y.into());
    });
    start(cx, tween, subject(object, &["x", "y"]), options)
}

fn every(cx: &mut Context) -> Result<Vec<(TweenId, Value)>> {
    cx.spend(cx.scene.scheduler.count())?;
    Ok(cx.scene.scheduler.tweens_about::<Label>().map(|(id, label)| (id, label.value.clone())).collect())
}

/// The running tweens of an object or, if `paths` names any, of those fields of it.
pub(crate) fn tweens_of(cx: &mut Context, object: &Value, paths: &[Str]) -> Result<Vec<(TweenId, Value)>> {
    cx.spend(cx.scene.scheduler.count() * (1 + paths.len()) / 4)?;
    let wanted = paths.iter().map(|path| resolve(cx, object, path)).collect::<Result<Vec<_>>>()?;
    let is_same = |one: &Value, other: &Value| one.host_half() == other.host_half();
    let matches = |Subject { object: own, fields, .. }: &Subject| match wanted.as_slice() {
        [] => is_same(own, object) || fields.iter().any(|(owner, _)| is_same(owner, object)),
        wanted => fields
            .iter()
            .any(|(owner, name)| wanted.iter().any(|other| is_same(owner, &other.0) && *name == other.1)),
    };
    let found = cx
        .scene
        .scheduler
        .tweens_about::<Label>()
        .filter(|(_, label)| !object.is_null() && matches(&label.subject));
    Ok(found.map(|(id, label)| (id, label.value.clone())).collect())
}

fn cancel(cx: &mut Context, tweens: Vec<(TweenId, Value)>) {
    for (id, _) in tweens {
        cx.scene.scheduler.cancel_tween(id);
    }
}

fn complete(cx: &mut Context, tweens: Vec<(TweenId, Value)>) {
    for (id, _) in tweens {
        if cx
            .scene
            .scheduler
            .tween(id)
            .is_some_and(|own| !own.paused && matches!(own.repeat, Repeat::Once | Repeat::Persist))
        {
            cx.scene.complete_tween(id);
        }
    }
}

fn visit(cx: &mut Context, tweens: Vec<(TweenId, Value)>, call: &Value) -> Result<()> {
    for (_, tween) in tweens {
        cx.call(call, &[tween])?;
    }
    Ok(())
}

fn cancel_all(cx: &mut Context, object: Value, paths: Vec<Str>) -> Result<()> {
    tweens_of(cx, &object, &paths).map(|tweens| cancel(cx, tweens))
}

fn complete_all(cx: &mut Context, object: Value, paths: Vec<Str>) -> Result<()> {
    tweens_of(cx, &object, &paths).map(|tweens| complete(cx, tweens))
}

fn for_each_of(cx: &mut Context, object: Value, paths: Vec<Str>, call: Value) -> Result<()> {
    tweens_of(cx, &object, &paths).and_then(|tweens| visit(cx, tweens, &call))
}

fn for_each(cx: &mut Context, call: Value) -> Result<()> {
    every(cx).and_then(|tweens| visit(cx, tweens, &call))
}

fn clear(cx: &mut Context) -> Result<()> {
    every(cx).map(|tweens| cancel(cx, tweens))
}

fn complete_every(cx: &mut Context) -> Result<()> {
    every(cx).map(|tweens| complete(cx, tweens))
}

fn quad_motion(cx: &mut Context, object: Value, Rest(given): Rest) -> Result<Value> {
    let at = |index: usize| given.get(index).cloned().unwrap_or_default();
    let point =
        |index: usize| Ok::<_, Error>(vec2(f32::from_value(&at(index))?, f32::from_value(&at(index + 1))?));
    let (from, control, to) = (point(0)?, point(2)?, point(4)?);
    if at(7) == Value::Bool(false) {
        cx.unsupported("a motion that is given a speed in place of a time");
    }
    let time = Option::<Seconds>::from_value(&at(6))?.map_or(Millis(1000.0), |Seconds(time)| time);
    let [x, y] = ["x", "y"].map(|name| Field::new(cx, &object, name));
    let tween = Tween::new(time).applying(move |scene, share| {
        let share = share as f32;
        let position = from.lerp(control, share).lerp(control.lerp(to, share), share);
        x.set(scene, position.x.into());
        y.set(scene, position.y.into());
    });
    start(cx, tween, subject(&object, &["x", "y"]), &Object::from_value(&at(8))?)
}
