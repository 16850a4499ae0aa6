//! Lists every file of the pack, for `include_bytes!`.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=pack");
    let pack = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("pack");
    let mut list = String::new();
    for entry in WalkDir::new(&pack).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(&pack)?.to_string_lossy().replace('\\', "/");
            writeln!(list, "({name:?}, include_bytes!({path:?})),")?;
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("files.rs"), format!("&[{list}]"))?)
}
