//! Fields and methods of any object, by their paths.

use super::sprites;
use super::sprites::member;
use crate::flixel::group::GROUP;
use crate::flixel::sprite_group::SPRITE_GROUP;
use crate::psych::classes::path::{self, INSTANCE_MARK, with_instances};
use crate::psych::state::{set_variable, variable};
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!("getProperty(path)", "Reads a field of the state, or of an object by its tag.", get),
        function!("setProperty(path, value)", "Writes one, and returns the value.", set),
        function!(
            "getPropertyFromGroup(group, index, path)",
            "Reads a field of a member of a group or an array.",
            get_from_group
        ),
        function!("setPropertyFromGroup(group, index, path, value)", "Writes one.", set_from_group),
        function!("getPropertyFromClass(class, path)", "Reads a static field.", get_from_class),
        function!("setPropertyFromClass(class, path, value)", "Writes one.", set_from_class),
        function!("getPropertyLuaSprite(tag, path)", "Reads a field of a script's sprite.", get_from_sprite),
        function!(
            "setPropertyLuaSprite(tag, path, value)",
            "Writes one, and tells whether there is such a sprite.",
            set_from_sprite
        ),
        function!(
            "addToGroup(group, tag, index = -1)",
            "Puts an object in a group, by default in front.",
            add_to_group
        ),
        function!(
            "removeFromGroup(group, index = -1, tag, destroy = true)",
            "Takes a member out, by its index or its tag.",
            remove_from_group
        ),
        function!("getVar(name)", "Reads a variable that all scripts share.", get_var),
        function!("setVar(name, value)", "Writes one, and returns the value.", set_var),
        function!(
            "callMethod(path, arguments)",
            "Calls a method of the state, or of an object by its tag.",
            call_method
        ),
        function!("callMethodFromClass(class, path, arguments)", "Calls a static method.", call_from_class),
        function!(
            "createInstance(tag, class, arguments)",
            "Makes an object under a tag that is free, and tells whether it did.",
            create
        ),
        function!("addInstance(tag, inFront)", "Adds it to the stage.", sprites::add),
        function!(
            "instanceArg(path, class)",
            "A text that stands for an object, as an argument or a value.",
            instance_argument
        ),
    ],
    ..Class::new(
        "Properties",
        "Any field, by a path such as `boyfriend.scale.x` or `notes.members[0].noteData`.",
    )
};

/// What Psych has as an array, scripts get as one.
fn plain(cx: &mut Context, value: Value) -> Result<Value> {
    match Class::of(&value).filter(|class| class.set_item.is_some()).and_then(|class| class.items) {
        Some(items) => items(cx, &value).map(Value::from),
        None => Ok(value),
    }
}

fn get(cx: &mut Context, path: Str) -> Result<Value> {
    let value = path::get(cx, &path)?;
    plain(cx, value)
}

fn set(cx: &mut Context, path: Str, value: Value) -> Result<Value> {
    let meant = with_instances(cx, value.clone())?;
    path::set(cx, &path, meant).map(|()| value)
}

/// A path from an object, where a number is an index.
fn steps(path: &Value) -> Result<Str> {
    Ok(path.as_i64().map_or(Str::from_value(path)?, |index| format!("{index}]").into()))
}

fn read(cx: &mut Context, object: Value, path: Value) -> Result<Value> {
    let value = path::get_from(cx, object, &steps(&path)?)?;
    plain(cx, value)
}

fn write(cx: &mut Context, object: Value, path: Value, value: Value) -> Result<Value> {
    let meant = with_instances(cx, value.clone())?;
    path::set_from(cx, object, &steps(&path)?, meant).map(|()| value)
}

fn get_from_group(cx: &mut Context, group: Str, index: i64, path: Value) -> Result<Value> {
    let member = member(cx, &group, index)?;
    read(cx, member, path)
}

fn set_from_group(cx: &mut Context, group: Str, index: i64, path: Value, value: Value) -> Result<Value> {
    let member = member(cx, &group, index)?;
    write(cx, member, path, value)
}

fn get_from_class(cx: &mut Context, class: Str, path: Value) -> Result<Value> {
    let class = path::class(cx, &class)?.unwrap_or_default();
    read(cx, class, path)
}

fn set_from_class(cx: &mut Context, class: Str, path: Value, value: Value) -> Result<Value> {
    path::class(cx, &class)?.map_or(Ok(Value::Null), |class| write(cx, class, path, value))
}

