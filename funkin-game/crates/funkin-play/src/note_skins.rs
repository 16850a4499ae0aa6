//! The note skins that a player can choose among.

use std::sync::Arc;

use funkin_assets::{Mod, Mods, View};
use funkin_core::dialect::{DIALECTS, Dialect, Files};

/// Where a dialect keeps the skins that are a player's to choose.
struct SkinFolder {
    dialect: &'static str,
    path: &'static str,
    ending: &'static str,
    /// What goes before a file's stem to make the skin's id.
    id_prefix: &'static str,
    /// The stem of the skin that songs have anyway. Other stems may start with it.
    usual: &'static str,
}

const FOLDERS: [SkinFolder; 2] = [
    SkinFolder {
        dialect: "vslice",
        path: "data/notestyles",
        ending: ".json",
        id_prefix: "",
        usual: "funkin",
    },
    SkinFolder {
        dialect: "psych",
        path: "images/noteSkins",
        ending: ".xml",
        id_prefix: "noteSkins/",
        usual: "NOTE_assets",
    },
];

/// A skin of any mod, which can be used in a song of any other.
#[derive(Clone, Debug)]
pub struct NoteSkin {
    /// What [`Options::note_skin`](funkin_stage::Options::note_skin) calls it.
    pub id: String,
    /// What a player calls it.
    pub name: String,
    dialect: &'static dyn Dialect,
    package: Arc<Mod>,
}

impl NoteSkin {
    /// Its dialect, and where its files are found.
    pub(crate) fn source(&self, mods: &Mods) -> (&'static dyn Dialect, View) {
        (self.dialect, mods.view_from(&self.package, self.dialect))
    }
}

/// The skins of all the mods. Of two with one id, it has the uppermost.
pub fn note_skins(mods: &Mods) -> Vec<NoteSkin> {
    let mut skins: Vec<NoteSkin> = Vec::new();
    for package in mods.all() {
        for folder in &FOLDERS {
            let Some(&dialect) = DIALECTS.iter().find(|dialect| dialect.name() == folder.dialect) else {
                continue;
            };
            for file in package.list(folder.path) {
                let Some(stem) = file.strip_suffix(folder.ending) else { continue };
                let id = format!("{}{stem}", folder.id_prefix);
                let mut letters =
                    stem.strip_prefix(folder.usual).unwrap_or(stem).trim_matches(['-', '_']).chars();
                if let Some(first) = letters.next()
                    && skins.iter().all(|known| known.id != id)
                {
                    let name = first.to_uppercase().chain(letters).collect();
                    skins.push(NoteSkin { id, name, dialect, package: package.clone() });
                }
            }
        }
    }
    skins
}
