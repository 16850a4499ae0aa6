//! What the game keeps between runs. `docs/stored-formats.md` describes each file.

mod file;
mod mod_order;
mod profile;
mod replay;
mod saves;
mod scores;
pub(crate) mod settings;

use std::path::PathBuf;

pub(crate) use self::file::{Digest, Fault, Format, Stored, file_stem, read, write};
pub(crate) use self::mod_order::{ModOrder, mods_folder};
pub(crate) use self::profile::{Profile, list_replays};
pub(crate) use self::replay::{Outcome, Replay, Subject, Terms};
pub(crate) use self::saves::Saves;
pub(crate) use self::scores::{Contest, Mark, Scores};
pub(crate) use self::settings::{Gameplay, Settings};

/// The platform's usual folders for this game.
#[derive(Clone, Debug)]
pub(crate) struct Folders {
    /// For settings.
    pub(crate) config: PathBuf,
    /// For scores, replays and scripts' save data.
    pub(crate) data: PathBuf,
}

impl Folders {
    /// Nothing for a user without a home. The folders need not exist.
    pub(crate) fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "funkin")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }
}
