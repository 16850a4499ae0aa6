//! A chart as a typed document, which is edited by commands and saved into its own files.
//!
//! [`ChartDocument`] opens one difficulty of a V-Slice, Psych or Codename song. Saving changes only what
//! was edited: every other byte stays, with unknown fields, comments and layout.
//!
//! | Module | Job |
//! |---|---|
//! | `file` | Takes a file's long lists out of its text, and puts them back |
//! | `format` | Each engine's notes, events, tempo and settings |
//! | `state` | One difficulty as it stands, and what the game's own reader makes of it |
//! | `document` | The history of changes |
//! | `commands`, `tempo`, `saving` | What can be done |

mod commands;
mod document;
mod events;
mod file;
mod format;
mod item;
mod marks;
mod parameter;
mod saving;
mod state;
mod tempo;
#[cfg(test)]
mod tests;

pub use self::commands::{Clip, Selection};
pub use self::document::ChartDocument;
pub(crate) use self::events::event_names;
pub use self::item::{Event, Id, Lane, Note, Strumline, TempoMark};
pub use self::marks::Flaw;
pub use self::parameter::{EventKind, Input, Parameter, Setting};
pub use self::state::Snapshot;
pub use self::tempo::Keep;
