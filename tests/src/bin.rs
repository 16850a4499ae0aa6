//! The `funkin` program, under another name.

#[path = "../../funkin-game/src/main.rs"]
mod program;

fn main() -> std::process::ExitCode {
    program::main()
}
