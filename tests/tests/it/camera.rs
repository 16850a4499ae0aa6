//! Where the camera looks, by each engine's rules and by its events.

use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run};
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

fn vslice(events: Value) -> TestMod {
    let stage = json!({"version": "1.0.0", "name": "bare", "cameraZoom": 1.1, "props": [], "characters": {
        "bf": {"position": [1000, 900]}, "dad": {"position": [300, 900]}, "gf": {"position": [700, 800]}}});
    let metadata = json!({"playData": {"stage": "bare"}});
    TestMod::default().json("data/stages/bare.json", stage).vslice_song(metadata, json!([]), events)
}

/// Its sections last 1.6 seconds, and its stage has a zoom of 0.9.
fn psych(sections: Value, events: Value) -> TestMod {
    let stage = json!({"defaultZoom": 0.9, "boyfriend": [770, 100], "girlfriend": [400, 130], "opponent": [100, 100]});
    let chart = json!({"stage": "bare", "notes": sections, "events": events});
    TestMod::default().json("stages/bare.json", stage).psych_song(chart)
}

fn at(time: u32, name: &str, first: &str, second: &str) -> Value {
    json!([time, [[name, first, second]]])
}

fn focus(playthrough: &Playthrough, role: Role) -> Vec2 {
    playthrough.scene().character(role).unwrap().camera_focus()
}

fn zooms(playthrough: &Playthrough) -> (f32, f32) {
    (playthrough.scene().cameras.game.zoom, playthrough.scene().cameras.hud.zoom)
}

/// What was called at `from` has also had that tick's update, so `seconds` later is one tick less.
fn after(song: &TestMod, from: f64, seconds: f64) -> Playthrough {
    song.played_to(from + seconds - 1.0 / 60.0)
}

#[test]
fn each_engine_starts_on_its_own_character() {
    let playthrough = vslice(json!([])).attempt(&Run::perfect());
    assert_eq!(playthrough.scene().cameras.game.center, focus(&playthrough, Role::Opponent));
    let playthrough =
        psych(json!([{"sectionNotes": [], "mustHitSection": true}]), json!([])).attempt(&Run::perfect());
    assert_eq!(playthrough.scene().cameras.game.center, focus(&playthrough, Role::Girlfriend));
    assert_eq!(playthrough.scene().director.target, focus(&playthrough, Role::Player));
}

#[test]
fn a_v_slice_move_covers_706_of_1000_pixels_in_half_a_second() {
    let song = vslice(json!([
        {"t": 0, "e": "FocusCamera", "v": {"char": -1, "x": 0, "y": 0, "ease": "INSTANT"}},
        {"t": 1000, "e": "FocusCamera", "v": {"char": -1, "x": 1000, "y": 0}},
    ]));
    assert_near(after(&song, 1.0, 0.5).scene().cameras.game.center.x, 706.14, 0.01);
}

#[test]
fn a_psych_move_has_30_percent_left_after_half_a_second() {
    let song = psych(
        json!([]),
        json!([at(0, "Camera Follow Pos", "0", "0"), at(8000, "Camera Follow Pos", "1000", "")]),
    );
    assert_near(after(&song, 8.0, 0.5).scene().cameras.game.center.x, 1000.0 - 301.2, 0.1);
}

/// In Psych itself, at 60 frames a second, a pan that a section starts is on average half a frame behind one that an event starts.
#[test]
fn a_section_moves_the_camera_half_a_frame_late() {
    let section = |player: bool| json!({"sectionNotes": [], "mustHitSection": player});
    let song = psych(
        json!([
            section(false),
            section(false),
            section(false),
            section(false),
            section(false),
            section(true)
        ]),
        json!([]),
    );
    let playthrough = song.played_to(8.5);
    let (from, to) = (focus(&playthrough, Role::Opponent), focus(&playthrough, Role::Player));
    assert_near(
        playthrough.scene().cameras.game.center.x,
        f64::from(to.x + (from.x - to.x) * 0.3012 * (1.0 + (-0.04_f32).exp()) / 2.0),
        0.1,
    );
}

#[test]
fn an_eased_focus_takes_its_steps_and_adds_its_offset() {
    let song = vslice(
        json!([{"t": 1000, "e": "FocusCamera", "v": {"char": 0, "x": 40, "duration": 8, "ease": "quad", "easeDir": "In"}}]),
    );
    let playthrough = after(&song, 1.0, 0.4);
    let (from, to) =
        (focus(&playthrough, Role::Opponent), focus(&playthrough, Role::Player) + vec2(40.0, 0.0));
    assert!(playthrough.scene().cameras.game.center.abs_diff_eq(from.lerp(to, 0.25), 0.01));
    assert!(song.played_to(2.0).scene().cameras.game.center.abs_diff_eq(to, 0.01));
}

