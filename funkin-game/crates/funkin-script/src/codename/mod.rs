//! Codename Engine's scripts: its classes, and the plugin that finds and calls them.

mod analyzer;
mod audience;
mod beats;
mod character;
mod conductor;
mod controls;
mod countdown;
mod creation;
mod cutscene;
mod discovery;
mod event;
mod icon;
mod judging;
mod markup;
mod names;
mod note;
mod note_art;
mod pack;
mod paths;
mod placing;
mod plugin;
mod popups;
mod rank;
mod song;
mod sprite;
mod stage;
mod state;
mod state_camera;
mod state_hud;
mod strumline;
mod util;
mod variables;

use funkin_stage::{Body, Node};

pub(crate) use self::discovery::menus;
pub use self::plugin::CodenamePlugin;
use crate::runtime::{Class, Engine};

/// The classes that Codename's scripts see.
pub static ENGINE: Engine = Engine {
    name: "Codename",
    classes: &[&[
        &state::PLAY_STATE,
        &state_camera::CAMERA_MEMBERS,
        &state_hud::HUD_MEMBERS,
        &state_hud::SPLASH_HANDLER,
        &state::SHARED_MEMBERS,
        &state::BEAT_MEMBERS,
        &state::GRAPHIC_CACHE,
        &state::ON_GAME,
        &conductor::CONDUCTOR,
        &conductor::CONDUCTOR_POSITION,
        &stage::STAGE,
        &stage::CHARACTER_POSE,
        &character::CHARACTER,
        &sprite::FUNKIN_SPRITE,
        &sprite::FUNKIN_TEXT,
        &sprite::HUD_CAMERA,
        &beats::MUSIC_BEAT_GROUP,
        &sprite::ON_SPRITE,
        &sprite::ON_CAMERA,
        &icon::ICON,
        &crate::hud::HEALTH_BAR,
        &strumline::STRUMLINE_LIST,
        &strumline::STRUMLINE,
        &strumline::STRUM,
        &note::NOTE,
        &strumline::ON_NOTE,
        &placing::NOTE_PLACE,
        &note::NOTE_GROUP,
        &note_art::NOTE_ANIMATION,
        &event::EVENT,
        &rank::COMBO_RATING,
        &pack::SCRIPT,
        &pack::PACK,
        &pack::INTERPRETER,
        &pack::TEMPLATE,
        &pack::THREADED,
        &variables::VARIABLES,
        &analyzer::ANALYZER,
        &sprite::OFFSETS,
        &pack::GLOBAL_SCRIPT,
        &crate::controls::CONTROLS,
        &controls::ON_CONTROLS,
        &controls::CONTROLS_UTIL,
        &cutscene::CUTSCENE,
        &paths::PATHS,
        &util::COOL_UTIL,
        &util::OPTIONS,
        &util::FLAGS,
        &util::FUNKIN_SAVE,
        &util::HOUSEKEEPING,
        &util::MENU,
        &util::TRANSITION,
        &state_camera::BEAT_TYPE,
        &util::GLIDING_COLOR,
    ]],
    builds_on: Some(&crate::flixel::ENGINE),
    node_class,
};

fn node_class(node: &Node) -> Option<&'static Class> {
    match node.body {
        Body::Character(_) => Some(&character::CHARACTER),
        Body::Icon(_) => Some(&icon::ICON),
        Body::Prop(_) => Some(&sprite::FUNKIN_SPRITE),
        _ => None,
    }
}

/// The names that a new script sees.
fn namespace() -> std::rc::Rc<dyn crate::runtime::Namespace> {
    std::rc::Rc::new(names::Names::default())
}
