//! The files in a folder or a zip, before it is known which mods they make.

use std::fs;
use std::io;
use std::path::Path;

use funkin_core::text::Text;
use walkdir::{DirEntry, WalkDir};

use crate::archive::{ArchiveFormat, MOST_FILES, Zip, is_ignored, parts};
use crate::file::Place;

pub(super) const LEADS_OUTSIDE: &str =
    "a link is followed only to a file inside its own mod; put a copy in its place";

/// A file, or the reason why it cannot be had.
pub(super) struct Item {
    /// From the folder that was scanned, with forward slashes.
    pub(super) path: String,
    pub(super) place: Result<Place, String>,
}

/// Everything in the folder or zip at a canonical path, sorted.
pub(super) fn scan(origin: &Path) -> io::Result<Vec<Item>> {
    let items: Box<dyn Iterator<Item = Item>> = match fs::metadata(origin)? {
        metadata if metadata.is_dir() => Box::new(walk(origin)?),
        metadata if metadata.is_file() => Box::new(unzip(origin)?),
        _ => return Err(io::Error::other("it is neither a folder nor a zip")),
    };
    let mut items: Vec<_> = items.take(MOST_FILES + 1).collect();
    if items.len() > MOST_FILES {
        return Err(io::Error::other(format!("it has over {MOST_FILES} files")));
    }
    items.sort_unstable_by(|a, b| a.path.cmp(&b.path));
    Ok(items)
}

fn walk(root: &Path) -> io::Result<impl Iterator<Item = Item>> {
    fs::read_dir(root)?;
    let name = move |path: &Path| {
        let bytes = path.as_os_str().as_encoded_bytes().get(root.as_os_str().len()..).unwrap_or_default();
        // Unpacking a Windows zip can leave names in its code page, and with its backslashes.
        let name = match str::from_utf8(bytes) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => Text::decode("", bytes.to_vec()).as_str().replace('\\', "/"),
        };
        name.trim_start_matches('/').to_owned()
    };
    let entries = WalkDir::new(root).min_depth(1).into_iter();
    let entries = entries.filter_entry(|entry| !is_ignored(entry.file_name().as_encoded_bytes()));
    Ok(entries.filter_map(move |entry| match entry {
        Ok(entry) => Some(Item { place: place(&entry)?, path: name(entry.path()) }),
        Err(error) => {
            let cause = format!("this cannot be read: {}", error.io_error()?);
            Some(Item { path: name(error.path()?), place: Err(cause) })
        }
    }))
}

/// A link's place is its target, so that it can be held against the mod that it turns out to be in.
fn place(entry: &DirEntry) -> Option<Result<Place, String>> {
    if entry.path_is_symlink() {
        let target = fs::canonicalize(entry.path()).ok().filter(|target| target.is_file());
        return Some(target.map(|target| Place::Disk(target.into())).ok_or_else(|| LEADS_OUTSIDE.to_owned()));
    }
    entry.file_type().is_file().then(|| Ok(Place::Disk(entry.path().into())))
}

fn unzip(path: &Path) -> io::Result<impl Iterator<Item = Item>> {
    if let Some(other) = ArchiveFormat::of(path).filter(|format| *format != ArchiveFormat::Zip) {
        return Err(io::Error::other(other.advice()));
    }
    let (archive, names) = Zip::open(path)?;
    Ok(names.into_iter().enumerate().filter_map(move |(entry, name)| {
        let parts = parts(&name);
        if parts.contains(&"..") {
            let cause = "this path in the zip leads outside it, and is left out";
            return Some(Item { path: parts.join("\\"), place: Err(cause.to_owned()) });
        }
        let is_file = !name.ends_with(['/', '\\']) && !parts.is_empty();
        (is_file && !parts.iter().any(|part| is_ignored(part.as_bytes())))
            .then(|| Item { path: parts.join("/"), place: Ok(Place::Zip(archive.clone(), entry)) })
    }))
}

/// The items under one folder.
#[derive(Clone, Copy)]
pub(super) struct Folder<'a> {
    items: &'a [Item],
    /// The length of the folder's own path, with its final slash.
    start: usize,
}

impl<'a> Folder<'a> {
    pub(super) fn new(items: &'a [Item]) -> Self {
        Self { items, start: 0 }
    }

    /// Everything in it and below it, by its path from here.
    pub(super) fn all(self) -> impl Iterator<Item = (&'a str, &'a Item)> {
        self.items.iter().map(move |item| (&item.path[self.start..], item))
    }

    /// What lies in it directly: a name, and a folder or else a file.
    fn entries(self) -> impl Iterator<Item = (&'a str, Result<Self, &'a Item>)> {
        let mut rest = self.items;
        std::iter::from_fn(move || {
            let first = rest.first()?;
            let path = &first.path[self.start..];
            let Some((name, _)) = path.split_once('/') else {
                rest = &rest[1..];
                return Some((path, Err(first)));
            };
            let start = self.start + name.len() + 1;
            let items;
            (items, rest) =
                rest.split_at(rest.partition_point(|item| item.path.starts_with(&first.path[..start])));
            Some((name, Ok(Self { items, start })))
        })
    }

    pub(super) fn files(self) -> impl Iterator<Item = (&'a str, &'a Item)> {
        self.entries().filter_map(|(name, entry)| Some((name, entry.err()?)))
    }

    pub(super) fn folders(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.entries().filter_map(|(name, entry)| Some((name, entry.ok()?)))
    }

    pub(super) fn file(self, wanted: &str) -> Option<&'a Item> {
        self.files().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, item)| item)
    }

    pub(super) fn folder(self, wanted: &str) -> Option<(&'a str, Self)> {
        self.folders().find(|(name, _)| name.eq_ignore_ascii_case(wanted))
    }
}
