//! The play state's ways to reach other scripts.

use crate::psych::scripts::{self, Script, Stops};
use crate::runtime::prelude::*;

/// `exclusions` holds `scriptName`s.
fn is_wanted<const LUA: bool, const HAXE: bool>(script: &Script, exclusions: &[Str]) -> bool {
    let is_of_language = if script.is_haxe { HAXE } else { LUA };
    is_of_language && !exclusions.iter().any(|name| name.as_str() == scripts::script_name(&script.source))
}

pub(super) fn call_on<const LUA: bool, const HAXE: bool>(
    cx: &mut Context,
    function: Str,
    arguments: Vec<Value>,
    ignores_stops: bool,
    exclusions: Vec<Str>,
) -> Result<Value> {
    cx.spend(10 * exclusions.len())?;
    let result = scripts::call_among(
        cx,
        |script| is_wanted::<LUA, HAXE>(script, &exclusions),
        &function,
        &arguments,
        if ignores_stops { Stops::Ignored } else { Stops::Heeded },
    );
    Ok(scripts::or_continue(result))
}

pub(super) fn set_on<const LUA: bool, const HAXE: bool>(
    cx: &mut Context,
    name: Str,
    value: Value,
    exclusions: Vec<Str>,
) -> Result<()> {
    cx.spend(10 * exclusions.len())?;
    for script in scripts::running(cx).filter(|script| is_wanted::<LUA, HAXE>(script, &exclusions)) {
        script.set(cx, &name, &value);
    }
    Ok(())
}

pub(super) fn start_script(cx: &mut Context, path: Str) -> Result<bool> {
    cx.spend(200)?;
    let (view, path) = crate::flixel::files::locate(cx, &path);
    let Some(found) = crate::psych::discovery::at(&view, &path) else { return Ok(false) };
    scripts::load_all(cx, vec![found]);
    Ok(true)
}
