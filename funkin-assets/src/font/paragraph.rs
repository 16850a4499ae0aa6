//! Text of several lines, set as Flixel sets it.

use std::ops::Range;

use ab_glyph::{Font as _, ScaleFont};
use funkin_core::color::Color;
use funkin_core::draw::Region;
use funkin_core::geometry::{Affine2, Vec2, vec2};

use super::{DENSITY, Font, Metrics, SIZES, THICKEST_OUTLINE, TextStyle, lines_per_em, shape};
use crate::Frame;
use crate::sheet::Piece;

/// OpenFL keeps this much clear on every side of a text.
const GUTTER: f32 = 2.0;
/// How far italics lean.
const SLANT: f32 = 0.2;
/// How far OpenFL puts an underline below the baseline, as a share of the ascent.
const UNDERLINE_DROP: f32 = 0.185;
/// A text is cut after this many bytes, which is more than a screen can show.
const LONGEST_TEXT: usize = 20_000;
/// The greatest line height, in pixels, at which glyphs are painted. Larger text is stretched.
const FINEST: f32 = 256.0;

/// Where lines stand in their box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alignment {
    /// At its left edge.
    #[default]
    Left,
    /// In its middle.
    Center,
    /// At its right edge.
    Right,
}

/// A text, and how it is set.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Paragraph {
    /// The text.
    pub text: String,
    /// Its size is that of the font's em, not of a line, and its width is not looked at.
    pub style: TextStyle,
    /// The size of its box. Where that is 0, it is the text's own.
    pub size: Vec2,
    /// Lines too long for the box are broken.
    pub wraps: bool,
    /// Where its lines stand.
    pub alignment: Alignment,
    /// Its letters lean.
    pub italic: bool,
    /// Its lines are underlined.
    pub underlined: bool,
    /// Its outline is a shadow, down and to the right.
    pub shadowed: bool,
    /// Ranges of its letters, counted in characters, that have colours of their own.
    pub colors: Vec<(Range<usize>, Color)>,
    /// From the top of a line to its baseline, in ems, if not as the font has it.
    pub baseline: Option<f32>,
    /// Pixels added after each letter, and between two lines. Lines break as they would without.
    pub spacing: Vec2,
    /// The shadow's offset, in multiples of the outline's thickness.
    pub shadow_offset: Vec2,
}

impl Paragraph {
    /// A text in a box that fits it.
    pub fn new(text: impl Into<String>, style: TextStyle) -> Self {
        let (size, alignment) = (Vec2::ZERO, Alignment::Left);
        Self {
            text: text.into(),
            style,
            size,
            wraps: true,
            alignment,
            italic: false,
            underlined: false,
            shadowed: false,
            colors: Vec::new(),
            baseline: None,
            spacing: Vec2::ZERO,
            shadow_offset: Vec2::ONE,
        }
    }
}

/// A paragraph that has been set, of which any number of letters can be shown.
#[derive(Clone, Debug, Default)]
pub struct Typeset {
    size: Vec2,
    rows: usize,
    /// Where each letter starts in the text, in order. Spaces are none, and a letter's marks are part of it.
    letters: Vec<usize>,
    /// The outlines and then the letters themselves, each with the start of its letter.
    layers: [Vec<(usize, Piece)>; 2],
}

impl Typeset {
    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many letters it has.
    pub fn letters(&self) -> usize {
        self.letters.len()
    }

    /// Gives the letters in some bytes of the text another colour.
    pub fn color(&mut self, bytes: Range<usize>, color: Color) {
        for (_, piece) in self.layers[1].iter_mut().filter(|(start, _)| bytes.contains(start)) {
            piece.tint = color;
        }
    }

    /// Its first letters, each where it stands in the whole.
    pub fn frame(&self, letters: usize) -> Frame {
        let end = self.letters.get(letters).copied().unwrap_or(usize::MAX);
        let shown = self.layers.iter().flatten().filter(|(start, _)| *start < end);
        Frame::of_pieces(shown.map(|&(_, piece)| piece).collect(), self.size)
    }
}

impl Font {
    /// Sets a paragraph, and gives all of it.
    pub fn paragraph(&self, paragraph: &Paragraph) -> Frame {
        self.typeset(paragraph).frame(usize::MAX)
    }

