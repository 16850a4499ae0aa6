//! `funkin edit`.

use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use funkin_core::dialect::Kind;

use super::Failure;
use super::arguments::ModArguments;
use crate::Plugins;
use crate::editors::{Editor, Session};
use crate::screens::{self, Launch};

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    Character,
    Stage,
}

/// Edit a character or a stage, or begin one in the mod that is named last
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin edit character hero --mod my-mod
  funkin edit character hero --mod my-mod --sheet characters/HERO_assets
  funkin edit stage alley --mod my-mod")]
pub(super) struct Edit {
    subject: Subject,
    /// Its id, which is its file's name
    id: String,
    /// The sheet from which a new character is begun [default: characters/ID]
    #[arg(long, value_name = "KEY")]
    sheet: Option<String>,
}

impl Edit {
    pub(super) fn run(self, mods: &ModArguments, plugins: Plugins) -> Result<ExitCode, Failure> {
        let kind = match self.subject {
            Subject::Character => Kind::Character,
            Subject::Stage => Kind::Stage,
        };
        let library = Arc::new(mods.open()?);
        let session = Session::open(library.clone(), kind, &self.id, self.sheet.as_deref())?;
        screens::run(Launch { library, plugins, exit_after: None, measure_from: None }, |host| {
            Editor::new(host, session)
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
