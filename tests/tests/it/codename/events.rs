//! The built-in events. The song has 150 beats a minute, so a step lasts 100 ms, and its stage a zoom of 0.5.

use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Role, Side};
use funkin_core::time::Millis;
use funkin_game::Playthrough;
use funkin_tests::assert_near;
use serde_json::{Value, json};

use super::{event, song};

/// What was called at one second has also had that tick's update, so `seconds` later is one tick less.
fn after_one_second(events: Value, seconds: f64) -> Playthrough {
    song(events).played_to(1.0 + seconds - 1.0 / 60.0)
}

fn focus(playthrough: &Playthrough, role: Role) -> Vec2 {
    playthrough.scene().character(role).unwrap().camera_focus()
}

#[test]
fn the_camera_snaps_or_is_tweened_to_a_strumline() {
    let snap = event(500, "Camera Movement", json!([1, false]));
    let playthrough = song(json!([snap])).played_to(0.51);
    let (from, to) = (focus(&playthrough, Role::Opponent), focus(&playthrough, Role::Player));
    assert!(playthrough.scene().cameras.game.center.abs_diff_eq(from, 1e-3));

    let tween = event(1000, "Camera Movement", json!([0, true, 10, "quad", "In"]));
    let center = after_one_second(json!([snap, tween]), 0.5).scene().cameras.game.center;
    assert!(center.abs_diff_eq(from.lerp(to, 0.25), 0.1), "{center}");
}

#[test]
fn the_camera_keeps_following_its_strumline_until_it_is_given_a_position() {
    let events = json!([
        event(1000, "Camera Position", json!([300, 200, false])),
        event(1500, "Camera Position", json!([10, -20, true, 4, "CLASSIC", "In", true])),
    ]);
    let mut playthrough = song(events).played_to(0.5);
    let before = playthrough.scene().director.target;
    playthrough.scene_mut().character_mut(Role::Player).unwrap().sprite_mut().position.x += 50.0;
    playthrough.seek(Millis(600.0));
    assert_eq!(playthrough.scene().director.target, before + vec2(50.0, 0.0));
    playthrough.seek(Millis(1100.0));
    assert_eq!(playthrough.scene().cameras.game.center, vec2(300.0, 200.0));
    playthrough.seek(Millis(1600.0));
    assert_eq!(playthrough.scene().director.target, vec2(310.0, 180.0));
}

#[test]
fn a_zoom_is_direct_or_of_the_stage_and_may_multiply() {
    let zooms = |params: Value| {
        let playthrough = after_one_second(json!([event(1000, "Camera Zoom", params)]), 0.5);
        let scene = playthrough.scene();
        assert_eq!(scene.director.rest_zoom, scene.cameras.game.zoom);
        assert_eq!(scene.director.hud_rest_zoom, scene.cameras.hud.zoom);
        vec2(scene.cameras.game.zoom, scene.cameras.hud.zoom)
    };
    for (params, expected) in [
        (json!([false, 3, "camGame", 4, "linear", "In", "direct", false]), vec2(3.0, 1.0)),
        (json!([false, 3, "camGame", 4, "linear", "In", "stage", false]), vec2(1.5, 1.0)),
        (json!([false, 3, "camGame", 4, "linear", "In", "stage", true]), vec2(0.75, 1.0)),
        (json!([true, 3, "camHUD", 10, "linear", "In", "direct", false]), vec2(0.5, 2.0)),
    ] {
        assert!(zooms(params.clone()).abs_diff_eq(expected, 1e-4), "{params}");
    }
}

