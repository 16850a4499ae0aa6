//! A mod's files, its settings, its achievements and its saved data.

use funkin_core::diagnostic::Report;
use funkin_core::dialect::{Files, scripted};
use hashbrown::HashMap;

use crate::runtime::from_json;
use crate::runtime::prelude::*;
use crate::storage::{self, file_key, load, package, save, within_mod};

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!("initSaveData(name)", "Does nothing, as saved data is there from the start.", open),
        function!(
            "flushSaveData|flushGlobalSave(name)",
            "Stores the saved data now, and not only when the song is left.",
            flush
        ),
        function!("getDataFromSave(name, field, default)", "Reads a field of a save.", data),
        function!("setDataFromSave(name, field, value)", "Writes one.", set_data),
        function!("eraseSaveData(name)", "Empties a save.", erase),
        function!("achievementExists(name)", "Whether `data/achievements.json` has it.", achievement_exists),
        function!(
            "unlockAchievement(name)",
            "Unlocks it, and returns its name unless it was unlocked.",
            unlock
        ),
        function!("isAchievementUnlocked(name)", "Whether it is unlocked.", is_unlocked),
        function!("getAchievementScore(name)", "Its score, or -1.", score),
        function!(
            "setAchievementScore(name, score)",
            "Sets its score. Its `maxScore` unlocks it.",
            set_score
        ),
        function!("addAchievementScore(name, more = 1)", "Adds to its score.", add_score),
        function!(
            "getModSetting(name, mod)",
            "The player's choice for an option of `data/settings.json`.",
            setting
        ),
        function!("checkFileExists(path)", "Whether there is such a file or folder.", exists),
        function!("getTextFromFile(path)", "A file's text.", text),
        function!("directoryFileList(folder)", "The names in a folder.", list),
        function!(
            "saveFile(path, text)",
            "Saves a text, which is then read in place of the file.",
            save_file
        ),
        function!("deleteFile(path)", "Deletes what was saved at a path.", delete_file),
    ],
    ..Class::new(
        "Files and saved data",
        "Paths stay within the mod, and nothing in a mod is ever written to.",
    )
};

fn open(_: &mut Context) -> Result<()> {
    Ok(())
}

fn flush(cx: &mut Context) -> Result<()> {
    cx.scene.requests.flush_saves = true;
    Ok(())
}

/// The tables that have been read from saves, by their keys, each with the text that it was parsed from.
/// Scripts keep whole translations there, and read them in every tick.
#[derive(Default)]
struct Parsed(HashMap<String, (Str, Value)>);

fn data(cx: &mut Context, name: Str, field: Str, default: Value) -> Result<Value> {
    let (package, key) = (package(cx)?, scripted::save_key(&name, &field));
    let known = cx.state::<Parsed>().0.get(&key).cloned();
    let Some(text) = cx.scene.outside.saves.get(package.id()).and_then(|data| data.get(&key)) else {
        return Ok(default);
    };
    if let Some((_, table)) = known.filter(|(known, _)| known.as_str() == text) {
        return cx.spend(text.len() / 64).map(|()| table);
    }
    let (text, value) = (Str::from(text.as_str()), load(cx, &key)?);
    if matches!(value, Value::Array(_) | Value::Object(_)) {
        cx.state::<Parsed>().0.insert(key, (text, value.clone()));
    }
    Ok(if value.is_null() { default } else { value })
}

fn set_data(cx: &mut Context, name: Str, field: Str, value: Value) -> Result<()> {
    let key = scripted::save_key(&name, &field);
    cx.state::<Parsed>().0.remove(&key);
    save(cx, key, &value).map(drop)
}

fn erase(cx: &mut Context, name: Str) -> Result<()> {
    let (package, start) = (package(cx)?, scripted::save_key(&name, ""));
    let Some(data) = cx.scene.outside.saves.get_mut(package.id()) else { return Ok(()) };
    let count = data.len();
    data.retain(|key, _| !key.starts_with(&start));
    cx.spend(count)
}

