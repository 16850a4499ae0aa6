//! What scripts do to each other.

use std::rc::Rc;

use funkin_core::diagnostic::Code;

use super::{Answer, Function, calling, storage};
use crate::scripts::runtime::{Link, Runtime, Script};
use crate::scripts::value::Args;

pub(super) const FUNCTIONS: &[Function] = &[
    calling("close()", |_, link, _| {
        link.is_running.set(false);
        Some(true.into())
    }),
    calling("addLuaScript|addPythonScript(path, evenIfRunning)", |runtime, link, a| {
        let path = a.text(0);
        let file = ["", ".lua", ".py"]
            .iter()
            .find_map(|ending| storage::own_file(&link.package, &format!("{path}{ending}")));
        let Some(file) = file else {
            return runtime
                .world()
                .warn(Code::ScriptMissingObject, format!("this mod has no script \"{path}\""));
        };
        if a.flag(1, false) || !runtime.is_running(&link.package, &file) {
            runtime.load(&link.package, &file);
        }
        None
    }),
    calling("removeLuaScript|removePythonScript(path)", |runtime, _, a| {
        Some(named(runtime, a).map(|script| script.link.is_running.set(false)).is_some().into())
    }),
    calling("isRunning(path)", |runtime, _, a| Some(named(runtime, a).is_some().into())),
    calling("getRunningScripts()", |runtime, _, _| {
        Some(runtime.scripts().map(|script| script.link.name()).collect())
    }),
    calling("callScript(path, function, arguments)", |runtime, _, a| {
        Some(runtime.call(&*named(runtime, a)?, &a.text(1), &a.list(2)))
    }),
    calling(
        "callOnLuas|callOnScripts(function, arguments, ignoreStops, ignoreSelf = true, exclusions)",
        |runtime, link, a| {
            Some(runtime.dispatch_to(
                others(runtime, link, a.flag(3, true), a.rest(4)),
                &a.text(0),
                &a.list(1),
            ))
        },
    ),
    calling("setOnLuas|setOnScripts(name, value, ignoreSelf, exclusions)", |runtime, link, a| {
        others(runtime, link, a.flag(2, false), a.rest(3))
            .for_each(|script| script.interpreter.set_global(&a.text(0), a.get(1)));
        None
    }),
    calling("getGlobalFromScript(path, name)", |runtime, _, a| {
        Some(named(runtime, a)?.interpreter.global(&a.text(1)))
    }),
    calling("setGlobalFromScript(path, name, value)", |runtime, _, a| -> Answer {
        named(runtime, a)?.interpreter.set_global(&a.text(1), a.get(2));
        None
    }),
];

fn is_at(script: &Script, path: &str) -> bool {
    let (own, path) = (&*script.link.path, storage::within_mod(&script.link.package, path));
    own.eq_ignore_ascii_case(path)
        || own.rsplit_once('.').is_some_and(|(stem, _)| stem.eq_ignore_ascii_case(path))
}

fn named(runtime: &Runtime, a: Args<'_>) -> Option<Rc<Script>> {
    runtime.scripts().find(|script| is_at(script, &a.text(0)))
}

fn others<'a>(
    runtime: &Runtime,
    caller: &'a Link,
    skips_caller: bool,
    exclusions: Args<'_>,
) -> impl Iterator<Item = Rc<Script>> + use<'a> {
    let exclusions = exclusions.list(0);
    runtime.scripts().filter(move |script| {
        let is_excluded = exclusions.iter().filter_map(|path| path.as_str()).any(|path| is_at(script, path));
        !(is_excluded || skips_caller && std::ptr::eq(&*script.link, caller))
    })
}
