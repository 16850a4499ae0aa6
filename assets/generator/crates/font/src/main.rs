//! Makes the base pack's `fonts/vcr.ttf`, which has the metrics of the font that mods know by that name.

mod glyphs;

use std::error::Error;
use std::fs;
use std::path::Path;

use kurbo::BezPath;
use write_fonts::FontBuilder;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::types::{GlyphId, NameId};

use self::glyphs::{ACCENTS, GLYPHS};

const NAME: &str = "Funkin Tape Mono";
const UNITS_PER_EM: u16 = 2048;
const ADVANCE: u16 = 1200;
/// Every letter stands above the baseline, even one that hangs below the others.
const ASCENT: i16 = 1800;
const LINE_GAP: i16 = 200;
/// Half a cell of a letter.
const HALF_CELL: f64 = 100.0;
const COLUMNS: usize = 5;
/// One for accents, seven for a capital and one for what hangs below.
const ROWS: usize = 9;
const MISSING: &str = "##### #...# #...# #...# #...# #...# #####";

type Cells = [[bool; COLUMNS]; ROWS];

fn cells(rows: &str) -> Cells {
    let mut cells = Cells::default();
    for (own, row) in cells[1..].iter_mut().zip(rows.split_whitespace()) {
        for (cell, mark) in own.iter_mut().zip(row.chars()) {
            *cell = mark == '#';
        }
    }
    cells
}

/// A letter under an accent. A capital loses a row that repeats, to keep clear of it.
fn accented(mut letter: Cells, accent: &str) -> Cells {
    let is_capital = letter[1].contains(&true);
    if is_capital && let Some(repeated) = (2..ROWS - 1).rfind(|&row| letter[row] == letter[row - 1]) {
        letter[..=repeated].rotate_right(1);
    }
    letter[usize::from(!is_capital)] = cells(accent)[1];
    letter
}

/// The cells as bars half a cell high. Where two cells meet only at a corner, the quarters beside
/// that corner are filled too, which gives slanting strokes the weight of straight ones.
fn outline(cells: &Cells) -> BezPath {
    let is_set = |x: usize, y: usize| cells.get(y).and_then(|row| row.get(x)) == Some(&true);
    let is_filled = |x: usize, y: usize| {
        let beside =
            |half: usize| if half.is_multiple_of(2) { (half / 2).wrapping_sub(1) } else { half / 2 + 1 };
        let (own_x, own_y, next_x, next_y) = (x / 2, y / 2, beside(x), beside(y));
        is_set(own_x, own_y) || is_set(next_x, own_y) && is_set(own_x, next_y) && !is_set(next_x, next_y)
    };
    let mut path = BezPath::new();
    for y in 0..2 * ROWS {
        let top = f64::from(ASCENT) - HALF_CELL * y as f64;
        for start in (0..2 * COLUMNS).filter(|&x| is_filled(x, y) && (x == 0 || !is_filled(x - 1, y))) {
            let end = (start..2 * COLUMNS).find(|&x| !is_filled(x, y)).unwrap_or(2 * COLUMNS);
            let [left, right] = [start, end].map(|x| HALF_CELL * (x + 1) as f64);
            path.move_to((left, top));
            path.line_to((right, top));
            path.line_to((right, top - HALF_CELL));
            path.line_to((left, top - HALF_CELL));
            path.close_path();
        }
    }
    path
}

fn letters() -> Vec<(char, Cells)> {
    let mut letters: Vec<_> = GLYPHS.iter().map(|&(character, rows)| (character, cells(rows))).collect();
    for (accent, characters, plain) in ACCENTS {
        for (character, plain) in characters.chars().zip(plain.chars()) {
            let plain = GLYPHS.iter().find(|glyph| glyph.0 == plain).map_or(MISSING, |glyph| glyph.1);
            letters.push((character, accented(cells(plain), accent)));
        }
    }
    letters.sort_by_key(|&(character, _)| character);
    letters
}

fn font() -> Result<Vec<u8>, Box<dyn Error>> {
    let letters = letters();
    let (mut outlines, mut metrics) = (GlyfLocaBuilder::new(), Vec::new());
    for cells in [&cells(MISSING)].into_iter().chain(letters.iter().map(|(_, cells)| cells)) {
        let glyph = SimpleGlyph::from_bezpath(&outline(cells)).map_err(|fault| format!("{fault:?}"))?;
        metrics.push(LongMetric::new(ADVANCE, glyph.bbox.x_min));
        outlines.add_glyph(&glyph)?;
    }
    let (glyf, loca, loca_format) = outlines.build();
    let count = u16::try_from(metrics.len())?;
    let head = Head {
        units_per_em: UNITS_PER_EM,
        x_max: ADVANCE as i16,
        y_max: ASCENT,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: ASCENT.into(),
        line_gap: LINE_GAP.into(),
        advance_width_max: ADVANCE.into(),
        caret_slope_rise: 1,
        number_of_h_metrics: count,
        ..Hhea::default()
    };
    // On Windows, in Unicode and in American English.
    let record = |id| NameRecord::new(3, 1, 0x409, id, NAME.to_owned().into());
    let mappings = letters.iter().zip(1..).map(|(&(character, _), id)| (character, GlyphId::new(id)));
    let mut builder = FontBuilder::new();
    builder.add_table(&head)?.add_table(&hhea)?.add_table(&Maxp::new(count))?;
    builder.add_table(&Hmtx::new(metrics, Vec::new()))?.add_table(&glyf)?.add_table(&loca)?;
    builder.add_table(&Cmap::from_mappings(mappings)?)?;
    builder.add_table(&Name::new([NameId::FAMILY_NAME, NameId::FULL_NAME].map(record).into()))?;
    Ok(builder.build())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../pack/fonts");
    fs::create_dir_all(&folder)?;
    Ok(fs::write(folder.join("vcr.ttf"), font()?)?)
}
