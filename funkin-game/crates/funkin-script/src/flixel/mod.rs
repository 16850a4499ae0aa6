//! HaxeFlixel's classes, which every engine's scripts see.

pub(crate) mod analyzer;
pub(crate) mod animation;
pub(crate) mod backdrop;
pub(crate) mod bar;
pub mod basic;
mod bitmap_font;
mod bitmap_text;
pub(crate) mod bounds;
pub mod camera;
pub(crate) mod camera_list;
mod canvas;
pub(crate) mod color;
pub(crate) mod date;
pub(crate) mod delay;
pub(crate) mod desktop;
mod destroy_util;
pub(crate) mod dial;
mod display;
pub(crate) mod drawing;
pub(crate) mod ease;
pub(crate) mod effects;
pub(crate) mod emitter;
pub(crate) mod files;
pub(crate) mod frame;
pub(crate) mod game;
pub(crate) mod gradient;
pub mod graphic;
pub mod group;
pub(crate) mod input;
pub(crate) mod math;
mod members;
pub mod node;
pub(crate) mod noise;
pub mod object;
pub(crate) mod painted;
pub(crate) mod pixels;
mod plugin;
pub mod point;
pub(crate) mod random;
pub mod rect;
pub(crate) mod save;
mod shapes;
pub mod signal;
pub(crate) mod sound;
pub mod sprite;
pub mod sprite_group;
pub(crate) mod substate;
pub(crate) mod text;
pub(crate) mod text_format;
pub(crate) mod timer;
pub(crate) mod trail;
pub(crate) mod tween;
pub(crate) mod type_text;

use funkin_stage::{Body, Node};

pub use self::plugin::FlixelPlugin;
use crate::runtime::{Class, Engine};

/// Flixel by itself. The engines build on it.
pub static ENGINE: Engine = Engine {
    name: "Flixel",
    classes: &[SCENE_CLASSES, SERVICE_CLASSES, effects::CLASSES, display::CLASSES],
    builds_on: None,
    node_class,
};

static SCENE_CLASSES: &[&Class] = &[
    &basic::BASIC,
    &object::OBJECT,
    &sprite::SPRITE,
    &sprite::BLEND_MODE,
    &sprite::AXES,
    &frame::FRAME,
    &frame::FRAME_RECT,
    &frame::COLOR_TRANSFORM,
    &graphic::GRAPHIC,
    &graphic::ATLAS,
    &pixels::PIXELS,
    &bitmap_font::BITMAP_FONT,
    &bitmap_text::BITMAP_TEXT,
    &animation::CONTROLLER,
    &animation::TIMELINE,
    &animation::ANIMATION,
    &text::TEXT,
    &text_format::FORMAT,
    &text_format::MARKER,
    &text_format::ON_TEXT,
    &type_text::TYPE_TEXT,
    &sprite::SKEWED,
    &text::ALIGN,
    &text::BORDER_STYLE,
    &group::GROUP,
    &group::STATE,
    &substate::ON_STATE,
    &group::MEMBER_LIST,
    &sprite_group::SPRITE_GROUP,
    &backdrop::BACKDROP,
    &backdrop::TILED,
    &bar::BAR,
    &dial::DIAL,
    &drawing::ON_BASIC,
    &text::DEFAULT_FORMAT,
    &bar::DIRECTION,
    &trail::TRAIL,
    &shapes::SPRITE_UTIL,
    &gradient::GRADIENT,
    &gradient::GRID,
    &emitter::EMITTER,
    &emitter::PARTICLE,
    &emitter::MODE,
    &bounds::BOUNDS,
    &camera::CAMERA,
    &camera::FOLLOW_POINT,
    &camera::FOLLOW_STYLE,
    &canvas::ON_CAMERA,
    &canvas::DISPLAY,
    &canvas::CANVAS,
    &canvas::MATRIX,
    &point::POINT,
    &rect::RECT,
    &signal::SIGNAL,
];

static SERVICE_CLASSES: &[&Class] = &[
    &game::GAME,
    &date::DATE,
    &destroy_util::DESTROY_UTIL,
    &camera_list::CAMERAS,
    &camera_list::ON_GAME,
    &game::PLUGINS,
    &delay::TIMER,
    &analyzer::SPECTRAL_ANALYZER,
    &analyzer::ON_SOUND,
    &game::SIGNALS,
    &game::BITMAPS,
    &game::WHOLE,
    &game::DEBUGGER,
    &tween::TWEEN,
    &tween::TWEEN_TYPE,
    &tween::MANAGER,
    &ease::EASE,
    &timer::TIMER,
    &timer::MANAGER,
    &timer::FLICKER,
    &sound::SOUND,
    &sound::FRONT_END,
    &sound::LIST,
    &input::KEYBOARD,
    &input::KEY_LIST,
    &input::KEY,
    &input::MOUSE,
    &input::GAMEPADS,
    &color::COLOR,
    &math::MATH,
    &math::ANGLE,
    &math::SORT,
    &math::STRING_UTIL,
    &random::RANDOM,
    &save::SAVE,
    &files::ASSETS,
    &files::FILE,
    &files::TOLERANT_JSON,
    &files::FILE_SYSTEM,
    &desktop::WINDOW,
    &desktop::STAGE,
    &desktop::APPLICATION,
    &desktop::SYSTEM,
    &desktop::SCALE_MODE,
    &desktop::INERT,
    &noise::SIMPLEX,
];

fn node_class(node: &Node) -> Option<&'static Class> {
    Some(match node.body {
        Body::Label(_) => &text::TEXT,
        Body::Group(_) => &sprite_group::SPRITE_GROUP,
        Body::Prop(_) | Body::Character(_) | Body::Icon(_) => &sprite::SPRITE,
    })
}
