//! Between scripts' values and Rust's, as loosely as the engines' native builds convert them.

use funkin_core::color::Color;
use funkin_core::text::leading_number;
use funkin_core::time::Millis;
use funkin_haxe::{Array, Error, Function, Handle, Heap, Object, Result, Str, Value};
use funkin_stage::{CameraId, SpriteId};
use slotmap::KeyData;

use super::Args;

/// The [parts](Handle::part) that say what a handle's number is. Points use those below them.
pub(super) const CLASS_PART: u16 = u16::MAX;
pub(super) const NODE_PART: u16 = u16::MAX - 1;
pub(super) const CAMERA_PART: u16 = u16::MAX - 2;

/// Further out than this nothing can be seen, and arithmetic on it stays finite.
const LARGEST: f64 = 1e9;
/// Data that holds itself ends at this depth.
const MAX_DEPTH: usize = 32;

/// A type that a member can take.
pub trait FromValue: Sized {
    /// Converts a value, or says what was expected.
    fn from_value(value: &Value) -> Result<Self>;

    /// Converts one of a call's arguments.
    fn from_arguments(args: Args, index: usize) -> Result<Self> {
        Self::from_value(args.get(index).unwrap_or(&Value::Null))
    }
}

/// A type that a member can return.
pub trait ToValue {
    /// The script's value for it.
    fn to_value(&self) -> Value;
}

/// A length of time that scripts give in seconds. It is never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seconds(pub Millis);

/// As a last parameter, all the arguments that are left.
#[derive(Clone, Debug, Default)]
pub struct Rest(pub Vec<Value>);

fn expected<T>(what: &str, value: &Value) -> Result<T> {
    Err(Error::runtime(format!("expected {what}, not {}", value.kind())))
}

impl FromValue for Value {
    fn from_value(value: &Value) -> Result<Self> {
        Ok(value.clone())
    }
}

/// Null is 0, and text is the number that it starts with. NaN is 0 too, and an infinity is a vast number.
impl FromValue for f64 {
    fn from_value(value: &Value) -> Result<Self> {
        let number = match value {
            Value::String(text) => leading_number(text),
            Value::Bool(truth) => Some(f64::from(*truth)),
            other => other.as_f64(),
        };
        Ok(number.filter(|number| !number.is_nan()).unwrap_or(0.0).clamp(-1e300, 1e300))
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl FromValue for $number {
            fn from_value(value: &Value) -> Result<Self> {
                Ok(f64::from_value(value)?.clamp(-LARGEST, LARGEST) as Self)
            }
        }
    )*};
}

numbers!(f32, u8, u32, usize);

impl FromValue for i32 {
    fn from_value(value: &Value) -> Result<Self> {
        Ok(f64::from_value(value)? as Self)
    }
}

impl FromValue for i64 {
    fn from_value(value: &Value) -> Result<Self> {
        i32::from_value(value).map(Self::from)
    }
}

impl FromValue for bool {
    fn from_value(value: &Value) -> Result<Self> {
        Ok(match value {
            Value::Bool(truth) => *truth,
            Value::String(text) if text.eq_ignore_ascii_case("true") => true,
            Value::Null | Value::Int(_) | Value::Float(_) | Value::String(_) => {
                f64::from_value(value)? != 0.0
            }
            _ => true,
        })
    }
}

/// Null is the empty text.
impl FromValue for Str {
    fn from_value(value: &Value) -> Result<Self> {
        Ok(match value {
            Value::String(text) => text.clone(),
            Value::Null => Self::default(),
            other => other.to_string().into(),
        })
    }
}

impl FromValue for String {
    fn from_value(value: &Value) -> Result<Self> {
        Ok(Str::from_value(value)?.as_str().to_owned())
    }
}

impl FromValue for Seconds {
    fn from_value(value: &Value) -> Result<Self> {
        Ok(Self(Millis::from_seconds(f64::from_value(value)?.clamp(0.0, LARGEST))))
    }
}

