//! Draws the base pack's characters, their icons and their home stage.
//!
//! `cast FOLDER [PART]...`, where a part is a sheet's key, `variants`, `icons` or `stage`.

mod designs;
mod dialects;
mod icons;
mod rig;
mod roster;
mod sheets;
mod stage;
mod takes;
mod variants;

use std::collections::HashSet;
use std::io;

use easel::Pack;

fn main() -> io::Result<()> {
    let pack = Pack::from_args()?;
    let mut drawn = HashSet::new();
    for character in roster::all() {
        for sheet in character.extras.iter().chain([&character.sheet]) {
            if pack.wants(sheet.key) && drawn.insert(sheet.key) {
                sheet.write(&pack)?;
            }
        }
        let id = character.id;
        pack.json(&format!("characters/{id}"), &dialects::psych(&character))?;
        if let Some(file) = dialects::vslice(&character) {
            pack.json(&format!("data/characters/{id}"), &file)?;
        }
    }
    if pack.wants("variants") {
        variants::write(&pack)?;
    }
    if pack.wants("icons") {
        icons::write(&pack)?;
    }
    if pack.wants("stage") {
        stage::write(&pack)?;
    }
    Ok(())
}
