//! Changes that are not yet on the disk.

use std::collections::VecDeque;

use super::digest::file_stem;
use super::file::{Format, StorageError, Stored, write};
use super::folders::Folders;
use super::merge;
use super::replay::Replay;
use super::saves::Saves;
use super::scores::Scores;
use super::settings::Settings;

/// While the disk takes none, only so many of the latest replays wait in memory.
const MOST_WAITING_REPLAYS: usize = 200;

impl Folders {
    pub(crate) fn settings(&self) -> Stored<Settings> {
        Stored::at(self.config.join("settings.json"))
    }

    pub(super) fn scores(&self) -> Stored<Scores> {
        Stored::at(self.data.join("scores.json"))
    }

    pub(super) fn saves(&self) -> Stored<Saves> {
        Stored::at(self.data.join("saves.json"))
    }
}

/// What a file's content was to this game when it was last stored, and what it is now.
#[derive(Debug)]
pub(super) struct Edit<T> {
    pub(super) before: T,
    pub(super) after: T,
}

impl<T: Format + Default + Clone> Edit<T> {
    /// Stores just what has changed, and tells whether it could.
    fn store(&self, file: &Stored<T>, report: &mut dyn FnMut(StorageError)) -> bool {
        let merge = |stored: T| merge::three_way(&self.before, &self.after, &stored).ok();
        file.replace_with(|stored| stored.and_then(merge).unwrap_or_else(|| self.after.clone()), report)
            .is_some()
    }

    fn chain(earlier: Option<Self>, later: Option<Self>) -> Option<Self> {
        match (earlier, later) {
            (Some(earlier), Some(later)) => Some(Self { before: earlier.before, after: later.after }),
            (earlier, later) => earlier.or(later),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Backlog {
    pub(super) settings: Option<Edit<Settings>>,
    pub(super) saves: Option<Edit<Saves>>,
    /// All that this game knows of. The file keeps the better of each.
    pub(super) scores: Option<Scores>,
    pub(super) replays: VecDeque<Replay>,
}

impl Backlog {
    pub(super) fn is_empty(&self) -> bool {
        self.settings.is_none() && self.saves.is_none() && self.scores.is_none() && self.replays.is_empty()
    }

    /// Adds changes that were made after these.
    pub(super) fn append(&mut self, later: Self) {
        self.settings = Edit::chain(self.settings.take(), later.settings);
        self.saves = Edit::chain(self.saves.take(), later.saves);
        self.scores = later.scores.or(self.scores.take());
        self.replays.extend(later.replays);
        self.replays.drain(..self.replays.len().saturating_sub(MOST_WAITING_REPLAYS));
    }

    /// Writes what it can, and keeps the rest. Replays come last, as they take the most room.
    pub(super) fn store(&mut self, folders: &Folders, report: &mut dyn FnMut(StorageError)) {
        self.scores
            .take_if(|scores| folders.scores().update(|stored| stored.merge(scores), &mut *report).is_some());
        self.saves.take_if(|edit| edit.store(&folders.saves(), report));
        self.settings.take_if(|edit| edit.store(&folders.settings(), report));
        while let Some(replay) = self.replays.front() {
            let stem = format!("{}-{}-{}", replay.recorded, file_stem(&replay.song.id), std::process::id());
            let mut paths = (1..).map(|number| folders.replays().join(format!("{stem}-{number}.json")));
            if let Err(error) = write(&paths.find(|path| !path.exists()).unwrap_or_default(), replay) {
                return report(error);
            }
            self.replays.pop_front();
        }
    }
}
