//! Where the player's files are.

use std::path::PathBuf;

/// The platform's usual folders for this game.
#[derive(Clone, Debug)]
pub(crate) struct Folders {
    /// For settings.
    pub(crate) config: PathBuf,
    /// For scores, replays and scripts' save data.
    pub(crate) data: PathBuf,
    /// For what can be made again.
    pub(crate) cache: PathBuf,
}

impl Folders {
    /// Nothing for a user without a home. The folders need not exist.
    pub(crate) fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "funkin")?;
        let [config, data, cache] =
            [folders.config_dir(), folders.data_dir(), folders.cache_dir()].map(PathBuf::from);
        Some(Self { config, data, cache })
    }

    pub(super) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }
}
