//! Turns a text into rows of glyphs: shaped by HarfRust, and broken and ordered by Unicode's rules.

use std::ops::Range;

use ab_glyph::{Font as _, FontArc, GlyphId, ScaleFont};
use funkin_core::geometry::{Vec2, vec2};
use harfrust::{Direction, FontRef, ShaperData, UnicodeBuffer};
use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};

use super::Metrics;

/// Characters below this one never join, combine or run from right to left.
const FIRST_COMPLEX: char = '\u{300}';

#[derive(Clone)]
pub(super) struct Shaped {
    pub(super) face: FontArc,
    pub(super) id: GlyphId,
    /// The height at which its face is drawn.
    pub(super) height: f32,
    /// Where in the text the characters start that it belongs to.
    pub(super) cluster: usize,
    /// Measured from the start of its row's baseline, once it is in a row.
    pub(super) position: Vec2,
    pub(super) is_space: bool,
    advance: f32,
    level: Level,
}

/// Glyphs from left to right, and their width.
pub(super) struct Row {
    pub(super) glyphs: Vec<Shaped>,
    pub(super) width: f32,
}

/// The rows of a text. One that is longer than `width` is broken where it may be, or else anywhere.
pub(super) fn rows(text: &str, font: Metrics<'_>, width: Option<f32>) -> Vec<Row> {
    let (mut rows, mut start) = (Vec::new(), 0);
    for paragraph in text.split('\n') {
        let glyphs = shape(paragraph.trim_end_matches('\r'), font);
        for range in break_rows(paragraph, &glyphs, width) {
            let is_last = range.end == glyphs.len();
            rows.push(place(&glyphs[range], start, is_last));
        }
        start += paragraph.len() + 1;
    }
    rows
}

/// The glyphs of a paragraph, in the order of its text.
fn shape(text: &str, font: Metrics<'_>) -> Vec<Shaped> {
    let is_simple = text.chars().all(|character| character < FIRST_COMPLEX);
    let levels = if is_simple { Vec::new() } else { ParagraphBidiInfo::new(text, None).levels };
    let mut glyphs: Vec<Shaped> = Vec::new();
    for (cluster, character) in text.char_indices() {
        let is_space = character == ' ' || character.is_control();
        let (mut face, mut id, mut height) = font.find(if is_space { ' ' } else { character });
        // A mark or a joiner belongs in the face of its letter.
        if let Some(last) =
            glyphs.last().filter(|_| character >= FIRST_COMPLEX && !character.is_alphanumeric())
            && last.face.glyph_id(character).0 != 0
        {
            (face, id, height) = (last.face.clone(), last.face.glyph_id(character), last.height);
        }
        let scaled = face.as_scaled(height);
        if let Some(last) = glyphs.last_mut().filter(|last| is_same(&last.face, &face)) {
            last.advance += scaled.kern(last.id, id);
        }
        let (advance, level) = (scaled.h_advance(id), levels.get(cluster).copied().unwrap_or(Level::ltr()));
        glyphs.push(Shaped { face, id, height, cluster, position: Vec2::ZERO, is_space, advance, level });
    }
    if is_simple {
        return glyphs;
    }
    let runs = glyphs.chunk_by(|a, b| a.level == b.level && is_same(&a.face, &b.face));
    runs.flat_map(|run| shape_run(text, run).unwrap_or_else(|| run.to_vec())).collect()
}

fn is_same(a: &FontArc, b: &FontArc) -> bool {
    std::ptr::eq(a.font_data(), b.font_data())
}

