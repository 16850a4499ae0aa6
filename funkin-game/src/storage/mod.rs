//! What the game keeps between runs. `docs/stored-formats.md` describes each file.

mod file;
mod mod_order;
mod profile;
mod replay;
mod saves;
mod scores;
mod scribe;
pub(crate) mod settings;

use std::path::PathBuf;

pub(crate) use self::file::{Digest, Fault, Format, Stored, file_stem, read, replace, write};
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

#[cfg(test)]
mod tests {
    use std::path::Path;

    use serde_json::{Value, json};

    use super::*;

    /// A sample is what a release wrote, so it is never edited. A new version gets a new one.
    fn opens_whole<T: Format>(name: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/storage/samples").join(name);
        let sample: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let mut opened = json!(read::<T>(&path).unwrap());
        (opened["format"], opened["version"]) = (json!(T::NAME), json!(T::VERSION));
        assert_eq!(opened, sample);
    }

    #[test]
    fn the_sample_of_every_format_opens_whole() {
        opens_whole::<Settings>("settings-1.json");
        opens_whole::<Scores>("scores-1.json");
        opens_whole::<Saves>("saves-1.json");
        opens_whole::<Replay>("replay-1.json");
    }
}
