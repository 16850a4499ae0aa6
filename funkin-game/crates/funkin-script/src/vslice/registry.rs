//! `StageRegistry`, by which scripts change the stage in mid-song.

use funkin_core::dialect::Kind;

use super::catalog::Purpose;
use super::listeners::Listeners;
use super::loader::Loader;
use super::{camera, event, paths, stage};
use crate::flixel::group::{self, Group};
use crate::runtime::prelude::*;

pub(super) static STAGE_REGISTRY: Class = Class {
    statics: &[
        getter!("instance", "The registry.", |_| STAGE_REGISTRY.value()),
        function!("fetchEntry(id)", "A stage, or null. Sending it `onCreate` makes it the song's.", fetch),
        function!("hasEntry(id)", "Whether a mod has a stage.", exists),
        function!("listEntryIds()", "The ids of all.", |cx: &mut Context| paths::ids_of(cx, Kind::Stage)),
        function!("parseEntryData|parseEntryDataWithMigration(id)", "A stage's file, or null.", parse_data),
        function!("fetchEntryVersion(id)", "That file's `version`.", version),
    ],
    ..Class::new("funkin.data.stage.StageRegistry", "Finds stages.")
};

fn exists(cx: &mut Context, id: Str) -> Result<bool> {
    cx.spend(paths::LOOKUP_COST)?;
    Ok(cx.assets().view().entry(Kind::Stage, &[&id], cx.scene.dialect).is_some())
}

fn fetch(cx: &mut Context, id: Str) -> Result<Value> {
    if !exists(cx, id.clone())? {
        return Ok(Value::Null);
    }
    Loader::of(cx).construct_for(cx, Purpose::Stage, &id, "id").map_or_else(|| stage::new(cx, id), Ok)
}

fn parse_data(cx: &mut Context, id: Str) -> Result<Value> {
    paths::read_json(cx, &format!("data/stages/{id}.json"))
}

fn version(cx: &mut Context, id: Str) -> Result<Option<Value>> {
    Ok(Object::from_value(&parse_data(cx, id)?)?.field("version"))
}

/// Sets `PlayState.currentStage`.
pub(super) fn set_stage(cx: &mut Context, stage: Value) -> Result<()> {
    cx.state::<Listeners>().stage = stage;
    Ok(())
}

/// `PlayState.loadStage`.
pub(super) fn load_stage(cx: &mut Context, id: Str) -> Result<()> {
    let stage = fetch(cx, id)?;
    set_stage(cx, stage.clone())?;
    event::call_event(cx, stage.clone(), event::new("CREATE", []))?;
    camera::reset_zoom(cx)?;
    group::add(cx, Group(None), stage).map(drop)
}
