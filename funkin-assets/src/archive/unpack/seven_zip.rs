//! 7z archives.

use std::fs;
use std::io::{self, BufReader};
use std::path::Path;

use sevenz_rust2::{ArchiveEntry, ArchiveReader, Error, Password};

use super::Unpacker;
use crate::archive::{Checked, DAMAGED, HAS_PASSWORD, LARGEST_DICTIONARY, UNUSUAL_METHOD, is_link};

pub(super) fn unpack(source: &Path, target: &Path, unpacker: &mut Unpacker) -> io::Result<()> {
    let file = BufReader::new(fs::File::open(source)?);
    let kibibytes = (LARGEST_DICTIONARY >> 10) as usize;
    let mut reader =
        ArchiveReader::new_with_memory_limit(file, Password::empty(), kibibytes).map_err(explain)?;
    let entries = &reader.archive().files;
    unpacker.expect(entries.len(), entries.iter().map(ArchiveEntry::size).fold(0, u64::saturating_add))?;
    let mut failure = None;
    let ended = reader.for_each_entries(|entry, content| {
        // 7-Zip keeps a Unix file's mode in the upper half of its attributes.
        if entry.is_directory || entry.is_anti_item || is_link(entry.windows_attributes >> 16) {
            return Ok(true);
        }
        failure = unpacker.write(target, &entry.name, &mut Checked(content)).err();
        if failure.is_some() { Err(Error::Other("stopped".into())) } else { Ok(true) }
    });
    failure.map_or(ended.map_err(explain), Err)
}

fn explain(error: Error) -> io::Error {
    io::Error::other(match error {
        Error::PasswordRequired | Error::MaybeBadPassword(_) => HAS_PASSWORD,
        Error::UnsupportedCompressionMethod(method) if method.contains("AES") => HAS_PASSWORD,
        Error::UnsupportedCompressionMethod(_) | Error::Unsupported(_) | Error::MaxMemLimited { .. } => {
            UNUSUAL_METHOD
        }
        _ => DAMAGED,
    })
}
