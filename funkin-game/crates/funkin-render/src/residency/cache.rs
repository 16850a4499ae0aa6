//! Tiles kept on disk, so that an image is decoded once.
//!
//! An entry is a file that is named after the image's bytes, the areas that were wanted of it and
//! [`FORMAT`]. It holds a [`Record`] for each tile, followed by the tile's packed texels unless an
//! earlier tile had the same, and ends in a checksum. An entry that is absent, damaged or cannot be
//! written costs only the time to decode the image.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use hashbrown::{HashMap, HashSet};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::area::Area;
use super::grid::{Cut, Grid, Wanted};

/// Its number must rise with any change to the records or to how images are cut.
const FORMAT: &str = "funkin-tiles 2";
/// How the names of entries, and of those that are being written, end. No other file is deleted.
const ENDING: &str = ".tiles";
/// An entry is read whole, so a larger one is not kept.
const LARGEST_ENTRY: u64 = 128 << 20;

/// A folder in which a renderer keeps the tiles that it has cut from images.
#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
    most_bytes: u64,
}

/// The name of an entry. Mods share the cache, so it is a hash that none can forge.
pub(super) struct Key(String);

impl Key {
    pub(super) fn of(image: &[u8], wanted: &[Wanted], grid: Grid) -> Self {
        let mut hash = Sha256::new_with_prefix(FORMAT).chain_update(Sha256::digest(image));
        let areas = wanted.iter().flat_map(|wanted| corners(wanted.area));
        for number in [grid.small, grid.large].into_iter().chain(areas) {
            hash.update(number.to_le_bytes());
        }
        Self(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>() + ENDING)
    }
}

/// A [`Cut`] as it is stored.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Record {
    wanted: u32,
    /// Its cell, what is kept and what is solid.
    areas: [[u32; 4]; 3],
    /// Transparent unless the tile is flat.
    flat: [u8; 4],
    hash: [u8; 16],
    packed_length: u32,
}

fn corners(area: Area) -> [u32; 4] {
    [area.min.x, area.min.y, area.max.x, area.max.y]
}

impl Record {
    fn cut(&self) -> Cut {
        let [cell, kept, solid] = self.areas.map(|[left, top, right, bottom]| {
            let min = UVec2::new(left, top);
            Area { min, max: UVec2::new(right, bottom).max(min) }
        });
        let flat = (self.flat != [0; 4]).then_some(self.flat);
        Cut { wanted: self.wanted, cell, kept, solid, flat, hash: u128::from_le_bytes(self.hash) }
    }
}

impl Cache {
    /// A cache that deletes the entries used longest ago once it holds more than `most_bytes`. The
    /// folder is made when it is first needed, and may be deleted at any time.
    pub fn new(folder: impl Into<PathBuf>, most_bytes: u64) -> Self {
        Self { folder: folder.into(), most_bytes }
    }

    /// Gives each tile of an entry with its packed texels, and tells whether the entry was there and whole.
    pub(super) fn read(&self, key: &Key, tile: &mut dyn FnMut(Cut, &[u8])) -> bool {
        let path = self.folder.join(&key.0);
        let Ok(bytes) = fs::read(&path) else { return false };
        let Some((mut rest, checksum)) = bytes.split_last_chunk() else { return false };
        if xxh3_64(rest) != u64::from_le_bytes(*checksum) {
            return false;
        }
        let mut texels = HashMap::new();
        while let Some((record, after)) = rest.split_at_checked(size_of::<Record>())
            && let record = bytemuck::pod_read_unaligned::<Record>(record)
            && let Some((packed, after)) = after.split_at_checked(record.packed_length as usize)
        {
            tile(record.cut(), texels.entry(record.hash).or_insert(packed));
            rest = after;
        }
        // The time of its last change stands for that of its last use.
        _ = fs::File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()));
        true
    }

    /// Starts an entry, which no reader sees until it is finished.
    pub(super) fn write(&self, key: Key) -> Option<Entry<'_>> {
        let file = fs::create_dir_all(&self.folder)
            .and_then(|()| NamedTempFile::with_suffix_in(ENDING, &self.folder))
            .inspect_err(|error| self.log(error))
            .ok()?;
        Some(Entry {
            cache: self,
            key,
            file: Ok(BufWriter::with_capacity(256 << 10, file)),
            length: 0,
            checksum: Xxh3Default::new(),
            hashes: HashSet::new(),
        })
    }

    fn shrink(&self) -> io::Result<()> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.folder)?.flatten() {
            if entry.file_name().to_string_lossy().ends_with(ENDING)
                && let Ok(metadata) = entry.metadata()
            {
                entries.push((metadata.modified()?, metadata.len(), entry.path()));
            }
        }
        entries.sort();
        let mut total = 0;
        for (_, length, path) in entries.into_iter().rev() {
            total += length;
            if total > self.most_bytes {
                // Another thread or game may be shrinking it too.
                _ = fs::remove_file(path);
            }
        }
        Ok(())
    }

    fn log(&self, error: &io::Error) {
        log::info!("an image is not cached in {}: {error}", self.folder.display());
    }
}

/// An entry that is being written. Dropping it leaves nothing behind.
pub(super) struct Entry<'a> {
    cache: &'a Cache,
    key: Key,
    /// Or why writing has stopped.
    file: io::Result<BufWriter<NamedTempFile>>,
    length: u64,
    checksum: Xxh3Default,
    hashes: HashSet<u128>,
}

impl Entry<'_> {
    /// Whether it needs no texels for a tile with this hash.
    pub(super) fn has(&self, hash: u128) -> bool {
        self.file.is_err() || self.hashes.contains(&hash)
    }

    pub(super) fn add(&mut self, cut: &Cut, packed: &[u8]) {
        self.hashes.insert(cut.hash);
        self.append(bytemuck::bytes_of(&Record {
            wanted: cut.wanted,
            areas: [cut.cell, cut.kept, cut.solid].map(corners),
            flat: cut.flat.unwrap_or_default(),
            hash: cut.hash.to_le_bytes(),
            packed_length: packed.len() as u32,
        }));
        self.append(packed);
    }

    fn append(&mut self, bytes: &[u8]) {
        let Ok(file) = &mut self.file else { return };
        self.checksum.update(bytes);
        self.length += bytes.len() as u64;
        if self.length > LARGEST_ENTRY.min(self.cache.most_bytes) {
            self.file = Err(io::ErrorKind::FileTooLarge.into());
        } else if let Err(error) = file.write_all(bytes) {
            self.file = Err(error);
        }
    }

    pub(super) fn finish(mut self) {
        self.append(&self.checksum.digest().to_le_bytes());
        let kept = self.file.and_then(|file| {
            file.into_inner()?.persist(self.cache.folder.join(&self.key.0))?;
            self.cache.shrink()
        });
        if let Err(error) = kept {
            self.cache.log(&error);
        }
    }
}
