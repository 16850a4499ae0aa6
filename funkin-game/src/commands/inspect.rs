//! `funkin inspect`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use funkin_assets::animate::{Animation, Spritemap};
use funkin_assets::{Description, File};
use funkin_core::diagnostic::{Code, Diagnostic, Report, Severity};
use funkin_core::dialect;
use funkin_core::json::Document;
use funkin_core::text::Text;
use serde::Serialize;

use super::{Failure, output};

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
    match Format::of(text) {
        Format::Timelines => print("atlas", "animate", Animation::read(text, report)?),
        Format::Spritemap => print("atlas", "animate", Spritemap::read(text, report)?),
        Format::Sheet => Description::read(text, report).map(|sheet| print("atlas", sheet.format, &sheet))?,
        Format::Content => match dialect::read(text, report) {
            Ok((dialect, content)) => print(content.kind(), dialect.name(), &content),
            Err(fault) => match as_packer(text, &fault) {
                Some(_) => {
                    Description::read(text, report).map(|sheet| print("atlas", sheet.format, &sheet))?
                }
                None => Err(fault.into()),
            },
        },
    }
}

/// A Packer file has no mark of its own, so it is what is left when nothing else fits.
fn as_packer(text: &Text, fault: &Diagnostic) -> Option<Description> {
    let is_marked = text.as_str().trim_start().starts_with(['{', '[', '<']);
    let sheet = Description::read(text, &Report::default()).ok();
    sheet.filter(|sheet| !is_marked && fault.code != Code::Unreadable && !sheet.frames.is_empty())
}

/// Which reader a file is for.
enum Format {
    Timelines,
    Spritemap,
    Sheet,
    Content,
}

impl Format {
    fn of(text: &Text) -> Self {
        if text.as_str().contains("<TextureAtlas") || text.as_str().contains("<SubTexture") {
            return Self::Sheet;
        }
        let Ok(document) = Document::parse(text, &Report::default()) else { return Self::Content };
        let root = document.root().object();
        let has = |keys: &[&str]| keys.iter().any(|key| root.entry(key).is_some());
        match () {
            () if has(&["AN", "ANIMATION"]) => Self::Timelines,
            () if has(&["ATLAS"]) => Self::Spritemap,
            () if has(&["frames"]) => Self::Sheet,
            () => Self::Content,
        }
    }
}
