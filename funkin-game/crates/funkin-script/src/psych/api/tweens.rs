//! Tweens and timers with tags. They are Flixel's, kept in variables.

use funkin_core::ease::Ease;

use crate::flixel::ease::function_of;
use crate::flixel::timer::TIMER;
use crate::flixel::tween::{self, TWEEN};
use crate::flixel::{camera, node};
use crate::psych::classes::path;
use crate::psych::classes::strum;
use crate::psych::scripts::call_luas;
use crate::psych::state::{ColorText, psych, remove_variable, set_variable, variable};
use crate::psych::state::{tween_type, variable_name};
use crate::runtime::prelude::*;

/// The fields that the functions below tween, by their numbers.
const FIELDS: [&[&str]; 8] = [
    &["x"],
    &["y"],
    &["angle"],
    &["alpha"],
    &["direction"],
    &["scale.x", "scale.y"],
    &["scale.x"],
    &["scale.y"],
];
/// Phoenix counts a receptor's scale from its usual one.
const RECEPTOR_SCALE: f64 = 0.7;

pub(in crate::psych) static TOPIC: Class = Class {
    statics: &[
        function!("doTweenX(tag, object, x, seconds, ease)", "Moves an object across.", of_object::<0>),
        function!("doTweenY(tag, object, y, seconds, ease)", "Moves it up or down.", of_object::<1>),
        function!("doTweenAngle(tag, object, angle, seconds, ease)", "Turns it.", of_object::<2>),
        function!("doTweenAlpha(tag, object, alpha, seconds, ease)", "Fades it.", of_object::<3>),
        function!("doTweenScale(tag, object, scale, seconds, ease)", "Scales it.", of_object::<5>),
        function!("doTweenZoom(tag, camera, zoom, seconds, ease)", "Zooms a camera.", zoom),
        function!("doTweenColor(tag, object, colour, seconds, ease)", "Tints it, and fades it in.", color),
        function!(
            "noteTweenX(tag, receptor, x, seconds, ease)",
            "Moves a receptor across. The opponent's come first.",
            of_receptor::<0>
        ),
        function!("noteTweenY(tag, receptor, y, seconds, ease)", "Moves it up or down.", of_receptor::<1>),
        function!("noteTweenAngle(tag, receptor, angle, seconds, ease)", "Turns it.", of_receptor::<2>),
        function!("noteTweenAlpha(tag, receptor, alpha, seconds, ease)", "Fades it.", of_receptor::<3>),
        function!(
            "noteTweenDirection(tag, receptor, angle, seconds, ease)",
            "Turns the way of its notes.",
            of_receptor::<4>
        ),
        function!(
            "noteTweenScaleX(tag, receptor, scale, seconds, ease)",
            "Widens it. 1 is its usual size.",
            of_receptor::<6>
        ),
        function!("noteTweenScaleY(tag, receptor, scale, seconds, ease)", "Heightens it.", of_receptor::<7>),
        function!(
            "startTween(tag, object, goals, seconds, options)",
            "Tweens any fields. The options are `ease`, `type`, `startDelay`, `loopDelay`, and the names of `onStart`, `onUpdate` and `onComplete`.",
            start
        ),
        function!("cancelTween(tag)", "Stops a tween where it is.", cancel_tween),
        function!(
            "runTimer(tag, seconds = 1, loops = 1)",
            "Calls `onTimerCompleted` after each period. 0 loops is for ever.",
            run_timer
        ),
        function!("cancelTimer(tag)", "Stops a timer.", cancel_timer),
    ],
    ..Class::new(
        "Tweens and timers",
        "Each takes the place of any that has its tag. A `doTween` or a `noteTween` ends with `onTweenCompleted`.",
    )
};

fn cancel(cx: &mut Context, kind: &str, tag: &str) -> Result<()> {
    let name =
        variable_name(kind, tag.strip_prefix(kind).and_then(|rest| rest.strip_prefix('_')).unwrap_or(tag));
    for name in [variable_name(kind, tag), name] {
        let held = variable(cx, &name);
        if TWEEN.has_instance(&held) || TIMER.has_instance(&held) {
            remove_variable(cx, &name)?;
            return cx.call_method(&held, "cancel", &[]).map(drop);
        }
    }
    Ok(())
}

