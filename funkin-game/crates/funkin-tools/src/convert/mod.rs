//! Turning content into another engine's form.
//!
//! Everything is loaded as the game would load it, and measured where it stands. The dialect's
//! writer then works out the numbers that put it there in its own engine. Of a whole mod, every file is
//! converted, copied, or listed among the diagnostics.

mod cast;
mod converter;
mod dialogue;
mod figure;
mod leftovers;
mod levels;
mod manifest;
mod materials;
mod scenery;
mod songs;
mod sparrow;
mod title;

use std::collections::BTreeMap;
use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::dialect::Kind;
use funkin_core::dialect::write::Writer;
use funkin_play::{Library, Plugins};

use self::converter::Converter;
pub use self::materials::key_of;
pub(crate) use self::title::paint_title;

/// What of a mod is converted.
#[derive(Clone, Debug)]
pub enum Selection {
    /// The whole mod.
    All,
    /// A character or a stage by its id, or a song.
    One(Kind, String),
}

/// The result of a conversion.
#[derive(Debug)]
pub struct Converted {
    /// The files, by their paths from the new mod's root.
    pub files: BTreeMap<String, File>,
    /// Those of the paths that describe the mod as a whole. A folder that is a mod already keeps its own.
    pub manifest: Vec<String>,
    /// What was left out or changed, and what was wrong with the source.
    pub diagnostics: Vec<Diagnostic>,
}

/// Converts a mod of a library, or a part of it, for a writer's engine. Nothing is written to the disk.
pub fn convert(
    library: &Library,
    plugins: &Plugins,
    package: &Arc<Mod>,
    selection: &Selection,
    writer: &'static dyn Writer,
) -> Converted {
    let is_whole = matches!(selection, Selection::All);
    let mut converter = Converter::new(library, plugins, package, writer, is_whole);
    let wants = |kind: Kind, id: &str| match selection {
        Selection::All => writer.abilities().whole_mods || kind == Kind::Character,
        Selection::One(own, wanted) => *own == kind && wanted.eq_ignore_ascii_case(id),
    };
    // Songs come first, as they tell in which roles and on which slots characters stand.
    let mut songs = library.mods().songs_of(package);
    songs.retain(|song| wants(Kind::Chart, &song.entry.id));
    let listings: Vec<_> = songs.iter().flat_map(|song| converter.song(song)).collect();
    for entry in package.entries(Kind::Stage).iter().filter(|entry| wants(Kind::Stage, &entry.id)) {
        converter.unused_stage(entry);
    }
    for entry in package.entries(Kind::Character).iter().filter(|entry| wants(Kind::Character, &entry.id)) {
        converter.unused_character(entry);
    }
    let mut manifest = Vec::new();
    if !converter.files.is_empty() {
        converter.levels(&listings, &songs);
        manifest = converter.manifest(!songs.is_empty());
        if is_whole {
            converter.carry_leftovers();
        }
    }
    Converted { files: converter.files, manifest, diagnostics: converter.report.diagnostics() }
}
