//! Finding what is wrong with a mod or a file, by reading it as the game would.

mod characters;
mod file;
mod package;

pub(crate) use self::file::{Reading, alone};
pub(crate) use self::package::{Task, tasks};
