//! The fields, items and methods of any value.

use super::builtin::{self, arguments::Arguments};
use super::{calls, classes, iteration, operators};
use crate::string::Str;
use crate::value::{Access, Class, Error, Function, Host, Instance, Member, Result, Value};

#[cold]
fn of_null(verb: &str, name: &str) -> Error {
    Error::runtime(format!("cannot {verb} `{name}` of null"))
}

/// The host's half of an object, if it has one.
#[inline]
fn hosted(object: &Value) -> Option<&Value> {
    let half = object.host_half();
    matches!(half, Value::Handle(_) | Value::Data(_)).then_some(half)
}

/// Reads `object.name`. A field that does not exist is null, unless the host decides otherwise.
#[inline]
pub fn get(host: &mut dyn Host, object: &Value, name: &Str) -> Result<Value> {
    match (try_get(host, object, name)?, hosted(object)) {
        (Some(value), _) => Ok(value),
        (None, Some(object)) => host.missing(object, name, Access::Get),
        (None, None) if object.is_null() => Err(of_null("read", name)),
        (None, None) => Ok(Value::Null),
    }
}

/// Reads `object.name`, if there is such a member.
pub fn try_get(host: &mut dyn Host, object: &Value, name: &Str) -> Result<Option<Value>> {
    match object {
        Value::Object(fields) => return Ok(fields.get(name)),
        Value::Class(class) => return get_static(host, class, name),
        Value::Instance(_) | Value::Handle(_) | Value::Data(_) => {}
        _ => return Ok(builtin::field(object, name)),
    }
    if let Some(instance) = host.heap().script_half(object)
        && let Some(value) = get_scripted(host, &instance, name)?
    {
        return Ok(Some(value));
    }
    if let Some(object) = hosted(object) {
        match host.get(object, name)? {
            // Polymod's name for the host's half.
            None if name == "superClass" => return Ok(host.heap().script_half(object).map(Value::Instance)),
            None if name == "length" => return Ok(host.iterate(object)?.map(|items| items.len().into())),
            None => {}
            value => return Ok(value),
        }
    }
    // hscript-improved gives each instance its class's statics.
    match host.heap().script_half(object) {
        Some(instance) => get_static(host, instance.class(), name),
        None => Ok(None),
    }
}

/// Writes `object.name`. An anonymous object or a script's instance gains the field if it is new.
#[inline]
pub fn set(host: &mut dyn Host, object: &Value, name: &Str, value: Value) -> Result<()> {
    if let Value::Object(fields) = object {
        return fields.set(host.heap(), name, value);
    }
    if try_set(host, object, name, &value)? {
        return Ok(());
    }
    match object.host_half() {
        Value::Instance(instance) => instance.set_undeclared(host.heap(), name, value),
        Value::Class(class) if class.declared().is_some() => class.statics().set(host.heap(), name, value),
        object @ (Value::Handle(_) | Value::Data(_)) => {
            host.missing(object, name, Access::Set(&value)).map(drop)
        }
        Value::Null => Err(of_null("write", name)),
        _ => Err(Error::runtime(format!("cannot write `{name}` of {}", object.kind()))),
    }
}

/// Writes `object.name` if there is such a field, and returns whether there is.
pub fn try_set(host: &mut dyn Host, object: &Value, name: &Str, value: &Value) -> Result<bool> {
    match object {
        Value::Object(fields) if fields.contains(name) => {
            return fields.set(host.heap(), name, value.clone()).map(|()| true);
        }
        Value::Class(class) => return set_static(host, class, name, value),
        _ => {}
    }
    if let Some(instance) = host.heap().script_half(object)
        && set_scripted(host, &instance, name, value)?
    {
        return Ok(true);
    }
    hosted(object).map_or(Ok(false), |object| host.set(object, name, value))
}

/// Calls `object.name(arguments)`.
pub fn call_method(host: &mut dyn Host, object: &Value, name: &Str, arguments: &[Value]) -> Result<Value> {
    if let Some(instance) = host.heap().script_half(object)
        && let Some(result) = call_scripted(host, &instance, name, arguments)?
    {
        return Ok(result);
    }
    if name.starts_with("script")
        && let Some(result) = call_polymod(host, object, name, arguments)?
    {
        return Ok(result);
    }
    let result = match hosted(object) {
        Some(object) => calls::counted(host, |host| host.call_method(object, name, arguments))?,
        None => builtin::call_method(host, object, name, arguments)?,
    };
    match result {
        Some(result) => Ok(result),
        None => call_field(host, object, name, arguments),
    }
}

