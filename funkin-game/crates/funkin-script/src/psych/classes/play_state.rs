//! The play state, at which every path starts.

use funkin_core::model::{AssetRef, Direction, Grade, PerSide, Role};
use funkin_core::time::{Millis, STEPS_PER_BEAT};
use funkin_stage::{Place, hud as names};

use super::calling::{call_on, set_on, start_script};
use super::character::{self, CHARACTER_GROUP, Slot};
use super::lists::{List, RATING};
use super::note::{self, NoteRef};
use super::score::{
    score_tween, set_combo_class, set_grade_hits, set_health, set_hits, set_rating_name, set_rating_percent,
    set_score, total_hit,
};
use super::song::{self, SONG};
use super::utilities::TAGGED;
use super::view::{
    CAMERA_CENTER, USUAL_DECAY, move_camera, move_camera_to_girlfriend, set_decay, set_freezes_camera,
    set_slot_camera, slot_camera,
};
use super::voice::VOICE;
use super::{assets, sprites};
use crate::botplay::set_botplay;
use crate::controls::CONTROLS;
use crate::flixel::camera::{self, FOLLOW_POINT};
use crate::flixel::group::{self, STATE};
use crate::flixel::node;
use crate::flixel::point::Point;
use crate::gate::Gate;
use crate::hud::replaceable;
use crate::point_field;
use crate::psych::hud::{self, HEALTH_BAR, TIME_BAR};
use crate::psych::state::{psych, song_path, variable};
use crate::psych::{cutscenes, flow, scripts};
use crate::runtime::prelude::*;

