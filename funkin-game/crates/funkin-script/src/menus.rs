//! The warning that a mod's scripts for its engine's menus are not run.

use funkin_assets::Mod;
use funkin_core::diagnostic::{Code, Diagnostic, Location};

use crate::runtime::Context;

/// The mods that have been warned of for their menus.
#[derive(Default)]
struct WithMenus(hashbrown::HashSet<String>);

/// Says, once for each mod, that its scripts for its engine's menus are not run.
pub(crate) fn warn_once(cx: &mut Context, package: &Mod, file: &str) {
    if cx.state::<WithMenus>().0.insert(package.id().to_owned()) {
        cx.report(warning(package, file));
    }
}

pub(crate) fn warning(package: &Mod, file: &str) -> Diagnostic {
    let name = package.name();
    let message =
        format!("\"{name}\" has scripts for its engine's menus, which are not run; its songs play from ours");
    Location::file(file).warning(Code::ScriptUnsupported, message)
}
