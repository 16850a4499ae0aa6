//! `FunkinSound`.

use crate::flixel::sound::{self, SOUND};
use crate::runtime::prelude::*;

pub(super) static FUNKIN_SOUND: Class = Class {
    parent: Some(&SOUND),
    constructor: Some(function!("new()", "A sound with nothing loaded.", |cx: &mut Context| {
        funkin_haxe::construct(cx, &SOUND.value(), &[])
    })),
    statics: &[
        function!("playOnce(path, volume = 1, onComplete)", "Plays a sound now.", play_once),
        function!(
            "load(path, volume = 1, looped, autoDestroy, autoPlay, persist, onComplete)",
            "A sound, which plays if `autoPlay`.",
            load
        ),
        function!("stopAllAudio()", "Stops every sound of a script's.", sound::stop_all),
        function!(
            "playMusic(key, options)",
            "Plays `music/KEY/KEY.ogg`, with the options' `startingVolume` and `loop`.",
            play_music
        ),
    ],
    lacks: "loadPartial",
    ..Class::new("funkin.audio.FunkinSound", "Makes `FlxSound`s.")
};

fn make(
    cx: &mut Context,
    path: &Value,
    volume: f32,
    looped: bool,
    on_complete: Option<&Value>,
) -> Result<Value> {
    let made = sound::load(cx, path, volume, looped)?;
    if let Some(on_complete) = on_complete.filter(|function| matches!(function, Value::Function(_))) {
        cx.set(&made, "onComplete", on_complete.clone())?;
    }
    Ok(made)
}

fn play_music(cx: &mut Context, key: Str, options: Object) -> Result<bool> {
    let [volume, looped] = ["startingVolume", "loop"].map(|name| options.field(name).into());
    cx.call_method(
        &sound::FRONT_END.handle(0),
        "playMusic",
        &[format!("music/{key}/{key}.ogg").into(), volume, looped],
    )
    .map(|_| true)
}

fn play_once(cx: &mut Context, path: Value, volume: f32, on_complete: Value) -> Result<Value> {
    let made = make(cx, &path, volume, false, Some(&on_complete))?;
    sound::play(cx, made, false, Default::default())
}

/// `persist` came later, so `onComplete` is whichever of the rest is the first function.
fn load(
    cx: &mut Context,
    path: Value,
    volume: f32,
    looped: bool,
    _: Value,
    plays: bool,
    Rest(rest): Rest,
) -> Result<Value> {
    let made =
        make(cx, &path, volume, looped, rest.iter().find(|value| matches!(value, Value::Function(_))))?;
    if plays { sound::play(cx, made, false, Default::default()) } else { Ok(made) }
}
