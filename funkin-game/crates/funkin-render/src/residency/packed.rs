//! Texels that are compressed, for main memory and for the disk cache.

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
