//! Pixels.

use resvg::{tiny_skia, usvg};

use crate::{Color, palette};

/// Premultiplied red, green, blue and alpha.
pub(crate) type Pixel = [u8; 4];

const CLEAR: Pixel = [0; 4];

/// A rendered image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<Pixel>,
}

impl Picture {
    /// A transparent picture.
    pub fn blank(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![CLEAR; (width * height) as usize] }
    }

    /// Renders a whole SVG document at its own size.
    ///
    /// # Panics
    /// If the document is malformed or has no area.
    pub fn from_svg(document: &str) -> Self {
        let tree =
            usvg::Tree::from_str(document, &Default::default(), &Default::default()).expect("valid SVG");
        let (width, height) = tree.size().to_int_size().dimensions();
        let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("a size above zero");
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
        Self { width, height, pixels: pixmap.data().as_chunks().0.to_vec() }
    }

    /// Width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// Copies `other` over this picture, transparency included, with its corner at (`x`, `y`).
    ///
    /// # Panics
    /// If it does not fit.
    pub fn paste(&mut self, other: &Self, x: u32, y: u32) {
        assert!(x + other.width <= self.width && y + other.height <= self.height);
        for row in 0..other.height {
            let start = ((y + row) * self.width + x) as usize;
            self.pixels[start..][..other.width as usize].copy_from_slice(other.row(row));
        }
    }

    /// The picture with every colour moved `amount` of the way to `tint`, keeping its brightness.
    pub fn tinted(mut self, tint: Color, amount: f32) -> Self {
        for [red, green, blue, _] in &mut self.pixels {
            let brightness = f32::from((*red).max(*green).max(*blue)) / 255.0;
            let color = Color(u32::from_be_bytes([0, *red, *green, *blue]));
            [*red, *green, *blue] = color.mix(Color(0).mix(tint, brightness), amount).channels();
        }
        self
    }

    /// Pixel art: each block of `factor` by `factor` becomes its commonest colour, so that no
    /// blended colours appear. Dark colours count for more, which keeps outlines unbroken.
    pub fn pixelate(&self, factor: u32) -> Self {
        let (width, height) = (self.width / factor, self.height / factor);
        let mut pixels = Vec::new();
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let mut block = self.crop(x * factor, y * factor, factor, factor).pixels;
            block.sort_unstable();
            let winner = block.chunk_by(|a, b| a == b).max_by_key(|run| run.len() * vote(run[0]));
            pixels.push(winner.map_or(CLEAR, |run| run[0]));
        }
        Self { width, height, pixels }
    }

    /// Each pixel as a block of `factor` by `factor`.
    pub fn enlarged(&self, factor: u32) -> Self {
        let (width, height) = (self.width * factor, self.height * factor);
        let row = |y: u32| (0..width).map(move |x| self.row(y / factor)[(x / factor) as usize]);
        Self { width, height, pixels: (0..height).flat_map(row).collect() }
    }

    /// The smallest part that holds everything visible, and its corner. A blank picture keeps
    /// one pixel, since not every engine takes an empty frame.
    pub fn trim(&self) -> (Self, (u32, u32)) {
        let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
        for y in 0..self.height {
            let (row, visible) = (self.row(y), |pixel: &Pixel| pixel[3] > 0);
            if let Some((first, last)) = row.iter().position(visible).zip(row.iter().rposition(visible)) {
                (left, right) = (left.min(first as u32), right.max(last as u32));
                (top, bottom) = (top.min(y), y);
            }
        }
        let (left, top) = (left.min(right), top.min(bottom));
        (self.crop(left, top, right - left + 1, bottom - top + 1), (left, top))
    }

    /// Half the size. A block that is half ink becomes a blend; any other keeps one of its colours.
    pub(crate) fn halved(&self) -> Self {
        let [red, green, blue] = palette::INK.channels();
        let ink = [red, green, blue, u8::MAX];
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            let (upper, lower) = (self.row(2 * y).as_chunks().0, self.row(2 * y + 1).as_chunks().0);
            for (&[a, b], &[c, d]) in upper.iter().zip(lower) {
                let block = [a, b, c, d];
                let other = block.into_iter().find(|&pixel| pixel != ink).unwrap_or(ink);
                pixels.push(match block.into_iter().filter(|&pixel| pixel == ink).count() {
                    0 | 1 => other,
                    2 => [0, 1, 2, 3].map(|channel| ink[channel].midpoint(other[channel])),
                    _ => ink,
                });
            }
        }
        Self { width, height, pixels }
    }

    fn crop(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let rows = (y..y + height).flat_map(|y| &self.row(y)[x as usize..][..width as usize]);
        Self { width, height, pixels: rows.copied().collect() }
    }

    fn row(&self, y: u32) -> &[Pixel] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }
}

fn vote([red, green, blue, alpha]: Pixel) -> usize {
    const DARK: u8 = 64;
    if alpha == u8::MAX && red.max(green).max(blue) < DARK { 5 } else { 4 }
}

#[cfg(test)]
mod tests {
    use crate::{Drawing, Shape, palette::WHITE};

    #[test]
    fn pixel_art_has_no_blended_colours() {
        let mut drawing = Drawing::new();
        drawing.fill(Shape::circle(30.0, 30.0, 25.0), WHITE);
        let art = drawing.render(60, 60).pixelate(6);
        assert_eq!(art.size(), (10, 10));
        assert!(art.pixels.iter().all(|pixel| [[0; 4], [255; 4]].contains(pixel)));
    }
}
