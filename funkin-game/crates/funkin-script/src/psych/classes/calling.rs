//! The play state's ways to reach other scripts.

use crate::psych::scripts;
use crate::runtime::prelude::*;

pub(super) fn call_on<const LUA: bool, const HAXE: bool>(
    cx: &mut Context,
    function: Str,
    arguments: Vec<Value>,
) -> Result<Value> {
    let result = scripts::call_among(
        cx,
        |script| if script.is_haxe { HAXE } else { LUA },
        &function,
        &arguments,
        scripts::Stops::Heeded,
    );
    Ok(if result.is_null() { scripts::CONTINUE.into() } else { result })
}

pub(super) fn set_on<const LUA: bool, const HAXE: bool>(
    cx: &mut Context,
    name: Str,
    value: Value,
) -> Result<()> {
    for script in scripts::running(cx).filter(|script| if script.is_haxe { HAXE } else { LUA }) {
        script.set(cx, &name, &value);
    }
    Ok(())
}

pub(super) fn start_script(cx: &mut Context, path: Str) -> Result<bool> {
    cx.spend(200)?;
    let (view, path) = crate::flixel::files::locate(cx, &path);
    Ok(crate::psych::discovery::at(&view, &path).map(|found| scripts::load_all(cx, vec![found])).is_some())
}
