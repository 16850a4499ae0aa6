//! `funkin render`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgGroup, Args};
use funkin_core::draw::DrawList;
use funkin_core::geometry::SCREEN;
use funkin_core::time::{Millis, TICK};
use funkin_render::{Gpu, Renderer};
use funkin_stage::CameraId;
use funkin_stage::hud as names;

use super::arguments::{ModArguments, SongArguments, seconds};
use super::{Failure, unwritable};
use crate::platform::output;
use crate::{Playthrough, Plugins, Run, Status};

/// Draw one frame of a song, played perfectly, into a PNG file; no display is needed
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin render first-light --at 20 --output frame.png
  funkin render first-light --at 20 --output stage.png --mod my-mod --stage alley --no-hud
  funkin render first-light --story --elapsed 3 --output dialogue.png")]
#[command(group(ArgGroup::new("time").required(true)))]
pub(super) struct Render {
    #[command(flatten)]
    song: SongArguments,
    /// The time of the song; the countdown lies before 0
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, group = "time")]
    at: Option<Millis>,
    /// The time since the attempt began, cutscenes and countdown included
    #[arg(long, value_name = "SECONDS", value_parser = seconds, group = "time")]
    elapsed: Option<Millis>,
    /// The file to write, 1280x720
    #[arg(long, value_name = "FILE.png")]
    output: PathBuf,
    /// Draw the stage alone
    #[arg(long)]
    no_hud: bool,
}

impl Render {
    pub(super) fn run(self, mods: &ModArguments, plugins: &Plugins) -> Result<ExitCode, Failure> {
        let setup = self.song.load(&mods.open()?)?;
        let mut renderer = Renderer::new(&Gpu::headless()?);
        let mut run = Run { seed: self.song.seed.unwrap_or_default(), ..Run::perfect() };
        run.options.story = self.song.story;
        let mut playthrough = Playthrough::new(&setup, &run, plugins);
        // The frame is to show what a player who plays perfectly would see.
        let sprites = &mut playthrough.scene_mut().sprites;
        if let Some(record) = sprites.named(names::BOTPLAY).and_then(|id| sprites.sprite_mut(id)) {
            record.visible = false;
        }
        let now = match self.at {
            Some(time) => playthrough.seek(time),
            None => run_for(&mut playthrough, self.elapsed.unwrap_or_default()),
        };
        if playthrough.status() != Status::Playing {
            let end = playthrough.music_start().map_or(Millis::ZERO, |start| now - start);
            log::warn!("the song is over after {:.1} seconds, so that is the frame drawn", end.seconds());
        }

        let mut list = DrawList::default();
        if self.no_hud {
            playthrough.draw_camera(CameraId::GAME, now, &mut list);
        } else {
            playthrough.draw(now, &mut list);
        }
        renderer.set_images(setup.assets.images().clone(), setup.assets.report().clone());
        let mut png = Vec::new();
        renderer.capture(&list, SCREEN.as_uvec2())?.write_png(&mut png)?;
        output::diagnostics(&setup.assets.report().diagnostics());
        std::fs::write(&self.output, png).map_err(|cause| unwritable(&self.output, cause))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Plays for a time, or to the attempt's end if that comes first. Gives the run time reached.
fn run_for(playthrough: &mut Playthrough, time: Millis) -> Millis {
    while playthrough.status() == Status::Playing {
        let next = playthrough.time() + TICK;
        playthrough.advance_to(next.min(time));
        drop(playthrough.take_cues());
        if next >= time {
            return time.max(playthrough.time());
        }
    }
    playthrough.time()
}
