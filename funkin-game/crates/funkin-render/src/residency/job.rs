//! Turns what is wanted of one image into batches of tiles, from the disk cache or from its decoder.

use std::mem;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use funkin_assets::{File, Images, Pixels};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::draw::ImageId;
use hashbrown::HashSet;

use super::cache::{Cache, Entry, Key};
use super::grid::{Cut, Grid, Wanted};
use super::{cutter, packed};
use crate::texture;

/// A batch is handed over when its texels, packed or not, come to this many bytes.
const BATCH_BYTES: u64 = 2 << 20;
/// A smaller image is decoded in less time than its file in the cache takes to find.
const LEAST_CACHED_PIXELS: u32 = 1 << 17;

/// Areas of one image, which one run of its decoder cuts.
pub(super) struct Job {
    pub(super) image: ImageId,
    pub(super) pixels: Pixels,
    pub(super) wanted: Vec<Wanted>,
    pub(super) grid: Grid,
}

/// Tiles on their way to the GPU. Texels that an earlier batch of the job had are not sent again.
#[derive(Default)]
pub(super) struct Batch {
    /// Each with its block.
    pub(super) cuts: Vec<(usize, Cut)>,
    /// Texels to upload, each with their place in `bytes`.
    pub(super) usual: Vec<(Cut, Range<usize>)>,
    pub(super) bytes: Vec<u8>,
    /// Packed texels, by their hash.
    pub(super) rare: Vec<(u128, Arc<[u8]>)>,
    /// The pixels of the cells that this batch settles, whether or not anything was left of them.
    pub(super) settled: u64,
    /// The blocks of which no more will come.
    pub(super) finished: Vec<usize>,
    pub(super) fault: Option<Diagnostic>,
}

/// A block, with those of its tiles that wait packed.
pub(super) type PackedBlock = (usize, Vec<(Cut, Arc<[u8]>)>);

impl Batch {
    /// The batch that finishes a rare block.
    pub(super) fn unpacked((block, tiles): PackedBlock, spares: &Spares) -> Self {
        let mut batch = spares.batch();
        for (cut, packed) in tiles {
            let start = batch.bytes.len();
            packed::unpack(&packed, texture::bytes(cut.size()) as usize, &mut batch.bytes);
            batch.usual.push((cut, start..batch.bytes.len()));
        }
        batch.finished.push(block);
        batch
    }
}

/// The buffers of batches that have been uploaded. Fresh memory costs more than filling it does.
#[derive(Clone, Default)]
pub(super) struct Spares(Arc<Mutex<Vec<Vec<u8>>>>);

impl Spares {
    pub(super) fn lock(&self) -> MutexGuard<'_, Vec<Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn batch(&self) -> Batch {
        let mut bytes = self.lock().pop().unwrap_or_default();
        bytes.clear();
        Batch { bytes, ..Batch::default() }
    }
}

impl Job {
    /// The last batch finishes the job's blocks, come what may.
    pub(super) fn run(mut self, cache: Option<&Cache>, spares: &Spares, deliver: &mut dyn FnMut(Batch)) {
        // The cache must not depend on the order in which regions were asked for.
        self.wanted.sort_by_key(|wanted| (wanted.area.min.to_array(), wanted.area.max.to_array()));
        let mut batcher = Batcher {
            wanted: &self.wanted,
            spares,
            deliver,
            batch: spares.batch(),
            load: 0,
            unsettled: self.wanted.iter().map(|wanted| wanted.area.pixel_count()).sum(),
            usual: HashSet::new(),
            rare: HashSet::new(),
        };
        let cache = cache.filter(|_| self.pixels.size().element_product() >= LEAST_CACHED_PIXELS);
        let load = AssertUnwindSafe(|| match cache.zip(self.pixels.file()) {
            Some((cache, file)) => self.load_through(cache, file, &mut batcher),
            None => self.decode(&self.pixels, None, &mut batcher),
        });
        // A decoder that panics has said so already, and must not leave the loading screen up for ever.
        let fault = panic::catch_unwind(load).ok().and_then(Result::err);
        let Batcher { batch, unsettled, deliver, .. } = batcher;
        let finished = self.wanted.iter().map(|wanted| wanted.block).collect();
        deliver(Batch { finished, fault, settled: batch.settled + unsettled, ..batch });
    }

