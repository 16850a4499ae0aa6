//! The `funkin` program.

use std::process::ExitCode;

pub(crate) fn main() -> ExitCode {
    funkin_game::run(funkin_game::Plugins::default())
}
