//! Texts.

use super::sprites::{self, claim};
use crate::flixel::node;
use crate::flixel::text::{self, TEXT, USUAL_FONT};
use crate::psych::classes::path;
use crate::psych::state::{ColorText, set_variable};
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!(
            "makeLuaText(tag, text, width, x, y)",
            "Makes a centred, outlined text of size 16 on the HUD.",
            make
        ),
        function!("addLuaText(tag)", "Adds it in front of everything.", add),
        function!("setTextString(tag, text)", "Sets what it says.", set_string),
        function!("setTextSize(tag, size)", "Sets the size of its letters.", set_size),
        function!("setTextWidth(tag, width)", "Sets the width of its box.", set_width),
        function!("setTextHeight(tag, height)", "Sets the height of its box.", set_height),
        function!("setTextAutoSize(tag, fits)", "Has its box fit it.", set_auto_size),
        function!("setTextItalic(tag, italic)", "Has its letters lean.", set_italic),
        function!("setTextAlignment(tag, alignment = 'left')", "`left`, `center` or `right`.", set_alignment),
        function!("setTextColor(tag, colour)", "Sets the colour of its letters.", set_color),
        function!(
            "setTextBorder(tag, size, colour, style = 'outline')",
            "Gives it an `outline` or a `shadow`. Size 0 is none.",
            set_border
        ),
        function!("setTextFont(tag, font)", "Gives it a font, by its file's name in `fonts`.", set_font),
        function!("getTextString(tag)", "What it says.", string),
        function!("getTextSize(tag)", "The size of its letters, or -1.", size),
        function!("getTextWidth(tag)", "The width of its box, or 0.", width),
        function!("getTextFont(tag)", "Its font.", font),
    ],
    ..Class::new("Text", "Each setter tells whether there is such a text.")
};

fn make(cx: &mut Context, tag: Str, words: Str, width: i32, x: f32, y: f32) -> Result<()> {
    let tag = claim(cx, &tag)?;
    let id = text::create(cx, &TEXT, &tag, vec2(x, y), width as f32, words, 16.0)?;
    let this = TEXT.node(id);
    text::set_font(cx, id, Some(USUAL_FONT.into()))?;
    cx.set(&this, "alignment", "center")?;
    text::set_border_style(cx, this.clone(), "OUTLINE".into(), Color::BLACK, 2.0)?;
    let node = node::node(cx, id)?;
    (node.cameras, node.sprite_mut().scroll) = (vec![CameraId::HUD], Vec2::ZERO);
    set_variable(cx, &tag, this)
}

fn add(cx: &mut Context, tag: Str) -> Result<()> {
    sprites::add(cx, tag, true)
}

fn set(cx: &mut Context, tag: &str, field: &str, value: impl ToValue) -> Result<bool> {
    path::object(cx, tag)?.map_or(Ok(false), |this| cx.set(&this, field, value.to_value()).map(|()| true))
}

fn get(cx: &mut Context, tag: &str, field: &str, otherwise: impl ToValue) -> Result<Value> {
    path::object(cx, tag)?.map_or(Ok(otherwise.to_value()), |this| cx.get(&this, field))
}

fn set_string(cx: &mut Context, tag: Str, words: Str) -> Result<bool> {
    set(cx, &tag, "text", words)
}

fn set_size(cx: &mut Context, tag: Str, size: i32) -> Result<bool> {
    set(cx, &tag, "size", size)
}

fn set_width(cx: &mut Context, tag: Str, width: f64) -> Result<bool> {
    set(cx, &tag, "fieldWidth", width)
}

fn set_height(cx: &mut Context, tag: Str, height: f64) -> Result<bool> {
    set(cx, &tag, "fieldHeight", height)
}

fn set_auto_size(cx: &mut Context, tag: Str, fits: bool) -> Result<bool> {
    set(cx, &tag, "autoSize", fits)
}

fn set_italic(cx: &mut Context, tag: Str, leans: bool) -> Result<bool> {
    set(cx, &tag, "italic", leans)
}

fn set_alignment(cx: &mut Context, tag: Str, alignment: Str) -> Result<bool> {
    set(cx, &tag, "alignment", alignment.trim().to_lowercase())
}

fn set_color(cx: &mut Context, tag: Str, ColorText(color): ColorText) -> Result<bool> {
    set(cx, &tag, "color", color)
}

fn set_border(
    cx: &mut Context,
    tag: Str,
    size: f64,
    ColorText(color): ColorText,
    style: Str,
) -> Result<bool> {
    if size > 0.0 {
        set(cx, &tag, "borderSize", size)?;
    }
    set(cx, &tag, "borderStyle", if size > 0.0 { style.trim() } else { "none" })?;
    set(cx, &tag, "borderColor", color)
}

fn set_font(cx: &mut Context, tag: Str, font: Str) -> Result<bool> {
    set(cx, &tag, "font", font)
}

fn string(cx: &mut Context, tag: Str) -> Result<Value> {
    get(cx, &tag, "text", ())
}

fn size(cx: &mut Context, tag: Str) -> Result<Value> {
    get(cx, &tag, "size", -1)
}

fn width(cx: &mut Context, tag: Str) -> Result<Value> {
    get(cx, &tag, "fieldWidth", 0)
}

fn font(cx: &mut Context, tag: Str) -> Result<Value> {
    get(cx, &tag, "font", ())
}