    fn load_through(&self, cache: &Cache, file: &File, batcher: &mut Batcher<'_>) -> Result<(), Diagnostic> {
        let bytes = file.bytes()?;
        let key = Key::of(&bytes, &self.wanted, self.grid);
        let mut add = |cut: Cut, packed: &[u8]| {
            let length = texture::bytes(cut.size()) as usize;
            batcher.add(cut, |bytes| packed::unpack(packed, length, bytes), || packed.into());
        };
        if cache.read(&key, &mut add) {
            return Ok(());
        }
        // The very bytes that gave the key are decoded, as the file may be saved anew at any time.
        let images = Images::default();
        let image = images.add(&File::in_memory(file.name(), bytes))?;
        match images.pixels(image.id).filter(|_| image.size == self.pixels.size()) {
            Some(pixels) => self.decode(&pixels, cache.write(key), batcher),
            None => self.decode(&self.pixels, None, batcher),
        }
    }

    fn decode(
        &self,
        pixels: &Pixels,
        mut entry: Option<Entry<'_>>,
        batcher: &mut Batcher<'_>,
    ) -> Result<(), Diagnostic> {
        let mut buffer = Vec::new();
        cutter::cut(pixels, &self.wanted, self.grid, &mut |cut, texels| {
            let mut packed = None;
            if let Some(entry) = &mut entry {
                packed = (!entry.has(cut.hash)).then(|| packed::pack(texels, &mut buffer).len());
                entry.add(&cut, &buffer[..packed.unwrap_or(0)]);
            }
            batcher.add(
                cut,
                |bytes| bytes.extend_from_slice(texels),
                || match packed {
                    Some(length) => buffer[..length].into(),
                    None => packed::pack(texels, &mut buffer).into(),
                },
            );
        })?;
        if let Some(entry) = entry {
            entry.finish();
        }
        Ok(())
    }
}

/// Gathers a job's tiles into batches.
struct Batcher<'a> {
    wanted: &'a [Wanted],
    spares: &'a Spares,
    deliver: &'a mut dyn FnMut(Batch),
    batch: Batch,
    /// The bytes of texels in `batch`, packed ones at their full size.
    load: u64,
    unsettled: u64,
    /// The hashes of the texels that have been sent in each way.
    usual: HashSet<u128>,
    rare: HashSet<u128>,
}

impl Batcher<'_> {
    /// Adds a tile. Its texels are asked for, plain or packed, only if they have not been sent.
    fn add(&mut self, cut: Cut, plain: impl FnOnce(&mut Vec<u8>), packed: impl FnOnce() -> Arc<[u8]>) {
        let Some(wanted) = self.wanted.get(cut.wanted as usize) else { return };
        let settled = cut.cell.pixel_count().min(self.unsettled);
        self.unsettled -= settled;
        self.batch.settled += settled;
        self.batch.cuts.push((wanted.block, cut));
        if !wanted.is_rare && self.usual.insert(cut.hash) {
            let start = self.batch.bytes.len();
            plain(&mut self.batch.bytes);
            self.batch.usual.push((cut, start..self.batch.bytes.len()));
        } else if !self.usual.contains(&cut.hash) && self.rare.insert(cut.hash) {
            self.batch.rare.push((cut.hash, packed()));
        } else {
            return;
        }
        self.load += texture::bytes(cut.size());
        if self.load >= BATCH_BYTES {
            (self.deliver)(mem::take(&mut self.batch));
            (self.batch, self.load) = (self.spares.batch(), 0);
        }
    }
}
