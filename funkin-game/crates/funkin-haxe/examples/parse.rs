//! Parses the files named on the command line, and prints each syntax error.

use std::process::ExitCode;

use funkin_haxe::{Dialect, Program};

fn main() -> std::io::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for file in std::env::args().skip(1) {
        let dialect = if file.ends_with(".hxc") { Dialect::POLYMOD_2 } else { Dialect::IMPROVED };
        if let Err(error) = Program::parse(&file, &String::from_utf8_lossy(&std::fs::read(&file)?), dialect) {
            println!("{error}");
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
