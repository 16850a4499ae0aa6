//! `funkin edit`.

use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use funkin_core::dialect::Kind;
use funkin_core::time::Millis;

use super::Failure;
use super::arguments::{ModArguments, wrong_usage};
use crate::app::{self, Launch};
use crate::editors::Subject;
use crate::{Choices, Plugins};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum What {
    Character,
    Stage,
    Chart,
    Dialogue,
    #[value(alias = "level")]
    Week,
}

/// Edit a chart, a character, a stage, a week or a dialogue, or begin one in the mod that is named last
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin edit chart alley-cat --mod my-mod --difficulty hard
  funkin edit character hero --mod my-mod
  funkin edit character hero --mod my-mod --sheet characters/HERO_assets
  funkin edit stage alley --mod my-mod
  funkin edit dialogue alley-cat --mod my-mod
  funkin edit week one --mod my-mod")]
pub(super) struct Edit {
    #[arg(value_name = "SUBJECT")]
    what: What,
    /// Its id, which is its file's name; for a chart or a dialogue, the song's id or name
    id: String,
    /// The sheet from which a new character is begun [default: characters/ID]
    #[arg(long, value_name = "KEY")]
    sheet: Option<String>,
    /// A chart's difficulty [default: normal, else the first]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// Another version of a chart's song, such as a remix
    #[arg(long, value_name = "NAME")]
    variation: Option<String>,
}

impl Edit {
    pub(super) fn run(self, mods: &ModArguments, plugins: Plugins) -> Result<ExitCode, Failure> {
        if self.what != What::Chart && self.difficulty.as_ref().or(self.variation.as_ref()).is_some() {
            wrong_usage("only a chart has a --difficulty and a --variation");
        }
        if self.what != What::Character && self.sheet.is_some() {
            wrong_usage("only a character is begun from a --sheet");
        }
        let library = Arc::new(mods.open()?);
        let open = |kind| Subject::open(&library, kind, &self.id, self.sheet.as_deref());
        let subject = match self.what {
            What::Character => open(Kind::Character),
            What::Stage => open(Kind::Stage),
            What::Week => open(Kind::Level),
            What::Dialogue => Subject::dialogue(&library, library.find(&self.id)?),
            What::Chart => {
                let choices =
                    Choices { difficulty: self.difficulty, variation: self.variation, ..Choices::default() };
                Subject::chart(&library, library.find(&self.id)?, &choices, Millis::ZERO)
            }
        }?;
        app::run(Launch { library, plugins, exit_after: None, measure_from: None }, |host| {
            subject.into_screen(host)
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
