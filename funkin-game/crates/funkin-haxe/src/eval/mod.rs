//! Walks the tree, and does to values what scripts do to them.

mod builtin;
mod calls;
mod chains;
mod classes;
mod expressions;
mod frame;
mod iteration;
mod library;
mod members;
mod names;
mod operators;
mod program;
mod statements;
mod text;

pub use self::calls::call;
pub use self::classes::{construct, host_base, is_instance};
pub use self::iteration::iterate;
pub use self::library::{find_class, standard_class};
pub use self::members::{call_method, call_override, get, get_index, set, set_index, try_get, try_set};
pub use self::program::run;
pub use self::text::to_text;
