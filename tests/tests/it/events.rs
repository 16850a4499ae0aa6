//! The built-in events that act on characters, props, notes and sound.

use funkin_core::diagnostic::Code;
use funkin_core::model::{Role, Side};
use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run};
use funkin_stage::Cue;
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

fn psych(name: &str, first: &str, second: &str) -> TestMod {
    with_lamp().psych_song(json!({"speed": 2, "stage": "room", "events": [[1000, [[name, first, second]]]]}))
}

fn vslice(name: &str, value: Value) -> TestMod {
    with_lamp().vslice_song(
        json!({"playData": {"stage": "room"}}),
        json!([]),
        json!([{"t": 1000, "e": name, "v": value}]),
    )
}

/// A stage with a prop whose animations last one second.
fn with_lamp() -> TestMod {
    let animations = ["idle", "flash"].map(|name| json!({"name": name, "prefix": name}));
    let lamp = json!({"name": "lamp", "assetPath": "lamp", "position": [0, 0], "animations": animations});
    let slot = json!({"position": [600, 800]});
    let stage = json!({"version": "1.0.0", "name": "room", "props": [lamp], "characters": {"bf": slot, "dad": slot, "gf": slot}});
    TestMod::default().json("data/stages/room.json", stage).sheet("lamp", [10, 10], &["idle", "flash"], 24)
}

fn animation(playthrough: &Playthrough, name: &str) -> Option<String> {
    let sprites = &playthrough.scene().sprites;
    sprites.sprite(sprites.named(name)?)?.animation().map(str::to_owned)
}

fn codes(playthrough: &Playthrough) -> Vec<Code> {
    playthrough.scene().assets.report().diagnostics().iter().map(|diagnostic| diagnostic.code).collect()
}

#[test]
fn an_event_of_either_format_plays_a_props_animation() {
    for song in [
        psych("Play Animation", "flash", "lamp"),
        vslice("PlayAnimation", json!({"target": "lamp", "anim": "flash"})),
    ] {
        assert_ne!(animation(&song.played_to(0.9), "lamp").as_deref(), Some("flash"));
        assert_eq!(animation(&song.played_to(1.0), "lamp").as_deref(), Some("flash"));
    }
}

#[test]
fn a_characters_animation_outlasts_the_next_dance_and_then_ends() {
    for song in
        [psych("Play Animation", "hey", "bf"), vslice("PlayAnimation", json!({"anim": "hey", "force": true}))]
    {
        assert_eq!(animation(&song.played_to(1.25), "player").as_deref(), Some("hey"));
        assert_eq!(animation(&song.played_to(4.0), "player").as_deref(), Some("idle"));
    }
}

#[test]
fn what_an_event_cannot_find_is_named_with_the_nearest() {
    for (value, code, hint) in [
        (json!({"target": "lmap", "anim": "flash"}), Code::MissingProp, "\"lamp\"?"),
        (json!({"target": "lamp", "anim": "flsah"}), Code::MissingAnimation, "\"flash\"?"),
    ] {
        let diagnostics = vslice("PlayAnimation", value).played_to(2.0).scene().assets.report().diagnostics();
        assert!(
            matches!(&diagnostics[..], [only] if only.code == code && only.message.ends_with(hint)),
            "{diagnostics:?}"
        );
    }
}

#[test]
fn an_unknown_event_is_reported_once() {
    let song =
        TestMod::default().psych_song(json!({"events": [[1, [["Boom", "", ""]]], [2, [["Boom", "", ""]]]]}));
    assert_eq!(codes(&song.played_to(1.0)), [Code::UnknownEvent]);
}

#[test]
fn hey_makes_those_named_cheer_for_its_time() {
    let poses = |who, seconds| {
        let playthrough = psych("Hey!", who, "2").played_to(seconds);
        [("player", "hey"), ("girlfriend", "cheer")]
            .map(|(name, cheer)| animation(&playthrough, name).unwrap() == cheer)
    };
    assert_eq!(
        [poses("", 2.9), poses("bf", 2.9), poses("1", 2.9), poses("", 3.1)],
        [[true; 2], [true, false], [false, true], [false; 2]]
    );
}