/// `PlayState`.
pub(crate) static PLAY_STATE: Class = Class {
    parent: Some(&STATE),
    statics: &[
        getter!("instance", "The state.", |_| PLAY_STATE.handle(0)),
        getter!("SONG", "The chart.", |_| SONG.handle(0)),
        getter!("curStage", "The stage's id.", |cx| cx.scene.stage.id()),
        getter!("isPixelStage", "Whether the stage is in pixel art.", |cx| cx.scene.stage.ui().pixel),
        getter!("stageUI", "The name of the stage's interface.", |cx| stage_ui(cx)),
        getter!("isStoryMode", "Whether the song is played in its week.", |cx| cx.scene.options.story),
        getter!("storyDifficulty", "The difficulty's index.", |cx| cx.scene.difficulty),
        getter!("storyWeek", "The week's index.", |cx| song::week(cx).map_or(0, |(number, _)| number)),
        getter!("deathCounter", "How often the player has died in this song.", |cx| cx.scene.outside.deaths),
        property!(
            "seenCutscene",
            "Whether a countdown has been asked for. For a script that names the class as before 0.7, only in a week.",
            |cx| has_seen_cutscene(cx),
            |cx: &mut Context, has_seen: bool| {
                psych(cx).has_seen_cutscene = Some(has_seen);
                Ok(())
            }
        ),
        constant("chartingMode = false", "Psych's editor is not open."),
        constant("daPixelZoom = 6", "The scale of pixel art."),
        constant("STRUM_X = 42", "The left of the receptors."),
        constant("STRUM_X_MIDDLESCROLL = -278", "The same with the player's in the middle."),
        constant("startOnTime = 0", "Every attempt is played from the start."),
    ],
    members: &[
        getter!("boyfriend", "The player.", |cx| cast(cx, Role::Player)),
        getter!("dad", "The opponent.", |cx| cast(cx, Role::Opponent)),
        getter!("gf", "The girlfriend, or null.", |cx| cast(cx, Role::Girlfriend)),
        getter!("boyfriendGroup", "The player's slot.", |_| CHARACTER_GROUP.handle(Role::Player as u64)),
        getter!("dadGroup", "The opponent's slot.", |_| CHARACTER_GROUP.handle(Role::Opponent as u64)),
        getter!("gfGroup", "The girlfriend's slot.", |_| CHARACTER_GROUP.handle(Role::Girlfriend as u64)),
        getter!("BF_X", "The left of the player's slot.", |cx| character::corner(cx, Slot(Role::Player)).x),
        getter!("BF_Y", "Its top.", |cx| character::corner(cx, Slot(Role::Player)).y),
        getter!("DAD_X", "The left of the opponent's slot.", |cx| character::corner(
            cx,
            Slot(Role::Opponent)
        )
        .x),
        getter!("DAD_Y", "Its top.", |cx| character::corner(cx, Slot(Role::Opponent)).y),
        getter!("GF_X", "The left of the girlfriend's slot.", |cx| character::corner(
            cx,
            Slot(Role::Girlfriend)
        )
        .x),
        getter!("GF_Y", "Its top.", |cx| character::corner(cx, Slot(Role::Girlfriend)).y),
        property!(
            "gfSpeed",
            "Multiplies the time between her dances.",
            |cx| cx.scene.character(Role::Girlfriend).map_or(1, |own| own.dance_slowness),
            set_gf_speed
        ),
        property!(
            "singAnimations",
            "The poses of the four lanes.",
            |cx| sing_animations(cx),
            set_sing_animations
        ),
        getter!("camGame|camera", "The stage's camera.", |cx| camera::value(cx, CameraId::GAME)),
        getter!("camHUD", "The HUD's camera.", |cx| camera::value(cx, CameraId::HUD)),
        getter!("camOther", "The camera above both.", |cx| camera::value(cx, CameraId::OTHER)),
        getter!("camFollow", "The point that the camera follows.", |_| FOLLOW_POINT.handle(0)),
        point_field!("camFollowPos", "The point that it has reached.", CAMERA_CENTER),
        field!("defaultCamZoom", "The zoom to which it returns.", |cx| cx.scene.director.rest_zoom),
        field!("cameraSpeed", "Multiplies how fast it follows.", |cx| cx.scene.director.speed),
        field!("camZooming", "Whether it bops.", |cx| cx.scene.director.bop.enabled),
        field!("camZoomingMult", "Multiplies a bop.", |cx| cx.scene.director.bop.intensity),
        property!(
            "camZoomingDecay",
            "Multiplies how fast a bop fades.",
            |cx| (cx.scene.director.bop.decay / USUAL_DECAY),
            set_decay
        ),
        field!("isCameraOnForcedPos", "Sections do not move it.", |cx| cx.scene.director.locked),
        property!("freezeCamera", "It stands still.", |cx| psych(cx).freezes_camera, set_freezes_camera),
        property!(
            "boyfriendCameraOffset",
            "Added to the player's focus.",
            |_| slot_camera(Role::Player),
            set_slot_camera::<0>
        ),
        property!(
            "opponentCameraOffset",
            "Added to the opponent's.",
            |_| slot_camera(Role::Opponent),
            set_slot_camera::<1>
        ),
        property!(
            "girlfriendCameraOffset",
            "Added to the girlfriend's.",
            |_| slot_camera(Role::Girlfriend),
            set_slot_camera::<2>
        ),
        getter!("strumLineNotes", "The receptors, the opponent's first.", |_| List::Receptors.value()),
        getter!("opponentStrums", "The opponent's receptors.", |_| List::OpponentReceptors.value()),
        getter!("playerStrums", "The player's receptors.", |_| List::PlayerReceptors.value()),
        getter!("notes", "The notes on screen, the latest first.", |_| List::Notes.value()),
        getter!("unspawnNotes", "The notes to come.", |_| List::Unspawned.value()),
        getter!("strumLine", "An object at the height of the receptors, as before 0.7.", |cx| {
            Object::from_iter([("x", 42), ("y", if cx.scene.options.downscroll { 570 } else { 50 })])
        }),
        function!(
            "startCharacterScripts|startCharacterLua(id)",
            "Runs a character's scripts.",
            |cx: &mut Context, id: Str| {
                scripts::load_all(cx, crate::psych::discovery::of_character(cx.scene.assets.view(), &id));
                cx.spend(200)
            }
        ),
        getter!("eventNotes", "The events to come.", |_| List::Events.value()),
        property!("songSpeed", "How fast notes scroll.", |cx| cx.scene.notes.speed.player, set_song_speed),
        getter!("songSpeedType", "`multiplicative` or `constant`.", |cx| if cx
            .scene
            .notes
            .constant_speed
            .is_some()
        {
            "constant"
        } else {
            "multiplicative"
        }),
        property!(
            "noteKillOffset",
            "How long after its time a note is missed.",
            |cx| kill_offset(cx),
            set_kill_offset
        ),
        constant("spawnTime = 2000", "A note comes alive just before it can be seen."),
        property!(
            "strumsBlocked",
            "For each key, whether it hits nothing.",
            |cx| psych(cx).strums_blocked.get_or_insert_default().clone(),
            set_strums_blocked
        ),
        getter!("healthBar", "The health bar.", |cx| hud::bar(cx, &HEALTH_BAR)),
        getter!("healthBarBG", "Its frame.", |cx| node::named(cx, names::HEALTH_BAR)),
        getter!("timeBar", "The time bar.", |cx| hud::bar(cx, &TIME_BAR)),
        getter!("timeBarBG", "Its frame.", |cx| node::named(cx, names::TIME_BAR)),
        getter!("iconP1", "The player's icon.", |cx| node::named(cx, names::ICONS.player)),
        getter!("iconP2", "The opponent's icon.", |cx| node::named(cx, names::ICONS.opponent)),
        getter!("scoreTxt", "The score's line.", |cx| node::named(cx, names::SCORE)),
        getter!("timeTxt", "The text on the time bar.", |cx| node::named(cx, names::TIME)),
        getter!("botplayTxt", "The mark of a song that plays itself.", |cx| node::named(cx, names::BOTPLAY)),
        getter!("uiGroup", "The bars, icons and texts.", |cx| node::named(cx, names::UI_GROUP)),
        getter!("noteGroup", "The receptors, notes and splashes.", |cx| node::named(cx, names::NOTE_GROUP)),
        getter!("comboGroup", "The grades and combos that pop up.", |cx| node::named(cx, names::POPUPS)),
        getter!("grpNoteSplashes", "The splashes.", |cx| node::named(cx, names::SPLASHES)),
        getter!("countdownReady", "That picture of the countdown, while it shows.", |cx| node::named(
            cx,
            names::COUNTDOWN[1]
        )),
        getter!("countdownSet", "The next.", |cx| node::named(cx, names::COUNTDOWN[2])),
        getter!("countdownGo", "The last.", |cx| node::named(cx, names::COUNTDOWN[3])),
        property!("showRating", "Grades pop up.", |cx| !cx.scene.hud.hide_grades, set_show_rating),
        property!("showComboNum", "The combo pops up.", |cx| !cx.scene.hud.hide_combo, set_show_combo),
        constant("showCombo = false", "The word \"combo\" does not pop up."),
        property!(
            "updateTime",
            "The time bar and its text follow the song.",
            |cx| !cx.scene.hud.still_time,
            set_update_time
        ),
        field!("skipCountdown", "The music starts without a countdown.", |cx| cx
            .scene
            .requests
            .skip_countdown),
        field!("skipArrowStartTween", "The receptors do not fade in.", |cx| cx.scene.hud.skip_entrance),
        property!(
            "introSoundsSuffix",
            "Follows the names of the countdown's sounds.",
            |cx| intro_suffix(cx),
            set_intro_suffix
        ),
        property!("health", "From 0 to 2.", |cx| cx.scene.score.health, set_health),
        field!("healthGain", "Multiplies the health that a hit gives.", |cx| cx.scene.notes.health_gain),
        field!("healthLoss", "Multiplies the health that a miss takes.", |cx| cx.scene.notes.health_loss),
        property!("songScore", "The score.", |cx| cx.scene.score.whole_points(), set_score),
        field!("songMisses", "The count of misses.", |cx| cx.scene.score.misses),
        property!("songHits", "The count of hits.", |cx| flow::hits(cx), set_hits),
        field!("combo", "The hits in a row.", |cx| cx.scene.score.combo),
        getter!("totalPlayed", "The notes that were hit or missed.", |cx| cx.scene.score.judged()),
        getter!("totalNotesHit", "What their grades count for together.", |cx| total_hit(cx)),
        property!(
            "ratingPercent",
            "The accuracy, from 0 to 1.",
            |cx| flow::rating_percent(cx),
            set_rating_percent
        ),
        property!("ratingName", "Its name.", |cx| flow::rating_name(cx), set_rating_name),
        property!(
            "ratingFC",
            "`SFC`, `GFC`, `FC`, `SDCB` or `Clear`.",
            |cx| flow::combo_class(cx),
            set_combo_class
        ),
        getter!("ratingsData", "The grades, from the best.", |_| [0, 1, 2, 3]
            .map(|grade| RATING.handle(grade))),
        property!(
            "sicks",
            "The hits of the best grade.",
            |cx| cx.scene.score.hits(Grade::ALL[0]),
            set_grade_hits::<0>
        ),
        property!(
            "goods",
            "Those of the second.",
            |cx| cx.scene.score.hits(Grade::ALL[1]),
            set_grade_hits::<1>
        ),
        property!(
            "bads",
            "Those of the third.",
            |cx| cx.scene.score.hits(Grade::ALL[2]),
            set_grade_hits::<2>
        ),
        property!(
            "shits",
            "Those of the last.",
            |cx| cx.scene.score.hits(Grade::ALL[3]),
            set_grade_hits::<3>
        ),
        property!("cpuControlled", "The song plays itself.", |cx| cx.scene.notes.botplay, set_botplay),
        field!("practiceMode", "The player cannot die.", |cx| psych(cx).is_practice),
        field!("instakillOnMiss", "A miss is a death.", |cx| cx.scene.options.sudden_death),
        constant("guitarHeroSustains = true", "A hold is missed as one."),
        property!(
            "playbackRate",
            "The song's speed, from 0.5 to 2.",
            |cx| cx.scene.playback_rate(),
            set_playback_rate
        ),
        property!(
            "inCutscene",
            "Keys, notes and the camera wait.",
            |cx| psych(cx).in_cutscene,
            flow::set_in_cutscene
        ),
        property!("canPause", "The player can pause.", |cx| !psych(cx).forbids_pause, set_can_pause),
        stored(
            "canReset|allowDebugKeys = true",
            "Psych's keys for dying and for its editors are not a script's to take.",
        ),
        property!(
            "startedCountdown",
            "The countdown has begun.",
            |cx| (psych(cx).countdown == Gate::Open),
            set_started_countdown
        ),
        getter!("startingSong", "The music has not begun.", |cx| (cx.scene.conductor.time() < Millis::ZERO)),
        getter!("endingSong", "The song is over.", |cx| (psych(cx).ending != Gate::NotAsked)),
        getter!("isDead", "The game over has begun.", |cx| psych(cx).is_dead),
        getter!("paused", "A custom substate holds the song.", |cx| cx.scene.requests.freeze),
        constant("generatedMusic = true", "The notes exist."),
        getter!("curStep", "The step.", |cx| cx.scene.conductor.step()),
        getter!("curBeat", "The beat.", |cx| cx.scene.conductor.beat()),
        getter!("curSection", "The section.", |cx| psych(cx).section),
        getter!("curDecStep", "The step with its fraction.", |cx| steps(cx)),
        getter!("curDecBeat", "The beat with its fraction.", |cx| (steps(cx) / STEPS_PER_BEAT as f64)),
        getter!("curSong", "The song's name.", |cx| cx.scene.song.name),
        getter!("songName", "That name as a path has it.", |cx| song_path(&cx.scene.song.name)),
        getter!("curStage", "The stage's id.", |cx| cx.scene.stage.id()),
        getter!("storyDifficultyText", "The difficulty's name.", |cx| song::difficulty_name(cx, None)?),
        property!(
            "songLength",
            "The song's length. Setting it, once the song has started, changes only the time bar.",
            |cx| cx.scene.shown_length(),
            |cx: &mut Context, length: Millis| {
                cx.scene.hud.song_length = Some(length);
                Ok(())
            }
        ),
        getter!("songTime", "How much of it has passed, as up to Psych 0.6.", |cx| {
            cx.scene.conductor.time().max(Millis::ZERO)
        }),
        property!(
            "songPercent",
            "The same as a share, from 0 to 1. Setting it changes what the time bar shows.",
            |cx| sprites::song_share(cx.scene),
            |cx: &mut Context, share: f64| {
                cx.scene.hud.shown_time = Some(share);
                Ok(())
            }
        ),
        getter!("SONG", "The chart.", |_| SONG.handle(0)),
        getter!("vocals", "The player's voice.", |_| VOICE.handle(0)),
        getter!("opponentVocals", "The opponent's voice.", |_| VOICE.handle(1)),
        getter!("controls", "The player's actions.", |_| CONTROLS.handle(0)),
        getter!(
            "variables|modchartSprites|modchartTexts",
            "Scripts' variables and objects, by their tags.",
            |cx| Value::from(psych(cx).variables.clone())
        ),
        getter!("modchartTweens", "Lua's tweens, by their tags.", |_| TAGGED.handle(0)),
        getter!("modchartTimers", "Its timers.", |_| TAGGED.handle(1)),
        getter!("modchartSounds", "Its sounds.", |_| TAGGED.handle(2)),
        getter!("runtimeShaders", "The texts of the mods' shaders.", |_| assets::SHADER_TEXTS.handle(0)),
        function!("initLuaShader(name)", "Whether a shader can be used.", assets::init_shader),
        function!(
            "createRuntimeShader(name)",
            "A new shader from its files.",
            crate::flixel::effects::shader::from_name
        ),
        getter!("videoCutscene", "The video that plays in mid-song, or null.", |cx| psych(cx).video),
        function!(
            "startVideo(video, isMidSong, canSkip = true, loops, plays = true)",
            "Plays a video.",
            cutscenes::start_states_video
        ),
        function!("getLuaObject(tag)", "A script's object, or null.", lua_object),
        function!("addBehindBF(object)", "Adds an object right behind the player.", add_behind::<0>),
        function!("addBehindDad(object)", "Adds it behind the opponent.", add_behind::<1>),
        function!("addBehindGF(object)", "Adds it behind the girlfriend.", add_behind::<2>),
        function!(
            "addCharacterToList(id, type)",
            "Loads a character for the player (0), the opponent (1) or the girlfriend (2).",
            add_character
        ),
        function!(
            "startCharacterPos(character)",
            "Moves a character by its `positionArray`.",
            start_character_position
        ),
        function!(
            "triggerEvent|triggerEventNote(name, value1, value2)",
            "Calls an event.",
            flow::trigger_event
        ),
        function!("startCountdown()", "Asks for the countdown.", flow::start_countdown),
        function!("endSong|finishSong()", "Asks for the song's end.", flow::end_song),
        function!("setSongTime(time)", "Skips ahead to a time.", song::skip_to),
        function!(
            "clearNotesBefore(time)",
            "Removes the notes up to 350 ms after a time.",
            clear_notes_before
        ),
        function!("KillNotes()", "Removes every note.", kill_notes),
        function!("invalidateNote(note)", "Removes a note.", note::remove),
        function!("moveCamera(isDad)", "Turns the camera to the opponent or the player.", move_camera),
        function!("moveCameraToGirlfriend()", "Turns it to the girlfriend.", move_camera_to_girlfriend),
        function!(
            "moveCameraSection(section)",
            "Turns it as a section says, by default this one.",
            flow::move_camera_section
        ),
        function!(
            "RecalculateRating|updateScore(miss)",
            "Works out the rating, and writes the score's line.",
            flow::recalculate_rating
        ),
        function!("updateScoreText()", "Writes the score's line.", flow::update_score_text),
        function!(
            "reloadHealthBarColors()",
            "Gives the health bar the characters' colours.",
            reload_bar_colors
        ),
        function!(
            "addTextToDebug(text, color = 0xFFFFFFFF)",
            "Shows a line on the screen.",
            add_text_to_debug
        ),
        function!(
            "callOnScripts(function, arguments, ignoreStops, exclusions)",
            "Calls a function of every script.",
            call_on::<true, true>
        ),
        function!(
            "callOnLuas(function, arguments, ignoreStops, exclusions)",
            "Calls it in Lua and Python.",
            call_on::<true, false>
        ),
        function!(
            "callOnHScript(function, arguments, ignoreStops, exclusions)",
            "Calls it in Haxe.",
            call_on::<false, true>
        ),
        function!(
            "setOnScripts(name, value, exclusions)",
            "Sets a variable of every script.",
            set_on::<true, true>
        ),
        function!("setOnLuas(name, value, exclusions)", "Sets it in Lua and Python.", set_on::<true, false>),
        function!("setOnHScript(name, value, exclusions)", "Sets it in Haxe.", set_on::<false, true>),
        getter!("inst", "The instrumental.", |cx| crate::flixel::sound::instrumental(cx)),
        stored("debugKeysChart|debugKeysCharacter", "The keys of the editors are not a script's to take."),
        stored("botplaySine = 0", "Remembered."),
        stored("transitioning = false", "Remembered."),
        property!(
            "scoreTxtTween",
            "A script's own tween, or else something to `cancel`, after which the score swells no more.",
            |cx, this| cx.held(&this, "scoreTxtTween", || score_tween().into())?,
            |cx: &mut Context, this: Value, tween: Value| cx.store(&this, &"scoreTxtTween".into(), tween)
        ),
        replaceable!(
            "updateIconsScale",
            "A script's own function that scales the icons on each tick.",
            unscaled_icons
        ),
        replaceable!("updateIconsPosition", "One that places them.", unplaced_icons),
        function!(
            "startHScriptsNamed|startLuasNamed|initHScript(path)",
            "Runs a script unless it is running, and tells whether there is one.",
            start_script
        ),
        getter!("modFolder", "The folder of the script's mod, which Haxe reads from `this`.", |cx| {
            song::mod_folder(cx)
        }),
    ],
    items: Some(
        |cx, this| if Class::from_value(this).is_some() { Ok(Vec::new()) } else { group::items(cx, this) },
    ),
    lacks: "boyfriendMap dadMap gfMap hscriptArray keysArray stages songSpeedTween cameraTwn startTimer \
        finishTimer pressMissDamage iconsAnimations goodNoteHit opponentNoteHit noteMiss popUpScore \
        spawnNoteSplash spawnNoteSplashOnNote strumPlayAnim generateStaticArrows openPauseMenu \
        openChartEditor doDeathCheck resyncVocals startCallback endCallback luaDebugGroup ratingStuff \
        storyPlaylist campaignScore campaignMisses uiPrefix uiPostfix prevCamFollow",
    ..Class::new("states.PlayState", "The song as it is played. A path starts at its fields.")
};

