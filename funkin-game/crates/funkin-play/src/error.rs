//! Why a song cannot be had.

use funkin_core::diagnostic::{Code, Diagnostic, Location, Plain};

/// Why a mod cannot be opened or a song cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file that is needed is missing or broken.
    #[error(transparent)]
    Content(#[from] Diagnostic),
    /// No mod has the song.
    #[error("no mod has a song \"{}\"; the nearest are {}", Plain(wanted), listed(nearest))]
    #[non_exhaustive]
    UnknownSong {
        /// What was asked for.
        wanted: String,
        /// The ids that are most like it.
        nearest: Vec<String>,
    },
    /// The song has no such difficulty or variation.
    #[error("\"{}\" has no {what} \"{}\"; it has {}", Plain(song), Plain(wanted), listed(known))]
    #[non_exhaustive]
    UnknownVersion {
        /// The song's id.
        song: String,
        /// `difficulty` or `variation`.
        what: &'static str,
        /// What was asked for.
        wanted: String,
        /// Those that it has.
        known: Vec<String>,
    },
}

fn listed(names: &[String]) -> String {
    if names.is_empty() { "none".to_owned() } else { Plain(&names.join(", ")).to_string() }
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        match error {
            Error::Content(diagnostic) => diagnostic,
            other => Location::default().error(Code::Unreadable, other.to_string()),
        }
    }
}