fn cancel_tween(cx: &mut Context, tag: Str) -> Result<()> {
    cancel(cx, "tween", &tag)
}

fn cancel_timer(cx: &mut Context, tag: Str) -> Result<()> {
    cancel(cx, "timer", &tag)
}

/// Stops every tween and timer that has a tag, as a death does.
pub(in crate::psych) fn cancel_all(cx: &mut Context) {
    for (name, held) in psych(cx).variables.entries() {
        if TWEEN.has_instance(&held) || TIMER.has_instance(&held) {
            psych(cx).variables.remove(&name);
            // Cancelling cannot fail.
            _ = cx.call_method(&held, "cancel", &[]);
        }
    }
}

fn ease_called(cx: &mut Context, name: &str) -> Value {
    function_of(cx, Ease::from_name(name.trim()).unwrap_or_default())
}

/// Starts a tween with options that announce its end, in place of any that has its tag.
fn tagged(
    cx: &mut Context,
    tag: Option<Str>,
    target: Option<&Str>,
    ease: &str,
    start: impl FnOnce(&mut Context, Object) -> Result<Option<Value>>,
) -> Result<Option<Str>> {
    let mut options = vec![("ease", ease_called(cx, ease))];
    let name = tag.as_ref().map(|tag| variable_name("tween", tag));
    if let Some((tag, name)) = tag.zip(name.clone()) {
        cancel_tween(cx, tag.clone())?;
        let arguments: Vec<Value> = [tag].into_iter().chain(target.cloned()).map(Value::from).collect();
        let announce = move |cx: &mut Context, _: &[Value]| {
            remove_variable(cx, &name)?;
            Ok(call_luas(cx, "onTweenCompleted", &arguments))
        };
        options.push(("onComplete", Context::closure(announce)));
    }
    match (start(cx, options.into_iter().collect())?, name) {
        (Some(tween), Some(name)) => set_variable(cx, &name, tween).map(|()| Some(name)),
        _ => Ok(None),
    }
}

fn to(
    cx: &mut Context,
    object: Option<Value>,
    fields: &[&str],
    goal: f64,
    time: Seconds,
    options: Object,
) -> Result<Option<Value>> {
    let goals = fields.iter().map(|&field| (field, Value::from(goal))).collect();
    object.map(|object| tween::fields(cx, object, goals, time, options)).transpose()
}

fn of_object<const FIELD: usize>(
    cx: &mut Context,
    tag: Option<Str>,
    path: Str,
    goal: f64,
    time: Seconds,
    ease: Str,
) -> Result<Option<Str>> {
    let object = path::object(cx, &path)?;
    tagged(cx, tag, Some(&path), &ease, |cx, options| to(cx, object, FIELDS[FIELD], goal, time, options))
}

fn of_receptor<const FIELD: usize>(
    cx: &mut Context,
    tag: Option<Str>,
    index: i64,
    goal: f64,
    time: Seconds,
    ease: Str,
) -> Result<Option<Str>> {
    let lanes = strum::lanes(cx.scene, None);
    let lane = usize::try_from(index).ok().and_then(|index| lanes.get(index.checked_rem(lanes.len())?));
    let receptor = lane.and_then(|&lane| strum::receptor(cx.scene, lane)).map(|id| node::value(cx, id));
    let goal = if FIELDS[FIELD][0].starts_with("scale") { goal * RECEPTOR_SCALE } else { goal };
    tagged(cx, tag, None, &ease, |cx, options| to(cx, receptor, FIELDS[FIELD], goal, time, options))
}

