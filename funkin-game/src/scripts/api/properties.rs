//! Properties by their paths, and variables that all scripts share.

use super::{Answer, Function, plain};
use crate::scripts::object;
use crate::scripts::value::Args;
use crate::scripts::world::{MOST_OBJECTS, World};

pub(super) const FUNCTIONS: &[Function] = &[
    plain("getProperty(path)", |w, a| Some(object::get(w, &a.text(0)))),
    plain("setProperty(path, value)", |w, a| set(w, &a.text(0), a.rest(1))),
    plain("getPropertyFromGroup(group, index, path)", |w, a| Some(object::get(w, &in_group(a)))),
    plain("setPropertyFromGroup(group, index, path, value)", |w, a| set(w, &in_group(a), a.rest(3))),
    plain("getPropertyLuaSprite(tag, path)", |w, a| {
        Some(object::get(w, &format!("{}.{}", a.text(0), a.text(1))))
    }),
    plain("setPropertyLuaSprite(tag, path, value)", |w, a| {
        set(w, &format!("{}.{}", a.text(0), a.text(1)), a.rest(2))
    }),
    plain("getPropertyFromClass(class, path)", |w, a| {
        Some(object::of_class(w, &a.text(0), &a.text(1), None))
    }),
    plain("setPropertyFromClass(class, path, value)", |w, a| {
        Some(object::of_class(w, &a.text(0), &a.text(1), Some(a.get(2))))
    }),
    plain("removeFromGroup(group, index)", |w, a| {
        let index = usize::try_from(a.whole(1)).ok()?;
        match &*a.text(0) {
            list @ ("notes" | "unspawnNotes") => _ = object::remove_note(w, list, index),
            group => object::set(w, &format!("{group}.{index}.visible"), &false.into()),
        }
        None
    }),
    plain("getVar(name)", |w, a| {
        w.state.variables.get(&*a.text(0)).cloned().or_else(|| w.own(&a.text(0)).map(|_| a.get(0).clone()))
    }),
    plain("setVar(name, value)", |w, a| {
        let variables = &mut w.state.variables;
        if variables.len() < MOST_OBJECTS {
            variables.insert(a.text(0).into_owned(), a.get(1).clone());
        }
        Some(a.get(1).clone())
    }),
];

fn in_group(a: Args<'_>) -> String {
    format!("{}.{}.{}", a.text(0).trim_end_matches(".members"), a.whole(1), a.text(2))
}

pub(super) fn set(world: &mut World, path: &str, value: Args<'_>) -> Answer {
    object::set(world, path, value.get(0));
    Some(true.into())
}
