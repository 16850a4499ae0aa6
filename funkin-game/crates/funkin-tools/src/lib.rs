#![doc = include_str!("../README.md")]

pub mod audio;
pub mod chart;
pub mod check;
pub mod convert;
pub mod create;
mod disk;
pub mod document;
pub mod edit;
mod history;
mod new_mod;
mod pack;
mod paths;
mod recorder;
mod recovery;
mod source_file;
mod templates;

pub use self::disk::{copy_file, replace_file};
pub use self::new_mod::{NewError, NewMod, new_mod};
pub use self::pack::pack;
pub use self::recovery::{Recovery, UnsavedWork};
pub use self::source_file::Folders;

/// So many cases of a property, which are the same on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
