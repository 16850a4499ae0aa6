//! Cuts tiles out of an image while its rows stream past.

use std::mem;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use funkin_assets::Pixels;
use funkin_core::diagnostic::Diagnostic;
use glam::UVec2;

use super::area::Area;
use super::packed::Packed;

/// Tiles are handed over when their cells come to this many pixels.
const BATCH_PIXELS: u64 = 1 << 19;

type Pixel = [u8; 4];

/// One square of a block's grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) block: usize,
    /// The pixels that its tile draws.
    pub(super) own: Area,
    /// Those and the pixels of the next cells that filtering reaches, so that no seam shows.
    pub(super) sampled: Area,
    /// Its tile is packed, and not uploaded.
    pub(super) is_rare: bool,
}

/// What is left of a cell after trimming.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) cell: Cell,
    /// What is not transparent, inside one pixel of the transparency that was trimmed.
    pub(super) kept: Area,
    /// The size of `kept`, or one pixel if all of it is one colour.
    pub(super) size: UVec2,
    /// A part of the cell that is opaque, as are the pixels around it.
    pub(super) solid: Option<Area>,
}

/// Tiles on their way to the GPU.
#[derive(Default)]
pub(super) struct Batch {
    /// Each with its place in `pixels`.
    pub(super) cuts: Vec<(Cut, Range<usize>)>,
    pub(super) packed: Vec<(Cut, Packed)>,
    /// Premultiplied.
    pub(super) pixels: Vec<Pixel>,
    /// The pixels of the cells that this batch settles, whether or not anything was left of them.
    pub(super) settled: u64,
    /// The blocks of which no more will come.
    pub(super) finished: Vec<usize>,
    pub(super) fault: Option<Diagnostic>,
}

/// The buffers of batches that have been uploaded. Fresh memory costs more than filling it does.
#[derive(Clone, Default)]
pub(super) struct Spares(Arc<Mutex<Vec<Vec<Pixel>>>>);

impl Spares {
    pub(super) fn lock(&self) -> MutexGuard<'_, Vec<Vec<Pixel>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn batch(&self) -> Batch {
        let mut pixels = self.lock().pop().unwrap_or_default();
        pixels.clear();
        Batch { pixels, ..Batch::default() }
    }
}

/// Decodes an image as far as `cells` reach. The last batch finishes their blocks, come what may.
pub(super) fn cut(image: &Pixels, mut cells: Vec<Cell>, spares: &Spares, mut deliver: impl FnMut(Batch)) {
    let mut finished: Vec<_> = cells.iter().map(|cell| cell.block).collect();
    finished.dedup();
    let Some(mut band) = Band::for_cells(&cells) else { return };
    cells.sort_by_key(|cell| cell.sampled.max.y);
    let mut cells = cells.into_iter().peekable();
    let (mut batch, mut scratch) = (spares.batch(), Vec::new());
    let decode = std::panic::AssertUnwindSafe(|| {
        image.rows(band.span.max.y, |y, row| {
            band.store(y, row.as_chunks().0);
            while let Some(cell) = cells.next_if(|cell| cell.sampled.max.y <= y + 1) {
                batch.add(cell, &band, &mut scratch);
                if batch.settled >= BATCH_PIXELS {
                    deliver(mem::take(&mut batch));
                    batch = spares.batch();
                }
            }
        })
    });
    // A decoder that panics has said so already, and must not leave the loading screen up for ever.
    batch.fault = std::panic::catch_unwind(decode).ok().and_then(Result::err);
    batch.settled += cells.map(|cell| cell.own.pixel_count()).sum::<u64>();
    deliver(Batch { finished, ..batch });
}

impl Batch {
    fn add(&mut self, cell: Cell, band: &Band, scratch: &mut Vec<u8>) {
        self.settled += cell.own.pixel_count();
        let Some(visible) = band.visible(cell.sampled) else { return };
        let kept = visible.bordered(cell.sampled);
        let first = band.row(kept, kept.min.y)[0];
        let is_flat = kept.rows().all(|y| band.row(kept, y).iter().all(|&pixel| pixel == first));
        let stored = if is_flat { Area::new(kept.min, UVec2::ONE) } else { kept };
        let start = self.pixels.len();
        for y in stored.rows() {
            self.pixels.extend_from_slice(band.row(stored, y));
        }
        premultiply(&mut self.pixels[start..]);
        let cut = Cut { cell, kept, size: stored.size(), solid: band.solid(visible, cell) };
        if cell.is_rare {
            self.packed.push((cut, Packed::new(self.pixels[start..].as_flattened(), scratch)));
            self.pixels.truncate(start);
        } else {
            self.cuts.push((cut, start..self.pixels.len()));
        }
    }
}

