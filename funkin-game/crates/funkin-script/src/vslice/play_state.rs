//! `PlayState`, and the statics that say how the song is played.

use funkin_core::model::{Action, Grade, Side};
use funkin_core::time::Beats;
use funkin_stage::{Cue, Departure, hud};

use super::catalog::is_vslice_song;
use super::controls::CONTROLS;
use super::flow::{self, Gates};
use super::game_over::GAME_OVER;
use super::icon::ICON;
use super::listeners::{self, Listeners};
use super::strumline::{self, named_as};
use super::{camera, conductor, registry, song};
use crate::flixel::camera::{self as flx_camera, FOLLOW_POINT};
use crate::flixel::group::STATE;
use crate::flixel::node;
use crate::gate::Gate;
use crate::runtime::prelude::*;
use crate::week::outside_weeks;

pub(super) static PLAY_STATE: Class = Class {
    parent: Some(&STATE),
    statics: &[getter!("instance", "The state, or null before the song is built.", |cx| cx
        .state::<Listeners>()
        .is_playing
        .then(instance))],
    members: &[
        getter!("currentSong", "The song.", |cx| cx.state::<Listeners>().song),
        property!("currentStage", "The stage.", |cx| cx.state::<Listeners>().stage, registry::set_stage),
        function!(
            "loadStage(id)",
            "Makes another stage the song's, with no characters yet.",
            registry::load_stage
        ),
        constant("pauseButton = null", "Only phones have one."),
        getter!("currentStageId", "Its id.", |cx| cx.scene.stage.id()),
        getter!("currentChart", "The chart.", |cx| song::current_chart(cx)?),
        getter!("currentDifficulty|previousDifficulty", "Its difficulty.", |cx| song::difficulty_name(
            cx.scene
        )),
        getter!("currentVariation", "Its variation, or `default`.", |cx| song::variation(cx.scene)),
        constant("currentInstrumental = ''", "The instrumental is the variation's own."),
        getter!("currentSongLengthMs", "The song's length.", |cx| cx.scene.end),
        getter!("songEvents", "The chart's events.", |cx| song::events(cx)?),
        getter!("noteStyle", "The song's note style.", |cx| super::note_style::song_style(cx)),
        getter!("controls", "The player's actions.", |_| CONTROLS.handle(0)),
        getter!("conductorInUse", "The song's clock.", |_| conductor::instance()),
        field!("health", "From 0 to 2.", |cx| cx.scene.score.health),
        getter!("healthLerp", "The health.", |cx| cx.scene.score.health),
        property!(
            "songScore",
            "The score, as a whole number.",
            |cx| cx.scene.score.points as i64,
            |cx: &mut Context, points: f64| {
                cx.scene.score.points = points;
                Ok(())
            }
        ),
        getter!("deathCounter", "The deaths since the song was chosen.", |cx| cx.scene.outside.deaths),
        property!(
            "isBotPlayMode",
            "Whether the song plays itself.",
            |cx| cx.scene.notes.botplay,
            crate::botplay::set_botplay
        ),
        stored("justUnpaused = false", "Remembered."),
        constant(
            "isMinimalMode|isChartingMode|isPracticeMode|isSubState|isGamePaused = false",
            "Never so while scripts run.",
        ),
        constant("playbackRate = 1", "The song's speed."),
        constant("startTimestamp = 0", "Every attempt is played from the start."),
        constant("initialized|generatedMusic = true", "The song is ready."),
        getter!("isPlayerDying", "Whether the player has died.", |cx| cx.state::<Listeners>().is_game_over),
        property!(
            "startingSong",
            "Whether the music is yet to start.",
            |cx| !cx.state::<Gates>().has_song_started,
            set_starting
        ),
        property!(
            "isInCountdown",
            "Whether the countdown runs. Setting it starts the song without one.",
            |cx| is_in_countdown(cx),
            set_in_countdown
        ),
        getter!("isSongEnd", "Whether the song has ended.", |cx| cx.state::<Gates>().ending
            != Gate::NotAsked),
        field!("isInCutscene", "Keeps keys, pausing and death away.", |cx| cx
            .state::<Gates>()
            .is_in_cutscene),
        field!("disableKeys", "Keeps keys away.", |cx| cx.state::<Gates>().keys_are_disabled),
        property!(
            "mayPauseGame",
            "Whether the player may pause.",
            |cx| !cx.state::<Gates>().forbids_pausing,
            set_may_pause
        ),
        property!(
            "needsReset",
            "Setting it starts the song again.",
            |cx| cx.scene.requests.departure.is_some(),
            set_needs_reset
        ),
        getter!("subState", "The game over, once the player has died.", |cx| cx
            .state::<Listeners>()
            .is_game_over
            .then(|| GAME_OVER.handle(0))),
        getter!("camGame|camera", "The stage's camera.", |cx| flx_camera::value(cx, CameraId::GAME)),
        getter!("camHUD", "The HUD's.", |cx| flx_camera::value(cx, CameraId::HUD)),
        getter!("camCutscene|camSubtitles|camPause", "The one in front of both.", |cx| flx_camera::value(
            cx,
            CameraId::OTHER
        )),
        getter!("cameraFollowPoint", "The point that the camera follows.", |_| FOLLOW_POINT.handle(0)),
        property!(
            "currentCameraZoom",
            "The zoom between bops.",
            |cx| cx.scene.director.rest_zoom,
            camera::set_zoom
        ),
        getter!("stageZoom", "The stage's zoom.", |cx| cx.scene.stage.def.zoom),
        field!("defaultHUDCameraZoom", "The HUD's zoom between bops.", |cx| cx.scene.director.hud_rest_zoom),
        property!(
            "cameraZoomRate",
            "The beats between bops; 0 is never.",
            |cx| cx.scene.director.bop.every.map_or(0.0, |every| every.0),
            set_zoom_rate
        ),
        property!(
            "cameraBopIntensity",
            "The zoom at a bop, against that between.",
            |cx| 1.0 + Action::GAME_BOP * cx.scene.director.bop.intensity,
            set_bop_intensity
        ),
        property!(
            "cameraBopMultiplier",
            "What is left of the last bop.",
            |cx| cx.scene.cameras.game.zoom / cx.scene.director.rest_zoom,
            set_bop_multiplier
        ),
        property!(
            "hudCameraZoomIntensity",
            "What a bop adds to the HUD's zoom.",
            |cx| cx.scene.director.hud_bop.unwrap_or(Action::HUD_BOP * cx.scene.director.bop.intensity),
            |cx: &mut Context, zoom: f32| {
                cx.scene.director.hud_bop = Some(zoom);
                Ok(())
            }
        ),
        getter!("playerStrumline", "The player's strumline.", |cx| strumline::of_side(cx, Side::Player)),
        getter!("opponentStrumline", "The opponent's.", |cx| strumline::of_side(cx, Side::Opponent)),
        getter!("healthBar", "The health bar's fills.", |cx| crate::hud::health_bar(cx)),
        getter!("healthBarBG", "Its frame.", |cx| {
            named_as(cx, hud::HEALTH_BAR, &super::sprite::FUNKIN_SPRITE);
            crate::hud::health_bar_frame(cx)
        }),
        getter!("iconP1", "The player's icon.", |cx| named_as(cx, hud::ICONS.player, &ICON)),
        getter!("iconP2", "The opponent's.", |cx| named_as(cx, hud::ICONS.opponent, &ICON)),
        getter!("scoreText", "The score's text.", |cx| node::named(cx, hud::SCORE)),
        getter!("comboPopUps", "The group of grades and combos.", |cx| named_as(cx, hud::POPUPS, &POPUPS)),
        getter!("vocals", "The voices.", |_| VOICES.handle(0)),
        stored("discordRPCAlbum|discordRPCIcon = ''", "Nothing is sent to Discord."),
        stored("persistentUpdate|persistentDraw = true", "Only upstream's substates read it."),
        function!("refresh()", "Orders its members by `zIndex`.", refresh),
        function!("dispatchEvent(event)", "Gives an event to everything in the song.", dispatch),
        function!(
            "startCountdown()",
            "Sends `onCountdownStart`, and starts the countdown unless that is cancelled.",
            flow::start_countdown
        ),
        function!("startSong()", "Starts the song with no countdown.", flow::skip_countdown),
        function!(
            "endSong()",
            "Sends `onSongEnd`, and ends the song unless that is cancelled.",
            flow::end_song
        ),
        function!(
            "tweenCameraToPosition(x, y, seconds, ease)",
            "Moves the camera and the point that it follows.",
            camera::tween_to_position
        ),
        function!(
            "tweenCameraToFollowPoint(seconds, ease)",
            "Moves the camera to that point.",
            camera::tween_to_follow_point
        ),
        function!(
            "tweenCameraZoom(zoom = 1, seconds, direct, ease)",
            "Zooms, by the stage's zoom unless `direct`.",
            camera::tween_zoom
        ),
        function!("cancelCameraFollowTween()", "Stops such a move.", camera::cancel_follow_tween),
        getter!("cameraFollowTween", "Such a move while it lasts, with `cancel()`.", |cx| camera::running(
            cx, false
        )),
        getter!("cameraZoomTween", "The same for such a zoom.", |cx| camera::running(cx, true)),
        function!("cancelCameraZoomTween()", "Stops such a zoom.", camera::cancel_zoom_tween),
        function!("cancelAllCameraTweens()", "Stops both.", camera::cancel_tweens),
        function!("pauseMusic()", "Silences the song.", crate::flixel::sound::pause_song),
        function!(
            "resetCamera(resetZoom = true, cancelTweens = true, snap = true)",
            "Has the camera follow its point again.",
            camera::reset
        ),
        function!("resetCameraZoom()", "Goes back to the stage's zoom.", camera::reset_zoom),
        function!(
            "resyncVocals|updateScoreText|updateHealthBar|togglePauseButton()",
            "Do nothing, as there is no need.",
            ignore
        ),
    ],
    lacks: "applyScore popUpScore goodNoteHit onNoteMiss ghostNoteMiss tweenScrollSpeed handleSkippedNotes regenNoteData \
        scrollSpeedTweens previousCameraFollowPoint \
        leftWatermarkText rightWatermarkText moveToGameOver moveToResultsScreen cameraTweensPausedBySubState",
    ..Class::new("funkin.play.PlayState", "The song that is played.")
};