#[test]
fn sections_turn_the_camera_unless_it_is_locked() {
    let section =
        |player: bool, gf: bool| json!({"sectionNotes": [], "mustHitSection": player, "gfSection": gf});
    let sections = json!([
        section(false, false),
        section(true, false),
        section(true, true),
        section(false, false),
        section(true, false)
    ]);
    let song = psych(
        sections,
        json!([at(4000, "Camera Follow Pos", "10", "20"), at(5000, "Camera Follow Pos", "", "")]),
    );
    for (seconds, role) in
        [(1.5, Role::Opponent), (1.6, Role::Player), (3.2, Role::Girlfriend), (6.4, Role::Player)]
    {
        let playthrough = song.played_to(seconds);
        assert_eq!(playthrough.scene().director.target, focus(&playthrough, role), "at {seconds}");
    }
    assert_eq!(song.played_to(6.3).scene().director.target, vec2(10.0, 20.0));
}

#[test]
fn a_v_slice_bop_multiplies_the_zoom_and_decays() {
    let (game, hud) = zooms(&after(&vslice(json!([])), 0.0, 0.5));
    assert_near(game, 1.10354, 1e-5);
    assert_near(hud, 1.00644, 1e-5);
}

#[test]
fn set_camera_bop_changes_rate_offset_and_intensity() {
    let song =
        vslice(json!([{"t": -100, "e": "SetCameraBop", "v": {"rate": 8, "offset": 3, "intensity": 2}}]));
    assert_eq!(zooms(&song.played_to(1.9)), (1.1, 1.0));
    // Beat 5 is the first on which beat + 3 divides by 8.
    assert_near(zooms(&song.played_to(2.0)).1, 1.0 + 0.06 * 0.95, 1e-5);
}

#[test]
fn a_psych_bop_waits_for_the_opponent_and_adds_to_the_zoom() {
    let song = psych(json!([{"sectionNotes": [[2000, 4, 0]]}]), json!([]));
    assert_eq!(zooms(&song.played_to(1.7)), (0.9, 1.0));
    assert_near(zooms(&after(&song, 3.2, 1.0 / 3.0)).0, 0.9 + 0.015 * (-3.125_f64 / 3.0).exp(), 1e-5);
}

#[test]
fn zoom_camera_takes_the_zoom_at_rest_to_a_multiple_of_the_stages() {
    let song =
        vslice(json!([{"t": 1000, "e": "ZoomCamera", "v": {"zoom": 1.2, "mode": "stage", "duration": 8}}]));
    assert_near(after(&song, 1.0, 0.4).scene().director.rest_zoom, 1.21, 1e-4);
    assert_near(zooms(&song.played_to(4.7)).0, 1.32, 1e-3);
}

#[test]
fn added_zoom_stops_at_the_ceiling_and_stays_while_bops_are_off() {
    let add = |time| at(time, "Add Camera Zoom", "0.25", "0.1");
    let (game, hud) = zooms(&psych(json!([]), json!([add(100), add(200), add(300)])).played_to(2.0));
    assert_near(game, 1.4, 1e-5);
    assert_near(hud, 1.2, 1e-5);
}

#[test]
fn phoenix_events_switch_and_pace_the_bop() {
    let events = json!([
        at(100, "Enable Camera Bop", "", ""),
        at(100, "Camera Bopping", "1", "2"),
        at(500, "Disable Camera Bop", "", "")
    ]);
    let song = psych(json!([{"sectionNotes": [[600, 4, 0]]}]), events);
    assert_near(zooms(&song.played_to(0.4)).1, 1.0 + 0.06 * (-3.125_f64 / 60.0).exp(), 1e-5);
    assert_eq!(zooms(&song.played_to(1.6)), (0.9, 1.0));
}

#[test]
fn phoenix_events_tween_the_zoom() {
    let song = psych(
        json!([]),
        json!([
            at(1000, "Tween Camera Zoom", "1.3", "1, quadIn"),
            at(3000, "Set Camera Zoom", "default", "")
        ]),
    );
    assert_near(zooms(&after(&song, 1.0, 0.5)).0, 0.9 + 0.4 * 0.25, 1e-4);
    assert_near(zooms(&song.played_to(5.1)).0, 0.9, 1e-3);
}

