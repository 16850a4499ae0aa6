//! Functions that are called at their times, by timers or by the song.

use funkin_core::time::TICK;

use crate::runtime::prelude::*;

pub(super) static CLASSES: &[&Class] = &[&SEQUENCE, &SONG_SEQUENCE];

static SEQUENCE: Class = Class {
    constructor: Some(function!(
        "new(events, multiplier = 1, start = true)",
        "Calls each event's `callback` at its `time`, in seconds times the multiplier.",
        new_sequence
    )),
    members: &[
        property!(
            "running",
            "False pauses it.",
            |cx, this| count_timers(cx, &this, "active", true)? > 0,
            set_running
        ),
        getter!("completed", "Whether every event has come.", |cx, this| count_timers(
            cx, &this, "finished", false
        )? == 0),
        method!("clear|destroy()", "Drops the events that are left.", clear_sequence),
    ],
    ..Class::new("funkin.util.Sequence", "Functions that are called at their times.")
};

fn new_sequence(cx: &mut Context, events: Vec<Object>, multiplier: f64, starts: bool) -> Result<Value> {
    let timers = Array::default();
    for event in events {
        let time = f64::from_value(&event.field("time").into())? * multiplier;
        let timer = funkin_haxe::construct(cx, &crate::flixel::timer::TIMER.value(), &[])?;
        cx.call_method(&timer, "start", &[time.into(), event.field("callback").into()])?;
        timers.push(cx.heap(), timer)?;
    }
    let this = SEQUENCE.data(timers);
    set_running(cx, this.clone(), starts).map(|()| this)
}

fn items_of(sequence: &Value) -> Vec<Value> {
    array_of(sequence).to_vec()
}

fn count_timers(cx: &mut Context, sequence: &Value, field: &str, wanted: bool) -> Result<usize> {
    items_of(sequence).iter().map(|timer| Ok(usize::from(cx.get(timer, field)?.is_true() == wanted))).sum()
}

fn set_running(cx: &mut Context, this: Value, runs: bool) -> Result<()> {
    items_of(&this).iter().try_for_each(|timer| cx.set(timer, "active", runs))
}

fn clear_sequence(cx: &mut Context, this: Value) -> Result<()> {
    items_of(&this).iter().try_for_each(|timer| cx.call_method(timer, "cancel", &[]).map(drop))
}

/// Its data are the events that are left, the earliest first, each an array of its milliseconds and its function.
static SONG_SEQUENCE: Class = Class {
    constructor: Some(function!(
        "new(events, multiplier = 1, start = true)",
        "Calls each event's `callback` when the song has gone on for its `time`, in seconds times the multiplier.",
        new_song_sequence
    )),
    members: &[
        stored(
            "startTime = 0",
            "The song's time at which it started or, while it is paused, how long it has run.",
        ),
        property!(
            "running",
            "False pauses it.",
            |cx, this| is_on(cx, &this) && !items_of(&this).is_empty(),
            switch
        ),
        getter!("completed", "Whether every event has come.", |_, this| items_of(&this).is_empty()),
        method!("clear|destroy()", "Drops the events that are left.", |cx: &mut Context, this: Value| {
            array_of(&this).update(cx.heap(), Vec::clear)
        }),
    ],
    ..Class::new("funkin.util.SongSequence", "Functions that are called at times of the song.")
};

fn array_of(sequence: &Value) -> Array {
    sequence.as_data().and_then(|data| data.get::<Array>()).cloned().unwrap_or_default()
}

fn new_song_sequence(cx: &mut Context, events: Vec<Object>, multiplier: f64, starts: bool) -> Result<Value> {
    cx.spend(10 * events.len())?;
    let mut timed = Vec::new();
    for event in events {
        let time = f64::from_value(&event.field("time").into())? * multiplier * 1000.0;
        timed.push((time, Value::from(event.field("callback"))));
    }
    timed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let events: Array =
        timed.into_iter().map(|(time, function)| Value::from(vec![time.into(), function])).collect();
    let this = SONG_SEQUENCE.data(events);
    switch(cx, this.clone(), starts)?;
    update_in_next_tick(cx, this.clone()).map(|()| this)
}

fn is_on(cx: &Context, this: &Value) -> bool {
    cx.stored(this, &"running".into()).is_some_and(|runs| runs.is_true())
}

/// The song's time less `startTime`.
fn elapsed(cx: &mut Context, this: &Value) -> Result<f64> {
    Ok(cx.scene.conductor.time().0 - f64::from_value(&cx.get(this, "startTime")?)?)
}

fn switch(cx: &mut Context, this: Value, runs: bool) -> Result<()> {
    if runs != is_on(cx, &this) {
        let turned = elapsed(cx, &this)?;
        cx.set(&this, "startTime", turned)?;
    }
    cx.store(&this, &"running".into(), runs.into())
}

fn update_in_next_tick(cx: &mut Context, this: Value) -> Result<()> {
    cx.reserve_tween()?;
    if let Some(update) = cx.callback(&Context::closure(move |cx, _| update(cx, &this).map(Value::from))) {
        cx.scene.start_timer(TICK, 1, move |scene| drop(update.call(scene, &[])));
    }
    Ok(())
}

fn update(cx: &mut Context, this: &Value) -> Result<()> {
    let events = array_of(this);
    if !events.is_empty() {
        update_in_next_tick(cx, this.clone())?;
    }
    while is_on(cx, this)
        && let Some(Value::Array(event)) = events.get(0)
        && f64::from_value(&event.get(0).unwrap_or_default())? <= elapsed(cx, this)?
    {
        events.update(cx.heap(), |events| events.remove(0))?;
        cx.call(&event.get(1).unwrap_or_default(), &[])?;
    }
    Ok(())
}
