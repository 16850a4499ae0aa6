//! Tiles that wait in main memory, compressed, until they are first drawn.

/// A tile's pixels, at about a fifth of their size.
pub(super) struct Packed(Box<[u8]>);

impl Packed {
    /// `scratch` is only kept between calls, to spare an allocation.
    pub(super) fn new(pixels: &[u8], scratch: &mut Vec<u8>) -> Self {
        let most = lz4_flex::block::get_maximum_output_size(pixels.len());
        scratch.resize(most.max(scratch.len()), 0);
        let length = lz4_flex::block::compress_into(pixels, scratch).unwrap_or_default();
        Self(scratch[..length].into())
    }

    pub(super) fn bytes(&self) -> u64 {
        self.0.len() as u64
    }

    /// Replaces `pixels` with the `length` bytes that were packed.
    pub(super) fn unpack(&self, length: usize, pixels: &mut Vec<u8>) {
        pixels.resize(length, 0);
        if lz4_flex::block::decompress_into(&self.0, pixels).is_err() {
            pixels.fill(0);
        }
    }
}
