//! The object model, and the one runtime that the scripts of all languages share.
//!
//! A host [`Class`] is a static table of [`Member`]s. Each member is a plain Rust function that
//! takes a [`Context`], perhaps `this`, and typed arguments. The macros [`method!`](crate::method),
//! [`function!`](crate::function), [`property!`](crate::property), [`field!`](crate::field) and
//! [`getter!`](crate::getter) put one in a table. Lua's paths, Python and Haxe all walk these tables.

mod budget;
mod class;
mod console;
mod context;
mod convert;
mod host;
mod macros;
mod namespace;
mod native;
mod source;
#[cfg(any(feature = "lua", feature = "python"))]
mod stopwatch;
mod table;

pub use self::budget::{MAX_BYTES, MAX_OBJECTS};
pub use self::class::{Class, Engine, Kind, Member, Numbering, constant, stored};
pub(crate) use self::console::Console;
pub use self::context::{Callback, Context};
pub use self::convert::{FromValue, Rest, Seconds, ToValue, from_json, to_json};
pub(crate) use self::convert::{from_saved_json, to_saved_json};
pub use self::namespace::Namespace;
pub(crate) use self::namespace::Subclasses;
pub use self::native::{Args, Callable, Native};
pub use self::source::Source;
#[cfg(any(feature = "lua", feature = "python"))]
pub(crate) use self::stopwatch::Stopwatch;
pub(crate) use self::table::Entry;

/// What a file of host classes needs.
pub mod prelude {
    pub use funkin_core::color::Color;
    pub use funkin_core::diagnostic::Code;
    pub use funkin_core::geometry::{Vec2, vec2};
    pub use funkin_haxe::{Array, Error, Function, Handle, Object, Result, Str, Value};
    pub use funkin_stage::{CameraId, Scene, SpriteId};

    pub(crate) use super::native::ignore;
    pub use super::{
        Callback, Class, Context, Engine, FromValue, Member, Rest, Seconds, Source, ToValue, constant, stored,
    };
    pub use crate::{field, function, getter, method, property};
}
