//! The `funkin` program.
#![cfg_attr(windows, windows_subsystem = "windows")]

use std::process::ExitCode;

/// Counts what is allocated, by which a Python script that grows and grows is stopped.
#[cfg(feature = "python")]
#[global_allocator]
static ALLOCATOR: monty_alloc::LimitedAllocator = monty_alloc::LimitedAllocator;

pub(crate) fn main() -> ExitCode {
    funkin_game::run(funkin_game::Plugins::default())
}
