//! The fight and its storm.

use funkin_core::color::Color;
use funkin_core::draw::Blend;
use funkin_core::model::{Direction, Effect, Role};
use funkin_game::{Run, Status};
use funkin_tests::{TestMod, assert_near};
use serde_json::json;

use super::{SEEDS, Show, notes, seeded, song_on, with};

/// A fight of these moves in one lane, a second apart from the first second on.
fn fight(lane: u8, moves: &[&str]) -> TestMod {
    let kinds: Vec<_> = moves.iter().map(|name| format!("weekend-1-{name}")).collect();
    let list: Vec<_> =
        kinds.iter().zip(1..).map(|(kind, time)| (f64::from(time), lane, kind.as_str())).collect();
    song_on(
        "phillyBlazin",
        json!({"player1": "pico-blazin", "player2": "darnell-blazin", "gfVersion": "nene", "notes": notes(&list)}),
    )
}

fn by_hand(seed: u64) -> Run {
    with(|run| (run.botplay, run.seed) = (false, seed))
}

fn poses(show: &Show) -> String {
    format!("{} {}", show.animation("player"), show.animation("opponent")).replace(['1', '2'], "")
}

/// Each move, with the poses of a hit and those of a miss.
const TABLE: [(&str, &str, &str); 26] = [
    ("punchhigh", "punchHigh hitHigh", "hitHigh punchHigh"),
    ("punchlow", "punchLow hitLow", "hitLow punchLow"),
    ("punchhighblocked", "punchHigh block", "hitHigh punchHigh"),
    ("punchlowblocked", "punchLow block", "hitLow punchLow"),
    ("punchhighdodged", "punchHigh dodge", "hitHigh punchHigh"),
    ("punchlowdodged", "punchLow dodge", "hitLow punchLow"),
    ("punchhighspin", "punchHigh hitSpin", "hitSpin punchHigh"),
    ("punchlowspin", "punchLow hitSpin", "hitSpin punchLow"),
    ("blockhigh", "block punchHigh", "hitHigh punchHigh"),
    ("blocklow", "block punchLow", "hitLow punchLow"),
    ("blockspin", "block punchHigh", "hitSpin punchHigh"),
    ("dodgehigh", "dodge punchHigh", "hitHigh punchHigh"),
    ("dodgelow", "dodge punchLow", "hitLow punchLow"),
    ("dodgespin", "dodge punchHigh", "hitSpin punchHigh"),
    ("hithigh", "hitHigh punchHigh", "hitHigh punchHigh"),
    ("hitlow", "hitLow punchLow", "hitLow punchLow"),
    ("hitspin", "hitSpin punchHigh", "hitSpin punchHigh"),
    ("fakeout", "fakeout cringe", "hitHigh cringe"),
    ("taunt", "taunt pissed", "idle pissed"),
    ("reversefakeout", "idle fakeout", "idle fakeout"),
    ("tauntforce", "taunt pissed", "taunt pissed"),
    ("picouppercut", "uppercut uppercutHit", "uppercut dodge"),
    ("darnelluppercutprep", "idle uppercutPrep", "idle uppercutPrep"),
    ("darnelluppercut", "uppercutHit uppercut", "uppercutHit uppercut"),
    ("idle", "idle idle", "uppercutHit idle"),
    ("picouppercutprep", "uppercutPrep idle", "punchHigh hitHigh"),
];

#[test]
fn every_move_has_its_poses_when_hit_missed_or_the_opponents() {
    let moves = TABLE.map(|(name, ..)| name);
    let mut hit = Show::perfect(&fight(0, &moves));
    let mut missed = Show::new(&fight(0, &moves), &by_hand(0));
    let mut opponents = Show::perfect(&fight(4, &moves));
    for ((name, on_hit, on_miss), second) in TABLE.into_iter().zip(1..) {
        missed.scene_mut().score.health = 1.0;
        let seen =
            [&mut hit, &mut missed, &mut opponents].map(|show| poses(show.to(f64::from(second) + 0.9)));
        assert_eq!(seen, [on_hit, on_miss, on_miss], "{name}");
    }
    assert_eq!(hit.faults(), []);
}

