//! Mods are written to a temporary folder, each file holding its own path.

mod layouts;
mod order;
mod untrusted;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use funkin_core::diagnostic::Report;
use funkin_core::dialect::Files;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::{Mod, Mods, View};
use crate::File;

const PSYCH_SONG: &str = "data/a/a.json";
const VSLICE_SONG: &str = "data/songs/v/v-metadata.json";
const POLYMOD: &str = "_polymod_meta.json";

struct Disk(TempDir);

impl Disk {
    /// A JSON file holds an object whose `from` is its path.
    fn with(paths: &[&str]) -> Self {
        let disk = Self(TempDir::new().unwrap());
        for path in paths.iter() {
            disk.write(path, &content(path));
        }
        disk
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(path)
    }

    fn write(&self, path: &str, content: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    fn zip(&self, path: &str, paths: &[&str]) {
        self.write(path, "");
        let mut zip = zip::ZipWriter::new(fs::File::create(self.path(path)).unwrap());
        for path in paths {
            zip.start_file(path, SimpleFileOptions::default()).unwrap();
            zip.write_all(content(path).as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    }

    fn open(&self, path: &str) -> Vec<Mod> {
        Mod::open(&self.path(path), &Report::default()).unwrap()
    }

    /// The folder `mods` installed, and the `mounted` paths above it.
    fn mods(&self, mounted: &[&str]) -> Mods {
        let base =
            ["images/bf.png", "data/base/base.json"].map(|path| File::in_memory(path, content("base")));
        let mut mods = Mods::new(Mod::new("base", base));
        let installed = Mod::open_installed(&self.path("mods"), &Report::default());
        for package in installed.into_iter().flatten() {
            mods.install(package);
        }
        for package in mounted.iter().flat_map(|path| self.open(path)) {
            mods.mount(package);
        }
        mods
    }
}

fn content(path: &str) -> String {
    format!(
        r#"{{"from": {path:?}, "playData": {{"difficulties": ["hard"]}}, "timeChanges": [{{"bpm": 100}}]}}"#
    )
}

/// The path that the file which a view gives was written to.
fn source(files: &dyn Files, path: &str) -> String {
    let text = files.text(path).unwrap_or_else(|| panic!("no {path}")).unwrap();
    serde_json::from_str::<serde_json::Value>(text.as_str()).unwrap()["from"].as_str().unwrap().to_owned()
}

fn ids<'a>(mods: impl IntoIterator<Item = &'a Mod>) -> Vec<&'a str> {
    mods.into_iter().map(Mod::id).collect()
}

/// What the first song of a mod sees.
fn view_of(mods: &Mods, id: &str) -> View {
    let songs = mods.songs(&Report::default());
    mods.view_for(songs.iter().find(|song| song.package.id() == id).unwrap())
}

fn order_for(mods: &Mods, id: &str) -> String {
    ids(view_of(mods, id).mods().iter().map(|package| &**package)).join(" ")
}

fn under(folder: &str, path: &str) -> String {
    Path::new(folder).join(path).to_str().unwrap().replace('\\', "/")
}
