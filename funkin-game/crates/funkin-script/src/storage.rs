//! A mod's own files, which its scripts can read, and its saved data, which they can write.
//!
//! A file that a script saves is an entry of that data. Nothing in a mod is ever written to, and a
//! mod's list of files is all that is looked in, so no path leads out of it.

use std::sync::Arc;

use funkin_assets::{File, Mod};

use crate::runtime::prelude::*;
use crate::runtime::{from_saved_json, to_saved_json};

/// The most that one mod can save.
pub const MAX_BYTES: usize = 1 << 20;

/// The running script's mod.
pub fn package(cx: &Context) -> Result<Arc<Mod>> {
    Ok(cx.source().ok_or_else(|| Error::runtime("no script is running"))?.package.clone())
}

/// A path from the mod's root, for one that may start at the engine's own folder.
pub fn within_mod(package: &Mod, path: &str) -> String {
    let path = path.trim().replace('\\', "/");
    let path = path.trim_start_matches("./");
    let path = ["mods/", "assets/shared/", "assets/"]
        .iter()
        .find_map(|start| path.strip_prefix(start))
        .unwrap_or(path);
    let path = path.strip_prefix(package.folder_name()).filter(|rest| rest.starts_with('/')).unwrap_or(path);
    path.trim_matches('/').to_owned()
}

/// The file at a path in the running script's mod, or else in another that its song sees.
pub fn file(cx: &Context, path: &str) -> Result<Option<File>> {
    cx.spend(20)?;
    let package = package(cx)?;
    let path = within_mod(&package, path);
    Ok(package.file(&path).cloned().or_else(|| cx.assets().view().file(&path).cloned()))
}

/// The key of the saved data that stands for a file.
pub fn file_key(cx: &Context, path: &str) -> Result<String> {
    Ok(format!("files/{}", within_mod(&*package(cx)?, path).to_lowercase()))
}

/// What the running script has saved at a path, or else the file that is there.
pub fn read_text(cx: &mut Context, path: &str) -> Result<Option<Str>> {
    if let Value::String(saved) = load(cx, &file_key(cx, path)?)? {
        return Ok(Some(saved));
    }
    let Some(text) = file(cx, path)?.and_then(|file| cx.ok(file.text())) else { return Ok(None) };
    cx.spend(500 + text.as_str().len() / 8)?;
    cx.heap().reserve(text.as_str().len())?;
    Ok(Some(text.as_str().into()))
}

/// An entry of the running script's saved data, or null.
pub fn load(cx: &Context, key: &str) -> Result<Value> {
    let package = package(cx)?;
    let Some(text) = cx.scene.outside.saves.get(package.id()).and_then(|data| data.get(key)) else {
        return Ok(Value::Null);
    };
    cx.spend(text.len())?;
    Ok(serde_json::from_str(text).as_ref().map(from_saved_json).unwrap_or_default())
}

/// Writes an entry, or with null erases it. Tells whether that changed anything.
pub fn save(cx: &mut Context, key: String, value: &Value) -> Result<bool> {
    let (package, text) = (package(cx)?, to_saved_json(cx.heap(), value)?.to_string());
    let data = cx.scene.outside.saves.entry(package.id().to_owned()).or_default();
    if value.is_null() {
        return Ok(data.remove(&key).is_some());
    }
    let (count, others) = (data.len(), data.iter().filter(|(own, _)| **own != key));
    let fits =
        others.map(|(key, text)| key.len() + text.len()).sum::<usize>() + key.len() + text.len() <= MAX_BYTES;
    if fits {
        data.insert(key, text);
    } else {
        cx.warn(
            Code::ScriptLimit,
            format!("a mod can save at most {} KiB, so this is not saved", MAX_BYTES >> 10),
        );
    }
    cx.spend(count).map(|()| fits)
}
