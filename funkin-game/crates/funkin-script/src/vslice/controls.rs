//! `Controls`: the player's actions by name.

use crate::flixel::input::{self, Moment};
use crate::runtime::prelude::*;

pub(super) static CONTROLS: Class = Class {
    members: &[function!(
        "getDialogueNameFromToken(action)",
        "The usual key for an action, for a prompt.",
        key_name
    )],
    get_other: Some(action),
    ..Class::new(
        "funkin.input.Controls",
        "`ACCEPT`, `BACK`, `PAUSE`, `RESET` and `CUTSCENE_ADVANCE` are true when just pressed. `UI_LEFT`, `NOTE_UP` and their \
         kin are true while held, with `_P` when just pressed, and with `_R` when just let go.",
    )
};

pub(super) static PLAYER_SETTINGS: Class = Class {
    statics: &[getter!("player1", "The player.", |_| PLAYER_SETTINGS.handle(0))],
    members: &[getter!("controls", "Their actions.", |_| CONTROLS.handle(0))],
    ..Class::new("funkin.PlayerSettings", "Leads to `Controls`.")
};

fn action(cx: &mut Context, _: &Value, name: &Str) -> Result<Option<Value>> {
    let name = name.to_lowercase();
    let (name, moment) = match (name.strip_suffix("_p"), name.strip_suffix("_r")) {
        (Some(name), _) => (name, Moment::JustPressed),
        (_, Some(name)) => (name, Moment::JustReleased),
        _ if name.starts_with("ui_") || name.starts_with("note_") => (name.as_str(), Moment::Pressed),
        _ => (name.as_str(), Moment::JustPressed),
    };
    let name = if name == "cutscene_advance" { "accept" } else { name };
    let is_action =
        ["accept", "back", "pause", "reset", "ui", "note"].contains(&name.split('_').next().unwrap_or(name));
    Ok(is_action.then(|| input::is(cx, name, moment).into()))
}

fn key_name(_: &mut Context, action: Str) -> Result<&'static str> {
    Ok(if action.eq_ignore_ascii_case("back") { "Escape" } else { "Enter" })
}