pub(super) static POPUPS: Class = Class {
    parent: Some(&crate::flixel::sprite_group::SPRITE_GROUP),
    members: &[
        property!(
            "offsets",
            "Moves what pops up.",
            |cx, this| crate::flixel::node::sprite(cx, this)?.position.to_array(),
            set_popup_offsets
        ),
        property!(
            "noteStyle",
            "The style of what pops up.",
            |cx, this| cx
                .stored(&this, &"noteStyle".into())
                .unwrap_or_else(|| super::note_style::song_style(cx)),
            super::note_style::set_popup_style
        ),
    ],
    lacks: "displayRating displayCombo",
    ..Class::new("funkin.play.components.PopUpStuff", "The grades and combos.")
};

pub(super) static VOICES: Class = Class {
    members: &[
        property!(
            "playerVolume",
            "The volume of the player's voice.",
            |cx| cx.state::<Volumes>().0[0],
            set_volume::<0, 1>
        ),
        property!("opponentVolume", "The opponent's.", |cx| cx.state::<Volumes>().0[1], set_volume::<1, 2>),
        property!("volume", "Both.", |cx| cx.state::<Volumes>().0[0], set_volume::<0, 2>),
        getter!("time", "The song's time.", |cx| cx.scene.conductor.time()),
        getter!("playerVoices", "The player's voices, as `members` and `length`.", |cx| voices_of(
            cx,
            Side::Player
        )),
        getter!("opponentVoices", "The opponent's.", |cx| voices_of(cx, Side::Opponent)),
        function!("getPlayerVoice()", "The player's voice, or null.", |cx: &mut Context| Ok(voice_of(
            cx,
            Side::Player
        ))),
        function!("getOpponentVoice()", "The opponent's.", |cx: &mut Context| Ok(voice_of(
            cx,
            Side::Opponent
        ))),
        function!("stop|pause()", "Silences both.", |cx: &mut Context| set_volume::<0, 2>(cx, 0.0)),
        function!("play|resume()", "Lets both be heard.", |cx: &mut Context| set_volume::<0, 2>(cx, 1.0)),
    ],
    lacks: "addPlayerVoice addOpponentVoice pitch members",
    ..Class::new("funkin.audio.VoicesGroup", "The song's voices.")
};

