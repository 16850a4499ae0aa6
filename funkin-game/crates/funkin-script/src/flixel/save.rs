//! `FlxSave`: what a mod's scripts keep between runs. No mod sees another's.

use std::rc::Rc;

use funkin_core::dialect::scripted::{USUAL_SAVE, save_key};

use crate::runtime::prelude::*;
use crate::runtime::{from_saved_json, to_saved_json};
use crate::storage::MAX_BYTES;

/// A save that a script has opened. Its fields are entries of the mod's saved data.
struct Opened {
    source: Rc<Source>,
    name: Str,
    data: Object,
    value: Value,
}

#[derive(Default)]
struct Saves(Vec<Rc<Opened>>);

/// `FlxSave`.
pub(crate) static SAVE: Class = Class {
    constructor: Some(function!("new()", "A save that is not yet bound.", |_: &mut Context| Ok(
        SAVE.data(())
    ))),
    members: &[
        method!("bind(name, path)", "Opens the mod's save of a name.", bind),
        getter!(
            "data",
            "Its fields. They are stored at a `flush`, and when the song is left.",
            |cx, this: Value| opened(cx, &this).map(|own| own.data.clone())
        ),
        getter!("name", "Its name.", |cx, this: Value| opened(cx, &this).map(|own| own.name.clone())),
        getter!("isBound", "Whether it is open.", |cx, this: Value| opened(cx, &this).is_some()),
        method!("flush|close()", "Stores it now.", flush),
        method!("erase()", "Empties it.", erase),
        method!(
            "mergeData(fields, overwrite = false)",
            "Adds the fields of an object, and stores it.",
            merge
        ),
    ],
    lacks: "mergeDataFrom status path",
    ..Class::new("flixel.util.FlxSave", "Data that outlives the game.")
};

/// `FlxG.save`, of the running script's mod.
pub(crate) fn usual(cx: &mut Context) -> Result<Value> {
    named(cx, USUAL_SAVE)
}

/// The save of a name, of the running script's mod.
pub(crate) fn named(cx: &mut Context, name: &str) -> Result<Value> {
    if let Some(own) = find(cx, name) {
        return Ok(own.value.clone());
    }
    let value = SAVE.data(());
    bind(cx, value.clone(), name.into()).map(|_| value)
}

fn find(cx: &mut Context, name: &str) -> Option<Rc<Opened>> {
    let source = cx.source()?;
    cx.state::<Saves>()
        .0
        .iter()
        .find(|own| own.source.package.id() == source.package.id() && own.name == *name)
        .cloned()
}

fn opened(cx: &mut Context, this: &Value) -> Option<Rc<Opened>> {
    cx.state::<Saves>().0.iter().rfind(|own| own.value == *this).cloned()
}

fn prefix(name: &str) -> String {
    save_key(name, "")
}

fn bind(cx: &mut Context, this: Value, name: Str) -> Result<bool> {
    let count = cx.state::<Saves>().0.len();
    cx.spend(1000 * (count + 1))?;
    let Some(source) = cx.source() else { return Ok(false) };
    let data = find(cx, &name).map(|own| own.data.clone()).unwrap_or_else(|| {
        let (entries, start) = (cx.scene.outside.saves.get(source.package.id()), prefix(&name));
        let field = |(key, text): (&String, &String)| {
            Some((key.strip_prefix(&start)?.to_owned(), from_saved_json(&serde_json::from_str(text).ok()?)))
        };
        entries.into_iter().flatten().filter_map(field).collect()
    });
    cx.state::<Saves>().0.push(Rc::new(Opened { source, name, data, value: this }));
    Ok(true)
}

/// Puts a save's fields in the scene's saved data, unless that would pass the mod's limit.
fn store(cx: &mut Context, own: &Opened) -> Result<bool> {
    let (start, id) = (prefix(&own.name), own.source.package.id());
    let before = cx.scene.outside.saves.get(id).cloned().unwrap_or_default();
    let mut entries = before.clone();
    entries.retain(|key, _| !key.starts_with(&start));
    for (field, value) in own.data.entries().into_iter().filter(|(_, value)| !value.is_null()) {
        entries.insert(format!("{start}{field}"), to_saved_json(cx.heap(), &value)?.to_string());
    }
    let bytes: usize = entries.iter().map(|(key, text)| key.len() + text.len()).sum();
    cx.heap().spend_on(bytes)?;
    if bytes > MAX_BYTES {
        cx.warn(
            Code::ScriptLimit,
            format!("a mod can save at most {} KiB, so this is not saved", MAX_BYTES >> 10),
        );
    } else if entries != before {
        cx.scene.outside.saves.insert(id.to_owned(), entries);
    }
    Ok(bytes <= MAX_BYTES)
}

fn flush(cx: &mut Context, this: Value) -> Result<bool> {
    let Some(own) = opened(cx, &this) else { return Ok(false) };
    cx.scene.requests.flush_saves = true;
    store(cx, &own)
}

fn merge(cx: &mut Context, this: Value, fields: Value, overwrites: bool) -> Result<bool> {
    if let (Some(own), Value::Object(fields)) = (opened(cx, &this), fields) {
        for (name, value) in fields.entries() {
            if overwrites || own.data.get(&name).is_none() {
                cx.set(&own.data.clone().into(), name, value)?;
            }
        }
    }
    flush(cx, this)
}

fn erase(cx: &mut Context, this: Value) -> Result<bool> {
    if let Some(own) = opened(cx, &this) {
        for (field, _) in own.data.entries() {
            own.data.remove(&field);
        }
    }
    flush(cx, this)
}

/// Stores every open save, as Flixel does when it closes.
pub(super) fn store_all(scene: &mut Scene) {
    let cx = &mut Context::new(scene);
    for own in cx.state::<Saves>().0.clone() {
        // A mod's scripts share its saves, and the one that opened this may have been switched off.
        let source = std::iter::once(own.source.clone())
            .chain((0..).map_while(|number| cx.source_numbered(number)))
            .find(|source| !source.is_halted() && source.package.id() == own.source.package.id());
        if let Some(source) = source {
            cx.run(&source, "storing its save", |cx| store(cx, &own));
        }
    }
}
