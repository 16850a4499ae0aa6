//! An image whose pixels can be looked up one by one.

use std::sync::Arc;

use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Diagnostic, Location};
use glam::UVec2;

use super::Pixels;
use crate::File;

/// A small file can hold a huge pattern, in which every pixel is a run.
const MOST_BYTES: usize = 128 << 20;

/// Pixels in runs of one colour. That takes little memory for a drawing, and needs no unpacking.
#[derive(Debug, Default)]
pub struct Bitmap {
    size: UVec2,
    /// Each colour with the number of its first pixel, counted row after row.
    runs: Vec<(u32, [u8; 4])>,
}

impl Bitmap {
    /// The colour of a pixel, with straight alpha, if it lies in the image.
    pub fn pixel(&self, at: UVec2) -> Option<Color> {
        let number = at.cmplt(self.size).all().then(|| at.y * self.size.x + at.x)?;
        let begun = self.runs.partition_point(|&(first, _)| first <= number);
        let &(_, [r, g, b, a]) = self.runs[..begun].last()?;
        Some(Color { r, g, b, a })
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(self.runs.as_slice())
    }

    fn decode(pixels: &Pixels, most_bytes: usize) -> Result<Self, Diagnostic> {
        let mut bitmap = Self { size: pixels.size, runs: Vec::new() };
        pixels.rows(pixels.size.y, |y, row| {
            if bitmap.bytes() <= most_bytes {
                for (number, &color) in (y * pixels.size.x..).zip(row.as_chunks().0) {
                    if bitmap.runs.last().is_none_or(|&(_, last)| last != color) {
                        bitmap.runs.push((number, color));
                    }
                }
            }
        })?;
        if bitmap.bytes() > most_bytes {
            let location = pixels.file().map_or_else(Location::default, File::location);
            let message =
                "the image has too much detail for its pixels to be read; read those of a smaller one";
            return Err(location.error(Code::TooLarge, message));
        }
        bitmap.runs.shrink_to_fit();
        Ok(bitmap)
    }
}

impl Pixels {
    /// All of them, for looking up. They are decoded now, unless they have been [read ahead](crate::ReadAhead).
    ///
    /// # Errors
    /// Says why the image cannot be decoded, or that it is too large.
    pub fn bitmap(&self) -> Result<Arc<Bitmap>, Diagnostic> {
        match self.file().and_then(File::recall::<Arc<Bitmap>>) {
            Some(bitmap) if bitmap.size == self.size => Ok(bitmap),
            _ => Bitmap::decode(self, MOST_BYTES).map(Arc::new),
        }
    }

    /// Decodes them for [`bitmap`](Self::bitmap) if they fit into `room`, and takes their bytes from that.
    pub(crate) fn decode_ahead(&self, room: &mut usize) {
        if let (Some(file), Ok(bitmap)) = (self.file(), Bitmap::decode(self, *room)) {
            *room -= bitmap.bytes();
            file.keep(0, || Arc::new(bitmap));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Images;

    fn painted(size: UVec2, rgba: Vec<u8>) -> Pixels {
        let images = Images::default();
        images.pixels(images.add_painted(size, move || rgba.clone()).id).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_pixel_is_the_images_own(width in 1..6_u32, greys in prop::collection::vec(0..3_u8, 30)) {
            let size = UVec2::new(width, 30 / width);
            let bitmap = painted(size, greys.iter().flat_map(|&grey| [grey, 7, 8, 9]).collect()).bitmap().unwrap();
            for (x, y) in (0..=size.x).flat_map(|x| (0..=size.y).map(move |y| (x, y))) {
                let own = (x < size.x && y < size.y).then(|| greys[(y * width + x) as usize]);
                prop_assert_eq!(bitmap.pixel(UVec2::new(x, y)), own.map(|r| Color { r, g: 7, b: 8, a: 9 }));
            }
        }
    }

    #[test]
    fn one_colour_takes_one_run_and_a_pattern_may_be_too_large() {
        let size = UVec2::splat(100);
        assert_eq!(Bitmap::decode(&painted(size, vec![1; 40_000]), 1000).unwrap().bytes(), 8);
        let stripes = [[0; 4], [1; 4]].as_flattened().repeat(5000);
        assert_eq!(Bitmap::decode(&painted(size, stripes), 1000).unwrap_err().code, Code::TooLarge);
    }
}
