#![doc = include_str!("../README.md")]

mod botplay;
mod chart_note;
pub mod check;
pub mod codename;
mod controls;
pub mod flixel;
pub mod haxe;
mod hud;
pub mod language;
#[cfg(feature = "lua")]
pub mod lua;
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

/// The plugins that run one attempt's scripts, in the order in which they are called. They belong
/// after the game's own, to find everything in place and to have the last word.
pub fn plugins() -> Vec<Box<dyn Plugin<Scene>>> {
    vec![
        Box::new(codename::CodenamePlugin::default()),
        Box::new(haxe::SubclassPlugin),
        Box::new(flixel::FlixelPlugin),
        Box::new(flixel::effects::EffectsPlugin),
    ]
}
