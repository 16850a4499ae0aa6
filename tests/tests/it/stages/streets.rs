//! The overpass: sky, rain, traffic, the speaker and its rider, and the trick shot.

use std::f32::consts::TAU;

use funkin_core::geometry::vec2;
use funkin_core::model::{Direction, Role};
use funkin_game::{Choices, Playthrough, Plugins, Run, Setup, Status};
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

use super::{BEAT, SEEDS, Show, assert_at, notes, seeded, song_on, with};

fn street(sections: Value) -> TestMod {
    song_on(
        "phillyStreets",
        json!({"player1": "pico-playable", "player2": "darnell", "gfVersion": "nene", "notes": sections}),
    )
}

#[test]
fn the_sky_slides_left_without_a_gap() {
    let song = song_on("phillyStreetsBF", json!({})).image("phillyStreets/phillySkybox", [500, 718], [9; 3]);
    let mut show = Show::perfect(&song);
    let [first, second] = [10.0, 11.0].map(|time| {
        let tiles: Vec<_> = show.to(time).quads("scrollingSky").iter().map(|quad| quad.bounds()).collect();
        assert!(tiles[0].min.x <= 0.0 && tiles.last().unwrap().max.x >= 1280.0);
        for pair in tiles.windows(2) {
            assert_near(pair[0].max.x, pair[1].min.x.into(), 0.01);
        }
        tiles[0].max.x
    });
    assert_near((first - second).rem_euclid(500.0 * 0.77), 22.0 * 0.77, 0.1);
}

#[test]
fn the_rain_grows_over_the_songs_that_have_it() {
    assert!(!Show::perfect(&street(json!([]))).has("rain"));
    let chart = json!({"song": {"song": "2hot", "bpm": 150, "stage": "phillyStreetsBF", "notes": []}});
    let library =
        TestMod::default().json("data/2hot/2hot.json", chart).silence("songs/2hot/Inst.wav", 10.0).library();
    let setup = Setup::load(&library, library.find("2hot").unwrap(), &Choices::default()).unwrap();
    let mut show = Show::of(Playthrough::new(&setup, &Run::perfect(), &Plugins::default()));
    let [early, late] = [-1.0, 9.0].map(|start| {
        (0..50).map(|tick| show.to(start + f64::from(tick) / 60.0).quads("rain").len()).sum::<usize>() as f64
    });
    // An intensity of 0.2 against one of about 0.39.
    assert_near(late / early, 1.94, 0.2);
    assert_eq!(show.names().last(), Some(&"rain"));
}

#[test]
fn the_lights_turn_red_at_beat_eight_and_then_keep_their_times() {
    let mut show = Show::perfect(&song_on("phillyStreetsBF", json!({})));
    for (beat, change) in [(8.0, "tored"), (28.0, "togreen"), (58.0, "tored"), (78.0, "togreen")] {
        assert_near(show.until(|show| show.animation("phillyTraffic") == change), beat * BEAT, 1e-3);
    }
}

#[test]
fn a_car_waits_at_a_red_light_and_pulls_away_on_green() {
    let stop = vec2(1870.0 - 306.6, 995.0 - 168.3);
    let mut show = Show::perfect(&song_on("phillyStreetsBF", json!({})));
    let is_waiting = |show: &Show| show.sprite("phillyCars").position.abs_diff_eq(stop, 0.001);
    show.until(is_waiting);
    assert_near(show.sprite("phillyCars").angle, -5.0, 0.01);
    let green = show.until(|show| show.animation("phillyTraffic") == "togreen");
    assert!(is_waiting(&show));
    assert!((0.2..1.25).contains(&(show.until(|show| !is_waiting(show)) - green)));
    assert!((2.0..4.25).contains(&(show.until(|show| !show.sprite("phillyCars").visible) - green)));
    assert_at(show.sprite("phillyCars").position, [3102.0 - 306.6, 1167.0 - 168.3]);
}

#[test]
fn oncoming_cars_set_off_only_on_green() {
    for seed in SEEDS {
        let mut show = Show::new(&song_on("phillyStreetsBF", json!({})), &seeded(seed));
        show.until(|show| show.sprite("phillyCars2").visible);
        let car = show.sprite("phillyCars2");
        assert_eq!((show.animation("phillyTraffic"), car.flip_x, car.angle), ("togreen", true, 18.0));
        assert_at(car.position, [3102.0 - 306.6, 1187.0 - 168.3]);
        show.until(|show| !show.sprite("phillyCars2").visible);
        assert_at(show.sprite("phillyCars2").position, [1570.0 - 306.6, 1039.0 - 168.3]);
    }
}

