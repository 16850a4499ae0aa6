//! The arguments that commands share.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::error::ErrorKind;
use funkin_assets::ListedSong;
use funkin_core::model::{Note, PerRole};
use funkin_core::time::Millis;

use super::Failure;
use crate::platform::output;
use crate::request::SongRequest;
use crate::storage::{self, Replay};
use crate::{Choices, Error, Library, Setup};

#[derive(Args)]
pub(super) struct ModArguments {
    /// A mod, a folder of mods or a game's folder, or a zip of one; the later wins
    #[arg(long = "mod", value_name = "PATH", global = true)]
    pub(super) paths: Vec<PathBuf>,
}

impl ModArguments {
    pub(super) fn open(&self) -> Result<Library, Error> {
        let settings = storage::Folders::of_user().map(|folders| folders.settings().peek());
        Library::open(&self.paths, &settings.unwrap_or_default().mods.installed())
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
    /// Play the song as story mode does, with its cutscenes
    #[arg(long)]
    pub(super) story: bool,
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

    fn find<'a>(&self, library: &'a Library) -> Result<&'a ListedSong, Error> {
        // A song may be unknown because the file that lists it is broken.
        library.find(&self.song).inspect_err(|_| output::diagnostics(&library.report().diagnostics()))
    }

    pub(super) fn load(&self, library: &Library) -> Result<Setup, Error> {
        Setup::load(library, self.find(library)?, &self.choices())
    }

    /// A request for the song, or for watching the replay of it in a file.
    pub(super) fn request(&self, library: &Library, replay: Option<&Path>) -> Result<SongRequest, Failure> {
        let listed = self.find(library)?;
        let Some(path) = replay else {
            let mut request = SongRequest::new(listed.clone(), self.choices());
            request.conditions.seed = self.seed.unwrap_or(request.conditions.seed);
            request.conditions.story = self.story;
            return Ok(request);
        };
        let replay: Replay = storage::read(path)?;
        if !replay.song.id.eq_ignore_ascii_case(&listed.entry.id) {
            return Err(format!(
                "{} is a replay of \"{}\", not of \"{}\"",
                path.display(),
                replay.song.id,
                listed.entry.id
            )
            .into());
        }
        if self.story && !replay.conditions.story {
            log::warn!("--story is left out, as {} was recorded without it", path.display());
        }
        let listed = replay.song.find(library.songs()).unwrap_or(listed);
        let mut request = SongRequest::to_watch(listed.clone(), replay.into());
        request.choices = self.choices().or(request.choices);
        request.conditions.seed = self.seed.unwrap_or(request.conditions.seed);
        Ok(request)
    }
}

/// Ends the program with the status for wrong usage, for a rule that the parser cannot express.
pub(super) fn wrong_usage(message: &str) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n")).exit()
}

/// Reads a time in seconds, which may lie in the countdown.
pub(super) fn seconds(text: &str) -> Result<Millis, String> {
    let time = text.trim().parse().ok().map(Millis::from_seconds).filter(|time| time.abs() <= Note::LATEST);
    time.ok_or_else(|| format!("give a number of seconds up to {}, such as 12.5", Note::LATEST.seconds()))
}
