//! `Constants`, `Preferences` and `Save`.

use funkin_core::model::Side;
use funkin_haxe::Map;
use funkin_stage::hud;

use crate::runtime::prelude::*;
use crate::runtime::{from_saved_json, to_saved_json};

/// The key under which a mod's save holds `modOptions`.
const OPTIONS_KEY: &str = "modOptions";
const MAX_OPTIONS_BYTES: usize = 1 << 20;

macro_rules! constants {
    ($($signature:literal)* ; $($list:literal = $items:expr),*) => {
        &[$(constant($signature, "As upstream."),)* $(getter!($list, "As upstream, as a copy.", |_| $items)),*]
    };
}

pub(super) static CONSTANTS: Class = Class {
    statics: constants![
         "DEFAULT_DIFFICULTY = 'normal'"
        "DEFAULT_CHARACTER = 'bf'" "DEFAULT_HEALTH_ICON = 'face'" "DEFAULT_STAGE = 'mainStage'" "DEFAULT_VARIATION = 'default'"
        "DEFAULT_NOTE_STYLE = 'funkin'" "DEFAULT_BOP_INTENSITY = 1.015" "DEFAULT_ZOOM_RATE = 4" "DEFAULT_BPM = 100"
        "DEFAULT_SCROLLSPEED = 1" "DEFAULT_CAMERA_FOLLOW_RATE = 0.04" "ANIMATION_HOLD_SUFFIX = '-hold'"
        "ANIMATION_END_SUFFIX = '-end'" "PIXELS_PER_MS = 0.45" "HIT_WINDOW_MS = 160" "SECS_PER_MIN = 60" "MS_PER_SEC = 1000"
        "STEPS_PER_BEAT = 4" "HEALTH_MAX = 2" "HEALTH_STARTING = 1" "HEALTH_MIN = 0" "HEALTH_KILLER_BONUS = 0.04"
        "HEALTH_SICK_BONUS = 0.03" "HEALTH_GOOD_BONUS = 0.015" "HEALTH_BAD_BONUS = 0" "HEALTH_SHIT_BONUS = -0.02"
        "HEALTH_HOLD_BONUS_PER_SECOND = 0.12" "HEALTH_MISS_PENALTY|HEALTH_GHOST_MISS_PENALTY = -0.08" "HEALTH_MINE_PENALTY = -0.3"
        "SCORE_HOLD_BONUS_PER_SECOND = 250" "JUDGEMENT_SICK_COMBO_BREAK|JUDGEMENT_GOOD_COMBO_BREAK = false"
        "JUDGEMENT_BAD_COMBO_BREAK|JUDGEMENT_SHIT_COMBO_BREAK = true" "RANK_PERFECT_THRESHOLD = 1" "RANK_EXCELLENT_THRESHOLD = 0.9"
        "RANK_GREAT_THRESHOLD = 0.8" "RANK_GOOD_THRESHOLD = 0.6" "EXT_SOUND = 'ogg'" "EXT_VIDEO = 'mp4'" "EXT_IMAGE = 'png'"
        "CENSOR_EXPLETIVES|DEBUG_BUILD = false" "PIXEL_ART_SCALE = 6" "TITLE = 'funkin'"  "DEFAULT_VIBRATION_PERIOD|DEFAULT_VIBRATION_DURATION = 0.1"
        "MIN_VIBRATION_AMPLITUDE = 0.25" "DEFAULT_VIBRATION_AMPLITUDE = 0.5" "MAX_VIBRATION_AMPLITUDE|DEFAULT_VIBRATION_SHARPNESS = 1";
        "DEFAULT_DIFFICULTY_LIST" = ["easy", "normal", "hard"],
        "DEFAULT_DIFFICULTY_LIST_ERECT" = ["erect", "nightmare"],
        "DEFAULT_DIFFICULTY_LIST_FULL" = ["easy", "normal", "hard", "erect", "nightmare"],
        "DEFAULT_VARIATION_LIST" = ["default", "erect", "pico", "bf"]
    ],
    lacks: "VERSION COLOR_NOTES",
    ..Class::new("funkin.util.Constants", "The game's numbers.")
};

/// The constants that mods change.
pub(super) static VARIABLES: Class = Class {
    adds_to: Some(&CONSTANTS),
    statics: &[
        stored(
            "COLOR_HEALTH_BAR_RED = 0xFFFF0000",
            "The opponent's part of the health bar, as the song is built.",
        ),
        stored("COLOR_HEALTH_BAR_GREEN = 0xFF66FF33", "The player's."),
        stored(
            "STRUMLINE_X_OFFSET = 48",
            "From the left of each half of the screen to its strumline, as the song is built.",
        ),
        stored("STRUMLINE_Y_OFFSET = 24", "From the screen's edge to the strumlines."),
        property!(
            "COUNTDOWN_VOLUME",
            "The volume of the countdown.",
            |cx| cx.scene.song.hud.countdown.volume,
            |cx: &mut Context, volume: f32| {
                cx.scene.song.hud.countdown.volume = volume.clamp(0.0, 1.0);
                Ok(())
            }
        ),
        stored("GHOST_TAPPING = false", "Whether a stray press is free is the player's choice."),
    ],
    ..Class::new("funkin.util.Constants", "The constants that mods change.")
};