/// Three seconds of WAV, of which the middle one is a loud tone.
fn tone(hertz: f32) -> Vec<u8> {
    let sample = |index: u32| {
        if index / 8000 == 1 { (TAU * hertz * index as f32 / 8000.0).sin() * 30_000.0 } else { 0.0 }
    };
    let format = [16, 0x1_0001, 8000, 16_000, 0x10_0002].map(u32::to_le_bytes);
    let samples: Vec<_> = (0..24_000).flat_map(|index| (sample(index) as i16).to_le_bytes()).collect();
    let sizes = [48_036_u32, 48_000].map(u32::to_le_bytes);
    [b"RIFF".as_slice(), &sizes[0], b"WAVEfmt ", format.as_flattened(), b"data", &sizes[1], &samples].concat()
}

#[test]
fn the_speaker_shows_the_instrumentals_spectrum() {
    for (hertz, bar) in [(100.0, 1), (1500.0, 4)] {
        let mut show = Show::perfect(&street(json!([])).file("songs/test/Inst.wav", tone(hertz)));
        let frames = |show: &Show| {
            [1, 2, 3, 4, 5, 6, 7].map(|number| show.sprite(&format!("abotBar{number}")).frame_index())
        };
        assert_eq!(frames(show.to(0.5)), [5; 7]);
        assert!(show.sprite("abotBody").is_finished());
        assert_eq!(frames(show.to(1.5)), std::array::from_fn(|index| if index == bar { 0 } else { 5 }));
        assert_eq!(show.sprite("abotBody").frame_index(), 0);
        assert_eq!(frames(show.to(2.5)), [5; 7]);
    }
}

#[test]
fn the_speaker_stands_under_the_girlfriend_and_watches_the_singer() {
    let mut show = Show::perfect(&street(json!([{"mustHitSection": false}, {"mustHitSection": true}])));
    assert_at(show.sprite("abotScreen").position, [1175.0 + 90.0, 200.0 + 550.0 + 20.0]);
    show.assert_in_order(&[
        "phillyForeground",
        "abotScreen",
        "abotBar1",
        "abotEyes",
        "abotBody",
        "girlfriend",
    ]);
    assert_eq!((show.animation("abotEyes"), show.sprite("abotEyes").is_finished()), ("lookLeft", true));
    assert_eq!(show.to(4.0 * BEAT).animation("abotEyes"), "lookRight");
    assert!(!Show::perfect(&song_on("phillyStreetsBF", json!({"gfVersion": "nene"}))).has("abotBody"));
}

#[test]
fn in_vslice_the_speaker_comes_with_its_rider() {
    let show = |stage, girlfriend| {
        let metadata = json!({"playData": {"stage": stage, "characters": {"girlfriend": girlfriend}}});
        let focus = json!([{"t": 1000, "e": "FocusCamera", "v": {"char": 1}}]);
        Show::perfect(&TestMod::default().vslice_song(metadata, json!([]), focus))
    };
    assert_eq!(show("mainStage", "nene").to(1.0).animation("abotEyes"), "lookLeft");
    assert!(!show("phillyStreets", "gf").has("abotBody"));
}

#[test]
fn the_rider_raises_her_knife_while_health_is_low() {
    let mut show = Show::perfect(&street(json!([])));
    let next = |show: &mut Show| {
        let current = show.animation("girlfriend").to_owned();
        show.until(|show| show.animation("girlfriend") != current);
        show.animation("girlfriend").to_owned()
    };
    show.to(0.1).scene_mut().score.health = 0.5;
    show.tick();
    assert_eq!([next(&mut show), next(&mut show)], ["raiseKnife", "idleKnife"]);
    assert_eq!(show.to(10.0).animation("girlfriend"), "idleKnife");
    show.scene_mut().score.health = 0.51;
    assert_eq!([next(&mut show), next(&mut show)], ["lowerKnife", "danceLeft"]);
}

fn trick() -> TestMod {
    street(notes(&[
        (1.0, 4, "weekend-1-lightcan"),
        (1.5, 0, "weekend-1-cockgun"),
        (2.0, 5, "weekend-1-kickcan"),
        (2.4, 6, "weekend-1-kneecan"),
        (2.7, 1, "weekend-1-firegun"),
    ]))
}

#[test]
fn each_note_of_the_trick_has_its_pose_and_its_sound() {
    let mut show = Show::perfect(&trick());
    for (time, who, pose, sound) in [
        (1.0, "opponent", "lightCan", "Darnell_Lighter"),
        (1.5, "player", "cock", "Gun_Prep"),
        (2.0, "opponent", "kickCan", "Kick_Can_UP"),
        (2.4, "opponent", "kneeCan", "Kick_Can_FORWARD"),
        (2.7, "player", "shoot", "shot"),
    ] {
        assert_eq!(show.to(time + 0.02).animation(who), pose);
        assert_eq!(show.heard(sound).len(), 1, "{sound}");
    }
    assert_eq!((show.animation("spraycan"), show.sprite("spraycan").visible), ("shot", true));
    assert!(!show.to(3.5).sprite("spraycan").visible && !show.sprite("spraycanExplosion").visible);
    assert_eq!((show.scene().score.misses, show.faults()), (0, vec![]));
}

