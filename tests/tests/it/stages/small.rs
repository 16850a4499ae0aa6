//! The stages with one thing that moves: the main stage, the haunted house, the mall and the school.

use funkin_core::draw::Blend;
use funkin_core::model::Role;
use funkin_tests::{TestMod, assert_near};
use serde_json::json;

use super::{BEAT, SEEDS, Show, assert_at, events, seeded, song_on, with};

const SPOTLIGHT: &str = "Dadbattle Spotlight";

fn spotlight() -> TestMod {
    song_on(
        "stage",
        events(&[(1.0, SPOTLIGHT, "1", ""), (3.0, SPOTLIGHT, "3", ""), (5.0, SPOTLIGHT, "", "")]),
    )
}

#[test]
fn the_spotlight_finds_each_singer_and_goes_out() {
    let mut show = Show::perfect(&spotlight());
    let assert_lights = |show: &Show, role| {
        let (beam, feet) =
            (show.sprite("dadbattleLight").bounds(), show.scene().character(role).unwrap().feet());
        assert_at(feet, [beam.center().x, beam.max.y - 50.0]);
    };
    assert!(!show.to(0.9).sprite("dadbattleLight").visible);
    assert_eq!(show.to(1.1).sprite("dadbattleLight").alpha, 0.0);
    let beam = show.to(1.15).sprite("dadbattleLight");
    assert_eq!((beam.visible, beam.alpha, beam.blend), (true, 0.375, Blend::Add));
    assert_eq!((show.sprite("dadbattleBlack").visible, show.sprite("dadbattleBlack").alpha), (true, 0.25));
    assert_near(show.scene().director.rest_zoom, 1.02, 1e-6);
    assert_lights(&show, Role::Opponent);
    show.assert_in_order(&["player", "dadbattleBlack", "dadbattleLight", "dadbattleFogLeft"]);
    assert_lights(show.to(3.0), Role::Player);
    assert!(!show.to(5.0).sprite("dadbattleLight").visible && !show.sprite("dadbattleBlack").visible);
    assert_near(show.scene().director.rest_zoom, 0.9, 1e-6);
    assert_eq!(show.faults(), []);
}

#[test]
fn the_fog_drifts_inward_and_fades_with_the_spotlight() {
    for seed in SEEDS {
        let mut show = Show::new(&spotlight(), &seeded(seed));
        for (name, x, way) in [("dadbattleFogLeft", -1350.0, 1.0), ("dadbattleFogRight", 1750.0, -1.0)] {
            let fog = show.sprite(name);
            assert_eq!((fog.position.x, fog.flip_x, fog.alpha), (x, way < 0.0, 0.0));
            assert!((640.0..=680.0).contains(&fog.position.y) && (1.1..=1.22).contains(&fog.scale.x));
            assert!((15.0..=22.0).contains(&(fog.velocity.x * way)));
        }
        for (time, alpha) in [(1.75, 0.35), (2.5, 0.7), (5.35, 0.35), (5.7, 0.0)] {
            assert_near(show.to(time).sprite("dadbattleFogRight").alpha, alpha, 0.02);
        }
    }
}

#[test]
fn a_chart_without_the_spotlight_loads_none() {
    assert!(!Show::perfect(&song_on("stage", json!({}))).has("dadbattleLight"));
}

#[test]
fn lightning_strikes_on_beats_with_more_than_eight_between() {
    let mut strikes = Vec::new();
    for seed in SEEDS {
        let times = Show::new(&song_on("spooky", json!({})), &seeded(seed)).to(60.0).heard("thunder_");
        let beats: Vec<_> = [0.0].iter().chain(&times).map(|time| time / BEAT).collect();
        for &beat in beats.iter() {
            assert_near(beat, beat.round(), 1e-3);
        }
        assert!(beats.len() > 2 && beats.windows(2).all(|pair| pair[1] - pair[0] > 8.5), "{beats:?}");
        assert!(!strikes.contains(&times));
        strikes.push(times);
    }
}

#[test]
fn a_strike_lights_the_room_and_scares_the_cast() {
    let mut show = Show::perfect(&song_on("spooky", json!({})));
    let strike = show.until(|show| !show.heard("thunder_").is_empty());
    assert_eq!(
        ["halloweenBG", "player", "girlfriend"].map(|name| show.animation(name)),
        ["lightning", "scared", "scared"]
    );
    assert_near(show.scene().cameras.hud.zoom, 1.03, 0.002);
    for (after, alpha) in [(0.0, 0.4), (0.1, 0.5), (0.3, 0.2), (0.45, 0.0)] {
        assert_near(show.to(strike + after).sprite("halloweenWhite").alpha, alpha, 0.001);
    }
    assert_near(show.to(strike + 0.55).scene().cameras.game.zoom, 1.05, 1e-6);
}

#[test]
fn a_strike_respects_the_players_choices() {
    let run = with(|run| {
        (run.options.flashing, run.options.bopping, run.options.low_quality) = (false, false, true)
    });
    let mut show = Show::new(&song_on("spooky", json!({})), &run);
    show.until(|show| !show.heard("thunder_").is_empty());
    assert_eq!((show.sprite("halloweenWhite").alpha, show.scene().cameras.hud.zoom), (0.0, 1.0));
    assert_eq!(show.sprite("halloweenBG").animation(), None);
    assert_at(show.sprite("halloweenBG").bounds().min, [-200.0, -100.0]);
}

