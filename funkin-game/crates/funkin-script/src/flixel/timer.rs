//! `FlxTimer`, its manager, and `FlxFlicker`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use funkin_core::time::Millis;
use funkin_stage::{Timer, TimerId};

use crate::runtime::prelude::*;

/// What a script holds. It outlives the scheduler's timer.
#[derive(Default)]
struct Held {
    id: Cell<TimerId>,
    period: Cell<Millis>,
    loops: Cell<u32>,
    call: RefCell<Option<Callback>>,
    manager: Option<Value>,
    /// Whether it is among its manager's [`Timers`].
    is_listed: Cell<bool>,
}

/// The timers of a manager, those that have ended too until the list is next looked at.
#[derive(Default)]
struct Timers(Array);

/// `FlxTimer`.
pub(crate) static TIMER: Class = Class {
    constructor: Some(function!("new(manager)", "A timer that has not started.", new)),
    members: &[
        method!(
            "start(seconds = 1, call, loops = 1)",
            "Calls a function with the timer after each period; 0 loops is for ever.",
            start
        ),
        method!("reset(seconds = -1)", "Starts it again.", reset),
        method!("cancel|destroy()", "Stops it.", cancel),
        property!(
            "active",
            "False pauses it.",
            |cx, this: Value| running(cx, &this)?.is_some_and(|own| !own.paused && !own.is_finished()),
            set_active
        ),
        getter!("finished", "It has ended or was cancelled.", |cx, this: Value| {
            held(&this)?.id.get() != TimerId::default()
                && running(cx, &this)?.is_none_or(|own| own.is_finished())
        }),
        property!(
            "time",
            "The seconds in a period.",
            |_, this: Value| Seconds(held(&this)?.period.get()),
            set_time
        ),
        property!(
            "loops",
            "How many periods it lasts.",
            |_, this: Value| held(&this)?.loops.get(),
            set_loops
        ),
        property!("onComplete", "What it calls.", |_, this: Value| call_of(&this)?, set_call),
        getter!("elapsedLoops", "How many periods have ended.", |cx, this: Value| elapsed_loops(cx, &this)?),
        getter!("loopsLeft", "How many are to come.", |cx, this: Value| i64::from(held(&this)?.loops.get())
            - i64::from(elapsed_loops(cx, &this)?)),
        getter!("elapsedTime", "The seconds since the last one ended.", |cx, this: Value| Seconds(elapsed(
            cx, &this
        )?)),
        getter!("timeLeft", "The seconds until the next one does.", |cx, this: Value| Seconds(
            held(&this)?.period.get() - elapsed(cx, &this)?
        )),
        getter!("progress", "The share of this period that has passed.", |cx, this: Value| {
            elapsed(cx, &this)? / held(&this)?.period.get().max(Millis(f64::EPSILON))
        }),
    ],
    statics: &[
        function!("wait(seconds, call)", "Calls a function once, with no argument.", wait),
        function!("loop(seconds, call, loops)", "Calls a function with the number of each period.", repeat),
        getter!("globalManager", "The manager of the timers that name none.", |cx| global_manager(cx)),
    ],
    ..Class::new("flixel.util.FlxTimer", "A call after a time.")
};

/// `FlxTimerManager`.
pub(crate) static MANAGER: Class = Class {
    constructor: Some(function!(
        "new()",
        "A manager of no timers. They run whether or not it is added to the state.",
        new_manager
    )),
    members: &[
        getter!("_timers", "Its running timers.", |cx, this: Value| timers(cx, &this)?),
        method!("forEach(call)", "Calls a function with each.", for_each),
        method!("clear|destroy()", "Stops them all.", clear),
        method!(
            "update(elapsed)",
            "Does nothing, as the scene moves every timer on.",
            |_: &mut Context, _: Value| Ok(())
        ),
    ],
    lacks: "active completeAll",
    ..Class::new("flixel.util.FlxTimerManager", "A set of timers.")
};

/// `FlxFlicker`.
pub(crate) static FLICKER: Class = Class {
    statics: &[
        function!(
            "flicker(object, seconds = 1, interval = 0.04, endsVisible = true, restart = true, done, progress)",
            "Hides and shows an object in turn; 0 seconds is for ever.",
            flicker
        ),
        function!("isFlickering(object)", "Whether it flickers.", |cx: &mut Context, object: Value| Ok(
            flicker_of(cx, &object).is_some()
        )),
        function!("stopFlickering(object)", "Stops it, and shows the object.", stop_flickering),
    ],
    members: &[
        getter!("object", "What flickers.", |_, this: Value| flickering(&this)?.object),
        method!(
            "stop()",
            "Stops it, and shows the object.",
            |cx: &mut Context, this: Value| stop_flickering(cx, flickering(&this)?.object.clone())
        ),
        method!("pause()", "Pauses it.", |cx: &mut Context, this: Value| pause_flicker(cx, &this, true)),
        method!("resume()", "Lets it go on.", |cx: &mut Context, this: Value| pause_flicker(
            cx, &this, false
        )),
    ],
    ..Class::new("flixel.effects.FlxFlicker", "Blinking.")
};

