//! `FlxTypeText`: a text that appears letter by letter.

use funkin_core::time::TICK;

use super::painted;
use super::text::{self, TEXT};
use crate::runtime::prelude::*;

/// `FlxTypeText`.
pub(crate) static TYPE_TEXT: Class = Class {
    parent: Some(&TEXT),
    constructor: Some(function!("new(x, y, width, text, size = 8)", "A text that shows nothing yet.", new)),
    members: &[
        stored("delay = 0.05", "The seconds between letters."),
        stored("eraseDelay = 0.02", "The same while it is erased."),
        stored("prefix = ''", "Stands before what is typed."),
        stored("paused = false", "It stands still."),
        stored("sounds", "One of these is heard with each letter."),
        stored("finishSounds = false", "A sound is not cut short by the next letter's."),
        stored("completeCallback", "Called when all is typed."),
        stored("eraseCallback", "Called when all is erased."),
        stored("_finalText = ''", "All of its text."),
        stored("_length = 0", "How many letters show."),
        stored("_timer = 0", "The seconds since the last."),
        stored("_typing = false", "It is being typed."),
        stored("_erasing = false", "It is being erased."),
        method!("start(delay, restart, autoErase, skipKeys, then)", "Types it.", start),
        method!("erase(delay, restart, skipKeys, then)", "Erases it.", erase),
        stored("_typingVariation = false", "The time between letters varies."),
        stored("_typeVarPercent = 0.5", "By half of this share, either way."),
        method!(
            "setTypingVariation(amount = 0.5, isOn = true)",
            "Sets these two.",
            |cx: &mut Context, this: Value, amount: f64, is_on: bool| {
                cx.set(&this, "_typeVarPercent", amount.clamp(0.0, 1.0))?;
                cx.set(&this, "_typingVariation", is_on)
            }
        ),
        method!("resetText(text)", "Gives it another text, of which nothing shows.", reset),
        method!("skip()", "Types or erases the rest at once.", skip),
    ],
    lacks: "showCursor cursorCharacter cursorBlinkSpeed autoErase waitTime skipKeys useDefaultSound",
    ..Class::new("flixel.addons.text.FlxTypeText", "A text that is typed.")
};

fn read<T: FromValue>(cx: &mut Context, this: &Value, name: &str) -> Result<T> {
    T::from_value(&cx.get(this, name)?)
}

fn new(cx: &mut Context, x: f32, y: f32, width: f32, words: Str, size: f32) -> Result<Value> {
    let id = text::create(cx, &TYPE_TEXT, "", vec2(x, y), width, Str::default(), size)?;
    painted::each_tick(cx, id, update)?;
    reset(cx, TYPE_TEXT.node(id), words).map(|()| TYPE_TEXT.node(id))
}

fn reset(cx: &mut Context, this: Value, words: Str) -> Result<()> {
    cx.set(&this, "_finalText", words)?;
    for flag in ["_typing", "_erasing", "paused"] {
        cx.set(&this, flag, false)?;
    }
    show(cx, &this, 0)
}

fn show(cx: &mut Context, this: &Value, length: usize) -> Result<()> {
    let (prefix, whole) = (read::<String>(cx, this, "prefix")?, read::<Str>(cx, this, "_finalText")?);
    cx.set(this, "_length", length)?;
    cx.set(this, "text", prefix.chars().chain(whole.chars().take(length)).collect::<String>())
}

fn begin(cx: &mut Context, this: &Value, is_typing: bool, given: [(&str, Value); 2]) -> Result<()> {
    for (name, value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
        cx.set(this, name, value)?;
    }
    [("_typing", is_typing), ("_erasing", !is_typing), ("paused", false)]
        .into_iter()
        .try_for_each(|(flag, is_on)| cx.set(this, flag, is_on))
}

fn start(
    cx: &mut Context,
    this: Value,
    delay: Value,
    restarts: bool,
    erases: bool,
    _keys: Value,
    then: Value,
) -> Result<()> {
    if erases {
        cx.unsupported("a text that erases itself");
    }
    begin(cx, &this, true, [("delay", delay), ("completeCallback", then)])?;
    if restarts { show(cx, &this, 0) } else { Ok(()) }
}

fn erase(
    cx: &mut Context,
    this: Value,
    delay: Value,
    restarts: bool,
    _keys: Value,
    then: Value,
) -> Result<()> {
    begin(cx, &this, false, [("eraseDelay", delay), ("eraseCallback", then)])?;
    let all = read::<Str>(cx, &this, "_finalText")?.chars().count();
    if restarts { show(cx, &this, all) } else { Ok(()) }
}

fn skip(cx: &mut Context, this: Value) -> Result<()> {
    advance(cx, &this, usize::MAX)
}

fn update(cx: &mut Context, id: SpriteId) -> Result<()> {
    let this = TYPE_TEXT.node(id);
    let is_typing = read(cx, &this, "_typing")?;
    if read(cx, &this, "paused")? || !(is_typing || read(cx, &this, "_erasing")?) {
        return Ok(());
    }
    let delay = read::<f64>(cx, &this, if is_typing { "delay" } else { "eraseDelay" })?.max(1e-4);
    let timer = read::<f64>(cx, &this, "_timer")? + TICK.seconds();
    cx.set(&this, "_timer", timer % delay)?;
    if timer < delay {
        return Ok(());
    }
    if read(cx, &this, "_typingVariation")? {
        let most = delay * read::<f64>(cx, &this, "_typeVarPercent")? / 2.0;
        let head_start = f64::from(cx.scene.random.between(-1.0..=1.0)) * most;
        cx.set(&this, "_timer", head_start)?;
    }
    let (sounds, cuts_short) =
        (read::<Vec<Value>>(cx, &this, "sounds")?, !read::<bool>(cx, &this, "finishSounds")?);
    if let Some(sound) = cx.scene.random.pick(&sounds).filter(|sound| !sound.is_null()) {
        cx.call_method(sound, "play", &[cuts_short.into()])?;
    }
    advance(cx, &this, (timer / delay) as usize)
}

fn advance(cx: &mut Context, this: &Value, letters: usize) -> Result<()> {
    let (length, all) =
        (read::<usize>(cx, this, "_length")?, read::<Str>(cx, this, "_finalText")?.chars().count());
    let (length, goal, flag, callback) = match (read(cx, this, "_typing")?, read(cx, this, "_erasing")?) {
        (true, _) => (length.saturating_add(letters).min(all), all, "_typing", "completeCallback"),
        (false, true) => (length.saturating_sub(letters), 0, "_erasing", "eraseCallback"),
        (false, false) => return Ok(()),
    };
    show(cx, this, length)?;
    if length == goal {
        cx.set(this, flag, false)?;
        if let Some(then) = read::<Option<Value>>(cx, this, callback)? {
            cx.call(&then, &[])?;
        }
    }
    Ok(())
}