    /// Sets a paragraph.
    pub fn typeset(&self, paragraph: &Paragraph) -> Typeset {
        let Some(face) = &self.face else { return Typeset::default() };
        let style = paragraph.style;
        let height = style.size.max(*SIZES.start()).min(*SIZES.end()) * lines_per_em(face);
        let pixels = (height * DENSITY).clamp(1.0, FINEST).round();
        let (scaled, pixel) = (face.as_scaled(height), height / pixels);

        let text = &paragraph.text[..paragraph.text.floor_char_boundary(LONGEST_TEXT)];
        let box_width = (paragraph.size.x > 0.0).then_some(paragraph.size.x - 2.0 * GUTTER);
        let mut rows = shape::rows(text, Metrics(face, height), box_width.filter(|_| paragraph.wraps));
        for row in &mut rows {
            for (index, glyph) in row.glyphs.iter_mut().enumerate() {
                glyph.position.x += paragraph.spacing.x * index as f32;
            }
            row.width += paragraph.spacing.x * row.glyphs.len() as f32;
        }
        let width = box_width.unwrap_or_else(|| rows.iter().map(|row| row.width).fold(0.0, f32::max));
        let spacing = height + scaled.line_gap().max(0.0) + paragraph.spacing.y;
        let baseline = paragraph.baseline.map_or(scaled.ascent(), |ems| ems * height / lines_per_em(face));

        let outline = style.outline.clamp(0.0, THICKEST_OUTLINE);
        let edge = match paragraph.shadowed {
            true => (0, paragraph.shadow_offset * outline, style.outline_color),
            false => ((outline / pixel).round() as u32, Vec2::ZERO, style.outline_color),
        };
        let lean = if paragraph.italic { -SLANT } else { 0.0 };
        let shape = Affine2::from_cols(Vec2::X * pixel, vec2(lean, 1.0) * pixel, Vec2::ZERO);
        let layer = |(thickness, shift, tint): (u32, Vec2, Color)| {
            let mut pieces = Vec::new();
            for (row, number) in rows.iter().zip(0_u16..) {
                let indent = match paragraph.alignment {
                    Alignment::Left => 0.0,
                    Alignment::Center => (width - row.width) / 2.0,
                    Alignment::Right => width - row.width,
                };
                let start = GUTTER + shift + vec2(indent, spacing * f32::from(number) + baseline);
                if paragraph.underlined
                    && let Some(first) = row.glyphs.first()
                {
                    let grown = Vec2::splat(thickness as f32 * pixel);
                    let corner = vec2(start.x, start.y.ceil() + (baseline * UNDERLINE_DROP).floor()) - grown;
                    let transform = Affine2::from_scale_angle_translation(
                        vec2(row.width, 1.0) + 2.0 * grown,
                        0.0,
                        corner,
                    );
                    pieces.push((first.cluster, Piece { region: Region::WHITE, transform, tint }));
                }
                pieces.extend(row.glyphs.iter().filter_map(|glyph| {
                    let (region, corner) =
                        self.glyph(&glyph.face, glyph.id, glyph.height / pixel, thickness)?;
                    let pen =
                        Affine2::from_translation(((start + glyph.position) * DENSITY).round() / DENSITY);
                    let transform = pen * shape * Affine2::from_translation(corner);
                    Some((glyph.cluster, Piece { region, transform, tint }))
                }));
            }
            pieces
        };
        let glyphs = rows.iter().flat_map(|row| &row.glyphs);
        let mut letters: Vec<_> = glyphs.filter(|glyph| !glyph.is_space).map(|glyph| glyph.cluster).collect();
        letters.sort_unstable();
        letters.dedup();
        let own_size = (vec2(width, spacing * rows.len() as f32 - paragraph.spacing.y) + 2.0 * GUTTER)
            .ceil()
            .max(Vec2::ZERO);
        let mut typeset = Typeset {
            size: Vec2::select(paragraph.size.cmpgt(Vec2::ZERO), paragraph.size, own_size),
            rows: rows.len(),
            letters,
            layers: [
                if outline > 0.0 { layer(edge) } else { Vec::new() },
                layer((0, Vec2::ZERO, style.color)),
            ],
        };
        let byte = |letter| text.char_indices().nth(letter).map_or(text.len(), |(start, _)| start);
        for (letters, color) in &paragraph.colors {
            typeset.color(byte(letters.start)..byte(letters.end), *color);
        }
        typeset
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Images;

    /// DejaVu Sans Mono's letters are 1233 units wide and its lines 2384 high, at 2048 to the em.
    const LETTER: Vec2 = vec2(1233.0 / 2048.0 * 20.0, 2384.0 / 2048.0 * 20.0);

    fn size_of(text: &str, width: f32) -> Vec2 {
        let paragraph =
            Paragraph { size: vec2(width, 0.0), ..Paragraph::new(text, TextStyle::outlined(20.0)) };
        Font::monospaced(&Images::default()).paragraph(&paragraph).size()
    }

    #[test]
    fn a_box_fits_its_longest_line() {
        assert_eq!(size_of("ab\r\nabcde\n", 0.0), (LETTER * vec2(5.0, 3.0) + 4.0).ceil());
    }

    #[test]
    fn an_underline_is_as_long_as_its_line_and_lies_below_the_baseline() {
        let mut paragraph = Paragraph::new("ab", TextStyle::outlined(20.0));
        (paragraph.underlined, paragraph.baseline) = (true, Some(1.0));
        let line = Font::monospaced(&Images::default()).typeset(&paragraph).layers[1][0].1.transform;
        assert_eq!(line.translation, vec2(2.0, 2.0 + 20.0 + 3.0));
        assert!(line.transform_vector2(Vec2::ONE).abs_diff_eq(vec2(2.0 * LETTER.x, 1.0), 0.01));
    }

    #[test]
    fn lines_break_at_spaces_and_long_words_anywhere() {
        let five_letters = LETTER.x * 5.5 + 4.0;
        let rows = |text| ((size_of(text, five_letters).y - 4.0) / LETTER.y).round();
        assert_eq!(
            [rows("ab cd"), rows("ab cde"), rows("abcde fghij"), rows("abcdefghijk")],
            [1.0, 2.0, 2.0, 3.0]
        );
    }
}
