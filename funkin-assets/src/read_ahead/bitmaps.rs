//! Which images a song's scripts may read the pixels of.

use std::collections::VecDeque;

use hashbrown::HashSet;

use super::names;
use crate::Pixels;

/// What a script has in it if it reads pixels: by itself, or to make a bitmap font or a bar.
const PIXEL_READERS: [&str; 5] = ["getPixel", "dominantColor", "fromXNA", "new Bar(", "objects.Bar"];
/// The most that is decoded, in pixels, and kept, in bytes.
const MOST_PIXELS: u32 = 1 << 26;
const MOST_BYTES: usize = 16 << 20;

/// Decodes the images that a pixel-reading script names, and the icons, from which most take a colour.
pub(super) struct Bitmaps {
    /// What those scripts may call a file. It is empty if there is none.
    named: HashSet<String>,
    waiting: VecDeque<Pixels>,
    pixels_left: u32,
    bytes_left: usize,
}

impl Default for Bitmaps {
    fn default() -> Self {
        Self {
            named: HashSet::new(),
            waiting: VecDeque::new(),
            pixels_left: MOST_PIXELS,
            bytes_left: MOST_BYTES,
        }
    }
}

impl Bitmaps {
    pub(super) fn note_script(&mut self, code: &str) {
        if PIXEL_READERS.iter().any(|name| code.contains(name)) {
            self.named.extend(names::named_in(code));
        }
    }

    pub(super) fn note_image(&mut self, pixels: Pixels) {
        self.waiting.push_back(pixels);
    }

    /// Takes the next image that has been noted, and tells whether there was one.
    pub(super) fn decode_next(&mut self) -> bool {
        let Some(pixels) = self.waiting.pop_front() else { return false };
        let path = pixels.file().map(|file| file.name().to_lowercase()).unwrap_or_default();
        let is_icon = path.contains("icons/") && !self.named.is_empty();
        if (is_icon || self.named.contains(names::own_name(&path)))
            && let Some(left) = self.pixels_left.checked_sub(pixels.size().element_product())
        {
            self.pixels_left = left;
            pixels.decode_ahead(&mut self.bytes_left);
        }
        true
    }
}
