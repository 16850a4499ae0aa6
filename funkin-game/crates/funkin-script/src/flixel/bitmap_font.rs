//! `FlxBitmapFont`: letters that are cut from an image.

use std::rc::Rc;

use funkin_assets::Frame;
use funkin_core::geometry::Rect;
use funkin_haxe::Charge;
use hashbrown::HashMap;

use super::graphic::{self, Graphic};
use super::point::Point;
use super::rect::Area;
use super::{files, pixels};
use crate::runtime::prelude::*;

/// About what a glyph or a pair takes in its table.
const BYTES_PER_ENTRY: usize = 48;

pub(super) static BITMAP_FONT: Class = Class {
    statics: &[
        function!(
            "fromAngelCode(image, description)",
            "A font of BMFont's, described in text or in XML.",
            from_angel_code
        ),
        function!(
            "fromMonospace(image, letters, size, region, spacing)",
            "A font in a grid.",
            from_monospace
        ),
        function!(
            "fromXNA(image, letters)",
            "A font whose letters lie apart, on the colour of its first pixel.",
            from_xna
        ),
        getter!("DEFAULT_CHARS", "The printable ASCII characters.", |_| usual_letters()),
    ],
    members: &[
        getter!("lineHeight|size", "The height of a line.", |_, this: Font| this.0.line_height),
        getter!("spaceWidth", "The width of a space.", |_, this: Font| this.0.space_width),
    ],
    lacks: "getDefaultFont getCharFrame getCharAdvance getCharWidth charExists setCharFrame addKerningPair fontName",
    ..Class::new("flixel.graphics.frames.FlxBitmapFont", "A font for `FlxBitmapText`.")
};

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) part: Rect,
    pub(super) offset: Vec2,
    pub(super) advance: f32,
}

#[derive(Default)]
pub(super) struct Glyphs {
    pub(super) image: Frame,
    pub(super) by_letter: HashMap<char, Glyph>,
    pub(super) kerning: HashMap<(char, char), f32>,
    pub(super) line_height: f32,
    pub(super) space_width: f32,
    /// How far any glyph reaches to the left of its place.
    pub(super) overhang: f32,
    charge: Charge,
}

#[derive(Clone, Default)]
pub(super) struct Font(pub(super) Rc<Glyphs>);

impl FromValue for Font {
    fn from_value(value: &Value) -> Result<Self> {
        let font = value.as_data().and_then(|data| data.get()).cloned();
        font.ok_or_else(|| Error::runtime(format!("expected a bitmap font, not {}", value.kind())))
    }
}

impl Glyphs {
    fn add(&mut self, letter: char, glyph: Glyph) {
        if letter == ' ' {
            self.space_width = glyph.advance;
        }
        if !glyph.part.is_empty() {
            self.by_letter.entry(letter).or_insert(glyph);
        }
    }

    fn add_plain(&mut self, letter: char, part: Rect) {
        self.add(letter, Glyph { part, offset: Vec2::ZERO, advance: part.size().x });
        self.line_height = self.line_height.max(part.size().y);
    }
}

fn usual_letters() -> String {
    (' '..='~').collect()
}

/// A font of an image, which `cut` gives its glyphs. If the image is missing, it has none.
fn make(
    cx: &mut Context,
    image: &Value,
    cut: impl FnOnce(&mut Context, &Graphic, &mut Glyphs) -> Result<()>,
) -> Result<Value> {
    let mut glyphs = Glyphs::default();
    if let Some(image) = Option::<Graphic>::from_value(&graphic::resolve(cx, image)?)? {
        graphic::preload(cx, &image)?;
        glyphs.image = image.frames.first();
        cut(cx, &image, &mut glyphs)?;
    }
    let bytes = (glyphs.by_letter.len() + glyphs.kerning.len()) * BYTES_PER_ENTRY;
    cx.heap().reserve(bytes)?;
    glyphs.charge.set(bytes);
    Ok(BITMAP_FONT.data(Font(glyphs.into())))
}

