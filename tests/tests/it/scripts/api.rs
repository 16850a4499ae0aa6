//! What the functions and properties do.

use funkin_core::model::Role;
use funkin_game::Run;
use funkin_stage::{CameraId, Cue};
use funkin_tests::TestMod;
use serde_json::json;

use super::{assert_says, faults, played, said, song, with_lua};

#[test]
fn sprites_go_behind_the_cast_unless_they_are_put_in_front() {
    let source = "function onCreate() for _, tag in ipairs{'a', 'b', 'c', 'd', 'hidden'} do makeLuaSprite(tag, 'wall') end \
        addLuaSprite('a') addLuaSprite('c', true) addLuaSprite('b') addLuaSprite('a') addLuaSprite('d') \
        setObjectOrder('d', getObjectOrder('dadGroup')) end";
    let playthrough = played(source, 0.0);
    let on_stage = playthrough.scene().sprites_on(CameraId::GAME);
    let names: Vec<_> = on_stage.map(|(_, node)| node.name()).collect();
    assert_eq!(names, ["a", "b", "girlfriend", "opponent", "d", "player", "c"]);
}

#[test]
fn scaling_keeps_the_corner_only_with_a_new_hitbox() {
    let source = "function onCreate() for _, tag in ipairs{'a', 'b', 'c'} do makeLuaSprite(tag, 'wall', 10, 20) end \
        scaleObject('a', 2, 2) setProperty('b.scale.x', 2) setGraphicSize('c', 0, 200) screenCenter('c', 'x') end";
    let playthrough = played(source, 0.0);
    let sprites = &playthrough.scene().sprites;
    let bounds = ["a", "b", "c"].map(|tag| sprites.sprite(sprites.named(tag).unwrap()).unwrap().bounds());
    let expected = [[10.0, 20.0, 200.0, 100.0], [-40.0, 20.0, 200.0, 50.0], [440.0, 20.0, 400.0, 200.0]];
    assert_eq!(bounds.map(|own| [own.min.x, own.min.y, own.size().x, own.size().y]), expected);
}

#[test]
fn animations_start_at_once_loop_by_default_and_take_offsets() {
    let source = "function onCreate() makeAnimatedLuaSprite('f', 'fan') addAnimationByPrefix('f', 'spin', 'spin', 10) \
        addAnimationByIndices('f', 'rest', 'rest', '3,1') addOffset('f', 'rest', 5, 6) end \
        function onSongStart() local function show() say(getProperty('f.animation.curAnim.name'), getProperty('f.offset.x')) end \
        say(getProperty('f.animation.finished')) show() objectPlayAnimation('f', 'rest') show() playAnim('f', 'rest', true) show() \
        say(getProperty('f.animation.frameName'), getProperty('f.animation.curAnim.numFrames')) end";
    assert_says(source, 0.1, "false spin 0 rest 0 rest 5 rest0003 2");
}

#[test]
fn tweens_ease_and_a_reused_tag_cancels_without_a_callback() {
    let source = "function onSongStart() makeLuaSprite('a') doTweenY('t', 'a', 9, 0.2) doTweenX('t', 'a', 100, 1, 'quadIn') runTimer('half', 0.5) \
        startTween('s', 'camHUD', {zoom = 2}, 0.25, {startDelay = 0.5, onComplete = 'done'}) end \
        function done(tag) say(tag, getProperty('camHUD.zoom')) end \
        function onTimerCompleted() say(getProperty('a.x')) end function onTweenCompleted(tag) say(tag, getProperty('a.x'), getProperty('a.y')) end";
    // Flixel moves its timers before its tweens, which have then had 29 ticks of 60.
    assert_says(source, 1.2, "23.361109 tween_s 2 t 100 0");
}

#[test]
fn timers_count_their_loops() {
    let source = "function onSongStart() runTimer('t', 0.1, 3) runTimer('gone', 0.1) cancelTimer('gone') end \
        function onTimerCompleted(...) say(...) end";
    assert_says(source, 1.0, "t 3 2 t 3 1 t 3 0");
}

#[test]
fn a_note_type_can_change_every_note_and_piece_before_the_song() {
    let source = "function onCreate() say(getProperty('unspawnNotes.length')) \
        for i = 0, getProperty('unspawnNotes.length') - 1 do if getPropertyFromGroup('unspawnNotes', i, 'noteType') == 'Fire' then \
        setPropertyFromGroup('unspawnNotes', i, 'missHealth', 0.5) else removeFromGroup('unspawnNotes', i) end end end";
    let mut playthrough = with_lua(song(), "custom_notetypes/Fire.lua", source).attempt(&Run::default());
    playthrough.seek(funkin_core::time::Millis(5000.0));
    let score = &playthrough.scene().score;
    assert_eq!((said(&playthrough).as_str(), score.misses, score.health), ("6 ", 1, 0.5));
}

