//! Mods for Psych Engine 1.0, without any field of a fork.

mod character;
mod event;
mod script;
mod sections;
mod song;
mod stage;
mod week;

use super::{MANIFEST, Psych};
use crate::dialect::write::json::{Json, object};
use crate::dialect::write::{
    Abilities, Chapter, Icon, Listing, Output, PlacedCharacter, Pose, Scenery, SongVariant, Timelines, Writer,
};
use crate::model::{Matching, Role};

const TITLE: &str = "Psych";

#[rustfmt::skip]
const CHARACTERS: &[&str] = &[
    "bf", "bf-car", "bf-christmas", "bf-dead", "bf-holding-gf", "bf-holding-gf-dead", "bf-pixel", "bf-pixel-dead",
    "bf-pixel-opponent", "dad", "darnell", "darnell-blazin", "gf", "gf-car", "gf-christmas", "gf-pixel",
    "gf-tankmen", "mom", "mom-car", "monster", "monster-christmas", "nene", "parents-christmas", "pico",
    "pico-blazin", "pico-dead", "pico-explosion-dead", "pico-playable", "pico-speaker", "senpai", "senpai-angry",
    "spirit", "spooky", "tankman", "tankman-playable",
];

#[rustfmt::skip]
const STAGES: &[&str] = &[
    "stage", "spooky", "philly", "limo", "mall", "mallEvil", "school", "schoolEvil", "tank", "phillyStreets",
    "phillyBlazin",
];

impl Writer for Psych {
    fn abilities(&self) -> &'static Abilities {
        &Abilities {
            title: TITLE,
            whole_mods: true,
            matching: Matching::PrefixOrSymbol,
            timelines: Timelines::OneByRegistration,
            mirrors_animations: false,
            icon_cells: &[],
            dies_in_place: false,
            stands_in_every_role: false,
            characters: CHARACTERS,
            stages: STAGES,
            scripts: &["lua"],
            mod_picture: Some("pack"),
        }
    }

    /// The engine puts an opponent whose id starts with `gf` in the girlfriend's place.
    fn character_id(&self, id: &str, role: Role) -> String {
        if role == Role::Opponent && id.starts_with("gf") { format!("opponent-{id}") } else { id.to_owned() }
    }

    /// The engine builds its own scenery for these ids, whatever the file says.
    fn stage_id(&self, id: &str) -> String {
        let is_taken = STAGES.iter().any(|own| own.eq_ignore_ascii_case(id));
        if is_taken { format!("custom-{id}") } else { id.to_owned() }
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
        let versions = variants.chunk_by(|a, b| a.variation == b.variation);
        versions.enumerate().map(|(place, variants)| song::write(id, variants, place > 0, output)).collect()
    }

    fn levels(&self, levels: &[Chapter], rest: &Chapter, songs: &[Listing], output: &mut Output) {
        week::write(levels, rest, songs, output);
    }

    /// Only its own songs see a mod, so one without songs is of use only if it is global.
    fn manifest(&self, title: &str, description: &str, has_songs: bool, output: &mut Output) {
        let manifest = object! {
            "name": title,
            "description": description,
            "restart": false,
            "runsGlobally": !has_songs,
        };
        output.json(MANIFEST.to_owned(), &manifest);
    }
}

/// An animation of a character or of a stage's object.
fn animation(pose: &Pose, offsets: Json) -> Json {
    let (prefix, indices) = pose.query();
    object! {
        "anim": &pose.def.name,
        "name": prefix,
        "fps": pose.fps(),
        "loop": pose.def.looped,
        "indices": indices,
        "offsets": offsets,
    }
}