fn cast(cx: &mut Context, role: Role) -> Value {
    node::value(cx, cx.scene.sprites.of_role(role))
}

fn stage_ui(cx: &Context) -> String {
    let ui = cx.scene.stage.ui();
    ui.name.unwrap_or_else(|| if ui.pixel { "pixel" } else { "normal" }.to_owned())
}

/// The step with its fraction.
pub(crate) fn steps(cx: &Context) -> f64 {
    cx.scene.song.chart.tempo.steps_at(cx.scene.conductor.time()).0
}

fn set_gf_speed(cx: &mut Context, slowness: u32) -> Result<()> {
    cx.scene.for_each_in_role(Role::Girlfriend, |girlfriend| girlfriend.dance_slowness = slowness);
    Ok(())
}

fn sing_animations(cx: &mut Context) -> Array {
    psych(cx)
        .sing_animations
        .get_or_insert_with(|| Direction::ALL.into_iter().map(|lane| lane.pose()).collect())
        .clone()
}

fn set_sing_animations(cx: &mut Context, poses: Vec<Str>) -> Result<()> {
    psych(cx).sing_animations = Some(poses.into_iter().collect());
    Ok(())
}

fn set_strums_blocked(cx: &mut Context, keys: Vec<bool>) -> Result<()> {
    psych(cx).strums_blocked = Some(keys.into_iter().collect());
    Ok(())
}

