//! All loaded mods, and what they hold.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::{BASE_DIALECT, Dialect, Files};
use funkin_core::model::SongEntry;

use super::package::Repertoire;
use super::{Mod, View, dependencies};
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
#[non_exhaustive]
pub enum Tier {
    /// It was named for this run.
    Mounted,
    /// It is the original game's files.
    Original,
    /// It lies in the player's folder of mods.
    Installed,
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
struct Slot {
    package: Arc<Mod>,
    tier: Tier,
    enabled: bool,
}

/// Every mod that is known.
#[derive(Clone, Debug)]
pub struct Mods {
    /// The uppermost first.
    slots: Vec<Slot>,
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

    /// Adds the original game's files, which every song sees below the mounted mods.
    pub fn add_original(&mut self, package: Mod) {
        self.add(package, Tier::Original);
    }

    /// Adds a mod that only its own songs see, unless their dialect makes it global. It lies
    /// above those installed earlier.
    pub fn install(&mut self, package: Mod) {
        self.add(package, Tier::Installed);
    }

    fn add(&mut self, package: Mod, tier: Tier) {
        let is_same = |slot: &Slot| {
            slot.tier != Tier::Base && package.origin.is_some() && slot.package.origin == package.origin
        };
        self.slots.retain(|slot| !is_same(slot));
        let place = self.slots.partition_point(|slot| slot.tier < tier);
        self.slots.insert(place, Slot { enabled: !package.is_off, package: Arc::new(package), tier });
    }

    /// Orders the installed mods and switches them on and off as the player has chosen, each
    /// by its [`Mod::origin`] and the uppermost first. The others stay as they are, above these.
    pub fn arrange(&mut self, chosen: &[(impl AsRef<Path>, bool)]) {
        let place = |slot: &Slot| {
            let origin = slot.package.origin().filter(|_| slot.tier == Tier::Installed)?;
            chosen.iter().position(|(path, _)| path.as_ref() == origin)
        };
        self.slots.sort_by_cached_key(|slot| (slot.tier, place(slot)));
        for slot in &mut self.slots {
            slot.enabled = place(slot).map_or(slot.enabled, |place| chosen[place].1);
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

    fn loaded(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.enabled && slot.package.failure.is_none())
    }

    /// The mods that are switched on and could be loaded, the uppermost first.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Mod>> {
        self.loaded().map(|slot| &slot.package)
    }

    /// Every mod, the uppermost first, with what is wrong with it.
    pub fn listing(&self) -> Vec<ListedMod> {
        self.list_all_songs();
        let loaded: Vec<&Mod> = self.all().map(|package| &**package).collect();
        let mut lacks = dependencies::faults(&loaded).into_iter();
        let listed = |Slot { package, tier, enabled }: Slot| {
            let mut problems: Vec<_> = package.failure.iter().chain(&package.problems).cloned().collect();
            if enabled && package.failure.is_none() {
                problems
                    .extend(lacks.next().into_iter().flatten().chain(package.repertoire().faults.clone()));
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
            Repertoire::of(&self.view_from(package, BASE_DIALECT).of(package)).songs
        } else {
            package.repertoire().songs.clone()
        };
        songs
            .into_iter()
            .map(|(dialect, entry)| ListedSong { entry, dialect, package: package.clone() })
            .collect()
    }

    /// Listing reads a small file for each song, so the mods are shared out among the cores.
    fn list_all_songs(&self) {
        let mods: Vec<_> = self.all().filter(|package| !package.knows_its_songs()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(package) = mods.get(next.fetch_add(1, Ordering::Relaxed)) {
                package.repertoire();
            }
        };
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(mods.len()) {
                // A thread that cannot be had leaves more for this one.
                drop(thread::Builder::new().spawn_scoped(scope, work));
            }
            work();
        });
    }

    fn is_seen_by_all(slot: &Slot) -> bool {
        slot.tier != Tier::Installed && !slot.package.is_member
    }

    /// What is seen outside any song: the mounted mods, the original game and the base pack.
    pub fn view(&self) -> View {
        View::new(self.loaded().filter(|slot| Self::is_seen_by_all(slot)).map(|slot| slot.package.clone()))
    }

    /// What a song sees. See [`view_from`](Self::view_from).
    pub fn view_for(&self, song: &ListedSong) -> View {
        self.view_from(&song.package, song.dialect)
    }

    /// What a mod's content in a dialect sees: that mod, the mounted ones, the game that it came
    /// in, the original game, the mods that the dialect makes global, and the base pack.
    ///
    /// A game's own songs see the mods above it first. No installed mod reaches into the base
    /// pack's songs.
    pub fn view_from(&self, own: &Arc<Mod>, dialect: &'static dyn Dialect) -> View {
        let tier = self.slots.iter().find(|slot| Arc::ptr_eq(&slot.package, own)).map(|slot| slot.tier);
        let is_under_own = |package: &Mod| own.origin().is_some_and(|origin| package.underlies(origin));
        let foundations: Vec<_> = self.all().filter(|package| is_under_own(package)).collect();
        let came_with_own = |package: &Mod| {
            package.origin().is_some_and(|origin| foundations.iter().any(|below| below.underlies(origin)))
        };
        let is_global = |slot: &Slot| {
            (slot.tier, tier) != (Tier::Installed, Some(Tier::Base)) && dialect.is_global(&*slot.package)
        };
        let is_seen =
            |slot: &&Slot| Self::is_seen_by_all(slot) || is_under_own(&slot.package) || is_global(slot);
        let mut seen: Vec<_> = self.loaded().filter(is_seen).collect();
        lift_dependents(&mut seen);

        seen.sort_by_key(|slot| match slot.tier {
            Tier::Installed if came_with_own(&slot.package) => (Tier::Mounted, 1),
            tier => (tier, 0),
        });
        let first: Vec<_> = match tier {
            Some(Tier::Base | Tier::Original) => Vec::new(),
            _ if own.is_game => {
                seen.iter().map(|slot| &slot.package).filter(|package| came_with_own(package)).collect()
            }
            _ => vec![own],
        };
        View::new(first.into_iter().chain(seen.iter().map(|slot| &slot.package)).cloned())
    }
}

/// Within a folder of mods, one that builds on another lies above it.
fn lift_dependents(slots: &mut [&Slot]) {
    let is_ordered_by_hand = |slot: &Slot| Mods::is_seen_by_all(slot);
    for run in slots.chunk_by_mut(|a, b| a.tier == b.tier && !is_ordered_by_hand(a) && !is_ordered_by_hand(b))
    {
        let mods: Vec<&Mod> = run.iter().map(|slot| &*slot.package).collect();
        let mut ranked: Vec<_> = dependencies::waves(&mods).into_iter().zip(run.iter().copied()).collect();
        ranked.sort_by_key(|(wave, _)| Reverse(wave.unwrap_or(usize::MAX)));
        run.iter_mut().zip(ranked).for_each(|(slot, (_, ranked))| *slot = ranked);
    }
}
