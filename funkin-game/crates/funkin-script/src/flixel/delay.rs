//! Haxe's own `Timer`.

use std::cell::Cell;

use funkin_core::time::{Millis, TICK};
use funkin_stage::TimerId;

use crate::runtime::prelude::*;

/// `haxe.Timer`.
pub(crate) static TIMER: Class = Class {
    constructor: Some(function!(
        "new(milliseconds)",
        "Calls its `run` again and again.",
        |cx: &mut Context, every: Millis| start(cx, every, 0)
    )),
    statics: &[
        function!("stamp()", "The seconds since the attempt began.", |cx: &mut Context| Ok(Seconds(
            cx.scene.time()
        ))),
        function!("delay(function, milliseconds)", "Calls a function once, later.", delay),
    ],
    members: &[stored("run", "The function that it calls."), method!("stop()", "Stops it.", stop)],
    ..Class::new("haxe.Timer", "A timer that counts in milliseconds of the game's time.")
};

fn id(this: &Value) -> Result<&Cell<TimerId>> {
    this.as_data().and_then(|data| data.get()).ok_or_else(|| Error::runtime("expected a timer"))
}

fn start(cx: &mut Context, every: Millis, loops: u32) -> Result<Value> {
    cx.reserve_tween()?;
    let this = TIMER.data(Cell::new(TimerId::default()));
    let own = this.clone();
    let run = Context::closure(move |cx, _| match cx.get(&own, "run")? {
        Value::Null => Ok(Value::Null),
        function => cx.call(&function, &[]),
    });
    if let Some(run) = cx.callback(&run) {
        id(&this)?.set(cx.scene.start_timer(every.max(TICK), loops, move |scene| drop(run.call(scene, &[]))));
    }
    Ok(this)
}

fn delay(cx: &mut Context, function: Value, time: Millis) -> Result<Value> {
    let this = start(cx, time, 1)?;
    cx.set(&this, "run", function).map(|()| this)
}

fn stop(cx: &mut Context, this: Value) -> Result<()> {
    cx.scene.scheduler.cancel_timer(id(&this)?.get());
    Ok(())
}
