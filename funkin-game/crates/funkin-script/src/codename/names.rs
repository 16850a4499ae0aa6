//! The names that every script has, and the files that `import` finds.

use std::cell::RefCell;

use funkin_haxe::Script;
use hashbrown::HashSet;

use super::pack::{self, Entry};
use super::paths::SCRIPT_ENDINGS;
use super::{song, state};
use crate::flixel::{desktop, files};
use crate::runtime::Namespace;
use crate::runtime::prelude::*;

#[derive(Default)]
pub(super) struct Names {
    imported: RefCell<HashSet<String>>,
}

impl Namespace for Names {
    fn global(&self, cx: &mut Context, script: &Script, name: &Str) -> Result<Option<Value>> {
        let entry = |cx: &mut Context| Entry::numbered(cx, script.tag());
        Ok(match name.as_str() {
            "window" => Some(desktop::WINDOW.handle(0)),
            "mobile" => Some(false.into()),
            "state" => Some(state::instance()),
            "SONG" => Some(song::data(cx)),
            "engine" => Some(
                Object::from_iter([("name", Value::from("Codename Engine")), ("build", 2675.into())]).into(),
            ),
            "__script__" => entry(cx).map(|own| own.value()),
            "importScript" => entry(cx).map(|own| {
                let pack = own.pack;
                Context::closure(move |cx, arguments| {
                    let key = Str::from_value(arguments.first().unwrap_or(&Value::Null))?;
                    pack::import(cx, pack, key).map(Option::unwrap_or_default)
                })
            }),
            "disableScript" => entry(cx).map(|own| {
                let this = own.value();
                Context::closure(move |cx, _| cx.set(&this, "active", false).map(Value::from))
            }),
            _ => None,
        })
    }

    /// A class of the mod's own is declared by running its file as a part of the script that imports it.
    fn import(&self, cx: &mut Context, script: &Script, path: &str) -> Result<()> {
        cx.spend(500)?;
        let key = path.replace('.', "/");
        let paths = ["source/", ""]
            .into_iter()
            .flat_map(|folder| SCRIPT_ENDINGS.map(|ending| format!("{folder}{key}.{ending}")));
        let file = paths.into_iter().find_map(|path| files::find(cx, &path));
        if let (Some(file), Some(entry)) = (file, Entry::numbered(cx, script.tag()))
            && self.imported.borrow_mut().insert(key)
        {
            entry.haxe.run_file(cx, &file);
        }
        Ok(())
    }
}
