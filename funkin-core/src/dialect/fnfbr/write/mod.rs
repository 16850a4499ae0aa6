//! Characters for FNF Battle Royale, in the fields that its first and its latest versions share.

mod character;

use super::Fnfbr;
use crate::dialect::write::{Abilities, Output, PlacedCharacter, Timelines, Writer};
use crate::model::Matching;

const TITLE: &str = "FNF Battle Royale";

impl Writer for Fnfbr {
    fn abilities(&self) -> &'static Abilities {
        &Abilities {
            title: TITLE,
            whole_mods: false,
            matching: Matching::BeforeNumber,
            timelines: Timelines::None,
            mirrors_animations: false,
            icon_cells: &[],
            dies_in_place: false,
            stands_in_every_role: true,
            characters: &[],
            stages: &[],
            scripts: &[],
            mod_picture: None,
        }
    }

    fn character(&self, id: &str, placed: &PlacedCharacter, output: &mut Output) {
        character::write(id, placed, output);
    }
}
