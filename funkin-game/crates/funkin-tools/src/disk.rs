//! Writing files so that a crash or a full disk leaves the old one whole.

use std::fs;
use std::io;
use std::path::Path;

use funkin_assets::File;

/// Replaces a file with what `fill` writes, in one step, and makes its folder if need be.
///
/// # Errors
/// Whatever `fill` or the system says. The file is then as it was.
pub fn replace_file(path: &Path, fill: impl FnOnce(&fs::File) -> io::Result<()>) -> io::Result<()> {
    // A link, as into a synchronised folder, stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    fs::create_dir_all(folder)?;
    // Made as any other file is, and not for its owner alone as a temporary one would be.
    let draft =
        tempfile::Builder::new().prefix(".draft-").make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Writes a mod's file to a path, as [`replace_file`] does.
///
/// # Errors
/// The one cannot be read, or the other written.
pub fn copy_file(file: &File, path: &Path) -> io::Result<()> {
    let mut source = file.open().map_err(|fault| io::Error::other(fault.message))?;
    replace_file(path, |mut target| io::copy(&mut source, &mut target).map(drop))
}
