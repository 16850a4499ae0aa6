//! `funkin simulate`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use funkin_core::time::{Millis, TICK};

use super::Failure;
use super::arguments::{ModArguments, SongArguments, seconds};
use super::summary::Summary;
use crate::platform::output;
use crate::storage::{self, Conditions, Replay};
use crate::{Playthrough, Plugins, Run, Status};

/// Play a song as fast as possible, with no window, GPU or sound
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin simulate first-light --difficulty hard
  funkin simulate my-song --mod my-mod --until 30 --json
  funkin simulate first-light --replay run.json --fps 10")]
pub(super) struct Simulate {
    #[command(flatten)]
    song: SongArguments,
    /// Press no key, instead of playing perfectly
    #[arg(long)]
    no_input: bool,
    /// Press the keys of a replay, instead of playing perfectly
    #[arg(long, value_name = "FILE", conflicts_with = "no_input")]
    replay: Option<PathBuf>,
    /// Write a replay of the run
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Stop at this time of the song
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    until: Option<Millis>,
    /// How many times a second the game is advanced; the result does not depend on it
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    fps: u32,
    /// Print the result, the scene and the diagnostics as JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub(super) fn run(self, mods: &ModArguments, plugins: &Plugins) -> Result<ExitCode, Failure> {
        let library = mods.open()?;
        let mut request = self.song.request(&library, self.replay.as_deref())?;
        if request.replay.is_none() {
            request.conditions = Conditions {
                seed: self.song.seed.unwrap_or_default(),
                botplay: !self.no_input,
                story: self.song.story,
                ..Conditions::default()
            };
        }
        let loaded = request.load(&library)?;
        let conditions = &loaded.request.conditions;
        let run = Run {
            unattended: loaded.request.replay.is_none() || conditions.botplay,
            ..loaded.run(conditions)
        };
        let mut playthrough = Playthrough::new(&loaded.setup, &run, plugins);
        self.drive(&mut playthrough);
        loaded.check_replay(&playthrough);
        if let Some(path) = &self.record {
            storage::write(path, &Replay::of(loaded.identity.clone(), conditions.clone(), &playthrough))?;
        }

        let summary = Summary::new(&loaded.setup, &playthrough);
        if self.json {
            output::json(&summary)?;
        } else {
            output::diagnostics(&summary.diagnostics);
            output::text(summary.in_words())?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn drive(&self, playthrough: &mut Playthrough) {
        let frame = Millis::from_seconds(1.0 / f64::from(self.fps));
        let (mut now, mut next_frame) = (Millis::ZERO, frame);
        while playthrough.status() == Status::Playing {
            let stop = self.until.zip(playthrough.music_start()).map(|(until, start)| start + until);
            if stop.is_some_and(|stop| now >= stop) {
                break;
            }
            // No further than the next tick, so that the scene is that of the very end or death.
            now = next_frame.min(playthrough.time() + TICK).min(stop.unwrap_or(next_frame));
            next_frame += if now >= next_frame { frame } else { Millis::ZERO };
            playthrough.advance_to(now);
            drop(playthrough.take_cues());
        }
    }
}
