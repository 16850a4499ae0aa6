//! The parts of the paths that a mod's files have, and names that are safe to write.

use std::path::{Component, Path};

/// Whether a path leads to something inside whichever folder it is joined to.
pub(crate) fn stays_inside(name: &str) -> bool {
    !name.is_empty()
        && Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// A name that every system takes for a file's.
pub(crate) fn file_name(id: &str) -> String {
    let name = id.trim().replace(|letter: char| letter.is_control() || "/\\:*?\"<>|,".contains(letter), "-");
    match name.trim_matches('.') {
        "" => "unnamed".to_owned(),
        name => name.to_owned(),
    }
}

/// A path of which every part is a [`file_name`].
pub(crate) fn portable(path: &str) -> String {
    path.split('/').map(file_name).collect::<Vec<_>>().join("/")
}

/// A file's extension, in lower case.
pub(crate) fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

/// A file's name without its folders and its extension.
pub(crate) fn stem(name: &str) -> &str {
    without_ending(name.rsplit('/').next().unwrap_or(name))
}

/// A file's path without its extension.
pub(crate) fn without_ending(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
