//! PNG, streamed by the row, and JPEG, whatever the file's name says.

use std::fmt::Display;
use std::io::{BufRead, Cursor};

use funkin_core::diagnostic::{Code, Diagnostic};
use glam::UVec2;
use png::Transformations;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::File;
use crate::file::Reader;

/// No GPU that mods are made on takes a longer side.
const LONGEST_SIDE: u32 = 16_384;
/// Interlaced PNGs and JPEGs cannot be streamed. They are held whole, and a progressive JPEG at up
/// to eleven bytes a pixel.
const LONGEST_SIDE_HELD_WHOLE: u32 = 8192;
const USUAL_HEADER: usize = 8 << 10;
/// How other things start that are found under an image's name.
const OTHER_FORMATS: [(&[u8], &str); 4] = [
    (b"RIFF", "it is a WebP"),
    (b"GIF8", "it is a GIF"),
    (b"BM", "it is a BMP"),
    (b"8BPS", "it is a Photoshop file"),
];

enum Decoder {
    Png(Box<png::Reader<Box<dyn Reader>>>),
    Jpeg(Box<JpegDecoder<Box<dyn Reader>>>),
}

fn bad(file: &File, cause: impl Display) -> Diagnostic {
    file.location()
        .error(Code::BadImage, format!("the image cannot be decoded ({cause}); export it again as a PNG"))
}

fn open(file: &File, mut reader: Box<dyn Reader>) -> Result<(Decoder, UVec2), Diagnostic> {
    let start = reader.fill_buf().unwrap_or_default();
    file.refuse_lfs_pointer(start, Code::BadImage)?;
    if let Some((_, what)) = OTHER_FORMATS.iter().find(|(mark, _)| start.starts_with(mark)) {
        return Err(bad(file, what));
    }
    let (decoder, size) = if start.starts_with(&[0xFF, 0xD8]) {
        let options = DecoderOptions::default()
            .jpeg_set_out_colorspace(ColorSpace::RGB)
            .set_max_width(u16::MAX.into())
            .set_max_height(u16::MAX.into());
        let mut jpeg = JpegDecoder::new_with_options(reader, options);
        jpeg.decode_headers().map_err(|error| bad(file, error))?;
        let (width, height) = jpeg.dimensions().unwrap_or_default();
        (Decoder::Jpeg(Box::new(jpeg)), UVec2::new(width as u32, height as u32))
    } else {
        let mut png = png::Decoder::new(reader);
        png.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
        png.set_ignore_text_chunk(true);
        png.set_ignore_iccp_chunk(true);
        let png = png.read_info().map_err(|error| bad(file, error))?;
        let size = png.info().size().into();
        (Decoder::Png(Box::new(png)), size)
    };
    let too_large = |remedy: String| {
        Err(file.location().error(Code::TooLarge, format!("the image is {}x{}; {remedy}", size.x, size.y)))
    };
    if size.max_element() > LONGEST_SIDE {
        return too_large(format!("split it so that no side is over {LONGEST_SIDE}"));
    }
    let streams = matches!(&decoder, Decoder::Png(png) if !png.info().interlaced);
    if !streams && size.element_product() > LONGEST_SIDE_HELD_WHOLE.pow(2) {
        return too_large("one this large must be a PNG that is not interlaced".to_owned());
    }
    Ok((decoder, size))
}

pub(super) fn size(file: &File) -> Result<UVec2, Diagnostic> {
    // Opening a file in a zip unpacks all of it. Few headers are longer than this.
    let start = Box::new(Cursor::new(file.start(USUAL_HEADER)?));
    Ok(open(file, start).or_else(|_| open(file, file.open()?))?.1)
}

pub(super) fn rows(
    file: &File,
    size: UVec2,
    count: u32,
    row: &mut dyn FnMut(u32, &[u8]),
) -> Result<(), Diagnostic> {
    let (decoder, size_now) = open(file, file.open()?)?;
    file.note_wait();
    if size_now != size {
        return Err(bad(file, "it changed while it was in use"));
    }
    let count = count.min(size.y);
    let mut rgba = Vec::new();
    let mut give = |y, samples: &[u8]| row(y, as_rgba(samples, size.x as usize, &mut rgba));
    let whole = match decoder {
        Decoder::Png(mut png) if !png.info().interlaced => {
            for y in 0..count {
                let next = png.next_row().map_err(|error| bad(file, error))?;
                give(y, next.ok_or_else(|| bad(file, "it ends too early"))?.data());
            }
            return Ok(());
        }
        Decoder::Png(mut png) => {
            let mut whole = vec![0; png.output_buffer_size().unwrap_or(0)];
            png.next_frame(&mut whole).map_err(|error| bad(file, error))?;
            whole
        }
        Decoder::Jpeg(mut jpeg) => {
            let mut whole = vec![0; jpeg.output_buffer_size().unwrap_or(0)];
            jpeg.decode_into(&mut whole).map_err(|error| bad(file, error))?;
            whole
        }
    };
    let row_length = (whole.len() / size.y.max(1) as usize).max(1);
    for (y, samples) in (0..count).zip(whole.chunks_exact(row_length)) {
        give(y, samples);
    }
    Ok(())
}

/// Widens a row of grey, grey and alpha, or RGB samples.
fn as_rgba<'a>(samples: &'a [u8], width: usize, rgba: &'a mut Vec<u8>) -> &'a [u8] {
    rgba.clear();
    match samples.len() / width.max(1) {
        1 => rgba.extend(samples.iter().flat_map(|&grey| [grey, grey, grey, u8::MAX])),
        2 => rgba.extend(samples.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha])),
        3 => rgba.extend(samples.as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, u8::MAX])),
        _ => return samples,
    }
    rgba
}

#[cfg(test)]
mod tests {
    use png::{BitDepth, ColorType};

    use super::*;

    fn one_pixel(color: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        encoder.set_color(color);
        encoder.set_depth(depth);
        if color == ColorType::Indexed {
            encoder.set_palette(vec![9, 9, 9]);
        }
        encoder.write_header().unwrap().write_image_data(samples).unwrap();
        let mut pixel = Vec::new();
        rows(&File::in_memory("a.png", bytes), UVec2::ONE, 1, &mut |_, row| pixel = row.to_vec()).unwrap();
        pixel
    }

    #[test]
    fn every_colour_type_becomes_rgba() {
        let grey = [9, 9, 9, 255];
        assert_eq!(one_pixel(ColorType::Grayscale, BitDepth::Eight, &[9]), grey);
        assert_eq!(one_pixel(ColorType::GrayscaleAlpha, BitDepth::Eight, &[9, 255]), grey);
        assert_eq!(one_pixel(ColorType::Indexed, BitDepth::One, &[0]), grey);
        assert_eq!(one_pixel(ColorType::Rgb, BitDepth::Sixteen, &[9; 6]), grey);
    }

    #[test]
    fn a_file_that_is_no_image_is_named() {
        let error = size(&File::in_memory("images/a.png", b"text")).unwrap_err();
        assert_eq!((error.code, error.location.file.as_deref()), (Code::BadImage, Some("images/a.png")));
    }
}
