//! The statics of Psych's and Flixel's classes.

use funkin_core::geometry::SCREEN;
use funkin_core::model::{AssetRef, Named, Role};
use funkin_core::time::TICK;
use funkin_stage::{CameraId, Scene};
use serde_json::json;

use super::{Access, Field, camera, split};
use crate::scripts::value::{Loose, Value};
use crate::scripts::world::World;
use crate::scripts::{globals, sounds};

/// Each class with its statics that are also globals.
const AS_GLOBALS: [(&str, &[(&str, &str)]); 5] = [
    (
        "PlayState",
        &[
            ("curStage", "curStage"),
            ("deathCounter", "deaths"),
            ("isStoryMode", "isStoryMode"),
            ("storyDifficulty", "difficulty"),
            ("seenCutscene", "seenCutscene"),
            ("chartingMode", "inChartEditor"),
            ("SONG.song", "songName"),
            ("SONG.bpm", "bpm"),
            ("SONG.speed", "scrollSpeed"),
            ("SONG.stage", "curStage"),
            ("SONG.needsVoices", "hasVocals"),
        ],
    ),
    (
        "Conductor",
        &[
            ("bpm", "curBpm"),
            ("crochet", "crochet"),
            ("stepCrochet", "stepCrochet"),
            ("offset", "noteOffset"),
        ],
    ),
    (
        "ClientPrefs",
        &[
            ("downScroll", "downscroll"),
            ("middleScroll", "middlescroll"),
            ("flashing", "flashingLights"),
            ("camZooms", "cameraZoomOnBeat"),
            ("shaders", "shadersEnabled"),
            ("ratingOffset", "noteOffset"),
            ("noReset", "noResetButton"),
        ],
    ),
    (
        "FlxG",
        &[
            ("width", "screenWidth"),
            ("height", "screenHeight"),
            ("updateFramerate", "framerate"),
            ("drawFramerate", "framerate"),
        ],
    ),
    ("MainMenuState", &[("psychEngineVersion", "version")]),
];

/// Psych's `controls.ACCEPT` or `controls.UI_UP_P`.
pub(super) fn control(scene: &Scene, name: &str) -> bool {
    let name = name.to_lowercase();
    let moved = |name, down| scene.controls.moved(down).any(|own| own == name);
    match (name.strip_suffix("_p"), name.strip_suffix("_r")) {
        (Some(name), _) => moved(name, true),
        (_, Some(name)) => moved(name, false),
        _ if name.contains('_') => scene.controls.is_down(&name),
        _ => moved(&name, true),
    }
}

/// Flixel's `justPressed` and its kin, of one key or of `ANY`.
fn key(scene: &Scene, state: &str, name: &str) -> Field {
    let is_it = |own: &str| own == name || name == "ANY" && own.chars().all(|letter| !letter.is_lowercase());
    Some(Value::Bool(match state {
        "justPressed" => scene.controls.moved(true).any(is_it),
        "justReleased" => scene.controls.moved(false).any(is_it),
        "pressed" => scene.controls.held().any(is_it),
        "released" => !scene.controls.held().any(is_it),
        _ => return None,
    }))
}

