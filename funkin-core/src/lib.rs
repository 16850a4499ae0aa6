//! One model of Friday Night Funkin' content, with a reader for each engine's files.
//!
//! This crate touches no file, clock, GPU or sound card. [`dialect`] turns text into the
//! [`model`], [`play`] runs a chart against key presses, and [`draw`] describes a frame.
//!
//! ```
//! use funkin_core::dialect::{self, Content};
//! use funkin_core::{diagnostic::Report, text::Text};
//!
//! let file = r#"{"assetPath": "characters/kit", "scael": 2, "animations": [{"name": "idle", "prefix": "i"}]}"#;
//! let report = Report::default();
//! let (dialect, content) = dialect::read(&Text::new("kit.json", file), &report)?;
//! assert!(matches!((dialect.name(), content), ("vslice", Content::Character(_))));
//! assert_eq!(
//!     report.diagnostics()[0].to_string(),
//!     r#"kit.json:1:33: warning[unknown-field]: the field "scael" has no effect here; did you mean "scale"?"#,
//! );
//! # Ok::<(), funkin_core::diagnostic::Diagnostic>(())
//! ```

pub mod color;
pub mod diagnostic;
pub mod dialect;
pub mod dialogue;
pub mod draw;
pub mod ease;
pub mod geometry;
pub mod json;
pub mod limits;
pub mod model;
pub mod play;
mod plugin;
mod random;
pub mod subtitles;
#[cfg(test)]
mod testing;
pub mod text;
pub mod time;
pub mod xml;

pub use plugin::{AnimationRequest, Countdown, Flow, Plugin, SpriteId};
pub use random::Random;

/// The extensions under which a sound is looked for, in this order.
pub const SOUND_EXTENSIONS: [&str; 3] = ["ogg", "mp3", "wav"];