/// Passes over the runs that are opaque or empty, which nearly all of a drawing is.
fn premultiply(pixels: &mut [Pixel]) {
    const RUN: usize = 16;
    let (runs, rest) = pixels.as_chunks_mut::<RUN>();
    for run in runs {
        let words = run.map(u32::from_le_bytes);
        let (common, any) =
            words.iter().fold((u32::MAX, 0), |(common, any), word| (common & word, any | word));
        if common >> 24 != 0xFF && any != 0 {
            *run = run.map(premultiplied);
        }
    }
    rest.iter_mut().for_each(|pixel| *pixel = premultiplied(*pixel));
}

/// Rounds each channel to the nearest. Two channels share a multiplication, and loops of it vectorise.
fn premultiplied(pixel: Pixel) -> Pixel {
    const PAIR: u32 = 0x00FF_00FF;
    let pixel = u32::from_le_bytes(pixel);
    let alpha = pixel >> 24;
    let scale = |pair: u32| {
        let product = pair * alpha + 0x0080_0080;
        ((product + ((product >> 8) & PAIR)) >> 8) & PAIR
    };
    (scale(pixel & PAIR) | (scale((pixel >> 8) & 0xFF) << 8) | (alpha << 24)).to_le_bytes()
}

/// The latest rows of an image, as many as the tallest cell has.
struct Band {
    /// Around every cell.
    span: Area,
    height: u32,
    pixels: Vec<Pixel>,
}

impl Band {
    fn for_cells(cells: &[Cell]) -> Option<Self> {
        let span = cells.iter().map(|cell| cell.sampled).reduce(Area::union)?;
        let height = cells.iter().map(|cell| cell.sampled.size().y).max()?;
        Some(Self { span, height, pixels: vec![[0; 4]; span.size().x as usize * height as usize] })
    }

    fn range(&self, area: Area, y: u32) -> Range<usize> {
        let start = (y % self.height * self.span.size().x + area.min.x - self.span.min.x) as usize;
        start..start + area.size().x as usize
    }

    fn store(&mut self, y: u32, row: &[Pixel]) {
        if y >= self.span.min.y {
            let range = self.range(self.span, y);
            self.pixels[range].copy_from_slice(&row[self.span.min.x as usize..self.span.max.x as usize]);
        }
    }

    fn row(&self, area: Area, y: u32) -> &[Pixel] {
        &self.pixels[self.range(area, y)]
    }

    /// The tallest run of opaque rows of `visible`, less the rim at which filtering reaches other pixels.
    fn solid(&self, visible: Area, cell: Cell) -> Option<Area> {
        let (mut top, mut tallest) = (visible.min.y, 0..0);
        for y in visible.rows() {
            let row = self.row(visible, y);
            if row[0][3] != u8::MAX
                || row.iter().fold(u32::MAX, |all, pixel| all & u32::from_le_bytes(*pixel)) >> 24 != 0xFF
            {
                top = y + 1;
            } else if y + 1 - top > tallest.end - tallest.start {
                tallest = top..y + 1;
            }
        }
        let (min, max) = (visible.min.with_y(tallest.start), visible.max.with_y(tallest.end));
        let min = min + UVec2::from(min.cmpgt(cell.sampled.min));
        let max = max.saturating_sub(UVec2::from(max.cmplt(cell.sampled.max))).max(min);
        Some(Area { min, max }.intersection(cell.own)).filter(|solid| solid.pixel_count() > 0)
    }

    /// The box around those pixels of `area` that are not wholly transparent.
    fn visible(&self, area: Area) -> Option<Area> {
        let shows = |pixel: &Pixel| pixel[3] != 0;
        let in_row = |y| {
            let row = self.row(area, y);
            let (first, last) = (row.iter().position(shows)? as u32, row.iter().rposition(shows)? as u32);
            Some(Area::new(UVec2::new(area.min.x + first, y), UVec2::new(last - first + 1, 1)))
        };
        area.rows().filter_map(in_row).reduce(Area::union)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn premultiplying_rounds_to_the_nearest() {
        for (value, alpha) in (0..=255).flat_map(|value| (0..=255).map(move |alpha| (value, alpha))) {
            let scaled = |value: u8| (f64::from(value) * f64::from(alpha) / 255.0).round() as u8;
            let expected = [scaled(value), scaled(!value), scaled(value / 2), alpha];
            // A run of its own, one that it shares with opaque pixels, and what is left over.
            let mut pixels = [[value, !value, value / 2, alpha]; 33];
            pixels[17..32].fill([u8::MAX; 4]);
            premultiply(&mut pixels);
            assert_eq!([pixels[0], pixels[16], pixels[32]], [expected; 3]);
        }
    }
}