fn set_song_speed(cx: &mut Context, speed: f32) -> Result<()> {
    cx.scene.notes.speed = PerSide::from_fn(|_| speed);
    Ok(())
}

/// Psych divides its 350 ms by the scroll speed, and lets the result be no less than a step.
fn kill_offset(cx: &Context) -> Millis {
    let (rules, speed) = (&cx.scene.notes.rules, f64::from(cx.scene.notes.speed.player).max(0.01));
    let least = if rules.miss_after_a_step { cx.scene.conductor.tempo().step_length } else { Millis::ZERO };
    rules.miss_after.map_or(rules.hit_window(), |time| (time * speed.recip()).max(least))
}

fn set_kill_offset(cx: &mut Context, time: Millis) -> Result<()> {
    let notes = &mut cx.scene.notes;
    (notes.rules.miss_after, notes.rules.miss_after_a_step) =
        (Some(time * f64::from(notes.speed.player)), false);
    Ok(())
}

fn set_show_rating(cx: &mut Context, shows: bool) -> Result<()> {
    cx.scene.hud.hide_grades = !shows;
    Ok(())
}

fn set_show_combo(cx: &mut Context, shows: bool) -> Result<()> {
    cx.scene.hud.hide_combo = !shows;
    Ok(())
}

fn set_update_time(cx: &mut Context, updates: bool) -> Result<()> {
    cx.scene.hud.still_time = !updates;
    Ok(())
}