#[test]
fn a_twist_kicks_both_cameras_at_the_girlfriends_pace_and_turns_them_back() {
    let events = json!([
        at(100, "Set GF Speed", "2", ""),
        at(100, "Camera Twist", "4", "1"),
        at(2300, "Camera Twist", "4", "0")
    ]);
    let song = psych(json!([]), events);
    // Phoenix: every second beat, back in 45 / 150 * 2 seconds, of which half leave 1 - circOut(0.5).
    let half = 4.0 * (1.0 - 0.75_f64.sqrt());
    for (from, seconds, angle) in
        [(0.4, 0.1, 0.0), (0.8, 0.3, half), (0.8, 0.7, 0.0), (1.6, 0.3, -half), (2.4, 0.1, 0.0)]
    {
        let playthrough = after(&song, from, seconds);
        let cameras = &playthrough.scene().cameras;
        assert_near(cameras.game.angle, angle, 0.07);
        assert_eq!((cameras.hud.angle, cameras.game.shift), (cameras.game.angle, Vec2::ZERO));
    }
}

#[test]
fn a_forks_event_gives_way_to_the_mods_script_of_its_name() {
    let events = json!([at(100, "Set Cam Zoom", "0.5", ""), at(100, "Add Camera Zoom", "", "")]);
    let song = psych(json!([]), events);
    assert_near(song.played_to(2.2).scene().director.rest_zoom, 0.5, 1e-3);
    let song = song.file("custom_events/Set Cam Zoom.lua", "").file("custom_events/Add Camera Zoom.lua", "");
    assert_eq!(song.played_to(2.2).scene().director.rest_zoom, 0.9);
    assert!(zooms(&song.played_to(0.11)).1 > 1.02, "Psych's own events run beside a script");
}

#[test]
fn screen_shake_lasts_its_time_for_each_camera() {
    let song = psych(json!([]), json!([at(1000, "Screen Shake", "0.5, 0.01", "0.2, 0.01")]));
    let shaking = |seconds| {
        let cameras = song.played_to(seconds).scene().cameras.clone();
        [cameras.game.is_shaking(), cameras.hud.is_shaking()]
    };
    assert_eq!([0.9, 1.1, 1.4, 1.6].map(shaking), [[false; 2], [true; 2], [true, false], [false; 2]]);
}

#[test]
fn a_player_can_switch_bops_and_shakes_off() {
    let mut run = Run::perfect();
    (run.options.bopping, run.options.shaking) = (false, false);
    let events = json!([at(900, "Screen Shake", "1, 0.1", "1, 0.1"), at(900, "Add Camera Zoom", "", "")]);
    let mut playthrough = psych(json!([]), events).attempt(&run);
    playthrough.seek(Millis(1000.0));
    assert_eq!(playthrough.scene().cameras.hud.viewpoint(1.0).transform, Default::default());
}

/// A Psych character of 100 pixels square, drawn six times as large.
fn with_pixel_character(song: TestMod, id: &str, animation: &str) -> TestMod {
    let animations = [json!({"anim": animation, "name": animation, "offsets": [37, 11], "indices": []})];
    let file = json!({"image": id, "scale": 6, "position": [0, 0], "camera_position": [20, 10], "animations": animations});
    song.json(&format!("characters/{id}.json"), file).sheet(id, [100, 100], &[animation], 1)
}

#[test]
fn psych_starts_on_the_middle_of_the_girlfriends_unscaled_frame() {
    let song = with_pixel_character(psych(json!([]), json!([])), "gf", "idle");
    assert_eq!(
        song.attempt(&Run::perfect()).scene().cameras.game.center,
        vec2(400.0 + 50.0 + 20.0, 130.0 + 50.0 + 10.0)
    );
}

#[test]
fn psych_goes_to_the_middle_of_the_deads_unscaled_frame() {
    let mut playthrough =
        with_pixel_character(psych(json!([]), json!([])), "bf", "firstDeath").attempt(&Run::default());
    playthrough.scene_mut().score.health = 0.0;
    playthrough.advance_to(Millis(20_000.0));
    let center = playthrough.scene().cameras.game.center;
    assert!(center.abs_diff_eq(vec2(770.0 + 50.0 + 20.0, 100.0 + 50.0 + 10.0), 0.1), "{center}");
}
