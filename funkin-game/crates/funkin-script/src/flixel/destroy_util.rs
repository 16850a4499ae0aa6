//! `FlxDestroyUtil`.

use crate::runtime::prelude::*;

pub(super) static DESTROY_UTIL: Class = Class {
    statics: &[
        function!("destroy(object)", "Destroys it unless it is null, and gives null.", destroy),
        function!("destroyArray(objects)", "The same for each.", |cx: &mut Context, all: Vec<Value>| {
            all.into_iter().try_for_each(|own| destroy(cx, own))
        }),
        function!(
            "put|putArray|dispose(object)",
            "Gives null. Points and images need not be given back.",
            ignore
        ),
    ],
    ..Class::new("flixel.util.FlxDestroyUtil", "Lets go of objects.")
};

fn destroy(cx: &mut Context, object: Value) -> Result<()> {
    if object.is_null() { Ok(()) } else { cx.call_method(&object, "destroy", &[]).map(drop) }
}
