//! A Friday Night Funkin' engine that plays the mods of V-Slice, Psych, Codename and FNF Battle Royale.
//!
//! A [`Library`] holds the mods. [`Setup`] reads one of their songs, and a [`Playthrough`] is one
//! attempt at it, with no window, GPU or sound. [`run`] is the whole `funkin` program. Both take
//! [`Plugins`] of your own, which have the same powers as the HUD and the camera.
//!
//! ```
//! use funkin_core::Plugin;
//! use funkin_core::play::Hit;
//! use funkin_core::time::Millis;
//! use funkin_game::{Choices, Library, Playthrough, Plugins, Run, Setup};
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
//! # Ok::<(), funkin_game::Error>(())
//! ```

mod app;
mod button;
mod commands;
mod editors;
mod host;
mod install;
mod job;
mod performance;
mod platform;
mod request;
mod screen;
mod screens;
mod storage;
mod ui;
mod week_run;

pub use commands::run;
pub use funkin_play::{
    Choices, EarlierAttempt, Error, Input, Installed, Library, Playthrough, Plugins, Run, Setup, Signal,
    Status, UnknownPlugin,
};
