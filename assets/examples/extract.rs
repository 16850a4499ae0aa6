//! Writes the base pack into a new folder, where it is an ordinary mod.
//!
//! ```text
//! cargo run -p funkin-base-pack --example extract -- my-pack
//! ```

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [folder] = arguments.as_slice() else {
        eprintln!("usage: extract NEW_FOLDER");
        return ExitCode::from(2);
    };
    let folder = Path::new(folder);
    match extract(folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", folder.display());
            ExitCode::FAILURE
        }
    }
}

fn extract(folder: &Path) -> io::Result<()> {
    // This fails if the folder exists, so no file of the user's is replaced.
    fs::create_dir(folder)?;
    for (name, bytes) in funkin_base_pack::files() {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes)?;
        println!("{}", path.display());
    }
    Ok(())
}
