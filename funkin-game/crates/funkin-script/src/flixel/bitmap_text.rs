//! `FlxBitmapText`: a sprite whose frame is put together from a font's letters.

use funkin_character::Sprite;
use funkin_core::geometry::Rect;
use funkin_core::time::Millis;
use slotmap::SecondaryMap;

use super::bitmap_font::{BITMAP_FONT, Font, Glyphs};
use super::node::{self, sprite};
use super::sprite::{self as sprites, SPRITE};
use crate::runtime::prelude::*;

/// A text is cut after this many letters, which is more than a screen can show.
const MOST_LETTERS: usize = 5_000;
const BYTES_PER_PIECE: usize = 56;
const SPACES_IN_A_TAB: f32 = 4.0;

/// A setting after whose change the text is laid out anew.
macro_rules! setting {
    ($name:literal, $doc:literal, $field:ident) => {
        property!(
            $name,
            $doc,
            |cx, this| setting(cx, this)?.$field,
            |cx: &mut Context, this: SpriteId, value| {
                setting(cx, this)?.$field = value;
                lay_out(cx, this)
            }
        )
    };
}

pub(super) static BITMAP_TEXT: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!("new(x, y, text, font)", "A text. Older versions take only the font.", new)),
    members: &[
        setting!("text", "What it says.", text),
        property!(
            "font",
            "Its `FlxBitmapFont`.",
            |cx, this| BITMAP_FONT.data(setting(cx, this)?.font.clone()),
            set_font
        ),
        setting!("alignment", "`left`, `center` or `right`.", alignment),
        setting!("letterSpacing", "Pixels added after each letter.", letter_spacing),
        setting!("lineSpacing", "Pixels added between two lines.", line_spacing),
        setting!("padding", "Pixels around it.", padding),
        setting!("autoUpperCase", "Whether it is set in capitals.", is_upper_case),
        setting!("autoSize", "Whether its box fits it.", fits),
        setting!("fieldWidth", "The width of its box otherwise.", field_width),
        setting!("wordWrap", "Whether lines that are too long for that are broken, and not cut.", wraps),
        setting!("multiLine", "Whether it shows more than its first line.", has_many_lines),
        setting!("textColor", "Multiplies its letters' colours.", text_color),
        setting!("useTextColor", "Whether it does.", uses_text_color),
        setting!("borderStyle", "`NONE`, `SHADOW`, `OUTLINE` or `OUTLINE_FAST`.", border),
        setting!("borderColor", "The colour of its border.", border_color),
        setting!("borderSize", "Its thickness.", border_size),
        method!("setBorderStyle(style, color, size = 1)", "Sets these three.", set_border),
        getter!("numLines", "How many lines it has.", |cx, this| setting(cx, this)?.lines().len()),
        getter!("lineHeight", "The height of one.", |cx, this| setting(cx, this)?.font.0.line_height),
        getter!("textWidth", "The width of the longest.", |cx, this| setting(cx, this)
            .map(|own| own.extent(&own.lines()).x)?),
        getter!("textHeight", "The height of all.", |cx, this| setting(cx, this)
            .map(|own| own.extent(&own.lines()).y)?),
    ],
    lacks: "wrap wrapByWord autoBounds background backgroundColor borderQuality shadowOffset numSpacesInTab getLineWidth getStringWidth",
    ..Class::new("flixel.text.FlxBitmapText", "A text in a bitmap font.")
};

struct Setting {
    text: String,
    font: Font,
    alignment: String,
    letter_spacing: f32,
    line_spacing: f32,
    padding: f32,
    is_upper_case: bool,
    fits: bool,
    field_width: f32,
    wraps: bool,
    has_many_lines: bool,
    text_color: Color,
    uses_text_color: bool,
    border: String,
    border_color: Color,
    border_size: f32,
    /// What its frame is charged for.
    bytes: usize,
    awaits_fit: bool,
}

#[derive(Default)]
struct Settings(SecondaryMap<SpriteId, Setting>);

fn setting<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Setting> {
    cx.state::<Settings>().0.get_mut(this).ok_or_else(node::destroyed)
}

fn new(cx: &mut Context, x: Value, y: f32, text: String, font: Value) -> Result<Value> {
    // Scripts pass the font of V-Slice's score, which in its later versions is a bitmap text.
    let font = Font::from_value(&font).ok();
    let (x, font) =
        Font::from_value(&x).map_or_else(|_| (f32::from_value(&x), font), |font| (Ok(0.0), Some(font)));
    let this = sprites::create(cx, &BITMAP_TEXT, "", vec2(x?, y), Value::Null)?;
    let setting = Setting {
        text,
        font: Font::default(),
        alignment: "left".into(),
        letter_spacing: 0.0,
        line_spacing: 0.0,
        padding: 0.0,
        is_upper_case: false,
        fits: true,
        field_width: 0.0,
        wraps: true,
        has_many_lines: true,
        text_color: Color::WHITE,
        uses_text_color: false,
        border: "NONE".into(),
        border_color: Color::BLACK,
        border_size: 1.0,
        bytes: 0,
        awaits_fit: false,
    };
    let id = SpriteId::from_value(&this)?;
    cx.state::<Settings>().0.insert(id, setting);
    set_font(cx, id, font).map(|()| this)
}

fn set_font(cx: &mut Context, this: SpriteId, font: Option<Font>) -> Result<()> {
    if font.is_none() {
        cx.unsupported("Flixel's own bitmap font");
    }
    setting(cx, this)?.font = font.unwrap_or_default();
    lay_out(cx, this)
}

fn set_border(cx: &mut Context, this: SpriteId, style: String, color: Color, size: f32) -> Result<()> {
    let own = setting(cx, this)?;
    (own.border, own.border_color, own.border_size) = (style, color, size);
    lay_out(cx, this)
}

