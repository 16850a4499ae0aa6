//! Plays Friday Night Funkin' songs and mods with no window, GPU or sound.
//!
//! A [`Library`] holds the mods. [`Setup`] reads one of their songs, and a [`Playthrough`] is one
//! attempt at it: it takes a time and timestamped keys, and gives a draw list and sound cues. It takes
//! [`Plugins`] of your own, which have the same powers as the HUD and the camera.
//!
//! ```
//! use funkin_core::Plugin;
//! use funkin_core::play::Hit;
//! use funkin_core::time::Millis;
//! use funkin_play::{Choices, Library, Playthrough, Plugins, Run, Setup};
//! use funkin_stage::Scene;
//!
//! /// Never lets the player get comfortable.
//! struct Tightrope;
//!
//! impl Plugin<Scene> for Tightrope {
//!     fn note_hit(&mut self, scene: &mut Scene, _: &Hit) {
//!         scene.score.health = scene.score.health.min(0.5);
//!     }
//! }
//!
//! let library = Library::default();
//! let setup = Setup::load(&library, library.find("first-light")?, &Choices::default())?;
//! let plugins = Plugins::default().with(|_| Some(Tightrope));
//! let mut playthrough = Playthrough::new(&setup, &Run::perfect(), &plugins);
//! playthrough.seek(Millis::from_seconds(30.0));
//! assert!(playthrough.scene().score.health < 0.7);
//! # Ok::<(), funkin_play::Error>(())
//! ```

mod error;
mod library;
mod note_skins;
mod playthrough;
mod plugins;

pub use error::Error;
pub use library::{Installed, Library, is_called, plain};
pub use note_skins::{NoteSkin, note_skins};
pub use playthrough::{Choices, EarlierAttempt, Input, Playthrough, Run, Setup, Signal, Status, Track};
pub use plugins::{Plugins, UnknownPlugin};