/// Calls a function that a field holds, or else one that extends the object.
fn call_field(host: &mut dyn Host, object: &Value, name: &Str, arguments: &[Value]) -> Result<Value> {
    let field = try_get(host, object, name)?;
    if let Some(function @ Value::Function(_)) = &field {
        return calls::call(host, function, arguments);
    }
    if let Some(result) = call_extension(host, object, name, arguments)? {
        return Ok(result);
    }
    // Scripts call the accessors of the host's properties by name.
    match (name.split_once('_'), arguments) {
        (Some(("get", property)), []) if let Some(value) = try_get(host, object, &property.into())? => {
            return Ok(value);
        }
        (Some(("set", property)), [value]) if try_set(host, object, &property.into(), value)? => {
            return Ok(value.clone());
        }
        _ => {}
    }
    match (field, hosted(object)) {
        (Some(field), _) => {
            calls::call_other(host, &field, format!("`{name}` is {}, and cannot be called", field.kind()))
        }
        (None, Some(object)) => host.missing(object, name, Access::Call(arguments)),
        (None, None) => Err(match object {
            Value::Null => of_null("call", name),
            Value::Class(_) | Value::Instance(_) => {
                Error::runtime(format!("{object} has no method `{name}`"))
            }
            _ => Error::runtime(format!("{} has no method `{name}`", object.kind())),
        }),
    }
}

/// Reads `object[index]`. Outside an array, and for a key that a map lacks, that is null.
#[inline]
pub fn get_index(host: &mut dyn Host, object: &Value, index: &Value) -> Result<Value> {
    let item = match (object.host_half(), index) {
        (Value::Array(array), _) => {
            usize::try_from(operators::int32(index)).ok().and_then(|index| array.get(index))
        }
        (Value::Map(map), _) => map.get(index),
        (Value::Object(fields), Value::String(name)) => fields.get(name),
        (object @ (Value::Handle(_) | Value::Data(_)), _) => host.get_index(object, index)?,
        (Value::Null, _) => return Err(of_null("read", &format!("[{index:?}]"))),
        _ => None,
    };
    Ok(item.unwrap_or_default())
}

/// Writes `object[index]`.
pub fn set_index(host: &mut dyn Host, object: &Value, index: &Value, value: Value) -> Result<()> {
    match (object.host_half(), index) {
        (Value::Array(array), _) => match usize::try_from(operators::int32(index)) {
            Ok(index) => array.set(host.heap(), index, value),
            Err(_) => Err(Error::runtime(format!("an array has no item {index}"))),
        },
        (Value::Map(map), _) => map.set(host.heap(), index.clone(), value),
        (Value::Object(fields), Value::String(name)) => fields.set(host.heap(), name, value),
        (object @ (Value::Handle(_) | Value::Data(_)), _) if host.set_index(object, index, &value)? => Ok(()),
        _ => Err(Error::runtime(format!("cannot write `[{index:?}]` of {}", object.kind()))),
    }
}

/// Reads a member of the script's half of an object.
pub(super) fn get_scripted(host: &mut dyn Host, instance: &Instance, name: &Str) -> Result<Option<Value>> {
    if let Some(value) = instance.undeclared().and_then(|fields| fields.get(name)) {
        return Ok(Some(value));
    }
    Ok(match instance.member(name) {
        Some(Member::Field(index, accessors)) => match &accessors.getter {
            Some(getter) if instance.has_method(getter) => call_scripted(host, instance, getter, &[])?,
            _ => Some(instance.field(*index)),
        },
        Some(Member::Method { .. }) => Some(Function::method(instance.clone().into(), name.clone()).into()),
        None => None,
    })
}

/// Writes a member of the script's half of an object, and returns whether it has one.
pub(super) fn set_scripted(
    host: &mut dyn Host,
    instance: &Instance,
    name: &Str,
    value: &Value,
) -> Result<bool> {
    match instance.member(name) {
        Some(Member::Field(index, accessors)) => match &accessors.setter {
            Some(setter) if instance.has_method(setter) => {
                call_scripted(host, instance, setter, std::slice::from_ref(value))?;
            }
            _ => instance.set_field(host.heap(), *index, value.clone()),
        },
        None if !instance.undeclared().is_some_and(|fields| fields.contains(name)) => return Ok(false),
        _ => instance.set_undeclared(host.heap(), name, value.clone())?,
    }
    Ok(true)
}

