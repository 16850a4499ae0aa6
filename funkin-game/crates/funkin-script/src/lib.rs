#![doc = include_str!("../README.md")]

mod botplay;
mod chart_note;
pub mod check;
pub mod codename;
mod controls;
pub mod flixel;
mod gate;
pub mod haxe;
mod hud;
pub mod language;
#[cfg(feature = "lua")]
pub mod lua;
mod menus;
pub mod psych;
#[cfg(feature = "python")]
pub mod python;
pub mod runtime;
pub mod storage;
pub mod vslice;
mod week;

use funkin_core::Plugin;
pub use funkin_haxe::{Error, Result, Value};
use funkin_stage::Scene;

/// The plugin that runs Codename's scripts, then those that every engine's scripts need. They belong
/// after the game's own and those of [`psych`] and [`vslice`], to find everything in place.
pub fn plugins() -> Vec<Box<dyn Plugin<Scene>>> {
    vec![
        Box::new(codename::CodenamePlugin::default()),
        Box::new(haxe::SubclassPlugin),
        Box::new(flixel::FlixelPlugin),
        Box::new(flixel::effects::EffectsPlugin),
    ]
}