fn lay_out(cx: &mut Context, this: SpriteId) -> Result<()> {
    let own = setting(cx, this)?;
    own.text.truncate(own.text.floor_char_boundary(MOST_LETTERS));
    let (size, parts) = own.parts();
    let (frame, bytes) = (
        own.font.0.image.collage(size, parts.iter().copied()),
        parts.len() * BYTES_PER_PIECE + own.text.len(),
    );
    let before = std::mem::replace(&mut own.bytes, bytes);
    cx.spend(20 + bytes / 8)?;
    node::charge(cx, this, before, bytes)?;
    sprite(cx, this)?.show(frame);
    // Flixel lays a text out when it is next drawn, and so fits its box to a scale that is set after the text.
    if !std::mem::replace(&mut setting(cx, this)?.awaits_fit, true) {
        cx.reserve_tween()?;
        cx.scene.start_timer(Millis::ZERO, 1, move |scene| _ = fit(&mut Context::new(scene), this));
    }
    Ok(())
}

fn fit(cx: &mut Context, this: SpriteId) -> Result<()> {
    setting(cx, this)?.awaits_fit = false;
    sprite(cx, this).map(Sprite::fit_box)
}

fn advance(font: &Glyphs, letter: char) -> Option<f32> {
    match letter {
        ' ' => Some(font.space_width),
        '\t' => Some(font.space_width * SPACES_IN_A_TAB),
        _ => font.by_letter.get(&letter).map(|glyph| glyph.advance),
    }
}

impl Setting {
    /// How far the pen moves over a text.
    fn run(&self, text: &str) -> f32 {
        text.chars().map(|letter| advance(&self.font.0, letter).unwrap_or(0.0) + self.letter_spacing).sum()
    }

    /// As Flixel measures it: without kerning, and with the last letter's own width in place of its advance.
    fn width(&self, line: &str) -> f32 {
        let font = &self.font.0;
        let Some(last) = line.chars().last() else { return font.overhang };
        let glyph = font.by_letter.get(&last).filter(|_| last != ' ');
        let excess = glyph.map_or(0.0, |glyph| glyph.part.size().x + glyph.offset.x.max(0.0) - glyph.advance);
        font.overhang + self.run(line) - self.letter_spacing + excess
    }

    fn lines(&self) -> Vec<String> {
        let text = if self.is_upper_case { self.text.to_uppercase() } else { self.text.clone() };
        let room = if self.fits {
            f32::INFINITY
        } else {
            self.field_width - 2.0 * self.padding - self.font.0.overhang
        };
        let mut lines = Vec::new();
        for paragraph in text.split('\n') {
            let (mut line, mut pen) = (String::new(), 0.0);
            for piece in paragraph.split_inclusive(|letter| !self.wraps || [' ', '-'].contains(&letter)) {
                let is_too_long = pen + self.run(piece.trim_end()) - self.letter_spacing > room;
                if is_too_long && !self.wraps {
                    break;
                } else if is_too_long && !line.is_empty() {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    pen = 0.0;
                }
                line += piece;
                pen += self.run(piece);
            }
            lines.push(line);
        }
        lines.truncate(if self.has_many_lines { usize::MAX } else { 1 });
        lines
    }

    fn extent(&self, lines: &[String]) -> Vec2 {
        let width = lines.iter().map(|line| self.width(line)).fold(0.0, f32::max);
        vec2(width, (self.font.0.line_height + self.line_spacing) * lines.len() as f32 - self.line_spacing)
    }

    /// The ways by which the copies that make its border are moved.
    fn border_shifts(&self) -> Vec<Vec2> {
        let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| vec2(x as f32, y as f32)));
        let ways = around.filter(|&way| match self.border.to_uppercase().as_str() {
            "SHADOW" => way == Vec2::ONE,
            "OUTLINE" => way != Vec2::ZERO,
            "OUTLINE_FAST" => way.abs() == Vec2::ONE,
            _ => false,
        });
        ways.map(|way| way * self.border_size.trunc()).collect()
    }

    /// The size of its box, and the parts of the font's image with their places and tints, from back to front.
    fn parts(&self) -> (Vec2, Vec<(Rect, Vec2, Color)>) {
        let (font, lines) = (&self.font.0, self.lines());
        let needed = self.extent(&lines) + 2.0 * self.padding;
        let size = if self.fits { needed } else { needed.with_x(self.field_width) }.max(Vec2::ONE);
        let mut letters = Vec::new();
        for (number, line) in lines.iter().enumerate() {
            let left = match self.alignment.to_lowercase().as_str() {
                "center" => ((size.x - self.width(line)) / 2.0).trunc(),
                "right" => size.x - self.width(line) - self.padding,
                _ => self.padding,
            };
            let mut pen = vec2(
                font.overhang + left,
                number as f32 * (font.line_height + self.line_spacing) + self.padding,
            );
            for (letter, next) in line.chars().zip(line.chars().skip(1).chain(['\n'])) {
                let Some(advance) = advance(font, letter) else { continue };
                letters.extend(
                    font.by_letter
                        .get(&letter)
                        .filter(|_| letter != ' ')
                        .map(|glyph| (glyph.part, pen + glyph.offset)),
                );
                pen.x += advance + font.kerning.get(&(letter, next)).unwrap_or(&0.0) + self.letter_spacing;
            }
        }
        let face = (Vec2::ZERO, if self.uses_text_color { self.text_color } else { Color::WHITE });
        let layers = self.border_shifts().into_iter().map(|shift| (shift, self.border_color)).chain([face]);
        let letters = &letters;
        (
            size,
            layers
                .flat_map(|(shift, tint)| {
                    letters.iter().map(move |&(part, place)| (part, place + shift, tint))
                })
                .collect(),
        )
    }
}