/// Milliseconds.
impl FromValue for Millis {
    fn from_value(value: &Value) -> Result<Self> {
        Ok(Self(f64::from_value(value)?.clamp(-LARGEST, LARGEST)))
    }
}

/// The number `0xAARRGGBB`, with or without a sign, or text that spells a colour.
impl FromValue for Color {
    fn from_value(value: &Value) -> Result<Self> {
        let spelt = value.as_str().and_then(Self::parse_loosely);
        Ok(spelt.unwrap_or(Self::argb(f64::from_value(value)? as i64 as u32)))
    }
}

impl FromValue for Handle {
    fn from_value(value: &Value) -> Result<Self> {
        value.as_handle().map_or_else(|| expected("an object of the game", value), Ok)
    }
}

impl FromValue for SpriteId {
    fn from_value(value: &Value) -> Result<Self> {
        match value.as_handle() {
            Some(handle) if handle.part() == NODE_PART => Ok(KeyData::from_ffi(handle.id()).into()),
            _ => expected("a sprite or a group", value),
        }
    }
}

impl FromValue for CameraId {
    fn from_value(value: &Value) -> Result<Self> {
        match value.as_handle() {
            Some(handle) if handle.part() == CAMERA_PART => Ok(Self::from_number(handle.id() as u32)),
            _ => expected("a camera", value),
        }
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value) -> Result<Self> {
        if value.is_null() { Ok(None) } else { T::from_value(value).map(Some) }
    }
}

/// Null is the empty list, and so is an object without fields, which Lua cannot tell from one.
impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Result<Self> {
        match value {
            Value::Array(array) => array.read(|items| items.iter().map(T::from_value).collect()),
            Value::Null => Ok(Self::new()),
            Value::Object(object) if object.is_empty() => Ok(Self::new()),
            other => expected("an array", other),
        }
    }
}

/// Null is an object without fields, and so is an empty array.
impl FromValue for Object {
    fn from_value(value: &Value) -> Result<Self> {
        match value {
            Value::Object(object) => Ok(object.clone()),
            Value::Null => Ok(Self::new()),
            Value::Array(array) if array.is_empty() => Ok(Self::new()),
            other => expected("an object with fields", other),
        }
    }
}

impl FromValue for Rest {
    fn from_value(value: &Value) -> Result<Self> {
        Vec::from_value(value).map(Self)
    }

    fn from_arguments(args: Args, index: usize) -> Result<Self> {
        Ok(Self(args.rest(index).to_vec()))
    }
}

macro_rules! as_they_are {
    ($($source:ty),*) => {$(
        impl ToValue for $source {
            fn to_value(&self) -> Value {
                Clone::clone(self).into()
            }
        }
    )*};
}

as_they_are!(Value, (), bool, u8, i32, u32, i64, usize, f64, Str, String, Array, Object, Function, Handle);

impl ToValue for str {
    fn to_value(&self) -> Value {
        self.into()
    }
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

/// A script that wrote 0.1 compares with 0.1, and not with the nearest short float.
impl ToValue for f32 {
    fn to_value(&self) -> Value {
        let exact = f64::from(*self);
        let mut roundings =
            [1.0, 1e2, 1e4, 1e5, 1e6, 1e7].into_iter().map(|unit| (exact * unit).round() / unit);
        roundings.find(|&rounded| rounded as Self == *self).unwrap_or(exact).into()
    }
}

impl ToValue for Seconds {
    fn to_value(&self) -> Value {
        self.0.seconds().into()
    }
}

impl ToValue for Millis {
    fn to_value(&self) -> Value {
        self.0.into()
    }
}

/// A colour as Haxe has it: a signed number with its alpha on top.
impl ToValue for Color {
    fn to_value(&self) -> Value {
        i32::from_be_bytes([self.a, self.r, self.g, self.b]).into()
    }
}

impl<T: ToValue> ToValue for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_value)
    }
}

