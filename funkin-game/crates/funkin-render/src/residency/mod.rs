//! Keeps the regions that are asked for on the GPU, each once.
//!
//! A region is loaded as a block: a grid of small tiles, each trimmed by itself. That drops the
//! transparency inside a curtain or around a silhouette, from memory and from the pixels to fill.
//! It also lets pages pack tightly, keeps only a band of a sheet in memory while it is decoded,
//! and makes a region of any size fit any device. Equal tiles, such as those of a character's legs in
//! each of its frames, share their texels.
//!
//! Most of a character's frames are never shown in a song: misses, cheers, its death. Those that
//! are called rare are cut with the rest, and wait packed in main memory until they are about to be drawn.
//! [`Unpacking`] says what a frame does that meets one too early.

mod area;
mod atlas;
mod band;
mod block;
mod cache;
mod cutter;
mod grid;
mod job;
mod loader;
mod packed;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem;
use std::time::Instant;

use funkin_assets::Images;
use funkin_core::diagnostic::{Code, Location, Report};
use funkin_core::draw::{ImageId, Region};

use glam::UVec2;
use hashbrown::HashMap;

use self::area::Area;
use self::atlas::Atlas;
pub(super) use self::block::{Block, Tile};
pub use self::cache::Cache;
use self::grid::{Cut, Grid, Wanted};
use self::job::{Batch, Job, PackedBlock};
use self::loader::Loader;
pub(super) use self::loader::Workers;
use self::packed::Store;
use super::texture::{self, TEXEL_BYTES, Texture, Textures};
use super::{Limits, Stats};

/// Workers wait while this many batches, of about 2 MiB each, have not been uploaded.
pub(super) const BATCHES_IN_FLIGHT: usize = 4;

/// The block of every region that has no pixels.
const NOTHING: usize = 0;

/// Who unpacks a rare region that a frame draws before it has been asked for ahead.
#[derive(Clone, Copy)]
pub(super) enum Unpacking {
    /// The frame itself, which is then late but whole. A menu's letters must not flicker.
    InFrame,
    /// A worker, and the frame leaves the region out. A song's frames must not be late.
    OnWorker,
}

/// What has been asked of one image.
#[derive(Default)]
struct Demand {
    pixel_count: u64,
    /// The block of the whole image, once that is asked for or is cheaper than its overlapping regions.
    shared: Option<usize>,
}

pub(super) struct Residency {
    images: Images,
    report: Report,
    loader: Loader,
    atlas: Atlas,
    grid: Grid,
    blocks: Vec<Block>,
    block_of: HashMap<Region, usize>,
    demands: HashMap<ImageId, Demand>,
    /// The page of each video, which is all of its image.
    video_pages: HashMap<ImageId, usize>,
    /// Regions of files that this frame wanted and that nobody had asked for.
    missed: Vec<Region>,
    /// The pixels asked for since nothing was loading.
    asked: u64,
    /// Those of them that are rare.
    asked_rare: u64,
    /// Those asked for that have not arrived.
    awaited: u64,
    unfinished_blocks: usize,
    source_bytes: u64,
    /// The texels of rare tiles that have not been uploaded, by their hash.
    packed: Store,
    /// The tiles that were unpacked by the frame that drew them.
    late_tiles: u64,
    pub(super) unpacking: Unpacking,
}

impl Residency {
    pub(super) fn new(
        textures: &Textures,
        limits: Limits,
        workers: &Workers,
        images: Images,
        report: Report,
    ) -> Self {
        Self {
            images,
            report,
            loader: Loader::new(workers),
            atlas: Atlas::new(textures, limits),
            grid: Grid::within(limits.texture_side),
            blocks: vec![Block::default()],
            block_of: HashMap::new(),
            demands: HashMap::new(),
            video_pages: HashMap::new(),
            missed: Vec::new(),
            asked: 0,
            asked_rare: 0,
            awaited: 0,
            unfinished_blocks: 0,
            source_bytes: 0,
            packed: Store::default(),
            late_tiles: 0,
            unpacking: Unpacking::InFrame,
        }
    }

