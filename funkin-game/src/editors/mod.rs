//! The character editor and the stage editor.
//!
//! Neither knows a dialect. They change a file's own text as its dialect's
//! [`Form`](funkin_core::dialect::form::Form) says, and show what the game then makes of it.
//!
//! - [`document`] changes text, and keeps all that it is not asked to change.
//! - [`draft`] is a file that is being edited, and [`session`] the drafts with their history and their preview.
//! - [`character`] and [`stage`] are the tools, and [`screen`] is what they have in common.

mod character;
mod document;
mod draft;
mod fields;
mod guess;
mod handle;
mod screen;
mod session;
mod stage;
mod timeline;
mod toolkit;
mod viewport;

pub(crate) use self::screen::Editor;
pub(crate) use self::session::Session;
