//! `Conductor`.

use funkin_core::model::TempoMap;
use funkin_core::time::{Beats, Millis, Steps};

use crate::flixel::signal;
use crate::runtime::prelude::*;

/// Where the song is, which the conductor and the play state both tell.
pub(super) static POSITION: &[Member] = &[
    getter!("songPosition|songPos", "The song's time, in milliseconds.", |cx| cx.scene.conductor.time()),
    getter!("curStep", "The step.", |cx| cx.scene.conductor.step()),
    getter!("curBeat", "The beat.", |cx| cx.scene.conductor.beat()),
    getter!("curMeasure", "The measure.", |cx| measure(cx.scene)),
    getter!("curStepFloat", "The step, with its fraction.", |cx| tempo(cx)
        .steps_at(cx.scene.conductor.time())
        .0),
    getter!("curBeatFloat", "The beat, with its fraction.", |cx| tempo(cx)
        .beats_at(cx.scene.conductor.time())
        .0),
    getter!("curMeasureFloat", "The measure, with its fraction.", |cx| tempo(cx)
        .measures_at(cx.scene.conductor.time())),
];

/// `Conductor`.
pub(super) static CONDUCTOR: Class = Class {
    statics: &[
        getter!("bpm", "The tempo now.", |cx| cx.scene.conductor.tempo().bpm()),
        getter!("startingBPM", "The first tempo.", |cx| tempo(cx).at(Millis::ZERO).bpm()),
        getter!("crochet", "The milliseconds in a beat.", |cx| cx.scene.conductor.tempo().beat_length()),
        getter!("stepCrochet", "Those in a step.", |cx| cx.scene.conductor.tempo().step_length),
        getter!("stepsPerBeat", "The steps in a beat.", |cx| cx.scene.conductor.tempo().steps_per_beat),
        getter!("beatsPerMeasure", "The beats in a measure.", |cx| {
            cx.scene.conductor.tempo().steps_per_measure().0
                / f64::from(cx.scene.conductor.tempo().steps_per_beat)
        }),
        constant("songOffset|offset = 0", "The player's offset is taken off before a script sees the time."),
        getter!("onStepHit", "Sent with each step.", |cx| signal::of(cx, &CONDUCTOR.value(), "stepHit")?),
        getter!("onBeatHit", "Sent with each beat.", |cx| signal::of(cx, &CONDUCTOR.value(), "beatHit")?),
        getter!("onMeasureHit", "Sent with each measure.", |cx| signal::of(
            cx,
            &CONDUCTOR.value(),
            "measureHit"
        )?),
        function!("getMeasureLength()", "The steps in a measure.", |cx: &mut Context| Ok(cx
            .scene
            .conductor
            .tempo()
            .steps_per_measure()
            .0)),
        function!(
            "getTimeInSteps|getStepForTime(time)",
            "The steps up to a time.",
            |cx: &mut Context, time: Millis| Ok(tempo(cx).steps_at(time).0)
        ),
        function!("getTimeInBeats(time)", "The beats up to it.", |cx: &mut Context, time: Millis| Ok(tempo(
            cx
        )
        .beats_at(time)
        .0)),
        function!("getTimeInBPM(time)", "The tempo at it.", |cx: &mut Context, time: Millis| Ok(tempo(cx)
            .at(time)
            .bpm())),
        function!(
            "getStepsInTime|getTimeForStep(steps)",
            "The time of a step.",
            |cx: &mut Context, steps: f64| Ok(tempo(cx).time_at(Steps(steps)))
        ),
        function!("getBeatsInTime(beats)", "The time of a beat.", |cx: &mut Context, beats: f64| Ok(tempo(
            cx
        )
        .time_at_beat(Beats(beats)))),
        function!(
            "getMeasuresInTime(measures)",
            "The time of a measure.",
            |cx: &mut Context, measures: f64| Ok(tempo(cx).time_at_measure(measures))
        ),
        function!(
            "getBeats(unit, interval, offset = 0)",
            "The beats (0), measures (1) or steps (2) so far, rounded down to an interval.",
            count
        ),
        getter!(
            "bpmChangeMap",
            "Each tempo's `bpm`, `songTime`, `stepTime` and `beatTime`, as a copy.",
            |cx| changes(cx)?
        ),
    ],
    lacks: "changeBPM setupSong mapBPMChanges onBPMChange onTimeSignatureChange curChange \
        denominator reset",
    ..Class::new(
        "funkin.backend.system.Conductor",
        "The song's tempo. Its position is under `MusicBeatState`, and here too.",
    )
};

/// The conductor's half of [`POSITION`].
pub(super) static CONDUCTOR_POSITION: Class =
    Class { adds_to: Some(&CONDUCTOR), statics: POSITION, ..Class::new("Conductor", "Where the song is.") };

fn tempo<'a>(cx: &'a Context) -> &'a TempoMap {
    &cx.scene.song.chart.tempo
}

/// The measure in which the last step lies.
pub(super) fn measure(scene: &Scene) -> i64 {
    /// Absorbs rounding, so that a step which starts a measure lies in it.
    const ROUNDING: f64 = 1e-6;
    let tempo = &scene.song.chart.tempo;
    (tempo.measures_at(tempo.time_at(Steps(scene.conductor.step() as f64))) + ROUNDING).floor() as i64
}

fn changes(cx: &Context) -> Result<Vec<Object>> {
    let map = tempo(cx);
    cx.spend(10 * map.tempos().len())?;
    let describe = |own: &funkin_core::model::Tempo| {
        let time = own.time.max(Millis::ZERO);
        Object::from_iter([
            ("bpm", own.bpm()),
            ("songTime", time.0),
            ("stepTime", map.steps_at(time).0),
            ("beatTime", map.beats_at(time).0),
        ])
    };
    Ok(map.tempos().iter().map(describe).collect())
}

fn count(cx: &mut Context, unit: i64, interval: f64, offset: f64) -> Result<f64> {
    let (tempo, now) = (tempo(cx), cx.scene.conductor.time());
    let count = match unit {
        1 => tempo.measures_at(now),
        2 => tempo.steps_at(now).0,
        _ => tempo.beats_at(now).0,
    } - offset;
    Ok(if interval > 0.0 { (count / interval).floor() * interval } else { count })
}
