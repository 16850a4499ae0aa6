//! Sprites.

use funkin_assets::{Frame, Frames};
use funkin_character::Sprite;
use funkin_core::draw::Blend;
use funkin_core::geometry::Rect;
use funkin_stage::Node;

use super::animation::{self, CONTROLLER, TIMELINE};
use super::frame::{self, COLOR_TRANSFORM, FRAME};
use super::graphic::{self, ATLAS, GRAPHIC, Graphic};
use super::node::{self, extra, sprite};
use super::object::{self, OBJECT};
use super::point::{self, Point, PointSlot};
use super::rect::{self, Area};
use crate::runtime::prelude::*;
use crate::{point_field, sprite_point};

static SCALE: PointSlot = sprite_point!(scale);
static OFFSET: PointSlot = sprite_point!(offset);
static ORIGIN: PointSlot = sprite_point!(origin);

/// `FlxSprite`.
pub static SPRITE: Class = Class {
    parent: Some(&OBJECT),
    constructor: Some(function!("new(x, y, image)", "A sprite, which is not shown until it is added.", new)),
    statics: &[field!("defaultAntialiasing", "Whether the sprites that scripts make are smooth.", |cx| cx
        .state::<Smoothing>()
        .0)],
    members: &[
        property!("alpha", "Its opacity, from 0 to 1.", |cx, this| sprite(cx, this)?.alpha, set_alpha),
        property!("color", "Multiplies its colours.", |cx, this| sprite(cx, this)?.tint, set_color),
        property!("blend", "How it meets what is behind it.", |cx, this| blend(cx, this)?, set_blend),
        field!("antialiasing", "Whether it is smooth.", |cx, this| sprite(cx, this)?.smooth),
        field!("flipX", "Mirrors it left to right.", |cx, this| sprite(cx, this)?.flip_x),
        field!("flipY", "Mirrors it top to bottom.", |cx, this| sprite(cx, this)?.flip_y),
        point_field!("scale", "Its scale, about its origin.", SCALE),
        point_field!("offset", "Subtracted from its position when it is drawn.", OFFSET),
        point_field!("origin", "The point of its frame about which it scales and turns.", ORIGIN),
        getter!("animation", "Its animations.", |_, this| CONTROLLER.node(this)),
        getter!("anim", "Its animations, as flxanimate has them.", |_, this| TIMELINE.node(this)),
        getter!("frame|_frame", "The frame that it shows.", |_, this| FRAME.node(this)),
        getter!("frameWidth", "The width of that frame.", |cx, this| sprite(cx, this)?.frame().size().x),
        getter!("frameHeight", "The height of that frame.", |cx, this| sprite(cx, this)?.frame().size().y),
        getter!("numFrames", "How many frames its sheet has.", |cx, this| graphic::frame_count(
            sprite(cx, this)?.frames()
        )),
        property!(
            "frames",
            "Its sheet. A new one drops its animations.",
            |cx, this| shown(cx, this, &ATLAS)?,
            set_frames
        ),
        property!("graphic|pixels", "Its image.", |cx, this| shown(cx, this, &GRAPHIC)?, set_frames),
        property!(
            "colorTransform",
            "Changes its colours.",
            |_, this| COLOR_TRANSFORM.node(this),
            assign_color_transform
        ),
        property!(
            "clipRect",
            "The part of its frame that is drawn.",
            |cx, this| clip_rect(cx, this),
            set_clip_rect
        ),
        stored("dirty = false", "Only Flixel's software renderer reads it."),
        stored("useFramePixels = false", "Only Flixel's software renderer reads it."),
        stored("useColorTransform = false", "Flixel works it out for itself."),
        stored("facing = 0x10", "A direction for scripts' own use."),
        method!(
            "loadGraphic(image, animated, frameWidth, frameHeight)",
            "Shows an image, cut into cells if it is animated.",
            load_graphic
        ),
        method!(
            "makeGraphic(width, height, color = 0xFFFFFFFF)",
            "Shows a rectangle of one colour.",
            make_graphic
        ),
        method!(
            "loadGraphicFromSprite(other)",
            "Takes another's frames and animations.",
            load_graphic_from_sprite
        ),
        method!(
            "setFrames(frames, saveAnimations = true)",
            "Gives it a sheet, and perhaps keeps its animations.",
            set_frames_keeping
        ),
        method!("clone()", "A new sprite with its frames and animations.", clone),
        method!(
            "setGraphicSize(width, height)",
            "Scales it to a size. A side of 0 keeps the ratio.",
            set_graphic_size
        ),
        method!(
            "updateHitbox()",
            "Fits its box to its scaled frame, whose corner is then its position.",
            update_hitbox
        ),
        method!("centerOffsets(adjustPosition)", "Centres its frame on its box.", center_offsets),
        method!("centerOrigin()", "Puts its origin in the middle of its frame.", center_origin),
        method!("resetSizeFromFrame()", "Gives its box the size of its unscaled frame.", reset_size),
        method!(
            "getGraphicMidpoint(result)",
            "The middle of its frame, as Flixel 5 has it.",
            get_graphic_midpoint
        ),
        method!("getGraphicBounds(result)", "The upright box around its frame.", get_graphic_bounds),
        method!("getScreenBounds(result, camera)", "The same in a camera.", get_screen_bounds),
        method!(
            "setColorTransform(red = 1, green = 1, blue = 1, alpha = 1, redOffset, greenOffset, blueOffset, alphaOffset)",
            "Sets its colour, its opacity, and what is added to both.",
            set_color_transform
        ),
    ],
    lacks: "framePixels bakedRotationAngle loadRotatedGraphic loadRotatedFrame stamp drawFrame replaceColor \
        pixelsOverlapPoint getPixelAt getPixelAtScreen updateFramePixels isSimpleRender setFacingFlip graphicLoaded \
        resetSize resetFrameSize resetFrame clipToWorldBounds clipToViewBounds showPivot",
    ..Class::new("flixel.FlxSprite", "A picture in the world.")
};

