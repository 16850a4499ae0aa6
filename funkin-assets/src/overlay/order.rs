//! Which mods a song sees, and in which order.

use std::cmp::Reverse;
use std::sync::Arc;

use funkin_core::dialect::Dialect;

use super::catalog::Slot;
use super::{ListedSong, Mod, Mods, Tier, View, dependencies};

/// Where a mod lies in what a song sees, from the uppermost to the lowest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    /// It was mounted after the song's own mod.
    MountedLater,
    /// An add-on whose name starts with `[HIGH]`.
    HighAddOn,
    AddOn,
    /// The song is a game's own, and this mod replaces that game's files.
    Replacement,
    Own,
    /// An add-on whose name starts with `[LOW]`.
    LowAddOn,
    Mounted,
    /// It came in one folder with the song's own mod, as the game around it did.
    Bundled,
    Global,
    Original,
    Base,
}

fn is_seen_by_all(slot: &Slot) -> bool {
    match slot.tier {
        Tier::Mounted => !slot.package.is_member,
        Tier::Installed => false,
        Tier::Original | Tier::Base => true,
    }
}

/// Where a mod lies, if it is an add-on of `own` or of the game that `own` came in.
fn add_on_layer(package: &Mod, own: &Mod, dialect: &dyn Dialect) -> Option<Layer> {
    let folder = dialect.layout().add_ons?;
    let (name, around) = package.origin()?.ancestors().find_map(|entry| {
        let parent = entry.parent().filter(|parent| parent.ends_with(folder))?;
        Some((entry.file_name()?.to_str()?, parent.parent()?))
    })?;
    own.origin()?.starts_with(around).then(|| match name {
        _ if name.starts_with("[HIGH]") => Layer::HighAddOn,
        _ if name.starts_with("[LOW]") => Layer::LowAddOn,
        _ => Layer::AddOn,
    })
}

impl Mods {
    /// What is seen outside any song: the mounted mods, the original game and the base pack.
    pub fn view(&self) -> View {
        View::new(self.loaded().filter(|slot| is_seen_by_all(slot)).map(|slot| slot.package.clone()))
    }

    /// What a song sees. See [`view_from`](Self::view_from).
    pub fn view_for(&self, song: &ListedSong) -> View {
        self.view_from(&song.package, song.dialect)
    }

    /// What a mod's content in a dialect sees: that mod, the mounted ones, the game that it came
    /// in, the mods that the dialect makes global, the original game, and the base pack.
    ///
    /// Above the mod itself lie those that were mounted after it, and its add-ons. A game's own songs see that
    /// game's mods first, and the original game's see every global mod and skin first. No
    /// installed mod reaches into the base pack's songs.
    pub fn view_from(&self, own: &Arc<Mod>, dialect: &'static dyn Dialect) -> View {
        let place =
            |package: &Arc<Mod>| self.slots.iter().position(|slot| Arc::ptr_eq(&slot.package, package));
        let own_place = place(own);
        let tier = own_place.map(|place| self.slots[place].tier);
        if tier == Some(Tier::Base) {
            let is_seen = |slot: &&Slot| {
                is_seen_by_all(slot) || slot.tier == Tier::Mounted && dialect.is_global(&*slot.package)
            };
            return View::new(self.loaded().filter(is_seen).map(|slot| slot.package.clone()));
        }
        let is_original = tier == Some(Tier::Original) || own.looks_like_the_original();
        let is_seen = |slot: &&Slot| {
            let package = &slot.package;
            is_seen_by_all(slot)
                || own.origin().is_some_and(|origin| package.underlies(origin))
                || dialect.is_global(&**package)
                || add_on_layer(package, own, dialect).is_some()
                || is_original && package.is_skin_for(own)
        };
        let layer = |Slot { package, tier: its_tier, .. }: &Slot| {
            let is_bundled = package.bundle.is_some() && package.bundle == own.bundle;
            let is_named_later = || match tier {
                Some(Tier::Mounted) => !is_bundled && place(package) < own_place,
                _ => tier == Some(Tier::Original),
            };
            let is_own_games = own.is_game && package.origin().is_some_and(|origin| own.underlies(origin));
            if let Some(layer) = add_on_layer(package, own, dialect) {
                return layer;
            }
            match its_tier {
                Tier::Mounted if is_named_later() => Layer::MountedLater,
                Tier::Mounted | Tier::Installed if is_own_games && !package.is_game => Layer::Replacement,
                Tier::Installed if is_original && !package.is_game => Layer::Replacement,
                Tier::Mounted if is_original && is_bundled && package.is_member => Layer::Replacement,
                Tier::Mounted => Layer::Mounted,
                Tier::Installed if is_bundled => Layer::Bundled,
                Tier::Installed => Layer::Global,
                Tier::Original => Layer::Original,
                Tier::Base => Layer::Base,
            }
        };
        let mut slots: Vec<_> = self.loaded().filter(is_seen).collect();
        lift_dependents(&mut slots);
        slots.retain(|slot| !Arc::ptr_eq(&slot.package, own));
        let mut seen: Vec<_> = slots.into_iter().map(|slot| (layer(slot), &slot.package)).collect();
        seen.push((Layer::Own, own));
        seen.sort_by_key(|&(layer, _)| layer);
        View::new(seen.into_iter().map(|(_, package)| package.clone()))
    }
}

/// Within a folder of mods, one that builds on another lies above it.
fn lift_dependents(slots: &mut [&Slot]) {
    for run in slots.chunk_by_mut(|a, b| a.tier == b.tier && !is_seen_by_all(a) && !is_seen_by_all(b)) {
        let mods: Vec<&Mod> = run.iter().map(|slot| &*slot.package).collect();
        let mut ranked: Vec<_> = dependencies::waves(&mods).into_iter().zip(run.iter().copied()).collect();
        ranked.sort_by_key(|(wave, _)| Reverse(wave.unwrap_or(usize::MAX)));
        for (slot, (_, ranked)) in run.iter_mut().zip(ranked) {
            *slot = ranked;
        }
    }
}
