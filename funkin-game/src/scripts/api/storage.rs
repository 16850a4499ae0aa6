//! A mod's own files, which scripts can read, and its saved data, which they can write.
//!
//! A file that a script saves is an entry of that data. Nothing in a mod is ever written to.

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::{Code, Report};
use funkin_core::dialect::{Files, scripted};

use super::{Answer, Function, plain};
use crate::scripts::value::{Args, Value};
use crate::scripts::world::World;

/// The most that one mod can save.
const MOST_BYTES: usize = 1 << 20;

pub(super) const FUNCTIONS: &[Function] = &[
    // Saved data is there from the start, and is stored when the song is left.
    plain("initSaveData|flushSaveData|flushGlobalSave(name)", |_, _| None),
    plain("getDataFromSave(name, field, default)", |w, a| {
        load(w, &data_key(a)).or_else(|| a.given(2).cloned())
    }),
    plain("setDataFromSave(name, field, value)", |w, a| save(w, data_key(a), a.get(2))),
    plain("eraseSaveData(name)", |w, a| {
        let start = format!("data/{}/", a.text(0));
        w.scene.outside.saves.get_mut(w.package.as_ref()?.id())?.retain(|key, _| !key.starts_with(&start));
        None
    }),
    plain("unlockAchievement(name)", |w, a| save(w, format!("achievements/{}", a.text(0)), &true.into())),
    plain("isAchievementUnlocked(name)", |w, a| {
        Some(load(w, &format!("achievements/{}", a.text(0))).is_some().into())
    }),
    plain("getModSetting(name)", |w, a| {
        let package = w.package.clone()?;
        let read = || scripted::settings(&*package, &Report::default());
        w.state.settings.entry_ref(package.id()).or_insert_with(read).get(&*a.text(0)).cloned()
    }),
    plain("checkFileExists(path)", |w, a| {
        let (package, path) = (w.package.clone()?, a.text(0));
        let path = within_mod(&package, &path);
        let is_there = w.assets().view().file(path).is_some() || !package.list(path).is_empty();
        Some((is_there || load(w, &file_key(path)).is_some()).into())
    }),
    plain("getTextFromFile(path)", |w, a| read_text(w, &a.text(0)).map(Value::from)),
    plain("directoryFileList(folder)", |w, a| {
        let package = w.package.as_ref()?;
        Some(package.list(within_mod(package, &a.text(0))).into())
    }),
    plain("saveFile(path, text)", |w, a| {
        save(w, file_key(within_mod(w.package.as_ref()?, &a.text(0))), &a.text(1).into())
    }),
    plain("deleteFile(path)", |w, a| {
        save(w, file_key(within_mod(w.package.as_ref()?, &a.text(0))), &Value::Null)
    }),
];

/// A path from the mod's root, for one that may start at Psych's own folder.
pub(super) fn within_mod<'a>(package: &Mod, path: &'a str) -> &'a str {
    let path = path.trim().trim_start_matches("./");
    let path = ["mods/", "assets/shared/", "assets/"]
        .iter()
        .find_map(|start| path.strip_prefix(start))
        .unwrap_or(path);
    path.strip_prefix(package.id())
        .filter(|rest| rest.starts_with('/'))
        .unwrap_or(path)
        .trim_start_matches('/')
}

/// A mod's list of files is all that is looked in, so no path leads out of it.
pub(in crate::scripts) fn own_file(package: &Mod, path: &str) -> Option<File> {
    package.file(within_mod(package, &path.replace('\\', "/"))).cloned()
}

/// What the running script has saved at a path, or else what its mod has there.
pub(in crate::scripts) fn read_text(world: &mut World, path: &str) -> Option<String> {
    let package = world.package.clone()?;
    if let Some(Value::String(saved)) = load(world, &file_key(within_mod(&package, path))) {
        return Some(saved);
    }
    world.ok(own_file(&package, path)?.text()).map(|text| text.as_str().to_owned())
}

fn data_key(a: Args<'_>) -> String {
    format!("data/{}/{}", a.text(0), a.text(1))
}

fn file_key(path: &str) -> String {
    format!("files/{}", path.to_lowercase())
}

fn load(world: &World, key: &str) -> Answer {
    serde_json::from_str(world.scene.outside.saves.get(world.package.as_ref()?.id())?.get(key)?).ok()
}

/// Nil erases the entry.
fn save(world: &mut World, key: String, value: &Value) -> Answer {
    let data = world.scene.outside.saves.entry(world.package.as_ref()?.id().to_owned()).or_default();
    if value.is_null() {
        return Some(data.remove(&key).is_some().into());
    }
    let (text, others) = (value.to_string(), data.iter().filter(|(own, _)| **own != key));
    if others.map(|(key, text)| key.len() + text.len()).sum::<usize>() + key.len() + text.len() > MOST_BYTES {
        return world.warn(
            Code::ScriptLimit,
            format!("a mod can save at most {} KiB, so this is not saved", MOST_BYTES >> 10),
        );
    }
    data.insert(key, text);
    Some(true.into())
}
