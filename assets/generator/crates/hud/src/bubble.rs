//! The speech bubble of dialogue, under the names that Psych gives its animations.

use std::io;

use easel::palette::{CREAM, GOLD, INK, WHITE};
use easel::{Color, Drawing, Pack, Picture, Shape, Sheet, Vec2, at, scaled, vec2};

const SIZE: (u32, u32) = (1234, 340);
/// The corners of the part that holds the text.
const BODY: [Vec2; 2] = [vec2(16.0, 50.0), vec2(1218.0, 322.0)];
/// Psych moves the bubble by these offsets, in which the calm one's own is allowed for.
const CALM_SHIFT: (i32, i32) = (0, 0);
const ANGRY_SHIFT: (i32, i32) = (44, 72);
const MIDDLE_ANGRY_SHIFT: (i32, i32) = (44, 33);

/// The bubble with its tail at an x, grown to a share of its size.
fn bubble(tail_x: f32, is_angry: bool, share: f32) -> Picture {
    let ([min, max], middle) = (BODY, BODY[0].midpoint(BODY[1]));
    let tail = Shape::polygon([
        vec2(tail_x - 50.0, min.y + 20.0),
        vec2(tail_x + 24.0, 8.0),
        vec2(tail_x + 34.0, min.y + 20.0),
    ]);
    let body = if is_angry {
        jagged(min, max)
    } else {
        Shape::rounded(min.x, min.y, max.x - min.x, max.y - min.y, 56.0)
    };
    let fill: Color = if is_angry { CREAM.mix(GOLD, 0.25) } else { WHITE.mix(CREAM, 0.4) };
    let mut drawing = Drawing::new();
    drawing.placed(at(middle.x, middle.y) * scaled(share, share) * at(-middle.x, -middle.y), |d| {
        for shape in [&tail, &body] {
            d.stroke(shape, 14.0, INK);
        }
        for shape in [&tail, &body] {
            d.fill(shape, fill);
        }
    });
    drawing.render(SIZE.0, SIZE.1)
}

/// A rectangle whose long sides are teeth.
fn jagged(min: Vec2, max: Vec2) -> Shape {
    const TEETH: u8 = 24;
    let x = |step: u8| min.x + (max.x - min.x) * f32::from(step) / f32::from(TEETH);
    let depth = |step: u8| 18.0 * f32::from(step % 2);
    let top = (0..=TEETH).map(|step| vec2(x(step), min.y - 10.0 + depth(step)));
    let bottom = (0..=TEETH).rev().map(|step| vec2(x(step), max.y + 4.0 - depth(step)));
    Shape::polygon(top.chain(bottom))
}

pub fn write(pack: &Pack) -> io::Result<()> {
    let mut sheet = Sheet::default();
    for (opening, looped, tail_x, is_angry, shift) in [
        ("Speech Bubble Normal Open", "speech bubble normal", 900.0, false, CALM_SHIFT),
        ("speech bubble loud open", "AHH speech bubble", 900.0, true, ANGRY_SHIFT),
        ("Speech Bubble Middle Open", "speech bubble middle", 617.0, false, CALM_SHIFT),
        ("speech bubble Middle loud open", "AHH Speech Bubble middle", 617.0, true, MIDDLE_ANGRY_SHIFT),
    ] {
        let [small, whole] = [0.7, 1.0].map(|share| bubble(tail_x, is_angry, share));
        for (number, picture) in [&small, &small, &whole].into_iter().enumerate() {
            sheet.add_boxed(&format!("{opening}{number:04}"), picture, shift, SIZE);
        }
        sheet.add_boxed(&format!("{looped}0000"), &whole, shift, SIZE);
    }
    pack.with_colors(12).sparrow("shared/images/speech_bubble", &sheet)
}