/// Makes a sprite of a class, which may extend [`SPRITE`], with the arguments of Flixel's constructor.
pub fn create(
    cx: &mut Context,
    class: &'static Class,
    name: &str,
    position: Vec2,
    image: Value,
) -> Result<Value> {
    let mut sprite = Sprite::default();
    (sprite.position, sprite.smooth) = (position, cx.state::<Smoothing>().0);
    let this = class.node(node::create(cx, class, Node::new(name, sprite))?);
    load_graphic(cx, this, image, false, 0.0, 0.0)
}

struct Smoothing(bool);

impl Default for Smoothing {
    fn default() -> Self {
        Self(true)
    }
}

fn new(cx: &mut Context, x: f32, y: f32, image: Value) -> Result<Value> {
    create(cx, &SPRITE, "", vec2(x, y), image)
}

/// Sets `alpha`.
pub fn set_alpha(cx: &mut Context, this: SpriteId, alpha: f32) -> Result<()> {
    sprite(cx, this)?.alpha = alpha.clamp(0.0, 1.0);
    Ok(())
}

/// Sets `color`, whose own alpha means nothing.
pub fn set_color(cx: &mut Context, this: SpriteId, color: Color) -> Result<()> {
    sprite(cx, this)?.tint = Color { a: u8::MAX, ..color };
    Ok(())
}

fn blend(cx: &mut Context, this: SpriteId) -> Result<Option<usize>> {
    let own = sprite(cx, this)?.blend;
    Ok(Blend::NUMBERED.iter().position(|name| Blend::from_name(name) == Some(own)))
}

/// Sets `blend`, by a mode's name or its number.
pub fn set_blend(cx: &mut Context, this: SpriteId, mode: Value) -> Result<()> {
    let numbered =
        mode.as_i64().and_then(|number| Blend::NUMBERED.get(usize::try_from(number).ok()?).copied());
    let name = numbered.or(mode.as_str()).unwrap_or_default().trim().to_lowercase();
    let blend = Blend::from_name(&name);
    // On a GPU, OpenFL draws `alpha`, `erase` and `shader` as normal too.
    node::for_each_sprite(cx, this, |sprite| sprite.blend = blend.unwrap_or_default())
}

/// What it was last given, or else its sheet as an object of `class`.
fn shown(cx: &mut Context, this: SpriteId, class: &'static Class) -> Result<Value> {
    let given = extra(cx, this).graphic.clone();
    if class.has_instance(&given) {
        return Ok(given);
    }
    let key = Graphic::from_value(&given).map(|graphic| graphic.key).unwrap_or_default();
    Ok(class.data(Graphic { key, frames: sprite(cx, this)?.frames().clone() }))
}

