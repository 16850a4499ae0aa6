//! `FlxTween`: a handle to one of the scheduler's tweens.

mod makers;

use std::cell::Cell;
use std::rc::Rc;

use funkin_core::time::Millis;
use funkin_stage::{Repeat, Tween, TweenId};

pub(crate) use self::makers::{MANAGER, fields, tweens_of};
use super::ease::eased;
use crate::runtime::prelude::*;

const PERSIST: i32 = 1;
const LOOPING: i32 = 2;
const PINGPONG: i32 = 4;
const BACKWARD: i32 = 16;

/// What a script holds. It outlives the scheduler's tween.
struct Held {
    id: Cell<TweenId>,
    /// Its callbacks are looked up here when they are due, as scripts also set them afterwards.
    options: Object,
    /// The tween as it began, to start it again from.
    first: Tween,
    subject: Subject,
    source: Option<Rc<Source>>,
}

/// The object that a tween was given, and each field that it changes with that field's own object.
#[derive(Clone, Default)]
struct Subject {
    object: Value,
    fields: Vec<(Value, Str)>,
    /// The two ends of a `num` tween.
    range: Option<(f64, f64)>,
    /// The first and last colour of a `FlxTween.color`.
    colors: Option<(Color, Color)>,
}

/// The label on the scheduler's tween.
struct Label {
    subject: Subject,
    value: Value,
}

macro_rules! option {
    ($name:literal, $doc:literal) => {
        property!(
            $name,
            $doc,
            |_, this: Value| held(&this)?.options.field($name),
            |cx: &mut Context, this: Value, value: Value| {
                held(&this)?.options.set(cx.heap(), &$name.into(), value)
            }
        )
    };
}

/// `FlxTween`.
pub(crate) static TWEEN: Class = Class {
    constructor: Some(function!(
        "new()",
        "One of nothing, for a variable to start with.",
        |cx: &mut Context| {
            start(cx, Tween::new(funkin_core::time::TICK), Subject::default(), &Object::new())
        }
    )),
    members: &[
        property!(
            "active",
            "False pauses it.",
            |cx, this: Value| running(cx, &this)?.is_some_and(|own| !own.paused),
            set_active
        ),
        getter!("finished", "It has ended or was cancelled.", |cx, this: Value| running(cx, &this)?
            .is_none_or(|own| {
                own.repeat == Repeat::Persist && own.paused && own.elapsed >= own.duration
            })),
        property!(
            "duration",
            "In seconds.",
            |cx, this: Value| Seconds(current(cx, &this)?.duration),
            set_duration
        ),
        property!(
            "startDelay",
            "The wait before its first run.",
            |cx, this: Value| Seconds(current(cx, &this)?.delay),
            set_delay
        ),
        property!(
            "loopDelay",
            "The wait before each later run.",
            |cx, this: Value| Seconds(current(cx, &this)?.loop_delay),
            set_loop_delay
        ),
        property!(
            "percent",
            "How much of its time has passed, from 0 to 1.",
            |cx, this: Value| percent(cx, &this)?,
            set_percent
        ),
        getter!("angle", "The angle that a `FlxTween.angle` has reached.", |cx, this: Value| number(
            cx, &this
        )?),
        getter!("color", "The colour that a `FlxTween.color` has reached.", |cx, this: Value| color(
            cx, &this
        )?),
        getter!("time", "The seconds since its wait ended.", |cx, this: Value| percent(cx, &this)?
            * current(cx, &this)?.duration.seconds()),
        getter!("scale", "How far it has come, eased.", |cx, this: Value| running(cx, &this)?
            .map_or(1.0, |own| own.share())),
        getter!("executions", "How many runs it has finished.", |cx, this: Value| running(cx, &this)?
            .map_or(1, |own| own.runs())),
        getter!("backward", "This run goes from the end to the start.", |cx, this: Value| current(
            cx, &this
        )?
        .backward),
        getter!("_object", "The object that it changes.", |_, this: Value| held(&this)?.subject.object),
        getter!("manager", "The one manager.", |_| MANAGER.handle(0)),
        getter!("type", "How it repeats.", |_, this: Value| held(&this)?.options.field("type")),
        getter!("ease", "Its ease.", |_, this: Value| held(&this)?.options.field("ease")),
        getter!("value", "The number of a `num` tween.", |cx, this: Value| number(cx, &this)?),
        option!("onStart", "Called with the tween when a run begins."),
        option!("onUpdate", "Called with the tween on each tick but the last."),
        option!("onComplete", "Called with the tween after each run."),
        method!("start()", "Starts it again.", restart),
        method!("cancel|destroy()", "Stops it where it is. What is chained to it starts.", cancel),
        method!("cancelChain()", "Stops it and what is chained to it.", cancel_chain),
        method!("then(tween)", "Chains a tween to it.", then),
        method!("wait(seconds)", "Chains a wait to it.", wait),
    ],
    statics: makers::MAKERS,
    lacks: "framerate flicker isFlickering stopFlickering",
    ..Class::new(
        "flixel.tweens.FlxTween|flixel.tweens.misc.VarTween|flixel.tweens.misc.NumTween",
        "A change over time.",
    )
};

/// `FlxTweenType`.
pub(crate) static TWEEN_TYPE: Class = Class {
    statics: &[
        constant("PERSIST = 1", "It stays, and can be started again."),
        constant("LOOPING = 2", "It starts again."),
        constant("PINGPONG = 4", "It goes to and fro."),
        constant("ONESHOT = 8", "It runs once."),
        constant("BACKWARD = 16", "It runs from the end to the start."),
    ],
    ..Class::new("flixel.tweens.FlxTweenType", "How a tween repeats.")
};

