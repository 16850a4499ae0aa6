//! Psych Engine's scripts: its classes, the functions and globals of its Lua, and its callbacks.
//!
//! They run in songs of any dialect, and Python scripts have the same functions.
//!
//! ```text
//! plugin ─▶ api ─▶ classes ─▶ flow ─▶ scripts ─▶ state
//! ```

pub mod api;
pub(crate) mod classes;
mod cutscenes;
pub(crate) mod discovery;
pub(crate) mod flow;
mod haxe;
pub(crate) mod hud;
mod plugin;
pub(crate) mod scripts;
pub(crate) mod state;

use funkin_assets::File;
use funkin_core::diagnostic::{Code, Diagnostic};

pub use self::plugin::PsychPlugin;
use crate::language::{Language, Scope};
use crate::runtime::Engine;

/// Psych, on Flixel.
pub static ENGINE: Engine = Engine {
    name: "Psych",
    classes: &[classes::CLASSES, haxe::CLASSES],
    builds_on: Some(&crate::flixel::ENGINE),
    node_class: classes::node_class,
};

/// The languages, in the order in which their scripts are called.
static LANGUAGES: &[&Language] = &[
    #[cfg(feature = "lua")]
    &crate::lua::LANGUAGE,
    #[cfg(feature = "python")]
    &crate::python::LANGUAGE,
    &haxe::LANGUAGE,
];

/// The faults of a script's syntax and of its calls. `is_defined` knows the functions of the mod's other scripts.
pub(crate) fn check(file: &File, is_defined: impl Fn(&str) -> bool) -> Vec<Diagnostic> {
    let read = || {
        let ((_, language), text) = (scripts::language_of(LANGUAGES, file)?, file.text()?);
        Ok(((language.calls)(&text)?, text))
    };
    let (calls, text) = match read() {
        Ok(read) => read,
        Err(fault) => return vec![fault],
    };
    let (scope, mut said, mut faults) = (Scope::new(api::TOPICS), hashbrown::HashSet::new(), Vec::new());
    for (name, offset) in calls.into_iter().filter(|(name, _)| said.insert(name.clone())) {
        if scope.lacks(&name) {
            let message = format!("\"{name}\" is not supported, and the song goes on without it");
            faults.push(text.locate(offset).warning(Code::ScriptUnsupported, message));
        } else if !scope.has_function(&name) && !is_defined(&name) {
            faults.push(
                text.locate(offset).warning(Code::ScriptUnknownFunction, scope.unknown_function(&name)),
            );
        }
    }
    faults
}