    /// The block that covers a region, and perhaps more. It is empty until all of it has arrived.
    pub(super) fn block(&mut self, region: Region) -> &Block {
        let block = self.block_of.get(&region).copied().unwrap_or_else(|| self.miss(region));
        match self.unpacking {
            Unpacking::InFrame => self.unpack_now(block),
            Unpacking::OnWorker => self.unpack_soon(block),
        }
        &self.blocks[block]
    }

    /// Whether all of a region has arrived. If nobody has asked for it, it is asked for.
    pub(crate) fn is_ready(&mut self, region: Region) -> bool {
        self.block(region).is_on_the_gpu()
    }

    fn unpack_now(&mut self, block: usize) {
        while self.blocks[block].is_rare && !self.blocks[block].is_ready && self.receive_next(None) {}
        if self.blocks[block].is_ready && !self.blocks[block].cuts.is_empty() {
            self.assemble(block);
        }
    }

    /// Whether a frame can draw a region with no more work.
    pub(super) fn has(&self, region: Region) -> bool {
        self.block_of
            .get(&region)
            .is_some_and(|&block| block == NOTHING || self.blocks[block].is_on_the_gpu())
    }

    pub(crate) fn image_size(&self, image: ImageId) -> Option<UVec2> {
        Some(self.images.pixels(image)?.size())
    }

    /// Gives a block its tiles, and uploads those that waited packed.
    fn assemble(&mut self, block: usize) {
        let cuts = mem::take(&mut self.blocks[block].cuts);
        let mut tiles = Vec::with_capacity(cuts.len());
        for cut in &cuts {
            let Some((page, corner)) = self.atlas.find(cut.hash).or_else(|| self.unpack(cut)) else {
                self.report_no_room();
                continue;
            };
            let [cell, kept, texels] = [cut.cell, cut.kept, Area::new(corner, cut.size())].map(Area::as_rect);
            tiles.push(Tile { page, cell, kept, texels, flat: cut.flat, is_solid: cut.solid == cut.cell });
        }
        tiles.sort_by_key(|tile| tile.page);
        let block = &mut self.blocks[block];
        if tiles.len() == cuts.len() {
            block.solids = block::solids(cuts.iter().map(|cut| cut.solid).collect());
        }
        (block.tiles, block.grid) = (tiles, self.grid.least as f32);
    }

    fn unpack(&mut self, cut: &Cut) -> Option<(usize, UVec2)> {
        let mut texels = Vec::new();
        packed::unpack(&self.packed.remove(cut.hash)?, texture::bytes(cut.size()) as usize, &mut texels);
        self.late_tiles += 1;
        self.atlas.add(cut, &texels, 0)
    }

    /// Has a worker unpack the rare ones among `regions`, in their order.
    pub(super) fn unpack_ahead(&mut self, regions: impl IntoIterator<Item = Region>) {
        let mut work = Vec::new();
        for region in regions {
            work.extend(self.block_of.get(&region).copied().and_then(|block| self.claim(block)));
        }
        self.start_unpacking(work);
    }

    /// The packed tiles of a block, unless it has none or a worker has them. One that is still being
    /// decoded is unpacked when it arrives.
    fn claim(&mut self, index: usize) -> Option<PackedBlock> {
        let block = &mut self.blocks[index];
        block.is_wanted = true;
        if !block.is_ready || block.cuts.is_empty() || mem::replace(&mut block.is_unpacking, true) {
            return None;
        }
        Some((index, block.cuts.iter().filter_map(|cut| Some((*cut, self.packed.get(cut.hash)?))).collect()))
    }

    fn unpack_soon(&mut self, block: usize) {
        if let Some(packed) = self.claim(block) {
            self.start_unpacking(vec![packed]);
        }
    }

    fn start_unpacking(&mut self, work: Vec<PackedBlock>) {
        let count = work.len();
        // Only a worker can have packed them, so there is one.
        if count > 0 && self.loader.unpack(work).is_ok() {
            self.unfinished_blocks += count;
        }
    }

