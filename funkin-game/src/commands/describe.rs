//! `funkin describe`, which is for those who package the game.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Subcommand;
use clap_complete::Shell;

use super::{Failure, unwritable};
use crate::platform::output;

/// Describe this command line to other programs
#[derive(Subcommand)]
pub(super) enum Describe {
    /// Print a shell's completions
    Completions { shell: Shell },
    /// Write the manual pages into a folder that exists
    Manual { folder: PathBuf },
}

impl Describe {
    pub(super) fn run(self, mut command: clap::Command) -> Result<ExitCode, Failure> {
        match self {
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command, "funkin", &mut script);
                output::text(String::from_utf8_lossy(&script))?;
            }
            Self::Manual { folder } => {
                clap_mangen::generate_to(command, &folder).map_err(|cause| unwritable(&folder, cause))?
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
