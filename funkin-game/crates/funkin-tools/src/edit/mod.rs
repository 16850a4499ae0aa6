//! What the editors of characters, stages, levels and dialogues work on, with no window.
//!
//! A file's own text is changed as the form of its dialect says, and the game shows what it makes of that.
//!
//! - [`Drafts`] are the open files, with their undo.
//! - [`Session`] is a character or a stage in a song, and gives a [`Preview`] of it.
//! - [`LevelSession`] is a level, and [`DialogueSession`] the dialogue before a song.
//! - [`fields`] reads and writes a form's fields, and a [`Handle`] drags something by whichever moves it.

mod dialogue;
mod draft;
mod drafts;
pub mod fields;
pub mod guess;
mod handle;
mod level;
mod scenery;
mod session;
mod things;

pub use self::dialogue::{DialogueSession, LineForm};
pub use self::draft::Draft;
pub use self::drafts::Drafts;
pub use self::handle::{Handle, Numbers};
pub use self::level::LevelSession;
pub use self::scenery::{Obstacle, Property, SceneryScript};
pub use self::session::{Preview, Session};
pub use self::things::Thing;
pub use crate::templates::LevelForm;
