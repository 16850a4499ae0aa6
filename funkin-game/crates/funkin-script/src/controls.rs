//! The player's actions, as Psych's and Codename's scripts read them.

use crate::flixel::input::{self, Moment};
use crate::runtime::prelude::*;

/// `Controls`.
pub(crate) static CONTROLS: Class = Class {
    statics: &[getter!("instance", "The controls.", |_| CONTROLS.handle(0))],
    members: &[
        constant("controllerMode|mobileC = false", "Keys and gamepads give the same actions."),
        function!("justPressed(action)", "Whether an action began in this tick.", just_pressed),
        function!("pressed(action)", "Whether it is held.", pressed),
        function!("justReleased(action)", "Whether it ended in this tick.", just_released),
    ],
    get_other: Some(control),
    ..Class::new(
        "backend.Controls",
        "The player's actions, also as fields such as `ACCEPT`, `UI_UP_P` and `NOTE_LEFT_R`.",
    )
};

/// Whether a key, a button or an action went down in this tick.
pub(crate) fn just_pressed(cx: &mut Context, name: Str) -> Result<bool> {
    Ok(input::is(cx, &name, Moment::JustPressed))
}

/// Whether one is down.
pub(crate) fn pressed(cx: &mut Context, name: Str) -> Result<bool> {
    Ok(input::is(cx, &name, Moment::Pressed))
}

/// Whether one came up in this tick.
pub(crate) fn just_released(cx: &mut Context, name: Str) -> Result<bool> {
    Ok(input::is(cx, &name, Moment::JustReleased))
}

fn control(cx: &mut Context, _: &Value, name: &Str) -> Result<Option<Value>> {
    // Codename's menus have the bare names of the directions.
    let is_direction = ["LEFT", "DOWN", "UP", "RIGHT"].contains(&name.split('_').next().unwrap_or_default());
    let name = &if is_direction { format!("UI_{name}").into() } else { name.clone() };
    let is_on = match (name.strip_suffix("_P"), name.strip_suffix("_R")) {
        _ if name.contains(char::is_lowercase) => return Ok(None),
        (Some(action), _) => just_pressed(cx, action.into()),
        (_, Some(action)) => just_released(cx, action.into()),
        _ if name.contains('_') => pressed(cx, name.clone()),
        _ => just_pressed(cx, name.clone()),
    };
    Ok(Some(is_on?.into()))
}

/// Makes a stray press free, or has it cost what the song's rules say.
pub(crate) fn set_ghost_tapping(cx: &mut Context, is_free: bool) -> Result<()> {
    let rules = &mut cx.scene.notes.rules;
    rules.stray_press = (!is_free).then_some(rules.stray_cost);
    Ok(())
}
