//! Describing a sheet in strict Sparrow XML.

use std::fmt::Write;

use funkin_assets::Cut;

fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' | '<' | '>' | '"' => format!("&#{};", u32::from(letter)),
        _ if letter.is_control() => " ".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

pub(super) fn describe(image: &str, cuts: &[Cut]) -> String {
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<TextureAtlas imagePath=\"{}.png\">\n",
        escaped(image)
    );
    for Cut { name, corner, size, rotated, trim, full_size, flip_x, flip_y, .. } in cuts {
        let (name, shift) = (escaped(name), funkin_core::geometry::Vec2::ZERO - *trim);
        _ = write!(
            xml,
            "\t<SubTexture name=\"{name}\" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"",
            corner.x, corner.y, size.x, size.y
        );
        _ = write!(
            xml,
            " frameX=\"{}\" frameY=\"{}\" frameWidth=\"{}\" frameHeight=\"{}\"",
            shift.x, shift.y, full_size.x, full_size.y
        );
        for (flag, _) in [("rotated", rotated), ("flipX", flip_x), ("flipY", flip_y)]
            .into_iter()
            .filter(|(_, is_set)| **is_set)
        {
            _ = write!(xml, " {flag}=\"true\"");
        }
        xml += "/>\n";
    }
    xml + "</TextureAtlas>\n"
}
