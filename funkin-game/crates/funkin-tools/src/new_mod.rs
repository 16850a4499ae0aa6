//! Writing a new mod into a folder.

use std::io;
use std::path::{Path, PathBuf};

use funkin_core::diagnostic::Diagnostic;
use funkin_core::dialect::{DIALECTS, Dialect};

use crate::create::{self, NewSong, Sounds};
use crate::disk::copy_file;

/// Why a mod or a song cannot be begun.
#[derive(Debug, thiserror::Error)]
pub enum NewError {
    /// A sound or the tempo is at fault.
    #[error(transparent)]
    Content(#[from] Diagnostic),
    /// The folder is a mod for the engine of this title.
    #[error("this folder is a mod for {0} already")]
    OtherEngine(&'static str),
    /// A file of the song is there already.
    #[error("{} exists, so nothing is written", .0.display())]
    Exists(PathBuf),
    /// A file cannot be written.
    #[error("{} cannot be written: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
}

/// What [`new_mod`] has made.
#[derive(Debug)]
pub struct NewMod {
    /// The paths of the new files, from the mod's root.
    pub written: Vec<String>,
    /// The song, if there were sounds for one.
    pub song: Option<NewSong>,
}

/// Makes a folder a mod for one of the [`ENGINES`](create::ENGINES), with a song and a level for it if there are
/// `sounds`. A folder that is such a mod already gains the song. No file is ever written over.
///
/// # Errors
/// See [`NewError`].
pub fn new_mod(folder: &Path, engine: &dyn Dialect, sounds: Option<&Sounds>) -> Result<NewMod, NewError> {
    let declares =
        |dialect: &&&dyn Dialect| dialect.layout().manifests.iter().any(|name| folder.join(name).exists());
    if let Some(other) = DIALECTS.iter().filter(declares).find(|own| own.name() != engine.name()) {
        return Err(NewError::OtherEngine(other.title()));
    }
    let absolute = std::fs::canonicalize(folder).or_else(|_| std::path::absolute(folder)).unwrap_or_default();
    let title = absolute.file_name().unwrap_or_default().to_string_lossy();
    let mut files = create::manifest(engine, &title);
    let song = sounds.map(|sounds| create::song(engine, sounds)).transpose()?;
    if let Some(song) = &song {
        files.retain(|path, _| !folder.join(path).exists());
        let level = |id: &str, title: &str| create::level(engine, id, title, &[&song.listed_as]);
        let mut own = level(&create::name_and_id(&title).1, &title);
        if own.keys().any(|path| folder.join(path).exists()) {
            own = level(&format!("{}-week", song.id), &song.listed_as);
        }
        files.extend(own.into_iter().chain(song.files.clone()));
    }
    if let Some(taken) =
        files.keys().map(|path| folder.join(path)).find(|path| path.symlink_metadata().is_ok())
    {
        return Err(NewError::Exists(taken));
    }
    for (path, file) in &files {
        let path = folder.join(path);
        copy_file(file, &path).map_err(|error| NewError::Unwritable(path, error))?;
    }
    Ok(NewMod { written: files.into_keys().collect(), song })
}
