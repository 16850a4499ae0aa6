//! The arguments that commands share.

use std::path::PathBuf;

use clap::Args;
use funkin_core::model::{Note, PerRole};
use funkin_core::time::Millis;

use super::output;
use crate::{Choices, Error, Library, Setup};

#[derive(Args)]
pub(super) struct ModArguments {
    /// A mod, a folder of mods or a game's folder, or a zip of one; the later wins
    #[arg(long = "mod", value_name = "PATH", global = true)]
    pub(super) paths: Vec<PathBuf>,
}

impl ModArguments {
    pub(super) fn open(&self) -> Result<Library, Error> {
        Library::open(&self.paths)
    }
}

#[derive(Args)]
pub(super) struct SongArguments {
    /// A song's id or name, in any letter case
    pub(super) song: String,
    /// The difficulty [default: normal, else the first]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// Another version of the song, such as a remix
    #[arg(long, value_name = "NAME")]
    variation: Option<String>,
    /// Another stage, of any loaded mod
    #[arg(long, value_name = "ID")]
    stage: Option<String>,
    /// Another player character, of any loaded mod
    #[arg(long, value_name = "ID")]
    player: Option<String>,
    /// Another opponent
    #[arg(long, value_name = "ID")]
    opponent: Option<String>,
    /// Another girlfriend
    #[arg(long, value_name = "ID")]
    girlfriend: Option<String>,
    /// Decides all that is left to chance
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

impl SongArguments {
    pub(super) fn choices(&self) -> Choices {
        Choices {
            difficulty: self.difficulty.clone(),
            variation: self.variation.clone(),
            stage: self.stage.clone(),
            cast: PerRole {
                player: self.player.clone(),
                opponent: self.opponent.clone(),
                girlfriend: self.girlfriend.clone(),
            },
        }
    }

    pub(super) fn load(&self, library: &Library) -> Result<Setup, Error> {
        // A song may be unknown because the file that lists it is broken.
        let listed =
            library.find(&self.song).inspect_err(|_| output::diagnostics(&library.report().diagnostics()))?;
        Setup::load(library, listed, &self.choices())
    }
}

/// Reads a time in seconds, which may lie in the countdown.
pub(super) fn seconds(text: &str) -> Result<Millis, String> {
    let time = text.trim().parse().ok().map(Millis::from_seconds).filter(|time| time.abs() <= Note::LATEST);
    time.ok_or_else(|| format!("give a number of seconds up to {}, such as 12.5", Note::LATEST.seconds()))
}
