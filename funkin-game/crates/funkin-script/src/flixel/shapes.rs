//! `FlxSpriteUtil`, which draws shapes on a sprite.
//!
//! The sprite's pixels stay as they are. Each shape is a white image, made once, which is tinted and
//! drawn over them, so a script can draw anew in every tick.

use funkin_assets::Frame;
use funkin_character::Viewpoint;
use funkin_core::draw::{ColorMatrix, DrawList};
use funkin_core::geometry::{Affine2, Rect};
use funkin_haxe::Charge;
use funkin_stage::Node;
use hashbrown::HashMap;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::node;
use super::painted::{self, Look};
use super::point::Point;
use crate::runtime::prelude::*;

const MOST_SHAPES: usize = 2_000;
const LONGEST_SIDE: f32 = 4096.0;

/// `FlxSpriteUtil`.
pub(crate) static SPRITE_UTIL: Class = Class {
    statics: &[
        function!("fill(sprite, color)", "Makes all of it one colour.", fill),
        function!(
            "drawRect(sprite, x, y, width, height, color = 0xFFFFFFFF, line)",
            "A rectangle. `line` has an outline's `thickness` and `color`.",
            draw_rect
        ),
        function!(
            "drawRoundRect(sprite, x, y, width, height, cornerWidth, cornerHeight, color = 0xFFFFFFFF, line)",
            "One with round corners.",
            draw_round_rect
        ),
        function!(
            "drawEllipse(sprite, x, y, width, height, color = 0xFFFFFFFF, line)",
            "An ellipse in a box.",
            draw_ellipse
        ),
        function!(
            "drawCircle(sprite, x = -1, y = -1, radius = -1, color = 0xFFFFFFFF, line)",
            "A circle. -1 is the sprite's middle, and the largest that fits.",
            draw_circle
        ),
        function!(
            "drawTriangle(sprite, x, y, height, color = 0xFFFFFFFF, line)",
            "A triangle that points up.",
            draw_triangle
        ),
        function!("drawPolygon(sprite, points, color = 0xFFFFFFFF, line)", "A polygon.", draw_polygon),
        function!("drawLine(sprite, fromX, fromY, toX, toY, line)", "A line.", draw_line),
    ],
    lacks: "alphaMask alphaMaskFlxSprite screenWrap cameraWrap cameraBound bound space drawCurve drawRoundRectComplex \
        beginDraw endDraw updateSpriteGraphic flashGfx flicker isFlickering stopFlickering fadeIn fadeOut setTint setBrightness",
    ..Class::new("flixel.util.FlxSpriteUtil", "Draws shapes on a sprite.")
};

#[derive(Default)]
struct Shapes(Vec<Shape>);

struct Shape {
    frame: Frame,
    corner: Vec2,
    color: Color,
}

/// The image of each outline that has been drawn, by its points, which count from its corner.
#[derive(Default)]
struct Images(HashMap<Vec<[u32; 2]>, (Frame, Charge)>);

impl Look for Shapes {
    fn paint(&self, node: &Node, viewpoint: &Viewpoint, list: &mut DrawList) {
        let sprite = node.sprite();
        sprite.draw(viewpoint, list);
        for Shape { frame, corner, color } in &self.0 {
            let mut paint = sprite.paint(viewpoint);
            paint.color = ColorMatrix::tint(*color).then(paint.color);
            let transform = sprite.transform(viewpoint) * Affine2::from_translation(*corner);
            let canvas = Rect::new(-*corner, sprite.frame().size());
            let part = Rect { min: canvas.min.max(Vec2::ZERO), max: canvas.max.min(frame.size()) };
            if part.min.cmplt(part.max).all() {
                frame.draw_part(part, transform, paint, list);
            }
        }
    }
}

fn fill(cx: &mut Context, this: Value, color: Color) -> Result<Value> {
    let id = SpriteId::from_value(&this)?;
    painted::attach(cx, id, Shapes::default())?;
    let own = node::sprite(cx, id)?;
    own.show_in_place(Frame::solid(own.frame().size(), color));
    Ok(this)
}

/// The arguments that follow a shape's numbers.
fn style(Rest(rest): &Rest, from: usize) -> Result<(Color, Value)> {
    let color = rest.get(from).map_or(Ok(None), Option::from_value)?;
    Ok((color.unwrap_or(Color::WHITE), rest.get(from + 1).cloned().unwrap_or_default()))
}

fn draw_rect(
    cx: &mut Context,
    this: Value,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    rest: Rest,
) -> Result<Value> {
    let path = tiny_skia::Rect::from_xywh(x, y, width, height).map(PathBuilder::from_rect);
    draw(cx, this, path, style(&rest, 0)?)
}

fn draw_round_rect(
    cx: &mut Context,
    this: Value,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    rest: Rest,
) -> Result<Value> {
    /// How far along its tangents a cubic curve's handles lie, to make a quarter of a circle.
    const HANDLE: f32 = 0.5523;
    let side = |index: usize| rest.0.get(index).map_or(Ok(0.0), f32::from_value);
    let (min, size) = (vec2(x, y), vec2(width, height));
    let radius = vec2(side(0)?, side(1)?).min(size).max(Vec2::ZERO) / 2.0;
    let (mut path, mut way) = (PathBuilder::new(), Vec2::X);
    path.move_to(x + radius.x, y);
    for corner in [Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|share| min + share * size) {
        let (from, to) = (corner - way * radius, corner + way.perp() * radius);
        let (first, second) = (from.lerp(corner, HANDLE), to.lerp(corner, HANDLE));
        path.line_to(from.x, from.y);
        path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        way = way.perp();
    }
    path.close();
    draw(cx, this, path.finish(), style(&rest, 2)?)
}

