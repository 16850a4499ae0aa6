//! The latest rows of an image that streams past.

use std::ops::Range;

use glam::UVec2;

use super::area::Area;

pub(super) type Pixel = [u8; 4];

const ALPHA: u32 = 0xFF00_0000;

/// As many rows as the tallest area has.
pub(super) struct Band {
    /// Around every area.
    pub(super) span: Area,
    height: u32,
    /// For each row of the span, the columns around its areas. The others are not stored.
    columns: Vec<Range<u32>>,
    pixels: Vec<Pixel>,
}

impl Band {
    pub(super) fn for_areas(areas: impl Iterator<Item = Area> + Clone) -> Option<Self> {
        let span = areas.clone().reduce(Area::union)?;
        let height = areas.clone().map(|area| area.size().y).max()?;
        let mut columns = vec![span.max.x..span.min.x; span.size().y as usize];
        for area in areas {
            for own in &mut columns[(area.min.y - span.min.y) as usize..][..area.size().y as usize] {
                *own = own.start.min(area.min.x)..own.end.max(area.max.x);
            }
        }
        Some(Self { span, height, columns, pixels: vec![[0; 4]; span.size().x as usize * height as usize] })
    }

    fn range(&self, area: Area, y: u32) -> Range<usize> {
        let start = (y % self.height * self.span.size().x + area.min.x - self.span.min.x) as usize;
        start..start + area.size().x as usize
    }

    pub(super) fn store(&mut self, y: u32, row: &[Pixel]) {
        if let Some(place) = y.checked_sub(self.span.min.y)
            && let Some(&Range { start, end }) = self.columns.get(place as usize)
            && start < end
        {
            let range = self.range(Area { min: UVec2::new(start, y), max: UVec2::new(end, y + 1) }, y);
            self.pixels[range].copy_from_slice(&row[start as usize..end as usize]);
        }
    }

    pub(super) fn row(&self, area: Area, y: u32) -> &[Pixel] {
        &self.pixels[self.range(area, y)]
    }

    /// The colour of every pixel of an area, if it has only one.
    pub(super) fn flat(&self, area: Area) -> Option<Pixel> {
        let first = *self.row(area, area.min.y).first()?;
        let word = u32::from_le_bytes(first);
        area.rows().all(|y| bits(self.row(area, y)) == (word, word)).then_some(first)
    }

    /// The tallest run of opaque rows of `visible`, less the rim at which filtering reaches other
    /// pixels of `sampled`.
    pub(super) fn solid(&self, visible: Area, sampled: Area) -> Area {
        let (mut top, mut tallest) = (visible.min.y, 0..0);
        for y in visible.rows() {
            let row = self.row(visible, y);
            if row[0][3] != u8::MAX || bits(row).0 & ALPHA != ALPHA {
                top = y + 1;
            } else if y + 1 - top > tallest.end - tallest.start {
                tallest = top..y + 1;
            }
        }
        let (min, max) = (visible.min.with_y(tallest.start), visible.max.with_y(tallest.end));
        let min = min + UVec2::from(min.cmpgt(sampled.min));
        Area { min, max: max.saturating_sub(UVec2::from(max.cmplt(sampled.max))).max(min) }
    }

    /// The box around those pixels of `area` that are not wholly transparent.
    pub(super) fn visible(&self, area: Area) -> Option<Area> {
        let any_shows = |pixels: &[Pixel]| bits(pixels).1 & ALPHA != 0;
        let row_shows = |&y: &u32| any_shows(self.row(area, y));
        let (top, bottom) = (area.rows().find(row_shows)?, area.rows().rfind(row_shows)? + 1);
        let shows = |pixel: &Pixel| pixel[3] != 0;
        let (mut left, mut right) = (area.size().x as usize, 0);
        for y in top..bottom {
            let row = self.row(area, y);
            if any_shows(&row[..left]) {
                left = row.iter().position(shows).unwrap_or(left);
            }
            if any_shows(&row[right..]) {
                right = row.iter().rposition(shows).map_or(right, |last| last + 1);
            }
        }
        let corner = |x: usize, y| UVec2::new(area.min.x + x as u32, y);
        Some(Area { min: corner(left, top), max: corner(right, bottom) })
    }
}

/// The bits that all the pixels have, and those that any has. It has no branch, and so vectorises.
fn bits(pixels: &[Pixel]) -> (u32, u32) {
    let words = pixels.iter().map(|&pixel| u32::from_le_bytes(pixel));
    words.fold((u32::MAX, 0), |(common, any), word| (common & word, any | word))
}

/// Passes over the runs that are opaque or empty, which nearly all of a drawing is.
pub(super) fn premultiply(pixels: &mut [Pixel]) {
    const RUN: usize = 16;
    let (runs, rest) = pixels.as_chunks_mut::<RUN>();
    for run in runs {
        let (common, any) = bits(run);
        if common & ALPHA != ALPHA && any != 0 {
            *run = run.map(premultiplied);
        }
    }
    for pixel in rest {
        *pixel = premultiplied(*pixel);
    }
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