/// Gives a tween Flixel's options and starts it.
fn start(cx: &mut Context, tween: Tween, subject: Subject, options: &Object) -> Result<Value> {
    let option = |name: &str| options.field(name).unwrap_or_default();
    let delay = |name: &str| Ok::<_, Error>(Millis::from_seconds(f64::from_value(&option(name))?.abs()));
    let kind = i32::from_value(&option("type"))?;
    let repeat = match kind & !BACKWARD {
        LOOPING => Repeat::Looping,
        PINGPONG => Repeat::PingPong,
        PERSIST => Repeat::Persist,
        _ => Repeat::Once,
    };
    let mut first = eased(cx, tween, &option("ease")).delay(delay("startDelay")?).repeat(repeat);
    (first.loop_delay, first.backward) = (delay("loopDelay")?, kind & BACKWARD != 0);
    let options = options.entries().into_iter().collect();
    let value = TWEEN.data(Held { id: Cell::default(), options, first, subject, source: cx.source() });
    restart(cx, value)
}

fn held(this: &Value) -> Result<&Held> {
    this.as_data()
        .and_then(|data| data.get())
        .ok_or_else(|| Error::runtime(format!("expected a tween, not {}", this.kind())))
}

fn running<'a>(cx: &'a mut Context, this: &Value) -> Result<Option<&'a mut Tween>> {
    Ok(cx.scene.scheduler.tween_mut(held(this)?.id.get()))
}

fn current<'a>(cx: &'a Context, this: &'a Value) -> Result<&'a Tween> {
    let held = held(this)?;
    Ok(cx.scene.scheduler.tween(held.id.get()).unwrap_or(&held.first))
}

fn change(cx: &mut Context, this: &Value, change: impl FnOnce(&mut Tween)) -> Result<()> {
    if let Some(tween) = running(cx, this)? {
        change(tween);
    }
    Ok(())
}

fn restart(cx: &mut Context, this: Value) -> Result<Value> {
    let own = held(&this)?;
    if let Some(tween) = running(cx, &this)? {
        tween.restart();
        return Ok(this);
    }
    // In Flixel a tween of no length never runs.
    if own.first.duration <= Millis::ZERO {
        return Ok(this);
    }
    cx.reserve_tween()?;
    let caller = |name: &'static str| {
        let (this, source, options) = (this.clone(), own.source.clone(), own.options.clone());
        move |scene: &mut Scene| {
            if let Some(function) = options.field(name).filter(|function| !function.is_null())
                && let Some(source) = source.clone()
            {
                Callback { source, function }.call(scene, std::slice::from_ref(&this));
            }
        }
    };
    let tween = own
        .first
        .clone()
        .on_start(caller("onStart"))
        .on_update(caller("onUpdate"))
        .on_complete(caller("onComplete"));
    own.id.set(cx.scene.start(tween.about(Label { subject: own.subject.clone(), value: this.clone() })));
    Ok(this)
}

fn number(cx: &mut Context, this: &Value) -> Result<Option<f64>> {
    let share = running(cx, this)?.map_or(1.0, |own| own.share());
    Ok(held(this)?.subject.range.map(|(from, to)| from + (to - from) * share))
}

fn color(cx: &mut Context, this: &Value) -> Result<Option<Color>> {
    let share = running(cx, this)?.map_or(1.0, |own| own.share());
    Ok(held(this)?.subject.colors.map(|(from, to)| super::color::mix(from, to, share)))
}

fn percent(cx: &mut Context, this: &Value) -> Result<f64> {
    Ok(running(cx, this)?.map_or(1.0, |own| (own.elapsed - own.wait()).max(Millis::ZERO) / own.duration))
}

fn set_percent(cx: &mut Context, this: Value, share: f64) -> Result<()> {
    change(cx, &this, |own| own.elapsed = own.wait() + own.duration * share)
}

fn set_active(cx: &mut Context, this: Value, active: bool) -> Result<()> {
    change(cx, &this, |own| own.paused = !active)
}

fn set_duration(cx: &mut Context, this: Value, Seconds(duration): Seconds) -> Result<()> {
    change(cx, &this, |own| own.duration = duration)
}

fn set_delay(cx: &mut Context, this: Value, Seconds(delay): Seconds) -> Result<()> {
    change(cx, &this, |own| own.delay = delay)
}

fn set_loop_delay(cx: &mut Context, this: Value, Seconds(delay): Seconds) -> Result<()> {
    change(cx, &this, |own| own.loop_delay = delay)
}

fn cancel(cx: &mut Context, this: Value) -> Result<()> {
    cx.scene.scheduler.cancel_tween(held(&this)?.id.get());
    Ok(())
}

fn cancel_chain(cx: &mut Context, this: Value) -> Result<()> {
    for next in running(cx, &this)?.map(|own| std::mem::take(&mut own.chain)).unwrap_or_default() {
        cx.scene.scheduler.cancel_tween(next);
    }
    cancel(cx, this)
}

fn then(cx: &mut Context, this: Value, next: Value) -> Result<Value> {
    set_active(cx, next.clone(), false)?;
    let next = held(&next)?.id.get();
    change(cx, &this, |own| own.chain.push(next))?;
    Ok(this)
}

fn wait(cx: &mut Context, this: Value, Seconds(time): Seconds) -> Result<Value> {
    let pause = start(cx, Tween::new(time), Subject::default(), &Object::new())?;
    then(cx, this, pause)
}
