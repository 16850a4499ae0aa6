//! The JSON of TexturePacker and Aseprite.

use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::json::{Document, Object};
use funkin_core::text::Text;

use super::Cut;

pub(super) fn read(text: &Text, report: &Report) -> Result<Vec<Cut>, Diagnostic> {
    Document::parse(text, report)?.read(|root| cuts(root, report))
}

fn cuts(root: &Object<'_>, report: &Report) -> Result<Vec<Cut>, Diagnostic> {
    let frames = root.field("frames").ok_or_else(|| root.missing("frames", "the sheet's frames"))?;
    let named: Vec<_> = if frames.is_array() {
        frames.items().into_iter().map(|node| (node.object().or("filename", String::new()), node)).collect()
    } else {
        frames.object().entries().collect()
    };
    Ok(named.into_iter().filter_map(|(name, node)| report.ok(cut(name, &node.object()))).collect())
}

fn pair(object: &Object<'_>, x: &'static str, y: &'static str) -> Option<Vec2> {
    Some(vec2(object.get(x)?, object.get(y)?))
}

/// Unlike Sparrow, it gives a rotated frame's upright size, and the trim as it is applied.
fn cut(name: String, entry: &Object<'_>) -> Result<Cut, Diagnostic> {
    let rectangle = entry.object("frame");
    let place = pair(&rectangle, "x", "y").zip(pair(&rectangle, "w", "h"));
    let (corner, upright) = place.ok_or_else(|| entry.missing("frame", "a frame's x, y, w and h"))?;
    let rotated = entry.or("rotated", false);
    let cut =
        Cut::untrimmed(name, corner, if rotated { vec2(upright.y, upright.x) } else { upright }, rotated);
    Ok(Cut {
        trim: pair(&entry.object("spriteSourceSize"), "x", "y").unwrap_or_default(),
        full_size: pair(&entry.object("sourceSize"), "w", "h").unwrap_or(cut.full_size),
        ..cut
    })
}
