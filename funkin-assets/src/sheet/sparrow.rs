//! Sparrow's `<SubTexture>` elements.

use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::geometry::vec2;
use funkin_core::text::Text;
use funkin_core::xml::{self, Element};

use super::Cut;

pub(super) fn read(text: &Text, report: &Report) -> Result<Vec<Cut>, Diagnostic> {
    let mut cuts = Vec::new();
    let read = xml::elements(text, |element| {
        if element.is("SubTexture") {
            cuts.extend(report.ok(cut(&element)));
        }
    });
    match read {
        Err(fault) if cuts.is_empty() || fault.code == Code::TooLarge => return Err(fault),
        read => report.ok(read),
    };
    Ok(cuts)
}

fn cut(element: &Element<'_>) -> Result<Cut, Diagnostic> {
    let missing = |name| {
        element.location().error(Code::BadAtlas, format!("a frame has no usable \"{name}\", and is left out"))
    };
    let number = |name| element.number(name).ok_or_else(|| missing(name));
    let flag = |name| element.get(name).is_some_and(|value| value == "true");
    let name = element.get("name").ok_or_else(|| missing("name"))?;
    // Old exporters write `w` and `h`.
    let side = |name, short| number(name).or_else(|fault| element.number(short).ok_or(fault));
    let size = vec2(side("width", "w")?, side("height", "h")?);
    let mut cut = Cut::untrimmed(name, vec2(number("x")?, number("y")?), size, flag("rotated"));
    if let Some(frame_x) = element.number("frameX") {
        // Subtracting from 0 keeps a negative zero out of the model.
        cut.trim = vec2(0.0, 0.0) - vec2(frame_x, number("frameY")?).trunc();
        cut.full_size = vec2(number("frameWidth")?, number("frameHeight")?).trunc();
    }
    Ok(Cut { flip_x: flag("flipX"), flip_y: flag("flipY"), ..cut })
}
