//! `TextField` and its formats.

use funkin_assets::Paragraph;

use super::OBJECT;
use crate::flixel::node::sprite;
use crate::flixel::text::{self, TEXT};
use crate::runtime::prelude::*;

const USUAL_BOX: Vec2 = Vec2::splat(100.0);
const USUAL_SIZE: f32 = 12.0;
/// On either side of the letters.
const GUTTER: f32 = 2.0;
/// The values of `TextFieldAutoSize` and of `TextFormatAlign` are their places here.
const AUTO_SIZES: [&str; 4] = ["center", "left", "none", "right"];
const ALIGNMENTS: [&str; 6] = ["center", "end", "justify", "left", "right", "start"];
/// The fields of a format, in the order of its constructor's arguments.
const FORMAT_FIELDS: [&str; 13] = [
    "font",
    "size",
    "color",
    "bold",
    "italic",
    "underline",
    "url",
    "target",
    "align",
    "leftMargin",
    "rightMargin",
    "indent",
    "leading",
];

pub(super) static TEXT_FIELD: Class = Class {
    parent: Some(&OBJECT),
    constructor: Some(function!("new()", "An empty box of 100 by 100, for black letters.", new)),
    members: &[
        property!("text", "What it says.", |cx, this| cx.get(&TEXT.node(this), "text")?, set_text),
        property!("textColor", "The colour of its letters.", |cx, this| color(cx, this)?, set_color),
        property!(
            "defaultTextFormat",
            "Its format. What a new one leaves null stays as it is.",
            |cx, this| format(cx, this)?,
            set_format
        ),
        property!(
            "autoSize",
            "Whether its box fits it. Its left stays where it is.",
            |cx, this| cx.stored(&this, &"autoSize".into()).unwrap_or(2.into()),
            set_auto_size
        ),
        property!(
            "wordWrap",
            "Whether long lines are broken.",
            |cx, this| text::paragraph(cx, this)?.wraps,
            set_word_wrap
        ),
        property!(
            "width",
            "The width of its box.",
            |cx, this| sprite(cx, this)?.frame().size().x,
            set_side::<0>
        ),
        property!("height", "Its height.", |cx, this| sprite(cx, this)?.frame().size().y, set_side::<1>),
        getter!("textWidth", "The width of its letters.", |cx, this| letters(cx, this)?.x),
        getter!("textHeight", "Their height.", |cx, this| letters(cx, this)?.y),
        stored("selectable = true", "It has no effect, as no event of the mouse is sent."),
        stored("multiline|embedFonts = false", "Only typing and the system's fonts read these."),
        stored("antiAliasType|sharpness|gridFitType = 0", "Letters are always smooth."),
        method!("setTextFormat(format)", "Gives all of it a format.", set_format),
        method!(
            "appendText(text)",
            "Adds to what it says.",
            |cx: &mut Context, this: SpriteId, more: Str| {
                text::edit(cx, this, |paragraph| paragraph.text += &more)
            }
        ),
    ],
    lacks: "htmlText background backgroundColor border borderColor type scrollV scrollH maxScrollV numLines",
    ..Class::new("openfl.text.TextField", "A text on the window's surface.")
};

pub(super) static FORMAT: Class = Class {
    constructor: Some(function!(
        "new(font, size, color, bold, italic, underline, url, target, align, leftMargin, rightMargin, indent, leading)",
        "An object with these fields.",
        |_: &mut Context, Rest(given): Rest| {
            let values = given.into_iter().chain(std::iter::repeat(Value::Null));
            Ok(FORMAT_FIELDS.into_iter().zip(values).collect::<Object>())
        }
    )),
    ..Class::new("openfl.text.TextFormat", "How a `TextField` is written.")
};

pub(super) static AUTO_SIZE: Class = Class {
    get_other: Some(|_, _, name| Ok(number_of(&AUTO_SIZES, name))),
    ..Class::new("openfl.text.TextFieldAutoSize", "`LEFT`, `CENTER`, `RIGHT` and `NONE`.")
};

pub(super) static ALIGN: Class = Class {
    get_other: Some(|_, _, name| Ok(number_of(&ALIGNMENTS, name))),
    ..Class::new("openfl.text.TextFormatAlign", "`LEFT`, `CENTER` and `RIGHT`.")
};

fn number_of(names: &[&str], name: &str) -> Option<Value> {
    names.iter().position(|own| own.eq_ignore_ascii_case(name)).map(Value::from)
}

