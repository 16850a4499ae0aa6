//! What the tests across crates share.
//!
//! - [`Sandbox`] runs the real program, with folders of its own.
//! - [`TestMod`] makes a mod in memory and plays it in this process.
//! - [`Desktop`] gives it a window, and presses keys in that.
//! - [`Picture`] compares frames.
#![expect(clippy::unwrap_used, clippy::expect_used, reason = "a panic is how a test fails")]

mod desktop;
mod picture;
mod sandbox;
mod test_mod;

use std::path::PathBuf;

pub use desktop::{Desktop, Running, wait_for};
pub use picture::Picture;
pub use sandbox::{Output, Sandbox};
pub use test_mod::TestMod;

/// The folder of real mods and files that `FUNKIN_CORPUS` names. Without it, says that the test
/// is skipped.
pub fn corpus() -> Option<PathBuf> {
    let folder = std::env::var_os("FUNKIN_CORPUS").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    if folder.is_none() {
        use std::io::Write;
        // Past the harness, which hides what a passing test prints.
        let test = std::thread::current();
        _ = writeln!(
            std::io::stderr(),
            "skipped {}: FUNKIN_CORPUS is not set",
            test.name().unwrap_or("a test")
        );
    }
    folder
}

/// Asserts that a number is within `tolerance` of what was expected.
#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
