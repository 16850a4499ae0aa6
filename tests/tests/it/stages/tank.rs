//! The battlefield.

use funkin_core::geometry::vec2;
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

use super::{SEEDS, Show, assert_at, seeded, song_on, with};

const RUNNER: &str = "tankmanRun";

#[test]
fn the_tank_rolls_round_its_ellipse_and_the_clouds_drift() {
    for seed in SEEDS {
        let mut show = Show::new(&song_on("tank", json!({})), &seeded(seed));
        let clouds = show.sprite("clouds2");
        assert!((-700.0..=-100.0).contains(&clouds.position.x) && (5.0..=15.0).contains(&clouds.velocity.x));
        assert!((-90.0..=45.0).contains(&(show.sprite("tankRolling").angle + 75.0)));
        let [first, second] = [0.0, 10.0].map(|time| {
            let tank = show.to(time).sprite("tankRolling");
            let (sin, cos) = (tank.angle + 75.0).to_radians().sin_cos();
            assert_at(tank.position, [400.0 - 1500.0 * cos, 1300.0 - 1100.0 * sin]);
            tank.angle
        });
        assert!((50.0..=70.0).contains(&(second - first)));
    }
}

#[test]
fn the_audience_finishes_a_nod_before_the_next() {
    let song =
        song_on("tank", json!({})).sheet("tank0", [10, 10], &["fg"], 14).sheet("tank5", [10, 10], &["fg"], 2);
    let mut show = Show::perfect(&song);
    // A short nod starts on the first and the third tick of the countdown, and on every beat.
    let short =
        [-1.6, -1.2, -0.8, -0.4, 0.0, 0.4].map(|time| show.to(time).sprite("tankmanAudience5").frame_index());
    assert_eq!(short, [0, 1, 0, 1, 0, 0]);
    // A nod of 14 frames outlasts a beat of 9.6.
    let mut long = [0.8, 1.2].map(|time| show.to(time).sprite("tankmanAudience0").frame_index());
    long.sort_unstable();
    assert_eq!(long, [0, 9]);
}

/// A hundred shots from the third second on, ten a second, in one lane.
fn shots(lane: u8) -> impl Iterator<Item = (u32, u8)> {
    (0..100).map(move |number| (3000 + number * 100, lane))
}

fn gunner(lane: u8) -> TestMod {
    let notes: Value = shots(lane).map(|(time, lane)| json!([time, lane, 0])).collect();
    let chart = json!({"song": {"song": "test", "bpm": 150, "notes": [{"mustHitSection": true, "sectionNotes": notes}]}});
    song_on("tank", json!({"gfVersion": "pico-speaker"})).json("data/test/picospeaker.json", chart)
}

#[test]
fn the_gunner_shoots_to_his_own_chart_and_never_dances_again() {
    for (lane, poses) in [(0, ["shoot1", "shoot2"]), (3, ["shoot3", "shoot4"])] {
        let mut show = Show::perfect(&gunner(lane));
        let mut seen: Vec<_> = (0..20)
            .map(|shot| show.to(3.05 + f64::from(shot) * 0.1).animation("girlfriend").to_owned())
            .collect();
        seen.sort();
        seen.dedup();
        assert_eq!(seen, poses);
        let mut frames: Vec<_> = (0..30)
            .map(|tick| show.to(15.0 + f64::from(tick) / 60.0).sprite("girlfriend").frame_index())
            .collect();
        frames.sort_unstable();
        frames.dedup();
        assert!(frames.len() == 3 && poses.contains(&show.animation("girlfriend")), "{frames:?}");
        assert_eq!(show.faults(), []);
    }
}

#[test]
fn a_vslice_chart_has_the_shots_as_a_difficulty() {
    let metadata =
        json!({"playData": {"stage": "tankmanBattlefield", "characters": {"girlfriend": "pico-speaker"}}});
    let chart = json!({"version": "2.0.0", "scrollSpeed": {"normal": 1}, "events": [],
        "notes": {"normal": [], "picospeaker": [{"t": 1000, "d": 3}]}});
    let song = TestMod::default()
        .vslice_song(metadata, json!([]), json!([]))
        .json("data/songs/test/test-chart.json", chart);
    let mut show = Show::perfect(&song);
    assert_eq!(show.to(0.9).animation("girlfriend"), "idle");
    assert!(["shoot3", "shoot4"].contains(&show.to(1.05).animation("girlfriend")));
}

#[test]
fn runners_arrive_as_a_shot_is_fired_and_are_removed_after_their_fall() {
    for (lane, goals, seed) in [(0, -174.4..=-24.4, 1), (3, 997.2..=1147.2, 2)] {
        let mut show = Show::new(&gunner(lane), &seeded(seed));
        let mut falls = std::collections::BTreeSet::new();
        show.until(|show| {
            for runner in show.all(RUNNER) {
                assert!(
                    (250.0..=300.0).contains(&runner.position.y)
                        && (-640.0..1536.0).contains(&runner.position.x)
                );
                assert_eq!((runner.flip_x, runner.scale), (lane == 0, vec2(0.8, 0.8)));
                if runner.animation().unwrap().starts_with("John Shot")
                    && falls.insert(runner.position.x.to_bits())
                {
                    assert!(goals.contains(&runner.position.x));
                    assert_eq!(runner.offset == vec2(300.0, 200.0), lane == 0);
                    assert_near(show.now() * 10.0, (show.now() * 10.0).round(), 0.2);
                    show.assert_in_order(&["tankRolling", RUNNER, "tankGround"]);
                }
            }
            show.now() > 16.0
        });
        assert!((6..=28).contains(&falls.len()) && !show.has(RUNNER), "{} of 100", falls.len());
    }
}

#[test]
fn nobody_runs_in_low_quality_or_at_another_girlfriend() {
    let low = Show::new(&gunner(0), &with(|run| run.options.low_quality = true));
    let other = Show::perfect(&gunner(0).psych_song(json!({"stage": "tank", "gfVersion": "gf-tankmen"})));
    for mut show in [low, other] {
        assert!(show.until(|show| show.has(RUNNER) || show.now() > 9.0) > 9.0);
    }
}
