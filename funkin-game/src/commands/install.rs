//! `funkin install`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use clap::Args;
use funkin_assets::Progress;
use funkin_core::diagnostic::Plain;

use super::Failure;
use crate::install::{InstallError, Installation, install};
use crate::platform::output;
use crate::platform::signals::QuitSignal;
use crate::storage::{Folders, Profile, mods_folder};

const PROGRESS_PERIOD: Duration = Duration::from_millis(50);

/// Put a mod into the mods folder, in place of any older copy
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin install ~/Downloads/my-mod.7z
  funkin install ~/Games/Funkin --original")]
pub(super) struct Install {
    /// A folder, or a zip, 7z or RAR archive, of a mod or a game
    path: PathBuf,
    /// Use it as the original game, whose art and music then replace the stand-ins in every mod
    #[arg(long)]
    original: bool,
}

impl Install {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let folder = mods_folder().ok_or("you have no home folder to install mods in")?;
        let installation = install_showing_progress(&self.path, &folder)?;
        let mut profile = Profile::open(Folders::of_user());
        installation.carry_over(&mut profile);
        output::text(Plain(&installation.to_string()))?;
        if self.original {
            profile.settings.mods.choose_original(Some(&installation.path));
            output::text("Every mod now sees it as the original game")?;
        } else if installation.looks_like_the_original && !profile.settings.mods.has_original() {
            output::text("It is the original game. The menus will offer to use it; so does --original")?;
        }
        profile.save_settings();
        profile.finish_writing();
        match profile.take_errors().into_iter().next() {
            Some(fault) => Err(fault.into()),
            None => Ok(ExitCode::SUCCESS),
        }
    }
}

fn install_showing_progress(source: &Path, folder: &Path) -> Result<Installation, InstallError> {
    let (progress, is_watched) = (Progress::default(), io::stderr().is_terminal());
    let show = |line: &str| {
        if is_watched {
            _ = write!(io::stderr(), "\r{line:20}\r");
        }
    };
    let quit = QuitSignal::listen();
    thread::scope(|scope| {
        let work = scope.spawn(|| install(source, folder, &progress));
        while !work.is_finished() {
            if quit.has_come() {
                progress.cancel();
            }
            show(&format!("Installing: {:.0}%", progress.fraction() * 100.0));
            thread::sleep(PROGRESS_PERIOD);
        }
        show("");
        work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