fn voice_of(cx: &mut Context, side: Side) -> Option<Value> {
    (!cx.scene.song.voices[side].is_empty()).then(|| crate::flixel::sound::voices(cx, Some(side)))
}

fn voices_of(cx: &mut Context, side: Side) -> Object {
    let members = Vec::from_iter(voice_of(cx, side));
    Object::from_iter([("members", members.to_value()), ("length", members.len().into())])
}

pub(super) static PLAYLIST: Class = Class {
    statics: &[
        getter!("isStoryMode", "Whether the song is played as part of a week.", |cx| cx.scene.options.story),
        getter!("campaignDifficulty", "Its difficulty.", |cx| song::difficulty_name(cx.scene)),
        getter!("campaignId", "Null. In a level it warns.", |cx| outside_weeks(cx, Value::Null)),
        getter!("campaignTitle", "`UNKNOWN`. The same.", |cx| outside_weeks(cx, "UNKNOWN")),
        getter!("campaignScore", "0. The same.", |cx| outside_weeks(cx, 0)),
        getter!("playlistSongIds", "No songs. The same.", |cx| outside_weeks(cx, Array::default())),
    ],
    lacks: "reset",
    ..Class::new("funkin.play.PlayStatePlaylist", "The week that is played.")
};

pub(super) static HIGHSCORE: Class = Class {
    statics: &[getter!("tallies", "The song's counts.", |_| HIGHSCORE.handle(0))],
    members: &[
        getter!("sick", "The sick hits.", |cx| cx.scene.score.hits(Grade::Sick)),
        getter!("good", "The good ones.", |cx| cx.scene.score.hits(Grade::Good)),
        getter!("bad", "The bad ones.", |cx| cx.scene.score.hits(Grade::Bad)),
        getter!("shit", "The worst.", |cx| cx.scene.score.hits(Grade::Shit)),
        field!("missed", "The misses.", |cx| cx.scene.score.misses),
        field!("combo", "The combo.", |cx| cx.scene.score.combo),
        field!("maxCombo", "The longest so far.", |cx| cx.scene.score.max_combo),
        getter!("score", "The score.", |cx| cx.scene.score.points),
        getter!("totalNotesHit", "The hits.", |cx| Grade::ALL
            .map(|grade| cx.scene.score.hits(grade))
            .iter()
            .sum::<u32>()),
        getter!("totalNotes", "The player's notes in the chart.", |cx| total_notes(cx)),
    ],
    lacks: "talliesLevel combineTallies",
    ..Class::new("funkin.Highscore", "The counts of `Highscore.tallies`.")
};