#[test]
fn punches_come_from_each_hand_in_turn_and_in_front() {
    let mut show = Show::perfect(&fight(0, &["punchhigh", "punchlow", "dodgelow", "punchhigh"]));
    for (time, who, pose, order, shakes) in [
        (1.05, "player", "punchHigh1", ["opponent", "player"], true),
        (2.05, "player", "punchLow2", ["opponent", "player"], true),
        (3.05, "opponent", "punchLow1", ["player", "opponent"], false),
        (4.05, "player", "punchHigh1", ["opponent", "player"], true),
    ] {
        show.to(time);
        assert_eq!((show.animation(who), show.scene().cameras.game.is_shaking()), (pose, shakes));
        show.assert_in_order(&order);
    }
}

#[test]
fn a_missed_wind_up_leaves_the_player_off_balance_until_he_hits() {
    let mut show =
        Show::new(&fight(0, &["picouppercutprep", "punchlow", "punchlow", "punchlow"]), &by_hand(0));
    assert_eq!(poses(show.to(2.9)), "hitHigh punchLow");
    assert_eq!(poses(show.tap(Direction::Left, 3.0)), "block hitLow");
    assert_eq!(poses(show.tap(Direction::Left, 4.0)), "punchLow hitLow");
}

#[test]
fn poor_hits_at_low_health_let_the_opponent_wind_up() {
    let mut show = Show::new(&fight(0, &["punchlow"; 40]), &by_hand(1));
    let mut wind_ups = 0;
    for second in 1..=40 {
        let was_wound_up = show.animation("opponent") == "uppercutPrep";
        show.scene_mut().score.health = 0.4;
        show.tap(Direction::Left, f64::from(second) + 0.12);
        assert!(poses(&show).starts_with(if was_wound_up { "punchHigh" } else { "punchLow" }));
        wind_ups += u32::from(was_wound_up);
    }
    assert!((5..=20).contains(&wind_ups), "{wind_ups} of 40");
}

#[test]
fn a_stray_press_is_a_wild_punch() {
    let mut show = Show::new(&fight(0, &[]), &by_hand(0));
    show.scene_mut().notes.rules.stray_press = Some(Effect::default());
    let seen: std::collections::BTreeSet<_> =
        (1..12).map(|time| poses(show.tap(Direction::Up, f64::from(time) / 5.0))).collect();
    assert_eq!(Vec::from_iter(seen), ["punchHigh block", "punchHigh dodge"]);
}

#[test]
fn the_fatal_miss_is_a_low_blow_that_is_seen_for_a_moment() {
    let mut show = Show::new(&fight(0, &["punchhigh"]), &by_hand(0));
    show.scene_mut().score.health = 0.05;
    show.until(|show| show.playthrough.status() == Status::Dead);
    assert_eq!(poses(&show), "hitLow punchLow");
    assert_eq!(show.scene().character(Role::Player).unwrap().def.death.delay.0, 150.0);
}

#[test]
fn a_cast_that_cannot_fight_sings() {
    let mut show = Show::perfect(&song_on("phillyBlazin", json!({"notes": notes(&[(1.0, 0, "")])})));
    assert_eq!(show.to(1.05).animation("player"), "singLEFT");
}

#[test]
fn lightning_strikes_after_three_seconds_and_then_every_seven_to_fifteen() {
    for seed in SEEDS {
        let mut show = Show::new(&fight(0, &[]), &seeded(seed));
        show.until(|show| show.sprite("lightning").visible);
        assert_near(show.scene().time().seconds(), 3.0, 0.02);
        let x = show.sprite("lightning").position.x;
        assert!((-250.0..=280.0).contains(&x) || (780.0..=900.0).contains(&x));
        let strikes = show.to(32.0).heard("Lightning");
        assert!(
            strikes.len() > 2 && strikes.windows(2).all(|pair| (7.0..15.02).contains(&(pair[1] - pair[0])))
        );
    }
}