fn contents<'a, T: 'static>(this: &'a Value, what: &str) -> Result<&'a T> {
    this.as_data()
        .and_then(|data| data.get())
        .ok_or_else(|| Error::runtime(format!("expected {what}, not {}", this.kind())))
}

fn held(this: &Value) -> Result<&Held> {
    contents(this, "a timer")
}

fn running<'a>(cx: &'a mut Context, this: &Value) -> Result<Option<&'a mut Timer>> {
    Ok(cx.scene.scheduler.timer_mut(held(this)?.id.get()))
}

fn new(_: &mut Context, manager: Option<Value>) -> Result<Value> {
    Ok(TIMER.data(Held { manager, ..Held::default() }))
}

fn start(cx: &mut Context, this: Value, seconds: f64, call: Value, loops: i32) -> Result<Value> {
    let own = held(&this)?;
    own.period.set(Millis::from_seconds(seconds.abs()));
    own.loops.set(loops.unsigned_abs());
    own.call.replace(cx.callback(&call));
    reset(cx, this, -1.0)
}

fn reset(cx: &mut Context, this: Value, seconds: f64) -> Result<Value> {
    cx.reserve_tween()?;
    let own = held(&this)?;
    if seconds >= 0.0 {
        own.period.set(Millis::from_seconds(seconds));
    }
    cx.scene.scheduler.cancel_timer(own.id.get());
    if !own.is_listed.get() {
        let manager = own.manager.clone().unwrap_or_else(|| global_manager(cx));
        let Timers(list) = contents(&manager, "a timer manager")?;
        // Thinning the list at each power of two keeps it near the number that run, at a constant cost for each.
        if list.len().is_power_of_two() {
            timers(cx, &manager)?;
        }
        list.push(cx.heap(), this.clone())?;
        own.is_listed.set(true);
    }
    let timer = this.clone();
    own.id.set(cx.scene.start_timer(own.period.get(), own.loops.get(), move |scene| {
        if let Some(call) = held(&timer).ok().and_then(|own| own.call.borrow().clone()) {
            call.call(scene, std::slice::from_ref(&timer));
        }
    }));
    Ok(this)
}

fn cancel(cx: &mut Context, this: Value) -> Result<()> {
    cx.scene.scheduler.cancel_timer(held(&this)?.id.get());
    Ok(())
}

fn change(cx: &mut Context, this: &Value, change: impl FnOnce(&mut Timer)) -> Result<()> {
    if let Some(timer) = running(cx, this)? {
        change(timer);
    }
    Ok(())
}

fn set_active(cx: &mut Context, this: Value, active: bool) -> Result<()> {
    change(cx, &this, |timer| timer.paused = !active)
}

fn set_time(cx: &mut Context, this: Value, Seconds(period): Seconds) -> Result<()> {
    held(&this)?.period.set(period);
    change(cx, &this, |timer| timer.period = period)
}

fn set_loops(cx: &mut Context, this: Value, loops: u32) -> Result<()> {
    held(&this)?.loops.set(loops);
    change(cx, &this, |timer| timer.loops = loops)
}

fn call_of(this: &Value) -> Result<Option<Value>> {
    Ok(held(this)?.call.borrow().as_ref().map(|call| call.function.clone()))
}

fn set_call(cx: &mut Context, this: Value, call: Value) -> Result<()> {
    held(&this)?.call.replace(cx.callback(&call));
    Ok(())
}

fn elapsed(cx: &mut Context, this: &Value) -> Result<Millis> {
    Ok(running(cx, this)?.map_or(Millis::ZERO, |timer| timer.elapsed))
}

fn elapsed_loops(cx: &mut Context, this: &Value) -> Result<u32> {
    Ok(running(cx, this)?.map_or(held(this)?.loops.get(), |timer| timer.elapsed_loops))
}

fn wait(cx: &mut Context, seconds: f64, call: Value) -> Result<Value> {
    let timer = new(cx, None)?;
    start(cx, timer, seconds, Context::closure(move |cx, _| cx.call(&call, &[])), 1)
}