pub(super) fn access(world: &mut World, class: &str, path: &str, access: Access<'_>) -> Field {
    let path = path.strip_prefix("data.").unwrap_or(path);
    let (whole, scene) = (format!("{class}.{path}"), &mut world.scene);
    let statics = AS_GLOBALS.iter().filter(|(own, _)| *own == class).flat_map(|(_, statics)| *statics);
    let global = statics.into_iter().find(|(own, _)| *own == path).map(|&(_, global)| global);
    match (class, split(path)) {
        ("GameOverSubstate", (name, "")) => of_game_over(world, name, access),
        ("Conductor", ("songPosition", "")) | ("FlxG", ("sound", "music.time")) => {
            let now = scene.conductor.time().0;
            access.inert(world, &whole, now).map(|_| now.into())
        }
        ("Conductor", ("safeZoneOffset", "")) => Some(scene.notes.rules.hit_window().0.into()),
        ("PlayState", ("isPixelStage", "")) => {
            let is_pixel = scene.stage.ui().pixel;
            access.inert(world, &whole, is_pixel)
        }
        ("PlayState", ("stageUI", "")) => {
            let name = scene.stage.ui().name.unwrap_or_else(|| "normal".to_owned());
            access.inert(world, &whole, name)
        }
        ("PlayState", ("SONG", field)) if global.is_none() => of_song(world, field, access),
        ("FlxG", ("camera", field)) => camera::access(world, CameraId::Game, field, access),
        ("FlxG", ("keys", field)) => key(scene, split(field).0, split(field).1),
        ("FlxG", ("mouse", axis @ ("x" | "y" | "screenX" | "screenY"))) => {
            Some(scene.controls.pointer[usize::from(axis.ends_with(['y', 'Y']))].into())
        }
        ("FlxG", ("mouse", "wheel")) => Some(0.into()),
        // The cursor shows whenever the mouse moves.
        ("FlxG", ("mouse", "visible") | ("autoPause", "")) => access.kept(world, &whole, false),
        ("FlxG", ("mouse", state)) => key(
            scene,
            state.trim_end_matches("Right"),
            if state.ends_with("Right") { "mouse.right" } else { "mouse.left" },
        ),
        ("FlxG", ("elapsed", "")) => Some(TICK.seconds().into()),
        ("FlxG", ("sound", "music.length")) => Some(scene.end.0.into()),
        ("FlxG", ("sound", "music.volume")) => {
            let (scene, state) = world.parts();
            let music = state.sounds.get(sounds::MUSIC)?;
            access.through(music.volume, |volume| music.set_volume(scene, volume))
        }
        ("Paths" | "Mods", ("currentModDirectory", "")) => globals::read(world, path),
        ("Controls", ("controllerMode", "")) => Some(false.into()),
        // A script cannot move, resize or rename the player's window.
        ("Lib" | "Application", ("application" | "current" | "window", _)) => {
            let usual = match path.rsplit('.').next() {
                Some("width") => SCREEN.x.into(),
                Some("height") => SCREEN.y.into(),
                Some("x" | "y") => 0.into(),
                Some("title") => "funkin".into(),
                _ => Value::Bool(false),
            };
            access.inert(world, &whole, usual)
        }
        // Nor can it change the player's options.
        ("ClientPrefs", _) => {
            let usual = globals::read(world, global.unwrap_or(path)).or_else(|| usual_option(path))?;
            access.inert(world, &whole, usual)
        }
        _ => {
            let usual = globals::read(world, global?)?;
            access.kept(world, &whole, usual)
        }
    }
}

fn usual_option(name: &str) -> Field {
    Some(match name {
        "language" => "en-US".into(),
        "pauseMusic" => "Tea Time".into(),
        "antialiasing" | "globalAntialiasing" | "opponentStrums" | "noteSplashes" | "comboStacking" => {
            true.into()
        }
        "showFPS" | "cacheOnGPU" | "controllerMode" => false.into(),
        "hitsoundVolume" => 0.into(),
        _ => return None,
    })
}

fn of_game_over(world: &mut World, name: &str, access: Access<'_>) -> Field {
    let game_over = &mut world.scene.game_over;
    let (sound, folder) = match name {
        "characterName" => {
            access.0.inspect(|id| game_over.character = Some(Named::from(&*id.text())));
            return Some(game_over.character.as_ref().map_or("bf-dead", |named| &named.id).into());
        }
        "deathSoundName" => (&mut game_over.sound, "sounds"),
        "loopSoundName" => (&mut game_over.music, "music"),
        "endSoundName" => (&mut game_over.confirm, "music"),
        "deathDelay" => return access.inert(world, "GameOverSubstate.deathDelay", 0),
        _ => return None,
    };
    access.0.inspect(|key| *sound = AssetRef::new(folder, &key.text(), Default::default()));
    Some(sound.path().split_once('/').map(|(_, key)| key).into())
}

fn of_song(world: &mut World, path: &str, access: Access<'_>) -> Field {
    let song = &world.scene.song;
    let cast = |role| Some(song.cast[role].as_ref().map(|named| named.id.as_str()).into());
    match split(path) {
        ("player1", "") => cast(Role::Player),
        ("player2", "") => cast(Role::Opponent),
        ("gfVersion", "") => cast(Role::Girlfriend),
        ("notes", "length") => Some(song.chart.sections.len().into()),
        ("notes", rest) => {
            let (place, field) = split(rest);
            let Some(section) = place.parse().ok().and_then(|place: usize| song.chart.sections.get(place))
            else {
                return Some(Value::Null);
            };
            let (must_hit, of_girlfriend) =
                (section.singer == Role::Player, section.focus == Role::Girlfriend);
            let mut fields = json!({"mustHitSection": must_hit, "gfSection": of_girlfriend, "altAnim": section.alt, "sectionBeats": 4});
            Access(None).data(&mut fields, field)
        }
        ("arrowSkin" | "splashSkin" | "disableNoteRGB", "") => {
            access.inert(world, &format!("SONG.{path}"), "")
        }
        _ => None,
    }
}
