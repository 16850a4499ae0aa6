//! `FlxGradient` and `FlxGridOverlay`: images that are painted, and not read.

use funkin_assets::Frame;
use funkin_core::geometry::UVec2;

use super::color::mix;
use super::graphic::{GRAPHIC, Graphic};
use super::sprite::{self, SPRITE};
use crate::runtime::prelude::*;

/// The longest side of a painted image.
const MAX_SIDE: u32 = 4096;

/// What the painted images take. They stay until the song ends.
#[derive(Default)]
struct Painted(usize, funkin_haxe::Charge);

/// `FlxGradient`.
pub(crate) static GRADIENT: Class = Class {
    statics: &[
        function!(
            "createGradientBitmapData(width, height, colors, chunk = 1, degrees = 90, smooth = true)",
            "An image.",
            gradient
        ),
        function!(
            "createGradientFlxSprite(width, height, colors, chunk = 1, degrees = 90, smooth = true)",
            "A sprite of it.",
            gradient_sprite
        ),
    ],
    lacks: "createGradientArray createGradientMatrix overlayGradientOnFlxSprite overlayGradientOnBitmapData",
    ..Class::new(
        "flixel.util.FlxGradient",
        "Colours that run evenly from one side to the other; 90 degrees is downwards.",
    )
};

/// `FlxGridOverlay`.
pub(crate) static GRID: Class = Class {
    statics: &[
        function!(
            "createGrid(cellWidth, cellHeight, width, height, alternate, first, second)",
            "An image.",
            grid
        ),
        function!(
            "create(cellWidth, cellHeight, width = 1280, height = 720, alternate = true, first = 0xFFE7E6E6, second = 0xFFD9D5D5)",
            "A sprite of it.",
            grid_sprite
        ),
    ],
    lacks: "overlay",
    ..Class::new("flixel.addons.display.FlxGridOverlay", "Chequers.")
};

fn paint(
    cx: &mut Context,
    size: UVec2,
    color_at: impl Fn(UVec2) -> Color + Send + Sync + 'static,
) -> Result<Value> {
    if size.max_element() > MAX_SIDE {
        cx.warn(Code::ScriptUnsupported, format!("a gradient or a grid is cut to {MAX_SIDE} pixels a side"));
    }
    let size = size.clamp(UVec2::ONE, UVec2::splat(MAX_SIDE));
    let bytes = size.element_product() as usize * 4;
    cx.heap().reserve(bytes)?;
    let Painted(total, charge) = cx.state();
    *total += bytes;
    charge.set(*total);
    let image = cx.scene.assets.images().add_painted(size, move || {
        let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y)));
        pixels.map(&color_at).flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect()
    });
    Ok(GRAPHIC.data(Graphic { key: Str::default(), frames: Frame::from(image).into() }))
}

/// `FlxGradient.createGradientBitmapData`.
pub(crate) fn gradient(
    cx: &mut Context,
    width: u32,
    height: u32,
    colors: Vec<Color>,
    chunk: u32,
    degrees: f32,
) -> Result<Value> {
    let Some(&last) = colors.last() else {
        return Err(Error::runtime("a gradient needs at least one colour"));
    };
    let (size, direction) =
        (UVec2::new(width, height).max(UVec2::ONE), Vec2::from_angle(degrees.to_radians()));
    paint(cx, size, move |pixel| {
        let row = pixel.y - pixel.y % chunk.max(1);
        let from_middle = (vec2(pixel.x as f32, row as f32) + 0.5) / size.as_vec2() - 0.5;
        let place = (from_middle.dot(direction) + 0.5).clamp(0.0, 1.0) * (colors.len() - 1) as f32;
        let index = place as usize;
        mix(colors[index], colors.get(index + 1).copied().unwrap_or(last), place.fract().into())
    })
}

fn gradient_sprite(
    cx: &mut Context,
    width: u32,
    height: u32,
    colors: Vec<Color>,
    chunk: u32,
    degrees: f32,
) -> Result<Value> {
    let image = gradient(cx, width, height, colors, chunk, degrees)?;
    sprite::create(cx, &SPRITE, "", Vec2::ZERO, image)
}

#[expect(clippy::too_many_arguments, reason = "they are Flixel's")]
fn grid(
    cx: &mut Context,
    cell_width: u32,
    cell_height: u32,
    width: u32,
    height: u32,
    alternate: bool,
    first: Color,
    second: Color,
) -> Result<Value> {
    let cell = UVec2::new(cell_width, cell_height).max(UVec2::ONE);
    paint(cx, UVec2::new(width, height), move |pixel| {
        let UVec2 { x: column, y: row } = pixel / cell;
        if (column + row * u32::from(alternate)).is_multiple_of(2) { first } else { second }
    })
}

#[expect(clippy::too_many_arguments, reason = "they are Flixel's")]
fn grid_sprite(
    cx: &mut Context,
    cell_width: u32,
    cell_height: u32,
    width: u32,
    height: u32,
    alternate: bool,
    first: Color,
    second: Color,
) -> Result<Value> {
    // Flixel reads -1 as the game's size, and a negative number arrives here as 0.
    let or = |side: u32, whole: u32| if side == 0 { whole } else { side };
    let image =
        grid(cx, cell_width, cell_height, or(width, 1280), or(height, 720), alternate, first, second)?;
    sprite::create(cx, &SPRITE, "", Vec2::ZERO, image)
}
