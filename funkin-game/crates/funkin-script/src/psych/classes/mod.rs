//! Psych's classes.

pub(crate) mod assets;
mod calling;
pub(crate) mod character;
mod cutscene_handler;
pub(crate) mod lists;
pub(crate) mod note;
mod note_colors;
pub(crate) mod options;
mod own_bar;
pub(crate) mod path;
pub(crate) mod play_state;
pub(crate) mod score;
pub(crate) mod song;
pub(crate) mod sprites;
pub(crate) mod strum;
pub(crate) mod utilities;
mod view;
mod voice;

use funkin_stage::{Body, Node, hud};

use super::hud::{HEALTH_BAR, TIME_BAR};
use crate::flixel;
use crate::runtime::Class;

pub(super) static CLASSES: &[&Class] = &[
    &play_state::PLAY_STATE,
    &voice::VOICE,
    &character::CHARACTER,
    &character::CHARACTER_GROUP,
    &character::PAIR,
    &character::BAR_COLOR,
    &sprites::MODCHART_SPRITE,
    &sprites::ICON,
    &sprites::BAR,
    &own_bar::OWN_BAR,
    &strum::STRUM,
    &strum::STRUM_COLORS,
    &note::NOTE,
    &note_colors::NOTE_COLORS,
    &note_colors::SPLASH_DATA,
    &lists::LIST,
    &lists::EVENT,
    &lists::RATING,
    &song::SONG,
    &song::SONG_FILES,
    &cutscene_handler::HANDLER,
    &song::CONDUCTOR,
    &song::GAME_OVER,
    &song::DIFFICULTY,
    &song::WEEK_DATA,
    &song::MODS,
    &song::STAGE_DATA,
    &song::HIGHSCORE,
    &song::MAIN_MENU,
    &song::CUSTOM_SUBSTATE,
    &options::CLIENT_PREFS,
    &crate::controls::CONTROLS,
    &assets::PATHS,
    &assets::NAMED_SHADER,
    &assets::SHADER_TEXTS,
    &utilities::COOL_UTIL,
    &utilities::LUA_UTILS,
    &utilities::BEAT_STATE,
    &utilities::COUNTDOWN,
    &utilities::PSYCH_CAMERA,
    &utilities::MAIN,
    &utilities::MENU,
    &utilities::MODCHART_TEXT,
    &utilities::BG_SPRITE,
    &utilities::TAGGED,
    &super::cutscenes::VIDEO_SPRITE,
];

pub(super) fn node_class(node: &Node) -> Option<&'static Class> {
    Some(match (&node.body, node.name()) {
        (Body::Character(_), _) => &character::CHARACTER,
        (Body::Icon(_), _) => &sprites::ICON,
        (Body::Prop(_), name) if name.starts_with("hud.receptor.") => &strum::STRUM,
        (Body::Prop(_), _) => &sprites::MODCHART_SPRITE,
        (Body::Group(_), name) if name == HEALTH_BAR.group || name == TIME_BAR.group => &sprites::BAR,
        (Body::Group(_), hud::NOTE_GROUP | hud::SPLASHES) => &flixel::group::GROUP,
        (Body::Group(_) | Body::Label(_), _) => return None,
    })
}
