//! What can be told of a mod's scripts without running them.

use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::Diagnostic;

use crate::{codename, haxe, psych, vslice};

fn has_ending(path: &str, endings: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, ending)| endings.iter().any(|own| own.eq_ignore_ascii_case(ending)))
}

/// Whether a file name is that of a script, in any language.
pub fn is_script(path: &str) -> bool {
    has_ending(path, &["lua", "py"]) || has_ending(path, &haxe::ENDINGS)
}

/// A mod's scripts. What lies in `source` is left out, since it is mostly an engine's own code.
pub fn scripts(package: &Mod) -> impl Iterator<Item = &File> {
    package.files().filter(|file| is_script(file.name()) && !file.name().starts_with("source/"))
}

/// The faults of a script. `is_defined` knows the functions of the mod's other scripts.
pub fn faults(file: &File, is_defined: impl Fn(&str) -> bool) -> Vec<Diagnostic> {
    if has_ending(file.name(), &haxe::ENDINGS) {
        Vec::from_iter(haxe::check(file))
    } else {
        psych::check(file, is_defined)
    }
}

/// The warning for a mod that has scripts for its engine's menus.
pub fn menus(package: &Arc<Mod>) -> Option<Diagnostic> {
    let place = codename::menus(package).map(str::to_owned).or_else(|| vslice::first_menu_script(package))?;
    Some(crate::menus::warning(package, &place))
}