/// Shows other frames, which drops its animations.
fn show(cx: &mut Context, this: SpriteId, frames: Frames, graphic: Value) -> Result<()> {
    let cells = cell_bytes(cx, this)?;
    node::charge(cx, this, cells, 0)?;
    animation::release_all(cx, this)?;
    node::preload(cx, [&frames.first()])?;
    sprite(cx, this)?.set_frames(frames);
    extra(cx, this).graphic = graphic;
    Ok(())
}

/// Sets `frames`. Null, as of a file that is missing, changes nothing.
pub fn set_frames(cx: &mut Context, this: SpriteId, frames: Value) -> Result<()> {
    match Option::<Graphic>::from_value(&frames)? {
        Some(graphic) => show(cx, this, graphic.frames, frames),
        None => Ok(()),
    }
}

fn set_frames_keeping(cx: &mut Context, this: Value, frames: Value, keeps: bool) -> Result<Value> {
    let id = SpriteId::from_value(&this)?;
    let before = sprite(cx, id)?.clone();
    set_frames(cx, id, frames)?;
    if keeps {
        animation::copy(cx, id, &before)?;
    }
    Ok(this)
}

/// `loadGraphic`.
pub fn load_graphic(
    cx: &mut Context,
    this: Value,
    image: Value,
    animated: bool,
    width: f32,
    height: f32,
) -> Result<Value> {
    let (id, image) = (SpriteId::from_value(&this)?, graphic::resolve(cx, &image)?);
    let Some(Graphic { mut frames, .. }) = Option::from_value(&image)? else { return Ok(this) };
    if animated {
        let whole = frames.first();
        let width = if width < 1.0 { whole.size().y } else { width }.min(whole.size().x);
        let height = if height < 1.0 { width } else { height }.min(whole.size().y);
        let cells = whole.cells(vec2(width, height).as_uvec2());
        cx.spend(cells.len())?;
        node::charge(cx, id, 0, cells.len() * size_of::<(String, Frame)>())?;
        frames = cells.into_iter().collect();
    }
    show(cx, id, frames, image)?;
    Ok(this)
}

/// What the cells that a sprite's image was cut into take.
fn cell_bytes(cx: &mut Context, id: SpriteId) -> Result<usize> {
    let is_image = GRAPHIC.has_instance(&extra(cx, id).graphic);
    let cells: usize = sprite(cx, id)?.frames().described().map(<[_]>::len).sum();
    Ok(if is_image { cells * size_of::<(String, Frame)>() } else { 0 })
}

/// `makeGraphic`.
pub fn make_graphic(cx: &mut Context, this: Value, width: f32, height: f32, color: Color) -> Result<Value> {
    load_graphic(cx, this, graphic::solid(vec2(width, height), color), false, 0.0, 0.0)
}

fn load_graphic_from_sprite(cx: &mut Context, this: Value, other: SpriteId) -> Result<Value> {
    let (id, model, graphic) =
        (SpriteId::from_value(&this)?, sprite(cx, other)?.clone(), extra(cx, other).graphic.clone());
    show(cx, id, model.frames().clone(), graphic)?;
    let bytes = cell_bytes(cx, id)?;
    node::charge(cx, id, 0, bytes)?;
    sprite(cx, id)?.smooth = model.smooth;
    animation::copy(cx, id, &model)?;
    Ok(this)
}

fn clone(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let copy = new(cx, 0.0, 0.0, Value::Null)?;
    load_graphic_from_sprite(cx, copy, this)
}

/// `setGraphicSize`.
pub fn set_graphic_size(cx: &mut Context, this: SpriteId, width: f32, height: f32) -> Result<()> {
    let scale = vec2(width, height) / sprite(cx, this)?.frame().size().max(Vec2::ONE);
    let scale = match (width > 0.0, height > 0.0) {
        (false, false) => return Ok(()),
        (true, false) => Vec2::splat(scale.x),
        (false, true) => Vec2::splat(scale.y),
        (true, true) => scale,
    };
    node::for_each_sprite(cx, this, |sprite| sprite.scale = scale)
}

fn update_hitbox(cx: &mut Context, this: SpriteId) -> Result<()> {
    sprite(cx, this).map(Sprite::fit_box)
}

fn center_offsets(cx: &mut Context, this: SpriteId, adjusts_position: bool) -> Result<()> {
    let sprite = sprite(cx, this)?;
    sprite.offset = (sprite.frame().size() - sprite.size) / 2.0;
    if adjusts_position {
        sprite.position += sprite.offset;
    }
    Ok(())
}

