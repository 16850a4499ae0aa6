//! `CutsceneHandler`.

use funkin_character::Sprite;
use funkin_core::time::TICK;
use funkin_stage::{Node, Place};

use crate::flixel::basic::BASIC;
use crate::flixel::input::{self, Moment};
use crate::flixel::{dial, group, node, painted, sound};
use crate::runtime::prelude::*;

/// The seconds for which the key is held to skip.
const SKIP_TIME: f64 = 1.0;
const DIAL_RADII: (f32, f32) = (24.0, 40.0);
/// From the screen's corner to the dial's.
const DIAL_MARGIN: Vec2 = vec2(160.0, 152.0);

pub(super) static HANDLER: Class = Class {
    parent: Some(&BASIC),
    constructor: Some(function!("new(canSkip = true)", "A cutscene, which starts with the next tick.", new)),
    members: &[
        stored("endTime = 0", "The seconds after which it ends."),
        stored("music", "The key of the music that it fades in."),
        stored(
            "onStart|finishCallback|skipCallback",
            "Called at its start, at its end, and in place of that if it is skipped.",
        ),
        stored(
            "holdingTime|cutsceneTime = 0",
            "The seconds for which the player has held accept, and for which it has run.",
        ),
        stored("skipSprite", "The dial that fills meanwhile."),
        getter!("objects", "What is destroyed at its end.", |cx, this| list(cx, &this, "objects")?),
        method!("push(object)", "Adds one of those.", |cx: &mut Context, this: Value, object: Value| list(
            cx, &this, "objects"
        )?
        .push(cx.heap(), object)),
        method!("timer(seconds, function)", "Has a function called at a time.", add_event),
    ],
    ..Class::new("cutscenes.CutsceneHandler", "A cutscene of timed functions, which holding accept skips.")
};

fn list(cx: &mut Context, this: &Value, name: &str) -> Result<Array> {
    match cx.held(this, name, || Array::default().into())? {
        Value::Array(array) => Ok(array),
        _ => Err(Error::runtime("expected an array")),
    }
}

fn new(cx: &mut Context, can_skip: bool) -> Result<Value> {
    let id = node::create(cx, &HANDLER, Node::new("", Sprite::default()))?;
    cx.scene.sprites.move_to(id, Place::Front);
    let this = HANDLER.node(id);
    if can_skip {
        let dial = dial::create(cx, cx.scene.cameras.screen() - DIAL_MARGIN, DIAL_RADII, Color::WHITE, true)?;
        node::node(cx, SpriteId::from_value(&dial)?)?.cameras =
            Vec::from_iter(cx.scene.cameras.order().last().copied());
        cx.set(&dial, "amount", 0)?;
        group::add(cx, group::Group(None), dial.clone())?;
        list(cx, &this, "objects")?.push(cx.heap(), dial.clone())?;
        cx.set(&this, "skipSprite", dial)?;
    }
    painted::each_tick(cx, id, update).map(|()| this)
}

fn add_event(cx: &mut Context, this: Value, seconds: f64, function: Value) -> Result<()> {
    let events = list(cx, &this, "events")?;
    cx.spend(events.len())?;
    events.update(cx.heap(), |events| {
        let place = events.partition_point(|event| time_of(event) <= seconds);
        events.insert(place, vec![seconds.into(), function].into());
    })
}

fn part(event: &Value, index: usize) -> Value {
    if let Value::Array(event) = event { event.get(index).unwrap_or_default() } else { Value::Null }
}

fn time_of(event: &Value) -> f64 {
    part(event, 0).as_f64().unwrap_or(0.0)
}

fn number(cx: &mut Context, this: &Value, name: &str) -> Result<f64> {
    f64::from_value(&cx.get(this, name)?)
}

fn call_field(cx: &mut Context, this: &Value, name: &str) -> Result<()> {
    match cx.get(this, name)? {
        Value::Null => Ok(()),
        function => cx.call(&function, &[]).map(drop),
    }
}

fn start(cx: &mut Context, this: &Value) -> Result<()> {
    if let Value::String(key) = cx.get(this, "music")? {
        cx.call_method(
            &sound::FRONT_END.handle(0),
            "playMusic",
            &[format!("music/{key}.ogg").into(), 0.into(), false.into()],
        )?;
        let music = sound::music(cx);
        cx.call_method(&music, "fadeIn", &[])?;
    }
    call_field(cx, this, "onStart")
}

/// Moves `holdingTime` on, and returns it.
fn follow_key(cx: &mut Context, this: &Value) -> Result<f64> {
    let (dial, before) = (cx.get(this, "skipSprite")?, number(cx, this, "holdingTime")?);
    if dial.is_null() {
        return Ok(0.0);
    }
    let change = if input::is(cx, "accept", Moment::Pressed) { 1.0 } else { 3.0 * (-0.1 - before) };
    let held = (before + change * TICK.seconds()).clamp(0.0, SKIP_TIME);
    cx.set(&dial, "amount", held / SKIP_TIME)?;
    cx.set(&dial, "alpha", held / SKIP_TIME)?;
    cx.set(this, "holdingTime", held).map(|()| held)
}

fn update(cx: &mut Context, id: SpriteId) -> Result<()> {
    let this = HANDLER.node(id);
    let before = number(cx, &this, "cutsceneTime")?;
    let (time, events) = (before + TICK.seconds(), list(cx, &this, "events")?);
    cx.set(&this, "cutsceneTime", time)?;
    if before == 0.0 {
        start(cx, &this)?;
    }
    while events.get(0).is_some_and(|event| time_of(&event) <= time) {
        let event = events.update(cx.heap(), |events| events.remove(0))?;
        cx.call(&part(&event, 1), &[])?;
    }
    let is_skipped = follow_key(cx, &this)? >= SKIP_TIME;
    if !is_skipped && time < number(cx, &this, "endTime")? {
        return Ok(());
    }
    let result = call_field(cx, &this, if is_skipped { "skipCallback" } else { "finishCallback" });
    for object in list(cx, &this, "objects")?.to_vec() {
        cx.call_method(&object, "destroy", &[])?;
    }
    node::destroy(cx, id).and(result)
}
