//! Changes to the mods folder, made off the frame's thread, one after another.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use funkin_assets::Progress;
use funkin_core::geometry::{Rect, vec2};

use super::Host;
use crate::Library;
use crate::install::{Installation, install, move_to_trash};
use crate::job::Job;
use crate::storage::mods_folder;
use crate::ui::{Canvas, Text, area, palette};

const PROGRESS_CARD: Rect = area(770.0, 578.0, 454.0, 70.0);
/// A cancelled install removes what it has unpacked, and the game waits this long for it to close.
const LONGEST_CLEANUP: Duration = Duration::from_secs(10);

enum Task {
    Read,
    Install(PathBuf),
    Remove(PathBuf),
}

enum Change {
    None,
    Installed(Installation),
    Removed(PathBuf),
}

/// The library as it is afterwards and what has changed, or what to tell the player.
type Outcome = Result<(Library, Change), String>;

#[derive(Default)]
pub(crate) struct Installer {
    waiting: VecDeque<Task>,
    job: Option<Job<Outcome>>,
    /// The name of what is being installed, and how far that has come.
    installing: Option<(String, Progress)>,
}

impl Installer {
    pub(crate) fn is_installing(&self) -> bool {
        self.installing.is_some()
    }

    pub(crate) fn cancel(&mut self) {
        self.waiting.retain(|task| !matches!(task, Task::Install(_)));
        if let Some((_, progress)) = &self.installing {
            progress.cancel();
        }
    }

    /// Shows how far an install has come, over any screen.
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let Some((name, progress)) = &self.installing else { return };
        let (corner, width) = (PROGRESS_CARD.min, PROGRESS_CARD.size().x - 40.0);
        canvas.card(PROGRESS_CARD, palette::DUSK);
        canvas.text(
            format_args!("Installing {name}"),
            Text::new(20.0).within(width),
            corner + vec2(20.0, 22.0),
        );
        canvas.bar(
            Rect::new(corner + vec2(20.0, 44.0), vec2(width, 12.0)),
            progress.fraction(),
            palette::LIME,
        );
    }
}

impl Drop for Installer {
    fn drop(&mut self) {
        self.cancel();
        if self.is_installing()
            && let Some(job) = &self.job
        {
            job.wait_until(Instant::now() + LONGEST_CLEANUP);
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Task {
    fn run(self, progress: &Progress) -> Result<Change, String> {
        Ok(match self {
            Self::Read => Change::None,
            Self::Install(source) => {
                let folder = mods_folder().ok_or("you have no home folder to install mods in")?;
                Change::Installed(install(&source, &folder, progress).map_err(|error| error.to_string())?)
            }
            Self::Remove(path) => {
                move_to_trash(&path).map_err(|error| error.to_string())?;
                Change::Removed(path)
            }
        })
    }
}

impl Host {
    pub(crate) fn install(&mut self, source: PathBuf) {
        self.installer.waiting.push_back(Task::Install(source));
    }

    /// Moves an entry of the mods folder to the trash. Its scores stay, for the day that it is back.
    pub(crate) fn remove_mod(&mut self, bundle: PathBuf) {
        self.installer.waiting.push_back(Task::Remove(bundle));
    }

    pub(crate) fn read_mods_folder(&mut self) {
        self.installer.waiting.push_back(Task::Read);
    }

    /// Stores the player's order of the mods, and applies it to the library.
    pub(crate) fn rearrange_mods(&mut self) {
        self.profile.save_settings();
        self.library = Arc::new(self.library.rearranged(&self.profile.settings.mods.installed()));
    }

    /// Takes the outcome of a finished task, and starts the next.
    pub(crate) fn poll_installer(&mut self) {
        if let Some(outcome) = self.installer.job.as_ref().and_then(Job::poll) {
            (self.installer.job, self.installer.installing) = (None, None);
            match outcome {
                Ok((library, change)) => self.take_library(library, change),
                Err(trouble) => self.warn(trouble),
            }
        }
        if self.installer.job.is_some() {
            return;
        }
        let Some(task) = self.installer.waiting.pop_front() else { return };
        let progress = Progress::default();
        if let Task::Install(source) = &task {
            self.installer.installing = Some((file_name(source), progress.clone()));
        }
        let (library, installed) = (self.library.clone(), self.profile.settings.mods.installed());
        self.installer.job = Some(Job::start(move || {
            let change = task.run(&progress)?;
            let library = library.reopened(&installed).map_err(|error| error.to_string())?;
            // The songs are listed here, so that no frame waits for it.
            library.songs();
            Ok((library, change))
        }));
    }

    fn take_library(&mut self, library: Library, change: Change) {
        self.library = Arc::new(library);
        match change {
            Change::None => {}
            Change::Installed(installation) => {
                installation.carry_over(&mut self.profile);
                self.tell(installation);
            }
            Change::Removed(path) => {
                self.profile.settings.mods.forget(&path);
                self.tell(format_args!("{} is in the trash", file_name(&path)));
            }
        }
        // The player may have changed the order while the folder was being read.
        self.rearrange_mods();
    }
}
