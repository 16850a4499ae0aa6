//! `funkin inspect`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use funkin_assets::File;
use funkin_core::diagnostic::{Report, Severity};
use funkin_core::text::Text;
use funkin_tools::check::Reading;
use serde::Serialize;

use super::Failure;
use crate::platform::output;

/// Print what a character, stage, chart or atlas file holds, as JSON
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin inspect characters/bf.json
  funkin inspect images/characters/BOYFRIEND.xml")]
pub(super) struct Inspect {
    /// A file of any dialect; its content tells which
    file: PathBuf,
}

#[derive(Serialize)]
struct Inspection<K, D, M> {
    kind: K,
    dialect: D,
    model: M,
}

impl Inspect {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let report = Report::default();
        let printed = inspect(&File::on_disk(self.file.display().to_string(), &self.file).text()?, &report);
        let diagnostics = report.diagnostics();
        output::diagnostics(&diagnostics);
        printed?;
        let is_faulty = diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error);
        Ok(if is_faulty { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

fn inspect(text: &Text, report: &Report) -> Result<(), Failure> {
    fn print(kind: impl Serialize, dialect: impl Serialize, model: impl Serialize) -> Result<(), Failure> {
        Ok(output::json(&Inspection { kind, dialect, model })?)
    }
    match Reading::of(text, report)? {
        Reading::Timelines(timelines) => print("atlas", "animate", timelines),
        Reading::Spritemap(spritemap) => print("atlas", "animate", spritemap),
        Reading::Sheet(sheet) => print("atlas", sheet.format, &sheet),
        Reading::Content(dialect, content) => print(content.kind(), dialect.name(), &content),
    }
}