/// Shapes the characters of one face and direction, unless the face is one of a collection.
fn shape_run(text: &str, run: &[Shaped]) -> Option<Vec<Shaped>> {
    let first = run.first()?;
    let font = FontRef::new(first.face.font_data()).ok()?;
    let mut buffer = UnicodeBuffer::new();
    for (index, glyph) in (0..).zip(run) {
        buffer.add(if glyph.is_space { ' ' } else { text[glyph.cluster..].chars().next()? }, index);
    }
    buffer.set_direction(if first.level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.guess_segment_properties();
    let shaped = ShaperData::new(&font).shaper(&font).build().shape(buffer, &[]);
    let unit = first.face.as_scaled(first.height).h_scale_factor();
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
        Some(Shaped {
            id: GlyphId(info.glyph_id as u16),
            position: vec2(place.x_offset as f32, -place.y_offset as f32) * unit,
            advance: place.x_advance as f32 * unit,
            ..run.get(info.cluster as usize)?.clone()
        })
    });
    if first.level.is_rtl() { glyphs.rev().collect() } else { glyphs.collect() }
}

/// The glyphs of each row.
fn break_rows(text: &str, glyphs: &[Shaped], width: Option<f32>) -> Vec<Range<usize>> {
    let (mut rows, mut start) = (Vec::new(), 0);
    if let Some(width) = width {
        let chances: Vec<_> = unicode_linebreak::linebreaks(text).map(|(offset, _)| offset).collect();
        let (mut last_chance, mut filled) = (0, 0.0);
        for (index, glyph) in glyphs.iter().enumerate() {
            let starts_cluster = index > start && glyphs[index - 1].cluster != glyph.cluster;
            if starts_cluster && chances.binary_search(&glyph.cluster).is_ok() {
                last_chance = index;
            }
            if starts_cluster && !glyph.is_space && filled + glyph.advance > width {
                let end = if last_chance > start { last_chance } else { index };
                rows.push(start..end);
                (start, filled) = (end, glyphs[end..index].iter().map(|glyph| glyph.advance).sum());
            }
            filled += glyph.advance;
        }
    }
    rows.push(start..glyphs.len());
    rows
}

/// Lines glyphs up. `start` is where their paragraph starts in the text.
fn place(mut glyphs: &[Shaped], start: usize, keeps_last_spaces: bool) -> Row {
    while let [rest @ .., Shaped { is_space: true, .. }] = glyphs
        && !keeps_last_spaces
    {
        glyphs = rest;
    }
    let levels: Vec<_> = glyphs.iter().map(|glyph| glyph.level).collect();
    let mut row = Row { glyphs: Vec::with_capacity(glyphs.len()), width: 0.0 };
    for glyph in BidiInfo::reorder_visual(&levels).into_iter().map(|index| &glyphs[index]) {
        let position = glyph.position + Vec2::X * row.width;
        row.glyphs.push(Shaped { cluster: start + glyph.cluster, position, ..glyph.clone() });
        row.width += glyph.advance;
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(text: &str, width: Option<f32>) -> Vec<Row> {
        rows(text, Metrics(&FontArc::try_from_slice(dejavu::sans::bold()).unwrap(), 20.0), width)
    }

    fn clusters(row: &Row) -> Vec<usize> {
        row.glyphs.iter().map(|glyph| glyph.cluster).collect()
    }

    #[test]
    fn hebrew_runs_from_right_to_left_among_latin() {
        assert_eq!(clusters(&set("a \u{5D0}\u{5D1} b", None)[0]), [0, 1, 4, 2, 6, 7]);
    }

    #[test]
    fn an_arabic_letter_has_a_form_for_each_place_in_a_word() {
        let ids: hashbrown::HashSet<_> =
            set("\u{628}\u{628}\u{628}", None)[0].glyphs.iter().map(|glyph| glyph.id).collect();
        assert_eq!(ids.len(), 3);
    }

    #[test]
    fn a_row_breaks_after_a_hyphen_and_never_before_a_mark() {
        let width = set("abc-d", None)[0].width;
        assert_eq!(
            set("abc-def", Some(width)).iter().map(clusters).collect::<Vec<_>>(),
            [vec![0, 1, 2, 3], vec![4, 5, 6]]
        );
        assert_eq!(set("q\u{301}q\u{301}", Some(1.0)).len(), 2);
    }
}
