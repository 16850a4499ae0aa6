//! HaxeFlixel's classes, which every engine's scripts see.

pub mod analyzer;
pub mod animation;
pub mod backdrop;
pub mod bar;
pub mod basic;
pub mod bounds;
pub mod camera;
pub mod camera_list;
pub mod color;
pub mod date;
pub mod delay;
pub mod desktop;
pub mod dial;
pub mod drawing;
pub mod ease;
pub mod effects;
pub mod emitter;
pub mod files;
pub mod frame;
pub mod game;
pub mod gradient;
pub mod graphic;
pub mod group;
pub mod input;
pub mod math;
mod members;
pub mod node;
pub mod noise;
pub mod object;
pub(crate) mod painted;
mod plugin;
pub mod point;
pub mod random;
pub mod rect;
pub mod save;
pub mod signal;
pub mod sound;
pub mod sprite;
pub mod sprite_group;
pub mod text;
pub mod text_format;
pub mod timer;
pub mod trail;
pub mod tween;
pub mod type_text;

use funkin_stage::{Body, Node};

pub use self::plugin::FlixelPlugin;
use crate::runtime::{Class, Engine};

/// Flixel by itself. The engines build on it.
pub static ENGINE: Engine = Engine {
    name: "Flixel",
    classes: &[SCENE_CLASSES, SERVICE_CLASSES, crate::flixel::effects::CLASSES],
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
    &gradient::GRADIENT,
    &gradient::GRID,
    &emitter::EMITTER,
    &emitter::PARTICLE,
    &emitter::MODE,
    &bounds::BOUNDS,
    &camera::CAMERA,
    &camera::FOLLOW_POINT,
    &camera::FOLLOW_STYLE,
    &camera::DISPLAY,
    &point::POINT,
    &rect::RECT,
    &signal::SIGNAL,
];

static SERVICE_CLASSES: &[&Class] = &[
    &game::GAME,
    &date::DATE,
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
