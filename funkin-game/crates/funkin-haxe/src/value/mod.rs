//! Values, the heap that bounds them, and the host that lends them its objects.

mod array;
mod class;
mod error;
mod function;
mod heap;
mod host;
mod host_object;
mod map;
mod object;
mod print;
mod script;

use std::rc::Rc;

pub use self::array::Array;
pub use self::class::{Class, EnumValue, Instance};
pub(crate) use self::class::{ClassKind, Layout, Member, ScriptClass};
pub use self::error::{Error, ErrorKind, Location, Result};
pub use self::function::Function;
pub(crate) use self::function::{Callable, Closure, Variable};
pub use self::heap::{Heap, Limits};
pub use self::host::{Access, Host};
pub use self::host_object::{Data, Handle};
pub use self::map::Map;
pub use self::object::Object;
pub(crate) use self::print::Printer;
pub(crate) use self::script::Module;
pub use self::script::Script;
use crate::string::Str;

/// Anything that a script can hold. Cloning one is cheap and gives the same object, not a copy.
///
/// `==` is the script's: numbers and strings by value (`1 == 1.0`), the rest by identity.
#[derive(Clone, Default)]
pub enum Value {
    /// `null`, which is also what a variable holds before it is given anything.
    #[default]
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number. Haxe scripts cannot tell it from the equal `Float`.
    Int(i64),
    /// Any number.
    Float(f64),
    /// An object that the host owns.
    Handle(Handle),
    /// Text.
    String(Str),
    /// `[1, 2]`.
    Array(Array),
    /// An anonymous object: `{x: 1}`.
    Object(Object),
    /// `["a" => 1]`.
    Map(Map),
    /// A closure, a bound method, or a function of the host.
    Function(Function),
    /// A class or enum of a script or of the standard library.
    Class(Class),
    /// An instance of a script's class, which may extend a class of the host.
    Instance(Instance),
    /// A value of an enum.
    Enum(EnumValue),
    /// An object of the host that lives for as long as something holds it.
    Data(Data),
}

impl Value {
    /// Whether this is `null`.
    #[inline]
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// Whether `if` takes this for true. hscript tests `value == true`, which only `true` and 1 pass.
    #[inline]
    pub fn is_true(&self) -> bool {
        match *self {
            Self::Bool(truth) => truth,
            Self::Int(number) => number == 1,
            Self::Float(number) => number == 1.0,
            _ => false,
        }
    }

    /// The number, if this is one.
    #[inline]
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// The number without its fraction, if this is one.
    #[inline]
    pub fn as_i64(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Float(number) => Some(number as i64),
            _ => None,
        }
    }

    /// The text, if this is a string.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// The host's handle: this one, or that of the object which this instance extends.
    #[inline]
    pub fn as_handle(&self) -> Option<Handle> {
        match self {
            Self::Handle(handle) => Some(*handle),
            Self::Instance(instance) => instance.base()?.as_handle(),
            _ => None,
        }
    }

    /// The host's data: this, or that of the object which this instance extends.
    pub fn as_data(&self) -> Option<&Data> {
        match self {
            Self::Data(data) => Some(data),
            Self::Instance(instance) => instance.base()?.as_data(),
            _ => None,
        }
    }

    /// The host's half of an instance that extends one of its classes; any other value is itself.
    #[inline]
    pub fn host_half(&self) -> &Self {
        match self {
            Self::Instance(instance) => instance.base().unwrap_or(self),
            _ => self,
        }
    }

    /// What kind of value this is, with its article, for a message: "an array".
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "a boolean",
            Self::Int(_) | Self::Float(_) => "a number",
            Self::String(_) => "a string",
            Self::Array(_) => "an array",
            Self::Map(_) => "a map",
            Self::Function(_) => "a function",
            Self::Class(_) => "a class",
            Self::Enum(_) => "an enum value",
            Self::Object(_) | Self::Instance(_) | Self::Handle(_) | Self::Data(_) => "an object",
        }
    }

    /// The address of a value that can hold other values, and so be part of a cycle. It tells such
    /// values apart, but differs between runs, so it must never order anything.
    #[inline]
    pub fn address(&self) -> Option<usize> {
        Some(match self {
            Self::Array(array) => Rc::as_ptr(&array.0).addr(),
            Self::Object(object) => Rc::as_ptr(&object.0).addr(),
            Self::Map(map) => Rc::as_ptr(&map.0).addr(),
            Self::Function(function) => Rc::as_ptr(&function.0).addr(),
            Self::Class(class) => Rc::as_ptr(&class.0).addr(),
            Self::Instance(instance) => Rc::as_ptr(&instance.0).addr(),
            Self::Enum(value) => Rc::as_ptr(&value.0).addr(),
            Self::Data(data) => Rc::as_ptr(&data.0).addr(),
            _ => return None,
        })
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self.host_half(), other.host_half()) {
            (Self::Null, Self::Null) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::String(a), Self::String(b)) => a == b,
            (Self::Handle(a), Self::Handle(b)) => a == b,
            (Self::Function(a), Self::Function(b)) => a == b,
            (a @ (Self::Int(_) | Self::Float(_)), b) => a.as_f64() == b.as_f64(),
            (a, b) => a.address().is_some() && a.address() == b.address(),
        }
    }
}

macro_rules! conversions {
    ($($source:ty => $variant:ident),* $(,)?) => {$(
        impl From<$source> for Value {
            #[inline]
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions! {
    bool => Bool, u8 => Int, i32 => Int, u32 => Int, i64 => Int, f32 => Float, f64 => Float,
    Str => String, &str => String, String => String, Array => Array, Object => Object, Map => Map,
    Function => Function, Class => Class, Instance => Instance, EnumValue => Enum, Handle => Handle,
    Data => Data,
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(i64::try_from(count).unwrap_or(i64::MAX))
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::Null
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::Array(items.into_iter().collect())
    }
}
