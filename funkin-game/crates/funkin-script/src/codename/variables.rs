//! Scripts' variables, as maps.

use funkin_haxe::Script;

use crate::runtime::prelude::*;

pub(super) static VARIABLES: Class = Class {
    members: &[
        method!("get(name)", "One of them, or null.", |_: &mut Context, this: Value, name: Str| Ok(holder(
            &this
        )?
        .get(&name))),
        method!("exists(name)", "Whether there is one.", |_: &mut Context, this: Value, name: Str| Ok(
            holder(&this)?.get(&name).is_some()
        )),
        method!(
            "set(name, value)",
            "Writes one.",
            |cx: &mut Context, this: Value, name: Str, value: Value| holder(&this).map(|own| own.set(
                cx.heap(),
                &name,
                value
            ))
        ),
        method!("remove(name)", "Undeclares one.", |_: &mut Context, this: Value, name: Str| Ok(holder(
            &this
        )?
        .remove(&name)
        .is_some())),
    ],
    lacks: "keys iterator clear",
    ..Class::new("Variables", "A script's variables, or those that scripts share, as a map.")
};

pub(super) fn of(holder: Script) -> Value {
    VARIABLES.data(holder)
}

fn holder(this: &Value) -> Result<&Script> {
    this.as_data().and_then(|data| data.get()).ok_or_else(|| Error::runtime("expected a script's variables"))
}
