//! `Level`, and the registry of them.

use funkin_core::dialect::Kind;

use super::{paths, record};
use crate::runtime::prelude::*;

pub(super) static LEVEL_REGISTRY: Class = Class {
    statics: &[
        getter!("instance", "The registry.", |_| LEVEL_REGISTRY.value()),
        function!("fetchEntry(id)", "A week, or null.", fetch),
        function!("hasEntry(id)", "Whether a mod has a week.", |cx: &mut Context, id: Str| Ok(fetch(
            cx, id
        )?
        .is_some())),
        function!("listEntryIds()", "The ids of all.", |cx: &mut Context| paths::ids_of(cx, Kind::Level)),
    ],
    lacks: "listBaseGameEntryIds listModdedEntryIds listSortedLevelIds",
    ..Class::new("funkin.data.story.level.LevelRegistry", "Finds weeks.")
};

pub(super) static LEVEL: Class = Class {
    members: &[
        method!("getSongs()", "The ids of its songs.", |_: &mut Context, this: Value| {
            Vec::<Value>::from_value(&of_file(&this, "songs"))
        }),
        method!("getTitle()", "Its name.", |_: &mut Context, this: Value| Ok(of_file(&this, "name"))),
        method!("isVisible()", "Whether its file has it listed.", |_: &mut Context, this: Value| Ok(
            of_file(&this, "visible") != false.into()
        )),
    ],
    lacks: "isUnlocked getSongDisplayNames getDifficulties buildTitleGraphic buildBackground buildProps",
    ..record::class("funkin.ui.story.Level", "A week: its `id`, and its file as `_data`.")
};

fn fetch(cx: &mut Context, id: Str) -> Result<Option<Value>> {
    let file = paths::read_json(cx, &format!("data/levels/{id}.json"))?;
    Ok((!file.is_null()).then(|| record::new(&LEVEL, [("id", id.into()), ("_data", file)])))
}

fn of_file(this: &Value, field: &str) -> Value {
    record::at(&record::field(this, "_data"), &[field])
}
