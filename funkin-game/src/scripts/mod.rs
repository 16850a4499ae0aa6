//! Mods' Lua and Python scripts, as one plugin.
//!
//! ```text
//! callbacks ─▶ runtime ─▶ lua, python ─▶ api ─▶ object ─▶ world
//! ```
//!
//! Each function of the [`api`] is written once, for both languages, and every property path goes
//! through [`object`]. A language is only an [`Interpreter`].
#![cfg_attr(
    not(all(feature = "lua", feature = "python")),
    allow(dead_code, reason = "each language has its own needs")
)]

mod api;
mod budget;
mod callbacks;
mod console;
mod discovery;
mod flow;
mod globals;
#[cfg(feature = "lua")]
mod lua;
mod object;
#[cfg(feature = "python")]
mod python;
mod runtime;
mod sounds;
mod tweens;
mod value;
mod world;

use std::rc::Rc;

use funkin_assets::File;
use funkin_core::diagnostic::{Code, Diagnostic, suggestion};
use funkin_core::text::Text;

pub(crate) use self::callbacks::Scripts;
pub(crate) use self::discovery::is_script;
use self::runtime::{Interpreter, Link};

/// A call of a function that the file does not define, and the offset at which it is written.
type Call = (String, usize);
type Open = fn(&Text, Rc<Link>) -> Result<Box<dyn Interpreter>, Diagnostic>;

struct Language {
    ending: &'static str,
    open: Open,
    /// Parses a file without running it.
    calls: fn(&Text) -> Result<Vec<Call>, Diagnostic>,
}

const LANGUAGES: &[Language] = &[
    #[cfg(feature = "lua")]
    lua::LANGUAGE,
    #[cfg(feature = "python")]
    python::LANGUAGE,
];

impl Language {
    /// A file's language, with its place among the languages.
    fn of(file: &File) -> Result<(usize, &'static Self), Diagnostic> {
        let ending = file.name().rsplit('.').next().unwrap_or_default().to_lowercase();
        LANGUAGES.iter().enumerate().find(|(_, language)| language.ending == ending).ok_or_else(|| {
            let cause = if ending.starts_with('h') {
                "Haxe scripts are not run"
            } else {
                "this build has no interpreter for this script"
            };
            file.location().warning(Code::ScriptUnsupported, format!("{cause}, and songs play without it"))
        })
    }
}

/// `funkin check` and a running script say it in the same words.
fn unknown_function(name: &str) -> String {
    format!("there is no function \"{name}\"{}", suggestion(name, api::names()))
}

/// What can be told of a script without running it. `is_defined` knows the functions of the mod's other scripts.
pub(crate) fn check(file: &File, is_defined: impl Fn(&str) -> bool) -> Vec<Diagnostic> {
    let read = || {
        let ((_, language), text) = (Language::of(file)?, file.text()?);
        Ok(((language.calls)(&text)?, text))
    };
    let (calls, text) = match read() {
        Ok(read) => read,
        Err(fault) => return vec![fault],
    };
    let mut said = hashbrown::HashSet::new();
    let fault = |(name, offset): Call| {
        let (code, message) = match api::find(&name).map(|function| function.body) {
            None if !is_defined(&name) => (Code::ScriptUnknownFunction, unknown_function(&name)),
            Some(api::Body::Unsupported(what)) => (Code::ScriptUnsupported, api::unsupported_message(what)),
            _ => return None,
        };
        said.insert(message.clone()).then(|| text.locate(offset).warning(code, message))
    };
    calls.into_iter().filter_map(fault).collect()
}