    fn miss(&mut self, region: Region) -> usize {
        let is_held = self.demands.get(&region.image).is_some_and(|demand| demand.shared.is_some());
        if !is_held && self.images.pixels(region.image).is_some_and(|pixels| pixels.are_slow()) {
            self.missed.push(region);
            return NOTHING;
        }
        self.request([region], &|_| false);
        self.block_of[&region]
    }

    /// Asks for all that the frame missed at once, so that each sheet is decoded once for it.
    pub(super) fn request_missed(&mut self) {
        if !self.missed.is_empty() {
            let missed = mem::take(&mut self.missed);
            self.request(missed, &|_| false);
        }
    }

    /// Loads regions of painted images now, and starts loading those of files.
    pub(super) fn request(
        &mut self,
        regions: impl IntoIterator<Item = Region>,
        is_rare: &dyn Fn(&Region) -> bool,
    ) {
        if !self.is_loading() {
            (self.asked, self.asked_rare) = (0, 0);
        }
        let mut by_image = BTreeMap::<_, Vec<_>>::new();
        for region in regions {
            if self.block_of.try_insert(region, NOTHING).is_ok() {
                by_image.entry(region.image).or_default().push(region);
            }
        }
        let jobs = by_image.into_iter().filter_map(|(image, regions)| self.job(image, &regions, is_rare));
        let (slow, painted): (Vec<_>, Vec<_>) = jobs.partition(|job| job.pixels.are_slow());
        if let Err(error) = self.loader.start(slow) {
            let message = format!("images cannot be loaded, as no thread can be started: {error}");
            self.report.add(Location::default().warning(Code::Unreadable, message));
            (self.unfinished_blocks, self.awaited) = (0, 0);
        }
        for job in painted {
            job.run(None, &self.loader.spares.clone(), &mut |batch| self.upload(batch));
        }
    }

    /// Gives each region a block, and says what must be cut for those that are new.
    fn job(&mut self, image: ImageId, regions: &[Region], is_rare: &dyn Fn(&Region) -> bool) -> Option<Job> {
        let pixels = self.images.pixels(image)?;
        let whole = Area::new(UVec2::ZERO, pixels.size());
        let inside = |region: &Region| Area::new(region.corner, region.size).intersection(whole);
        let regions = regions.iter().filter(|region| inside(region).pixel_count() > 0);

        let mut demand = self.demands.remove(&image).unwrap_or_default();
        let was_unused = demand.pixel_count == 0;
        demand.pixel_count += regions.clone().map(|region| inside(region).pixel_count()).sum::<u64>();
        if was_unused && demand.pixel_count > 0 {
            self.source_bytes += texture::bytes(pixels.size());
        }
        let mut wanted = Vec::new();
        if demand.shared.is_none() && pixels.video().is_some() {
            demand.shared = Some(self.add_video(image, whole));
        }
        let is_wanted_whole = regions.clone().any(|region| inside(region) == whole);
        if demand.shared.is_none() && (is_wanted_whole || demand.pixel_count > whole.pixel_count()) {
            demand.shared = Some(self.add_block(whole, false, &mut wanted));
        }
        for region in regions {
            let block =
                demand.shared.unwrap_or_else(|| self.add_block(inside(region), is_rare(region), &mut wanted));
            self.block_of.insert(*region, block);
        }
        self.demands.insert(image, demand);
        (!wanted.is_empty()).then_some(Job { image, pixels, wanted, grid: self.grid })
    }

    fn add_video(&mut self, image: ImageId, whole: Area) -> usize {
        let Some(page) = self.atlas.add_canvas(whole.size()) else {
            self.report_no_room();
            return NOTHING;
        };
        self.video_pages.insert(image, page);
        let all = whole.as_rect();
        let tile = Tile { page, cell: all, kept: all, texels: all, flat: None, is_solid: false };
        self.blocks.push(Block { tiles: vec![tile], is_ready: true, ..Block::default() });
        self.blocks.len() - 1
    }

    /// The page of a video that has been asked for.
    pub(crate) fn video_page(&self, image: ImageId) -> Option<usize> {
        self.video_pages.get(&image).copied()
    }