fn zoom(
    cx: &mut Context,
    tag: Option<Str>,
    name: Str,
    goal: f64,
    time: Seconds,
    ease: Str,
) -> Result<Option<Str>> {
    let id = path::camera(cx, &name);
    let usual = [(CameraId::GAME, "camGame"), (CameraId::HUD, "camHUD"), (CameraId::OTHER, "camOther")];
    let name = usual.into_iter().find(|&(own, _)| own == id).map_or(name, |(_, name)| name.into());
    let camera = camera::value(cx, id);
    tagged(cx, tag, Some(&name), &ease, |cx, options| to(cx, Some(camera), &["zoom"], goal, time, options))
}

fn color(
    cx: &mut Context,
    tag: Option<Str>,
    path: Str,
    ColorText(goal): ColorText,
    time: Seconds,
    ease: Str,
) -> Result<Option<Str>> {
    let object = path::object(cx, &path)?;
    tagged(cx, tag, Some(&path), &ease, |cx, options| {
        let Some(object) = object else { return Ok(None) };
        let (tint, alpha) =
            (Color::from_value(&cx.get(&object, "color")?)?, f64::from_value(&cx.get(&object, "alpha")?)?);
        let from = Color { a: (alpha * 255.0).round() as u8, ..tint };
        cx.call_method(
            &TWEEN.value(),
            "color",
            &[object, time.to_value(), from.to_value(), goal.to_value(), options.into()],
        )
        .map(Some)
    })
}

fn start(
    cx: &mut Context,
    tag: Option<Str>,
    path: Str,
    goals: Object,
    time: Seconds,
    given: Value,
) -> Result<Option<Str>> {
    // Forks take an ease's name in place of the options.
    let given = if given.as_str().is_some() {
        [("ease", given)].into_iter().collect()
    } else {
        Object::from_value(&given)?
    };
    let text = |name| Str::from_value(&given.field(name).unwrap_or_default());
    let name = tag.as_ref().map(|tag| variable_name("tween", tag));
    tag.clone().map_or(Ok(()), |tag| cancel_tween(cx, tag))?;
    let Some(object) = path::object(cx, &path)? else { return Ok(None) };
    let kind = tween_type(&text("type")?);
    let mut options =
        vec![("ease", ease_called(cx, &text("ease")?)), ("type", cx.get(&TWEEN.value(), kind)?)];
    options.extend(["startDelay", "loopDelay"].map(|delay| (delay, given.field(delay).unwrap_or_default())));
    for moment in ["onStart", "onUpdate", "onComplete"] {
        let (function, arguments) = (text(moment)?, [name.to_value(), path.to_value()]);
        let spent = name.clone().filter(|_| moment == "onComplete" && matches!(kind, "ONESHOT" | "BACKWARD"));
        if spent.is_some() || !function.is_empty() {
            let call = move |cx: &mut Context, _: &[Value]| {
                spent.as_ref().map_or(Ok(None), |name| remove_variable(cx, name))?;
                Ok(call_luas(cx, &function, &arguments))
            };
            options.push((moment, Context::closure(call)));
        }
    }
    let tween = tween::fields(cx, object, goals, time, options.into_iter().collect())?;
    name.map_or(Ok(()), |name| set_variable(cx, &name, tween)).map(|()| tag)
}

fn run_timer(cx: &mut Context, tag: Str, time: Value, loops: i32) -> Result<Str> {
    cancel_timer(cx, tag.clone())?;
    let name = variable_name("timer", &tag);
    let own = name.clone();
    let announce = Context::closure(move |cx, arguments| {
        let timer = arguments.first().cloned().unwrap_or_default();
        if cx.get(&timer, "finished")?.is_true() {
            remove_variable(cx, &own)?;
        }
        let arguments = [tag.to_value(), cx.get(&timer, "loops")?, cx.get(&timer, "loopsLeft")?];
        Ok(call_luas(cx, "onTimerCompleted", &arguments))
    });
    let timer = funkin_haxe::construct(cx, &TIMER.value(), &[])?;
    cx.call_method(&timer, "start", &[time, announce, loops.into()])?;
    set_variable(cx, &name, timer).map(|()| name)
}
