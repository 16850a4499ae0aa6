//! Text of several lines, set as Flixel sets it, and the fonts of mods.

use ab_glyph::{Font as _, FontArc, ScaleFont};
use funkin_core::diagnostic::{Code, Diagnostic};
use funkin_core::geometry::{Affine2, Vec2, vec2};

use super::{DENSITY, Font, Metrics, SIZES, THICKEST_OUTLINE, TextStyle, lines_per_em};
use crate::sheet::Piece;
use crate::{File, Frame, Images};

/// OpenFL keeps this much clear on every side of a text.
const GUTTER: f32 = 2.0;
/// How far italics lean.
const SLANT: f32 = 0.2;
/// No screen shows more characters than these.
const LONGEST_TEXT: usize = 10_000;
/// A glyph is painted at no more pixels a line, and stretched if it is larger.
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
    /// Its outline is a shadow, down and to the right.
    pub shadowed: bool,
}

impl Paragraph {
    /// A text in a box that fits it.
    pub fn new(text: impl Into<String>, style: TextStyle) -> Self {
        let (size, alignment) = (Vec2::ZERO, Alignment::Left);
        Self { text: text.into(), style, size, wraps: true, alignment, italic: false, shadowed: false }
    }
}

/// Glyphs with their distances from the line's start, and the line's width.
#[derive(Default)]
struct Line(Vec<(char, f32)>, f32);

impl Font {
    /// A TrueType or OpenType font.
    ///
    /// # Errors
    /// The file cannot be read, or is not a font.
    pub fn load(file: &File, images: &Images) -> Result<Self, Diagnostic> {
        let not_a_font =
            |_| file.location().error(Code::Unreadable, "this is not a TrueType or OpenType font");
        Ok(Self::of_face(FontArc::try_from_vec(file.bytes()?).map(Some).map_err(not_a_font)?, images))
    }

    /// A typeface whose letters are all as wide as those of the original game's.
    pub fn monospaced(images: &Images) -> Self {
        Self::of_face(FontArc::try_from_slice(dejavu::sans_mono::bold()).ok(), images)
    }

    fn of_face(face: Option<FontArc>, images: &Images) -> Self {
        let mut font = Self::built_in(images);
        font.face = face;
        font
    }

    /// Sets a paragraph.
    pub fn paragraph(&self, paragraph: &Paragraph) -> Frame {
        let Some(face) = &self.face else { return Frame::default() };
        let style = paragraph.style;
        let height = style.size.max(*SIZES.start()).min(*SIZES.end()) * lines_per_em(face);
        let pixels = (height * DENSITY).clamp(1.0, FINEST).round();
        let (scaled, pixel) = (face.as_scaled(height), height / pixels);

        let box_width = Some(paragraph.size.x - 2.0 * GUTTER).filter(|_| paragraph.size.x > 0.0);
        let lines =
            break_lines(&paragraph.text, Metrics(face, height), box_width.filter(|_| paragraph.wraps));
        let width = box_width.unwrap_or_else(|| lines.iter().map(|line| line.1).fold(0.0, f32::max));
        let spacing = height + scaled.line_gap().max(0.0);

        let outline = style.outline.clamp(0.0, THICKEST_OUTLINE);
        let edge = match paragraph.shadowed {
            true => (0, Vec2::splat(outline), style.outline_color),
            false => ((outline / pixel).round() as u32, Vec2::ZERO, style.outline_color),
        };
        let layers = [edge, (0, Vec2::ZERO, style.color)].into_iter().skip(usize::from(outline <= 0.0));
        let lean = if paragraph.italic { -SLANT } else { 0.0 };
        let shape = Affine2::from_cols(Vec2::X * pixel, vec2(lean, 1.0) * pixel, Vec2::ZERO);
        let mut pieces = Vec::new();
        for (thickness, shift, tint) in layers {
            for (Line(glyphs, own_width), row) in lines.iter().zip(0_u16..) {
                let indent = match paragraph.alignment {
                    Alignment::Left => 0.0,
                    Alignment::Center => (width - own_width) / 2.0,
                    Alignment::Right => width - own_width,
                };
                let start = GUTTER + shift + vec2(indent, spacing * f32::from(row) + scaled.ascent());
                pieces.extend(glyphs.iter().filter_map(|&(id, x)| {
                    let (region, corner) = self.glyph(face, (id, pixels as u32, thickness))?;
                    let pen = Affine2::from_translation(((start + Vec2::X * x) * DENSITY).round() / DENSITY);
                    Some(Piece { region, transform: pen * shape * Affine2::from_translation(corner), tint })
                }));
            }
        }
        let own_size = (vec2(width, spacing * lines.len() as f32) + 2.0 * GUTTER).ceil();
        Frame::of_pieces(pieces, Vec2::select(paragraph.size.cmpgt(Vec2::ZERO), paragraph.size, own_size))
    }
}

/// Breaks at the last space that fits, or inside a word that is longer than a line.
fn break_lines(text: &str, font: Metrics<'_>, width: Option<f32>) -> Vec<Line> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    // Where the line would end if it were broken at its last space, and the next word's place in it.
    let mut last_space: Option<(f32, usize)> = None;
    for character in text.chars().take(LONGEST_TEXT).filter(|&character| character != '\r') {
        if character == '\n' {
            last_space = None;
            lines.push(std::mem::take(&mut line));
            continue;
        }
        let is_space = character == ' ' || character.is_control();
        let id = if is_space { ' ' } else { character };
        line.1 += line.0.last().map_or(0.0, |&(before, _)| font.kern(before, id));
        if is_space {
            last_space = Some((line.1, line.0.len() + 1));
        } else if !line.0.is_empty() && width.is_some_and(|width| line.1 + font.advance(id) > width) {
            let (end, kept) = last_space.take().unwrap_or((line.1, line.0.len()));
            let mut word = line.0.split_off(kept);
            let start = word.first().map_or(line.1, |&(_, x)| x);
            word.iter_mut().for_each(|(_, x)| *x -= start);
            let next = Line(word, line.1 - start);
            lines.push(Line(std::mem::replace(&mut line, next).0, end));
        }
        line.0.push((id, line.1));
        line.1 += font.advance(id);
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn lines_break_at_spaces_and_long_words_anywhere() {
        let five_letters = LETTER.x * 5.5 + 4.0;
        let rows = |text| ((size_of(text, five_letters).y - 4.0) / LETTER.y).round();
        assert_eq!(
            [rows("ab cd"), rows("ab cde"), rows("abcde fghij"), rows("abcdefghijk")],
            [1.0, 2.0, 2.0, 3.0]
        );
    }
}
