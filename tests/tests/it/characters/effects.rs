//! What a character brings beside its figure: drain, shake, copies, sounds, icon and colour.

use funkin_core::color::Color;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::Side;
use funkin_stage::{Body, CrossFade};

use super::*;

fn against(fields: Value, section: Value) -> TestMod {
    with_character(psych_trio(&[], section, json!({})), Engine::Psych, "rival", &[], fields)
}

#[test]
fn each_opponent_note_drains_while_health_is_above_the_floor() {
    let health = |fields, notes| {
        let mut playthrough = against(fields, section(notes)).attempt(&Run::perfect());
        playthrough.scene_mut().score.health = 0.22;
        go_to(&mut playthrough, 2000.0).scene().score.health
    };
    let fields = json!({"health_drain": true, "drain_amount": 0.05, "drain_floor": 0.1});
    assert_near(health(fields.clone(), json!([[500, 4, 0]])), 0.17, 1e-9);
    assert_near(health(fields, json!([[500, 4, 1000]])), 0.07, 1e-9);
    assert_near(health(json!({"health_drain": true}), json!([[500, 4, 0]])), 0.197, 1e-9);
    assert_near(health(json!({"drain_amount": 0.05}), json!([[500, 4, 0]])), 0.22, 1e-9);
}

#[test]
fn a_note_shakes_the_stage_and_the_hud_half_as_much() {
    let widest = |fields: &Value, times: std::ops::Range<i32>| {
        let mut playthrough =
            against(fields.clone(), section(json!([[1000, 4, 0]]))).attempt(&Run::perfect());
        let jolts = times.step_by(17).map(|millis| {
            let cameras = &go_to(&mut playthrough, millis.into()).scene().cameras;
            let jolt = |camera: &funkin_stage::Camera| {
                (camera.viewpoint(1.0).transform.transform_point2(vec2(640.0, 360.0)).x - 640.0).abs()
                    / camera.zoom
            };
            vec2(jolt(&cameras.game), jolt(&cameras.hud))
        });
        jolts.fold(Vec2::ZERO, Vec2::max)
    };
    let fields = json!({"shake_screen": true, "shake_intensity": 0.05, "shake_duration": 0.5});
    let during = widest(&fields, 1000..1500);
    assert!((50.0..=64.0).contains(&during.x) && (25.0..=32.0).contains(&during.y), "{during}");
    assert!(widest(&fields, 1550..1800).max_element() < 0.01);
    assert!(widest(&json!({"shake_intensity": 0.05}), 1000..1200).max_element() < 0.01);
}

/// The nameless sprites on the stage that have a character's frames.
fn copies(playthrough: &Playthrough) -> Vec<&Sprite> {
    let nodes = playthrough.scene().sprites.iter().map(|(_, node)| node);
    let behind_cast = nodes.take_while(|node| !matches!(node.body, Body::Character(_)));
    behind_cast.map(|node| node.sprite()).filter(|sprite| sprite.has_animation("singUP")).collect()
}

fn cross_faded(test: &TestMod, mode: CrossFade, millis: f64) -> Playthrough {
    let mut run = Run::perfect();
    run.options.cross_fade = mode;
    let mut playthrough = test.attempt(&run);
    go_to(&mut playthrough, millis);
    playthrough
}

#[test]
fn a_cross_fade_leaves_a_darkened_copy_behind_the_cast_that_fades() {
    let test =
        against(json!({"healthbar_colors": [255, 100, 20]}), section(json!([[1000, 6, 0, "Cross Fade"]])));
    let playthrough = cross_faded(&test, CrossFade::Static, 1175.0);
    let [copy] = copies(&playthrough)[..] else { panic!("{:?}", copies(&playthrough).len()) };
    assert_eq!((copy.animation(), copy.tint), (Some("singUP"), Color::rgb(0xCC3100)));
    assert_eq!(copy.position - character(&playthrough, Role::Opponent).corner(), vec2(60.0, -50.0));
    assert_near(copy.alpha, 0.15, 0.02);
    assert!(copies(&cross_faded(&test, CrossFade::Static, 1400.0)).is_empty());
}

#[test]
fn cross_fade_modes_set_the_drift() {
    let test = against(json!({}), json!({"sectionNotes": [[1000, 6, 0]], "crossFade": true}));
    let speeds = |mode| {
        copies(&cross_faded(&test, mode, 1100.0)).iter().map(|copy| copy.velocity.x.abs()).collect::<Vec<_>>()
    };
    assert_eq!(speeds(CrossFade::Drifting), [120.0]);
    assert_eq!(speeds(CrossFade::Eccentric), [192.0]);
    assert_eq!(speeds(CrossFade::Off), [0.0; 0]);
}

