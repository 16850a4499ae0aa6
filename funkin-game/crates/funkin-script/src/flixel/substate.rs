//! A mod's own substates and menus, which are not run. funkin's pause menu, game over or results take
//! their place, and a countdown does not wait for one.

use super::group::STATE;
use crate::runtime::prelude::*;

pub(super) static ON_STATE: Class = Class {
    adds_to: Some(&STATE),
    members: &[function!(
        "openSubState(substate)",
        "In answer to a pause, a death or the song's end, has funkin's own screen open. At any other time it warns.",
        open
    )],
    ..Class::new("FlxState", "What a state opens over itself.")
};

#[derive(Clone, Copy, Default)]
struct Substates {
    /// One of the engine's own screens is about to open.
    is_menu_due: bool,
    /// A script has opened one since this was last asked.
    was_opened: bool,
}

/// Runs `announce`, which tells scripts of a pause or a death and says whether they have cancelled it.
/// Gives that, unless they did so only to open a substate in place of the engine's.
pub(crate) fn is_prevented(scene: &mut Scene, announce: impl FnOnce(&mut Scene) -> bool) -> bool {
    let before = std::mem::replace(scene.scripts.state(), Substates { is_menu_due: true, was_opened: false });
    let is_cancelled = announce(scene);
    !std::mem::replace(scene.scripts.state(), before).was_opened && is_cancelled
}

/// Runs `announce`, which tells scripts that the game has come to the song. To them that is its first change
/// of state, at which they switch to their intro or their title screen.
pub(crate) fn arrive(cx: &mut Context, announce: impl FnOnce(&mut Context)) {
    let before = std::mem::replace(&mut cx.state::<Substates>().is_menu_due, true);
    announce(cx);
    cx.state::<Substates>().is_menu_due = before;
}

/// Tells that scripts are about to hear of the song's end, after which a substate is their results.
pub(crate) fn expect_results(scene: &mut Scene) {
    *scene.scripts.state() = Substates { is_menu_due: true, was_opened: false };
}

/// Whether a substate has been opened, which would have let a countdown or an ending that is held go on.
pub(crate) fn take_opened(scene: &mut Scene) -> bool {
    std::mem::take(&mut scene.scripts.state::<Substates>().was_opened)
}

/// Whether scripts are answering the song's arrival, a pause, a death or the song's end.
pub(crate) fn is_menu_due(cx: &mut Context) -> bool {
    cx.state::<Substates>().is_menu_due
}

pub(super) fn open(cx: &mut Context) -> Result<()> {
    cx.state::<Substates>().was_opened = true;
    if !is_menu_due(cx) {
        cx.unsupported("a substate other than the pause menu, the game over or the results");
    } else if let Some(source) = cx.source() {
        crate::menus::warn_once(cx, &source.package, &source.file);
    }
    Ok(())
}
