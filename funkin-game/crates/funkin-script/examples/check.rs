//! Finds a script's syntax errors and its calls of unknown functions, without running it.
//!
//! ```text
//! cargo run -p funkin-script --example check -- assets/pack stages/disco.lua
//! ```

use std::path::Path;
use std::process::ExitCode;

use funkin_assets::Mod;
use funkin_core::diagnostic::Report;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, script] = arguments.as_slice() else {
        eprintln!("usage: check MOD SCRIPT");
        return ExitCode::from(2);
    };
    let mods = match Mod::open(Path::new(folder), &Report::default()) {
        Ok(mods) => mods,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    let Some(file) = mods.iter().find_map(|package| package.file(script)) else {
        eprintln!("{folder} has no file {script}");
        return ExitCode::FAILURE;
    };
    let faults = funkin_script::check::faults(file, |_| false);
    for fault in faults.iter() {
        println!("{fault}");
    }
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
