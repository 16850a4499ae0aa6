//! How loud a sound is, as a whole and by pitch.

use funkin_assets::sound::{Envelope, Spectrum, length};
use funkin_core::time::{Millis, TICK};
use funkin_haxe::Charge;
use hashbrown::HashMap;

use super::sound::{self, SOUND};
use crate::runtime::prelude::*;

const LEVELS_COST: usize = 3_000;
/// What the analysis of a sound holds beside a byte for each of its milliseconds.
const DECODERS_BYTES: usize = 256 << 10;
const MOST_BARS: usize = 1024;

/// A sound's loudness.
pub(crate) static ON_SOUND: Class = Class {
    adds_to: Some(&SOUND),
    members: &[
        getter!(
            "amplitude|amplitudeLeft|amplitudeRight",
            "Its largest sample in this tick, from 0 to 1.",
            |cx, this| amplitude(cx, this)?
        ),
        getter!("_channel|__audioSource|__source|_sound", "Itself, for an analyser.", |_, this: Value| this),
        method!("calcTransformVolume|getActualVolume()", "Its `volume`.", |cx: &mut Context, this: Value| cx
            .get(&this, "volume")),
    ],
    ..Class::new("flixel.sound.FlxSound", "A sound's loudness.")
};

/// funkVis's `SpectralAnalyzer`.
pub(crate) static SPECTRAL_ANALYZER: Class = Class {
    constructor: Some(function!(
        "new(source, bars = 7)",
        "An analyser of a sound's `_channel.__audioSource`.",
        new
    )),
    members: &[
        stored("source", "The sound."),
        stored("barCount = 7", "How many levels it gives."),
        stored("minDb = -70", "The decibels at which a bar is empty."),
        stored("maxDb = -20", "Those at which it is full."),
        stored("fftN|minFreq|maxFreq = 0", "Its bands are the usual ones, whatever these are."),
        method!("getLevels()", "Each bar's `value` and `peak`, from 0 to 1.", get_levels),
    ],
    ..Class::new("funkin.vis.dsp.SpectralAnalyzer", "A sound's spectrum.")
};

struct Heard {
    envelope: Envelope,
    spectrum: Spectrum,
    /// The time for which the spectrum was last asked.
    time: Millis,
    _charge: Charge,
}

/// By the names of their files.
#[derive(Default)]
struct Analysed(HashMap<String, Heard>);

fn heard<'a>(cx: &'a mut Context, sound: &Value) -> Result<Option<&'a mut Heard>> {
    let Some(file) = sound::file_of(cx, sound)? else { return Ok(None) };
    if !cx.state::<Analysed>().0.contains_key(file.name()) {
        let Some(length) = cx.ok(length(&file)) else { return Ok(None) };
        let bytes = DECODERS_BYTES.saturating_add(length.0 as usize);
        cx.heap().reserve(bytes)?;
        let heard = Heard {
            envelope: Envelope::new(&file),
            spectrum: Spectrum::new(file.clone()),
            time: Millis::ZERO,
            _charge: Charge::new(bytes),
        };
        cx.state::<Analysed>().0.insert(file.name().to_owned(), heard);
    }
    Ok(cx.state::<Analysed>().0.get_mut(file.name()))
}

/// A sound's largest sample between two of its times, from 0 to 1.
pub(crate) fn peak(cx: &mut Context, sound: &Value, from: Millis, to: Millis) -> Result<f32> {
    let span = from.0 as usize..to.0.ceil() as usize;
    let distance = heard(cx, sound)?.map_or(0, |own| own.envelope.distance_to(span.end));
    cx.spend(20 + 10 * distance + span.len() / 64)?;
    Ok(heard(cx, sound)?.map_or(0.0, |own| own.envelope.peak(span)))
}

/// The levels of some bars from bass to treble, from 0 to 1, at one of a sound's times.
pub(crate) fn levels(
    cx: &mut Context,
    sound: &Value,
    at: Millis,
    count: usize,
    range: [f32; 2],
) -> Result<Vec<f32>> {
    let before = heard(cx, sound)?.map_or(at, |own| std::mem::replace(&mut own.time, at));
    // Going back decodes from the start again.
    let distance = if at < before { at } else { at - before };
    cx.spend(LEVELS_COST + 10 * distance.min(cx.scene.end).0 as usize)?;
    let bands = heard(cx, sound)?.map(|own| own.spectrum.levels(at, range)).unwrap_or_default();
    let (count, last) = (count.min(MOST_BARS), bands.len() - 1);
    let level = |bar: usize| {
        let place = (bar * last) as f32 / count.saturating_sub(1).max(1) as f32;
        let (low, high) = (bands[place as usize], bands[(place as usize + 1).min(last)]);
        low + (high - low) * place.fract()
    };
    Ok((0..count).map(level).collect())
}

fn amplitude(cx: &mut Context, this: Value) -> Result<f32> {
    let time = Millis::from_value(&cx.get(&this, "time")?)?;
    if cx.get(&this, "playing")?.is_true() { peak(cx, &this, time, time + TICK) } else { Ok(0.0) }
}

fn new(cx: &mut Context, source: Value, bars: Value) -> Result<Value> {
    let this = SPECTRAL_ANALYZER.data(());
    cx.set(&this, "source", source)?;
    cx.set(&this, "barCount", bars).map(|()| this)
}

fn get_levels(cx: &mut Context, this: Value) -> Result<Vec<Object>> {
    let (sound, count) = (cx.get(&this, "source")?, usize::from_value(&cx.get(&this, "barCount")?)?);
    let time = Millis::from_value(&cx.get(&sound, "time")?)?;
    let bar = |level: f32| Object::from_iter([("value", level), ("peak", level)]);
    let range = [f32::from_value(&cx.get(&this, "minDb")?)?, f32::from_value(&cx.get(&this, "maxDb")?)?];
    Ok(levels(cx, &sound, time, count, range)?.into_iter().map(bar).collect())
}
