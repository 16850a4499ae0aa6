//! `funkin play`, and `funkin` alone.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use funkin_core::time::Millis;

use super::arguments::{ModArguments, SongArguments, seconds};
use super::{Failure, unwritable};
use crate::Plugins;
use crate::app::{self, Launch};
use crate::screens::{Loading, Reading, Title};

/// Play a song in a window
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin play first-light --difficulty hard
  funkin play my-song --mod my-mod.zip --player pico
  funkin play first-light --start 45 --record run.json
  funkin play first-light --replay run.json")]
pub(super) struct Play {
    #[command(flatten)]
    song: SongArguments,
    /// Have the song play itself
    #[arg(long, conflicts_with = "replay")]
    botplay: bool,
    /// Begin at this time of the song
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    start: Option<Millis>,
    /// Write a replay of the latest attempt
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Watch a replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Close the window after this much wall time
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    exit_after: Option<Millis>,
    /// Write load time, frame times and texture bytes as JSON
    #[arg(long, value_name = "FILE")]
    stats: Option<PathBuf>,
}

impl Play {
    pub(super) fn run(
        self,
        mods: &ModArguments,
        plugins: Plugins,
        launched: Instant,
    ) -> Result<ExitCode, Failure> {
        let library = Arc::new(mods.open()?);
        let mut request = self.song.request(&library, self.replay.as_deref())?;
        request.conditions.botplay |= self.botplay;
        request.from = self.start.filter(|&start| start > Millis::ZERO);
        request.record = self.record;
        let loaded = request.load(&library)?;

        let exit_after = self.exit_after.map(|after| Duration::from_secs_f64(after.seconds().max(0.0)));
        // The atlases are read while the window opens.
        let reading = Reading::start(&library, loaded.into());
        let launch =
            Launch { library, plugins, exit_after, measure_from: self.stats.as_ref().map(|_| launched) };
        let closed = app::run(launch, |_| Loading::new(reading))?;
        if let Some((path, stats)) = self.stats.zip(closed.stats) {
            std::fs::write(&path, format!("{:#}\n", stats.into_json()))
                .map_err(|cause| unwritable(&path, cause))?;
        }
        Ok(if closed.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

pub(super) fn menus(
    mods: &ModArguments,
    plugins: Plugins,
    opened_with: Vec<PathBuf>,
) -> Result<ExitCode, Failure> {
    let launch = Launch { library: mods.open()?.into(), plugins, exit_after: None, measure_from: None };
    app::run(launch, |host| Title::new(host).offering_to_install(opened_with))?;
    Ok(ExitCode::SUCCESS)
}
