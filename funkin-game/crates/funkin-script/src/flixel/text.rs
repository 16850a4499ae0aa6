//! Texts.

use funkin_assets::{Alignment, Font, Paragraph, TextStyle};
use funkin_character::Label;
use funkin_stage::Node;
use hashbrown::HashMap;
use slotmap::SparseSecondaryMap;

use super::node::{self, node};
use super::point::{self, PointSlot};
use super::sprite::SPRITE;
use crate::runtime::prelude::*;

/// The font that the engines' own texts have. No mod needs to bring it.
pub(crate) const USUAL_FONT: &str = "vcr.ttf";
/// What one letter takes once it is laid out, with its outline.
const BYTES_PER_LETTER: usize = 130;

/// `FlxText`.
pub(crate) static TEXT: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(x, y, fieldWidth, text, size = 8)",
        "A text. With a width of 0 its box fits it.",
        new
    )),
    members: &[
        property!("text", "What it says.", |cx, this| paragraph(cx, this)?.text, set_text),
        property!("size", "The size of its letters.", |cx, this| paragraph(cx, this)?.style.size, set_size),
        property!(
            "color",
            "The colour of its letters.",
            |cx, this| paragraph(cx, this)?.style.color,
            set_color
        ),
        property!("font", "The path of its font.", |cx, this| format(cx, this)?.font, set_font),
        property!(
            "alignment",
            "`left`, `center` or `right`.",
            |cx, this| alignment(cx, this)?,
            set_alignment
        ),
        property!("italic", "Whether its letters lean.", |cx, this| paragraph(cx, this)?.italic, set_italic),
        property!(
            "wordWrap",
            "Whether long lines are broken.",
            |cx, this| paragraph(cx, this)?.wraps,
            set_word_wrap
        ),
        property!(
            "autoSize",
            "Whether its box fits it.",
            |cx, this| (paragraph(cx, this)?.size.x <= 0.0),
            set_auto_size
        ),
        property!(
            "fieldWidth",
            "The width of its box.",
            |cx, this| node::sprite(cx, this)?.frame().size().x,
            set_field_width
        ),
        property!(
            "fieldHeight",
            "The height of its box.",
            |cx, this| node::sprite(cx, this)?.frame().size().y,
            set_field_height
        ),
        property!(
            "borderStyle",
            "`NONE`, `SHADOW`, `OUTLINE` or `OUTLINE_FAST`.",
            |cx, this| format(cx, this)?.border,
            set_border
        ),
        property!(
            "borderSize",
            "The thickness of its border.",
            |cx, this| format(cx, this)?.border_size,
            set_border_size
        ),
        property!(
            "borderColor",
            "The colour of its border.",
            |cx, this| paragraph(cx, this)?.style.outline_color,
            set_border_color
        ),
        stored("borderQuality = 1", "Borders are always drawn at the best quality."),
        stored("bold = false", "As in the engines, which thicken no font by themselves, it changes nothing."),
        property!(
            "underline",
            "Whether its lines are underlined.",
            |cx, this| paragraph(cx, this)?.underlined,
            |cx: &mut Context, this, is_on| edit(cx, this, |own| own.underlined = is_on)
        ),
        property!(
            "letterSpacing",
            "Pixels added after each letter.",
            |cx, this| paragraph(cx, this)?.spacing.x,
            set_spacing::<0>
        ),
        crate::point_field!(
            "shadowOffset",
            "Multiplies the border's size to give the way to its shadow.",
            SHADOW_OFFSET
        ),
        getter!("_defaultFormat", "Its `letterSpacing` and its `leading`.", |_, this| DEFAULT_FORMAT
            .node(this)),
        function!("updateDefaultFormat()", "Does nothing, as a change shows at once.", ignore),
        method!(
            "setFormat(font, size = 8, color = 0xFFFFFFFF, alignment, borderStyle, borderColor)",
            "Sets all of these, and the border's size to 1.",
            set_format
        ),
        method!("setBorderStyle(style, color, size = 1)", "Sets its border.", set_border_style),
        getter!(
            "textField",
            "OpenFL's field, whose settings of sharpness have no meaning here.",
            |cx, this| cx.held(&this, "textField", super::desktop::inert)?
        ),
    ],
    lacks: "systemFont embedded",
    ..Class::new("flixel.text.FlxText", "A text, as a sprite.")
};

