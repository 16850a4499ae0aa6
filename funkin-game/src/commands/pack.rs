//! `funkin pack`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use funkin_core::diagnostic::Severity;
use funkin_tools::check::is_obstacle;

use super::arguments::{ModArguments, wrong_usage};
use super::check::{Allowed, check_path};
use super::{Failure, unwritable};
use crate::Plugins;
use crate::platform::output;
use crate::ui::counted;

/// Check a mod, and write it as a zip that its engine loads
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin pack my-mod --output my-mod.zip
  funkin pack my-mod --output my-mod.zip --mod original-game")]
pub(super) struct Pack {
    /// The mod's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The zip to write, in place of an earlier one
    #[arg(long, value_name = "FILE.zip")]
    output: PathBuf,
    #[command(flatten)]
    allowed: Allowed,
}

impl Pack {
    pub(super) fn run(self, mods: &ModArguments, plugins: &Plugins) -> Result<ExitCode, Failure> {
        if self.output.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("zip")) {
            wrong_usage("the output's name must end in .zip");
        }
        if !self.folder.is_dir() {
            return Err(format!("{} is no folder", self.folder.display()).into());
        }
        let mut reports = check_path(&self.folder, mods, plugins)?;
        let [report] = &mut reports[..] else {
            return Err("this folder is not one mod; pack one at a time".into());
        };
        report.diagnostics.retain(|fault| !self.allowed.covers(fault));
        output::diagnostics(&report.diagnostics);
        let faults =
            report.diagnostics.iter().filter(|fault| fault.severity == Severity::Error || is_obstacle(fault));
        let mut codes: Vec<_> = faults.map(|fault| fault.code.name()).collect();
        if !codes.is_empty() {
            let faults = counted(codes.len(), "fault");
            codes.sort_unstable();
            codes.dedup();
            return Err(format!(
                "nothing is packed, for {faults} above; to pack it as it is, add --allow {}",
                codes.join(",")
            )
            .into());
        }
        let files = funkin_tools::pack(&report.package, &self.output)
            .map_err(|cause| unwritable(&self.output, cause))?;
        output::text(format_args!("{} has {}", self.output.display(), counted(files, "file")))?;
        Ok(ExitCode::SUCCESS)
    }
}
