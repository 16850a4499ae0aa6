//! V-Slice's scripted classes: stages, characters, songs, props, modules, song events and note kinds.
//!
//! A script is a class that extends one of the game's, and overrides its methods. `catalog` finds
//! the classes, `loader` runs a file when one of them is needed, `setup` builds the song in
//! upstream's order, and `plugin` sends the events. The other modules are the classes themselves.

mod atlas;
mod atlas_sprite;
mod bopper;
mod camera;
mod catalog;
mod character;
mod conductor;
mod controls;
mod conversation;
mod cutscenes;
mod effects;
mod event;
mod event_kinds;
mod flow;
mod game_over;
mod icon;
mod judging;
mod level;
mod listeners;
mod loader;
mod module;
mod note_style;
mod notes;
mod paths;
mod play_state;
mod plugin;
mod record;
mod registry;
mod sequence;
mod settings;
mod setup;
mod shaders;
mod song;
mod sound;
mod sprite;
mod stage;
mod strumline;
mod subtitles;
mod utilities;
mod visualizer;

pub(crate) use self::catalog::first_menu_script;
pub use self::catalog::{scripts_the_girlfriend, scripts_the_stage};
pub use self::plugin::VSlicePlugin;
use crate::flixel;
use crate::runtime::{Class, Engine};

/// The classes that V-Slice's scripts see.
pub static ENGINE: Engine = Engine {
    name: "V-Slice",
    classes: &[
        CLASSES,
        conversation::CLASSES,
        effects::CLASSES,
        event_kinds::CLASSES,
        sequence::CLASSES,
        utilities::CLASSES,
    ],
    builds_on: Some(&flixel::ENGINE),
    node_class: |_| None,
};

static CLASSES: &[&Class] = &[
    &play_state::PLAY_STATE,
    &stage::STAGE,
    &registry::STAGE_REGISTRY,
    &shaders::OVERLAY_BLEND,
    &shaders::TEXTURE_SWAP,
    &character::CHARACTER,
    &character::CHARACTER_TYPE,
    &character::PARSER,
    &character::CACHE,
    &bopper::BOPPER,
    &sprite::STAGE_PROP,
    &sprite::FUNKIN_SPRITE,
    &sprite::SCRIPTED_SPRITE,
    &sprite::SCRIPTED_GROUP,
    &sprite::SCRIPTED_SHADER,
    &sprite::MEMORY,
    &loader::ON_SPRITES,
    &loader::ON_SHADERS,
    &atlas_sprite::ATLAS_SPRITE,
    &visualizer::VISUALIZER,
    &song::SONG,
    &song::CHART,
    &song::EVENT_DATA,
    &song::SONG_REGISTRY,
    &level::LEVEL,
    &level::LEVEL_REGISTRY,
    &module::MODULE,
    &module::MODULE_HANDLER,
    &module::SONG_EVENT,
    &module::EVENT_REGISTRY,
    &module::NOTE_KIND,
    &module::KIND_MANAGER,
    &event::EVENT,
    &event::EVENT_TYPE,
    &event::DISPATCHER,
    &notes::NOTE_DATA,
    &notes::CHART_NOTE,
    &notes::NOTE_SPRITE,
    &notes::LOOSE_NOTE,
    &notes::RHYTHM,
    &notes::NOTE_DIRECTION,
    &strumline::STRUMLINE,
    &strumline::RECEPTORS,
    &strumline::RECEPTOR,
    &strumline::HEADS,
    &note_style::NOTE_STYLE,
    &note_style::GETTERS,
    &note_style::BUILDERS,
    &note_style::STYLE_REGISTRY,
    &subtitles::SUBTITLES,
    &subtitles::ON_PLAY_STATE,
    &icon::ICON,
    &crate::hud::HEALTH_BAR,
    &cutscenes::VIDEO_CUTSCENE,
    &cutscenes::CUTSCENE_TYPE,
    &play_state::POPUPS,
    &play_state::VOICES,
    &play_state::PLAYLIST,
    &play_state::HIGHSCORE,
    &conductor::CONDUCTOR,
    &flow::COUNTDOWN,
    &flow::COUNTDOWN_STEP,
    &game_over::GAME_OVER,
    &game_over::PAUSE,
    &sound::FUNKIN_SOUND,
    &controls::CONTROLS,
    &controls::PLAYER_SETTINGS,
    &paths::PATHS,
    &paths::FILE_UTIL,
    &settings::CONSTANTS,
    &settings::VARIABLES,
    &settings::PREFERENCES,
    &settings::SAVE,
];
