//! Words: plain text in the font, and headings in the alphabet.

use std::fmt::{Display, Write};
use std::hash::BuildHasher;

use funkin_assets::{Font, Frame, TextStyle};
use funkin_core::color::Color;
use funkin_core::geometry::{Affine2, Vec2, vec2};
use hashbrown::HashMap;

use super::{Canvas, palette};

/// From one line to the next, as a share of the size.
const LEADING: f32 = 1.25;
/// The font's size at which its capitals look as large as the alphabet's of height 1.
const FONT_PER_CAPITAL: f32 = 1.6;
/// A heading shrinks to this share of its size before it is cut short.
const MOST_SHRINKING: f32 = 0.7;
/// How many degrees a heading's letters rock, to each side in turn.
const ROCK: f32 = 2.5;
/// When so many texts are kept, all are set anew.
const MOST_TEXTS: usize = 2048;
/// No more of a text than this could be seen.
const MOST_LETTERS: usize = 1200;

/// How words are set. They are placed by the middle of their first line's height.
#[derive(Clone, Copy)]
pub(crate) struct Text {
    pub(crate) size: f32,
    color: Color,
    /// The share of the width that lies left of the place.
    align: f32,
    width: f32,
    lines: usize,
    outline: f32,
}

impl Text {
    pub(crate) const fn new(size: f32) -> Self {
        Self { size, color: palette::CREAM, align: 0.0, width: f32::INFINITY, lines: 1, outline: 0.0 }
    }

    pub(crate) const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub(crate) const fn centered(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// What is wider is wrapped, and on the last line cut short.
    pub(crate) const fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub(crate) const fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// For text over a picture.
    pub(crate) const fn outlined(self) -> Self {
        Self { outline: self.size / 12.0, ..self }
    }
}

/// Keeps each text as it was set.
pub(super) struct Typesetter {
    font: Font,
    words: String,
    /// By the hash of the words and their style.
    set: HashMap<u64, Vec<Frame>>,
}

impl Typesetter {
    pub(super) fn new(font: Font) -> Self {
        Self { font, words: String::new(), set: HashMap::new() }
    }

    fn take(&mut self, words: impl Display) {
        self.words.clear();
        write!(self.words, "{words}").ok();
        self.words.truncate(self.words.floor_char_boundary(MOST_LETTERS));
    }

    /// The lines of the words that were taken, `zoom` times as large as `text` says.
    fn lines(&mut self, text: Text, zoom: f32) -> &[Frame] {
        if self.set.len() >= MOST_TEXTS {
            self.set.clear();
        }
        let measures = [text.size, text.outline, text.width].map(|length| length * zoom);
        let key = self.set.hasher().hash_one((&self.words, measures.map(f32::to_bits), text.lines));
        self.set.entry(key).or_insert_with(|| {
            let mut style = TextStyle::outlined(measures[0]);
            (style.outline, style.outline_color) = (measures[1], palette::INK);
            let fits = |line: &str| self.font.line(line, style).size().x <= measures[2];
            let lines = wrap(&self.words, text.lines, fits).into_iter();
            lines.map(|line| self.font.line(line, style.within(measures[2]))).collect()
        })
    }
}

/// Breaks at spaces, or anywhere in a word that is too long. The last line takes all that is left.
fn wrap(words: &str, most: usize, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), words.trim());
    while lines.len() + 1 < most && !rest.is_empty() {
        let paragraph = rest.lines().next().unwrap_or_default();
        let ends: Vec<_> =
            paragraph.char_indices().map(|(start, letter)| start + letter.len_utf8()).collect();
        let fitting = ends.partition_point(|&end| fits(&paragraph[..end]));
        let end = ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0);
        let is_whole = end == paragraph.len() || paragraph[end..].starts_with(' ');
        let end = paragraph[..end].rfind(' ').filter(|_| !is_whole).unwrap_or(end);
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    if !rest.is_empty() {
        lines.push(rest);
    }
    lines
}

