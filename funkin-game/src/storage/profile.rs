//! One player's files, and what they hold.

use std::path::PathBuf;

use funkin_assets::Mods;
use funkin_stage::SaveData;

use super::backlog::{Backlog, Edit};
use super::file::StorageError;
use super::folders::Folders;
use super::replay::Replay;
use super::saves::Saves;
use super::scores::{Category, Record, Scores};
use super::settings::Settings;
use super::writer::Writer;

/// A change holds at once, and is written as soon as the disk takes it.
#[derive(Debug, Default)]
pub(crate) struct Profile {
    /// Changes are stored by [`Profile::save_settings`].
    pub(crate) settings: Settings,
    saved_settings: Settings,
    scores: Scores,
    saves: Saves,
    errors: Vec<StorageError>,
    /// Absent for a user without a home.
    writer: Option<Writer>,
}

impl Profile {
    pub(crate) fn open(folders: Option<Folders>) -> Self {
        let Some(folders) = folders else {
            log::warn!("you have no home folder, so settings, scores and replays are not kept");
            return Self::default();
        };
        let mut errors = Vec::new();
        let settings = folders.settings().load(|error| errors.push(error)).clamped();
        let scores = folders.scores().load(|error| errors.push(error));
        let saves = folders.saves().load(|error| errors.push(error));
        Self {
            saved_settings: settings.clone(),
            settings,
            scores,
            saves,
            errors,
            writer: Some(Writer::start(folders)),
        }
    }

    fn queue(&self, changes: Backlog) {
        if let Some(writer) = &self.writer {
            writer.queue(changes);
        }
    }

    /// What went wrong since these were last taken, for the player to see.
    pub(crate) fn take_errors(&mut self) -> Vec<StorageError> {
        self.errors.drain(..).chain(self.writer.iter().flat_map(Writer::take_errors)).collect()
    }

    /// Writes all that is waiting, and tells whether the disk has taken it.
    pub(crate) fn finish_writing(&self) -> bool {
        self.writer.as_ref().is_none_or(Writer::flush)
    }

    /// Stores the settings that have changed, and leaves the others as the file has them.
    pub(crate) fn save_settings(&mut self) {
        if self.settings != self.saved_settings {
            let before = std::mem::replace(&mut self.saved_settings, self.settings.clone());
            self.queue(Backlog {
                settings: Some(Edit { before, after: self.settings.clone() }),
                ..Backlog::default()
            });
        }
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Keeps a record if it is the best of its category, and says whether it is.
    pub(crate) fn enter_score(&mut self, category: Category<'_>, record: &Record) -> bool {
        if let Some(writer) = &self.writer {
            self.scores.merge(&writer.folders().scores().peek());
        }
        let is_best = self.scores.enter(category, record);
        if is_best {
            self.save_scores();
        }
        is_best
    }

    /// Notes that a level has been cleared, for the levels that it unlocks.
    pub(crate) fn clear_level(&mut self, package: &str, level: &str) {
        self.scores.clear_level(package, level);
        self.save_scores();
    }

    /// Gives a mod what was stored under an id that it had before. Several mods may have shared that id,
    /// so it is copied, and saved data only to a mod that has none.
    pub(crate) fn adopt(&mut self, former_id: &str, id: &str) {
        if self.scores.copy_mod(former_id, id) {
            self.save_scores();
        }
        if self.save_data(id).is_none()
            && let Some(data) = self.save_data(former_id).cloned()
        {
            self.keep_save_data(id, &data);
        }
    }

    /// Gives each mod what release 0.1 stored for it under another id.
    pub(crate) fn adopt_former_ids(&mut self, mods: &Mods) {
        for package in mods.all() {
            for former in package.former_ids() {
                // What another mod still stores under that id is that mod's, unless the two have shared it.
                let is_in_use = mods.all().any(|other| other.id() == former);
                let has_played = |id: &str| package.song_ids().any(|song| self.scores.has_song(id, song));
                if !is_in_use || has_played(former) && !has_played(package.id()) {
                    self.adopt(former, package.id());
                }
            }
        }
    }

    fn save_scores(&self) {
        self.queue(Backlog { scores: Some(self.scores.clone()), ..Backlog::default() });
    }

    /// What a mod's scripts have saved.
    pub(crate) fn save_data(&self, package: &str) -> Option<&SaveData> {
        self.saves.mods.get(package)
    }

    /// Stores those of the keys that a mod's scripts have saved that have changed.
    pub(crate) fn keep_save_data(&mut self, package: &str, data: &SaveData) {
        if self.save_data(package).map_or(data.is_empty(), |known| known == data) {
            return;
        }
        let before = self.saves.clone();
        self.saves.mods.insert(package.to_owned(), data.clone());
        self.queue(Backlog { saves: Some(Edit { before, after: self.saves.clone() }), ..Backlog::default() });
    }

    pub(crate) fn replays_folder(&self) -> Option<PathBuf> {
        self.writer.as_ref().map(|writer| writer.folders().replays())
    }

    /// Adds a replay to the player's folder of them.
    pub(crate) fn keep_replay(&self, replay: Replay) {
        self.queue(Backlog { replays: [replay].into(), ..Backlog::default() });
    }
}
