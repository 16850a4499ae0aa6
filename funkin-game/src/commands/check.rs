//! `funkin check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::Args;
use funkin_assets::{File, Mod};
use funkin_core::diagnostic::{Diagnostic, Plain, Report, Severity};
use hashbrown::HashSet;
use serde_json::json;

use super::Failure;
use super::arguments::ModArguments;
use super::excerpt::Excerpt;
use crate::check::{self, Task};
use crate::platform::output;
use crate::{Library, Plugins};

/// What a main thread gets, and scripts' interpreters expect.
const STACK_BYTES: usize = 16 << 20;
/// Each holds a whole song.
const MOST_THREADS: usize = 4;

/// Say what is wrong with mods or files, and where
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin check my-mod
  funkin check my-mod.zip --mod original-game --json
  funkin check characters/bf.json stages/alley.lua")]
pub(super) struct Check {
    /// A mod, a folder of mods or a zip; or a single file, which is checked without what it refers to
    #[arg(required = true, value_name = "PATH")]
    targets: Vec<PathBuf>,
    /// Print the diagnostics as JSON
    #[arg(long)]
    json: bool,
}

/// A diagnostic, and the file that it is about.
type Finding = (Diagnostic, Option<File>);

impl Check {
    pub(super) fn run(self, mods: &ModArguments, plugins: &Plugins) -> Result<ExitCode, Failure> {
        let (mut files, mut findings) = (0, Vec::new());
        for target in &self.targets {
            if target.is_file() && target.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("zip"))
            {
                let (file, report) = (File::on_disk(target.display().to_string(), target), Report::default());
                check::alone(&file, &report);
                findings.extend(report.diagnostics().into_iter().map(|fault| (fault, Some(file.clone()))));
                files += 1;
                continue;
            }
            let (mut library, packages) = (mods.open()?, Mod::open(target, &Report::default())?);
            let origins: Vec<_> =
                packages.iter().filter_map(|package| Some(package.origin()?.to_owned())).collect();
            packages.into_iter().for_each(|package| library.mount(package));
            let mut listing = library.mods().listing();
            listing.retain(|listed| origins.iter().any(|origin| listed.package.origin() == Some(origin)));
            files += listing.iter().map(|listed| listed.package.files().count()).sum::<usize>();
            let is_one_of_many = listing.len() > 1 || self.targets.len() > 1;
            let tasks: Vec<_> =
                listing.into_iter().rev().flat_map(|listed| check::tasks(&library, listed)).collect();
            let mut seen = HashSet::new();
            let found = run_all(&tasks, &library, plugins)
                .into_iter()
                .filter(|(task, fault)| seen.insert(task.identity(fault)));
            findings.extend(found.map(|(task, fault)| place(&task.package, fault, is_one_of_many)));
        }

        findings.sort_by_cached_key(|(fault, _): &Finding| {
            (fault.location.file.clone(), fault.location.line, fault.location.column)
        });
        let errors = findings.iter().filter(|(fault, _)| fault.severity == Severity::Error).count();
        if self.json {
            output::json(
                &json!({"files": files, "diagnostics": findings.iter().map(|(fault, _)| fault).collect::<Vec<_>>()}),
            )?;
        } else {
            print(&findings)?;
            output::text(format_args!(
                "{}, {} in {}",
                count(errors, "error"),
                count(findings.len() - errors, "warning"),
                count(files, "file")
            ))?;
        }
        Ok(if errors > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn place(package: &Mod, mut fault: Diagnostic, is_one_of_many: bool) -> Finding {
    let file = fault.location.file.as_ref().and_then(|name| package.file(name)).cloned();
    if let Some(file) = file.as_ref().filter(|_| is_one_of_many) {
        fault.location.file = Some(format!("{}/{}", package.id(), file.name()).into());
    }
    (fault, file)
}

fn print(findings: &[Finding]) -> io::Result<()> {
    for of_one_file in findings.chunk_by(|a, b| a.1 == b.1) {
        let file = of_one_file[0]
            .1
            .as_ref()
            .filter(|_| of_one_file.iter().any(|(fault, _)| fault.location.line.is_some()));
        let text = file.and_then(|file| file.text().ok());
        of_one_file.iter().try_for_each(|(fault, _)| {
            output::text(Excerpt(fault, text.as_ref().map(|text| text.as_str())))
        })?;
    }
    Ok(())
}

/// Shares the tasks out among the cores, and shows on a terminal how far they are.
fn run_all<'a>(tasks: &'a [Task], library: &Library, plugins: &Plugins) -> Vec<(&'a Task, Diagnostic)> {
    let (next, is_watched) = (AtomicUsize::new(0), io::stderr().is_terminal());
    let show =
        |line: std::fmt::Arguments<'_>| _ = is_watched.then(|| write!(io::stderr(), "\r\u{1b}[K{line}"));
    let work = || {
        let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let run = |(place, task): (usize, &Task)| {
            show(format_args!("[{}/{}] {:.60}", place + 1, tasks.len(), Plain(task.subject())));
            (place, task.run(library, plugins))
        };
        places.map_while(|place| Some((place, tasks.get(place)?))).map(run).collect::<Vec<_>>()
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let threads = 1..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        let helpers: Vec<_> = threads
            .filter_map(|_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok())
            .collect();
        let join = |helper: thread::ScopedJoinHandle<'_, _>| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        [work()].into_iter().chain(helpers.into_iter().map(join)).flatten().collect()
    });
    show(format_args!(""));
    done.sort_by_key(|(place, _)| *place);
    done.into_iter()
        .flat_map(|(place, faults)| faults.into_iter().map(move |fault| (&tasks[place], fault)))
        .collect()
}