fn center_origin(cx: &mut Context, this: SpriteId) -> Result<()> {
    sprite(cx, this).map(|sprite| sprite.origin = sprite.frame().size() / 2.0)
}

fn reset_size(cx: &mut Context, this: SpriteId) -> Result<()> {
    sprite(cx, this).map(|sprite| sprite.size = sprite.frame().size())
}

fn get_graphic_midpoint(cx: &mut Context, this: SpriteId, result: Option<Point>) -> Result<Value> {
    let middle = sprite(cx, this).map(|sprite| sprite.position + sprite.frame().size() / 2.0)?;
    point::put(cx, result, middle)
}

fn get_graphic_bounds(cx: &mut Context, this: SpriteId, result: Value) -> Result<Value> {
    Ok(rect::put(result, sprite(cx, this)?.bounds()))
}

fn get_screen_bounds(
    cx: &mut Context,
    this: SpriteId,
    result: Value,
    camera: Option<CameraId>,
) -> Result<Value> {
    let (bounds, (scroll, _)) = (sprite(cx, this)?.bounds(), object::scrolled(cx, this, camera)?);
    Ok(rect::put(result, Rect::new(bounds.min - scroll, bounds.size())))
}

fn assign_color_transform(cx: &mut Context, this: Value, transform: Value) -> Result<()> {
    let channels = frame::channels(cx, &transform)?;
    frame::set_channels(cx, &this, channels)
}

fn set_color_transform(cx: &mut Context, this: Value, Rest(numbers): Rest) -> Result<()> {
    let (id, mut channels) = (SpriteId::from_value(&this)?, frame::given(&numbers)?);
    set_alpha(cx, id, std::mem::replace(&mut channels[3], 1.0))?;
    set_color(cx, id, Color::WHITE)?;
    frame::set_channels(cx, &this, channels)
}

/// The sprites that have a `clipRect`, each with that, which scripts go on changing.
#[derive(Default)]
pub(super) struct Clips(slotmap::SparseSecondaryMap<SpriteId, Value>);

impl Clips {
    pub(super) fn update(scene: &mut Scene) {
        scene.scripts.state::<Self>().0.retain(|id, area| {
            let sprite = scene.sprites.sprite_mut(id);
            sprite.map(|sprite| sprite.clip = Area::from_value(area).ok().map(Area::rect)).is_some()
        });
    }
}

pub(super) fn clip_rect(cx: &mut Context, this: SpriteId) -> Option<Value> {
    cx.state::<Clips>().0.get(this).cloned()
}

pub(super) fn set_clip_rect(cx: &mut Context, this: SpriteId, area: Value) -> Result<()> {
    sprite(cx, this)?.clip = Option::from_value(&area)?.map(Area::rect);
    cx.state::<Clips>().0.insert(this, area);
    Ok(())
}

/// `BlendMode`.
pub static BLEND_MODE: Class = Class {
    get_other: Some(blend_mode),
    ..Class::new("openfl.display.BlendMode", "`ADD`, `MULTIPLY` and the rest.")
};

fn blend_mode(_: &mut Context, _: &Value, name: &Str) -> Result<Option<Value>> {
    Ok(Blend::NUMBERED.iter().position(|own| own.eq_ignore_ascii_case(name)).map(Value::from))
}

/// `FlxAxes`.
pub static AXES: Class = Class {
    statics: &[
        constant("X = 0x01", "Across."),
        constant("Y = 0x10", "Down."),
        constant("XY = 0x11", "Both."),
        constant("NONE = 0", "Neither."),
    ],
    ..Class::new("flixel.util.FlxAxes", "A choice of axes.")
};

/// A sprite's `skew`.
pub static SKEW: PointSlot = sprite_point!(skew);

/// `FlxSkewedSprite`.
pub static SKEWED: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(x, y, image)",
        "A sprite.",
        |cx: &mut Context, x: f32, y: f32, image: Value| create(cx, &SKEWED, "", vec2(x, y), image)
    )),
    members: &[point_field!("skew", "Its slant, in degrees.", SKEW)],
    lacks: "transformMatrix matrixExposed",
    ..Class::new("flixel.addons.effects.FlxSkewedSprite", "A sprite that can slant.")
};
