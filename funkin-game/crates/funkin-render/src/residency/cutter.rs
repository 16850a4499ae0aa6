//! Cuts tiles out of an image while its rows stream past.

use funkin_assets::Pixels;
use funkin_core::diagnostic::Diagnostic;
use glam::UVec2;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::area::Area;
use super::band::{Band, Pixel, premultiply};
use super::grid::{Cut, Grid, Wanted};

/// A cell is divided only if that leaves no more than this share of its texels.
const WORTH_DIVIDING: f64 = 0.8;

/// A cell of a wanted area.
#[derive(Clone, Copy)]
struct Cell {
    wanted: u32,
    own: Area,
    /// The wanted area, beyond which nothing is sampled.
    limit: Area,
}

impl Cell {
    fn sampled(self) -> Area {
        self.own.bordered(self.limit)
    }
}

/// Decodes an image as far as the wanted areas reach, and gives each tile with its premultiplied texels.
///
/// # Errors
/// The image cannot be decoded. The tiles before the fault have been given.
pub(super) fn cut(
    image: &Pixels,
    wanted: &[Wanted],
    grid: Grid,
    tile: &mut dyn FnMut(Cut, &[u8]),
) -> Result<(), Diagnostic> {
    let whole = Area::new(UVec2::ZERO, image.size());
    let mut cells = Vec::new();
    for (wanted, &Wanted { area, .. }) in (0..).zip(wanted) {
        // The large frames of a sheet start from small cells, as those often recur in other frames.
        let side =
            if area != whole && area.size().max_element() > grid.large { grid.small } else { grid.large };
        cells.extend(area.cells(side).map(|own| Cell { wanted, own, limit: area }));
    }
    let Some(mut band) = Band::for_areas(cells.iter().map(|cell| cell.sampled())) else { return Ok(()) };
    cells.sort_by_key(|cell| cell.sampled().max.y);
    let mut cells = cells.into_iter().peekable();
    let (mut cuts, mut texels) = (Vec::new(), Vec::<Pixel>::new());
    image.rows(band.span.max.y, |y, row| {
        band.store(y, row.as_chunks().0);
        while let Some(cell) = cells.next_if(|cell| cell.sampled().max.y <= y + 1) {
            match cell.own.size().max_element() {
                // A letter or a digit is drawn many times, and is best one quad.
                side if side <= grid.small && cell.own == cell.limit => cuts.extend(trim(cell, &band)),
                // The larger a backdrop's opaque cells are, the more of what lies behind it is left out.
                _ if cell.limit == whole => divide(cell, &band, &[grid.small], &mut cuts),
                side if side <= grid.small => divide(cell, &band, &[grid.least], &mut cuts),
                _ => divide(cell, &band, &[grid.small, grid.least], &mut cuts),
            }
            for mut cut in cuts.drain(..) {
                let stored = Area::new(cut.kept.min, cut.size());
                texels.clear();
                for y in stored.rows() {
                    texels.extend_from_slice(band.row(stored, y));
                }
                premultiply(&mut texels);
                cut.flat = cut.flat.and(texels.first().copied());
                cut.hash = xxh3_128_with_seed(texels.as_flattened(), stored.size().x.into());
                tile(cut, texels.as_flattened());
            }
        }
    })
}

/// Adds the cuts of a cell: one, or those of its parts, which have the first of `sides`.
fn divide(cell: Cell, band: &Band, sides: &[u32], cuts: &mut Vec<Cut>) {
    let Some(whole) = trim(cell, band) else { return };
    let first = cuts.len();
    if let [side, rest @ ..] = sides
        && whole.flat.is_none()
    {
        for own in cell.own.cells(*side) {
            divide(Cell { own, ..cell }, band, rest, cuts);
        }
        let texels = |cut: &Cut| f64::from(cut.size().element_product());
        if cuts[first..].iter().map(texels).sum::<f64>() <= texels(&whole) * WORTH_DIVIDING {
            return;
        }
        cuts.truncate(first);
    }
    cuts.push(whole);
}

fn trim(cell: Cell, band: &Band) -> Option<Cut> {
    let sampled = cell.sampled();
    let visible = band.visible(sampled)?;
    let (kept, solid) = (visible.bordered(sampled), band.solid(visible, sampled).intersection(cell.own));
    Some(Cut { wanted: cell.wanted, cell: cell.own, kept, solid, flat: band.flat(kept), hash: 0 })
}
