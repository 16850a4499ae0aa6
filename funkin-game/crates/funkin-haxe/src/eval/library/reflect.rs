//! `Reflect` and `Type`. They reach nothing that a script could not reach by writing the name.

use crate::eval::builtin::arguments::Arguments;
use crate::eval::builtin::call_enum;
use crate::eval::{calls, classes, iteration, members, operators};
use crate::string::Str;
use crate::value::{Class, EnumValue, Function, Heap, Host, Object, Result, Value};

pub(super) const FUNCTIONS: &[&str] = &[
    "callMethod",
    "compare",
    "compareMethods",
    "copy",
    "deleteField",
    "field",
    "fields",
    "getAnonymousField",
    "getField",
    "getFieldsOf",
    "getProperty",
    "hasField",
    "isEnumValue",
    "isFunction",
    "makeVarArgs",
    "isObject",
    "setField",
    "setProperty",
    "createEnum",
    "createInstance",
    "enumConstructor",
    "enumEq",
    "enumIndex",
    "enumParameters",
    "getClass",
    "getClassFields",
    "getClassName",
    "getClassNameOf",
    "getEnumConstructs",
    "getEnumName",
    "getInstanceFields",
    "resolveClass",
    "resolveEnum",
    "typeof",
];

pub(super) fn call(host: &mut dyn Host, name: &str, given: Arguments<'_>) -> Result<Option<Value>> {
    let (first, second) = (given.value(0), given.value(1));
    let list = |host: &mut dyn Host, value: &Value| {
        if value.is_null() { Ok(Vec::new()) } else { iteration::iterate(host, value) }
    };
    if let Value::Object(object) = first
        && matches!(name, "copy" | "fields" | "getFieldsOf" | "deleteField")
    {
        host.heap().spend_on(object.len())?;
    }
    Ok(Some(match (name, first) {
        ("field" | "getAnonymousField" | "getField" | "getProperty", Value::Null) => Value::Null,
        ("field" | "getAnonymousField" | "getField" | "getProperty", _) => {
            members::get(host, first, &given.string(1)?)?
        }
        ("hasField", _) => members::try_get(host, first, &given.string(1)?)?.is_some().into(),
        ("setField" | "setProperty", _) => {
            members::set(host, first, &given.string(1)?, given.value(2).clone())?.into()
        }
        ("deleteField", Value::Object(object)) => object.remove(&given.string(1)?).is_some().into(),
        ("deleteField", _) => false.into(),
        ("copy", Value::Object(object)) => Object::from_iter(object.entries()).into(),
        ("fields" | "getFieldsOf" | "getClassFields" | "getEnumConstructs", _) => {
            field_names(host, first)?.into()
        }
        ("getInstanceFields", Value::Class(class)) => member_names(class, true).into(),
        ("getInstanceFields", _) => Vec::<Value>::new().into(),
        ("callMethod", _) => {
            let arguments = list(host, given.value(2))?;
            calls::call(host, second, &arguments)?
        }
        ("compare", _) => operators::compare(first, second).map_or(0, |order| order as i32).into(),
        ("compareMethods", _) => (first == second).into(),
        ("makeVarArgs", _) => {
            let function = first.clone();
            Function::native(move |host, given| calls::call(host, &function, &[given.to_vec().into()])).into()
        }
        ("isFunction", _) => matches!(first, Value::Function(_)).into(),
        ("isEnumValue", _) => matches!(first, Value::Enum(_)).into(),
        ("isObject", _) => matches!(type_name(first), "TObject" | "TClass").into(),
        ("typeof", _) => type_of(host.heap(), first),
        ("getClass", _) => class_of(host, first).into(),
        ("getClassName" | "getEnumName", _) => class_name(host, first),
        ("getClassNameOf", _) => {
            class_of(host, first).map_or_else(|| "Unknown".into(), |class| class_name(host, &class))
        }
        ("resolveClass" | "resolveEnum", _) => match host.heap().script() {
            Some(script) => host.class_named(&script, &given.string(0)?)?.into(),
            None => Value::Null,
        },
        ("createInstance", _) => {
            let arguments = list(host, second)?;
            classes::construct(host, first, &arguments)?
        }
        ("createEnum", _) => match members::get(host, first, &given.string(1)?)? {
            constructor @ Value::Function(_) => {
                let arguments = list(host, given.value(2))?;
                calls::call(host, &constructor, &arguments)?
            }
            value => value,
        },
        ("enumConstructor", Value::Enum(value)) => call_enum(value, "getName").into(),
        // A host may stand for its enums' values by their names.
        ("enumConstructor", Value::String(_)) => first.clone(),
        ("enumIndex", Value::Enum(value)) => call_enum(value, "getIndex").into(),
        ("enumParameters", Value::Enum(value)) => call_enum(value, "getParameters").into(),
        ("enumEq", _) => match (first, second) {
            (Value::Enum(a), Value::Enum(b)) => {
                a.constructor() == b.constructor() && a.arguments() == b.arguments()
            }
            _ => first == second,
        }
        .into(),
        _ => return Ok(None),
    }))
}

