//! The mods that are loaded, and their songs.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use directories::ProjectDirs;
use funkin_assets::{File, ListedSong, Mod, Mods};
use funkin_core::diagnostic::{Report, nearest};

use crate::Error;

/// How many songs are offered in place of one that does not exist.
const SUGGESTIONS: usize = 5;

/// Where the platform keeps the program's settings, data and cache.
pub(crate) fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "funkin")
}

/// The folder whose mods load without being named.
pub(crate) fn mods_folder() -> Option<PathBuf> {
    folders().map(|folders| folders.data_dir().join("mods"))
}

/// The base pack and the player's mods. The default is the base pack alone.
#[derive(Debug)]
pub struct Library {
    mods: Mods,
    songs: OnceLock<Vec<ListedSong>>,
    report: Report,
}

impl Default for Library {
    fn default() -> Self {
        let files = funkin_base_pack::files().map(|(path, bytes)| File::in_memory(path, bytes));
        Mods::new(Mod::new("funkin", files)).into()
    }
}

impl From<Mods> for Library {
    fn from(mods: Mods) -> Self {
        Self { mods, songs: OnceLock::new(), report: Report::default() }
    }
}

impl Library {
    /// The base pack, the mods in the user's mods folder, and above them those at `paths`.
    ///
    /// # Errors
    /// One of the `paths` cannot be read.
    pub fn open(paths: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let mut library = Self::default();
        if let Some(folder) = mods_folder().filter(|folder| folder.is_dir()) {
            let installed = library.report.ok(Mod::open_installed(&folder, &library.report));
            installed.into_iter().flatten().for_each(|package| library.mods.install(package));
        }
        for path in paths {
            Mod::open(path.as_ref(), &library.report)?.into_iter().for_each(|package| library.mount(package));
        }
        Ok(library)
    }

    /// Adds a mod that every song sees, above those that were mounted before it.
    pub fn mount(&mut self, package: Mod) {
        self.mods.mount(package);
        self.songs.take();
    }

    /// The mods.
    pub fn mods(&self) -> &Mods {
        &self.mods
    }

    /// Every song, those of the uppermost mod first.
    pub fn songs(&self) -> &[ListedSong] {
        self.songs.get_or_init(|| self.mods.songs(&self.report))
    }

    /// What was wrong in opening the mods and in listing their songs.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The song with an id or, failing that, a name, in any letter case.
    ///
    /// # Errors
    /// There is none.
    pub fn find(&self, wanted: &str) -> Result<&ListedSong, Error> {
        let lower = wanted.trim().to_lowercase();
        let by = |text: fn(&ListedSong) -> &str| {
            self.songs().iter().find(|song| text(song).to_lowercase() == lower)
        };
        by(|song| &song.entry.id).or_else(|| by(|song| &song.entry.name)).ok_or_else(|| {
            let mut ids = nearest(wanted, self.songs().iter().map(|song| song.entry.id.as_str()));
            ids.dedup();
            let nearest = ids.into_iter().take(SUGGESTIONS).map(|(id, _)| id.to_owned()).collect();
            Error::UnknownSong { wanted: wanted.to_owned(), nearest }
        })
    }
}
