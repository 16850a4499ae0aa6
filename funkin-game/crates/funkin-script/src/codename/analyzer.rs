//! `AudioAnalyzer`.

use funkin_assets::sound::Spectrum;
use funkin_core::time::Millis;

use crate::flixel::analyzer;
use crate::runtime::prelude::*;

pub(super) static ANALYZER: Class = Class {
    constructor: Some(function!("new(sound)", "An analyser of a sound.", new)),
    members: &[
        stored("sound", "The sound."),
        method!(
            "analyze(from, to)",
            "Its largest sample between two times in milliseconds, from 0 to 1.",
            analyze
        ),
        method!(
            "getLevels(time, volume = 1, bars = 7, levels, ratio)",
            "The levels of its spectrum. With `levels` and a ratio, they sink slowly from those.",
            get_levels
        ),
    ],
    lacks: "getFrequencies getSamples read fftN",
    ..Class::new("funkin.backend.utils.AudioAnalyzer", "How loud a sound is.")
};

fn new(cx: &mut Context, sound: Value) -> Result<Value> {
    let this = ANALYZER.data(());
    cx.set(&this, "sound", sound).map(|()| this)
}

fn analyze(cx: &mut Context, this: Value, from: Millis, to: Millis) -> Result<f32> {
    cx.get(&this, "sound").and_then(|sound| analyzer::peak(cx, &sound, from, to))
}

fn get_levels(
    cx: &mut Context,
    this: Value,
    time: Millis,
    volume: f32,
    count: usize,
    before: Vec<f32>,
    ratio: f32,
) -> Result<Vec<f32>> {
    let sound = cx.get(&this, "sound")?;
    let mut levels = analyzer::levels(cx, &sound, time, count, Spectrum::USUAL_RANGE)?;
    for (index, level) in levels.iter_mut().enumerate() {
        *level *= volume.clamp(0.0, 1.0);
        if let Some(&before) =
            before.get(index).filter(|&&before| before > *level && ratio > 0.0 && ratio < 1.0)
        {
            *level = before - (before - *level) * ratio;
        }
    }
    Ok(levels)
}