impl<T: ToValue> ToValue for [T] {
    fn to_value(&self) -> Value {
        self.iter().map(T::to_value).collect::<Array>().into()
    }
}

impl<T: ToValue> ToValue for Vec<T> {
    fn to_value(&self) -> Value {
        self.as_slice().to_value()
    }
}

impl<T: ToValue, const N: usize> ToValue for [T; N] {
    fn to_value(&self) -> Value {
        self.as_slice().to_value()
    }
}

/// The script's value for some JSON.
pub fn from_json(json: &serde_json::Value) -> Value {
    value_of(json, Maps::AsObjects)
}

/// The same for what [`to_saved_json`] has written.
pub(crate) fn from_saved_json(json: &serde_json::Value) -> Value {
    value_of(json, Maps::Tagged)
}

/// How a map is spelt in JSON.
#[derive(Clone, Copy, PartialEq)]
enum Maps {
    AsObjects,
    /// As an object with the one field [`MAP_TAG`], which lists pairs of a key and a value.
    Tagged,
}

const MAP_TAG: &str = "$map";

fn value_of(json: &serde_json::Value, maps: Maps) -> Value {
    let inner = |json| value_of(json, maps);
    match json {
        serde_json::Value::Null => Value::Null,
        serde_json::Value::Bool(truth) => (*truth).into(),
        serde_json::Value::Number(number) => number.as_f64().into(),
        serde_json::Value::String(text) => text.as_str().into(),
        serde_json::Value::Array(items) => items.iter().map(inner).collect::<Array>().into(),
        serde_json::Value::Object(fields) => match json[MAP_TAG].as_array() {
            Some(pairs) if maps == Maps::Tagged && fields.len() == 1 => pairs
                .iter()
                .map(|pair| (inner(&pair[0]), inner(&pair[1])))
                .collect::<funkin_haxe::Map>()
                .into(),
            _ => fields.iter().map(|(name, field)| (name.as_str(), inner(field))).collect::<Object>().into(),
        },
    }
}

/// The JSON for plain data, paid for from the budget. Functions and the game's objects are null.
pub fn to_json(heap: &Heap, value: &Value) -> Result<serde_json::Value> {
    json_of(heap, value, Maps::AsObjects, 0)
}

/// The same, but that a map comes back as one, with keys of the same types, as from Flixel's saves.
pub(crate) fn to_saved_json(heap: &Heap, value: &Value) -> Result<serde_json::Value> {
    json_of(heap, value, Maps::Tagged, 0)
}

fn json_of(heap: &Heap, value: &Value, maps: Maps, depth: usize) -> Result<serde_json::Value> {
    heap.spend(4 + value.as_str().map_or(0, str::len) as u64 / 8)?;
    let inner = |value: &Value| json_of(heap, value, maps, depth + 1);
    Ok(match value {
        _ if depth > MAX_DEPTH => return Err(Error::runtime("this data holds itself, and cannot be saved")),
        Value::Bool(truth) => (*truth).into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::String(text) => text.as_str().into(),
        Value::Array(array) => array.to_vec().iter().map(inner).collect::<Result<_>>()?,
        Value::Object(object) => object
            .entries()
            .iter()
            .map(|(name, field)| Ok((name.as_str(), inner(field)?)))
            .collect::<Result<_>>()?,
        Value::Map(map) if maps == Maps::Tagged => {
            let pairs = map.entries().into_iter().map(|(key, item)| Ok([inner(&key)?, inner(&item)?]));
            serde_json::json!({MAP_TAG: pairs.collect::<Result<Vec<_>>>()?})
        }
        Value::Map(map) => map
            .entries()
            .iter()
            .map(|(key, item)| Ok((key.to_string(), inner(item)?)))
            .collect::<Result<_>>()?,
        _ => serde_json::Value::Null,
    })
}