    fn add_block(&mut self, area: Area, is_rare: bool, wanted: &mut Vec<Wanted>) -> usize {
        let block = self.blocks.len();
        self.blocks.push(Block { is_rare, ..Block::default() });
        wanted.push(Wanted { block, area, is_rare });
        self.unfinished_blocks += 1;
        self.asked += area.pixel_count();
        self.asked_rare += if is_rare { area.pixel_count() } else { 0 };
        self.awaited += area.pixel_count();
        block
    }

    pub(super) fn is_loading(&self) -> bool {
        self.unfinished_blocks > 0
    }

    pub(super) fn progress(&self) -> f32 {
        1.0 - self.awaited as f32 / self.asked.max(1) as f32
    }

    /// Uploads at most `most` batches that are waiting, and says whether there was any.
    pub(super) fn receive_ready(&mut self, most: usize) -> bool {
        (0..most).map_while(|_| self.loader.batches.try_recv().ok().map(|batch| self.upload(batch))).count()
            > 0
    }

    /// Waits for a batch and uploads it, unless none is to come or the deadline comes first.
    pub(super) fn receive_next(&mut self, deadline: Option<Instant>) -> bool {
        let batches = &self.loader.batches;
        let batch = match deadline.map(|deadline| deadline.checked_duration_since(Instant::now())) {
            _ if !self.is_loading() => None,
            Some(left) => left.and_then(|left| batches.recv_timeout(left).ok()),
            None => batches.recv().ok(),
        };
        batch.map(|batch| self.upload(batch)).is_some()
    }

    fn report_no_room(&self) {
        let message = "the images need more graphics memory than there is, so some are not drawn; \
                       use smaller or fewer ones";
        self.report.add(Location::default().error(Code::BadImage, message));
    }

    fn upload(&mut self, mut batch: Batch) {
        self.awaited = self.awaited.saturating_sub(batch.settled);
        let usual_share = 1.0 - self.asked_rare as f64 / self.asked.max(1) as f64;
        // Trimming and sharing leave a quarter or more of most art.
        let bytes_to_come = (self.awaited as f64 * usual_share) as u64 * u64::from(TEXEL_BYTES) / 4;
        batch.usual.sort_by_key(|(cut, _)| Reverse(cut.size().y));
        for (cut, range) in batch.usual {
            self.packed.remove(cut.hash);
            if self.atlas.add(&cut, &batch.bytes[range], bytes_to_come).is_none() {
                self.report_no_room();
            }
        }
        for (hash, packed) in batch.rare {
            if self.packed.bytes() + packed.len() as u64 > self.atlas.room() {
                self.report_no_room();
            } else if self.atlas.find(hash).is_none() {
                self.packed.insert(hash, packed);
            }
        }
        for (block, cut) in batch.cuts {
            self.blocks[block].cuts.push(cut);
        }
        self.unfinished_blocks = self.unfinished_blocks.saturating_sub(batch.finished.len());
        if self.is_loading() {
            self.loader.spares.lock().push(batch.bytes);
        } else {
            self.loader.spares.lock().clear();
        }
        let mut work = Vec::new();
        for block in batch.finished {
            self.blocks[block].is_ready = true;
            let Block { cuts, is_unpacking, is_wanted, is_rare, .. } = &self.blocks[block];
            if cuts.is_empty() {
                continue;
            }
            // What is missing after unpacking has found no room.
            if *is_unpacking || cuts.iter().all(|cut| self.atlas.find(cut.hash).is_some()) {
                self.assemble(block);
            } else if *is_wanted || !*is_rare {
                work.extend(self.claim(block));
            }
        }
        self.start_unpacking(work);
        if let Some(fault) = batch.fault {
            self.report.add(fault);
        }
    }

    pub(super) fn pages(&self) -> &[Texture] {
        &self.atlas.pages
    }

    pub(super) fn stats(&self) -> Stats {
        Stats {
            texture_bytes: self.atlas.page_bytes,
            uploaded_bytes: self.atlas.uploaded_bytes,
            source_image_bytes: self.source_bytes,
            late_tiles: self.late_tiles,
            ..Stats::default()
        }
    }
}
