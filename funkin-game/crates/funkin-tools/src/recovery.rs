//! Unsaved work, kept aside so that a crash does not lose it.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use funkin_assets::Mod;
use serde::{Deserialize, Serialize};

use crate::disk::replace_file;
use crate::paths::file_name;
use crate::source_file::Folders;

const FORMAT: &str = "funkin-recovery";
const VERSION: u32 = 1;

/// What an editor had not saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnsavedWork {
    /// The text of each file, by its name in its mod.
    pub files: BTreeMap<String, String>,
    /// The same for the files of other mods, such as the chart of the song that a stage is shown in, by each mod's id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub other_mods: BTreeMap<String, BTreeMap<String, String>>,
    /// The difficulty that a chart editor showed.
    pub difficulty: Option<String>,
    /// The variation that it showed.
    pub variation: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u32,
    #[serde(flatten)]
    work: UnsavedWork,
}

/// The file that holds the unsaved work on one song, character, stage or level.
#[derive(Clone, Debug)]
pub struct Recovery(PathBuf);

impl Recovery {
    /// `subject` is the folder or the file in the mod. Returns `None` if there is no folder for it.
    pub fn new(folders: &Folders, package: &Mod, subject: &str) -> Option<Self> {
        Some(Self(folders.safety_of("unsaved", package)?.join(format!("{}.json", file_name(subject)))))
    }

    /// The work that is kept, if there is any.
    ///
    /// # Errors
    /// The file is damaged or of a later version. It is set aside, and the error says where.
    pub fn read(&self) -> io::Result<Option<UnsavedWork>> {
        let bytes = match fs::read(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes?,
        };
        match serde_json::from_slice::<Stored>(&bytes) {
            Ok(stored) if stored.format == FORMAT && stored.version == VERSION => Ok(Some(stored.work)),
            _ => {
                let aside = self.0.with_extension(format!("{:08x}.unread", crc32fast::hash(&bytes)));
                fs::rename(&self.0, &aside)?;
                Err(io::Error::other(format!(
                    "unsaved work cannot be read; it is kept in {}",
                    aside.display()
                )))
            }
        }
    }

    /// Keeps work in place of what was kept.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn write(&self, work: UnsavedWork) -> io::Result<()> {
        let bytes = serde_json::to_vec(&Stored { format: FORMAT.to_owned(), version: VERSION, work })?;
        replace_file(&self.0, |mut file| file.write_all(&bytes))
    }

    /// Forgets the work, once it is saved or given up.
    pub fn clear(&self) {
        _ = fs::remove_file(&self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_version_opens_whole_and_a_later_one_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let recovery = Recovery(folder.path().join("song.json"));
        assert_eq!(recovery.read().unwrap(), None);
        let sample = r#"{"format":"funkin-recovery","version":1,"files":{"a.json":"{}"},"difficulty":"hard","variation":null}"#;
        fs::write(&recovery.0, sample).unwrap();
        let files = [("a.json".to_owned(), "{}".to_owned())].into();
        let work = UnsavedWork { files, difficulty: Some("hard".to_owned()), ..UnsavedWork::default() };
        assert_eq!(recovery.read().unwrap(), Some(work.clone()));
        recovery.write(work).unwrap();
        assert_eq!(fs::read_to_string(&recovery.0).unwrap(), sample);

        fs::write(&recovery.0, sample.replace(":1,", ":2,")).unwrap();
        assert!(recovery.read().is_err());
        recovery.clear();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
