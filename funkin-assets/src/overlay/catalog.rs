//! All loaded mods, and what they hold.

use std::path::Path;
use std::sync::Arc;

use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::{BASE_DIALECT, Dialect, Files};
use funkin_core::model::SongEntry;
use rayon::prelude::*;

use super::package::SongList;
use super::{Mod, dependencies};
use crate::File;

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

/// How a mod came to be loaded, from the uppermost to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// It was named for this run.
    Mounted,
    /// It lies in the player's folder of mods.
    Installed,
    /// It is the original game's files.
    Original,
    /// It is the base pack.
    Base,
}

/// A mod as a list of mods shows it, whether or not it is loaded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListedMod {
    /// The mod, which has its name, description, icon and dialect.
    pub package: Arc<Mod>,
    /// How it came here.
    pub tier: Tier,
    /// It is switched on.
    pub enabled: bool,
    /// What shows without loading a song: its [`Mod::failure`], or the faults of its manifest,
    /// its dependencies, its links and its lists of songs.
    pub problems: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) package: Arc<Mod>,
    pub(super) tier: Tier,
    pub(super) enabled: bool,
}

/// Every mod that is known.
#[derive(Clone, Debug)]
pub struct Mods {
    /// The uppermost first.
    pub(super) slots: Vec<Slot>,
}

impl Mods {
    /// Just a base pack, which is always the lowest mod.
    pub fn new(base: Mod) -> Self {
        Self { slots: vec![Slot { package: Arc::new(base), tier: Tier::Base, enabled: true }] }
    }

    /// Adds a mod that every song sees, above those mounted earlier. The mods of one folder of
    /// mods still keep apart from each other, as they do in their own engine.
    pub fn mount(&mut self, package: Mod) {
        self.add(package, Tier::Mounted);
    }

    /// Adds a mod that only its own songs see, unless their dialect makes it global. It lies
    /// above those installed earlier.
    pub fn install(&mut self, package: Mod) {
        self.add(package, Tier::Installed);
    }

    pub(super) fn add(&mut self, package: Mod, tier: Tier) {
        let is_same = |slot: &Slot| {
            slot.tier != Tier::Base && package.origin.is_some() && slot.package.origin == package.origin
        };
        self.slots.retain(|slot| !is_same(slot));
        let place = self.slots.partition_point(|slot| slot.tier < tier);
        self.slots.insert(place, Slot { enabled: !package.is_off, package: Arc::new(package), tier });
    }

    /// Orders the installed mods and switches them on and off as the player has chosen, the
    /// uppermost first. A path is a [`Mod::bundle`], which stands for all that came in it, or one
    /// mod's [`Mod::origin`]. The others stay as they are, above these.
    pub fn arrange(&mut self, chosen: &[(impl AsRef<Path>, bool)]) {
        let place = |path: Option<&Path>| chosen.iter().position(|(own, _)| Some(own.as_ref()) == path);
        let switch = |path| place(path).map(|place| chosen[place].1);
        self.slots.sort_by_cached_key(|Slot { package, tier, .. }| {
            let place = place(package.bundle()).or_else(|| place(package.origin()));
            (*tier, place.filter(|_| *tier == Tier::Installed))
        });
        for Slot { package, enabled, .. } in self.slots.iter_mut().filter(|slot| slot.tier == Tier::Installed)
        {
            *enabled = match switch(package.bundle()) {
                Some(is_on) if !is_on || !package.is_member => is_on,
                _ => switch(package.origin()).unwrap_or(!package.is_off),
            };
        }
    }

    /// Has a mod hold these files, in place of any of their names, and gives that mod as it then is.
    pub fn overwrite(&mut self, package: &Mod, files: &[File]) -> Option<&Arc<Mod>> {
        let is_it =
            |slot: &&mut Slot| (slot.package.id(), slot.package.origin()) == (package.id(), package.origin());
        let slot = self.slots.iter_mut().find(is_it)?;
        slot.package = Arc::new(slot.package.with_files(files));
        Some(&slot.package)
    }

    pub(super) fn loaded(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.enabled && slot.package.failure.is_none())
    }

    /// The mods that are switched on and could be loaded, the uppermost first.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Mod>> {
        self.loaded().map(|slot| &slot.package)
    }

    /// Those of [`all`](Self::all) that were loaded in one way.
    pub fn of_tier(&self, tier: Tier) -> impl Iterator<Item = &Arc<Mod>> {
        self.loaded().filter(move |slot| slot.tier == tier).map(|slot| &slot.package)
    }

    /// Every mod, the uppermost first, with what is wrong with it.
    pub fn listing(&self) -> Vec<ListedMod> {
        self.list_all_songs();
        let loaded: Vec<&Mod> = self.all().map(|package| &**package).collect();
        let mut lacks = dependencies::faults(&loaded).into_iter();
        let listed = |Slot { package, tier, enabled }: Slot| {
            let mut problems: Vec<_> = package.failure.iter().chain(&package.problems).cloned().collect();
            if enabled && package.failure.is_none() {
                problems.extend(lacks.next().into_iter().flatten().chain(package.song_list().faults.clone()));
            }
            ListedMod { package, tier, enabled, problems }
        };
        self.slots.iter().cloned().map(listed).collect()
    }

    /// The songs of every mod, in the order of [`all`](Self::all). The mods' problems go to
    /// `report`, each file's name led by its mod's.
    pub fn songs(&self, report: &Report) -> Vec<ListedSong> {
        for ListedMod { package, problems, .. } in self.listing() {
            for mut problem in problems.into_iter().filter(|_| package.failure.is_none()) {
                problem.location.file =
                    problem.location.file.map(|file| format!("{}/{file}", package.id()).into());
                report.add(problem);
            }
        }
        self.all().flat_map(|package| self.songs_of(package)).collect()
    }

    /// The songs of one mod, with the difficulties that other mods' patches give them.
    pub fn songs_of(&self, package: &Arc<Mod>) -> Vec<ListedSong> {
        let is_patched = self.all().flat_map(|other| other.patches()).any(|(path, _)| package.exists(path));
        let songs = if is_patched {
            SongList::of(&self.view_from(package, BASE_DIALECT).of(package)).songs
        } else {
            package.song_list().songs.clone()
        };
        songs
            .into_iter()
            .map(|(dialect, entry)| ListedSong { entry, dialect, package: package.clone() })
            .collect()
    }

    /// Listing reads a small file for each song, so the mods are shared out among the cores.
    fn list_all_songs(&self) {
        let mods: Vec<_> = self.all().filter(|package| !package.has_song_list()).collect();
        // A pool is started on first use, which one mod is not worth.
        if mods.len() > 1 {
            mods.par_iter().for_each(|package| _ = package.song_list());
        }
    }
}