#[test]
fn a_strike_lights_the_sky_and_turns_the_cast_to_shadows() {
    let mut show = Show::perfect(&fight(0, &[]));
    let tints =
        |show: &Show| ["player", "opponent", "girlfriend", "abotBody"].map(|name| show.sprite(name).tint);
    let gloom = [0xDEDEDE, 0xDEDEDE, 0x888888, 0x888888].map(Color::rgb);
    assert_eq!(tints(&show), gloom);
    let strike = show.until(|show| show.sprite("lightning").visible);
    assert_eq!(tints(&show), [Color::rgb(0x606060); 4]);
    let layers = [
        ("skyAdditive", 0.7, Blend::Normal),
        ("foregroundMultiply", 0.64, Blend::Multiply),
        ("additionalLighten", 0.3, Blend::Add),
    ];
    for (name, alpha, blend) in layers {
        assert_near(show.sprite(name).alpha, alpha, 0.02);
        assert_eq!(show.sprite(name).blend, blend);
    }
    assert_eq!((tints(show.to(strike + 0.35)), show.sprite("additionalLighten").alpha), (gloom, 0.0));
    assert_eq!(
        (show.to(strike + 1.55).sprite("skyAdditive").alpha, show.sprite("lightning").visible),
        (0.0, false)
    );
}

#[test]
fn the_storm_respects_the_players_choices() {
    let mut gentle = Show::new(&fight(0, &[]), &with(|run| run.options.flashing = false));
    gentle.until(|show| show.sprite("lightning").visible);
    assert_eq!(gentle.sprite("additionalLighten").alpha, 0.0);
    assert!(
        Show::new(&fight(0, &[]), &with(|run| run.options.low_quality = true))
            .to(3.0)
            .heard("Lightning")
            .is_empty()
    );
}

#[test]
fn the_rain_hangs_in_the_air_until_a_punch_lands() {
    let mut show = Show::perfect(&song_on(
        "phillyBlazin",
        json!({
"notes": notes(&[(9.0, 0, "")])}),
    ));
    // How far the nearest drop of a column falls in a tick, on the screen.
    let mut fall = |time| {
        let before = show.to(time).quads("rain");
        let after = show.to(time + 1.0 / 60.0).quads("rain");
        let on_its_line = |quad: &funkin_core::draw::Quad| quad.transform.translation.dot([1.0, 0.1].into());
        let moves = before.iter().take(8).filter_map(|old| {
            let same = after.iter().find(|new| {
                new.transform.matrix2 == old.transform.matrix2
                    && (on_its_line(new) - on_its_line(old)).abs() < 0.05
            })?;
            Some(same.transform.translation.y - old.transform.translation.y)
        });
        moves.fold(0.0, f32::max)
    };
    // 18,000 pixels a second at a zoom of 0.75, slowed to 2%, and then to about 70%.
    assert_near(fall(8.5), 4.5, 0.2);
    assert_near(fall(9.02), 145.0, 15.0);
}

#[test]
fn without_sections_the_camera_stands_by_the_girlfriend() {
    let cast = json!({"player": "pico-blazin", "opponent": "darnell-blazin", "girlfriend": "nene"});
    let metadata = json!({"playData": {"stage": "phillyBlazin", "characters": cast}});
    let playthrough = TestMod::default().vslice_song(metadata, json!([]), json!([])).played_to(1.0);
    let scene = playthrough.scene();
    let focus = scene.character(Role::Girlfriend).unwrap().camera_focus();
    super::assert_at(scene.cameras.game.center - focus, [50.0, -90.0]);
}