fn draw_ellipse(
    cx: &mut Context,
    this: Value,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    rest: Rest,
) -> Result<Value> {
    let path = tiny_skia::Rect::from_xywh(x, y, width, height).and_then(PathBuilder::from_oval);
    draw(cx, this, path, style(&rest, 0)?)
}

fn draw_circle(cx: &mut Context, this: Value, x: f32, y: f32, radius: f32, rest: Rest) -> Result<Value> {
    let half = node::sprite(cx, SpriteId::from_value(&this)?)?.frame().size() / 2.0;
    let middle = Vec2::select(vec2(x, y).cmpeq(Vec2::NEG_ONE), half, vec2(x, y));
    let radius = if radius < 1.0 { half.min_element() } else { radius };
    draw(cx, this, PathBuilder::from_circle(middle.x, middle.y, radius), style(&rest, 0)?)
}

fn draw_triangle(cx: &mut Context, this: Value, x: f32, y: f32, height: f32, rest: Rest) -> Result<Value> {
    let corners =
        [vec2(0.5, 0.0), Vec2::ONE, Vec2::Y, vec2(0.5, 0.0)].map(|share| vec2(x, y) + share * height);
    draw(cx, this, through(&corners), style(&rest, 0)?)
}

fn draw_polygon(cx: &mut Context, this: Value, points: Vec<Point>, rest: Rest) -> Result<Value> {
    let corners = points.iter().map(|point| Ok(point.get(cx)?.as_vec2())).collect::<Result<Vec<_>>>()?;
    draw(cx, this, through(&corners), style(&rest, 0)?)
}

fn draw_line(
    cx: &mut Context,
    this: Value,
    x: f32,
    y: f32,
    to_x: f32,
    to_y: f32,
    line: Object,
) -> Result<Value> {
    let given =
        |name: &str, usual: Value| line.get(&name.into()).filter(|own| !own.is_null()).unwrap_or(usual);
    let line = Object::from_iter([
        ("thickness", given("thickness", 1.into())),
        ("color", given("color", Color::WHITE.to_value())),
    ]);
    draw(cx, this, through(&[vec2(x, y), vec2(to_x, to_y)]), (Color::argb(0), line.into()))
}

fn through(points: &[Vec2]) -> Option<Path> {
    let (mut path, (first, others)) = (PathBuilder::new(), points.split_first()?);
    path.move_to(first.x, first.y);
    for point in others {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn draw(cx: &mut Context, this: Value, path: Option<Path>, (color, line): (Color, Value)) -> Result<Value> {
    let (id, Some(path)) = (SpriteId::from_value(&this)?, path) else { return Ok(this) };
    add(cx, id, &path, color)?;
    if !line.is_null() {
        let width = Option::from_value(&cx.get(&line, "thickness")?)?.unwrap_or(1.0_f32).max(1.0);
        let color = Option::from_value(&cx.get(&line, "color")?)?.unwrap_or(Color::BLACK);
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        cx.spend(100 * path.len())?;
        if let Some(outline) = path.stroke(&stroke, 1.0) {
            add(cx, id, &outline, color)?;
        }
    }
    Ok(this)
}

fn add(cx: &mut Context, id: SpriteId, path: &Path, color: Color) -> Result<()> {
    let bounds = path.bounds();
    /// Keeps a rounding error from adding a row of pixels.
    const SLACK: f32 = 1e-3;
    let corner = (vec2(bounds.left(), bounds.top()) + SLACK).floor();
    let size =
        ((vec2(bounds.right(), bounds.bottom()) - SLACK).ceil() - corner).min(Vec2::splat(LONGEST_SIDE));
    let path = path.clone().transform(Transform::from_translate(-corner.x, -corner.y));
    let Some(path) = path.filter(|_| color.a > 0 && size.min_element() >= 1.0) else { return Ok(()) };
    let frame = image(cx, path, size)?;
    if painted::with(cx, id, |_: &mut Shapes| ()).is_err() {
        painted::attach(cx, id, Shapes::default())?;
    }
    painted::with(cx, id, |Shapes(shapes)| {
        if shapes.len() == MOST_SHAPES {
            shapes.remove(0);
        }
        shapes.push(Shape { frame, corner, color });
    })
}

fn image(cx: &mut Context, path: Path, size: Vec2) -> Result<Frame> {
    cx.spend(50 + path.len())?;
    let key: Vec<_> = path
        .points()
        .iter()
        .map(|point| [point.x, point.y].map(|along| (along * 4.0).round() as u32))
        .collect();
    if let Some((known, _)) = cx.state::<Images>().0.get(&key) {
        return Ok(known.clone());
    }
    let size = size.as_uvec2();
    let bytes = 4 * size.element_product() as usize + 16 * key.len();
    cx.heap().reserve(bytes)?;
    cx.spend(bytes / 256 + path.len() * size.y as usize / 16)?;
    let image = cx.scene.assets.images().add_painted(size, move || {
        let Some(mut mask) = Mask::new(size.x, size.y) else { return Vec::new() };
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
        mask.data().iter().flat_map(|&alpha| [u8::MAX, u8::MAX, u8::MAX, alpha]).collect()
    });
    let frame = Frame::from(image);
    cx.state::<Images>().0.insert(key, (frame.clone(), Charge::new(bytes)));
    Ok(frame)
}
