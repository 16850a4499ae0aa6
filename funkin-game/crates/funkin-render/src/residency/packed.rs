//! Texels that are compressed, for main memory and for the disk cache.

use std::sync::Arc;

use hashbrown::HashMap;

/// Packed texels by their hash.
#[derive(Default)]
pub(super) struct Store {
    texels: HashMap<u128, Arc<[u8]>>,
    bytes: u64,
}

impl Store {
    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    pub(super) fn get(&self, hash: u128) -> Option<Arc<[u8]>> {
        self.texels.get(&hash).cloned()
    }

    pub(super) fn insert(&mut self, hash: u128, packed: Arc<[u8]>) {
        let length = packed.len() as u64;
        if self.texels.try_insert(hash, packed).is_ok() {
            self.bytes += length;
        }
    }

    pub(super) fn remove(&mut self, hash: u128) -> Option<Arc<[u8]>> {
        self.texels.remove(&hash).inspect(|packed| self.bytes -= packed.len() as u64)
    }
}

/// Gives texels at about a fifth of their size. `buffer` is only kept between calls, to spare an allocation.
pub(super) fn pack<'a>(texels: &[u8], buffer: &'a mut Vec<u8>) -> &'a [u8] {
    let most = lz4_flex::block::get_maximum_output_size(texels.len());
    buffer.resize(most.max(buffer.len()), 0);
    let length = lz4_flex::block::compress_into(texels, buffer).unwrap_or_default();
    &buffer[..length]
}

/// Adds the `length` bytes that were packed to `texels`.
pub(super) fn unpack(packed: &[u8], length: usize, texels: &mut Vec<u8>) {
    let start = texels.len();
    texels.resize(start + length, 0);
    if lz4_flex::block::decompress_into(packed, &mut texels[start..]).is_err() {
        texels[start..].fill(0);
    }
}
