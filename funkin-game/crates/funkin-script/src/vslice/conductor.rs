//! `Conductor`: the song's clock, and those that cutscenes make for their own music.

use std::cell::RefCell;

use funkin_core::model::{Tempo, TempoMap};
use funkin_core::time::{Beats, Millis, Steps};

use crate::flixel::signal;
use crate::runtime::prelude::*;

pub(super) static CONDUCTOR: Class = Class {
    constructor: Some(function!("new()", "A clock that moves only when `update` is called.", new)),
    statics: &[
        getter!("instance", "The song's clock.", |_| instance()),
        getter!("stepHit", "The song's `onStepHit`.", |cx| signal::of(cx, &instance(), "onStepHit")?),
        getter!("beatHit", "The song's `onBeatHit`.", |cx| signal::of(cx, &instance(), "onBeatHit")?),
        getter!("measureHit", "The song's `onMeasureHit`.", |cx| signal::of(
            cx,
            &instance(),
            "onMeasureHit"
        )?),
    ],
    members: &[
        getter!("songPosition", "Its time, in milliseconds.", |cx, this| read(cx, &this, |_, time| time)),
        getter!("bpm", "The tempo now.", |cx, this| tempo(cx, &this).bpm()),
        getter!("startingBPM", "The first tempo.", |cx, this| read(cx, &this, |map, _| map
            .at(Millis::ZERO)
            .bpm())),
        getter!("stepLengthMs", "A step's length.", |cx, this| tempo(cx, &this).step_length),
        getter!("beatLengthMs", "A beat's length.", |cx, this| tempo(cx, &this).beat_length()),
        getter!("measureLengthMs", "A measure's length.", |cx, this| tempo(cx, &this).step_length
            * tempo(cx, &this).steps_per_measure().0),
        getter!("stepsPerMeasure", "The steps in a measure.", |cx, this| tempo(cx, &this)
            .steps_per_measure()
            .0),
        getter!("beatsPerMeasure|timeSignatureNumerator", "The beats in a measure.", |cx, this| tempo(
            cx, &this
        )
        .measure
        .0),
        getter!("currentStepTime", "Its time, in steps.", |cx, this| read(cx, &this, TempoMap::steps_at).0),
        getter!("currentBeatTime", "Its time, in beats.", |cx, this| read(cx, &this, TempoMap::beats_at).0),
        getter!("currentMeasureTime", "Its time, in measures.", |cx, this| read(
            cx,
            &this,
            TempoMap::measures_at
        )),
        getter!("currentStep", "The step that it is in.", |cx, this| counts(cx, &this)[0]),
        getter!("currentBeat", "The beat.", |cx, this| counts(cx, &this)[1]),
        getter!("currentMeasure", "The measure.", |cx, this| counts(cx, &this)[2]),
        getter!("instrumentalOffset|combinedOffset", "The chart's time at the music's start.", |cx| cx
            .scene
            .song
            .instrumental
            .offset),
        constant(
            "formatOffset|inputOffset|audioVisualOffset|globalOffset = 0",
            "Scripts see the song as it is heard.",
        ),
        getter!("onStepHit", "A signal at each step.", |cx, this| signal::of(cx, &this, "onStepHit")?),
        getter!("onBeatHit", "A signal at each beat.", |cx, this| signal::of(cx, &this, "onBeatHit")?),
        getter!("onMeasureHit", "A signal at each measure.", |cx, this| signal::of(
            cx,
            &this,
            "onMeasureHit"
        )?),
        method!("getTimeInSteps(milliseconds)", "A time in steps.", time_in_steps),
        method!("getStepTimeInMs(steps)", "The time of a step.", step_time),
        method!("getBeatTimeInMs(beats)", "The time of a beat.", beat_time),
        method!("update(time)", "Moves a script's own clock. The song's follows the music.", update),
        method!("mapTimeChanges(changes)", "Gives a script's own clock its tempos.", map_time_changes),
        method!("forceBPM(bpm)", "Gives it one tempo.", force_bpm),
    ],
    lacks: "timeChanges currentTimeChange timeSignatureDenominator getTimeWithDelta",
    ..Class::new("funkin.Conductor", "A clock with a tempo.")
};

