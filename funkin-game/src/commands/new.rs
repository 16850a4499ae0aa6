//! `funkin new`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use clap::builder::PossibleValuesParser;
use funkin_assets::File;
use funkin_core::diagnostic::Plain;
use funkin_core::dialect::DIALECTS;
use funkin_tools::create::{ENGINES, Sounds};
use funkin_tools::{NewError, new_mod};

use super::Failure;
use crate::platform::output;

/// Begin a mod, or add a song to one
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin new my-mod --engine psych
  funkin new my-mod --engine vslice --instrumental \"Alley Cat.mp3\" --bpm 150")]
pub(super) struct New {
    /// The mod's folder, which is made if it is not there
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The engine that the mod is for
    #[arg(long, value_parser = PossibleValuesParser::new(ENGINES))]
    engine: String,
    /// The music of a song, which is named after this file
    #[arg(long, value_name = "FILE")]
    instrumental: Option<PathBuf>,
    /// The song's singers
    #[arg(long, value_name = "FILE", requires = "instrumental")]
    voices: Option<PathBuf>,
    /// The song's tempo [default: found from the music, with its first beat]
    #[arg(long, value_name = "N", requires = "instrumental")]
    bpm: Option<f64>,
}

impl New {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let engine = DIALECTS.iter().find(|dialect| dialect.name() == self.engine).ok_or("no such engine")?;
        let file = |path: PathBuf| File::on_disk(path.display().to_string(), path);
        let voices = self.voices.map(file);
        let sounds = self.instrumental.map(|path| Sounds { instrumental: file(path), voices, bpm: self.bpm });
        let made = match new_mod(&self.folder, *engine, sounds.as_ref()) {
            // A diagnostic names its own severity.
            Err(NewError::Content(diagnostic)) => return Err(diagnostic.into()),
            other => other?,
        };
        for path in &made.written {
            output::text(Plain(path))?;
        }
        if let Some(song) = made.song {
            let folder = self.folder.display().to_string();
            eprintln!(
                "The song has {} BPM. Chart it with: funkin edit chart {} --mod {:?}",
                song.bpm, song.id, folder
            );
        }
        Ok(ExitCode::SUCCESS)
    }
}
