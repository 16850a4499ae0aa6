//! Substates. A mod's own pause menu or game over is one, and funkin's takes its place.

use super::group::STATE;
use crate::runtime::prelude::*;

pub(super) static ON_STATE: Class = Class {
    adds_to: Some(&STATE),
    members: &[function!(
        "openSubState(substate)",
        "In answer to a pause or a death, has funkin's own menu or game over open. At any other time it warns.",
        open
    )],
    ..Class::new("FlxState", "What a state opens over itself.")
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Menu {
    #[default]
    NotDue,
    Due,
    Opened,
}

/// Runs `announce`, which tells scripts of a pause or a death and says whether they have cancelled it.
/// Gives that, unless they did so only to open a substate in place of the engine's.
pub(crate) fn is_prevented(scene: &mut Scene, announce: impl FnOnce(&mut Scene) -> bool) -> bool {
    *scene.scripts.state() = Menu::Due;
    let is_cancelled = announce(scene);
    std::mem::take(scene.scripts.state::<Menu>()) != Menu::Opened && is_cancelled
}

/// Whether scripts are being told of a pause or a death.
pub(crate) fn is_menu_due(cx: &mut Context) -> bool {
    *cx.state::<Menu>() != Menu::NotDue
}

fn open(cx: &mut Context) -> Result<()> {
    if !is_menu_due(cx) {
        cx.unsupported("a substate other than the pause menu or the game over");
    } else if let Some(source) = cx.source() {
        *cx.state() = Menu::Opened;
        crate::haxe::warn_of_menus(cx, &source.package, &source.file);
    }
    Ok(())
}
