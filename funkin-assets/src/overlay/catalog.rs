//! All loaded mods, and what they hold.

use std::sync::Arc;

use funkin_core::diagnostic::Report;
use funkin_core::dialect::{DIALECTS, Dialect};
use funkin_core::model::SongEntry;

use super::{Mod, View};

/// A song, and where it comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListedSong {
    /// Its id, name and difficulties.
    pub entry: SongEntry,
    /// The dialect of its charts.
    pub dialect: &'static dyn Dialect,
    /// Its mod.
    pub package: Arc<Mod>,
}

/// Every loaded mod.
#[derive(Clone, Debug)]
pub struct Mods {
    /// The later first.
    mounted: Vec<Arc<Mod>>,
    installed: Vec<Arc<Mod>>,
    base: Arc<Mod>,
}

impl Mods {
    /// Just a base pack, which is always the lowest mod.
    pub fn new(base: Mod) -> Self {
        Self { mounted: Vec::new(), installed: Vec::new(), base: Arc::new(base) }
    }

    /// Adds a mod that every song sees, before those mounted earlier.
    pub fn mount(&mut self, package: Mod) {
        self.forget(&package);
        self.mounted.insert(0, Arc::new(package));
    }

    /// Adds a mod that only its own songs see, unless their dialect makes it global.
    pub fn install(&mut self, package: Mod) {
        self.forget(&package);
        self.installed.push(Arc::new(package));
    }

    fn forget(&mut self, package: &Mod) {
        for list in [&mut self.mounted, &mut self.installed] {
            list.retain(|known| known.origin.is_none() || known.origin != package.origin);
        }
    }

    /// The mounted mods, the later first; the installed ones; and the base pack.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Mod>> {
        self.mounted.iter().chain(&self.installed).chain([&self.base])
    }

    /// The songs of every mod, in the order of [`all`](Self::all).
    pub fn songs(&self, report: &Report) -> Vec<ListedSong> {
        let of = |package: &Arc<Mod>, dialect: &'static dyn Dialect| {
            let listed = |entry| ListedSong { entry, dialect, package: package.clone() };
            dialect.songs(&**package, report).into_iter().map(listed).collect::<Vec<_>>()
        };
        self.all()
            .flat_map(|package| DIALECTS.iter().flat_map(move |&dialect| of(package, dialect)))
            .collect()
    }

    /// What is seen outside any song: the mounted mods and the base pack.
    pub fn view(&self) -> View {
        View::new(self.mounted.iter().chain([&self.base]).cloned())
    }

    /// What a song sees: its own mod, the mounted ones, those that its dialect makes global, and
    /// the base pack. No installed mod reaches into the base pack's own songs.
    pub fn view_for(&self, song: &ListedSong) -> View {
        if Arc::ptr_eq(&song.package, &self.base) {
            return self.view();
        }
        let global = self.installed.iter().rev().filter(|package| song.dialect.is_global(&***package));
        View::new([&song.package].into_iter().chain(&self.mounted).chain(global).chain([&self.base]).cloned())
    }
}