fn field_names(host: &mut dyn Host, value: &Value) -> Result<Vec<Str>> {
    let names = |object: &Object| object.entries().into_iter().map(|(name, _)| name).collect();
    Ok(match value {
        Value::Object(object) => names(object),
        Value::Class(class) => {
            classes::initialize_statics(host, class)?;
            names(class.statics())
        }
        _ => host.heap().script_half(value).map(|half| member_names(half.class(), false)).unwrap_or_default(),
    })
}

pub(super) fn member_names(class: &Class, with_methods: bool) -> Vec<Str> {
    let mut names = Vec::new();
    for declared in class.ancestry().filter_map(Class::declared) {
        names.extend(declared.code.fields.iter().map(|field| field.name.clone()));
        if with_methods {
            names.extend(declared.code.methods.iter().map(|(name, _)| name.clone()));
        }
    }
    names
}

fn class_of(host: &mut dyn Host, value: &Value) -> Option<Value> {
    if let Some(instance) = host.heap().script_half(value) {
        return Some(instance.class().clone().into());
    }
    let name = match value {
        Value::Handle(_) | Value::Data(_) => return host.class_of(value),
        Value::String(_) => "String",
        Value::Array(_) => "Array",
        Value::Map(_) => "Map",
        _ => return None,
    };
    super::standard_class(host.heap(), name).map(Value::Class)
}

fn class_name(host: &mut dyn Host, class: &Value) -> Value {
    match class {
        Value::Class(class) => class.path().into(),
        Value::Handle(_) | Value::Data(_) => host.describe(class).into(),
        _ => Value::Null,
    }
}

/// The values of Haxe's enum `ValueType`. Each heap makes them once, because enums' values compare by identity.
pub(super) fn value_types() -> Object {
    let names = ["TNull", "TInt", "TFloat", "TBool", "TObject", "TFunction", "TClass", "TEnum", "TUnknown"];
    names
        .into_iter()
        .enumerate()
        .map(|(index, name)| (name, EnumValue::new(name.into(), index, Vec::new())))
        .collect()
}

/// In Haxe `TClass` and `TEnum` hold their class, so each is a new value, and a string's type is not an array's.
fn type_of(heap: &Heap, value: &Value) -> Value {
    let types = super::standard_class(heap, "ValueType");
    match types.and_then(|types| types.statics().field(type_name(value))) {
        Some(Value::Enum(shared)) if matches!(shared.constructor().as_str(), "TClass" | "TEnum") => {
            EnumValue::new(shared.constructor().clone(), shared.index(), Vec::new()).into()
        }
        shared => shared.into(),
    }
}

/// The name of a value's constructor in `ValueType`.
fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "TNull",
        Value::Int(_) => "TInt",
        Value::Float(number) if number.fract() == 0.0 => "TInt",
        Value::Float(_) => "TFloat",
        Value::Bool(_) => "TBool",
        Value::Object(_) | Value::Class(_) => "TObject",
        Value::Function(_) => "TFunction",
        Value::Enum(_) => "TEnum",
        _ => "TClass",
    }
}
