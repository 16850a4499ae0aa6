//! Mods for V-Slice 0.8, whose stages and levels are refused for a single unknown field.

mod animation;
mod character;
mod event;
mod level;
mod song;
mod stage;

use super::character::{ICON_CELL, PIXEL_ICON_CELL};
use super::{MANIFEST, VSlice};
use crate::dialect::write::json::object;
use crate::dialect::write::{
    Abilities, Chapter, Icon, Listing, Output, PlacedCharacter, Scenery, SongVariant, Timelines, Writer,
};
use crate::model::Matching;

const TITLE: &str = "V-Slice";
const GENERATOR: &str = "funkin convert";
/// The library that is searched before a mod's root, where the game's own art would win.
const SHARED: &str = "shared";

#[rustfmt::skip]
const CHARACTERS: &[&str] = &[
    "bf", "bf-car", "bf-christmas", "bf-dark", "bf-holding-gf", "bf-pixel", "dad", "darnell", "darnell-blazin",
    "gf", "gf-car", "gf-christmas", "gf-dark", "gf-pixel", "gf-tankmen", "mom-car", "monster",
    "monster-christmas", "nene", "nene-christmas", "nene-dark", "nene-pixel", "nene-tankmen", "otis-speaker",
    "parents-christmas", "pico", "pico-blazin", "pico-christmas", "pico-dark", "pico-holding-nene", "pico-pixel",
    "pico-playable", "pico-speaker", "senpai", "senpai-angry", "spirit", "spooky", "spooky-dark", "tankman",
    "tankman-bloody",
];

#[rustfmt::skip]
const STAGES: &[&str] = &[
    "mainStage", "mainStageErect", "spookyMansion", "spookyMansionErect", "phillyTrain", "phillyTrainErect",
    "limoRide", "limoRideErect", "mallXmas", "mallXmasErect", "mallEvil", "school", "schoolErect", "schoolEvil",
    "schoolEvilErect", "tankmanBattlefield", "tankmanBattlefieldErect", "phillyStreets", "phillyStreetsErect",
    "phillyBlazin",
];

impl Writer for VSlice {
    fn abilities(&self) -> &'static Abilities {
        &Abilities {
            title: TITLE,
            whole_mods: true,
            matching: Matching::PrefixOrLabel,
            timelines: Timelines::Any,
            mirrors_animations: true,
            icon_cells: &[ICON_CELL, PIXEL_ICON_CELL],
            dies_in_place: true,
            stands_in_every_role: false,
            characters: CHARACTERS,
            stages: STAGES,
            scripts: &["hxc"],
            mod_picture: Some("_polymod_icon"),
        }
    }

    fn character(&self, id: &str, placed: &PlacedCharacter, output: &mut Output) {
        character::write(id, placed, output);
    }

    fn icon(&self, icon: &Icon, output: &mut Output) {
        output.icon(&icon.id, icon);
    }

    fn stage(&self, id: &str, scenery: &Scenery, output: &mut Output) {
        stage::write(id, scenery, output);
    }

    fn song(&self, id: &str, variants: &[SongVariant], output: &mut Output) -> Vec<Listing> {
        song::write(id, variants, output).into_iter().collect()
    }

    fn levels(&self, levels: &[Chapter], rest: &Chapter, songs: &[Listing], output: &mut Output) {
        for level in levels {
            level::write(level, songs, level.listing != crate::model::Listing::Never, output);
        }
        // Freeplay lists only the songs of levels.
        level::write(rest, songs, false, output);
    }

    fn manifest(&self, title: &str, description: &str, _: bool, output: &mut Output) {
        let manifest = object! {
            "title": title,
            "description": description,
            "api_version": "0.8.0",
            "mod_version": "1.0.0",
        };
        output.json(MANIFEST.to_owned(), &manifest);
    }
}
