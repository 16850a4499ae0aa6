//! A mod as a zip.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use funkin_assets::Mod;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::disk::replace_file;
use crate::paths::ending;

/// These are compressed already.
const STORED: [&str; 6] = ["png", "jpg", "ogg", "mp3", "mp4", "webm"];

/// Writes a mod's files into a zip, and returns how many they are.
///
/// V-Slice loads a zip as it is, so its files lie at the zip's root. The other engines need it unpacked into their mods
/// folder, so theirs lie in one folder named after the mod.
///
/// Hidden files and zips at the mod's root are left out. The same files always give the same bytes.
///
/// # Errors
/// A file cannot be read, or the zip cannot be written. What was at `path` then stays.
pub fn pack(package: &Mod, path: &Path) -> io::Result<usize> {
    let is_wanted = |name: &str| {
        !name.split('/').any(|part| part.starts_with('.')) && (name.contains('/') || ending(name) != "zip")
    };
    let target = std::fs::canonicalize(path).ok();
    let is_target = |own: &Path| target.is_some() && std::fs::canonicalize(own).ok() == target;
    let files: Vec<_> = package
        .files()
        .filter(|file| is_wanted(file.name()) && !file.path().is_some_and(is_target))
        .collect();
    let is_loaded_zipped = package.dialect().is_some_and(|dialect| dialect.name() == "vslice");
    let folder = if is_loaded_zipped { String::new() } else { format!("{}/", package.folder_name()) };
    replace_file(path, |zip| {
        let mut zip = ZipWriter::new(BufWriter::new(zip));
        for file in &files {
            let is_stored = STORED.contains(&ending(file.name()).as_str());
            let method = if is_stored { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            zip.start_file(
                format!("{folder}{}", file.name()),
                SimpleFileOptions::DEFAULT.compression_method(method),
            )?;
            io::copy(&mut file.open().map_err(io::Error::other)?, &mut zip)?;
        }
        zip.finish()?.flush()
    })?;
    Ok(files.len())
}