/// Calls a method of the script's half of an object, if it has one.
pub(super) fn call_scripted(
    host: &mut dyn Host,
    instance: &Instance,
    name: &Str,
    arguments: &[Value],
) -> Result<Option<Value>> {
    if let Some(function @ Value::Function(_)) = instance.undeclared().and_then(|fields| fields.get(name)) {
        return calls::call(host, &function, arguments).map(Some);
    }
    classes::call_declared(host, instance.class(), instance, name, arguments)
}

/// The accessor of a static property: `get_name` or `set_name`.
fn static_accessor(class: &Class, name: &Str, sets: bool) -> Option<Value> {
    let accessors = &class.declared()?.code.static_fields.iter().find(|field| field.name == *name)?.accessors;
    class.statics().get(if sets { accessors.setter.as_ref()? } else { accessors.getter.as_ref()? })
}

pub(super) fn get_static(host: &mut dyn Host, class: &Class, name: &Str) -> Result<Option<Value>> {
    classes::initialize_statics(host, class)?;
    for class in class.ancestry() {
        if let Some(value) = class.statics().get(name) {
            let getter = static_accessor(class, name, false);
            return getter.map_or(Ok(value), |getter| calls::call(host, &getter, &[])).map(Some);
        }
    }
    Ok(None)
}

pub(super) fn set_static(host: &mut dyn Host, class: &Class, name: &Str, value: &Value) -> Result<bool> {
    classes::initialize_statics(host, class)?;
    let owner = class.ancestry().find(|class| class.declared().is_some() && class.statics().contains(name));
    let Some(owner) = owner else { return Ok(false) };
    match static_accessor(owner, name, true) {
        Some(setter) => drop(calls::call(host, &setter, std::slice::from_ref(value))?),
        None => owner.statics().set(host.heap(), name, value.clone())?,
    }
    Ok(true)
}

/// Calls the script's method `name` of an object, if the object has a script's half with one. A
/// host makes a method virtual by trying this before its own.
pub fn call_override(
    host: &mut dyn Host,
    object: &Value,
    name: &Str,
    arguments: &[Value],
) -> Result<Option<Value>> {
    match host.heap().script_half(object) {
        Some(instance) => call_scripted(host, &instance, name, arguments),
        None => Ok(None),
    }
}

/// Calls what acts as a method of `object` without being one: a function of a class that the
/// script is `using`, or of `StringTools` and `Lambda`, which need no `using`.
fn call_extension(host: &mut dyn Host, object: &Value, name: &Str, given: &[Value]) -> Result<Option<Value>> {
    let all = [std::slice::from_ref(object), given].concat();
    if let Some(script) = host.heap().script() {
        for path in script.usings() {
            if let Some(class) = host.class_named(&script, &path)?
                && let Some(function @ Value::Function(_)) = try_get(host, &class, name)?
            {
                return calls::call(host, &function, &all).map(Some);
            }
        }
    }
    builtin::call_extension(host, name, &all)
}

/// The methods by which Polymod's scripts reach the members of each other's objects.
fn call_polymod(host: &mut dyn Host, object: &Value, name: &str, given: &[Value]) -> Result<Option<Value>> {
    let given = Arguments(given);
    if !matches!(object, Value::Class(_)) && host.heap().script_half(object).is_none() {
        return Ok(None);
    }
    Ok(Some(match name {
        "scriptGet" => get(host, object, &given.string(0)?)?,
        "scriptHas" => try_get(host, object, &given.string(0)?)?.is_some().into(),
        "scriptSet" => set(host, object, &given.string(0)?, given.value(1).clone())?.into(),
        "scriptCall" => {
            let list = given.value(1);
            let arguments = if list.is_null() { Vec::new() } else { iteration::iterate(host, list)? };
            calls::counted(host, |host| call_method(host, object, &given.string(0)?, &arguments))?
        }
        _ => return Ok(None),
    }))
}

// This module imports `calls`, `iteration` and others that must reach a value's members. As methods, these two
// need no import back.
impl dyn Host + '_ {
    /// [`call_method`].
    #[inline]
    pub(super) fn send(&mut self, object: &Value, name: &Str, arguments: &[Value]) -> Result<Value> {
        call_method(self, object, name, arguments)
    }

    /// [`get`].
    pub(super) fn read(&mut self, object: &Value, name: &str) -> Result<Value> {
        get(self, object, &name.into())
    }
}
