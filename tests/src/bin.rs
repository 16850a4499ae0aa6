//! The `funkin` program, under another name.

#[cfg_attr(windows, allow(unused_attributes, reason = "only a crate's root chooses its subsystem"))]
#[path = "../../funkin-game/src/main.rs"]
mod program;

fn main() -> std::process::ExitCode {
    program::main()
}