#[test]
fn events_set_the_pace_and_suffix_of_dances() {
    let playthrough = psych("Set GF Speed", "3", "").played_to(1.0);
    assert_eq!(playthrough.scene().character(Role::Girlfriend).unwrap().dance_slowness, 3);
    let playthrough = psych("Alt Idle Animation", "1", "-alt").played_to(1.0);
    assert_eq!(playthrough.scene().character(Role::Player).unwrap().bopper.idle_suffix, "-alt");
    // The lamp stands still until the event, and first dances on beat 4.
    let song = vslice("SetTargetBopSpeed", json!({"target": "lamp", "rate": 2}));
    assert_eq!(
        [1.5, 1.6].map(|seconds| animation(&song.played_to(seconds), "lamp")),
        [None, Some("idle".into())]
    );
}

#[test]
fn scroll_speed_changes_evenly_for_the_sides_named() {
    let speeds = |song: &TestMod, seconds: f64| {
        let speed = song.played_to(seconds - 1.0 / 60.0).scene().notes.speed;
        Side::ALL.map(|side| speed[side])
    };
    let [player, opponent] = speeds(&psych("Change Scroll Speed", "1.5", "2"), 2.0);
    assert_near(player, 2.5, 1e-4);
    assert_eq!(player, opponent);
    let song = vslice("ScrollSpeed", json!({"scroll": 3, "absolute": true, "strumline": "opponent"}));
    assert_eq!(speeds(&song, 2.0), [1.0, 3.0]);
}

#[test]
fn set_property_sets_what_its_path_names() {
    assert_eq!(
        psych("Set Property", "dad.alpha", "0.25")
            .played_to(1.0)
            .scene()
            .character(Role::Opponent)
            .unwrap()
            .sprite()
            .alpha,
        0.25
    );
    assert!(!psych("Set Property", "camHUD.visible", "false").played_to(1.0).scene().cameras.hud.visible);
    assert_eq!(codes(&psych("Set Property", "dad.nothing", "1").played_to(1.0)).len(), 1);
}

#[test]
fn play_sound_is_preloaded_and_heard_at_its_volume() {
    let mut playthrough =
        psych("Play Sound", "bell", "0.5").silence("sounds/bell.wav", 0.1).attempt(&Run::perfect());
    assert!(
        playthrough
            .take_cues()
            .any(|cue| matches!(cue, Cue::Preload(file) if file.name() == "sounds/bell.wav"))
    );
    let now = playthrough.seek(Millis(900.0));
    playthrough.advance_to(now + Millis(200.0));
    let is_bell =
        |cue: &Cue| matches!(cue, Cue::Play { file, volume: 0.5, .. } if file.name() == "sounds/bell.wav");
    assert_eq!(playthrough.take_cues().filter(is_bell).count(), 1);
}

#[test]
fn set_health_icon_changes_a_sides_icon() {
    let song = vslice("SetHealthIcon", json!({"char": 1, "id": "wide", "scale": 2})).image(
        "icons/icon-wide",
        [300, 150],
        [9; 3],
    );
    let width = |seconds| {
        let playthrough = song.played_to(seconds);
        let sprites = &playthrough.scene().sprites;
        sprites.sprite(sprites.named("hud.icon.opponent").unwrap()).unwrap().bounds().size().x
    };
    // At the same point of a beat, so that both are equally swollen.
    assert_near(width(1.55) / width(0.75), 2.0, 1e-3);
}

#[test]
fn starting_in_the_middle_leaves_all_as_it_would_have_been() {
    let events = json!([[
        500,
        [
            ["Change Character", "dad", "mom"],
            ["Change Scroll Speed", "2", "4"],
            ["Camera Follow Pos", "5", "5"]
        ]
    ]]);
    let song = TestMod::default().psych_song(json!({"events": events}));
    let state = |playthrough: &Playthrough| {
        let scene = playthrough.scene();
        (scene.character(Role::Opponent).unwrap().id.clone(), scene.notes.speed, scene.cameras.game.center)
    };
    let (sought, mut played) = (song.played_to(2.0), song.attempt(&Run::perfect()));
    for frame in 0..=1000 {
        played.advance_to(sought.time() * (f64::from(frame) / 1000.0));
    }
    assert_eq!(state(&sought), state(&played));
    assert_eq!(state(&sought).0, "mom");
}
