//! The actions that a mod declares in `data/config/controls.xml`, with the keys that it gives them there.

use hashbrown::HashMap;

use super::markup;
use crate::controls::{self, CONTROLS};
use crate::flixel::input::{self, Moment};
use crate::runtime::prelude::*;

const FILE: &str = "data/config/controls.xml";
const DIGITS: [&str; 10] = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"];

pub(super) static ON_CONTROLS: Class = Class {
    adds_to: Some(&CONTROLS),
    members: &[
        method!(
            "getJustPressed(action)",
            "Whether an action, which may be the mod's own, began in this tick.",
            just_pressed
        ),
        method!("getPressed(action)", "Whether it is held.", pressed),
        method!("getJustReleased(action)", "Whether it ended in this tick.", just_released),
    ],
    ..Class::new("Controls", "The actions of `data/config/controls.xml`.")
};

pub(super) static CONTROLS_UTIL: Class = Class {
    statics: &[
        function!("getJustPressed(controls, action)", "Whether an action began in this tick.", just_pressed),
        function!("getPressed(controls, action)", "Whether it is held.", pressed),
        function!("getJustReleased(controls, action)", "Whether it ended in this tick.", just_released),
        function!(
            "getControl(controls, action)",
            "One of the mod's actions: its `inputs`, each with a key as `inputID`.",
            control
        ),
    ],
    lacks: "initCustomControl addKeysToCustomControl removeKeysFromCustomControl resetCustomControls loadCustomControls",
    ..Class::new("funkin.backend.utils.ControlsUtil", "The actions of `data/config/controls.xml`.")
};

/// The keys of each action, once the file has been read.
#[derive(Default)]
struct Declared(Option<HashMap<Str, Vec<Str>>>);

fn elements(cx: &mut Context, parent: &Value) -> Result<Vec<Value>> {
    let mut elements = Vec::new();
    if !parent.is_null() {
        let iterator = cx.call_method(parent, "elements", &[])?;
        while cx.call_method(&iterator, "hasNext", &[])?.is_true() {
            elements.push(cx.call_method(&iterator, "next", &[])?);
        }
    }
    Ok(elements)
}

fn read(cx: &mut Context) -> Result<HashMap<Str, Vec<Str>>> {
    let (root, mut actions) = (markup::read_xml(cx, FILE)?, HashMap::new());
    for category in elements(cx, &root)? {
        for control in elements(cx, &category)? {
            let mut attribute =
                |name: &str| Str::from_value(&cx.call_method(&control, "get", &[name.into()])?);
            let keys = [attribute("keyP1")?, attribute("keyP2")?];
            let keys = keys.iter().filter(|key| !key.is_empty()).map(|key| key.to_uppercase().into());
            actions.insert(attribute("name")?, keys.collect());
        }
    }
    Ok(actions)
}

fn keys(cx: &mut Context, action: &Str) -> Result<Option<Vec<Str>>> {
    if cx.state::<Declared>().0.is_none() {
        // A file that cannot be read is an error once.
        cx.state::<Declared>().0 = Some(HashMap::new());
        cx.state::<Declared>().0 = Some(read(cx)?);
    }
    Ok(cx.state::<Declared>().0.as_ref().and_then(|actions| actions.get(action)).cloned())
}

fn just_pressed(cx: &mut Context, _: Value, action: Str) -> Result<bool> {
    match keys(cx, &action)? {
        Some(keys) => input::any_of(cx, &keys, Moment::JustPressed),
        None => controls::just_pressed(cx, action),
    }
}

fn pressed(cx: &mut Context, _: Value, action: Str) -> Result<bool> {
    match keys(cx, &action)? {
        Some(keys) => input::any_of(cx, &keys, Moment::Pressed),
        None => controls::pressed(cx, action),
    }
}

fn just_released(cx: &mut Context, _: Value, action: Str) -> Result<bool> {
    match keys(cx, &action)? {
        Some(keys) => input::any_of(cx, &keys, Moment::JustReleased),
        None => controls::just_released(cx, action),
    }
}

fn control(cx: &mut Context, _: Value, action: Str) -> Result<Option<Object>> {
    let input = |key: Str| Value::from(Object::from_iter([("inputID", key)]));
    Ok(keys(cx, &action)?
        .map(|keys| Object::from_iter([("inputs", keys.into_iter().map(input).collect::<Array>())])))
}

/// `CoolUtil.keyToString`.
pub(super) fn key_label(_: &mut Context, key: Str) -> Result<String> {
    let (mark, name) = key.strip_prefix("NUMPAD").map_or(("", key.as_str()), |name| ("#", name));
    Ok(match (name, DIGITS.iter().position(|digit| *digit == name)) {
        (_, Some(digit)) => format!("{mark}{digit}"),
        ("PERIOD", _) => format!("{mark}."),
        ("PLUS", _) if !mark.is_empty() => "#+".into(),
        ("MINUS", _) if !mark.is_empty() => "#-".into(),
        ("" | "0" | "NONE", _) => "---".into(),
        ("LEFT", _) => "←".into(),
        ("DOWN", _) => "↓".into(),
        ("UP", _) => "↑".into(),
        ("RIGHT", _) => "→".into(),
        ("ESCAPE", _) => "ESC".into(),
        ("BACKSPACE", _) => "[←]".into(),
        _ => key.to_string(),
    })
}
