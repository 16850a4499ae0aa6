//! Results go to standard output, and all else to standard error.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};

use funkin_core::diagnostic::{Diagnostic, Plain};
use serde::Serialize;

/// Shows this program's notices. `RUST_LOG` shows more, and its dependencies' too.
pub(crate) fn start_log() {
    let filter = env_logger::Env::default().default_filter_or("off,funkin=warn,funkin::print=info");
    let mut builder = env_logger::Builder::from_env(filter);
    builder.format(|line, record| {
        let level = if record.level() == log::Level::Warn { "warning" } else { record.level().as_str() };
        writeln!(line, "{}: {}", level.to_lowercase(), record.args())
    });
    // A program that embeds the game may have a logger of its own.
    _ = builder.try_init();
}

/// Prints a result. A reader that has had enough, such as `head`, is no failure.
pub(crate) fn text(text: impl Display) -> io::Result<()> {
    match writeln!(io::stdout().lock(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

pub(crate) fn json(value: &impl Serialize) -> io::Result<()> {
    text(serde_json::to_string_pretty(value)?)
}

pub(crate) fn diagnostics(diagnostics: &[Diagnostic]) {
    let mut error = io::stderr().lock();
    for diagnostic in diagnostics {
        _ = writeln!(error, "{diagnostic}");
    }
}

pub(crate) fn failure(failure: &(dyn Error + 'static)) {
    let in_a_file = match failure.downcast_ref() {
        Some(crate::Error::Content(diagnostic)) => Some(diagnostic),
        _ => failure.downcast_ref::<Diagnostic>(),
    };
    match in_a_file {
        Some(diagnostic) => diagnostics(std::slice::from_ref(diagnostic)),
        None => _ = writeln!(io::stderr(), "error: {}", Plain(&failure.to_string())),
    }
}