static SHADOW_OFFSET: PointSlot = PointSlot::new(
    point::node_owner,
    |cx, this| Ok(paragraph(cx, SpriteId::from_value(this)?)?.shadow_offset),
    |cx, this, offset| edit(cx, SpriteId::from_value(this)?, |own| own.shadow_offset = offset),
);

/// A text's `_defaultFormat`.
pub(crate) static DEFAULT_FORMAT: Class = Class {
    exists: Some(node::exists),
    members: &[
        property!(
            "letterSpacing",
            "Pixels added after each letter.",
            |cx, this| paragraph(cx, this)?.spacing.x,
            set_spacing::<0>
        ),
        property!(
            "leading",
            "Pixels added between two lines.",
            |cx, this| paragraph(cx, this)?.spacing.y,
            set_spacing::<1>
        ),
    ],
    lacks: "font size color bold italic align kerning",
    ..Class::new("DefaultTextFormat", "How a text is spaced.")
};

pub(super) fn set_spacing<const AXIS: usize>(cx: &mut Context, this: SpriteId, pixels: f32) -> Result<()> {
    edit(cx, this, |paragraph| paragraph.spacing[AXIS] = pixels)
}

/// `FlxTextAlign`.
pub(crate) static ALIGN: Class = Class {
    statics: &[
        constant("LEFT = 'left'", "At the left."),
        constant("CENTER = 'center'", "In the middle."),
        constant("RIGHT = 'right'", "At the right."),
        constant("JUSTIFY = 'justify'", "Drawn at the left."),
    ],
    ..Class::new("flixel.text.FlxTextAlign", "Where a text's lines stand.")
};

/// `FlxTextBorderStyle`.
pub(crate) static BORDER_STYLE: Class = Class {
    statics: &[
        constant("NONE = 'NONE'", "No border."),
        constant("SHADOW = 'SHADOW'", "A shadow, down and to the right."),
        constant("OUTLINE = 'OUTLINE'", "An outline."),
        constant("OUTLINE_FAST = 'OUTLINE_FAST'", "The same."),
    ],
    ..Class::new("flixel.text.FlxTextBorderStyle", "The kinds of border.")
};

/// What a paragraph does not say of a text.
struct Format {
    font: Str,
    border: &'static str,
    border_size: f32,
}

#[derive(Default)]
struct Texts {
    formats: SparseSecondaryMap<SpriteId, Format>,
    fonts: HashMap<String, Font>,
}

fn label<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Label> {
    node(cx, this)?.label_mut().ok_or_else(|| Error::runtime("this is not a text"))
}

pub(super) fn paragraph<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a Paragraph> {
    label(cx, this).map(|label| label.paragraph())
}

fn format<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Format> {
    let border_size = paragraph(cx, this)?.style.outline;
    let entry = cx.state::<Texts>().formats.entry(this).ok_or_else(node::destroyed)?;
    Ok(entry.or_insert_with(|| Format { font: USUAL_FONT.into(), border: "OUTLINE", border_size }))
}

/// Changes a text's paragraph, and pays for laying it out.
pub(crate) fn edit(cx: &mut Context, this: SpriteId, change: impl FnOnce(&mut Paragraph)) -> Result<()> {
    let mut changed = paragraph(cx, this)?.clone();
    let before = changed.text.len();
    change(&mut changed);
    cx.heap().spend_on(before)?;
    if changed != *paragraph(cx, this)? {
        cx.spend(20 + 10 * changed.text.len())?;
        node::charge(cx, this, before * BYTES_PER_LETTER, changed.text.len() * BYTES_PER_LETTER)?;
        label(cx, this)?.edit(|own| *own = changed);
    }
    Ok(())
}