fn repeat(cx: &mut Context, seconds: f64, call: Value, loops: i32) -> Result<Value> {
    let count = Context::closure(move |cx, arguments| {
        let number = elapsed_loops(cx, arguments.first().unwrap_or(&Value::Null))?;
        cx.call(&call, &[number.into()])
    });
    let timer = new(cx, None)?;
    start(cx, timer, seconds, count, loops)
}

fn new_manager(_: &mut Context) -> Result<Value> {
    Ok(MANAGER.data(Timers::default()))
}

fn global_manager(cx: &mut Context) -> Value {
    #[derive(Default)]
    struct Global(Option<Value>);
    cx.state::<Global>().0.get_or_insert_with(|| MANAGER.data(Timers::default())).clone()
}

fn timers(cx: &mut Context, manager: &Value) -> Result<Vec<Value>> {
    let Timers(list) = contents(manager, "a timer manager")?;
    cx.spend(list.len())?;
    let runs = |timer: &Value| {
        let Ok(own) = held(timer) else { return false };
        own.is_listed.set(cx.scene.scheduler.timer(own.id.get()).is_some());
        own.is_listed.get()
    };
    list.update(cx.heap(), |timers| timers.retain(runs))?;
    Ok(list.to_vec())
}

fn for_each(cx: &mut Context, this: Value, call: Value) -> Result<()> {
    for timer in timers(cx, &this)? {
        cx.call(&call, &[timer])?;
    }
    Ok(())
}

fn clear(cx: &mut Context, this: Value) -> Result<()> {
    for timer in timers(cx, &this)? {
        cancel(cx, timer)?;
    }
    Ok(())
}

struct Flicker {
    object: Value,
    timer: Rc<Cell<TimerId>>,
}

#[derive(Default)]
struct Flickers(Vec<Value>);

fn flickering(this: &Value) -> Result<&Flicker> {
    contents(this, "a flicker")
}

fn flicker_of(cx: &mut Context, object: &Value) -> Option<(Value, TimerId)> {
    let mut all = std::mem::take(&mut cx.state::<Flickers>().0);
    all.retain(|own| {
        flickering(own).is_ok_and(|own| {
            cx.scene.scheduler.timer(own.timer.get()).is_some_and(|timer| !timer.is_finished())
        })
    });
    let found = all.iter().find_map(|value| {
        let own = flickering(value).ok().filter(|own| own.object == *object)?;
        Some((value.clone(), own.timer.get()))
    });
    cx.state::<Flickers>().0 = all;
    found
}

#[expect(clippy::too_many_arguments, reason = "they are Flixel's")]
fn flicker(
    cx: &mut Context,
    object: Value,
    seconds: f64,
    interval: f64,
    ends_visible: bool,
    restart: bool,
    done: Value,
    progress: Value,
) -> Result<Value> {
    cx.reserve_tween()?;
    match flicker_of(cx, &object) {
        Some((running, _)) if !restart => return Ok(running),
        _ => stop_flickering(cx, object.clone())?,
    }
    let interval = if interval > 0.0 { interval } else { funkin_core::time::TICK.seconds() };
    let timer = Rc::new(Cell::default());
    let this = FLICKER.data(Flicker { object: object.clone(), timer: timer.clone() });
    let (own, id) = (this.clone(), timer.clone());
    let blink = Context::closure(move |cx, _| {
        let is_last = cx.scene.scheduler.timer(id.get()).is_some_and(Timer::is_finished);
        let visible = if is_last { ends_visible } else { !cx.get(&object, "visible")?.is_true() };
        cx.set(&object, "visible", visible)?;
        for call in
            [&progress, if is_last { &done } else { &Value::Null }].into_iter().filter(|call| !call.is_null())
        {
            cx.call(call, std::slice::from_ref(&own))?;
        }
        Ok(Value::Null)
    });
    if let Some(blink) = cx.callback(&blink) {
        let loops = (seconds / interval) as u32;
        timer.set(
            cx.scene.start_timer(Millis::from_seconds(interval), loops, move |scene| {
                drop(blink.call(scene, &[]))
            }),
        );
    }
    cx.state::<Flickers>().0.push(this.clone());
    Ok(this)
}

fn stop_flickering(cx: &mut Context, object: Value) -> Result<()> {
    let Some((_, timer)) = flicker_of(cx, &object) else { return Ok(()) };
    cx.scene.scheduler.cancel_timer(timer);
    cx.set(&object, "visible", true)
}

fn pause_flicker(cx: &mut Context, this: &Value, paused: bool) -> Result<()> {
    if let Some(timer) = cx.scene.scheduler.timer_mut(flickering(this)?.timer.get()) {
        timer.paused = paused;
    }
    Ok(())
}