/// Gives the HUD the places and the colours that scripts have put in `Constants`.
pub(super) fn apply_to_hud(cx: &mut Context) -> Result<()> {
    let mut read = |name| f32::from_value(&cx.get(&CONSTANTS.value(), name)?);
    let shift = vec2(read("STRUMLINE_X_OFFSET")? - 48.0, read("STRUMLINE_Y_OFFSET")? - 24.0);
    let shift = if cx.scene.options.downscroll { shift * vec2(1.0, -1.0) } else { shift };
    for lane in cx.scene.notes.lanes(cx.scene.conductor.time()).collect::<Vec<_>>() {
        if let Some(id) = cx.scene.sprites.named(&hud::receptor(lane)) {
            crate::flixel::node::sprite(cx, id)?.position += shift;
        }
    }
    for (name, side) in [("COLOR_HEALTH_BAR_GREEN", Side::Player), ("COLOR_HEALTH_BAR_RED", Side::Opponent)] {
        if let (Some(color), Some(fill)) =
            (cx.stored(&CONSTANTS.value(), &name.into()), cx.scene.sprites.named(hud::HEALTH_FILLS[side]))
        {
            crate::flixel::sprite::set_color(cx, fill, Color::from_value(&color)?)?;
        }
    }
    Ok(())
}

pub(super) static PREFERENCES: Class = Class {
    statics: &[
        getter!("downscroll", "Whether notes fall.", |cx| cx.scene.options.downscroll),
        getter!("flashingLights", "Whether the player allows flashes.", |cx| cx.scene.options.flashing),
        getter!("zoomCamera", "Whether the camera bops.", |cx| cx.scene.options.bopping),
        getter!("strumlineBackgroundOpacity", "Out of 100.", |cx| cx.scene.options.lane_underlay * 100.0),
        constant("naughtyness|subtitles = true", "Nothing is left out."),
        constant("framerate = 60", "The rate at which scripts run."),
        constant("controlsScheme = 'Keyboard'", "There is no touch screen."),
        constant("debugDisplay|autoPause = false", "Neither is known to scripts."),
    ],
    ..Class::new("funkin.Preferences", "The player's choices.")
};

pub(super) static SAVE: Class = Class {
    statics: &[getter!("instance", "The save.", |_| SAVE.handle(0))],
    members: &[
        getter!("modOptions", "A map of what the running script's mod keeps.", |cx| Value::from(options(cx))),
        function!(
            "getModOptions(id)",
            "The object under a key of it, which is made if it is new.",
            get_options
        ),
        function!("setModOptions(id, options)", "Sets that, and stores the save.", set_options),
        function!("flush()", "Stores the save.", flush),
        function!("hasBeatenSong|hasBeatenLevel()", "True: nothing is locked here.", |_: &mut Context| Ok(
            true
        )),
        function!(
            "getSongScore|getLevelScore|getSongRank()",
            "Null: scripts do not see the player's scores.",
            ignore
        ),
    ],
    lacks: "options data setSongScore setLevelScore applySongRank isSongHighScore isLevelHighScore",
    ..Class::new("funkin.save.Save", "What mods keep between songs.")
};

/// By the ids of their mods.
#[derive(Default)]
struct Options(Vec<(String, Map)>);

fn options(cx: &mut Context) -> Map {
    let id = cx.source().map(|source| source.package.id().to_owned()).unwrap_or_default();
    if let Some((_, options)) = cx.state::<Options>().0.iter().find(|(own, _)| *own == id) {
        return options.clone();
    }
    let saved =
        cx.scene.outside.saves.get(&id).and_then(|save| serde_json::from_str(save.get(OPTIONS_KEY)?).ok());
    let options = match saved.map(|json| from_saved_json(&json)) {
        Some(Value::Object(saved)) => saved.entries().into_iter().collect(),
        _ => Map::new(),
    };
    cx.state::<Options>().0.push((id, options.clone()));
    options
}

fn get_options(cx: &mut Context, id: Value) -> Result<Value> {
    let all = options(cx);
    let own = all.get(&id).unwrap_or_else(|| Object::new().into());
    all.set(cx.heap(), id, own.clone()).map(|()| own)
}

fn set_options(cx: &mut Context, id: Value, own: Value) -> Result<()> {
    options(cx).set(cx.heap(), id, own)?;
    flush(cx)
}

/// Puts each mod's options into its save.
pub(super) fn flush(cx: &mut Context) -> Result<()> {
    for (id, options) in cx.state::<Options>().0.clone() {
        let fields: Object = options.entries().into_iter().map(|(key, own)| (key.to_string(), own)).collect();
        let text = to_saved_json(cx.heap(), &fields.into())?.to_string();
        if text.len() > MAX_OPTIONS_BYTES {
            return Err(Error::runtime(format!(
                "a mod can keep at most {MAX_OPTIONS_BYTES} bytes of options"
            )));
        }
        let before =
            cx.scene.outside.saves.entry(id).or_default().insert(OPTIONS_KEY.to_owned(), text.clone());
        cx.scene.requests.flush_saves |= before != Some(text);
    }
    Ok(())
}
