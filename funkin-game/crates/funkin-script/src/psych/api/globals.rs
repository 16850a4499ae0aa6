//! The names that every script can read.

use funkin_core::model::{Role, Side};
use funkin_core::time::STEPS_PER_BEAT;

use crate::gate::Gate;
use crate::psych::classes::character::{Slot, corner};
use crate::psych::classes::score;
use crate::psych::classes::{options, play_state, song, strum};
use crate::psych::flow::{self, section};
use crate::psych::scripts::{CONTINUE, STOP, STOP_ALL, STOP_HAXE, STOP_LUA, script_name};
use crate::psych::state::{psych, song_path};
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        getter!("Function_Stop", "Returned, it cancels what the engine is about to do.", |_| STOP),
        getter!("Function_Continue", "The same as returning nothing.", |_| CONTINUE),
        getter!("Function_StopLua", "The other Lua and Python scripts are not called.", |_| STOP_LUA),
        getter!("Function_StopHScript", "The Haxe scripts are not called.", |_| STOP_HAXE),
        getter!("Function_StopAll", "No other script is called.", |_| STOP_ALL),
        getter!("curStep", "The step.", |cx| psych(cx).step),
        getter!("curBeat", "The beat.", |cx| psych(cx).beat),
        getter!("curSection", "The section.", |cx| psych(cx).section),
        getter!("curDecStep", "The step with its fraction.", |cx| play_state::steps(cx)),
        getter!("curDecBeat", "The beat with its fraction.", |cx| (play_state::steps(cx)
            / STEPS_PER_BEAT as f64)),
        getter!("mustHitSection", "The section is the player's.", |cx| last_section(cx)
            .is_some_and(|own| own.singer == Role::Player)),
        getter!("gfSection", "It is the girlfriend's.", |cx| last_section(cx)
            .is_some_and(|own| own.focus == Role::Girlfriend)),
        getter!("altAnim", "Its poses are the `-alt` ones.", |cx| last_section(cx)
            .is_some_and(|own| own.alt)),
        getter!("bpm", "The song's first tempo.", |cx| song::first_bpm(cx)),
        getter!("curBpm", "Its present one.", |cx| song::as_written(cx.scene.conductor.tempo().bpm())),
        getter!("crochet", "The milliseconds in a beat.", |cx| cx.scene.conductor.tempo().beat_length()),
        getter!("stepCrochet", "Those in a step.", |cx| cx.scene.conductor.tempo().step_length),
        getter!("songName", "The song's name.", |cx| cx.scene.song.name),
        getter!("songPath", "That name as a path has it.", |cx| song_path(&cx.scene.song.name)),
        getter!("loadedSongName", "The name of its folder.", |cx| cx.scene.song_id),
        getter!("loadedSongPath", "That name as a path has it.", |cx| song_path(&cx.scene.song_id)),
        getter!("chartPath", "The path of its chart.", |cx| chart_path(cx)?),
        getter!("songLength", "Its length.", |cx| cx.scene.end),
        getter!("scrollSpeed", "Its chart's speed.", |cx| cx.scene.song.chart.speed),
        getter!("hasVocals", "Whether it has voices.", |cx| song::has_voices(cx)),
        getter!("curStage", "The stage's id.", |cx| cx.scene.stage.id()),
        getter!("difficulty", "The difficulty's index.", |cx| cx.scene.difficulty),
        getter!("difficultyName|difficultyNameTranslation", "Its name.", |cx| song::difficulty_name(
            cx, None
        )?),
        getter!("difficultyPath", "What its chart's name ends with.", |cx| song::difficulty_path(cx, None)?),
        getter!("week", "The name of the week's file.", |cx| song::week_name(cx)?),
        getter!("weekRaw", "The week's index.", |cx| song::week(cx).map_or(0, |(number, _)| number)),
        getter!("isStoryMode", "The song is played in its week.", |cx| cx.scene.options.story),
        getter!("seenCutscene", "This is a retry.", |cx| (cx.scene.outside.retries > 0)),
        getter!("deaths", "How often the player has died in it.", |cx| cx.scene.outside.deaths),
        getter!("startedCountdown", "The countdown has begun.", |cx| (psych(cx).countdown == Gate::Open)),
        getter!("inGameOver", "The player has died.", |cx| psych(cx).is_dead),
        getter!("score", "The score.", |cx| cx.scene.score.whole_points()),
        getter!("misses", "The count of misses.", |cx| cx.scene.score.misses),
        getter!("hits", "The count of hits.", |cx| flow::hits(cx)),
        getter!("combo", "The hits in a row.", |cx| cx.scene.score.combo),
        getter!("totalPlayed", "The notes that were hit or missed.", |cx| cx.scene.score.judged()),
        getter!("totalNotesHit", "What their grades count for.", |cx| score::total_hit(cx)),
        getter!("rating", "The accuracy, from 0 to 1.", |cx| flow::rating_percent(cx)),
        getter!("ratingName", "Its name.", |cx| flow::rating_name(cx)),
        getter!("ratingFC", "The combo's class.", |cx| flow::combo_class(cx)),
        getter!("boyfriendName", "The player's character.", |cx| cast(cx, Role::Player)),
        getter!("dadName", "The opponent's.", |cx| cast(cx, Role::Opponent)),
        getter!("gfName|gfVersion", "The girlfriend's.", |cx| cast(cx, Role::Girlfriend)),
        getter!("defaultBoyfriendX", "The corner of the player's slot.", |cx| corner(cx, Slot(Role::Player))
            .x),
        getter!("defaultBoyfriendY", "The same.", |cx| corner(cx, Slot(Role::Player)).y),
        getter!("defaultOpponentX", "That of the opponent's.", |cx| corner(cx, Slot(Role::Opponent)).x),
        getter!("defaultOpponentY", "The same.", |cx| corner(cx, Slot(Role::Opponent)).y),
        getter!("defaultGirlfriendX", "That of the girlfriend's.", |cx| corner(cx, Slot(Role::Girlfriend)).x),
        getter!("defaultGirlfriendY", "The same.", |cx| corner(cx, Slot(Role::Girlfriend)).y),
        getter!("defaultOpponentStrumX0", "Where a receptor was when the song began.", |cx| strum::home(
            cx,
            Side::Opponent,
            0
        )
        .x),
        getter!("defaultOpponentStrumX1", "The same.", |cx| strum::home(cx, Side::Opponent, 1).x),
        getter!("defaultOpponentStrumX2", "The same.", |cx| strum::home(cx, Side::Opponent, 2).x),
        getter!("defaultOpponentStrumX3", "The same.", |cx| strum::home(cx, Side::Opponent, 3).x),
        getter!("defaultOpponentStrumY0", "The same.", |cx| strum::home(cx, Side::Opponent, 0).y),
        getter!("defaultOpponentStrumY1", "The same.", |cx| strum::home(cx, Side::Opponent, 1).y),
        getter!("defaultOpponentStrumY2", "The same.", |cx| strum::home(cx, Side::Opponent, 2).y),
        getter!("defaultOpponentStrumY3", "The same.", |cx| strum::home(cx, Side::Opponent, 3).y),
        getter!("defaultPlayerStrumX0", "The same.", |cx| strum::home(cx, Side::Player, 0).x),
        getter!("defaultPlayerStrumX1", "The same.", |cx| strum::home(cx, Side::Player, 1).x),
        getter!("defaultPlayerStrumX2", "The same.", |cx| strum::home(cx, Side::Player, 2).x),
        getter!("defaultPlayerStrumX3", "The same.", |cx| strum::home(cx, Side::Player, 3).x),
        getter!("defaultPlayerStrumY0", "The same.", |cx| strum::home(cx, Side::Player, 0).y),
        getter!("defaultPlayerStrumY1", "The same.", |cx| strum::home(cx, Side::Player, 1).y),
        getter!("defaultPlayerStrumY2", "The same.", |cx| strum::home(cx, Side::Player, 2).y),
        getter!("defaultPlayerStrumY3", "The same.", |cx| strum::home(cx, Side::Player, 3).y),
        getter!("cameraX", "The point that the camera follows.", |cx| cx.scene.director.target.x),
        getter!("cameraY", "The same.", |cx| cx.scene.director.target.y),
        getter!("botPlay", "The song plays itself.", |cx| cx.scene.notes.botplay),
        getter!("practice", "The player cannot die.", |cx| psych(cx).is_practice),
        getter!("instakillOnMiss", "A miss is a death.", |cx| cx.scene.options.sudden_death),
        getter!("healthGainMult", "Multiplies the health that a hit gives.", |cx| cx.scene.notes.health_gain),
        getter!("healthLossMult", "Multiplies the health that a miss takes.", |cx| cx
            .scene
            .notes
            .health_loss),
        getter!("downscroll", "Notes fall.", |cx| cx.scene.options.downscroll),
        getter!("middlescroll", "The player's notes are in the middle.", |cx| cx.scene.options.middlescroll),
        getter!("lowQuality", "Stages leave out what they can.", |cx| cx.scene.options.low_quality),
        getter!("flashingLights", "Bright flashes are allowed.", |cx| cx.scene.options.flashing),
        getter!("shadersEnabled", "Shaders are on.", |cx| cx.scene.options.shaders),
        getter!("cameraZoomOnBeat", "The camera zooms to the beat.", |cx| cx.scene.options.bopping),
        getter!("scoreZoom", "The score swells at a hit.", |cx| !cx.scene.hud.still_score),
        getter!("hideHud", "The HUD is hidden.", |cx| cx.scene.options.hide_hud),
        getter!("ghostTapping", "A stray press is free.", |cx| cx.scene.notes.rules.stray_press.is_none()),
        getter!("timeBarType", "`Time Left` or `Disabled`.", |cx| options::time_bar_type(cx)),
        getter!("scriptName", "This script's path.", |cx| cx.source().map(|own| script_name(&own))),
        getter!("modFolder|currentModDirectory", "The folder of its mod.", |cx| song::mod_folder(cx)),
        getter!("version|phoenixVersion|jsVersion", "The version of Psych that this API follows.", |_| {
            song::VERSION
        }),
        getter!("buildTarget", "`windows`, `linux` or `mac`.", |_| std::env::consts::OS
            .replace("macos", "mac")),
        getter!("screenWidth", "1280.", |_| 1280),
        getter!("screenHeight", "720.", |_| 720),
        getter!("framerate", "60.", |_| 60),
        getter!("noteSkin", "`Default`.", |_| "Default"),
        getter!("splashSkin", "`Psych`.", |_| "Psych"),
        getter!("noteSkinPostfix|splashSkinPostfix", "Empty.", |_| ""),
        getter!("splashAlpha", "0.6.", |_| 0.6),
        getter!("noteOffset", "0.", |_| 0),
        getter!("playbackRate", "The song's speed.", |cx| cx.scene.playback_rate()),
        getter!("healthBarAlpha", "1.", |_| 1),
        getter!("guitarHeroSustains|luaDeprecatedWarnings", "True.", |_| true),
        getter!("noResetButton|inChartEditor|luaDebugMode|pythonDebugMode|mobileC", "False.", |_| false),
    ],
    ..Class::new("Globals", "A script may assign to one, which holds until the engine next sets it.")
};

/// Past the chart's end, its last section's flags stay.
fn last_section(cx: &mut Context) -> Option<funkin_core::model::Section> {
    section(cx, None).or(cx.scene.song.chart.sections.last().copied())
}

fn chart_path(cx: &mut Context) -> Result<String> {
    let (name, ending) = (song_path(&cx.scene.song_id), song::difficulty_path(cx, None)?);
    Ok(format!("mods/{}/data/{name}/{name}{ending}.json", song::mod_folder(cx).unwrap_or_default()))
}

fn cast<'a>(cx: &'a Context, role: Role) -> Option<&'a str> {
    cx.scene.cast_id(role).or(song::first_cast(cx, role))
}