#[test]
fn the_camera_closes_in_on_the_can_and_is_released() {
    let mut show = Show::perfect(&trick());
    let [opponent, player] =
        [Role::Opponent, Role::Player].map(|role| show.scene().character(role).unwrap().camera_focus());
    for (time, target, speed, zoom) in [
        (1.05, opponent - vec2(100.0, 0.0), 2.0, 0.87),
        (2.05, opponent + vec2(150.0, 0.0), 1.5, 0.77),
        (3.15, player, 1.0, 0.77),
    ] {
        let director = &show.to(time).scene().director;
        assert_at(director.target, target.into());
        assert_eq!((director.speed, director.locked), (speed, speed > 1.0));
        assert_near(director.rest_zoom, zoom, 1e-6);
    }
}

#[test]
fn cocking_leaves_a_ghost_and_a_casing_that_rolls_to_a_stop() {
    let mut show = Show::perfect(&trick());
    let start = show.until(|show| show.has("picoFade"));
    let ghost = show.to(start + 0.2).sprite("picoFade");
    assert_near(ghost.alpha, 0.15, 0.001);
    assert_near(ghost.scale.x, 1.15, 0.001);
    assert_at(show.sprite("casing").position - show.sprite("player").position, [250.0, 100.0]);
    show.until(|show| show.animation("casing") == "roll");
    let casing = show.sprite("casing");
    assert!(casing.angle == 125.1 && (20.0..=40.0).contains(&casing.velocity.x) && !show.has("picoFade"));
    let casing = show.to(11.0).sprite("casing");
    assert_eq!((casing.velocity.x, casing.spin), (0.0, 0.0));

    let mut low = Show::new(&trick(), &with(|run| run.options.low_quality = true));
    assert!(!low.to(1.8).has("picoFade") && !low.has("casing"));
}

#[test]
fn a_shot_darkens_the_scenery_but_not_the_cast() {
    let mut show = Show::perfect(&trick());
    let brightness = |show: &Show, name| show.quads(name)[0].paint.color.rgb.x_axis.x * 255.0;
    let shot = show.until(|show| show.animation("player") == "shoot");
    let halfway = f64::from(0x22 + 0xFF) / 2.0;
    for (after, expected) in [(0.03, 255.0), (0.05, 17.0), (2.0 / 24.0 + 0.7, halfway), (1.5, 255.0)] {
        assert_near(brightness(show.to(shot + after), "phillyForeground"), expected, 3.0);
        assert_eq!(brightness(&show, "girlfriend"), 255.0);
    }
}

#[test]
fn the_gun_fires_only_when_cocked_and_the_can_then_hurts() {
    let by_hand = with(|run| run.botplay = false);
    let mut cocked = Show::new(&trick(), &by_hand);
    assert_eq!(cocked.tap(Direction::Left, 1.5).tap(Direction::Down, 2.7).animation("player"), "shoot");

    let mut show = Show::new(&trick(), &by_hand);
    show.tap(Direction::Down, 2.7).until(|show| !show.heard("Pico_Bonk").is_empty());
    assert_eq!((show.animation("player"), show.scene().score.misses), ("shootMISS", 2));
    assert_near(show.scene().score.health, 1.0 - 2.0 * 0.1 - 0.4, 1e-9);
    show.until(|show| show.sprite("spraycanExplosion").visible);
    let (mut toggles, mut visible) = (0, true);
    show.until(|show| {
        toggles += u32::from(std::mem::replace(&mut visible, show.sprite("player").visible) != visible);
        show.now() > 8.0
    });
    assert_eq!((toggles, visible), (60, true));
}

#[test]
fn a_fatal_can_has_a_death_of_its_own() {
    let mut show = Show::new(&trick(), &with(|run| run.botplay = false));
    show.scene_mut().score.health = 0.5;
    show.until(|show| show.playthrough.status() == Status::Dead);
    let game_over = &show.scene().game_over;
    assert_eq!(game_over.character.as_ref().unwrap().id, "pico-explosion-dead");
    assert_eq!(game_over.sound.path(), "sounds/fnf_loss_sfx-pico-explode");
    assert_eq!(game_over.music.path(), "music/gameOverStart-pico-explode");
}
