//! What a mod says of itself.

use semver::{Version, VersionReq};
use serde::Serialize;

use crate::diagnostic::Location;

/// A mod's own description, in any dialect.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Manifest {
    /// What other mods call it, if that is not its folder's name.
    pub id: Option<String>,
    /// What people call it.
    pub name: Option<String>,
    /// What it is.
    pub description: Option<String>,
    /// Its own version.
    pub version: Option<String>,
    /// The path at which its icon would be.
    pub icon: Option<String>,
    /// The mods that it builds on.
    pub dependencies: Vec<Dependency>,
}

/// A mod that another builds on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Dependency {
    /// Its id.
    pub id: String,
    /// The versions that will do, as npm writes them: `1.2.0`, `1.x`, `>=1.0.0 <2.0.0 || 3.*`.
    pub versions: String,
    /// It may be absent.
    pub optional: bool,
    /// Where it is asked for.
    #[serde(skip)]
    pub location: Location,
}

impl Dependency {
    /// Whether a version will do. A version or a rule that makes no sense is no obstacle.
    pub fn accepts(&self, version: &str) -> bool {
        let Ok(Version { major, minor, patch, .. }) = version.trim().parse() else { return true };
        let release = Version::new(major, minor, patch);
        self.versions.split("||").any(|range| requirement(range).is_none_or(|range| range.matches(&release)))
    }
}

/// Cargo puts commas between the comparisons, and takes a bare version for more than itself.
fn requirement(range: &str) -> Option<VersionReq> {
    if let Some((least, most)) = range.split_once(" - ") {
        return format!(">={least}, <={most}").parse().ok();
    }
    let mut comparisons = Vec::new();
    let mut operator = "=";
    for word in range.split_whitespace() {
        let (own, version) = word.split_at(word.find(|c| !"<>=~^".contains(c)).unwrap_or(word.len()));
        operator = if own.is_empty() { operator } else { own };
        if !version.is_empty() {
            comparisons.push(format!("{}{version}", std::mem::replace(&mut operator, "=")));
        }
    }
    comparisons.join(",").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_matched_as_npm_matches_them() {
        for (versions, accepted, refused) in [
            ("1.2.0", "1.2.0-beta", "1.2.1"),
            ("1.x", "1.9.3", "2.0.0"),
            ("1.2.*", "1.2.7", "1.3.0"),
            (">= 1.0.0 <2.0.0", "1.5.0", "2.0.0"),
            ("1.0.0 - 1.4.0", "1.4.0", "1.4.1"),
            ("^1.1.0 || 3.0.0", "3.0.0", "1.0.0"),
        ] {
            let location = Location::default();
            let dependency =
                Dependency { id: "a".into(), versions: versions.into(), optional: false, location };
            assert!(dependency.accepts(accepted) && !dependency.accepts(refused), "{versions}");
            assert!(dependency.accepts("the latest"));
        }
    }
}