/// What has been read of mods' own files, by the file's name and the mod's id.
#[derive(Default)]
struct Declared(HashMap<(&'static str, String), Object>);

/// The `maxScore` of an achievement that the running script's mod declares.
fn top_score(cx: &mut Context, name: &Str) -> Result<Option<f64>> {
    let package = package(cx)?;
    let read = || {
        scripted::achievements(&*package, &Report::default())
            .into_iter()
            .map(|(name, top)| (name, Value::from(top)))
            .collect()
    };
    let all = cx.state::<Declared>().0.entry(("achievements", package.id().to_owned())).or_insert_with(read);
    Ok(all.get(name).and_then(|top| top.as_f64()))
}

fn achievement_exists(cx: &mut Context, name: Str) -> Result<bool> {
    Ok(top_score(cx, &name)?.is_some())
}

fn is_unlocked(cx: &mut Context, name: Str) -> Result<bool> {
    Ok(!load(cx, &format!("achievements/{name}"))?.is_null())
}

fn unlock(cx: &mut Context, name: Str) -> Result<Option<Str>> {
    if is_unlocked(cx, name.clone())? {
        return Ok(None);
    }
    save(cx, format!("achievements/{name}"), &true.into())?;
    flush(cx).map(|()| Some(name))
}

fn score(cx: &mut Context, name: Str) -> Result<f64> {
    match top_score(cx, &name)? {
        None => Ok(-1.0),
        Some(top) if is_unlocked(cx, name.clone())? => Ok(top),
        Some(_) => f64::from_value(&load(cx, &format!("scores/{name}"))?),
    }
}

fn set_score(cx: &mut Context, name: Str, wanted: f64) -> Result<f64> {
    match top_score(cx, &name)? {
        Some(top) if top < 1.0 => {
            return Err(Error::runtime(format!("the achievement \"{name}\" has no maxScore")));
        }
        Some(top) if wanted >= top => drop(unlock(cx, name.clone())?),
        Some(_) => drop(save(cx, format!("scores/{name}"), &wanted.into())?),
        None => {}
    }
    score(cx, name)
}

fn add_score(cx: &mut Context, name: Str, more: f64) -> Result<f64> {
    let sum = score(cx, name.clone())? + more;
    set_score(cx, name, sum)
}

fn exists(cx: &mut Context, path: Str) -> Result<bool> {
    Ok(storage::file(cx, &path)?.is_some()
        || !load(cx, &file_key(cx, &path)?)?.is_null()
        || !list(cx, path)?.is_empty())
}

fn text(cx: &mut Context, path: Str) -> Result<Option<Str>> {
    storage::read_text(cx, &path)
}

fn list(cx: &mut Context, folder: Str) -> Result<Vec<String>> {
    let package = package(cx)?;
    let names = package.list(&within_mod(&package, &folder));
    cx.spend(200 + 10 * names.len()).map(|()| names)
}

fn save_file(cx: &mut Context, path: Str, text: Str) -> Result<bool> {
    save(cx, file_key(cx, &path)?, &text.into())
}

fn delete_file(cx: &mut Context, path: Str) -> Result<bool> {
    save(cx, file_key(cx, &path)?, &Value::Null)
}

fn setting(cx: &mut Context, name: Str, folder: Str) -> Result<Option<Value>> {
    let named = cx.assets().view().mods().iter().find(|own| folder == *own.folder_name()).cloned();
    let (package, key) = (named.map_or_else(|| package(cx), Ok)?, scripted::setting_key(&name));
    let chosen =
        cx.scene.outside.saves.get(package.id()).and_then(|data| serde_json::from_str(data.get(&key)?).ok());
    let read = || {
        scripted::options(&*package, &Report::default())
            .iter()
            .map(|own| (own.key.as_str(), from_json(&own.usual)))
            .collect()
    };
    let usual = cx
        .state::<Declared>()
        .0
        .entry(("settings", package.id().to_owned()))
        .or_insert_with(read)
        .field(&key);
    Ok(chosen.as_ref().map(from_json).or(usual))
}
