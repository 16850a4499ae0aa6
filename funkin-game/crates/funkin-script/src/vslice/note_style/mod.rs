//! `NoteStyle`, and the registry of them.
//!
//! The HUD draws from the model's note style. That of a scripted class is made once, when the style
//! is first fetched: from what its `getters` answer, and then from the sprites that its `builders` make.

mod builders;
mod getters;

use hashbrown::HashMap;

pub(super) use self::builders::BUILDERS;
pub(super) use self::getters::GETTERS;
use super::catalog::Purpose;
use super::loader::{INIT, Loader};
use super::{paths, record};
use crate::flixel::files;
use crate::runtime::prelude::*;

const FOLDER: &str = "data/notestyles";
const USUAL: &str = "funkin";
/// No line of fallbacks is longer than this.
const MOST_FALLBACKS: usize = 8;

pub(super) static NOTE_STYLE: Class = Class {
    constructor: Some(function!("new(id)", "The style of an id.", new)),
    statics: &[INIT],
    members: &[
        getter!(
            "_data",
            "Its file. What a scripted class's constructor changes in it counts.",
            |cx, this| data_of(cx, &this)?
        ),
        getter!("fallback", "The style that has what it lacks, or null.", |cx, this| fallback(cx, &this)?),
        method!("getName()", "Its name.", |cx: &mut Context, this: Value| of_file(cx, &this, "name")),
        method!("getAuthor()", "Its author.", |cx: &mut Context, this: Value| of_file(cx, &this, "author")),
        method!("getFallbackID()", "The id of its `fallback`.", |cx: &mut Context, this: Value| of_file(
            cx, &this, "fallback"
        )),
    ],
    lacks: builders::UNCALLED,
    ..record::class("funkin.play.notes.notestyle.NoteStyle|ScriptedNoteStyle", "A note style, by its `id`.")
};

pub(super) static STYLE_REGISTRY: Class = Class {
    statics: &[
        getter!("instance", "The registry.", |_| STYLE_REGISTRY.value()),
        function!("fetchEntry(id)", "A style, of its scripted class if it has one.", fetch),
        function!("fetchDefault()", "The usual style.", |cx: &mut Context| fetch(cx, USUAL.into())),
        function!("hasEntry(id)", "Whether a mod has a style.", exists),
        function!("listEntryIds()", "The ids of all.", list),
    ],
    ..Class::new("funkin.data.notestyle.NoteStyleRegistry", "Finds note styles.")
};

/// By their ids.
#[derive(Default)]
struct Styles {
    objects: HashMap<Str, Value>,
    files: HashMap<Str, Value>,
}

fn new(_: &mut Context, id: Str) -> Result<Value> {
    Ok(record::new(&NOTE_STYLE, [("id", id.into())]))
}

pub(super) fn fetch(cx: &mut Context, id: Str) -> Result<Value> {
    if let Some(known) = cx.state::<Styles>().objects.get(&id) {
        return Ok(known.clone());
    }
    cx.spend(paths::LOOKUP_COST)?;
    let scripted = Loader::of(cx).construct_for(cx, Purpose::NoteStyle, &id, "id");
    let style = scripted.map_or_else(|| new(cx, id.clone()), Ok)?;
    cx.state::<Styles>().objects.insert(id.clone(), style.clone());
    let line = lineage(cx, &style)?;
    if line.iter().any(|own| matches!(own, Value::Instance(_))) {
        let mut model = getters::model(cx, &style)?;
        for own in line.iter().rev() {
            builders::apply(cx, own, &mut model)?;
        }
        cx.scene.hud.styles.insert(id.as_str().to_owned(), model);
    }
    Ok(style)
}

fn fallback(cx: &mut Context, this: &Value) -> Result<Option<Value>> {
    match of_file(cx, this, "fallback")? {
        Value::String(id) => fetch(cx, id).map(Some),
        _ => Ok(None),
    }
}

/// A style, its fallback, and so on.
fn lineage(cx: &mut Context, this: &Value) -> Result<Vec<Value>> {
    let mut line = vec![this.clone()];
    while line.len() < MOST_FALLBACKS
        && let Some(next) = fallback(cx, &line[line.len() - 1].clone())?
        && !line.contains(&next)
    {
        line.push(next);
    }
    Ok(line)
}

pub(super) fn exists(cx: &mut Context, id: Str) -> Result<bool> {
    Ok(!data(cx, &id)?.is_null())
}

pub(super) fn song_style_id(cx: &Context) -> Str {
    cx.scene.song.style.skin.as_ref().map_or(USUAL, |skin| &skin.id).into()
}

pub(super) fn song_style(cx: &mut Context) -> Value {
    fetch(cx, song_style_id(cx)).unwrap_or_default()
}

/// Constructs the classes of the song's style and of its note kinds' styles, for the HUD to find.
pub(super) fn construct(cx: &mut Context) -> Result<()> {
    if Loader::of(cx).catalog().with_purpose(Purpose::NoteStyle).next().is_none() {
        return Ok(());
    }
    let own = song_style_id(cx);
    let of_kinds: Vec<Str> =
        cx.scene.notes.kinds.iter().filter_map(|kind| kind.tuning.skin.as_deref()).map(Str::from).collect();
    for id in [own.clone()].into_iter().chain(of_kinds) {
        fetch(cx, id)?;
    }
    if cx.scene.hud.styles.contains_key(own.as_str()) {
        cx.scene.song.style.skin.get_or_insert_with(|| own.as_str().into());
    }
    Ok(())
}

fn list(cx: &mut Context) -> Result<Vec<String>> {
    Ok(files::list(cx, FOLDER)?
        .iter()
        .filter_map(|name| Some(name.strip_suffix(".json")?.to_owned()))
        .collect())
}

fn data(cx: &mut Context, id: &Str) -> Result<Value> {
    if let Some(known) = cx.state::<Styles>().files.get(id) {
        return Ok(known.clone());
    }
    let file = paths::read_json(cx, &format!("{FOLDER}/{id}.json"))?;
    cx.state::<Styles>().files.insert(id.clone(), file.clone());
    Ok(file)
}

fn data_of(cx: &mut Context, this: &Value) -> Result<Value> {
    data(cx, &record::read(this, "id"))
}

fn of_file(cx: &mut Context, this: &Value, field: &str) -> Result<Value> {
    Ok(record::at(&data_of(cx, this)?, &[field]))
}

/// Sets `PopUpStuff.noteStyle`.
pub(super) fn set_popup_style(cx: &mut Context, popups: Value, style: Value) -> Result<()> {
    cx.scene.hud.popup_style = record::read(&style, "id");
    cx.store(&popups, &"noteStyle".into(), style)
}