#[test]
fn a_cast_that_finishes_its_animations_gets_over_the_fright() {
    let song =
        TestMod::default().vslice_song(json!({"playData": {"stage": "spookyMansion"}}), json!([]), json!([]));
    let mut show = Show::perfect(&song.silence("songs/test/Inst.wav", 120.0));
    let strike = show.until(|show| !show.heard("thunder_").is_empty());
    assert_eq!(show.to(strike + 4.0 * BEAT).animation("player"), "idle");
    assert!(show.animation("girlfriend").starts_with("dance"));
}

#[test]
fn the_mall_crowd_cheers_with_the_girlfriend_for_the_written_time() {
    let cheers = events(&[(1.0, "Hey!", "BF", "1"), (3.0, "Hey!", "", "1.1"), (5.0, "Hey!", "GF", "")]);
    let mut show = Show::perfect(&song_on("mall", cheers));
    for (time, animation) in
        [(1.1, "idle"), (3.0, "hey"), (4.05, "hey"), (4.15, "idle"), (5.15, "hey"), (5.2, "idle")]
    {
        assert_eq!(show.to(time).animation("bottomBoppers"), animation, "at {time} s");
    }
}

#[test]
fn the_mall_bops_on_every_beat_from_the_countdown_on() {
    let mut show = Show::perfect(&song_on("mall", json!({})));
    for beat in [-3.0, 0.0, 1.0] {
        for name in ["upperBoppers", "bottomBoppers", "santa"] {
            assert_eq!(show.to(beat * BEAT).sprite(name).frame_index(), 0);
        }
        assert_eq!(show.to(beat * BEAT + 0.3).sprite("santa").frame_index(), 7);
    }
}

#[test]
fn the_fans_dance_in_turn_and_change_their_mood() {
    let event = "BG Freaks Expression";
    let mut show = Show::perfect(&song_on("school", events(&[(0.6, event, "", ""), (1.0, event, "", "")])));
    let dances = [0.0, 0.4, 0.6, 0.8, 1.0].map(|time| show.to(time).animation("freaks").to_owned());
    assert_eq!(dances, ["danceRight", "danceLeft", "danceRight-scared", "danceLeft-scared", "danceRight"]);
}

#[test]
fn the_ghouls_show_for_one_run_of_their_animation() {
    let mut show = Show::perfect(&song_on("schoolEvil", events(&[(1.0, "Trigger BG Ghouls", "", "")])));
    assert!(!show.to(0.95).sprite("bgGhouls").visible);
    let ghouls = show.to(1.0).sprite("bgGhouls");
    assert_eq!((ghouls.visible, ghouls.frame_index(), ghouls.smooth), (true, 0, false));
    assert_at(ghouls.bounds().min, [-100.0, 190.0]);
    assert!(show.until(|show| show.sprite("bgGhouls").is_finished()) > 1.4);
    assert!(!show.sprite("bgGhouls").visible);
}

#[test]
fn the_evil_school_gives_any_opponent_a_trail() {
    let show = Show::perfect(&song_on("schoolEvil", json!({})));
    let trail = show.scene().character(Role::Opponent).unwrap().trail.unwrap();
    assert_eq!((trail.length, trail.delay, trail.alpha, trail.fade), (4, 24, 0.3, 0.069));
    assert_eq!(show.scene().character(Role::Player).unwrap().trail, None);
}

#[test]
fn the_evil_school_stands_still_in_low_quality() {
    let song = song_on("schoolEvil", json!({})).image("weeb/animatedEvilSchool_low", [100, 100], [9; 3]);
    let center = Show::perfect(&song).sprite("school").bounds().center();
    let show = Show::new(&song, &with(|run| run.options.low_quality = true));
    assert_at(show.sprite("school").bounds().center(), center.into());
    assert_at(show.sprite("school").bounds().size(), [600.0, 600.0]);
}

#[test]
fn stages_bring_their_game_over_unless_the_song_has_its_own() {
    let game_over = |stage, fields| {
        let game_over = Show::perfect(&song_on(stage, fields)).scene().game_over.clone();
        let [sound, music, confirm] =
            [game_over.sound, game_over.music, game_over.confirm].map(|sound| sound.path().to_owned());
        format!("{} {sound} {music} {confirm}", game_over.character.unwrap_or_default().id)
    };
    let pixel = "bf-pixel-dead sounds/fnf_loss_sfx-pixel music/gameOver-pixel music/gameOverEnd-pixel";
    for (stage, expected) in [
        ("school", pixel),
        ("schoolEvil", pixel),
        ("phillyStreets", "pico-dead sounds/fnf_loss_sfx-pico music/gameOver-pico music/gameOverEnd-pico"),
        (
            "phillyBlazin",
            "pico-blazin sounds/fnf_loss_sfx-pico-gutpunch music/gameOver-pico music/gameOverEnd-pico",
        ),
        ("phillyStreetsBF", " sounds/fnf_loss_sfx music/gameOver music/gameOverEnd"),
    ] {
        assert_eq!(game_over(stage, json!({"player1": "pico-player"})), expected);
    }
    let own = game_over("school", json!({"gameOverChar": "bf-dead", "gameOverLoop": "dirge"}));
    assert_eq!(own, "bf-dead sounds/fnf_loss_sfx-pixel music/dirge music/gameOverEnd-pixel");
}
