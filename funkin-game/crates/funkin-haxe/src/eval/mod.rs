//! Walks the tree, and does to values what scripts do to them.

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
mod statements;
mod text;

pub use self::calls::{call, run};
pub use self::classes::{call_override, construct, find_class, host_base, is_instance};
pub use self::iteration::iterate;
pub use self::library::standard_class;
pub use self::members::{call_method, get, get_index, set, set_index, try_get, try_set};
pub use self::text::to_text;
