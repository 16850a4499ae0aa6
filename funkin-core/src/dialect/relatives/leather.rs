//! Leather Engine.

use super::Relative;
use crate::dialect::psych::chart::Habits;
use crate::dialect::psych::version::Version;
use crate::dialect::{Layout, chart_builder, named};
use crate::json::{Node, Object};
use crate::model::Song;

pub(in crate::dialect) const LEATHER: Relative = Relative {
    name: "leather",
    title: "Leather Engine",
    layout: &Layout { runs_scripts: false, ..Layout::NONE },
    charts: &["data/song data/*"],
    vslice_charts: Some("data/song data"),
    names_charts_after_songs: true,
    habits: |habits, _| Habits { version: Version::V06, type_name, type_is_fifth: true, ..habits },
    finish,
    left_out: "scripts, characters, stages, skins and weeks",
    ..Relative::USUAL
};

/// Of the engine's own types, two must not be hit.
fn type_name(node: Node<'_>) -> String {
    match node.peek::<String>().filter(|_| node.is_string()).unwrap_or_default() {
        name if name == "default" => String::new(),
        name if name == "hurt" || name == "death" => "Hurt Note".to_owned(),
        name => name,
    }
}

fn finish(song: &mut Song, object: &Object<'_>) {
    if song.stage.id == "wasteland" {
        song.stage.id = "tank".to_owned();
    }
    if let Some(girlfriend) = named(object, "gf") {
        song.cast.girlfriend = Some(girlfriend);
    }
    // Leather delays the notes by this, so the music starts earlier by as much.
    if let Some(delay) = object.field("chartOffset").and_then(chart_builder::offset) {
        song.instrumental.offset = -delay;
    }
}
