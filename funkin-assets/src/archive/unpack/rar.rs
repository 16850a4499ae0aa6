//! RAR archives.

use std::io;
use std::path::Path;

use rars::{ArchiveReadOptions, ArchiveReader, Error, ErrorKind, ExtractionDecision};

use super::Unpacker;
use crate::archive::{
    CodePage, DAMAGED, HAS_PASSWORD, LARGEST_DICTIONARY, MOST_FILES, UNUSUAL_METHOD, is_link,
};

const SPLIT: &str = "the archive is one part of several; unpack them with another program";

pub(super) fn unpack(source: &Path, target: &Path, unpacker: &mut Unpacker) -> io::Result<()> {
    let options = || {
        let options = ArchiveReadOptions::new().with_max_header_count(2 * MOST_FILES as u64);
        options.with_rar50_dictionary_size_limit(LARGEST_DICTIONARY)
    };
    let archive = ArchiveReader::read_path_with_options(source, options()).map_err(explain)?;
    let entries: Vec<_> = archive.members().map(|member| member.meta).collect();
    if entries.iter().any(|entry| entry.is_encrypted) {
        return Err(io::Error::other(HAS_PASSWORD));
    }
    if entries.iter().any(|entry| entry.is_split_before || entry.is_split_after) {
        return Err(io::Error::other(SPLIT));
    }
    let bytes = entries.iter().map(|entry| entry.unpacked_size).fold(0, u64::saturating_add);
    unpacker.expect(entries.len(), bytes)?;
    let page = CodePage::of(entries.iter().map(|entry| &*entry.name));
    let mut failure = None;
    let ended = archive.extract_with_control(options(), |member| {
        let entry = &member.meta;
        if entry.is_directory || entry.is_redirection {
            return Ok(ExtractionDecision::Skip);
        }
        // Before RAR 5 a link is a file, which a solid archive cannot skip.
        let output = if entry.attr_source() == rars::AttrSource::Unix && is_link(entry.file_attr as u32) {
            Ok(unpacker.output(None))
        } else {
            unpacker.create(target, &CodePage::read(page, &entry.name))
        };
        Ok(match output {
            Ok(output) => ExtractionDecision::Extract(Box::new(output)),
            Err(error) => {
                failure = Some(error);
                ExtractionDecision::Stop
            }
        })
    });
    failure.map_or(ended.map(drop).map_err(explain), Err)
}

fn explain(error: Error) -> io::Error {
    io::Error::other(match error.kind() {
        ErrorKind::Io => return io::Error::other(error.to_string()),
        ErrorKind::PasswordRequired | ErrorKind::BadPassword => HAS_PASSWORD,
        // An archive whose very names are encrypted asks for the part of `rars` that is left out.
        ErrorKind::UnsupportedFeature if error.to_string().contains("encryption") => HAS_PASSWORD,
        ErrorKind::UnsupportedFeature | ErrorKind::ResourceLimit => UNUSUAL_METHOD,
        _ => DAMAGED,
    })
}