/// The player's and the opponent's.
pub(super) struct Volumes([f32; 2]);

impl Default for Volumes {
    fn default() -> Self {
        Self([1.0; 2])
    }
}

#[derive(Default)]
struct TotalNotes(Option<usize>);

pub(super) fn instance() -> Value {
    PLAY_STATE.handle(0)
}

fn total_notes(cx: &mut Context) -> usize {
    let chart = cx.scene.song.chart.clone();
    *cx.state::<TotalNotes>().0.get_or_insert_with(|| chart.note_counts().player)
}

fn is_in_countdown(cx: &mut Context) -> bool {
    let gates = cx.state::<Gates>();
    gates.countdown != Gate::NotAsked && !gates.has_song_started && !gates.is_in_cutscene
}

/// Upstream's clock runs up to the song's start whenever this is set, countdown or not.
fn set_in_countdown(cx: &mut Context, is_in: bool) -> Result<()> {
    if is_in && cx.state::<Gates>().countdown == Gate::Held { flow::skip_countdown(cx) } else { Ok(()) }
}

fn set_starting(cx: &mut Context, is_starting: bool) -> Result<()> {
    cx.state::<Gates>().has_song_started = !is_starting;
    Ok(())
}

fn set_may_pause(cx: &mut Context, may: bool) -> Result<()> {
    cx.state::<Gates>().forbids_pausing = !may;
    Ok(())
}

fn set_needs_reset(cx: &mut Context, needs: bool) -> Result<()> {
    if needs {
        cx.scene.requests.departure = Some(Departure::Restart);
    }
    Ok(())
}

fn set_zoom_rate(cx: &mut Context, beats: f64) -> Result<()> {
    cx.scene.director.bop.every = Some(Beats(beats));
    Ok(())
}

fn set_bop_intensity(cx: &mut Context, zoom: f32) -> Result<()> {
    cx.scene.director.bop.intensity = (zoom - 1.0) / Action::GAME_BOP;
    Ok(())
}

fn set_bop_multiplier(cx: &mut Context, multiplier: f32) -> Result<()> {
    cx.scene.cameras.game.zoom = cx.scene.director.rest_zoom * multiplier;
    Ok(())
}

fn set_popup_offsets(cx: &mut Context, this: SpriteId, offsets: Vec<f32>) -> Result<()> {
    let [x, y] = [0, 1].map(|axis| offsets.get(axis).copied().unwrap_or(0.0));
    crate::flixel::node::sprite(cx, this).map(|own| own.position = vec2(x, y))
}

fn set_volume<const FROM: usize, const TO: usize>(cx: &mut Context, volume: f32) -> Result<()> {
    for index in FROM..TO {
        cx.state::<Volumes>().0[index] = volume.clamp(0.0, 1.0);
        cx.scene.cues.push(Cue::Voice(Side::ALL[index], volume.clamp(0.0, 1.0)));
    }
    cx.spend(20)
}

/// In other engines' songs the order is their scripts' business, and nothing there has a `zIndex`.
pub(super) fn refresh(cx: &mut Context) -> Result<()> {
    if is_vslice_song(cx.scene) {
        cx.scene.sprites.sort_by_z(None);
    }
    cx.spend(cx.scene.sprites.members(None).len())
}

fn dispatch(cx: &mut Context, event: Value) -> Result<()> {
    listeners::dispatch(cx, &event);
    Ok(())
}
