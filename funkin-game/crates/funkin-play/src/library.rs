//! The mods that are loaded, and their songs.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use funkin_assets::{File, ListedSong, Mod, Mods, Tier};
use funkin_core::diagnostic::{Report, nearest};

use crate::Error;

/// How many songs are offered in place of one that does not exist.
const SUGGESTIONS: usize = 5;

/// A name's letters and digits in lower case. Levels write `Dad Battle!` for the song in `dad-battle`.
pub fn plain(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether a level means a song by a name.
pub fn is_called(song: &ListedSong, name: &str) -> bool {
    [&song.entry.id, &song.entry.name].into_iter().any(|own| plain(own) == plain(name))
}

/// The folders whose mods load without being named, as the player has arranged them.
#[derive(Clone, Debug, Default)]
pub struct Installed {
    /// The folders, the lowest first. They need not exist.
    pub folders: Vec<PathBuf>,
    /// Their entries, the uppermost first, and whether each is on. See [`Mods::arrange`].
    pub order: Vec<(PathBuf, bool)>,
    /// The entry that is the original game. See [`Mods::choose_original`].
    pub original: Option<PathBuf>,
}

/// The base pack and the player's mods. The default is the base pack alone.
#[derive(Debug)]
pub struct Library {
    mods: Mods,
    songs: OnceLock<Vec<ListedSong>>,
    unused_originals: OnceLock<Vec<Arc<Mod>>>,
    report: Report,
    /// Those that it was opened with.
    paths: Vec<PathBuf>,
}

impl Default for Library {
    fn default() -> Self {
        /// The same handles in every library, so that a reload finds their images loaded.
        static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
            funkin_base_pack::files().map(|(path, bytes)| File::in_memory(path, bytes)).collect()
        });
        Mods::new(Mod::new("funkin", FILES.iter().cloned())).into()
    }
}

impl From<Mods> for Library {
    fn from(mods: Mods) -> Self {
        Self {
            mods,
            songs: OnceLock::new(),
            unused_originals: OnceLock::new(),
            report: Report::default(),
            paths: Vec::new(),
        }
    }
}

impl Library {
    /// The base pack, the installed mods, and above them those at `paths`.
    ///
    /// # Errors
    /// One of the `paths` cannot be read.
    pub fn open(paths: &[impl AsRef<Path>], installed: &Installed) -> Result<Self, Error> {
        let mut library =
            Self { paths: paths.iter().map(|path| path.as_ref().into()).collect(), ..Self::default() };
        for folder in installed.folders.iter().filter(|folder| folder.is_dir()) {
            let found = library.report.ok(Mod::open_installed(folder, &library.report));
            for package in found.into_iter().flatten() {
                library.mods.install(package);
            }
        }
        library.arrange(installed);
        for path in paths {
            for package in Mod::open(path.as_ref(), &library.report)? {
                library.mount(package);
            }
        }
        Ok(library)
    }

    /// The same mods as they now lie on the disk, with those that have been installed since.
    pub fn reopened(&self, installed: &Installed) -> Result<Self, Error> {
        Self::open(&self.paths, installed)
    }

    /// The same mods in another order, which reads no file.
    pub fn rearranged(&self, installed: &Installed) -> Self {
        let mut library = Self { paths: self.paths.clone(), ..self.mods.clone().into() };
        library.arrange(installed);
        library
    }

    fn arrange(&mut self, installed: &Installed) {
        self.mods.choose_original(installed.original.as_deref());
        self.mods.arrange(&installed.order);
    }

    /// The installed mods that [look like the original game](Mod::looks_like_the_original), unless one is in use as that.
    pub fn unused_originals(&self) -> &[Arc<Mod>] {
        self.unused_originals.get_or_init(|| {
            if self.mods.of_tier(Tier::Original).next().is_some() {
                return Vec::new();
            }
            self.mods
                .of_tier(Tier::Installed)
                .filter(|package| package.looks_like_the_original())
                .cloned()
                .collect()
        })
    }

    /// The same mods, with one of them holding these files as if they had been saved.
    pub fn with_drafts<'a>(&self, drafts: impl Iterator<Item = (&'a Mod, File)>) -> Self {
        let mut library = Self { paths: self.paths.clone(), ..self.mods.clone().into() };
        for (package, file) in drafts {
            _ = library.mods.overwrite(package, &[file]);
        }
        library
    }

    /// A song of other mods, or of an earlier state of these, as it is in these.
    pub fn same_song(&self, song: &ListedSong) -> Result<ListedSong, Error> {
        let is_its_mod =
            |own: &&Arc<Mod>| (own.id(), own.origin()) == (song.package.id(), song.package.origin());
        let songs =
            self.mods.all().find(is_its_mod).map(|package| self.mods.songs_of(package)).unwrap_or_default();
        // A song whose files are broken is no longer listed, and loading it says why.
        let same = songs.into_iter().find(|own| own.entry.folder == song.entry.folder).or_else(|| {
            let mut stale = song.clone();
            stale.package = self.mods.all().find(is_its_mod)?.clone();
            Some(stale)
        });
        same.ok_or_else(|| Error::UnknownSong { wanted: song.entry.id.clone(), nearest: Vec::new() })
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
