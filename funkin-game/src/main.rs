//! The `funkin` program.
#![cfg_attr(windows, windows_subsystem = "windows")]

use std::process::ExitCode;

/// Counts what is allocated, by which a Python script that grows and grows is stopped.
#[cfg(feature = "python")]
#[global_allocator]
static ALLOCATOR: monty_alloc::LimitedAllocator = monty_alloc::LimitedAllocator;

// The end-to-end tests include this file as a module, and call it.
pub(crate) fn main() -> ExitCode {
    funkin_game::run(funkin_game::Plugins::default())
}
