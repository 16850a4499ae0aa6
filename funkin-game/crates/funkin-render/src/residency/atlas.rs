//! The pages that tiles are packed into.

use glam::UVec2;
use guillotiere::{SimpleAtlasAllocator, size2};
use hashbrown::HashMap;

use super::grid::Cut;
use crate::Limits;
use crate::texture::{self, Texture, Textures};

/// From the smallest to the largest.
const PAGE_SIZES: [UVec2; 6] = [
    UVec2::new(512, 256),
    UVec2::new(512, 512),
    UVec2::new(1024, 512),
    UVec2::new(1024, 1024),
    UVec2::new(2048, 1024),
    UVec2::new(2048, 2048),
];
/// Filling the gaps of older pages would scatter a sprite over many draw calls.
const OPEN_PAGES: usize = 3;

pub(super) struct Atlas {
    textures: Textures,
    limits: Limits,
    pub(super) pages: Vec<Texture>,
    /// The latest pages, the oldest first.
    open: Vec<(usize, SimpleAtlasAllocator)>,
    /// The page and corner of each tile's texels, by their hash.
    placed: HashMap<u128, (usize, UVec2)>,
    pub(super) page_bytes: u64,
    pub(super) uploaded_bytes: u64,
}

impl Atlas {
    pub(super) fn new(textures: &Textures, limits: Limits) -> Self {
        let textures = textures.clone();
        let (pages, open, placed) = Default::default();
        Self { textures, limits, pages, open, placed, page_bytes: 0, uploaded_bytes: 0 }
    }

    /// The page and corner of the texels with a hash, if they have been uploaded.
    pub(super) fn find(&self, hash: u128) -> Option<(usize, UVec2)> {
        self.placed.get(&hash).copied()
    }

    /// Uploads a tile's texels unless it has them, and gives their page and corner unless memory has run out.
    ///
    /// `bytes_to_come` is a guess at what will follow them.
    pub(super) fn add(&mut self, cut: &Cut, pixels: &[u8], bytes_to_come: u64) -> Option<(usize, UVec2)> {
        if let Some(place) = self.find(cut.hash) {
            return Some(place);
        }
        let size = cut.size();
        let (page, corner) = self.find_room(size).or_else(|| {
            self.add_page(bytes_to_come)?;
            self.find_room(size)
        })?;
        self.textures.write(&self.pages[page], corner, size, pixels);
        self.uploaded_bytes += texture::bytes(size);
        self.placed.insert(cut.hash, (page, corner));
        Some((page, corner))
    }

    /// Adds a page that is drawn on, and not packed, unless memory has run out.
    pub(super) fn add_canvas(&mut self, size: UVec2) -> Option<usize> {
        if texture::bytes(size) > self.room() || size.max_element() > self.limits.texture_side {
            return None;
        }
        self.pages.push(self.textures.create(size, wgpu::TextureUsages::RENDER_ATTACHMENT)?);
        self.page_bytes += texture::bytes(size);
        Some(self.pages.len() - 1)
    }

    /// What is left of the memory for images.
    pub(super) fn room(&self) -> u64 {
        self.limits.image_bytes - self.page_bytes
    }

    fn find_room(&mut self, size: UVec2) -> Option<(usize, UVec2)> {
        self.open.iter_mut().find_map(|(page, packer)| {
            let corner = packer.allocate(size2(size.x as i32, size.y as i32))?.min;
            Some((*page, UVec2::new(corner.x as u32, corner.y as u32)))
        })
    }

    /// Adds the largest page that is likely to be filled, or whose waste would hardly count.
    fn add_page(&mut self, bytes_to_come: u64) -> Option<()> {
        const TOLERATED_WASTE: u64 = 64;
        let room = self.room();
        let wanted = bytes_to_come.max(self.page_bytes / TOLERATED_WASTE).min(room);
        let sizes = PAGE_SIZES.map(|size| size.min(UVec2::splat(self.limits.texture_side)));
        let size = sizes.into_iter().rfind(|&size| texture::bytes(size) <= wanted).unwrap_or(sizes[0]);
        if texture::bytes(size) > room {
            return None;
        }
        self.pages.push(self.textures.create(size, wgpu::TextureUsages::COPY_DST)?);
        self.page_bytes += texture::bytes(size);
        if self.open.len() == OPEN_PAGES {
            self.open.remove(0);
        }
        self.open
            .push((self.pages.len() - 1, SimpleAtlasAllocator::new(size2(size.x as i32, size.y as i32))));
        Some(())
    }
}