type Clock = RefCell<(TempoMap, Millis)>;

const SIGNALS: [&str; 3] = ["onStepHit", "onBeatHit", "onMeasureHit"];

pub(super) fn instance() -> Value {
    CONDUCTOR.handle(0)
}

fn new(_: &mut Context) -> Result<Value> {
    Ok(CONDUCTOR.data(Clock::default()))
}

fn own_clock(this: &Value) -> Option<&Clock> {
    this.as_data()?.get()
}

fn read<T>(cx: &Context, this: &Value, read: impl FnOnce(&TempoMap, Millis) -> T) -> T {
    match own_clock(this).map(RefCell::borrow) {
        Some(clock) => read(&clock.0, clock.1),
        None => read(&cx.scene.song.chart.tempo, cx.scene.conductor.time()),
    }
}

fn tempo(cx: &Context, this: &Value) -> Tempo {
    read(cx, this, |map, time| *map.at(time))
}

/// The step, the beat and the measure that it is in.
pub(super) fn counts(cx: &Context, this: &Value) -> [i64; 3] {
    read(cx, this, |map, time| [map.steps_at(time).0, map.beats_at(time).0, map.measures_at(time)])
        .map(|count| count.floor() as i64)
}

/// Calls the listeners to each of the counts that is no longer as it was `before`.
pub(super) fn signal_changes(cx: &mut Context, this: &Value, before: [i64; 3]) {
    for ((name, before), now) in SIGNALS.into_iter().zip(before).zip(counts(cx, this)) {
        if before != now {
            signal::emit(cx, this, name, &[]);
        }
    }
}

fn time_in_steps(cx: &mut Context, this: Value, time: Millis) -> Result<f64> {
    Ok(read(cx, &this, |map, _| map.steps_at(time).0))
}

fn step_time(cx: &mut Context, this: Value, steps: f64) -> Result<Millis> {
    Ok(read(cx, &this, |map, _| map.time_at(Steps(steps))))
}

fn beat_time(cx: &mut Context, this: Value, beats: f64) -> Result<Millis> {
    Ok(read(cx, &this, |map, _| map.time_at_beat(Beats(beats))))
}

fn update(cx: &mut Context, this: Value, time: Millis) -> Result<()> {
    let before = counts(cx, &this);
    if let Some(clock) = own_clock(&this) {
        clock.borrow_mut().1 = time;
        signal_changes(cx, &this, before);
    }
    Ok(())
}

fn map_time_changes(cx: &mut Context, this: Value, changes: Vec<Object>) -> Result<()> {
    let Some(clock) = own_clock(&this) else {
        cx.unsupported("changing the song's tempo");
        return Ok(());
    };
    cx.spend(10 * changes.len())?;
    let mut map: Option<TempoMap> = None;
    for change in changes {
        let number = |names: [&str; 2]| names.iter().find_map(|name| change.field(name)?.as_f64());
        let bpm = number(["bpm", "b"]).filter(|bpm| Tempo::BPM_RANGE.contains(bpm));
        match (&mut map, bpm.map(Tempo::from_bpm)) {
            (Some(map), Some(tempo)) => {
                map.change(Millis::from_value(&number(["t", "timeStamp"]).into())?, tempo)
            }
            (None, tempo) => map = tempo.map(TempoMap::new),
            (Some(_), None) => {}
        }
    }
    clock.borrow_mut().0 = map.unwrap_or_default();
    Ok(())
}

fn force_bpm(cx: &mut Context, this: Value, bpm: Value) -> Result<()> {
    if bpm.is_null() { Ok(()) } else { map_time_changes(cx, this, vec![Object::from_iter([("bpm", bpm)])]) }
}