#[test]
fn characters_move_with_their_group_and_aim_the_camera() {
    let before = played("", 0.0).scene().character(Role::Player).unwrap().camera_focus();
    let source = "function onCreate() setCharacterX('bf', getCharacterX('bf') + 30) setProperty('boyfriendCameraOffset[1]', 7) \
        setProperty('boyfriend.cameraPosition[0]', getProperty('boyfriend.cameraPosition[0]') + 10) say(defaultBoyfriendX, boyfriendName) end";
    let playthrough = played(source, 0.0);
    assert_eq!(
        (playthrough.scene().character(Role::Player).unwrap().camera_focus() - before).to_array(),
        [20.0, 7.0]
    );
    assert_eq!(said(&playthrough), "770 bf ");
}

#[test]
fn the_hud_and_the_receptors_answer_to_psychs_names() {
    let source = "function onCreatePost() setProperty('healthBar.alpha', 0.3) setTextString('botplayTxt', 'hi') noteTweenX('n', 4, 500, 0.01) end \
        function onSongStart() say(getProperty('healthBar.leftBar.alpha'), getProperty('botplayTxt.text'), defaultPlayerStrumX0, \
        getPropertyFromGroup('playerStrums', 0, 'x'), getProperty('strumLineNotes.members[4].x'), getProperty('healthBar.percent')) end";
    let said = said(&played(source, 0.1));
    assert!(said.starts_with("0.3 hi 73") && said.ends_with(" 500 500 50 "), "{said}");
}

#[test]
fn a_tagged_sound_fades_and_says_when_it_ends() {
    let source = "function onSongStart() playSound('beep', 1, 'b') soundFadeOut('b', 0.5, 0.25) end \
        function onSoundFinished(tag) say(tag, math.floor(getSongPosition() / 100 + 0.5), luaSoundExists('b')) end";
    let mut playthrough =
        with_lua(song().silence("sounds/beep.wav", 1.0), "scripts/a.lua", source).played_to(2.0);
    assert_eq!(said(&playthrough), "b 10 false ");
    let volumes = playthrough
        .take_cues()
        .filter_map(|cue| if let Cue::Volume(_, volume) = cue { Some(volume) } else { None });
    assert_eq!(volumes.last(), Some(0.25));
}

#[test]
fn a_script_reaches_a_vslice_prop_and_its_mods_settings() {
    let song = TestMod::default()
        .vslice_song(json!({}), json!([]), json!([]))
        .json("data/settings.json", json!([{"save": "x", "type": "int", "value": 7}]));
    let playthrough = with_lua(
        song,
        "stages/mainStage.lua",
        "setProperty('stageBack.x', getModSetting('x')) say(getProperty('stageBack.x'))",
    )
    .played_to(0.0);
    assert_eq!(said(&playthrough), "7 ");
}

#[test]
fn what_is_not_there_is_said_with_its_line() {
    let source = "makeLuaSprite('a', 'wal')\nsetProperty('a.wobble', 1)\nsetProperty('b.x', 1) setProperty('b.y', 1)\nassert(getProperty('unset') == nil)";
    let expected = [
        ("missing-image", Some(1)),
        ("script-unknown-property", Some(2)),
        ("script-missing-object", Some(3)),
    ];
    assert_eq!(faults(&song().file("scripts/a.lua", source).played_to(0.0)), expected);
}

#[test]
fn a_seed_decides_a_scripts_chance() {
    let draws = |seed| {
        let mut run = Run::perfect();
        run.seed = seed;
        said(
            &with_lua(
                song(),
                "scripts/a.lua",
                "math.randomseed(os.time()) say(math.random(1e6), getRandomInt(1, 1e6))",
            )
            .attempt(&run),
        )
    };
    assert!(draws(1) == draws(1) && draws(1) != draws(2));
}

#[test]
fn a_tag_does_not_hide_the_property_of_its_name() {
    let source = "function onCreatePost() makeLuaSprite('health', 'wall', 7, 0) setProperty('health', 1.5) \
        say(getProperty('health'), getProperty('health.x')) end";
    assert_says(source, 0.0, "1.5 7");
}

#[test]
fn a_script_finds_the_modules_beside_it_and_loads_each_once() {
    let source = "package.path = debug.getinfo(1, 'S').source:match('@(.*/)') .. 'lib/?.lua;' .. package.path \
        say(require('sum').of(2, 3), require('sum') == package.loaded.sum)";
    let module = "return {of = function(a, b) return a + b end}";
    let song =
        super::with_lua(super::song(), "data/test/script.lua", source).file("data/test/lib/sum.lua", module);
    assert_eq!(super::said(&song.played_to(0.0)), "5 true ");
}

#[test]
fn a_variable_that_holds_null_is_still_set_as_a_property() {
    let source = "function onCreate() runHaxeCode('setVar(\"held\", null);') setProperty('held', 4) say(getVar('held')) end";
    assert_says(source, 0.0, "4");
}

