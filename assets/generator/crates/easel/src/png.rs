//! Indexed PNG files, compressed as far as is quick.

use libdeflater::{CompressionLvl, Compressor, crc32};

use crate::Picture;
use crate::indexed::Indexed;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits a pixel, indexed, deflate, the standard filters, not interlaced.
const FORMAT: [u8; 5] = [8, 3, 0, 0, 0];
/// Filters predict gradients, and only make flat indexed art larger.
const NO_FILTER: u8 = 0;

pub(crate) fn encode(picture: &Picture, colors: usize) -> Vec<u8> {
    let Indexed { palette, indices } = Indexed::new(picture, colors);
    let header = [&picture.width.to_be_bytes()[..], &picture.height.to_be_bytes(), &FORMAT].concat();
    let straight = palette.iter().flat_map(|&[red, green, blue, alpha]| {
        [red, green, blue].map(|value| (u32::from(value) * 255 / u32::from(alpha.max(1))) as u8)
    });
    let mut rows = Vec::new();
    for row in indices.chunks(picture.width as usize) {
        rows.push(NO_FILTER);
        rows.extend_from_slice(row);
    }

    let mut file = SIGNATURE.to_vec();
    for (kind, data) in [
        (b"IHDR", header),
        (b"PLTE", straight.collect()),
        (b"tRNS", palette.iter().map(|color| color[3]).collect()),
        (b"IDAT", compress(&rows)),
        (b"IEND", Vec::new()),
    ] {
        let body = [&kind[..], &data].concat();
        file.extend((data.len() as u32).to_be_bytes());
        file.extend(&body);
        file.extend(crc32(&body).to_be_bytes());
    }
    file
}

fn compress(data: &[u8]) -> Vec<u8> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.zlib_compress_bound(data.len())];
    let length = compressor.zlib_compress(data, &mut packed).expect("room for the worst case");
    packed.truncate(length);
    packed
}