impl Canvas {
    /// The font draws two pixels for each logical one. This keeps that near one and a half for each of the
    /// window's, as glyphs blur when enlarged and crumble when much reduced.
    fn zoom(&self) -> f32 {
        (self.scale * 1.5).ceil().clamp(1.0, 4.0) / 2.0
    }

    /// The width and height of plain text.
    pub(crate) fn measure(&mut self, words: impl Display, text: Text) -> Vec2 {
        self.typesetter.take(words);
        self.measure_taken(text)
    }

    fn measure_taken(&mut self, text: Text) -> Vec2 {
        let zoom = self.zoom();
        let lines = self.typesetter.lines(text, zoom);
        let width = lines.iter().map(|line| line.size().x / zoom).fold(0.0, f32::max);
        vec2(width, text.size * (1.0 + LEADING * lines.len().saturating_sub(1) as f32))
    }

    /// Draws plain text, and gives its width and height.
    pub(crate) fn text(&mut self, words: impl Display, text: Text, at: Vec2) -> Vec2 {
        self.typesetter.take(words);
        self.draw_taken(text, at)
    }

    fn draw_taken(&mut self, text: Text, at: Vec2) -> Vec2 {
        let (zoom, paint) = (self.zoom(), self.paint(text.color));
        for (line, number) in self.typesetter.lines(text, zoom).iter().zip(0_u16..) {
            let corner =
                vec2(-line.size().x / zoom * text.align, text.size * (f32::from(number) * LEADING - 0.5));
            let place =
                Affine2::from_scale_angle_translation(Vec2::splat(1.0 / zoom), 0.0, (at + corner).round());
            line.draw(self.transform * place, paint, &mut self.list);
        }
        self.measure_taken(text)
    }

    /// Draws one line in capitals as high as the text's size, and gives its width. Words that the alphabet
    /// cannot spell are set in the font.
    pub(crate) fn heading(&mut self, words: impl Display, text: Text, at: Vec2) -> f32 {
        self.typesetter.take(words);
        let Self { typesetter: Typesetter { words, .. }, alphabet, .. } = self;
        let Some(mut width) = words.chars().map(|letter| alphabet.advance(letter)).sum::<Option<f32>>()
        else {
            let in_font = Text { size: (text.size * FONT_PER_CAPITAL).round(), lines: 1, ..text };
            return self.draw_taken(in_font.outlined(), at).x;
        };
        let size = (text.width / width).clamp(text.size * MOST_SHRINKING, text.size);
        if width * text.size * MOST_SHRINKING > text.width {
            width += 3.0 * alphabet.advance('.').unwrap_or_default();
            while let Some(last) = (width * size > text.width).then(|| words.pop()).flatten() {
                width -= alphabet.advance(last).unwrap_or_default();
            }
            words.push_str("...");
        }

        let (paint, pixels) = (self.paint(text.color), size * self.scale * self.transform.x_axis.length());
        let mut pen = at - Vec2::X * width * size * text.align;
        let mut rock = if self.typesetter.words.chars().nth(1).is_some() { -ROCK } else { 0.0 };
        for letter in self.typesetter.words.chars() {
            let Some(glyph) = self.alphabet.glyph(letter, pixels) else { continue };
            let half = Vec2::X * self.alphabet.advance(letter).unwrap_or_default() * size / 2.0;
            let scale = Vec2::splat(size / glyph.size().y);
            let place = Affine2::from_scale_angle_translation(scale, rock.to_radians(), pen + half)
                * Affine2::from_translation(-glyph.size() / 2.0);
            glyph.draw(self.transform * place, paint, &mut self.list);
            (pen, rock) = (pen + 2.0 * half, -rock);
        }
        width * size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_else_anywhere() {
        let lines = |words, most| wrap(words, most, |line| line.chars().count() <= 7);
        assert_eq!(lines("one two three four", 9), ["one two", "three", "four"]);
        assert_eq!(lines("とても長い曲の名前です\r\nend", 9), ["とても長い曲の", "名前です", "end"]);
        assert_eq!(lines("one two three four", 2), ["one two", "three four"]);
    }
}
