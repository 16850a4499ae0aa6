//! Sounds with tags. They are Flixel's, kept in variables.

use crate::flixel::sound::{self, FRONT_END, SOUND};
use crate::psych::scripts::call_luas;
use crate::psych::state::variable_name;
use crate::psych::state::{remove_variable, set_variable, variable};
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!(
            "playSound(sound, volume = 1, tag, loop)",
            "Plays a file of `sounds`. One with a tag ends with `onSoundFinished`.",
            play
        ),
        function!("playMusic(music, volume = 1, loop = false)", "Plays a file of `music`.", play_music),
        function!("precacheSound(sound)", "Gets a sound ready.", precache::<false>),
        function!("precacheMusic(music)", "Gets music ready.", precache::<true>),
        function!("stopSound(tag)", "Stops it, and frees its tag.", stop),
        function!("pauseSound(tag)", "Pauses it.", pause),
        function!("resumeSound(tag)", "Ends its pause.", resume),
        function!("soundFadeIn(tag, seconds, from = 0, to = 1)", "Fades it in.", fade_in),
        function!("musicFadeIn(seconds, from = 0, to = 1)", "Fades the music in.", fade_music_in),
        function!("soundFadeOut(tag, seconds, to = 0)", "Fades it out.", fade_out),
        function!("musicFadeOut(seconds, to = 0)", "Fades the music out.", fade_music_out),
        function!("soundFadeCancel(tag)", "Stops its fade.", cancel_fade),
        function!("getSoundVolume(tag)", "Its volume, or 0.", volume),
        function!("setSoundVolume(tag, volume)", "Sets its volume.", set_volume),
        function!("getSoundTime(tag)", "Where it is, in milliseconds.", time),
        function!("setSoundTime(tag, milliseconds)", "Has it go on from there.", set_time),
        function!("getSoundPitch(tag)", "Its speed, which is 1.", pitch),
        function!("setSoundPitch(tag, pitch)", "Warns of any speed but 1.", set_pitch),
        function!("luaSoundExists(tag)", "Whether a sound has the tag.", exists),
    ],
    ..Class::new("Sound", "An empty tag stands for the music.")
};

fn path(folder: &str, key: &str) -> Value {
    format!("assets/{folder}/{key}.ogg").into()
}

fn tagged(cx: &mut Context, tag: &str) -> Option<Value> {
    let found = if tag.is_empty() { sound::music(cx) } else { variable(cx, &variable_name("sound", tag)) };
    SOUND.has_instance(&found).then_some(found)
}

fn tell(cx: &mut Context, tag: &str, method: &str, arguments: &[Value]) -> Result<()> {
    tagged(cx, tag).map_or(Ok(()), |this| cx.call_method(&this, method, arguments).map(drop))
}

fn get(cx: &mut Context, tag: &str, field: &str, otherwise: i32) -> Result<Value> {
    tagged(cx, tag).map_or(Ok(otherwise.into()), |this| cx.get(&this, field))
}

fn set(cx: &mut Context, tag: &str, field: &str, value: f64) -> Result<()> {
    tagged(cx, tag).map_or(Ok(()), |this| cx.set(&this, field, value))
}

fn play(cx: &mut Context, key: Str, volume: f32, tag: Str, loops: bool) -> Result<Option<Str>> {
    let this = sound::load(cx, &path("sounds", &key), volume, loops && !tag.is_empty())?;
    let name = (!tag.is_empty()).then(|| variable_name("sound", &tag));
    if let Some(name) = name.clone() {
        tell(cx, &tag, "stop", &[])?;
        set_variable(cx, &name, this.clone())?;
        let announce = move |cx: &mut Context, _: &[Value]| {
            if !loops {
                remove_variable(cx, &name)?;
            }
            Ok(call_luas(cx, "onSoundFinished", &[tag.to_value()]))
        };
        cx.set(&this, "onComplete", Context::closure(announce))?;
    }
    cx.call_method(&this, "play", &[]).map(|_| name)
}

fn play_music(cx: &mut Context, key: Str, volume: f64, loops: bool) -> Result<()> {
    cx.call_method(&FRONT_END.handle(0), "playMusic", &[path("music", &key), volume.into(), loops.into()])
        .map(drop)
}

fn precache<const IS_MUSIC: bool>(cx: &mut Context, key: Str) -> Result<()> {
    sound::load(cx, &path(if IS_MUSIC { "music" } else { "sounds" }, &key), 1.0, false).map(drop)
}

fn stop(cx: &mut Context, tag: Str) -> Result<()> {
    tell(cx, &tag, "stop", &[])?;
    remove_variable(cx, &variable_name("sound", &tag)).map(drop)
}

fn pause(cx: &mut Context, tag: Str) -> Result<()> {
    tell(cx, &tag, "pause", &[])
}

fn resume(cx: &mut Context, tag: Str) -> Result<()> {
    tell(cx, &tag, "play", &[])
}

fn fade_in(cx: &mut Context, tag: Str, seconds: f64, from: f64, to: f64) -> Result<()> {
    tell(cx, &tag, "fadeIn", &[seconds.into(), from.into(), to.into()])
}

fn fade_music_in(cx: &mut Context, seconds: f64, from: f64, to: f64) -> Result<()> {
    fade_in(cx, Str::default(), seconds, from, to)
}

fn fade_out(cx: &mut Context, tag: Str, seconds: f64, to: f64) -> Result<()> {
    tell(cx, &tag, "fadeOut", &[seconds.into(), to.into()])
}

fn fade_music_out(cx: &mut Context, seconds: f64, to: f64) -> Result<()> {
    fade_out(cx, Str::default(), seconds, to)
}

fn cancel_fade(cx: &mut Context, tag: Str) -> Result<()> {
    let fade = get(cx, &tag, "fadeTween", 0)?;
    if Class::of(&fade).is_some() { cx.call_method(&fade, "cancel", &[]).map(drop) } else { Ok(()) }
}

fn volume(cx: &mut Context, tag: Str) -> Result<Value> {
    get(cx, &tag, "volume", 0)
}

fn set_volume(cx: &mut Context, tag: Str, volume: f64) -> Result<()> {
    set(cx, &tag, "volume", volume)
}

fn time(cx: &mut Context, tag: Str) -> Result<Value> {
    get(cx, &tag, "time", 0)
}

fn set_time(cx: &mut Context, tag: Str, time: f64) -> Result<()> {
    set(cx, &tag, "time", time)
}

fn pitch(cx: &mut Context, tag: Str) -> Result<Value> {
    get(cx, &tag, "pitch", 1)
}

fn set_pitch(cx: &mut Context, tag: Str, pitch: f64) -> Result<()> {
    set(cx, &tag, "pitch", pitch)
}

fn exists(cx: &mut Context, tag: Str) -> Result<bool> {
    Ok(!tag.is_empty() && tagged(cx, &tag).is_some())
}