fn intro_suffix<'a>(cx: &'a Context) -> &'a str {
    let own = cx.scene.hud.countdown_sounds[0]
        .as_ref()
        .and_then(|sound| sound.path().strip_prefix("sounds/intro3"));
    own.unwrap_or(if cx.scene.stage.ui().pixel { "-pixel" } else { "" })
}

fn set_intro_suffix(cx: &mut Context, suffix: Str) -> Result<()> {
    cx.scene.hud.countdown_sounds =
        ["3", "2", "1", "Go"].map(|name| Some(AssetRef::sound(&format!("intro{name}{suffix}")).optional()));
    Ok(())
}

fn has_seen_cutscene(cx: &mut Context) -> bool {
    let (is_story, is_retry) = (cx.scene.options.story, cx.scene.outside.retries > 0);
    let own = psych(cx);
    own.has_seen_cutscene
        .unwrap_or((is_story || !own.is_before_packages) && (is_retry || own.countdown != Gate::NotAsked))
}

fn set_can_pause(cx: &mut Context, can_pause: bool) -> Result<()> {
    psych(cx).forbids_pause = !can_pause;
    Ok(())
}

fn set_started_countdown(cx: &mut Context, has_started: bool) -> Result<()> {
    if has_started {
        psych(cx).countdown = Gate::Open;
    } else if psych(cx).countdown == Gate::Open {
        cx.unsupported("taking back a countdown that has begun");
    }
    Ok(())
}

