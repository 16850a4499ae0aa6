//! Turning content into another engine's form.
//!
//! Everything is loaded as the game would load it, and measured where it stands. The dialect's
//! writer then works out the numbers that put it there in its own engine.

mod cast;
mod figure;
mod materials;
mod scenery;
mod songs;
mod sparrow;
mod title;

use std::collections::BTreeMap;
use std::sync::Arc;

use funkin_assets::{Assets, File, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::dialect::write::{Item, Output, Writer};
use funkin_core::dialect::{Dialect, Kind};

use self::materials::Materials;
pub(crate) use self::materials::key_of;
use crate::{Library, Plugins, scripts};

/// What of a mod is converted.
pub(crate) enum Selection {
    All,
    /// A character or a stage by its id, or a song.
    One(Kind, String),
}

/// The files of the result by their paths, and what they leave out.
pub(crate) struct Converted {
    pub(crate) files: BTreeMap<String, File>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

struct Converter<'a> {
    library: &'a Library,
    plugins: &'a Plugins,
    package: &'a Arc<Mod>,
    writer: &'static dyn Writer,
    materials: Materials,
    files: BTreeMap<String, File>,
    report: Report,
    /// The id that each was written under, by its own in lower case, its role and the bits of its slot's scale.
    characters: BTreeMap<(String, u8, u32), String>,
    /// The same, by its own in lower case and whether a girlfriend stands on it.
    stages: BTreeMap<(String, bool), String>,
}

pub(crate) fn convert(
    library: &Library,
    plugins: &Plugins,
    package: &Arc<Mod>,
    selection: &Selection,
    writer: &'static dyn Writer,
) -> Converted {
    let materials = Materials::new(library.mods().view().base());
    let (files, report, characters, stages) = Default::default();
    let mut converter =
        Converter { library, plugins, package, writer, materials, files, report, characters, stages };
    let wants = |kind: Kind, id: &str| match selection {
        Selection::All => writer.abilities().whole_mods || kind == Kind::Character,
        Selection::One(own, wanted) => *own == kind && wanted.eq_ignore_ascii_case(id),
    };
    // Songs come first, as they tell in which roles and on which slots characters stand.
    let songs: Vec<_> = library
        .mods()
        .songs_of(package)
        .into_iter()
        .filter(|song| wants(Kind::Chart, &song.entry.id))
        .collect();
    let listings: Vec<_> = songs.iter().flat_map(|song| converter.song(song)).collect();
    for entry in package.entries(Kind::Stage).iter().filter(|entry| wants(Kind::Stage, &entry.id)) {
        converter.unused_stage(entry);
    }
    for entry in package.entries(Kind::Character).iter().filter(|entry| wants(Kind::Character, &entry.id)) {
        converter.unused_character(entry);
    }
    if !converter.files.is_empty() {
        converter.levels(&listings, &songs);
        converter.manifest(!songs.is_empty(), matches!(selection, Selection::All));
    }
    Converted { files: converter.files, diagnostics: converter.report.diagnostics() }
}

/// A name that every system takes for a file's.
fn file_name(id: &str) -> String {
    let name = id.trim().replace(|letter: char| letter.is_control() || "/\\:*?\"<>|,".contains(letter), "-");
    Some(name.trim_matches('.')).filter(|name| !name.is_empty()).unwrap_or("unnamed").to_owned()
}

impl Converter<'_> {
    fn assets(&self, dialect: &'static dyn Dialect) -> Assets {
        Assets::new(self.library.mods().view_from(self.package, dialect), self.report.clone())
    }

    fn lose(&self, subject: &Location, what: impl Into<String>) {
        self.report.add(subject.warning(Code::NotConverted, what));
    }

    /// Has the writer write something, and keeps its files. Of two with one path, the first stays.
    fn write<T>(&mut self, subject: &Location, write: impl FnOnce(&dyn Writer, &mut Output) -> T) -> T {
        let mut output = Output::default();
        let result = write(self.writer, &mut output);
        for (path, item) in output.items {
            let path = path.split('/').map(file_name).collect::<Vec<_>>().join("/");
            let parts = match item {
                Item::Text(text) => vec![(String::new(), File::in_memory(path.as_str(), text))],
                Item::Copy(material) => self.materials.files(material).to_vec(),
            };
            parts
                .into_iter()
                .for_each(|(ending, file)| _ = self.files.entry(format!("{path}{ending}")).or_insert(file));
        }
        output
            .losses
            .into_iter()
            .chain(self.materials.take_losses())
            .for_each(|loss| self.lose(subject, loss));
        result
    }

    fn manifest(&mut self, has_songs: bool, is_whole: bool) {
        let (package, nowhere) = (self.package, Location::default());
        self.write(&nowhere, |writer, output| {
            writer.manifest(package.name(), package.description().unwrap_or_default(), has_songs, output)
        });
        let picture = self.writer.abilities().mod_picture.zip(package.icon());
        self.files.extend(picture.map(|(name, file)| (format!("{name}.png"), file.clone())));
        for script in package.files().filter(|file| is_whole && scripts::is_script(file.name())) {
            self.lose(
                &script.location(),
                "scripts are not carried over; of a stage's, only the scenery that it starts with is",
            );
        }
    }
}