fn get_from_sprite(cx: &mut Context, tag: Str, path: Value) -> Result<Value> {
    let sprite = path::tagged(cx, &tag);
    read(cx, sprite, path)
}

fn set_from_sprite(cx: &mut Context, tag: Str, path: Value, value: Value) -> Result<bool> {
    let sprite = path::object(cx, &tag)?;
    sprite.map_or(Ok(false), |sprite| write(cx, sprite, path, value).map(|_| true))
}

fn add_to_group(cx: &mut Context, group: Str, tag: Str, index: i64) -> Result<()> {
    let (Some(group), Some(object)) = (path::object(cx, &group)?, path::object(cx, &tag)?) else {
        return Ok(());
    };
    match group {
        _ if index >= 0 => cx.call_method(&group, "insert", &[index.into(), object]),
        Value::Array(_) => cx.call_method(&group, "push", &[object]),
        _ => cx.call_method(&group, "add", &[object]),
    }
    .map(drop)
}

fn remove_from_group(cx: &mut Context, name: Str, index: i64, tag: Value, destroys: bool) -> Result<()> {
    let object = match &tag {
        Value::String(tag) => path::object(cx, tag)?.unwrap_or_default(),
        _ => member(cx, &name, index)?,
    };
    let Some(group) = path::object(cx, &name)?.filter(|_| !object.is_null()) else { return Ok(()) };
    cx.call_method(&group, "remove", std::slice::from_ref(&object))?;
    // Before 1.0 the third argument was `dontDestroy`.
    let owns = GROUP.has_instance(&group) || SPRITE_GROUP.has_instance(&group) || tag.as_str().is_some();
    if destroys && owns && tag != Value::Bool(true) {
        cx.call_method(&object, "destroy", &[])?;
    }
    Ok(())
}

fn get_var(cx: &mut Context, name: Str) -> Result<Value> {
    Ok(variable(cx, &name))
}

fn set_var(cx: &mut Context, name: Str, value: Value) -> Result<Value> {
    let meant = with_instances(cx, value.clone())?;
    set_variable(cx, &name, meant).map(|()| value)
}

fn arguments(cx: &mut Context, given: Value) -> Result<Vec<Value>> {
    // Scripts pass a lone argument without a table.
    match with_instances(cx, given)? {
        list @ (Value::Array(_) | Value::Null) => Vec::from_value(&list),
        lone => Ok(vec![lone]),
    }
}

fn call(cx: &mut Context, owner: Option<Value>, method: &str, given: Value) -> Result<Value> {
    let Some(owner) = owner.filter(|owner| !owner.is_null()) else { return Ok(Value::Null) };
    let arguments = arguments(cx, given)?;
    let result = cx.call_method(&owner, method.trim(), &arguments)?;
    plain(cx, result)
}

fn call_method(cx: &mut Context, path: Str, given: Value) -> Result<Value> {
    if let function @ Value::Function(_) = variable(cx, &path) {
        let arguments = arguments(cx, given)?;
        return cx.call(&function, &arguments);
    }
    let (owner, method) = path.rsplit_once('.').unwrap_or(("game", &path));
    let owner = path::object(cx, owner)?;
    call(cx, owner, method, given)
}

fn call_from_class(cx: &mut Context, class: Str, path: Str, given: Value) -> Result<Value> {
    match (path::class(cx, &class)?, path.rsplit_once('.')) {
        (Some(class), Some((owner, method))) => {
            let owner = path::get_from(cx, class, owner)?;
            call(cx, Some(owner), method, given)
        }
        (class, _) => call(cx, class, &path, given),
    }
}

fn create(cx: &mut Context, tag: Str, class: Str, given: Value) -> Result<bool> {
    let tag = tag.trim().replace('.', "").into();
    let Some(class) = path::class(cx, &class)?.filter(|_| variable(cx, &tag).is_null()) else {
        return Ok(false);
    };
    let arguments = arguments(cx, given)?;
    let object = funkin_haxe::construct(cx, &class, &arguments)?;
    let is_made = !object.is_null();
    set_variable(cx, &tag, object).map(|()| is_made)
}

fn instance_argument(_: &mut Context, path: Str, class: Option<Str>) -> Result<String> {
    Ok(format!("{INSTANCE_MARK}{path}{}", class.map(|class| format!("::{class}")).unwrap_or_default()))
}
