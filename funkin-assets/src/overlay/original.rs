//! The original game, and the mods that replace its files.

use std::path::Path;
use std::sync::Arc;

use funkin_core::dialect::{BASE_DIALECT, Kind};

use super::catalog::Slot;
use super::{Mod, Mods, Tier};

impl Mod {
    /// Whether it has the original game's files: the first week's songs and cast, in a game's
    /// folder or beside the second week's library, which a mod that only remakes a song lacks.
    pub fn looks_like_the_original(&self) -> bool {
        let has_song = |song: &str| self.song_ids().any(|id| id.eq_ignore_ascii_case(song));
        let has_character = |id: &str| self.entry(Kind::Character, id, BASE_DIALECT, None).is_some();
        (self.is_game || self.under("week2/images/").next().is_some())
            && ["bf", "dad"].into_iter().all(has_character)
            && ["bopeebo", "fresh"].into_iter().all(has_song)
    }

    /// Whether it is only files to be copied over a game's own, as skins often are. Such a mod has
    /// no manifest to call itself global in, and no song through which it could be seen.
    pub(super) fn is_skin_for(&self, game: &Self) -> bool {
        self.declared_dialect().is_none()
            && self.song_list().songs.is_empty()
            && self
                .paths()
                .any(|path| path.contains('/') && !path.ends_with(".txt") && game.file(path).is_some())
    }
}

impl Mods {
    /// Makes one installed [`Mod::bundle`] the original game, in place of any other. A
    /// [`Mod::origin`] stands for its bundle. The mods that came in the game stay ordinary ones.
    pub fn choose_original(&mut self, chosen: Option<&Path>) {
        let is_players = |slot: &Slot| matches!(slot.tier, Tier::Installed | Tier::Original);
        let loadable = || self.slots.iter().filter(|slot| is_players(slot) && slot.package.failure.is_none());
        let is_chosen = |package: &Mod| {
            chosen.is_some_and(|chosen| {
                package.origin() == Some(chosen)
                    || package.bundle().is_some_and(|bundle| chosen.starts_with(bundle))
            })
        };
        let bundle = loadable().find(|slot| is_chosen(&slot.package)).map(|slot| slot.package.bundle.clone());
        let parts: Vec<_> = loadable()
            .filter(|slot| Some(&slot.package.bundle) == bundle.as_ref())
            .map(|slot| slot.package.clone())
            .collect();
        let is_game = |package: &Mod| package.is_game || package.looks_like_the_original();
        let has_game = parts.iter().any(|package| is_game(package));
        for slot in self.slots.iter_mut().filter(|slot| is_players(slot)) {
            let is_part = parts.iter().any(|part| Arc::ptr_eq(part, &slot.package));
            let is_original = is_part && (!has_game || is_game(&slot.package));
            slot.tier = if is_original { Tier::Original } else { Tier::Installed };
            slot.enabled |= is_original;
        }
        self.slots.sort_by_key(|slot| slot.tier);
    }
}