#[test]
fn each_side_has_its_limit_of_copies_and_a_trail_has_none() {
    let count = |lane: u8, kind: &str, fields| {
        let notes = (0..6).map(|number| json!([1000 + 20 * number, lane, 0, kind])).collect();
        copies(&cross_faded(&against(fields, section(notes)), CrossFade::Drifting, 1150.0)).len()
    };
    assert_eq!(count(4, "Cross Fade", json!({})), 4);
    assert_eq!(count(0, "Cross Fade", json!({})), 1);
    assert_eq!(count(0, "GF Cross Fade", json!({})), 4);
    assert_eq!(count(4, "Cross Fade", json!({"flixel_trail": true})), 0);
}

#[test]
fn a_trail_is_drawn() {
    let count = |fields| quads(&against(fields, section(json!([]))).played_to(1.0), CameraId::GAME).len();
    assert_eq!(
        count(json!({"flixel_trail": true, "trail_length": 3, "position": [300, 300]}))
            - count(json!({"position": [300, 300]})),
        3
    );
}

#[test]
fn custom_misses_play_the_sound_of_the_lane() {
    for (mode, file) in [(1, "characters/guest/custom_up.wav"), (2, "characters/guest/miss_up.wav")] {
        let test = TestMod::default()
            .psych_song(json!({"player1": "guest", "notes": [section(json!([[1000, 2, 0]]))]}));
        let test =
            test.silence("characters/guest/custom_up.wav", 0.1).silence("characters/guest/miss_up.wav", 0.1);
        let mut playthrough =
            with_character(test, Engine::Fnfbr, "guest", &[], json!({"custom_misses": mode}))
                .attempt(&idle_run());
        sounds(go_to(&mut playthrough, 900.0));
        assert_eq!(sounds(go_to(&mut playthrough, 1600.0)), [file]);
    }
}

#[test]
fn vocals_file_names_a_characters_voice() {
    let test = psych_trio(&[], section(json!([])), json!({"needsVoices": true}));
    let test = ["Player", "Opponent", "growl"]
        .iter()
        .fold(test, |test, name| test.silence(&format!("songs/test/Voices-{name}.wav"), 1.0));
    let voices = with_character(test, Engine::Psych, "rival", &[], json!({"vocals_file": "growl"}))
        .setup(&Choices::default())
        .song
        .voices;
    assert_eq!(
        Side::ALL.map(|side| voices[side][0].sound.path()),
        ["songs/test/Voices-Player", "songs/test/Voices-growl"]
    );
}

fn icon_cell(playthrough: &Playthrough, side: &str) -> (u32, u32) {
    let mut cell = None;
    hud(playthrough, &format!("icon.{side}")).frame().regions(&mut |region| cell = Some(region));
    cell.map(|cell| (cell.corner.x / cell.size.x, cell.size.x)).unwrap()
}

#[test]
fn icons_lose_and_win_with_the_health() {
    let mut test = psych_trio(&[], section(json!([])), json!({})).image("icons/three", [450, 150], [9; 3]);
    for id in ["hero", "rival"] {
        test = with_character(test, Engine::Psych, id, &[], json!({"healthicon": "three"}));
    }
    for (health, cells) in [(1.0, [0, 0]), (1.7, [2, 1]), (0.3, [1, 2])] {
        let mut playthrough = test.attempt(&Run::perfect());
        playthrough.scene_mut().score.health = health;
        go_to(&mut playthrough, 0.0);
        assert_eq!(["player", "opponent"].map(|side| icon_cell(&playthrough, side).0), cells);
    }
}

#[test]
fn a_changed_character_brings_its_icon_and_colour_and_needs_nothing_that_was_not_preloaded() {
    let events = json!({"events": [[1000, [["Change Character", "dad", "beast"]]]]});
    let test =
        psych_trio(&[], section(json!([[1200, 6, 0]])), events).image("icons/beast", [320, 160], [9; 3]);
    let fields = json!({"healthicon": "beast", "healthbar_colors": [1, 2, 3], "position": [300, 300], "noteskin": "bone"});
    let test = skins::with_skin(with_character(test, Engine::Psych, "beast", &[], fields), "noteskins/bone");
    let mut playthrough = test.attempt(&Run::perfect());
    let preloaded = playthrough.take_regions();
    assert_eq!(character(go_to(&mut playthrough, 950.0), Role::Opponent).id, "rival");

    go_to(&mut playthrough, 1250.0);
    assert_eq!(
        (character(&playthrough, Role::Opponent).id.as_str(), poses(&playthrough)[1]),
        ("beast", "singUP")
    );
    assert_eq!(
        (icon_cell(&playthrough, "opponent").1, hud(&playthrough, "health.opponent").tint),
        (160, Color::rgb(0x010203))
    );
    let from_file =
        |quad: &Quad| playthrough.scene().assets.images().pixels(quad.region.image).unwrap().are_slow();
    for quad in CameraId::ALL.into_iter().flat_map(|camera| quads(&playthrough, camera)).filter(from_file) {
        assert!(preloaded.contains(&quad.region), "{quad:?}");
    }
    assert_eq!(diagnostics(&playthrough), []);
}