/// Scripts give such a value as its number or as its name.
fn name_of<'a>(names: &[&'a str], value: &'a Value) -> Option<&'a str> {
    value.as_i64().and_then(|number| names.get(usize::try_from(number).ok()?).copied()).or(value.as_str())
}

fn new(cx: &mut Context) -> Result<Value> {
    let this = text::create(cx, &TEXT_FIELD, "", Vec2::ZERO, 0.0, Str::default(), USUAL_SIZE)?;
    text::edit(cx, this, |own| (own.size, own.wraps, own.style.color) = (USUAL_BOX, false, Color::BLACK))?;
    text::use_system_font(cx, this)?;
    Ok(TEXT_FIELD.node(this))
}

fn set_text(cx: &mut Context, this: SpriteId, said: Str) -> Result<()> {
    cx.set(&TEXT.node(this), "text", said)
}

fn color(cx: &mut Context, this: SpriteId) -> Result<Color> {
    Ok(Color { a: 0, ..text::paragraph(cx, this)?.style.color })
}

fn set_color(cx: &mut Context, this: SpriteId, color: Value) -> Result<()> {
    cx.set(&TEXT.node(this), "color", color)
}

fn format(cx: &mut Context, this: SpriteId) -> Result<Object> {
    let Paragraph { style, italic, .. } = *text::paragraph(cx, this)?;
    let fields =
        [("size", style.size.to_value()), ("color", color(cx, this)?.to_value()), ("italic", italic.into())];
    Ok(fields.into_iter().collect())
}

fn set_format(cx: &mut Context, this: SpriteId, format: Object) -> Result<()> {
    for field in FORMAT_FIELDS {
        let Some(value) = format.get(&field.into()).filter(|value| !value.is_null()) else { continue };
        match field {
            // `_sans`, `_serif` and `_typewriter` are the system's.
            "font" if value.as_str().is_some_and(|name| name.starts_with('_')) => {
                text::use_system_font(cx, this)?
            }
            "font" | "size" | "color" | "bold" | "italic" | "underline" => {
                cx.set(&TEXT.node(this), field, value)?
            }
            "align" => {
                cx.set(&TEXT.node(this), "alignment", name_of(&ALIGNMENTS, &value).unwrap_or_default())?
            }
            "leading" => text::set_spacing::<1>(cx, this, f32::from_value(&value)?)?,
            _ if value.as_str() == Some("") || value.as_i64() == Some(0) => {}
            _ => cx.unsupported(&format!("\"TextFormat.{field}\"")),
        }
    }
    Ok(())
}

fn fits(cx: &Context, this: SpriteId) -> bool {
    let mode = cx.stored(&TEXT_FIELD.node(this), &"autoSize".into()).unwrap_or_default();
    name_of(&AUTO_SIZES, &mode).is_some_and(|name| name != "none")
}

fn set_auto_size(cx: &mut Context, this: SpriteId, mode: Value) -> Result<()> {
    cx.store(&TEXT_FIELD.node(this), &"autoSize".into(), mode)?;
    let (size, fits) = (sprite(cx, this)?.frame().size(), fits(cx, this));
    text::edit(cx, this, |own| {
        own.size = Vec2::select(glam::BVec2::new(fits && !own.wraps, fits), Vec2::ZERO, size)
    })
}

fn set_word_wrap(cx: &mut Context, this: SpriteId, wraps: bool) -> Result<()> {
    let width = sprite(cx, this)?.frame().size().x;
    text::edit(cx, this, |own| (own.wraps, own.size.x) = (wraps, if wraps { width } else { own.size.x }))
}

fn set_side<const AXIS: usize>(cx: &mut Context, this: SpriteId, length: f32) -> Result<()> {
    let fits = fits(cx, this);
    text::edit(cx, this, |own| {
        if !fits || AXIS == 0 && own.wraps {
            own.size[AXIS] = length.max(1.0);
        }
    })
}

fn letters(cx: &mut Context, this: SpriteId) -> Result<Vec2> {
    let size = text::paragraph(cx, this)?.size;
    text::edit(cx, this, |own| own.size = vec2(if own.wraps { size.x } else { 0.0 }, 0.0))?;
    let letters = sprite(cx, this)?.frame().size() - 2.0 * GUTTER;
    text::edit(cx, this, |own| own.size = size).map(|()| letters.max(Vec2::ZERO))
}
