//! `funkin render`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use funkin_core::draw::DrawList;
use funkin_core::geometry::SCREEN;
use funkin_core::time::Millis;
use funkin_stage::CameraId;

use super::Failure;
use super::arguments::{ModArguments, SongArguments, seconds};
use crate::platform::output;
use crate::platform::render::{Gpu, Renderer};
use crate::plugins::hud::names;
use crate::{Playthrough, Plugins, Run, Status};

/// Draw one frame of a song, played perfectly, into a PNG file; no display is needed
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin render first-light --at 20 --output frame.png
  funkin render first-light --at 20 --output stage.png --mod my-mod --stage alley --no-hud")]
pub(super) struct Render {
    #[command(flatten)]
    song: SongArguments,
    /// The time of the song; the countdown lies before 0
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    at: Millis,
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
        let run = Run { seed: self.song.seed.unwrap_or_default(), ..Run::perfect() };
        let mut playthrough = Playthrough::new(&setup, &run, plugins);
        // The frame is to show what a player who plays perfectly would see.
        let sprites = &mut playthrough.scene_mut().sprites;
        if let Some(mark) = sprites.named(names::BOTPLAY).and_then(|id| sprites.sprite_mut(id)) {
            mark.visible = false;
        }
        let now = playthrough.seek(self.at);
        if playthrough.status() != Status::Playing {
            let end = playthrough.music_start().map_or(Millis::ZERO, |start| now - start);
            log::warn!("the song is over after {:.1} seconds, so that is the frame drawn", end.seconds());
        }

        let mut list = DrawList::default();
        if self.no_hud {
            playthrough.draw_camera(CameraId::Game, now, &mut list);
        } else {
            playthrough.draw(now, &mut list);
        }
        renderer.set_images(setup.assets.images().clone(), setup.assets.report().clone());
        let mut png = Vec::new();
        renderer.capture(&list, SCREEN.as_uvec2())?.write_png(&mut png)?;
        output::diagnostics(&setup.assets.report().diagnostics());
        std::fs::write(&self.output, png)
            .map_err(|error| format!("{} cannot be written: {error}", self.output.display()))?;
        Ok(ExitCode::SUCCESS)
    }
}
