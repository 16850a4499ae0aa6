//! Chance, colours, strings and printing.

use funkin_haxe::Host;

use super::numbers;
use crate::flixel::{color, random};
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!(
            "getRandomInt(least, most = 2147483647, excluded)",
            "A whole number between two, both included.",
            whole
        ),
        function!("getRandomFloat(least, most = 1)", "A number between two.", float),
        function!("getRandomBool(percent = 50)", "True so often.", chance),
        function!("getColorFromHex(digits)", "The number of `RRGGBB` or `AARRGGBB`.", from_digits),
        function!(
            "getColorFromName|getColorFromString|FlxColor(colour)",
            "The number of a name such as `red`, or of `#RRGGBB`.",
            from_name
        ),
        function!("stringSplit(text, separator)", "The parts of a text.", split),
        function!("stringTrim(text)", "A text without the spaces at its ends.", trim),
        function!("stringStartsWith(text, start)", "Whether it starts so.", starts_with),
        function!("stringEndsWith(text, end)", "Whether it ends so.", ends_with),
        function!(
            "getTranslationPhrase(key, english, values)",
            "The English phrase, with values for `{1}`, `{2}` and so on.",
            phrase
        ),
        function!("getFileTranslation(path)", "The same path.", same),
        function!("debugPrint(text, colour)", "Shows a line on the screen, and logs it.", print),
    ],
    ..Class::new("Tools", "Chance follows the run's seed.")
};

pub(super) static DESKTOP: Class = Class {
    statics: &[
        function!(
            "changePresence|changeDiscordPresence|changeDiscordClientID()",
            "There is no Discord status.",
            ignore
        ),
        function!("setWindowTitle|changeWindowTitle|setWindowIcon()", "The window is the player's.", ignore),
        function!(
            "addTouchPad|removeTouchPad|addTouchPadCamera|addVirtualPad|removeVirtualPad|addVirtualPadCamera|vibrate()",
            "There is no touch screen.",
            ignore
        ),
        function!(
            "touchPadJustPressed|touchPadPressed|touchPadJustReleased|virtualPadJustPressed|virtualPadPressed|virtualPadJustReleased(button)",
            "False.",
            never
        ),
        function!(
            "touchJustPressed|touchPressed|touchJustReleased|touchPressedObject|touchJustPressedObject|touchJustReleasedObject(object)",
            "False.",
            never
        ),
        function!(
            "extraButtonPressed|extraButtonJustPressed|extraButtonJustReleased(button)",
            "False.",
            never
        ),
    ],
    ..Class::new("The desktop and touch screens", "These are from Psych and its forks, and do nothing here.")
};

fn never(_: &mut Context) -> Result<bool> {
    Ok(false)
}

fn whole(cx: &mut Context, least: i64, most: i64, excluded: Value) -> Result<i64> {
    random::whole(cx, least, most, numbers(&excluded)?)
}

fn float(cx: &mut Context, least: f64, most: f64) -> Result<f64> {
    Ok(least + (most - least) * cx.random())
}

fn chance(cx: &mut Context, percent: f64) -> Result<bool> {
    Ok(cx.random() * 100.0 < percent)
}

/// Before 0.7 the digits could have `0x` before them.
fn from_digits(_: &mut Context, digits: Str) -> Result<Option<Color>> {
    Ok(color::parse(&format!("#{digits}")).or_else(|| color::parse(&digits)))
}

fn from_name(_: &mut Context, name: Str) -> Result<Option<Color>> {
    Ok(color::parse(&name).or_else(|| color::parse(&format!("#{name}"))))
}

fn split(cx: &mut Context, text: Str, separator: Str) -> Result<Value> {
    cx.call_method(&text.into(), "split", &[separator.into()])
}

fn trim(_: &mut Context, text: Str) -> Result<Str> {
    Ok(text.trim().into())
}

fn starts_with(_: &mut Context, text: Str, start: Str) -> Result<bool> {
    Ok(text.starts_with(start.as_str()))
}

fn ends_with(_: &mut Context, text: Str, end: Str) -> Result<bool> {
    Ok(text.ends_with(end.as_str()))
}

fn phrase(cx: &mut Context, key: Str, english: Option<Str>, values: Vec<Str>) -> Result<String> {
    values.iter().zip(1..).try_fold(english.unwrap_or(key).to_string(), |phrase, (value, number)| {
        let mark = format!("{{{number}}}");
        cx.heap().spend_on(phrase.len())?;
        cx.heap().reserve(phrase.len() + phrase.matches(&mark).count() * value.len())?;
        Ok(phrase.replace(&mark, value))
    })
}

fn same(_: &mut Context, path: Value) -> Result<Value> {
    Ok(path)
}

fn print(cx: &mut Context, Rest(mut parts): Rest) -> Result<()> {
    // Before 0.7, the second argument was more text.
    let color =
        parts.get(1).and_then(Value::as_str).and_then(Color::parse_loosely).filter(|_| parts.len() == 2);
    parts.truncate(if color.is_some() { 1 } else { 5 });
    let mut line = String::new();
    for part in parts.iter().filter(|part| !part.is_null()) {
        line += &funkin_haxe::to_text(cx, part)?;
    }
    cx.print(&line, color.unwrap_or(Color::WHITE));
    Ok(())
}
