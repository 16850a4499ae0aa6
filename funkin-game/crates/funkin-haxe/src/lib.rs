#![doc = include_str!("../README.md")]

mod eval;
mod memory;
mod string;
mod syntax;
mod value;

pub use self::eval::{
    call, call_method, call_override, construct, find_class, get, get_index, host_base, is_instance, iterate,
    run, set, set_index, standard_class, to_text, try_get, try_set,
};
pub use self::memory::Charge;
pub use self::string::{NameHasher, NameMap, Str};
pub use self::syntax::{ClassOutline, Dialect, Program, SyntaxError};
pub use self::value::{
    Access, Array, Class, Data, EnumValue, Error, ErrorKind, Function, Handle, Heap, Host, Instance, Limits,
    Location, Map, Object, Result, Script, Value,
};