/// Makes a text of a class, which may extend [`TEXT`], with the arguments of Flixel's constructor.
pub(crate) fn create(
    cx: &mut Context,
    class: &'static Class,
    name: &str,
    position: Vec2,
    width: f32,
    text: Str,
    size: f32,
) -> Result<SpriteId> {
    let mut paragraph = Paragraph::new("", TextStyle::outlined(size.trunc()));
    (paragraph.size.x, paragraph.style.outline, paragraph.style.outline_color) =
        (width.max(0.0), 0.0, Color::argb(0));
    let mut label = Label::new(font(cx, USUAL_FONT)?, paragraph);
    label.sprite.position = position;
    let this = node::create(cx, class, Node::new(name, label))?;
    *format(cx, this)? = Format { font: USUAL_FONT.into(), border: "NONE", border_size: 1.0 };
    set_text(cx, this, text).map(|()| this)
}

fn new(cx: &mut Context, x: f32, y: f32, width: f32, text: Str, size: f32) -> Result<Value> {
    Ok(TEXT.node(create(cx, &TEXT, "", vec2(x, y), width, text, size)?))
}

fn set_text(cx: &mut Context, this: SpriteId, text: Str) -> Result<()> {
    edit(cx, this, |paragraph| paragraph.text = text.to_string())
}

fn set_size(cx: &mut Context, this: SpriteId, size: f32) -> Result<()> {
    edit(cx, this, |paragraph| paragraph.style.size = size.trunc())
}

fn set_color(cx: &mut Context, this: SpriteId, color: Color) -> Result<()> {
    edit(cx, this, |paragraph| paragraph.style.color = Color { a: u8::MAX, ..color })
}

/// A mod's font by its file's name, or else one with the proportions of the original game's.
fn font(cx: &mut Context, name: &str) -> Result<Font> {
    if let Some(known) = cx.state::<Texts>().fonts.get(name) {
        return Ok(known.clone());
    }
    let assets = cx.assets();
    let file =
        ["", ".ttf", ".otf"].iter().find_map(|ending| assets.view().file(&format!("fonts/{name}{ending}")));
    if file.is_none() && name != USUAL_FONT {
        cx.warn(Code::MissingFont, format!("no mod has fonts/{name}, so another font stands in"));
    }
    // Many names can lead to one file, or to none.
    let key = file.map_or("", |file| file.name());
    if !cx.state::<Texts>().fonts.contains_key(key) {
        let font = file.and_then(|file| cx.ok(Font::load(file, assets.images())));
        cx.state::<Texts>()
            .fonts
            .insert(key.to_owned(), font.unwrap_or_else(|| Font::monospaced(assets.images())));
    }
    cx.spend(100)?;
    Ok(cx.state::<Texts>().fonts[key].clone())
}

/// Sets `font`, from a font's path or its file's name. Null is the usual font.
pub(crate) fn set_font(cx: &mut Context, this: SpriteId, path: Option<Str>) -> Result<()> {
    let path = path.unwrap_or_else(|| USUAL_FONT.into());
    let name = path.split_once("fonts/").map_or(path.as_str(), |(_, name)| name);
    let font = font(cx, if name == "VCR OSD Mono" { USUAL_FONT } else { name })?;
    let letters = paragraph(cx, this)?.text.len();
    cx.spend(10 * letters)?;
    label(cx, this)?.set_font(font);
    format(cx, this)?.font = path;
    Ok(())
}

/// Has a text written in the font that stands in for the system's.
pub(super) fn use_system_font(cx: &mut Context, this: SpriteId) -> Result<()> {
    let font = cx.scene.assets.font().clone();
    label(cx, this).map(|label| label.set_font(font))
}