/// Psych's `STRUM_X` is 42, and -278 in middlescroll. The player's row is 50 and half the screen further right.
#[test]
fn middlescroll_counts_only_until_the_receptors_are_made() {
    let shift = |callback: &str| {
        let source = format!(
            "function {callback}() setPropertyFromClass('backend.ClientPrefs', 'data.middleScroll', true) end \
            function onSongStart() say(math.floor(getPropertyFromGroup('playerStrums', 0, 'x') + 0.5)) end"
        );
        said(&played(&source, 0.1)).trim().to_owned()
    };
    assert_eq!([shift("onCreate"), shift("onCreatePost")], ["412", "732"]);
}

#[test]
fn a_false_length_changes_the_time_bar_once_the_song_has_started() {
    let source = "function onCreatePost() setProperty('songLength', 1) end \
        function onSongStart() say(getProperty('songLength') == songLength) setProperty('songLength', 90500) end \
        function onStepHit() if curStep == 2 then say(getTextString('timeTxt')) end end";
    assert_says(source, 0.5, "true 1:30");
}

#[test]
fn the_old_song_time_waits_at_zero_and_then_follows_the_song() {
    let source = "function onCreatePost() say(getProperty('songTime')) end \
        function onStepHit() if curStep == 2 then say(getProperty('songTime') == getSongPosition()) end end";
    assert_says(source, 0.5, "0 true");
}

#[test]
fn a_fill_with_a_picture_is_cut_to_its_share_of_the_bar() {
    let source = "function onCreatePost() loadGraphic('healthBar.leftBar', 'wall') \
        setProperty('healthBar.barWidth', 80) setProperty('healthBar.barHeight', 10) end";
    let playthrough = played(source, 0.1);
    let sprites = &playthrough.scene().sprites;
    let fills = funkin_stage::hud::HEALTH_FILLS;
    let [left, right] =
        [fills.opponent, fills.player].map(|name| sprites.sprite(sprites.named(name).unwrap()).unwrap());
    assert_eq!(left.clip.unwrap().size().to_array(), [40.0, 10.0]);
    assert_eq!((left.scale.to_array(), right.size.to_array()), ([1.0; 2], [40.0, 10.0]));
}

#[test]
fn another_picture_for_the_frame_leaves_the_fills_as_they_are() {
    let fill = |source| {
        let playthrough = played(source, 0.1);
        let sprites = &playthrough.scene().sprites;
        sprites.sprite(sprites.named(funkin_stage::hud::HEALTH_FILLS.player).unwrap()).unwrap().bounds()
    };
    assert_eq!(fill("function onCreatePost() loadGraphic('healthBar.bg', 'wall') end"), fill(""));
}

#[test]
fn a_shake_can_be_read_and_taken_over() {
    let source = "function onCreate() cameraShake('game', 0.5, 2) \
        say(getProperty('camGame._fxShakeIntensity'), getProperty('camGame._fxShakeDuration')) \
        setProperty('camGame._fxShakeIntensity', 0) say(getProperty('camGame._fxShakeIntensity')) end";
    assert_says(source, 0.0, "0.5 2 0");
}

#[test]
fn hiding_the_hud_too_late_hides_only_what_pops_up() {
    let source = "function onCreate() setPropertyFromClass('backend.ClientPrefs', 'data.hideHud', true) end";
    let shown = |path: &str| {
        let playthrough = with_lua(song(), path, source).played_to(0.1);
        let sprites = &playthrough.scene().sprites;
        [funkin_stage::hud::POPUPS, funkin_stage::hud::SCORE]
            .map(|name| sprites.sprite(sprites.named(name).unwrap()).unwrap().visible)
    };
    assert_eq!([shown("scripts/a.lua"), shown("data/test/a.lua")], [[false, false], [false, true]]);
}

#[test]
fn a_pixels_colour_is_read_and_the_beats_zoom_switched_off() {
    let source = "function onCreate() makeLuaSprite('a') makeGraphic('a', 4, 4, '0000FF') \
        setPropertyFromClass('backend.ClientPrefs', 'data.camZooms', false) say(getPixelColor('a', 1, 1) + 0x1000000, \
        getPropertyFromClass('backend.ClientPrefs', 'data.camZooms')) end";
    assert_says(source, 0.0, "255 false");
}

#[test]
fn a_sprites_dominant_colour_is_its_commonest_or_else_black() {
    let source = "function onCreate() makeLuaSprite('a', 'teal') makeLuaSprite('b', 'black') \
        for _, tag in ipairs({'a', 'b'}) do \
        say(callMethodFromClass('backend.CoolUtil', 'dominantColor', {instanceArg(tag)}) + 0x1000000) end end";
    let song = song().image("teal", [3, 3], [0, 1, 2]).image("black", [3, 3], [0; 3]);
    assert_eq!(said(&with_lua(song, "scripts/a.lua", source).played_to(0.0)), "258 0 ");
}