fn from_angel_code(cx: &mut Context, image: Value, description: Value) -> Result<Value> {
    make(cx, &image, |cx, _, glyphs| {
        let given = funkin_haxe::to_text(cx, &description)?;
        let text =
            if given.contains('=') { Some(given.to_string()) } else { files::text(cx, given.clone())? };
        let Some(text) = text.filter(|text| text.contains("lineHeight")) else {
            cx.warn(Code::MissingFont, format!("no mod has {given} as a BMFont description in text or XML"));
            return Ok(());
        };
        cx.spend(text.len())?;
        // Both forms are a name and then `key=value` pairs.
        for record in text.split(['\n', '<']) {
            let pairs = || record.split_whitespace().filter_map(|pair| pair.split_once('='));
            let number = |key: &str| {
                let value = pairs().find(|(own, _)| *own == key).map_or("", |(_, value)| value);
                value.trim_matches(['"', '\'', '/', '>']).parse::<i32>().unwrap_or(0) as f32
            };
            let (pair, letter) = (
                |x, y| vec2(number(x), number(y)),
                |key| char::from_u32(number(key) as u32).unwrap_or_default(),
            );
            match record.split_whitespace().next() {
                Some("common") => glyphs.line_height = glyphs.line_height.max(number("lineHeight")),
                Some("char") => {
                    let (part, offset) =
                        (Rect::new(pair("x", "y"), pair("width", "height")), pair("xoffset", "yoffset"));
                    glyphs.add(letter("id"), Glyph { part, offset, advance: number("xadvance") });
                    glyphs.overhang = glyphs.overhang.max(-offset.x);
                    if letter("id") != ' ' {
                        glyphs.line_height = glyphs.line_height.max(part.size().y + offset.y);
                    }
                }
                Some("kerning") => {
                    _ = glyphs.kerning.insert((letter("first"), letter("second")), number("amount"))
                }
                _ => {}
            }
        }
        Ok(())
    })
}

fn from_monospace(
    cx: &mut Context,
    image: Value,
    letters: Option<String>,
    size: Point,
    region: Option<Area>,
    spacing: Option<Point>,
) -> Result<Value> {
    make(cx, &image, |cx, _, glyphs| {
        let region = region.map_or(glyphs.image.extent(), Area::rect);
        let spacing = spacing.map_or(Ok(Vec2::ZERO), |own| own.get(cx).map(|own| own.as_vec2()))?.trunc();
        let size = size.get(cx)?.as_vec2().trunc();
        let cells = ((region.size() + spacing) / (size + spacing).max(Vec2::ONE)).as_uvec2();
        let corners = (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| vec2(x as f32, y as f32)));
        let letters = letters.unwrap_or_else(usual_letters);
        cx.spend(letters.len() + cells.y as usize)?;
        for (letter, cell) in letters.chars().zip(corners) {
            glyphs.add_plain(letter, Rect::new(region.min.trunc() + cell * (size + spacing), size));
        }
        glyphs.space_width = size.x;
        Ok(())
    })
}

fn from_xna(
    cx: &mut Context,
    image: Value,
    letters: Option<String>,
    letter_background: Color,
) -> Result<Value> {
    if letter_background.a > 0 {
        cx.unsupported("a colour behind a font's letters");
    }
    make(cx, &image, |cx, image, glyphs| {
        let (size, letters) = (glyphs.image.size().as_ivec2(), letters.unwrap_or_else(usual_letters));
        cx.spend((size.as_vec2().element_product() / 4.0) as usize)?;
        let mut color = |x, y| pixels::pixel(cx, image.clone(), x, y).map(|own| Color { a: 0, ..own });
        let (background, mut letters, mut top) = (color(0, 0)?, letters.chars(), 0);
        while top < size.y {
            let (mut left, mut row_height) = (0, 0);
            while left < size.x {
                let (mut right, mut bottom) = (left, top);
                while right < size.x && color(right, top)? != background {
                    right += 1;
                }
                while right > left && bottom < size.y && color(left, bottom)? != background {
                    bottom += 1;
                }
                if right > left {
                    let Some(letter) = letters.next() else { return Ok(()) };
                    let [corner, size] =
                        [[left, top], [right - left, bottom - top]].map(|[x, y]| vec2(x as f32, y as f32));
                    glyphs.add_plain(letter, Rect::new(corner, size));
                }
                (left, row_height) = (right + 1, row_height.max(bottom - top));
            }
            top += row_height + 1;
        }
        Ok(())
    })
}