fn alignment(cx: &mut Context, this: SpriteId) -> Result<&'static str> {
    Ok(match paragraph(cx, this)?.alignment {
        Alignment::Center => "center",
        Alignment::Right => "right",
        _ => "left",
    })
}

fn set_alignment(cx: &mut Context, this: SpriteId, name: Str) -> Result<()> {
    let alignment = match name.trim().to_lowercase().as_str() {
        "center" => Alignment::Center,
        "right" => Alignment::Right,
        _ => Alignment::Left,
    };
    edit(cx, this, |paragraph| paragraph.alignment = alignment)
}

fn set_italic(cx: &mut Context, this: SpriteId, italic: bool) -> Result<()> {
    edit(cx, this, |paragraph| paragraph.italic = italic)
}

fn set_word_wrap(cx: &mut Context, this: SpriteId, wraps: bool) -> Result<()> {
    edit(cx, this, |paragraph| paragraph.wraps = wraps)
}

fn set_auto_size(cx: &mut Context, this: SpriteId, fits: bool) -> Result<()> {
    let width = node::sprite(cx, this)?.frame().size().x;
    edit(cx, this, |paragraph| paragraph.size = if fits { Vec2::ZERO } else { paragraph.size.with_x(width) })
}

fn set_field_width(cx: &mut Context, this: SpriteId, width: f32) -> Result<()> {
    edit(cx, this, |paragraph| (paragraph.size.x, paragraph.wraps) = (width.max(0.0), width > 0.0))
}

fn set_field_height(cx: &mut Context, this: SpriteId, height: f32) -> Result<()> {
    edit(cx, this, |paragraph| paragraph.size.y = height.max(0.0))
}

fn draw_border(cx: &mut Context, this: SpriteId) -> Result<()> {
    let Format { border, border_size, .. } = *format(cx, this)?;
    edit(cx, this, |paragraph| {
        paragraph.style.outline = if border == "NONE" { 0.0 } else { border_size };
        paragraph.shadowed = border == "SHADOW";
    })
}

/// Sets `borderStyle`. A name that is no style's means none.
pub(crate) fn set_border(cx: &mut Context, this: SpriteId, style: Str) -> Result<()> {
    format(cx, this)?.border = match style.trim().to_lowercase().as_str() {
        "shadow" => "SHADOW",
        "outline" => "OUTLINE",
        "outline_fast" | "outlinefast" => "OUTLINE_FAST",
        _ => "NONE",
    };
    draw_border(cx, this)
}

fn set_border_size(cx: &mut Context, this: SpriteId, size: f32) -> Result<()> {
    format(cx, this)?.border_size = size;
    draw_border(cx, this)
}

fn set_border_color(cx: &mut Context, this: SpriteId, color: Color) -> Result<()> {
    edit(cx, this, |paragraph| paragraph.style.outline_color = color)
}

/// `setBorderStyle`.
pub(crate) fn set_border_style(
    cx: &mut Context,
    this: Value,
    style: Str,
    color: Color,
    size: f32,
) -> Result<Value> {
    let id = SpriteId::from_value(&this)?;
    format(cx, id)?.border_size = size;
    set_border_color(cx, id, color)?;
    set_border(cx, id, style).map(|()| this)
}

#[expect(clippy::too_many_arguments, reason = "they are Flixel's")]
fn set_format(
    cx: &mut Context,
    this: Value,
    font: Option<Str>,
    size: f32,
    color: Color,
    alignment: Option<Str>,
    border: Str,
    border_color: Color,
) -> Result<Value> {
    let id = SpriteId::from_value(&this)?;
    set_font(cx, id, font)?;
    set_size(cx, id, size)?;
    set_color(cx, id, color)?;
    if let Some(alignment) = alignment {
        set_alignment(cx, id, alignment)?;
    }
    set_border_style(cx, this, border, border_color, 1.0)
}
