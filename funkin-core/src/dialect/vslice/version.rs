//! The version of a file, and of the game that a mod was made for.

use super::manifest;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::dialect::{Files, read_json};
use crate::json::Object;
use crate::text::leading_integer;

/// The generations of the game between which a mod's meaning changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Api {
    /// 0.3 and 0.4, whose mods declare 0.1.0.
    Early,
    V05,
    /// 0.6 and 0.7.
    V06,
    V08,
}

impl Api {
    /// What a mod declares, else the newest.
    pub(super) fn of(files: &dyn Files) -> Self {
        match api_version(files) {
            Some((0, ..5)) => Self::Early,
            Some((0, 5)) => Self::V05,
            Some((0, 6 | 7)) => Self::V06,
            _ => Self::V08,
        }
    }
}

/// The major and minor version of the game that a mod says it was made for.
pub fn api_version(files: &dyn Files) -> Option<(i64, i64)> {
    let version = |root: &Object<'_>| Ok(root.text("api_version"));
    major_minor(&read_json(files, manifest::path(files)?, &Report::default(), version)?.ok()??)
}

fn major_minor(version: &str) -> Option<(i64, i64)> {
    let mut numbers = version.split('.').map(leading_integer);
    Some((numbers.next()??, numbers.next().unwrap_or(Some(0))?))
}

/// Refuses a file whose `version` is given and does not lie from `major.0` to `major.newest_minor`.
pub(super) fn check(root: &Object<'_>, major: i64, newest_minor: i64) -> Result<(), Diagnostic> {
    let Some(version) = root.text("version") else { return Ok(()) };
    if major_minor(&version).is_some_and(|given| given.0 == major && given.1 <= newest_minor) {
        return Ok(());
    }
    let message =
        format!("\"version\" is \"{version}\", but only {major}.0.0 to {major}.{newest_minor}.x can be read");
    Err(root.location("version").error(Code::UnsupportedVersion, message))
}
