//! Colours for parts of a text.

use std::ops::Range;

use slotmap::SparseSecondaryMap;

use super::text::{self, TEXT};
use crate::runtime::prelude::*;

/// A text has no more coloured parts than these.
const MOST_RANGES: usize = 256;

/// `FlxTextFormat`.
pub(crate) static FORMAT: Class = Class {
    constructor: Some(function!(
        "new(color, bold, italic, borderColor)",
        "A format, of which only the colour is drawn.",
        new
    )),
    members: &[
        stored("color|fontColor", "Its colour, or null."),
        stored("leading", "Pixels added between the lines of all of a text that is given it."),
        getter!("format", "Itself.", |_, this: Value| this),
    ],
    lacks: "borderColor bold italic size",
    ..Class::new("flixel.text.FlxTextFormat", "The look of a part of a text.")
};

/// `FlxTextFormatMarkerPair`.
pub(crate) static MARKER: Class = Class {
    constructor: Some(function!(
        "new(format, marker)",
        "A rule for `applyMarkup`.",
        |_: &mut Context, format: Value, marker: Value| {
            Ok(Object::from_iter([("format", format), ("marker", marker)]))
        }
    )),
    ..Class::new("flixel.text.FlxTextFormatMarkerPair", "A format, and the text that switches it on and off.")
};

/// A text's formats.
pub(crate) static ON_TEXT: Class = Class {
    adds_to: Some(&TEXT),
    members: &[
        method!(
            "addFormat(format, start = -1, end = -1)",
            "Gives some letters a format, by default all.",
            add
        ),
        method!(
            "removeFormat(format)",
            "Takes a format off.",
            |cx: &mut Context, this: Value, format: Value| {
                change(cx, this, |ranges| ranges.retain(|(_, own)| *own != format))
            }
        ),
        method!("clearFormats()", "Takes all off.", |cx: &mut Context, this: Value| change(
            cx,
            this,
            Vec::clear
        )),
        method!(
            "applyMarkup(text, rules)",
            "Sets its text, with a format between each pair of a rule's markers.",
            apply_markup
        ),
    ],
    ..Class::new("flixel.text.FlxText", "A text's formats.")
};

type Ranges = Vec<(Range<usize>, Value)>;

#[derive(Default)]
struct Formats(SparseSecondaryMap<SpriteId, Ranges>);

/// A format of a colour.
pub(crate) fn new(cx: &mut Context, color: Value) -> Result<Value> {
    let this = FORMAT.data(());
    cx.set(&this, "color", color).map(|()| this)
}

fn change(cx: &mut Context, this: Value, change: impl FnOnce(&mut Ranges)) -> Result<Value> {
    let id = SpriteId::from_value(&this)?;
    let mut ranges = cx.state::<Formats>().0.remove(id).unwrap_or_default();
    change(&mut ranges);
    ranges.drain(..ranges.len().saturating_sub(MOST_RANGES));
    let mut colors = Vec::new();
    for (letters, format) in &ranges {
        colors.extend(
            Option::<Color>::from_value(&cx.get(format, "color")?)?
                .map(|color| (letters.clone(), Color { a: u8::MAX, ..color })),
        );
    }
    cx.state::<Formats>().0.insert(id, ranges);
    text::edit(cx, id, |paragraph| paragraph.colors = colors).map(|()| this)
}

fn add(cx: &mut Context, this: Value, format: Value, start: usize, end: i64) -> Result<Value> {
    if let Some(leading) = Option::from_value(&cx.get(&format, "leading")?)? {
        text::set_spacing::<1>(cx, SpriteId::from_value(&this)?, leading)?;
    }
    let letters = start..usize::try_from(end).unwrap_or(usize::MAX);
    change(cx, this, |ranges| ranges.push((letters, format)))
}

fn apply_markup(cx: &mut Context, this: Value, marked: Str, rules: Vec<Object>) -> Result<Value> {
    cx.spend(marked.len() * rules.len())?;
    let field = |rule: &Object, name| rule.field(name).unwrap_or_default();
    let markers: Vec<_> =
        rules.iter().map(|rule| Str::from_value(&field(rule, "marker"))).collect::<Result<_>>()?;
    let (mut plain, mut count, mut rest) = (String::new(), 0, marked.as_str());
    let (mut starts, mut found) = (vec![None; rules.len()], Vec::new());
    while let Some(letter) = rest.chars().next() {
        if let Some(rule) =
            markers.iter().position(|marker| !marker.is_empty() && rest.starts_with(marker.as_str()))
        {
            rest = &rest[markers[rule].len()..];
            match starts[rule].take() {
                Some(start) => found.push((start..count, field(&rules[rule], "format"))),
                None => starts[rule] = Some(count),
            }
        } else {
            plain.push(letter);
            (count, rest) = (count + 1, &rest[letter.len_utf8()..]);
        }
    }
    cx.set(&this, "text", plain)?;
    change(cx, this, |ranges| *ranges = found)
}
