//! Cuts tiles out of an image while its rows stream past.

use funkin_assets::Pixels;
use funkin_core::diagnostic::Diagnostic;
use glam::UVec2;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::area::Area;
use super::band::{Band, Pixel, premultiply};
use super::grid::{Cut, Grid, Wanted};

/// A large cell of a still picture is divided only if that leaves no more than this share of its texels.
const WORTH_DIVIDING: f64 = 0.8;

/// A large cell of a wanted area.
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
    let mut cells = Vec::new();
    for (wanted, &Wanted { area, .. }) in (0..).zip(wanted) {
        cells.extend(area.cells(grid.large).map(|own| Cell { wanted, own, limit: area }));
    }
    let Some(mut band) = Band::for_areas(cells.iter().map(|cell| cell.sampled())) else { return Ok(()) };
    cells.sort_by_key(|cell| cell.sampled().max.y);
    let mut cells = cells.into_iter().peekable();
    let whole = Area::new(UVec2::ZERO, image.size());
    let (mut cuts, mut texels) = (Vec::new(), Vec::<Pixel>::new());
    image.rows(band.span.max.y, |y, row| {
        band.store(y, row.as_chunks().0);
        while let Some(cell) = cells.next_if(|cell| cell.sampled().max.y <= y + 1) {
            divide(cell, &band, grid, cell.limit != whole, &mut cuts);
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

/// Adds the cuts of a large cell: one, or those of its small cells.
///
/// The frames of a sheet are divided in any case, as small cells often recur in other frames.
fn divide(cell: Cell, band: &Band, grid: Grid, is_frame: bool, cuts: &mut Vec<Cut>) {
    let small = || cell.own.cells(grid.small).filter_map(|own| trim(Cell { own, ..cell }, band));
    let may_divide = cell.own != cell.limit && band.flat(cell.sampled()).is_none();
    if may_divide && is_frame {
        return cuts.extend(small());
    }
    let Some(large) = trim(cell, band) else { return };
    if may_divide {
        cuts.extend(small());
        let texels = |cut: &Cut| f64::from(cut.size().element_product());
        if cuts.iter().map(texels).sum::<f64>() <= texels(&large) * WORTH_DIVIDING {
            return;
        }
        cuts.clear();
    }
    cuts.push(large);
}

fn trim(cell: Cell, band: &Band) -> Option<Cut> {
    let sampled = cell.sampled();
    let visible = band.visible(sampled)?;
    let (kept, solid) = (visible.bordered(sampled), band.solid(visible, sampled).intersection(cell.own));
    Some(Cut { wanted: cell.wanted, cell: cell.own, kept, solid, flat: band.flat(kept), hash: 0 })
}