#[test]
fn pulses_multiply_the_zoom_from_the_first_note_on() {
    // The first note is at one second. Each tick leaves 95% of a pulse.
    let level = |events: &Value, seconds| {
        let playthrough = song(events.clone()).played_to(seconds);
        let cameras = &playthrough.scene().cameras;
        assert_eq!(cameras.game.zoom, 0.5);
        assert_near(
            cameras.hud.zoom_multiplier - 1.0,
            f64::from(cameras.game.zoom_multiplier - 1.0) * 2.0,
            1e-5,
        );
        (cameras.game.zoom_multiplier - 1.0) / 0.015
    };
    assert_near(level(&json!([]), 1.59), 0.0, 1e-4);
    assert_near(level(&json!([]), 1.601), 0.95, 1e-4);
    assert_near(level(&json!([event(1200, "Camera Bop", json!([3]))]), 1.201), 2.85, 1e-4);
    // Every 12 steps from the third: at 300 ms, which is made up for at the first note, and at 1500 ms.
    let modulo = json!([event(0, "Camera Modulo Change", json!([12, 2, "STEP", 3]))]);
    assert_near(level(&modulo, 1.49), 0.0, 1e-4);
    assert_near(level(&modulo, 1.501), 1.9, 1e-4);
}

#[test]
fn an_added_zoom_knows_no_ceiling() {
    let events =
        json!([event(100, "Add Camera Zoom", json!([1])), event(200, "Add Camera Zoom", json!([1]))]);
    assert_eq!(song(events).played_to(0.5).scene().cameras.game.zoom, 2.5);
}

#[test]
fn a_scroll_speed_may_multiply_the_present_one() {
    let events = json!([event(100, "Scroll Speed Change", json!([false, 1.5, 4, "linear", "In", true]))]);
    assert_eq!(song(events).played_to(0.2).scene().notes.speed[Side::Player], 2.5 * 1.5);
}

#[test]
fn an_animations_context_says_how_long_it_stays() {
    let stays = |context: &str, seconds| {
        let events = json!([event(100, "Play Animation", json!([1, "singLEFT", true, context]))]);
        let playthrough = song(events).played_to(seconds);
        playthrough.scene().character(Role::Opponent).unwrap().sprite().animation() == Some("singLEFT")
    };
    // Its two frames last 83 ms, and a pose is held for four steps.
    assert_eq!([stays("NONE", 0.15), stays("NONE", 0.3)], [true, false]);
    assert_eq!([stays("SING", 0.45), stays("SING", 0.6)], [true, false]);
    assert!(stays("LOCK", 1.9));
}

#[test]
fn a_tempo_ramp_leaves_the_steps_where_the_engine_has_them() {
    let events = json!([
        event(2000, "Continuous BPM Change", json!([240, 16])),
        event(2500, "BPM Change", json!([60])),
    ]);
    let ramped = song(events)
        .json("songs/test/meta.json", json!({"bpm": 120}))
        .silence("songs/test/song/Inst.wav", 9.0);
    let playthrough = ramped.played_to(8.0);
    // 32 steps by 2000 + 2000 ln 2 ms, and then one in each 62.5 ms. A change inside a ramp does not count.
    assert_eq!(
        (playthrough.scene().conductor.step(), playthrough.scene().conductor.tempo().bpm()),
        (105, 240.0)
    );
}

#[test]
fn a_beat_has_as_many_steps_as_the_time_signature_says() {
    let meta = json!({"bpm": 120, "stepsPerBeat": 3});
    let eighths = json!([event(1500, "Time Signature Change", json!([7, 8]))]);
    let song = song(eighths).json("songs/test/meta.json", meta);
    let state = |seconds| {
        let playthrough = song.played_to(seconds);
        let conductor = &playthrough.scene().conductor;
        (conductor.step(), conductor.beat(), conductor.tempo().beat_length())
    };
    assert_eq!([state(0.8), state(2.1)], [(6, 2, Millis(375.0)), (16, 6, Millis(250.0))]);
    // A dance comes every second beat, and its first frame lasts 42 ms.
    let frame =
        |seconds| song.played_to(seconds).scene().character(Role::Opponent).unwrap().sprite().frame_index();
    assert_eq!([frame(0.74), frame(0.77)], [1, 0]);
}
