//! Finding what is wrong with a mod or a file, by reading and playing it as the game would.
//!
//! [`check_mods`] also says whether a mod would run in the engine that it was made for. [`check_file`] looks at
//! one file, without what it refers to.

mod causes;
mod characters;
mod effects;
mod engine;
mod file;
mod layout;
mod letter_case;
mod scripts;
mod song;
mod task;
mod wording;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use funkin_assets::{ListedMod, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Severity};
use funkin_core::dialect::Dialect;
use funkin_play::{Library, Plugins};
use rayon::prelude::*;

pub use self::engine::is_obstacle;
pub use self::file::{Reading, check_file};
use self::task::Task;

/// What of a mod's scripts cannot run, as far as that shows without running them.
pub fn survey(package: &Arc<Mod>) -> Vec<Diagnostic> {
    // A function that one file does not know may be another's.
    let faults =
        funkin_script::check::scripts(package).flat_map(|file| funkin_script::check::faults(file, |_| true));
    faults.chain(funkin_script::check::menus(package)).collect()
}

/// What a main thread gets, and scripts' interpreters expect.
const STACK_BYTES: usize = 16 << 20;
/// Each holds a whole song.
const MOST_THREADS: usize = 4;

/// Whether a mod would run in its own engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing was found against it.
    Runs,
    /// It runs where letter case does not matter, as on Windows.
    RunsButOnLinux,
    /// Some of it, or all, would not work.
    Fails,
}

/// What was found in one mod.
#[derive(Debug)]
pub struct ModReport {
    /// The mod.
    pub package: Arc<Mod>,
    /// Each cause once. Files are named as they are in the mod.
    pub diagnostics: Vec<Diagnostic>,
    /// The engine that it was made for, if its files tell and that engine's demands are known.
    pub engine: Option<&'static dyn Dialect>,
}

impl ModReport {
    /// How it would fare in its [`engine`](Self::engine).
    pub fn verdict(&self) -> Verdict {
        if self.diagnostics.iter().any(|fault| fault.severity == Severity::Error || is_obstacle(fault)) {
            Verdict::Fails
        } else if self.diagnostics.iter().any(|fault| fault.code == Code::LetterCase) {
            Verdict::RunsButOnLinux
        } else {
            Verdict::Runs
        }
    }
}

/// How far a check has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    /// How many tasks have been begun.
    pub begun: usize,
    /// How many there are.
    pub total: usize,
    /// What the latest is about.
    pub subject: &'a str,
}

/// Checks some of a library's mods, on several cores.
pub fn check_mods(
    library: &Library,
    plugins: &Plugins,
    mods: &[ListedMod],
    progress: impl Fn(Progress<'_>) + Sync,
) -> Vec<ModReport> {
    let engines: Vec<_> = mods.iter().map(|listed| engine::of(library, &listed.package)).collect();
    let tasks: Vec<_> =
        mods.iter().zip(&engines).flat_map(|(listed, &engine)| Task::all(library, listed, engine)).collect();
    let begun = AtomicUsize::new(0);
    let run = |task: &Task| {
        progress(Progress {
            begun: begun.fetch_add(1, Ordering::Relaxed) + 1,
            total: tasks.len(),
            subject: task.subject(),
        });
        task.run(library, plugins)
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let found: Vec<_> =
        match rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build() {
            Ok(pool) => pool.install(|| tasks.par_iter().with_max_len(1).map(run).collect()),
            Err(_) => tasks.iter().map(run).collect(),
        };
    let report = |(listed, engine): (&ListedMod, Option<&'static dyn Dialect>)| {
        let own = tasks.iter().zip(&found).filter(|(task, _)| Arc::ptr_eq(&task.package, &listed.package));
        let mut diagnostics =
            causes::distinct(own.map(|(task, faults)| (task.song_folder(), faults.as_slice())));
        if let Some(engine) = engine {
            engine::explain(engine, &mut diagnostics);
        }
        ModReport { package: listed.package.clone(), diagnostics, engine }
    };
    mods.iter().zip(engines).map(report).collect()
}