fn lua_object(cx: &mut Context, tag: Str) -> Result<Value> {
    Ok(variable(cx, &tag))
}

fn add_behind<const ROLE: usize>(cx: &mut Context, object: SpriteId) -> Result<()> {
    let owner = cx.scene.sprites.of_role(Role::ALL[ROLE]);
    let place = if cx.scene.sprites.is_in_order(owner) { Place::Behind(owner) } else { Place::BehindCast };
    if !cx.scene.sprites.is_in_order(object) {
        cx.scene.sprites.move_to(object, place);
    }
    cx.heap().spend_on(cx.scene.sprites.count())
}

fn add_character(cx: &mut Context, id: Str, Slot(role): Slot) -> Result<()> {
    flow::add_character_to_list(cx, &id, role)
}

fn start_character_position(cx: &mut Context, character: Value) -> Result<()> {
    let shift = Point::from_value(&cx.get(&character, "positionArray")?)?.get(cx)?;
    node::sprite(cx, SpriteId::from_value(&character)?).map(|sprite| sprite.position += shift.as_vec2())
}

fn clear_notes_before(cx: &mut Context, time: Millis) -> Result<()> {
    let chart = cx.scene.song.chart.clone();
    let end = chart.notes.partition_point(|note| note.time - Millis(350.0) < time);
    (cx.scene.notes.live_places().start..end).try_for_each(|place| note::remove(cx, NoteRef::head(place)))
}

fn kill_notes(cx: &mut Context) -> Result<()> {
    cx.scene.notes.clear();
    Ok(())
}

fn reload_bar_colors(cx: &mut Context) -> Result<()> {
    let [left, right] = [Role::Opponent, Role::Player].map(|role| cx.scene.character(role)?.bar_color);
    sprites::paint(cx, &HEALTH_BAR, left, right)
}

fn add_text_to_debug(cx: &mut Context, text: Str, color: Color) -> Result<()> {
    cx.print(&text, color);
    Ok(())
}

fn set_playback_rate(cx: &mut Context, rate: f64) -> Result<()> {
    cx.scene.set_playback_rate(rate);
    if (cx.scene.playback_rate() - rate).abs() > 1e-6 {
        cx.unsupported("a playback rate below 0.5 or above 2");
    }
    scripts::renew(cx, &["playbackRate"]);
    Ok(())
}
