//! `funkin check`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use clap::builder::PossibleValuesParser;
use funkin_assets::{ArchiveFormat, File, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Plain, Report, Severity};
use funkin_tools::check::{ModReport, Progress, Verdict, check_file, check_mods};
use serde_json::json;

use super::Failure;
use super::arguments::ModArguments;
use super::excerpt::Excerpt;
use crate::Plugins;
use crate::platform::output;
use crate::ui::counted;

/// Say what is wrong with mods or files, and where
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin check my-mod
  funkin check my-mod.zip --mod original-game --json
  funkin check my-mod --allow letter-case --allow unknown-field
  funkin check characters/bf.json stages/alley.lua")]
pub(super) struct Check {
    /// A mod, a folder of mods or a zip; or a single file, which is checked without what it refers to
    #[arg(required = true, value_name = "PATH")]
    targets: Vec<PathBuf>,
    #[command(flatten)]
    allowed: Allowed,
    /// Print the diagnostics as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub(super) struct Allowed {
    /// Pass over the diagnostics with this code; repeatable
    #[arg(long = "allow", value_name = "CODE", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(Code::ALL.iter().map(|code| code.name())))]
    codes: Vec<String>,
}

impl Allowed {
    pub(super) fn covers(&self, fault: &Diagnostic) -> bool {
        self.codes.iter().any(|code| code == fault.code.name())
    }
}

/// A diagnostic, and the file that it is about.
type Finding = (Diagnostic, Option<File>);

/// Whether a path is a file that holds no mod.
pub(super) fn is_lone_file(path: &Path) -> bool {
    path.is_file() && ArchiveFormat::of(path).or_else(|| ArchiveFormat::by_name(path)).is_none()
}

/// Checks the mods at a path, and shows on a terminal how far that has come.
pub(super) fn check_path(
    path: &Path,
    mods: &ModArguments,
    plugins: &Plugins,
) -> Result<Vec<ModReport>, Failure> {
    let (mut library, packages) = (mods.open()?, Mod::open(path, &Report::default())?);
    let origins: Vec<_> = packages.iter().filter_map(|package| Some(package.origin()?.to_owned())).collect();
    for package in packages {
        library.mount(package);
    }
    let mut listing = library.mods().listing();
    listing.retain(|listed| origins.iter().any(|origin| listed.package.origin() == Some(origin)));
    listing.reverse();
    let is_watched = io::stderr().is_terminal();
    let show = |line: std::fmt::Arguments<'_>| {
        if is_watched {
            _ = write!(io::stderr(), "\r\u{1b}[K{line}");
        }
    };
    let reports = check_mods(&library, plugins, &listing, |Progress { begun, total, subject }| {
        show(format_args!("[{begun}/{total}] {:.60}", Plain(subject)));
    });
    show(format_args!(""));
    Ok(reports)
}

/// A mod's diagnostics with their files. Among several mods, a file's name is led by its mod's.
fn findings_of(report: &ModReport, is_one_of_many: bool) -> impl Iterator<Item = Finding> {
    report.diagnostics.iter().cloned().map(move |mut fault| {
        let file = fault.location.file.as_ref().and_then(|name| report.package.file(name)).cloned();
        if is_one_of_many && let Some(name) = &mut fault.location.file {
            *name = format!("{}/{}", report.package.id(), file.as_ref().map_or(&**name, File::name)).into();
        }
        (fault, file)
    })
}

impl Check {
    pub(super) fn run(self, mods: &ModArguments, plugins: &Plugins) -> Result<ExitCode, Failure> {
        let (mut files, mut findings, mut reports) = (0, Vec::new(), Vec::new());
        for target in &self.targets {
            if is_lone_file(target) {
                let (file, report) = (File::on_disk(target.display().to_string(), target), Report::default());
                check_file(&file, &report);
                findings.extend(report.diagnostics().into_iter().map(|fault| (fault, Some(file.clone()))));
                files += 1;
            } else {
                reports.extend(check_path(target, mods, plugins)?);
            }
        }
        for report in &reports {
            files += report.package.files().count();
            findings.extend(findings_of(report, reports.len() > 1 || self.targets.len() > 1));
        }
        findings.retain(|(fault, _)| !self.allowed.covers(fault));
        sort(&mut findings);

        let errors = findings.iter().filter(|(fault, _)| fault.severity == Severity::Error).count();
        if self.json {
            let verdict = |report: &ModReport| {
                let runs = report.engine.map(|_| report.verdict() != Verdict::Fails);
                json!({"mod": report.package.id(), "engine": report.engine.map(|engine| engine.name()), "runs": runs})
            };
            let diagnostics: Vec<_> = findings.iter().map(|(fault, _)| fault).collect();
            let verdicts: Vec<_> = reports.iter().map(verdict).collect();
            output::json(&json!({"files": files, "diagnostics": diagnostics, "mods": verdicts}))?;
        } else {
            print(&findings)?;
            for report in &reports {
                print_verdict(report)?;
            }
            let (warnings, files) = (counted(findings.len() - errors, "warning"), counted(files, "file"));
            output::text(format_args!("{}, {warnings} in {files}", counted(errors, "error")))?;
        }
        Ok(if errors > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

fn sort(findings: &mut [Finding]) {
    findings.sort_by_cached_key(|(fault, _)| {
        (fault.location.file.clone(), fault.location.line, fault.location.column)
    });
}

fn print_verdict(report: &ModReport) -> io::Result<()> {
    let Some(engine) = report.engine.map(|engine| engine.title()) else { return Ok(()) };
    let name = Plain(report.package.name());
    match report.verdict() {
        Verdict::Runs => output::text(format_args!("{name} would run in {engine}")),
        Verdict::RunsButOnLinux => {
            output::text(format_args!("{name} would run in {engine}, but not on Linux"))
        }
        Verdict::Fails => output::text(format_args!("{name} would not run as it should in {engine}")),
    }
}

fn print(findings: &[Finding]) -> io::Result<()> {
    for of_one_file in findings.chunk_by(|a, b| a.1 == b.1) {
        let has_lines = of_one_file.iter().any(|(fault, _)| fault.location.line.is_some());
        let text = of_one_file[0].1.as_ref().filter(|_| has_lines).and_then(|file| file.text().ok());
        for (fault, _) in of_one_file {
            output::text(Excerpt(fault, text.as_ref().map(|text| text.as_str())))?;
        }
    }
    Ok(())
}
